//! TeX that is printed as it is, mostly because copying from a chatbot changed its brackets.

use super::formulas::has_words;
use super::line::Line;
use super::{Changes, Layout};
use crate::diagnostic::Span;
use crate::lesson::inline::Formula;

/// Warns once for a paragraph.
pub fn warn(layout: &Layout, paragraph: &[Line], changes: &mut Changes) {
    let in_line = |&line: &Line| command(layout, line).or_else(|| padded_dollars(layout, line));
    if let Some(span) = bare_brackets(paragraph).or_else(|| paragraph.iter().find_map(in_line)) {
        let hint = "put it between dollar signs, with single backslashes and no space next to \
             the signs: `$n \\times n$`, or `$$` for a line of its own";
        changes.warn(span, "this math is shown as plain text", hint);
    }
}

/// A command that math knows, or a bracket with too many backslashes.
fn command(layout: &Layout, line: Line) -> Option<Span> {
    line.text.match_indices('\\').find_map(|(index, _)| {
        let (at, (before, rest)) = (line.start + index, line.text.split_at(index));
        if !layout.is_text(at + 1) {
            return None;
        }
        let openings = ["\\\\(", "\\\\[", "\\\\\\(", "\\\\\\[", "\\begin{"];
        let opening = openings.iter().find(|open| rest.starts_with(**open));
        let letters = rest[1..].chars().take_while(char::is_ascii_alphabetic);
        let name = &rest[..=letters.count()];
        let is_known = || Formula::parse(&format!("{name}{{a}}{{b}}"), false, 0..0).is_ok();
        // As in `C:\text` or `notes\pi`.
        let is_path = before.ends_with([':', '.'])
            || before
                .chars()
                .rev()
                .take(2)
                .filter(|it| it.is_alphabetic())
                .count()
                == 2;
        let is_command = name.len() > 2 && !is_path && is_known();
        let length = opening
            .map(|open| open.len())
            .or(is_command.then_some(name.len()))?;
        (!layout.is_escaped(at)).then_some(at..at + length)
    })
}

/// `$ n^2 $`, but not the prices in "5 $ + 3 $".
fn padded_dollars(layout: &Layout, line: Line) -> Option<Span> {
    let signs = line.text.match_indices('$').map(|(at, _)| line.start + at);
    let is_plain = |&at: &usize| layout.is_text(at) && !layout.is_escaped(at);
    let signs: Vec<usize> = signs.filter(is_plain).collect();
    signs.array_windows().find_map(|&[start, end]| {
        let inner = &layout.text[start + 1..end];
        let before = layout.text[line.start..start].trim_end();
        let is_price = before.ends_with(|last: char| last.is_ascii_digit())
            || layout.after(end + 1).is_ascii_digit();
        let is_name = inner.trim().len() == 1;
        let is_math = inner.contains('^')
            || (inner.contains(char::is_alphabetic)
                && (is_name || inner.contains(['=', '+', '_', '<', '>'])));
        (is_math && !is_price && !has_words(inner)).then_some(start..end + 1)
    })
}

/// An equation between lines of `[` and `]`.
fn bare_brackets(paragraph: &[Line]) -> Option<Span> {
    let first = paragraph.iter().position(|line| line.content() == "[")?;
    let below = &paragraph[first..];
    let inner = &below[..below.iter().position(|line| line.content() == "]")?];
    let is_math = inner.iter().any(|line| line.content().contains(['=', '^']));
    is_math.then(|| below[0].content_span())
}
