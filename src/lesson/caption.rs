//! Reads a caption, a prompt or a hint, which is one line of Markdown.
//!
//! The first release took these for plain text with facts. So one that is not sound Markdown still
//! is, and a faulty formula stays as it was typed, with a warning.

use pulldown_cmark::Event;

use super::facts;
use super::fence::Role;
use super::inline::Inline;
use super::reader::Reader;
use super::relocate::{Relocation, move_spans};
use super::rewriting::rewritten;
use super::tree::{Node, NodeKind};
use crate::diagnostic::{Diagnostic, Span};

/// Before the value, so that "1. Start" opens no list.
const LEAD: &str = "x ";

/// `value` is at `span` of its file.
pub fn read(value: &str, span: Span, diagnostics: &mut Vec<Diagnostic>) -> Vec<Inline> {
    let may_be_marked =
        value.contains(['$', '*', '_', '`']) || value.contains("](") || value.contains("\\(");
    let marked = may_be_marked.then(|| markdown(value, &span, diagnostics));
    marked
        .flatten()
        .unwrap_or_else(|| facts::in_value(value, span, diagnostics))
}

fn markdown(value: &str, span: &Span, diagnostics: &mut Vec<Diagnostic>) -> Option<Vec<Inline>> {
    let text = format!("{LEAD}{value}");
    let draft = rewritten(&text, 0);
    let mut reader = Reader::of(&draft, 0, |_| Role::Figure).ok()?;
    reader.in_caption = true;
    keep_math_in_line(&mut reader);
    let mut nodes = reader.nodes();
    let is_faulty = reader.diagnostics.iter().any(Diagnostic::is_error);
    let (mut of_math, mut others) = (Vec::new(), Vec::new());
    for found in reader.diagnostics {
        let place = found.fault.span.clone().unwrap_or_default();
        let is_math = (draft.text().get(place)).is_some_and(|it| it.starts_with('$'));
        let list = if is_math { &mut of_math } else { &mut others };
        list.push(Diagnostic::warning(found.fault.at(span.clone())));
    }
    diagnostics.extend(of_math);
    if is_faulty {
        return None;
    }
    Relocation {
        draft: &draft,
        file: &text,
    }
    .nodes(&mut nodes);
    let in_file = |at: usize| (span.start + at.saturating_sub(LEAD.len())).min(span.end);
    move_spans(&mut nodes, |it| *it = in_file(it.start)..in_file(it.end));
    let mut fits_line = true;
    Node::walk_inlines(&mut nodes, &mut |inline, _| {
        fits_line &= !matches!(inline, Inline::Image { .. } | Inline::Footnote { .. });
    });
    let [
        Node {
            kind: NodeKind::Paragraph { content },
            ..
        },
    ] = &mut nodes[..]
    else {
        return None;
    };
    if let Some(Inline::Text { text }) = content.first_mut() {
        *text = text.strip_prefix(LEAD)?.into();
    }
    if !fits_line || content.iter().all(Inline::is_plain) {
        return None;
    }
    diagnostics.extend(others);
    Some(std::mem::take(content))
}

/// A caption has no room for a displayed formula. Dollar signs within a word, as in RLE, are none.
fn keep_math_in_line(reader: &mut Reader) {
    for (event, span) in &mut reader.events {
        if let Event::DisplayMath(tex) = event
            && !reader.source[..span.start].ends_with(char::is_alphanumeric)
            && !reader.source[span.end..].starts_with(char::is_alphanumeric)
        {
            *event = Event::InlineMath(tex.clone());
        }
    }
}
