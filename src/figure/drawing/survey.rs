//! Where a pattern's cells get to, and where its action is.

use std::sync::Arc;

use super::input::FigureInput;
use super::view::longest;
use crate::analysis::ShipFinder;
use crate::analysis::flights::{Flight, Flights};
use crate::block::MAX_SIDE;
use crate::diagnostic::Fault;
use crate::hash::digest;
use crate::life::{Pattern, Rect, Update, World};
use crate::runner::{Budget, Runner, price};

/// Generations that are looked at to find the action.
pub const SAMPLES: usize = 48;
/// Larger patterns are not searched for spaceships.
const MAX_SEARCHED_CELLS: u128 = 30_000;
/// Generations that are looked at to find a trail.
const TRAIL_SAMPLES: u64 = 2000;
/// The most generations in a run that is kept whole, and the most cells in all of them together.
const MAX_RECORDED: u64 = 6000;
const MAX_RECORDED_CELLS: u128 = 4_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    /// Holds every cell.
    pub all: Rect,
    /// Holds all but the spaceships.
    pub action: Rect,
    /// `action` is the bounds of some live cells, and neither empty nor a guess.
    pub is_exact: bool,
    /// The largest that was seen.
    pub population: u128,
}

impl Extent {
    pub fn with(self, other: Self) -> Self {
        Self {
            all: self.all.union(other.all),
            action: self.action.union(other.action),
            is_exact: false,
            population: self.population.max(other.population),
        }
    }

    pub fn union(extents: &[Self]) -> Self {
        extents.iter().copied().fold(Self::default(), Self::with)
    }
}

/// No view holds so large a pattern whole, and its bounds are too slow to find for every frame.
pub fn is_vast(bounds: Rect) -> bool {
    longest(bounds) > MAX_SIDE
}

/// Does work that only improves a view. A lesson that fitted must still fit, so this has a small
/// budget of its own, and gives `None` past it.
pub fn unpaid<T>(input: &FigureInput, work: impl FnOnce(&Runner) -> Result<T, Fault>) -> Option<T> {
    let budget = Budget::spare(price::VIEW_CHECK);
    work(&Runner::new(input.runner.cache, &budget)).ok()
}

/// The extent of all generations up to the last, if their trail is shown, and else an empty one.
pub fn trail(input: &FigureInput, world: &World, generations: &[u64]) -> Extent {
    let last = generations[generations.len() - 1];
    if !input.options.show.trail || last == 0 {
        return Extent::default();
    }
    let step = last.div_ceil(TRAIL_SAMPLES);
    let earlier: Vec<u64> = (0..=last / step).map(|index| index * step).collect();
    let extents = unpaid(input, |runner| measure(runner, world, &earlier));
    Extent::union(&extents.unwrap_or_default())
}

/// Every generation from 0 to `last`, or as many as the limits allow.
pub fn record(runner: &Runner, world: &World, last: u64) -> Result<Vec<Pattern>, Fault> {
    let mut run = runner.run(world)?;
    let mut recorded = vec![world.pattern.clone()];
    let mut cells = u128::from(world.pattern.population());
    for generation in 1..=last.min(MAX_RECORDED) {
        let now = run.at(generation)?;
        cells += now.population();
        if cells > MAX_RECORDED_CELLS {
            break;
        }
        runner.charge(price::RECORDED_CELL * now.population() as u64)?;
        recorded.push(now.pattern()?);
    }
    Ok(recorded)
}

/// The spaceships in a recorded run.
pub fn flights(runner: &Runner, world: &World, run: &[Pattern]) -> Result<Vec<Flight>, Fault> {
    if world.update == Update::Sequential {
        return Ok(Vec::new());
    }
    let Flights { flights, work } = Flights::of(run, &world.rule);
    runner.charge(work)?;
    Ok(flights)
}

/// Roughly the cells of an area that are alive in any of the generations.
pub fn visited(input: &FigureInput, world: &World, generations: &[u64], area: Rect) -> Pattern {
    let found = unpaid(input, |runner| {
        let (mut run, mut visited) = (runner.run(world)?, Pattern::default());
        for &generation in generations
            .iter()
            .step_by(generations.len().div_ceil(SAMPLES) | 1)
        {
            visited = visited.union(&run.window(generation, area)?.live().collect());
        }
        Ok(visited)
    });
    found.unwrap_or_default()
}

/// One for each generation, or for some of them if they are many. Each `all` then holds the
/// generations since the one before.
pub fn extents(
    runner: &Runner,
    world: &World,
    generations: &[u64],
) -> Result<Arc<[Extent]>, Fault> {
    runner.cached(digest(&("extents", world, generations)), |runner| {
        measure(runner, world, generations).map(Arc::from)
    })
}

fn measure(runner: &Runner, world: &World, generations: &[u64]) -> Result<Vec<Extent>, Fault> {
    let mut run = runner.run(world)?;
    let mut finder = ShipFinder::new(&world.rule);
    let start = world.pattern.bounds().unwrap_or_default();
    let stride = generations.len().div_ceil(SAMPLES) | 1;
    let mut found = Vec::new();
    let (mut passed, mut bounds) = (Rect::default(), Rect::default());
    for (index, &generation) in generations.iter().enumerate() {
        let now = run.at(generation)?;
        let is_sample = index % stride == 0 || index + 1 == generations.len();
        if !is_sample && is_vast(bounds) {
            continue;
        }
        bounds = now.bounds().unwrap_or_default();
        passed = passed.union(bounds);
        if !is_sample {
            continue;
        }
        let population = now.population();
        let action = if generation == 0 || longest(bounds) < 8 && generations.len() == 1 {
            Some(bounds)
        } else if world.rule.model().is_some() {
            // Spaceships are found only under rules like Life.
            Some(bounds)
        } else if population < MAX_SEARCHED_CELLS {
            runner.charge(price::SHIP_SEARCH_CELL * population as u64)?;
            let rest = finder.without_ships(&now.pattern()?);
            Some(rest.bounds().unwrap_or_default())
        } else if population.saturating_mul(200) < bounds.width as u128 * bounds.height as u128 {
            // So thin a pattern is streams of spaceships from where it began.
            None
        } else {
            Some(bounds)
        };
        found.push(Extent {
            all: std::mem::take(&mut passed),
            action: action.unwrap_or(start),
            is_exact: action.is_some_and(|action| !action.is_empty()),
            population,
        });
    }
    Ok(found)
}
