//! A card for each line of a model, in the order in which the lines are tried.

mod example;
mod picture;

use crate::block::BlockFault;
use crate::facts::describe;
use crate::figure::drawing::state_legend::{self, Naming};
use crate::figure::drawing::{Board, Figure, FigureInput, QuestionWords};
use crate::life::Rect;
use crate::life::model::{Direction, Line, Model, Unit};
use crate::runner::price;
use crate::scene::{Joint, Panel, Scene};
use crate::words::Words;

pub fn make(input: &FigureInput, model: &Model) -> Result<Figure, BlockFault> {
    let (words, rule) = (input.words, &input.subject.world.rule);
    let usual = input.options.cell.unwrap_or(16.0 * input.zoom());
    let most = (input.line() - 2.0 * picture::ARROW).max(input.line() / 2.0) / picture::WIDEST;
    let board = Board::new(
        Rect::new(-1, -1, 3, 3),
        usual.min(most),
        rule,
        input.label_size(),
    );
    let (mut panels, mut alt) = (Vec::new(), Vec::new());
    let mut in_question = QuestionWords {
        caption: words.say("caption.cards"),
        ..QuestionWords::default()
    };
    for (index, line) in model.lines.iter().enumerate() {
        let example = example::find(model, index);
        input.runner.charge(price::EXAMPLE_CHECK * example.checks)?;
        let heading = words.fill("card.line", &[("n", &(index + 1))]);
        let mut label = describe::line_sentence(words, model, line);
        let chance = match line.chance {
            Some(_) => describe::amount(words, Unit::Share, model.chance(line)),
            None => String::new(),
        };
        let (scene, drawn) = match &example.around {
            Some(around) => (
                picture::draw(&board, model, line, around, &chance),
                describe::sentences([drawn(words, model, line, around), chance]),
            ),
            None => {
                label = describe::sentences([label, words.say("card.no-example")]);
                (
                    Scene::new(5.0 * board.cell, 3.0 * board.cell),
                    String::new(),
                )
            }
        };
        // Where a question asks for the rule, its cards are only pictures.
        let (label, said) = if input.withholds_rules() {
            (String::new(), drawn)
        } else {
            (label.clone(), label)
        };
        alt.push(format!("{heading}: {said}"));
        in_question.headings.push(heading.clone());
        in_question.labels.push(label.clone());
        panels.push(Panel::new(scene, label).heading(heading));
    }
    let mut groups = Vec::new();
    if !panels.is_empty() {
        groups.push(input.group(panels, Joint::Cards));
    }
    groups.extend(state_legend::group(
        input,
        model,
        &board,
        Naming::WithSymbols,
    ));
    let has_chance = model.lines.iter().any(|line| line.chance.is_some());
    let note = words.say(if has_chance {
        "note.lines-by-chance"
    } else {
        "note.lines"
    });
    let caption = words.fill("caption.model-rules", &[("name", &model.name)]);
    in_question.alt = describe::sentences(alt);
    in_question.note.clone_from(&note);
    Ok(Figure {
        groups,
        alt: describe::sentences([&caption, &in_question.alt]),
        caption,
        note,
        in_question,
        ..Figure::default()
    })
}

/// What a card's picture shows, and no more.
fn drawn(words: &Words, model: &Model, line: &Line, around: &[u8]) -> String {
    let name = |state: u8| &model.states[usize::from(state)].name;
    let neighbour = |(way, &state): (&&str, &u8)| {
        let way = describe::direction(words, way);
        words.fill("line.is", &[("direction", &way), ("state", name(state))])
    };
    let neighbours = Direction::names(model.neighbourhood)
        .iter()
        .zip(around)
        .map(neighbour);
    let neighbours = words.list("list.and", &Vec::from_iter(neighbours));
    describe::sentences([
        words.fill(
            "alt.model-card",
            &[("state", name(line.state)), ("neighbours", &neighbours)],
        ),
        words.fill("alt.becomes", &[("state", name(line.action.state()))]),
    ])
}
