//! A line of Markdown, and the margin of quotes and lists that it starts with.

use crate::diagnostic::Span;

/// A wider margin is not repeated on other lines, which would multiply the text.
pub const MAX_MARGIN: usize = 60;

/// A line without its line break.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// The indentation and the signs of quotes that it starts with.
    pub fn margin(self) -> &'a str {
        let rest = self.text.trim_start_matches([' ', '\t', '>']);
        &self.text[..self.text.len() - rest.len()]
    }

    /// What follows the margin, without the spaces at its end.
    pub fn content(self) -> &'a str {
        self.text[self.margin().len()..].trim_end()
    }

    pub fn content_span(self) -> Span {
        let start = self.start + self.margin().len();
        start..start + self.content().len()
    }

    pub fn is_blank(self) -> bool {
        self.content().is_empty()
    }

    /// How many quotes it is in.
    pub fn depth(self) -> usize {
        self.margin().matches('>').count()
    }

    /// The margin, and after it any bullet or number of a list.
    pub fn lead(self) -> &'a str {
        let content = &self.text[self.margin().len()..];
        let after_number = content.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let rest = if after_number.len() < content.len() {
            after_number.strip_prefix(['.', ')'])
        } else {
            content.strip_prefix(['-', '+', '*'])
        };
        match rest.filter(|rest| rest.starts_with([' ', '\t'])) {
            Some(rest) => &self.text[..self.text.len() - rest.trim_ascii_start().len()],
            None => self.margin(),
        }
    }

    /// The margin that keeps a further line within the same quotes and list.
    pub fn continuation(self) -> String {
        let margin = self.margin();
        let mut margin = format!("{margin}{}", " ".repeat(self.lead().len() - margin.len()));
        margin.truncate(MAX_MARGIN);
        margin
    }

    /// What ends a paragraph within it and starts the next.
    pub fn gap(self) -> String {
        format!("\n{0}\n{0}", self.continuation())
    }

    /// What is left of it within `depth` quotes.
    pub fn within(self, depth: usize) -> Self {
        let mut text = self.text;
        for _ in 0..depth {
            match text.trim_ascii_start().strip_prefix('>') {
                Some(rest) => text = rest.strip_prefix(' ').unwrap_or(rest),
                None => break,
            }
        }
        let start = self.end() - text.len();
        Self { start, text }
    }

    /// In columns.
    pub fn indentation(self) -> usize {
        let spaces = self.text.chars().take_while(|&sign| " \t".contains(sign));
        spaces.map(columns).sum()
    }

    /// Where it goes on after an indentation of at most `most` columns.
    pub fn after_indentation(self, most: usize) -> usize {
        let mut used = 0;
        let spaces = self.text.chars().take_while(|&sign| {
            used += columns(sign);
            " \t".contains(sign) && used <= most
        });
        self.start + spaces.count()
    }
}

fn columns(space: char) -> usize {
    if space == '\t' { 4 } else { 1 }
}
