//! A question for the solver, and the reading of its settings.
//!
//! Coordinates are those of the drawing. A setting that is absent takes a default that suits the goal.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::diagnostic::Fault;
use crate::life::{Cell, Grid, Orientation, Pattern, Rect, Rule};

/// The longest side of a search, and the widest margin.
const MAX_SIDE: i64 = 1000;
/// The longest period, and the most generations between a parent and its target.
const MAX_GENERATIONS: i64 = 100;
/// The farthest that a stream's cell may lie, and the largest population.
const MAX_NUMBER: i64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    #[default]
    Parent,
    StillLife,
    Oscillator,
    Spaceship,
}

const GOALS: [(&str, Goal); 4] = [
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

/// What a parent's target holds beyond its drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Outside {
    #[default]
    Dead,
    Any,
}

/// A symmetry of generation 0, about the centre of the area searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    #[default]
    None,
    LeftRight,
    TopBottom,
    Both,
    Diagonal,
    HalfTurn,
    QuarterTurn,
    Full,
}

/// The first name of each symmetry is the one that messages offer.
const SYMMETRIES: [(&str, Symmetry); 27] = [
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

impl Symmetry {
    pub(super) fn needs_square(self) -> bool {
        matches!(self, Self::Diagonal | Self::QuarterTurn | Self::Full)
    }

    /// The orientations, other than the identity, that leave such a pattern as it is.
    pub(super) fn orientations(self) -> &'static [Orientation] {
        const HALF_TURN: Orientation = Orientation::clockwise(2);
        const DIAGONAL: Orientation = Orientation::FLIP_Y.then(Orientation::clockwise(1));
        match self {
            Self::None => &[],
            Self::LeftRight => &[Orientation::FLIP_X],
            Self::TopBottom => &[Orientation::FLIP_Y],
            Self::Both => &[Orientation::FLIP_X, Orientation::FLIP_Y, HALF_TURN],
            Self::Diagonal => &[DIAGONAL],
            Self::HalfTurn => &[HALF_TURN],
            Self::QuarterTurn => &Orientation::ALL[1..4],
            Self::Full => &Orientation::ALL[1..],
        }
    }
}

/// One cell's states from generation 0 on; `None` leaves a generation free.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stream {
    pub cell: Cell,
    pub states: Vec<Option<bool>>,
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

/// Everything that decides an outcome, so that it can key a cache.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Problem {
    pub goal: Goal,
    pub rule: Rule,
    pub grid: Grid,
    /// The whole drawing, dead margins included; empty if there is none. It is the target of a
    /// parent search, and generation 0 of any other.
    pub drawn: Rect,
    /// The drawing's live cells.
    pub live: Pattern,
    /// The drawing's `?` cells.
    pub unknown: Pattern,
    pub size: Option<(i64, i64)>,
    pub period: Option<u64>,
    /// The setting `move`.
    pub displacement: Option<(i64, i64)>,
    pub generations: Option<u64>,
    pub margin: Option<i64>,
    pub outside: Outside,
    pub symmetry: Symmetry,
    /// Of generation 0.
    pub population: Option<RangeInclusive<u64>>,
    pub streams: Vec<Stream>,
    pub connected: bool,
    pub all: bool,
}

impl Problem {
    /// The keys of [`Problem::set`]. Only `stream` may be repeated.
    pub const KEYS: [&str; 12] = [
        "goal",
        "size",
        "period",
        "move",
        "generations",
        "margin",
        "outside",
        "symmetry",
        "population",
        "stream",
        "connected",
        "all",
    ];

    /// Reads one setting as an author writes it. The fault has no span: it is about the whole value.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let switch = [
            ("true", true),
            ("yes", true),
            ("on", true),
            ("false", false),
            ("no", false),
            ("off", false),
        ];
        let whole = |range: RangeInclusive<i64>| {
            let wanted = format!(
                "`{key}` is a whole number from {} to {}",
                range.start(),
                range.end()
            );
            number(value, &range).ok_or_else(|| Fault::new(wanted))
        };
        match key {
            "goal" => self.goal = value.parse()?,
            "size" => self.size = Some(size(value)?),
            "period" => self.period = Some(whole(1..=MAX_GENERATIONS)? as u64),
            "move" => self.displacement = Some(displacement(value)?),
            "generations" => self.generations = Some(whole(1..=MAX_GENERATIONS)? as u64),
            "margin" => self.margin = Some(whole(0..=MAX_SIDE)?),
            "outside" => {
                self.outside = choice(
                    key,
                    value,
                    &[("dead", Outside::Dead), ("any", Outside::Any)],
                )?
            }
            "symmetry" => self.symmetry = choice(key, value, &SYMMETRIES)?,
            "population" => self.population = Some(population(value)?),
            "stream" => self.streams.push(value.parse()?),
            "connected" => self.connected = choice(key, value, &switch)?,
            "all" => self.all = choice(key, value, &switch)?,
            _ => {
                return Err(Fault::new(format!("unknown setting `{key}`")).suggest(key, Self::KEYS));
            }
        }
        Ok(())
    }
}

fn choice<T: Copy + PartialEq>(key: &str, text: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
    let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
    let wanted = letters(text);
    if let Some(&(_, value)) = choices.iter().find(|(name, _)| letters(name) == wanted) {
        return Ok(value);
    }
    let names: Vec<_> = choices
        .chunk_by(|a, b| a.1 == b.1)
        .map(|same| same[0].0)
        .collect();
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

fn size(text: &str) -> Result<(i64, i64), Fault> {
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

fn displacement(text: &str) -> Result<(i64, i64), Fault> {
    pair(text, &[','], -MAX_GENERATIONS..=MAX_GENERATIONS).ok_or_else(|| {
        Fault::new(format!(
            "`move` is the cells moved right and down in one period, each {MAX_GENERATIONS} at most"
        ))
        .hint("a glider moves `1,1`, and a lightweight spaceship `2,0`")
    })
}

fn population(text: &str) -> Result<RangeInclusive<u64>, Fault> {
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
        let mut problem = Problem::default();
        let values = [
            "Still Life",
            "7 × 5",
            "4",
            "-2, 0",
            "3",
            "0",
            "ANY",
            "rotate 90",
            "4..8",
            "2,3 = 1 0 ? 1",
            "yes",
            "true",
        ];
        for (key, value) in Problem::KEYS.into_iter().zip(values) {
            problem.set(key, value).unwrap();
        }
        let expected = Problem {
            goal: Goal::StillLife,
            size: Some((7, 5)),
            period: Some(4),
            displacement: Some((-2, 0)),
            generations: Some(3),
            margin: Some(0),
            outside: Outside::Any,
            symmetry: Symmetry::QuarterTurn,
            population: Some(4..=8),
            streams: vec![Stream {
                cell: Cell::new(2, 3),
                states: vec![Some(true), Some(false), None, Some(true)],
            }],
            connected: true,
            all: true,
            ..Problem::default()
        };
        assert_eq!(problem, expected);
    }

    #[test]
    fn bad_values_are_refused_and_change_nothing() {
        let mut problem = Problem::default();
        for key in Problem::KEYS {
            for value in [
                "",
                "banana",
                "-1",
                "8..4",
                "99999999999999999999",
                "0x3",
                "1,2 = 2",
            ] {
                assert!(problem.set(key, value).is_err(), "{key}: {value}");
            }
        }
        assert_eq!(problem, Problem::default());
        assert!(problem.set("goal", "oscilator").unwrap_err().hints[0].contains("oscillator"));
    }
}
