//! Markdown as a list of events, with raw HTML tamed and nesting bounded.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::excerpt::Excerpt;
use crate::diagnostic::{Fault, Span};

/// How deep lists, quotes and text styles may lie within each other. Typst gives up not far beyond.
pub const MAX_NESTING: usize = 12;

/// Of a lesson with its patterns, but without its embedded images.
pub const MAX_TEXT_BYTES: usize = 4 << 20;

pub const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_MATH);

pub type Located<'a> = (Event<'a>, Span);

/// The events of `text` from `start` on.
///
/// A block of HTML becomes a paragraph of text and inline tags; a page break stays as
/// `Event::Html`.
pub fn read(text: &str, start: usize) -> Result<Vec<Located<'_>>, Fault> {
    let mut events = Vec::new();
    let mut html = Excerpt::default();
    let mut depth = 0;
    let parser = Parser::new_ext(&text[start..], OPTIONS).into_offset_iter();
    // `[!ANSWER]: word` defines a link, which nothing shows.
    let lost = parser
        .reference_definitions()
        .iter()
        .filter(|(label, _)| label.starts_with('!'));
    if let Some(at) = lost
        .map(|(_, definition)| start + definition.span.start)
        .min()
    {
        let fault =
            Fault::new("with a colon and one word after it, this is no call-out").at(at..at + 2);
        return Err(fault.hint("leave the colon out"));
    }
    for (event, span) in parser {
        let span = start + span.start..start + span.end;
        match &event {
            Event::Start(Tag::HtmlBlock) => continue,
            Event::Html(line) => {
                html.push(line, span);
                continue;
            }
            Event::End(TagEnd::HtmlBlock) => {
                html_block(&std::mem::take(&mut html), span, &mut events)?;
                continue;
            }
            Event::Start(tag) if nests(tag.to_end()) => depth += 1,
            Event::End(tag) if nests(*tag) => depth -= 1,
            _ => {}
        }
        if depth > MAX_NESTING {
            return Err(too_deep(span));
        }
        events.push((event, span));
    }
    Ok(events)
}

pub fn is_inline(event: &Event) -> bool {
    match event {
        Event::Start(tag) => {
            matches!(
                tag,
                Tag::Emphasis
                    | Tag::Strong
                    | Tag::Strikethrough
                    | Tag::Link { .. }
                    | Tag::Image { .. }
            )
        }
        Event::End(_) | Event::Html(_) | Event::Rule => false,
        _ => true,
    }
}

pub fn too_deep(span: Span) -> Fault {
    Fault::new(format!(
        "lists, quotes and styles are nested more than {MAX_NESTING} deep"
    ))
    .at(span)
    .hint("flatten this part")
}

fn nests(tag: TagEnd) -> bool {
    use TagEnd::{
        BlockQuote, Emphasis, FootnoteDefinition, Image, Link, List, Strikethrough, Strong,
    };
    matches!(
        tag,
        BlockQuote(_)
            | List(_)
            | FootnoteDefinition
            | Emphasis
            | Strong
            | Strikethrough
            | Link
            | Image
    )
}

pub fn is_page_break(html: &str) -> bool {
    let comment = html
        .strip_prefix("<!--")
        .and_then(|rest| rest.strip_suffix("-->"));
    comment.is_some_and(|comment| {
        comment
            .replace([' ', '-'], "")
            .eq_ignore_ascii_case("pagebreak")
    })
}

fn html_block(html: &Excerpt, span: Span, events: &mut Vec<Located<'_>>) -> Result<(), Fault> {
    let mut paragraph = Vec::new();
    let mut rest = html.text.trim_end();
    let mut page_break = false;
    while !rest.is_empty() {
        let length = if rest.starts_with("<!--") {
            // Left open, it would swallow the rest of the lesson without a word.
            let unclosed = || {
                Fault::new("this comment is never closed")
                    .at(span.clone())
                    .hint("end it with -->")
            };
            rest.find("-->").ok_or_else(unclosed)? + 3
        } else if rest.starts_with('\n') {
            1
        } else {
            let tag = rest.starts_with('<');
            let end = rest
                .char_indices()
                .skip(1)
                .find(|&(_, letter)| letter == '<' || letter == '\n' || (tag && letter == '>'));
            end.map_or(rest.len(), |(at, letter)| at + usize::from(letter == '>'))
        };
        let at = html.text.trim_end().len() - rest.len();
        let (piece, after) = rest.split_at(length);
        rest = after;
        page_break |= is_page_break(piece);
        let event = match piece {
            _ if piece.starts_with("<!--") || (paragraph.is_empty() && piece.trim().is_empty()) => {
                continue;
            }
            "\n" => Event::SoftBreak,
            _ if piece.starts_with('<') => Event::InlineHtml(piece.to_owned().into()),
            _ => Event::Text(piece.to_owned().into()),
        };
        paragraph.push((event, html.span(at..at + length)));
    }
    if page_break {
        events.push((Event::Html("".into()), span.clone()));
    }
    if !paragraph.is_empty() {
        events.push((Event::Start(Tag::Paragraph), span.clone()));
        events.extend(paragraph);
        events.push((Event::End(TagEnd::Paragraph), span));
    }
    Ok(())
}
