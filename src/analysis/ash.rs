//! The proof that a pattern on the plane has settled, and the generation in which it did.
//!
//! It has settled if it falls into families that each repeat alone, and no two of them can ever
//! meet.

use super::class::lcm;
use super::cluster::Lineage;
use super::history::History;
use super::probe::{Placed, Probe, cost, population};
use super::trajectory::{Trajectory, Velocity};
use crate::engine::Simulation;
use crate::life::{Cell, Pattern, Rect};

/// Things that repeat for ever without meeting.
pub struct Ash {
    /// As they stand in `generation`.
    pub parts: Vec<Placed>,
    generation: u64,
}

impl Ash {
    /// Runs on for up to `patience` generations, to see whether the pattern falls into such parts.
    pub fn find(probe: &mut Probe, from: &Simulation, patience: u64) -> Option<Self> {
        let start = probe.cells(from)?;
        probe.spend(start.population(), cost::CLUSTER)?;
        let (mut simulation, mut lineage) = (from.clone(), Lineage::new(&start));
        let mut next_look = 4;
        for observed in 1..=patience {
            probe.step(&mut simulation)?;
            probe.spend(population(&simulation), cost::CLUSTER)?;
            lineage.follow(&probe.cells(&simulation)?);
            if observed < next_look.min(patience) {
                continue;
            }
            next_look *= 2;
            let families = lineage.families();
            // A loop or stream can be too long to follow to its end, so the last look also tries
            // its families together.
            let splits: &[Split] = if observed == patience {
                &[each_alone, core_and_escapees]
            } else {
                &[each_alone]
            };
            for split in splits {
                let Some(parts) = split(probe, &families, observed) else {
                    continue;
                };
                let ash = Self {
                    parts,
                    generation: simulation.generation(),
                };
                // The run shows that the parts keep apart only if the same ones were there
                // throughout.
                if ash.at(from.generation()) == start && !ash.may_collide(probe, observed)? {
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

    fn may_collide(&self, probe: &mut Probe, observed: u64) -> Option<bool> {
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
                lcm(this.period(), that.period()).is_some_and(|both| both <= observed);
            if this.velocity() == that.velocity() && seen_in_every_phase {
                continue;
            }
            probe.spend(these.len() as u64 * those.len() as u64, cost::FORECAST)?;
            if these.iter().any(|a| {
                those
                    .iter()
                    .any(|b| a.trajectory().may_meet(b.trajectory()))
            }) {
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
    pub fn lifespan(&self, probe: &mut Probe, history: &History) -> Option<u64> {
        let expected = self.populations();
        let unlike = history
            .populations
            .iter()
            .zip(0..)
            .filter(|&(&count, t)| count != expected(t));
        let earliest = unlike.last().map_or(0, |(_, generation)| generation + 1);
        let mut simulation = history.before(earliest)?;
        let behind = earliest - simulation.generation();
        probe.advance(&mut simulation, behind)?;
        while probe.cells(&simulation)? != self.at(simulation.generation()) {
            probe.spend(population(&simulation), cost::CLUSTER)?;
            probe.step(&mut simulation)?;
        }
        Some(simulation.generation())
    }
}

/// A way to make families into parts that each repeat within some generations.
type Split = fn(&mut Probe, &[Pattern], u64) -> Option<Vec<Placed>>;

fn each_alone(probe: &mut Probe, families: &[Pattern], horizon: u64) -> Option<Vec<Placed>> {
    families
        .iter()
        .map(|family| probe.alone(family, horizon))
        .collect()
}

/// The spaceships that are clear of everything that is not one, and all the rest as one part.
fn core_and_escapees(probe: &mut Probe, families: &[Pattern], horizon: u64) -> Option<Vec<Placed>> {
    let ship = |family| {
        probe
            .alone(family, horizon)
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
    let standing = Trajectory {
        body,
        velocity: Velocity {
            shift: Cell::default(),
            period: 1,
        },
    };
    let (mut parts, mut core) = (Vec::new(), Vec::new());
    for (family, ship) in families.iter().zip(ships) {
        match ship.filter(|ship| !ship.trajectory().may_meet(standing)) {
            Some(escapee) => parts.push(escapee),
            None => core.extend(family.states()),
        }
    }
    parts.push(probe.alone(&Pattern::from_states(core), horizon)?);
    Some(parts)
}
