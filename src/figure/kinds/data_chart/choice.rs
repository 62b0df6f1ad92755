//! Which columns a chart shows and in which style, as far as its author has not said.

use std::collections::BTreeSet;

use super::source::{Column, Source, unquoted};
use crate::block::{Blame, BlockFault, Opt, Style};
use crate::diagnostic::Fault;
use crate::figure::drawing::FigureInput;
use crate::scene::chart::{MAX_DATA_SERIES, tidy};
use crate::spreadsheet::Numbers;
use crate::words::capitalised;

/// Of more names than this, a histogram tells more than a bar for each.
const MOST_USUAL_BARS: usize = 40;

pub enum Choice {
    /// How often the values of these columns occur.
    Counts(Vec<Column>),
    Rows {
        x: Column,
        ys: Vec<Column>,
        style: Style,
    },
}

impl Choice {
    pub fn new(input: &FigureInput, source: &dyn Source) -> Result<Self, BlockFault> {
        let options = input.options;
        let given_x = options
            .x
            .as_deref()
            .map(|name| source.column(unquoted(name)));
        let given_x = given_x.transpose().map_err(|fault| fault.blame(Opt::X))?;
        let given_ys = options.y.as_deref().map(|list| source.columns(list));
        let given_ys = given_ys.transpose().map_err(|fault| fault.blame(Opt::Y))?;
        let is_histogram = options.style == Some(Style::Histogram);
        match (&given_x, &given_ys) {
            (Some(x), None) if is_histogram => return Ok(Self::Counts(vec![x.clone()])),
            (Some(_), Some(_)) if is_histogram => {
                let fault =
                    Fault::new("a histogram counts the values of `y`, and has no use for `x`");
                input.warn(
                    Opt::X,
                    fault.hint("remove this line, or write `style: bars`"),
                );
            }
            _ => {}
        }
        let is_shown = |x: &Column| given_ys.iter().flatten().any(|y| y.key == x.key);
        let x = match given_x {
            Some(x) => Some(x),
            None => source.usual_x()?.filter(|x| !is_shown(x)),
        };
        let mut ys = match given_ys {
            Some(ys) => ys,
            None => source.usual_ys(x.as_ref())?,
        };
        if ys.is_empty() {
            return Self::without_values(input, source, x);
        }
        let is_crowded = |x: &Column| !x.is_numeric && x.names.len() > MOST_USUAL_BARS;
        let suits_counts =
            options.x.is_none() && x.as_ref().is_none_or(is_crowded) && ys[0].is_numeric;
        let is_words = options.x.is_none() && ys.len() == 1 && is_categories(&ys[0]);
        if is_histogram || (options.style.is_none() && (suits_counts || is_words)) {
            if options.y.is_none() {
                ys.truncate(1);
            }
            return Ok(Self::Counts(few(ys)?));
        }
        let x = x.unwrap_or_else(|| row_numbers(input, ys[0].names.len()));
        let style = options.style.unwrap_or_else(|| usual_style(&x));
        Ok(Self::Rows {
            x,
            ys: few(ys)?,
            style,
        })
    }

    /// No column but perhaps `x` has numbers, so there is only counting.
    fn without_values(
        input: &FigureInput,
        source: &dyn Source,
        x: Option<Column>,
    ) -> Result<Self, BlockFault> {
        let column = match x {
            Some(x) if input.options.x.is_some() => x,
            _ => source.last_column()?,
        };
        if !column.is_numeric && !is_categories(&column) {
            let hint = "a chart needs a column of numbers, or one of words that repeat";
            if let Err(mut blamed) = column.numbers {
                blamed.fault = blamed.fault.hint(hint);
                return Err(blamed);
            }
        }
        Ok(Self::Counts(vec![column]))
    }
}

/// Whether it holds words, of which some repeat.
fn is_categories(column: &Column) -> bool {
    // Numbers with a unit are a mistake, and no categories.
    let starts_with_digit = |name: &String| name.starts_with(|it: char| it.is_ascii_digit());
    !column.is_numeric
        && !column.names.iter().all(starts_with_digit)
        && BTreeSet::from_iter(&column.names).len() < column.names.len()
}

fn few(ys: Vec<Column>) -> Result<Vec<Column>, BlockFault> {
    if ys.len() <= MAX_DATA_SERIES {
        return Ok(ys);
    }
    let cause = format!("a chart cannot tell more than {MAX_DATA_SERIES} columns apart");
    let hint = format!("choose some, as in `y: {}, {}`", ys[0].key, ys[1].key);
    Err(Fault::new(cause).hint(hint).blame(Opt::Y))
}

fn row_numbers(input: &FigureInput, rows: usize) -> Column {
    let noun = input.words.say("chart.row");
    Column {
        key: "row".into(),
        title: capitalised(&noun),
        noun,
        names: (1..=rows).map(|row| row.to_string()).collect(),
        is_numeric: true,
        numbers: Ok(Numbers {
            values: (1..=rows).map(|row| Some(row as f64)).collect(),
            is_percent: false,
        }),
    }
}

/// A line joins only what looks like a series of measurements.
fn usual_style(x: &Column) -> Style {
    let Some(numbers) = x.numbers.as_ref().ok().filter(|_| x.is_numeric) else {
        // A wrong cell among numbers is then reported.
        return if x.is_numeric {
            Style::Points
        } else {
            Style::Bars
        };
    };
    let mut xs: Vec<f64> = numbers.values.iter().flatten().copied().collect();
    let is_rising = xs.is_sorted_by(|a, b| a < b);
    xs.sort_by(f64::total_cmp);
    if is_rising || counts_up(&xs) {
        Style::Line
    } else {
        Style::Points
    }
}

/// Whether they rise in equal steps.
pub fn counts_up(numbers: &[f64]) -> bool {
    let steps: Vec<f64> = numbers
        .windows(2)
        .map(|pair| tidy(pair[1] - pair[0]))
        .collect();
    steps
        .iter()
        .all(|&step| step > 0.0 && (step - steps[0]).abs() < 1e-6 * step)
}
