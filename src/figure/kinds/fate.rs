//! The things that can happen to a cell, by the names that rule cards and keys give them.

use crate::life::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Survival,
    Underpopulation,
    Overpopulation,
    /// With neither too few neighbours nor too many.
    Death,
    Birth,
    /// A dying cell goes on to its next state.
    Fading,
}

/// Every arrangement of live neighbours that the rule's neighbourhood allows.
pub fn arrangements(rule: &Rule) -> impl Iterator<Item = u8> + Clone {
    let mask = rule.neighbourhood().mask();
    (0..=255).filter(move |bits| bits & !mask == 0)
}

impl Fate {
    pub const OF_LIVE_CELLS: [Self; 4] = [
        Self::Survival,
        Self::Underpopulation,
        Self::Overpopulation,
        Self::Death,
    ];

    pub fn of_live_cell(rule: &Rule, neighbours: u8) -> Self {
        let surviving = arrangements(rule)
            .filter(|&bits| rule.next_alive(true, bits))
            .map(u8::count_ones);
        let count = neighbours.count_ones();
        if rule.next_alive(true, neighbours) {
            Self::Survival
        } else if surviving.clone().min().is_some_and(|fewest| count < fewest) {
            Self::Underpopulation
        } else if surviving.max().is_some_and(|most| count > most) {
            Self::Overpopulation
        } else {
            Self::Death
        }
    }

    /// As in the names of phrases.
    pub fn name(self) -> &'static str {
        match self {
            Self::Survival => "survival",
            Self::Underpopulation => "underpopulation",
            Self::Overpopulation => "overpopulation",
            Self::Death => "death",
            Self::Birth => "birth",
            Self::Fading => "fading",
        }
    }
}
