//! A swatch and a name for each of a model's states.

use super::board::Board;
use super::face::{Face, Look, Tone, hue_of};
use super::input::FigureInput;
use crate::life::Rect;
use crate::life::model::Model;
use crate::scene::{Ink, Joint, Outline, Panel, PanelGroup, Point, Scene, Stroke, Text, font};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Names,
    /// For a reader who writes or types states.
    WithSymbols,
}

/// The legend for pictures on `board`, unless the block says `legend: false`. It goes after all of a
/// figure's other groups, since words and forms are matched to panels by their order.
pub fn group(
    input: &FigureInput,
    model: &Model,
    board: &Board,
    naming: Naming,
) -> Option<PanelGroup> {
    if input.options.legend == Some(false) {
        return None;
    }
    let entries = entries(model, board, input.label_size(), naming);
    let panels = entries.into_iter().map(|entry| Panel::new(entry, ""));
    Some(input.group(panels.collect(), Joint::Key))
}

/// A legend's entries as one picture for a GIF, in lines of at most `width`.
pub(super) fn in_lines(entries: &[Scene], gap: f32, width: f32) -> Scene {
    let mut whole = Scene::default();
    let (mut x, mut y) = (0.0, 0.0);
    for entry in entries {
        if x > 0.0 && x + entry.width > width {
            (x, y) = (0.0, whole.height + 2.0);
        }
        whole.place(entry, (x, y));
        (whole.width, whole.height) = (whole.width.max(x + entry.width), y + entry.height);
        x += (entry.width + gap).ceil();
    }
    whole
}

pub(super) fn entries(model: &Model, board: &Board, size: f32, naming: Naming) -> Vec<Scene> {
    let side = board.snap(1.25 * size);
    let sample = Board {
        area: Rect::new(0, 0, 1, 1),
        cell: side,
        hexagonal: board.hexagonal,
        in_pixels: board.in_pixels,
        states: board.states,
        ..Board::default()
    };
    let entry = |state: u8| {
        let own = &model.states[usize::from(state)];
        let name = match naming {
            Naming::Names => own.name.clone(),
            Naming::WithSymbols => format!("{} ({})", own.name, own.symbol),
        };
        let (left, height) = (side + 0.5 * size, side + 2.0 * board.snap(0.15 * size));
        let mut scene = Scene::new(left + 1.04 * font::width(&name, size, false), height);
        let centre = (side / 2.0 + 0.5, height / 2.0 + 0.5);
        match board.states {
            // A swatch has a motif only if the cells have.
            Some(colours) if !board.has_motifs() => {
                let (shape, edge) = (sample.shapes([centre].into_iter(), side), sample.hair());
                let edge = Stroke::new(Ink::Frame, edge);
                scene.paint(shape, Some(colours.ink(model, state)), Some(edge));
            }
            _ => sample.paint_state(&mut scene, model, state, centre),
        }
        let baseline = board.snap(centre.1 + size * font::CAP_HEIGHT / 2.0);
        scene.write(Text::new(name, (left, baseline), size, Ink::Text));
        scene
    };
    (0..model.states.len() as u8).map(entry).collect()
}

impl Board {
    pub fn cell_outline(&self, centre: Point) -> Vec<Outline> {
        self.shapes([self.nudged(centre)].into_iter(), self.cell)
    }

    /// One cell that stands alone, in its frame.
    pub fn paint_state(&self, scene: &mut Scene, model: &Model, state: u8, centre: Point) {
        let shape = self.cell_outline(centre);
        let edge = Stroke::new(Ink::Frame, self.hair());
        scene.paint(shape, Some(self.paper()), Some(edge));
        if state > 0 {
            let look = Look {
                face: Face(Tone::Alive as u8),
                hue: hue_of(model.states[usize::from(state)].colour),
            };
            self.paint(scene, &[(centre, look)]);
        }
    }
}
