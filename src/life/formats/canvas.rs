//! Where readers put their cells. Every limit on a pattern's size is enforced here.

use super::Drawing;
use super::symbols::Value;
use crate::diagnostic::{Fault, Span};
use crate::life::{Cell, Pattern, Word};

/// Cells that are not dead.
pub const MAX_CELLS: u64 = 100_000_000;
/// Row words, dying cells and unknown cells together, at up to 24 bytes each.
pub const MAX_PIECES: usize = 10_000_000;
/// How far from 0,0 a cell may lie.
pub const MAX_COORDINATE: i64 = 1_000_000_000_000_000;

pub fn too_many_cells() -> Fault {
    Fault::new("the pattern has too many cells").hint(format!(
        "the limit is {MAX_CELLS} cells, or {MAX_PIECES} if they are scattered or dying"
    ))
}

pub fn too_far() -> Fault {
    Fault::new("the pattern is too large").hint(format!(
        "no cell may be more than {MAX_COORDINATE} cells from the first"
    ))
}

#[derive(Default)]
pub struct Canvas {
    words: Vec<Word>,
    dying: Vec<(Cell, u8)>,
    cells: u64,
}

impl Canvas {
    /// Adds live cells that share a word.
    pub fn word(&mut self, word: Word) -> Result<(), Fault> {
        match self.words.last_mut() {
            _ if word.bits == 0 => return Ok(()),
            Some(last) if (last.y, last.column) == (word.y, word.column) => last.bits |= word.bits,
            _ => self.words.push(word),
        }
        self.count(word.bits.count_ones().into())
    }

    /// Adds `length` cells in `state`, rightwards from `start`.
    pub fn run(&mut self, start: Cell, length: i64, state: u8) -> Result<(), Fault> {
        let (mut x, y, end) = (start.x, start.y, start.x + length);
        if [x, y, end]
            .iter()
            .any(|coordinate| coordinate.abs() > MAX_COORDINATE)
        {
            return Err(too_far());
        }
        while state > 0 && x < end {
            if state == 1 {
                let taken = (end - x).min(64 - (x & 63));
                self.word(Word {
                    y,
                    column: x >> 6,
                    bits: u64::MAX >> (64 - taken) << (x & 63),
                })?;
                x += taken;
            } else {
                self.dying.push((Cell::new(x, y), state));
                self.count(1)?;
                x += 1;
            }
        }
        Ok(())
    }

    /// Adds one drawn cell, which was written at `span`.
    pub fn put(
        &mut self,
        cell: Cell,
        value: Value,
        span: Span,
        drawing: &mut Drawing,
    ) -> Result<(), Fault> {
        match value {
            Value::Dead => Ok(()),
            Value::Alive => self.run(cell, 1, 1).map_err(|fault| fault.at(span)),
            Value::Unknown if drawing.unknown.len() >= MAX_PIECES => Err(too_many_cells().at(span)),
            Value::Unknown => {
                drawing.unknown.push(cell);
                drawing.notes.first_unknown_at.get_or_insert(span);
                Ok(())
            }
        }
    }

    fn count(&mut self, cells: u64) -> Result<(), Fault> {
        self.cells += cells;
        if self.cells > MAX_CELLS || self.words.len() + self.dying.len() > MAX_PIECES {
            Err(too_many_cells())
        } else {
            Ok(())
        }
    }

    pub fn finish(self) -> Pattern {
        Pattern::from_words(self.words).with_dying(self.dying)
    }
}
