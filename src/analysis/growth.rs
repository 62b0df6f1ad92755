//! Guns and puffers: patterns on the plane that grow in the same way for ever.
//!
//! A pattern whose population rises steadily is taken to be one once all its active cells, with
//! their surroundings, have recurred twice or more, and nothing left over is heading to disturb it.
//! A wave passes that test too, but it is no mechanism: its moving part gets ever larger.

use super::class::gcd;
use super::probe::Probe;
use super::snapshot::Snapshot;
use super::{Object, census};
use crate::engine::Simulation;
use crate::life::Cell;

/// The true period may be this many times the population's, or up to `ANY_PERIOD` whatever that is.
const MAX_MULTIPLE: u64 = 8;
const ANY_PERIOD: u64 = 48;
/// The multiples of the population's period at which a stray may be in the way before it is waited
/// for.
const MAX_DISTURBED: u32 = 2;

pub struct Growth {
    pub period: u64,
    /// How far its active parts move in a period; none for a gun.
    pub shifts: Vec<Cell>,
    pub emits: Option<Vec<Object>>,
    /// More cells move in each period, and they are no objects that it has left behind.
    pub is_wave: bool,
}

impl Growth {
    /// `rhythm` is the period of the population's rise.
    pub fn find(probe: &mut Probe, from: &Simulation, rhythm: u64) -> Option<Self> {
        // A large simulation is slow to copy, so see first that there is budget left.
        probe.spend(0, 0)?;
        let mut simulation = from.clone();
        let first = Self::shortest(probe, &mut simulation, rhythm, MAX_MULTIPLE * rhythm)?;
        // A stray that was in the way of the true period may have cleared by the time of a
        // multiple.
        Self::shortest(probe, &mut simulation, rhythm, first.period / 2)
            .filter(|again| again.period < first.period)
            .or(Some(first))
    }

    fn shortest(
        probe: &mut Probe,
        simulation: &mut Simulation,
        rhythm: u64,
        longest: u64,
    ) -> Option<Self> {
        let first = Snapshot::take(probe, simulation).filter(Snapshot::is_active)?;
        let mut disturbed = 0;
        for period in 1..=longest.min(simulation.generation()).max(ANY_PERIOD) {
            probe.step(simulation)?;
            if period % rhythm != 0 && period / gcd(period, rhythm) > MAX_MULTIPLE {
                continue;
            }
            let later = probe.cells(simulation)?;
            let Some(shifts) = first.shifts(probe, &later, period) else {
                continue;
            };
            let second = Snapshot::take(probe, simulation)?;
            if second.may_be_disturbed(probe, &first.cells, &shifts, period)? {
                disturbed += u32::from(period % rhythm == 0);
                if disturbed == MAX_DISTURBED {
                    break;
                }
                continue;
            }
            let moving = first.moving(&later).len();
            let ahead = simulation.clone();
            let growth = Self::confirm(probe, ahead, second, period, shifts, rhythm, moving);
            if growth.is_some() {
                return growth;
            }
        }
        None
    }

    /// Checks that each period through a whole rhythm is like the first, and adds the same objects.
    /// `moving` is how many cells moved in the first.
    fn confirm(
        probe: &mut Probe,
        mut simulation: Simulation,
        mut earlier: Snapshot,
        period: u64,
        shifts: Vec<Cell>,
        rhythm: u64,
        moving: usize,
    ) -> Option<Self> {
        let mut widens = false;
        let (periods, population) = (rhythm / gcd(period, rhythm), earlier.cells.population());
        let (mut objects, mut emits) = (earlier.objects(probe)?, None);
        for _ in 0..periods {
            probe.advance(&mut simulation, period)?;
            let later = Snapshot::take(probe, &simulation)?;
            let before = std::mem::replace(&mut objects, later.objects(probe)?);
            let added = census::difference(&objects, &before);
            if earlier.shifts(probe, &later.cells, period)? != shifts
                || *emits.get_or_insert(added.clone()) != added
            {
                return None;
            }
            widens = earlier.moving(&later.cells).len() > moving;
            earlier = later;
        }
        let rise = earlier.cells.population().saturating_sub(population) / periods;
        let emits = emits.filter(|added| accounts_for(probe, added, rise) == Some(true));
        Some(Self {
            period,
            shifts,
            is_wave: widens && emits.is_none(),
            emits,
        })
    }
}

/// Whether some objects, in some phases, could be the whole of a rise in population.
fn accounts_for(probe: &mut Probe, objects: &[Object], rise: u64) -> Option<bool> {
    let (mut least, mut most) = (0, 0);
    for object in objects {
        let orbit = probe.alone(&object.pattern, object.period)?.orbit;
        let sizes = orbit
            .phases
            .iter()
            .map(|phase| phase.population() * object.count);
        (least, most) = (least + sizes.clone().min()?, most + sizes.max()?);
    }
    Some(rise > 0 && (least..=most).contains(&rise))
}
