//! A model's states as a pencil writes them. Each is a dark letter on a pale ground, which any
//! copier keeps, within a rim of the state's colour.

use serde::Serialize;

use crate::facts::describe;
use crate::figure::drawing::hue_of;
use crate::life::model::{Model, State};
use crate::life::{Cell, Pattern, Rect};
use crate::scene::{Ink, Outline, Point, Scene, Stroke, Text};
use crate::words::Words;

/// Alt text reads out a grid of up to this many cells.
const LISTED_CELLS: i64 = 400;

#[derive(Clone, Debug, Serialize)]
pub struct Symbol {
    pub name: String,
    pub sign: char,
    pub ground: Ink,
    pub rim: Ink,
}

/// Where in its cell a sign stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    Middle,
    /// Small, so that a number can be written in the cell.
    Aside,
}

impl Symbol {
    /// The share of a cell's width that its ground takes.
    pub const SHARE: f32 = 0.86;

    /// By state. The background's is never drawn: its cells are left empty.
    pub fn all(model: &Model) -> Vec<Self> {
        let symbol = |state: &State| {
            let style = hue_of(state.colour).map(|hue| hue.style());
            Self {
                name: state.name.clone(),
                sign: state.symbol,
                ground: style.map_or(Ink::Given, |style| style.ground),
                rim: style.map_or(Ink::Text, |style| style.cell),
            }
        };
        model.states.iter().map(symbol).collect()
    }

    /// Paints its ground under cells that are `cell` wide.
    pub fn paint(&self, scene: &mut Scene, shapes: impl IntoIterator<Item = Outline>, cell: f32) {
        let rim = Stroke::new(self.rim, 0.055 * cell);
        scene.paint(shapes, Some(self.ground), Some(rim));
    }

    pub fn text(&self, (x, y): Point, cell: f32, placing: Placing, is_hexagon: bool) -> Text {
        let (across, down, size) = match placing {
            Placing::Middle => (0.0, 0.0, 0.58),
            Placing::Aside if is_hexagon => (-0.26, -0.12, 0.3),
            Placing::Aside => (-0.25, -0.24, 0.34),
        };
        let centre = (x + across * cell, y + down * cell);
        Text::centred(self.sign, centre, size * cell, Ink::Text).bold()
    }

    /// A grid's size and the state of each cell, for alt text.
    pub fn described(all: &[Self], words: &Words, pattern: &Pattern, area: Rect) -> String {
        if pattern.cropped(area).is_empty() {
            return describe::sized(words, "alt.blank", area);
        }
        let name = |cell| all[usize::from(pattern.state(cell))].name.clone();
        read_out(words, area, name)
    }
}

/// A grid's size and what is in each cell, for alt text.
pub fn read_out(words: &Words, area: Rect, content: impl Fn(Cell) -> String) -> String {
    let size = describe::sized(words, "alt.model-grid", area);
    if area.width * area.height > LISTED_CELLS {
        return size;
    }
    let rows = (0..area.height).map(|row| {
        let cells = Rect::new(area.x, area.y + row, area.width, 1).cells();
        let cells = Vec::from_iter(cells.map(&content)).join(", ");
        words.fill(
            "task.model.alt-row",
            &[("row", &(row + 1)), ("cells", &cells)],
        )
    });
    describe::sentences([size].into_iter().chain(rows))
}
