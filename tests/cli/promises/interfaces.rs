//! Commands, JSON keys and the library keep working.

use std::fmt::Debug;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::Value;

use crate::course::{Course, assert_holds, block};
use crate::support::{data, json, lifedoc, table};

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
