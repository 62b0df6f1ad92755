//! No text makes a model's readers panic, or point outside it.

use proptest::prelude::*;

use super::testing::{model, random_text};
use super::{Model, named};
use crate::diagnostic::Fault;
use crate::life::Random;
use crate::life::testing::seeded;

const PIECES: [&str; 30] = [
    "\n",
    " ",
    ",",
    ";",
    ":",
    "%",
    "..",
    "-",
    "=",
    "#",
    "…",
    "é",
    "İ",
    "\u{a0}",
    "\u{200b}",
    "999999999999",
    "0",
    "1 in 0",
    " or ",
    " and ",
    " if ",
    " is ",
    " with chance ",
    " at ",
    " by ",
    " to ",
    "set: n = 1\n",
    "mix: b 5%",
    "fill: b at -1,2 3x3",
    "9x4096",
];

/// Every reader, on text that started as a model.
fn read_every_way(text: &str) {
    let is_placed = |fault: &Fault, text: &str| {
        !fault.message.is_empty()
            && fault
                .span
                .clone()
                .is_none_or(|span| text.get(span).is_some())
    };
    let reading = Model::read("m", text);
    assert_eq!(reading.model.is_some(), reading.errors.is_empty());
    for fault in reading.errors.iter().chain(&reading.warnings) {
        assert!(is_placed(fault, text), "{fault:?}");
    }
    let mut known = model("states: a, b, c\nset: n = 1\na stays if at most n b");
    for line in text.lines() {
        let value = line.split_once(':').map_or(line, |(_, value)| value);
        let faults = [
            known.read_mix(value).err(),
            known.read_fills(value).err(),
            known.read_variation(value).err(),
            known.read_drawing(value).err(),
            known.set(value).err(),
        ];
        assert!(
            faults.iter().flatten().all(|it| is_placed(it, value)),
            "{faults:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_damage_to_a_model_is_a_panic(seed: u64, noise in "\\PC{0,4}") {
        let mut random = Random::new(seed);
        let mut below = |bound: usize| random.below(bound as u64) as usize;
        let mut text = match named::names().nth(below(14)) {
            Some(name) => named::source(name).unwrap().1.to_owned(),
            None => random_text(&mut Random::new(seed)) + "vary: b 10%..50% by 5%\nfill: b at 1,1\nmix: c 9%",
        };
        for _ in 0..1 + below(6) {
            let start = text.floor_char_boundary(below(text.len() + 1));
            let end = text.floor_char_boundary(start + below(2) * below(12));
            let piece = PIECES.get(below(PIECES.len() + 3)).copied().unwrap_or(&noise);
            text.replace_range(start..end, piece);
        }
        read_every_way(&text);
    }
}
