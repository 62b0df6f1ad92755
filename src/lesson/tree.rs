//! The document tree. Both writers match on all of it, so neither can forget a node.
//!
//! Parsing leaves facts, links, numbers and highlighting blank; making an edition fills them in.

use serde::Serialize;

use super::code::Token;
use super::math::Math;
use crate::diagnostic::Span;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Block {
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
        tight: bool,
        items: Vec<Item>,
    },
    Quote {
        body: Vec<Block>,
    },
    Callout {
        kind: Callout,
        body: Vec<Block>,
    },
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
    Exercise(Exercise),
}

#[derive(Clone, Debug, Serialize)]
pub struct Item {
    pub checked: Option<bool>,
    pub body: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Align {
    Start,
    Center,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Callout {
    Note,
    Tip,
    Important,
    Warning,
    Caution,
    Hint,
    Answer,
    Teacher,
}

impl Callout {
    pub const ALL: [(&str, Self); 8] = [
        ("note", Self::Note),
        ("tip", Self::Tip),
        ("important", Self::Important),
        ("warning", Self::Warning),
        ("caution", Self::Caution),
        ("hint", Self::Hint),
        ("answer", Self::Answer),
        ("teacher", Self::Teacher),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// Whether only the teacher's edition has it.
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Answer | Self::Teacher)
    }
}

/// A free-form question or a `life exercise`, with the hints and answers that follow it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Exercise {
    pub block: Option<usize>,
    pub id: String,
    /// Such as "Exercise 3".
    pub label: String,
    pub prompt: Vec<Block>,
    pub hints: Vec<Block>,
    pub answer: Vec<Block>,
    pub grading: Grading,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Grading {
    /// From 1 to 3.
    pub difficulty: Option<u32>,
    pub points: Option<u32>,
    /// Ruled lines to answer on.
    pub lines: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Inline {
    Text {
        text: String,
    },
    #[serde(rename = "code-span")]
    Code {
        text: String,
    },
    Styled {
        style: Style,
        content: Vec<Inline>,
    },
    /// The end of a line in the source.
    Space,
    Break,
    Link(Link),
    Image {
        image: Image,
    },
    Math {
        math: Formula,
    },
    /// Only the `first` mention of a note carries it on paper.
    Footnote {
        label: String,
        number: usize,
        first: bool,
    },
    Fact(Fact),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Emphasis,
    Strong,
    Strike,
    Sub,
    Sup,
    Kbd,
}

#[derive(Clone, Debug, Serialize)]
pub struct Link {
    pub target: Target,
    pub content: Vec<Inline>,
    #[serde(skip)]
    pub span: Span,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Target {
    /// As written, until it is resolved; afterwards a safe address outside the course.
    Url { url: String },
    /// A place in this lesson.
    Anchor { id: String },
    /// `path` leads from this lesson's outputs to that lesson's, without an extension.
    Lesson {
        name: String,
        path: String,
        id: Option<String>,
    },
    /// Leads nowhere, and shows as plain text.
    Broken,
}

#[derive(Clone, Debug, Serialize)]
pub struct Image {
    /// As written, until it is resolved; afterwards the name of its asset.
    pub source: String,
    pub alt: String,
    pub title: String,
    /// In percent of the line.
    pub width: Option<u32>,
    #[serde(skip)]
    pub span: Span,
}

#[derive(Clone, Debug, Serialize)]
pub struct Formula {
    pub source: String,
    pub tree: Math,
    #[serde(skip)]
    pub display: bool,
}

/// `{{ subject.name(argument) }}`.
#[derive(Clone, Debug, Serialize)]
pub struct Fact {
    #[serde(skip)]
    pub subject: String,
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub argument: Option<String>,
    #[serde(skip)]
    pub span: Span,
    pub text: String,
}

impl Inline {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text { text: text.into() }
    }

    /// The words without their styles.
    pub fn plain(inlines: &[Self]) -> String {
        let plain = |inline: &Self| match inline {
            Self::Text { text } | Self::Code { text } | Self::Fact(Fact { text, .. }) => {
                text.clone()
            }
            Self::Styled { content, .. } | Self::Link(Link { content, .. }) => Self::plain(content),
            Self::Space | Self::Break => " ".into(),
            Self::Image { image } => image.alt.clone(),
            Self::Math { math } => math.source.clone(),
            Self::Footnote { .. } => String::new(),
        };
        inlines.iter().map(plain).collect()
    }

    /// Visits every inline, each before those inside it.
    pub fn walk(inlines: &mut [Self], visit: &mut impl FnMut(&mut Self)) {
        for inline in inlines {
            visit(inline);
            if let Self::Styled { content, .. } | Self::Link(Link { content, .. }) = inline {
                Self::walk(content, visit);
            }
        }
    }
}

impl Block {
    pub fn paragraph(text: impl Into<String>) -> Self {
        Self::Paragraph {
            content: vec![Inline::text(text)],
        }
    }

    /// The blocks directly inside, each list with whether it is for the teacher alone.
    pub fn children(&mut self) -> Vec<(&mut Vec<Self>, bool)> {
        match self {
            Self::List { items, .. } => items
                .iter_mut()
                .map(|item| (&mut item.body, false))
                .collect(),
            Self::Quote { body } => vec![(body, false)],
            Self::Callout { kind, body } => vec![(body, kind.is_secret())],
            Self::Exercise(Exercise {
                prompt,
                hints,
                answer,
                ..
            }) => {
                vec![(prompt, false), (hints, false), (answer, true)]
            }
            _ => Vec::new(),
        }
    }

    /// The runs of text directly inside.
    pub fn inlines(&mut self) -> Vec<&mut Vec<Inline>> {
        match self {
            Self::Heading { content, .. } | Self::Paragraph { content } => vec![content],
            Self::Table { head, rows, .. } => {
                head.iter_mut().chain(rows.iter_mut().flatten()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Visits every block in reading order, each before those inside it.
    pub fn walk(blocks: &mut [Self], place: Place, visit: &mut impl FnMut(&mut Self, Place)) {
        for block in blocks {
            visit(block, place);
            let flush = matches!(block, Self::Exercise(_));
            for (children, secret) in block.children() {
                let depth = place.depth + usize::from(secret || !flush);
                Self::walk(
                    children,
                    Place {
                        secret: place.secret || secret,
                        asking: place.asking || flush,
                        depth,
                    },
                    visit,
                );
            }
        }
    }
}

/// Where in the tree a block is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    /// Only the teacher's edition has it.
    pub secret: bool,
    /// It is part of an exercise.
    pub asking: bool,
    /// How many times it is indented.
    pub depth: usize,
}
