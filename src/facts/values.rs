//! Facts about a pattern, for `{{ id.fact }}` and for checking claims.

use super::describe;
use super::meaning::{self, NoMeaning};
use super::name::FactName;
use super::of_model::ModelFact;
use crate::analysis::{Activity, Analysis, Class, Direction, Object, equal_rule};
use crate::block::generation;
use crate::diagnostic::Fault;
use crate::engine::Simulation;
use crate::hash::digest;
use crate::life::formats::{apgcode, rle};
use crate::life::{World, catalogue};
use crate::resolve::Subject;
use crate::runner::{Runner, price};
use crate::solve::Outcome;
use crate::words::Words;

/// The RLE of more would fill pages.
const MAX_RLE_CELLS: u64 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(u128),
    /// Never negative.
    Decimal(f64),
    /// From 0 to 1, and said in per cent.
    Share(f64),
    Text(String),
    Name(&'static str),
    Class(Class),
    Direction(Direction),
    Census(Vec<Object>),
}

impl Value {
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number as f64),
            Self::Decimal(number) | Self::Share(number) => Some(*number),
            _ => None,
        }
    }

    pub fn say(&self, words: &Words) -> String {
        match self {
            Self::Number(number) => words.number(*number),
            Self::Decimal(number) => words.fixed(*number, decimals(*number)),
            Self::Share(share) => {
                let percent = words.fixed(100.0 * share, decimals(100.0 * share));
                words.fill("report.percent", &[("n", &percent)])
            }
            Self::Text(text) => text.clone(),
            Self::Name(name) => describe::name(words, name),
            Self::Class(class) => describe::class(words, *class),
            Self::Direction(direction) => words.say(&format!("direction.{direction}")),
            Self::Census(objects) => describe::census(words, objects),
        }
    }
}

/// Two, or what a small number needs for two digits, less those that would be zeros at the end.
pub(super) fn decimals(number: f64) -> u32 {
    let scaled = |decimals: u32| (number * 10u64.pow(decimals) as f64).round();
    let mut decimals = (2..6).find(|&it| scaled(it) >= 10.0).unwrap_or(6);
    while decimals > 0 && scaled(decimals) % 10.0 == 0.0 {
        decimals -= 1;
    }
    decimals
}

/// A fact that is no summary of a table.
pub(super) fn of_pattern(
    runner: &Runner,
    subject: &Subject,
    fact: FactName,
    argument: Option<&str>,
) -> Result<Option<Value>, Fault> {
    use FactName::*;
    let world = &subject.world;
    if fact.is_of_model() {
        let asked = ModelFact::parse(fact, argument)?;
        asked.place(world)?;
        let is_answered = fact == Number || subject.drawn.is_some();
        return if is_answered {
            asked.value(runner, world)
        } else {
            Ok(None)
        };
    }
    check_argument(fact, argument)?;
    if world.tree.is_some() && !matches!(fact, Population | Width | Height | Rule | Lambda) {
        let (cells, name) = (world.population(), fact.key());
        let cause = format!("with {cells} cells, this pattern is too large for `{name}`");
        return Err(Fault::new(cause).hint("ask for its `population`, `width` or `height`"));
    }
    Ok(match fact {
        _ if NoMeaning::of(&world.rule, fact).is_some() => None,
        Rule | Lambda => of_world(world, fact),
        Solutions => solutions(subject).map(|number| Value::Number(number.into())),
        _ if subject.drawn.is_none() => None,
        Rle => of_world(world, fact),
        Population | Width | Height => {
            let generation = argument.map_or(Ok(0), generation)?;
            Some(Value::Number(size(runner, world, fact, generation)?))
        }
        Name => catalogue_name(runner, subject)?.map(Value::Name),
        Discoverer | Year => catalogue_entry(runner, subject)?.and_then(|it| of_entry(it, fact)),
        Heat | Volatility => match active_period(&*runner.analyse(world)?, fact) {
            Some(period) => activity(runner, world, period)?.map(|it| of_activity(it, fact)),
            None => None,
        },
        _ => of_analysis(&*runner.analyse(world)?, fact, argument)?,
    })
}

pub(super) fn check_argument(fact: FactName, argument: Option<&str>) -> Result<(), Fault> {
    use FactName::*;
    if fact == Count && argument.is_none() {
        return Err(
            Fault::new("`count` needs the name of an object").hint("write it as count(glider)")
        );
    }
    if argument.is_some() && !matches!(fact, Population | Width | Height | Count) {
        let name = fact.key();
        return Err(Fault::new(format!("`{name}` takes nothing in brackets"))
            .hint("only population, width, height and count do"));
    }
    Ok(())
}

/// One of the facts that need no run.
pub(super) fn of_world(world: &World, fact: FactName) -> Option<Value> {
    match fact {
        FactName::Rule => Some(Value::Text(world.rule.to_string())),
        FactName::Lambda => equal_rule(&world.rule).map(|rule| Value::Decimal(rule.lambda())),
        FactName::Rle if world.pattern.population() <= MAX_RLE_CELLS => {
            Some(Value::Text(rle(&world.pattern)))
        }
        _ => None,
    }
}

pub(super) fn of_entry(entry: &'static catalogue::Entry, fact: FactName) -> Option<Value> {
    match fact {
        FactName::Name => Some(Value::Name(entry.name)),
        FactName::Discoverer => Some(Value::Text(entry.discoverer?.into())),
        FactName::Year => Some(Value::Number(entry.year?.into())),
        _ => None,
    }
}

pub(super) fn of_analysis(
    analysis: &Analysis,
    fact: FactName,
    argument: Option<&str>,
) -> Result<Option<Value>, Fault> {
    use FactName::*;
    let number = |number: Option<u64>| number.map(|number| Value::Number(number.into()));
    Ok(match fact {
        Class => Some(Value::Class(analysis.class)),
        Period => number(analysis.period),
        Speed => analysis.speed().map(Value::Text),
        Direction => analysis.direction().map(Value::Direction),
        Lifespan => number(analysis.lifespan),
        FinalPopulation => number(analysis.final_population),
        MaxPopulation => number(analysis.max_population),
        MaxGeneration => number(analysis.max_generation),
        Census => analysis.census.clone().map(Value::Census),
        Count => number(count(analysis, argument.unwrap_or_default())?),
        Apgcode => analysis.apgcode.clone().map(Value::Text),
        _ => None,
    })
}

/// The period over which the heat or the volatility is measured, if the pattern has that fact.
pub(super) fn active_period(analysis: &Analysis, fact: FactName) -> Option<u64> {
    analysis.period.filter(|_| fact.suits_cycle(analysis.class))
}

pub(super) fn of_activity(activity: Activity, fact: FactName) -> Value {
    Value::Decimal(match fact {
        FactName::Heat => activity.heat,
        _ => activity.volatility,
    })
}

fn activity(runner: &Runner, world: &World, period: u64) -> Result<Option<Activity>, Fault> {
    runner.cached(digest(&("activity", world)), |runner| {
        let (activity, work) = Activity::of(world, period, price::ROW_LIMIT);
        runner.charge(work).map(|()| activity)
    })
}

/// The population, width or height at a generation.
fn size(runner: &Runner, world: &World, fact: FactName, generation: u64) -> Result<u128, Fault> {
    runner.cached(digest(&("size", world, fact, generation)), |runner| {
        Ok(size_of(runner.run(world)?.at(generation)?, fact))
    })
}

pub(super) fn size_of(simulation: &Simulation, fact: FactName) -> u128 {
    match fact {
        FactName::Width => simulation.bounds().unwrap_or_default().width as u128,
        FactName::Height => simulation.bounds().unwrap_or_default().height as u128,
        _ => simulation.population(),
    }
}

fn catalogue_name(runner: &Runner, subject: &Subject) -> Result<Option<&'static str>, Fault> {
    match subject.catalogue_name {
        Some(name) => Ok(Some(name)),
        None => Ok(runner.analyse_briefly(&subject.world)?.name),
    }
}

pub(super) fn catalogue_entry(
    runner: &Runner,
    subject: &Subject,
) -> Result<Option<&'static catalogue::Entry>, Fault> {
    Ok(catalogue_name(runner, subject)?.and_then(|name| catalogue::find(name).ok()))
}

/// How many a `solve` block has, if that was proved.
fn solutions(subject: &Subject) -> Option<u64> {
    match &subject.search.as_ref()?.result.outcome {
        Outcome::Found(found) => found.complete.then_some(found.solutions.len() as u64),
        Outcome::NoneWithin { .. } | Outcome::GardenOfEden => Some(0),
        Outcome::OutOfBudget { .. } => None,
    }
}

fn count(analysis: &Analysis, wanted: &str) -> Result<Option<u64>, Fault> {
    let name = if apgcode::is_apgcode(wanted) {
        None
    } else {
        Some(catalogue::find(wanted)?.name)
    };
    let matches =
        |object: &&Object| object.apgcode == wanted || (name.is_some() && object.name == name);
    Ok(analysis.census.as_ref().map(|census| {
        census
            .iter()
            .filter(matches)
            .map(|object| object.count)
            .sum()
    }))
}

/// What the pattern really is, in a clause for a message.
pub fn truth(runner: &Runner, subject: &Subject) -> Result<String, Fault> {
    if subject.drawn.is_none() {
        return Ok(match subject.search {
            Some(_) => "the search gave no pattern".into(),
            None => "the block has no one pattern".into(),
        });
    }
    if subject.world.rule.has_chance() {
        return Ok(meaning::chance(&subject.world.rule));
    }
    let analysis = runner.analyse(&subject.world)?;
    let (period, lifespan) = (analysis.period.unwrap_or(0), analysis.lifespan.unwrap_or(0));
    Ok(match analysis.class {
        Class::StillLife => "it is a still life".into(),
        Class::Oscillator => format!("it is an oscillator of period {period}"),
        Class::Spaceship | Class::Gun | Class::Puffer => {
            format!("it is a {} of period {period}", analysis.class)
        }
        Class::Dies => format!("it dies at generation {lifespan}"),
        Class::Methuselah => format!("it is a methuselah that settles at generation {lifespan}"),
        Class::Settles => format!("it settles at generation {lifespan}"),
        Class::Unknown if analysis.is_wave => "it spreads for ever as a wave does".into(),
        Class::Unknown => format!(
            "its class is unknown after {} generations",
            analysis.examined
        ),
    })
}
