//! What one cell does in one generation, read plainly off the sentences.

use super::Model;
use super::dice::{self, Dice, Purpose};
use super::line::Action;
use crate::life::{Cell, World};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// The lines whose conditions hold, up to the one that applies, each with its throw for chance.
    pub tried: Vec<(usize, u32)>,
    /// The one that applies.
    pub line: Option<usize>,
    /// Its next state, which a move may carry to another cell.
    pub state: u8,
    pub wish: Option<Wish>,
}

/// A cell's wish to swap places.
///
/// A swap with a neighbour happens if it outranks every other that involves either cell. Then the
/// cells that move anywhere go by rank, each to the free cell with the highest
/// [`Purpose::Vacancy`]. No cell swaps twice, and of equal throws the first in reading order wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    /// `None` for anywhere.
    pub neighbour: Option<Cell>,
    pub rank: u32,
}

/// The turn of a cell of the world's pattern, which is taken to be that `generation`.
pub fn of_cell(model: &Model, world: &World, generation: u64, cell: Cell) -> Turn {
    let offsets = model.neighbourhood.offsets().iter();
    let neighbours: Vec<_> = offsets.map(|&it| world.grid.wrap(cell + it)).collect();
    let state_of = |cell: &Option<Cell>| cell.map_or(0, |cell| world.pattern.state(cell));
    let around: Vec<u8> = neighbours.iter().map(state_of).collect();
    let mut turn = Turn {
        state: world.pattern.state(cell),
        ..Turn::default()
    };
    for (index, line) in model.lines.iter().enumerate() {
        if line.state != turn.state || !model.holds(line, &around) {
            continue;
        }
        let targets = neighbours.iter().flatten().copied();
        let is_target = |&other: &Cell| line.action == Action::MovesTo(world.pattern.state(other));
        let targets: Vec<Cell> = targets.filter(is_target).collect();
        if matches!(line.action, Action::MovesTo(_)) && targets.is_empty() {
            continue;
        }
        let throw = |purpose| Dice::new(world.seed, generation, index, purpose).throw(cell);
        turn.tried.push((index, throw(Purpose::Chance)));
        if u64::from(throw(Purpose::Chance)) >= dice::threshold(model.chance(line)) {
            continue;
        }
        turn.line = Some(index);
        if let Action::Becomes(state) = line.action {
            turn.state = state;
        } else {
            let chosen = dice::face(throw(Purpose::Target), targets.len());
            turn.wish = Some(Wish {
                neighbour: targets.get(chosen).copied(),
                rank: throw(Purpose::Rank),
            });
        }
        break;
    }
    turn
}
