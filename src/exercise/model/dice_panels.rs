//! Draws a step's throws in small grids. The key rings those that worked, and strikes out those
//! that failed.

use super::dice::{Meaning, Throws};
use super::sheet::{Sheet, Shown, centre};
use super::step::Step;
use crate::exercise::symbols::read_out;
use crate::facts::describe::{self, sentences};
use crate::figure::drawing::Board;
use crate::life::model::Direction;
use crate::life::{Cell, Pattern};
use crate::scene::{Ink, MM, Outline, Panel, Scene, Stroke, Text, font};

const CELL: f32 = 6.0 * MM;
/// As a share of `CELL`.
const DIGITS: f32 = 0.5;

/// As the student gets it and as the key has it.
pub fn panels(sheet: &Sheet, step: &Step, throws: &Throws) -> [Shown; 2] {
    let (input, words) = (sheet.input, sheet.input.words);
    let largest = match throws.meaning {
        Meaning::Chance(_, die) => die.sides - 1,
        _ => throws.cells.len(),
    };
    let size = DIGITS * CELL * input.zoom();
    let wanted = (size / DIGITS).max(font::width(&largest.to_string(), size, false) / 0.76);
    let mut board = sheet.plain_board(wanted);
    board.cell = wanted.min(board.cell_to_fit(input.line(), input.tallest()));
    let scene = draw(sheet, &board, step, throws, size * board.cell / wanted);

    let (heading, label) = match throws.meaning {
        Meaning::Chance(line, die) => {
            let key = match die.highest {
                1 => "task.model.die-one",
                _ => "task.model.die",
            };
            let label = words.fill(
                key,
                &[
                    ("line", &(line + 1)),
                    ("highest", &die.highest),
                    ("sides", &die.sides),
                ],
            );
            ("task.model.dice", label)
        }
        Meaning::Arrows => ("task.model.moves", words.say("task.model.arrows")),
        Meaning::Order => ("task.model.moves", words.say("task.model.order")),
        Meaning::Places => ("task.model.moves", words.say("task.model.places")),
    };
    let heading = words.fill(heading, &[("n", &(step.generation + 1))]);
    let directions = Direction::names(sheet.model.neighbourhood);
    let cells = read_out(words, step.area, |cell| match throws.cells.get(&cell) {
        None => "–".into(),
        Some(&arrow) if throws.meaning == Meaning::Arrows => {
            describe::direction(words, directions[arrow])
        }
        Some(number) => number.to_string(),
    });
    let alt = sentences([format!("{heading}: {label}"), cells]);
    let marked = marked(scene.clone(), &board, step, throws);
    [scene, marked].map(|scene| Shown {
        panel: Panel::new(scene, &label).heading(&heading),
        alt: alt.clone(),
    })
}

fn draw(sheet: &Sheet, board: &Board, step: &Step, throws: &Throws, size: f32) -> Scene {
    // The printed generation's colours show which cell is which. A later one's are the answer.
    let cells = throws.cells.keys().filter(|_| step.generation == 0);
    let coloured = Pattern::from_states(cells.map(|&it| (it, step.world.pattern.state(it))));
    let mut scene = sheet.grounds(board, &coloured);
    for (&cell, &number) in &throws.cells {
        if throws.meaning == Meaning::Arrows {
            let offset = sheet.model.neighbourhood.offsets()[number];
            draw_arrow(&mut scene, board, cell, offset);
        } else {
            scene.write(Text::centred(
                number.to_string(),
                centre(board, cell),
                size,
                Ink::Text,
            ));
        }
    }
    scene
}

fn draw_arrow(scene: &mut Scene, board: &Board, cell: Cell, offset: Cell) {
    let ((x, y), (to_x, to_y)) = (centre(board, cell), centre(board, cell + offset));
    let (across, down) = (to_x - x, to_y - y);
    let length = (across * across + down * down).sqrt();
    let (towards, reach) = ((across / length, down / length), 0.27 * board.cell);
    let tip = (x + reach * towards.0, y + reach * towards.1);
    let stroke = Stroke::new(Ink::Text, 0.06 * board.cell);
    scene.line((2.0 * x - tip.0, 2.0 * y - tip.1), tip, stroke);
    scene.chevron(tip, towards, 0.18 * board.cell, stroke);
}

fn marked(mut scene: Scene, board: &Board, step: &Step, throws: &Throws) -> Scene {
    let (mut rings, mut strikes, reach) = (Vec::new(), Vec::new(), 0.4 * board.cell);
    for &cell in throws.cells.keys() {
        let (x, y) = centre(board, cell);
        match outcome(step, throws.meaning, cell) {
            Some(true) => rings.push(Outline::Circle {
                centre: (x, y),
                radius: 0.43 * board.cell,
            }),
            Some(false) => strikes.push(Outline::Line(vec![
                (x - reach, y + reach),
                (x + reach, y - reach),
            ])),
            None => {}
        }
    }
    scene.stroke(rings, Stroke::new(Ink::Warm, 0.07 * board.cell));
    scene.stroke(strikes, Stroke::new(Ink::Warm, 0.045 * board.cell));
    scene
}

/// Whether a cell's throw made something happen; `None` if it was not needed.
fn outcome(step: &Step, meaning: Meaning, cell: Cell) -> Option<bool> {
    let turn = &step.turns[&cell];
    let goes_near = |cell: &Cell| step.turns[cell].wish.and_then(|it| it.neighbour).is_some();
    match meaning {
        Meaning::Chance(line, _) => {
            let is_tried = turn.tried.iter().any(|it| it.0 == line);
            is_tried.then_some(turn.line == Some(line))
        }
        Meaning::Arrows => goes_near(&cell).then_some(true),
        Meaning::Order => step.moves.get(&cell).map(Option::is_some),
        Meaning::Places => {
            let mut moves = step.moves.iter();
            let is_taken = moves.any(|(from, &to)| to == Some(cell) && !goes_near(from));
            is_taken.then_some(true)
        }
    }
}
