//! Finds the names in a list that has no headings to go by. It always has a row.

use std::collections::BTreeSet;

use crate::diagnostic::Fault;
use crate::pupil_name::{has_letters, without_marker};
use crate::spreadsheet::headings::{Heading, heading};
use crate::spreadsheet::{MAX_COLUMNS, Row};

/// Whether its only divisions are commas as people type them, with a space.
pub fn is_typed(text: &str, rows: &[&Row]) -> bool {
    let is_typed = |row: &&Row| {
        row.cells.len() == 1 || text[row.span.clone()].starts_with(&format!("{}, ", row.cell(0)))
    };
    rows.iter().all(is_typed)
}

/// Refuses one that is unlike the rest, as a title is.
pub fn check_first_row(text: &str, rows: &[&Row]) -> Result<(), Fault> {
    let (first, rest) = (rows[0], &rows[1..]);
    let has_digits =
        |row: &&Row| without_marker(row.cell(0)).contains(|it: char| it.is_ascii_digit());
    let is_narrower = rest.iter().all(|row| row.cells.len() > 1) && !is_typed(text, rows);
    let is_numbered_alone = has_digits(&first) && !rest.iter().any(has_digits);
    if first.cells.len() == 1 && rest.len() > 1 && (is_narrower || is_numbered_alone) {
        return Err(
            Fault::new("it is not clear whether this is a title or a pupil")
                .at(first.span.clone())
                .hint("remove a title; above a pupil, put a row with the heading `Name`"),
        );
    }
    Ok(())
}

pub fn name_columns(text: &str, rows: &[&Row]) -> Result<Vec<usize>, Fault> {
    let widest = rows.iter().rev().max_by_key(|row| row.cells.len());
    let widest = widest.unwrap_or(&rows[0]);
    let columns = 0..widest.cells.len().min(MAX_COLUMNS);
    let is_typed = is_typed(text, rows);
    // In a plain list, a few commas are parts of names.
    if is_typed && 2 * rows.iter().filter(|row| row.cells.len() > 1).count() <= rows.len() {
        return Ok(columns.collect());
    }
    // This is a header, though its word for the pupil is not known.
    let is_heading = |cell: &String| matches!(heading(cell), Some(Heading::Other | Heading::Level));
    if rows[0].cells.iter().any(is_heading) {
        return Err(ambiguous(rows[0]));
    }
    let cells = |column: usize| {
        let cells = rows.iter().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty())
    };
    let mostly = |column: usize, test: fn(&str) -> bool| {
        2 * cells(column).filter(|cell| test(cell)).count() > cells(column).count()
    };
    let repeats = |column: usize| {
        let different = cells(column).collect::<BTreeSet<_>>().len();
        rows.len() > 2 && 2 * different <= cells(column).count()
    };
    let mut names: Vec<usize> = columns
        .clone()
        .filter(|&it| mostly(it, is_like_a_name))
        .collect();
    if names.is_empty() {
        names = columns
            .filter(|&it| mostly(it, has_letters) && !repeats(it))
            .collect();
    }
    let is_half_a_name = |column: usize| {
        !repeats(column) && (is_typed || !mostly(column, |cell| cell.contains(' ')))
    };
    match names[..] {
        [_] => Ok(names),
        [first, second]
            if second == first + 1 && is_half_a_name(first) && is_half_a_name(second) =>
        {
            Ok(names)
        }
        _ => Err(ambiguous(widest)),
    }
}

fn ambiguous(row: &Row) -> Fault {
    Fault::new("it is not clear which column has the pupils' names")
        .at(row.span.clone())
        .hint(
            "put a first row above the names that heads their column `Name`, or their columns \
             `First name` and `Last name`",
        )
        .hint("give each pupil a row of their own")
}

/// Unlike a number, a class such as "7b", an address or a single letter.
fn is_like_a_name(cell: &str) -> bool {
    let cell = without_marker(cell);
    let is_code = cell.contains(|it: char| it.is_ascii_digit() || it == '@') || cell.len() == 1;
    has_letters(cell) && !is_code
}
