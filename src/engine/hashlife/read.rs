//! Reads a tree without unfolding it: its population, its bounds, and the tiles in a rectangle.

use rustc_hash::FxHashMap;

use super::store::{LEAF_LEVEL, Square, TILE_LEVEL};
use super::{HashLife, NODE_COST};
use crate::engine::cells::Column;
use crate::engine::kernel::Quad;
use crate::engine::limits::Budget;
use crate::engine::tiles::DEPTH;
use crate::life::Rect;

/// What a square holds.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub cells: u128,
    /// Those that are not empty.
    pub tiles: u128,
}

impl HashLife {
    pub fn tally(&self) -> Tally {
        self.tallies.get(&self.root).copied().unwrap_or_default()
    }

    /// Brings the root's tally up to date.
    pub(super) fn count(&mut self, budget: &mut Budget) {
        let known = self.tallies.len();
        self.tally_of(self.root, self.level);
        budget.used += (self.tallies.len() - known) as u64 * NODE_COST / 2;
    }

    fn tally_of(&mut self, square: Square, level: u32) -> Tally {
        if square == Square::EMPTY {
            return Tally::default();
        }
        if let Some(&tally) = self.tallies.get(&square) {
            return tally;
        }
        let tally = if level == TILE_LEVEL {
            self.store.unpack(square, &mut self.scratch[0]);
            Tally {
                cells: self.kernel.count(&self.scratch[0], DEPTH).into(),
                tiles: 1,
            }
        } else {
            let parts = self
                .store
                .quarters(square)
                .map(|quarter| self.tally_of(quarter, level - 1));
            Tally {
                cells: parts.iter().map(|part| part.cells).sum(),
                tiles: parts.iter().map(|part| part.tiles).sum(),
            }
        };
        self.tallies.insert(square, tally);
        tally
    }

    /// How many words its live cells would take as a pattern.
    pub fn words(&self) -> u128 {
        self.words_in(self.root, self.level, &mut FxHashMap::default())
    }

    fn words_in(&self, square: Square, level: u32, known: &mut FxHashMap<Square, u128>) -> u128 {
        if let Some(&words) = known.get(&square) {
            return words;
        }
        let mut words = 0;
        if level == TILE_LEVEL {
            let mut live = [Quad::EMPTY; DEPTH];
            self.store.unpack(square, &mut live);
            let rows = live.iter().flat_map(|quad| quad.0);
            words = rows.filter(|&row| row != 0).count() as u128;
        } else {
            for quarter in self.store.quarters(square) {
                words += self.words_in(quarter, level - 1, known);
            }
        }
        known.insert(square, words);
        words
    }

    pub fn bounds(&self) -> Option<Rect> {
        let [left, top, right, bottom] = [([0, 2], 0), ([0, 1], 1), ([1, 3], 2), ([2, 3], 3)]
            .map(|(quarters, side)| self.margin(quarters, side));
        let half = 1 << (self.level - 1);
        Some(Rect::new(
            left? - half,
            top? - half,
            2 * half - left? - right?,
            2 * half - top? - bottom?,
        ))
    }

    /// The empty cells between one side of the root and the pattern. `near` are the quarters on
    /// that side.
    fn margin(&self, near: [usize; 2], side: usize) -> Option<i64> {
        let (mut front, mut margin) = (vec![self.root], 0);
        let descend = |front: &[Square], places: [usize; 2]| {
            let quarters = front
                .iter()
                .flat_map(|&square| places.map(|place| self.store.quarters(square)[place]));
            let mut quarters: Vec<_> = quarters
                .filter(|&quarter| quarter != Square::EMPTY)
                .collect();
            quarters.sort_unstable();
            quarters.dedup();
            quarters
        };
        for level in (LEAF_LEVEL..self.level).rev() {
            let nearer = descend(&front, near);
            margin += i64::from(nearer.is_empty()) << level;
            front = if nearer.is_empty() {
                descend(&front, near.map(|place| 3 - place))
            } else {
                nearer
            };
        }
        let (mut across, mut down) = (0u32, 0u32);
        for (index, &word) in front
            .iter()
            .flat_map(|&leaf| self.store.words(leaf).iter().enumerate())
        {
            let (upper, lower) = (word as u32, (word >> 32) as u32);
            across |= upper | lower;
            down |= (u32::from(upper != 0) | u32::from(lower != 0) << DEPTH) << (index % DEPTH);
        }
        let margins = [
            across.trailing_zeros(),
            down.trailing_zeros(),
            across.leading_zeros(),
            down.leading_zeros(),
        ];
        (across != 0).then(|| margin + i64::from(margins[side]))
    }

    /// Shows `visit` each tile that is not empty and meets `area`, until it fails.
    pub fn visit<E>(
        &self,
        area: Rect,
        mut visit: impl FnMut(Column) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut tile = vec![Quad::EMPTY; self.kernel.planes() * DEPTH];
        let half = 1 << (self.level - 1);
        let mut waiting = vec![(self.root, Rect::new(-half, -half, 2 * half, 2 * half))];
        while let Some((square, place)) = waiting.pop() {
            if square == Square::EMPTY || place.intersection(area).is_none() {
                continue;
            }
            if place.width == 1 << TILE_LEVEL {
                self.store.unpack(square, &mut tile);
                visit(Column {
                    column: place.x / 64,
                    top: place.y,
                    depth: DEPTH,
                    planes: &tile,
                })?;
                continue;
            }
            let half = place.width / 2;
            for (index, quarter) in [0, 1, 2, 3]
                .into_iter()
                .zip(self.store.quarters(square))
                .rev()
            {
                waiting.push((
                    quarter,
                    Rect::new(
                        place.x + index % 2 * half,
                        place.y + index / 2 * half,
                        half,
                        half,
                    ),
                ));
            }
        }
        Ok(())
    }
}
