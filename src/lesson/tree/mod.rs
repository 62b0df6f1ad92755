//! The tree of a lesson's prose.
//!
//! Its JSON is what PDF templates walk, so the names in it are released. A tree is generic in what
//! it holds of answers and teacher's notes: one of [`NoSecret`] cannot hold any.

mod copy;
mod secrets;
mod walk;

pub use secrets::{NoSecret, Secrecy, Secret, SecretKind};
pub use walk::Place;

use serde::{Serialize, Serializer};

use super::code::Token;
use super::inline::{Formula, Image, Inline};
use crate::diagnostic::Span;

/// A paragraph, a list, a figure or the like.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "S: Secrecy")]
pub struct Node<S = Secret> {
    /// All of its source, without the line break after it. Empty if lifedoc wrote it.
    pub span: Span,
    #[serde(flatten)]
    pub kind: NodeKind<S>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", bound = "S: Secrecy")]
pub enum NodeKind<S = Secret> {
    /// Levels start at 1, under the title, and skip none.
    Heading {
        level: usize,
        id: String,
        content: Vec<Inline>,
    },
    Paragraph {
        content: Vec<Inline>,
    },
    /// An image alone in its paragraph.
    Picture {
        image: Image,
    },
    Equation {
        math: Formula,
    },
    List {
        start: Option<u64>,
        /// How a first item would be marked, such as `a)` or `(I)`, if not with a number.
        #[serde(skip_serializing_if = "Option::is_none")]
        marker: Option<&'static str>,
        tight: bool,
        items: Vec<Item<S>>,
    },
    Quote {
        body: Vec<Node<S>>,
    },
    Callout {
        kind: Callout,
        body: Vec<Node<S>>,
    },
    #[serde(rename = "callout")]
    Secret(S),
    Code {
        language: String,
        tokens: Vec<Token>,
    },
    Table {
        columns: Vec<Align>,
        head: Vec<Vec<Inline>>,
        rows: Vec<Vec<Vec<Inline>>>,
    },
    Rule,
    PageBreak,
    /// An index into the lesson's `life` blocks.
    Figure {
        block: usize,
    },
    Exercise(ExerciseNode<S>),
}

#[derive(Clone, Debug, Serialize)]
#[serde(bound = "S: Secrecy")]
pub struct Item<S = Secret> {
    pub checked: Option<bool>,
    pub body: Vec<Node<S>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Align {
    Start,
    Center,
    End,
}

/// The call-outs that both editions show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Callout {
    Note,
    Tip,
    Important,
    Warning,
    Caution,
    Hint,
}

impl Callout {
    pub const ALL: [Self; 6] = [
        Self::Note,
        Self::Tip,
        Self::Important,
        Self::Warning,
        Self::Caution,
        Self::Hint,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Tip => "tip",
            Self::Important => "important",
            Self::Warning => "warning",
            Self::Caution => "caution",
            Self::Hint => "hint",
        }
    }
}

/// A question in the author's words, or a `life exercise`, with the hints and answers after it.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "S: Secrecy")]
pub struct ExerciseNode<S = Secret> {
    pub block: Option<usize>,
    pub id: String,
    /// Such as "Exercise 3".
    pub label: String,
    pub prompt: Vec<Node<S>>,
    pub hints: Vec<Node<S>>,
    #[serde(serialize_with = "serialize_answer")]
    pub answer: Option<S>,
    pub grading: Grading,
}

fn serialize_answer<S: Secrecy, W: Serializer>(
    answer: &Option<S>,
    writer: W,
) -> Result<W::Ok, W::Error> {
    answer.as_ref().map_or(&[][..], S::body).serialize(writer)
}

impl<S: Secrecy> ExerciseNode<S> {
    pub fn new(block: Option<usize>, grading: Grading) -> Self {
        Self {
            block,
            id: String::new(),
            label: String::new(),
            prompt: Vec::new(),
            hints: Vec::new(),
            answer: None,
            grading,
        }
    }

    pub fn answer(&self) -> &[Node<S>] {
        self.answer.as_ref().map_or(&[], S::body)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Grading {
    /// From 1 to 3.
    pub difficulty: Option<u32>,
    pub points: Option<u32>,
    /// Ruled lines to answer on.
    pub lines: Option<u32>,
}

impl<S: Secrecy> Node<S> {
    /// A paragraph that is not in the source.
    pub fn paragraph(text: impl Into<String>) -> Self {
        let content = vec![Inline::text(text)];
        Self {
            span: 0..0,
            kind: NodeKind::Paragraph { content },
        }
    }

    /// The index of the `life` block that it shows.
    pub fn block(&self) -> Option<usize> {
        match &self.kind {
            NodeKind::Figure { block } => Some(*block),
            NodeKind::Exercise(exercise) => exercise.block,
            _ => None,
        }
    }
}
