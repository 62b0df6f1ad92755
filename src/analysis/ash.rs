//! The proof that a pattern on the plane has settled, and the generation in which it did.
//!
//! It has settled if it falls into families that each repeat alone, and no two of them can ever meet.

use super::class::lcm;
use super::cluster::Lineage;
use super::course::{Course, Velocity};
use super::history::History;
use super::lab::{Lab, Placed, cost, population};
use crate::engine::Simulation;
use crate::life::{Cell, Pattern, Rect};

/// Things that repeat for ever without meeting.
pub struct Ash {
    /// As they stand in `generation`.
    pub parts: Vec<Placed>,
    generation: u64,
}

impl Ash {
    /// Watches for up to `patience` generations to see the pattern fall apart.
    pub fn find(lab: &mut Lab, from: &Simulation, patience: u64) -> Option<Self> {
        let start = lab.cells(from)?;
        lab.spend(start.population(), cost::CLUSTER)?;
        let (mut simulation, mut lineage) = (from.clone(), Lineage::new(&start));
        let mut next_look = 4;
        for watched in 1..=patience {
            lab.step(&mut simulation)?;
            lab.spend(population(&simulation), cost::CLUSTER)?;
            lineage.follow(&lab.cells(&simulation)?);
            if watched < next_look.min(patience) {
                continue;
            }
            next_look *= 2;
            let families = lineage.families();
            // A loop or stream can be too long to follow to its end, so at the last they are tried together.
            for together in [false, true]
                .into_iter()
                .filter(|&together| !together || watched == patience)
            {
                let parts = match together {
                    false => families
                        .iter()
                        .map(|family| lab.alone(family, watched))
                        .collect(),
                    true => core_and_escapees(lab, &families, watched),
                };
                let Some(parts) = parts else { continue };
                let ash = Self {
                    parts,
                    generation: simulation.generation(),
                };
                // Only if the same parts were there throughout does the watch show that they keep apart.
                if ash.at(from.generation()) == start && !ash.may_collide(lab, watched)? {
                    return Some(ash);
                }
            }
        }
        None
    }

    /// The parts run forwards or backwards to a generation.
    fn at(&self, generation: u64) -> Pattern {
        let time = generation as i64 - self.generation as i64;
        Pattern::from_states(self.parts.iter().flat_map(|part| part.after(time)))
    }

    fn may_collide(&self, lab: &mut Lab, watched: u64) -> Option<bool> {
        let motion = |part: &&Placed| (part.orbit.period(), part.orbit.shift);
        let mut parts: Vec<_> = self.parts.iter().collect();
        parts.sort_by_key(motion);
        let kinds: Vec<_> = parts.chunk_by(|a, b| motion(a) == motion(b)).collect();
        for (these, those) in kinds
            .iter()
            .enumerate()
            .flat_map(|(i, a)| kinds[..i].iter().map(move |b| (a, b)))
        {
            let (this, that) = (&these[0].orbit, &those[0].orbit);
            let seen_in_every_phase =
                lcm(this.period(), that.period()).is_some_and(|both| both <= watched);
            if this.velocity() == that.velocity() && seen_in_every_phase {
                continue;
            }
            lab.spend(these.len() as u64 * those.len() as u64, cost::FORECAST)?;
            if these
                .iter()
                .any(|a| those.iter().any(|b| a.course().may_meet(b.course())))
            {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The period of all the parts together.
    pub fn period(&self) -> Option<u64> {
        self.parts
            .iter()
            .try_fold(1, |period, part| lcm(period, part.orbit.period()))
    }

    /// How far it moves in its period, if all the parts keep together.
    pub fn shift(&self) -> Option<Cell> {
        let first = &self.parts.first()?.orbit;
        let laps = i64::try_from(self.period()? / first.period()).ok()?;
        let shift = Cell::new(
            first.shift.x.checked_mul(laps)?,
            first.shift.y.checked_mul(laps)?,
        );
        self.parts
            .iter()
            .all(|part| part.orbit.velocity() == first.velocity())
            .then_some(shift)
    }

    /// The population of the parts in any generation.
    pub fn populations(&self) -> impl Fn(u64) -> u64 {
        let mut by_period = std::collections::BTreeMap::new();
        for orbit in self.parts.iter().map(|part| &part.orbit) {
            let sums = by_period
                .entry(orbit.period())
                .or_insert_with(|| vec![0; orbit.phases.len()]);
            sums.iter_mut()
                .zip(&orbit.phases)
                .for_each(|(sum, phase)| *sum += phase.population());
        }
        move |generation| {
            let time = generation as i64 - self.generation as i64;
            by_period
                .values()
                .map(|sums| sums[time.rem_euclid(sums.len() as i64) as usize])
                .sum()
        }
    }

    /// The first generation from which the run is just these parts.
    pub fn lifespan(&self, lab: &mut Lab, history: &History) -> Option<u64> {
        let expected = self.populations();
        let unlike = history
            .populations
            .iter()
            .zip(0..)
            .filter(|&(&count, t)| count != expected(t));
        let earliest = unlike.last().map_or(0, |(_, generation)| generation + 1);
        let mut simulation = history.before(earliest)?;
        let behind = earliest - simulation.generation();
        lab.advance(&mut simulation, behind)?;
        while lab.cells(&simulation)? != self.at(simulation.generation()) {
            lab.spend(population(&simulation), cost::CLUSTER)?;
            lab.step(&mut simulation)?;
        }
        Some(simulation.generation())
    }
}

/// The spaceships that are clear of everything that is not one, and all the rest as one part.
fn core_and_escapees(lab: &mut Lab, families: &[Pattern], horizon: u64) -> Option<Vec<Placed>> {
    let ship = |family| {
        lab.alone(family, horizon)
            .filter(|part| part.orbit.shift != Cell::default())
    };
    let ships: Vec<_> = families.iter().map(ship).collect();
    let others = families
        .iter()
        .zip(&ships)
        .filter(|(_, ship)| ship.is_none());
    let body = others
        .filter_map(|(family, _)| family.bounds())
        .reduce(Rect::union)?;
    let standing = Course {
        body,
        velocity: Velocity {
            shift: Cell::default(),
            period: 1,
        },
    };
    let (mut parts, mut core) = (Vec::new(), Vec::new());
    for (family, ship) in families.iter().zip(ships) {
        match ship.filter(|ship| !ship.course().may_meet(standing)) {
            Some(escapee) => parts.push(escapee),
            None => core.extend(family.states()),
        }
    }
    parts.push(lab.alone(&Pattern::from_states(core), horizon)?);
    Some(parts)
}
