//! An exercise's two parts. They are separate types, so that a document can have one without the
//! other.

use super::form::{Check, Form};
use crate::facts::describe::sentences;
use crate::figure::{Figure, FigureInput};
use crate::lesson::Grading;
use crate::scene::{Joint, Panel, PanelGroup, Scene};

pub struct Exercise {
    pub question: Question,
    pub key: AnswerKey,
}

/// What the student gets. Nothing in it may depend on the answer.
pub struct Question {
    pub prompt: String,
    pub hint: String,
    pub grading: Grading,
    pub figure: Figure,
    /// By panel: how each is filled in on screen.
    pub forms: Vec<Option<Form>>,
}

pub struct AnswerKey {
    /// The question's panels, filled in.
    pub figure: Figure,
    /// Paragraphs that say why.
    pub explanation: Vec<String>,
    /// By panel.
    pub checks: Vec<Option<Check>>,
    pub brief: Brief,
    /// By option of a `choice`: the key of the phrase for the mistake that leads to it.
    pub mistakes: Vec<Option<&'static str>>,
}

/// An answer alone, for the compact key.
#[derive(Clone, Debug, Default)]
pub struct Brief {
    pub text: String,
    /// Without labels.
    pub grids: Vec<Scene>,
    /// Describes the grids.
    pub alt: String,
}

/// A panel that is not a grid for a pencil: as the student gets it and as the key fills it in.
pub struct Extra {
    pub student: Scene,
    pub key: Scene,
    pub heading: String,
    pub alt: String,
    /// What the key adds to `alt`.
    pub key_alt: String,
    pub answered_by: Option<(Form, Check)>,
}

impl Exercise {
    /// Later panels go below those so far.
    pub fn start_row(&mut self, input: &FigureInput) {
        self.start_titled_row(input, "");
    }

    pub fn start_titled_row(&mut self, input: &FigureInput, title: &str) {
        for figure in [&mut self.question.figure, &mut self.key.figure] {
            figure.groups.push(PanelGroup {
                title: title.into(),
                ..input.group(Vec::new(), Joint::Apart)
            });
        }
    }

    pub fn add(&mut self, extra: Extra) {
        let key_alt = sentences([&extra.alt, &extra.key_alt]);
        for (figure, scene, alt) in [
            (&mut self.question.figure, extra.student, extra.alt),
            (&mut self.key.figure, extra.key, key_alt),
        ] {
            figure.alt = sentences([&figure.alt, &alt]);
            if let Some(group) = figure.groups.last_mut() {
                group
                    .panels
                    .push(Panel::new(scene, "").heading(&extra.heading));
            }
        }
        let (form, check) = extra.answered_by.unzip();
        self.question.forms.push(form);
        self.key.checks.push(check);
    }
}

impl Brief {
    pub fn of_text(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}
