//! A block's `place` lines: their cells, their text, and new ones for cells that get a colour.

use super::draw_parts::draw_among_parts;
use super::options::{read_value, set_option};
use super::pattern_text::with_open_cells;
use super::source::BlockSource;
use crate::block::{Located, Opt, Options, Placement};
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::life::formats::apgcode;
use crate::life::{Cell, Grid, Orientation, Pattern, Rect, Rule, Update, World, catalogue};
use crate::scene::Hue;

/// The longest apgcode that is written for coloured cells.
const MAX_CODE: usize = 1000;
/// Of a catalogue's pattern, in which coloured cells are looked for.
const PHASES: u64 = 4;

pub struct PlacedPart {
    /// Among the lines of `place`.
    pub index: usize,
    pub placement: Placement,
    /// Before any `toggle`.
    pub cells: Pattern,
}

impl PlacedPart {
    pub fn alive_in(&self, pattern: &Pattern) -> Pattern {
        self.cells.live_without(&self.cells.live_without(pattern))
    }
}

/// Those that can be read and found.
pub fn placed_parts(one: &OneBlock, source: &BlockSource, rule: Rule) -> Vec<PlacedPart> {
    let part = |(index, value): (usize, &String)| {
        let placement = read(value).ok()?;
        Some(PlacedPart {
            index,
            cells: cells_of(one, &placement, rule)?,
            placement,
        })
    };
    let values = source.values(Opt::Place);
    values.iter().enumerate().filter_map(part).collect()
}

fn read(value: &str) -> Result<Placement, Fault> {
    Ok(read_value(Opt::Place, value)?.parts.swap_remove(0).value)
}

fn cells_of(one: &OneBlock, placement: &Placement, rule: Rule) -> Option<Pattern> {
    let mut block = one.block().clone();
    let (value, span) = (placement.clone(), block.span.clone());
    block.drawing = None;
    block.options = Options::default();
    block.options.rule = Some((rule, None));
    block.options.parts.push(Located { value, span });
    Some(one.cells_of(block).ok()?.drawing.pattern)
}

/// The end of a value, with a space before it. A label may hold quotes: the outer ones count.
pub fn hue_and_label(hue: Option<Hue>, label: &str) -> String {
    let mut text = hue.map_or(String::new(), |hue| format!(" {}", hue.style().name));
    if !label.is_empty() {
        text += &format!(" \"{label}\"");
    }
    text
}

pub fn text(placement: &Placement) -> String {
    let Placement { name, at, .. } = placement;
    let mut text = format!("{name} at {},{}", at.x, at.y);
    let flips = [
        ("", Orientation::IDENTITY),
        (" flip x", Orientation::FLIP_X),
        (" flip y", Orientation::FLIP_Y),
    ];
    let wanted = placement.flip.then(placement.turn);
    let mut ways = (0..4).flat_map(|turns| flips.map(|flip| (turns, flip)));
    let way = ways.find(|&(turns, (_, flip))| flip.then(Orientation::clockwise(turns)) == wanted);
    if let Some((turns, (flip, _))) = way {
        if turns > 0 {
            text += &format!(" rotate {}", 90 * u32::from(turns));
        }
        text += flip;
    }
    if placement.after > 0 {
        text += &format!(" after {}", placement.after);
    }
    text + &hue_and_label(placement.hue, &placement.label)
}

pub fn restyled(value: &str, hue: Option<Hue>, label: &str) -> Result<String, Fault> {
    Ok(text(&Placement {
        hue,
        label: label.into(),
        ..read(value)?
    }))
}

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
    let pattern = &given.drawing.pattern;
    let mut values = source.values(Opt::Place);
    let mut loose = pattern.cropped(area).live_without(&Pattern::default());
    for part in placed_parts(one, source, given.rule) {
        let alive = part.alive_in(pattern);
        if alive.bounds().is_some_and(|bounds| area.encloses(bounds)) {
            values[part.index] = restyled(&values[part.index], hue, &part.placement.label)?;
            loose = loose.live_without(&alive);
        }
    }
    if let Some(bounds) = loose.bounds() {
        let found = in_catalogue(one, &loose, bounds.corner(), given.rule);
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
            let world = World::new(start, rule, Grid::Plane, Update::Simultaneous).ok()?;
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
            let placed = read_back.and_then(|it| cells_of(one, &it, rule));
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
