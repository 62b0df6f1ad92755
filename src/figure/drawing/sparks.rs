//! Cells that die away alone.
//!
//! A spark is a small island of live cells that dies when left to itself, and without which the
//! pattern is the same a few generations later.

use rustc_hash::FxHashMap;

use crate::analysis::clusters;
use crate::diagnostic::Fault;
use crate::life::{Cell, Pattern, Rect, World};
use crate::runner::{Runner, price};

const MAX_CELLS: u64 = 12;
const GENERATIONS: u64 = 8;
/// Nothing farther from a spark than this can tell whether it was there.
pub const REACH: i64 = 2 * GENERATIONS as i64;

#[derive(Default)]
pub struct SparkFinder {
    dies_alone: FxHashMap<Pattern, bool>,
}

impl SparkFinder {
    /// The sparks in `area`. `cells` holds all within `REACH` of it, or the whole bounded grid.
    pub fn find(
        &mut self,
        runner: &Runner,
        world: &World,
        cells: &Pattern,
        area: Rect,
    ) -> Result<Vec<Cell>, Fault> {
        let mut sparks = Vec::new();
        runner.charge(price::SHIP_SEARCH_CELL * cells.population())?;
        for island in clusters(&cells.live().collect(), 1) {
            let bounds = island.bounds().unwrap_or_default();
            if world.rule.has_b0()
                || island.population() > MAX_CELLS
                || bounds.intersection(area).is_none()
                || !self.dies_alone(runner, world, &island)?
            {
                continue;
            }
            let near = cells.cropped(world.grid.area().unwrap_or(bounds.grown(REACH)));
            let rest = near.live_without(&island).with_dying(near.dying().to_vec());
            let later = |cells| runner.pattern_at(&world.with_pattern(cells), GENERATIONS);
            if later(near)? == later(rest)? {
                sparks.extend(island.live());
            }
        }
        Ok(sparks)
    }

    fn dies_alone(
        &mut self,
        runner: &Runner,
        world: &World,
        island: &Pattern,
    ) -> Result<bool, Fault> {
        let shape = island.normalised();
        if let Some(&dies) = self.dies_alone.get(&shape) {
            return Ok(dies);
        }
        let alone = World {
            rule: world.rule.clone(),
            ..World::life(shape.clone())
        };
        let dies = runner.run(&alone)?.at(GENERATIONS)?.population() == 0;
        self.dies_alone.insert(shape, dies);
        Ok(dies)
    }
}
