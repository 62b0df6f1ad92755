//! Chances and counts, written out or named by `set:`.

use std::hash::{Hash, Hasher};

use super::Model;
use super::states::check_name;
use super::tokens::{Piece, spelling};
use crate::diagnostic::{Fault, listed};

const MAX_NUMBERS: usize = 12;
const NUMERALS: [&str; 9] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight",
];

/// A number that is finite and not negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Real(pub f64);

impl Eq for Real {}

impl Hash for Real {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    Fixed(Real),
    /// A place in [`Model::numbers`].
    Named(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// A chance or a part of the grid, from 0 to 1.
    Share,
    /// A whole number, up to the size of the neighbourhood.
    Neighbours,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    pub name: String,
    pub value: Real,
    pub unit: Unit,
}

fn decimal(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".");
    let is_plain = text.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    let number = text.parse::<f64>().ok();
    number.filter(|number| is_plain && number.is_finite())
}

/// Equal chances are equal numbers however they are written, and in the page too.
pub fn rounded(share: f64) -> f64 {
    (share * 1e12).round() / 1e12
}

/// `30%`, `0.3`, `3 in 10` or `3/10`. `what` is "chance" or "share".
pub fn share(text: &str, what: &str) -> Result<f64, Fault> {
    let (lower, quoted) = (spelling(text), Piece::whole(text).quoted());
    let ratio = lower.split_once('/').or_else(|| lower.split_once(" in "));
    let share = match (lower.strip_suffix('%'), ratio) {
        (Some(percent), _) => decimal(percent).map(|percent| percent / 100.0),
        (None, Some((part, whole))) => {
            let pair = decimal(part).zip(decimal(whole).filter(|&whole| whole > 0.0));
            pair.map(|(part, whole)| part / whole)
        }
        (None, None) => decimal(&lower),
    };
    let hint = "write it from 0% to 100%, as in `30%`, `0.3` or `1 in 6`";
    match share {
        Some(share) if share <= 1.0 => Ok(rounded(share)),
        Some(share) => {
            let fault = Fault::new(format!("a {what} of {quoted} is over 100%"));
            if share <= 100.0 && decimal(&lower).is_some() {
                Err(fault.hint(format!("did you mean `{lower}%`?")))
            } else {
                Err(fault.hint(hint))
            }
        }
        None => Err(Fault::new(format!("{quoted} is not a {what}")).hint(hint)),
    }
}

/// In digits or as an English word.
pub fn whole(text: &str) -> Option<u8> {
    let word = spelling(text.trim());
    if !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit()) {
        return Some(word.parse().unwrap_or(u8::MAX));
    }
    let numeral = NUMERALS.iter().position(|&numeral| numeral == word);
    numeral.map(|number| number as u8)
}

/// Each `name = value`.
pub fn assignments(list: Piece<'_>) -> Result<Vec<(Piece<'_>, Piece<'_>)>, Fault> {
    let malformed = |item: Piece| {
        item.fault("`set` gives a name its number")
            .hint("write it as in `set: spread = 60%`")
    };
    let items = list.items();
    if items.is_empty() {
        return Err(malformed(list));
    }
    let mut found = Vec::new();
    for item in items {
        let mut pairs = ["=", ":", " to ", " "].iter();
        match pairs.find_map(|sign| item.split_once(sign)) {
            Some((name, value)) if !value.text.is_empty() => found.push((name, value)),
            _ => return Err(malformed(item)),
        }
    }
    Ok(found)
}

impl Model {
    pub fn find_number(&self, name: &str) -> Option<usize> {
        let name = spelling(name.trim());
        let mut numbers = self.numbers.iter();
        numbers.position(|number| spelling(&number.name) == name)
    }

    pub fn number(&self, name: &str) -> Result<usize, Fault> {
        self.find_number(name).ok_or_else(|| {
            let names: Vec<String> = self.numbers.iter().map(|it| it.name.clone()).collect();
            let fault = Fault::new(format!("unknown number {}", Piece::whole(name).quoted()))
                .suggest(name, names.iter().map(String::as_str));
            if names.is_empty() {
                fault.hint("the model names none; it can, with a line such as `set: spread = 60%`")
            } else {
                fault.hint(format!("the model's `set` names {}", listed(&names)))
            }
        })
    }

    pub(super) fn read_value(&self, unit: Unit, text: &str) -> Result<f64, Fault> {
        if unit == Unit::Share {
            return share(text, "chance");
        }
        let (most, quoted) = (self.neighbours(), Piece::whole(text).quoted());
        let count = whole(text).filter(|&count| count <= most);
        count.map(f64::from).ok_or_else(|| {
            Fault::new(format!("{quoted} is not a number of neighbours"))
                .hint(format!("write a whole number from 0 to {most}"))
        })
    }

    /// Gives its numbers the values of a block's `set:`.
    pub fn set(&mut self, text: &str) -> Result<(), Fault> {
        for (name, value) in assignments(Piece::whole(text))? {
            let index = name.read(|name| self.number(name))?;
            let unit = self.numbers[index].unit;
            self.numbers[index].value = Real(value.read(|text| self.read_value(unit, text))?);
        }
        Ok(())
    }

    /// Adds a number, whose unit and value wait for the lines that use it.
    pub(super) fn declare(&mut self, name: Piece) -> Result<(), Fault> {
        check_name(name)?;
        let is_taken = self.find_number(name.text).is_some()
            || self.find_state(name.text).is_some()
            || whole(name.text).is_some();
        if is_taken {
            let fault = name.fault(format!("{} already means something else", name.quoted()));
            return Err(fault.hint("give each state and number a name of its own"));
        }
        if self.numbers.len() == MAX_NUMBERS {
            let fault = name.fault(format!("a model names up to {MAX_NUMBERS} numbers"));
            return Err(fault.hint("write the others in their lines"));
        }
        self.numbers.push(Number {
            name: name.text.into(),
            value: Real(0.0),
            unit: Unit::Share,
        });
        Ok(())
    }
}
