//! Arrays as programs write them, and grids with brackets around each cell.
//!
//! This only finds the rows, which are then read as a picture or a sheet. Nothing is worked out:
//! `[0] * 5` is refused.

mod lists;
mod shape;
mod source;

use super::line::Line;
use super::{Drawing, comments, paste, sheet};
use crate::diagnostic::{Fault, Span};
use lists::List;
use shape::Shape;
use source::{Group, Source};

const WRITE_OUT: &str = "write out each row in brackets, as in `[0, 1, 0]`";

/// Gives the rows of the array in `lines`, which are parts of `text`, to `read_rows`. There is no
/// result if they hold no array.
pub fn read(
    text: &str,
    lines: &[Line],
    read_rows: impl Fn(&[Line], &mut Drawing) -> Result<(), Fault>,
) -> Option<Result<Drawing, Fault>> {
    if !text.contains(['[', '{', '(', '"', '\'', '`']) {
        return None;
    }
    let mut source = Source::read(text, lines)?;
    let reshaped = Shape::of_call(&source.code);
    if let Some(Shape { span, .. }) = &reshaped {
        // Its numbers would be taken for a row.
        let mut rest = text.to_owned();
        rest.replace_range(span.clone(), &" ".repeat(span.len()));
        source = Source::read(&rest, lines)?;
    }
    let Source { code, whole } = source;
    let mut drawing = Drawing::default();
    let commentary = lines.iter().filter(|&&line| comments::is_comment(line));
    if let Err(fault) = comments::read(commentary.copied(), &mut drawing) {
        return Some(Err(fault));
    }
    if let Some(sheet) = bracketed_cells(&code, &whole) {
        return Some(read_cells(&sheet, drawing));
    }
    let code = Line::new(&code);
    let lists = lists::find(code, &whole);
    let list = choose(code, &lists)?;
    let shape = reshaped.or_else(|| Shape::declared(text, list));
    let shaped = shape.as_ref().and_then(|shape| shape.rows(code, list));
    let rows = shaped.as_ref().unwrap_or(&list.rows);
    let checked = check(code, list, rows, &lists, &mut drawing);
    if let Err(fault) = checked.and_then(|()| read_rows(rows, &mut drawing)) {
        let fault = other_shaping(code).map_or(fault, |call| {
            let fault = Fault::new("cannot tell how this arranges the cells: programs are not run");
            fault.at(call).hint(WRITE_OUT)
        });
        return Some(Err(fault));
    }
    let unused = shape.filter(|_| shaped.is_none());
    if let Some(doubt) = unused.and_then(|shape| shape.doubt(code, list, drawing.drawn)) {
        drawing.warn(doubt.hint(WRITE_OUT));
    } else if let Some(call) = other_shaping(code) {
        let fault = Fault::new("this is not run, so the rows are read as they are written");
        drawing.warn(fault.at(call).hint(WRITE_OUT));
    }
    Some(Ok(drawing))
}

/// A call that arranges cells in a way of its own, as in MATLAB, Julia or R.
fn other_shaping(code: Line) -> Option<Span> {
    let find = |call: &str| code.text.find(call).map(|at| at..at + call.len());
    ["reshape(", "matrix(c("].into_iter().find_map(find)
}

fn read_cells(sheet: &str, mut drawing: Drawing) -> Result<Drawing, Fault> {
    let sheet = Line::new(sheet);
    let rows = sheet.text.split('\n').map(|row| sheet.part(row));
    let (rows, others): (Vec<Line>, Vec<Line>) = rows.partition(|row| row.text.contains('\t'));
    if let Some(other) = others.iter().find(|line| !line.is_blank()) {
        drawing.warn(paste::skipped(other.trim()));
    }
    sheet::read(&rows, '\t', &mut drawing)?;
    Ok(drawing)
}

/// Rows such as `[ ][X][ ]`, with a tab between cells in place of the brackets.
fn bracketed_cells(code: &str, whole: &Group) -> Option<String> {
    let is_cell = |group: &Group| {
        let inside = &code[group.inside.clone()];
        let is_one = inside.trim().chars().count() < 2 || sheet::value(inside.trim()).is_some();
        is_one && !group.is_unclosed && !inside.contains(['\t', '\n', ','])
    };
    let cells: Vec<&Group> = whole.groups.iter().filter(|group| is_cell(group)).collect();
    let is_word = |group: &Group| lists::weight(&code[group.inside.clone()]) == 0;
    if !(whole.groups.iter()).all(|group| is_cell(group) || is_word(group)) {
        return None;
    }
    let mut sheet = code.as_bytes().to_vec();
    let mut has_row = false;
    for (index, cell) in cells.iter().enumerate() {
        let (open, close) = (cell.inside.start - 1, cell.inside.end);
        let before = code[..open].trim_end_matches([' ', '\t', '\u{a0}']);
        let follows = index > 0 && before.len() == cells[index - 1].inside.end + 1;
        // `grid[1][2]` is no row.
        if !follows && before.ends_with(char::is_alphabetic) {
            return None;
        }
        sheet[before.len()..open].fill(b' ');
        if index == 0 && before.ends_with('=') {
            sheet[before.rfind('\n').map_or(0, |end| end + 1)..open].fill(b' ');
        }
        (sheet[open], sheet[close]) = (if follows { b'\t' } else { b' ' }, b' ');
        has_row |= follows;
    }
    String::from_utf8(sheet).ok().filter(|_| has_row)
}

/// The first list of several rows, or else the largest; but none if the text is mostly a drawn
/// grid, with some brackets in its title.
fn choose<'a>(code: Line, lists: &'a [List<'a>]) -> Option<&'a List<'a>> {
    let largest = lists.iter().max_by_key(|list| list.weight)?;
    let is_grid = |list: &&List| list.rows.len() > 1 && list.weight >= largest.weight.min(4);
    let list = lists.iter().find(is_grid).unwrap_or(largest);
    let drawn: usize = outside(code, list)
        .filter(|&line| is_drawn(line))
        .map(|line| lists::weight(line.text).max(line.text.matches('$').count()))
        .sum();
    (list.weight > drawn).then_some(list)
}

/// The lines that the list has no part in.
fn outside<'a>(code: Line<'a>, list: &List) -> impl Iterator<Item = Line<'a>> {
    let span = list.span.clone();
    let lines = code.text.split('\n').map(move |line| code.part(line));
    lines.filter(move |line| line.span().end < span.start || line.span().start > span.end)
}

fn is_drawn(line: Line) -> bool {
    !line.text.contains(['=', '(', '[', '{', '"']) && !paste::is_prose(line)
}

/// Refuses a list that is only a part of the pattern, and warns of what else may be.
fn check(
    code: Line,
    list: &List,
    rows: &[Line],
    all: &[List],
    drawing: &mut Drawing,
) -> Result<(), Fault> {
    let start = rows[0].trim().span();
    let mut others = all.iter().filter(|other| other.span != list.span);
    if rows.len() == 1 && (list.is_operand || all.len() > 1) {
        let fault = Fault::new("cannot read this list of rows: programs are not run");
        return Err(fault.at(start).hint(WRITE_OUT));
    }
    if list.is_unclosed {
        let fault = Fault::new("this list is never closed, so it may be cut off");
        drawing.warn(fault.at(start.clone()).hint("end it with its bracket"));
    }
    if let Some(other) = others.find(|other| other.rows.len() > 1 || other.weight > 2) {
        let fault = Fault::new("there are several arrays, and this one is not read");
        let span = other.rows[0].trim().span();
        drawing.warn(fault.at(span).hint("keep one pattern to a file or block"));
    }
    for line in outside(code, list) {
        let sets_cell = line.span().start > list.span.end
            && (line.text.split_once('=')).is_some_and(|(name, _)| name.trim_end().ends_with(']'));
        if sets_cell {
            let fault = Fault::new("this line is not run, so it changes no cell");
            drawing.warn(fault.at(line.trim().span()).hint(WRITE_OUT));
        } else if is_drawn(line) && lists::weight(line.text) > 0 {
            drawing.warn(paste::skipped(line.trim()));
        }
    }
    let side = list.weight.isqrt();
    if rows.len() == 1 && side >= 3 && side * side == list.weight {
        let fault = format!("this list is read as one row, but may be {side} rows of {side}");
        drawing.warn(Fault::new(fault).at(start).hint(WRITE_OUT));
    }
    Ok(())
}
