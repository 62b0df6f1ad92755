//! Numbers as spreadsheets write them, with either decimal mark.
//!
//! `1.103` can be read in two ways. It is read only if something else shows which is meant.

use super::rows::{Row, shortened};
use crate::diagnostic::Fault;

/// Larger and smaller numbers would overflow in the sums that an axis needs.
const MAGNITUDES: std::ops::RangeInclusive<f64> = 1e-100..=1e100;
/// What people and programs write for a value that they do not have, in lower case.
const MISSING: &str = "|-|--|–|—|?|n/a|n.a.|na|nan|null|none|unknown|unbekannt|k.a.|k. a.|inconnu|\
    inconnue|desconocido|desconocida|n/d|#n/a|#nv|#n/d|#div/0!|#¡div/0!";
/// They stand between thousands with either decimal mark.
const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    /// For each row; `None` where it has none.
    pub values: Vec<Option<f64>>,
    /// `45%` is then 45.
    pub is_percent: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Missing,
    Text,
    /// With the mark that it shows to be the decimal one.
    Number(f64, Option<DecimalMark>),
    Ambiguous {
        with_point: f64,
        with_comma: f64,
    },
}

impl Reading {
    pub fn of(cell: &str) -> Self {
        match (number(cell, '.', ','), number(cell, ',', '.')) {
            (Some(with_point), Some(with_comma)) if with_point != with_comma => Self::Ambiguous {
                with_point,
                with_comma,
            },
            (Some(value), Some(_)) => Self::Number(value, None),
            (Some(value), None) => Self::Number(value, Some(DecimalMark::Point)),
            (None, Some(value)) => Self::Number(value, Some(DecimalMark::Comma)),
            (None, None) if is_missing(cell) => Self::Missing,
            (None, None) => Self::Text,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(..) | Self::Ambiguous { .. })
    }
}

pub fn is_missing(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    MISSING.split('|').any(|word| word == lower)
}

fn number(cell: &str, decimal: char, thousands: char) -> Option<f64> {
    // A spreadsheet keeps a number as text in either of these ways.
    let as_formula = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
    let cell = as_formula.or(cell.strip_prefix('\'')).unwrap_or(cell);
    let cell = cell.strip_suffix('%').unwrap_or(cell).trim();
    let (sign, cell) = match cell.strip_prefix(['-', '−', '–']) {
        Some(rest) => ("-", rest),
        None => ("", cell.strip_prefix('+').unwrap_or(cell)),
    };
    let (digits, exponent) = cell.split_once(['e', 'E']).unwrap_or((cell, "0"));
    let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, ""));
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let groups: Vec<&str> = whole
        .split(|letter| letter == thousands || SPACERS.contains(&letter))
        .collect();
    let (first, later) = groups.split_first()?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && digits == cell
        && later.iter().all(|group| group.len() == 3);
    let whole = groups.concat();
    if !are_digits(&whole) || !are_digits(fraction) || !(later.is_empty() || is_grouped) {
        return None;
    }
    let value: f64 = format!("{sign}{whole}.{fraction}e{exponent}")
        .parse()
        .ok()?;
    // Adding zero turns -0 into 0.
    Some(value + 0.0)
}

/// Whether at least half of the cells that hold something hold a number.
pub(super) fn is_numeric(rows: &[Row], column: usize) -> bool {
    let readings = || rows.iter().map(|row| Reading::of(row.cell(column)));
    let numbers = readings().filter(|reading| reading.is_number()).count();
    numbers > 0 && numbers >= readings().filter(|&it| it == Reading::Text).count()
}

/// The decimal marks that these cells show, each once.
pub(super) fn marks_in<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<DecimalMark> {
    let mut marks = Vec::new();
    for cell in cells {
        if let Reading::Number(_, Some(mark)) = Reading::of(cell)
            && !marks.contains(&mark)
        {
            marks.push(mark);
        }
    }
    marks
}

/// `mark_of` settles a cell that can be read in two ways, if it can.
pub(super) fn read(
    rows: &[Row],
    column: usize,
    heading: &str,
    mark_of: impl Fn(&str) -> Option<DecimalMark>,
) -> Result<Numbers, Fault> {
    let is_percent = rows.iter().any(|row| row.cell(column).ends_with('%'));
    let value = |row: &Row| {
        let cell = row.cell(column);
        let fault = |cause: &str| {
            let cell = shortened(cell, 40);
            Fault::new(format!("`{cell}` in the column `{heading}` {cause}")).at(row.span.clone())
        };
        let value = match Reading::of(cell) {
            Reading::Missing => return Ok(None),
            Reading::Text => {
                return Err(fault("is not a number").hint(
                    "write only the number, with any unit in the heading, or leave the cell empty",
                ));
            }
            Reading::Number(value, _) => value,
            Reading::Ambiguous {
                with_point,
                with_comma,
            } => match mark_of(cell) {
                Some(DecimalMark::Point) => with_point,
                Some(DecimalMark::Comma) => with_comma,
                None => {
                    let cause = format!("could be {with_point} or {with_comma}");
                    return Err(fault(&cause).hint(format!(
                        "add `decimal: point` to the chart for {with_point}, or `decimal: comma` \
                         for {with_comma}"
                    )));
                }
            },
        };
        if value != 0.0 && !MAGNITUDES.contains(&value.abs()) {
            return Err(fault("is too large or too small to draw").hint("use another unit"));
        }
        if value != 0.0 && is_percent && !cell.ends_with('%') {
            return Err(fault("has no % sign, though others there have one")
                .hint("write all of them with it, or none"));
        }
        Ok(Some(value))
    };
    Ok(Numbers {
        values: rows.iter().map(value).collect::<Result<_, _>>()?,
        is_percent,
    })
}
