//! Reads a sentence: a state, what it does, and perhaps `if …` and `with chance …`.

use super::Model;
use super::amount::{self, Quantity, Real, Unit};
use super::line::{Action, Line};
use super::tokens::{Cursor, Piece};
use crate::diagnostic::Fault;

const BECOMES: [&str; 6] = ["becomes", "become", "turns into", "changes to", "->", "→"];
const MOVES: [&str; 2] = ["moves", "move"];
const STAYS: [&str; 3] = ["stays", "stay", "remains"];
const SHAPES: &str = "a line reads like `tree becomes fire if at least 1 fire with chance 60%`, \
                      or `sheep moves to grass`";

/// Whether a line has a sentence's verb in its place.
pub fn is_sentence(line: &str) -> bool {
    let mut words = Cursor::new(Piece::whole(line));
    words.word("").is_ok()
        && [&BECOMES[..], &MOVES, &STAYS]
            .iter()
            .any(|it| words.take(it))
}

pub struct SentenceReader<'a> {
    pub model: &'a Model,
    pub words: Cursor<'a>,
    /// What the lines so far have used each of the model's numbers for.
    pub units: &'a mut [Option<Unit>],
}

impl SentenceReader<'_> {
    pub fn line(mut self, text: &str) -> Result<Line, Fault> {
        let state = self.state()?;
        let mut line = Line {
            state,
            action: self.action(state)?,
            conditions: Vec::new(),
            chance: None,
            text: text.into(),
        };
        while let Some(word) = self.words.peek() {
            if line.conditions.is_empty() && self.words.take(&["if", "when"]) {
                line.conditions = self.conditions()?;
            } else if line.chance.is_none() && self.words.take(&["with", "and with"]) {
                line.chance = Some(self.chance()?);
            } else {
                return Err(self.unexpected(word));
            }
        }
        Ok(line)
    }

    fn unexpected(&self, word: Piece) -> Fault {
        let fault = word.fault(format!("{} was not expected here", word.quoted()));
        match self.words.ahead(0) {
            "or" => fault.hint("for `or`, write two lines: the first that applies wins"),
            "else" | "otherwise" | "unless" => {
                fault.hint("write another line below, for the cells that this one leaves")
            }
            "with" => fault.hint("a line has one chance"),
            "if" | "when" => fault.hint("join conditions with `and`"),
            other => fault.suggest(other, ["if", "and", "with"]).hint(SHAPES),
        }
    }

    pub fn state(&mut self) -> Result<u8, Fault> {
        if self.model.find_state(self.words.ahead(0)).is_none() {
            self.words.take(&["a", "an"]);
        }
        let word = self.words.word("a state").map_err(|it| it.hint(SHAPES))?;
        let state = word.read(|name| self.model.state(name))?;
        self.words.take(&[
            "cell",
            "cells",
            "neighbour",
            "neighbours",
            "neighbor",
            "neighbors",
        ]);
        Ok(state)
    }

    fn action(&mut self, state: u8) -> Result<Action, Fault> {
        if self.words.take(&BECOMES) {
            return self.state().map(Action::Becomes);
        }
        if self.words.take(&STAYS) {
            if self.model.find_state(self.words.ahead(0)) == Some(state) {
                self.state()?;
            }
            return Ok(Action::Becomes(state));
        }
        let is_move = self.words.take(&MOVES);
        let is_anywhere = is_move && self.words.take(&["anywhere"]);
        let wanted = if is_move {
            "`to`"
        } else {
            "`becomes`, `moves` or `stays`"
        };
        if !is_move || !self.words.take(&["to", "into", "onto"]) {
            let word = self.words.word(wanted).map_err(|it| it.hint(SHAPES))?;
            let fault = word.fault(format!("expected {wanted}, not {}", word.quoted()));
            return Err(fault
                .suggest(word.text, ["becomes", "moves", "stays", "anywhere"])
                .hint(SHAPES));
        }
        let place = self.words.peek();
        let target = self.state()?;
        match place {
            Some(word) if target == state => Err(word
                .fault("a swap with a cell in the same state changes nothing")
                .hint("name the state that it moves into")),
            _ if is_anywhere => Ok(Action::MovesAnywhereTo(target)),
            _ => Ok(Action::MovesTo(target)),
        }
    }

    /// After `with`: `chance 30%`, `a chance of 1 in 6`, or `a 30% chance`.
    fn chance(&mut self) -> Result<Quantity, Fault> {
        const NOUNS: [&str; 2] = ["chance", "probability"];
        self.words.take(&["a", "an", "the"]);
        let noun_came = self.words.take(&NOUNS);
        self.words.take(&["of", "="]);
        let hint = |fault: Fault| fault.hint("write it as in `with chance 30%`");
        let word = self.words.word("a chance").map_err(hint)?;
        let chance = if word.text.starts_with(char::is_alphabetic) {
            if !noun_came && !NOUNS.contains(&self.words.ahead(0)) {
                let fault = word.fault(format!("expected `chance`, not {}", word.quoted()));
                return Err(hint(fault.suggest(word.text, NOUNS)));
            }
            self.named(word, Unit::Share)?
        } else {
            let mut text = word.text.to_owned();
            if self.words.take(&["in", "/", "out of"]) {
                text = format!("{text} in {}", self.words.word("a number")?.text);
            } else if self.words.take(&["percent", "per cent"]) {
                text.push('%');
            }
            let share = amount::share(&text, "chance");
            Quantity::Fixed(Real(share.map_err(|it| it.at(self.words.since(word)))?))
        };
        if !noun_came {
            self.words.take(&NOUNS);
        }
        Ok(chance)
    }

    pub fn named(&mut self, word: Piece, unit: Unit) -> Result<Quantity, Fault> {
        let index = word.read(|name| self.model.number(name))?;
        if *self.units[index].get_or_insert(unit) != unit {
            let message = format!(
                "{} is used both as a chance and as a number of neighbours",
                word.quoted()
            );
            return Err(word.fault(message).hint("`set` two numbers"));
        }
        Ok(Quantity::Named(index))
    }
}
