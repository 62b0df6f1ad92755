//! Models for tests: read from text, or made up.

use super::{Direction, Model};
use crate::life::{Neighbourhood, Random};

pub const LIFE: &str = "states: dead, alive O
dead becomes alive if exactly 3 alive
alive becomes dead if fewer than 2 alive
alive becomes dead if more than 3 alive";

pub const FIRE: &str = "states: ground, tree T green, fire F orange, ash grey
neighbours: 4
set: spread = 100%
tree becomes fire if at least 1 fire with chance spread
fire becomes ash";

pub fn model(text: &str) -> Model {
    let reading = Model::read("test", text);
    let errors = reading.errors;
    reading
        .model
        .unwrap_or_else(|| panic!("{errors:?}\n{text}"))
}

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices[random.below(choices.len() as u64) as usize]
}

/// A model's text with every kind of line, some of which may never apply.
pub fn random_text(random: &mut Random) -> String {
    let states = &["a", "b", "c", "d", "e"][..2 + random.below(4) as usize];
    let all = [
        Neighbourhood::VonNeumann,
        Neighbourhood::Hexagonal,
        Neighbourhood::Moore,
    ];
    let directions = Direction::names(all[random.below(3) as usize]);
    let (list, neighbours) = (states.join(", "), directions.len());
    let mut text = format!("states: {list}\nneighbours: {neighbours}\n");
    for _ in 0..1 + random.below(6) {
        let (state, other) = (pick(random, states), pick(random, states));
        let verbs = [
            "becomes",
            "becomes",
            "becomes",
            "moves to",
            "moves anywhere to",
        ];
        let verb = if state == other {
            "becomes"
        } else {
            pick(random, &verbs)
        };
        text += &format!("{state} {verb} {other}");
        for joint in &["if", "and"][..random.below(3) as usize] {
            let tests = [
                "at least",
                "at most",
                "exactly",
                "fewer than",
                "more than",
                "1 to",
                "0 or",
            ];
            let test = if random.chance(0.3) {
                format!(
                    "{} {}",
                    pick(random, directions),
                    pick(random, &["is", "is not"])
                )
            } else {
                format!(
                    "{} {}",
                    pick(random, &tests),
                    1 + random.below(neighbours as u64 - 1)
                )
            };
            text += &format!(" {joint} {test} {}", pick(random, states));
        }
        text += pick(
            random,
            &["\n", "\n", " with chance 30%\n", " with chance 97.5%\n"],
        );
    }
    text
}

pub fn random_model(random: &mut Random) -> Model {
    loop {
        if let Some(model) = Model::read("test", &random_text(random)).model {
            return model;
        }
    }
}
