//! Population, births or deaths by generation.

use crate::analysis::Class;
use crate::diagnostic::Fault;
use crate::figure::drawing::timing;
use crate::figure::options::Generations;
use crate::figure::{Figure, Request, describe};
use crate::lesson::choice;
use crate::life::{Pattern, World};
use crate::scene::chart::{Chart, MAX_SERIES, Series};
use crate::scene::{Joint, Panel};
use crate::words::capitalised;

const MAX_POINTS: u64 = 200_000;
const MEASURES: [&str; 3] = ["population", "births", "deaths"];

pub fn make(request: &Request) -> Result<Figure, Fault> {
    request.needs_pattern()?;
    let (block, subject, words) = (request.block, request.subject, request.context.words);
    let measures = block.get("of").map(|entry| {
        entry.read_each(',', |word| {
            choice("measure", word, &MEASURES.map(|name| (name, name)))
        })
    });
    let measures = measures.transpose()?.unwrap_or(vec!["population"]);
    let worlds: Vec<(&str, &World)> = match &subject.members[..] {
        [] => vec![("", &subject.world)],
        members => members
            .iter()
            .map(|member| (member.name.as_str(), &member.world))
            .collect(),
    };
    if worlds.len() * measures.len() > MAX_SERIES {
        return Err(Fault::new(format!(
            "a plot cannot tell more than {MAX_SERIES} lines apart"
        ))
        .hint("use several plots"));
    }
    let blame = |fault| block.blame("generations", fault);
    let generations = request
        .options
        .generations
        .clone()
        .map_or_else(|| suited(request, &worlds), Ok)?;
    let generations = generations.list(MAX_POINTS, "points").map_err(blame)?;

    let mut columns: Vec<(String, Vec<u128>)> = Vec::new();
    let mut chart = Chart {
        x_title: words.say("plot.generation"),
        ..Chart::default()
    };
    for (name, world) in &worlds {
        for &measure in &measures {
            let values = measured(request, world, measure, &generations).map_err(blame)?;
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
                name: capitalised(&named(words.say(&format!("plot.{measure}")))),
                samples,
                spread: Vec::new(),
            });
            columns.push((named(measure.into()), values));
        }
    }
    chart.y_title = words.say(if measures == ["population"] {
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
    if columns.len() == 1 && !request.is_reticent() {
        annotate(request, &mut chart, &generations, &columns[0].1)?;
    }
    let names: Vec<String> = worlds.iter().map(|(name, _)| name.to_string()).collect();
    let caption = if subject.members.is_empty() {
        request.caption()?
    } else {
        format!("{}.", capitalised(&words.list("list.and", &names)))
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
    Ok(Figure {
        caption,
        alt: describe::sentences(alt),
        csv: Some(csv),
        ..charted(request, &chart)?
    })
}

/// A figure of one chart.
pub fn charted(request: &Request, chart: &Chart) -> Result<Figure, Fault> {
    let scene = chart.draw(
        request.line().max(150.0),
        150.0 * request.zoom(),
        request.text_size(),
    )?;
    let panel = Panel {
        narrow: Some(chart.draw(260.0, 170.0, 9.0)?),
        ..Panel::new(scene, "")
    };
    Ok(Figure {
        sheets: vec![request.sheet(vec![panel], Joint::Apart)],
        ..Figure::default()
    })
}

/// A spreadsheet would run a heading that starts like a formula, so an apostrophe keeps it text.
pub fn csv<'a>(
    header: impl Iterator<Item = &'a str>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let inert = |name: &str| {
        if name.starts_with(['=', '+', '-', '@', '\t', '\r']) {
            format!("'{name}")
        } else {
            name.into()
        }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in [header.map(inert).collect()].into_iter().chain(rows) {
        writer
            .write_record(record)
            .expect("rows of one length can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn suited(request: &Request, worlds: &[(&str, &World)]) -> Result<Generations, Fault> {
    let mut last = 8;
    for (_, world) in worlds {
        let analysis = request.context.bench.glance(world)?;
        last = last.max(match analysis.class {
            Class::Oscillator | Class::Spaceship => 4 * analysis.period.unwrap_or(1),
            Class::Unknown => 300,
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
    request: &Request,
    world: &World,
    measure: &str,
    generations: &[u64],
) -> Result<Vec<u128>, Fault> {
    let mut run = request.context.bench.run(world)?;
    let only_in =
        |a: &Pattern, b: &Pattern| a.live().filter(|&cell| !b.is_alive(cell)).count() as u128;
    let value = |&generation: &u64| {
        if measure == "population" {
            return Ok(run.at(generation)?.population());
        }
        let before = run.at(generation.saturating_sub(1))?.pattern()?;
        let after = run.at(generation)?.pattern()?;
        run.charge(60 * (before.population() + after.population()))?;
        Ok(if measure == "births" {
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
    request: &Request,
    chart: &mut Chart,
    generations: &[u64],
    values: &[u128],
) -> Result<(), Fault> {
    let words = request.context.words;
    let analysis = request.context.bench.glance(&request.subject.world)?;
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
