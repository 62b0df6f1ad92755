//! apgcodes, the names that Catagolue gives to objects, such as `xq4_153`.
//!
//! After the prefix, each character is a column of a five-row strip with its top cell worth 1.
//! `z` starts the next strip, and `w`, `x` and `y` with one more character skip empty columns.

use std::collections::BTreeMap;

use super::canvas::Canvas;
use super::line::Line;
use super::{Drawing, comments};
use crate::diagnostic::Fault;
use crate::life::{Cell, Pattern};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
/// The most empty columns that one `y` skips.
const LONGEST_GAP: i64 = 39;

/// The part after the `_` for these live cells as they stand. The canonical code is the least over
/// all phases and orientations.
pub fn encode(pattern: &Pattern) -> String {
    let Some(bounds) = pattern.bounds() else {
        return "0".into();
    };
    let mut columns = BTreeMap::<(i64, i64), usize>::new();
    for Cell { x, y } in pattern.live().map(|cell| cell - bounds.corner()) {
        *columns.entry((y / 5, x)).or_default() |= 1 << (y % 5);
    }
    let (mut code, mut strip, mut next) = (String::new(), 0, 0);
    for ((row, x), column) in columns {
        while strip < row {
            code.push('z');
            (strip, next) = (strip + 1, 0);
        }
        while next < x {
            let gap = (x - next).min(LONGEST_GAP);
            match gap {
                1..=3 => code.push(['0', 'w', 'x'][gap as usize - 1]),
                _ => code.extend(['y', DIGITS[gap as usize - 4].into()]),
            }
            next += gap;
        }
        code.push(DIGITS[column].into());
        next += 1;
    }
    code
}

/// Whether the text starts as an apgcode does, even one of the kinds that hold no cells.
pub fn is_apgcode(text: &str) -> bool {
    text.split_once('_').is_some_and(|(prefix, _)| {
        let prefix = prefix.to_ascii_lowercase();
        let kind = prefix.trim_end_matches(|c: char| c.is_ascii_digit());
        if kind == prefix {
            ["ov", "zz"].contains(&kind)
        } else {
            ["xs", "xp", "xq", "yl"].contains(&kind)
        }
    })
}

/// The cells of a whole code, prefix included.
pub fn decode(code: &str) -> Result<Pattern, Fault> {
    let line = Line::new(code);
    let code = code.to_ascii_lowercase();
    let Some((prefix, body)) = code
        .split_once('_')
        .filter(|(_, body)| is_apgcode(&code) && code.starts_with('x') && !body.is_empty())
    else {
        return Err(Fault::new(format!(
            "the apgcode `{}` does not spell out any cells",
            line.excerpt()
        ))
        .at(line.span())
        .hint(
            "only codes for still lifes (`xs4_33`), oscillators (`xp2_7`) and \
                 spaceships (`xq4_153`) do",
        ));
    };
    let (mut canvas, mut at, mut in_gap) = (Canvas::default(), Cell::default(), false);
    for (index, c) in body.char_indices() {
        let span = line.span_at(prefix.len() + 1 + index);
        match c.to_digit(36).map(i64::from) {
            None if c == '_' => {
                return Err(Fault::new("apgcodes with several states are not supported").at(span));
            }
            None => {
                return Err(Fault::new(format!(
                    "`{}` is not part of an apgcode",
                    c.escape_debug()
                ))
                .at(span));
            }
            Some(digit) if in_gap => (at.x, in_gap) = (at.x + 4 + digit, false),
            Some(column @ 0..32) => {
                (0..5).try_for_each(|row| {
                    canvas.run(at + Cell::new(0, row), 1, (column >> row & 1) as u8)
                })?;
                at.x += 1;
            }
            Some(digit @ (32 | 33)) => at.x += digit - 30,
            Some(34) => in_gap = true,
            Some(_) => at = Cell::new(0, at.y + 5),
        }
    }
    let pattern = canvas.finish();
    let population = pattern.population();
    if in_gap {
        Err(Fault::new("the apgcode stops after a `y`; it looks cut off").at(line.span()))
    } else if let Some(stated) = prefix
        .strip_prefix("xs")
        .filter(|stated| stated.parse() != Ok(population))
    {
        Err(Fault::new(format!(
            "the apgcode promises {} cells but spells out {population}",
            Line::new(stated).excerpt()
        ))
        .at(line.span())
        .hint("copy the whole code again"))
    } else {
        Ok(pattern)
    }
}

pub(super) fn read(body: &[Line], drawing: &mut Drawing) -> Result<(), Fault> {
    let code = body[0].trim();
    drawing.pattern = decode(code.text).map_err(|fault| fault.within(code.span()))?;
    drawing.drawn = Drawing::of(drawing.pattern.clone()).drawn;
    match body[1..]
        .iter()
        .find(|line| !line.is_blank() && !comments::is_comment(**line))
    {
        Some(extra) => Err(Fault::new("an apgcode must stand alone, on one line").at(extra.span())),
        None => Ok(()),
    }
}
