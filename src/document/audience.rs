//! Who reads a document, and so what it can hold.

use std::convert::Infallible;
use std::sync::Arc;

use serde::Deserialize;

use crate::exercise::AnswerKey;
use crate::lesson::{NoSecret, Secrecy, Secret};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    Student,
    Teacher,
}

impl Edition {
    pub const ALL: [Self; 2] = [Self::Student, Self::Teacher];

    /// What the paths of its outputs start with. Only the teacher's have answers.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Student => "",
            Self::Teacher => "teacher/",
        }
    }
}

pub trait Audience {
    const EDITION: Edition;
    /// What its tree holds of answers and notes that the author wrote.
    type Secret: Secrecy;
    /// What it holds of a computed key.
    type Key: Send + Sync;

    fn keep(key: &Arc<AnswerKey>) -> Option<Self::Key>;
    fn open(key: &Self::Key) -> &AnswerKey;
}

/// Neither of its types has any value.
pub enum Students {}

impl Audience for Students {
    const EDITION: Edition = Edition::Student;
    type Secret = NoSecret;
    type Key = Infallible;

    fn keep(_: &Arc<AnswerKey>) -> Option<Infallible> {
        None
    }

    fn open(key: &Infallible) -> &AnswerKey {
        match *key {}
    }
}

pub enum Teacher {}

impl Audience for Teacher {
    const EDITION: Edition = Edition::Teacher;
    type Secret = Secret;
    type Key = Arc<AnswerKey>;

    fn keep(key: &Arc<AnswerKey>) -> Option<Self::Key> {
        Some(key.clone())
    }

    fn open(key: &Self::Key) -> &AnswerKey {
        key
    }
}
