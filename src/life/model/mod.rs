//! Models: rules that are written as sentences, with named states, chance and movement.
//!
//! All cells change at once. For each, the first line that applies wins. `turn` states that for one
//! cell, and the engine and the page's player answer to it.

mod amount;
mod canvas;
mod conditions;
pub mod dice;
mod drawing;
#[cfg(test)]
mod fuzz_tests;
mod line;
pub mod named;
mod reach;
mod read;
mod sentence;
mod start;
mod states;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tokens;
pub mod turn;
mod variation;

pub use amount::{Number, Quantity, Real, Unit};
pub use line::{Action, Condition, Direction, Line, Test};
pub use read::{HEADINGS, Reading};
pub use sentence::is_sentence;
pub use start::Start;
pub use states::{Colour, MAX_STATES, State};
pub use variation::{Variation, Varied};

use super::{GridShape, Neighbourhood};
use crate::diagnostic::Fault;

/// Every state and number that a line names is one of the model's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Model {
    /// Its id, or the name that it comes with.
    pub name: String,
    /// A state is its place here. The first is the background.
    pub states: Vec<State>,
    pub neighbourhood: Neighbourhood,
    pub numbers: Vec<Number>,
    pub lines: Vec<Line>,
    /// For a block that gives no cells of its own.
    pub usual_grid: Option<GridShape>,
    pub usual_start: Start,
}

impl Model {
    pub fn value(&self, quantity: Quantity) -> f64 {
        match quantity {
            Quantity::Fixed(value) => value.0,
            Quantity::Named(index) => self.numbers[index].value.0,
        }
    }

    /// From 0 to 1.
    pub fn chance(&self, line: &Line) -> f64 {
        line.chance.map_or(1.0, |chance| self.value(chance))
    }

    pub fn neighbours(&self) -> u8 {
        self.neighbourhood.offsets().len() as u8
    }

    /// A mask in which bit `n` tells whether `n` neighbours pass the test.
    pub fn passing(&self, test: Test) -> u16 {
        let value = |quantity| self.value(quantity) as u8;
        let passes = |&count: &u8| match test {
            Test::AtLeast(least) => count >= value(least),
            Test::AtMost(most) => count <= value(most),
            Test::Exactly(number) => count == value(number),
            Test::FewerThan(bound) => count < value(bound),
            Test::MoreThan(bound) => count > value(bound),
            Test::Between(least, most) => (value(least)..=value(most)).contains(&count),
            Test::OneOf(counts) => counts >> count & 1 == 1,
        };
        let counts = (0..=self.neighbours()).filter(passes);
        counts.fold(0, |mask, count| mask | 1 << count)
    }

    /// Whether a line's conditions hold, given the state in each direction of the neighbourhood.
    pub fn holds(&self, line: &Line, around: &[u8]) -> bool {
        line.conditions.iter().all(|&condition| match condition {
            Condition::Count { state, test } => {
                let count = around.iter().filter(|&&other| other == state).count();
                self.passing(test) >> count & 1 == 1
            }
            Condition::Look {
                direction,
                state,
                is,
            } => (around[direction.index] == state) == is,
        })
    }

    /// Whether dice decide anything, with its numbers as they are. They decide where cells move.
    pub fn has_chance(&self) -> bool {
        self.lines.iter().any(|line| {
            let chance = self.chance(line);
            chance > 0.0 && (chance < 1.0 || line.action.is_move())
        })
    }

    /// The first line that would reach all over an unbounded plane.
    pub fn unbounded_line(&self) -> Option<&Line> {
        let lines = || self.lines.iter().filter(|line| self.chance(line) > 0.0);
        let empty = vec![0; self.neighbours().into()];
        for line in lines().filter(|line| line.state == 0 && self.holds(line, &empty)) {
            match line.action {
                Action::Becomes(0) if self.chance(line) == 1.0 => break,
                Action::Becomes(0) | Action::MovesTo(_) => {}
                Action::Becomes(_) | Action::MovesAnywhereTo(_) => return Some(line),
            }
        }
        lines().find(|line| line.action == Action::MovesAnywhereTo(0))
    }

    /// Refuses a model that cannot run on the plane.
    pub(super) fn check_plane(&self) -> Result<(), Fault> {
        let Some(line) = self.unbounded_line() else {
            return Ok(());
        };
        let background = &self.states[0].name;
        let reason = if line.state == 0 {
            format!(
                "applies where there is nothing but {background}, so all over the plane at once"
            )
        } else {
            format!("picks any cell that is {background}, and the plane has no end of them")
        };
        Err(
            Fault::new(format!("the model `{}` needs a bounded grid", self.name))
                .hint(format!("its line `{}` {reason}", line.text)),
        )
    }
}
