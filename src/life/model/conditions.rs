//! Reads what follows `if`.

use super::amount::{self, Quantity, Real, Unit};
use super::line::{Condition, Direction, Test};
use super::sentence::SentenceReader;
use super::tokens::{Piece, spelling};
use crate::diagnostic::{Fault, listed};
use crate::life::Neighbourhood;

const MAX_CONDITIONS: usize = 16;
const SHAPES: &str = "a condition reads like `at least 1 fire`, `at most`, `exactly`, `fewer than`, \
                      `more than`, `2 to 3 alive` or `west is fire`";
const SIDES: [(&str, &str); 6] = [
    ("left", "west"),
    ("right", "east"),
    ("above", "north"),
    ("up", "north"),
    ("below", "south"),
    ("down", "south"),
];

type Comparison = (&'static [&'static str], fn(Quantity) -> Test);

const COMPARISONS: [Comparison; 5] = [
    (&["at least", "no fewer than", ">=", "≥"], Test::AtLeast),
    (
        &["at most", "no more than", "up to", "<=", "≤"],
        Test::AtMost,
    ),
    (&["exactly", "="], Test::Exactly),
    (&["fewer than", "less than", "<"], Test::FewerThan),
    (&["more than", ">"], Test::MoreThan),
];

fn fixed(count: u8) -> Quantity {
    Quantity::Fixed(Real(count.into()))
}

impl SentenceReader<'_> {
    pub fn conditions(&mut self) -> Result<Vec<Condition>, Fault> {
        let mut conditions = vec![self.condition()?];
        while let Some(word) = self.words.peek()
            && self.words.ahead(1) != "with"
            && self.words.take(&["and if", "and"])
        {
            if conditions.len() == MAX_CONDITIONS {
                let fault = word.fault(format!("a line has up to {MAX_CONDITIONS} conditions"));
                return Err(fault.hint("`2 to 3 alive` says two in one"));
            }
            conditions.push(self.condition()?);
        }
        Ok(conditions)
    }

    fn condition(&mut self) -> Result<Condition, Fault> {
        self.words.take(&["there is", "there are", "it has", "the"]);
        let is = ["is", "isn't", "isn’t"];
        let second = self.words.ahead(1);
        let is_compound = ["east", "west"].contains(&second) && is.contains(&self.words.ahead(2));
        if is_compound || is.contains(&second) {
            return self.look(is_compound);
        }
        let test = self.test()?;
        let state = self.state()?;
        Ok(Condition::Count { state, test })
    }

    fn look(&mut self, is_compound: bool) -> Result<Condition, Fault> {
        let word = self.words.word("a direction")?;
        let mut name = spelling(word.text).replace('-', "");
        if is_compound {
            name += &spelling(self.words.word("a direction")?.text);
        }
        let side = SIDES.iter().find(|(side, _)| *side == name);
        let name = side.map_or(name.as_str(), |(_, name)| name);
        let find = |names: &[&str]| names.iter().position(|it| it.replace('-', "") == name);
        let names = Direction::names(self.model.neighbourhood);
        let Some(index) = find(names) else {
            let fault = if find(Direction::names(Neighbourhood::Moore)).is_some() {
                Fault::new(format!("there is no such neighbour among {}", names.len()))
            } else {
                Fault::new(format!("unknown direction {}", word.quoted()))
                    .suggest(name, names.iter().copied())
            };
            let names = listed(&Vec::from_iter(names.iter().map(|&name| name.into())));
            let fault = fault.hint(format!("the directions are {names}"));
            return Err(fault.at(self.words.since(word)));
        };
        let is = !self.words.take(&["is not", "isn't", "isn’t"]) && self.words.take(&["is"]);
        Ok(Condition::Look {
            direction: Direction {
                name: names[index],
                index,
            },
            state: self.state()?,
            is,
        })
    }

    fn test(&mut self) -> Result<Test, Fault> {
        for (phrases, test) in COMPARISONS {
            if self.words.take(phrases) {
                let count = self.count()?;
                if self.words.ahead(0) == "or" && matches!(test(count), Test::Exactly(_)) {
                    return self.choice(count);
                }
                return Ok(test(count));
            }
        }
        if self.words.take(&["no"]) {
            return Ok(Test::Exactly(fixed(0)));
        }
        if self.words.take(&["any"]) {
            return Ok(Test::AtLeast(fixed(1)));
        }
        let is_between = self.words.take(&["between", "from"]);
        let word = self
            .words
            .word("a condition")
            .map_err(|it| it.hint(SHAPES))?;
        let mut signs = ["..", "-", "–"].iter();
        if let Some((least, most)) = signs.find_map(|sign| word.split_once(sign))
            && amount::whole(least.text).is_some()
        {
            return Ok(Test::Between(self.count_in(least)?, self.count_in(most)?));
        }
        if amount::whole(word.text).is_none() && self.model.find_number(word.text).is_none() {
            let fault = word.fault(format!("a condition cannot start with {}", word.quoted()));
            return Err(fault
                .suggest(word.text, ["at", "exactly", "fewer", "more", "between"])
                .hint(SHAPES));
        }
        let first = self.count_in(word)?;
        if self.words.take(&["to", "-", ".."]) || is_between && self.words.take(&["and"]) {
            Ok(Test::Between(first, self.count()?))
        } else if self.words.take(&["or more"]) {
            Ok(Test::AtLeast(first))
        } else if self.words.take(&["or fewer", "or less"]) {
            Ok(Test::AtMost(first))
        } else if self.lists_a_count() {
            self.choice(first)
        } else {
            let count = word.text;
            Err(word
                .fault(format!(
                    "{} could mean exactly that many, or at least",
                    word.quoted()
                ))
                .hint(format!("write `exactly {count}` or `at least {count}`")))
        }
    }

    fn lists_a_count(&self) -> bool {
        let next = self.words.ahead(0);
        next == "or" || amount::whole(next).is_some() && self.model.find_state(next).is_none()
    }

    /// The rest of `1, 3 or 5`.
    fn choice(&mut self, first: Quantity) -> Result<Test, Fault> {
        let (start, mut counts) = (self.words.peek(), vec![first]);
        while self.lists_a_count() {
            self.words.take(&["or"]);
            counts.push(self.count()?);
        }
        let mut mask = 0;
        for count in counts {
            let Quantity::Fixed(Real(count)) = count else {
                let fault = Fault::new("a named number cannot be part of a list");
                let span = start.map(|start| self.words.since(start));
                return Err(Fault { span, ..fault }.hint("write a line for each"));
            };
            mask |= 1 << count.min(15.0) as u8;
        }
        Ok(Test::OneOf(mask))
    }

    fn count(&mut self) -> Result<Quantity, Fault> {
        let word = self.words.word("a number").map_err(|it| it.hint(SHAPES))?;
        self.count_in(word)
    }

    fn count_in(&mut self, word: Piece) -> Result<Quantity, Fault> {
        match amount::whole(word.text) {
            Some(count) => Ok(fixed(count)),
            None if word.text.starts_with(char::is_alphabetic)
                && self.model.find_state(word.text).is_none() =>
            {
                self.named(word, Unit::Neighbours)
            }
            None => Err(word
                .fault(format!("expected a whole number, not {}", word.quoted()))
                .hint(SHAPES)),
        }
    }
}
