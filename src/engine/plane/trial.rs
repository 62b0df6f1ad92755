//! A run on HashLife, for as long as its credit lasts.

use super::stepping::Stepping;
use crate::engine::hashlife::{HashLife, LONGEST_JUMP, PACK_COST};
use crate::engine::kernel::Kernel;
use crate::engine::limits::{Budget, Limit, Progress};
use crate::engine::tiles::Tiles;
use crate::life::Cell;

#[derive(Clone)]
pub struct Trial {
    pub tree: Box<HashLife>,
    /// The credit that it began with, and what is left.
    pub grant: u64,
    pub credit: u64,
    /// What a generation cost on tiles, and how many tiles there were.
    pub price: (u64, u128),
    /// A power of two.
    pub jump: u64,
    pub patience: u64,
}

impl Trial {
    /// Jumps to the target, or until the credit runs out.
    pub fn advance(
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
            is_eager: false,
        })
    }
}
