//! Running patterns on a budget, and remembering which shapes repeat when left alone.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::class::Class;
use super::trajectory::{Trajectory, Velocity};
use crate::engine::Simulation;
use crate::life::{Cell, Grid, Pattern, Rect, Rule, World};

/// What each kind of work costs. The unit is about a nanosecond on a laptop of today.
pub mod cost {
    /// One unit of the engine's own count of work.
    pub const ENGINE: u64 = 1;
    /// One generation, however little happens in it.
    pub const STEP: u64 = 150;
    /// Starting or copying a simulation.
    pub const START: u64 = 2000;
    /// Taking a cell out of the engine, or comparing it.
    pub const COPY: u64 = 10;
    /// Keeping a word of cells, priced so that a budget also bounds memory.
    pub const KEEP: u64 = 100;
    /// Finding a cell's cluster.
    pub const CLUSTER: u64 = 80;
    /// Looking up all of a cell's surroundings.
    pub const SURVEY: u64 = 400;
    /// Forecasting whether two things meet.
    pub const FORECAST: u64 = 15;
}

/// The phases of something that repeats.
#[derive(Debug)]
pub struct Orbit {
    pub phases: Vec<Pattern>,
    /// How far it moves in one period.
    pub shift: Cell,
}

impl Orbit {
    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn class(&self) -> Class {
        Class::of_cycle(self.period(), self.shift)
    }

    pub fn velocity(&self) -> Velocity {
        Velocity {
            shift: self.shift,
            period: self.period(),
        }
    }

    /// The cells in all of its phases.
    pub fn size(&self) -> u64 {
        self.phases.iter().map(Pattern::population).sum()
    }

    /// A rectangle that holds every phase, if it moves steadily from phase 0 at the orbit's
    /// velocity.
    fn body(&self) -> Rect {
        let period = self.period() as i64;
        let bodies = self.phases.iter().zip(0..).filter_map(|(phase, time)| {
            // Each phase is moved back by the way travelled so far: a fraction, so it is rounded
            // both ways.
            let floor = |shift: i64| (shift * time).div_euclid(period);
            let ceiling = |shift: i64| -floor(-shift);
            let (bounds, Cell { x, y }) = (phase.bounds()?, self.shift);
            let farthest = bounds.translated(-ceiling(x), -ceiling(y));
            Some(farthest.union(bounds.translated(-floor(x), -floor(y))))
        });
        bodies.reduce(Rect::union).unwrap_or_default()
    }
}

/// An orbit at a place on the plane.
#[derive(Clone, Debug)]
pub struct Placed {
    /// Its phase 0 has its bounds at 0,0.
    pub orbit: Arc<Orbit>,
    pub corner: Cell,
    body: Rect,
}

impl Placed {
    pub fn trajectory(&self) -> Trajectory {
        Trajectory {
            body: self.body.translated(self.corner.x, self.corner.y),
            velocity: self.orbit.velocity(),
        }
    }

    /// Its cells after `time` generations, which may be negative.
    pub fn after(&self, time: i64) -> impl Iterator<Item = (Cell, u8)> {
        let (Orbit { phases, shift }, period) = (&*self.orbit, self.orbit.period() as i64);
        let laps = time.div_euclid(period);
        let offset = self.corner + Cell::new(shift.x * laps, shift.y * laps);
        phases[time.rem_euclid(period) as usize]
            .states()
            .map(move |(cell, state)| (cell + offset, state))
    }
}

/// What is known about a shape that was run alone.
enum Recurrence {
    Repeats(Placed),
    /// It did not recur in this many generations.
    NotWithin(u64),
}

/// Runs patterns under one rule on a budget, and remembers which shapes repeat on the plane.
/// Methods give `None` once the budget is spent.
pub struct Probe {
    pub rule: Rule,
    left: u64,
    /// Every budget is divided by this.
    divisor: u64,
    pub spent: u64,
    recurrences: FxHashMap<Pattern, Recurrence>,
}

impl Probe {
    pub fn new(rule: Rule, budget: u64) -> Self {
        Self {
            rule,
            left: budget,
            divisor: 1,
            spent: 0,
            recurrences: FxHashMap::default(),
        }
    }

    /// A probe that divides each budget that it is granted by `divisor`.
    pub fn with_divisor(rule: Rule, divisor: u64) -> Self {
        Self {
            divisor,
            ..Self::new(rule, 0)
        }
    }

    /// Replaces the budget.
    pub fn grant(&mut self, budget: u64) {
        self.left = budget / self.divisor;
    }

    pub fn spend(&mut self, count: u64, cost: u64) -> Option<()> {
        let work = count.saturating_mul(cost).min(self.left);
        self.left -= work;
        self.spent += work;
        (self.left > 0).then_some(())
    }

    pub fn start(&mut self, world: &World) -> Option<Simulation> {
        self.spend(1, cost::START)?;
        self.spend(world.pattern.words().len() as u64, cost::COPY)?;
        Simulation::new(world).ok()
    }

    pub fn step(&mut self, simulation: &mut Simulation) -> Option<()> {
        let before = simulation.work();
        self.spend(1, cost::STEP)?;
        simulation.step().ok()?;
        self.spend(simulation.work() - before, cost::ENGINE)
    }

    pub fn advance(&mut self, simulation: &mut Simulation, generations: u64) -> Option<()> {
        (0..generations).try_for_each(|_| self.step(simulation))
    }

    pub fn cells(&mut self, simulation: &Simulation) -> Option<Pattern> {
        self.spend(population(simulation) + 16, cost::COPY)?;
        simulation.pattern().ok()
    }

    /// The first `count` generations of a world.
    pub fn phases(&mut self, world: &World, count: u64) -> Option<Vec<Pattern>> {
        let mut simulation = self.start(world)?;
        let mut phases = vec![world.pattern.clone()];
        for _ in 1..count {
            self.step(&mut simulation)?;
            let phase = self.cells(&simulation)?;
            self.spend(
                (phase.words().len() + phase.dying().len()) as u64,
                cost::KEEP,
            )?;
            phases.push(phase);
        }
        Some(phases)
    }

    /// The orbit of a world, if generation 0 recurs within `horizon` generations; only on the plane
    /// may it move.
    pub fn orbit(&mut self, world: &World, horizon: u64) -> Option<Orbit> {
        let start = &world.pattern;
        let mut simulation = self.start(world)?;
        let count = start.population();
        for period in 1..=horizon {
            self.step(&mut simulation)?;
            if population(&simulation) == 0 {
                break;
            } else if population(&simulation) == count
                && let Some(shift) = shift_between(start, &self.cells(&simulation)?)
                && (world.grid == Grid::Plane || shift == Cell::default())
            {
                return Some(Orbit {
                    phases: self.phases(world, period)?,
                    shift,
                });
            }
        }
        None
    }

    /// What a part does alone on the plane, if it recurs within `horizon` generations.
    pub fn alone(&mut self, part: &Pattern, horizon: u64) -> Option<Placed> {
        let (corner, shape) = (part.bounds()?.corner(), part.normalised());
        match self.recurrences.get(&shape) {
            Some(Recurrence::Repeats(placed)) => {
                return (placed.orbit.period() <= horizon).then(|| Placed {
                    corner,
                    ..placed.clone()
                });
            }
            Some(&Recurrence::NotWithin(tried)) if tried >= horizon => return None,
            _ => {}
        }
        let world = World {
            pattern: shape,
            rule: self.rule.clone(),
            ..World::default()
        };
        let placed = self.orbit(&world, horizon).map(|orbit| Placed {
            body: orbit.body(),
            orbit: orbit.into(),
            corner,
        });
        // If the budget cut the run short, this returns before a false `NotWithin` is remembered.
        self.spend(1, cost::STEP)?;
        self.recurrences.insert(
            world.pattern,
            placed
                .clone()
                .map_or(Recurrence::NotWithin(horizon), Recurrence::Repeats),
        );
        placed
    }
}

pub fn population(simulation: &Simulation) -> u64 {
    u64::try_from(simulation.population()).unwrap_or(u64::MAX)
}

/// The translation that turns one pattern into the other.
pub fn shift_between(from: &Pattern, to: &Pattern) -> Option<Cell> {
    let (mut these, mut those) = (from.states(), to.states());
    let shift = those.clone().next()?.0 - these.clone().next()?.0;
    let all_moved = these.all(|(cell, state)| those.next() == Some((cell + shift, state)));
    (all_moved && those.next().is_none()).then_some(shift)
}
