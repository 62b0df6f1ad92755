//! Gives a block other cells, with as little change as its kind of pattern allows.

use std::collections::BTreeSet;

use super::coordinates::{shift_options, toggle};
use super::options::{drop_chance, drop_pattern};
use super::pattern_text::{self, area_for, keep_world, suits_drawing, with_open_cells};
use super::source::BlockSource;
use super::symbol_text::write_cells;
use crate::block::Opt;
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::life::formats::Drawing;
use crate::life::{Cell, Grid, Pattern, Rect, Rule, Update};
use crate::resolve::GivenCells;

pub const MAX_TOGGLES: usize = 1000;
/// A soup of up to this many cells, dead or alive, becomes a drawing.
const SMALL_SOUP: i64 = 16 * 16;

/// Gives what was added to the coordinates of every cell.
pub fn draw(one: &OneBlock, source: &mut BlockSource, wanted: &Pattern) -> Result<Cell, Fault> {
    let Ok(given) = one.cells() else {
        // What the block names does not exist, so the page has shown an empty grid.
        let mut block = one.block().clone();
        let options = &mut block.options;
        (options.pattern, options.file, options.random) = (None, None, None);
        options.parts.clear();
        return write_out(one, source, &one.cells_of(block)?, wanted);
    };
    let changed = differing(&with_open_cells(&given.drawing), wanted);
    if changed.is_empty() {
        return Ok(Cell::default());
    }
    if let Some(own) = &one.block().drawing {
        return redraw(one, source, &given, own, wanted, &changed);
    }
    if !suits_toggles(one, &given, wanted, &changed) {
        return write_out(one, source, &given, wanted);
    }
    let options = &one.block().options;
    if options.soup.is_some() && options.seed.is_none() {
        source.set(Opt::Seed, one.seed());
    }
    toggle(source, &changed);
    Ok(Cell::default())
}

/// In reading order.
pub fn differing(cells: &Pattern, others: &Pattern) -> Vec<Cell> {
    let all = cells.states().chain(others.states());
    let changed: BTreeSet<Cell> = (all.map(|(cell, _)| cell))
        .filter(|&cell| cells.state(cell) != others.state(cell))
        .collect();
    changed.into_iter().collect()
}

pub fn toggled<'a>(one: &'a OneBlock) -> impl Iterator<Item = Cell> + 'a {
    let lines = one.block().options.toggles.iter();
    lines.flat_map(|line| line.value.iter().flatten().copied())
}

fn suits_toggles(one: &OneBlock, given: &GivenCells, wanted: &Pattern, changed: &[Cell]) -> bool {
    let (options, drawing) = (&one.block().options, &given.drawing);
    let is_large = match options.soup {
        Some(soup) => soup.width * soup.height > SMALL_SOUP,
        None => !suits_drawing(drawing.drawn),
    };
    let can_flip = |&cell: &Cell| {
        let states = (drawing.pattern.state(cell), wanted.state(cell));
        // A cell beyond the drawing would move a bounded grid, which is centred on that.
        let keeps_grid = given.grid.area().is_none() || drawing.drawn.contains(cell);
        matches!(states, (0, 1) | (1, 0)) && keeps_grid
    };
    let count = toggled(one).count() + changed.len();
    is_large
        && count <= MAX_TOGGLES
        && (changed.len() as u64) < wanted.population()
        && changed.iter().all(can_flip)
}

/// Changes the block's own drawing, and leaves its `place` and `toggle` at work.
fn redraw(
    one: &OneBlock,
    source: &mut BlockSource,
    given: &GivenCells,
    own: &Drawing,
    wanted: &Pattern,
    changed: &[Cell],
) -> Result<Cell, Fault> {
    let mut parts_alone = one.block().clone();
    let mut placed = Pattern::default();
    if !parts_alone.options.parts.is_empty() {
        parts_alone.options.toggles.clear();
        if let Some(drawing) = &mut parts_alone.drawing {
            drawing.pattern = Pattern::default();
        }
        placed = one.cells_of(parts_alone)?.drawing.pattern;
    }
    let (of_parts, of_drawing): (Vec<Cell>, Vec<Cell>) =
        changed.iter().partition(|&&cell| placed.state(cell) != 0);
    let old = with_open_cells(own);
    let is_changed = |cell: &Cell| of_drawing.binary_search(cell).is_ok();
    let kept = old.states().filter(|(cell, _)| !is_changed(cell));
    let fresh = wanted.states().filter(|(cell, _)| is_changed(cell));
    let mut cells = Pattern::from_states(kept.chain(fresh));
    for cell in toggled(one).filter(is_changed) {
        cells.toggle(cell);
    }

    let mut outcome = cells.union(&placed);
    for cell in toggled(one).chain(of_parts.iter().copied()) {
        outcome.toggle(cell);
    }
    if outcome != *wanted || toggled(one).count() + of_parts.len() > MAX_TOGGLES {
        source.remove(&[Opt::Place, Opt::Toggle]);
        let area = area_for(given.drawing.drawn, wanted, given.grid);
        return write(one, source, given, wanted, area);
    }
    toggle(source, &of_parts);
    let area = match cells.bounds() {
        Some(bounds) if !own.drawn.encloses(bounds) && given.grid.area().is_some() => {
            area_for(given.drawing.drawn, &cells, given.grid)
        }
        bounds => own.drawn.union(bounds.unwrap_or_default()),
    };
    write(one, source, given, &cells, area)
}

/// Puts the cells themselves in place of all that named or made them.
pub fn write_out(
    one: &OneBlock,
    source: &mut BlockSource,
    given: &GivenCells,
    wanted: &Pattern,
) -> Result<Cell, Fault> {
    drop_pattern(source);
    drop_chance(source);
    keep_update(source, given);
    let old = given.drawing.drawn;
    let margins = if suits_drawing(old) {
        old
    } else {
        Rect::default()
    };
    let area = area_for(margins, wanted, given.grid);
    write(one, source, given, wanted, area)
}

/// For a block that no longer names the one that it had its update from.
pub fn keep_update(source: &mut BlockSource, given: &GivenCells) {
    let update = given.world.as_ref().map(|world| world.update);
    if update == Some(Update::Sequential) && !source.has(Opt::Update) {
        source.set(Opt::Update, Update::Sequential);
    }
}

fn write(
    one: &OneBlock,
    source: &mut BlockSource,
    given: &GivenCells,
    cells: &Pattern,
    area: Rect,
) -> Result<Cell, Fault> {
    // A part that is still placed brings its own rule.
    let rule = match (source.has(Opt::Place), &one.block().drawing) {
        (true, Some(own)) => own.rule.clone().unwrap_or(one.lesson.settings.rule.clone()),
        _ => given.rule.clone(),
    };
    write_under(rule, one, source, given.grid, cells, area)
}

/// Makes `cells` the block's drawing, with this rule and grid, and moves the options to suit.
pub fn write_under(
    rule: Rule,
    one: &OneBlock,
    source: &mut BlockSource,
    grid: Grid,
    cells: &Pattern,
    area: Rect,
) -> Result<Cell, Fault> {
    let mut written = match rule.model() {
        Some(model) => write_cells(source, model, cells, area)?,
        None => pattern_text::write(source, cells, area, grid)?,
    };
    if rule.model().is_some() {
        // Symbols name no model. The block must, unless it lists it.
        written.rule = source.has(Opt::Rules).then(|| rule.clone());
    }
    keep_world(source, &written, (rule, grid.shape()), &one.lesson.settings);
    let shift = Cell::default() - area.corner();
    shift_options(source, shift);
    Ok(shift)
}
