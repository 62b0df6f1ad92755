//! The values in a handed-in part, each checked against what its field can hold.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use siphasher::sip128::SipHasher13;

use super::hand_in::{HandedPart, damaged};
use crate::diagnostic::Fault;
use crate::life::{Cell, Rect};

const MAX_LETTERS: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Answers<'a> {
    pub part: &'a HandedPart,
    /// The lesson's name for the part.
    pub label: &'a str,
}

/// What was done in a panel that has a grid.
#[derive(Default)]
pub struct GridAnswer {
    /// Each with its state or count.
    pub cells: BTreeMap<Cell, u8>,
    /// A cell may have both a count and a mark.
    pub notes: BTreeSet<(Cell, String)>,
    /// The pupil says that nothing is to be drawn.
    pub is_empty: bool,
    pub text: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct WrittenGrid {
    cells: Vec<(i64, i64, u8)>,
    notes: Vec<(i64, i64, char)>,
    empty: bool,
    text: String,
}

impl HandedPart {
    /// Teachers' scores are stored under it, so it cannot change.
    pub fn answer_id(&self) -> String {
        let text = serde_json::json!([self.question, self.answers]).to_string();
        format!(
            "{:032x}",
            SipHasher13::new().hash(text.as_bytes()).as_u128()
        )
    }

    /// What can be read of it without knowing its question.
    pub fn words(&self) -> String {
        let texts = self.answers.values().filter_map(Value::as_str);
        let joined: String = texts
            .flat_map(|it| it.chars().chain(['\n']))
            .take(MAX_LETTERS)
            .collect();
        tidy(&joined)
    }
}

impl GridAnswer {
    pub fn is_tried(&self) -> bool {
        self.is_empty || !self.cells.is_empty()
    }
}

impl Answers<'_> {
    pub fn misfit(&self) -> Fault {
        damaged(format!("an answer does not fit {}", self.label))
    }

    fn value<T: Default + DeserializeOwned>(&self, field: &str) -> Result<T, Fault> {
        match self.part.answers.get(field) {
            None | Some(Value::Null) => Ok(T::default()),
            Some(value) => T::deserialize(value).map_err(|_| self.misfit()),
        }
    }

    fn checked(&self, text: &str) -> Result<String, Fault> {
        if text.chars().count() > MAX_LETTERS {
            let cause = format!(
                "an answer to {} has more than {MAX_LETTERS} characters",
                self.label
            );
            return Err(damaged(cause));
        }
        Ok(tidy(text))
    }

    pub fn text(&self, field: &str) -> Result<String, Fault> {
        self.checked(&self.value::<String>(field)?)
    }

    pub fn list(&self, field: &str, most: usize) -> Result<Vec<String>, Fault> {
        let list: Vec<String> = self.value(field)?;
        if list.len() > most {
            return Err(self.misfit());
        }
        list.iter().map(|text| self.checked(text)).collect()
    }

    /// `highest` is the most that a cell may hold.
    pub fn grid(&self, field: &str, area: Rect, highest: u8) -> Result<GridAnswer, Fault> {
        let written: WrittenGrid = self.value(field)?;
        // Compared one by one, since a claimed position may be too large to subtract from.
        let place = |x: i64, y: i64| {
            let is_inside = (area.x..area.x + area.width).contains(&x)
                && (area.y..area.y + area.height).contains(&y);
            is_inside
                .then(|| Cell::new(x, y))
                .ok_or_else(|| self.misfit())
        };
        let mut answer = GridAnswer {
            is_empty: written.empty,
            text: self.checked(&written.text)?,
            ..GridAnswer::default()
        };
        for (x, y, value) in written.cells {
            if value > highest || answer.cells.insert(place(x, y)?, value).is_some() {
                return Err(self.misfit());
            }
        }
        for (x, y, sign) in written.notes {
            if !matches!(sign, '0'..='8' | 'x' | 'o') {
                return Err(self.misfit());
            }
            answer.notes.insert((place(x, y)?, sign.into()));
        }
        Ok(answer)
    }
}

/// Without the characters that steer a terminal, turn the text round, or may not be in a PDF.
pub fn tidy(text: &str) -> String {
    let is_kept = |letter: &char| match letter {
        '\n' | '\t' => true,
        '\u{202a}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}'
        | '\u{fffe}'
        | '\u{ffff}' => false,
        _ => !letter.is_control(),
    };
    text.chars()
        .filter(is_kept)
        .collect::<String>()
        .trim()
        .into()
}
