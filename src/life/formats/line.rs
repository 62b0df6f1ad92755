//! A line of text that knows its place in the whole, so that a fault can point at it.

use crate::diagnostic::Span;
use crate::life::text::excerpt;

/// A line or a part of one, and the byte at which it starts.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    start: usize,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    /// `part` must be a slice of this line's text.
    pub fn part(self, part: &'a str) -> Self {
        Self {
            text: part,
            start: self.start + (part.as_ptr().addr() - self.text.as_ptr().addr()),
        }
    }

    pub fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    /// The span of the character at byte `index`.
    pub fn span_at(self, index: usize) -> Span {
        self.start + index..self.start + self.text.ceil_char_boundary(index + 1)
    }

    pub fn trim(self) -> Self {
        self.part(self.text.trim_matches(is_space))
    }

    pub fn is_blank(self) -> bool {
        self.text.chars().all(is_space)
    }

    pub fn excerpt(self) -> String {
        excerpt(self.text)
    }

    pub fn words(self) -> impl Iterator<Item = Self> + Clone {
        self.text
            .split(is_space)
            .filter(|word| !word.is_empty())
            .map(move |word| self.part(word))
    }

    /// What follows `label`, if the line starts with it in any case.
    pub fn strip_label(self, label: &str) -> Option<Self> {
        let (start, rest) = self
            .text
            .trim_start_matches(is_space)
            .split_at_checked(label.len())?;
        start.eq_ignore_ascii_case(label).then(|| self.part(rest))
    }
}

/// Characters that take no room: joiners, direction marks, soft hyphens and emoji selectors.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}
