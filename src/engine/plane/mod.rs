//! The unbounded plane, and the choice between its two engines.
//!
//! Tiles cost the same for every generation. HashLife is several times slower on chaos and vastly
//! faster on anything regular, and only trying tells which. So a long run starts on tiles and now
//! and then gives HashLife a *trial* with some credit. Work is paid from the credit, and each jump
//! earns what tiles would have spent on it. If the credit runs out, tiles take over again. Every
//! choice rests on counted work, so it is the same on every machine.

mod stepping;
mod trial;

use super::cells::{Overflow, Window};
use super::density::Densities;
use super::hashlife::HashLife;
use super::kernel::Kernel;
use super::limits::{Budget, HASHLIFE_BYTES, Limit, PATTERN_PARTS, Progress};
use super::tiles::Tiles;
use crate::life::{Cell, Pattern, Rect, Tree};
use stepping::Stepping;
use trial::Trial;

/// What HashLife spends to learn a regular pattern: in all, and for each of its tiles.
const LEARNING: (u64, u64) = (1_000_000, 60_000);
/// Tiles' work before the first trial on a pattern that does not look regular.
const FIRST_PATIENCE: u64 = 2_000_000;
const FIRST_JUMP: u64 = 256;
/// The most nodes of a file that earn its first trial some credit.
const LEARNT_NODES: usize = 4000;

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
                is_eager: false,
            }),
        })
    }

    /// Starts with a trial, and with the tree's centre at 0,0.
    pub fn of_tree(kernel: Kernel, cells: &Tree) -> Result<Self, Limit> {
        let mut tree = Box::new(HashLife::new(kernel.clone(), HASHLIFE_BYTES));
        tree.load_tree(cells, &mut Budget::unlimited())?;
        // Only the squares that differ must be learnt.
        let grant = LEARNING.0 + LEARNING.1 * cells.nodes().len().min(LEARNT_NODES) as u64;
        let trial = Trial {
            tree,
            grant,
            credit: grant,
            price: (Tiles::cost_of(&kernel, 1), 1),
            jump: FIRST_JUMP,
            patience: FIRST_PATIENCE,
        };
        Ok(Self {
            kernel,
            engine: Engine::HashLife(trial),
        })
    }

    pub fn try_hashlife_early(&mut self) {
        if let Engine::Tiles(stepping) = &mut self.engine {
            stepping.is_eager = true;
        }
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
            Engine::HashLife(trial) if self.population() > PATTERN_PARTS as u128 => {
                let least = trial.tree.tally().tiles.max(self.population() / 64);
                least.max(trial.tree.words())
            }
            Engine::HashLife(trial) => trial.tree.tally().tiles,
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        match &self.engine {
            Engine::Tiles(stepping) => super::cells::bounds(stepping.tiles.columns()),
            Engine::HashLife(trial) => trial.tree.bounds(),
        }
    }

    pub fn densities(&self, most: i64) -> Densities {
        let mut densities = Densities::covering(self.bounds().unwrap_or_default(), 0, most);
        match &self.engine {
            Engine::Tiles(stepping) => {
                let mut tree = HashLife::new(self.kernel.clone(), HASHLIFE_BYTES);
                tree.load(stepping.tiles.columns(), &mut Budget::unlimited());
                tree.add_to(&mut densities);
            }
            Engine::HashLife(trial) => trial.tree.add_to(&mut densities),
        }
        densities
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
            Budget::unlimited(),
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
