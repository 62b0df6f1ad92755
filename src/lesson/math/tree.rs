//! A formula as both writers get it.
//!
//! A course may have the first release's `math.typ`, which stops at a type, face or accent that
//! it does not know. So whatever is new is a field, and the tree still reads well without it.

use serde::Serialize;

use super::width::Fit;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Math {
    Row {
        items: Vec<Math>,
        #[serde(skip_serializing_if = "Option::is_none")]
        look: Option<Look>,
        /// Only a row that may be too long for a line has it.
        #[serde(skip_serializing_if = "Option::is_none")]
        fit: Option<Fit>,
    },
    Letter {
        text: String,
        face: Option<&'static str>,
    },
    Number {
        text: String,
        face: Option<&'static str>,
    },
    Operator {
        text: String,
        class: Class,
        /// In ems, for `\big(` and the like.
        #[serde(skip_serializing_if = "Option::is_none")]
        height: Option<f32>,
    },
    /// Such as `max`.
    Function {
        text: String,
    },
    Text {
        text: String,
        face: Option<&'static str>,
    },
    /// `height` and `depth` are ems above and below the baseline.
    Space {
        em: f32,
        height: f32,
        depth: f32,
    },
    Fraction {
        above: Box<Math>,
        below: Box<Math>,
        line: bool,
    },
    Root {
        body: Box<Math>,
        index: Option<Box<Math>>,
    },
    /// `stacked` scripts go under and over the base.
    Scripts {
        base: Box<Math>,
        below: Option<Box<Math>>,
        above: Option<Box<Math>>,
        stacked: bool,
    },
    Accent {
        base: Box<Math>,
        mark: char,
    },
    Fenced {
        open: Option<char>,
        close: Option<char>,
        body: Box<Math>,
    },
    /// Columns are centred in a "matrix", flush left in "cases", and meet in pairs when "aligned".
    Table {
        rows: Vec<Vec<Math>>,
        layout: &'static str,
        #[serde(flatten)]
        style: Box<TableStyle>,
    },
}

/// What a symbol is to its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    Ordinary,
    /// The minus of `-1`.
    Sign,
    Binary,
    Relation,
    Open,
    Close,
    /// It grows with the brackets around it.
    Middle,
    Punctuation,
    /// The comma of `1{,}000`.
    Unspaced,
    Large,
    /// A brace, line or arrow as wide as what it is over or under.
    Wide,
}

/// How a row is drawn. Colours are `#rrggbb`.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Look {
    Colour {
        colour: String,
    },
    /// `display` tells whether what is inside is set as in a display.
    Boxed {
        framed: bool,
        frame: Option<String>,
        fill: Option<String>,
        display: bool,
    },
    /// The line goes "up", "down", "both" ways or is "level".
    Struck {
        line: &'static str,
    },
    /// TeX's "display", "text", "script" or "scriptscript" style.
    Style {
        name: &'static str,
    },
    Scaled {
        factor: f32,
    },
    /// "bold" or "italic", on top of a letter's own face.
    Face {
        name: &'static str,
    },
    /// Room for `body`, which is no item of the row so that no template shows it by mistake.
    Phantom {
        body: Box<Math>,
        wide: bool,
        tall: bool,
    },
    /// The row is a space, and is filled with ink.
    Rule,
    /// An equation's number. It is the last item of the formula or the last cell of its line.
    Tag,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct TableStyle {
    /// "left", "center" or "right" for each column, if the author chose.
    pub sides: Vec<&'static str>,
    /// How many columns stand before each vertical rule.
    pub column_rules: Vec<Rule>,
    /// How many rows stand above each horizontal rule.
    pub row_rules: Vec<Rule>,
    /// The rows are lines of equations.
    pub lines: bool,
    /// They are set as in a display.
    pub display: bool,
    /// The table is the whole formula.
    pub whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    pub after: usize,
    pub dashed: bool,
}

impl Math {
    /// The items side by side. One alone is itself.
    pub(super) fn row(items: Vec<Math>) -> Self {
        match <[Math; 1]>::try_from(items) {
            Ok([item]) => item,
            Err(items) => Self::styled(items, None),
        }
    }

    pub(super) fn styled(items: Vec<Math>, look: Option<Look>) -> Self {
        let fit = Fit::of(&items);
        Self::Row { items, look, fit }
    }

    pub(super) fn with_look(self, look: Look) -> Self {
        match self {
            Self::Row {
                items, look: None, ..
            } => Self::styled(items, Some(look)),
            other => Self::styled(vec![other], Some(look)),
        }
    }

    pub(super) fn operator(text: impl Into<String>, class: Class) -> Self {
        Self::Operator {
            text: text.into(),
            class,
            height: None,
        }
    }

    pub(super) fn space(em: f32) -> Self {
        Self::Space {
            em,
            height: 0.0,
            depth: 0.0,
        }
    }

    /// The class of a symbol, also under scripts or a colour.
    pub fn class(&self) -> Option<Class> {
        match self {
            Self::Operator { class, .. } => Some(*class),
            Self::Scripts { base, .. } => base.class(),
            Self::Row { items, .. } if items.len() == 1 => items[0].class(),
            _ => None,
        }
    }

    pub fn is_tag(&self) -> bool {
        matches!(self, Self::Row { look, .. } if matches!(look, Some(Look::Tag)))
    }
}
