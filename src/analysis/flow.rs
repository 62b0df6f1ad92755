//! Which of a model's states turn into which. It tells what is worth counting, without a run.

use super::counts::change;
use crate::life::model::Model;

/// Pairs of a state and one that it can become.
pub struct Flow(Vec<(u8, u8)>);

impl Flow {
    pub fn of(model: &Model) -> Self {
        let changes = model.lines.iter().filter_map(|line| change(model, line));
        Self(changes.collect())
    }

    /// Whether cells only move.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn enters(&self, state: u8) -> bool {
        self.0.iter().any(|&(_, to)| to == state)
    }

    pub fn leaves(&self, state: u8) -> bool {
        self.0.iter().any(|&(from, _)| from == state)
    }

    /// The last state that cells turn into, such as a fire's ash. It is never the background.
    pub fn outcome(&self) -> u8 {
        self.0.iter().map(|&(_, to)| to).fold(1, u8::max)
    }

    /// Whether a cell can return to a state, so that the counts need never be steady.
    pub fn has_circle(&self) -> bool {
        let mut left = self.0.clone();
        loop {
            let before = Self(left.clone());
            left.retain(|&(_, to)| before.leaves(to));
            if left.len() == before.0.len() {
                return !left.is_empty();
            }
        }
    }
}
