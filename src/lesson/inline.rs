//! The text within a paragraph, a heading or a table's cell.
//!
//! Parsing leaves facts, links and footnote numbers blank; making a document fills them in.

use serde::Serialize;

use super::expression::{Expression, Query};
use super::math::{self, Math};
use crate::diagnostic::{Fault, Span};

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
        /// A highlight. Its style is strong, which is how an older template shows it.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        marked: bool,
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
    /// A file that is copied beside the outputs. `url` leads to it from this lesson's, and `file`
    /// from the edition's folder.
    #[serde(rename = "url")]
    Attachment { url: String, file: String },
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
    /// In points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width_pt: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height_pt: Option<f32>,
    #[serde(skip)]
    pub span: Span,
}

impl Image {
    /// The title ends just before the closing quote and bracket.
    pub fn title_span(&self) -> Span {
        self.span.end.saturating_sub(self.title.len() + 2)..self.span.end
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Formula {
    pub source: String,
    pub tree: Math,
    #[serde(skip)]
    pub display: bool,
    /// Its TeX, if that has double braces, which may hold facts.
    #[serde(skip)]
    pub with_braces: Option<String>,
    #[serde(skip)]
    pub span: Span,
}

impl Formula {
    pub fn parse(source: &str, display: bool, span: Span) -> Result<Self, Fault> {
        Ok(Self {
            source: math::alt_text(source),
            tree: math::parse(source, display).map_err(|fault| fault.at(span.clone()))?,
            display,
            with_braces: source.contains("{{").then(|| source.into()),
            span,
        })
    }
}

/// `{{ subject.name(argument) }}`, or a calculation.
#[derive(Clone, Debug, Serialize)]
pub struct Fact {
    /// `None` in a blank whose answer is written.
    #[serde(skip)]
    pub expression: Option<Expression>,
    #[serde(skip)]
    pub span: Span,
    pub text: String,
    /// If students must supply it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blank: Option<Blank>,
}

impl Fact {
    pub(super) fn new(expression: Option<Expression>, blank: Option<Blank>, span: Span) -> Self {
        Self {
            expression,
            span,
            text: "…".into(),
            blank,
        }
    }

    /// The patterns that it is about, each once.
    pub fn subjects(&self) -> Vec<&str> {
        let mut subjects = Vec::new();
        for Query { subject, .. } in self.expression.iter().flat_map(Expression::queries) {
            if !subjects.contains(&subject.as_str()) {
                subjects.push(subject.as_str());
            }
        }
        subjects
    }
}

/// `{{? ship.period }}` or `{{? "birth" }}`. It is a fact whose text is a line, so that an older
/// template can print it.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Blank {
    pub size: BlankSize,
    /// The fact's text is the answer.
    pub filled: bool,
    /// The right answers that the author wrote. A student's document has them only with
    /// `self-check`, and then the computed one too.
    #[serde(skip)]
    pub answers: Vec<String>,
    /// What its answer is kept under, in an edition.
    #[serde(skip)]
    pub field: String,
}

/// There are few, so that a line's length tells little.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BlankSize {
    Number,
    #[default]
    Word,
    Phrase,
}

impl Inline {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text { text: text.into() }
    }

    pub fn styled(style: Style, content: Vec<Self>) -> Self {
        Self::Styled {
            style,
            marked: false,
            content,
        }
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

    /// The same for a reader, who should not see TeX.
    pub fn readable(inlines: &[Self]) -> String {
        let mut inlines = inlines.to_vec();
        Self::walk(&mut inlines, &mut |inline| {
            if let Self::Math { math } = inline {
                *inline = Self::text(math::linear(&math.tree));
            }
        });
        Self::plain(&inlines)
    }

    /// Whether plain words can stand for it.
    pub fn is_plain(&self) -> bool {
        matches!(
            self,
            Self::Text { .. } | Self::Space | Self::Fact(Fact { blank: None, .. })
        )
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
