//! Checks the claims of `expect:` by simulation.

use super::cast::Subject;
use super::facts::{self, Value};
use super::studio::Bench;
use crate::analysis::Class;
use crate::diagnostic::{Diagnostic, Fault};
use crate::lesson::{LifeBlock, keyword};
use crate::life::catalogue;
use crate::life::formats::parse_rule;
use crate::solve::Outcome;

const EXAMPLES: &str =
    "claims look like `spaceship, period 4, speed c/4` or `lifespan 1103, population 116 at 1103`";

/// A fact and the value claimed for it.
struct Claim {
    fact: &'static str,
    argument: Option<String>,
    value: String,
}

pub fn check(bench: &Bench, block: &LifeBlock, subject: &Subject) -> Vec<Diagnostic> {
    // In a gallery, a claim is about each of its patterns.
    let member = |member: &super::cast::Member| {
        let drawn = Some(member.world.pattern.bounds().unwrap_or_default());
        (
            format!(" of {}", member.name),
            Subject {
                world: member.world.clone(),
                drawn,
                ..Subject::default()
            },
        )
    };
    let subjects: Vec<_> = match block.get("patterns") {
        Some(_) => subject.members.iter().map(member).collect(),
        None => vec![(String::new(), subject.clone())],
    };
    let mut diagnostics = Vec::new();
    for entry in block.all("expect") {
        for (start, text) in split(&entry.value) {
            let span = entry.span.start + start..entry.span.start + start + text.len();
            for (whose, subject) in &subjects {
                match refute(bench, subject, text) {
                    Ok(None) => {}
                    Ok(Some(truth)) => {
                        let fault = Fault::new(format!("`{text}` is not true{whose}: {truth}"))
                            .at(span.clone());
                        diagnostics.push(Diagnostic::untrue(fault.hint(
                            "correct the claim, and any prose that repeats it, or the pattern",
                        )));
                    }
                    Err(fault) => {
                        diagnostics.push(fault.at(span.clone()).into());
                        break;
                    }
                }
            }
        }
    }
    diagnostics
}

/// Claims and their offsets. A comma between digits is part of a number or a speed.
fn split(list: &str) -> Vec<(usize, &str)> {
    let digit = |at: Option<usize>| {
        at.and_then(|at| list.as_bytes().get(at))
            .is_some_and(u8::is_ascii_digit)
    };
    let cuts = list
        .match_indices([',', ';'])
        .map(|(at, _)| at)
        .filter(|&at| !(digit(at.checked_sub(1)) && digit(Some(at + 1))));
    let mut start = 0;
    let mut claims = Vec::new();
    for end in cuts.chain([list.len()]) {
        let claim = list[start..end].trim_start();
        claims.extend((!claim.is_empty()).then(|| (end - claim.len(), claim.trim_end())));
        start = end + 1;
    }
    claims
}

/// The truth, if the claim is false.
fn refute(bench: &Bench, subject: &Subject, text: &str) -> Result<Option<String>, Fault> {
    let text = keyword(text);
    if let Some((_, outcome)) = subject
        .search
        .as_ref()
        .filter(|_| ["found", "none", "garden of eden"].contains(&text.as_str()))
    {
        let (names, truth): (&[&str], _) = match Outcome::from_text(outcome) {
            Some(Outcome::Found(_)) => (&["found"], "a solution was found"),
            Some(Outcome::NoneWithin { .. }) => (&["none"], "there is none within this size"),
            Some(Outcome::GardenOfEden) => (&["none", "garden of eden"], "it is a Garden of Eden"),
            _ => (&[], "the search ran out of budget"),
        };
        return Ok((!names.contains(&text.as_str())).then(|| truth.into()));
    }
    for claim in parse(&text)? {
        let actual = facts::value(bench, subject, claim.fact, claim.argument.as_deref())?;
        let name = claim.fact.replace('_', " ")
            + &claim
                .argument
                .as_ref()
                .map_or(String::new(), |argument| format!("({argument})"));
        let truth = match &actual {
            Some(actual) if agrees(&claim, actual)? => continue,
            Some(_) if ["class", "period"].contains(&claim.fact) => facts::truth(bench, subject)?,
            Some(Value::Number(number)) => format!("its {name} is {number}"),
            Some(Value::Text(text)) => format!("its {name} is {text}"),
            Some(Value::Name(text)) => format!("it is the {text}"),
            Some(Value::Direction(direction)) => format!("its direction is {direction}"),
            _ => format!("it has no {name}; {}", facts::truth(bench, subject)?),
        };
        return Ok(Some(truth));
    }
    Ok(None)
}

fn parse(text: &str) -> Result<Vec<Claim>, Fault> {
    let claim = |fact, value: &str| Claim {
        fact,
        argument: None,
        value: value.trim().into(),
    };
    let is_direction = |word: &str| ["orthogonal", "diagonal", "oblique"].contains(&word);
    if text.parse::<Class>().is_ok() {
        return Ok(vec![claim("class", text)]);
    } else if is_direction(text) {
        return Ok(vec![claim("direction", text)]);
    } else if let Some((class, generation)) = text
        .split_once(" at ")
        .filter(|(class, _)| ["dies", "settles"].contains(class))
    {
        return Ok([claim("class", class)]
            .into_iter()
            .filter(|_| class == "dies")
            .chain([claim("lifespan", generation)])
            .collect());
    }
    let joined = text.replace([' ', '-'], "_");
    let fact = facts::NAMES
        .into_iter()
        .filter(|fact| *fact != "census")
        .find(|fact| joined.starts_with(fact));
    if fact.is_none() && catalogue::find(text).is_ok() {
        return Ok(vec![claim("name", text)]);
    }
    let fact = fact.ok_or_else(|| {
        let known = facts::NAMES.into_iter().chain(Class::ALL.map(Class::name));
        let word = text
            .split(|letter: char| letter.is_ascii_digit())
            .next()
            .unwrap_or_default()
            .trim();
        Fault::new(format!("cannot check `{text}`"))
            .suggest(word, known)
            .hint(EXAMPLES)
    })?;
    let rest = text[fact.len()..].trim_start();
    let (argument, value) = match rest
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(')'))
        .filter(|_| fact != "speed")
    {
        Some((argument, value)) => (Some(argument), value),
        None => rest.split_once(" at ").map_or((None, rest), |(value, at)| {
            (Some(at.trim_start_matches("generation")), value)
        }),
    };
    let value = value.trim_start_matches([' ', '=', ':']);
    Ok(
        match value
            .rsplit_once(' ')
            .filter(|(_, last)| fact == "speed" && is_direction(last))
        {
            Some((speed, direction)) => vec![claim("speed", speed), claim("direction", direction)],
            None => {
                vec![Claim {
                    argument: argument.map(|argument| argument.trim().into()),
                    ..claim(fact, value)
                }]
            }
        },
    )
}

fn agrees(claim: &Claim, actual: &Value) -> Result<bool, Fault> {
    let text = claim.value.as_str();
    Ok(match actual {
        Value::Number(number) => {
            let unreadable =
                |_| Fault::new(format!("`{text}` is not a whole number")).hint(EXAMPLES);
            text.replace(',', "").parse::<u128>().map_err(unreadable)? == *number
        }
        Value::Class(class) => text.parse::<Class>()? == *class,
        Value::Direction(direction) => direction.name() == text,
        Value::Name(name) => catalogue::find(text)?.name == *name,
        Value::Text(rule) if claim.fact == "rule" => parse_rule(text)?.0.to_string() == *rule,
        // 2c/4 is c/2.
        Value::Text(actual) => match (fraction(text), fraction(actual)) {
            (Some((a, b)), Some((c, d))) => a * d == b * c,
            _ => actual.to_lowercase() == text,
        },
        Value::Census(_) => false,
    })
}

fn fraction(speed: &str) -> Option<(u128, u128)> {
    let (cells, period) = speed.split_once('c')?;
    let number = |text: &str| {
        if text.is_empty() {
            Some(1)
        } else {
            text.parse::<u64>().ok().filter(|&n| n > 0).map(u128::from)
        }
    };
    number(cells).zip(number(period.trim_start_matches('/')))
}
