//! What a pattern does: its class, period, lifespan and census.
//!
//! Populations only suggest when to look; every answer rests on exact cells. Budgets count work,
//! so equal worlds get equal analyses everywhere.

mod activity;
mod apgcode;
mod ash;
mod bounded;
mod census;
mod class;
mod cluster;
mod counts;
mod ending;
mod equal_rule;
pub mod flights;
mod flow;
mod growth;
mod history;
#[cfg(test)]
mod model_tests;
mod names;
mod probe;
mod recurrence;
mod report;
mod separate;
mod ships;
mod snapshot;
#[cfg(test)]
pub mod tests;
mod trajectory;

pub use activity::Activity;
pub use apgcode::orientations;
pub use class::{Class, Direction};
pub use cluster::{REACH, clusters};
pub use counts::Counts;
pub use equal_rule::equal_rule;
pub use flow::Flow;
pub use names::of_part as name_of_part;
pub use probe::shift_between;
pub use ships::ShipFinder;

use crate::life::catalogue::Entry;
use crate::life::{Pattern, World};

/// The facts about a world. A fact that it lacks, or that the budget did not reach, is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    pub class: Class,
    /// The catalogue's name for it, in whatever phase and orientation it is drawn.
    pub name: Option<&'static str>,
    /// The entry of that name, with its discoverer and year.
    pub entry: Option<&'static Entry>,
    /// Of a still life (1), oscillator, spaceship, gun or puffer.
    pub period: Option<u64>,
    /// How far it moves in one period: 0,0 if it stays.
    pub displacement: Option<(i64, i64)>,
    pub apgcode: Option<String>,
    /// The first generation that is just the final ash and its escaping spaceships: 0 if periodic.
    pub lifespan: Option<u64>,
    /// The period with which all that is left at `lifespan` repeats.
    pub final_period: Option<u64>,
    /// The population at `lifespan`, escaping spaceships included.
    pub final_population: Option<u64>,
    pub max_population: Option<u64>,
    /// The first generation that has `max_population`.
    pub max_generation: Option<u64>,
    /// What is left at `lifespan`, most common first.
    pub census: Option<Vec<Object>>,
    /// What a gun or puffer adds in each period, most common first.
    pub emits: Option<Vec<Object>>,
    /// It grows for ever as a wave does, which is none of the classes.
    pub is_wave: bool,
    /// Under a model, the first generation after which no cell can change. With chance it is the only
    /// fact, and holds for this world's seed alone.
    pub rests_at: Option<u64>,
    /// How many generations were run to find this out.
    pub examined: u64,
    /// What that took, in units of about a nanosecond.
    pub work: u64,
    /// What the engine took for one of those generations, on average. `None` if there were none.
    pub generation_work: Option<u64>,
}

/// One line of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub apgcode: String,
    pub name: Option<&'static str>,
    pub count: u64,
    /// Still life, oscillator or spaceship.
    pub class: Class,
    pub period: u64,
    /// One phase, with its bounds at 0,0.
    pub pattern: Pattern,
}

impl Analysis {
    pub fn of(world: &World) -> Self {
        report::of(world, 1)
    }

    /// With every budget divided by `divisor`. It may find fewer facts, but those that it finds are
    /// true.
    pub fn hasty(world: &World, divisor: u64) -> Self {
        report::of(world, divisor)
    }

    /// Such as "c/4", "2c/5" or "(2,1)c/6", if it moves.
    pub fn speed(&self) -> Option<String> {
        let (dx, dy) = self.displacement?;
        class::speed(dx, dy, self.period?)
    }

    pub fn direction(&self) -> Option<Direction> {
        self.displacement.and_then(|(dx, dy)| Direction::of(dx, dy))
    }
}
