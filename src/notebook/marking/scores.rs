//! Keeps the teacher's scores in one hidden file of the course.
//!
//! A score belongs to a pupil's very answer to a question, whatever its lesson is called. So one
//! file serves all lessons and classes, and renaming a lesson loses nothing.

use serde::Deserialize;

use crate::compile::{Access, ReadError};
use crate::diagnostic::Fault;
use crate::marking::{Score, Scored, Scores};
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
        let scored = Scored {
            pupil: &it.pupil,
            question: &it.question,
            answer: &it.answer,
        };
        scores.set(scored, score, &it.comment);
    }
    Ok(())
}
