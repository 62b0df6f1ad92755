//! The unbounded plane, and the choice between its two engines.
//!
//! Tiles cost the same for every generation. HashLife is several times slower on chaos and vastly
//! faster on anything regular, and only trying tells which. So a long run starts on tiles and now
//! and then gives HashLife a *trial* with some credit. Work is paid from the credit, and each jump
//! earns what tiles would have spent on it. If the credit runs out, tiles take over again. Every
//! choice rests on counted work, so it is the same on every machine.

use super::cells::{Overflow, Window};
use super::hashlife::{HashLife, LONGEST_JUMP, PACK_COST};
use super::kernel::Kernel;
use super::limits::{Budget, HASHLIFE_BYTES, Limit, Progress};
use super::tiles::Tiles;
use crate::life::{Cell, Pattern, Rect};

/// Generations between looks at the population: a multiple of the periods of common oscillators and
/// guns.
const SAMPLE: u64 = 120;
/// The generations between decisions when a sample would cost too much.
const GLANCE: u64 = 8;
/// What HashLife spends to learn a regular pattern: in all, and for each of its tiles.
const LEARNING: (u64, u64) = (1_000_000, 60_000);
/// Tiles' work before the first trial on a pattern that does not look regular.
const FIRST_PATIENCE: u64 = 2_000_000;
const FIRST_JUMP: u64 = 256;

#[derive(Clone)]
pub struct Plane {
    kernel: Kernel,
    engine: Engine,
}

#[derive(Clone)]
#[expect(
    clippy::large_enum_variant,
    reason = "the larger is the usual one, and a box would cost it an allocation"
)]
enum Engine {
    Tiles(Stepping),
    HashLife(Trial),
}

#[derive(Clone)]
struct Stepping {
    tiles: Tiles,
    /// What earlier trials learnt.
    memory: Option<Box<HashLife>>,
    /// Work since the last trial.
    worked: u64,
    /// The credit that the last trial lost.
    lost: u64,
    /// The work after which there is another trial in any case.
    patience: u64,
}

#[derive(Clone)]
struct Trial {
    tree: Box<HashLife>,
    /// The credit that it began with, and what is left.
    grant: u64,
    credit: u64,
    /// What a generation cost on tiles, and how many tiles there were.
    price: (u64, u128),
    /// A power of two.
    jump: u64,
    patience: u64,
}

impl Plane {
    pub fn new(kernel: Kernel, pattern: &Pattern, shift: Cell) -> Result<Self, Limit> {
        let tiles = Tiles::new(kernel.clone(), pattern, shift)?;
        Ok(Self {
            kernel,
            engine: Engine::Tiles(Stepping {
                tiles,
                memory: None,
                worked: 0,
                lost: 0,
                patience: FIRST_PATIENCE,
            }),
        })
    }

    pub fn advance(&mut self, progress: &mut Progress) -> Result<(), Limit> {
        while progress.ahead() > 0 {
            let successor = match &mut self.engine {
                Engine::Tiles(stepping) => stepping
                    .advance(&self.kernel, progress)?
                    .map(Engine::HashLife),
                Engine::HashLife(trial) => {
                    trial.advance(&self.kernel, progress)?.map(Engine::Tiles)
                }
            };
            if let Some(engine) = successor {
                self.engine = engine;
            }
        }
        Ok(())
    }

    pub fn population(&self) -> u128 {
        match &self.engine {
            Engine::Tiles(stepping) => stepping.tiles.population().into(),
            Engine::HashLife(trial) => trial.tree.tally().cells,
        }
    }

    /// The fewest words and dying cells that the whole pattern can have.
    pub fn least_parts(&self) -> u128 {
        match &self.engine {
            Engine::Tiles(_) => self.population() / 64,
            Engine::HashLife(trial) => trial.tree.tally().tiles.max(self.population() / 64),
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        match &self.engine {
            Engine::Tiles(stepping) => super::cells::bounds(stepping.tiles.columns()),
            Engine::HashLife(trial) => trial.tree.bounds(),
        }
    }

    pub fn tile_bytes(&self) -> usize {
        match &self.engine {
            Engine::Tiles(stepping) => stepping.tiles.bytes(),
            Engine::HashLife(_) => 0,
        }
    }

    pub fn show(&self, window: &mut Window) -> Result<(), Overflow> {
        match &self.engine {
            Engine::Tiles(stepping) => stepping.tiles.show(window),
            Engine::HashLife(trial) => trial.tree.visit(window.area, |tile| window.add(tile)),
        }
    }
}

impl Stepping {
    /// Steps to the target, or until a trial is due.
    fn advance(
        &mut self,
        kernel: &Kernel,
        progress: &mut Progress,
    ) -> Result<Option<Trial>, Limit> {
        let mut growths = [None; 2];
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
            let Some(grant) = self.grant(
                regular,
                price.saturating_mul(progress.ahead()),
                progress.budget.left(),
            ) else {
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

impl Trial {
    /// Jumps to the target, or until the credit runs out.
    fn advance(
        &mut self,
        kernel: &Kernel,
        progress: &mut Progress,
    ) -> Result<Option<Stepping>, Limit> {
        let mut has_forgotten = false;
        while progress.ahead() > 0 {
            let price = self.revalue(kernel, progress.ahead());
            // Landing on round generations, HashLife meets the same squares from one trial to the
            // next.
            let jump = (self.jump - progress.generation % self.jump).min(progress.ahead());
            let Budget { used, limit } = progress.budget;
            let mut allowed = Budget {
                used,
                limit: limit.min(used.saturating_add(self.credit)),
            };
            let outcome = self.tree.jump(jump, &mut allowed);
            let spent = allowed.used - used;
            progress.budget.used += spent;
            self.credit = self.credit.saturating_sub(spent);
            match outcome {
                Ok(()) => {
                    let earned = price.saturating_mul(jump);
                    progress.generation += jump;
                    (self.credit, has_forgotten) = (self.credit.saturating_add(earned), false);
                    // Even if work grows in step with the jump, the next one then costs about what
                    // this one earned.
                    let longer = jump.saturating_mul((earned / spent.max(1)).clamp(2, 1 << 16));
                    self.jump = self.jump.max(1 << longer.min(LONGEST_JUMP).ilog2());
                }
                Err(Limit::Memory) if jump > 1 || !has_forgotten => {
                    self.tree.forget(&mut progress.budget)?;
                    (self.jump, has_forgotten) = (1 << (jump.ilog2() / 2), true);
                }
                Err(Limit::Work) if progress.budget.left() > 0 => {
                    return self.give_up(kernel, &mut progress.budget).map(Some);
                }
                Err(limit) => return Err(limit),
            }
        }
        Ok(None)
    }

    /// Fits the credit to the `generations` that are left, and returns what one would now cost on
    /// tiles.
    fn revalue(&mut self, kernel: &Kernel, generations: u64) -> u64 {
        let tiles = self.tree.tally().tiles;
        let price = (u128::from(self.price.0).saturating_mul(tiles) / self.price.1)
            .try_into()
            .unwrap_or(u64::MAX);
        self.credit = if tiles > Tiles::room(kernel) as u128 / 2 {
            // There is no going back to tiles.
            u64::MAX
        } else {
            // Credit from a long jump must not pay for single steps that tiles do better.
            self.credit.min(
                price
                    .saturating_mul(generations)
                    .saturating_add(4 * PACK_COST * tiles as u64),
            )
        };
        price
    }

    fn give_up(&mut self, kernel: &Kernel, budget: &mut Budget) -> Result<Stepping, Limit> {
        let mut tiles = Tiles::empty(kernel.clone());
        self.tree
            .visit(self.tree.bounds().unwrap_or_default(), |tile| {
                budget.used += 2 * PACK_COST;
                let cells = tiles.cells_mut(Cell::new(tile.column, tile.top / 64));
                cells.map(|cells| cells.copy_from_slice(tile.planes))
            })?;
        let memory = Some(std::mem::replace(
            &mut self.tree,
            Box::new(HashLife::new(kernel.clone(), 0)),
        ));
        Ok(Stepping {
            tiles: tiles.start(),
            memory,
            worked: 0,
            lost: self.grant,
            patience: self.patience,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::kernel::Instructions;
    use crate::life::{Random, Rule};

    /// Runs a soup to generation 2^20, starting with a trial.
    fn run(credit: u64, room: usize) -> Result<Plane, Limit> {
        let kernel = Kernel::new(&Rule::LIFE, Instructions::best());
        let tiles = Tiles::new(
            kernel.clone(),
            &Pattern::soup(80, 80, 0.5, &mut Random::new(1)),
            Cell::default(),
        )?;
        let (mut tree, mut budget) = (
            Box::new(HashLife::new(kernel.clone(), room)),
            Budget {
                used: 0,
                limit: u64::MAX,
            },
        );
        tree.load(tiles.columns(), &mut budget);
        let trial = Trial {
            tree,
            grant: credit,
            credit,
            price: (credit, 1),
            jump: FIRST_JUMP,
            patience: FIRST_PATIENCE,
        };
        let mut plane = Plane {
            kernel,
            engine: Engine::HashLife(trial),
        };
        plane
            .advance(&mut Progress {
                generation: 0,
                target: 1 << 20,
                budget,
            })
            .map(|()| plane)
    }

    #[test]
    fn neither_a_lost_trial_nor_a_full_store_changes_the_result() {
        let [ample, poor, cramped] = [
            (1 << 40, HASHLIFE_BYTES),
            (1, HASHLIFE_BYTES),
            (1 << 40, 400_000),
        ]
        .map(|(credit, room)| {
            run(credit, room)
                .map(|plane| (plane.population(), plane.bounds()))
                .unwrap()
        });
        assert_eq!([poor, cramped], [ample; 2]);
    }

    #[test]
    fn a_store_too_small_for_one_generation_is_a_refusal() {
        assert_eq!(run(1 << 40, 1000).err(), Some(Limit::Memory));
    }
}
