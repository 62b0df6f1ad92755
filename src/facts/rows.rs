//! Elementary rules and their rows in words.

use crate::life::{Grid, Topology, World};
use crate::words::Words;

/// Such as "Rule 30".
pub fn rule(words: &Words, number: u8) -> String {
    words.fill("row.rule", &[("n", &number)])
}

/// Such as "ring of 31 cells".
pub fn grid(words: &Words, grid: Grid) -> String {
    match grid {
        Grid::Plane => words.say("row.endless"),
        Grid::Bounded { topology, area } => {
            let key = match topology {
                Topology::Box => "row.walled",
                _ => "row.ring",
            };
            words.count(key, area.width.unsigned_abs(), &[])
        }
    }
}

/// A sentence that names the grid, unless it is the endless row.
pub fn unusual_grid(words: &Words, world: &World) -> String {
    if world.grid == Grid::Plane {
        return String::new();
    }
    words.fill("caption.grid", &[("grid", &grid(words, world.grid))])
}
