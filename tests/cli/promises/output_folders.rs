//! An old output folder can be built over.

use std::collections::BTreeMap;
use std::fs;

use super::fixture::{EDITIONS, restore, restore_only};
use super::pdf::{alt_text, pdf_strings};
use crate::course::{Course, assert_holds, block, differences};

fn is_class_set(path: &str) -> bool {
    path.contains("1-quiz-")
}

/// A build's outputs, without lifedoc's own records and without the class set.
fn published(course: &Course) -> BTreeMap<String, Vec<u8>> {
    let mut files = course.outputs();
    files.retain(|path, _| !path.contains(".lifedoc/") && !is_class_set(path));
    files
}

#[test]
fn a_build_over_an_old_output_folder_equals_a_clean_one() {
    let old = restore("built");
    let clean = restore_only("built", |name| name.starts_with("lessons/"));
    assert!(old.has(".lifedoc/web.json") && old.has("teacher/.lifedoc/print.json"));
    for course in [&old, &clean] {
        course.build(&[]);
    }
    assert_eq!(differences(&published(&old), &published(&clean)), [""; 0]);
}

fn class_set(course: &Course) -> BTreeMap<String, Vec<u8>> {
    let mut files = course.outputs();
    files.retain(|path, _| is_class_set(path));
    files
}

#[test]
fn an_old_class_set_gives_way_to_a_new_one_and_is_kept() {
    let old = restore("built");
    let clean = restore_only("built", |name| name.starts_with("lessons/"));
    let printed = class_set(&old);
    for course in [&old, &clean] {
        let args = "build lessons/1-quiz.md --variants 1 --seed 7".split(' ');
        assert_eq!(course.run(&args.collect::<Vec<_>>()).status, 0);
    }
    let mut expected = class_set(&clean);
    assert!(expected.contains_key("teacher/1-quiz-1.pdf"));
    for (path, bytes) in printed {
        let earlier = path.replace("1-quiz-", "_earlier/1-quiz/set-1/1-quiz-");
        expected.insert(earlier, bytes);
    }
    assert_eq!(differences(&class_set(&old), &expected), [""; 0]);
}

#[test]
fn an_old_class_set_stays_until_its_lesson_changes() {
    let course = restore("built");
    let printed = class_set(&course);
    course.build(&["lessons/1-quiz.md"]);
    assert_eq!(differences(&class_set(&course), &printed), [""; 0]);
    course.write("1-quiz.md", "# Another quiz");
    course.build(&["lessons/1-quiz.md"]);
    assert!(course.has("teacher/_earlier/1-quiz/set-1/1-quiz-1.pdf"));
    assert!(!course.has("1-quiz-1.pdf"));
}

#[test]
fn the_old_outputs_of_a_removed_lesson_go_and_the_teachers_own_files_stay() {
    let course = restore_only("built", |name| name != "lessons/3-blinker.md");
    let own_files = [
        "notes.html",
        "teacher/marks.csv",
        "figures/3-blinker/my.svg",
    ];
    for name in own_files {
        fs::write(course.path("output").join(name), "mine").unwrap();
    }
    assert!(course.has("3-blinker.pdf") && course.has("teacher/figures/3-blinker/row.gif"));
    course.build(&[]);

    let mut left: Vec<String> = published(&course).into_keys().collect();
    left.retain(|path| path.contains("3-blinker"));
    assert_eq!(left, ["figures/3-blinker/my.svg"]);
    for name in own_files {
        assert_eq!(course.text(name), "mine");
    }
    for edition in EDITIONS {
        let contents = course.text(&format!("{edition}index.html"));
        assert!(contents.contains("2-search.html") && !contents.contains("3-blinker"));
    }
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    assert_holds(text, parts);
    let places = parts.iter().map(|part| text.find(part));
    assert!(places.is_sorted(), "{parts:?} are out of order in:\n{text}");
}

#[test]
fn a_lesson_with_an_error_keeps_its_old_outputs_and_its_place() {
    let course = restore("built");
    let outputs_of_lesson = || {
        let mut files = published(&course);
        files.retain(|path, _| path.contains("2-search"));
        files
    };
    let before = outputs_of_lesson();
    assert!(before.contains_key("2-search.html"));
    course.write("2-search.md", block("still", "rule: nonsense\n\nOOO"));
    // A new lesson shows that the contents and the book were made again, and not merely left alone.
    course.write("4-new.md", "# A newcomer");
    let outcome = course.run(&["build"]);
    assert_eq!(outcome.status, 1, "{}", outcome.stderr);
    assert_holds(&outcome.stderr, &["2-search.md"]);
    assert_eq!(differences(&before, &outputs_of_lesson()), [""; 0]);

    let titles = ["A quiz", "A search", "A blinker", "A newcomer"];
    for edition in EDITIONS {
        let contents = course.text(&format!("{edition}index.html"));
        assert_in_order(&contents, &titles);
        assert_holds(&contents, &["2-search.html", "2-search.pdf"]);

        let book = format!("{edition}course.pdf");
        let bookmarks = pdf_strings(&course.bytes(&book), "/Title").join("\n");
        assert_in_order(&bookmarks, &titles);
        let figures = alt_text(&course, &book);
        assert_holds(&figures, &["The smallest still life"]);
        let has_note = figures.contains("A picture for the teacher");
        assert_eq!(has_note, edition == "teacher/");
    }
}
