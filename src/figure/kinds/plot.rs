//! Population, births, deaths, width or height by generation.

use super::chart::{axis_title, charted, csv, notation, nothing_above_zero};
use crate::analysis::Class;
use crate::block::{Blame, BlockFault, Generations, Measure, Opt};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::{Figure, FigureInput, timing};
use crate::life::{Pattern, World};
use crate::runner::price;
use crate::scene::chart::{Chart, MAX_SERIES, Sample, Series};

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
    let scale = input.options.scale.unwrap_or_default();
    let mut chart = Chart {
        x_title: axis_title(words, words.say("plot.generation"), scale.is_log_x),
        is_log_x: scale.is_log_x,
        is_log_y: scale.is_log_y,
        notation: notation(words),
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
    let y_title = words.say(match measures {
        [Measure::Population] => "plot.live-cells",
        [Measure::Width] => "plot.cells-wide",
        [Measure::Height] => "plot.cells-high",
        _ => "plot.cells",
    });
    chart.y_title = axis_title(words, y_title, scale.is_log_y);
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
    let has_zeros = leaves_out_zeros(&chart)?;
    let note = |has_zeros: bool| {
        let keys = [
            ("note.size", measures.iter().any(is_size)),
            ("note.zeros", has_zeros),
        ];
        describe::sentences(keys.iter().filter(|it| it.1).map(|it| words.say(it.0)))
    };
    let mut figure = charted(input, chart)?;
    if subject.members.is_empty() {
        figure.in_question.caption.clone_from(&caption);
    }
    // In a question, the note is the same whether or not the pattern dies.
    figure.in_question.note = note(scale.is_log_x || scale.is_log_y);
    Ok(Figure {
        caption,
        note: note(has_zeros),
        alt: describe::sentences(alt),
        csv: Some(csv),
        ..figure
    })
}

fn is_size(measure: &Measure) -> bool {
    matches!(measure, Measure::Width | Measure::Height)
}

/// Whether a logarithmic axis has no place for some samples. It must have one for others.
fn leaves_out_zeros(chart: &Chart) -> Result<bool, BlockFault> {
    let is_left_out =
        |&(x, y): &Sample| (chart.is_log_x && x == 0.0) || (chart.is_log_y && y == 0.0);
    let samples = || chart.series.iter().flat_map(|series| &series.samples);
    if samples().all(is_left_out) {
        return Err(nothing_above_zero());
    }
    Ok(samples().any(is_left_out))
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
