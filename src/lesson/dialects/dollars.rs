//! Dollar signs that are no math: prices, and the ends of rows in RLE.

use super::formulas::{has_command, has_words};
use super::{Changes, Layout};
use crate::lesson::labels::{is_among, words};

/// Escapes a pair that a letter or a digit precedes, or a digit follows, unless it holds plain TeX
/// as `H$_2$O`, `3$\times$3` and `n$=$3` do.
pub fn escape(layout: &Layout, changes: &mut Changes) {
    for span in &layout.math {
        let written = &layout.text[span.clone()];
        let signs = if written.starts_with("$$") { 2 } else { 1 };
        let inner = written.trim_matches('$');
        let touches = layout.before(span.start).is_ascii_alphanumeric()
            || layout.after(span.end).is_ascii_digit();
        let rest = &layout.text[span.end..];
        // The second sign is the one of `cm$^2$`.
        let opens_tex = inner.contains(' ') && starts_with_tex(rest);
        if !(touches || is_prose(inner, layout.after(span.end), opens_tex))
            || is_tex(inner)
            || (signs == 2 && !inner.chars().all(is_rle))
        {
            continue;
        }
        if is_like_math(inner, rest) {
            let cause = "a letter or digit touches these dollar signs, so they are plain text";
            let hint = "for math put all of it between them, as in `$4n$`; \
                 for the sign itself write `\\$`";
            changes.warn(span.clone(), cause, hint);
        }
        let closing = span.end - signs;
        let mut escaped = vec![span.start];
        // It may open real math only as in "$5 ($2^n$)".
        let may_open = "([{\"“‘„«*_~=:,;—\u{a0}".contains(layout.before(closing));
        if !may_open && !opens_tex {
            escaped.push(closing);
        }
        for at in escaped.into_iter().flat_map(|at| at..at + signs) {
            changes.insert(at, "\\");
        }
        changes.lenient(span.start..layout.line_at(span.end).end());
    }
}

fn is_rle(sign: char) -> bool {
    sign.is_ascii_digit() || "bo$".contains(sign)
}

fn starts_with_tex(text: &str) -> bool {
    let mut signs = text.chars();
    match (signs.next(), signs.next()) {
        (Some('^'), _) => true,
        (Some('_'), Some(next)) => next.is_alphanumeric() || next == '{',
        (Some('\\'), Some(next)) => next.is_ascii_alphabetic() || "%,;{".contains(next),
        _ => false,
    }
}

fn is_tex(inner: &str) -> bool {
    let is_operator = inner
        .chars()
        .all(|sign| "=+-−<>*/:'×·≤≥≠≈±°".contains(sign));
    is_operator
        || has_command(inner)
        || starts_with_tex(inner)
        || inner.starts_with('`')
        || inner.ends_with("\\%")
}

/// Whether it is neither a price, nor prose, nor a row of RLE that goes on with `rest`.
fn is_like_math(inner: &str, rest: &str) -> bool {
    let mut word = rest.chars().take(80).take_while(|it| !it.is_whitespace());
    let has_states = rest.starts_with(char::is_uppercase) || word.any(|sign| "!$".contains(sign));
    let is_cell = |sign| is_rle(sign) || (has_states && matches!(sign, 'A'..='X' | 'x' | '.'));
    let starts_with_name = inner.starts_with(|sign: char| sign.is_alphabetic() || sign == '(');
    (starts_with_name || inner.contains('^')) && !has_words(inner) && !inner.chars().all(is_cell)
}

/// Whether the text between two signs runs on from a price, as in "$5 or 10$", or over a sign that
/// is text already. `next` follows the second sign.
fn is_prose(inner: &str, next: char, opens_tex: bool) -> bool {
    let has_sign = inner.trim_matches(['\\', '$']).contains("\\$");
    let starts_with_price = inner.starts_with(|first: char| first.is_ascii_digit())
        && inner.contains(' ')
        && !inner.contains(['=', '^', '_', '{']);
    let has_pause = inner.contains(". ") || inner.contains(", ");
    let is_sentence = |word: String| {
        let joins = is_among(&word, "or to and oder bis und ou et");
        joins || (word.len() > 2 && (next.is_alphabetic() || has_pause || opens_tex))
    };
    has_sign || (starts_with_price && words(inner).any(is_sentence))
}
