//! Grids drawn with one symbol a cell, plaintext (.cells) among them. An empty line is a dead row.

use super::Drawing;
use super::canvas::Canvas;
use super::line::{Line, is_invisible, is_space};
use super::symbols::{Legend, Value};
use crate::diagnostic::Fault;
use crate::life::{Cell, Rect};

const USE_DOTS: &str = "use `.` for every dead cell and `O` for every live one";

pub fn read(rows: &[Line], drawing: &mut Drawing) -> Result<(), Fault> {
    let legend = survey(rows)?;
    let layout = Layout::of(rows, &legend)?;
    let (mut canvas, mut legend, mut width) = (Canvas::default(), legend, 0);
    for (y, &row) in (0..).zip(rows) {
        let mut x = 0;
        for (index, symbol) in layout.cells(row) {
            let value = legend
                .note(symbol, || row.span_at(index))
                .unwrap_or(Value::Dead);
            canvas.put(Cell::new(x, y), value, row.span_at(index), drawing)?;
            x += layout.width(symbol);
        }
        width = width.max(x);
    }
    if rows.len() >= 5
        && rows
            .iter()
            .enumerate()
            .all(|(index, row)| row.is_blank() == (index % 2 == 1))
    {
        let fault =
            Fault::new("every other line is empty, and each is read as a row of dead cells")
                .at(rows[1].span());
        drawing
            .warn(fault.hint(
                "if pasting added them, remove them; if they are meant, fill them with dots",
            ));
    }
    (drawing.pattern, drawing.drawn) = (canvas.finish(), Rect::new(0, 0, width, rows.len() as i64));
    Ok(())
}

/// The symbols of a row and where they are. Invisible characters are left out.
fn visible(row: Line) -> impl Iterator<Item = (usize, char)> + Clone {
    row.text
        .trim_end_matches(is_space)
        .char_indices()
        .filter(|&(_, c)| !is_invisible(c))
}

fn indentation(row: Line) -> usize {
    visible(row).take_while(|&(_, c)| c.is_whitespace()).count()
}

/// Finds the symbols in use, and refuses those that are unknown or ambiguous.
fn survey(rows: &[Line]) -> Result<Legend, Fault> {
    let (mut legend, mut inner_capital) = (Legend::default(), false);
    for &row in rows {
        for (place, (index, symbol)) in visible(row)
            .filter(|&(_, c)| !c.is_whitespace())
            .enumerate()
        {
            inner_capital |= place > 0 && symbol.is_uppercase();
            if legend
                .note(if symbol == '…' { '.' } else { symbol }, || {
                    row.span_at(index)
                })
                .is_none()
            {
                return Err(
                    Fault::new(format!("`{}` is not a cell", symbol.escape_debug()))
                        .at(row.span_at(index))
                        .hint(USE_DOTS),
                );
            }
        }
    }
    legend.check()?;
    // With no dead symbol, `o` beside `O` may be the dead one, unless a word processor supplied the
    // capitals.
    if let [first, other, ..] = legend.symbols(Value::Alive).collect::<Vec<_>>()[..]
        && legend.symbols(Value::Dead).next().is_none()
        && (inner_capital || !first.eq_ignore_ascii_case(&other))
    {
        return Err(legend.ambiguous(first, other));
    }
    let is_doubled = |&row: &Line| {
        row.trim()
            .text
            .chars()
            .collect::<Vec<_>>()
            .chunks(2)
            .all(|pair| matches!(pair, [a, b] if a == b))
    };
    if let Some(span) = legend.find('█')
        && rows.iter().all(is_doubled)
        && rows.iter().any(|row| row.trim().text.chars().count() > 4)
    {
        return Err(
            Fault::new("every symbol is doubled, so `██` could be one cell or two")
                .at(span)
                .hint(USE_DOTS),
        );
    }
    Ok(legend)
}

/// How symbols become columns.
#[derive(Clone, Copy)]
struct Layout {
    /// Set when spaces are dead cells: how many of each row are only indentation.
    margin: Option<usize>,
    /// The hyphens that autocorrect joined into an en dash and into an em dash.
    dashes: (i64, i64),
}

impl Layout {
    fn of(rows: &[Line], legend: &Legend) -> Result<Self, Fault> {
        let rows: Vec<Line> = rows.iter().copied().filter(|row| !row.is_blank()).collect();
        let mut layout = Self {
            margin: None,
            dashes: (1, 1),
        };
        let least = rows.iter().map(|&row| indentation(row)).min().unwrap_or(0);
        let indented = rows.iter().find(|&&row| indentation(row) != least);
        let has_gaps = rows.iter().any(|row| row.words().nth(1).is_some());
        let crowded = rows
            .iter()
            .flat_map(|row| row.words())
            .find(|&word| visible(word).nth(1).is_some());
        if legend.symbols(Value::Dead).next().is_none() {
            if indented.is_some()
                || has_gaps
                    && (crowded.is_some() || rows.iter().any(|row| row.trim().text.contains("  ")))
            {
                check_spaces_are_cells(&rows, least)?;
                layout.margin = Some(least);
            }
            return Ok(layout);
        }
        if let Some(word) = crowded.filter(|_| has_gaps) {
            let is_spaced = |row: &&Line| row.words().nth(1).is_some();
            let mixed = rows
                .iter()
                .filter(is_spaced)
                .find(|row| row.words().any(|word| visible(word).nth(1).is_some()));
            let culprit = mixed.or_else(|| {
                rows.iter()
                    .find(|row| is_spaced(row) != is_spaced(&&rows[0]))
            });
            return Err(Fault::new(
                "some cells have spaces between them and some do not, so a space \
                 could be a dead cell",
            )
            .at(culprit.unwrap_or(&word).span())
            .hint("put a space between all the cells or none, and write dead cells as `.`"));
        }
        if let Some(span) = legend.find('–').or(legend.find('—')) {
            let choices = |dash: char, most: i64| {
                1..=if legend.find(dash).is_some() && !has_gaps {
                    most
                } else {
                    1
                }
            };
            let all = choices('–', 2).flat_map(|en| {
                choices('—', 3).map(move |em| Self {
                    dashes: (en, em),
                    margin: None,
                })
            });
            let [only] = all
                .filter(|layout| layout.is_even(&rows))
                .collect::<Vec<_>>()[..]
            else {
                return Err(Fault::new(
                    "autocorrect has joined hyphens into a dash, and it is not clear how many",
                )
                .at(span)
                .hint(USE_DOTS));
            };
            layout = only;
        }
        match indented {
            Some(row) if !layout.is_even(&rows) => Err(Fault::new(
                "this row is indented more than another, so its spaces could be dead cells",
            )
            .at(row.span())
            .hint(USE_DOTS)),
            _ => Ok(layout),
        }
    }

    fn cells(self, row: Line) -> impl Iterator<Item = (usize, char)> {
        visible(row)
            .skip(self.margin.unwrap_or(0))
            .filter(move |&(_, c)| self.margin.is_some() || !c.is_whitespace())
    }

    /// How many cells a symbol stands for.
    fn width(self, symbol: char) -> i64 {
        match symbol {
            '…' => 3,
            '–' => self.dashes.0,
            '—' => self.dashes.1,
            _ => 1,
        }
    }

    fn is_even(self, rows: &[Line]) -> bool {
        let mut widths = rows.iter().map(|&row| {
            self.cells(row)
                .map(|(_, symbol)| self.width(symbol))
                .sum::<i64>()
        });
        widths
            .next()
            .is_none_or(|first| widths.all(|width| width == first))
    }
}

/// Spaces can be dead cells only if the grid cannot also be a spaced one.
fn check_spaces_are_cells(rows: &[Line], margin: usize) -> Result<(), Fault> {
    let is_tabbed = |row: &&Line| visible(**row).skip(margin).any(|(_, c)| c == '\t');
    let uses_odd_column = |&row: &Line| {
        visible(row)
            .skip(margin + 1)
            .step_by(2)
            .any(|(_, c)| !c.is_whitespace())
    };
    match rows.iter().find(is_tabbed) {
        None if rows.iter().any(uses_odd_column) => Ok(()),
        row => Err(Fault::new(
            "the spaces in this grid could be dead cells, or only gaps between cells",
        )
        .at(row.unwrap_or(&rows[0]).span())
        .hint(USE_DOTS)),
    }
}
