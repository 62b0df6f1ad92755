//! Life 1.05, which places blocks of rows, and Life 1.06, which lists coordinates.

use super::canvas::Canvas;
use super::line::{Line, is_space};
use super::symbols::{self, Value};
use super::{Drawing, comments};
use crate::diagnostic::Fault;
use crate::life::{Cell, Rect, Rule};

fn has_version(line: Line, version: &str) -> bool {
    line.strip_label("#")
        .and_then(|rest| rest.strip_label("Life")?.strip_label(version))
        .is_some()
}

pub fn starts_blocks(line: Line) -> bool {
    has_version(line, "1.05") || line.strip_label("#P").and_then(comments::pair).is_some()
}

/// Life 1.06's first line, or the `x,y` heading of a spreadsheet.
pub fn starts_coordinates(line: Line) -> bool {
    let names = line
        .text
        .split(|c| is_space(c) || matches!(c, ',' | ';' | '"'))
        .filter(|name| !name.is_empty());
    has_version(line, "1.06") || names.take(3).map(str::to_lowercase).eq(["x", "y"])
}

/// Reads Life 1.05. Empty lines are skipped, as Golly skips them.
pub fn read_blocks(lines: &[Line], drawing: &mut Drawing) -> Result<(), Fault> {
    let (mut canvas, mut start, mut drawn) = (Canvas::default(), Cell::default(), Rect::default());
    for line in lines
        .iter()
        .map(|line| line.trim())
        .filter(|line| !line.is_blank())
    {
        if let Some(position) = line
            .strip_label("#P")
            .filter(|rest| !rest.text.starts_with(char::is_alphabetic))
        {
            let unreadable =
                || Err(Fault::new("`#P` must be followed by two whole numbers").at(line.span()));
            start = if position.is_blank() {
                Cell::default()
            } else {
                comments::pair(position).unwrap_or_else(unreadable)?
            };
        } else if line.text == "#N" {
            drawing.rule = drawing.rule.clone().or(Some(Rule::LIFE));
        } else if !line.text.starts_with(['#', '!']) {
            let mut at = start;
            for (index, symbol) in line.text.char_indices() {
                let (length, value) = if symbol == '…' {
                    (3, Some(Value::Dead))
                } else {
                    (1, symbols::value(symbol))
                };
                let Some(value) = value.filter(|&value| value != Value::Unknown) else {
                    let fault = Fault::new(format!("`{}` is not a cell", symbol.escape_debug()))
                        .at(line.span_at(index));
                    return Err(
                        fault.hint("Life 1.05 has `.` for dead cells and `*` for live ones")
                    );
                };
                canvas.put(at, value, line.span_at(index), drawing)?;
                at.x += length;
            }
            drawn = drawn.union(Rect::new(start.x, start.y, at.x - start.x, 1));
            start.y += 1;
        }
    }
    drawing.set_positioned(&canvas.finish(), drawn);
    Ok(())
}

/// Reads the lines after Life 1.06's first.
pub fn read_coordinates(lines: &[Line], drawing: &mut Drawing) -> Result<(), Fault> {
    let mut canvas = Canvas::default();
    for line in comments::data_lines(lines) {
        let unreadable = || {
            Err(Fault::new(
                "each line must hold the x and y of one live cell, as whole numbers",
            ))
        };
        let cell = comments::pair(line).unwrap_or_else(unreadable);
        cell.and_then(|cell| canvas.run(cell, 1, 1))
            .map_err(|fault| fault.at(line.span()))?;
    }
    drawing.set_positioned(&canvas.finish(), Rect::default());
    Ok(())
}

/// Pairs of numbers without a heading could be x and y, or row and column. Different pairs of 0
/// and 1 could also be a grid, and are read as one.
pub fn check_bare_coordinates(rows: &[Line], drawing: &mut Drawing) -> Result<(), Fault> {
    const HINT: &str = "if x comes first, put the line `#Life 1.06` above them";
    let filled = || rows.iter().filter(|row| !row.is_blank());
    let pairs: Option<Vec<_>> = filled().map(|&row| comments::pair(row)).collect();
    let (Some(pairs), Some(first)) = (pairs, filled().next()) else {
        return Ok(());
    };
    let is_near = |pair: &Result<Cell, Fault>| matches!(pair, Ok(Cell { x: 0 | 1, y: 0 | 1 }));
    if !pairs.iter().all(is_near) {
        return Err(Fault::new(
            "this looks like a list of coordinates, but nothing says which number is x",
        )
        .at(first.span())
        .hint(HINT)
        .hint("leave out any line that gives the grid's size or the number of cells"));
    }
    let is_new = |index: usize| !pairs[..index].contains(&pairs[index]);
    if pairs.len() >= 3 && (0..pairs.len()).all(is_new) {
        let fault = Fault::new("these pairs are read as a grid, but they may be coordinates");
        let fault = fault.at(first.span()).hint(HINT);
        drawing.warn(fault.hint("if they are a grid, draw it with `.` and `O`"));
    }
    Ok(())
}
