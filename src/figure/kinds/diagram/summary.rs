//! A mechanism in words: what comes in, what goes out, and what becomes of the rest.

use std::collections::BTreeMap;

use super::mechanism::{Mechanism, Ship};
use super::plan::machine_period;
use crate::analysis::{Class, Object};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::FigureInput;
use crate::life::Pattern;
use crate::words::{Words, capitalised};

/// More kinds of object than this are only counted.
const MOST_LISTED: usize = 4;

pub fn of(input: &FigureInput, mechanism: &Mechanism) -> Result<String, Fault> {
    let (words, analysis) = (input.words, &*mechanism.analysis);
    let entering: Vec<&Ship> = mechanism.ships.iter().filter(|it| it.enters).collect();
    let leaving: Vec<&Ship> = mechanism
        .ships
        .iter()
        .filter(|it| it.leaves_at.is_some())
        .collect();
    let mut sentences = Vec::new();
    if !entering.is_empty() {
        sentences.push(words.fill("diagram.enters", &[("ships", &listed(words, &entering))]));
    }
    let emitted = analysis.emits.as_ref().zip(analysis.period);
    if let Some((objects, period)) = emitted {
        let objects = describe::census(words, objects);
        let key = if analysis.class == Class::Gun {
            "diagram.emits"
        } else {
            "diagram.drops"
        };
        sentences.push(words.count(key, period, &[("objects", &objects)]));
    } else if analysis.class.is_periodic() && entering.is_empty() {
        sentences.push(format!(
            "{}.",
            capitalised(&describe::behaviour(words, analysis))
        ));
    } else if mechanism.is_unfinished {
        sentences.push(words.fill("diagram.unfinished", &[("n", &words.number(mechanism.end))]));
    } else if let Some(angle) = turn(&entering, &leaving) {
        let ships = listed(words, &leaving);
        sentences.push(words.fill("diagram.turned", &[("ships", &ships), ("angle", &angle)]));
    } else if !leaving.is_empty() || !entering.is_empty() && mechanism.has_settled {
        sentences.push(words.fill("diagram.leaves", &[("ships", &listed(words, &leaving))]));
    }
    sentences.push(ending(input, mechanism)?);
    Ok(describe::sentences(sentences))
}

fn ending(input: &FigureInput, mechanism: &Mechanism) -> Result<String, Fault> {
    let words = input.words;
    let at = |key: &str, generation: u64| words.fill(key, &[("n", &words.number(generation))]);
    let Some(lifespan) = mechanism
        .analysis
        .lifespan
        .filter(|_| mechanism.has_settled)
    else {
        return Ok(String::new());
    };
    let left = mechanism.left_behind();
    let period = machine_period(&mechanism.analysis);
    Ok(
        if let Some(period) = period.filter(|_| mechanism.remains != mechanism.machine) {
            words.count(
                "diagram.repeats",
                period,
                &[("from", &words.number(lifespan))],
            )
        } else if !left.is_empty() {
            let objects = objects(input, mechanism, left)?;
            words.fill(
                "diagram.left",
                &[("objects", &objects), ("n", &words.number(lifespan))],
            )
        } else if lifespan == 0 {
            String::new()
        } else if mechanism.analysis.class == Class::Dies {
            at("diagram.gone", lifespan)
        } else if mechanism.remains == mechanism.machine && is_touched(mechanism) {
            at("diagram.restored", lifespan)
        } else {
            String::new()
        },
    )
}

/// Whether anything comes near enough to the machine to disturb it.
fn is_touched(mechanism: &Mechanism) -> bool {
    let ended = mechanism
        .ships
        .iter()
        .filter(|ship| ship.enters && ship.leaves_at.is_none());
    let mut ends = ended.filter_map(|ship| ship.flight.cells(ship.flight.last).bounds());
    ends.any(|end| !mechanism.machine.cropped(end.grown(4)).is_empty())
}

fn objects(input: &FigureInput, mechanism: &Mechanism, cells: Pattern) -> Result<String, Fault> {
    let (words, population) = (input.words, cells.population());
    let analysis = input
        .runner
        .analyse_briefly(&mechanism.world.with_pattern(cells))?;
    Ok(match &analysis.census {
        Some(census) if census.len() <= MOST_LISTED => describe::census(words, census),
        Some(census) => words.count(
            "diagram.objects",
            census.iter().map(|it| it.count).sum::<u64>(),
            &[],
        ),
        None => words.count("label.cells", population, &[]),
    })
}

/// Such as "2 gliders", or "nothing".
fn listed(words: &Words, ships: &[&Ship]) -> String {
    let mut counts: BTreeMap<&'static str, u64> = BTreeMap::new();
    for ship in ships {
        *counts
            .entry(ship.flight.name.unwrap_or(Class::Spaceship.name()))
            .or_default() += 1;
    }
    let object = |(name, count)| Object {
        apgcode: String::new(),
        name: Some(name),
        count,
        class: Class::Spaceship,
        period: 0,
        pattern: Pattern::default(),
    };
    describe::census(words, &counts.into_iter().map(object).collect::<Vec<_>>())
}

/// The angle in degrees, if one spaceship comes in and its like goes out across or against its way.
fn turn(entering: &[&Ship], leaving: &[&Ship]) -> Option<u32> {
    let ([one], [other]) = (entering, leaving) else {
        return None;
    };
    let (a, b) = (one.flight.velocity(), other.flight.velocity());
    if one.flight.name != other.flight.name {
        None
    } else if a.0 * b.0 + a.1 * b.1 == 0.0 {
        Some(90)
    } else {
        (a == (-b.0, -b.1)).then_some(180)
    }
}
