//! How long a plot's runs are, and what is counted in them.

use crate::analysis::{Class, Counts};
use crate::block::{Generations, Measure};
use crate::diagnostic::Fault;
use crate::figure::drawing::{FigureInput, timing};
use crate::figure::kinds::counted::longest_run;
use crate::hash::digest;
use crate::life::{Pattern, World};
use crate::runner::price;

pub const MAX_POINTS: u64 = 200_000;

pub fn is_size(measure: &Measure) -> bool {
    matches!(measure, Measure::Width | Measure::Height)
}

pub fn default_generations(input: &FigureInput, worlds: &[&World]) -> Result<Generations, Fault> {
    let mut last = 8;
    for world in worlds {
        let analysis = input.runner.analyse_briefly(world)?;
        last = last.max(match analysis.class {
            Class::Oscillator | Class::Spaceship => 4 * analysis.period.unwrap_or(1),
            Class::Unknown if let Some(end) = steady_at(input, world)? => {
                // In a question, the length of the run must not tell when it ends.
                if input.is_in_question() {
                    (end / 100 + 1) * 100
                } else {
                    end + end.div_ceil(20)
                }
            }
            Class::Unknown => timing::affordable(&analysis).saturating_mul(4).min(300),
            _ => timing::horizon(world, &analysis) * 21 / 20,
        });
    }
    Ok(Generations::range(
        0..=last,
        last.div_ceil(MAX_POINTS / 2) | 1,
    ))
}

/// Births and deaths are those that led to each generation, so generation 0 has none.
pub fn measured(
    input: &FigureInput,
    world: &World,
    measure: Measure,
    generations: &[u64],
) -> Result<Vec<u128>, Fault> {
    let mut run = input.runner.run(world)?;
    let only_in =
        |a: &Pattern, b: &Pattern| a.live().filter(|&cell| !b.is_alive(cell)).count() as u128;
    let value = |&generation: &u64| {
        if measure == Measure::Population {
            return Ok(run.at(generation)?.population());
        }
        if is_size(&measure) {
            let now = run.at(generation)?;
            let (bounds, words) = (now.bounds().unwrap_or_default(), now.tile_bytes() / 8);
            run.charge(price::BOUNDS + price::BOUNDS_WORD * words as u64)?;
            let is_width = measure == Measure::Width;
            return Ok(if is_width {
                bounds.width
            } else {
                bounds.height
            } as u128);
        }
        let before = run.at(generation.saturating_sub(1))?.pattern()?;
        let after = run.at(generation)?.pattern()?;
        run.charge(price::COMPARED_CELL * (before.population() + after.population()))?;
        Ok(if measure == Measure::Births {
            only_in(&after, &before)
        } else {
            only_in(&before, &after)
        })
    };
    generations.iter().map(value).collect()
}

/// Of a state that the world can count.
pub fn counts(
    input: &FigureInput,
    world: &World,
    state: u8,
    generations: &[u64],
) -> Result<Vec<u128>, Fault> {
    let mut run = input.runner.run(world)?;
    let area = world.grid.area().unwrap_or_default();
    let count = |&generation: &u64| {
        let count = run.at(generation)?.count(state).unwrap_or(0);
        run.charge(price::BOUNDS_WORD * (area.width * area.height / 64) as u64)?;
        Ok(u128::from(count))
    };
    generations.iter().map(count).collect()
}

/// Under a model, the last generation in which a count changes, if there is one and it comes soon.
pub fn steady_at(input: &FigureInput, world: &World) -> Result<Option<u64>, Fault> {
    if world.rule.model().is_none() {
        return Ok(None);
    }
    input
        .runner
        .cached(digest(&("plot's end", world)), |runner| {
            let counts =
                Counts::of(world, longest_run(world), price::DEFAULT_RUN).unwrap_or_default();
            runner.charge(counts.work)?;
            Ok(counts.steady_at.filter(|&generation| generation > 0))
        })
}
