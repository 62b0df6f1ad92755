//! Runs a world until it is seen to repeat, die, settle or grow, or until the budget ends.

use super::ash::Ash;
use super::bounded;
use super::growth::Growth;
use super::history::{History, Rhythm};
use super::probe::{Probe, cost, population, shift_between};
use crate::engine::Simulation;
use crate::life::{Cell, Grid, Pattern, World};

/// The work allowed for the run itself, for all attempts at a proof on the way, and for one last
/// attempt.
const RUN_BUDGET: u64 = 600_000_000;
const PROOF_BUDGET: u64 = 500_000_000;
const LAST_BUDGET: u64 = 50_000_000;
/// The generation of the first attempt at a proof. Each later one comes after a fifth as long
/// again.
const FIRST_ATTEMPT: u64 = 16;
/// Ash is observed for this many times the period of its population, and `MIN_PATIENCE` generations
/// at least.
const PATIENCE: u64 = 8;
const MIN_PATIENCE: u64 = 64;
/// The most cells in a generation that is kept as a checkpoint.
const MAX_KEPT: u64 = 1 << 20;

pub enum Ending {
    /// Generation 0 came back.
    Recurs {
        period: u64,
        shift: Cell,
    },
    Dies,
    Settles(Ash),
    /// On a bounded grid, a later generation came back.
    Cycles {
        period: u64,
    },
    Grows(Growth),
}

/// How a world ends, if the budget reaches that. `run` pays for the generations, which go into
/// `history`, and `proofs` for the attempts to show that it has settled or grows for ever.
pub fn find(
    world: &World,
    run: &mut Probe,
    proofs: &mut Probe,
    history: &mut History,
) -> Option<Ending> {
    run.grant(RUN_BUDGET);
    proofs.grant(PROOF_BUDGET);
    let mut simulation = run.start(world)?;
    let first = world.pattern.population();
    history.populations.push(first);
    history.checkpoints.push(simulation.clone());
    let (mut next_attempt, mut cycles) = (FIRST_ATTEMPT, CycleFinder::default());
    loop {
        if population(&simulation) == 0 && !world.rule.has_b0() {
            return Some(Ending::Dies);
        } else if run.step(&mut simulation).is_none() {
            break;
        }
        let (generation, count) = (simulation.generation(), population(&simulation));
        history.populations.push(count);
        history.work = simulation.work();
        if count == first
            && let Some(shift) = shift_from_start(run, world, &simulation)
        {
            return Some(Ending::Recurs {
                period: generation,
                shift,
            });
        } else if world.grid != Grid::Plane
            && let Some(period) = cycles.period(run, &simulation)
        {
            return Some(Ending::Cycles { period });
        } else if generation < next_attempt {
            continue;
        }
        next_attempt += next_attempt / 5;
        if count <= MAX_KEPT && simulation.work() / generation <= MAX_KEPT {
            history.keep(&simulation);
        }
        if world.grid != Grid::Plane {
            continue;
        }
        let ending = match history.rhythm() {
            Some(Rhythm::Level(period)) => {
                Ash::find(proofs, &simulation, (PATIENCE * period).max(MIN_PATIENCE))
                    .map(Ending::Settles)
            }
            Some(Rhythm::Rising(period)) => {
                Growth::find(proofs, &simulation, period).map(Ending::Grows)
            }
            None => None,
        };
        if ending.is_some() {
            return ending;
        }
    }
    if world.grid != Grid::Plane {
        return None;
    }
    // The population of oscillators with many periods may repeat too seldom to be seen, so try a
    // proof without that hint.
    proofs.grant(LAST_BUDGET);
    let latest = history.checkpoints.last()?;
    Ash::find(proofs, latest, u64::MAX).map(Ending::Settles)
}

/// How far generation 0 has moved, if this is it again.
fn shift_from_start(probe: &mut Probe, world: &World, simulation: &Simulation) -> Option<Cell> {
    let now = probe.cells(simulation)?;
    if world.grid == Grid::Plane {
        return shift_between(&world.pattern, &now);
    }
    probe.spend(now.population(), cost::CLUSTER)?;
    bounded::shift_around(world, &now, simulation.generation())
}

/// Brent's method: keeps the latest generation whose number is a power of two, and compares later
/// ones with it.
#[derive(Default)]
struct CycleFinder {
    generation: u64,
    cells: Pattern,
    population: Option<u64>,
}

impl CycleFinder {
    /// The period, if this generation is the kept one again.
    fn period(&mut self, probe: &mut Probe, simulation: &Simulation) -> Option<u64> {
        let (generation, population) = (simulation.generation(), Some(population(simulation)));
        if population == self.population && probe.cells(simulation)? == self.cells {
            return Some(generation - self.generation);
        } else if generation.is_power_of_two() {
            *self = Self {
                generation,
                cells: probe.cells(simulation)?,
                population,
            };
        }
        None
    }
}
