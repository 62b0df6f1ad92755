//! How a panel is filled in on screen, and how an attempt is checked. A page's script reads both.

use serde::Serialize;

use super::symbols::Symbol;
use crate::figure::drawing::player::Geometry;
use crate::scene::Point;

#[derive(Clone, Debug, Serialize)]
pub struct Form {
    #[serde(rename = "input")]
    pub response: Response,
    #[serde(flatten)]
    pub grid: Option<FormGrid>,
    /// A script that does not know it still offers the response's plain field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overlay: Option<Overlay>,
    /// It is for working, and counts neither for nor against the answer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rough: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct FormGrid {
    pub board: Geometry,
    /// The cells that are printed on it, as x, y and state.
    pub given: Vec<i64>,
    pub states: u16,
    /// By state, under a model.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub symbols: Vec<Symbol>,
    #[serde(skip)]
    pub generation: Option<u64>,
}

/// Controls that lie on the panel's picture, in the picture's own units.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Overlay {
    /// One of these is chosen, and gets its tick: a line through three points.
    Ticks {
        spots: Vec<Spot>,
        ticks: Vec<[Point; 3]>,
    },
    /// A number is written in each.
    Boxes { spots: Vec<Spot> },
    /// A point is set on each. A spot is an upright line, from the value `highest` down to 0.
    Points { spots: Vec<Spot>, highest: u64 },
}

#[derive(Clone, Debug, Serialize)]
pub struct Spot {
    /// What a screen reader calls it.
    pub label: String,
    pub corner: Point,
    pub size: Point,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Response {
    /// Draw cells.
    Cells,
    /// Write a number in cells.
    Counts,
    /// Point at one cell.
    Pick,
    /// Choose one of these.
    Choice {
        choices: Vec<String>,
    },
    Number,
}

#[derive(Clone, Debug, Hash, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Check {
    /// Exactly these, as x, y and state or count.
    Cells { cells: Vec<i64> },
    /// Several numbers have ", " between them.
    Text { text: String },
    /// Any pattern whose next generation is these cells.
    Parent { cells: Vec<i64> },
    /// Any pattern of this class, with the given cells, and of this period if there is one.
    Class {
        class: &'static str,
        period: Option<u64>,
        /// The most cells that it may have.
        most: Option<u64>,
    },
}
