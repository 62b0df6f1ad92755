//! A model's cells, as one bit plane for each state.
//!
//! A row is `stride` words, with the leftmost cell in bit 1. Around the grid lies a ring of cells
//! that stand for what is beyond its edges: background for a box, else copies of the cells that the
//! edges are joined to. So each neighbour of every cell is a fixed number of bits away.

use std::ops::Range;

use crate::engine::cells::set_bits;
use crate::life::{Cell, Grid, Pattern, Rect, Topology, Word};

/// In a plane. It allows 8192 by 8192 cells, and keeps a cell's place within 32 bits.
const MOST_WORDS: i64 = 1_100_000;

#[derive(Clone)]
pub struct Planes {
    pub grid: Grid,
    pub area: Rect,
    pub stride: usize,
    /// By state.
    pub planes: Vec<Vec<u64>>,
    /// The cells of the grid itself.
    pub inside: Vec<u64>,
    /// Each place in the ring, with the place that it copies.
    joins: Vec<(u32, u32)>,
}

pub fn has(plane: &[u64], place: usize) -> bool {
    plane[place / 64] >> (place % 64) & 1 == 1
}

pub fn put(plane: &mut [u64], place: usize, is_set: bool) {
    let word = &mut plane[place / 64];
    *word = *word & !(1 << (place % 64)) | u64::from(is_set) << (place % 64);
}

impl Planes {
    /// `None` if the grid is too large, or the plane. The pattern must fit it.
    pub fn new(grid: Grid, states: usize, pattern: &Pattern) -> Option<Self> {
        let area = grid.area()?;
        let stride = (area.width + 2 + 63) / 64;
        let words = stride.checked_mul(area.height + 2)?;
        if words > MOST_WORDS {
            return None;
        }
        // One word before the first row and two after the last are there only to be read.
        let words = words as usize + 3;
        let mut cells = Self {
            grid,
            area,
            stride: stride as usize,
            planes: vec![vec![0; words]; states],
            inside: vec![0; words],
            joins: Vec::new(),
        };
        let row: Vec<u64> = (0..stride)
            .map(|column| inside_bits(area.width, column))
            .collect();
        for words in cells.inside[1 + row.len()..]
            .chunks_mut(row.len())
            .take(area.height as usize)
        {
            words.copy_from_slice(&row);
        }
        cells.load(pattern);
        if !cells.is_box() {
            let rows = (area.x - 1..=area.right())
                .flat_map(|x| [Cell::new(x, area.y - 1), Cell::new(x, area.bottom())]);
            let sides = (area.y..area.bottom())
                .flat_map(|y| [Cell::new(area.x - 1, y), Cell::new(area.right(), y)]);
            let join = |cell| {
                Some((
                    cells.place(cell) as u32,
                    cells.place(grid.wrap(cell)?) as u32,
                ))
            };
            cells.joins = rows.chain(sides).filter_map(join).collect();
            cells.join_edges();
        }
        Some(cells)
    }

    fn load(&mut self, pattern: &Pattern) {
        let moved = pattern.translated(1 - self.area.x, 1 - self.area.y);
        self.planes[0].fill(u64::MAX);
        let dying = moved.dying().iter();
        let dying = dying.map(|&(Cell { x, y }, state)| (state, y, x / 64, 1 << (x % 64)));
        let live = moved.words().iter().map(|it| (1, it.y, it.column, it.bits));
        for (state, y, column, bits) in live.chain(dying) {
            let index = 1 + y as usize * self.stride + column as usize;
            self.planes[usize::from(state)][index] |= bits;
            self.planes[0][index] &= !bits;
        }
    }

    pub fn is_box(&self) -> bool {
        self.grid.topology() == Some(Topology::Box)
    }

    /// The words of the grid's rows.
    pub fn stepped(&self) -> Range<usize> {
        let words = self.stride * self.area.height as usize;
        1 + self.stride..1 + self.stride + words
    }

    /// The number of a cell's bit in a plane.
    pub fn place(&self, cell: Cell) -> usize {
        let (x, y) = (cell.x - self.area.x + 1, cell.y - self.area.y + 1);
        (1 + y as usize * self.stride) * 64 + x as usize
    }

    #[inline(always)]
    pub fn cell(&self, place: usize) -> Cell {
        let (place, row) = (place as u32 - 64, self.stride as u32 * 64);
        let (x, y) = (i64::from(place % row), i64::from(place / row));
        Cell::new(self.area.x - 1 + x, self.area.y - 1 + y)
    }

    pub fn join_edges(&mut self) {
        for plane in &mut self.planes {
            for &(ring, source) in &self.joins {
                let is_set = has(plane, source as usize);
                put(plane, ring as usize, is_set);
            }
        }
    }

    pub fn joined_cells(&self) -> usize {
        self.joins.len()
    }

    pub fn has_same_cells(&self, other: &Self) -> bool {
        self.area == other.area && self.planes == other.planes
    }

    /// The index and the bits of each word of the grid's cells in a state.
    pub fn words_of(&self, state: u8) -> impl Iterator<Item = (usize, u64)> + '_ {
        let words = self.planes[usize::from(state)].iter().zip(&self.inside);
        words.map(|(bits, inside)| bits & inside).enumerate()
    }

    pub fn count(&self, state: u8) -> u64 {
        let counts = self.words_of(state).map(|(_, bits)| bits.count_ones());
        counts.map(u64::from).sum()
    }

    pub fn population(&self) -> u64 {
        (self.area.width * self.area.height) as u64 - self.count(0)
    }

    fn occupied(&self, index: usize) -> u64 {
        self.inside[index] & !self.planes[0][index]
    }

    pub fn bounds(&self) -> Option<Rect> {
        let words = self.stepped().map(|index| (index, self.occupied(index)));
        let area = |(index, bits): (usize, u64)| {
            let (first, past) = (bits.trailing_zeros(), 64 - bits.leading_zeros());
            let Cell { x, y } = self.cell(index * 64 + first as usize);
            Rect::new(x, y, (past - first).into(), 1)
        };
        words.filter(|it| it.1 != 0).map(area).reduce(Rect::union)
    }

    pub fn window(&self, area: Rect) -> Pattern {
        let Some(seen) = area.intersection(self.area) else {
            return Pattern::default();
        };
        let corner = self.area.corner() - Cell::new(1, 1);
        let seen = seen.translated(-corner.x, -corner.y);
        let (mut words, mut dying) = (Vec::new(), Vec::new());
        for y in seen.y..seen.bottom() {
            for column in seen.x / 64..=(seen.right() - 1) / 64 {
                let index = 1 + y as usize * self.stride + column as usize;
                let mask = inside_bits(seen.right() - 1, column) & !inside_bits(seen.x - 1, column);
                let bits = self.planes[1][index] & mask;
                words.push(Word { y, column, bits });
                for bit in set_bits(self.occupied(index) & mask & !bits) {
                    let state = self.planes.iter().position(|it| it[index] >> bit & 1 == 1);
                    let cell = Cell::new(column * 64 + bit as i64, y);
                    dying.push((cell, state.unwrap_or(0) as u8));
                }
            }
        }
        Pattern::from_parts(words, dying).translated(corner.x, corner.y)
    }
}

/// The bits of a row's word that are among its bits 1 to `last`.
fn inside_bits(last: i64, column: i64) -> u64 {
    let below = |end: i64| ((1u128 << (end - 64 * column).clamp(0, 64)) - 1) as u64;
    below(last + 1) & !below(1)
}
