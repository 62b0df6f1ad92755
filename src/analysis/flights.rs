//! The spaceships in a run, each from when it first flies whole to when it last does.

use super::cluster::{REACH, clusters};
use super::names;
use super::probe::{Placed, Probe, cost};
use crate::life::{Cell, Pattern, Rule};

/// New spaceships are looked for this often. Each is then followed back to its birth.
const STRIDE: usize = 4;
/// The most cells and the longest period of a spaceship: at either end of the run, and within it.
const LARGE: (u64, u64) = (400, 32);
const SMALL: (u64, u64) = (32, 8);
const BUDGET: u64 = 1_000_000_000;

#[derive(Clone, Debug)]
pub struct Flight {
    /// As it is at `seen`.
    ship: Placed,
    seen: u64,
    pub first: u64,
    pub last: u64,
    pub name: Option<&'static str>,
}

pub struct Flights {
    /// By their first generation.
    pub flights: Vec<Flight>,
    pub work: u64,
}

impl Flight {
    /// At any generation, as if nothing were in its way.
    pub fn cells(&self, generation: u64) -> Pattern {
        Pattern::from_states(self.states(generation))
    }

    fn states(&self, generation: u64) -> impl Iterator<Item = (Cell, u8)> {
        self.ship.after(generation as i64 - self.seen as i64)
    }

    pub fn period(&self) -> u64 {
        self.ship.orbit.period()
    }

    /// Cells to the right and down in each generation.
    pub fn velocity(&self) -> (f64, f64) {
        let (shift, period) = (self.ship.orbit.shift, self.period() as f64);
        (shift.x as f64 / period, shift.y as f64 / period)
    }

    /// A point that moves steadily with it, where a cell's own coordinates are those of its corner.
    pub fn centre(&self, generation: f64) -> (f64, f64) {
        let (velocity, period) = (self.velocity(), self.period());
        let mut sum = (0.0, 0.0);
        for time in self.seen..self.seen + period {
            let bounds = self.cells(time).bounds().unwrap_or_default();
            let wait = generation - time as f64;
            sum.0 += bounds.x as f64 + bounds.width as f64 / 2.0 + velocity.0 * wait;
            sum.1 += bounds.y as f64 + bounds.height as f64 / 2.0 + velocity.1 * wait;
        }
        (sum.0 / period as f64, sum.1 / period as f64)
    }

    /// Whether the two fly the same way along the same line.
    pub fn shares_lane(&self, other: &Self) -> bool {
        let velocity = self.velocity();
        if velocity != other.velocity() {
            return false;
        }
        let (a, b) = (self.centre(0.0), other.centre(0.0));
        let aside = (a.0 - b.0) * velocity.1 - (a.1 - b.1) * velocity.0;
        aside.abs() < 0.1 * velocity.0.abs().max(velocity.1.abs())
    }

    pub fn is_flying(&self, generation: u64) -> bool {
        (self.first..=self.last).contains(&generation)
    }

    fn is_whole_in(&self, run: &[Pattern], generation: u64) -> bool {
        let now = run.get(generation as usize);
        now.is_some_and(|now| {
            self.states(generation)
                .all(|(cell, state)| now.state(cell) == state)
        })
    }
}

impl Flights {
    /// `run` holds every generation from 0.
    pub fn of(run: &[Pattern], rule: &Rule) -> Self {
        let mut probe = Probe::new(rule.clone(), BUDGET);
        let mut flights: Vec<Flight> = Vec::new();
        let end = run.len() - 1;
        // At the start a spaceship may touch what it is about to hit, and has no past to be found by.
        let searches = [(0, REACH), (0, 1)].into_iter();
        let later = (STRIDE..end).step_by(STRIDE).chain([end]);
        for (time, reach) in searches.chain(later.map(|time| (time, REACH))) {
            if rule.has_b0() || probe.spend(run[time].population(), cost::SURVEY).is_none() {
                break;
            }
            let (cells, period) = if time == 0 || time == end {
                LARGE
            } else {
                SMALL
            };
            let rest = without(&run[time], &flights, time as u64);
            for part in clusters(&rest, reach) {
                let is_alone = reach == REACH && (time == 0 || time == end);
                let ship = (part.population() <= cells).then(|| probe.alone(&part, period));
                if let Some(ship) = ship
                    .flatten()
                    .filter(|it| it.orbit.shift != Cell::default())
                {
                    let flight = followed(ship, time as u64, run, rule);
                    let length = flight.last - flight.first;
                    probe.spend(length * part.population(), cost::CLUSTER);
                    if is_alone || length >= flight.period() {
                        flights.push(flight);
                    }
                }
            }
        }
        flights.sort_by_key(|flight| flight.first);
        Self {
            flights,
            work: probe.spent,
        }
    }
}

fn followed(ship: Placed, seen: u64, run: &[Pattern], rule: &Rule) -> Flight {
    let mut flight = Flight {
        name: names::of_phases(&ship.orbit.phases, rule).map(|entry| entry.name),
        ship,
        seen,
        first: seen,
        last: seen,
    };
    while flight.first > 0 && flight.is_whole_in(run, flight.first - 1) {
        flight.first -= 1;
    }
    while flight.is_whole_in(run, flight.last + 1) {
        flight.last += 1;
    }
    flight
}

/// A generation without those of the spaceships that fly in it.
pub fn without<'a>(
    pattern: &Pattern,
    flights: impl IntoIterator<Item = &'a Flight>,
    generation: u64,
) -> Pattern {
    let flying = flights.into_iter().filter(|it| it.is_flying(generation));
    let ships = Pattern::from_states(flying.flat_map(|it| it.states(generation)));
    if pattern.dying().is_empty() {
        return pattern.live_without(&ships);
    }
    Pattern::from_states(pattern.states().filter(|&(cell, _)| ships.state(cell) == 0))
}
