//! Which columns of a list hold the names and the levels.

use std::collections::BTreeSet;

use super::table::{Table, open_quote};
use super::unheaded;
use crate::diagnostic::{Fault, listed};
use crate::pupil_name::{has_letters, words};
use crate::spreadsheet::headings::{Heading, heading, is_header, is_title};
use crate::spreadsheet::{MAX_COLUMNS, MAX_TITLE_ROWS, Row};

pub struct Columns {
    /// In the order in which they are printed.
    names: Vec<usize>,
    joint: &'static str,
    level: Option<usize>,
    /// Of the header, if commas in a cell could have shifted the cells after it.
    width: Option<usize>,
}

impl Columns {
    /// With the rows of the pupils.
    pub fn find<'a>(table: &'a Table) -> Result<(Self, Vec<&'a Row>), Fault> {
        let header = header_of(&table.rows);
        let below = &table.rows[header.map_or(0, |index| index + 1)..];
        let header = header.map(|index| &table.rows[index]);
        let mut rows = without_titles(below);
        // An export of several pages repeats its header.
        rows.retain(|row| header.is_none_or(|header| header.cells != row.cells));
        let columns = match header {
            Some(header) if header.cells.len() > 1 => Self::headed(header, &rows)?,
            _ if rows.is_empty() => Self::of(Vec::new()),
            Some(_) => Self::unheaded(table.text, &rows)?,
            None => {
                unheaded::check_first_row(table.text, &rows)?;
                Self::unheaded(table.text, &rows)?
            }
        };
        Ok((columns, rows))
    }

    fn of(names: Vec<usize>) -> Self {
        Self {
            names,
            joint: " ",
            level: None,
            width: None,
        }
    }

    fn headed(header: &Row, rows: &[&Row]) -> Result<Self, Fault> {
        let under = |wanted: Heading| -> Vec<usize> {
            let is_used = |column: usize| {
                let mut cells = rows.iter().map(|row| row.cell(column));
                // "Student" may head a number, and a level may be one.
                cells
                    .any(|cell| has_letters(cell) || (wanted == Heading::Level && !cell.is_empty()))
            };
            (0..header.cells.len().min(MAX_COLUMNS))
                .filter(|&column| heading(header.cell(column)) == Some(wanted) && is_used(column))
                .collect()
        };
        let only = |wanted: Heading, what: &str| {
            let columns = under(wanted);
            if columns.len() < 2 {
                return Ok(columns);
            }
            let quoted = |&column: &usize| format!("`{}`", header.cell(column));
            let headings = listed(&columns.iter().map(quoted).collect::<Vec<_>>());
            Err(
                Fault::new(format!("each of {headings} could be the pupil's {what}"))
                    .at(header.span.clone())
                    .hint("remove or rename the columns that are not meant"),
            )
        };
        // Spanish lists have a column for each surname.
        let (given, family) = (only(Heading::Given, "first name")?, under(Heading::Family));
        let names = if !given.is_empty() && !family.is_empty() {
            [given, family].concat()
        } else {
            let name = only(Heading::Name, "name")?;
            let part = [&given[..], &family].concat();
            if rows.iter().all(|row| includes(row, &name, &part)) {
                name
            } else {
                [given, name, family].concat()
            }
        };
        Ok(Self {
            level: only(Heading::Level, "level")?.pop(),
            width: Some(header.cells.len()),
            ..Self::of(names)
        })
    }

    fn unheaded(text: &str, rows: &[&Row]) -> Result<Self, Fault> {
        Ok(Self {
            // "Surname, Given" is one name, and is printed as it is written.
            joint: if unheaded::is_typed(text, rows) {
                ", "
            } else {
                " "
            },
            ..Self::of(unheaded::name_columns(text, rows)?)
        })
    }

    pub fn name(&self, row: &Row) -> Result<String, Fault> {
        if self.width.is_some_and(|width| row.cells.len() > width) {
            return Err(
                Fault::new("this row has more cells than there are headings")
                    .hint("put quotes around a name that holds a comma, or head every column"),
            );
        }
        let mut parts: Vec<&str> = self.names.iter().map(|&it| row.cell(it)).collect();
        parts.retain(|part| !part.is_empty());
        if parts.iter().any(|part| part.contains('\n')) {
            return Err(open_quote());
        }
        Ok(parts.join(self.joint))
    }

    pub fn level<'a>(&self, row: &'a Row) -> &'a str {
        self.level.map_or("", |column| row.cell(column))
    }
}

/// A title such as "Students" looks like a header too, so one of several cells comes first.
fn header_of(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(MAX_TITLE_ROWS)];
    let is_wide_header = |row: &Row| row.cells.len() > 1 && is_header(&row.cells);
    top.iter().position(is_wide_header).or_else(|| {
        let first = top.iter().position(|row| is_header(&row.cells))?;
        let more = top[first + 1..]
            .iter()
            .take_while(|row| is_header(&row.cells));
        Some(first + more.count())
    })
}

fn without_titles(rows: &[Row]) -> Vec<&Row> {
    let is_pupil = |row: &Row| {
        let mut texts = row.cells.iter().filter(|cell| has_letters(cell));
        !(texts.next().is_some_and(|cell| is_title(cell)) && texts.next().is_none())
    };
    let start = rows.iter().position(is_pupil).unwrap_or(0);
    let end = rows.iter().rposition(is_pupil).map_or(0, |last| last + 1);
    rows[start..end].iter().collect()
}

/// Whether the `whole` columns of this row already have the words of its `part` columns.
fn includes(row: &Row, whole: &[usize], part: &[usize]) -> bool {
    let words_in = |columns: &[usize]| -> BTreeSet<String> {
        columns.iter().flat_map(|&it| words(row.cell(it))).collect()
    };
    words_in(part).is_subset(&words_in(whole))
}
