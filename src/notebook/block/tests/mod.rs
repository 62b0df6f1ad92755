mod annotations;
mod folded;
mod models;

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::block::{Input, Kind, Task};
use crate::export::BUILT_IN;
use crate::life::testing::seeded;
use crate::notebook::lesson_text::LessonText;
use crate::notebook::testing::TestCourse;

type States = BTreeMap<(i64, i64), i64>;

/// A lesson with one block between two other texts.
struct Page {
    course: TestCourse,
    before: &'static str,
    source: String,
}

const AFTER: &str = "\n\nAnd 😀 after.\n";

impl Page {
    fn new(source: &str) -> Self {
        Self::after("# É 😀\n\n", source)
    }

    fn of(body: &str) -> Self {
        Self::new(&format!("```life\n{body}\n```"))
    }

    fn after(before: &'static str, source: &str) -> Self {
        let files = [("wide.rle", "x = 90, y = 1, rule = B36/S23\n3o84b3o!")];
        Self {
            course: TestCourse::new(&files),
            before,
            source: source.into(),
        }
    }

    fn text(&self) -> String {
        format!("{}{}{AFTER}", self.before, self.source)
    }

    fn message(&self, mut fields: Value) -> Value {
        let start = self.before.encode_utf16().count();
        let end = start + self.source.encode_utf16().count();
        fields["lesson"] = json!({ "path": "a.md", "text": self.text() });
        fields["range"] = json!({ "start": start, "end": end });
        fields
    }

    fn ask(&self, fields: Value) -> Value {
        self.course.ask(self.message(fields))
    }

    /// Applies the splice as the page would, and checks that it stays within the block.
    fn edit(&mut self, edit: Value) -> Value {
        let reply = self.ask(json!({ "type": "editBlock", "edit": edit }));
        if let Some(new) = reply["splice"]["text"].as_str() {
            let at = |end: &str| reply["splice"][end].as_u64().unwrap() as usize;
            let mut units: Vec<u16> = self.text().encode_utf16().collect();
            units.splice(at("start")..at("end"), new.encode_utf16());
            let text = String::from_utf16(&units).unwrap();
            let inner = text.strip_prefix(self.before).unwrap().strip_suffix(AFTER);
            self.source = inner.unwrap().into();
        }
        reply
    }

    fn grid(&self) -> Value {
        self.ask(json!({ "type": "blockCells" }))
    }

    fn states(&self) -> States {
        let list: Vec<i64> = serde_json::from_value(self.grid()["cells"].clone()).unwrap();
        list.chunks(3).map(|it| ((it[0], it[1]), it[2])).collect()
    }

    /// Checks that the block then has the wanted cells, with its rule, grid and marks in place.
    fn click(&mut self, cells: &[(i64, i64)]) {
        let (old, mut wanted) = (self.grid(), self.states());
        for cell in cells {
            if wanted.remove(cell).is_none() {
                wanted.insert(*cell, 1);
            }
        }
        let list: Vec<i64> = wanted
            .iter()
            .flat_map(|(&(x, y), &it)| [x, y, it])
            .collect();
        let reply = self.edit(json!({ "type": "cells", "cells": list }));
        let [dx, dy]: [i64; 2] = serde_json::from_value(reply["shift"].clone()).unwrap();
        let moved = wanted.iter().map(|(&(x, y), &it)| ((x + dx, y + dy), it));
        assert_eq!(self.states(), moved.collect(), "{}", self.source);
        let shifted = |area: &Value| match serde_json::from_value::<[i64; 4]>(area.clone()) {
            Ok([x, y, width, height]) => json!([x + dx, y + dy, width, height]),
            Err(_) => Value::Null,
        };
        let new = self.grid();
        assert_eq!(new["rule"], old["rule"], "{}", self.source);
        assert_eq!(new["grid"], shifted(&old["grid"]), "{}", self.source);
        let ends = |grid: &Value, (dx, dy): (i64, i64)| -> Vec<[[i64; 2]; 2]> {
            let all = grid["annotations"].as_array().into_iter().flatten();
            let shapes = all.filter(|it| it["option"] != "place");
            let ends = shapes.map(|it| serde_json::from_value(it["ends"].clone()).unwrap());
            ends.map(|it: [[i64; 2]; 2]| it.map(|[x, y]| [x + dx, y + dy]))
                .collect()
        };
        assert_eq!(ends(&new, (0, 0)), ends(&old, (dx, dy)));
    }

    fn errors(&self) -> Vec<String> {
        let (path, text) = ("a.md".into(), self.text());
        let errors = LessonText { path, text }.inspect(&self.course.notebook(), |made| {
            let errors = made.diagnostics.iter().filter(|found| found.is_error());
            errors.map(|found| found.fault.message.clone()).collect()
        });
        errors.unwrap()
    }
}

#[track_caller]
fn clicked(body: &str, cells: &[(i64, i64)], expected: &str) {
    let mut page = Page::of(body);
    page.click(cells);
    assert_eq!(page.source, format!("```life\n{expected}\n```"));
}

#[test]
fn a_drawing_keeps_its_symbols_and_margins() {
    clicked("....\n.*..\n....", &[(2, 1)], "....\n.**.\n....");
    clicked("0 0 0\n0 0 0", &[(3, 0)], "0 0 0 1\n0 0 0 0");
    clicked("⬛️⬛️", &[(0, -1)], "⬛️⬜\n⬛️⬛️");
    clicked("!Name\n.O\n\nOOO", &[(1, 1)], "!Name\n.O\n.O.\nOOO");
    clicked("[[0, 1],\n [1, 0]]", &[(0, 0)], "[[1, 1],\n [1, 0]]");
    clicked(".O.", &[(1, 0)], "...");
}

#[test]
fn rle_stays_rle() {
    let old = "#C Hi\nx=3,y=3, rule=B36/S23\nbo$2bo$3o! Bye";
    clicked(
        old,
        &[(-1, 3)],
        "#C Hi\nx=4,y=4, rule=B36/S23\n2bo$3bo$b3o$o! Bye",
    );
    clicked(
        "rule: Brian's Brain\nAB$AB!",
        &[(2, 0)],
        "rule: Brian's Brain\nABA$AB!",
    );
}

#[test]
fn options_follow_the_origin() {
    clicked(
        "Mark : 0, 0 \"at 1,1\"\nview: 9x9\nplace: block at 4,4\ntoggle: 7,7 8,8\nOO",
        &[(-2, 0)],
        "Mark : 2, 0 \"at 1,1\"\nview: 2,0 9x9\nplace: block at 6,4\ntoggle: 9,7 10,8\nO.OO",
    );
}

#[test]
fn a_named_pattern_becomes_a_drawing_and_a_large_one_gets_toggles() {
    clicked("pattern: glider\nid: a", &[(0, 0)], "id: a\nOO.\n..O\nOOO");
    clicked(
        "file: wide.rle",
        &[(0, 0), (5, 1)],
        "file: wide.rle\ntoggle: 0,0 5,1",
    );
    clicked("file: wide.rle\ntoggle: 5,1", &[(5, 1)], "file: wide.rle");
}

#[test]
fn a_faulty_block_opens_and_is_never_drawn_over() {
    for (body, state) in [
        (".O.\nOQ%", "unreadable"),
        ("pattern: glidr", "missing"),
        ("fps: no\nOOO", "editable"),
    ] {
        let mut page = Page::of(body);
        assert_eq!(page.edit(Value::Null)["splice"], Value::Null);
        assert_eq!(page.grid()["type"], state);
    }
    assert_eq!(Page::of("soup: 400x400").grid()["type"], "tooLarge");
}

const BODIES: &[&str] = &[
    ".O.\n..O\nOOO",
    "! A note\n.*\n..*\n\n***",
    "0 1 0\n1 1 1",
    "0,1,0\n1,1,1",
    "⬜🟩⬜\n🟩🟩🟩",
    "#..\n.##",
    " O\nOOO",
    "bo$2bo$3o!",
    "#C A note\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
    "#CXRLE Pos=-3,1\nx = 3, y = 1, rule = B3/S23:T15,16\n3o!",
    "grid: torus 15x16\nOOO",
    "grid: box 16x15\n3o!",
    "grid: torus 15x15\nplace: glider at 2,2",
    "rule: Star Wars\nABC$A!",
    "#Life 1.06\n0 0\n1 1\n2 1",
    "xq4_153",
    "pattern: replicator",
    "file: wide.rle",
    "soup: 5x5",
    "soup: 20x20\ndensity: 10%",
    "place: block at 2,2\ntoggle: 0,1\nO..",
    "id: empty",
    "place: glider at 1,1 green \"1,1\"\nplace: block \"at 2,2\"",
    "place: block at 2,2 red\narrow: 0,0 3,3 \"4,4\" at 0\nO..",
    "pattern: replicator\nplace: block at 3,3 blue",
    "file: wide.rle\nplace: block at 3,3 blue",
    "grid: torus 15x15\nplace: glider at 2,2 green",
    "grid: box 16x15\npattern: toad\nplace: block at 2,2 green",
];
/// What comes before the block, its fence, and the prefix of its later lines.
const NESTS: &[(&str, &str, &str)] = &[
    ("", "```", ""),
    ("é😀\n\n> [!QUESTION]\n> Why?\n>\n> ", "~~~~", "> "),
    ("1. Look:\n\n   ", "```", "   "),
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn cells_read_back_and_the_rest_is_kept(
        body in prop::sample::select(BODIES),
        (before, fence, prefix) in prop::sample::select(NESTS),
        strokes in prop::collection::vec(prop::collection::vec((-3..6i64, -3..6i64), 1..4), 1..4),
    ) {
        let head = format!("{fence}Life  still\n{prefix}Caption :  a: b \n{prefix}mark: ");
        let body = body.replace('\n', &format!("\n{prefix}"));
        let source = format!("{head}1,1\n{prefix}{body}\n{prefix}{fence}");
        let mut page = Page::after(before, &source);
        prop_assert!(page.edit(Value::Null)["splice"].is_null());
        for mut cells in strokes {
            if let Ok([x, y, ..]) = serde_json::from_value::<[i64; 4]>(page.grid()["grid"].clone()) {
                cells.iter_mut().for_each(|it| *it = (x + 3 + it.0, y + 3 + it.1));
            }
            page.click(&cells);
            prop_assert!(page.source.starts_with(&head));
            prop_assert!(page.source.lines().skip(1).all(|line| line.starts_with(prefix)));
            prop_assert_eq!(page.source.contains("A note"), body.contains("A note"));
        }
    }
}

#[test]
fn a_search_keeps_its_open_cells() {
    let mut page = Page::new("```life solve\ngoal: still-life\n???\n?O?\n```");
    page.click(&[(0, 0)]);
    assert!(page.source.ends_with("\n.??\n?O?\n```"));
}

#[test]
fn an_option_changes_alone_and_displaces_its_rivals() {
    let mut page = Page::of("Caption :  old \nmark: 0,0\nMARK: 1,1\n\nOOO");
    let options = json!([
        ["caption", ["new\nline"]],
        ["mark", ["1,1"]],
        ["fps", ["2"]]
    ]);
    page.edit(json!({ "type": "options", "options": options }));
    assert_eq!(
        page.source,
        "```life\nCaption :  new line \nMARK: 1,1\nfps: 2\n\nOOO\n```"
    );
    page.edit(json!({ "type": "options", "options": [["pattern", ["toad"]]] }));
    assert!(page.source.ends_with("fps: 2\npattern: toad\n\n```"));
    let edit = json!({ "type": "options", "options": [["rule", ["B9"]]] });
    let message = page.message(json!({ "type": "editBlock", "edit": edit }));
    assert!(page.course.refusal(message).contains('9'));
}

#[test]
fn typing_leaves_random_cells_as_they_are() {
    let mut page = Page::new("```life exercise\nrandom: 5x5\n```");
    let before = page.states();
    page.edit(json!({ "type": "options", "options": [["prompt", ["Go on."]]] }));
    assert_eq!(page.states(), before);
    page.edit(json!({ "type": "drawing" }));
    assert!(!page.source.contains("random"));
    assert_eq!(page.states(), before);
}

#[test]
fn no_change_of_kind_or_task_leaves_an_error() {
    let kinds = Kind::ALL
        .iter()
        .filter(|&&kind| !matches!(kind, Kind::Sweep | Kind::Model));
    let kinds = kinds.map(|kind| json!({ "type": "kind", "kind": kind.name() }));
    let task = |task: &Task| json!({ "type": "kind", "kind": "exercise", "task": task.name() });
    let edits: Vec<Value> = kinds.chain(Task::ALL.iter().map(task)).collect();
    for source in [
        "```life animation\ngenerations: 120\nfps: 5\nOOO\n```",
        "```life gallery\npatterns: blinker, toad\n```",
        "```life exercise\ntask: period\nrandom: 5x5\nclass: oscillator\n```",
        "```life solve\ngoal: oscillator\nperiod: 2\n???\nOOO\n???\n```",
    ] {
        for edit in &edits {
            let mut page = Page::new(source);
            page.edit(edit.clone());
            assert_eq!(page.errors(), [""; 0], "{}", page.source);
        }
    }
}

#[test]
fn trying_a_kind_loses_no_drawing() {
    let mut page = Page::of("fps: 2\nOOO");
    let from = page.source.clone();
    page.edit(json!({ "type": "kind", "kind": "blank" }));
    page.edit(json!({ "type": "kind", "kind": "animation", "from": from }));
    assert_eq!(page.source, "```life animation\nfps: 2\nOOO\n```");
}

#[test]
fn the_line_names_the_pattern() {
    let line = Page::of(".O.\n..O\nOOO").ask(json!({ "type": "describeBlock" }));
    assert_eq!(line, "Glider: spaceship, period 4, c/4.");
}

#[test]
fn a_large_pattern_is_stored_once_and_a_small_one_never() {
    let course = TestCourse::new(&[("patterns/My-gun.rle", "o!")]);
    let import = |text: &str| {
        let (name, bytes) = ("My gun.RLE", STANDARD.encode(text));
        course.ask(json!({ "type": "importPattern", "lessonPath": "a/b.md", "name": name, "bytes": bytes }))
    };
    let small = import("x = 3, y = 1, rule = B36/S23\n3o!");
    assert_eq!(small["source"], "```life\nrule: HighLife\nOOO\n```");
    for _ in 0..2 {
        assert_eq!(import("3000o!")["file"], "../patterns/My-gun-2.rle");
    }
    assert_eq!(course.paths().len(), 2);
}

#[test]
fn an_exercise_is_saved_in_the_edition_that_is_asked_for() {
    let page = Page::new("```life exercise\nOOO\n```");
    let save = |edition: &str, format: &str| {
        let saved = page.ask(json!({ "type": "saveFigure", "edition": edition, "format": format }));
        STANDARD.decode(saved["bytes"].as_str().unwrap()).unwrap()
    };
    assert_ne!(save("student", "svg"), save("teacher", "svg"));
    assert!(save("student", "png").starts_with(b"\x89PNG"));
    assert!(save("teacher", "gif").starts_with(b"GIF89a"));
}

/// The words fall back on English, so each language's own file is searched.
#[test]
fn every_kind_task_option_and_choice_has_its_phrases() {
    let mut keys = Vec::new();
    for kind in Kind::ALL.iter().map(|kind| kind.description()) {
        let name = if kind.name.is_empty() {
            "automatic"
        } else {
            kind.name
        };
        keys.push(format!("kind.{name}"));
        keys.extend(kind.tasks.iter().map(|task| format!("task.{}", task.name)));
        for option in kind.options {
            keys.push(format!("option.{}", option.name));
            keys.push(format!("help.{}", option.name));
            if let Input::OneOf { choices } | Input::AnyOf { choices } = option.input
                && option.name != "task"
            {
                keys.extend(
                    choices
                        .iter()
                        .map(|it| format!("choice.{}", it.replace(' ', "-"))),
                );
            }
        }
    }
    for lang in ["en", "de", "fr", "es"] {
        let path = format!("words/notebook/{lang}.yaml");
        let (_, file) = BUILT_IN.iter().find(|(name, _)| *name == path).unwrap();
        for key in keys.iter().map(|key| format!("block.{key}")) {
            assert!(file.contains(&format!("\n{key}:")), "{lang}: {key}");
        }
    }
}
