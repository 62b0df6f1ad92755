//! `vary:`, which takes a share of the mix or a named number through several values.

use super::Model;
use super::amount::{self, Real, Unit};
use super::start::{Start, check_total};
use super::tokens::Piece;
use crate::diagnostic::{Fault, listed};

const MAX_VALUES: usize = 200;
const SHAPES: &str = "write a state or a number, and its values, as in `tree 40%..80% by 5%` or \
                      `spread 20%, 50%, 80%`";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Varied {
    /// This state's share of the mix.
    Share(u8),
    /// A place in [`Model::numbers`].
    Number(usize),
}

#[derive(Clone, Debug)]
pub struct Variation {
    pub varied: Varied,
    /// As the model spells it.
    pub name: String,
    pub unit: Unit,
    pub values: Vec<f64>,
}

impl Varied {
    pub fn apply(self, value: f64, model: &mut Model, start: &mut Start) -> Result<(), Fault> {
        match self {
            Self::Number(index) => model.numbers[index].value = Real(value),
            Self::Share(state) => match start.mix.iter_mut().find(|it| it.0 == state) {
                Some((_, share)) => *share = Real(value),
                None => start.mix.push((state, Real(value))),
            },
        }
        check_total(start.mix.iter().map(|(_, share)| share.0))
    }
}

impl Model {
    pub fn read_variation(&self, text: &str) -> Result<Variation, Fault> {
        let whole = Piece::whole(text);
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '=' | ':');
        let words = whole.split(is_gap);
        let words: Vec<_> = words.into_iter().filter(|it| it.text != "from").collect();
        let [name, first, ..] = words[..] else {
            return Err(Fault::new("`vary` needs a name and its values").hint(SHAPES));
        };
        let (varied, spelt, unit) = match (self.find_number(name.text), self.find_state(name.text))
        {
            (Some(index), _) => {
                let number = &self.numbers[index];
                (Varied::Number(index), &number.name, number.unit)
            }
            (None, Some(state @ 1..)) => {
                let spelt = &self.states[state as usize].name;
                (Varied::Share(state), spelt, Unit::Share)
            }
            (None, _) => return Err(self.cannot_vary(name)),
        };
        Ok(Variation {
            varied,
            name: spelt.clone(),
            unit,
            values: self.values(whole.from(first.start).trim(), unit)?,
        })
    }

    fn cannot_vary(&self, name: Piece) -> Fault {
        let states = self.states[1..].iter().map(|it| it.name.clone());
        let numbers = self.numbers.iter().map(|it| it.name.clone());
        let names: Vec<String> = states.chain(numbers).collect();
        name.fault(format!(
            "{} is no share of the mix, and no number of the model",
            name.quoted()
        ))
        .suggest(name.text, names.iter().map(String::as_str))
        .hint(format!("these can vary: {}", listed(&names)))
    }

    fn values(&self, text: Piece, unit: Unit) -> Result<Vec<f64>, Fault> {
        let too_many = || {
            text.fault(format!("this is more than {MAX_VALUES} values"))
                .hint("take larger steps")
        };
        let mut signs = ["...", "..", "…", " to ", "–", "-"].iter();
        let Some((first, rest)) = signs.find_map(|sign| text.split_once(sign)) else {
            // A count has no decimal comma.
            let divides = |it| matches!(it, ',' | ';');
            let spaced = text.text.replace(',', ";");
            let items = match unit {
                Unit::Neighbours => Piece {
                    text: &spaced,
                    ..text
                }
                .split(divides),
                Unit::Share => text.items(),
            };
            if !(1..=MAX_VALUES).contains(&items.len()) {
                return Err(if items.is_empty() {
                    text.fault("`vary` has no values").hint(SHAPES)
                } else {
                    too_many()
                });
            }
            let value = |item: Piece| item.read(|text| self.read_value(unit, text));
            return items.into_iter().map(value).collect();
        };
        let mut joints = [" by ", " in steps of ", " step "].iter();
        let (last, step) = joints.find_map(|joint| rest.split_once(joint)).unzip();
        let last = last.unwrap_or(rest);
        // One `%` serves for all, as in `40..80% by 5`.
        let sign = if last.text.ends_with('%') { "%" } else { "" };
        let value = |piece: Piece| {
            let text = format!(
                "{}{sign}",
                piece.text.strip_suffix(sign).unwrap_or(piece.text)
            );
            self.read_value(unit, &text)
                .map_err(|it| it.at(piece.span()))
        };
        let (first, last) = (value(first)?, value(last)?);
        let step = match (step, unit) {
            (Some(step), _) => value(step)?,
            (None, Unit::Neighbours) => 1.0,
            (None, Unit::Share) => (last - first) / 10.0,
        };
        if last <= first || step <= 0.0 {
            return Err(text
                .fault("a range goes up, by a step above 0")
                .hint(SHAPES));
        }
        let steps = ((last - first) / step + 1e-6).floor();
        if steps >= MAX_VALUES as f64 {
            return Err(too_many());
        }
        let value = |index: u32| amount::rounded(first + step * f64::from(index)).min(last);
        Ok((0..=steps as u32).map(value).collect())
    }
}
