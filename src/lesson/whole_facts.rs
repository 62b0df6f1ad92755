//! Keeps Markdown from cutting a calculation in two, at a star or at the end of a line.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::events::Located;
use super::expression::Expression;
use crate::diagnostic::Span;

/// Makes text of the emphasis and the line ends within calculations. Returns the calculations whose
/// stars were emphasis, as those of `{{ a.width *2 }} by {{ a.height* 2 }}` are.
pub fn mend(events: &mut [Located], source: &str) -> Vec<Span> {
    let calculations = calculations(source);
    let around = |at: usize| {
        let index = calculations.partition_point(|it| it.end <= at);
        calculations.get(index).filter(|it| it.contains(&at))
    };
    let mut starred = Vec::new();
    for (event, span) in events {
        let (stars, is_start) = match event {
            Event::Start(Tag::Emphasis) => ("*", true),
            Event::End(TagEnd::Emphasis) => ("*", false),
            Event::Start(Tag::Strong) => ("**", true),
            Event::End(TagEnd::Strong) => ("**", false),
            Event::SoftBreak if around(span.start).is_some() => {
                *event = Event::Text(" ".into());
                continue;
            }
            _ => continue,
        };
        let ends = [around(span.start), around(span.end - 1)];
        if source[span.clone()].starts_with('*') && ends.iter().any(Option::is_some) {
            starred.extend(ends.into_iter().flatten().cloned());
            *event = Event::Text(stars.into());
            *span = if is_start {
                span.start..span.start + stars.len()
            } else {
                span.end - stars.len()..span.end
            };
        }
    }
    starred.sort_by_key(|span| span.start);
    starred.dedup();
    starred
}

/// Those that hold a star or a line's end, with their braces, in order.
fn calculations(source: &str) -> Vec<Span> {
    let is_markup = |letter: char| "{}[]<`$\"'".contains(letter);
    let mut found = Vec::new();
    for (open, _) in source.match_indices("{{") {
        let rest = &source[open + 2..];
        let (inside, after) = rest.split_at(rest.find(is_markup).unwrap_or(rest.len()));
        if after.starts_with("}}")
            && inside.contains(['*', '\n'])
            && !source[..open].ends_with('\\')
        {
            let spaced = inside.replace(['>', '?', '\\'], " ").replace('*', " * ");
            if matches!(
                Expression::read(&spaced),
                Ok(Some(Expression::Operation(..)))
            ) {
                found.push(open..open + inside.len() + 4);
            }
        }
    }
    found
}
