//! Cells, rectangles and the symmetries of the square. x runs right and y down.

use std::cmp::Ordering;
use std::ops::{Add, Sub};

/// A position. Cells are ordered as a page is read: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i64,
    pub y: i64,
}

impl Cell {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A rectangle of cells whose top-left cell is `x`, `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

impl Rect {
    pub const fn new(x: i64, y: i64, width: i64, height: i64) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i64 {
        self.x + self.width
    }

    /// The first row past the rectangle.
    pub const fn bottom(self) -> i64 {
        self.y + self.height
    }

    /// The top-left cell.
    pub const fn corner(self) -> Cell {
        Cell::new(self.x, self.y)
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.x..self.right()).contains(&cell.x) && (self.y..self.bottom()).contains(&cell.y)
    }

    /// Whether every cell of `other` is in this rectangle.
    pub fn encloses(self, other: Self) -> bool {
        other.is_empty() || self.intersection(other) == Some(other)
    }

    /// The smallest rectangle that holds the cells of both.
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if other.is_empty() { self } else { other };
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    /// The cells in both, if there are any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        );
        (x < right && y < bottom).then(|| Self::new(x, y, right - x, bottom - y))
    }

    /// With `margin` more cells on every side.
    pub const fn grown(self, margin: i64) -> Self {
        Self::new(
            self.x - margin,
            self.y - margin,
            self.width + 2 * margin,
            self.height + 2 * margin,
        )
    }

    pub const fn translated(self, dx: i64, dy: i64) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width, self.height)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Cell::new(x, y)))
    }
}

/// One of the eight symmetries of the square, about the cell 0,0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientation {
    /// Left and right are swapped before turning.
    flipped: bool,
    /// Clockwise quarter turns, 0 to 3.
    turns: u8,
}

impl Orientation {
    pub const IDENTITY: Self = Self::new(false, 0);
    /// Swaps left and right.
    pub const FLIP_X: Self = Self::new(true, 0);
    /// Swaps top and bottom.
    pub const FLIP_Y: Self = Self::new(true, 2);
    pub const ALL: [Self; 8] = [
        Self::IDENTITY,
        Self::clockwise(1),
        Self::clockwise(2),
        Self::clockwise(3),
        Self::FLIP_X,
        Self::new(true, 1),
        Self::FLIP_Y,
        Self::new(true, 3),
    ];

    const fn new(flipped: bool, turns: u8) -> Self {
        Self {
            flipped,
            turns: turns % 4,
        }
    }

    /// That many quarter turns.
    pub const fn clockwise(turns: u8) -> Self {
        Self::new(false, turns)
    }

    /// This orientation followed by `next`.
    pub const fn then(self, next: Self) -> Self {
        let turns = if next.flipped {
            4 - self.turns
        } else {
            self.turns
        };
        Self::new(self.flipped != next.flipped, turns + next.turns)
    }

    pub const fn apply(self, cell: Cell) -> Cell {
        let (x, y) = (if self.flipped { -cell.x } else { cell.x }, cell.y);
        match self.turns {
            0 => Cell::new(x, y),
            1 => Cell::new(-y, x),
            2 => Cell::new(-x, -y),
            _ => Cell::new(y, -x),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clockwise_turn_takes_east_to_south() {
        assert_eq!(
            Orientation::clockwise(1).apply(Cell::new(1, 0)),
            Cell::new(0, 1)
        );
        assert_eq!(Orientation::FLIP_Y.apply(Cell::new(1, 2)), Cell::new(1, -2));
    }

    #[test]
    fn orientations_compose() {
        let cell = Cell::new(1, 2);
        for first in Orientation::ALL {
            for second in Orientation::ALL {
                assert_eq!(
                    first.then(second).apply(cell),
                    second.apply(first.apply(cell))
                );
            }
        }
    }

    #[test]
    fn rectangles_meet_and_join() {
        let (a, b) = (Rect::new(0, 0, 3, 3), Rect::new(2, -1, 4, 2));
        assert_eq!(a.intersection(b), Some(Rect::new(2, 0, 1, 1)));
        assert_eq!(a.intersection(b.translated(1, 0)), None);
        assert_eq!(a.union(b), Rect::new(0, -1, 6, 4));
        assert_eq!(Rect::default().union(b), b);
        assert!(a.grown(1).encloses(a) && !a.encloses(b));
    }
}
