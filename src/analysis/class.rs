//! The kinds of pattern, and the ways in which they move.

use std::fmt;
use std::str::FromStr;

use crate::diagnostic::Fault;
use crate::life::Cell;

/// What a pattern does. It has the first class that fits, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Class {
    StillLife,
    Spaceship,
    Oscillator,
    Dies,
    /// At most 20 cells that settle after 100 generations or more.
    Methuselah,
    Settles,
    Gun,
    /// Anything that moves and leaves things behind, spaceships included.
    Puffer,
    /// None of those, or the work budget ended first.
    #[default]
    Unknown,
}

impl Class {
    pub const ALL: [Self; 9] = [
        Self::StillLife,
        Self::Spaceship,
        Self::Oscillator,
        Self::Dies,
        Self::Methuselah,
        Self::Settles,
        Self::Gun,
        Self::Puffer,
        Self::Unknown,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::StillLife => "still life",
            Self::Spaceship => "spaceship",
            Self::Oscillator => "oscillator",
            Self::Dies => "dies",
            Self::Methuselah => "methuselah",
            Self::Settles => "settles",
            Self::Gun => "gun",
            Self::Puffer => "puffer",
            Self::Unknown => "unknown",
        }
    }

    /// The class of something that recurs after `period` generations, moved by `shift`.
    pub(super) fn of_cycle(period: u64, shift: Cell) -> Self {
        match period {
            _ if shift != Cell::default() => Self::Spaceship,
            1 => Self::StillLife,
            _ => Self::Oscillator,
        }
    }

    /// Whether generation 0 itself recurs.
    pub fn is_periodic(self) -> bool {
        matches!(self, Self::StillLife | Self::Spaceship | Self::Oscillator)
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Class {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
        let wanted = letters(text);
        Self::ALL
            .into_iter()
            .find(|class| letters(class.name()) == wanted)
            .ok_or_else(|| {
                let names = Self::ALL.map(Self::name);
                Fault::new(format!("`{}` is not a class of pattern", text.trim()))
                    .suggest(text.trim(), names)
                    .hint(format!(
                        "the classes are: {}",
                        names[..names.len() - 1].join(", ")
                    ))
            })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Orthogonal,
    Diagonal,
    Oblique,
}

impl Direction {
    pub(super) fn of(dx: i64, dy: i64) -> Option<Self> {
        match (dx.abs(), dy.abs()) {
            (0, 0) => None,
            (0, _) | (_, 0) => Some(Self::Orthogonal),
            (x, y) if x == y => Some(Self::Diagonal),
            _ => Some(Self::Oblique),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Orthogonal => "orthogonal",
            Self::Diagonal => "diagonal",
            Self::Oblique => "oblique",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A speed in lowest terms, where `c` is one cell a generation.
pub(super) fn speed(dx: i64, dy: i64, period: u64) -> Option<String> {
    let (far, near) = (
        dx.unsigned_abs().max(dy.unsigned_abs()),
        dx.unsigned_abs().min(dy.unsigned_abs()),
    );
    let common = gcd(gcd(far, near), period);
    let (far, near, period) = (far / common, near / common, period / common);
    let distance = match Direction::of(dx, dy)? {
        Direction::Oblique => format!("({far},{near})"),
        _ if far == 1 => String::new(),
        _ => far.to_string(),
    };
    Some(if period == 1 {
        format!("{distance}c")
    } else {
        format!("{distance}c/{period}")
    })
}

pub(super) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The least common multiple, unless it overflows.
pub(super) fn lcm(a: u64, b: u64) -> Option<u64> {
    (a / gcd(a, b)).checked_mul(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_are_in_lowest_terms() {
        for (dx, dy, period, text) in [
            (1, -1, 4, "c/4"),
            (-2, 0, 4, "c/2"),
            (0, 2, 5, "2c/5"),
            (-1, 2, 6, "(2,1)c/6"),
            (3, 0, 3, "c"),
        ] {
            assert_eq!(speed(dx, dy, period).as_deref(), Some(text));
        }
        assert_eq!(speed(0, 0, 2), None);
    }

    #[test]
    fn classes_are_read_in_any_case_and_misspellings_get_a_hint() {
        for class in Class::ALL {
            assert_eq!(
                class.name().to_uppercase().replace(' ', "-").parse(),
                Ok(class)
            );
        }
        assert!("oscilator".parse::<Class>().unwrap_err().hints[0].contains("oscillator"));
    }
}
