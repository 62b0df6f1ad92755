//! How long a model is worth watching: until it rests, or until its counts stop changing.

use std::sync::Arc;

use super::input::FigureInput;
use super::timing;
use super::view::longest;
use crate::block::Generations;
use crate::diagnostic::Fault;
use crate::hash::digest;
use crate::life::World;
use crate::life::model::Model;
use crate::runner::{Runner, price};

/// The length of a run that shows no end, and how far an end is looked for. Both grow with the
/// grid, which a front needs time to cross.
const USUAL_RUN: u64 = 200;
const LONGEST_RUN: u64 = 600;
/// On the plane it may spread without end.
const USUAL_ON_PLANE: u64 = 60;
const SAMPLES: u64 = 200;
/// Counts within this share of their whole way from their last values have all but arrived.
const ARRIVED: u64 = 50;
const MOST_FRAMES: u64 = 200;
/// Frames that never come to rest compress badly.
const MOST_RESTLESS_FRAMES: u64 = 100;
const MOST_FRAME_CELLS: u64 = 30_000_000;

#[derive(Clone, Copy, Debug)]
pub struct ModelRun {
    pub last: u64,
    /// Little changes between this generation and the last.
    busy: u64,
    ends: bool,
}

/// A generation, and the cells in each state but the background.
type Sample = (u64, Vec<u64>);

impl ModelRun {
    /// Between the panels of a filmstrip, which then fill two rows of three.
    pub const STEPS: u64 = 5;

    /// `None` unless it is a model, and for one that cycles, which is shown as Life's patterns are.
    pub fn of(input: &FigureInput, world: &World) -> Result<Option<Self>, Fault> {
        let Some(model) = world.rule.model() else {
            return Ok(None);
        };
        let analysis = input.runner.analyse_briefly(world)?;
        let period = analysis.final_period.or(analysis.period);
        if period.is_some_and(|period| period > 1) {
            return Ok(None);
        }
        let watch = |runner: &Runner| Self::watch(runner, world, model).map(Arc::new);
        let run = input.runner.cached(digest(&("model run", world)), watch)?;
        Ok(Some(*run))
    }

    fn watch(runner: &Runner, world: &World, model: &Model) -> Result<Self, Fault> {
        let (usual, limit) = match world.grid.area().map(|area| longest(area) as u64) {
            Some(side) => (USUAL_RUN.max(2 * side), LONGEST_RUN.max(4 * side)),
            None => (USUAL_ON_PLANE, USUAL_RUN),
        };
        let (mut run, mut samples) = (runner.run(world)?, Vec::<Sample>::new());
        let mut generation = 0;
        loop {
            let now = run.at(generation)?;
            let counts = (1..model.states.len() as u8).map(|state| now.count(state).unwrap_or(0));
            samples.push((generation, counts.collect()));
            if let Some(rest) = now.rests_since() {
                return Ok(Self::ending(rest, &samples));
            }
            if generation >= limit || now.work() > 2 * price::DEFAULT_RUN {
                break;
            }
            generation += (usual / SAMPLES).max(1);
        }
        // Cells may go on moving long after an epidemic is over.
        let final_counts = &samples[samples.len() - 1].1;
        let last_change = samples.iter().rposition(|(_, it)| it != final_counts);
        if let Some(end) = last_change.map(|index| samples[index + 1].0)
            && world.rule.has_chance()
            && end < generation / 3 * 2
        {
            return Ok(Self::ending(end, &samples));
        }
        let last = usual.min(generation);
        Ok(Self {
            last,
            busy: last,
            ends: false,
        })
    }

    fn ending(last: u64, samples: &[Sample]) -> Self {
        let final_counts = &samples[samples.len() - 1].1;
        let distance = |(_, counts): &Sample| -> u64 {
            let pairs = counts.iter().zip(final_counts);
            pairs.map(|(now, then)| now.abs_diff(*then)).sum()
        };
        let furthest = samples.iter().map(distance).max().unwrap_or(0);
        let is_on_its_way = |sample: &Sample| distance(sample) * ARRIVED > furthest;
        let arrival = samples.iter().rposition(is_on_its_way);
        Self {
            last,
            busy: arrival.map_or(last, |index| samples[index + 1].0.min(last)),
            ends: true,
        }
    }

    /// One that lasts as long as both.
    pub fn with(self, other: Self) -> Self {
        Self {
            last: self.last.max(other.last),
            busy: self.busy.max(other.busy),
            ends: self.ends && other.ends,
        }
    }

    /// Even steps through the busy part, of which the last goes on to the end.
    pub fn panels(self, steps: u64) -> Vec<u64> {
        let (last, step) = (self.last.max(1), (self.busy + steps / 2) / steps);
        let step = timing::round(step).max(1);
        let even = (0..steps).map(|index| index * step);
        even.filter(|&it| it < last).chain([last]).collect()
    }

    pub fn frames(self, world: &World) -> Generations {
        let area = world.grid.area().or(world.pattern.bounds());
        let cells = area.map_or(1, |area| area.width.saturating_mul(area.height).max(1));
        let most = if self.ends {
            MOST_FRAMES
        } else {
            MOST_RESTLESS_FRAMES
        };
        let most = most.min(MOST_FRAME_CELLS / cells as u64).max(10);
        let last = self.last.max(1);
        // Without chance, an odd step keeps what blinks blinking.
        let step = last.div_ceil(most) | u64::from(!world.rule.has_chance());
        let frames = (0..last).step_by(step as usize).chain([last]);
        Generations::listed(&Vec::from_iter(frames))
    }
}
