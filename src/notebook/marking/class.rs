//! Marks the files that a message carries.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::lesson_choice::{Candidate, candidates};
use super::scores::{self, TypedScore};
use super::shown::ShownClass;
use crate::compile::{ClassList, MarkRequest, Marking, mark, too_many_files};
use crate::diagnostic::{Diagnostic, Fault};
use crate::marking::{HandedFile, MAX_HAND_IN_BYTES, MAX_HAND_INS, Notice, Scores};
use crate::notebook::findings::Findings;
use crate::notebook::lesson_text::{LessonText, first_error};
use crate::notebook::paper::LIST_NAME;
use crate::notebook::{Ask, Notebook};
use crate::pupil_name::tidy;

#[derive(Deserialize)]
pub struct Mark {
    /// The open one.
    pub(super) lesson: LessonText,
    /// The path of the lesson to mark against. Without it, that is the one that most files name.
    against: Option<String>,
    files: Vec<SentFile>,
    /// The text of a class list.
    names: Option<String>,
    /// Those that could not be stored count all the same.
    #[serde(default)]
    unsaved: Vec<TypedScore>,
}

#[derive(Deserialize, Serialize)]
pub struct SentFile {
    pub name: String,
    #[serde(flatten)]
    pub content: Content,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Content {
    /// In base64.
    Bytes(String),
    Unread(Unread),
}

/// Why only a file's name was sent.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Unread {
    TooLarge,
    NoRoom,
    Unreadable,
    BadZip,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Marked {
    /// The lessons that the files are from. The first is the one that they were marked against.
    lessons: Vec<Candidate>,
    /// There is none if the lesson has errors.
    class: Option<ShownClass>,
    /// Why the stored scores cannot be read.
    scores_fault: Option<String>,
    #[serde(flatten)]
    findings: Findings,
}

pub(super) struct Outcome {
    lessons: Vec<Candidate>,
    pub marking: Result<Marking, Vec<Diagnostic>>,
    scores_fault: Option<Fault>,
}

impl Ask for Mark {
    type Reply = Marked;

    fn answer(self, notebook: &Notebook) -> Result<Marked, Fault> {
        let outcome = self.mark(notebook)?;
        let (class, errors) = match outcome.marking {
            Ok(it) => (Some(ShownClass::new(&it.class, &self.files)), Vec::new()),
            Err(errors) => (None, errors),
        };
        Ok(Marked {
            lessons: outcome.lessons,
            class,
            scores_fault: outcome.scores_fault.map(|fault| fault.message),
            findings: Findings::new(errors, &self.lesson.files(notebook)),
        })
    }
}

impl Mark {
    /// With the teacher's scores.
    pub(super) fn mark(&self, notebook: &Notebook) -> Result<Outcome, Fault> {
        if self.files.len() > MAX_HAND_INS {
            return Err(too_many_files());
        }
        let (mut handed_in, mut unread) = (Vec::new(), Vec::new());
        for SentFile { name, content } in &self.files {
            match content {
                Content::Bytes(bytes) => handed_in.push(HandedFile {
                    name: name.clone(),
                    bytes: STANDARD.decode(bytes).map_err(|it| it.to_string()),
                }),
                Content::Unread(why) => unread.push(Notice::refusal(&tidy(name), why.fault())),
            }
        }
        let read_list = |names: &String| ClassList::read(LIST_NAME, names.as_bytes());
        let class_list = self.names.as_ref().map(read_list).transpose();
        let class_list = class_list.map_err(|found| first_error(vec![found]))?;
        let lessons = candidates(notebook, &self.lesson, self.against.as_deref(), &handed_in)?;
        let request = MarkRequest {
            lesson: &lessons[0].path,
            handed_in: &handed_in,
            class_list: class_list.as_ref(),
        };
        let mut marking = mark(&self.lesson.files(notebook), &request, notebook.cache);

        let (mut scores, scores_fault) = match scores::read(notebook.store) {
            Ok(scores) => (scores, None),
            Err(fault) => (Scores::new(""), Some(fault)),
        };
        scores::add(&mut scores, &self.unsaved)?;
        if let Ok(Marking { class, .. }) = &mut marking {
            class.notices.splice(0..0, unread);
            scores.apply(class);
        }
        Ok(Outcome {
            lessons,
            marking,
            scores_fault,
        })
    }
}

impl Unread {
    fn fault(self) -> Fault {
        match self {
            Self::TooLarge => {
                Fault::new(format!("it is larger than {} MB", MAX_HAND_IN_BYTES >> 20))
                    .hint("no page saves such a file, so ask the pupil to hand in again")
            }
            Self::NoRoom => Fault::new("the files are too large together, so it was not read")
                .hint("remove those that hold no answers, and add it again"),
            Self::Unreadable => Fault::new("it cannot be read").hint("copy it, and add it again"),
            Self::BadZip => Fault::new("this zip is damaged, too large, or has a password")
                .hint("unpack it, and add its folder"),
        }
    }
}
