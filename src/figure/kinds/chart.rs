//! What the kinds that show a chart share.

use crate::diagnostic::Fault;
use crate::figure::drawing::{Figure, FigureInput};
use crate::scene::chart::Chart;
use crate::scene::{Joint, Panel};

/// A figure of one chart.
pub fn charted(input: &FigureInput, chart: &Chart) -> Result<Figure, Fault> {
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
