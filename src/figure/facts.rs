//! Facts about a pattern, for `{{ id.fact }}` and for checking claims.

use super::cast::Subject;
use super::studio::Bench;
use super::{describe, options};
use crate::analysis::{Analysis, Class, Direction, Object};
use crate::diagnostic::Fault;
use crate::lesson::choice;
use crate::life::catalogue;
use crate::life::formats::apgcode;
use crate::solve::Outcome;
use crate::words::Words;

pub const NAMES: [&str; 19] = [
    "name",
    "class",
    "period",
    "speed",
    "direction",
    "population",
    "width",
    "height",
    "lifespan",
    "final_population",
    "max_population",
    "max_generation",
    "census",
    "count",
    "apgcode",
    "rule",
    "discoverer",
    "year",
    "solutions",
];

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
    bench: &Bench,
    subject: &Subject,
    name: &str,
    argument: Option<&str>,
) -> Result<Option<Value>, Fault> {
    let name = choice("fact", name, &NAMES.map(|name| (name, name)))?;
    let world = &subject.world;
    let number = |number: Option<u64>| number.map(|number| Value::Number(number.into()));
    match (name, argument) {
        ("count", None) => {
            return Err(
                Fault::new("`count` needs the name of an object").hint("write it as count(glider)")
            );
        }
        ("population" | "width" | "height" | "count", _) | (_, None) => {}
        _ => {
            return Err(Fault::new(format!("`{name}` takes nothing in brackets"))
                .hint("only population, width, height and count do"));
        }
    }
    match name {
        "rule" => return Ok(Some(Value::Text(world.rule.to_string()))),
        "solutions" => return Ok(number(solutions(subject))),
        _ if subject.drawn.is_none() => return Ok(None),
        "population" | "width" | "height" => {
            let mut run = bench.run(world)?;
            let then = run.at(argument.map_or(Ok(0), options::generation)?)?;
            let bounds = || then.bounds().unwrap_or_default();
            return Ok(Some(Value::Number(match name {
                "width" => bounds().width as u128,
                "height" => bounds().height as u128,
                _ => then.population(),
            })));
        }
        _ => {}
    }
    let known = || Ok::<_, Fault>(subject.named.or(bench.glance(world)?.name));
    let entry = || Ok::<_, Fault>(known()?.and_then(|name| catalogue::find(name).ok()));
    Ok(match name {
        "name" => known()?.map(Value::Name),
        "discoverer" => entry()?
            .and_then(|entry| entry.discoverer)
            .map(|name| Value::Text(name.into())),
        "year" => entry()?
            .and_then(|entry| entry.year)
            .map(|year| Value::Text(year.to_string())),
        _ => {
            let analysis = bench.analyse(world)?;
            match name {
                "class" => Some(Value::Class(analysis.class)),
                "period" => number(analysis.period),
                "speed" => analysis.speed().map(Value::Text),
                "direction" => analysis.direction().map(Value::Direction),
                "lifespan" => number(analysis.lifespan),
                "final_population" => number(analysis.final_population),
                "max_population" => number(analysis.max_population),
                "max_generation" => number(analysis.max_generation),
                "census" => analysis.census.clone().map(Value::Census),
                "count" => number(count(&analysis, argument.unwrap_or_default())?),
                _ => analysis.apgcode.clone().map(Value::Text),
            }
        }
    })
}

/// How many a `solve` block has, if that was proved.
fn solutions(subject: &Subject) -> Option<u64> {
    match Outcome::from_text(&subject.search.as_ref()?.1)? {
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
pub fn truth(bench: &Bench, subject: &Subject) -> Result<String, Fault> {
    if subject.drawn.is_none() {
        return Ok(if subject.search.is_some() {
            "the search gave no pattern"
        } else {
            "the block has no one pattern"
        }
        .into());
    }
    let analysis = bench.analyse(&subject.world)?;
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
        Class::Unknown => format!(
            "its class is unknown after {} generations",
            analysis.examined
        ),
    })
}
