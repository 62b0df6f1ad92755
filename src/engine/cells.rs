//! Moves cells between patterns and the kernel's columns.

use super::kernel::{LANES, Quad};
use crate::life::{Cell, Pattern, Rect, Word};

/// A pattern, moved by `shift`, as the words of each plane with the plane's number. A place may
/// come more than once.
pub fn planes_of(pattern: &Pattern, shift: Cell) -> impl Iterator<Item = (usize, Word)> + '_ {
    let ages = pattern.dying().iter().flat_map(|&(cell, state)| {
        let word = Word {
            y: cell.y,
            column: cell.x >> 6,
            bits: 1 << (cell.x & 63),
        };
        (0..8)
            .filter(move |bit| (state - 1) >> bit & 1 == 1)
            .map(move |bit| (bit + 1, word))
    });
    let halves = pattern
        .words()
        .iter()
        .map(|&word| (0, word))
        .chain(ages)
        .flat_map(move |(plane, word)| {
            let (y, column, wide) = (
                word.y + shift.y,
                word.column + (shift.x >> 6),
                u128::from(word.bits) << (shift.x & 63),
            );
            [
                (
                    plane,
                    Word {
                        y,
                        column,
                        bits: wide as u64,
                    },
                ),
                (
                    plane,
                    Word {
                        y,
                        column: column + 1,
                        bits: (wide >> 64) as u64,
                    },
                ),
            ]
        });
    halves.filter(|(_, word)| word.bits != 0)
}

/// A column of the kernel, and where it lies.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    pub column: i64,
    pub top: i64,
    pub depth: usize,
    pub planes: &'a [Quad],
}

impl Column<'_> {
    pub fn area(self) -> Rect {
        Rect::new(self.column * 64, self.top, 64, (LANES * self.depth) as i64)
    }

    pub fn bounds(self) -> Option<Rect> {
        let (mut across, mut first, mut last) = (0u64, usize::MAX, 0);
        for plane in self.planes.chunks_exact(self.depth) {
            let bands = plane.iter().fold(Quad::EMPTY, Quad::or).0;
            let Some(upper) = bands.iter().position(|&bits| bits != 0) else {
                continue;
            };
            let lower = bands.iter().rposition(|&bits| bits != 0)?;
            first =
                first.min(upper * self.depth + plane.iter().position(|quad| quad.0[upper] != 0)?);
            last =
                last.max(lower * self.depth + plane.iter().rposition(|quad| quad.0[lower] != 0)?);
            across |= Quad(bands).any_row();
        }
        let (left, right) = (
            i64::from(across.trailing_zeros()),
            i64::from(64 - across.leading_zeros()),
        );
        (across != 0).then(|| {
            Rect::new(
                self.column * 64 + left,
                self.top + first as i64,
                right - left,
                (last + 1 - first) as i64,
            )
        })
    }
}

/// There were more cells than a [`Window`] may hold.
pub struct Overflow;

/// Gathers the cells inside a rectangle.
pub struct Window {
    pub area: Rect,
    /// The most words and dying cells to gather.
    room: usize,
    words: Vec<Word>,
    dying: Vec<(Cell, u8)>,
}

impl Window {
    pub fn new(area: Rect, room: usize) -> Self {
        Self {
            area,
            room,
            words: Vec::new(),
            dying: Vec::new(),
        }
    }

    pub fn add(&mut self, source: Column) -> Result<(), Overflow> {
        let Column {
            column,
            top,
            depth,
            planes,
        } = source;
        let Some(seen) = source.area().intersection(self.area) else {
            return Ok(());
        };
        let mask = u64::MAX >> (64 - seen.width) << (seen.x - column * 64);
        let first = (seen.y - top) as usize;
        let (mut lane, mut index) = (first / depth, first % depth);
        for y in seen.y..seen.bottom() {
            let bits = planes[index].0[lane] & mask;
            if bits != 0 {
                self.words.push(Word { y, column, bits });
            }
            if planes.len() > depth {
                self.add_dying(
                    Cell::new(column * 64, y),
                    planes[depth + index..]
                        .iter()
                        .step_by(depth)
                        .map(|quad| quad.0[lane] & mask),
                );
            }
            if self.words.len() + self.dying.len() > self.room {
                return Err(Overflow);
            }
            (lane, index) = if index + 1 == depth {
                (lane + 1, 0)
            } else {
                (lane, index + 1)
            };
        }
        Ok(())
    }

    /// Adds the 64 cells from `start` on, given the bits of their ages, lowest first.
    fn add_dying(&mut self, start: Cell, ages: impl DoubleEndedIterator<Item = u64> + Clone) {
        for bit in set_bits(ages.clone().fold(0, |all, bits| all | bits)) {
            let age = ages
                .clone()
                .rfold(0, |age, bits| age << 1 | (bits >> bit & 1) as u8);
            self.dying.push((start + Cell::new(bit as i64, 0), age + 1));
        }
    }

    pub fn into_pattern(self) -> Pattern {
        Pattern::from_words(self.words).with_dying(self.dying)
    }
}

/// The positions of a word's ones, ascending.
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(bit as usize)
    })
}

/// The smallest rectangle around the cells of some columns.
pub fn bounds<'a>(columns: impl Iterator<Item = Column<'a>>) -> Option<Rect> {
    columns.fold(None, |bounds, column| match bounds {
        Some(known) if known.encloses(column.area()) => bounds,
        _ => bounds
            .into_iter()
            .chain(column.bounds())
            .reduce(Rect::union),
    })
}
