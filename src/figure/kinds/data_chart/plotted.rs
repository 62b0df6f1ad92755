//! Turns the chosen columns into what is drawn, and keeps account of what is left out.

use std::collections::BTreeSet;

use super::choice::{Choice, counts_up};
use super::source::Column;
use crate::block::{Blame, BlockFault, Opt, Style};
use crate::diagnostic::Fault;
use crate::figure::drawing::FigureInput;
use crate::figure::kinds::chart::{axis_title, csv, notation, nothing_above_zero};
use crate::scene::chart::{Across, DataChart, Mark, Quantity, Values};
use crate::words::Words;

const MAX_NAMES: usize = 400;
/// An axis is titled with the names of up to this many columns.
const MOST_TITLED: usize = 2;

pub struct Plotted {
    pub chart: DataChart,
    /// What each row or bar is called.
    pub labels: Vec<String>,
    pub topic: Topic,
    /// For each value that is unknown or empty, what its row is called. That may be empty too.
    pub missing: Vec<String>,
    /// The same for those that a logarithmic axis has no place for.
    pub off_axis: Vec<String>,
    pub csv: String,
}

pub enum Topic {
    /// The nouns of the columns.
    Rows { x: String, y: String },
    /// The median is that of a single column of numbers.
    Counts { noun: String, median: Option<f64> },
}

impl Plotted {
    pub fn new(input: &FigureInput, choice: Choice) -> Result<Self, BlockFault> {
        let plotted = match choice {
            Choice::Rows { x, ys, style } => Self::of_rows(input, &x, &ys, style)?,
            Choice::Counts(columns) => match &columns[..] {
                [column] if column.numbers.is_err() && !column.is_numeric => {
                    Self::of_words(input, column)
                }
                _ => Self::histogram(input, &columns)?,
            },
        };
        let chart = &plotted.chart;
        if matches!(chart.across, Across::Names(_) | Across::Steps(_)) {
            if chart.x.is_log {
                let fault = Fault::new("bars and names cannot stand on a logarithmic axis");
                let hint = "write `scale: log` for the values, or use `style: points` with numbers for `x`";
                return Err(fault.hint(hint).blame(Opt::Scale));
            }
            if chart.rows() > MAX_NAMES {
                let cause = format!(
                    "this chart would name {} rows, and {MAX_NAMES} is the most",
                    chart.rows()
                );
                let hint = "write `style: histogram`, or show fewer rows";
                return Err(Fault::new(cause).hint(hint).blame(Opt::Style));
            }
        }
        Ok(plotted)
    }

    fn of_rows(
        input: &FigureInput,
        x: &Column,
        ys: &[Column],
        style: Style,
    ) -> Result<Self, BlockFault> {
        let words = input.words;
        let is_along_axis = x.is_numeric && style != Style::Bars;
        let xs = match x.numbers.clone() {
            Err(fault) if is_along_axis => return Err(fault),
            numbers => numbers.ok().filter(|_| x.is_numeric),
        };
        let (values, is_percent) = values_of(ys)?;
        let mut chart = empty_chart(input, x.title.clone(), titles(words, ys));
        chart.x.is_percent = xs.as_ref().is_some_and(|xs| xs.is_percent);
        chart.y.is_percent = is_percent;
        let place = |row: usize| xs.as_ref().and_then(|xs| xs.values[row]);

        let (mut rows, mut missing, mut off_axis) = (Vec::new(), Vec::new(), Vec::new());
        let label = |row: usize| match place(row) {
            Some(number) => chart.notation.write(number) + chart.x.unit(),
            None => x.names[row].clone(),
        };
        for row in 0..x.names.len() {
            let is_placed = if is_along_axis {
                place(row).is_some()
            } else {
                !x.names[row].is_empty()
            };
            if !is_placed {
                missing.extend(values.iter().map(|_| String::new()));
                continue;
            }
            rows.push(row);
            let name = if xs.is_some() {
                format!("{} {}", x.noun, label(row))
            } else {
                label(row)
            };
            let is_on_axis = place(row).is_none_or(|number| chart.x.takes(number));
            for (column, values) in ys.iter().zip(&values) {
                let name = || match ys.len() {
                    1 => name.clone(),
                    _ => format!("{name} ({})", column.noun),
                };
                match values[row] {
                    None => missing.push(name()),
                    Some(value) if !is_on_axis || !chart.y.takes(value) => off_axis.push(name()),
                    Some(_) => {}
                }
            }
        }
        check_left(x.names.len() * ys.len() - missing.len(), off_axis.len())?;
        if is_along_axis {
            rows.sort_by(|&a, &b| place(a).unwrap_or(0.0).total_cmp(&place(b).unwrap_or(0.0)));
        }

        let labels: Vec<String> = rows.iter().map(|&row| label(row)).collect();
        let places: Vec<f64> = rows.iter().filter_map(|&row| place(row)).collect();
        chart.across = if is_along_axis {
            Across::Numbers(places)
        } else if places.len() == rows.len() && counts_up(&places) {
            Across::Steps(labels.clone())
        } else {
            Across::Names(labels.clone())
        };
        chart.mark = match style {
            Style::Line => Mark::Line,
            Style::Points => Mark::Points,
            Style::Bars | Style::Histogram => Mark::Bars,
        };
        let series = ys.iter().zip(&values).map(|(column, values)| Values {
            name: column.title.clone(),
            values: rows.iter().map(|&row| values[row]).collect(),
        });
        chart.series = series.collect();
        let cell = |value: Option<f64>, unit: &str| value.map(|it| format!("{it}{unit}"));
        let record = |&row: &usize| {
            let first = cell(place(row), chart.x.unit()).unwrap_or_else(|| x.names[row].clone());
            let rest = values
                .iter()
                .map(|values| cell(values[row], chart.y.unit()));
            [first]
                .into_iter()
                .chain(rest.map(Option::unwrap_or_default))
                .collect()
        };
        let header = [x].into_iter().chain(ys).map(|column| column.key.as_str());
        Ok(Self {
            csv: csv(header, rows.iter().map(record)),
            topic: Topic::Rows {
                x: x.noun.clone(),
                y: nouns(words, ys),
            },
            chart,
            labels,
            missing,
            off_axis,
        })
    }

    /// Whether a dot hides another of its series.
    pub fn has_shared_dots(&self) -> bool {
        let Across::Numbers(xs) = &self.chart.across else {
            return false;
        };
        let has_twins = |series: &Values| {
            let mut seen = BTreeSet::new();
            let mut dots = xs.iter().zip(&series.values);
            dots.any(|(x, y)| y.is_some_and(|y| !seen.insert((x.to_bits(), y.to_bits()))))
        };
        self.chart.mark == Mark::Points && self.chart.series.iter().any(has_twins)
    }
}

pub fn empty_chart(input: &FigureInput, across: String, up: String) -> DataChart {
    let scale = input.options.scale.unwrap_or_default();
    let quantity = |title: String, is_log: bool| Quantity {
        title: axis_title(input.words, title, is_log),
        is_log,
        is_percent: false,
    };
    DataChart {
        across: Across::Names(Vec::new()),
        x: quantity(across, scale.is_log_x),
        y: quantity(up, scale.is_log_y),
        series: Vec::new(),
        mark: Mark::Bars,
        shows_values: !input.is_in_question(),
        notation: notation(input.words),
    }
}

type Columns = Vec<Vec<Option<f64>>>;

/// With whether all are in per cent.
pub fn values_of(columns: &[Column]) -> Result<(Columns, bool), BlockFault> {
    let numbers = columns.iter().map(|column| column.numbers.clone());
    let numbers = numbers
        .collect::<Result<Vec<_>, _>>()
        .map_err(|fault| fault.blame(Opt::Y))?;
    let is_percent = numbers.iter().all(|it| it.is_percent);
    Ok((
        numbers.into_iter().map(|it| it.values).collect(),
        is_percent,
    ))
}

pub fn check_left(known: usize, off_axis: usize) -> Result<(), BlockFault> {
    if known == 0 {
        let fault = Fault::new("every value that this chart would show is unknown or empty");
        Err(fault
            .hint("choose other columns with `x` and `y`")
            .blame(Opt::Y))
    } else if known == off_axis {
        Err(nothing_above_zero())
    } else {
        Ok(())
    }
}

pub fn titles(words: &Words, columns: &[Column]) -> String {
    if columns.len() > MOST_TITLED {
        return words.say("chart.value");
    }
    nouns(words, columns)
}

/// For the start of a sentence.
pub fn nouns(words: &Words, columns: &[Column]) -> String {
    let mut names: Vec<String> = columns.iter().map(|column| column.noun.clone()).collect();
    names[0].clone_from(&columns[0].title);
    words.list("list.and", &names)
}
