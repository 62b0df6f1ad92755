//! The teacher's scores and comments, which outlast marking again.
//!
//! A score belongs to one pupil's very answer, so it never passes to an answer that the teacher has
//! not read. None is dropped because its file is missing from a later run.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::answers::tidy;
use super::book::{Book, BookFile, Layout};
use super::marks::{ClassMarks, Notice, PartMark, Score};
use super::read_book::{self, Change, Typed};
use crate::diagnostic::{Diagnostic, Fault, SourceFile};
use crate::hash::digest;

const VERSION: u32 = 1;

/// As it is stored, in JSON.
#[derive(Debug, Serialize, Deserialize)]
pub struct Scores {
    version: u32,
    pub lesson: String,
    entries: Vec<Entry>,
    /// Of the book that was last written.
    book: Option<Layout>,
    checksums: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Entry {
    pupil: String,
    question: String,
    answer: String,
    /// In hundredths of a point.
    score: Option<u64>,
    comment: String,
}

/// What a score is for.
#[derive(Clone, Copy)]
pub struct Scored<'a> {
    /// An identity.
    pub pupil: &'a str,
    pub question: &'a str,
    /// Its `answer_id`.
    pub answer: &'a str,
}

/// What came of reading a book.
#[derive(Default)]
pub struct Taken {
    pub count: usize,
    pub warnings: Vec<Diagnostic>,
}

impl Scores {
    pub fn new(lesson: &str) -> Self {
        Self {
            version: VERSION,
            lesson: lesson.into(),
            entries: Vec::new(),
            book: None,
            checksums: Vec::new(),
        }
    }

    pub fn parse(text: &str) -> Result<Self, Fault> {
        let read = serde_json::from_str::<Self>(text).ok();
        read.filter(|it| it.version == VERSION).ok_or_else(|| {
            Fault::new("these stored scores are damaged, or from a later lifedoc")
                .hint("restore the file, or move it away and score again")
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// A lesson that was renamed still has its questions.
    pub fn are_for(&self, class: &ClassMarks) -> bool {
        let parts = class.pupils.iter().flat_map(|pupil| &pupil.parts);
        let questions: BTreeSet<&String> = parts.map(|part| &part.question).collect();
        let mut cells = self
            .book
            .iter()
            .flat_map(|it| &it.rows)
            .flat_map(|row| row.cells.values());
        self.lesson == class.lesson || cells.all(|cell| questions.contains(&cell.question))
    }

    fn entry(&mut self, scored: Scored) -> &mut Entry {
        let Scored {
            pupil,
            question,
            answer,
        } = scored;
        let known = self
            .entries
            .iter()
            .position(|it| it.pupil == pupil && it.answer == answer);
        let index = known.unwrap_or(self.entries.len());
        if known.is_none() {
            self.entries.push(Entry {
                pupil: pupil.into(),
                question: question.into(),
                answer: answer.into(),
                score: None,
                comment: String::new(),
            });
        }
        &mut self.entries[index]
    }

    /// Without a score, the engine's counts again.
    pub fn set(&mut self, scored: Scored, score: Option<Score>, comment: &str) {
        let entry = self.entry(scored);
        (entry.score, entry.comment) = (score.map(|it| it.0), tidy(comment));
    }

    /// Takes what has been typed into the book since it was written. If any of it cannot be read,
    /// it takes nothing.
    ///
    /// `class` stands in for a book that was not recorded. It then cannot tell a changed mark from an
    /// older one, and takes only the scores that the engine leaves to the teacher.
    pub fn take_from(
        &mut self,
        files: &[(BookFile, Arc<SourceFile>)],
        class: &ClassMarks,
    ) -> Result<Taken, Diagnostic> {
        let layout = self.book.clone().unwrap_or_else(|| Layout::of(class));
        let (mut all, mut taken) = (Vec::<(Change, &SourceFile)>::new(), Taken::default());
        for (file, source) in files {
            let found = read_book::changes(*file, &source.text, &layout);
            let found = found.map_err(|fault| Diagnostic::error(fault).in_file(source))?;
            let warn = |fault| Diagnostic::warning(fault).in_file(source);
            taken.warnings.extend(found.warnings.into_iter().map(warn));
            for change in found.changes {
                let is_marked = layout.rows[change.row].cells[&change.column]
                    .score
                    .is_some();
                if self.book.is_none() && is_marked && matches!(change.value, Typed::Score(_)) {
                    continue;
                }
                match all.iter().find(|(other, _)| other.has_cell_of(&change)) {
                    Some((other, _)) if other.value == change.value => {}
                    Some((other, file)) => {
                        let (label, line) = (
                            &layout.columns[change.column].label,
                            file.line_at(other.span.start),
                        );
                        let fault = Fault::new(format!(
                            "line {line} of {} says something else for {label}",
                            file.name
                        ));
                        let fault = fault.at(change.span).hint("make the two agree");
                        return Err(Diagnostic::error(fault).in_file(source));
                    }
                    None => all.push((change, source)),
                }
            }
        }
        taken.count = all.len();
        for (change, _) in all {
            let row = &layout.rows[change.row];
            let cell = &row.cells[&change.column];
            let entry = self.entry(Scored {
                pupil: &row.identity,
                question: &cell.question,
                answer: &cell.answer,
            });
            match change.value {
                Typed::Score(score) => entry.score = score.map(|it| it.0),
                Typed::Comment(comment) => entry.comment = comment,
            }
        }
        Ok(taken)
    }

    /// Gives the class its scores, and a notice for each that no longer fits.
    pub fn apply(&self, class: &mut ClassMarks) {
        let parts = class
            .pupils
            .iter()
            .flat_map(|pupil| pupil.parts.iter().map(move |it| (pupil, it)));
        let present: BTreeSet<(String, String)> = parts
            .map(|(pupil, part)| (pupil.identity.clone(), part.answer_id.clone()))
            .collect();
        for pupil in &mut class.pupils {
            let mut revalued = BTreeSet::new();
            let own: Vec<&Entry> = self
                .entries
                .iter()
                .filter(|it| it.pupil == pupil.identity)
                .collect();
            for part in &mut pupil.parts {
                let is_outdated = |it: &&&Entry| {
                    it.question == part.question
                        && !present.contains(&(it.pupil.clone(), it.answer.clone()))
                };
                let (unused, reason) = match own.iter().find(|it| it.answer == part.answer_id) {
                    Some(entry) => {
                        let score = entry.score.map(Score);
                        part.given = score.filter(|&score| score <= Score::whole(part.points));
                        part.comment.clone_from(&entry.comment);
                        if part.given.is_some() && self.had_other_points(part) {
                            revalued.insert(part.label.clone());
                        }
                        (
                            score.filter(|_| part.given.is_none()),
                            "it is now worth less",
                        )
                    }
                    None => {
                        let earlier = own.iter().rev().filter(is_outdated).find_map(|it| it.score);
                        (earlier.map(Score), "the answer has changed")
                    }
                };
                if let Some(score) = unused {
                    let cause = format!(
                        "you gave {} for {}, but {reason}",
                        score.as_f64(),
                        part.label
                    );
                    let fault = Fault::new(cause).hint("score it again");
                    class.notices.push(Notice::remark(&pupil.file, fault));
                }
            }
            for label in revalued {
                let fault = Fault::new(format!(
                    "the points of {label} have changed since you scored it"
                ));
                class.notices.push(Notice::remark(
                    &pupil.file,
                    fault.hint("your score stands; check it"),
                ));
            }
        }
    }

    /// In the book that was last written.
    fn had_other_points(&self, part: &PartMark) -> bool {
        self.book.iter().any(|book| {
            let mut cells = book.rows.iter().flat_map(|row| &row.cells);
            let column = cells.find(|(_, cell)| cell.answer == part.answer_id);
            let column = column.and_then(|(&index, _)| book.columns.get(index));
            column.is_some_and(|column| column.points != part.points)
        })
    }

    /// Call it when the class's book is written.
    pub fn record_book(&mut self, class: &ClassMarks, book: &Book) {
        self.lesson.clone_from(&class.lesson);
        self.book = Some(Layout::of(class));
        self.checksums = BookFile::ALL.map(|file| checksum(book.text(file))).into();
    }

    /// Whether this is the text of one of that book's files.
    pub fn wrote(&self, text: &str) -> bool {
        self.checksums.contains(&checksum(text))
    }
}

/// A later release may find another, and then only reads a book that it need not.
fn checksum(text: &str) -> String {
    format!("{:x}", digest(&text.trim_start_matches('\u{feff}')))
}

impl Change {
    fn has_cell_of(&self, other: &Self) -> bool {
        (self.row, self.column, discriminant(&self.value))
            == (other.row, other.column, discriminant(&other.value))
    }
}
