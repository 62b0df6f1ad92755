//! The sizes of paper, as the page names them.

use serde::{Deserialize, Serialize};

use crate::lesson::Settings;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PaperSize {
    A4,
    Letter,
}

impl PaperSize {
    pub fn of(settings: &Settings) -> Self {
        if settings.paper == Self::Letter.setting() {
            Self::Letter
        } else {
            Self::A4
        }
    }

    /// As [`Settings`] holds it.
    pub fn setting(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "us-letter",
        }
    }
}
