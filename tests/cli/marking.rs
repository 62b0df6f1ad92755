//! `lifedoc mark`, and the pages of a class set in the output folder.

use std::fs;

use serde_json::{Value, json};

use crate::course::{Course, assert_holds, tree};
use crate::support::{Outcome, data};

const LESSON: &str =
    "> [!QUESTION] points: 3\n> Why?\n\n```life exercise\nid: q\nrandom: 4x4\n```\n";

fn hand_in(course: &Course, page: &str, name: &str) -> String {
    let page = course.text(page);
    let sheet = page
        .split("<div data-sheet=\"")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    let mut file: Value = serde_json::from_str(&sheet.replace("&quot;", "\"")).unwrap();
    (file["format"], file["version"], file["name"]) =
        (json!("lifedoc-answers"), json!(1), json!(name));
    file["parts"][0]["answers"] = json!({ "text": "Because." });
    file.to_string()
}

fn put(course: &Course, path: &str, content: impl AsRef<[u8]>) {
    fs::create_dir_all(course.path(path).parent().unwrap()).unwrap();
    fs::write(course.path(path), content).unwrap();
}

fn mark(course: &Course, lesson: &str) -> Outcome {
    course.run(&["mark", lesson, "in", "-o", "in/marks"])
}

#[test]
fn a_class_is_marked_and_what_the_teacher_types_is_never_lost() {
    let course = Course::new(&[("a.md", LESSON), ("b.md", "> [!QUESTION]\n> How?\n")]);
    course.build(&["--format", "html", "--variants", "2"]);
    put(&course, "in/.DS_Store", "");
    put(&course, "in/photo.jpg", [0xff, 0xd8, 0xff]);
    let refused = mark(&course, "lessons/a.md");
    assert_holds(
        &refused.stderr,
        &["photo.jpg is not marked", "nothing was written"],
    );
    assert!(refused.status == 1 && !course.path("in/marks").exists());

    put(&course, "in/ana.json", hand_in(&course, "a-1.html", "Ana"));
    put(
        &course,
        "in/Ben_1/file.json",
        hand_in(&course, "a-2.html", "Ben"),
    );
    let first = mark(&course, "lessons/a.md");
    assert_holds(
        &first.stderr,
        &[
            "Marked 2 pupils, and left out 1 file",
            "Left for you: 2 answers",
        ],
    );
    assert_eq!(first.status, 0);
    let read = |name: &str| fs::read(course.path("in/marks").join(name)).unwrap();
    let text = |name: &str| String::from_utf8(read(name)).unwrap();
    assert!(read("feedback.pdf").starts_with(b"%PDF"));
    assert_holds(&text("report.html"), &["Because.", "photo.jpg"]);

    put(
        &course,
        "in/marks/written.csv",
        "Exercise,Name,Score\r\nExercise 1,Ben,lots\r\n",
    );
    let before = tree(&course.path("in"));
    assert_holds(
        &mark(&course, "lessons/a.md").stderr,
        &["written.csv:2", "`lots`"],
    );
    put(&course, "in/b.json", hand_in(&course, "b.html", "Ana"));
    assert_holds(
        &mark(&course, "lessons/b.md").stderr,
        &["holds the marks of `a`"],
    );
    fs::remove_file(course.path("in/b.json")).unwrap();
    assert!(tree(&course.path("in")) == before);

    let typed = "Exercise,Name,Score,Mine\r\nExercise 1,Ben,2.5,see me\r\n";
    put(&course, "in/marks/written.csv", typed);
    assert_holds(
        &mark(&course, "lessons/a.md").stderr,
        &["Took 1 change", "left out 1 file"],
    );
    assert_holds(&text("marks.csv"), &["\"Ben\",2.5,0,2.5,5,50,0,2,"]);
    assert_eq!(text("earlier/1-written.csv"), typed);
}

#[test]
fn files_and_scores_of_version_1_are_read() {
    let course = Course::new(&[]);
    let stored = data("hand-in-1");
    put(
        &course,
        "marks/scores.json",
        fs::read(stored.join("scores.json")).unwrap(),
    );
    let [lesson, answers] =
        ["homework.md", "answers"].map(|it| stored.join(it).display().to_string());
    let outcome = course.run(&["mark", &lesson, &answers]);
    assert!(
        outcome.status == 0 && !outcome.stderr.contains("warning"),
        "{}",
        outcome.stderr
    );
    // Every answer is right, and the stored scores give the written ones all their points.
    let mut book = csv::Reader::from_path(course.path("marks/marks.csv")).unwrap();
    let percent = book
        .headers()
        .unwrap()
        .iter()
        .position(|it| it == "Percent")
        .unwrap();
    let results: Vec<String> = book
        .records()
        .map(|row| row.unwrap()[percent].into())
        .collect();
    assert_eq!(results, ["100", "100"]);
}

#[test]
fn the_pages_of_a_set_stay_until_their_lesson_changes() {
    let course = Course::new(&[("a.md", LESSON)]);
    let web = |more: &[&str]| course.build(&[&["--format", "html"], more].concat()).stderr;
    web(&["--variants", "3"]);
    let page = course.bytes("a-2.html");
    assert_holds(&web(&["--variants", "3"]), &["up to date"]);
    web(&["--force"]);
    assert!(course.has("a-3.html") && !course.has("a-1.pdf"));
    web(&["--variants", "2"]);
    assert!(!course.has("a-3.html") && course.bytes("a-2.html").len() == page.len());
    course.write("a.md", LESSON.replace("Why", "How"));
    assert_holds(&web(&[]), &["own pages of `a` are removed"]);
    assert!(!course.has("a-1.html"));
}
