//! The mistakes that students make in working out a generation, and what each leads to.
//!
//! Printed sheets depend on their order.

use std::collections::BTreeMap;

use crate::diagnostic::Fault;
use crate::life::{Cell, Neighbourhood, Pattern, Rect, Update, World};
use crate::runner::{Runner, price};

/// A choice offers up to this many beside the right one.
pub const WRONG_OPTIONS: usize = 3;
/// North, east, south and west, among the bits of an arrangement.
pub const SIDES: u8 = 0b0101_0101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    BirthsMissed,
    /// Cells are changed in turn where they should change at once, or the other way round.
    WrongUpdate,
    DiagonalsIgnored,
    CountedItself,
    OvercrowdingForgotten,
    LonelinessForgotten,
    DeathsMissed,
}

impl Slip {
    pub const ALL: [Self; 7] = [
        Self::BirthsMissed,
        Self::WrongUpdate,
        Self::DiagonalsIgnored,
        Self::CountedItself,
        Self::OvercrowdingForgotten,
        Self::LonelinessForgotten,
        Self::DeathsMissed,
    ];

    /// The others are offered only where these are too few.
    pub fn is_common(self) -> bool {
        !matches!(self, Self::LonelinessForgotten | Self::DeathsMissed)
    }

    /// The key of the phrase that names it.
    pub fn phrase(self, update: Update) -> &'static str {
        match self {
            Self::BirthsMissed => "slip.births",
            Self::WrongUpdate if update == Update::Sequential => "slip.at-once",
            Self::WrongUpdate => "slip.in-turn",
            Self::DiagonalsIgnored => "slip.diagonals",
            Self::CountedItself => "slip.itself",
            Self::OvercrowdingForgotten => "slip.overcrowding",
            Self::LonelinessForgotten => "slip.loneliness",
            Self::DeathsMissed => "slip.deaths",
        }
    }

    /// The next generation as a student who makes this slip draws it, on a grid of `area`.
    pub fn step(self, world: &World, area: Rect) -> Pattern {
        let rule = &world.rule;
        let mask = rule.neighbourhood().mask();
        let surviving =
            (0..=u8::MAX).filter(|&bits| bits & !mask == 0 && rule.next_alive(true, bits));
        let surviving = surviving.map(u8::count_ones);
        let (fewest, most) = (surviving.clone().min(), surviving.max());
        let next_state = |state: u8, neighbours: u8| {
            let (count, vacant) = (neighbours.count_ones(), mask & !neighbours);
            match (self, state) {
                (Self::BirthsMissed, 0) => 0,
                (Self::DiagonalsIgnored, _) if rule.neighbourhood() == Neighbourhood::Moore => {
                    rule.next_state(state, neighbours & SIDES)
                }
                (Self::CountedItself, 1) if vacant != 0 => {
                    rule.next_state(state, neighbours | 1 << vacant.trailing_zeros())
                }
                (Self::OvercrowdingForgotten, 1) if most.is_some_and(|most| count > most) => 1,
                (Self::LonelinessForgotten, 1) if fewest.is_some_and(|fewest| count < fewest) => 1,
                (Self::DeathsMissed, 1) => 1,
                _ => rule.next_state(state, neighbours),
            }
        };
        let in_turn = (world.update == Update::Sequential) != (self == Self::WrongUpdate);
        let mut done: BTreeMap<Cell, u8> = BTreeMap::new();
        for cell in area.cells() {
            let is_alive = |other: Cell| match done.get(&other) {
                Some(&state) if in_turn => state == 1,
                _ => world.pattern.is_alive(other),
            };
            let mut neighbours = 0;
            for (bit, &offset) in Neighbourhood::Moore.offsets().iter().enumerate() {
                neighbours |= u8::from(world.grid.wrap(cell + offset).is_some_and(is_alive)) << bit;
            }
            done.insert(
                cell,
                next_state(world.pattern.state(cell), neighbours & mask),
            );
        }
        Pattern::from_states(done)
    }
}

/// What the slips lead to. Within `area`, each differs from the others and from the right step.
pub fn wrong_steps(
    runner: &Runner,
    world: &World,
    area: Rect,
) -> Result<Vec<(Slip, Pattern)>, Fault> {
    runner.charge(price::SLIPPED_CELL.saturating_mul((area.width * area.height) as u64))?;
    let right = runner.run(world)?.window(1, area)?;
    let mut steps: Vec<(Slip, Pattern)> = Vec::new();
    for slip in Slip::ALL {
        let step = slip.step(world, area);
        if step != right && steps.iter().all(|(_, other)| *other != step) {
            steps.push((slip, step));
        }
    }
    Ok(steps)
}
