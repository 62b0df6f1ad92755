//! A question for the solver.
//!
//! Coordinates are those of the drawing. A setting that is absent takes a default that suits the
//! goal.

use std::ops::RangeInclusive;

use crate::life::{Cell, Grid, Orientation, Pattern, Rect, Rule};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    #[default]
    Parent,
    StillLife,
    Oscillator,
    Spaceship,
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
