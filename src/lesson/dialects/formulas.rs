//! Math that Markdown would break apart or print as text.

use super::{Changes, Layout};
use crate::diagnostic::Span;

/// Whether it has something like `\times`. An export's `\\` is a backslash and no more.
pub fn has_command(text: &str) -> bool {
    let text = text.replace("\\\\", "");
    let mut parts = text.split('\\').skip(1);
    parts.any(|part| part.starts_with(|letter: char| letter.is_ascii_alphabetic()))
}

/// Puts a formula in `$$` on one line if Markdown took one of its lines for a list, a heading, a
/// quote or the like.
pub fn join_lines(layout: &Layout, changes: &mut Changes) {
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
        let depth = layout.line_at(start).depth();
        if !is_whole && let Some(tex) = on_one_line(layout, start + 2..end, depth) {
            changes.replace(start + 2..end, tex);
            changes.lenient(start..end + 2);
        }
    }
}

/// Empty lines may lie only between signs that have lines of their own.
fn may_be_formula(layout: &Layout, span: Span) -> bool {
    let is_alone = |at: usize| layout.line_at(at).content().len() == 2;
    let text = &layout.text[span.clone()];
    let is_enclosed = is_alone(span.start) && is_alone(span.end - 1);
    (is_enclosed || layout.is_unbroken(span)) && !text.contains("```") && !text.contains("[!")
}

/// The TeX in `span` without its line breaks, the signs of `depth` quotes and its comments; `None`
/// if it has only one line.
fn on_one_line(layout: &Layout, span: Span, depth: usize) -> Option<String> {
    let first = layout.line_at(span.start);
    if span.end <= first.end() {
        return None;
    }
    let opening = span.start..first.end();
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

/// Puts dollar signs in place of `\( \)` and `\[ \]`, where those are more than escaped brackets.
pub fn from_brackets(layout: &Layout, changes: &mut Changes) {
    for (open, close, dollars) in [("\\[", "\\]", "$$"), ("\\(", "\\)", "$")] {
        let mut marks: Vec<usize> = layout.find(open).chain(layout.find(close)).collect();
        marks.sort_unstable();
        for &[start, end] in marks.array_windows() {
            let is_pair = layout.text[start..].starts_with(open)
                && layout.text[end..].starts_with(close)
                && layout.is_text(start + 1);
            if !is_pair || !may_be_formula(layout, start..end + 2) {
                continue;
            }
            let depth = layout.line_at(start).depth();
            let tex = on_one_line(layout, start + 2..end, depth);
            let tex = tex.as_deref().unwrap_or(&layout.text[start + 2..end]);
            // Text that was copied from a web page has no-break spaces.
            let tex = tex.replace('\u{a0}', " ");
            if is_math(layout, start..end + 2, &tex) {
                changes.replace(start..end + 2, format!("{dollars}{}{dollars}", tex.trim()));
                changes.lenient(start..end + 2);
            }
        }
    }
}

fn is_math(layout: &Layout, span: Span, tex: &str) -> bool {
    let has_plain = |signs: &[char]| {
        let mut found = tex.match_indices(signs);
        found.any(|(at, _)| !tex[..at].ends_with('\\'))
    };
    if !tex.contains(char::is_alphanumeric) || has_plain(&['$']) {
        return false;
    }
    if has_command(tex) || has_plain(&['^']) {
        return true;
    }
    // No TeX has these, and exports do.
    if ["\\=", "\\-", "\\+", "\\*", "\\.", "\\!", "\\_", "\""]
        .iter()
        .any(|sign| tex.contains(sign))
    {
        return false;
    }
    let is_padded = tex.starts_with(' ') && tex.ends_with(' ');
    let mut words = tex.split(|letter: char| !letter.is_alphabetic());
    let has_words = words.any(|word| word.chars().count() > 2);
    let has_operator = has_plain(&['=', '+', '_', '<', '>']);
    let line = layout.line_at(span.start);
    if layout.text[span.start..].starts_with("\\[") {
        let is_alone = line.content().len() == 2;
        let fills_line = line.content_span() == span && !has_words;
        return (has_operator && (is_padded || fills_line)) || (is_alone && !has_words);
    }
    // Pandoc writes `\(a\)` where a paragraph starts with (a).
    let is_numeral = line.content_span().start == span.start
        && line.content_span().end > span.end
        && (tex.parse::<u8>().is_ok() || "a b c d e f i ii iii iv".split(' ').any(|it| it == tex));
    is_padded || ((has_operator || !has_words) && !is_numeral)
}
