//! The errors and warnings of a whole compilation, for a dialog to list.

use serde::Serialize;

use crate::compile::{Files, parse_lesson};
use crate::course_path::lesson_stem;
use crate::diagnostic::Diagnostic;

#[derive(Default, Serialize)]
pub struct Findings {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

#[derive(Serialize)]
pub struct Problem {
    message: String,
    hints: Vec<String>,
    place: Option<Place>,
}

#[derive(Serialize)]
struct Place {
    path: String,
    line: Option<usize>,
    /// Its title, if the file is a lesson.
    lesson: Option<String>,
}

impl Findings {
    pub fn new(found: Vec<Diagnostic>, files: &dyn Files) -> Self {
        let (errors, warnings): (Vec<_>, Vec<_>) =
            found.into_iter().partition(Diagnostic::is_error);
        let problems = |found: Vec<Diagnostic>| -> Vec<Problem> {
            let found = found.into_iter();
            found.map(|found| Problem::new(found, files)).collect()
        };
        Self {
            errors: problems(errors),
            warnings: problems(warnings),
        }
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }
}

impl Problem {
    pub fn new(found: Diagnostic, files: &dyn Files) -> Self {
        let Diagnostic { fault, source, .. } = found;
        let place = source.map(|source| Place {
            path: source.name.clone(),
            line: fault.span.as_ref().map(|span| source.line_at(span.start)),
            lesson: title_of(files, &source.name),
        });
        Self {
            message: fault.message,
            hints: fault.hints,
            place,
        }
    }
}

fn title_of(files: &dyn Files, path: &str) -> Option<String> {
    lesson_stem(path)?;
    Some(parse_lesson(files, path).ok()?.settings.title)
}
