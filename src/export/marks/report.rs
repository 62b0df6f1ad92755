//! The teacher's report, as the data that `report.html` gets. Courses may have copies of that
//! template, so this data only gains names.

use serde_json::{Value, json};

use super::exercise::ExerciseResults;
use super::verdict::{Verdict, out_of, percent_text};
use super::written::written_answers;
use crate::diagnostic::Diagnostic;
use crate::export::html::report_page;
use crate::export::templates::Templates;
use crate::marking::{ClassMarks, Notice, PupilMarks, Score, percent};

/// One page that needs no other file.
pub fn report(marks: &ClassMarks, templates: &Templates) -> Result<String, Diagnostic> {
    let words = &marks.words;
    let results = ExerciseResults::all(marks);
    let hardest = lowest_rate(&results);
    let exercise =
        |it: &ExerciseResults| it.to_json(words, hardest.is_some() && settled_rate(it) == hardest);
    let written = results.iter().filter_map(|it| written_answers(words, it));
    let mut notices = Vec::from_iter(&marks.notices);
    notices.sort_by_key(|it| it.is_marked);
    let page = json!({
        "title": marks.title,
        "course": marks.course_title,
        "words": words.group("report."),
        "summary": summary(marks),
        "notices": notices.into_iter().map(notice).collect::<Vec<_>>(),
        "absent": marks.absent,
        "exercises": results.iter().map(exercise).collect::<Vec<_>>(),
        "written": written.collect::<Vec<_>>(),
        "class": class_table(marks, &results),
    });
    report_page(templates, page, &marks.settings)
}

fn notice(notice: &Notice) -> Value {
    json!({
        "file": notice.file,
        "cause": notice.cause,
        "hint": notice.hint,
        "marked": notice.is_marked,
    })
}

/// In percent, if it counts and no score is awaited.
fn settled_rate(results: &ExerciseResults) -> Option<u8> {
    let is_settled = results.column.points > 0 && results.count(Verdict::Waiting) == 0;
    results.success_rate().filter(|_| is_settled).map(percent)
}

/// `None` unless some exercise went better.
fn lowest_rate(results: &[ExerciseResults]) -> Option<u8> {
    let rates = results.iter().filter_map(settled_rate);
    let lowest = rates.clone().min()?;
    (Some(lowest) < rates.max()).then_some(lowest)
}

fn summary(marks: &ClassMarks) -> Value {
    let (words, pupils) = (&marks.words, &marks.pupils);
    let mut shares: Vec<f64> = pupils.iter().filter_map(PupilMarks::share).collect();
    shares.sort_by(f64::total_cmp);
    // Levels may have different totals, and then only shares can be compared.
    let most = pupils.first().map(PupilMarks::out_of);
    let most = most.filter(|&most| pupils.iter().all(|it| it.out_of() == most));
    let average = |shares: &[f64]| {
        let share = shares.iter().sum::<f64>() / shares.len() as f64;
        let in_points = |most: u32| {
            let hundredths = (share * f64::from(most) * 100.0).round() as u64;
            out_of(words, Score(hundredths), most)
        };
        json!({ "percent": percent_text(words, share), "points": most.map(in_points) })
    };
    let last = shares.len().checked_sub(1);
    json!({
        "handed_in": pupils.len(),
        "expected": pupils.len() + marks.absent.len(),
        "mean": last.map(|_| average(&shares)),
        "median": last.map(|last| average(&shares[last / 2..=last.div_ceil(2)])),
        "waiting": pupils.iter().map(PupilMarks::unscored).sum::<usize>(),
    })
}

fn class_table(marks: &ClassMarks, results: &[ExerciseResults]) -> Value {
    let words = &marks.words;
    let scored = || results.iter().filter(|it| it.column.points > 0);
    let row = |pupil: &PupilMarks| {
        let cell = |results: &ExerciseResults| {
            let part = (pupil.parts.iter()).find(|it| it.column + 1 == results.number)?;
            let score = part.score().map(|score| score.text(words));
            Some(json!({ "score": score, "verdict": Verdict::of(part) }))
        };
        json!({
            "name": pupil.name,
            "sheet": pupil.sheet,
            "level": pupil.level,
            "cells": scored().map(cell).collect::<Vec<_>>(),
            "total": out_of(words, pupil.total(), pupil.out_of()),
            "percent": pupil.share().map(|share| percent_text(words, share)),
        })
    };
    let column =
        |it: &ExerciseResults| json!({ "label": it.column.label, "points": it.column.points });
    json!({
        "columns": scored().map(column).collect::<Vec<_>>(),
        "has_sheets": marks.pupils.iter().any(|it| !it.sheet.is_empty()),
        "has_levels": marks.pupils.iter().any(|it| !it.level.is_empty()),
        "rows": marks.pupils.iter().map(row).collect::<Vec<_>>(),
    })
}
