//! Named sheets and the compact key.

use std::collections::BTreeSet;

use serde_json::Value;

use super::support::{Made, assert_holds, block};
use crate::compile::{ClassList, Exporter, Request};
use crate::document::Edition;

/// A key that holds its own data, where a test can read it.
pub const KEY_AS_DATA: (&str, &str) = (
    "templates/key.typ",
    "#set document(title: \"Key\", description: read(\"key.json\"))\nKey",
);

pub fn named(list: &str, edition: Edition) -> Request {
    Request {
        editions: vec![edition],
        exporters: vec![Exporter::Handouts],
        class_list: Some(ClassList::read("class.csv", list.as_bytes()).unwrap()),
        ..Request::default()
    }
}

pub fn only_key(list: &str) -> Request {
    Request {
        only_joined_sheets: true,
        only_compact_key: true,
        ..named(list, Edition::Teacher)
    }
}

/// Of a course with `KEY_AS_DATA`.
pub fn key_sections(made: &Made, path: &str) -> Vec<Value> {
    let pdf = made.text(path);
    let end = "</x:xmpmeta>";
    let metadata = &pdf[pdf.find("<x:xmpmeta").unwrap()..pdf.find(end).unwrap() + end.len()];
    let metadata = roxmltree::Document::parse(metadata).unwrap();
    let mut texts = metadata.descendants().filter_map(|node| node.text());
    let key: Value = serde_json::from_str(texts.find(|it| it.starts_with('{')).unwrap()).unwrap();
    key["sections"].as_array().unwrap().clone()
}

/// The value of `field` in each of `items`.
pub fn each<'a>(items: &'a Value, field: &str) -> Vec<&'a str> {
    let items = items.as_array().unwrap().iter();
    items.map(|item| item[field].as_str().unwrap()).collect()
}

fn page_count(made: &Made, path: &str) -> usize {
    made.text(path).matches("/Type/Page/").count()
}

fn pupils(count: usize) -> String {
    (1..=count).map(|n| format!("Pupil {n}\n")).collect()
}

fn random(id: &str, options: &str) -> String {
    block("exercise", &format!("id: {id}\npoints: 2\n{options}"))
}

#[test]
fn a_pupil_keeps_their_sheet_when_the_list_changes() {
    let lesson = [
        random("a", "random: 5x5"),
        random("b", "task: classify\nrandom: 5x5\ndeal: even"),
        random("c", "task: mistake\npattern: glider\ndeal: even"),
        random("d", "task: count\nsoup: 4x4"),
        "> [!QUESTION]\n> Which?\n>\n> - [x] One\n> - [ ] Two\n> - [ ] Three\n".into(),
    ]
    .concat();
    let sheets = |list| Made::new(&[("a.md", &lesson)], &named(list, Edition::Teacher));
    let (before, after) = (sheets("Aa Bb\nCc Dd"), sheets("Name\nEe\nCc Dd\nAa Bb"));
    assert!(before.bytes("teacher/a-1.pdf") == after.bytes("teacher/a-3.pdf"));
    assert!(before.bytes("teacher/a-2.pdf") == after.bytes("teacher/a-2.pdf"));
}

#[test]
fn the_key_has_each_pupils_own_answers_and_shared_ones_once() {
    let lesson = random("a", "pattern: glider") + &random("b", "random: 5x5");
    let key = |list: &str| {
        let made = Made::clean(&[("a.md", &lesson), KEY_AS_DATA], &only_key(list));
        key_sections(&made, "teacher/a-key.pdf").remove(0)
    };
    let (first, second) = (key("Aa Bb\nCc Dd\nEe Ff"), key("FF, Ee\nBb, Aa"));
    assert_eq!(each(&first["sheets"], "name"), ["Aa Bb", "Cc Dd", "Ee Ff"]);
    assert_eq!(each(&first["shared"], "number"), ["1"]);
    assert_eq!(first["total"], "4 points");
    let answers = |key: &Value, sheet: usize| key["sheets"][sheet]["answers"].clone();
    assert_eq!(each(&answers(&first, 0), "points"), ["2 points"]);
    assert_eq!(answers(&first, 0), answers(&second, 1));
    assert_eq!(answers(&first, 2), answers(&second, 0));
    let different = BTreeSet::from_iter((0..3).map(|sheet| answers(&first, sheet).to_string()));
    assert_eq!(different.len(), 3);
}

#[test]
fn the_key_to_28_quizzes_of_two_grids_has_at_most_four_pages() {
    for (paper, size) in [("a4", "5x5"), ("letter", "16x16")] {
        let options = format!("random: {size}");
        let lesson = format!("---\npaper: {paper}\n---\n") + &random("a", &options);
        let lesson = lesson + &random("b", &options);
        let made = Made::clean(&[("a.md", &lesson)], &only_key(&pupils(28)));
        let pages = page_count(&made, "teacher/a-key.pdf");
        assert!((1..=4).contains(&pages), "{pages} pages for {size}");
        assert_holds(&made.text("teacher/a-key.pdf"), &["<pdfuaid:part>1<"]);
    }
}

#[test]
fn the_key_to_28_of_the_bundled_quiz_has_at_most_four_pages() {
    let quiz = include_str!("../../../lessons/sheets/rules-quiz.md");
    let made = Made::clean(&[("a.md", quiz)], &only_key(&pupils(28)));
    assert!((1..=4).contains(&page_count(&made, "teacher/a-key.pdf")));
}

#[test]
fn names_stay_text_and_only_in_the_class_set() {
    let list = "Name\nZq #panic() <b>$x$\n../Zq\\\n";
    let request = Request {
        class_list: named(list, Edition::Student).class_list,
        ..Request::default()
    };
    let course = [("a.md", &*random("a", "random: 4x4"))];
    let mut made = Made::clean(&course, &request);
    assert_holds(&made.text("a-1.pdf"), &["Zq #panic()"]);
    for edition in ["", "teacher/"] {
        for end in ["1", "2", "all"] {
            made.outputs
                .remove(&format!("{edition}a-{end}.pdf"))
                .unwrap();
        }
    }
    made.outputs.remove("teacher/a-key.pdf").unwrap();
    for page in ["a-1.html", "a-2.html"] {
        assert!(!made.text(page).contains("Zq"));
        made.outputs.remove(page);
    }
    assert!(made.outputs == Made::clean(&course, &Request::default()).outputs);
}

#[test]
fn a_letter_that_no_font_has_is_blamed_on_the_list() {
    let made = Made::new(&[("a.md", "Text")], &named("Aa\nB字", Edition::Teacher));
    assert_holds(&made.said(), &["no font has 字", "class.csv:2:"]);
    assert_eq!(made.report.diagnostics.len(), 1);
}

#[test]
fn duplex_starts_each_sheet_on_a_new_leaf() {
    for (duplex, pages) in [(false, 3), (true, 6)] {
        let request = Request {
            duplex,
            ..named(&pupils(3), Edition::Student)
        };
        let made = Made::clean(&[("a.md", "Text")], &request);
        assert_eq!(page_count(&made, "a-all.pdf"), pages);
        assert_eq!(page_count(&made, "a-1.pdf"), 1);
    }
}

#[test]
fn a_template_that_drops_names_or_may_not_pad_is_warned_of() {
    let request = Request {
        duplex: true,
        only_joined_sheets: true,
        ..named(&pupils(2), Edition::Teacher)
    };
    let said = |template: &str| {
        let course = [("a.md", "Text"), ("templates/handout.typ", template)];
        let made = Made::new(&course, &request);
        assert!(made.has("teacher/a-key.pdf"));
        made.said()
    };
    let bare = said("#set document(title: \"A\")\nText");
    assert_holds(
        &bare,
        &["does not print the pupils' names", "may not start"],
    );
    let built_in = include_str!("../../../templates/handout.typ");
    assert_eq!(said(&format!("// Changed.\n{built_in}")), "");
}

#[test]
fn the_keys_name_yields_to_a_lessons_and_the_sheets_keep_theirs() {
    let course = [("a.md", "One"), ("a-key.md", "Two")];
    let made = Made::clean(&course, &named("Aa", Edition::Teacher));
    for name in ["a-1", "a-all", "a-sheet-key", "a-key", "a-key-key"] {
        assert!(made.has(&format!("teacher/{name}.pdf")), "{name}");
    }
    assert_holds(&made.report.notices.concat(), &["a-sheet-key.pdf"]);
}
