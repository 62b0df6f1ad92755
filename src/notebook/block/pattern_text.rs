//! Writes a block's cells, in the form that they had if that can hold them.

use super::picture::{self, OPEN};
use super::rle;
use super::source::{BlockSource, Line};
use crate::block::Opt;
use crate::diagnostic::Fault;
use crate::lesson::Settings;
use crate::life::formats::{self, Drawing};
use crate::life::{Grid, GridShape, Pattern, Rect, Rule};

/// The longest side of a new drawing. Larger patterns are written as RLE.
const NEW_DRAWING_SIDE: i64 = 64;
/// The longest side to which a drawing grows.
const DRAWING_SIDE: i64 = 1000;

pub fn suits_drawing(area: Rect) -> bool {
    area.width.max(area.height) <= NEW_DRAWING_SIDE
}

/// Its cells, with those that are left open in the state [`OPEN`].
pub fn with_open_cells(drawing: &Drawing) -> Pattern {
    if drawing.unknown.is_empty() {
        return drawing.pattern.clone();
    }
    let open = drawing.unknown.iter().map(|&cell| (cell, OPEN));
    Pattern::from_states(drawing.pattern.states().chain(open))
}

/// An area that holds `drawn` and `cells`. A bounded grid is centred on its drawing, so there the
/// area grows on both sides, and the grid stays where it is.
pub fn area_for(drawn: Rect, cells: &Pattern, grid: Grid) -> Rect {
    let mut area = drawn.union(cells.bounds().unwrap_or_default());
    if area.is_empty() {
        area = Rect::new(0, 0, 1, 1);
    }
    let Some(whole) = grid.area().filter(|whole| whole.encloses(area)) else {
        return area;
    };
    let centred = |start: i64, length: i64, whole_start: i64, whole_length: i64| {
        let centre = whole_start + whole_length / 2;
        let half = (centre - start).max(start + length - centre);
        if start + length / 2 == centre {
            (start, length)
        } else if 2 * half < whole_length {
            (centre - half, 2 * half)
        } else {
            (whole_start, whole_length)
        }
    };
    let (x, width) = centred(area.x, area.width, whole.x, whole.width);
    let (y, height) = centred(area.y, area.height, whole.y, whole.height);
    Rect::new(x, y, width, height)
}

/// Replaces the block's cells. The corner of `area` becomes 0,0. Gives them as they read back.
pub fn write(
    source: &mut BlockSource,
    cells: &Pattern,
    area: Rect,
    grid: Grid,
) -> Result<Drawing, Fault> {
    let cells = cells.translated(-area.x, -area.y);
    let size = Rect::new(0, 0, area.width, area.height);
    let has_open = cells.dying().iter().any(|&(_, state)| state == OPEN);
    let can_be_drawn = area.width.max(area.height) <= DRAWING_SIDE
        && cells.dying().iter().all(|&(_, state)| state == OPEN);
    let old = &source.pattern;
    let text = source.text_of(old);
    let rle_start = formats::rle_start(&text).map(|at| text[..at].matches('\n').count());

    let checked = |lines: Vec<Line>| {
        let drawing = formats::read(&source.text_of(&lines)).ok()?;
        // Only a bounded grid needs the margins, which RLE without a header cannot have.
        let keeps_grid = grid == Grid::Plane || drawing.drawn == size;
        (keeps_grid && with_open_cells(&drawing) == cells).then_some((lines, drawing))
    };
    let afresh = |rows: Vec<String>| {
        let comments = old.iter().filter(|line| is_remark(line)).cloned();
        let rows = rows.into_iter().map(|row| source.line(row));
        checked(comments.chain(rows).collect())
    };
    let in_place = match rle_start {
        Some(start) => checked(rle::redraw(old, start, &cells, area)),
        None if can_be_drawn => picture::redraw(old, &cells, area).and_then(checked),
        None => None,
    };
    let as_drawing = || {
        let is_wanted = has_open || (rle_start.is_none() && suits_drawing(area));
        (can_be_drawn && is_wanted).then(|| afresh(picture::rows(&cells, size)))?
    };
    let as_rle = || {
        let data = formats::rle_data(&cells, !cells.dying().is_empty());
        let rows = data.lines().map(String::from);
        afresh([rle::header(size)].into_iter().chain(rows).collect())
    };
    let (lines, drawing) = (in_place.or_else(as_drawing).or_else(as_rle))
        .ok_or_else(|| Fault::new("these cells cannot be written into the block"))?;
    source.pattern = lines;
    Ok(drawing)
}

/// A comment that means the same above any pattern, unlike those that name a format or a position.
fn is_remark(line: &Line) -> bool {
    let lower = line.text.to_lowercase();
    let is_technical = ["#life 1.0", "#p ", "#cxrle"]
        .iter()
        .any(|start| lower.starts_with(start));
    formats::is_comment(&line.text) && !is_technical && lower != "!"
}

pub fn rule_name(rule: Rule) -> String {
    rule.name().map_or_else(|| rule.to_string(), String::from)
}

/// Adds the options without which `written` would not have this rule and grid.
pub fn keep_world(
    source: &mut BlockSource,
    written: &Drawing,
    (rule, grid): (Rule, GridShape),
    settings: &Settings,
) {
    let stated = source.values(Opt::Rule).into_iter().next();
    if stated.is_none() && written.rule.clone().unwrap_or(settings.rule.clone()) != rule {
        source.set(Opt::Rule, rule_name(rule));
    }
    let suffix = stated.and_then(|stated| formats::parse_rule(&stated).ok()?.1);
    let implied = suffix.or(written.grid).or(settings.grid);
    if !source.has(Opt::Grid) && implied.unwrap_or_default() != grid {
        source.set(Opt::Grid, grid);
    }
}
