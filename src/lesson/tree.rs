//! The tree of a lesson's prose.
//!
//! Its JSON is what PDF templates walk, so the names in it are released. A tree is generic in what
//! it holds of answers and teacher's notes: one of [`NoSecret`] cannot hold any.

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

/// Where in the tree a node is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    /// Only the teacher's edition has it.
    pub secret: bool,
    /// It is part of an exercise.
    pub in_exercise: bool,
    /// It is in a hint that no exercise has gathered.
    pub in_lone_hint: bool,
    /// How many times it is indented.
    pub depth: usize,
}

impl Place {
    /// Students see it as part of a question or a hint, so it must give no answer away.
    pub fn is_in_question(self) -> bool {
        (self.in_exercise || self.in_lone_hint) && !self.secret
    }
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

    /// The lists of nodes directly inside a node at `place`, each with its own place.
    pub fn children(&mut self, place: Place) -> Vec<(&mut Vec<Self>, Place)> {
        let indented = Place {
            depth: place.depth + 1,
            ..place
        };
        let secret = Place {
            secret: true,
            ..indented
        };
        match &mut self.kind {
            NodeKind::List { items, .. } => items
                .iter_mut()
                .map(|item| (&mut item.body, indented))
                .collect(),
            NodeKind::Callout {
                kind: Callout::Hint,
                body,
            } => {
                let hint = Place {
                    in_lone_hint: true,
                    ..indented
                };
                vec![(body, hint)]
            }
            NodeKind::Quote { body } | NodeKind::Callout { body, .. } => vec![(body, indented)],
            NodeKind::Secret(callout) => vec![(callout.body_mut(), secret)],
            NodeKind::Exercise(exercise) => {
                let question = Place {
                    in_exercise: true,
                    ..place
                };
                let mut children = vec![
                    (&mut exercise.prompt, question),
                    (&mut exercise.hints, question),
                ];
                if let Some(answer) = &mut exercise.answer {
                    children.push((
                        answer.body_mut(),
                        Place {
                            in_exercise: true,
                            ..secret
                        },
                    ));
                }
                children
            }
            _ => Vec::new(),
        }
    }

    /// The runs of text directly inside.
    pub fn inlines(&mut self) -> Vec<&mut Vec<Inline>> {
        match &mut self.kind {
            NodeKind::Heading { content, .. } | NodeKind::Paragraph { content } => vec![content],
            NodeKind::Table { head, rows, .. } => {
                head.iter_mut().chain(rows.iter_mut().flatten()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Visits every node in reading order, each before those inside it.
    pub fn walk(nodes: &mut [Self], visit: &mut impl FnMut(&mut Self, Place)) {
        Self::walk_from(nodes, Place::default(), visit);
    }

    fn walk_from(nodes: &mut [Self], place: Place, visit: &mut impl FnMut(&mut Self, Place)) {
        for node in nodes {
            visit(node, place);
            for (children, inner) in node.children(place) {
                Self::walk_from(children, inner, visit);
            }
        }
    }

    /// A copy of parsed nodes, with as much of their secrets as `S` can hold.
    pub fn copy_of(nodes: &[Node]) -> Vec<Self> {
        let copy = |node: &Node| {
            Some(Self {
                span: node.span.clone(),
                kind: NodeKind::copy_of(&node.kind)?,
            })
        };
        nodes.iter().filter_map(copy).collect()
    }

    fn copy_of_prompt(nodes: &[Node]) -> Vec<Self> {
        let mut prompt = Self::copy_of(nodes);
        Self::walk(&mut prompt, &mut |node, _| {
            if let NodeKind::List { items, .. } = &mut node.kind {
                for item in items {
                    item.checked = item.checked.map(|ticked| ticked && S::KEEPS_TICKS);
                }
            }
        });
        prompt
    }
}

impl<S: Secrecy> NodeKind<S> {
    fn copy_of(kind: &NodeKind) -> Option<Self> {
        Some(match kind {
            NodeKind::Heading { level, id, content } => Self::Heading {
                level: *level,
                id: id.clone(),
                content: content.clone(),
            },
            NodeKind::Paragraph { content } => Self::Paragraph {
                content: content.clone(),
            },
            NodeKind::Picture { image } => Self::Picture {
                image: image.clone(),
            },
            NodeKind::Equation { math } => Self::Equation { math: math.clone() },
            NodeKind::List {
                start,
                marker,
                tight,
                items,
            } => {
                let item = |item: &Item| Item {
                    checked: item.checked,
                    body: Node::copy_of(&item.body),
                };
                Self::List {
                    start: *start,
                    marker: *marker,
                    tight: *tight,
                    items: items.iter().map(item).collect(),
                }
            }
            NodeKind::Quote { body } => Self::Quote {
                body: Node::copy_of(body),
            },
            NodeKind::Callout { kind, body } => Self::Callout {
                kind: *kind,
                body: Node::copy_of(body),
            },
            NodeKind::Secret(secret) => Self::Secret(S::keep(secret)?),
            NodeKind::Code { language, tokens } => Self::Code {
                language: language.clone(),
                tokens: tokens.clone(),
            },
            NodeKind::Table {
                columns,
                head,
                rows,
            } => Self::Table {
                columns: columns.clone(),
                head: head.clone(),
                rows: rows.clone(),
            },
            NodeKind::Rule => Self::Rule,
            NodeKind::PageBreak => Self::PageBreak,
            NodeKind::Figure { block } => Self::Figure { block: *block },
            NodeKind::Exercise(exercise) => Self::Exercise(ExerciseNode {
                prompt: Node::copy_of_prompt(&exercise.prompt),
                hints: Node::copy_of(&exercise.hints),
                answer: exercise.answer.as_ref().and_then(S::keep),
                ..ExerciseNode::new(exercise.block, exercise.grading)
            }),
        })
    }
}
