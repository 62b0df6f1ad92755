//! What marking a class comes to. The mark book, the report and the feedback are made from it.
//!
//! Names, file names and answers are pupils' text. They are tidied and limited in length, and must
//! still be escaped wherever they are written.

use std::iter::Sum;

use crate::exercise::{Brief, Symbol};
use crate::lesson::Settings;
use crate::life::{Cell, Pattern, Rect};
use crate::words::Words;

pub struct ClassMarks {
    /// The lesson's path in its course, without the extension.
    pub lesson: String,
    pub title: String,
    pub course_title: String,
    pub settings: Settings,
    pub words: Words,
    /// In the lesson's order.
    pub columns: Vec<Column>,
    /// In the order of the class list if there is one, and else by name.
    pub pupils: Vec<PupilMarks>,
    /// Those on the class list from whom no file was marked.
    pub absent: Vec<String>,
    pub notices: Vec<Notice>,
}

/// One exercise of the lesson, whichever version of it a sheet has; or a paragraph, table or grid
/// outside the exercises that takes answers.
#[derive(Clone, Debug)]
pub struct Column {
    /// Such as "Exercise 3". No two are the same.
    pub label: String,
    pub prompt: String,
    /// One that is worth 0 is shown, and has no place in the mark book.
    pub points: u32,
}

/// About a file that was not marked, or whose marks need a look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub file: String,
    /// These two are in English, like all faults. The cause does not repeat the file's name.
    pub cause: String,
    pub hint: String,
    /// The file has a row all the same.
    pub is_marked: bool,
}

#[derive(Clone, Debug)]
pub struct PupilMarks {
    /// No two are the same: a second, different file under one name gets a number.
    pub name: String,
    /// The same for one name in any case and order of its words. Doubled files share it.
    pub identity: String,
    pub file: String,
    /// Its number in a class set; empty for the lesson's own sheet.
    pub sheet: String,
    pub level: String,
    /// In the order of the sheet. A pupil at one level has only some of the columns.
    pub parts: Vec<PartMark>,
}

/// One pupil's answer to one column.
#[derive(Clone, Debug)]
pub struct PartMark {
    /// An index into the columns.
    pub column: usize,
    /// As on the pupil's own sheet.
    pub label: String,
    pub prompt: String,
    /// The fingerprint of the question. Pupils who were asked the very same share it.
    pub question: String,
    /// Stands for what the pupil answered, in every release, so a score can be tied to it.
    pub answer_id: String,
    pub points: u32,
    pub outcome: Outcome,
    /// What the engine gives. `None` if only the teacher can tell.
    pub computed: Option<Score>,
    /// The teacher's score, which overrides the engine's, and the teacher's comment.
    pub given: Option<Score>,
    pub comment: String,
    /// The kinds of mistake that the answer matches, in the lesson's language, each once. They
    /// read like "births were missed".
    pub mistakes: Vec<String>,
    /// A blank has words that are not the key's, and may mean the same.
    pub has_other_words: bool,
    /// The printed grid that a computed exercise starts from, if no answer is written in it.
    pub start: Option<GridAttempt>,
    pub attempts: Vec<Attempt>,
    /// The key's answer, or the author's in plain words.
    pub key: Brief,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    PartlyRight,
    Wrong,
    Unanswered,
    /// It is in words or a free drawing, or the engine could not tell.
    ForTeacher,
    /// The file has no answer to this version of the question, so it is not marked.
    OtherVersion,
}

/// A number of points, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u64);

#[derive(Clone, Debug)]
pub enum Attempt {
    /// What was written on the lines.
    Text(String),
    /// A blank, a number or a choice. `is_right` is `None` if it has no key.
    Short {
        /// Such as "B" or "Generation 3"; it may be empty.
        label: String,
        answer: String,
        key: String,
        is_right: Option<bool>,
    },
    /// A table of the author's.
    Table {
        head: Vec<String>,
        rows: Vec<Vec<TableCell>>,
    },
    Grid(Box<GridAttempt>),
}

#[derive(Clone, Debug)]
pub enum TableCell {
    Printed(String),
    Written(String),
}

#[derive(Clone, Debug)]
pub struct GridAttempt {
    /// The same for this panel on every sheet.
    pub field: String,
    /// Such as "Generation 1"; it may be empty.
    pub label: String,
    pub area: Rect,
    pub hexagonal: bool,
    /// By state, under a model.
    pub symbols: Vec<Symbol>,
    /// What the sheet printed in it.
    pub given: Pattern,
    /// The cells that the pupil drew.
    pub drawn: Pattern,
    /// Digits, "x" or "o" in cells: the counts or the circled cell that were asked for, or else
    /// what the pupil wrote in a grid that the teacher scores.
    pub signs: Vec<(Cell, String)>,
    /// `None` unless it has one right answer, cell by cell.
    pub comparison: Option<Comparison>,
    /// `None` if the engine does not mark it.
    pub is_right: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub struct Comparison {
    /// The live cells of the right answer, given ones too.
    pub key: Pattern,
    /// Within the area. None if the grid was not tried.
    pub wrong: Vec<Cell>,
    pub is_tried: bool,
    /// For a step of one generation that was tried: what decided each cell that was alive or had a
    /// live neighbour. These can be compared between sheets that have different patterns.
    pub decisions: Vec<Decision>,
}

#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub was_alive: bool,
    pub neighbours: u8,
    pub is_wrong: bool,
}

impl Score {
    pub fn whole(points: u32) -> Self {
        Self(100 * u64::from(points))
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

/// Rounded, but 0 only for none and 100 only for all.
pub fn percent(share: f64) -> u8 {
    // A half goes up, though 0.145 is stored as a little less.
    let rounded = (share.clamp(0.0, 1.0) * 100.0 + 1e-9).round() as u8;
    if share > 0.0 && share < 1.0 {
        rounded.clamp(1, 99)
    } else {
        rounded
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        Self(scores.map(|score| score.0).sum())
    }
}

impl PartMark {
    /// `None` while it waits for the teacher.
    pub fn score(&self) -> Option<Score> {
        self.given.or(self.computed)
    }

    /// Whether the teacher should read it: it has words, a table or a free drawing, or no mark.
    pub fn is_written(&self) -> bool {
        let has_text = self
            .attempts
            .iter()
            .any(|it| matches!(it, Attempt::Text(_)));
        has_text
            || self.has_other_words
            || matches!(self.outcome, Outcome::ForTeacher | Outcome::OtherVersion)
    }
}

impl PupilMarks {
    /// Of the points that could be had, if there are any.
    pub fn share(&self) -> Option<f64> {
        let most = self.out_of();
        (most > 0).then(|| self.total().as_f64() / f64::from(most))
    }

    pub fn total(&self) -> Score {
        self.parts.iter().filter_map(PartMark::score).sum()
    }

    pub fn out_of(&self) -> u32 {
        let points = self.parts.iter().map(|part| part.points);
        points.fold(0, u32::saturating_add)
    }

    /// How many parts that are worth points have no score yet.
    pub fn unscored(&self) -> usize {
        let waits = |part: &&PartMark| part.points > 0 && part.score().is_none();
        self.parts.iter().filter(waits).count()
    }
}
