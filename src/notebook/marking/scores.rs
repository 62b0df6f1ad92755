//! Keeps the teacher's scores in one hidden file of the course.
//!
//! A score belongs to a pupil's very answer to a question, whatever its lesson is called. So one
//! file serves all lessons and classes, and renaming a lesson loses nothing.

use serde::Deserialize;

use crate::compile::{Access, ReadError};
use crate::diagnostic::Fault;
use crate::marking::{Outcome, PartMark, Score, Scores};
use crate::notebook::paths::SCORES;
use crate::notebook::{Ask, Notebook, Store};

const MAX_BYTES: usize = 64 << 20;

#[derive(Deserialize)]
pub struct TypedScore {
    /// An identity.
    pupil: String,
    question: String,
    answer: String,
    points: u32,
    /// If it is empty, the engine's mark counts.
    score: String,
    comment: String,
}

/// It marks nothing, so it is quick.
#[derive(Deserialize)]
pub struct SaveScores {
    scores: Vec<TypedScore>,
}

#[derive(Deserialize)]
pub struct ForgetScores {}

impl Ask for SaveScores {
    type Reply = ();

    fn answer(self, notebook: &Notebook) -> Result<(), Fault> {
        let mut scores = read(notebook.store)?;
        add(&mut scores, &self.scores)?;
        notebook.store.write(SCORES, scores.to_json().as_bytes())
    }
}

impl Ask for ForgetScores {
    type Reply = ();

    /// A store removes no file.
    fn answer(self, notebook: &Notebook) -> Result<(), Fault> {
        let none = Scores::new("").to_json();
        notebook.store.write(SCORES, none.as_bytes())
    }
}

pub fn read(store: &dyn Store) -> Result<Scores, Fault> {
    match store.read(SCORES, Access::Course, MAX_BYTES) {
        Ok(bytes) => Scores::parse(&String::from_utf8_lossy(&bytes)).map_err(|_| {
            Fault::new(format!("`{SCORES}` is damaged, or from a later lifedoc"))
                .hint("restore that file, or forget the scores")
        }),
        Err(ReadError::Missing) => Ok(Scores::new("")),
        Err(error) => Err(error.fault(SCORES, MAX_BYTES)),
    }
}

pub fn add(scores: &mut Scores, typed: &[TypedScore]) -> Result<(), Fault> {
    for it in typed {
        let score = Score::parse(&it.score, it.points)?;
        scores.set(&it.pupil, &it.part(), score, &it.comment);
    }
    Ok(())
}

impl TypedScore {
    /// With only what a score is stored under.
    fn part(&self) -> PartMark {
        PartMark {
            question: self.question.clone(),
            answer_id: self.answer.clone(),
            points: self.points,
            column: 0,
            label: String::new(),
            prompt: String::new(),
            outcome: Outcome::ForTeacher,
            computed: None,
            given: None,
            comment: String::new(),
            mistakes: Vec::new(),
            attempts: Vec::new(),
            key: Default::default(),
            start: Default::default(),
        }
    }
}
