//! Lettered options with a box each, of which the key ticks one.

use super::form::{Check, Form, Overlay, Response, Spot};
use super::parts::Extra;
use crate::facts::describe::sentences;
use crate::figure::FigureInput;
use crate::figure::drawing::labels::letter;
use crate::scene::{Ink, Outline, Point, Scene, Stroke, Text};

pub const GAP: f32 = 11.0;

pub struct Offer {
    pub scene: Scene,
    pub alt: String,
}

/// The width that an option's letter and box take, when one is above the other.
pub fn indent(input: &FigureInput) -> f32 {
    1.3 * input.text_size
}

/// `right` is an index.
pub fn draw(input: &FigureInput, offers: &[Offer], columns: usize, right: usize) -> Extra {
    let (size, indent) = (input.text_size, indent(input));
    let most = |side: fn(&Scene) -> f32| {
        offers
            .iter()
            .map(|offer| side(&offer.scene))
            .fold(0.0, f32::max)
    };
    let height = most(|scene| scene.height).max(1.5 * size);
    // Beside a line of text, the letter follows the box.
    let is_low = height < 3.0 * size;
    let lead = if is_low { 2.0 * indent } else { indent };
    let slot = (lead + most(|scene| scene.width), height);
    let mut student = Scene::new(
        columns.min(offers.len()) as f32 * (slot.0 + GAP) - GAP,
        offers.len().div_ceil(columns) as f32 * (slot.1 + GAP) - GAP,
    );
    let (mut spots, mut ticks) = (Vec::new(), Vec::new());
    for (index, offer) in offers.iter().enumerate() {
        let left = (index % columns) as f32 * (slot.0 + GAP);
        let top = (index / columns) as f32 * (slot.1 + GAP);
        let (x, y) = (left + size / 2.0, top + height / 2.0);
        let (tick_box, name) = if is_low {
            ((x, y), (x + indent, y))
        } else {
            ((x, top + 1.8 * size), (x, top + 0.45 * size))
        };
        student.place(&offer.scene, (left + lead, y - offer.scene.height / 2.0));
        student.write(Text::centred(letter(index), name, size, Ink::Text).bold());
        let outline = Outline::Rect {
            corner: (tick_box.0 - size / 2.0, tick_box.1 - size / 2.0),
            size: (size, size),
        };
        student.stroke([outline], Stroke::new(Ink::Text, 0.7));
        ticks.push(tick(tick_box, size));
        spots.push(Spot {
            label: format!("{}: {}", letter(index), offer.alt),
            corner: (left, top),
            size: slot,
        });
    }
    let mut key = student.clone();
    key.stroke(
        [Outline::Line(ticks[right].into())],
        Stroke::new(Ink::Warm, 0.2 * size),
    );
    let alt = sentences(spots.iter().map(|spot| &spot.label));
    let choices = (0..offers.len())
        .map(|index| letter(index).into())
        .collect();
    let form = Form {
        response: Response::Choice { choices },
        grid: None,
        overlay: Some(Overlay::Ticks { spots, ticks }),
        rough: false,
    };
    let text = letter(right).to_string();
    Extra {
        student,
        key,
        heading: String::new(),
        alt,
        key_alt: input.words.fill("task.choice.right", &[("letter", &text)]),
        answered_by: Some((form, Check::Text { text })),
    }
}

/// For a box of that size around this point.
fn tick((x, y): Point, size: f32) -> [Point; 3] {
    let points = [(-0.32, -0.02), (-0.06, 0.3), (0.55, -0.55)];
    points.map(|(across, down)| (x + across * size, y + down * size))
}
