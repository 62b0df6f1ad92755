//! Checks the claims of `expect:` by simulation.

use super::describe;
use super::lookup::value;
use super::meaning::NoMeaning;
use super::missing::{self, NO_SUMMARY};
use super::name::FactName;
use super::values::{Value, decimals, truth};
use crate::analysis::Class;
use crate::block::Options;
use crate::diagnostic::{Diagnostic, Fault};
use crate::lesson::keyword;
use crate::life::catalogue;
use crate::life::formats::parse_rule;
use crate::resolve::{Member, Subject};
use crate::runner::Runner;
use crate::solve::Outcome;
use crate::words::Words;

const EXAMPLES: &str =
    "claims look like `spaceship, period 4, speed c/4` or `lifespan 1103, population 116 at 1103`";

const OF_MODELS: &str = "a model's claims look like `cells(ash, 200) 512, share(ash, end) 54%, peak(fire) 80, rests at 212`";

/// A fact and the value claimed for it.
struct Claim {
    fact: FactName,
    argument: Option<String>,
    value: String,
}

pub fn check(
    runner: &Runner,
    words: &Words,
    options: &Options,
    subject: &Subject,
) -> Vec<Diagnostic> {
    if options.claims.is_empty() {
        return Vec::new();
    }
    // With `patterns`, a claim is about each of them.
    let member = |member: &Member| {
        let whose = format!(" of {}", describe::member(words, member));
        (whose, subject_of(member))
    };
    let whole = [(String::new(), subject.clone())];
    let subjects: Vec<_> = match options.patterns {
        Some(_) => subject.members.iter().map(member).collect(),
        None => whole.to_vec(),
    };
    let mut diagnostics = Vec::new();
    for line in &options.claims {
        for (offset, text) in split(&line.value) {
            let start = line.span.start + offset;
            let span = start..start + text.len();
            let fact = parse(&keyword(text)).ok().map(|claims| claims[0].fact);
            let is_summary = fact.is_some_and(FactName::is_summary);
            for (whose, subject) in if is_summary { &whole[..] } else { &subjects } {
                match refute(runner, subject, text) {
                    Ok(None) => {}
                    Ok(Some(truth)) => {
                        let fault = Fault::new(format!("`{text}` is not true{whose}: {truth}"))
                            .at(span.clone());
                        let why = fact.and_then(|fact| NoMeaning::of(&subject.world.rule, fact));
                        let usual =
                            "correct the claim, and any prose that repeats it, or the pattern";
                        let hint = why.map_or(usual, |why| why.hint);
                        diagnostics.push(Diagnostic::false_claim(fault.hint(hint)));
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

/// Which of a block's `patterns` fail one of its claims.
pub fn failing_members(runner: &Runner, options: &Options, subject: &Subject) -> Vec<usize> {
    if options.patterns.is_none() {
        return Vec::new();
    }
    let fails = |&rank: &usize| {
        let member = subject_of(&subject.members[rank]);
        let mut claims = options.claims.iter().flat_map(|line| split(&line.value));
        claims.any(|(_, text)| matches!(refute(runner, &member, text), Ok(Some(_))))
    };
    (0..subject.members.len()).filter(fails).collect()
}

fn subject_of(member: &Member) -> Subject {
    Subject {
        world: member.world.clone(),
        drawn: Some(member.world.pattern.bounds().unwrap_or_default()),
        ..Subject::default()
    }
}

/// Claims and their offsets. A comma between digits is part of a number or a speed, and one
/// within brackets is a fact's own.
fn split(list: &str) -> Vec<(usize, &str)> {
    let digit = |at: Option<usize>| {
        at.and_then(|at| list.as_bytes().get(at))
            .is_some_and(u8::is_ascii_digit)
    };
    let is_bracketed = |at: usize| {
        let bracket = ['(', ')'];
        list[..at].rmatches(bracket).next() == Some("(")
            && list[at..].matches(bracket).next() == Some(")")
    };
    let cuts = list
        .match_indices([',', ';'])
        .map(|(at, _)| at)
        .filter(|&at| !(digit(at.checked_sub(1)) && digit(Some(at + 1)) || is_bracketed(at)));
    let mut start = 0;
    let mut claims = Vec::new();
    for end in cuts.chain([list.len()]) {
        let claim = list[start..end].trim_start();
        if !claim.is_empty() {
            claims.push((end - claim.len(), claim.trim_end()));
        }
        start = end + 1;
    }
    claims
}

/// The truth, if the claim is false.
fn refute(runner: &Runner, subject: &Subject, text: &str) -> Result<Option<String>, Fault> {
    let text = keyword(text);
    if let Some(search) = &subject.search
        && ["found", "none", "garden of eden"].contains(&text.as_str())
    {
        let (names, truth): (&[&str], _) = match search.result.outcome {
            Outcome::Found(_) => (&["found"], "a solution was found"),
            Outcome::NoneWithin { .. } => (&["none"], "there is none within this size"),
            Outcome::GardenOfEden => (&["none", "garden of eden"], "it is a Garden of Eden"),
            Outcome::OutOfBudget { .. } => (&[], "the search ran out of budget"),
        };
        return Ok((!names.contains(&text.as_str())).then(|| truth.into()));
    }
    for claim in parse(&text)? {
        let actual = value(runner, subject, claim.fact, claim.argument.as_deref())?;
        let name = match &claim.argument {
            Some(argument) => format!("{}({argument})", claim.fact),
            None if claim.fact.is_of_model() => claim.fact.key().into(),
            None => claim.fact.to_string(),
        };
        let truth = match &actual {
            Some(actual) if agrees(&claim, actual)? => continue,
            Some(_) if matches!(claim.fact, FactName::Class | FactName::Period) => {
                truth(runner, subject)?
            }
            Some(Value::Number(number)) => format!("its {name} is {number}"),
            Some(Value::Decimal(number)) => {
                format!("its {name} is {}", rounded(*number, decimals(*number)))
            }
            Some(Value::Share(share)) => {
                format!(
                    "its {name} is {}%",
                    rounded(100.0 * share, decimals(100.0 * share))
                )
            }
            None if claim.fact.is_summary() => NO_SUMMARY.into(),
            None if let Some((cause, _)) = missing::under_rule(subject, claim.fact) => {
                format!("it has no {}; {cause}", missing::noun(claim.fact))
            }
            Some(Value::Text(text)) => format!("its {name} is {text}"),
            Some(Value::Name(text)) => format!("it is the {text}"),
            Some(Value::Direction(direction)) => format!("its direction is {direction}"),
            _ => format!("it has no {name}; {}", truth(runner, subject)?),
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
        return Ok(vec![claim(FactName::Class, text)]);
    }
    if is_direction(text) {
        return Ok(vec![claim(FactName::Direction, text)]);
    }
    if let Some(generation) = text.strip_prefix("dies at ") {
        return Ok(vec![
            claim(FactName::Class, "dies"),
            claim(FactName::Lifespan, generation),
        ]);
    }
    if let Some(generation) = text.strip_prefix("settles at ") {
        return Ok(vec![claim(FactName::Lifespan, generation)]);
    }
    let joined = text.replace([' ', '-'], "_");
    let is_claimed = |&(name, fact): &(&str, FactName)| match joined.strip_prefix(name) {
        // Without brackets it may be the start of a pattern's name.
        Some(rest) if fact.is_summary() || fact.is_of_state() || fact == FactName::Number => {
            rest.trim_start_matches('_').starts_with('(')
        }
        Some(_) => fact != FactName::Census,
        None => false,
    };
    let Some((name, fact)) = FactName::ALL.into_iter().find(is_claimed) else {
        if catalogue::find(text).is_ok() {
            return Ok(vec![claim(FactName::Name, text)]);
        }
        let known = FactName::ALL
            .map(|(name, _)| name)
            .into_iter()
            .chain(Class::ALL.map(Class::name));
        let first = text.split([' ', '(']).next().unwrap_or_default();
        if FactName::parse(first).is_ok_and(FactName::is_of_model) {
            return Err(Fault::new(format!("cannot check `{text}`")).hint(OF_MODELS));
        }
        let word = text
            .split(|letter: char| letter.is_ascii_digit())
            .next()
            .unwrap_or_default();
        return Err(Fault::new(format!("cannot check `{text}`"))
            .suggest(word.trim(), known)
            .hint(EXAMPLES));
    };
    let (argument, value) = split_argument(fact, text[name.len()..].trim_start());
    let value = value.trim_start_matches([' ', '=', ':']);
    if fact == FactName::Speed
        && let Some((speed, direction)) = value.rsplit_once(' ')
        && is_direction(direction)
    {
        return Ok(vec![
            claim(fact, speed),
            claim(FactName::Direction, direction),
        ]);
    }
    if let (true, Some(state), Some((value, when))) =
        (fact.is_of_state(), argument, value.split_once(" at "))
    {
        return Ok(vec![Claim {
            argument: Some(format!("{}, {when}", state.trim())),
            ..claim(fact, value)
        }]);
    }
    let argument = argument.map(|argument| argument.trim().into());
    Ok(vec![Claim {
        argument,
        ..claim(fact, value)
    }])
}

/// The argument and the value in `(glider) 6` or `116 at 1103`. A speed's brackets are its own.
fn split_argument(fact: FactName, rest: &str) -> (Option<&str>, &str) {
    if fact.is_summary()
        && let Some((argument, value)) = rest
            .strip_prefix('(')
            .and_then(|rest| rest.rsplit_once(')'))
    {
        (Some(argument), value)
    } else if fact != FactName::Speed
        && let Some((argument, value)) =
            rest.strip_prefix('(').and_then(|rest| rest.split_once(')'))
    {
        (Some(argument), value)
    } else if let Some((value, generation)) = rest.split_once(" at ") {
        (Some(generation.trim_start_matches("generation")), value)
    } else {
        (None, rest)
    }
}

fn agrees(claim: &Claim, actual: &Value) -> Result<bool, Fault> {
    let text = claim.value.as_str();
    Ok(match actual {
        Value::Number(year) if claim.fact == FactName::Year => year.to_string() == text,
        Value::Number(number) => {
            let unreadable =
                |_| Fault::new(format!("`{text}` is not a whole number")).hint(EXAMPLES);
            text.replace(',', "").parse::<u128>().map_err(unreadable)? == *number
        }
        Value::Decimal(number) => is_rounding_of(text, *number)?,
        Value::Share(share) => match text.strip_suffix('%').map(str::trim) {
            Some(percent) if percent.contains(['.', ',']) => {
                is_rounding_of(percent, 100.0 * share)?
            }
            Some(percent) => is_rounding_of(percent, rounded(100.0 * share, 0))?,
            None => is_rounding_of(text, *share)?,
        },
        Value::Class(class) => text.parse::<Class>()? == *class,
        Value::Direction(direction) => direction.name() == text,
        Value::Name(name) => catalogue::find(text)?.name == *name,
        Value::Text(rule) if claim.fact == FactName::Rule => {
            keyword(rule) == text || parse_rule(text)?.0.to_string() == *rule
        }
        // 2c/4 is c/2.
        Value::Text(actual) => match (fraction(text), fraction(actual)) {
            (Some((a, b)), Some((c, d))) => a * d == b * c,
            _ => actual.to_lowercase() == text,
        },
        Value::Census(_) => false,
    })
}

/// A whole number must be exact, and one with decimals right in as many as it has.
fn is_rounding_of(text: &str, number: f64) -> Result<bool, Fault> {
    // A comma may part thousands or decimals.
    let readings = [text.replace(',', ""), text.replace(',', ".")];
    let mut agreements = Vec::new();
    for reading in readings {
        if let Ok(claimed) = reading.parse::<f64>() {
            agreements.push(match reading.split_once('.') {
                Some((_, digits)) => claimed == rounded(number, digits.len().min(15) as u32),
                None => claimed == number,
            });
        }
    }
    if agreements.is_empty() {
        return Err(
            Fault::new(format!("`{text}` is not a number")).hint("write one such as 4 or 0.27")
        );
    }
    Ok(agreements.contains(&true))
}

fn rounded(number: f64, decimals: u32) -> f64 {
    let unit = 10u64.pow(decimals) as f64;
    (number * unit).round() / unit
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
