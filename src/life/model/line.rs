//! One sentence of a model.

use super::amount::Quantity;
use crate::life::Neighbourhood;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    /// Of the cells that it is about.
    pub state: u8,
    pub action: Action,
    /// All must hold.
    pub conditions: Vec<Condition>,
    pub chance: Option<Quantity>,
    /// As it was written.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// A cell that `stays` becomes what it is.
    Becomes(u8),
    /// Swaps with a neighbour in this state. Without one, the line does not apply.
    MovesTo(u8),
    /// Swaps with any cell in this state.
    MovesAnywhereTo(u8),
}

impl Action {
    pub fn is_move(self) -> bool {
        !matches!(self, Self::Becomes(_))
    }

    /// What the cell becomes, or swaps with.
    pub fn state(self) -> u8 {
        match self {
            Self::Becomes(state) | Self::MovesTo(state) | Self::MovesAnywhereTo(state) => state,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Count {
        state: u8,
        test: Test,
    },
    Look {
        direction: Direction,
        state: u8,
        /// `false` for `is not`.
        is: bool,
    },
}

/// What a number of neighbours must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    AtLeast(Quantity),
    AtMost(Quantity),
    Exactly(Quantity),
    FewerThan(Quantity),
    MoreThan(Quantity),
    Between(Quantity, Quantity),
    /// Bit `n` stands for `n` neighbours.
    OneOf(u16),
}

impl Test {
    pub(super) fn has_named_number(self) -> bool {
        let is_named = |quantity| matches!(quantity, Quantity::Named(_));
        match self {
            Self::AtLeast(one)
            | Self::AtMost(one)
            | Self::Exactly(one)
            | Self::FewerThan(one)
            | Self::MoreThan(one) => is_named(one),
            Self::Between(least, most) => is_named(least) || is_named(most),
            Self::OneOf(_) => false,
        }
    }
}

/// One neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Direction {
    /// Such as `north-west`.
    pub name: &'static str,
    /// Its place in [`Neighbourhood::offsets`].
    pub index: usize,
}

impl Direction {
    /// In the order of the offsets. Hexagons' neighbours are named as they are drawn.
    pub fn names(neighbourhood: Neighbourhood) -> &'static [&'static str] {
        match neighbourhood {
            Neighbourhood::VonNeumann => &["north", "east", "south", "west"],
            Neighbourhood::Hexagonal => &[
                "north-east",
                "east",
                "south-east",
                "south-west",
                "west",
                "north-west",
            ],
            Neighbourhood::Moore => &[
                "north",
                "north-east",
                "east",
                "south-east",
                "south",
                "south-west",
                "west",
                "north-west",
            ],
        }
    }
}
