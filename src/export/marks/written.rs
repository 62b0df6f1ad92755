//! The answers that the teacher reads, together under the author's answer.

use serde_json::{Value, json};

use super::exercise::{Answer, ExerciseResults, grouped};
use super::grids::{described, pupils_grid};
use super::verdict::{Verdict, out_of};
use crate::marking::{Attempt, Outcome, TableCell};
use crate::scene::{Scene, svg};
use crate::words::Words;

/// On a screen, a longer answer scrolls in its own box.
const LONG_LETTERS: usize = 1500;
const LONG_LINES: usize = 16;

/// `None` if the exercise has none.
pub fn written_answers(words: &Words, results: &ExerciseResults) -> Option<Value> {
    let is_read = |it: &Answer| it.part.is_written() && it.part.outcome != Outcome::Unanswered;
    let answers = results.answers.iter().copied().filter(is_read);
    // Sheets that differ only in what the report does not show are listed as one.
    let versions = grouped(answers, |it| {
        (&it.part.prompt, &it.part.key.text, &it.part.key.alt)
    });
    let version = |answers: &Vec<Answer>| {
        let (prompt, key) = (&answers[0].part.prompt, &answers[0].part.key);
        let grids = key.grids.iter().map(|grid| picture(grid, "", &key.alt));
        json!({
            "prompt": prompt,
            "key": key.text,
            "key_grids": grids.collect::<Vec<_>>(),
            "answers": answers.iter().map(|it| answer(words, it)).collect::<Vec<_>>(),
        })
    };
    (!versions.is_empty()).then(|| {
        json!({
            "number": results.number,
            "label": results.column.label,
            "versions": versions.iter().map(version).collect::<Vec<_>>(),
        })
    })
}

fn answer(words: &Words, &Answer { pupil, part }: &Answer) -> Value {
    let score = part.score().filter(|_| part.points > 0);
    let attempts = part.attempts.iter().filter_map(|it| attempt(words, it));
    json!({
        "name": pupil.name,
        "score": score.map(|score| out_of(words, score, part.points)),
        "waiting": Verdict::of(part) == Verdict::Waiting,
        "other_version": part.outcome == Outcome::OtherVersion,
        "comment": part.comment,
        "attempts": attempts.collect::<Vec<_>>(),
    })
}

fn attempt(words: &Words, attempt: &Attempt) -> Option<Value> {
    Some(match attempt {
        Attempt::Text(text) if text.trim().is_empty() => return None,
        Attempt::Text(text) => {
            let text = without_empty_runs(text);
            let is_long = text.len() > LONG_LETTERS || text.lines().count() > LONG_LINES;
            json!({ "kind": "text", "text": text, "long": is_long })
        }
        Attempt::Short { label, answer, .. } => {
            json!({ "kind": "short", "label": label, "answer": answer })
        }
        Attempt::Table { head, rows } => table(head, rows, str::to_owned),
        Attempt::Grid(grid) => {
            let alt = described(words, grid, &grid.drawn);
            picture(&pupils_grid(grid), &grid.label, &alt)
        }
    })
}

fn picture(scene: &Scene, label: &str, alt: &str) -> Value {
    let scene = scene.padded(1.0);
    json!({
        "kind": "grid",
        "label": label,
        "width": scene.width.round(),
        "svg": svg::inline(&scene),
        "alt": alt,
    })
}

/// Every row gets the same number of cells, and every text goes through `prepare`.
pub fn table(head: &[String], rows: &[Vec<TableCell>], prepare: impl Fn(&str) -> String) -> Value {
    let columns = rows
        .iter()
        .map(Vec::len)
        .fold(head.len().max(1), usize::max);
    let cell = |cell: Option<&TableCell>| match cell {
        Some(TableCell::Written(text)) => json!({ "text": prepare(text), "written": true }),
        Some(TableCell::Printed(text)) => json!({ "text": prepare(text), "written": false }),
        None => json!({ "text": "", "written": false }),
    };
    let row = |row: &Vec<TableCell>| (0..columns).map(|at| cell(row.get(at))).collect();
    let heading = |at: usize| prepare(head.get(at).map_or("", String::as_str));
    let headings = if head.is_empty() { 0 } else { columns };
    json!({
        "kind": "table",
        "columns": columns,
        "head": (0..headings).map(heading).collect::<Vec<_>>(),
        "rows": rows.iter().map(row).collect::<Vec<Vec<Value>>>(),
    })
}

/// With at most one empty line in a row, and none at either end.
pub fn without_empty_runs(text: &str) -> String {
    let mut lines: Vec<&str> = text.trim().lines().map(str::trim_end).collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    lines.join("\n")
}
