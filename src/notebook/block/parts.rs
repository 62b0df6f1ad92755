//! A block's `place` lines: their cells and their text.

use super::options::read_value;
use super::source::BlockSource;
use crate::block::{Located, Opt, Options, Placement};
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::life::{Orientation, Pattern, Rule};
use crate::scene::Hue;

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
            cells: cells_of(one, &placement, rule.clone())?,
            placement,
        })
    };
    let values = source.values(Opt::Place);
    values.iter().enumerate().filter_map(part).collect()
}

pub fn read(value: &str) -> Result<Placement, Fault> {
    Ok(read_value(Opt::Place, value)?.parts.swap_remove(0).value)
}

pub fn cells_of(one: &OneBlock, placement: &Placement, rule: Rule) -> Option<Pattern> {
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
