//! The populations of a run, which hint at when it has become regular and with what period.

use crate::engine::Simulation;

/// The shortest stretch of generations that is taken as a hint.
const MIN_STRETCH: usize = 12;
/// The most work in one search for a rhythm.
const MAX_COMPARISONS: usize = 5_000_000;
/// The memory for checkpoints.
const CHECKPOINT_BYTES: usize = 300 << 20;

/// A run so far.
#[derive(Default)]
pub struct History {
    /// One for each generation from 0.
    pub populations: Vec<u64>,
    /// Some generations, in order and starting with 0, from which the run can be repeated.
    pub checkpoints: Vec<Simulation>,
    /// The engine's work for all the generations.
    pub work: u64,
}

/// A period after which each population has lately risen by as much as it did the time before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rhythm {
    Level(u64),
    Rising(u64),
}

impl History {
    /// The rhythm with the shortest period that fits the last quarter of the run, and three periods
    /// at least.
    pub fn rhythm(&self) -> Option<Rhythm> {
        let counts = &self.populations;
        let stretch = (counts.len() / 4).max(MIN_STRETCH);
        let mut comparisons = 0;
        let period = (1..=counts.len() / 3).find(|&period| {
            let Some(start) = counts.len().checked_sub(stretch.max(3 * period)) else {
                return false;
            };
            let mut fits = |t: usize| {
                comparisons += 1;
                comparisons <= MAX_COMPARISONS
                    && counts[t] + counts[t - 2 * period] == 2 * counts[t - period]
            };
            // A coarse pass first, as a long flat stretch fits every period.
            [61, 1].into_iter().all(|stride| {
                (start + 2 * period..counts.len())
                    .step_by(stride)
                    .all(&mut fits)
            })
        })?;
        let (earlier, later) = counts[counts.len() - 2 * period..].split_at(period);
        if earlier == later {
            Some(Rhythm::Level(period as u64))
        } else {
            (later.iter().sum::<u64>() > earlier.iter().sum())
                .then_some(Rhythm::Rising(period as u64))
        }
    }

    /// Keeps a checkpoint, unless there is no room for it.
    pub fn keep(&mut self, simulation: &Simulation) {
        let kept: usize = self.checkpoints.iter().map(Simulation::tile_bytes).sum();
        if kept + simulation.tile_bytes() <= CHECKPOINT_BYTES {
            self.checkpoints.push(simulation.clone());
        }
    }

    /// The last checkpoint at or before a generation.
    pub fn before(&self, generation: u64) -> Option<Simulation> {
        self.checkpoints
            .iter()
            .rfind(|checkpoint| checkpoint.generation() <= generation)
            .cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rhythm(population: impl Fn(u64) -> u64) -> Option<Rhythm> {
        let populations = (0..200)
            .map(|t| if t < 90 { t * t % 17 } else { population(t) })
            .collect();
        History {
            populations,
            ..History::default()
        }
        .rhythm()
    }

    #[test]
    fn only_level_or_steadily_rising_populations_have_a_rhythm() {
        assert_eq!(rhythm(|t| 9 + t % 15), Some(Rhythm::Level(15)));
        assert_eq!(rhythm(|t| t / 6 * (9 + t % 2 * 3)), Some(Rhythm::Rising(6)));
        assert_eq!(rhythm(|t| 500 - t), None);
        assert_eq!(rhythm(|t| t * t), None);
    }
}
