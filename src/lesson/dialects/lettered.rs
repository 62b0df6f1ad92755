//! Lists that are marked `a)`, `B.` or `(iv)`.
//!
//! Each numeral is replaced by a 1 of the same length, which Markdown knows and which may
//! interrupt a paragraph. A numeral counts only with its neighbour: "A. Smith" is no list.

use std::collections::BTreeMap;

use super::line::Line;
use super::{Changes, Draft, Layout};
use crate::diagnostic::Span;
use crate::lesson::numerals::Numeral;

/// The space that Word puts after a numeral. It is two bytes long.
const NO_BREAK: char = '\u{a0}';

struct Found {
    span: Span,
    /// As a letter, as a Roman number, or as both.
    readings: Vec<Numeral>,
    chosen: Option<Numeral>,
}

pub fn rewrite(draft: &mut Draft) {
    let mut items = items(&draft.layout);
    if items.is_empty() {
        return;
    }
    // Where Markdown starts no list, as after too deep an indentation, the letters must stay.
    let mut trial = draft.clone();
    let offsets = renumber(&mut trial, &items);
    let mut changes = Changes::default();
    let mut offsets = offsets.into_iter();
    items.retain(|(span, _)| {
        let starts = &trial.layout.items;
        let is_item = (offsets.next()).is_some_and(|at| starts.binary_search(&at).is_ok());
        if !is_item {
            let hint = "indent it only as far as the text above it, or leave an empty line";
            changes.warn(span.clone(), "this item runs into the line above", hint);
        }
        is_item
    });
    draft.apply(changes);
    let offsets = renumber(draft, &items);
    let numerals = items.into_iter().map(|(_, numeral)| numeral);
    draft.numerals = offsets.into_iter().zip(numerals).collect();
}

/// Gives the offset of each item in the new text.
fn renumber(draft: &mut Draft, items: &[(Span, Numeral)]) -> Vec<usize> {
    let (mut changes, mut offsets, mut added) = (Changes::default(), Vec::new(), 0);
    let layout = &draft.layout;
    for (index, (span, _)) in items.iter().enumerate() {
        offsets.push(span.start + added);
        changes.replace(span.clone(), format!("{:0>1$}", "1)", span.len()));
        if layout.after(span.end) == NO_BREAK {
            changes.replace(span.end..span.end + 2, "  ");
        }
        let next = items.get(index + 1).map_or(usize::MAX, |(s, _)| s.start);
        // What is indented this far was code or text, and may be a block now.
        let (depth, first) = (layout.line_at(span.start).depth(), span.start);
        let margin = layout.line_at(first).within(depth).indentation();
        let is_indented =
            |line: &Line| line.is_blank() || line.within(depth).indentation() >= margin + 4;
        let below = layout
            .lines_after(first)
            .take_while(|line| line.end() < next);
        if let Some(last) = below.take_while(is_indented).last() {
            changes.lenient(layout.line_at(first).end()..last.end());
        }
        // A call-out's marker may follow a paragraph directly, but not a list.
        let markers = layout
            .lines_after(span.start)
            .take_while(|line| line.end() < next && !line.is_blank())
            .filter(|line| line.content().starts_with("[!"));
        for line in markers {
            let gap = format!("{}\n", line.margin());
            added += gap.len();
            changes.replace(line.start..line.content_span().start, gap + line.margin());
        }
    }
    draft.apply(changes);
    offsets
}

fn items(layout: &Layout) -> Vec<(Span, Numeral)> {
    let mut found: Vec<Found> = Vec::new();
    // The last item so far, for each marker and column.
    let mut last: BTreeMap<(&str, usize), usize> = BTreeMap::new();
    for line in layout.lines() {
        if line.content().starts_with('#') && !layout.is_code(line.content_span().start) {
            last.clear();
        }
        let Some(mut item) = numeral_in(layout, line) else {
            continue;
        };
        let column = line.lead().len();
        for &reading in &item.readings {
            let Some(&before) = last.get(&(reading.marker, column)) else {
                continue;
            };
            let before = &mut found[before];
            let expected = Numeral {
                number: reading.number - 1,
                ..reading
            };
            let may_start = before.readings.contains(&expected) && expected.may_start_list();
            if before.chosen.map_or(may_start, |chosen| chosen == expected) {
                (before.chosen, item.chosen) = (Some(expected), Some(reading));
                break;
            }
        }
        for reading in item.chosen.map_or(item.readings.clone(), |it| vec![it]) {
            last.insert((reading.marker, column), found.len());
        }
        found.push(item);
    }
    let chosen = |item: Found| Some((item.span, item.chosen?));
    found.into_iter().filter_map(chosen).collect()
}

fn numeral_in(layout: &Layout, line: Line) -> Option<Found> {
    // After a bullet it is the item's text, but `1. a) …` starts a list within a list.
    if line.lead().contains(['-', '+', '*']) {
        return None;
    }
    let start = line.start + line.lead().len();
    let (word, rest) = layout.text[start..line.end()].split_once([' ', '\t', NO_BREAK])?;
    let bold = word.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    // Pandoc escapes the numerals that were typed by hand in Word.
    let readings = Numeral::readings(&bold.unwrap_or(word).replace('\\', ""));
    let is_text = layout.is_text(start + word.find(char::is_alphabetic)?);
    (!readings.is_empty() && is_text && !rest.trim().is_empty()).then(|| Found {
        span: start..start + word.len(),
        readings,
        chosen: None,
    })
}
