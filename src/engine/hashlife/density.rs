//! Counts the cells in each square of a coarse grid, from the tallies that the tree keeps.

use super::HashLife;
use super::store::{Square, TILE_LEVEL};
use crate::engine::density::Densities;
use crate::engine::kernel::{LANES, Quad};
use crate::engine::tiles::DEPTH;
use crate::life::Cell;

impl HashLife {
    /// Adds every cell to `densities`, which must cover them all.
    pub fn add_to(&self, densities: &mut Densities) {
        let mut tile = vec![Quad::EMPTY; self.kernel.planes() * DEPTH];
        let half = 1 << (self.level - 1);
        let mut waiting = vec![(self.root, self.level, Cell::new(-half, -half))];
        while let Some((square, level, corner)) = waiting.pop() {
            if square == Square::EMPTY {
                continue;
            }
            // The root lies across the lines of every grid, and all other squares along them.
            if level <= densities.level && level < self.level {
                densities.add(corner, self.tallies[&square].cells);
            } else if level == TILE_LEVEL {
                self.store.unpack(square, &mut tile);
                add_tile(&tile, corner, densities);
            } else {
                let half = 1 << (level - 1);
                for (index, quarter) in (0..).zip(self.store.quarters(square)) {
                    let offset = Cell::new(index % 2 * half, index / 2 * half);
                    waiting.push((quarter, level - 1, corner + offset));
                }
            }
        }
    }
}

/// For squares that are smaller than a tile.
fn add_tile(tile: &[Quad], corner: Cell, densities: &mut Densities) {
    let side = 1 << densities.level;
    for y in 0..LANES * DEPTH {
        let planes = tile[y % DEPTH..].iter().step_by(DEPTH);
        let mut row = planes.fold(0, |row, quad| row | quad.0[y / DEPTH]);
        while row != 0 {
            let x = row.trailing_zeros() / side * side;
            let cells = row & (u64::MAX >> (64 - side) << x);
            let place = corner + Cell::new(x.into(), y as i64);
            densities.add(place, cells.count_ones().into());
            row ^= cells;
        }
    }
}
