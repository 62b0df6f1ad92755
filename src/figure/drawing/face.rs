//! What one cell looks like.

use crate::life::model::Colour;
use crate::life::{Cell, Pattern, Rect, Rule};
use crate::scene::{Hue, Ink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Dead,
    Alive,
    Shade1,
    Shade2,
    Shade3,
    Shade4,
    /// Pale enough to write on.
    Given,
    Answer,
}

impl Tone {
    pub const ALL: [Self; 8] = [
        Self::Dead,
        Self::Alive,
        Self::Shade1,
        Self::Shade2,
        Self::Shade3,
        Self::Shade4,
        Self::Given,
        Self::Answer,
    ];

    pub fn ink(self) -> Option<Ink> {
        match self {
            Self::Dead => None,
            Self::Alive => Some(Ink::Text),
            Self::Given => Some(Ink::Given),
            Self::Answer => Some(Ink::Answer),
            shade => Some(Ink::SHADES[shade as usize - Self::Shade1 as usize]),
        }
    }

    /// A copier may turn a pale cell white, so one that an exercise depends on has a dark edge.
    pub fn rim(self) -> Option<Ink> {
        match self {
            Self::Given => Some(Ink::Muted),
            Self::Answer => Some(Ink::Warm),
            _ => None,
        }
    }

    /// Dying cells fade as they go through their states.
    pub fn dying(state: u8, states: u16) -> Self {
        let fading = [Self::Shade2, Self::Shade3, Self::Shade4];
        // Each dying state has an equal share of the way, and takes the shade at its middle.
        let (step, steps) = (
            usize::from(state.saturating_sub(2)),
            usize::from(states.max(3) - 2),
        );
        fading[(2 * step + 1) * fading.len() / (2 * steps) % fading.len()]
    }
}

/// A tone, whether the cell is about to change, and a neighbour count, in a byte that also numbers
/// its sprite:
/// the tone is bits 0 to 2, the change bit 3, and the rest is the count plus one, or 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face(pub u8);

impl Face {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..10 << 4).map(Self)
    }

    pub fn tone(self) -> Tone {
        Tone::ALL[usize::from(self.0 & 7)]
    }

    pub fn changes(self) -> bool {
        self.0 & 8 != 0
    }

    pub fn count(self) -> Option<u8> {
        (self.0 >> 4).checked_sub(1)
    }

    pub fn has_sign(self) -> bool {
        self.changes() || self.count().is_some()
    }

    /// A change is a birth on these tones, and a death on the others. The palest shade is a trail.
    pub fn is_vacant(self) -> bool {
        matches!(self.tone(), Tone::Dead | Tone::Shade4)
    }
}

/// `None` for black and white, which are the text's and the paper's.
pub fn hue_of(colour: Colour) -> Option<Hue> {
    let mut hues = Hue::ALL.into_iter();
    hues.find(|hue| hue.style().name == colour.name())
}

/// A face, and for a live cell perhaps a colour in place of its tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub face: Face,
    pub hue: Option<Hue>,
}

impl Look {
    /// The ink of a sign on it, if that is not the usual one for a pale ground.
    pub fn sign_ink(self) -> Option<Ink> {
        match self.hue {
            Some(hue) => Some(hue.style().sign),
            None => self
                .face
                .tone()
                .ink()
                .filter(|ink| ink.is_dark())
                .map(|_| Ink::Paper),
        }
    }
}

/// The faces of a rectangle of cells, in reading order. Cells outside it are ignored.
#[derive(Clone, Debug)]
pub struct Faces {
    pub area: Rect,
    pub bytes: Vec<u8>,
    /// As long as `bytes`, or empty if no cell has one.
    pub hues: Vec<Option<Hue>>,
}

impl Faces {
    pub fn blank(area: Rect) -> Self {
        Self {
            area,
            bytes: vec![0; (area.width * area.height) as usize],
            hues: Vec::new(),
        }
    }

    /// Live cells in `tone` and dying ones in shades, or a model's states in their colours.
    pub fn of(pattern: &Pattern, area: Rect, tone: Tone, rule: &Rule) -> Self {
        let mut faces = Self::blank(area);
        if let Some(model) = rule.model() {
            let hues = Vec::from_iter(model.states.iter().map(|state| hue_of(state.colour)));
            let live = pattern.live().map(|cell| (cell, 1));
            for (cell, state) in live.chain(pattern.dying().iter().copied()) {
                match hues[usize::from(state)] {
                    Some(hue) => faces.colour([cell], hue),
                    None => faces.paint([cell], tone),
                }
            }
            return faces;
        }
        faces.paint(pattern.live(), tone);
        for &(cell, state) in pattern.dying() {
            faces.paint([cell], Tone::dying(state, rule.states()));
        }
        faces
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.area
            .contains(cell)
            .then(|| ((cell.y - self.area.y) * self.area.width + cell.x - self.area.x) as usize)
    }

    pub fn get(&self, cell: Cell) -> Face {
        self.index(cell)
            .map_or(Face::default(), |index| Face(self.bytes[index]))
    }

    pub fn look(&self, cell: Cell) -> Look {
        Look {
            face: self.get(cell),
            hue: self.index(cell).and_then(|index| *self.hues.get(index)?),
        }
    }

    /// Makes the cells alive, in a colour.
    pub fn colour(&mut self, cells: impl IntoIterator<Item = Cell>, hue: Hue) {
        for cell in cells {
            let Some(index) = self.index(cell) else {
                continue;
            };
            self.bytes[index] = self.bytes[index] & !7 | Tone::Alive as u8;
            if self.hues.is_empty() {
                self.hues = vec![None; self.bytes.len()];
            }
            self.hues[index] = Some(hue);
        }
    }

    fn edit(&mut self, cell: Cell, edit: impl FnOnce(u8) -> u8) {
        if let Some(index) = self.index(cell) {
            self.bytes[index] = edit(self.bytes[index]);
        }
    }

    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, tone: Tone) {
        cells
            .into_iter()
            .for_each(|cell| self.edit(cell, |byte| byte & !7 | tone as u8));
    }

    pub fn mark_change(&mut self, cell: Cell) {
        self.edit(cell, |byte| byte | 8);
    }

    pub fn write_count(&mut self, cell: Cell, count: u8) {
        self.edit(cell, |byte| byte & 15 | (count + 1) << 4);
    }

    /// Those that are not blank.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Face)> + '_ {
        self.area
            .cells()
            .zip(&self.bytes)
            .filter(|(_, byte)| **byte != 0)
            .map(|(cell, &byte)| (cell, Face(byte)))
    }
}
