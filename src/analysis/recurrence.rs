//! Worlds whose rule is no rule of births and survivals. They have no objects to count or name, so
//! all that is known comes from a whole generation that returns, or from a model that rests.

use super::bounded::shift_around;
use super::probe::{Probe, cost, population, shift_between};
use super::{Analysis, Class};
use crate::engine::Simulation;
use crate::life::{Cell, Grid, Pattern, Topology, World};

/// The work allowed for the run, and again for finding where its cycle starts.
const RUN_BUDGET: u64 = 600_000_000;
/// How long a model with chance is given to come to rest.
const MOST_THROWS: u64 = 100_000;

pub fn of(world: &World, divisor: u64) -> Analysis {
    let mut search = Search {
        world,
        probe: Probe::with_divisor(world.rule.clone(), divisor),
        populations: Vec::new(),
    };
    search.probe.grant(RUN_BUDGET);
    let Some(mut simulation) = search.probe.start(world) else {
        return Analysis {
            work: search.probe.spent,
            ..Analysis::default()
        };
    };
    let found = if world.rule.has_chance() {
        // Another throw of the dice goes another way, so even a generation that returns is no cycle.
        search.rest(&mut simulation, (MOST_THROWS / divisor).max(1));
        None
    } else {
        search.cycle(&mut simulation).map(|it| search.facts(it))
    };
    Analysis {
        rests_at: simulation.rests_since(),
        examined: simulation.generation(),
        generation_work: simulation.work().checked_div(simulation.generation()),
        work: search.probe.spent,
        ..found.unwrap_or_default()
    }
}

/// Generation `start` is the first that returns, after `period` generations and moved by `shift`.
struct Cycle {
    start: u64,
    period: u64,
    shift: Cell,
}

/// A generation to compare later ones with.
struct Kept {
    generation: u64,
    counts: Vec<u64>,
    cells: Pattern,
}

struct Search<'a> {
    world: &'a World,
    probe: Probe,
    /// One for each generation from 0.
    populations: Vec<u64>,
}

impl Search<'_> {
    fn rest(&mut self, simulation: &mut Simulation, last: u64) {
        while simulation.rests_since().is_none() && simulation.generation() < last {
            if self.probe.step(simulation).is_none() {
                break;
            }
        }
    }

    /// Compares each generation with the first, and by Brent's method with the latest whose number
    /// is a power of two.
    fn cycle(&mut self, simulation: &mut Simulation) -> Option<Cycle> {
        self.populations.push(population(simulation));
        let (first, mut latest) = (self.keep(simulation)?, None::<Kept>);
        loop {
            self.probe.step(simulation)?;
            self.populations.push(population(simulation));
            let (generation, counts) = (simulation.generation(), self.counts(simulation));
            if let Some(start) = simulation.rests_since() {
                return Some(Cycle {
                    start,
                    period: 1,
                    shift: Cell::default(),
                });
            }
            if counts == first.counts {
                let now = self.probe.cells(simulation)?;
                if let Some(shift) = self.shift_from_start(&now, generation) {
                    return Some(Cycle {
                        start: 0,
                        period: generation,
                        shift,
                    });
                }
            }
            if let Some(kept) = latest.as_ref().filter(|kept| kept.counts == counts) {
                let now = self.probe.cells(simulation)?;
                if self.shift(&kept.cells, &now).is_some() {
                    return self.first_of_cycle(generation - kept.generation);
                }
            }
            if generation.is_power_of_two() {
                latest = Some(self.keep(simulation)?);
            }
        }
    }

    fn first_of_cycle(&mut self, period: u64) -> Option<Cycle> {
        self.probe.grant(2 * RUN_BUDGET);
        let mut behind = self.probe.start(self.world)?;
        let mut ahead = behind.clone();
        self.probe.advance(&mut ahead, period)?;
        loop {
            if self.counts(&behind) == self.counts(&ahead) {
                let (before, after) = (self.probe.cells(&behind)?, self.probe.cells(&ahead)?);
                if let Some(shift) = self.shift(&before, &after) {
                    return Some(Cycle {
                        start: behind.generation(),
                        period,
                        shift,
                    });
                }
            }
            self.probe.step(&mut behind)?;
            self.probe.step(&mut ahead)?;
        }
    }

    fn keep(&mut self, simulation: &Simulation) -> Option<Kept> {
        Some(Kept {
            generation: simulation.generation(),
            counts: self.counts(simulation),
            cells: self.probe.cells(simulation)?,
        })
    }

    /// Equal generations have equal counts, which are much cheaper to read than cells.
    fn counts(&self, simulation: &Simulation) -> Vec<u64> {
        let others = (2..self.world.rule.states()).filter_map(|it| simulation.count(it as u8));
        others.chain([population(simulation)]).collect()
    }

    /// How far `before` has moved, if `after` is the same again. Only on the plane may it move.
    fn shift(&self, before: &Pattern, after: &Pattern) -> Option<Cell> {
        if before == after {
            Some(Cell::default())
        } else if self.world.grid == Grid::Plane {
            shift_between(before, after)
        } else {
            None
        }
    }

    /// A twisted edge would mirror the directions that a rule looks in, so only a torus is travelled.
    fn shift_from_start(&mut self, now: &Pattern, generation: u64) -> Option<Cell> {
        if self.world.grid.topology() != Some(Topology::Torus) {
            return self.shift(&self.world.pattern, now);
        }
        self.probe.spend(now.population(), cost::CLUSTER)?;
        shift_around(self.world, now, generation)
    }

    fn facts(&self, cycle: Cycle) -> Analysis {
        let (populations, period, shift) = (&self.populations, cycle.period, cycle.shift);
        let final_population = populations[cycle.start as usize];
        let class = match cycle.start {
            _ if final_population == 0 && period == 1 => Class::Dies,
            0 => Class::of_cycle(period, shift),
            _ => Class::Settles,
        };
        let max_population = populations.iter().copied().max();
        let peak = populations
            .iter()
            .position(|&it| Some(it) == max_population);
        Analysis {
            class,
            period: class.is_periodic().then_some(period),
            displacement: class.is_periodic().then_some((shift.x, shift.y)),
            lifespan: Some(cycle.start),
            final_period: Some(period),
            final_population: Some(final_population),
            max_population,
            max_generation: peak.map(|generation| generation as u64),
            ..Analysis::default()
        }
    }
}
