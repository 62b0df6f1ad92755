//! A card for survival, for each way to die and for birth, derived from the rule.

use super::fate::{Fate, arrangements};
use crate::block::{BlockFault, Mark};
use crate::facts::describe;
use crate::figure::drawing::{
    Board, Faces, Figure, FigureInput, QuestionWords, Tone, drawn_cells, letters,
};
use crate::life::{Cell, Neighbourhood, Pattern, Rect, Rule};
use crate::scene::{Joint, Panel, Scene};
use crate::words::Words;

/// Examples fill the corners first, so that their cells are easy to count.
const PREFERRED: [u8; 8] = [7, 3, 1, 5, 0, 4, 2, 6];
const CENTRE: Cell = Cell { x: 0, y: 0 };

/// One thing that can happen to a cell, and every arrangement of neighbours in which it does.
struct Case {
    fate: Fate,
    state: u8,
    arrangements: Vec<u8>,
}

fn cases(rule: &Rule) -> Vec<Case> {
    let mut cases = Vec::new();
    for fate in Fate::OF_LIVE_CELLS {
        let with_fate = arrangements(rule).filter(|&bits| Fate::of_live_cell(rule, bits) == fate);
        cases.push(Case {
            fate,
            state: 1,
            arrangements: with_fate.collect(),
        });
    }
    let births = arrangements(rule).filter(|&bits| rule.next_alive(false, bits));
    cases.push(Case {
        fate: Fate::Birth,
        state: 0,
        arrangements: births.collect(),
    });
    if rule.states() > 2 {
        cases.push(Case {
            fate: Fate::Fading,
            state: 2,
            arrangements: vec![0],
        });
    }
    cases.retain(|case| !case.arrangements.is_empty());
    cases
}

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    let (rule, words) = (&input.subject.world.rule, input.words);
    if let Some(model) = rule.model() {
        return super::model_cards::make(input, model);
    }
    let card = |case: Case| {
        Panel::new(picture(input, rule, &case), sentence(words, rule, &case))
            .heading(words.say(&format!("card.{}", case.fate.name())))
    };
    let panels: Vec<Panel> = cases(rule).into_iter().map(card).collect();
    let caption = words.fill("caption.rules", &[("rule", &describe::rule(words, rule))]);
    let alt = describe::sentences(
        [caption.clone()].into_iter().chain(
            panels
                .iter()
                .map(|panel| format!("{}: {}", panel.heading, panel.label)),
        ),
    );
    Ok(Figure {
        in_question: in_question(input, rule, &panels),
        groups: vec![input.group(panels, Joint::Cards)],
        caption,
        alt,
        ..Figure::default()
    })
}

/// The cards state the rule that a question is given, but do not name it. Where it asks for the
/// rule, they are only pictures.
fn in_question(input: &FigureInput, rule: &Rule, panels: &[Panel]) -> QuestionWords {
    let words = input.words;
    let mut said = QuestionWords {
        caption: words.say("caption.cards"),
        ..QuestionWords::default()
    };
    let mut alt = Vec::new();
    if input.withholds_rules() {
        for (case, letter) in cases(rule).iter().zip(letters()) {
            let Example { before, after, .. } = Example::new(rule, case);
            let cells = drawn_cells(input, &before, Rect::new(-1, -1, 3, 3));
            let state = words.say(match after.state(CENTRE) {
                0 => "player.dead",
                1 => "player.alive",
                _ => "player.dying",
            });
            let next = words.fill("alt.becomes", &[("state", &state)]);
            alt.push(format!("{letter}: {cells} {next}"));
            said.headings.push(letter);
        }
    } else {
        for panel in panels {
            alt.push(format!("{}: {}", panel.heading, panel.label));
            said.headings.push(panel.heading.clone());
            said.labels.push(panel.label.clone());
        }
    }
    said.alt = describe::sentences(alt);
    said
}

fn sentence(words: &Words, rule: &Rule, case: &Case) -> String {
    let with = |count: u32, bits: &mut dyn Iterator<Item = u8>| {
        bits.filter(|bits| bits.count_ones() == count).count()
    };
    let mut counts: Vec<u32> = case
        .arrangements
        .iter()
        .map(|bits| bits.count_ones())
        .collect();
    counts.sort_unstable();
    counts.dedup();
    let (fewest, most) = (counts[0], counts[counts.len() - 1]);
    let partly = counts.iter().any(|&count| {
        with(count, &mut case.arrangements.iter().copied()) < with(count, &mut arrangements(rule))
    });
    let always = case.arrangements.len() == arrangements(rule).count();
    let list = match counts.len() {
        1 => words.fill("card.exactly", &[("n", &most)]),
        4.. if most - fewest + 1 == counts.len() as u32 => {
            words.fill("card.range", &[("first", &fewest), ("last", &most)])
        }
        _ => words.list(
            "list.or",
            &counts.iter().map(u32::to_string).collect::<Vec<_>>(),
        ),
    };
    let key = format!("card.{}-text", case.fate.name());
    let sentence = match case.fate {
        Fate::Underpopulation => words.count(&key, most + 1, &[]),
        Fate::Overpopulation => words.count(&key, fewest - 1, &[]),
        Fate::Fading => words.count(&key, rule.states() - 2, &[]),
        Fate::Survival | Fate::Death if always => {
            words.say(&format!("card.{}-always", case.fate.name()))
        }
        _ => words.count(&key, most, &[("counts", &list)]),
    };
    if partly && case.fate != Fate::Fading {
        describe::sentences([sentence, words.say("card.partly")])
    } else {
        sentence
    }
}

/// One arrangement that stands for a case.
struct Example {
    bits: u8,
    before: Pattern,
    after: Pattern,
}

impl Example {
    fn new(rule: &Rule, case: &Case) -> Self {
        let awkwardness = |&bits: &u8| {
            let count = bits.count_ones() as i32;
            let places: u32 = (0..8)
                .filter(|&rank| bits >> PREFERRED[rank] & 1 == 1)
                .map(|rank| 1 << rank)
                .sum();
            (
                if case.fate == Fate::Underpopulation {
                    -count
                } else {
                    (2 * count - 3).abs()
                },
                places,
            )
        };
        let bits = case
            .arrangements
            .iter()
            .copied()
            .min_by_key(awkwardness)
            .unwrap_or(0);
        let neighbours = Neighbourhood::Moore
            .offsets()
            .iter()
            .enumerate()
            .filter(|(bit, _)| bits >> bit & 1 == 1)
            .map(|(_, &cell)| (cell, 1));
        let before = Pattern::from_states(neighbours.chain([(CENTRE, case.state)]));
        let after = Pattern::from_states([(CENTRE, rule.next_state(case.state, bits))]);
        Self {
            bits,
            before,
            after,
        }
    }
}

/// The cell among its neighbours, an arrow, and what becomes of it.
fn picture(input: &FigureInput, rule: &Rule, case: &Case) -> Scene {
    let Example {
        bits,
        before,
        after,
    } = Example::new(rule, case);
    let one = Rect::new(0, 0, 1, 1);
    let cell = input
        .options
        .cell
        .unwrap_or(17.0 * input.zoom())
        .min(input.line() / 7.0);
    let draw = |pattern: &Pattern, area: Rect, count: bool| {
        let mut faces = Faces::of(pattern, area, Tone::Alive, rule);
        if count && !input.withholds_rules() {
            faces.write_count(CENTRE, bits.count_ones() as u8);
        }
        let marks = vec![Mark::around(CENTRE)];
        Board {
            marks,
            key: true,
            ..Board::new(area, cell, rule, input.label_size())
        }
        .draw(&faces)
        .padded(0.5)
    };
    let (before, after) = (
        draw(&before, one.grown(1), case.fate != Fate::Fading),
        draw(&after, one, false),
    );
    let mut scene = Scene::new(before.width + 22.0 + after.width, before.height);
    scene.place(&before, (0.0, 0.0));
    scene.arrow((before.width + 11.0, before.height / 2.0));
    scene.place(
        &after,
        (before.width + 22.0, (before.height - after.height) / 2.0),
    );
    scene
}
