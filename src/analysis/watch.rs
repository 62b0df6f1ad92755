//! Runs a world until it is seen to repeat, die, settle or grow, or until the budget ends.

use super::ash::Ash;
use super::bounded;
use super::growth::Growth;
use super::history::{History, Rhythm};
use super::lab::{Lab, cost, population, shift_between};
use crate::engine::Simulation;
use crate::life::{Cell, Grid, Pattern, World};

/// The work allowed for the run itself, for all attempts at a proof on the way, and for one last attempt.
const RUN_BUDGET: u64 = 600_000_000;
const PROOF_BUDGET: u64 = 500_000_000;
const LAST_BUDGET: u64 = 50_000_000;
/// The generation of the first attempt at a proof. Each later one comes after a fifth as long again.
const FIRST_ATTEMPT: u64 = 16;
/// Ash is watched for this many times the period of its population, and `MIN_PATIENCE` generations at least.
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

/// `proofs` keeps what the attempts learn, and `history` the run.
pub fn watch(
    world: &World,
    run: &mut Lab,
    proofs: &mut Lab,
    history: &mut History,
) -> Option<Ending> {
    run.grant(RUN_BUDGET);
    proofs.grant(PROOF_BUDGET);
    let mut simulation = run.start(world)?;
    let first = world.pattern.population();
    history.populations.push(first);
    history.checkpoints.push(simulation.clone());
    let (mut next_attempt, mut landmark) = (FIRST_ATTEMPT, Landmark::default());
    loop {
        if population(&simulation) == 0 && !world.rule.has_b0() {
            return Some(Ending::Dies);
        } else if run.step(&mut simulation).is_none() {
            break;
        }
        let (generation, count) = (simulation.generation(), population(&simulation));
        history.populations.push(count);
        if count == first
            && let Some(shift) = travel(run, world, &simulation)
        {
            return Some(Ending::Recurs {
                period: generation,
                shift,
            });
        } else if world.grid != Grid::Plane
            && let Some(period) = landmark.pass(run, &simulation)
        {
            return Some(Ending::Cycles { period });
        } else if generation < next_attempt {
            continue;
        }
        next_attempt += next_attempt / 5;
        if count <= MAX_KEPT && simulation.work() / generation <= MAX_KEPT {
            history.checkpoints.push(simulation.clone());
        }
        let ending = match history.rhythm().filter(|_| world.grid == Grid::Plane) {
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
    // Oscillators of many periods side by side have no rhythm that a run can reach.
    proofs.grant(LAST_BUDGET);
    let latest = history
        .checkpoints
        .last()
        .filter(|_| world.grid == Grid::Plane)?;
    Ash::find(proofs, latest, u64::MAX).map(Ending::Settles)
}

/// How far generation 0 has moved, if this is it again.
fn travel(lab: &mut Lab, world: &World, simulation: &Simulation) -> Option<Cell> {
    let now = lab.cells(simulation)?;
    if world.grid == Grid::Plane {
        return shift_between(&world.pattern, &now);
    }
    lab.spend(now.population(), cost::CLUSTER)?;
    bounded::shift_around(world, &now, simulation.generation())
}

/// The latest generation whose number is a power of two, against which later ones are compared (Brent's method).
#[derive(Default)]
struct Landmark {
    generation: u64,
    cells: Pattern,
    population: Option<u64>,
}

impl Landmark {
    /// The period, if this generation is the landmark again.
    fn pass(&mut self, lab: &mut Lab, simulation: &Simulation) -> Option<u64> {
        let (generation, population) = (simulation.generation(), Some(population(simulation)));
        if population == self.population && lab.cells(simulation)? == self.cells {
            return Some(generation - self.generation);
        } else if generation.is_power_of_two() {
            *self = Self {
                generation,
                cells: lab.cells(simulation)?,
                population,
            };
        }
        None
    }
}
