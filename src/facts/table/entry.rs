//! One fact of one row.

use crate::facts::values::Value;
use crate::words::Words;

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Known(Value),
    /// The budget did not reach it.
    Unknown,
    /// The pattern has none, as a block has no speed.
    Inapplicable,
}

impl Entry {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::Known(value) => Some(value),
            Self::Unknown | Self::Inapplicable => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        self.value()?.number()
    }

    pub fn say(&self, words: &Words) -> String {
        match self {
            Self::Known(value) => value.say(words),
            Self::Unknown => words.say("table.unknown"),
            Self::Inapplicable => "–".into(),
        }
    }

    /// As a field of a CSV file. Numbers and gaps are the same in every language, for programs.
    pub fn field(&self, words: &Words) -> String {
        match self {
            Self::Known(Value::Number(number)) => number.to_string(),
            Self::Known(Value::Decimal(number) | Value::Share(number)) => {
                ((number * 1e6).round() / 1e6).to_string()
            }
            Self::Known(value) => value.say(words),
            Self::Unknown => "unknown".into(),
            Self::Inapplicable => String::new(),
        }
    }
}
