//! Marking, from a lesson's pages to its marks. A test reads a page as a pupil's browser does.

mod files;
mod models;
mod scores;
mod sheets;
mod tasks;

use serde_json::{Value, json};

use super::support::{Made, files, web};
use crate::compile::{ClassList, MarkRequest, Marking, mark};
use crate::marking::{ClassMarks, HandedFile, PartMark};
use crate::runner::Cache;

/// A hand-in file that is being filled in.
#[derive(Clone)]
struct Work(Value);

impl Work {
    fn of_page(page: &str, name: &str) -> Self {
        let (_, rest) = page.split_once("<div data-sheet=\"").unwrap();
        let (sheet, _) = rest.split_once('"').unwrap();
        let mut file: Value = serde_json::from_str(&sheet.replace("&quot;", "\"")).unwrap();
        (file["format"], file["version"]) = (json!("lifedoc-answers"), json!(1));
        Self(file).by(name)
    }

    fn of(lesson: &str) -> Self {
        Self::of_page(
            &Made::new(&[("a.md", lesson)], &web()).text("a.html"),
            "Ana",
        )
    }

    fn by(mut self, name: &str) -> Self {
        self.0["name"] = json!(name);
        self
    }

    /// `part` counts from 1.
    fn with(mut self, part: usize, answers: Value) -> Self {
        self.0["parts"][part - 1]["answers"] = answers;
        self
    }

    fn questions(&self) -> Vec<&str> {
        let parts = self.0["parts"].as_array().unwrap().iter();
        parts.map(|it| it["question"].as_str().unwrap()).collect()
    }

    fn file(&self, name: &str) -> HandedFile {
        raw(name, self.0.to_string())
    }
}

fn raw(name: &str, bytes: impl Into<Vec<u8>>) -> HandedFile {
    HandedFile {
        name: name.into(),
        bytes: Ok(bytes.into()),
    }
}

/// A grid's answer, from a picture whose top left is at `corner`. A digit is a count.
fn drawn(corner: (i64, i64), picture: &str) -> Value {
    let mut cells = Vec::new();
    for (y, row) in (corner.1..).zip(picture.split(' ')) {
        for (x, sign) in (corner.0..).zip(row.chars()).filter(|it| it.1 != '.') {
            cells.push(json!([x, y, sign.to_digit(10).unwrap_or(1)]));
        }
    }
    json!({ "cells": cells })
}

fn marking(lesson: &str, handed_in: &[HandedFile], list: Option<&ClassList>) -> Marking {
    let request = MarkRequest {
        lesson: "a.md",
        handed_in,
        class_list: list,
    };
    let marked = mark(&files(&[("a.md", lesson)]), &request, &Cache::default());
    marked.unwrap_or_else(|found| panic!("{}", found[0].render(false)))
}

fn marked(lesson: &str, handed_in: &[HandedFile]) -> ClassMarks {
    marking(lesson, handed_in, None).class
}

/// Of a lesson's first part.
#[track_caller]
fn first_mark(lesson: &str, answers: Value) -> PartMark {
    let mut class = marked(
        lesson,
        &[Work::of(lesson).with(1, answers).file("ana.json")],
    );
    assert_eq!(class.notices, []);
    class.pupils.remove(0).parts.remove(0)
}

fn points(part: &PartMark) -> Option<f64> {
    part.score().map(|score| score.as_f64())
}

/// Each as "FILE: CAUSE".
fn notices(class: &ClassMarks) -> String {
    let lines = class
        .notices
        .iter()
        .map(|it| format!("{}: {}\n", it.file, it.cause));
    lines.collect()
}
