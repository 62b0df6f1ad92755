//! How a pattern works: which spaceships enter and leave, where it is active, and what it leaves.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::plan::{Plan, SHORT_PERIOD, machine_period};
use crate::analysis::flights::{self, Flight};
use crate::analysis::{Analysis, Class, REACH, clusters};
use crate::block::Generations;
use crate::diagnostic::Fault;
use crate::figure::drawing::guides::{Spot, middle};
use crate::figure::drawing::{FigureInput, survey};
use crate::life::{Cell, Grid, Pattern, Rect, World};

/// A spaceship that leaves is drawn at least this many cells from where it set out.
const LEAST_WAY: f64 = 7.0;

pub struct Ship {
    pub flight: Flight,
    /// It is there at the start, and flies towards the rest.
    pub enters: bool,
    /// If it leaves, the generation at which it is drawn outside the action.
    pub leaves_at: Option<u64>,
}

pub struct Mechanism {
    pub world: World,
    pub analysis: Arc<Analysis>,
    pub ships: Vec<Ship>,
    /// The start without the spaceships that enter or leave.
    pub machine: Pattern,
    /// The generation in which each cell is first alive.
    pub envelope: BTreeMap<Cell, u64>,
    /// The last generation in which more happens than spaceships flying away.
    pub end: u64,
    /// What is there at the end besides those spaceships.
    pub remains: Pattern,
    pub has_settled: bool,
    /// The velocity of a puffer, or of a spaceship alone.
    pub pace: Option<Spot>,
    /// More happens after `end`, or may.
    pub is_unfinished: bool,
}

impl Mechanism {
    pub fn find(input: &FigureInput, world: World) -> Result<Self, Fault> {
        let analysis = input.runner.analyse_briefly(&world)?;
        let plan = Plan::new(&world, &analysis);
        let chosen = input.options.generations.as_ref().map(Generations::last);
        // What becomes of a spaceship is found from the whole run, however little of it is shown.
        let wanted = chosen.map_or(plan.last, |chosen| {
            plan.last.max(chosen.saturating_add(plan.last - plan.end))
        });
        let run = survey::record(input.runner, &world, wanted)?;
        let last = run.len() as u64 - 1;
        if chosen.is_some_and(|chosen| chosen > last) {
            let fault = Fault::new(format!(
                "a diagram of this pattern can go to generation {last} at most"
            ));
            return Err(fault.hint("ask for fewer generations, or use a filmstrip"));
        }
        let mut end = chosen.unwrap_or(plan.end.min(last));
        let is_fate_known = analysis.class != Class::Unknown && last >= plan.last;
        let mut all = survey::flights(input.runner, &world, &run)?;
        let pace = pace(input, &world, &analysis);
        // Escorts are a part of what they fly with.
        all.retain(|flight| Some(flight.velocity()) != pace);
        let staying = flights::without(&run[last as usize], &all, last).bounds();
        let is_closed = analysis.class == Class::Oscillator || world.grid != Grid::Plane;
        let leaves = |flight: &Flight| {
            let is_clear = is_fate_known || staying.is_none_or(|it| !approaches(flight, last, it));
            !is_closed && flight.last == last && is_clear
        };
        all.retain(|flight| flight.first <= end);
        let mut action = world.pattern.bounds().unwrap_or_default();
        for (generation, cells) in (0..=end).zip(&run) {
            let rest = flights::without(cells, all.iter().filter(|it| leaves(it)), generation);
            action = action.union(rest.bounds().unwrap_or_default());
        }
        let is_stream = analysis.class == Class::Gun && chosen.is_none();
        if is_stream {
            end = stream_end(&all, last, analysis.period.unwrap_or(1), action);
            all.retain(|flight| flight.first <= end);
        }
        let lifespan = analysis.lifespan.filter(|_| !analysis.class.is_periodic());
        let has_settled = lifespan.is_some_and(|lifespan| lifespan <= end);
        let ship = |flight: Flight| {
            let leaves_at = leaves(&flight).then(|| {
                if has_settled && chosen.is_none() {
                    clear_of(&flight, action)
                } else if is_stream || is_near(&flight, end, action) {
                    end
                } else {
                    clear_of(&flight, action).min(end)
                }
            });
            let rest = flights::without(&world.pattern, [&flight], 0).bounds();
            let is_aimed = match rest {
                Some(rest) => flight.last < last || approaches(&flight, 0, rest),
                None => is_input(input, &world),
            };
            Ship {
                enters: flight.first == 0 && analysis.class != Class::Oscillator && is_aimed,
                leaves_at,
                flight,
            }
        };
        let ships: Vec<Ship> = all.into_iter().map(ship).collect();
        let leaving = ships.iter().filter(|it| it.leaves_at.is_some());
        let passing = ships
            .iter()
            .filter(|it| it.enters || it.leaves_at.is_some());
        Ok(Self {
            machine: flights::without(&world.pattern, passing.map(|it| &it.flight), 0),
            envelope: envelope(&run[..=end as usize], &ships),
            remains: flights::without(&run[end as usize], leaving.map(|it| &it.flight), end),
            has_settled,
            pace,
            is_unfinished: analysis.class == Class::Unknown || lifespan.is_some_and(|it| it > end),
            world,
            analysis,
            ships,
            end,
        })
    }

    /// The objects at the end that were not there at the start. Of a machine that goes on, they
    /// are only its spaceships.
    pub fn left_behind(&self) -> Pattern {
        let is_machine = matches!(self.analysis.class, Class::Gun | Class::Oscillator)
            || self.has_settled && machine_period(&self.analysis).is_some();
        let objects = if is_machine {
            let within = self
                .ships
                .iter()
                .filter(|it| it.leaves_at.is_none() && it.flight.is_flying(self.end));
            within.map(|ship| ship.flight.cells(self.end)).collect()
        } else {
            clusters(&self.remains.live_without(&self.traveller()), REACH)
        };
        let new = objects
            .iter()
            .filter(|object| !object.live_without(&self.machine).is_empty());
        new.flat_map(Pattern::live).collect()
    }

    /// The cells at the end of a pattern that moves as a whole, without what it has left.
    pub fn traveller(&self) -> Pattern {
        let Some(((dx, dy), start)) = self.pace.zip(self.world.pattern.bounds()) else {
            return Pattern::default();
        };
        if self.analysis.class == Class::Spaceship {
            return self.remains.clone();
        }
        let [dx, dy] = [dx, dy].map(|speed| (speed * self.end as f64) as i64);
        self.remains.cropped(start.translated(dx, dy).grown(1))
    }

    /// The last generation that is drawn.
    pub fn last(&self) -> u64 {
        self.ships
            .iter()
            .filter_map(|ship| ship.leaves_at)
            .fold(self.end, u64::max)
    }

    pub fn bounds(&self) -> Rect {
        let cells = self
            .envelope
            .keys()
            .map(|cell| Rect::new(cell.x, cell.y, 1, 1));
        cells.fold(Rect::default(), Rect::union)
    }
}

/// Whether the pattern is a part of another in the list, as one input of a gate is.
fn is_input(input: &FigureInput, world: &World) -> bool {
    let mut others = input.subject.members.iter().map(|it| &it.world.pattern);
    others.any(|other| *other != world.pattern && world.pattern.live_without(other).is_empty())
}

/// The velocity of a pattern that moves as a whole across the plane.
fn pace(input: &FigureInput, world: &World, analysis: &Analysis) -> Option<Spot> {
    let ((dx, dy), period) = analysis.displacement.zip(analysis.period)?;
    let moves = (dx, dy) != (0, 0) && world.grid == Grid::Plane && !is_input(input, world);
    moves.then(|| (dx as f64 / period as f64, dy as f64 / period as f64))
}

fn envelope(run: &[Pattern], ships: &[Ship]) -> BTreeMap<Cell, u64> {
    let mut first_alive = BTreeMap::new();
    let mut note = |cells: &Pattern, generation: u64| {
        for cell in cells.live() {
            let first = first_alive.entry(cell).or_insert(generation);
            *first = generation.min(*first);
        }
    };
    let leaving = || {
        ships
            .iter()
            .filter_map(|ship| Some((&ship.flight, ship.leaves_at?)))
    };
    for (generation, cells) in (0..).zip(run) {
        note(
            &flights::without(cells, leaving().map(|it| it.0), generation),
            generation,
        );
    }
    for (flight, drawn_at) in leaving() {
        (flight.first..=drawn_at)
            .for_each(|generation| note(&flight.cells(generation), generation));
    }
    first_alive
}

/// The first whole number of periods by which a gun has met all that enters, and has sent a new
/// spaceship clear of the action.
fn stream_end(flights: &[Flight], last: u64, period: u64, action: Rect) -> u64 {
    let met = flights.iter().filter(|it| it.first == 0 && it.last < last);
    let met = met.map(|it| it.last + period).max().unwrap_or(0);
    let sent = flights.iter().filter(|it| it.first > 0 && it.last == last);
    let sent = sent.map(|it| clear_of(it, action)).min().unwrap_or(0);
    let least = if period < SHORT_PERIOD {
        2 * period
    } else {
        period
    };
    met.max(sent).max(least).next_multiple_of(period).min(last)
}

fn approaches(flight: &Flight, generation: u64, area: Rect) -> bool {
    let (at, to, velocity) = (
        flight.centre(generation as f64),
        middle(area),
        flight.velocity(),
    );
    (to.0 - at.0) * velocity.0 + (to.1 - at.1) * velocity.1 > 0.0
}

fn is_near(flight: &Flight, generation: u64, action: Rect) -> bool {
    !flight
        .cells(generation)
        .cropped(action.grown(30))
        .is_empty()
}

/// The generations that a spaceship takes to go so many cells.
pub fn time_for(flight: &Flight, cells: f64) -> f64 {
    let (dx, dy) = flight.velocity();
    cells / dx.abs().max(dy.abs())
}

/// When it has flown out of the action, in the phase that it set out in. No view is longer than
/// the most that this looks ahead.
fn clear_of(flight: &Flight, action: Rect) -> u64 {
    let soonest = (time_for(flight, LEAST_WAY) as u64).next_multiple_of(flight.period());
    let is_clear = |&time: &u64| flight.cells(time).cropped(action.grown(1)).is_empty();
    let mut times = (0..2000).map(|lap| flight.first + soonest + lap * flight.period());
    times.find(is_clear).unwrap_or(flight.first + soonest)
}
