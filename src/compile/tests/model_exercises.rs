//! `next` and `count` under a model. The expected grids were worked out from the sentences.

use std::collections::BTreeSet;

use serde_json::Value;

use super::support::{Made, assert_holds, block, web};
use crate::compile::Exporter;

const FOREST: &str = "id: forest
states: ground, tree T green, fire F orange, ash A grey
neighbours: 4
set: spread = 100%

tree becomes fire if at least 1 fire with chance spread
fire becomes ash";

/// The model `forest`, and an exercise under it.
pub fn forest(exercise: &str) -> String {
    let exercise = format!("id: ex\nrule: forest\n{exercise}");
    block("model", FOREST) + &block("exercise", &exercise)
}

fn checked(lesson: &str) -> String {
    format!("---\nself-check: true\n---\n{lesson}")
}

/// The JSON of each attribute of this name.
fn data(page: &str, name: &str) -> Vec<Value> {
    let json = |rest: &str| {
        let text = rest.split('"').next().unwrap().replace("&quot;", "\"");
        serde_json::from_str(&text).unwrap()
    };
    page.split(&format!(" data-{name}=\""))
        .skip(1)
        .map(json)
        .collect()
}

/// Cells as x, y and value, in rows of the board's area. `signs` stand for the values.
fn picture(board: &Value, cells: &Value, signs: &str) -> String {
    let numbers = |list: &Value| {
        Vec::<i64>::from_iter(list.as_array().unwrap().iter().filter_map(Value::as_i64))
    };
    let (area, cells) = (numbers(&board["area"]), numbers(cells));
    let sign = |x, y| {
        let found = cells.chunks(3).find(|it| (it[0], it[1]) == (x, y));
        char::from(signs.as_bytes()[found.map_or(0, |it| it[2] as usize)])
    };
    let row = |y| String::from_iter((area[0]..area[0] + area[2]).map(|x| sign(x, y)));
    Vec::from_iter((area[1]..area[1] + area[3]).map(row)).join(" ")
}

fn keys(lesson: &str, signs: &str) -> Vec<String> {
    let pads = data(&Made::page(&checked(lesson)).body("a.html"), "pad");
    let key = |pad: &Value| picture(&pad["board"], &pad["check"]["cells"], signs);
    pads.iter().map(key).collect()
}

fn exercise_in(page: &str) -> &str {
    &page[page.find("<section class=\"exercise").unwrap()..]
}

fn said(lesson: &str) -> String {
    Made::new(&[("a.md", lesson)], &web()).said()
}

#[test]
fn the_key_has_each_generation_and_says_which_line_applied() {
    let lesson = forest("generations: 2\n\nTT.\nFTT");
    assert_eq!(keys(&lesson, ".TFA"), ["FT. AFT", "AF. AAF"]);
    let made = Made::page(&lesson);
    let (student, teacher) = (made.body("a.html"), made.body("teacher/a.html"));
    let sentence = "tree becomes fire if at least 1 neighbour is fire";
    assert_holds(
        exercise_in(&student),
        &["nothing for “ground”", "Row 2: fire, tree, tree.", sentence],
    );
    let working =
        "Line 1 applies to 2 cells: row 1, column 1 (1 neighbour is fire); row 2, column 2";
    assert_holds(&teacher, &[working, "Row 1: ash, fire, ground."]);
    for secret in [working, "Row 1: fire", "check&quot;", "Dice for"] {
        assert!(!student.contains(secret), "{secret}");
    }
    let worked = Made::page(&forest("worked: true\n\nTT.\nFTT")).body("a.html");
    assert_holds(&worked, &[working]);
}

#[test]
fn dice_are_printed_with_the_blocks_numbers_even_without_a_legend() {
    let page = |more: &str| {
        let lesson = forest(&format!("set: spread = 60%\n{more}\n\nTT.\nFTT"));
        exercise_in(&Made::page(&lesson).body("a.html")).to_owned()
    };
    let die = "Line 1 applies on a throw of 6 or less, out of 10.";
    assert_holds(&page(""), &[die, "with chance 60%"]);
    let bare = page("legend: false\ngenerations: 0, 2");
    assert_holds(
        &bare,
        &[die, "Dice for generation 1", "Dice for generation 2"],
    );
    assert!(!bare.contains("becomes"));
}

#[test]
fn count_takes_a_state_or_the_one_that_the_lines_count() {
    let counts = |more: &str| keys(&forest(&format!("{more}task: count\n\nTT.\nFTT")), "01234");
    assert_eq!(counts(""), ["100 010"]);
    assert_eq!(counts("of: Trees\n"), ["122 221"]);
    // Beyond a wall all is background, as it is for the lines.
    assert_eq!(counts("of: ground\ngrid: box 3x2\n"), ["222 213"]);
    assert_eq!(counts("of: tree\ngrid: torus 3x2\n"), ["134 431"]);
    assert_holds(
        &said(&forest("task: count\nof: fier\n\nTF")),
        &["a.md:17", "unknown state `fier`", "did you mean `fire`?"],
    );
    let of_life = said(&block("exercise", "task: count\nof: fire\n\nOOO"));
    assert!(of_life.starts_with("warning") && of_life.contains("no use for `of`"));
}

#[test]
fn what_no_hand_could_do_is_refused_with_a_hint() {
    let named = |more: &str| block("exercise", &format!("rule: epidemic\n{more}"));
    for (lesson, cause, hint) in [
        (named(""), "too large to fill", "random: 5x5"),
        (named("random: 25x25"), "too large", "up to 24"),
        (
            named("random: 4x4\ngenerations: 5"),
            "grids of dice",
            "fewer",
        ),
        (
            named("random: 4x4\ntask: period"),
            "cannot be set",
            "`count`",
        ),
        (
            forest("random: 4x4\nmix: tree 50%"),
            "nothing happens",
            "`mix`",
        ),
        (forest("set: spread = 33.333337%\n\nTF"), "no die", "1 in 3"),
    ] {
        assert_holds(&said(&lesson), &[cause, hint]);
    }
}

#[test]
fn each_sheet_of_a_class_set_has_its_own_cells_and_key() {
    let lesson = forest("random: 4x4\nmix: tree 50%, fire 10%");
    let set = |sheets| {
        let mut request = web();
        request.exporters.push(Exporter::ClassSet { sheets });
        Made::clean(&[("a.md", &checked(&lesson))], &request)
    };
    let (made, fewer) = (set(6), set(2));
    let mut starts = BTreeSet::new();
    for sheet in 1..=6 {
        let name = format!("a-{sheet}.html");
        let page = made.body(&name);
        let (paper, pad) = (&data(&page, "paper")[0], &data(&page, "pad")[0]);
        let start = picture(&paper["board"], &paper["given"], ".TFA");
        let key = picture(&pad["board"], &pad["check"]["cells"], ".TFA");
        assert_eq!(['T', 'F'].map(|it| start.matches(it).count()), [8, 2]);
        assert_eq!(key.replace('F', "T"), start.replace('F', "A"));
        assert!(key.contains('F') && starts.insert(start));
        assert!(!fewer.has(&name) || data(&fewer.body(&name), "paper")[0] == *paper);
    }
}

#[test]
fn every_named_model_deals_a_grid_on_which_something_happens() {
    for name in crate::life::model::named::names() {
        let lesson = block("exercise", &format!("rule: {name}\nrandom: 4x4"));
        let page = Made::page(&checked(&lesson)).body("a.html");
        let (paper, pad) = (&data(&page, "paper")[0], &data(&page, "pad")[0]);
        assert_ne!(paper["given"], pad["check"]["cells"], "{name}");
    }
}

#[test]
fn a_fingerprint_follows_the_sentences_and_the_dice_that_matter() {
    let of = |lesson: String| {
        let sheet = data(&Made::page(&lesson).body("a.html"), "sheet");
        let parts = sheet[0]["parts"].as_array().unwrap();
        parts[parts.len() - 1]["question"].to_string()
    };
    let with = |more: &str| of(forest(&format!("{more}\n\nTT.\nFTT")));
    let reworded = |from, to| of(forest("\nTT.\nFTT").replace(from, to));
    assert_eq!(with(""), with("seed: 2"));
    assert_eq!(with(""), reworded("at least 1", "more than 0"));
    assert_eq!(with("task: count"), with("task: count\nof: fire"));
    let different = [
        with(""),
        reworded("at least 1", "exactly 1"),
        with("set: spread = 60%"),
        with("set: spread = 70%"),
        with("set: spread = 60%\nseed: 2"),
        with("task: count"),
        with("task: count\nof: tree"),
    ];
    assert_eq!(BTreeSet::from_iter(&different).len(), different.len());
}

#[test]
fn only_a_page_with_a_model_has_the_brushes() {
    let has_them = |lesson: &str| Made::page(lesson).text("a.html").contains("class Brushes");
    assert!(has_them(&block("exercise", "rule: WireWorld\n\nTHWW")));
    assert!(!has_them(&block("exercise", "OOO")));
}
