//! An elementary rule's eight cards, and the sum that gives its number.

use crate::block::BlockFault;
use crate::facts::{describe, rows};
use crate::figure::drawing::row_cards::{self, RowCard};
use crate::figure::drawing::{Figure, FigureInput, QuestionWords};
use crate::scene::{Joint, Panel, PanelGroup};
use crate::words::Words;

const USUAL_CELL: f32 = 13.0;
/// Cards wrap before their cells become smaller.
const LEAST_CELL: f32 = 10.0;

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    let words = input.words;
    let number = input.subject.world.rule.elementary().unwrap_or_default();
    let fitting = |columns| (PanelGroup::share(input.line(), columns) - 0.01) / RowCard::WIDTH;
    let roomy = [8, 4].map(fitting).into_iter();
    let mut roomy = roomy.filter(|&cell| cell >= LEAST_CELL * input.zoom());
    let usual = roomy.next().unwrap_or(f32::MAX);
    let usual = usual.min(USUAL_CELL * input.zoom());
    let cell = input.options.cell.unwrap_or(usual).min(fitting(1));
    // A question may ask for the digits, and for the number.
    let digits = !input.is_in_question();
    let panel = |card: RowCard| {
        let worth = format!("{} × {}", card.result, 1 << card.case);
        Panel::new(card.draw(cell, digits), worth)
    };
    let caption = words.fill("row.cards", &[("rule", &rows::rule(words, number))]);
    let described = row_cards::described(words, number);
    Ok(Figure {
        groups: vec![input.group(RowCard::all(number).map(panel).into(), Joint::Apart)],
        alt: describe::sentences([&caption, &described]),
        caption,
        legend: vec![words.say("row.cards-legend")],
        note: sum(words, number),
        in_question: QuestionWords {
            alt: described,
            ..QuestionWords::default()
        },
        ..Figure::default()
    })
}

/// Such as "In binary, 00011110 is 16 + 8 + 4 + 2 = 30."
fn sum(words: &Words, number: u8) -> String {
    let live = RowCard::all(number).into_iter().filter(|it| it.result == 1);
    let terms = Vec::from_iter(live.map(|card| (1 << card.case).to_string()));
    let sum = match terms.len() {
        0 | 1 => number.to_string(),
        _ => format!("{} = {number}", terms.join(" + ")),
    };
    let digits = format!("{number:08b}");
    words.fill("row.sum", &[("digits", &digits), ("sum", &sum)])
}
