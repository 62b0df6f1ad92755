//! Facts about a pattern, for `{{ id.fact }}` and for checking claims.

use super::describe;
use super::name::FactName;
use crate::analysis::{Analysis, Class, Direction, Object};
use crate::block::generation;
use crate::diagnostic::Fault;
use crate::hash::digest;
use crate::life::formats::apgcode;
use crate::life::{World, catalogue};
use crate::resolve::Subject;
use crate::runner::Runner;
use crate::solve::Outcome;
use crate::words::Words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u128),
    Text(String),
    Name(&'static str),
    Class(Class),
    Direction(Direction),
    Census(Vec<Object>),
}

impl Value {
    pub fn say(&self, words: &Words) -> String {
        match self {
            Self::Number(number) => words.number(*number),
            Self::Text(text) => text.clone(),
            Self::Name(name) => describe::name(words, name),
            Self::Class(class) => describe::class(words, *class),
            Self::Direction(direction) => words.say(&format!("direction.{direction}")),
            Self::Census(objects) => describe::census(words, objects),
        }
    }
}

/// The fact, or `None` if the pattern lacks it. A fault means that the question itself is wrong.
pub fn value(
    runner: &Runner,
    subject: &Subject,
    fact: FactName,
    argument: Option<&str>,
) -> Result<Option<Value>, Fault> {
    use FactName::*;
    if fact == Count && argument.is_none() {
        return Err(
            Fault::new("`count` needs the name of an object").hint("write it as count(glider)")
        );
    }
    if argument.is_some() && !matches!(fact, Population | Width | Height | Count) {
        let name = FactName::ALL[fact as usize].0;
        return Err(Fault::new(format!("`{name}` takes nothing in brackets"))
            .hint("only population, width, height and count do"));
    }
    let world = &subject.world;
    let number = |number: Option<u64>| number.map(|number| Value::Number(number.into()));
    let analysis = || runner.analyse(world);
    Ok(match fact {
        Rule => Some(Value::Text(world.rule.to_string())),
        Solutions => number(solutions(subject)),
        _ if subject.drawn.is_none() => None,
        Population | Width | Height => {
            let generation = argument.map_or(Ok(0), generation)?;
            Some(Value::Number(size(runner, world, fact, generation)?))
        }
        Name => catalogue_name(runner, subject)?.map(Value::Name),
        Discoverer => catalogue_entry(runner, subject)?
            .and_then(|entry| Some(Value::Text(entry.discoverer?.into()))),
        Year => catalogue_entry(runner, subject)?
            .and_then(|entry| Some(Value::Text(entry.year?.to_string()))),
        Class => Some(Value::Class(analysis()?.class)),
        Period => number(analysis()?.period),
        Speed => analysis()?.speed().map(Value::Text),
        Direction => analysis()?.direction().map(Value::Direction),
        Lifespan => number(analysis()?.lifespan),
        FinalPopulation => number(analysis()?.final_population),
        MaxPopulation => number(analysis()?.max_population),
        MaxGeneration => number(analysis()?.max_generation),
        Census => analysis()?.census.clone().map(Value::Census),
        Count => number(count(&*analysis()?, argument.unwrap_or_default())?),
        Apgcode => analysis()?.apgcode.clone().map(Value::Text),
    })
}

/// The population, width or height at a generation.
fn size(runner: &Runner, world: &World, fact: FactName, generation: u64) -> Result<u128, Fault> {
    runner.cached(digest(&("size", world, fact, generation)), |runner| {
        let mut run = runner.run(world)?;
        let then = run.at(generation)?;
        Ok(match fact {
            FactName::Width => then.bounds().unwrap_or_default().width as u128,
            FactName::Height => then.bounds().unwrap_or_default().height as u128,
            _ => then.population(),
        })
    })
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
