//! How a pattern works: which spaceships enter and leave, where it is active, and what it leaves.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::analysis::flights::{self, Flight};
use crate::analysis::{Analysis, Class, REACH, clusters};
use crate::diagnostic::Fault;
use crate::figure::drawing::guides::Spot;
use crate::figure::drawing::{FigureInput, survey, timing};
use crate::life::{Cell, Grid, Pattern, Rect, World};

/// A spaceship that leaves is drawn at least this many cells from where it set out.
const LEAST_WAY: f64 = 7.0;
/// A run goes on past its end for long enough that a glider could cross the start, up to this.
const LONGEST_WAIT: u64 = 600;
/// A gun or a puffer with a shorter period than this is shown for more than one.
const SHORT_PERIOD: u64 = 60;
/// What repeats with a longer period than this is a machine, and no ash.
const LONGEST_ASH: u64 = 15;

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
    /// The velocity of a puffer.
    pub pace: Option<Spot>,
    /// The run was stopped by a limit, or its fate is unknown.
    pub is_unfinished: bool,
}

/// How far a pattern is run.
struct Plan {
    end: u64,
    /// A spaceship that still flies at this generation has left for good.
    last: u64,
    has_settled: bool,
}

impl Plan {
    fn new(input: &FigureInput, world: &World, analysis: &Analysis) -> Self {
        let period = analysis.period.unwrap_or(1);
        let plain = |end| Self {
            end,
            last: end,
            has_settled: false,
        };
        let bounds = world.pattern.bounds().unwrap_or_default();
        let side = bounds.width.max(bounds.height) as u64;
        let wait = side.saturating_add(8).saturating_mul(4).min(LONGEST_WAIT);
        if let Some(given) = &input.options.generations {
            let has_settled = !analysis.class.is_periodic()
                && analysis.lifespan.is_some_and(|it| it <= given.last());
            return Self {
                has_settled,
                ..plain(given.last())
            };
        }
        match (analysis.class, analysis.lifespan) {
            (Class::StillLife, _) => plain(0),
            (Class::Oscillator, _) => plain(period),
            (Class::Puffer, _) => plain(SHORT_PERIOD.next_multiple_of(period)),
            (Class::Gun, _) => plain((2 * period + wait).next_multiple_of(period)),
            (Class::Dies | Class::Settles | Class::Methuselah, Some(lifespan)) => {
                // What repeats is then in the phase that it began with.
                let end =
                    lifespan.next_multiple_of(analysis.final_period.unwrap_or(1).min(LONGEST_WAIT));
                Self {
                    end,
                    last: end + wait,
                    has_settled: true,
                }
            }
            _ => plain(timing::horizon(world, analysis)),
        }
    }
}

impl Mechanism {
    pub fn find(input: &FigureInput, world: World) -> Result<Self, Fault> {
        let analysis = input.runner.analyse_briefly(&world)?;
        let plan = Plan::new(input, &world, &analysis);
        let run = survey::record(input.runner, &world, plan.last)?;
        let last = run.len() as u64 - 1;
        let is_chosen = input.options.generations.is_some();
        if is_chosen && last < plan.end {
            let fault = Fault::new(format!(
                "a diagram of this pattern can go to generation {last} at most"
            ));
            return Err(fault.hint("ask for fewer generations, or use a filmstrip"));
        }
        let mut end = plan.end.min(last);
        let mut all = survey::flights(input.runner, &world, &run)?;
        let pace = analysis
            .displacement
            .zip(analysis.period)
            .filter(|_| analysis.class == Class::Puffer);
        let pace =
            pace.map(|((dx, dy), period)| (dx as f64 / period as f64, dy as f64 / period as f64));
        // A puffer's escorts are a part of it.
        all.retain(|flight| Some(flight.velocity()) != pace);
        let is_closed = analysis.class == Class::Oscillator || world.grid != Grid::Plane;
        let leaves = |flight: &Flight| !is_closed && flight.last == last;
        // One that sets out after the end belongs to something that repeats.
        all.retain(|flight| flight.first <= end);
        let mut action = world.pattern.bounds().unwrap_or_default();
        for (generation, cells) in (0..=end).zip(&run) {
            let rest = flights::without(cells, all.iter().filter(|it| leaves(it)), generation);
            action = action.union(rest.bounds().unwrap_or_default());
        }
        let is_stream = analysis.class == Class::Gun && !is_chosen;
        if is_stream {
            end = stream_end(&all, last, analysis.period.unwrap_or(1), action);
            all.retain(|flight| flight.first <= end);
        }
        let ship = |flight: Flight| {
            let leaves_at = leaves(&flight).then(|| {
                if plan.has_settled && !is_chosen {
                    clear_of(&flight, action)
                } else if is_stream || is_near(&flight, end, action) {
                    end
                } else {
                    clear_of(&flight, action).min(end)
                }
            });
            let is_aimed = match flights::without(&world.pattern, [&flight], 0).bounds() {
                Some(rest) => flight.last < last || approaches(&flight, 0, rest),
                // Beside other patterns, a spaceship alone is an input that nothing stops.
                None => input.subject.members.len() > 1,
            };
            Ship {
                enters: flight.first == 0 && analysis.class != Class::Oscillator && is_aimed,
                leaves_at,
                flight,
            }
        };
        let ships: Vec<Ship> = all.into_iter().map(ship).collect();
        let leaving = || {
            ships
                .iter()
                .filter(|it| it.leaves_at.is_some())
                .map(|it| &it.flight)
        };
        let passing = ships
            .iter()
            .filter(|it| it.enters || it.leaves_at.is_some());
        Ok(Self {
            machine: flights::without(&world.pattern, passing.map(|it| &it.flight), 0),
            envelope: envelope(&run[..=end as usize], &ships),
            remains: flights::without(&run[end as usize], leaving(), end),
            has_settled: plan.has_settled && last == plan.last,
            pace,
            is_unfinished: !is_chosen && (last < plan.end || analysis.class == Class::Unknown),
            world,
            analysis,
            ships,
            end,
        })
    }

    /// The objects at the end that were not there at the start. A machine that goes on has none.
    pub fn left_behind(&self) -> Pattern {
        let analysis = &self.analysis;
        // One such as a gun with an eater only fills up with gliders on its way to repeating.
        let is_machine = matches!(analysis.class, Class::Gun | Class::Oscillator)
            || self.has_settled
                && analysis
                    .final_period
                    .is_none_or(|period| period > LONGEST_ASH);
        if is_machine {
            return Pattern::default();
        }
        let objects = clusters(&self.remains.live_without(&self.puffer()), REACH);
        let new = objects
            .iter()
            .filter(|object| !object.live_without(&self.machine).is_empty());
        new.flat_map(Pattern::live).collect()
    }

    /// The cells of a puffer itself at the end, without what it has left.
    pub fn puffer(&self) -> Pattern {
        let Some(((dx, dy), start)) = self.pace.zip(self.world.pattern.bounds()) else {
            return Pattern::default();
        };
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

pub fn middle(area: Rect) -> Spot {
    (
        area.x as f64 + area.width as f64 / 2.0,
        area.y as f64 + area.height as f64 / 2.0,
    )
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
