//! Rewrites the cells that options name.

use std::collections::BTreeSet;

use super::source::BlockSource;
use crate::block::{Input, Opt};
use crate::diagnostic::Span;
use crate::life::Cell;

/// A line of `toggle` takes no more cells once it is this long.
const TOGGLE_LINE: usize = 60;

/// An `x,y` in a value.
struct Point {
    cell: Cell,
    x: Span,
    y: Span,
}

fn points(text: &str) -> impl Iterator<Item = Point> {
    let is_numeral = |letter: char| letter.is_ascii_digit() || "+-−".contains(letter);
    text.match_indices(',').filter_map(move |(comma, _)| {
        let (before, after) = (text[..comma].trim_end(), text[comma + 1..].trim_start());
        let x = before.trim_end_matches(is_numeral).len()..before.len();
        let rest = after.trim_start_matches(is_numeral);
        let y = text.len() - after.len()..text.len() - rest.len();
        let number = |span: &Span| text[span.clone()].replace('−', "-").parse::<i64>().ok();
        let cell = Cell::new(number(&x)?, number(&y)?);
        Some(Point { cell, x, y })
    })
}

fn shift_points(text: &str, most: usize, by: Cell) -> String {
    let (mut shifted, mut done) = (String::new(), 0);
    for Point { cell, x, y } in points(text).take(most) {
        for (span, old, step) in [(x, cell.x, by.x), (y, cell.y, by.y)] {
            if step != 0 && span.start >= done {
                shifted += &text[done..span.start];
                shifted += &old.saturating_add(step).to_string();
                done = span.end;
            }
        }
    }
    shifted + &text[done..]
}

pub fn shift_first_point(text: &str, by: Cell) -> String {
    shift_points(text, 1, by)
}

/// Keeps every option on its cells when those get other coordinates.
pub fn shift_options(source: &mut BlockSource, by: Cell) {
    if by == Cell::default() {
        return;
    }
    for &option in Opt::ALL {
        let shift = |value: &String| {
            let has_point = points(value).next().is_some();
            let is_size = value.starts_with(|first: char| first.is_ascii_digit());
            match option.input() {
                Input::Cells => shift_points(value, usize::MAX, by),
                Input::Line => shift_points(value, 2, by),
                Input::View if !has_point && is_size => format!("{},{} {value}", by.x, by.y),
                Input::Placement if !has_point => format!("{value} at {},{}", by.x, by.y),
                Input::View | Input::Mark | Input::Placement => shift_first_point(value, by),
                _ if option == Opt::Stream => shift_first_point(value, by),
                _ => value.clone(),
            }
        };
        let values: Vec<String> = source.values(option).iter().map(shift).collect();
        source.set_all(option.name(), &values);
    }
}

/// Takes each cell out of `toggle` if it is there, and else adds it.
pub fn toggle(source: &mut BlockSource, cells: &[Cell]) {
    let mut waiting: BTreeSet<Cell> = cells.iter().copied().collect();
    let written = |cell: Cell| format!("{},{}", cell.x, cell.y);
    let mut lines = Vec::new();
    for line in source.values(Opt::Toggle) {
        let named = points(&line).map(|point| point.cell);
        let kept: Vec<String> = (named.filter(|cell| !waiting.remove(cell)))
            .map(written)
            .collect();
        if kept.len() == points(&line).count() {
            lines.push(line);
        } else if !kept.is_empty() {
            lines.push(kept.join(" "));
        }
    }
    for cell in waiting {
        match lines.last_mut() {
            Some(line) if line.len() < TOGGLE_LINE => *line += &format!(" {}", written(cell)),
            _ => lines.push(written(cell)),
        }
    }
    source.set_all(Opt::Toggle.name(), &lines);
}
