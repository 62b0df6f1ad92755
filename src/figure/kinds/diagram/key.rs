//! The key under a diagram, which shows each sign beside its meaning.

use super::picture::{self, ENTERING, LEAVING, LEFT_BEHIND, Picture};
use crate::figure::drawing::guides::Layer;
use crate::figure::drawing::{Board, Face, FigureInput, Look, Tone};
use crate::life::{Rect, Rule};
use crate::scene::{Hue, Ink, Outline, Panel, Point, Scene, Stroke, Text};

/// The width of a phone, at the scale of its text.
pub const NARROW_LINE: f32 = 240.0;
/// The corners of a burst with a radius of 1, from the top to the right. The rest are these, turned.
const BURST: [Point; 4] = [(0.0, -1.0), (0.18, -0.43), (0.71, -0.71), (0.43, -0.18)];

pub fn draw_crash(scene: &mut Scene, (x, y): Point, radius: f32) {
    let mut quarter = BURST;
    let mut corners = Vec::new();
    for _ in 0..4 {
        corners.extend(quarter.map(|(dx, dy)| (x + dx * radius, y + dy * radius)));
        quarter = quarter.map(|(dx, dy)| (-dy, dx));
    }
    let edge = Stroke::new(Ink::RedCell, 0.9);
    scene.paint(
        [Outline::Polygon(corners)],
        Some(Ink::YellowCell),
        Some(edge),
    );
}

/// A row of signs and words, which grows to the right.
struct Row {
    scene: Scene,
    size: f32,
}

impl Row {
    fn new(size: f32) -> Self {
        Self {
            scene: Scene::new(0.0, 1.3 * size),
            size,
        }
    }

    /// Makes room for a sign, and returns its centre.
    fn next_sign(&mut self) -> Point {
        self.scene.width += 1.35 * self.size;
        (self.scene.width - 0.85 * self.size, self.scene.height / 2.0)
    }

    fn cell(&mut self, hue: Option<Hue>) {
        let look = Look {
            face: Face(Tone::Alive as u8),
            hue,
        };
        let (board, centre) = (
            Board::new(Rect::new(0, 0, 1, 1), 1.15 * self.size, &Rule::LIFE, 0.0),
            self.next_sign(),
        );
        board.paint(&mut self.scene, &[(centre, look)]);
    }

    fn shade(&mut self, ink: Ink) {
        let ((x, y), side) = (self.next_sign(), self.size);
        let square = Outline::Rect {
            corner: (x - side / 2.0, y - side / 2.0),
            size: (side, side),
        };
        self.scene
            .paint([square], Some(ink), Some(Stroke::new(Ink::Frame, 0.4)));
    }

    fn say(&mut self, words: &str) {
        let text = Text::new(
            words,
            (self.scene.width, 1.0 * self.size),
            self.size,
            Ink::Text,
        );
        self.scene.width += text.width();
        self.scene.write(text);
    }

    fn space(&mut self) {
        self.scene.width += 0.6 * self.size;
    }
}

/// The rows of the key: one of cells and signs, and one of shades. `last` ends the darkest shade.
pub fn panels(
    input: &FigureInput,
    pictures: &[Picture],
    is_seen: impl Fn(Option<Hue>) -> bool,
    limits: &[u64],
    last: u64,
) -> Vec<Vec<Panel>> {
    let (words, size) = (input.words, input.label_size());
    let starts_in = |hue| {
        pictures
            .iter()
            .flat_map(|it| &it.start)
            .any(|(_, own)| *own == hue)
    };
    let ends_in = |hue| {
        pictures
            .iter()
            .flat_map(|it| &it.later)
            .any(|(_, own)| *own == hue)
    };
    let cells = [
        (true, None, "diagram.key.start"),
        (starts_in(ENTERING), Some(ENTERING), "diagram.key.in"),
        (ends_in(LEAVING), Some(LEAVING), "diagram.key.out"),
        (ends_in(LEFT_BEHIND), Some(LEFT_BEHIND), "diagram.key.left"),
    ];
    let mut signs = Vec::new();
    for (_, hue, key) in cells
        .into_iter()
        .filter(|&(is_used, hue, _)| is_used && is_seen(hue))
    {
        let mut row = Row::new(size);
        row.cell(hue);
        row.say(&words.say(key));
        signs.push(row);
    }
    if pictures.iter().any(|it| !it.crashes.is_empty()) {
        let mut row = Row::new(size);
        let centre = row.next_sign();
        draw_crash(&mut row.scene, centre, 0.62 * size);
        row.say(&words.say("diagram.key.crash"));
        signs.push(row);
    }
    let mut guides = pictures.iter().flat_map(|it| &it.guides);
    if guides.any(|guide| guide.layer == Layer::Under) {
        let mut row = Row::new(size);
        let centre = row.next_sign();
        row.scene.arrow(centre);
        row.say(&words.say("diagram.key.within"));
        signs.push(row);
    }
    let shades = if pictures.iter().all(|it| it.grounds.is_empty()) {
        Vec::new()
    } else {
        shades(input, limits, last)
    };
    let panels = |rows: Vec<Row>| {
        rows.into_iter()
            .map(|row| Panel::new(row.scene, ""))
            .collect()
    };
    [signs, shades]
        .into_iter()
        .filter(|rows| !rows.is_empty())
        .map(panels)
        .collect()
}

/// In a question it has no numbers, which would tell a period or a lifespan.
fn shades(input: &FigureInput, limits: &[u64], last: u64) -> Vec<Row> {
    let (words, size) = (input.words, input.label_size());
    let (mut title, mut row) = (Row::new(size), Row::new(size));
    let is_told = !input.is_in_question();
    title.say(&words.say(if is_told {
        "diagram.key.shades"
    } else {
        "diagram.key.untold"
    }));
    let mut first = 1;
    for (index, &end) in limits.iter().chain([&last]).enumerate() {
        row.shade(picture::shade(limits, index));
        if is_told {
            let [from, to] = [first, end].map(|generation| words.number(generation));
            row.say(&if first >= end {
                from
            } else {
                format!("{from}–{to}")
            });
            row.space();
        }
        first = end + 1;
    }
    let mut both = Row::new(size);
    both.scene.place(&title.scene, (0.0, 0.0));
    both.scene
        .place(&row.scene, (title.scene.width + 0.6 * size, 0.0));
    both.scene.width = title.scene.width + row.scene.width;
    // On a phone the two wrap.
    if both.scene.width <= input.line().min(NARROW_LINE * 1.25) {
        vec![both]
    } else {
        vec![title, row]
    }
}
