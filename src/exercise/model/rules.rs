//! What a sheet says of its model: the states' symbols, the numbered sentences, and how to read
//! them.

use std::fmt::Display;

use super::dice::Meaning;
use super::sheet::{Sheet, Shown};
use crate::exercise::symbols::{Placing, Symbol};
use crate::facts::describe::{line_sentence, sentences};
use crate::life::Topology;
use crate::life::model::{Condition, Line};
use crate::scene::{Anchor, Ink, Outline, Panel, Scene, Stroke, Text, font};
use crate::words::Words;

/// Widths of the panel, in sizes of its text.
pub const ALONE: f32 = 52.0;
pub const BESIDE_DICE: f32 = 31.0;
const ON_PHONE: f32 = 25.0;
const LEADING: f32 = 1.3;
/// A browser may set the text in a wider font.
const SLACK: f32 = 1.09;

/// The states, and perhaps the sentences. `None` if the author has turned the legend off.
pub fn panel(sheet: &Sheet, with_lines: bool, width: f32) -> Option<Shown> {
    let (input, model) = (sheet.input, sheet.model);
    if input.options.legend == Some(false) {
        return None;
    }
    let lines = model.lines.iter().filter(|_| with_lines);
    let lines: Vec<String> = lines
        .map(|line| line_sentence(input.words, model, line))
        .collect();
    let size = 1.05 * input.label_size();
    let draw = |width: f32| {
        let width = input.line().min(width * size);
        let mut scene = states(sheet, size, width);
        for (index, line) in lines.iter().enumerate() {
            write_line(&mut scene, index + 1, line, size, width);
        }
        scene
    };
    let panel = Panel::new(draw(width), "");
    let narrow = (panel.scene.width > ON_PHONE * size).then(|| draw(ON_PHONE));
    let signs = sheet.symbols[1..].iter();
    let signs = signs.map(|it| format!("{}: {}.", it.sign, it.name));
    let numbered = (1..).zip(&lines).map(|(n, line)| format!("{n}. {line}"));
    Some(Shown {
        panel: Panel { narrow, ..panel },
        alt: sentences(signs.chain(numbered)),
    })
}

/// A cell of each state with its name, in rows of at most `width`.
fn states(sheet: &Sheet, size: f32, width: f32) -> Scene {
    let (cell, gap) = (1.6 * size, 0.4 * size);
    let (mut scene, mut x) = (Scene::new(0.0, cell), 0.0);
    for (state, symbol) in sheet.symbols.iter().enumerate() {
        let room = cell + gap + SLACK * font::width(&symbol.name, size, false);
        if x > 0.0 && x + room > width {
            (x, scene.height) = (0.0, scene.height + cell);
        }
        let (centre, side) = (
            (x + cell / 2.0, scene.height - cell / 2.0),
            Symbol::SHARE * cell,
        );
        let square = [Outline::Rect {
            corner: (centre.0 - side / 2.0, centre.1 - side / 2.0),
            size: (side, side),
        }];
        if state == 0 {
            scene.paint(
                square,
                Some(sheet.board.paper()),
                Some(Stroke::new(Ink::Frame, 0.6)),
            );
        } else {
            symbol.paint(&mut scene, square, cell);
            scene.write(symbol.text(centre, cell, Placing::Middle, false));
        }
        let name = Text::centred(&symbol.name, (x + cell + gap, centre.1), size, Ink::Text);
        scene.write(name.anchor(Anchor::Start));
        scene.width = scene.width.max(x + room);
        x += room + 0.8 * size;
    }
    scene
}

/// Adds a sentence below, with its number hanging before it.
fn write_line(scene: &mut Scene, number: usize, line: &str, size: f32, width: f32) {
    let indent = 1.9 * size;
    scene.height += 0.3 * size;
    let at = (indent - 0.5 * size, scene.height + size);
    let number = Text::new(format!("{number}."), at, size, Ink::Text);
    scene.write(number.anchor(Anchor::End).bold());
    for row in font::wrap(line, size, false, (width - indent) / SLACK) {
        let text = Text::new(row, (indent, scene.height + size), size, Ink::Text);
        scene.width = scene.width.max(indent + SLACK * text.width());
        scene.height += LEADING * size;
        scene.write(text);
    }
}

/// Which cells are neighbours, and what lies beyond the edge. It is said with every exercise, since
/// the one before may have had another model.
pub fn surroundings(sheet: &Sheet, with_lines: bool) -> String {
    if sheet.input.options.legend == Some(false) {
        return String::new();
    }
    let (words, model) = (sheet.input.words, sheet.model);
    let mut said = vec![words.say(&format!("task.model.neighbours-{}", model.neighbours()))];
    let background: &[(&str, &dyn Display)] = &[("state", &model.states[0].name)];
    let any_line = |test: fn(&Line) -> bool| with_lines && model.lines.iter().any(test);
    said.push(match sheet.input.subject.world.grid.topology() {
        Some(Topology::Box) if any_line(|it| it.action.is_move()) => {
            words.fill("task.model.walls", background)
        }
        None | Some(Topology::Box) => words.fill("task.model.beyond", background),
        Some(_) => words.say("note.edges"),
    });
    if any_line(|line| {
        line.conditions
            .iter()
            .any(|it| matches!(it, Condition::Look { .. }))
    }) {
        said.push(words.say("task.model.north"));
    }
    sentences(said)
}

/// How the printed arrows and numbers settle the moves.
pub fn moving(words: &Words, printed: &[Meaning]) -> String {
    let phrases = [
        (Meaning::Order, "task.model.how-swap"),
        (Meaning::Arrows, "task.model.how-near"),
        (Meaning::Places, "task.model.how-anywhere"),
    ];
    let needed = phrases.iter().filter(|it| printed.contains(&it.0));
    sentences(needed.map(|it| words.say(it.1)))
}
