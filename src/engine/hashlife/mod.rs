//! Gosper's HashLife: the plane as a tree of shared squares, each of which remembers its own
//! future.
//!
//! The root is centred on 0,0 and is never above level `REACH` + 1. A jump is of any length, and
//! either happens whole or not at all; what a failed jump learnt is kept for the next.

mod density;
mod load;
mod read;
mod store;
mod table;

use rustc_hash::FxHashMap;

use super::kernel::{Job, Kernel, Quad, Stepper, Surroundings};
use super::limits::{Budget, Limit, REACH};
use super::tiles::DEPTH;
use read::Tally;
use store::{Square, Store, TILE_LEVEL};

/// The longest jump, which keeps every level's width within a `u64`.
pub const LONGEST_JUMP: u64 = 1 << (REACH - 1);
/// The lowest root, whose quarters are tiles.
const LOWEST_ROOT: u32 = TILE_LEVEL + 1;
/// Work for a node whose future is not remembered, and for moving a tile in or out of the tree.
const NODE_COST: u64 = 250;
pub const PACK_COST: u64 = 300;
/// A store beyond this size is taken to wait for main memory, which triples the work for a node.
const CACHED_BYTES: usize = 16 << 20;
/// Bytes for an entry in a hash map, with the room that the map keeps free.
const ENTRY_BYTES: usize = 64;

type Future = Result<Square, Limit>;

#[derive(Clone)]
pub struct HashLife {
    kernel: Kernel,
    store: Store,
    root: Square,
    level: u32,
    /// The futures of nodes after fewer generations than the store remembers.
    near_futures: FxHashMap<(Square, u64), Square>,
    /// Known for the root at least.
    tallies: FxHashMap<Square, Tally>,
    /// Bytes that may be used.
    room: usize,
    /// Two generations of the tile that is being stepped.
    scratch: [Vec<Quad>; 2],
}

impl HashLife {
    pub fn new(kernel: Kernel, room: usize) -> Self {
        let (store, tile) = (
            Store::new(kernel.planes()),
            vec![Quad::EMPTY; kernel.planes() * DEPTH],
        );
        let (near_futures, tallies) = Default::default();
        Self {
            kernel,
            store,
            root: Square::EMPTY,
            level: LOWEST_ROOT,
            near_futures,
            tallies,
            room,
            scratch: [tile.clone(), tile],
        }
    }

    pub fn jump(&mut self, generations: u64, budget: &mut Budget) -> Result<(), Limit> {
        // With the cells in the middle quarter, light cannot leave the middle half in an eighth of
        // the width.
        let (mut root, mut level) = (self.root, self.level);
        while level < self.level + 2 || generations > 1 << (level - 3) {
            let [nw, ne, sw, se] = self.store.quarters(root);
            let no = Square::EMPTY;
            let padded = [
                [no, no, no, nw],
                [no, no, ne, no],
                [no, sw, no, no],
                [se, no, no, no],
            ]
            .map(|quarters| self.store.join(quarters));
            (root, level) = (self.store.join(padded), level + 1);
        }
        budget.check()?;
        budget.used += NODE_COST;
        (root, level) = (self.future(root, level, generations, budget)?, level - 1);
        while level > LOWEST_ROOT && self.has_empty_border(root) {
            (root, level) = (
                self.store.centre(self.store.quarters(root), level),
                level - 1,
            );
        }
        if level > REACH + 1 {
            return Err(Limit::Reach);
        }
        (self.root, self.level) = (root, level);
        self.count(budget);
        Ok(())
    }

    /// Forgets all but the present generation. It fails if that alone takes up most of the room.
    pub fn forget(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        (self.near_futures, self.tallies) = Default::default();
        let (mut store, mut copies) = (Store::new(self.kernel.planes()), FxHashMap::default());
        self.root = store.copy(&self.store, self.root, &mut copies);
        self.store = store;
        budget.used += copies.len() as u64 * NODE_COST;
        self.count(budget);
        if self.bytes() > self.room / 2 {
            Err(Limit::Memory)
        } else {
            Ok(())
        }
    }

    fn bytes(&self) -> usize {
        self.store.bytes() + ENTRY_BYTES * (self.near_futures.len() + self.tallies.len())
    }

    fn has_empty_border(&self, node: Square) -> bool {
        self.store
            .quarters(node)
            .iter()
            .enumerate()
            .all(|(place, &quarter)| {
                self.store
                    .quarters(quarter)
                    .iter()
                    .enumerate()
                    .all(|(inner, &part)| inner == 3 - place || part == Square::EMPTY)
            })
    }

    /// The middle of a node after `generations`, which are at most a quarter of its width.
    #[inline(always)]
    fn future(
        &mut self,
        node: Square,
        level: u32,
        generations: u64,
        budget: &mut Budget,
    ) -> Future {
        if generations < 1 << (level - 2) {
            return self.near_future(node, level, generations, budget);
        }
        if *self.store.future(node) == Square::UNKNOWN {
            *self.store.future(node) = self.compute(node, level, generations, budget)?;
        }
        Ok(*self.store.future(node))
    }

    #[inline(never)]
    fn near_future(
        &mut self,
        node: Square,
        level: u32,
        generations: u64,
        budget: &mut Budget,
    ) -> Future {
        if node == Square::EMPTY {
            return Ok(node);
        }
        if let Some(&known) = self.near_futures.get(&(node, generations)) {
            return Ok(known);
        }
        let future = self.compute(node, level, generations, budget)?;
        self.near_futures.insert((node, generations), future);
        Ok(future)
    }

    #[inline(never)]
    fn compute(
        &mut self,
        node: Square,
        level: u32,
        generations: u64,
        budget: &mut Budget,
    ) -> Future {
        budget.check()?;
        let bytes = self.bytes();
        if bytes > self.room {
            return Err(Limit::Memory);
        }
        budget.used += if bytes > CACHED_BYTES {
            3 * NODE_COST
        } else {
            NODE_COST
        };
        if level == TILE_LEVEL {
            budget.used += generations * self.kernel.cost(1, DEPTH);
            return Ok(self.step_tile(node, generations));
        }
        // Nine overlapping squares take the first part of the way, and four made of their middles
        // take the rest.
        let rest = generations.min(1 << (level - 3));
        let [nw, ne, sw, se] = self.store.quarters(node);
        let quarters = |node| self.store.quarters(node);
        let (a, b, c, d) = (quarters(nw), quarters(ne), quarters(sw), quarters(se));
        let between = [
            [a[1], b[0], a[3], b[2]],
            [a[2], a[3], c[0], c[1]],
            [a[3], b[2], c[1], d[0]],
            [b[2], b[3], d[0], d[1]],
            [c[1], d[0], c[3], d[2]],
        ];
        let mut nine = [Square::EMPTY; 9];
        if generations == rest {
            // Only their middles are needed, so the squares themselves are not stored.
            let [north, west, middle, east, south] = between;
            let squares = [a, north, b, west, middle, east, c, south, d];
            for (centre, quarters) in nine.iter_mut().zip(squares) {
                *centre = self.store.centre(quarters, level - 1);
            }
        } else {
            let [north, west, middle, east, south] = self.store.join_all(between);
            nine = [nw, north, ne, west, middle, east, sw, south, se];
            for square in &mut nine {
                *square = self.future(*square, level - 1, generations - rest, budget)?;
            }
        }
        let block = |i: usize| [nine[i], nine[i + 1], nine[i + 3], nine[i + 4]];
        let mut four = self
            .store
            .join_all([block(0), block(1), block(3), block(4)]);
        for square in &mut four {
            *square = self.future(*square, level - 1, rest, budget)?;
        }
        Ok(self.store.join(four))
    }

    fn step_tile(&mut self, node: Square, generations: u64) -> Square {
        self.store.unpack(node, &mut self.scratch[0]);
        self.kernel.run(Alone {
            tile: &mut self.scratch,
            generations,
        });
        self.store
            .cut(&self.scratch[generations as usize % 2], 1, 1)
    }
}

/// Steps a tile as if nothing were around it. What that gets wrong cannot reach its middle in 16
/// generations.
struct Alone<'a> {
    /// Its even and odd generations.
    tile: &'a mut [Vec<Quad>; 2],
    generations: u64,
}

impl Job for Alone<'_> {
    #[inline(always)]
    fn run(self, stepper: &mut impl Stepper) {
        const NOTHING: &[Quad] = &[Quad::EMPTY; DEPTH];
        let [mut now, mut next] = self
            .tile
            .each_mut()
            .map(|tile| &mut tile[..stepper.planes() * DEPTH]);
        for _ in 0..self.generations {
            stepper.step(&Surroundings::between(NOTHING, now, NOTHING), next);
            (now, next) = (next, now);
        }
    }
}
