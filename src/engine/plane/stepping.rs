//! A run on tiles, which watches for the moment to give HashLife a trial.

use super::trial::Trial;
use super::{FIRST_JUMP, LEARNING};
use crate::engine::hashlife::{HashLife, PACK_COST};
use crate::engine::kernel::Kernel;
use crate::engine::limits::{HASHLIFE_BYTES, Limit, Progress};
use crate::engine::tiles::Tiles;

/// Generations between looks at the population: a multiple of the periods of common oscillators and
/// guns.
const SAMPLE: u64 = 120;
/// The generations between decisions when a sample would cost too much.
const GLANCE: u64 = 8;
/// An eager run's first trial: the generations that must lie ahead, the most that one may cost on
/// tiles, and its credit, which is enough to learn a small breeder.
const LONG_RUN: u64 = 1 << 16;
const SMALL_PRICE: u64 = 8000;
const EARLY_CREDIT: u64 = 4_000_000;

#[derive(Clone)]
pub struct Stepping {
    pub tiles: Tiles,
    /// What earlier trials learnt.
    pub memory: Option<Box<HashLife>>,
    /// Work since the last trial.
    pub worked: u64,
    /// The credit that the last trial lost.
    pub lost: u64,
    /// The work after which there is another trial in any case.
    pub patience: u64,
    /// A growing pattern with a long way to go gets a trial at once.
    pub is_eager: bool,
}

impl Stepping {
    /// Steps to the target, or until a trial is due.
    pub fn advance(
        &mut self,
        kernel: &Kernel,
        progress: &mut Progress,
    ) -> Result<Option<Trial>, Limit> {
        let (mut growths, first_population) = ([None; 2], self.tiles.population());
        loop {
            let (before, population) = (progress.budget.used, self.tiles.population());
            let stride = match self.tiles.step_cost() {
                0 => u64::MAX,
                cost if cost < self.patience / SAMPLE => SAMPLE,
                _ => GLANCE,
            };
            let mut stretch = Progress {
                target: progress.generation + stride.min(progress.ahead()),
                ..*progress
            };
            let outcome = self.tiles.advance(&mut stretch);
            *progress = Progress {
                target: progress.target,
                ..stretch
            };
            outcome?;
            self.worked += progress.budget.used - before;
            if progress.ahead() == 0 {
                return Ok(None);
            }
            let growth =
                (stride == SAMPLE).then(|| self.tiles.population().wrapping_sub(population));
            let regular = growth.is_some() && growths == [growth; 2];
            growths = [growths[1], growth];

            let price = (progress.budget.used - before) / stride + 1;
            let is_early = self.is_eager
                && progress.ahead() >= LONG_RUN
                && price <= SMALL_PRICE
                && self.tiles.population() > first_population + first_population / 2;
            let ahead = price.saturating_mul(progress.ahead());
            let usual = self.grant(regular, ahead, progress.budget.left());
            let Some(grant) = usual.max(is_early.then_some(EARLY_CREDIT)) else {
                continue;
            };
            let mut tree = self
                .memory
                .take()
                .unwrap_or_else(|| Box::new(HashLife::new(kernel.clone(), HASHLIFE_BYTES)));
            tree.load(self.tiles.columns(), &mut progress.budget);
            let (price, patience) = (
                (price, tree.tally().tiles.max(1)),
                self.patience.max(2 * self.worked),
            );
            return Ok(Some(Trial {
                tree,
                grant,
                credit: grant,
                price,
                jump: FIRST_JUMP,
                patience,
            }));
        }
    }

    /// The credit for a trial, if one is due. `ahead` is what the rest of the run would cost on
    /// tiles.
    fn grant(&self, regular: bool, ahead: u64, left: u64) -> Option<u64> {
        let due_after = if regular {
            self.lost.min(self.patience)
        } else {
            self.patience
        };
        if self.worked < due_after {
            return None;
        }
        let tiles = self.tiles.columns().count() as u64;
        let learning = LEARNING.0 + LEARNING.1 * tiles;
        // A lost trial must not slow a run much, unless that run would be refused anyway.
        let stake = if ahead > left {
            self.worked
        } else {
            self.worked.min(ahead / 32)
        };
        let grant = if regular { learning.max(stake) } else { stake };
        (ahead / 2 > learning.min(left) && grant >= 4 * PACK_COST * tiles).then_some(grant)
    }
}
