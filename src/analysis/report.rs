//! Turns the way a run ended into facts.

use super::ash::Ash;
use super::ending::{self, Ending};
use super::equal_rule::{self, equal_rule};
use super::growth::Growth;
use super::history::History;
use super::probe::{Orbit, Probe};
use super::{Analysis, Class, Object, apgcode, bounded, census, names, recurrence};
use crate::life::catalogue::Entry;
use crate::life::{Cell, Grid, World};

/// The work allowed for each of a lifespan, a census, an apgcode and a name, once the class is
/// known.
const DETAIL_BUDGET: u64 = 2_000_000_000;
/// The longest period of ash through which its peak population is sought.
const MAX_ASH_PERIOD: u64 = 1_000_000;
/// The most cells, over all its phases, in an orbit that is kept whole.
const MAX_ORBIT: u64 = 3_000_000;
/// A methuselah's most cells and shortest lifespan.
const METHUSELAH_CELLS: u64 = 20;
const METHUSELAH_LIFESPAN: u64 = 100;

pub fn of(world: &World, divisor: u64) -> Analysis {
    // Every verdict rests on a list of cells.
    if world.tree.is_some() {
        return Analysis::default();
    }
    if !world.rule.is_like_life() {
        let Some(rule) = equal_rule(&world.rule) else {
            return recurrence::of(world, divisor);
        };
        let equal = World {
            rule,
            seed: 0,
            ..world.clone()
        };
        return equal_rule::of_model(world, of(&equal, divisor), divisor);
    }
    let mut run = Probe::with_divisor(world.rule.clone(), divisor);
    let mut builder = Builder {
        world,
        probe: Probe::with_divisor(world.rule.clone(), divisor),
        history: History::default(),
    };
    let analysis = match ending::find(world, &mut run, &mut builder.probe, &mut builder.history) {
        Some(Ending::Recurs { period, shift }) => Some(builder.periodic(period, shift)),
        Some(Ending::Dies) => Some(builder.dead(builder.last_generation())),
        Some(Ending::Settles(ash)) => builder.ash(&ash),
        Some(Ending::Cycles { period }) => builder.cycle(period),
        Some(Ending::Grows(growth)) => Some(builder.growing(growth)),
        None => None,
    };
    let analysis = analysis.unwrap_or_default();
    let entry = analysis
        .entry
        .or_else(|| names::of_phases(std::slice::from_ref(&world.pattern), &world.rule));
    Analysis {
        entry,
        name: entry.map(|entry| entry.name),
        examined: builder.last_generation(),
        generation_work: builder.history.work.checked_div(builder.last_generation()),
        work: run.spent + builder.probe.spent,
        ..analysis
    }
}

/// Works out the facts once a run has ended.
struct Builder<'a> {
    world: &'a World,
    probe: Probe,
    history: History,
}

impl Builder<'_> {
    /// The probe, with a fresh budget.
    fn probe(&mut self) -> &mut Probe {
        self.probe.grant(DETAIL_BUDGET);
        &mut self.probe
    }

    fn last_generation(&self) -> u64 {
        (self.history.populations.len() as u64).saturating_sub(1)
    }

    /// The facts of anything that comes to repeat, if the history holds a whole period of that.
    fn settled(
        &self,
        lifespan: u64,
        final_period: Option<u64>,
        census: Option<Vec<Object>>,
    ) -> Analysis {
        let populations = &self.history.populations;
        let max_population = populations.iter().copied().max();
        let small = self.world.pattern.population() <= METHUSELAH_CELLS;
        Analysis {
            class: if small && lifespan >= METHUSELAH_LIFESPAN {
                Class::Methuselah
            } else {
                Class::Settles
            },
            lifespan: Some(lifespan),
            final_period,
            final_population: populations.get(lifespan as usize).copied(),
            max_population,
            max_generation: populations
                .iter()
                .position(|&count| Some(count) == max_population)
                .map(|t| t as u64),
            census,
            ..Analysis::default()
        }
    }

    fn dead(&self, lifespan: u64) -> Analysis {
        Analysis {
            class: Class::Dies,
            ..self.settled(lifespan, Some(1), Some(Vec::new()))
        }
    }

    fn periodic(&mut self, period: u64, shift: Cell) -> Analysis {
        let world = self.world;
        let (census, (apgcode, entry)) = if world.grid == Grid::Plane {
            let orbit = self.orbit(period, shift);
            let census = orbit
                .as_ref()
                .and_then(|orbit| census::of_orbit(self.probe(), orbit));
            let census = census.or_else(|| self.census_by_parts(period));
            let identity = self.identity(orbit.as_ref(), census.as_deref());
            (census, identity)
        } else {
            let orbit = bounded::orbit_on_plane(self.probe(), world, period)
                .filter(|orbit| orbit.period() == period);
            (
                bounded::census(self.probe(), world, period, shift),
                self.identity(orbit.as_deref(), None),
            )
        };
        Analysis {
            apgcode,
            entry,
            ..self
                .settled(0, Some(period), census)
                .recurring(period, shift)
        }
    }

    /// Every phase of a world on the plane, unless there are too many to be of use.
    fn orbit(&mut self, period: u64, shift: Cell) -> Option<Orbit> {
        let world = self.world;
        if world.pattern.population().saturating_mul(period) > MAX_ORBIT {
            return None;
        }
        Some(Orbit {
            phases: self.probe().phases(world, period)?,
            shift,
        })
    }

    /// For an orbit too large to separate whole: splits it into parts that repeat alone, and counts
    /// those.
    fn census_by_parts(&mut self, period: u64) -> Option<Vec<Object>> {
        self.probe.grant(DETAIL_BUDGET / 4);
        let ash = Ash::find(&mut self.probe, self.history.checkpoints.first()?, period)?;
        census::of_parts(self.probe(), &ash.parts)
    }

    /// An orbit's apgcode and name. A census of one object has spelt the code already.
    fn identity(
        &mut self,
        orbit: Option<&Orbit>,
        census: Option<&[Object]>,
    ) -> (Option<String>, Option<&'static Entry>) {
        let Some(orbit) = orbit else {
            return (None, None);
        };
        let code = match census {
            Some(
                [
                    Object {
                        apgcode, count: 1, ..
                    },
                ],
            ) => Some(apgcode.clone()),
            _ => apgcode::canonical(self.probe(), orbit).map(|(code, _)| code),
        };
        (code, names::of_phases(&orbit.phases, &self.world.rule))
    }

    fn ash(&mut self, ash: &Ash) -> Option<Analysis> {
        self.probe.grant(DETAIL_BUDGET);
        let (lifespan, period) = (ash.lifespan(&mut self.probe, &self.history)?, ash.period());
        let examined = self.history.populations.len();
        let whole_period = period.filter(|&period| period <= MAX_ASH_PERIOD);
        let unseen = examined as u64..lifespan + whole_period.unwrap_or(0);
        self.history
            .populations
            .extend(unseen.map(ash.populations()));
        let census = census::of_parts(self.probe(), &ash.parts);
        let mut analysis = self.settled(lifespan, period, census);
        self.history.populations.truncate(examined);
        if whole_period.is_none() {
            (analysis.max_population, analysis.max_generation) = (None, None);
        }
        // The parts of an oscillator or flotilla can be seen to repeat before the whole does.
        let (0, Some(period), Some(shift)) = (lifespan, period, ash.shift()) else {
            return Some(analysis);
        };
        let orbit = self.orbit(period, shift);
        let (apgcode, entry) = self.identity(orbit.as_ref(), None);
        Some(Analysis {
            apgcode,
            entry,
            ..analysis.recurring(period, shift)
        })
    }

    fn cycle(&mut self, period: u64) -> Option<Analysis> {
        self.probe.grant(DETAIL_BUDGET);
        let (lifespan, cells) = bounded::cycle_start(&mut self.probe, &self.history, period)?;
        if cells.is_empty() && period == 1 {
            return Some(self.dead(lifespan));
        }
        let ash = self.world.with_pattern(cells);
        let census = bounded::census(self.probe(), &ash, period, Cell::default());
        Some(self.settled(lifespan, Some(period), census))
    }

    fn growing(
        &mut self,
        Growth {
            period,
            shifts,
            emits,
            is_wave,
        }: Growth,
    ) -> Analysis {
        if is_wave {
            return Analysis {
                is_wave,
                ..Analysis::default()
            };
        }
        let (class, displacement) = match shifts[..] {
            [] => (Class::Gun, Some((0, 0))),
            [shift] => (Class::Puffer, Some((shift.x, shift.y))),
            _ => (Class::Puffer, None),
        };
        let (pattern, rule) = (&self.world.pattern, &self.world.rule);
        let entry = names::of_phases(std::slice::from_ref(pattern), rule)
            .or_else(|| names::of_growing(self.probe(), pattern, class, period));
        Analysis {
            class,
            entry,
            period: Some(period),
            displacement,
            emits,
            ..Analysis::default()
        }
    }
}

impl Analysis {
    fn recurring(self, period: u64, shift: Cell) -> Self {
        let class = Class::of_cycle(period, shift);
        Self {
            class,
            period: Some(period),
            displacement: Some((shift.x, shift.y)),
            ..self
        }
    }
}
