//! `build --names` and `--duplex`.

use std::fs;

use crate::course::{Course, assert_holds, block};
use crate::support::Outcome;

const REMINDER: &str = "holds pupils' names";

fn quiz() -> Course {
    Course::new(&[("a.md", &block("exercise", "id: q\nrandom: 4x4"))])
}

fn build(course: &Course, list: &str, flags: &str) -> Outcome {
    fs::write(course.path("class.csv"), list).unwrap();
    let args = format!("build lessons/a.md {flags}");
    course.run(&args.split_whitespace().collect::<Vec<_>>())
}

#[test]
fn every_build_says_where_names_are_until_they_are_gone() {
    let (course, flags) = (quiz(), "--names class.csv --edition student");
    let said = build(&course, "Zq One\nZq Two\n", flags).stderr;
    assert_holds(&said, &[REMINDER, "2 sheets, from Zq One to Zq Two"]);
    for (path, bytes) in course.outputs() {
        let has_name = String::from_utf8_lossy(&bytes).contains("Zq ");
        assert!(!has_name || path.starts_with("a-"), "{path}");
    }
    let saved_again = "sep=;\r\nVorname;Name\r\nZq;One\r\nZq;Two\r\n";
    let said = build(&course, saved_again, flags).stderr;
    assert_holds(&said, &[REMINDER, "up to date"]);

    let said = build(&course, "", "--variants 1 --edition student").stderr;
    assert_holds(&said, &["now an earlier one"]);
    let said = build(&course, "", "--format html").stderr;
    assert_holds(&said, &[REMINDER, "_earlier"]);
    fs::remove_dir_all(course.path("output/_earlier")).unwrap();
    assert!(
        !build(&course, "", "--format html")
            .stderr
            .contains(REMINDER)
    );
}

#[test]
fn sheets_for_another_list_never_lie_beside_the_old_keys() {
    let course = quiz();
    build(&course, "Aa\nBb", "--names class.csv --format pdf");
    let kept = course.bytes("a-2.pdf");
    let said = build(&course, "Bb", "--names class.csv --edition student").stderr;
    assert_holds(&said, &["a new set takes its place"]);
    assert!(course.has("teacher/_earlier/a/set-1/a-key.pdf") && !course.has("teacher/a-key.pdf"));
    assert!(course.bytes("a-1.pdf") == kept);
}

#[test]
fn flags_and_lists_that_cannot_work_are_refused_before_anything_is_written() {
    let course = quiz();
    for (list, flags, cause) in [
        (
            "Aa",
            "--names class.csv --variants 2",
            "leave `--variants` out",
        ),
        (
            "Aa",
            "--names class.csv --format html --edition teacher",
            "no pages in the teacher's edition",
        ),
        ("Aa", "--duplex", "is for a class set"),
        ("Aa", "--names other.csv", "cannot read the class list"),
        ("Aa", "--names lessons", "cannot read the class list"),
        ("Aa\naa", "--names class.csv", "class.csv:2:1"),
    ] {
        let outcome = build(&course, list, flags);
        assert_eq!(outcome.status, 1);
        assert_holds(&outcome.stderr, &[cause, "hint: "]);
        assert!(!course.has(""));
    }
}
