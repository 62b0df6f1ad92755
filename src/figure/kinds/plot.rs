//! Population, births or deaths by generation.

use super::chart::{charted, csv};
use crate::analysis::Class;
use crate::block::{Blame, BlockFault, Generations, Measure, Opt};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::{Figure, FigureInput, timing};
use crate::life::{Pattern, World};
use crate::runner::price;
use crate::scene::chart::{Chart, MAX_SERIES, Series};

const MAX_POINTS: u64 = 200_000;

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    input.needs_pattern()?;
    let (subject, words) = (input.subject, input.words);
    let measures = input
        .options
        .measures
        .as_deref()
        .unwrap_or(&[Measure::Population]);
    let (worlds, names) = (subject.worlds(), input.member_names());
    if worlds.len() * measures.len() > MAX_SERIES {
        return Err(Fault::new(format!(
            "a plot cannot tell more than {MAX_SERIES} lines apart"
        ))
        .hint("use several plots")
        .into());
    }
    let blame = |fault: Fault| fault.blame(Opt::Generations);
    let generations = input
        .options
        .generations
        .clone()
        .map_or_else(|| default_generations(input, &worlds), Ok)?;
    let generations = generations.list(MAX_POINTS, "points").map_err(blame)?;

    let mut columns: Vec<(String, Vec<u128>)> = Vec::new();
    let mut chart = Chart {
        x_title: words.say("plot.generation"),
        ..Chart::default()
    };
    for (index, world) in worlds.iter().enumerate() {
        let name = names.get(index).map_or("", String::as_str);
        for &measure in measures {
            let values = measured(input, world, measure, &generations).map_err(blame)?;
            let named = |measure: String| match (name.is_empty(), measures.len()) {
                (true, _) => measure,
                (false, 1) => name.to_string(),
                (false, _) => format!("{name}: {measure}"),
            };
            let samples = generations
                .iter()
                .zip(&values)
                .map(|(&generation, &value)| (generation as f64, value as f64))
                .collect();
            chart.series.push(Series {
                name: input.heading(&named(words.say(&format!("plot.{}", measure.name())))),
                samples,
                spread: Vec::new(),
            });
            columns.push((named(measure.name().into()), values));
        }
    }
    chart.y_title = words.say(if measures == [Measure::Population] {
        "plot.live-cells"
    } else {
        "plot.cells"
    });
    let mut alt = vec![words.fill(
        "alt.plot",
        &[
            ("first", &generations[0]),
            ("last", &generations[generations.len() - 1]),
        ],
    )];
    for (series, (_, values)) in chart.series.iter().zip(&columns) {
        let (at, peak) = peak(&generations, values);
        let [start, end, peak] =
            [values[0], values[values.len() - 1], peak].map(|value| words.number(value));
        alt.push(words.fill(
            "alt.series",
            &[
                ("name", &series.name),
                ("start", &start),
                ("peak", &peak),
                ("generation", &at),
                ("end", &end),
            ],
        ));
    }
    if columns.len() == 1 && !input.is_in_question() {
        annotate(input, &mut chart, &generations, &columns[0].1)?;
    }

    let caption = if subject.members.is_empty() {
        input.caption()?
    } else {
        format!("{}.", input.heading(&words.list("list.and", &names)))
    };
    let header = ["generation"]
        .into_iter()
        .chain(columns.iter().map(|(name, _)| name.as_str()));
    let row = |index: usize| {
        [generations[index].to_string()].into_iter().chain(
            columns
                .iter()
                .map(move |(_, values)| values[index].to_string()),
        )
    };
    let csv = csv(
        header,
        (0..generations.len()).map(|index| row(index).collect()),
    );
    let mut figure = charted(input, chart)?;
    if subject.members.is_empty() {
        figure.in_question.caption.clone_from(&caption);
    }
    Ok(Figure {
        caption,
        alt: describe::sentences(alt),
        csv: Some(csv),
        ..figure
    })
}

fn default_generations(input: &FigureInput, worlds: &[&World]) -> Result<Generations, Fault> {
    let mut last = 8;
    for world in worlds {
        let analysis = input.runner.analyse_briefly(world)?;
        last = last.max(match analysis.class {
            Class::Oscillator | Class::Spaceship => 4 * analysis.period.unwrap_or(1),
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
fn measured(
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

/// The first generation with the highest value.
fn peak(generations: &[u64], values: &[u128]) -> (u64, u128) {
    generations
        .iter()
        .copied()
        .zip(values.iter().copied())
        .rev()
        .max_by_key(|&(_, value)| value)
        .unwrap_or_default()
}

fn annotate(
    input: &FigureInput,
    chart: &mut Chart,
    generations: &[u64],
    values: &[u128],
) -> Result<(), Fault> {
    let words = input.words;
    let analysis = input.runner.analyse_briefly(&input.subject.world)?;
    let (at, value) = peak(generations, values);
    let growing = matches!(analysis.class, Class::Gun | Class::Puffer);
    if !growing && values.iter().any(|&other| other != value) {
        let label = words.fill(
            "plot.peak",
            &[
                ("value", &words.number(value)),
                ("generation", &words.number(at)),
            ],
        );
        chart.peak = Some(((at as f64, value as f64), label));
    }
    if let Some(end) = analysis
        .lifespan
        .filter(|&end| end > generations[0] && end <= generations[generations.len() - 1])
    {
        let key = if analysis.class == Class::Dies {
            "plot.dies"
        } else {
            "plot.settles"
        };
        chart.event = Some((
            end as f64,
            words.fill(key, &[("generation", &words.number(end))]),
        ));
    }
    Ok(())
}
