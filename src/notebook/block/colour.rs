//! Gives live cells a colour, which makes them a placed part.

use super::draw_parts::draw_among_parts;
use super::options::set_option;
use super::parts::{cells_of, placed_parts, read, restyled, text};
use super::pattern_text::with_open_cells;
use super::source::BlockSource;
use crate::block::{Opt, Placement};
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::life::formats::apgcode;
use crate::life::{Cell, Grid, Orientation, Pattern, Rect, Rule, Update, World, catalogue};
use crate::scene::Hue;

/// The longest apgcode that is written for coloured cells.
const MAX_CODE: usize = 1000;
/// Of a catalogue's pattern, in which coloured cells are looked for.
const PHASES: u64 = 4;

/// Colours the live cells in `area`. Parts that lie within it stay parts, and the other cells become
/// a new one, with the label. Gives what was added to the coordinates of every cell.
pub fn colour(
    one: &OneBlock,
    source: &mut BlockSource,
    area: Rect,
    hue: Option<Hue>,
    label: &str,
) -> Result<Cell, Fault> {
    let given = one.cells()?;
    if given.rule.model().is_some() {
        let fault = Fault::new("a model's cells have the colours of their states");
        return Err(fault.hint("outline them, or lay a tint under them"));
    }
    let pattern = &given.drawing.pattern;
    let mut values = source.values(Opt::Place);
    let mut loose = pattern.cropped(area).live_without(&Pattern::default());
    for part in placed_parts(one, source, given.rule.clone()) {
        let alive = part.alive_in(pattern);
        if alive.bounds().is_some_and(|bounds| area.encloses(bounds)) {
            values[part.index] = restyled(&values[part.index], hue, &part.placement.label)?;
            loose = loose.live_without(&alive);
        }
    }
    if let Some(bounds) = loose.bounds() {
        let found = in_catalogue(one, &loose, bounds.corner(), given.rule.clone());
        let placement = found.map_or_else(|| spelt_out(&loose, bounds.corner()), Ok)?;
        values.push(restyled(&text(&placement), hue, label)?);
    }
    set_option(source, Opt::Place.name(), &values)?;
    if loose.is_empty() {
        return Ok(Cell::default());
    }
    draw_among_parts(one, source, &given, &with_open_cells(&given.drawing))
}

fn in_catalogue(one: &OneBlock, cells: &Pattern, at: Cell, rule: Rule) -> Option<Placement> {
    let (shape, population) = (cells.normalised(), cells.population());
    let is_near = |entry: &&catalogue::Entry| {
        entry.rule == rule
            && (population / 2..=population * 2).contains(&entry.pattern.population())
    };
    let entries: Vec<_> = catalogue::all().iter().filter(is_near).collect();
    for after in 0..PHASES {
        for entry in entries.iter().filter(|it| after < it.period.unwrap_or(1)) {
            let start = entry.pattern.clone();
            let world = World::new(start, rule.clone(), Grid::Plane, Update::Simultaneous).ok()?;
            let phase = one.runner.pattern_at(&world, after).ok()?;
            let fits = |turn: &Orientation| phase.oriented(*turn).normalised() == shape;
            let Some(turn) = Orientation::ALL.into_iter().find(fits) else {
                continue;
            };
            let placement = Placement {
                name: entry.name.into(),
                after,
                turn,
                at,
                ..Placement::default()
            };
            // A block's id may hide the name, and a word of it may be read as a colour.
            let read_back = read(&text(&placement)).ok();
            let placed = read_back.and_then(|it| cells_of(one, &it, rule.clone()));
            if placed.as_ref() == Some(cells) {
                return Some(placement);
            }
        }
    }
    None
}

/// The period 0 claims nothing about what the cells do.
fn spelt_out(cells: &Pattern, at: Cell) -> Result<Placement, Fault> {
    let name = format!("xp0_{}", apgcode::encode(cells));
    if name.len() > MAX_CODE {
        let fault = Fault::new("these are too many cells to colour at once");
        return Err(fault.hint("colour fewer at a time, or lay a tint under them"));
    }
    Ok(Placement {
        name,
        at,
        ..Placement::default()
    })
}
