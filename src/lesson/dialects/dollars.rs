//! Dollar signs that are no math: prices, and the ends of rows in RLE.

use super::formulas::has_command;
use super::{Changes, Layout};
use crate::lesson::labels::{is_among, words};

/// Escapes a pair that a letter or a digit precedes, or a digit follows, unless it holds plain TeX
/// as `H$_2$O` and `3$\times$3` do.
pub fn escape(layout: &Layout, changes: &mut Changes) {
    for span in &layout.math {
        let written = &layout.text[span.clone()];
        let signs = if written.starts_with("$$") { 2 } else { 1 };
        let inner = written.trim_matches('$');
        let touches = layout.before(span.start).is_ascii_alphanumeric()
            || layout.after(span.end).is_ascii_digit();
        let is_rle = |letter: char| letter.is_ascii_digit() || "bo$".contains(letter);
        let is_tex = has_command(inner) || inner.starts_with(['^', '_', '`']);
        if !(touches || is_prose(inner, layout.after(span.end)))
            || is_tex
            || (signs == 2 && !inner.chars().all(is_rle))
        {
            continue;
        }
        let closing = span.end - signs;
        let mut escaped = vec![span.start];
        // Otherwise it may open real math, as in "$5 ($2^n$)".
        let before = layout.before(closing);
        if before.is_ascii_alphanumeric() || "-–/".contains(before) {
            escaped.push(closing);
        }
        for at in escaped.into_iter().flat_map(|at| at..at + signs) {
            changes.insert(at, "\\");
        }
        changes.lenient(span.start..layout.line_at(span.end).end());
    }
}

/// Whether the text between two signs runs on from a price, as in "$5 or 10$", or over a sign that
/// is text already. `next` follows the second sign.
fn is_prose(inner: &str, next: char) -> bool {
    let has_sign = inner.trim_matches(['\\', '$']).contains("\\$");
    let starts_with_price = inner.starts_with(|first: char| first.is_ascii_digit())
        && inner.contains(' ')
        && !inner.contains(['=', '^', '_', '{']);
    let has_pause = inner.contains(". ") || inner.contains(", ");
    let is_sentence = |word: String| {
        let joins = is_among(&word, "or to and oder bis und ou et");
        joins || (word.len() > 2 && (next.is_alphabetic() || has_pause))
    };
    has_sign || (starts_with_price && words(inner).any(is_sentence))
}
