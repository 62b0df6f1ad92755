//! Gives other cells to a block whose parts have colours or labels, which writing it out would lose.
//!
//! A part stays while one of its cells lives, and `toggle` takes out the others. The remaining cells
//! are the block's own drawing, or else its named pattern with more toggles.

use std::collections::BTreeSet;

use super::coordinates::toggle;
use super::draw::{MAX_TOGGLES, differing, keep_update, toggled, write_out, write_under};
use super::options::{ORIGINS, drop_chance};
use super::parts::placed_parts;
use super::pattern_text::{area_for, keep_world, suits_drawing};
use super::source::BlockSource;
use crate::block::Opt;
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::life::formats::Drawing;
use crate::life::{Cell, Grid, Pattern, Rect};
use crate::resolve::GivenCells;

/// The parts are those of `source`. Gives what was added to the coordinates of every cell.
pub fn draw_among_parts(
    one: &OneBlock,
    source: &mut BlockSource,
    given: &GivenCells,
    wanted: &Pattern,
) -> Result<Cell, Fault> {
    let placed = keep_living_parts(one, source, given, wanted);
    if let Some(toggles) = toggles_on_named(one, given, &placed, wanted) {
        set_toggles(one, source, toggles);
        return Ok(Cell::default());
    }
    let own = Pattern::from_states(wanted.states().filter(|&(cell, _)| placed.state(cell) == 0));
    let Some(toggles) = toggles_between(&own.union(&placed), wanted) else {
        return write_out(one, source, given, wanted);
    };
    set_toggles(one, source, toggles);
    let had_origin = ORIGINS.into_iter().any(|option| source.has(option));
    source.remove(&ORIGINS);
    drop_chance(source);
    keep_update(source, given);

    let is_plane = given.grid == Grid::Plane;
    let drawing = one.block().drawing.as_ref();
    if drawing.is_none() && own.is_empty() && !placed.is_empty() && (is_plane || !had_origin) {
        let world = (given.rule.clone(), given.grid.shape());
        keep_world(source, &Drawing::default(), world, &one.lesson.settings);
        return Ok(Cell::default());
    }
    let area = match drawing {
        // A bounded grid is centred on the drawing and its parts together.
        _ if !is_plane => area_for(given.drawing.drawn, &own.union(&placed), given.grid),
        Some(drawing) => area_for(drawing.drawn, &own, given.grid),
        None if suits_drawing(given.drawing.drawn) => {
            area_for(given.drawing.drawn, &own, given.grid)
        }
        None => area_for(Rect::default(), &own, given.grid),
    };
    write_under(given.rule.clone(), one, source, given.grid, &own, area)
}

/// Drops the parts that have died or left the grid, and gives the cells of the others.
fn keep_living_parts(
    one: &OneBlock,
    source: &mut BlockSource,
    given: &GivenCells,
    wanted: &Pattern,
) -> Pattern {
    let (mut values, mut placed) = (source.values(Opt::Place), Pattern::default());
    for part in placed_parts(one, source, given.rule.clone()).iter().rev() {
        let bounds = part.cells.bounds().unwrap_or_default();
        let fits = given.grid.area().is_none_or(|area| area.encloses(bounds));
        if fits && !part.alive_in(wanted).is_empty() {
            placed = placed.union(&part.cells);
        } else {
            values.remove(part.index);
        }
    }
    source.set_all(Opt::Place.name(), &values);
    placed
}

/// A named pattern stays if it is unchanged, too large to be drawn, or has colours of its own.
fn toggles_on_named(
    one: &OneBlock,
    given: &GivenCells,
    placed: &Pattern,
    wanted: &Pattern,
) -> Option<Vec<Cell>> {
    let mut block = one.block().clone();
    if block.options.pattern.is_none() && block.options.file.is_none() {
        return None;
    }
    block.options.parts.clear();
    block.options.toggles.clear();
    let named = one.cells_of(block).ok()?;
    let drawn = named.drawing.drawn;
    let toggles = toggles_between(&named.drawing.pattern.union(placed), wanted)?;
    let is_kept = toggles.is_empty() || !suits_drawing(drawn) || !named.colouring.parts.is_empty();
    let all = placed.union(wanted).bounds().unwrap_or_default();
    let keeps_grid = named.grid == given.grid && (given.grid == Grid::Plane || drawn.encloses(all));
    (is_kept && keeps_grid).then_some(toggles)
}

/// `None` if they are too many, or if a cell is wanted in a state that no toggle gives.
fn toggles_between(cells: &Pattern, wanted: &Pattern) -> Option<Vec<Cell>> {
    let toggles = differing(cells, wanted);
    let can_flip =
        |&cell: &Cell| matches!((cells.state(cell), wanted.state(cell)), (0, 1) | (_, 0));
    (toggles.len() <= MAX_TOGGLES && toggles.iter().all(can_flip)).then_some(toggles)
}

fn set_toggles(one: &OneBlock, source: &mut BlockSource, toggles: Vec<Cell>) {
    let mut changed: BTreeSet<Cell> = toggles.into_iter().collect();
    for cell in toggled(one) {
        if !changed.remove(&cell) {
            changed.insert(cell);
        }
    }
    toggle(source, &Vec::from_iter(changed));
}
