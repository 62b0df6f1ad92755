//! What every later release owes to the first: scripts keep working, and what users stored still
//! opens.
//!
//! The first release made `tests/data/format-1`. If a test here fails, change the program and not
//! those files.
//! Figures may be restyled and text reworded, so nothing here depends on their look or wording.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::Value;

use crate::course::{Course, assert_holds, block, differences, tree};
use crate::support::{data, json, lifedoc, table};

/// The folders of the two editions, within the output folder.
const EDITIONS: [&str; 2] = ["", "teacher/"];

/// A copy of one of the fixture's folders, with the files that `keep` accepts.
fn restore_only(folder: &str, keep: impl Fn(&str) -> bool) -> Course {
    let course = Course::new(&[]);
    for (stored_name, bytes) in tree(&data("format-1").join(folder)) {
        // Scripts are stored under another name, to keep them from the linter.
        let name = stored_name.replace(".js.txt", ".js");
        if keep(&name) {
            let path = course.path(&name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    course
}

fn restore(folder: &str) -> Course {
    restore_only(folder, |_| true)
}

/// The strings that a PDF gives for a key, such as `/Alt`, in the order of the file.
fn pdf_strings(pdf: &[u8], key: &str) -> Vec<String> {
    String::from_utf8_lossy(pdf)
        .split(key)
        .skip(1)
        .filter_map(|rest| match rest.trim_start().split_at_checked(1)? {
            ("(", literal) => Some(literal_string(literal)),
            ("<", hex) => hex_string(hex),
            _ => None,
        })
        .collect()
}

/// The text up to the bracket that closes a PDF's literal string.
fn literal_string(source: &str) -> String {
    let mut text = String::new();
    let mut depth = 0;
    let mut letters = source.chars();
    while let Some(mut letter) = letters.next() {
        match letter {
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            '(' => depth += 1,
            '\\' => letter = letters.next().unwrap(),
            _ => {}
        }
        text.push(letter);
    }
    text
}

/// Text beyond ASCII is written as UTF-16, in hexadecimal.
fn hex_string(source: &str) -> Option<String> {
    let (digits, _) = source.strip_prefix("FEFF")?.split_once('>')?;
    let units = (0..digits.len())
        .step_by(4)
        .map(|at| u16::from_str_radix(digits.get(at..at + 4)?, 16).ok())
        .collect::<Option<Vec<u16>>>()?;
    String::from_utf16(&units).ok()
}

fn alt_text(course: &Course, pdf: &str) -> String {
    pdf_strings(&course.bytes(pdf), "/Alt").join("\n")
}

// Seeds

/// The live cells of each grid in a figure's alt text, which the fixture's `words/en.yaml` makes
/// readable.
///
/// Cells are `x,y` from the corner of the rectangle around them, so a grid's margin may change.
fn cells_in(alt: &str) -> String {
    let grids: Vec<String> = alt.split("@grid").skip(1).map(grid_cells).collect();
    grids.join(" | ")
}

fn grid_cells(grid: &str) -> String {
    let number = |text: &str| text.trim().parse::<i64>().unwrap();
    let mut cells = Vec::new();
    for row in grid.split("@row").skip(1) {
        let (y, rest) = row.split_once(':').unwrap();
        let (columns, _) = rest.split_once(';').unwrap();
        cells.extend(columns.split(',').map(|x| (number(x), number(y))));
    }
    let left = cells.iter().map(|&(x, _)| x).min().unwrap_or(0);
    let top = cells.iter().map(|&(_, y)| y).min().unwrap_or(0);
    let cells: Vec<String> = cells
        .iter()
        .map(|(x, y)| format!("{},{}", x - left, y - top))
        .collect();
    cells.join(" ")
}

/// The rows of a table under `format-1/seeds` that were recorded with these flags.
fn recorded(name: &str, flags: &str) -> Vec<BTreeMap<String, String>> {
    let mut rows = table(&format!("format-1/seeds/{name}"));
    rows.retain(|row| row["flags"] == flags);
    assert!(!rows.is_empty(), "{name} has nothing for `{flags}`");
    rows
}

fn build_quiz(format: &str, flags: &str) -> Course {
    let course = restore("seeds");
    let command = format!("lessons/quiz.md --edition student --format {format} {flags}");
    course.build(&command.split_whitespace().collect::<Vec<_>>());
    course
}

#[test]
fn seeds_give_the_same_figures() {
    for flags in ["", "--seed 7"] {
        let course = build_quiz("html", flags);
        for row in recorded("figures.tsv", flags) {
            let svg = course.text(&format!("figures/quiz/{}.svg", row["figure"]));
            let svg = roxmltree::Document::parse(&svg).unwrap();
            let title = svg.descendants().find(|node| node.has_tag_name("title"));
            let alt = title.unwrap().text().unwrap();
            assert_eq!(cells_in(alt), row["cells"], "{} {flags}", row["figure"]);
        }
    }
}

#[test]
fn seeds_give_the_same_sweep() {
    for flags in ["", "--seed 7"] {
        let csv = build_quiz("html", flags).bytes("figures/quiz/sweep.csv");
        let rows: Vec<BTreeMap<String, f64>> = csv::Reader::from_reader(&csv[..])
            .deserialize()
            .map(Result::unwrap)
            .collect();
        let expected = recorded("sweep.tsv", flags);
        assert_eq!(rows.len(), expected.len());
        for (row, expected) in rows.iter().zip(&expected) {
            for column in ["density", "mean", "lowest", "highest"] {
                // One cell in one sample moves the mean by 0.002.
                let error = row[column] - expected[column].parse::<f64>().unwrap();
                assert!(error.abs() < 0.001, "{row:?} is not {expected:?}");
            }
        }
    }
}

fn assert_same_sheets(flags: &str) {
    let course = build_quiz("pdf", flags);
    let mut sheets: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for row in recorded("sheets.tsv", flags) {
        sheets.entry(row["file"].clone()).or_default().push(row);
    }
    for (file, expected) in sheets {
        let mut alts = pdf_strings(&course.bytes(&file), "/Alt");
        alts.retain(|alt| alt.contains("@grid"));
        assert_eq!(alts.len(), expected.len(), "{file}");
        for (alt, row) in alts.iter().zip(expected) {
            assert_eq!(cells_in(alt), row["cells"], "{} in {file}", row["figure"]);
        }
    }
}

#[test]
fn seeds_give_the_same_class_set() {
    assert_same_sheets("--variants 3");
}

#[test]
fn seeds_give_the_same_retake() {
    assert_same_sheets("--variants 1 --seed 7");
}

// Output folders

fn is_class_set(path: &str) -> bool {
    path.contains("1-quiz-")
}

/// A build's outputs, without lifedoc's own records and without the class set, which it may keep or
/// remove.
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

#[test]
fn an_old_class_set_is_replaced_by_a_new_one() {
    let old = restore("built");
    let clean = restore_only("built", |name| name.starts_with("lessons/"));
    let [old, clean] = [old, clean].map(|course| {
        course.build(&["lessons/1-quiz.md", "--variants", "1", "--seed", "7"]);
        let mut files = course.outputs();
        files.retain(|path, _| is_class_set(path));
        files
    });
    assert!(clean.contains_key("teacher/1-quiz-1.pdf"));
    assert_eq!(differences(&old, &clean), [""; 0]);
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

// Templates

/// A template that the fixture changes, and the text by which an output shows the change.
struct Change {
    template: &'static str,
    /// For a PDF, the text is looked for in its alt text.
    output: &'static str,
    text: &'static str,
}

const fn change(template: &'static str, output: &'static str, text: &'static str) -> Change {
    Change {
        template,
        output,
        text,
    }
}

const PAGE: &str = "1-everything.html";
const HANDOUT: &str = "1-everything.pdf";
const CHANGES: &[Change] = &[
    change("custom.css", PAGE, "--accent: #7a3e9d"),
    change("style.css", PAGE, ".motto { font-style: italic; }"),
    change("player.css", PAGE, ".player { outline: 1px dotted; }"),
    change("base.html", PAGE, "Learning by playing"),
    change("base.html", "index.html", "Learning by playing"),
    change("lesson.html", PAGE, "A quotation from Hill School."),
    change("index.html", "index.html", "Choose one of 2 lessons."),
    change("4-player.js", PAGE, "[8, \"8×\"]"),
    change("7-school.js", PAGE, "Ask if you are stuck."),
    change("handout.typ", HANDOUT, "Our school"),
    change("handout.typ", "course.pdf", "Our school"),
    change("prose.typ", HANDOUT, "Three stars"),
    change("prose.typ", "course.pdf", "Three stars"),
    change("words/en.yaml", PAGE, "Puzzle 1"),
    change("words/en.yaml", HANDOUT, "Cells in line"),
];

impl Change {
    fn is_on_paper(&self) -> bool {
        self.output.ends_with(".pdf")
    }

    fn assert_shown(&self, course: &Course, edition: &str) {
        let output = format!("{edition}{}", self.output);
        let text = if self.is_on_paper() {
            alt_text(course, &output)
        } else {
            course.text(&output)
        };
        let template = self.template;
        assert!(text.contains(self.text), "{output} ignores {template}");
    }
}

#[test]
fn a_whole_set_of_old_templates_builds_and_shows_each_change() {
    let course = restore("restyled");
    course.build(&[]);
    for edition in EDITIONS {
        for change in CHANGES {
            change.assert_shown(&course, edition);
        }
        let figures = alt_text(&course, &format!("{edition}{HANDOUT}"));
        assert_holds(&figures, &["Three squares", "a small row"]);
    }
}

/// Builds with one old template among the built-in ones, since the manual says to delete the rest.
fn assert_works_alone(template: &str) {
    let course = restore_only("restyled", |name| {
        match name.strip_prefix("lessons/templates/") {
            Some(name) => name == template || name == "logo.png",
            None => true,
        }
    });
    let changes: Vec<&Change> = CHANGES
        .iter()
        .filter(|change| change.template == template)
        .collect();
    assert!(!changes.is_empty(), "{template} has no change to show");
    // PDFs are slow, so they are made only if they are looked at, and only in the edition that has
    // everything.
    let formats = if changes.iter().any(|change| change.is_on_paper()) {
        "html,pdf"
    } else {
        "html"
    };
    course.build(&["--edition", "teacher", "--format", formats]);
    for change in changes {
        change.assert_shown(&course, "teacher/");
    }
}

#[test]
fn an_old_handout_template_works_alone() {
    assert_works_alone("handout.typ");
}

#[test]
fn an_old_prose_template_works_alone() {
    assert_works_alone("prose.typ");
}

#[test]
fn old_words_work_alone() {
    assert_works_alone("words/en.yaml");
}

#[test]
fn each_old_web_template_works_alone() {
    for template in [
        "base.html",
        "lesson.html",
        "index.html",
        "custom.css",
        "style.css",
        "player.css",
        "4-player.js",
        "7-school.js",
    ] {
        assert_works_alone(template);
    }
}

// Commands, JSON and the library

/// Arguments are read in order, so a final `--help` succeeds only if all before it are known, and
/// runs nothing.
fn is_accepted(arguments: &str) -> bool {
    let mut arguments: Vec<&str> = arguments.split_whitespace().collect();
    arguments.push("--help");
    lifedoc(&arguments, "").status == 0
}

#[test]
fn every_released_command_and_flag_is_accepted() {
    for wrong in ["bake", "build --bake", "build --format cake", "run a b"] {
        assert!(!is_accepted(wrong), "{wrong}");
    }
    let released = fs::read_to_string(data("format-1/commands.txt")).unwrap();
    let refused: Vec<&str> = released.lines().filter(|line| !is_accepted(line)).collect();
    assert_eq!(refused, [""; 0]);
    for command in ["help", "--version", "-V", "-h"] {
        assert_eq!(lifedoc(&[command], "").status, 0, "{command}");
    }
}

/// `now` may have more keys than `then`, and a value where that had `null`.
fn assert_same_shape(then: &Value, now: &Value, place: &str) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (key, value) in then {
                assert!(now.contains_key(key), "{place} has lost `{key}`");
                assert_same_shape(value, &now[key], &format!("{place}: {key}"));
            }
        }
        (Value::Array(then), Value::Array(now)) => {
            assert_eq!(then.len(), now.len(), "{place}");
            for (then, now) in then.iter().zip(now) {
                assert_same_shape(then, now, place);
            }
        }
        (Value::Null, _)
        | (Value::Bool(_), Value::Bool(_))
        | (Value::Number(_), Value::Number(_))
        | (Value::String(_), Value::String(_)) => {}
        _ => panic!("{place} was {then}, and is {now}"),
    }
}

#[test]
fn every_released_json_key_keeps_its_type() {
    let rows = table("format-1/json.tsv");
    assert!(!rows.is_empty());
    for row in rows {
        let arguments: Vec<&str> = row["command"].split_whitespace().collect();
        let then = serde_json::from_str(&row["output"]).unwrap();
        assert_same_shape(&then, &json(&arguments, ""), &row["command"]);
    }
}

#[test]
fn the_library_keeps_its_signatures() {
    use lifedoc::{Error, Report};

    fn shareable<T: Debug + Send + Sync + 'static>(value: T) -> T {
        value
    }
    let _: fn() -> ExitCode = lifedoc::main;
    let _: fn(String, &'static str) -> Result<Report, Error> = lifedoc::build;
    let _: fn(&'static str) -> Result<Report, Error> = lifedoc::check;
    let build: fn(PathBuf, PathBuf) -> Result<Report, Error> = lifedoc::build;
    let check: fn(PathBuf) -> Result<Report, Error> = lifedoc::check;
    let warnings: fn(&Report) -> &[String] = Report::warnings;

    let course = Course::new(&[("a.md", &block("still", "expect: period 3\n\nOOO"))]);
    let lesson = course.path("lessons/a.md");
    let report = shareable(build(lesson.clone(), course.path("output")).unwrap());
    assert_eq!(warnings(&report).len(), 1);
    assert!(course.has("a.html") && course.has("teacher/a.pdf"));
    let error: Box<dyn std::error::Error> = Box::new(shareable(check(lesson).unwrap_err()));
    assert_holds(&error.to_string(), &["a.md"]);
}
