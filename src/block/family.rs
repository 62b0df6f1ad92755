//! The value of `family`. One that is too large is refused here, before any pattern is made.

use super::geometry;
use crate::diagnostic::Fault;
use crate::lesson::{choice, keyword};
use crate::life::Rect;

pub const MAX_FAMILY: u64 = 2000;
/// In the rectangles of all its members together.
const MAX_CELLS: u64 = 1_000_000;
const MAX_ROW: u64 = 1000;
/// There are 1,285 of these, and 4,655 with one cell more.
const MAX_POLYOMINO: u64 = 9;
const USUAL_SOUP: Rect = Rect::new(0, 0, 8, 8);
const EXAMPLES: &str =
    "families look like `rows 1..20`, `polyominoes 5`, `soups 100 8x8` or `toggles glider`";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Family {
    /// By their lengths.
    Rows(Vec<u64>),
    /// Of so many cells.
    Polyominoes(usize),
    Soups {
        count: usize,
        area: Rect,
    },
    /// Of the pattern with this name, or else of the block's own.
    Toggles(Option<String>),
}

type Parse = fn(&str) -> Result<Family, Fault>;

const FAMILIES: [(&str, Parse); 4] = [
    ("rows", rows),
    ("polyominoes", polyominoes),
    ("soups", soups),
    ("toggles", toggles),
];
const POLYOMINO_NAMES: [(&str, usize); 5] = [
    ("tetromino", 4),
    ("pentomino", 5),
    ("hexomino", 6),
    ("heptomino", 7),
    ("octomino", 8),
];

impl Family {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let text = text.trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let word = keyword(word.trim_end_matches(':'));
        let is = |singular: &str| matches!(word.strip_prefix(singular), Some("" | "s" | "es"));
        if let Some(&(_, cells)) = POLYOMINO_NAMES.iter().find(|(name, _)| is(name))
            && rest.is_empty()
        {
            return Ok(Self::Polyominoes(cells));
        }
        let singular = ["row", "polyomino", "soup", "toggle"]
            .into_iter()
            .position(is);
        let parse = match singular {
            Some(index) => FAMILIES[index].1,
            None => choice("family", &word, &FAMILIES).map_err(|fault| fault.hint(EXAMPLES))?,
        };
        let rest = rest.trim();
        parse(rest.strip_prefix("of ").unwrap_or(rest))
    }

    /// Refuses more members than a table may have, or more cells in all of them.
    pub fn check_size(members: u64, area: Rect) -> Result<(), Fault> {
        if members > MAX_FAMILY {
            return Err(Fault::new(format!(
                "this family has {members} patterns, and the limit is {MAX_FAMILY}"
            )));
        }
        let cells = u128::from(members) * area.width as u128 * area.height as u128;
        if cells > u128::from(MAX_CELLS) {
            return Err(Fault::new(format!(
                "the patterns of this family cover {cells} cells together, and the limit is {MAX_CELLS}"
            )));
        }
        Ok(())
    }
}

/// A number from 1 on, perhaps with commas between its thousands.
fn amount(text: &str, what: &str) -> Result<u64, Fault> {
    let digits = text.trim().replace(",000", "000");
    match digits.parse::<u64>() {
        Ok(0) => Err(Fault::new(format!("{what} must be at least 1"))),
        Ok(number) => Ok(number),
        Err(_) if digits.is_empty() => Err(Fault::new(format!("{what} is missing")).hint(EXAMPLES)),
        Err(_) => {
            Err(Fault::new(format!("cannot read `{}` as {what}", text.trim())).hint(EXAMPLES))
        }
    }
}

/// Lengths and ranges of them, as in `1..10, 20..100 by 10`.
fn rows(text: &str) -> Result<Family, Fault> {
    let length = |text: &str| match amount(text, "a row's length")? {
        length @ ..=MAX_ROW => Ok(length),
        length => Err(Fault::new(format!(
            "a row of {length} cells is too long for a family: the limit is {MAX_ROW}"
        ))
        .hint("use shorter rows, as in `rows 1..100`")),
    };
    let mut text = keyword(text).replace(",000", "000");
    for dots in ["...", "…", "–", "-", " to "] {
        text = text.replace(dots, "..");
    }
    let mut lengths = Vec::new();
    for part in text.split([',', ';']) {
        let (range, step) = part.split_once(" by ").unwrap_or((part, "1"));
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        let (first, last) = (length(first)?, length(last)?);
        if first > last {
            return Err(Fault::new("this range runs backwards").hint(format!(
                "write `{last}..{first}`, and use `sort` for the order"
            )));
        }
        let step = amount(step, "the step")?.min(MAX_ROW);
        lengths.extend((first..=last).step_by(step as usize));
    }
    Family::check_size(lengths.len() as u64, Rect::default())
        .map_err(|fault| fault.hint("list each length once"))?;
    Ok(Family::Rows(lengths))
}

fn polyominoes(text: &str) -> Result<Family, Fault> {
    match amount(text.trim_end_matches("cells"), "the number of cells")? {
        cells @ ..=MAX_POLYOMINO => Ok(Family::Polyominoes(cells as usize)),
        cells => Err(Fault::new(format!(
            "there are too many polyominoes of {cells} cells: a family's limit is {MAX_FAMILY} patterns"
        ))
        .hint(format!("use up to {MAX_POLYOMINO} cells"))),
    }
}

fn soups(text: &str) -> Result<Family, Fault> {
    let (count, size) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let count = amount(count.trim_end_matches(','), "the number of soups")?;
    let area = match size.trim().trim_start_matches("of ") {
        "" => USUAL_SOUP,
        size => geometry::size(size)?,
    };
    Family::check_size(count, area).map_err(|fault| fault.hint("use fewer or smaller soups"))?;
    Ok(Family::Soups {
        count: count as usize,
        area,
    })
}

fn toggles(name: &str) -> Result<Family, Fault> {
    Ok(Family::Toggles((!name.is_empty()).then(|| name.into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_people_type_is_read_as_the_clean_form() {
        for (typed, clean) in [
            ("Rows 1 to 4", "rows 1..4"),
            ("row 1-4", "rows 1, 2, 3, 4"),
            ("rows of 2 … 7 by 2", "rows 2, 4, 6"),
            ("pentominoes", "polyominoes 5"),
            ("Polyominos of 6 cells", "polyominoes 6"),
            ("soups 1,000 of 8 × 8", "soups 1000"),
            ("toggle  Gosper glider gun", "toggles Gosper glider gun"),
        ] {
            assert_eq!(Family::parse(typed), Ok(Family::parse(clean).unwrap()));
        }
    }

    #[test]
    fn a_family_that_is_wrong_or_too_large_says_why() {
        for (text, cause) in [
            ("polyominoes 10", "limit is 2000"),
            ("polyominoes", "is missing"),
            ("soups 2001 8x8", "limit is 2000"),
            ("soups 100 4096x4096", "limit is 1000000"),
            ("soups 8x8", "the number of soups"),
            ("rows 1..99999999999", "limit is 1000"),
            ("rows 1..1000, 1..1000, 1", "limit is 2000"),
            ("rows 0..5", "at least 1"),
            ("rows 5..1", "backwards"),
            ("rows 1..5 by 0", "at least 1"),
            ("lines 5", "unknown family"),
        ] {
            let message = Family::parse(text).unwrap_err().message;
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
