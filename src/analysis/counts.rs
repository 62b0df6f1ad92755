//! How many cells are in each of a model's states, followed until no count can change any more.
//!
//! That may come long before the grid rests: when an epidemic is over, its people still walk about.

use super::probe::cost;
use crate::engine::Simulation;
use crate::life::model::{Action, Condition, Line, Model};
use crate::life::{Grid, World};

/// Of one throw of the dice. The plane's background counts as 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// By state, in the last generation that was run.
    pub latest: Vec<u64>,
    /// By state.
    pub peaks: Vec<Peak>,
    /// The last generation in which a count changes, if it is proved that none does afterwards.
    pub steady_at: Option<u64>,
    /// How many generations were run.
    pub examined: u64,
    pub work: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peak {
    pub count: u64,
    /// The first with that count.
    pub generation: u64,
}

impl Counts {
    /// Stops at generation `last`, or after about `limit` of work. `None` without a model.
    pub fn of(world: &World, last: u64, limit: u64) -> Option<Self> {
        let (model, mut simulation) = (world.rule.model()?, Simulation::new(world).ok()?);
        let read = |simulation: &Simulation| -> Vec<u64> {
            let count = |state: usize| simulation.count(state as u8).unwrap_or(0);
            (0..model.states.len()).map(count).collect()
        };
        let latest = read(&simulation);
        let at_start = |&count: &u64| Peak {
            count,
            generation: 0,
        };
        let listed = world.pattern.words().len() + world.pattern.dying().len();
        let mut counts = Self {
            peaks: latest.iter().map(at_start).collect(),
            latest,
            work: cost::START + cost::COPY * listed as u64,
            ..Self::default()
        };
        let mut changed_at = 0;
        loop {
            if simulation.rests_since().is_some() || !may_change(model, &counts.latest) {
                counts.steady_at = Some(changed_at);
                break;
            }
            let before = simulation.work();
            if counts.examined == last || counts.work >= limit || simulation.step().is_err() {
                break;
            }
            let step = simulation.work() - before;
            counts.work += cost::STEP + step + reading_work(world, step);
            counts.examined += 1;
            if counts.note(read(&simulation)) {
                changed_at = counts.examined;
            }
        }
        Some(counts)
    }

    /// Whether they hold for a generation, or with `None` for all time.
    pub fn reach(&self, generation: Option<u64>) -> bool {
        self.steady_at.is_some() || generation == Some(self.examined)
    }

    /// Gives whether any differs from the generation before.
    fn note(&mut self, now: Vec<u64>) -> bool {
        for (peak, &count) in self.peaks.iter_mut().zip(&now) {
            if count > peak.count {
                (peak.count, peak.generation) = (count, self.examined);
            }
        }
        std::mem::replace(&mut self.latest, now) != self.latest
    }
}

/// Counting reads each word of each state once, which is never more than a step does.
fn reading_work(world: &World, step: u64) -> u64 {
    match world.grid {
        Grid::Plane => step,
        Grid::Bounded { area, .. } => {
            let words = ((area.width / 64 + 1) * area.height) as u64;
            step.min(words * u64::from(world.rule.states()))
        }
    }
}

/// Whether a line could turn a cell into another state, wherever the present cells may move. If none
/// can, no state ever appears, so none can later either.
fn may_change(model: &Model, counts: &[u64]) -> bool {
    // The plane, and what lies beyond a box, are background.
    let is_present = |state: u8| state == 0 || counts[usize::from(state)] > 0;
    let may_hold = |condition: &Condition| match *condition {
        Condition::Count { state, test } => is_present(state) || model.passing(test) & 1 == 1,
        Condition::Look { state, is, .. } => is_present(state) || !is,
    };
    let may_apply = |line: &Line| is_present(line.state) && line.conditions.iter().all(may_hold);
    let mut lines = model.lines.iter();
    lines.any(|line| change(model, line).is_some() && may_apply(line))
}

/// The state that a line takes cells from, and the other one that it turns them into.
pub(super) fn change(model: &Model, line: &Line) -> Option<(u8, u8)> {
    match line.action {
        Action::Becomes(next) if next != line.state && model.chance(line) > 0.0 => {
            Some((line.state, next))
        }
        _ => None,
    }
}
