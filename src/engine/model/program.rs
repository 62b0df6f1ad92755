//! A model's sentences, with their numbers filled in and each condition in its cheapest form.

use super::planes::Planes;
use crate::engine::kernel::Instructions;
use crate::life::Cell;
use crate::life::model::{Action, Condition, Model, dice};

/// The work of a step on any grid.
const STEP_WORK: u64 = 200;

#[derive(Clone)]
pub struct Program {
    pub offsets: &'static [Cell],
    pub clauses: Vec<Clause>,
    pub seed: u64,
    pub has_chance: bool,
    pub instructions: Instructions,
    /// For each vector of words, if every cell were tried by every clause.
    vector_work: u64,
}

/// A line that can apply.
#[derive(Clone)]
pub struct Clause {
    /// Its place in the model, which its dice depend on.
    pub line: usize,
    pub state: usize,
    pub checks: Vec<Check>,
    /// A throw must be below this. `None` if it always applies.
    pub threshold: Option<u32>,
    pub action: Action,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Check {
    /// One neighbour is in the state, or is not.
    Look {
        offset: Cell,
        state: usize,
        is: bool,
    },
    /// Some neighbour is in the state, or none is.
    Any { state: usize, is: bool },
    /// The number of neighbours in the state is a bit of `counts`, or is not.
    Count { state: usize, counts: u16, is: bool },
    /// Some neighbour in the state is a cell of the grid, and not beyond a box's edge.
    Room { state: usize },
}

fn check(model: &Model, condition: Condition) -> Check {
    match condition {
        Condition::Look {
            direction,
            state,
            is,
        } => Check::Look {
            offset: model.neighbourhood.offsets()[direction.index],
            state: state.into(),
            is,
        },
        Condition::Count { state, test } => {
            let (state, passing) = (state.into(), model.passing(test));
            let failing = !passing & ((2 << model.neighbours()) - 1);
            let is = passing.count_ones() <= failing.count_ones();
            match if is { passing } else { failing } {
                1 => Check::Any { state, is: !is },
                counts => Check::Count { state, counts, is },
            }
        }
    }
}

impl Program {
    pub fn new(model: &Model, seed: u64, instructions: Instructions) -> Self {
        let mut clauses = Vec::new();
        for (index, line) in model.lines.iter().enumerate() {
            let threshold = dice::threshold(model.chance(line));
            let conditions = line.conditions.iter();
            let mut checks: Vec<Check> = conditions.map(|&it| check(model, it)).collect();
            if let Action::MovesTo(state) = line.action {
                let state = state.into();
                checks.push(Check::Room { state });
            }
            if threshold > 0 {
                clauses.push(Clause {
                    line: index,
                    state: line.state.into(),
                    checks,
                    threshold: threshold.try_into().ok(),
                    action: line.action,
                });
            }
        }
        let neighbours = u64::from(model.neighbours());
        let check_work = |check: &Check| match check {
            Check::Look { .. } => 2,
            Check::Any { .. } | Check::Room { .. } => neighbours,
            Check::Count { .. } => 2 * neighbours + 4,
        };
        let checks = clauses.iter().flat_map(|clause| &clause.checks);
        let vector_work =
            checks.map(check_work).sum::<u64>() + 2 * (clauses.len() + model.states.len()) as u64;
        Self {
            offsets: model.neighbourhood.offsets(),
            clauses,
            seed,
            has_chance: model.has_chance(),
            instructions,
            vector_work,
        }
    }

    /// Of a step, apart from its dice and moves.
    pub fn fixed_work(&self, cells: &Planes) -> u64 {
        let joins = 2 * cells.joined_cells() * cells.planes.len();
        STEP_WORK + self.vector_work * cells.stepped().len() as u64 / 4 + joins as u64
    }

    /// A guess at a whole step, for choosing how many cores to use.
    pub fn likely_work(&self, cells: &Planes) -> u64 {
        let throws = self.clauses.iter();
        let throws = throws.filter(|it| it.threshold.is_some() || it.action.is_move());
        self.fixed_work(cells) + (4 * throws.count() * cells.stepped().len()) as u64
    }
}
