//! A sheet of data for a chart: columns with headings, read as names or as numbers.

use super::layout;
use super::numbers::{self, DecimalMark, Numbers};
use super::rows::{
    MAX_COLUMNS, Row, is_plain_text, is_workbook, shortened, unguarded, with_open_quote,
};
use crate::diagnostic::Fault;
use crate::life::text::decode;
use crate::pupil_name;

const MAX_BYTES: usize = 1 << 20;
const MAX_ROWS: usize = 10_000;
/// Of a name or a heading. The rest is cut off.
const MAX_LETTERS: usize = 100;

pub struct DataSheet {
    /// Those that hold anything.
    pub columns: Vec<DataColumn>,
    /// The first words of the sums and remarks under the data, which are not among its rows.
    pub closing: Vec<String>,
    rows: Vec<Row>,
    delimiter: u8,
    decimal: Option<DecimalMark>,
}

pub struct DataColumn {
    /// Empty if it has none.
    pub heading: String,
    /// As a spreadsheet calls it.
    pub letter: String,
    /// Most of it is numbers. The rest are then mistakes.
    pub is_numeric: bool,
    index: usize,
    /// The decimal marks that its cells show.
    marks: Vec<DecimalMark>,
}

/// The text of a file of data.
pub fn data_text(bytes: &[u8]) -> Result<String, Fault> {
    let save_as_csv = "open it in a spreadsheet, choose Save As and CSV, and name that file";
    if is_workbook(bytes) {
        let fault = Fault::new("this file is a workbook or a document, which lifedoc cannot read");
        return Err(fault.hint(save_as_csv));
    }
    if bytes.len() > MAX_BYTES {
        let cause = format!("a chart's file may have up to {} MB", MAX_BYTES >> 20);
        return Err(Fault::new(cause).hint("keep only the rows and columns that it shows"));
    }
    let text = decode(bytes);
    if !is_plain_text(&text) {
        return Err(Fault::new("this file is not CSV").hint(save_as_csv));
    }
    Ok(text)
}

impl DataSheet {
    /// `wanted` are the names of columns that will be asked for. Faults point into `text`.
    pub fn read(text: &str, decimal: Option<DecimalMark>, wanted: &[&str]) -> Result<Self, Fault> {
        let (delimiter, mut rows) = layout::divided(text, decimal);
        if let Some(row) = with_open_quote(text, &rows) {
            let fault = Fault::new("a quote in this row is not closed").at(row.span.clone());
            return Err(fault.hint("close it or remove it"));
        }
        check_size(&rows)?;
        rows.drain(..layout::title_rows(text, &rows));
        let Some((first, rest)) = rows.split_first() else {
            return Err(no_data().at(0..0));
        };
        if let Some(row) = rest.iter().find(|row| row.cells.len() > first.width) {
            let fault = Fault::new("this row has more cells than the first").at(row.span.clone());
            return Err(fault.hint(
                "give every column a heading, and put quotes around a name or a number that holds \
                 a comma",
            ));
        }
        // `2` may be the second column, but `2024` can only be a heading.
        let is_wanted = |cell: &String| {
            cell.len() > 2 && wanted.iter().any(|name| folded(name) == folded(cell))
        };
        let (width, first_span) = (first.width, first.span.clone());
        let mut headings = Vec::new();
        if layout::is_header(first, rest) || first.cells.iter().any(is_wanted) {
            headings = rows.remove(0).cells;
            // Sheets that were pasted one under another each bring their headings.
            rows.retain(|row| row.cells != headings);
        }
        if rows.is_empty() {
            return Err(no_data().at(first_span));
        }
        let closing = rows.split_off(rows.len() - layout::closing_rows(text, &rows));
        let first_word = |row: &Row| {
            row.cells
                .iter()
                .find(|it| !it.is_empty())
                .map(|it| name(it))
        };
        let column = |index: usize| DataColumn {
            heading: headings.get(index).map(|it| name(it)).unwrap_or_default(),
            letter: letter(index),
            is_numeric: numbers::is_numeric(&rows, index),
            index,
            marks: numbers::marks_in(rows.iter().map(|row| row.cell(index))),
        };
        let is_used = |column: &DataColumn| {
            !column.heading.is_empty() || rows.iter().any(|row| !row.cell(column.index).is_empty())
        };
        let columns = (0..width.min(MAX_COLUMNS)).map(column);
        Ok(Self {
            columns: columns.filter(is_used).collect(),
            closing: closing.iter().filter_map(first_word).collect(),
            rows,
            delimiter,
            decimal,
        })
    }

    /// By its heading in any case and spacing, or else by its letter or number.
    pub fn column(&self, name: &str) -> Result<&DataColumn, Fault> {
        let (tidy, plain) = (shortened(name, MAX_LETTERS), folded(name));
        let tests: [&dyn Fn(&DataColumn) -> bool; 4] = [
            &|column| column.heading == tidy,
            &|column| !plain.is_empty() && folded(&column.heading) == plain,
            // Without its unit, as in `Lifespan (generations)`.
            &|column| {
                let start = column.heading.split_once(['(', '[']);
                start.is_some_and(|(start, _)| !plain.is_empty() && folded(start) == plain)
            },
            &|column| {
                column.letter.eq_ignore_ascii_case(name) || name.parse() == Ok(column.index + 1)
            },
        ];
        for test in tests {
            match self
                .columns
                .iter()
                .filter(|it| test(it))
                .collect::<Vec<_>>()[..]
            {
                [] => {}
                [column] => return Ok(column),
                [one, other, ..] => {
                    let fault = Fault::new(format!("more than one column is headed `{tidy}`"));
                    return Err(fault.hint(format!(
                        "write its letter, `{}` or `{}`, or change a heading",
                        one.letter, other.letter
                    )));
                }
            }
        }
        let names: Vec<&str> = self.columns.iter().map(DataColumn::name).collect();
        Err(Fault::new(format!("there is no column `{tidy}`"))
            .suggest(name, names.iter().copied())
            .hint(format!("the columns are `{}`", names.join("`, `"))))
    }

    /// A column's cells as text.
    pub fn names(&self, column: &DataColumn) -> Vec<String> {
        let cells = self.rows.iter().map(|row| row.cell(column.index));
        cells.map(name).collect()
    }

    /// `usual` is the decimal mark of the reader's language.
    pub fn numbers(&self, column: &DataColumn, usual: DecimalMark) -> Result<Numbers, Fault> {
        let mut shown = column.marks.clone();
        if shown.is_empty() {
            let numeric = self.columns.iter().filter(|column| column.is_numeric);
            shown = numeric.flat_map(|column| column.marks.clone()).collect();
            shown.dedup();
        }
        let mark_of = |cell: &str| match (&shown[..], self.delimiter, usual) {
            _ if self.decimal.is_some() => self.decimal,
            (&[mark], ..) => Some(mark),
            // Plain CSV, as programs write it in any language.
            ([], b',', _) if cell.contains('.') => Some(DecimalMark::Point),
            // The delimiter and the language agree.
            ([], b',', DecimalMark::Point) | ([], b';', DecimalMark::Comma) => Some(usual),
            _ => None,
        };
        numbers::read(&self.rows, column.index, column.name(), mark_of)
    }
}

impl DataColumn {
    /// Its heading, or else its letter.
    pub fn name(&self) -> &str {
        if self.heading.is_empty() {
            &self.letter
        } else {
            &self.heading
        }
    }
}

fn check_size(rows: &[Row]) -> Result<(), Fault> {
    let too_wide = rows.iter().find(|row| row.cells.len() > MAX_COLUMNS);
    // One more for the headings.
    match rows.get(MAX_ROWS + 1).or(too_wide) {
        Some(row) => {
            let cause = format!("a chart reads up to {MAX_ROWS} rows of {MAX_COLUMNS} columns");
            let fault = Fault::new(cause).at(row.span.clone());
            Err(fault.hint("keep only those that it shows"))
        }
        None => Ok(()),
    }
}

fn no_data() -> Fault {
    Fault::new("there are no rows of data here")
        .hint("write a row of headings, and under it a row for each result")
}

fn name(cell: &str) -> String {
    shortened(unguarded(cell), MAX_LETTERS)
}

fn folded(name: &str) -> String {
    pupil_name::words(name).concat()
}

/// A to Z, then AA.
fn letter(index: usize) -> String {
    let places = (index / 26).checked_sub(1).into_iter().chain([index % 26]);
    places.map(|place| char::from(b'A' + place as u8)).collect()
}
