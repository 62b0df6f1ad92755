//! Reads a problem's settings as authors write them. A fault is about the whole value.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::problem::{Goal, Outside, Stream, Symmetry};
use crate::diagnostic::Fault;
use crate::life::Cell;

/// The longest side of a search, and the widest margin.
pub const MAX_SIDE: i64 = 1000;
/// The longest period, and the most generations between a parent and its target.
pub const MAX_GENERATIONS: i64 = 100;
/// The farthest that a stream's cell may lie, and the largest population.
const MAX_NUMBER: i64 = 1_000_000;

pub const GOALS: [(&str, Goal); 4] = [
    ("parent", Goal::Parent),
    ("still-life", Goal::StillLife),
    ("oscillator", Goal::Oscillator),
    ("spaceship", Goal::Spaceship),
];

impl FromStr for Goal {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        choice("goal", text, &GOALS)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(GOALS[*self as usize].0)
    }
}

pub const OUTSIDES: [(&str, Outside); 2] = [("dead", Outside::Dead), ("any", Outside::Any)];

impl FromStr for Outside {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        choice("outside", text, &OUTSIDES)
    }
}

/// The first name of each symmetry is the one that messages offer.
pub const SYMMETRIES: [(&str, Symmetry); 27] = [
    ("none", Symmetry::None),
    ("c1", Symmetry::None),
    ("left-right", Symmetry::LeftRight),
    ("mirror", Symmetry::LeftRight),
    ("mirror-x", Symmetry::LeftRight),
    ("flip-x", Symmetry::LeftRight),
    ("x", Symmetry::LeftRight),
    ("d2", Symmetry::LeftRight),
    ("top-bottom", Symmetry::TopBottom),
    ("mirror-y", Symmetry::TopBottom),
    ("flip-y", Symmetry::TopBottom),
    ("y", Symmetry::TopBottom),
    ("both", Symmetry::Both),
    ("d4", Symmetry::Both),
    ("diagonal", Symmetry::Diagonal),
    ("rotate-180", Symmetry::HalfTurn),
    ("half-turn", Symmetry::HalfTurn),
    ("180", Symmetry::HalfTurn),
    ("c2", Symmetry::HalfTurn),
    ("rotate-90", Symmetry::QuarterTurn),
    ("quarter-turn", Symmetry::QuarterTurn),
    ("90", Symmetry::QuarterTurn),
    ("c4", Symmetry::QuarterTurn),
    ("full", Symmetry::Full),
    ("all", Symmetry::Full),
    ("square", Symmetry::Full),
    ("d8", Symmetry::Full),
];

impl FromStr for Symmetry {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        choice("symmetry", text, &SYMMETRIES)
    }
}

impl FromStr for Stream {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let fault = |cause: &str| {
            Fault::new(cause)
                .hint("write a cell, `=`, and 1, 0 or ? for each generation: `2,3 = 1 0 ? 1`")
        };
        let (cell, states) = text
            .split_once('=')
            .ok_or_else(|| fault("a stream needs `=` after its cell"))?;
        let (x, y) = pair(cell, &[','], -MAX_NUMBER..=MAX_NUMBER)
            .ok_or_else(|| fault("a stream starts with its cell's x and y"))?;
        let states = states
            .chars()
            .filter(|&c| c != ',' && !c.is_whitespace())
            .map(|c| match c {
                '1' | 'O' | 'o' => Ok(Some(true)),
                '0' | '.' => Ok(Some(false)),
                '?' => Ok(None),
                _ => Err(fault(&format!(
                    "`{}` is not a state in a stream",
                    c.escape_debug()
                ))),
            });
        let states: Vec<_> = states.collect::<Result<_, _>>()?;
        if states.is_empty() || states.len() > 10 * MAX_GENERATIONS as usize {
            return Err(fault(&format!(
                "a stream has 1 to {} states",
                10 * MAX_GENERATIONS
            )));
        }
        Ok(Self {
            cell: Cell::new(x, y),
            states,
        })
    }
}

/// The first name of each choice.
pub fn names<'a, T: PartialEq>(choices: &[(&'a str, T)]) -> Vec<&'a str> {
    choices
        .chunk_by(|a, b| a.1 == b.1)
        .map(|same| same[0].0)
        .collect()
}

fn choice<T: Copy + PartialEq>(key: &str, text: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
    let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
    let wanted = letters(text);
    if let Some(&(_, value)) = choices.iter().find(|(name, _)| letters(name) == wanted) {
        return Ok(value);
    }
    let names = names(choices);
    Err(Fault::new(format!("`{key}` cannot be `{}`", text.trim()))
        .suggest(text.trim(), names.iter().copied())
        .hint(format!("the choices are: {}", names.join(", "))))
}

fn number(text: &str, range: &RangeInclusive<i64>) -> Option<i64> {
    text.trim()
        .parse()
        .ok()
        .filter(|number| range.contains(number))
}

fn pair(text: &str, separators: &[char], range: RangeInclusive<i64>) -> Option<(i64, i64)> {
    let (first, second) = text
        .trim()
        .trim_matches(['(', ')'])
        .split_once(separators)?;
    number(first, &range).zip(number(second, &range))
}

pub fn size(text: &str) -> Result<(i64, i64), Fault> {
    let square = || number(text, &(1..=MAX_SIDE)).map(|side| (side, side));
    pair(text, &['x', 'X', '×'], 1..=MAX_SIDE)
        .or_else(square)
        .ok_or_else(|| {
            Fault::new(format!(
                "`size` is a width and a height, each from 1 to {MAX_SIDE}"
            ))
            .hint("write it like `6x6`")
        })
}

pub fn displacement(text: &str) -> Result<(i64, i64), Fault> {
    pair(text, &[','], -MAX_GENERATIONS..=MAX_GENERATIONS).ok_or_else(|| {
        Fault::new(format!(
            "`move` is the cells moved right and down in one period, each {MAX_GENERATIONS} at most"
        ))
        .hint("a glider moves `1,1`, and a lightweight spaceship `2,0`")
    })
}

pub fn population(text: &str) -> Result<RangeInclusive<u64>, Fault> {
    let (least, most) = text.trim().split_once("..").unwrap_or((text, text));
    let end = |text: &str, open| {
        if text.is_empty() {
            Some(open)
        } else {
            number(text, &(0..=MAX_NUMBER))
        }
    };
    match (end(least, 0), end(most, MAX_NUMBER)) {
        (Some(least), Some(most)) if least <= most && !text.is_empty() => {
            Ok(least as u64..=most as u64)
        }
        _ => Err(Fault::new(
            "`population` is a number of live cells, or a range with the smaller number first",
        )
        .hint("write it like `8` or `4..8`")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_are_read_as_authors_write_them() {
        assert_eq!("Still Life".parse(), Ok(Goal::StillLife));
        assert_eq!("ANY".parse(), Ok(Outside::Any));
        assert_eq!("rotate 90".parse(), Ok(Symmetry::QuarterTurn));
        assert_eq!(
            [size("7 × 5"), size("6"), displacement("-2, 0")],
            [Ok((7, 5)), Ok((6, 6)), Ok((-2, 0))]
        );
        assert_eq!(population("4..8"), Ok(4..=8));
        let states = vec![Some(true), Some(false), None, Some(true)];
        assert_eq!(
            "2,3 = 1 0 ? 1".parse(),
            Ok(Stream {
                cell: Cell::new(2, 3),
                states
            })
        );
    }

    #[test]
    fn bad_values_are_refused() {
        for text in [
            "",
            "banana",
            "-1",
            "8..4",
            "99999999999999999999",
            "0x3",
            "1,2 = 2",
        ] {
            assert!(size(text).is_err() && displacement(text).is_err(), "{text}");
            assert!(
                population(text).is_err() && text.parse::<Stream>().is_err(),
                "{text}"
            );
            assert!(
                text.parse::<Symmetry>().is_err() && text.parse::<Goal>().is_err(),
                "{text}"
            );
        }
        assert!("oscilator".parse::<Goal>().unwrap_err().hints[0].contains("oscillator"));
    }
}
