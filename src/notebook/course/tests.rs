//! Whole operations, through their messages.

use serde_json::{Value, json};

use crate::compile::{Request, compile};
use crate::export::BUILT_IN;
use crate::notebook::testing::TestCourse;
use crate::runner::Cache;

/// Gives the changes that undo these.
fn apply(course: &TestCourse, changes: &Value) -> Value {
    course.ask(json!({"type": "changeFiles", "changes": changes}))["undo"].clone()
}

fn plan(course: &TestCourse, mut wish: Value) -> Value {
    wish["type"] = "planChange".into();
    course.ask(wish)["changes"].clone()
}

fn perform(course: &TestCourse, wish: Value) -> Value {
    apply(course, &plan(course, wish))
}

fn make(course: &TestCourse, starter: &str, locale: Value) -> Value {
    let wish = json!({"action": "make", "starter": starter, "folder": "", "locale": locale});
    perform(course, wish)
}

fn contents(course: &TestCourse) -> Vec<(String, String)> {
    let with_text = |path: String| (course.text(&path), path);
    course.paths().into_iter().map(with_text).collect()
}

#[test]
fn the_list_outlives_broken_files() {
    let course = TestCourse::new(&[
        ("course.yaml", "title: Mine\npaper: a5\n"),
        ("10-b.md", "---\nx: [\n---\n# B\n"),
        ("2-a.md", "\0"),
        ("u/c.md", "# C\n"),
        ("README.md", "# No lesson\n"),
    ]);
    assert_eq!(
        course.ask(json!({"type": "course"})),
        json!({"title": "Mine", "lessons": [
            {"path": "2-a.md", "folder": "", "number": 2, "title": "2-a"},
            {"path": "10-b.md", "folder": "", "number": 10, "title": "B"},
            {"path": "u/c.md", "folder": "u", "number": null, "title": "C"},
        ]})
    );
}

#[test]
fn namesakes_swap_with_their_links_and_swap_back() {
    let course = TestCourse::new(&[("1-q.md", "[](2-q.md) one"), ("2-q.md", "[](1-q.md) two")]);
    let before = contents(&course);
    let wish = json!({"action": "reorder", "path": "2-q.md", "to": 0});
    let undo = perform(&course, wish);
    assert_eq!(course.paths(), ["1-q.md", "2-q.md"]);
    assert_eq!(course.text("1-q.md"), "[](2-q.md) two");
    apply(&course, &undo);
    assert_eq!(contents(&course), before);
}

#[test]
fn undoing_a_rename_keeps_later_work() {
    let course = TestCourse::new(&[("01-a.md", "# A\n"), ("02-b.md", "[](01-a.md)\n")]);
    let wish = json!({"action": "rename", "path": "01-a.md", "title": "Why: guns?"});
    let undo = perform(&course, wish);
    assert_eq!(course.text("01-why-guns.md"), "# Why: guns?\n");
    course.put("02-b.md", course.text("02-b.md") + "Later\n");
    assert_eq!(course.text("02-b.md"), "[](01-why-guns.md)\nLater\n");
    apply(&course, &undo);
    assert_eq!(course.text("01-a.md"), "# A\n");
    assert_eq!(course.text("02-b.md"), "[](01-a.md)\nLater\n");
}

#[test]
fn a_step_that_fails_takes_the_earlier_ones_back() {
    let course = TestCourse::new(&[("1-a.md", "[](2-b.md)"), ("2-b.md", "b")]);
    let wish = json!({"action": "reorder", "path": "1-a.md", "to": 1});
    let changes = plan(&course, wish);
    course.put("1-b.md", "in the way");
    let before = contents(&course);
    course.refusal(json!({"type": "changeFiles", "changes": changes}));
    assert_eq!(contents(&course), before);
}

#[test]
fn gaps_in_the_numbers_close() {
    let course = TestCourse::new(&[("01-a.md", "[](05-b.md)"), ("03-b.md", ""), ("05-b.md", "")]);
    perform(&course, json!({"action": "closeGaps", "folder": ""}));
    assert_eq!(course.paths(), ["01-a.md", "02-b.md", "03-b.md"]);
    assert_eq!(course.text("01-a.md"), "[](03-b.md)");
}

#[test]
fn a_second_quiz_has_other_seeds() {
    let course = TestCourse::default();
    make(&course, "quiz", json!({"lang": "en"}));
    make(&course, "quiz", json!({"lang": "en"}));
    assert!(course.text("01-quiz.md").contains("id: next\n"));
    assert!(course.text("02-quiz.md").contains("id: next-2\n"));
    make(&course, "forest-fire", json!({"lang": "en"}));
    make(&course, "forest-fire", json!({"lang": "en"}));
    let second = course.text("04-forest-fire.md");
    assert!(second.contains("id: forest-2\n") && second.contains("rule: forest-2\n"));
}

#[test]
fn deleted_files_are_all_kept() {
    let course = TestCourse::new(&[("u/a.md", "new"), ("_deleted/u/a.md", "old")]);
    let undo = apply(&course, &json!([{"do": "discard", "path": "u/a.md"}]));
    assert_eq!(course.paths(), ["_deleted/u/a (2).md", "_deleted/u/a.md"]);
    apply(&course, &undo);
    assert_eq!(course.text("u/a.md"), "new");
}

#[test]
fn only_a_starters_name_follows_the_title() {
    let course = TestCourse::new(&[("01-mine.md", "# A\n"), ("02-neue-lektion.md", "# B\n")]);
    for path in course.paths() {
        perform(&course, json!({"action": "fitName", "path": path}));
    }
    assert_eq!(course.paths(), ["01-mine.md", "02-b.md"]);
}

#[test]
fn language_and_paper_go_to_a_new_course_and_else_to_the_lesson() {
    let course = TestCourse::default();
    make(&course, "quiz", json!({"lang": "fr-CA", "paper": "letter"}));
    assert_eq!(course.paths(), ["01-contrôle.md", "course.yaml"]);
    assert_eq!(course.text("course.yaml"), "lang: fr\npaper: letter\n");
    make(&course, "blank", json!({"lang": "de"}));
    assert_eq!(
        course.text("02-neue-lektion.md"),
        "---\ntitle: Neue Lektion\nlang: de\n---\n"
    );
}

#[test]
fn the_bundled_course_keeps_clear_of_other_lessons() {
    let course = TestCourse::new(&[("course.yaml", "title: Mine\n")]);
    let wish = json!({"action": "bundled", "locale": {"lang": "en"}});
    perform(&course, wish.clone());
    assert_eq!(course.paths().len(), super::BUNDLED_COURSE.len());
    assert_eq!(course.text("course.yaml"), "title: Mine\n");
    course.put("06-spaceships.md", "mine");
    perform(&course, wish);
    assert_eq!(course.text("06-spaceships.md"), "mine");
    assert!(course.text("game-of-life/06-spaceships.md").len() > 1000);
}

#[test]
fn every_starter_builds_without_a_warning() {
    let course = TestCourse::default();
    for lang in ["en", "de", "fr", "es"] {
        for starter in ["blank", "worksheet", "quiz", "forest-fire"] {
            make(&course, starter, json!({"lang": lang}));
        }
    }
    let starters = BUILT_IN.iter().filter(|file| super::is_starter(file.0));
    assert_eq!(course.paths().len(), starters.count());
    let report = compile(&course.store, &Request::check(), &Cache::default()).report;
    assert_eq!(report.diagnostics, []);
}

#[test]
fn the_form_shows_own_inherited_and_bad_values() {
    let course = TestCourse::new(&[("course.yaml", "title: T\nPaper: US-Letter\n")]);
    let text = "---\nself-check: yes\nminutes: soon\n---\n# 😀\n";
    let lesson = json!({"path": "a.md", "text": text});
    let form = course.ask(json!({"type": "settings", "lesson": lesson}));
    let field = |name: &str| {
        let mut fields = form["fields"].as_array().unwrap().iter();
        fields.find(|field| field["name"] == name).unwrap()
    };
    assert_eq!(field("paper")["inherited"], "letter");
    assert_eq!(field("title")["inherited"], "");
    assert_eq!(field("self-check")["value"], "true");
    assert!(field("minutes")["problem"].is_object());
    let set = json!({"type": "setSetting", "lesson": lesson, "name": "title", "value": "😀!"});
    assert_eq!(
        course.ask(set)["splice"],
        json!({"start": 42, "end": 42, "text": "!"})
    );
}
