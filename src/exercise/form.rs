//! How a grid is filled in on screen, and how an attempt is checked. A page's script reads both.

use serde::Serialize;

use crate::figure::drawing::player::Geometry;

#[derive(Clone, Debug, Serialize)]
pub struct Form {
    #[serde(rename = "input")]
    pub response: Response,
    pub board: Geometry,
    /// The cells that are printed on it, as x, y and state.
    pub given: Vec<i64>,
    pub states: u16,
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
    Cells {
        cells: Vec<i64>,
    },
    Text {
        text: String,
    },
    /// Any pattern whose next generation is these cells.
    Parent {
        cells: Vec<i64>,
    },
    /// Any pattern of this class, with the given cells, and of this period if there is one.
    Class {
        class: &'static str,
        period: Option<u64>,
        /// The most cells that it may have.
        most: Option<u64>,
    },
}
