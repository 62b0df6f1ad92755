//! How far a diagram's pattern is run.

use crate::analysis::{Analysis, Class};
use crate::figure::drawing::{timing, view};
use crate::life::World;

/// A run goes on past its end for long enough that a glider could cross the start, up to this.
const LONGEST_WAIT: u64 = 600;
/// A gun or a puffer with a shorter period than this is shown for more than one.
pub const SHORT_PERIOD: u64 = 60;
/// What repeats with a longer period than this is a machine, and no ash.
const LONGEST_ASH: u64 = 15;

pub struct Plan {
    /// All that is worth showing has happened by this generation.
    pub end: u64,
    /// If the pattern's fate is known, a spaceship that still flies then has left for good.
    pub last: u64,
}

/// The period of a pattern that settles into a machine, such as a gun with an eater.
pub fn machine_period(analysis: &Analysis) -> Option<u64> {
    analysis
        .final_period
        .filter(|&period| period > LONGEST_ASH && !analysis.class.is_periodic())
}

impl Plan {
    pub fn new(world: &World, analysis: &Analysis) -> Self {
        let period = analysis.period.unwrap_or(1);
        let bounds = world.pattern.bounds().unwrap_or_default();
        let side = view::longest(bounds) as u64;
        let wait = side.saturating_add(8).saturating_mul(4).min(LONGEST_WAIT);
        let (end, wait) = match (analysis.class, analysis.lifespan) {
            (Class::StillLife, _) => (0, 0),
            (Class::Oscillator, _) => (period, 0),
            (Class::Spaceship, _) => (timing::horizon(world, analysis).next_multiple_of(period), 0),
            (Class::Puffer, _) => (SHORT_PERIOD.next_multiple_of(period), wait),
            (Class::Gun, _) => ((2 * period + wait).next_multiple_of(period), 0),
            (Class::Dies | Class::Settles | Class::Methuselah, Some(lifespan)) => {
                // What repeats is then in the phase that it began with.
                let period = analysis.final_period.unwrap_or(1).min(LONGEST_WAIT);
                let lap = machine_period(analysis).map_or(0, |_| period);
                (lifespan.next_multiple_of(period) + lap, wait)
            }
            _ => (timing::horizon(world, analysis), 0),
        };
        Self {
            end,
            last: end + wait,
        }
    }
}
