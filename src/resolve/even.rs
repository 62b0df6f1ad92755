//! Patterns for `random:` with `deal: even`: every sheet gets one for each possible answer, and
//! those for one answer take about the same work.
//!
//! Printed sheets depend on every choice that is made here, so none may change.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::random::{Inventor, nothing_suits};
use crate::analysis::Class;
use crate::block::{Block, Task};
use crate::diagnostic::Fault;
use crate::hash::digest;
use crate::life::{Pattern, Random, Rect, World};
use crate::runner::Runner;

/// By how many cells patterns that stand in for each other may differ.
const LIKE_SIZE: u64 = 2;
/// At patterns of one class.
const ATTEMPTS: usize = 800;
const MOST_SAMPLES: usize = 100;

struct Sample {
    pattern: Pattern,
    class: Class,
    /// How many must be worked out: its period, or else its lifespan.
    generations: u64,
}

/// Patterns that have one answer and take like work.
type Pile = Vec<Pattern>;

/// One sheet's patterns, at least one. They are the same however many sheets there are.
pub(super) fn patterns(
    runner: &Runner,
    block: &Block,
    world: &World,
    area: Rect,
    seed: u64,
    sheet: usize,
) -> Result<Vec<Pattern>, Fault> {
    let key = digest(&("even", block.picture_digest(), world, seed));
    let piles = runner.cached(key, |runner| {
        let samples = samples(runner, block, world, area, seed)?;
        let mut piles = piles(block.options.task(), samples);
        // Grids to work in belong to one pattern.
        if block.options.task() == Task::Period && block.options.generations.is_some() {
            piles.truncate(1);
        }
        Ok(Arc::new(piles))
    })?;
    if piles.is_empty() {
        return Err(nothing_suits());
    }
    // So that a sheet's exercises do not all have their answers in one order.
    let start = Random::new(seed).below(60) as usize;
    Ok(hand(&piles, start + sheet))
}

/// Different shapes of every class that the task may ask about.
fn samples(
    runner: &Runner,
    block: &Block,
    world: &World,
    area: Rect,
    seed: u64,
) -> Result<Vec<Sample>, Fault> {
    let classes = match (block.options.class, block.options.task()) {
        (Some(class), _) => vec![class],
        (None, Task::Period) => vec![Class::Oscillator, Class::Spaceship],
        (None, _) => vec![Class::Oscillator, Class::Spaceship, Class::Dies],
    };
    let mut inventor = Inventor::new(runner, block, world, area, seed)?;
    // Like sizes are chosen afterwards.
    inventor.is_strict = false;
    let mut samples = Vec::new();
    for class in classes {
        let mut shapes = FxHashSet::default();
        for _ in 0..ATTEMPTS {
            if shapes.len() < MOST_SAMPLES
                && let Some(pattern) = inventor.of_class(class)?
                && shapes.insert(pattern.normalised())
            {
                let analysis = runner.analyse_briefly(&world.with_pattern(pattern.clone()))?;
                samples.push(Sample {
                    pattern,
                    class,
                    generations: analysis.period.or(analysis.lifespan).unwrap_or(0),
                });
            }
        }
    }
    Ok(samples)
}

/// For each answer, the largest set of like patterns that have it.
fn piles(task: Task, samples: Vec<Sample>) -> Vec<Pile> {
    let mut by_answer: BTreeMap<(&str, u64), Vec<Sample>> = BTreeMap::new();
    for sample in samples {
        let answer = match task {
            Task::Period => ("", sample.generations),
            _ => (sample.class.name(), 0),
        };
        by_answer.entry(answer).or_default().push(sample);
    }
    let pile = |samples: Vec<Sample>| {
        let like = |smallest: &Sample| -> Pile {
            let fewest = smallest.pattern.population();
            let is_like = |other: &&Sample| {
                (other.class, other.generations) == (smallest.class, smallest.generations)
                    && (fewest..=fewest + LIKE_SIZE).contains(&other.pattern.population())
            };
            let alike = samples.iter().filter(is_like);
            alike.map(|sample| sample.pattern.clone()).collect()
        };
        samples.iter().map(like).max_by_key(Vec::len)
    };
    by_answer.into_values().filter_map(pile).collect()
}

/// One of each pile. Consecutive sheets get other patterns, and the answers in another order.
fn hand<T: Clone>(piles: &[Vec<T>], sheet: usize) -> Vec<T> {
    let draw = |(rank, pile): (usize, &Vec<T>)| {
        // Each time round, later piles skip ahead, so that piles of one length pair up anew.
        let skip = if rank + 1 < pile.len() { rank } else { 0 };
        pile[(sheet + skip * (sheet / pile.len())) % pile.len()].clone()
    };
    let mut hand: Vec<T> = piles.iter().enumerate().map(draw).collect();
    let count = hand.len();
    hand.rotate_left(sheet % count);
    if count > 2 && sheet / count % 2 == 1 {
        hand.reverse();
    }
    hand
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_share_no_pattern_and_no_order_of_answers() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let pile = |rank| (0..2 + random.below(8)).map(|at| (rank, at)).collect();
            let mut piles: Vec<Vec<(u64, u64)>> = (0..4).map(pile).collect();
            piles.truncate(2 + random.below(3) as usize);
            for sheet in 0..60 {
                let (one, next) = (hand(&piles, sheet), hand(&piles, sheet + 1));
                let order = |hand: &[(u64, u64)]| hand.iter().map(|card| card.0).collect();
                let (mut answers, next_answers): (Vec<_>, Vec<_>) = (order(&one), order(&next));
                assert!(one.iter().all(|card| !next.contains(card)));
                assert_ne!(answers, next_answers);
                answers.sort();
                assert!(answers.into_iter().eq(0..piles.len() as u64));
            }
        }
    }
}
