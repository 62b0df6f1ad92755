//! Finds a sheet of data among what surrounds it: the delimiter, a title above, and sums below.

use super::headings::{heading, is_summary};
use super::numbers::{DecimalMark, Reading, is_numeric};
use super::rows::{MAX_TITLE_ROWS, Row, declared_delimiter, typed_rows};

/// It divides no text, so each line is one cell.
const UNDIVIDED: u8 = 0;
/// Class lists do not take these for summaries, since some are surnames.
const MORE_SUMMARIES: [&str; 5] = ["mean", "sum", "somme", "suma", "media"];

/// The delimiter and the rows that it gives.
pub fn divided(text: &str, decimal: Option<DecimalMark>) -> (u8, Vec<Row>) {
    if let Some((delimiter, start)) = declared_delimiter(text) {
        return (delimiter, typed_rows(text, start, delimiter));
    }
    // A cell may hold a comma, so the others come first.
    for delimiter in [b'\t', b';', b','] {
        let rows = typed_rows(text, 0, delimiter);
        // Tabs at the ends of lines may be stray ones.
        let is_wide = |row: &&Row| row.cells.len() > 1 || (row.width > 1 && delimiter != b'\t');
        let wide = rows.iter().filter(is_wide).count();
        // Titles and remarks need not be divided.
        let is_divided = wide >= rows.len().min(2) && 3 * wide > rows.len();
        if is_divided && !(delimiter == b',' && are_decimal_commas(text, &rows, decimal)) {
            return (delimiter, rows);
        }
    }
    (UNDIVIDED, typed_rows(text, 0, UNDIVIDED))
}

/// Whether rows that commas divide are really one column of numbers such as `0,5`.
fn are_decimal_commas(text: &str, rows: &[Row], decimal: Option<DecimalMark>) -> bool {
    let mut wide = rows.iter().filter(|row| row.width > 1);
    let has_narrow_row = rows.iter().any(|row| row.width == 1);
    wide.all(|row| Reading::of(&text[row.span.clone()]).is_number())
        && (has_narrow_row || decimal == Some(DecimalMark::Comma))
}

fn is_text(cell: &str) -> bool {
    Reading::of(cell) == Reading::Text
}

fn is_all_text(row: &Row) -> bool {
    row.cells
        .iter()
        .all(|cell| cell.is_empty() || is_text(cell))
}

fn has_gap(text: &str, above: &Row, below: &Row) -> bool {
    text[above.span.end..below.span.start].matches('\n').count() > 1
}

/// How many rows stand above the headings, or above the data if there are none.
pub fn title_rows(text: &str, rows: &[Row]) -> usize {
    let is_wide = rows.iter().any(|row| row.cells.len() > 1);
    let top = &rows[..rows.len().min(MAX_TITLE_ROWS + 1)];
    let is_lone = |row: &&Row| is_wide && row.cells.len() == 1 && is_all_text(row);
    let lone = top.iter().take_while(is_lone).count();
    // A title of several cells shows only by the row of headings that follows it.
    let is_header = |&index: &usize| {
        let (above, row) = (&rows[index - 1], &rows[index]);
        let is_set_off = has_gap(text, above, row)
            || above.cell(0).ends_with(':')
            || above.cell(0).starts_with("# ")
            || above.cells.len() < row.cells.len();
        let is_over_numbers = rows.get(index + 1).is_some_and(|next| !is_all_text(next));
        is_set_off && is_over_numbers && is_all_text(row) && (row.cells.len() > 1 || !is_wide)
    };
    let is_data = |pair: &[Row]| pair.iter().all(|row| !is_all_text(row));
    let first_data = top.windows(2).position(is_data).unwrap_or(top.len());
    // Rows of numbers above such a row are data, unless they are narrower than it.
    let is_under_title = |&index: &usize| {
        let is_title = |row: &Row| {
            is_all_text(row)
                || row.cell(0).ends_with(':')
                || row.cells.len() < rows[index].cells.len()
        };
        rows[..index].iter().all(is_title)
    };
    let mut headers = (lone + 1..first_data).filter(is_header);
    headers.find(is_under_title).unwrap_or(lone)
}

/// Headings may be numbers, such as years, so other signs count too.
pub fn is_header(first: &Row, rest: &[Row]) -> bool {
    let columns = 0..first.cells.len();
    let mut numeric = columns
        .filter(|&column| is_numeric(rest, column))
        .peekable();
    if numeric.peek().is_none() {
        return is_all_text(first);
    }
    let has_empty_corner = first.cell(0).is_empty() && rest.iter().all(|row| is_text(row.cell(0)));
    numeric.any(|column| is_text(first.cell(column)))
        || heading(first.cell(0)).is_some()
        || has_empty_corner
}

/// How many rows at the end are sums, averages or remarks.
pub fn closing_rows(text: &str, rows: &[Row]) -> usize {
    let is_wide = rows.iter().any(|row| row.cells.len() > 1);
    let is_closing = |pair: &&[Row]| {
        let (above, row) = (&pair[0], &pair[1]);
        let label = row.cells.iter().find(|cell| !cell.is_empty());
        let label = label.map_or("", |cell| cell.trim_end_matches(':'));
        let is_remark = row.cells.len() == 1
            && is_text(label)
            && ((is_wide && row.width == 1) || has_gap(text, above, row));
        is_remark || is_summary(label) || MORE_SUMMARIES.contains(&label.to_lowercase().as_str())
    };
    let count = rows.windows(2).rev().take_while(is_closing).count();
    // A sheet of nothing but summaries is about them.
    if rows.len() - count < 2 { 0 } else { count }
}
