//! A card for survival, for each way to die and for birth, derived from the rule.

use crate::diagnostic::Fault;
use crate::figure::drawing::{Board, Faces, Tone};
use crate::figure::options::Mark;
use crate::figure::{Figure, Request, describe};
use crate::life::{Cell, Neighbourhood, Pattern, Rect, Rule};
use crate::scene::{Joint, Panel, Scene};
use crate::words::Words;

/// Examples fill the corners first, so that their cells are easy to count.
const PREFERRED: [u8; 8] = [7, 3, 1, 5, 0, 4, 2, 6];

/// One thing that can happen to a cell, and every arrangement of neighbours in which it does.
struct Case {
    name: &'static str,
    state: u8,
    arrangements: Vec<u8>,
}

fn arrangements(rule: &Rule) -> impl Iterator<Item = u8> + Clone {
    let mask = rule.neighbourhood().mask();
    (0..=255).filter(move |bits| bits & !mask == 0)
}

/// What happens to a live cell with these neighbours: the name of its card.
pub fn fate(rule: &Rule, neighbours: u8) -> &'static str {
    let surviving = || {
        arrangements(rule)
            .filter(|&bits| rule.next_alive(true, bits))
            .map(u8::count_ones)
    };
    match neighbours.count_ones() {
        _ if rule.next_alive(true, neighbours) => "survival",
        count if surviving().min().is_some_and(|fewest| count < fewest) => "underpopulation",
        count if surviving().max().is_some_and(|most| count > most) => "overpopulation",
        _ => "death",
    }
}

fn cases(rule: &Rule) -> Vec<Case> {
    let of_live = |name| Case {
        name,
        state: 1,
        arrangements: arrangements(rule)
            .filter(|&bits| fate(rule, bits) == name)
            .collect(),
    };
    let birth = Case {
        name: "birth",
        state: 0,
        arrangements: arrangements(rule)
            .filter(|&bits| rule.next_alive(false, bits))
            .collect(),
    };
    let fading = Case {
        name: "fading",
        state: 2,
        arrangements: if rule.states() > 2 {
            vec![0]
        } else {
            Vec::new()
        },
    };
    let all = ["survival", "underpopulation", "overpopulation", "death"]
        .map(of_live)
        .into_iter()
        .chain([birth, fading]);
    all.filter(|case| !case.arrangements.is_empty()).collect()
}

pub fn make(request: &Request) -> Result<Figure, Fault> {
    let (rule, words) = (&request.subject.world.rule, request.context.words);
    let card = |case: Case| {
        Panel::new(picture(request, rule, &case), sentence(words, rule, &case))
            .heading(words.say(&format!("card.{}", case.name)))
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
        sheets: vec![request.sheet(panels, Joint::Cards)],
        caption,
        alt,
        ..Figure::default()
    })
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
    let key = format!("card.{}-text", case.name);
    let sentence = match case.name {
        "underpopulation" => words.count(&key, most + 1, &[]),
        "overpopulation" => words.count(&key, fewest - 1, &[]),
        "fading" => words.count(&key, rule.states() - 2, &[]),
        "survival" | "death" if always => words.say(&format!("card.{}-always", case.name)),
        _ => words.count(&key, most, &[("counts", &list)]),
    };
    if partly && case.name != "fading" {
        describe::sentences([sentence, words.say("card.partly")])
    } else {
        sentence
    }
}

/// The cell among its neighbours, an arrow, and what becomes of it.
fn picture(request: &Request, rule: &Rule, case: &Case) -> Scene {
    let awkwardness = |&bits: &u8| {
        let count = bits.count_ones() as i32;
        let places: u32 = (0..8)
            .filter(|&rank| bits >> PREFERRED[rank] & 1 == 1)
            .map(|rank| 1 << rank)
            .sum();
        (
            if case.name == "underpopulation" {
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
    let centre = Cell::new(0, 0);
    let neighbours = Neighbourhood::Moore
        .offsets()
        .iter()
        .enumerate()
        .filter(|(bit, _)| bits >> bit & 1 == 1)
        .map(|(_, &cell)| (cell, 1));
    let before = Pattern::from_states(neighbours.chain([(centre, case.state)]));
    let after = Pattern::from_states([(centre, rule.next_state(case.state, bits))]);

    let one = Rect::new(0, 0, 1, 1);
    let cell = request
        .options
        .cell
        .unwrap_or(17.0 * request.zoom())
        .min(request.line() / 7.0);
    let draw = |pattern: &Pattern, area: Rect, count: bool| {
        let mut faces = Faces::of(pattern, area, Tone::Alive, rule.states());
        if count {
            faces.write_count(centre, bits.count_ones() as u8);
        }
        let marks = vec![Mark::around(centre)];
        Board {
            marks,
            key: true,
            ..Board::new(area, cell, rule, request.text_size())
        }
        .draw(&faces)
        .padded(0.5)
    };
    let (before, after) = (
        draw(&before, one.grown(1), case.name != "fading"),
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
