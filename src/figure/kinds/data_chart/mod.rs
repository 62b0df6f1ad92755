//! A chart of a table's columns, or of a spreadsheet's.

mod bins;
mod choice;
mod counts;
mod plotted;
mod sheet;
mod source;
mod table;
mod wording;

use self::choice::Choice;
use self::plotted::Plotted;
use self::sheet::SheetSource;
use self::source::Source;
use self::table::TableSource;
use crate::block::BlockFault;
use crate::diagnostic::Fault;
use crate::figure::drawing::{Figure, FigureInput};
use crate::resolve::ChartData;
use crate::scene::chart::Size;
use crate::scene::{Joint, Panel};

const PHONE: Size = Size {
    width: 260.0,
    height: 150.0,
    text_size: 9.0,
};

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    let source: Box<dyn Source> = match &input.subject.data {
        Some(ChartData::Rows(file)) => Box::new(SheetSource::read(input, &file.text)?),
        Some(ChartData::Table(options, subject)) => {
            Box::new(TableSource::new(input, options, subject)?)
        }
        None => return Err(Fault::new("this chart has no data").into()),
    };
    let plotted = Plotted::new(input, Choice::new(input, &*source)?)?;
    let size = Size {
        width: input.line().max(150.0 * input.zoom()),
        height: 140.0 * input.zoom(),
        text_size: input.label_size(),
    };
    let mut groups = Vec::new();
    for rows in plotted.chart.parts(size, input.tallest()) {
        let panel = Panel {
            narrow: Some(plotted.chart.draw(rows.clone(), PHONE)?),
            ..Panel::new(plotted.chart.draw(rows, size)?, "")
        };
        groups.push(input.group(vec![panel], Joint::Apart));
    }
    Ok(Figure {
        groups,
        ..wording::described(input, plotted, source.closing_rows())
    })
}
