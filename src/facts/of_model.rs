//! The facts that only a model has: its states' counts, shares and peaks, its numbers and its end.
//!
//! Under chance they are those of one throw, the one that the block's pictures show.

use std::sync::Arc;

use super::name::FactName;
use super::values::Value;
use crate::analysis::{Analysis, Counts};
use crate::block::generation;
use crate::diagnostic::Fault;
use crate::engine::Simulation;
use crate::hash::digest;
use crate::lesson::keyword;
use crate::life::model::Unit;
use crate::life::{Grid, World};
use crate::runner::{Cache, Runner, price};

/// How far a model is run to find its end.
pub(super) const LONGEST_RUN: u64 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ModelFact {
    pub fact: FactName,
    /// Of a state or a number, as it was written. Empty if the fact takes none.
    pub name: String,
    /// `None` for the end.
    pub generation: Option<u64>,
}

impl ModelFact {
    /// The argument is a name, and then perhaps a generation or `end`.
    pub fn parse(fact: FactName, argument: Option<&str>) -> Result<Self, Fault> {
        use FactName::*;
        let (called, argument) = (fact.key(), argument.unwrap_or_default());
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';');
        let (name, rest) = argument.trim().split_once(is_gap).unzip();
        let name = name
            .unwrap_or(argument.trim())
            .trim_matches(crate::lesson::QUOTES);
        let rest = keyword(rest.unwrap_or_default());
        let mut when = rest.as_str();
        for filler in ["at ", "the ", "generation "] {
            when = when.trim_start_matches(is_gap);
            when = when.strip_prefix(filler).unwrap_or(when);
        }
        let example = match fact {
            RestsAt | SteadyAt => format!("write it as {called}"),
            Number => "write it as number(spread)".into(),
            Peak | PeakGeneration => format!("write it as {called}(sick) or {called}(sick, 200)"),
            _ => format!("write it as {called}(ash), {called}(ash, 200) or {called}(ash, end)"),
        };
        let fault = |cause: &str| Err(Fault::new(format!("`{called}` {cause}")).hint(&example));
        let is_name = name.starts_with(char::is_alphabetic);
        let generation = match (fact, when.trim()) {
            (RestsAt | SteadyAt, _) if name.is_empty() => None,
            (RestsAt | SteadyAt, _) => return fault("takes nothing in brackets"),
            (Number, "") if is_name => Some(0),
            (Number, _) => return fault("takes the name of one number that the model sets"),
            _ if !is_name => return fault("needs the name of a state first"),
            (Cells | Share, "") | (_, "start") => Some(0),
            (_, "" | "end") => None,
            (_, when) => Some(generation(when).map_err(|it| it.hint(&example))?),
        };
        Ok(Self {
            fact,
            name: name.into(),
            generation,
        })
    }

    /// Its state, or its place among the numbers. A fault means that this world cannot be asked.
    pub fn place(&self, world: &World) -> Result<usize, Fault> {
        let Some(model) = world.rule.model() else {
            let cause = format!(
                "`{}` is a fact of a model, and the rule here is {}",
                self.fact.key(),
                world.rule
            );
            return Err(Fault::new(cause).hint("use `population`, `population(100)` or `lifespan`"));
        };
        match self.fact {
            FactName::RestsAt | FactName::SteadyAt => Ok(0),
            FactName::Number => model.number(&self.name),
            FactName::Share if world.grid == Grid::Plane => Err(Fault::new(
                "the plane has no end, so nothing is a share of it",
            )
            .hint("count with `cells`, or add a line such as `grid: box 50x50`")),
            _ => countable_state(world, &self.name).map(usize::from),
        }
    }

    /// `None` if the end does not come in time.
    pub fn value(&self, runner: &Runner, world: &World) -> Result<Option<Value>, Fault> {
        let place = self.place(world)?;
        runner.cached(digest(&("model's fact", world, self)), |runner| {
            // A generation that the author names may take as much as any run, and says so if not.
            if let (FactName::Cells | FactName::Share, Some(at)) = (self.fact, self.generation) {
                let count = runner.run(world)?.at(at)?.count(place as u8);
                return Ok(count.map(|count| self.counted(world, count)));
            }
            let (value, work) = self.measure(runner.cache, world, price::ROW_LIMIT);
            runner.charge(work).map(|()| value)
        })
    }

    /// With about `limit` of work, and what it took.
    pub fn measure(&self, cache: &Cache, world: &World, limit: u64) -> (Option<Value>, u64) {
        use FactName::*;
        let (Ok(place), Some(model)) = (self.place(world), world.rule.model()) else {
            return (None, 0);
        };
        let whole = |number: u64| Value::Number(number.into());
        match (self.fact, self.generation) {
            (Number, _) => {
                let number = &model.numbers[place];
                let value = match number.unit {
                    Unit::Share => Value::Share(number.value.0),
                    Unit::Neighbours => whole(number.value.0 as u64),
                };
                (Some(value), 0)
            }
            (RestsAt, _) => after(world, LONGEST_RUN + 1, limit, |it| {
                it.rests_since().map(whole)
            }),
            (Cells | Share, Some(at)) => after(world, at, limit, |simulation| {
                Some(self.counted(world, simulation.count(place as u8)?))
            }),
            (_, until) => {
                let Some(counts) = &*counts(cache, world, until, limit) else {
                    return (None, 0);
                };
                let (mut is_known, mut work) = (counts.reach(until), counts.work);
                // Counts that go round a cycle have no end, but they have a peak.
                if !is_known
                    && matches!(self.fact, Peak | PeakGeneration)
                    && !world.rule.has_chance()
                {
                    let analysis = Analysis::hasty(world, price::ROW_LIMIT.div_ceil(limit.max(1)));
                    let cycle = analysis.lifespan.zip(analysis.final_period);
                    is_known = cycle.is_some_and(|(start, period)| {
                        start.saturating_add(period) <= counts.examined
                    });
                    work += analysis.work;
                }
                let value = match self.fact {
                    _ if !is_known => None,
                    SteadyAt => counts.steady_at.map(whole),
                    Peak => Some(whole(counts.peaks[place].count)),
                    PeakGeneration => Some(whole(counts.peaks[place].generation)),
                    _ => Some(self.counted(world, counts.latest[place])),
                };
                (value, work)
            }
        }
    }

    fn counted(&self, world: &World, count: u64) -> Value {
        match share_of_grid(world.grid, count) {
            Some(share) if self.fact == FactName::Share => Value::Share(share),
            _ => Value::Number(count.into()),
        }
    }
}

/// The state of this name, in a world with a model.
pub fn countable_state(world: &World, name: &str) -> Result<u8, Fault> {
    let Some(model) = world.rule.model() else {
        let cause = format!("the rule {} has no state `{name}`", world.rule);
        return Err(Fault::new(cause).hint("only a model's states have names"));
    };
    let state = model.state(name)?;
    if state == 0 && world.grid == Grid::Plane {
        let background = &model.states[0].name;
        let cause = format!("`{background}` is the background, and the plane has no end of it");
        return Err(
            Fault::new(cause).hint("count another state, or add a line such as `grid: box 50x50`")
        );
    }
    Ok(state)
}

/// From 0 to 1. `None` on the plane.
pub fn share_of_grid(grid: Grid, count: u64) -> Option<f64> {
    let area = grid.area()?;
    Some(count as f64 / (area.width as f64 * area.height as f64))
}

/// All the facts about one run share it.
fn counts(cache: &Cache, world: &World, until: Option<u64>, limit: u64) -> Arc<Option<Counts>> {
    let last = until.unwrap_or(LONGEST_RUN);
    let key = digest(&("counts", world, last, limit));
    cache.remember(key, || Counts::of(world, last, limit))
}

fn after(
    world: &World,
    generation: u64,
    limit: u64,
    read: impl FnOnce(&Simulation) -> Option<Value>,
) -> (Option<Value>, u64) {
    let loading = price::LOADED_WORD * world.pattern.words().len() as u64;
    let Ok(mut simulation) = Simulation::new(world) else {
        return (None, loading);
    };
    simulation.limit_work(limit);
    let value = simulation.advance_to(generation).ok();
    (
        value.and_then(|()| read(&simulation)),
        loading + simulation.work(),
    )
}
