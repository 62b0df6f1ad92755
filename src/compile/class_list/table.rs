//! A list's text as rows of cells.

use crate::diagnostic::Fault;
use crate::spreadsheet::headings::is_header;
use crate::spreadsheet::{MAX_TITLE_ROWS, Row, declared_delimiter, typed_rows, with_open_quote};

/// A name may hold a comma, so the others come first.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

pub struct Table<'a> {
    pub text: &'a str,
    /// None of them is empty.
    pub rows: Vec<Row>,
}

pub fn read(text: &str) -> Result<Table<'_>, Fault> {
    let rows = match declared_delimiter(text) {
        Some((delimiter, start)) => typed_rows(text, start, delimiter),
        None => {
            let divided = DELIMITERS.map(|delimiter| typed_rows(text, 0, delimiter));
            // Where nothing is divided, the commonest delimiter only ends the rows.
            let count = |index: usize| text.bytes().filter(|&it| it == DELIMITERS[index]).count();
            let best = (divided.iter().position(|rows| is_divided(rows)))
                .or_else(|| (0..DELIMITERS.len()).max_by_key(|&index| count(index)));
            let mut divided = divided.into_iter();
            divided.nth(best.unwrap_or(0)).unwrap_or_default()
        }
    };
    if let Some(row) = with_open_quote(text, &rows) {
        return Err(open_quote().at(row.span.clone()));
    }
    Ok(Table { text, rows })
}

pub fn open_quote() -> Fault {
    Fault::new("a quote in this row is not closed on its line")
        .hint("close it or remove it, and keep each name on one line")
}

fn is_divided(rows: &[Row]) -> bool {
    let is_wide = |row: &&Row| row.cells.len() > 1;
    let mut top = rows.iter().take(MAX_TITLE_ROWS).filter(is_wide);
    top.any(|row| is_header(&row.cells)) || 2 * rows.iter().filter(is_wide).count() > rows.len()
}
