//! Compares a grid with its one right answer, cell by cell, and names the mistake behind it.

use std::collections::{BTreeMap, BTreeSet};

use super::answers::GridAnswer;
use super::marks::{Decision, GridAttempt};
use super::verdict::share;
use crate::figure::drawing::arrangement;
use crate::figure::drawing::player::{self, Paper};
use crate::life::{Cell, Neighbourhood, Pattern, Rect, World};
use crate::resolve::{SIDES, Slip};
use crate::runner::Runner;
use crate::scene::Panel;

/// Mistakes are looked for in up to this many cells, over all the steps from one grid to the next.
const MOST_SLIPPED_CELLS: u64 = 2000;

/// Cells with their states or counts. One that is missing holds 0.
pub type Values = BTreeMap<Cell, u8>;

pub struct Difference {
    pub wrong: Vec<Cell>,
    /// Of the cells that hold something in the answer or in the key, so that the dead cells around
    /// a pattern earn nothing.
    pub share: f64,
}

pub fn difference(answer: &Values, key: &Values) -> Difference {
    let used = answer.iter().chain(key).filter(|&(_, &value)| value != 0);
    let used: BTreeSet<Cell> = used.map(|(&cell, _)| cell).collect();
    let differs = |cell: &Cell| answer.get(cell).unwrap_or(&0) != key.get(cell).unwrap_or(&0);
    let wrong: Vec<Cell> = used.iter().copied().filter(differs).collect();
    Difference {
        share: share(used.len() - wrong.len(), used.len()),
        wrong,
    }
}

/// From x, y and value, one after another.
pub fn values(cells: &[i64]) -> Values {
    let value = |it: &[i64]| (Cell::new(it[0], it[1]), it[2] as u8);
    cells.chunks_exact(3).map(value).collect()
}

/// A grid with the cells that were drawn in it, and no verdict yet.
pub fn attempt(field: String, panel: &Panel, paper: &Paper, answer: &GridAnswer) -> GridAttempt {
    GridAttempt {
        field,
        label: panel.label.clone(),
        area: paper.board.area(),
        hexagonal: paper.board.hexagonal,
        symbols: Vec::new(),
        given: player::pattern(&paper.given),
        drawn: Pattern::from_states(answer.cells.clone()),
        signs: Vec::new(),
        comparison: None,
        is_right: None,
    }
}

/// For each of `cells` that is alive in `world` or has a live neighbour.
pub fn decisions(
    world: &World,
    cells: impl Iterator<Item = Cell>,
    wrong: &[Cell],
) -> Vec<Decision> {
    let decision = |cell: Cell| Decision {
        was_alive: world.pattern.is_alive(cell),
        neighbours: arrangement(world, &world.pattern, cell).count_ones() as u8,
        is_wrong: wrong.binary_search(&cell).is_ok(),
    };
    let matters = |it: &Decision| it.was_alive || it.neighbours > 0;
    cells.map(decision).filter(matters).collect()
}

/// The phrase for what leads from `before` to the wrong `drawn` in `steps` generations, if anything
/// does exactly. `before` has what the pupil drew in the grid before, right or not.
pub fn mistake_in_steps(
    runner: &Runner,
    before: &World,
    steps: u64,
    area: Rect,
    drawn: &Pattern,
) -> Option<&'static str> {
    if steps.saturating_mul((area.width * area.height) as u64) > MOST_SLIPPED_CELLS {
        return None;
    }
    if runner.run(before).ok()?.window(steps, area).ok()? == *drawn {
        return Some("slip.carried");
    }
    let leads_there = |slip: &Slip| {
        let step = |world: World, _| world.with_pattern(slip.step(&world, area));
        (0..steps).fold(before.clone(), step).pattern == *drawn
    };
    match Slip::ALL.into_iter().find(leads_there) {
        Some(slip) => Some(slip.phrase(before.update)),
        None => (before.pattern.cropped(area) == *drawn).then_some("slip.copied"),
    }
}

/// The phrase for what leads to these wrong counts, if anything does exactly.
pub fn mistake_in_counts(world: &World, key: &Values, counts: &Values) -> Option<&'static str> {
    let leads_there = |count: &dyn Fn(Cell, u8) -> u8| {
        let slipped = key.iter().map(|(&cell, &right)| (cell, count(cell, right)));
        difference(counts, &slipped.collect()).wrong.is_empty()
    };
    let is_alive = |cell| u8::from(world.pattern.is_alive(cell));
    let sides = |cell, _| (arrangement(world, &world.pattern, cell) & SIDES).count_ones() as u8;
    if world.rule.neighbourhood() == Neighbourhood::Moore && leads_there(&sides) {
        Some("slip.diagonals")
    } else if leads_there(&|cell, right| right + is_alive(cell)) {
        Some("slip.itself")
    } else if leads_there(&|cell, right| right * is_alive(cell)) {
        Some("slip.only-live")
    } else {
        None
    }
}
