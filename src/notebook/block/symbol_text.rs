//! Writes a block's cells in a model's symbols.

use super::pattern_text::suits_drawing;
use super::rle;
use super::source::{BlockSource, Line};
use crate::diagnostic::Fault;
use crate::life::formats::{self, Drawing};
use crate::life::model::Model;
use crate::life::{Pattern, Rect, Rule};

/// The longest side to which rows of symbols grow.
const ROWS_SIDE: i64 = 200;

/// Replaces the block's cells. The corner of `area` becomes 0,0. Gives them as they read back.
pub fn write_cells(
    source: &mut BlockSource,
    model: &Model,
    cells: &Pattern,
    area: Rect,
) -> Result<Drawing, Fault> {
    let cells = cells.translated(-area.x, -area.y);
    let size = Rect::new(0, 0, area.width, area.height);
    let is_comment =
        |line: &Line| line.text.starts_with('#') && model.state_drawn_as('#').is_none();
    let (comments, old): (Vec<Line>, Vec<Line>) =
        source.pattern.iter().cloned().partition(is_comment);
    let had_rows = !old.is_empty() && formats::rle_start(&source.text_of(&old)).is_none();
    let text = if suits_drawing(size) || (had_rows && size.width.max(size.height) <= ROWS_SIDE) {
        model.draw(&cells, size)
    } else {
        format!("{}\n{}", rle::header(size), formats::rle_data(&cells, true))
    };
    let is_spaced = had_rows && suits_drawing(size) && old[0].text.trim().contains(' ');
    let gap = if is_spaced { " " } else { "" };
    let row = |row: &str| source.line(Vec::from_iter(row.chars().map(String::from)).join(gap));
    let lines: Vec<Line> = comments.into_iter().chain(text.lines().map(row)).collect();
    let drawing = formats::read_under(&source.text_of(&lines), Some(&Rule::from(model.clone())));
    let drawing = (drawing.ok().filter(|it| it.pattern == cells))
        .ok_or_else(|| Fault::new("these cells cannot be written into the block"))?;
    source.pattern = lines;
    Ok(drawing)
}
