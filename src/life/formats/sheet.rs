//! Spreadsheets and tables: one field a cell, perhaps with numbered or lettered rows and columns.

use super::Drawing;
use super::canvas::Canvas;
use super::line::Line;
use super::symbols::{self, Legend, Value};
use crate::diagnostic::Fault;
use crate::life::{Cell, Rect};

/// As many as Excel has.
const MAX_COLUMNS: usize = 16_384;
/// A spreadsheet writes its truth values in its own language.
const ALIVE: [&str; 17] = [
    "true",
    "t",
    "yes",
    "y",
    "on",
    "alive",
    "live",
    "wahr",
    "vrai",
    "verdadero",
    "verdadeiro",
    "vero",
    "waar",
    "sant",
    "prawda",
    "истина",
    "ja",
];
const DEAD: [&str; 14] = [
    "false", "f", "no", "n", "off", "dead", "falsch", "faux", "falso", "onwaar", "falskt", "fałsz",
    "ложь", "nein",
];

/// What a field stands for. An empty one is dead.
pub fn value(field: &str) -> Option<Value> {
    if field.is_empty() {
        return Some(Value::Dead);
    }
    let mut characters = field.chars();
    if let (Some(symbol), None) = (characters.next(), characters.next())
        && let Some(value) = symbols::value(symbol)
    {
        return Some(value);
    }
    let word = field.to_lowercase();
    let number =
        word.replace(',', ".").parse::<f64>().ok().filter(|_| {
            !word.starts_with('.') && !word.starts_with("00") && !word.starts_with("01")
        });
    if number == Some(0.0) || DEAD.contains(&word.as_str()) {
        Some(Value::Dead)
    } else {
        (number == Some(1.0) || ALIVE.contains(&word.as_str())).then_some(Value::Alive)
    }
}

/// What a field stands for, also as a program writes it: `Cell.ALIVE`, `State::Dead`, `1u8`.
pub fn program_value(field: &str) -> Option<Value> {
    let member = field.rsplit_once(['.', ':']).map(|(_, member)| member);
    let member = member.filter(|name| name.len() > 1 && name.chars().all(char::is_alphabetic));
    let number = ["f", "L", "u", "u8", "i32"]
        .iter()
        .find_map(|suffix| field.strip_suffix(suffix))
        .filter(|number| number.starts_with(['0', '1']));
    value(field).or_else(|| value(member.or(number)?))
}

/// The character between fields, if these rows are a table and not a picture.
pub fn separator(rows: &[Line]) -> Option<char> {
    if let Some(stated) = stated_separator(rows[0]) {
        return Some(stated);
    }
    let inside = |separator: char| rows.iter().any(|row| row.trim().text.contains(separator));
    // Commas come last because they may be decimal commas.
    let found = ['|', '│', '\t', ';', ',']
        .into_iter()
        .find(|&separator| inside(separator));
    let is_field = |word: Line| value(word.text).is_some();
    let is_spelt_out =
        |word: Line| is_field(word) && !word.text.chars().all(|c| symbols::value(c).is_some());
    let is_decimal = |word: Line| is_field(word) && word.text.contains('.') && word.text.len() > 1;
    if found.is_some() {
        found
    } else if rows.iter().any(|row| row.text.contains('\t'))
        && rows.iter().all(|row| is_field(row.trim()))
    {
        Some('\t')
    } else {
        let is_worded = rows[0]
            .words()
            .any(|word| is_spelt_out(word) && word.text.len() > 1);
        let is_numeric = rows[0].words().nth(1).is_some() && rows[0].words().all(is_decimal);
        (is_worded || is_numeric || is_sequence(rows[0].words())).then_some(' ')
    }
}

/// Excel's `sep=;` line.
fn stated_separator(row: Line) -> Option<char> {
    row.strip_label("sep=")?.text.chars().next()
}

/// The fields of a row, without their quotes. No cell value holds a quote, so an escaped one needs
/// no care.
fn fields(row: Line, separator: char) -> Vec<Line> {
    if separator == ' ' {
        return row.words().take(MAX_COLUMNS + 2).collect();
    }
    let mut quoted = false;
    let pieces = row.text.split(|c| {
        quoted ^= c == '"';
        c == separator && !quoted
    });
    let bare = |piece| {
        let field = row.part(piece).trim();
        let text = field.text.strip_prefix("=\"").unwrap_or(field.text);
        field
            .part(text.trim_matches(['"', '\'', '“', '”', '‘', '’', '`']))
            .trim()
    };
    pieces.take(MAX_COLUMNS + 2).map(bare).collect()
}

/// Whether three or more labels count up by one, as in `1 2 3`, `A B C` or `V1 V2 V3`.
fn is_sequence<'a>(labels: impl Iterator<Item = Line<'a>>) -> bool {
    let number = |label: Line| -> Option<i64> {
        let digits = label
            .text
            .trim_start_matches(|c: char| c.is_alphabetic() || matches!(c, ' ' | '_'));
        let is_column = (1..=3).contains(&label.text.len())
            && label.text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let column = || {
            label
                .text
                .bytes()
                .fold(0, |number, letter| 26 * number + i64::from(letter & 31))
        };
        digits
            .parse::<i32>()
            .ok()
            .map(i64::from)
            .or_else(|| is_column.then(column))
    };
    let (mut count, mut previous) = (0, None);
    for label in labels {
        let current = number(label);
        if current.is_none() || previous.is_some_and(|previous: i64| current != Some(previous + 1))
        {
            return false;
        }
        (count, previous) = (count + 1, current);
    }
    count >= 3
}

/// Whether a row names the columns. Its first field may be a corner above the rows' labels.
fn names_columns(fields: &[Line]) -> bool {
    let named = &fields[..fields
        .iter()
        .rposition(|field| !field.is_blank())
        .map_or(0, |last| last + 1)];
    let lettered = named
        .iter()
        .map(|field| field.text)
        .filter(|text| !text.is_empty())
        .eq(["A", "B"]);
    lettered || is_sequence(named.iter().copied()) || is_sequence(named.iter().skip(1).copied())
}

/// Whether a line is the heading of a table, whatever its separator.
pub fn is_heading(row: Line) -> bool {
    [',', ';', '\t']
        .into_iter()
        .any(|separator| names_columns(&fields(row, separator)))
}

/// A sheet that writes its dead cells out has no reason to leave a row of them empty.
fn without_stray_lines<'a>(
    rows: &[Line<'a>],
    separator: char,
    drawing: &mut Drawing,
) -> Vec<Line<'a>> {
    let is_stray =
        |row: &Line| row.is_blank() && (separator == ' ' || !row.text.contains(separator));
    let is_empty = |row: &&Line| {
        fields(**row, separator)
            .iter()
            .all(|field| field.is_blank())
    };
    let is_written_dead =
        |field: &Line| !field.is_blank() && value(field.text) == Some(Value::Dead);
    let first = rows.iter().position(|row| !is_empty(&row)).unwrap_or(0);
    let last = rows.iter().rposition(|row| !is_empty(&row)).unwrap_or(0);
    if !rows
        .iter()
        .any(|&row| fields(row, separator).iter().any(is_written_dead))
    {
        return rows.to_vec();
    }
    if let Some(row) = rows[first..last].iter().find(is_empty) {
        let outcome = if is_stray(row) {
            "line was skipped"
        } else {
            "row is read as dead cells"
        };
        drawing.warn(
            Fault::new(format!("this empty {outcome}"))
                .at(row.span())
                .hint("remove it, or fill it with zeros"),
        );
    }
    rows.iter().copied().filter(|row| !is_stray(row)).collect()
}

pub fn read(rows: &[Line], separator: char, drawing: &mut Drawing) -> Result<(), Fault> {
    let mut rows = &rows[usize::from(stated_separator(rows[0]).is_some())..];
    let is_empty = |row: &Line| fields(*row, separator).iter().all(|field| field.is_blank());
    let mut first_row = 1;
    if let Some(top) = rows.iter().position(|row| !is_empty(row))
        && let heading = fields(rows[top], separator)
        && names_columns(&heading)
    {
        if heading.len() == 3 && heading[0].text == "0" {
            drawing.warn(
                Fault::new("this row is read as the numbers of the columns, not as cells")
                    .at(rows[top].span()),
            );
        }
        (rows, first_row) = (&rows[top + 1..], top + 2);
    }
    let labels = rows
        .iter()
        .filter(|row| !is_empty(row))
        .filter_map(|&row| fields(row, separator).first().copied());
    let first_column = usize::from(
        is_sequence(labels.clone())
            || first_row > 1 && labels.map(|label| label.text).eq(["1", "2"]),
    );

    let rows = without_stray_lines(rows, separator, drawing);
    let (mut canvas, mut legend, mut width) = (Canvas::default(), Legend::default(), 0);
    for (y, &row) in rows.iter().enumerate() {
        let fields = fields(row, separator);
        if fields.len() > MAX_COLUMNS + first_column {
            return Err(
                Fault::new(format!("the sheet has more than {MAX_COLUMNS} columns"))
                    .at(row.span())
                    .hint("use RLE"),
            );
        }
        for (x, field) in fields.iter().skip(first_column).enumerate() {
            let mut characters = field.text.chars();
            let symbol = characters.next().filter(|_| characters.next().is_none());
            let Some(value) = symbol
                .and_then(|symbol| legend.note(symbol, || field.span()))
                .or_else(|| program_value(field.text))
            else {
                let place = format!("row {}, column {}", first_row + y, first_column + x + 1);
                return Err(Fault::new(format!(
                    "{place}: `{}` is not a cell value",
                    field.excerpt()
                ))
                .at(field.span())
                .hint("a live cell is 1, x or TRUE; a dead cell is 0, FALSE or empty"));
            };
            canvas.put(Cell::new(x as i64, y as i64), value, field.span(), drawing)?;
            width = width.max(x + 1);
        }
    }
    legend.check()?;
    if width == 0 {
        return Err(Fault::new("the sheet has a heading but no cells").hint(symbols::EXAMPLE));
    }
    (drawing.pattern, drawing.drawn) = (
        canvas.finish(),
        Rect::new(0, 0, width as i64, rows.len() as i64),
    );
    Ok(())
}
