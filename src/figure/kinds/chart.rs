//! What the kinds that show a chart share.

use crate::diagnostic::Fault;
use crate::facts::describe::sentences;
use crate::figure::drawing::{Figure, FigureInput, QuestionWords};
use crate::scene::chart::{Chart, Sample};
use crate::scene::{Joint, Panel};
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
    let top = samples().map(|sample| sample.1).fold(1.0, f64::max);
    let unit = if chart.percent { "%" } else { "" };
    let [first, last] = [samples().next(), samples().last()]
        .map(|end| format!("{:.0}{unit}", end.map_or(0.0, |sample| sample.0)));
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
        words.say(match mean / top {
            ..0.02 => "alt.bottom",
            ..0.35 => "alt.low",
            ..0.65 => "alt.middle",
            ..0.9 => "alt.high",
            _ => "alt.top",
        })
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

/// A spreadsheet would run a field that starts like a formula, so an apostrophe keeps it text.
pub fn csv<'a>(
    header: impl Iterator<Item = &'a str>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let inert = |name: &str| -> String {
        if name.starts_with(['=', '+', '-', '@', '\t', '\r']) {
            format!("'{name}")
        } else {
            name.into()
        }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in [header.map(String::from).collect()].into_iter().chain(rows) {
        writer
            .write_record(record.iter().map(|field| inert(field)))
            .expect("rows of one length can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
