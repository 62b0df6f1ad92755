//! The engine's throws for one step, in a form that a pupil can use.
//!
//! Which cells have a throw follows from the printed generation alone: in the first step those
//! whose state could use one, and in later steps all. Printed sheets depend on every choice here.

use std::collections::BTreeMap;

use super::step::Step;
use crate::diagnostic::Fault;
use crate::life::Cell;
use crate::life::model::dice::{self, Purpose};
use crate::life::model::{Action, Line, Model};

const USUAL_SIDES: [usize; 7] = [6, 10, 100, 1000, 10_000, 100_000, 1_000_000];
/// For a chance such as 1 in 7, which none of those has.
const MOST_OTHER_SIDES: usize = 10_000;

/// A die whose faces from 1 to `highest` have a line's chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub sides: usize,
    pub highest: usize,
    threshold: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// The faces for this line.
    Chance(usize, Die),
    /// Places in the neighbourhood's offsets. A cell takes the first neighbour that will do,
    /// clockwise from there.
    Arrows,
    /// From 1, for the cell that moves first.
    Order,
    /// From 1, for the cell that is taken first by one that moves anywhere.
    Places,
}

pub struct Throws {
    pub meaning: Meaning,
    pub cells: BTreeMap<Cell, usize>,
}

impl Die {
    /// `None` if the line is certain to apply, or not to.
    pub fn of(model: &Model, line: &Line) -> Result<Option<Self>, Fault> {
        let chance = model.chance(line);
        if chance <= 0.0 || chance >= 1.0 {
            return Ok(None);
        }
        let die = |sides: usize| {
            let highest = (chance * sides as f64).round();
            // Chances are rounded to twelve places.
            let is_whole = (highest / sides as f64 - chance).abs() < 0.6e-12;
            is_whole.then_some(Self {
                sides,
                highest: highest as usize,
                threshold: dice::threshold(chance),
            })
        };
        let mut sides = USUAL_SIDES.into_iter().chain(2..=MOST_OTHER_SIDES);
        sides.find_map(die).map(Some).ok_or_else(|| {
            Fault::new(format!(
                "no die on a sheet has the chance in `{}`",
                line.text
            ))
            .hint("round it, as in `33%`, or write it as in `1 in 3`")
        })
    }

    /// From 1. The one throw that the rounding of a chance may misplace goes the engine's way.
    pub fn face(self, throw: u32) -> usize {
        let face = dice::face(throw, self.sides) + 1;
        if u64::from(throw) < self.threshold {
            face.min(self.highest)
        } else {
            face.max(self.highest + 1)
        }
    }
}

/// All that a step needs. `dice` is by line.
pub fn throws(model: &Model, dice: &[Option<Die>], step: &Step) -> Vec<Throws> {
    let may_use = |states: &[u8], cell: Cell| match step.generation {
        0 => states.contains(&step.world.pattern.state(cell)),
        _ => !states.is_empty(),
    };
    let throws = |meaning, states: &[u8], throw: &dyn Fn(Cell) -> usize| {
        let cells = step.area.cells().filter(|&cell| may_use(states, cell));
        let cells = cells.map(|cell| (cell, throw(cell))).collect();
        Throws { meaning, cells }
    };
    let numbered = |meaning, states: &[u8], mut cells: Vec<Cell>| {
        cells.retain(|&cell| may_use(states, cell));
        let cells = cells.into_iter().zip(1..).collect();
        Throws { meaning, cells }
    };

    let mut all = Vec::new();
    let (mut near, mut movers, mut places) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (line, die)) in model.lines.iter().zip(dice).enumerate() {
        if let Some(die) = *die {
            let face = |cell| die.face(step.throw(index, Purpose::Chance, cell));
            all.push(throws(Meaning::Chance(index, die), &[line.state], &face));
        }
        match line.action {
            _ if model.chance(line) == 0.0 => continue,
            Action::Becomes(_) => continue,
            Action::MovesTo(_) => near.push(line.state),
            Action::MovesAnywhereTo(state) => places.push(state),
        }
        movers.push(line.state);
    }
    all.push(throws(Meaning::Arrows, &near, &|it| arrow(model, step, it)));
    all.push(numbered(Meaning::Order, &movers, step.by_rank()));
    all.push(numbered(Meaning::Places, &places, step.by_vacancy()));
    all.retain(|throws| !throws.cells.is_empty());
    all
}

/// By chance, one of the arrows that lead to the neighbour that the engine picks. For a cell that
/// picks none it is any arrow, so an arrow does not tell which cells move, or which are free.
fn arrow(model: &Model, step: &Step, cell: Cell) -> usize {
    let (offsets, world) = (model.neighbourhood.offsets(), &step.world);
    let mut arrows: Vec<usize> = (0..offsets.len()).collect();
    if let Some(picked) = step.turns[&cell].wish.and_then(|wish| wish.neighbour) {
        let is_free = |other: &Cell| world.pattern.state(*other) == world.pattern.state(picked);
        arrows.retain(|&first| {
            let clockwise = offsets[first..].iter().chain(&offsets[..first]);
            let mut neighbours = clockwise.filter_map(|&it| world.grid.wrap(cell + it));
            neighbours.find(is_free) == Some(picked)
        });
    }
    // The engine picks by a throw's high bits.
    arrows[step.throw(0, Purpose::Target, cell) as usize % arrows.len()]
}
