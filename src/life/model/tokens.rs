//! The words of a model's line, each with its place, in the one spelling that they are compared in.

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Fault, Span};
use crate::life::text::excerpt;

/// A part of the text that is being read.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub start: usize,
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}' | '\u{fe0f}')
}

/// As names are compared.
pub fn spelling(word: &str) -> String {
    let word: String = word.nfc().collect();
    word.to_lowercase().replace(['–', '‑', '−'], "-")
}

impl<'a> Piece<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    pub fn slice(self, range: Span) -> Self {
        Self {
            start: self.start + range.start,
            text: &self.text[range],
        }
    }

    pub fn from(self, offset: usize) -> Self {
        self.slice(offset..self.text.len())
    }

    pub fn trim(self) -> Self {
        let rest = self.from(self.text.len() - self.text.trim_start_matches(is_space).len());
        rest.slice(0..rest.text.trim_end_matches(is_space).len())
    }

    pub fn split_once(self, separator: &str) -> Option<(Self, Self)> {
        let at = self.text.find(separator)?;
        Some((
            self.slice(0..at).trim(),
            self.from(at + separator.len()).trim(),
        ))
    }

    /// The parts that are not blank. A comma between digits is a decimal mark, and divides nothing.
    pub fn split(self, divides: impl Fn(char) -> bool) -> Vec<Self> {
        let is_digit = |at: usize| self.text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let (mut parts, mut start) = (Vec::new(), 0);
        for (at, letter) in self.text.char_indices() {
            let is_decimal = letter == ',' && at > 0 && is_digit(at - 1) && is_digit(at + 1);
            if divides(letter) && !is_decimal {
                parts.push(self.slice(start..at).trim());
                start = at + letter.len_utf8();
            }
        }
        parts.push(self.from(start).trim());
        parts.retain(|part| !part.text.is_empty());
        parts
    }

    pub fn items(self) -> Vec<Self> {
        self.split(|letter| matches!(letter, ',' | ';'))
    }

    /// A `%` stays with its number, whatever space is between them.
    pub fn words(self) -> Vec<Self> {
        let mut words: Vec<Self> = Vec::new();
        for word in self.split(|letter| is_space(letter) || letter == ',') {
            match words.last_mut() {
                Some(last) if word.text.starts_with('%') => {
                    *last = self.slice(last.start - self.start..word.span().end - self.start);
                }
                _ => words.push(word),
            }
        }
        words
    }

    pub fn fault(self, message: impl Into<String>) -> Fault {
        Fault::new(message).at(self.span())
    }

    /// For a message.
    pub fn quoted(self) -> String {
        format!("`{}`", excerpt(self.text))
    }

    /// What `parse` makes of it, with any fault pointing at it.
    pub fn read<T>(self, parse: impl FnOnce(&str) -> Result<T, Fault>) -> Result<T, Fault> {
        parse(self.text).map_err(|fault| fault.within(self.span()))
    }
}

/// Reads a sentence word by word.
pub struct Cursor<'a> {
    words: Vec<(Piece<'a>, String)>,
    place: usize,
    sentence: Piece<'a>,
}

impl<'a> Cursor<'a> {
    pub fn new(sentence: Piece<'a>) -> Self {
        let words = sentence.words().into_iter();
        Self {
            words: words.map(|word| (word, spelling(word.text))).collect(),
            place: 0,
            sentence,
        }
    }

    /// The word that many places on, or nothing.
    pub fn ahead(&self, places: usize) -> &str {
        self.words
            .get(self.place + places)
            .map_or("", |(_, word)| word)
    }

    pub fn peek(&self) -> Option<Piece<'a>> {
        self.words.get(self.place).map(|&(word, _)| word)
    }

    /// The next word, which must be there. `wanted` says what it should be.
    pub fn word(&mut self, wanted: &str) -> Result<Piece<'a>, Fault> {
        let word = self.peek().ok_or_else(|| {
            let message = format!("the line ends where {wanted} should follow");
            self.sentence.fault(message)
        })?;
        self.place += 1;
        Ok(word)
    }

    /// Passes the first of these phrases that comes next, if any does.
    pub fn take(&mut self, phrases: &[&str]) -> bool {
        let comes_next = |phrase: &&&str| {
            let mut words = phrase.split(' ').enumerate();
            words.all(|(index, word)| self.ahead(index) == word)
        };
        let Some(phrase) = phrases.iter().find(comes_next) else {
            return false;
        };
        self.place += phrase.split(' ').count();
        true
    }

    /// From the start of `first` to the last word that was passed.
    pub fn since(&self, first: Piece) -> Span {
        let last = self.words[self.place.saturating_sub(1)].0;
        first.start..last.span().end.max(first.start)
    }
}
