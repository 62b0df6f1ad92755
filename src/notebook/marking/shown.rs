//! A marked class as the page gets it. `notebook/marking/replies.js` describes the fields.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::class::SentFile;
use crate::life::Cell;
use crate::marking::{
    Attempt, ClassMarks, Column, GridAttempt, Notice, Outcome, PartMark, PupilMarks, TableCell,
};
use crate::pupil_name::tidy;
use crate::scene::svg;

#[derive(Serialize)]
pub struct ShownClass {
    columns: Vec<Value>,
    /// By fingerprint, since many pupils may share one.
    questions: BTreeMap<String, Value>,
    pupils: Vec<Value>,
    absent: Vec<String>,
    notices: Vec<Value>,
}

impl ShownClass {
    pub fn new(class: &ClassMarks, files: &[SentFile]) -> Self {
        let sent: BTreeMap<String, &str> =
            files.iter().map(|it| (tidy(&it.name), &*it.name)).collect();
        // Copied answers are named by their file and line.
        let source = |file: &str| {
            sent.get(file)
                .or_else(|| sent.get(file.rsplit_once(':')?.0))
        };
        let column = |it: &Column| json!({ "label": it.label, "points": it.points });
        let pupil = |it: &PupilMarks| {
            json!({
                "name": it.name,
                "identity": it.identity,
                "source": source(&it.file),
                "sheet": it.sheet,
                "level": it.level,
                "parts": Vec::from_iter(it.parts.iter().map(part)),
            })
        };
        let notice = |it: &Notice| {
            json!({
                "file": it.file,
                "source": source(&it.file),
                "cause": it.cause,
                "hint": it.hint,
                "isMarked": it.is_marked,
            })
        };
        let mut questions = BTreeMap::new();
        for part in class.pupils.iter().flat_map(|pupil| &pupil.parts) {
            let entry = questions.entry(part.question.clone());
            entry.or_insert_with(|| question(part));
        }
        Self {
            columns: class.columns.iter().map(column).collect(),
            questions,
            pupils: class.pupils.iter().map(pupil).collect(),
            absent: class.absent.clone(),
            notices: class.notices.iter().map(notice).collect(),
        }
    }
}

fn question(PartMark { prompt, key, .. }: &PartMark) -> Value {
    let grids = Vec::from_iter(key.grids.iter().map(svg::inline));
    json!({ "prompt": prompt, "grids": grids, "alt": key.alt })
}

fn part(part: &PartMark) -> Value {
    let outcome = match part.outcome {
        Outcome::Right => "right",
        Outcome::PartlyRight => "partlyRight",
        Outcome::Wrong => "wrong",
        Outcome::Unanswered => "unanswered",
        Outcome::ForTeacher => "forTeacher",
        Outcome::OtherVersion => "otherVersion",
    };
    json!({
        "column": part.column,
        "question": part.question,
        "answer": part.answer_id,
        "points": part.points,
        "outcome": outcome,
        "isWritten": part.is_written(),
        "computed": part.computed.map(|score| score.0),
        "given": part.given.map(|score| score.0),
        "comment": part.comment,
        "key": part.key.text,
        "mistakes": part.mistakes,
        "attempts": Vec::from_iter(part.attempts.iter().map(attempt)),
    })
}

fn attempt(attempt: &Attempt) -> Value {
    match attempt {
        Attempt::Text(text) => json!({ "kind": "text", "text": text }),
        Attempt::Short {
            label,
            answer,
            is_right,
            ..
        } => json!({ "kind": "short", "label": label, "text": answer, "isRight": is_right }),
        Attempt::Table { head, rows } => {
            let cell = |cell: &TableCell| match cell {
                TableCell::Printed(text) => json!({ "text": text, "isWritten": false }),
                TableCell::Written(text) => json!({ "text": text, "isWritten": true }),
            };
            let rows = rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)));
            json!({ "kind": "table", "head": head, "rows": Vec::from_iter(rows) })
        }
        Attempt::Grid(it) => grid(it),
    }
}

fn grid(grid: &GridAttempt) -> Value {
    let state = |(cell, state): (Cell, u8)| (cell.x, cell.y, state);
    let signs = grid.signs.iter().map(|(cell, sign)| (cell.x, cell.y, sign));
    let wrong = grid.comparison.iter().flat_map(|it| &it.wrong);
    let area = grid.area;
    json!({
        "kind": "grid",
        "label": grid.label,
        "area": [area.x, area.y, area.width, area.height],
        "hexagonal": grid.hexagonal,
        "given": Vec::from_iter(grid.given.states().map(state)),
        "drawn": Vec::from_iter(grid.drawn.states().map(state)),
        "signs": Vec::from_iter(signs),
        "wrong": Vec::from_iter(wrong.map(|cell| (cell.x, cell.y))),
        "isRight": grid.is_right,
    })
}
