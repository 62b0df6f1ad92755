//! How long a lesson may be. Each refusal names the limit that was passed.

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::events::{self, Located, MAX_TEXT_BYTES};
use crate::diagnostic::{Fault, Span};

pub const MAX_BLOCKS: usize = 300;
/// Paragraphs, list items, table cells, runs of text and the like, with their starts and ends.
const MAX_EVENTS: usize = 30_000;
/// All that is printed as text: about a hundred pages.
const MAX_PROSE_BYTES: usize = 400_000;
/// Each of these may fill a page.
const MAX_QUOTES: usize = 2_000;

pub fn too_long(span: Span, most: &str) -> Fault {
    Fault::new("the lesson is too long from here on")
        .at(span)
        .hint(format!("split it: a lesson holds up to {most}"))
}

pub fn file_too_long(text: &str) -> Fault {
    let at = text.floor_char_boundary(MAX_TEXT_BYTES);
    too_long(
        at..at,
        &format!("{} MB besides its images", MAX_TEXT_BYTES >> 20),
    )
}

/// The events of `text` from `start` on, unless they pass a limit.
pub fn bounded_events(text: &str, start: usize) -> Result<Vec<Located<'_>>, Fault> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(file_too_long(text));
    }
    let events = events::read(text, start)?;
    let (mut bytes, mut quotes, mut in_pattern) = (0, 0, false);
    for (index, (event, span)) in events.iter().enumerate() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let language = info.split_whitespace().next();
                in_pattern = language.is_some_and(|word| word.eq_ignore_ascii_case("life"));
            }
            Event::End(TagEnd::CodeBlock) => in_pattern = false,
            Event::Start(Tag::BlockQuote(_)) | Event::Html(_) => quotes += 1,
            // Each line takes a line's room, however short it is.
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) if !in_pattern => {
                bytes += text.len() + 30 * text.matches('\n').count()
            }
            Event::InlineMath(text) | Event::DisplayMath(text) => bytes += 5 * text.len(),
            _ => {}
        }
        let most = if index >= MAX_EVENTS {
            format!(
                "about {} paragraphs, list items and table cells",
                MAX_EVENTS / 3
            )
        } else if bytes > MAX_PROSE_BYTES {
            "about a hundred pages of text".into()
        } else if quotes > MAX_QUOTES {
            format!("{MAX_QUOTES} questions, answers, call-outs, quotes and page breaks")
        } else {
            continue;
        };
        return Err(too_long(span.clone(), &most));
    }
    Ok(events)
}
