//! A pattern seen from far away: how many cells are in each square of a coarse grid.

use crate::life::{Cell, Rect};

/// The squares lie where the engine's own do, so those of one simulation line up at every
/// generation, and each is a quarter of one of the next level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Densities {
    /// A square is 2 to this power cells wide.
    pub level: u32,
    /// In squares, not cells.
    pub area: Rect,
    /// The cells that are not dead in each square, in reading order.
    pub counts: Vec<u128>,
}

impl Densities {
    /// The finest empty grid that covers `area` with at most `most` squares a side, which is two or
    /// more. `area` is in squares of `level`.
    pub(super) fn covering(mut area: Rect, mut level: u32, most: i64) -> Self {
        while area.width.max(area.height) > most {
            (area, level) = (coarser(area, 1), level + 1);
        }
        let counts = vec![0; (area.width * area.height) as usize];
        Self {
            level,
            area,
            counts,
        }
    }

    /// Adds to the square that holds a cell.
    pub(super) fn add(&mut self, cell: Cell, count: u128) {
        self.add_to_square(cell.x >> self.level, cell.y >> self.level, count);
    }

    fn add_to_square(&mut self, x: i64, y: i64, count: u128) {
        let index = (y - self.area.y) * self.area.width + x - self.area.x;
        self.counts[index as usize] += count;
    }

    /// Moves some generations of one simulation onto one grid, of at most `most` squares a side.
    pub fn share_grid(all: &mut [Self], most: i64) {
        let level = all.iter().map(|it| it.level).max().unwrap_or(0);
        let areas = all.iter().map(|it| coarser(it.area, level - it.level));
        let empty = Self::covering(areas.fold(Rect::default(), Rect::union), level, most);
        for own in all {
            let (mut shared, steps) = (empty.clone(), empty.level - own.level);
            for (square, &count) in own.area.cells().zip(&own.counts) {
                shared.add_to_square(square.x >> steps, square.y >> steps, count);
            }
            *own = shared;
        }
    }
}

/// The squares that cover `area`, so many levels up.
fn coarser(area: Rect, levels: u32) -> Rect {
    if area.is_empty() {
        return Rect::default();
    }
    let (x, y) = (area.x >> levels, area.y >> levels);
    let [right, bottom] = [area.right(), area.bottom()].map(|end| ((end - 1) >> levels) + 1);
    Rect::new(x, y, right - x, bottom - y)
}
