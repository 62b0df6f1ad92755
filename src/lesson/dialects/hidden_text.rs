//! Leaves out the comments and spoilers that other editors hide within a text.

use super::line::Line;
use super::{Changes, Layout};
use crate::diagnostic::Span;
use crate::lesson::html_tag::{attributes, hides, value};
use crate::lesson::labels::HOW_TO_HIDE;

/// Obsidian's, MDX's, CriticMarkup's and Liquid's comments, the spoilers of forums, and an HTML
/// comment that Markdown broke at an empty line.
const PAIRS: [(&str, &str); 8] = [
    ("%%", "%%"),
    ("{/*", "*/}"),
    ("{>>", "<<}"),
    ("{% comment", "endcomment %}"),
    ("{% spoiler", "endspoiler %}"),
    ("{% details", "enddetails %}"),
    ("[spoiler", "[/spoiler]"),
    ("<!--", "-->"),
];
/// How far along its line the end of a `>!` or of a `{` is looked for.
const MAX_SPOILER_BYTES: usize = 2000;

pub fn remove(layout: &Layout, changes: &mut Changes) {
    let mut hidden = Vec::new();
    for (open, close) in PAIRS {
        hidden.extend(between(layout, open, close, changes));
    }
    hidden.extend(between_bars(layout));
    hidden.extend(layout.find(">!").filter_map(|at| spoiler(layout, at)));
    hidden.extend(elements(layout, changes));
    hidden.extend(spans(layout, changes));
    hidden.sort_by_key(|span| span.start);
    let mut done = 0;
    for span in hidden {
        if span.start < done {
            continue;
        }
        done = span.end;
        // Docusaurus writes a heading's id as a comment.
        if let Some(id) = layout.text[span.clone()].strip_prefix("{/* #") {
            changes.replace(span, format!("{{#{}}}", id.trim_end_matches("*/}").trim()));
            continue;
        }
        let cause = "another editor hides this text, so it is left out";
        changes.hid(span.clone(), cause);
        // An emptied line would end the paragraph or the call-out around it.
        let (first, last) = (layout.line_at(span.start), layout.line_at(span.end));
        if span.start <= first.content_span().start && span.end >= last.content_span().end {
            changes.replace(first.start..layout.text.len().min(last.end() + 1), "");
        } else {
            changes.replace(span, "");
        }
    }
}

fn between(layout: &Layout, open: &str, close: &str, changes: &mut Changes) -> Vec<Span> {
    let (mut found, mut done) = (Vec::new(), 0);
    let mut ends = layout.find(close);
    for start in layout.find(open) {
        let is_percentage = open == "%%" && layout.before(start).is_ascii_digit();
        let is_prose = layout.is_text(start) || layout.is_html(start);
        let is_tag = open != "[spoiler" || "]=".contains(layout.after(start + open.len()));
        if start < done || is_percentage || !is_prose || !is_tag {
            continue;
        }
        match ends.find(|&end| end >= start + open.len()) {
            Some(end) => done = end + close.len(),
            // Obsidian hides all that follows.
            None if open == "%%" && layout.line_at(start).content() == open => {
                done = layout.text.len();
            }
            None => {
                if open == "%%" {
                    let cause = "this comment is never closed, so students see it";
                    changes.warn(start..start + open.len(), cause, HOW_TO_HIDE);
                }
                break;
            }
        }
        found.push(start..done);
    }
    found
}

/// Discord's `||text||`. Neither `a || b || c`, `||v|| = 1` nor `|| and |||` is one.
fn between_bars(layout: &Layout) -> Vec<Span> {
    let bars: Vec<usize> = layout.find("||").filter(|&at| layout.is_text(at)).collect();
    let (mut found, mut done) = (Vec::new(), 0);
    for &[start, end] in bars.array_windows() {
        if start < done {
            continue;
        }
        let inner = &layout.text[start + 2..end];
        let line = layout.line_at(start);
        let before = layout.text[line.start..start].trim_end_matches([' ', '>', '*']);
        let opens = before.is_empty() || before.ends_with([':', '?', '.', '!']);
        let is_padded = inner.trim() != inner;
        let is_length = inner.len() == 1 && inner.starts_with(char::is_alphabetic);
        let is_operator = is_padded || is_length || layout.before(start).is_ascii_alphanumeric();
        let rest = &layout.text[end + 2..];
        let is_tally = inner.starts_with([')', ','])
            || (rest.starts_with('|') && (is_padded || !rest.starts_with("||")));
        if (opens || !is_operator)
            && !is_tally
            && inner.contains(char::is_alphanumeric)
            && !inner.contains('|')
            && !rest.trim_start().starts_with('=')
            && layout.is_unbroken(start..end)
        {
            done = end + 2;
            found.push(start..done);
        }
    }
    found
}

/// Pandoc's `[text]{.spoiler}`, and what it makes of Word's comments.
fn spans(layout: &Layout, changes: &mut Changes) -> Vec<Span> {
    let mut brackets: Vec<usize> = layout.find("[").chain(layout.find("]")).collect();
    brackets.sort_unstable();
    let (mut found, mut open, mut last) = (Vec::new(), Vec::new(), None);
    for at in brackets {
        if layout.after(at) == '[' {
            open.push(at);
            continue;
        }
        last = open.pop().or(last);
        let rest = &layout.text[at + 1..];
        let rest = &rest[..rest.floor_char_boundary(MAX_SPOILER_BYTES)];
        let braces = rest.strip_prefix('{').and_then(|it| it.split_once('}'));
        let (Some(start), Some((inner, _))) = (last, braces) else {
            continue;
        };
        let (span, attributes) = (start..at + inner.len() + 3, attributes(inner));
        let has = |class| value(&attributes, class).is_some();
        let classes = ".spoiler .hidden .answer .solution .comment-start .deletion";
        let is_hidden = classes.split(' ').any(has) || hides(&attributes);
        if is_hidden && layout.is_unbroken(span.clone()) {
            found.push(span);
        } else if is_hidden {
            let cause = "this has an empty line in it, so it hides nothing from students";
            changes.warn(at..span.end, cause, HOW_TO_HIDE);
        } else if has(".comment-end") && layout.text[start + 1..].starts_with(['[', ']']) {
            changes.replace(span, "");
        }
    }
    found
}

/// Reddit's `>!text!<`, and Stack Exchange's lines that start with `>!`.
fn spoiler(layout: &Layout, at: usize) -> Option<Span> {
    let line = layout.line_at(at);
    let rest = &layout.text[at + 2..line.end()];
    let rest = &rest[..rest.floor_char_boundary(MAX_SPOILER_BYTES)];
    if rest.starts_with('[') || !(layout.is_text(at + 1) || layout.is_html(at + 1)) {
        return None;
    }
    if let Some(length) = rest.find("!<").filter(|_| !layout.is_html(at)) {
        return Some(at..at + 2 + length + 2);
    }
    // `>!ANSWER` is a slip for a marker, and the reader refuses it.
    let word = rest
        .trim_start()
        .get(..6)
        .unwrap_or_default()
        .to_lowercase();
    if at + 1 != line.content_span().start || ["answer", "teache"].contains(&word.as_str()) {
        return None;
    }
    let lines = layout.lines_after(at);
    let goes_on = |next: &Line| next.margin().ends_with('>') && next.content().starts_with('!');
    Some(at..lines.take_while(goes_on).last().unwrap_or(line).end())
}

/// Hidden elements within a line. Those with lines of their own are call-outs by now.
fn elements(layout: &Layout, changes: &mut Changes) -> Vec<Span> {
    let tags = layout.tags();
    let mut found = Vec::new();
    for tag in &tags {
        if tag.is_closing || !(tag.is_hidden() || tag.name == "details") {
            continue;
        }
        match tag.partner {
            Some(partner) => found.push(tag.span.start..tags[partner].span.end),
            None if tag.is_void() => found.push(tag.span.clone()),
            None => {
                let cause = "this is never closed, so it hides nothing from students";
                changes.warn(tag.span.clone(), cause, HOW_TO_HIDE);
            }
        }
    }
    found
}
