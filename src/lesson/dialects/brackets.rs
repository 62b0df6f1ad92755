//! `\( \)` and `\[ \]`, which are math from a chatbot and escaped brackets from an export.

use super::formulas::{has_command, has_words, may_be_formula, on_one_line};
use super::{Changes, Layout};
use crate::diagnostic::Span;
use crate::lesson::labels::is_among;

/// Each pair that may hold a formula, in order.
pub fn pairs(layout: &Layout, open: &str, close: &str) -> Vec<Span> {
    let mut marks: Vec<usize> = layout.find(open).chain(layout.find(close)).collect();
    marks.sort_unstable();
    let spans = marks.array_windows().map(|&[start, end]| start..end + 2);
    let is_pair = |span: &Span| {
        let text = &layout.text[span.clone()];
        text.starts_with(open)
            && text.ends_with(close)
            && layout.is_text(span.start + 1)
            && may_be_formula(layout, span.clone())
    };
    spans.filter(is_pair).collect()
}

/// Puts dollar signs in place of those that are math. The rest of the lesson decides on `\(a\)`.
pub fn rewrite(layout: &Layout, changes: &mut Changes) {
    let mut numerals = Vec::new();
    let mut has_tex = false;
    for span in [pairs(layout, "\\[", "\\]"), pairs(layout, "\\(", "\\)")].concat() {
        let inner = span.start + 2..span.end - 2;
        let tex = on_one_line(layout, inner.clone());
        // Text that was copied from a web page has no-break spaces.
        let tex = (tex.as_deref().unwrap_or(&layout.text[inner])).replace('\u{a0}', " ");
        if layout.after(span.start + 1) == '(' && is_numeral(&tex) {
            numerals.push((span, tex));
        } else if is_math(layout, span.clone(), &tex) {
            has_tex = true;
            to_dollars(layout, span, &tex, changes);
        }
    }
    let count = numerals.len();
    numerals.retain(|(span, tex)| !marks_item(layout, span, tex, has_tex));
    let has_items = numerals.len() < count;
    for (span, tex) in numerals {
        if has_tex == has_items {
            let cause = "this may be math or a bracket, and is shown as a bracket";
            let hint = format!("write `${tex}$` for math, or `({tex})` without backslashes");
            changes.warn(span, cause, hint);
        } else if has_tex {
            to_dollars(layout, span, &tex, changes);
        }
    }
}

fn to_dollars(layout: &Layout, span: Span, tex: &str, changes: &mut Changes) {
    let is_display = layout.after(span.start + 1) == '[';
    let dollars = if is_display { "$$" } else { "$" };
    changes.replace(span.clone(), format!("{dollars}{}{dollars}", tex.trim()));
    changes.lenient(span);
}

/// Whether it could number a part of a question. Few lists get as far as `n` or `x`.
fn is_numeral(tex: &str) -> bool {
    let numerals = "a b c d e f g h i j ii iii iv v vi vii viii ix";
    tex.parse::<u16>().is_ok_and(|_| !tex.starts_with('+'))
        || is_among(&tex.to_lowercase(), numerals)
}

/// Whether a numeral is surely no math. Pandoc writes `\(a\)` where a paragraph starts with (a).
fn marks_item(layout: &Layout, span: &Span, tex: &str, has_tex: bool) -> bool {
    let line = layout.line_at(span.start).content_span();
    let next = layout.text[span.end..].trim_start();
    // Among formulas, "\(a\) is the width" is one more.
    let may_follow = !has_tex || next.starts_with(char::is_uppercase);
    let is_roman = tex.len() > 1 && tex.starts_with(char::is_alphabetic);
    is_roman || (line.start == span.start && line.end > span.end && may_follow)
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
    let has_words = has_words(tex);
    let has_operator = has_plain(&['=', '+', '_', '<', '>']);
    let line = layout.line_at(span.start);
    if layout.text[span.start..].starts_with("\\[") {
        let is_alone = line.content().len() == 2;
        let fills_line = line.content_span() == span && !has_words;
        return (has_operator && (is_padded || fills_line)) || (is_alone && !has_words);
    }
    // As in "cell\(s\)".
    let is_ending = tex == "s" && layout.before(span.start).is_alphabetic();
    is_padded || has_operator || !(has_words || is_ending)
}
