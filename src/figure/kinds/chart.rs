//! What the kinds that show a chart share.

use crate::block::{Blame, BlockFault, Opt};
use crate::diagnostic::Fault;
use crate::facts::describe::sentences;
use crate::figure::drawing::{Figure, FigureInput, QuestionWords};
use crate::scene::chart::{Chart, Notation, Sample, Ticks};
use crate::scene::{Joint, Panel};
use crate::spreadsheet::FORMULA_STARTS;
use crate::words::Words;

/// The stretches of a line whose heights are told to those who cannot see it.
const STRETCHES: usize = 10;
/// A line of this many points is told point by point, since averages would flatten a zigzag.
const FEW_POINTS: usize = 41;

/// A figure of one chart. In a question, nothing on it is pointed out.
pub fn charted(input: &FigureInput, mut chart: Chart) -> Result<Figure, Fault> {
    let mut in_question = QuestionWords::default();
    if input.is_in_question() {
        (chart.peak, chart.event) = (None, None);
        in_question.alt = outline(input.words, &chart);
    }
    let scene = chart.draw(
        input.line().max(150.0),
        150.0 * input.zoom(),
        input.label_size(),
    )?;
    let panel = Panel {
        narrow: Some(chart.draw(260.0, 170.0, 9.0)?),
        ..Panel::new(scene, "")
    };
    Ok(Figure {
        groups: vec![input.group(vec![panel], Joint::Apart)],
        in_question,
        ..Figure::default()
    })
}

/// The axes and the rough course of each line, without a value that was measured.
fn outline(words: &Words, chart: &Chart) -> String {
    let samples = || chart.series.iter().flat_map(|series| &series.samples);
    let share = height_share(
        samples().map(|sample| sample.1).chain([1.0]),
        chart.is_log_y,
    );
    let [first, last] = [samples().next(), samples().last()]
        .map(|end| end.map_or(0.0, |sample| sample.0))
        .map(|end| match chart.x_ticks {
            Ticks::Shares => chart.notation.write(end) + "%",
            ticks => format!("{end:.0}{}", ticks.unit()),
        });
    let mut alt = vec![words.fill(
        "alt.chart",
        &[
            ("across", &chart.x_title),
            ("first", &first),
            ("last", &last),
            ("up", &chart.y_title),
        ],
    )];
    let height = |stretch: &[Sample]| {
        let mean = stretch.iter().map(|sample| sample.1).sum::<f64>() / stretch.len() as f64;
        rough_height(words, share(mean))
    };
    for series in &chart.series {
        let length = match series.samples.len() {
            0..=FEW_POINTS => 1,
            points => points.div_ceil(STRETCHES),
        };
        let heights: Vec<String> = series.samples.chunks(length).map(height).collect();
        if chart.series.len() > 1 {
            alt.push(format!("{}:", series.name));
        }
        alt.push(words.fill("alt.line", &[("heights", &heights.join(", "))]));
    }
    sentences(alt)
}

/// How far up an axis of these values a value lies, from 0 to 1.
pub fn height_share(values: impl Iterator<Item = f64>, is_log: bool) -> impl Fn(f64) -> f64 {
    let place = move |value: f64| if is_log { value.ln() } else { value };
    let places: Vec<f64> = values.map(place).filter(|it| it.is_finite()).collect();
    let start = if is_log { f64::INFINITY } else { 0.0 };
    let low = places.iter().copied().fold(start, f64::min);
    let high = places.iter().copied().fold(low, f64::max);
    // `max` turns what has no place into 0.
    move |value| ((place(value) - low) / (high - low)).max(0.0)
}

pub fn rough_height(words: &Words, share: f64) -> String {
    words.say(match share {
        ..0.02 => "alt.bottom",
        ..0.35 => "alt.low",
        ..0.65 => "alt.middle",
        ..0.9 => "alt.high",
        _ => "alt.top",
    })
}

pub fn notation(words: &Words) -> Notation {
    Notation {
        point: words.say("number.point"),
        thousands: words.say("number.thousands"),
    }
}

pub fn axis_title(words: &Words, title: String, is_log: bool) -> String {
    if is_log {
        words.fill("chart.log", &[("title", &title)])
    } else {
        title
    }
}

pub fn nothing_above_zero() -> BlockFault {
    Fault::new("a logarithmic axis shows only values above zero, and there are none here")
        .hint("remove this line")
        .blame(Opt::Scale)
}

/// A spreadsheet would run a field that starts like a formula, so an apostrophe keeps it text.
pub fn csv<'a>(
    header: impl Iterator<Item = &'a str>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let inert = |field: &String| {
        let is_negative = field.strip_prefix('-').is_some_and(|rest| {
            let mut letters = rest.trim_end_matches('%').chars();
            letters.all(|letter| letter.is_ascii_digit() || letter == '.')
        });
        let is_formula = field.starts_with(FORMULA_STARTS) || field.starts_with(['\t', '\r']);
        if is_formula && !is_negative {
            format!("'{field}")
        } else {
            field.clone()
        }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in [header.map(String::from).collect()].into_iter().chain(rows) {
        writer
            .write_record(record.iter().map(inert))
            .expect("rows of one length can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
