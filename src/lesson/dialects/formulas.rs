//! Math that Markdown would break apart or print as text.

use super::{Changes, Layout};
use crate::diagnostic::Span;
use crate::lesson::labels::words;

/// Whether it has something like `\times`. An export's `\\` is a backslash and no more.
pub fn has_command(text: &str) -> bool {
    let text = text.replace("\\\\", "");
    let mut parts = text.split('\\').skip(1);
    parts.any(|part| part.starts_with(|letter: char| letter.is_ascii_alphabetic()))
}

/// Whether it has more letters in a row than a product of variables mostly has.
pub fn has_words(text: &str) -> bool {
    words(text).any(|word| word.chars().count() > 2)
}

/// Puts each broken formula on one line.
pub fn join_lines(layout: &Layout, changes: &mut Changes) {
    for span in broken(layout) {
        if let Some(tex) = on_one_line(layout, span.start + 2..span.end - 2) {
            changes.replace(span.start + 2..span.end - 2, tex);
            changes.lenient(span);
        }
    }
}

/// The formulas in `$$` of which Markdown took a line for a list, a heading, a quote or the like.
pub fn broken(layout: &Layout) -> Vec<Span> {
    let mut found = Vec::new();
    let mut marks = layout.find("$$").peekable();
    while let Some(start) = marks.next() {
        let Some(&end) = marks.peek() else { break };
        let is_whole = layout
            .math
            .binary_search_by_key(&start, |span| span.start)
            .is_ok_and(|index| layout.math[index].end == end + 2);
        let is_rle = layout.before(start).is_ascii_alphanumeric();
        if !is_whole && (is_rle || !may_be_formula(layout, start..end + 2)) {
            continue;
        }
        marks.next();
        if !is_whole {
            found.push(start..end + 2);
        }
    }
    found
}

/// Empty lines may lie only between signs that have lines of their own.
pub fn may_be_formula(layout: &Layout, span: Span) -> bool {
    let is_alone = |at: usize| layout.line_at(at).content().len() == 2;
    let text = &layout.text[span.clone()];
    let is_enclosed = is_alone(span.start) && is_alone(span.end - 1);
    (is_enclosed || layout.is_unbroken(span)) && !text.contains("```") && !text.contains("[!")
}

/// The TeX in `span` without its line breaks, the signs of the quotes around it and its comments;
/// `None` if it has only one line.
pub fn on_one_line(layout: &Layout, span: Span) -> Option<String> {
    let first = layout.line_at(span.start);
    if span.end <= first.end() {
        return None;
    }
    let (opening, depth) = (span.start..first.end(), first.depth());
    let mut parts = vec![opening];
    for line in layout.lines_after(span.start) {
        if line.start > span.end {
            break;
        }
        parts.push(line.within(depth).start.min(span.end)..line.end().min(span.end));
    }
    let without_comment = |part: Span| {
        let mut signs = layout.text[part.clone()].match_indices('%');
        let comment = signs.find(|(at, _)| !layout.is_escaped(part.start + at));
        layout.text[part.start..comment.map_or(part.end, |(at, _)| part.start + at)].trim()
    };
    let parts: Vec<&str> = parts.into_iter().map(without_comment).collect();
    Some(parts.join(" "))
}
