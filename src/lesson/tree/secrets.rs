//! Answers and teacher's notes, and how much of them a tree can hold.

use serde::Serialize;

use super::Node;

/// The call-outs that only the teacher's edition shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SecretKind {
    Answer,
    Teacher,
}

impl SecretKind {
    pub const ALL: [Self; 2] = [Self::Answer, Self::Teacher];

    pub fn name(self) -> &'static str {
        match self {
            Self::Answer => "answer",
            Self::Teacher => "teacher",
        }
    }
}

/// An answer or a teacher's note.
#[derive(Clone, Debug, Serialize)]
pub struct Secret {
    pub kind: SecretKind,
    pub body: Vec<Node>,
}

/// Stands for [`Secret`] in a tree for students. It has no values.
#[derive(Clone, Debug, Serialize)]
pub enum NoSecret {}

/// What a tree keeps of an answer or a teacher's note.
pub trait Secrecy: Clone + Serialize + Send + Sync {
    /// Whether a question's choices show which of them are right.
    const KEEPS_TICKS: bool;

    fn keep(secret: &Secret) -> Option<Self>;
    fn kind(&self) -> SecretKind;
    fn body(&self) -> &[Node<Self>];
    fn body_mut(&mut self) -> &mut Vec<Node<Self>>;
}

impl Secrecy for Secret {
    const KEEPS_TICKS: bool = true;

    fn keep(secret: &Secret) -> Option<Self> {
        Some(secret.clone())
    }

    fn kind(&self) -> SecretKind {
        self.kind
    }

    fn body(&self) -> &[Node] {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Vec<Node> {
        &mut self.body
    }
}

impl Secrecy for NoSecret {
    const KEEPS_TICKS: bool = false;

    fn keep(_: &Secret) -> Option<Self> {
        None
    }

    fn kind(&self) -> SecretKind {
        match *self {}
    }

    fn body(&self) -> &[Node<Self>] {
        match *self {}
    }

    fn body_mut(&mut self) -> &mut Vec<Node<Self>> {
        match *self {}
    }
}
