//! The eight cards of an elementary rule: three cells, and below them what the middle one becomes.

use super::input::FigureInput;
use crate::facts::describe;
use crate::scene::{Ink, Outline, Scene, Stroke, Text};
use crate::words::Words;

/// In cells: the space within a card's border, and between cards.
const PADDING: f32 = 0.4;
const GAP: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct RowCard {
    /// Left, middle and right as a binary number.
    pub case: u8,
    pub result: u8,
}

impl RowCard {
    /// In cells.
    pub const WIDTH: f32 = 3.0 + 2.0 * PADDING;

    /// From 111 down to 000, so that the results spell the rule's number.
    pub fn all(number: u8) -> [Self; 8] {
        [7, 6, 5, 4, 3, 2, 1, 0].map(|case| Self {
            case,
            result: number >> case & 1,
        })
    }

    /// With `digits`, each cell holds its 1 or 0.
    pub fn draw(self, cell: f32, digits: bool) -> Scene {
        let mut scene = Scene::new(Self::WIDTH * cell, (2.25 + 2.0 * PADDING) * cell);
        let border = Outline::Rect {
            corner: (0.4, 0.4),
            size: (scene.width - 0.8, scene.height - 0.8),
        };
        scene.paint(
            [border],
            Some(Ink::Paper),
            Some(Stroke::new(Ink::Line, 0.8)),
        );
        let above = [0u8, 1, 2].map(|x| (f32::from(x), 0.0, self.case >> (2 - x) & 1));
        for (x, y, state) in above.into_iter().chain([(1.0, 1.25, self.result)]) {
            let corner = ((PADDING + x) * cell, (PADDING + y) * cell);
            let square = |inset: f32| Outline::Rect {
                corner: (corner.0 + inset * cell, corner.1 + inset * cell),
                size: ((1.0 - 2.0 * inset) * cell, (1.0 - 2.0 * inset) * cell),
            };
            scene.stroke([square(0.0)], Stroke::new(Ink::Frame, 0.6));
            if state == 1 {
                let corners = Stroke::new(Ink::Text, 0.26 * cell);
                scene.paint([square(0.205)], Some(Ink::Text), Some(corners));
            }
            if digits {
                let centre = (corner.0 + cell / 2.0, corner.1 + cell / 2.0);
                let ink = if state == 1 { Ink::Paper } else { Ink::Text };
                scene.write(Text {
                    bold: y > 0.0,
                    ..Text::centred(state.to_string(), centre, 0.62 * cell, ink)
                });
            }
        }
        scene
    }
}

/// All eight in one picture, in the most even rows that fit `width`.
pub fn together(input: &FigureInput, number: u8, width: f32) -> Scene {
    let cell = 10.0 * input.zoom();
    let cards = RowCard::all(number).map(|card| card.draw(cell, false));
    let gap = GAP * cell;
    let (across, down) = (cards[0].width + gap, cards[0].height + gap);
    let fits = |&columns: &usize| columns as f32 * across - gap <= width;
    let columns = [8, 4].into_iter().find(fits).unwrap_or(2);
    let mut scene = Scene::new(
        columns as f32 * across - gap,
        (8 / columns) as f32 * down - gap,
    );
    for (index, card) in cards.iter().enumerate() {
        let (column, row) = (index % columns, index / columns);
        scene.place(card, (column as f32 * across, row as f32 * down));
    }
    scene
}

/// What the cards show, without the rule's number.
pub fn described(words: &Words, number: u8) -> String {
    let card = |card: RowCard| {
        let digits = [2, 1, 0].map(|bit| (card.case >> bit & 1).to_string());
        let cells = digits.join(" ");
        words.fill(
            "row.alt-card",
            &[("cells", &cells), ("result", &card.result)],
        )
    };
    let cards = RowCard::all(number).map(card);
    describe::sentences([words.say("row.alt-cards")].into_iter().chain(cards))
}
