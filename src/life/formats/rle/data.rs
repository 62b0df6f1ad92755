//! The runs of an RLE file. Spaces and line breaks mean nothing, even inside a count.

use crate::diagnostic::{Fault, Span};
use crate::life::formats::canvas::{Canvas, MAX_COORDINATE, too_far};
use crate::life::formats::line::{Line, is_space};
use crate::life::formats::symbols::Value;
use crate::life::formats::{Drawing, History};
use crate::life::{Cell, Rect, Word};

pub const COPY_AGAIN: &str = "copy the whole pattern again, up to and including the `!`";

pub struct Ending<'a> {
    /// Around the cells that are alive, dying or unknown.
    pub written: Rect,
    /// What follows the `!`, if there is one.
    pub commentary: Option<Vec<Line<'a>>>,
}

/// Sets the drawing's cells, and its size to all that the runs cover.
pub fn read<'a>(lines: &[Line<'a>], drawing: &mut Drawing) -> Result<Ending<'a>, Fault> {
    let data = || {
        lines
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, line)| !line.text.trim_start().starts_with('#'))
    };
    let is_two_state =
        drawing.notes.marks.is_none() && drawing.rule.clone().is_none_or(|rule| rule.states() == 2);
    let in_capitals = is_in_capitals(data().map(|(_, line)| line));
    let mut reader = Reader::default();
    let (mut commentary, mut last) = (None, 0..0);
    for (index, line) in data().filter(|(_, line)| !line.is_blank()) {
        last = line.span();
        reader.ignore_case = is_two_state && (in_capitals || is_capitalised(line));
        if let Some(rest) = reader.line(line, drawing)? {
            commentary = Some([&[rest], &lines[index + 1..]].concat());
            break;
        }
    }
    reader.settle_prefix(drawing)?;
    if reader.count > 0 {
        return Err(Fault::new(format!(
            "the data stops after the count {}; the paste looks cut off",
            reader.count
        ))
        .at(last)
        .hint(COPY_AGAIN));
    }
    let Reader {
        canvas,
        at,
        width,
        loss,
        envelope,
        marked,
        history_cells,
        ..
    } = reader;
    if history_cells <= History::MAX_CELLS {
        drawing.history = History {
            envelope: envelope.finish(),
            marked: marked.finish(),
        };
    }
    drawing.warnings.extend(loss);
    drawing.pattern = canvas.finish();
    drawing.drawn = Rect::new(0, 0, width.max(at.x), at.y + i64::from(at.x > 0));
    let unknown = drawing
        .unknown
        .iter()
        .map(|cell| Rect::new(cell.x, cell.y, 1, 1));
    Ok(Ending {
        written: unknown.fold(drawing.pattern.bounds().unwrap_or_default(), Rect::union),
        commentary,
    })
}

/// Whether the only letters are `B` and `O`. No pattern has states 2 and 15 alone, so they stand
/// for `b` and `o`.
fn is_in_capitals<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let data = lines
        .flat_map(|line| line.text.bytes())
        .take_while(|&byte| byte != b'!');
    let mut letters = data
        .filter(u8::is_ascii_alphabetic)
        .filter(|&letter| letter != b'B')
        .peekable();
    letters.peek().is_some() && letters.all(|letter| letter == b'O')
}

/// Whether a word processor has given a line of `b` and `o` a capital first letter.
fn is_capitalised(line: Line) -> bool {
    line.text
        .strip_prefix(['B', 'O'])
        .and_then(|rest| rest.split('!').next())
        .is_some_and(|data| {
            data.contains(['b', 'o']) && !data.contains(|c: char| c.is_ascii_uppercase())
        })
}

#[derive(Default)]
struct Reader {
    canvas: Canvas,
    at: Cell,
    /// Of the longest finished row.
    width: i64,
    /// The count read so far, or 0.
    count: i64,
    /// A letter from `p` to `y`, which a capital may follow to name a state above 24.
    prefix: Option<(u8, Span)>,
    highest_state: u8,
    ignore_case: bool,
    loss: Option<Fault>,
    envelope: Canvas,
    marked: Canvas,
    history_cells: u64,
}

impl Reader {
    /// Reads a line, and returns the rest of it if it holds the `!`.
    fn line<'a>(
        &mut self,
        line: Line<'a>,
        drawing: &mut Drawing,
    ) -> Result<Option<Line<'a>>, Fault> {
        let mut index = 0;
        loop {
            if self.prefix.is_none() && self.count < 10 {
                index += self
                    .short_runs(&line.text.as_bytes()[index..])
                    .map_err(|fault| fault.at(line.span()))?;
            }
            let Some(c) = line.text[index..].chars().next() else {
                return Ok(None);
            };
            if c == '!' {
                return Ok(Some(line.part(&line.text[index + 1..])));
            }
            let span = line.span_at(index);
            self.item(c, span.clone(), drawing)
                .map_err(|fault| fault.or_at(span))?;
            index += c.len_utf8();
        }
    }

    /// Reads two-state runs with one-digit counts, eight bytes at a time, and returns how many
    /// bytes that was.
    ///
    /// A soup is nearly all such runs, in an order that no branch predictor can follow, so tables
    /// stand in for branches.
    fn short_runs(&mut self, bytes: &[u8]) -> Result<usize, Fault> {
        let (mut count, mut taken) = (self.count as usize, 0);
        let (mut word, mut bit) = (
            Word {
                y: self.at.y,
                column: self.at.x >> 6,
                bits: 0,
            },
            (self.at.x & 63) as u32,
        );
        for chunk in bytes.chunks(8) {
            let (mut next_count, mut bits, mut length) = (count, 0, 0);
            for &byte in chunk {
                let step = STEPS[next_count % 16][usize::from(byte)];
                bits |= u64::from(step.bits).wrapping_shl(length);
                length += u32::from(step.length);
                // Not taken from `step`, so that one look-up never waits for another.
                next_count = STEPS[0][usize::from(byte)].count.into();
            }
            if length >= NOT_SHORT.into() {
                break;
            }
            let wide = u128::from(bits) << bit;
            (word.bits, bit) = (word.bits | wide as u64, bit + length);
            if bit >= 64 {
                self.canvas.word(word)?;
                (word.column, word.bits, bit) = (word.column + 1, (wide >> 64) as u64, bit - 64);
            }
            (count, taken) = (next_count, taken + chunk.len());
        }
        self.canvas.word(word)?;
        (self.count, self.at.x) = (count as i64, 64 * word.column + i64::from(bit));
        Ok(taken)
    }

    fn item(&mut self, c: char, span: Span, drawing: &mut Drawing) -> Result<(), Fault> {
        // Markdown editors put a backslash before `$`.
        if is_space(c) || c == '\\' {
            return Ok(());
        }
        let c = if self.ignore_case {
            c.to_ascii_lowercase()
        } else {
            c
        };
        if let 'A'..='X' = c {
            let above = self
                .prefix
                .take()
                .map_or(0, |(letter, _)| 24 * u32::from(letter - b'o'));
            let state = u8::try_from(above + u32::from(c) - 64)
                .map_err(|_| Fault::new("there is no state above 255 (`yO`)"))?;
            return self.run(state, span, drawing);
        }
        self.settle_prefix(drawing)?;
        match c {
            '0' if self.count == 0 => {
                return Err(
                    Fault::new("a count cannot start with 0").hint("a live cell is the letter `o`")
                );
            }
            '0'..='9' => self.count = 10 * self.count + i64::from(c as u8 - b'0'),
            'b' | '.' => self.run(0, span, drawing)?,
            'o' | 'z' => self.run(1, span, drawing)?,
            'p'..='y' => self.prefix = Some((c as u8, span)),
            '$' => {
                (self.width, self.at) = (
                    self.width.max(self.at.x),
                    Cell::new(0, self.at.y + self.take_count()),
                )
            }
            '?' => {
                for _ in 0..self.take_count() {
                    self.canvas
                        .put(self.at, Value::Unknown, span.clone(), drawing)?;
                    self.at.x += 1;
                }
            }
            '…' => {
                return Err(
                    Fault::new("`…` is not part of RLE; the paste looks cut off").hint(COPY_AGAIN),
                );
            }
            _ => return Err(stray(c)),
        }
        if self.count.max(self.at.y) > MAX_COORDINATE {
            Err(too_far())
        } else {
            Ok(())
        }
    }

    /// Without a capital after it, `x` or `y` is a live cell.
    fn settle_prefix(&mut self, drawing: &mut Drawing) -> Result<(), Fault> {
        match self.prefix.take() {
            Some((b'x' | b'y', span)) => self
                .run(1, span.clone(), drawing)
                .map_err(|fault| fault.at(span)),
            Some((letter, span)) => Err(stray(letter.into()).at(span)),
            None => Ok(()),
        }
    }

    fn take_count(&mut self) -> i64 {
        std::mem::take(&mut self.count).max(1)
    }

    fn note_history(&mut self, state: u8) {
        let canvas = if History::is_envelope(state) {
            &mut self.envelope
        } else if History::is_marked(state) {
            &mut self.marked
        } else {
            return;
        };
        let length = self.count.max(1);
        self.history_cells = self.history_cells.saturating_add(length as u64);
        if self.history_cells <= History::MAX_CELLS {
            // Only a run that is too far out fails, and the pattern's own canvas reports that.
            let _ = canvas.run(self.at, length, 1);
        }
    }

    fn run(&mut self, mut state: u8, span: Span, drawing: &mut Drawing) -> Result<(), Fault> {
        if let Some(marks) = drawing.notes.marks {
            self.note_history(state);
            state = marks.plain(state, &mut self.loss)?;
            self.loss
                .iter_mut()
                .for_each(|warning| _ = warning.span.get_or_insert(span.clone()));
        }
        if state > self.highest_state {
            (self.highest_state, drawing.notes.highest_state_at) = (state, Some(span));
        }
        let length = self.take_count();
        self.canvas.run(self.at, length, state)?;
        self.at.x += length;
        Ok(())
    }
}

fn stray(c: char) -> Fault {
    Fault::new(format!("`{}` is not part of RLE", c.escape_debug())).hint(
        "RLE has `b` for dead cells, `o` for live ones, `$` for the next row, \
             counts before those, and `!` at the end",
    )
}

/// What a byte adds to a row: `length` cells, of which `bits` are alive, or the `count` for the
/// next byte.
#[derive(Clone, Copy)]
struct Step {
    bits: u16,
    length: u8,
    count: u8,
}

/// The length of a step that needs the general path. Eight bytes of short runs are never this long.
const NOT_SHORT: u8 = 64;

/// By the count so far (0 for none), then by the byte.
static STEPS: [[Step; 256]; 16] = {
    let (mut steps, mut count) = (
        [[Step {
            bits: 0,
            length: NOT_SHORT,
            count: 0,
        }; 256]; 16],
        0,
    );
    while count < 10 {
        let length = if count == 0 { 1 } else { count as u8 };
        let (dead, alive) = (
            Step {
                bits: 0,
                length,
                count: 0,
            },
            Step {
                bits: (1 << length) - 1,
                length,
                count: 0,
            },
        );
        (steps[count][b'b' as usize], steps[count][b'.' as usize]) = (dead, dead);
        (steps[count][b'o' as usize], steps[count][b'A' as usize]) = (alive, alive);
        if count > 0 {
            steps[0][b'0' as usize + count] = Step {
                bits: 0,
                length: 0,
                count: length,
            };
        }
        count += 1;
    }
    steps
};
