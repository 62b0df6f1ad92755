//! Dollar signs that are no math: prices, and the ends of rows in RLE.

use super::formulas::has_command;
use super::{Changes, Layout};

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
        if !touches || is_tex || (signs == 2 && !inner.chars().all(is_rle)) {
            continue;
        }
        let closing = span.end - signs;
        let mut escaped = vec![span.start];
        // Otherwise it may open real math, as in "$5 ($2^n$)".
        if layout.before(closing).is_ascii_alphanumeric() {
            escaped.push(closing);
        }
        for at in escaped.into_iter().flat_map(|at| at..at + signs) {
            changes.insert(at, "\\");
        }
        changes.lenient(span.start..layout.line_at(span.end).end());
    }
}
