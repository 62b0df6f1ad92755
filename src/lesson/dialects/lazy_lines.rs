//! Lines that go on within a quote, though they lack its `>`.

use super::layout::holds;
use super::line::MAX_MARGIN;
use super::{Changes, Layout, brackets, formulas};

/// Gives them the sign. Otherwise a list that a later pass makes of them would leave the quote, and
/// with it an answer.
pub fn quote(layout: &Layout, changes: &mut Changes) {
    // The start of the line after one that was left as it is.
    let mut left = None;
    // Within these, `>` is "greater than".
    let math = [
        formulas::broken(layout),
        brackets::pairs(layout, "\\[", "\\]"),
    ];
    for &(line_break, quote) in &layout.quoted_breaks {
        let Some(line) = layout.lines_after(line_break).next() else {
            continue;
        };
        let first = layout.line_at(quote);
        if quote - first.start > MAX_MARGIN || math.iter().any(|spans| holds(spans, quote)) {
            continue;
        }
        let signs = layout.text[first.start..=quote].chars();
        let margin: String = signs.map(|it| if it == '>' { it } else { ' ' }).collect();
        if line.depth() >= margin.matches('>').count() {
            continue;
        }
        // These would be a heading or a table within the quote, or they open a box of their own.
        let starts = ["=", "-", "|", ":::", "???", "!!!", "\\"];
        let stands_apart = starts.iter().any(|it| line.content().starts_with(it));
        if stands_apart || left == Some(line.start) {
            left = Some(line.end() + 1);
        } else {
            changes.replace(line.start..line.content_span().start, margin + " ");
        }
    }
}
