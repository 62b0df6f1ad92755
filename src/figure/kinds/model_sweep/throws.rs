//! Runs a model many times for each value of `vary`.

use rayon::prelude::*;

use crate::analysis::Counts;
use crate::diagnostic::Fault;
use crate::life::Random;
use crate::resolve::Setup;
use crate::runner::{Runner, price, too_much_work};

/// The throws for each value when the author names none: the most of these that `price::DEFAULT_SWEEP`
/// pays for, or else one.
const USUAL_SAMPLES: [u32; 5] = [20, 10, 5, 3, 2];

pub struct Throws<'a> {
    pub runner: &'a Runner<'a>,
    /// One for each value.
    pub setups: &'a [Setup],
    pub seed: u64,
    pub last: u64,
}

impl Throws<'_> {
    /// By value, and then by throw. Every value has the same seeds, so that a difference between
    /// two is the value's doing and not the dice's.
    pub fn run(&self, samples: Option<u32>) -> Result<Vec<Vec<Counts>>, Fault> {
        let mut random = Random::new(self.seed);
        let (first, work) = self
            .runner
            .measure(|| self.with_seeds(&[random.next_u64()]));
        let mut all = first?;
        let samples = samples.unwrap_or_else(|| self.usual_samples(work));
        let seeds: Vec<u64> = (1..samples).map(|_| random.next_u64()).collect();
        for (throws, more) in all.iter_mut().zip(self.with_seeds(&seeds)?) {
            throws.extend(more);
        }
        Ok(all)
    }

    /// `work` is that of one throw for each value.
    fn usual_samples(&self, work: u64) -> u32 {
        let has_dice = |setup: &Setup| setup.model.has_chance() || !setup.start.mix.is_empty();
        let is_afforded = |&samples: &u32| work * u64::from(samples) <= price::DEFAULT_SWEEP;
        let most = USUAL_SAMPLES.into_iter().find(is_afforded);
        most.filter(|_| self.setups.iter().any(has_dice))
            .unwrap_or(1)
    }

    fn with_seeds(&self, seeds: &[u64]) -> Result<Vec<Vec<Counts>>, Fault> {
        let of_value = |setup: &Setup| -> Vec<_> {
            let throws = seeds.par_iter().map(|&seed| self.throw(setup, seed));
            throws.collect()
        };
        // Every throw is made even if one fails, so that the cost and the fault depend on no race.
        let all: Vec<_> = self.setups.par_iter().map(of_value).collect();
        self.runner.check()?;
        all.into_iter().map(Result::from_iter).collect()
    }

    fn throw(&self, setup: &Setup, seed: u64) -> Result<Counts, Fault> {
        self.runner.charge(price::LEAST_SWEEP_SOUP)?;
        let world = setup.world(self.runner, seed)?;
        let Some(counts) = Counts::of(&world, self.last, price::RUN_LIMIT) else {
            // The engine says why it cannot start.
            return Err(self.runner.run(&world).err().unwrap_or_else(too_much_work));
        };
        self.runner.charge(counts.work)?;
        if counts.reach(Some(self.last)) {
            return Ok(counts);
        }
        let cause = format!(
            "cannot run to generation {}: it is too much work",
            self.last
        );
        let hint = format!(
            "ask for an earlier `generation`; a throw got as far as {}",
            counts.examined
        );
        Err(Fault::new(cause).hint(hint))
    }
}

/// Of one state's counts in the throws for one value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub mean: f64,
    pub lowest: f64,
    pub highest: f64,
    /// The sample's standard deviation. One throw has none.
    pub deviation: Option<f64>,
}

impl Spread {
    pub fn of(values: &[f64]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|it| (it - mean) * (it - mean)).sum();
        Self {
            mean,
            lowest: values.iter().copied().fold(f64::INFINITY, f64::min),
            highest: values.iter().copied().fold(0.0, f64::max),
            deviation: (values.len() > 1).then(|| (squares / (count - 1.0)).sqrt()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deviation_is_the_one_that_a_spreadsheet_gives() {
        let spread = Spread::of(&[1.0, 3.0, 5.0]);
        assert_eq!(
            (spread.mean, spread.lowest, spread.highest),
            (3.0, 1.0, 5.0)
        );
        assert_eq!(spread.deviation, Some(2.0));
        assert_eq!(Spread::of(&[4.0]).deviation, None);
    }
}
