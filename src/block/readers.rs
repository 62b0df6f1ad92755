//! How a row of the table reads its value, and how it describes that value to a form.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::geometry::View;
use super::values::{Show, Sign};
use crate::diagnostic::{Fault, Span};
use crate::lesson::{OptionLine, choice, split_unquoted, switch, whole};

const MAX_LISTED: usize = 200;

/// The control that a form offers for an option.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Input {
    Text,
    Switch,
    Whole {
        least: u32,
        most: u32,
    },
    OneOf {
        choices: Vec<&'static str>,
    },
    AnyOf {
        choices: Vec<&'static str>,
    },
    Share,
    Length,
    Size,
    Generation,
    Generations,
    View,
    Cells,
    Mark,
    Line,
    Placement,
    Pattern,
    File,
    Rule,
    Grid,
    /// Items with `;` between them.
    List {
        of: Box<Input>,
    },
}

/// A value that a later stage may find fault with.
#[derive(Clone, Debug)]
pub struct Located<T> {
    pub value: T,
    pub span: Span,
}

pub trait Reader {
    type Value;

    fn read(&self, line: &OptionLine) -> Result<Self::Value, Fault>;
    fn input(&self) -> Input;
}

type Parse<T> = fn(&str) -> Result<T, Fault>;

/// The whole value, read by a function.
pub struct Parsed<T>(pub Input, pub Parse<T>);

impl<T> Reader for Parsed<T> {
    type Value = T;

    fn read(&self, line: &OptionLine) -> Result<T, Fault> {
        line.read(self.1)
    }

    fn input(&self) -> Input {
        self.0.clone()
    }
}

pub const SWITCH: Parsed<bool> = Parsed(Input::Switch, switch);

pub struct Whole(pub RangeInclusive<u32>);

impl Reader for Whole {
    type Value = u32;

    fn read(&self, line: &OptionLine) -> Result<u32, Fault> {
        line.read(|text| whole(text, self.0.clone()))
    }

    fn input(&self) -> Input {
        Input::Whole {
            least: *self.0.start(),
            most: *self.0.end(),
        }
    }
}

/// Any of some choices, with commas or spaces between them. The text says what a choice is.
pub struct AnyOf<T: 'static>(pub &'static str, pub &'static [(&'static str, T)]);

impl<T: Copy> Reader for AnyOf<T> {
    type Value = Vec<T>;

    fn read(&self, line: &OptionLine) -> Result<Vec<T>, Fault> {
        let parts = line.read_each(',', |part, _| {
            let words = part.split_whitespace();
            words
                .map(|word| choice(self.0, word, self.1))
                .collect::<Result<Vec<T>, _>>()
        })?;
        Ok(parts.concat())
    }

    fn input(&self) -> Input {
        Input::AnyOf {
            choices: self.1.iter().map(|&(name, _)| name).collect(),
        }
    }
}

/// Words with commas or spaces between them, which can be checked only once the rule is known.
pub struct Names(pub Input);

impl Reader for Names {
    type Value = Vec<String>;

    fn read(&self, line: &OptionLine) -> Result<Vec<String>, Fault> {
        let parts = line.read_each(',', |part, _| {
            let words = part.split(|letter: char| letter.is_whitespace() || letter == ';');
            let names = words.filter(|word| !word.is_empty() && *word != "and");
            let names: Vec<String> = names.map(String::from).collect();
            Ok(if names.is_empty() {
                vec![part.into()]
            } else {
                names
            })
        })?;
        Ok(parts.concat())
    }

    fn input(&self) -> Input {
        self.0.clone()
    }
}

/// Parts with a separator between them.
pub struct Separated<T>(pub char, pub Input, pub Parse<T>);

impl<T> Reader for Separated<T> {
    type Value = Vec<T>;

    fn read(&self, line: &OptionLine) -> Result<Vec<T>, Fault> {
        line.read_each(self.0, |part, _| self.2(part))
    }

    fn input(&self) -> Input {
        self.1.clone()
    }
}

/// Patterns, rules, grids or updates to show together.
pub struct Listed<T>(pub Parsed<T>);

pub fn read_list<T>(
    line: &OptionLine,
    parse: impl Fn(&str) -> Result<T, Fault>,
) -> Result<Vec<Located<T>>, Fault> {
    // Commas serve too, except beside a grid's suffix, as in `B3/S23:T20,20`.
    let has = |sign| split_unquoted(&line.value, sign).count() > 1;
    let separator = if has(';') || has(':') { ';' } else { ',' };
    if line.value.split(separator).count() > MAX_LISTED {
        return Err(Fault::new(format!("this lists more than {MAX_LISTED}"))
            .at(line.value_span.clone())
            .hint("use several blocks"));
    }
    line.read_each(separator, |item, span| {
        Ok(Located {
            value: parse(item)?,
            span,
        })
    })
}

impl<T> Reader for Listed<T> {
    type Value = Vec<Located<T>>;

    fn read(&self, line: &OptionLine) -> Result<Self::Value, Fault> {
        read_list(line, self.0.1)
    }

    fn input(&self) -> Input {
        Input::List {
            of: Box::new(self.0.input()),
        }
    }
}

/// Another reader's value, with its span.
pub struct WithSpan<R>(pub R);

impl<R: Reader> Reader for WithSpan<R> {
    type Value = Located<R::Value>;

    fn read(&self, line: &OptionLine) -> Result<Self::Value, Fault> {
        Ok(Located {
            value: self.0.read(line)?,
            span: line.value_span.clone(),
        })
    }

    fn input(&self) -> Input {
        self.0.input()
    }
}

/// The type of a field of `Options`, which decides whether its option may be repeated.
pub trait Field {
    type Value;
    const REPEATS: bool;

    fn put(&mut self, value: Self::Value);
}

impl<T> Field for Option<T> {
    type Value = T;
    const REPEATS: bool = false;

    fn put(&mut self, value: T) {
        self.get_or_insert(value);
    }
}

impl<T> Field for Vec<T> {
    type Value = T;
    const REPEATS: bool = true;

    fn put(&mut self, value: T) {
        self.push(value);
    }
}

impl Field for View {
    type Value = Self;
    const REPEATS: bool = false;

    fn put(&mut self, value: Self) {
        *self = value;
    }
}

impl Field for Show {
    type Value = Vec<Sign>;
    const REPEATS: bool = true;

    fn put(&mut self, signs: Vec<Sign>) {
        for sign in signs {
            self.add(sign);
        }
    }
}
