//! Text gathered from pieces of a file, which can still say where each byte came from.

use crate::diagnostic::{Fault, Span};

#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    pub text: String,
    /// Where each piece starts in `text`, and its span in the file.
    pieces: Vec<(usize, Span)>,
}

impl Excerpt {
    #[cfg(test)]
    pub fn of(text: &str, span: Span) -> Self {
        let mut excerpt = Self::default();
        excerpt.push(text, span);
        excerpt
    }

    pub fn push(&mut self, text: &str, span: Span) {
        self.pieces.push((self.text.len(), span));
        self.text.push_str(text);
    }

    /// The span in the file of a span of `text`.
    pub fn span(&self, inner: Span) -> Span {
        let place = |offset: usize, is_end: bool| {
            let after = self
                .pieces
                .partition_point(|&(start, _)| start + usize::from(is_end) <= offset);
            let piece = self.pieces.get(after.saturating_sub(1));
            piece.map_or(0, |(start, span)| {
                (span.start + offset - start).min(span.end)
            })
        };
        let start = place(inner.start, false);
        start..place(inner.end, true).max(start)
    }

    /// Where its pieces are in the file.
    pub(super) fn spans_mut(&mut self) -> impl Iterator<Item = &mut Span> {
        self.pieces.iter_mut().map(|(_, span)| span)
    }

    pub fn slice(&self, inner: Span) -> Self {
        let mut slice = Self::default();
        let ends = self
            .pieces
            .iter()
            .skip(1)
            .map(|(start, _)| *start)
            .chain([self.text.len()]);
        for (&(start, _), end) in self.pieces.iter().zip(ends) {
            let part = start.max(inner.start)..end.min(inner.end);
            if part.start < part.end {
                slice.push(&self.text[part.clone()], self.span(part));
            }
        }
        slice
    }

    /// Moves a fault found in `text` to the file.
    pub fn locate(&self, fault: Fault) -> Fault {
        let span = self.span(fault.span.clone().unwrap_or(0..self.text.len()));
        fault.at(span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_skip_the_indentation_between_pieces() {
        let file = "> one\n> two\n";
        let mut excerpt = Excerpt::of("one\n", 2..6);
        excerpt.push("two\n", 8..12);
        assert_eq!(&file[excerpt.span(4..7)], "two");
        assert_eq!(&file[excerpt.span(0..4)], "one\n");
        assert_eq!(&file[excerpt.slice(2..8).span(3..5)], "wo");
    }
}
