//! The value of `sort`, and the order of values.

use std::cmp::Ordering;

use super::column::{Column, items};
use super::entry::Entry;
use crate::diagnostic::Fault;
use crate::facts::values::Value;
use crate::lesson::keyword;

const MAX_KEYS: usize = 3;
/// Each with whether it puts the largest first.
const DIRECTIONS: [(&str, bool); 8] = [
    ("ascending", false),
    ("asc", false),
    ("increasing", false),
    ("up", false),
    ("descending", true),
    ("desc", true),
    ("decreasing", true),
    ("down", true),
];

pub(super) struct SortKey {
    pub column: Column,
    is_descending: bool,
}

impl SortKey {
    /// Such as `class, lifespan descending`. A later key orders the ties of those before it.
    pub fn list(written: &str) -> Result<Vec<Self>, Fault> {
        let mut keys: Vec<Self> = Vec::new();
        for item in items(written) {
            if let (Some(is_descending), Some(last)) = (direction(item), keys.last_mut()) {
                last.is_descending = is_descending;
                continue;
            }
            let directed = item.rsplit_once(char::is_whitespace);
            let directed = directed.and_then(|(name, word)| Some((name, direction(word)?)));
            let negated = item.strip_prefix('-').map(|name| (name, true));
            let (name, is_descending) = directed.or(negated).unwrap_or((item, false));
            let example =
                "write a fact and perhaps `descending`, as in `sort: lifespan descending`";
            keys.push(Self {
                column: Column::parse(name).map_err(|fault| fault.hint(example))?,
                is_descending,
            });
        }
        if keys.len() > MAX_KEYS {
            return Err(
                Fault::new(format!("a table is sorted by up to {MAX_KEYS} facts"))
                    .hint("keep the first ones"),
            );
        }
        Ok(keys)
    }

    /// In either direction, rows without the fact follow the others, and unknown ones come last.
    pub fn compare(&self, a: &Entry, b: &Entry) -> Ordering {
        let rank = |entry: &Entry| match entry {
            Entry::Known(_) => 0,
            Entry::Inapplicable => 1,
            Entry::Unknown => 2,
        };
        match (a, b) {
            (Entry::Known(a), Entry::Known(b)) if self.is_descending => compare(b, a),
            (Entry::Known(a), Entry::Known(b)) => compare(a, b),
            _ => rank(a).cmp(&rank(b)),
        }
    }
}

fn direction(word: &str) -> Option<bool> {
    let word = keyword(word);
    let found = DIRECTIONS.iter().find(|(name, _)| *name == word);
    found.map(|&(_, is_descending)| is_descending)
}

/// Of two values of one fact.
pub(super) fn compare(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.cmp(b),
        (Value::Decimal(a), Value::Decimal(b)) | (Value::Share(a), Value::Share(b)) => {
            a.total_cmp(b)
        }
        (Value::Class(a), Value::Class(b)) => a.cmp(b),
        (Value::Direction(a), Value::Direction(b)) => a.name().cmp(b.name()),
        (Value::Name(a), Value::Name(b)) => a.to_lowercase().cmp(&b.to_lowercase()),
        (Value::Census(a), Value::Census(b)) => {
            let [a, b] = [a, b].map(|census| census.iter().map(|it| it.count).sum::<u64>());
            a.cmp(&b)
        }
        (Value::Text(a), Value::Text(b)) => speed(a).total_cmp(&speed(b)).then_with(|| a.cmp(b)),
        _ => Ordering::Equal,
    }
}

/// In cells a generation along its faster axis, for `c/4`, `2c/5` or `(2,1)c/6`; 0 for other text.
fn speed(text: &str) -> f64 {
    let number = |digits: &str| match digits {
        "" => Some(1.0),
        _ => digits.parse::<u64>().ok().map(|number| number as f64),
    };
    let fraction = text.split_once('c').and_then(|(cells, period)| {
        let cells = cells.trim_start_matches('(').split(',').next()?;
        Some(number(cells)? / number(period.trim_start_matches('/'))?)
    });
    fraction.unwrap_or(0.0)
}
