//! Finds the boxes and folds of other editors: `:::`, `!!!`, `???`, `<details>` and their kin.

use super::layout::Layout;
use super::line::Line;
use crate::diagnostic::Span;
use crate::lesson::html_tag::{self, HtmlTag};
use crate::lesson::labels::{self, Label};

pub struct Container {
    pub opening: Span,
    /// Empty where only indentation ends it, or nothing does.
    pub closing: Span,
    /// The words that say what it is, such as `tip` or `spoiler`.
    pub kind: String,
    pub title: String,
    /// Whether its editor hides the body, at least until a click.
    pub is_folded: bool,
    /// Whether indenting the body does not make code of it.
    pub may_indent: bool,
}

/// In order. They may lie within each other.
pub fn find(layout: &Layout) -> Vec<Container> {
    let mut found = fenced(layout);
    found.extend(layout.lines().filter_map(|line| indented(layout, line)));
    found.extend(elements(layout));
    found.extend(commented_blocks(layout));
    found.sort_by_key(|container| container.opening.start);
    found
}

/// What a line holds after its margin and bullet, and where, unless that is code.
fn opening<'a>(layout: &Layout, line: Line<'a>) -> Option<(&'a str, Span)> {
    let start = line.start + line.lead().len();
    let text = line.text[line.lead().len()..].trim_end();
    (!layout.is_code(start)).then_some((text, start..start + text.len()))
}

/// Where the quote or the lesson that holds `at` ends.
fn end_of_parent(layout: &Layout, at: usize) -> Span {
    let first = layout.line_at(at);
    let depth = first.depth();
    let end = if depth == 0 {
        layout.text.len()
    } else {
        let lines = layout.lines_after(at);
        let last = lines.take_while(|line| line.depth() >= depth).last();
        last.unwrap_or(first).end()
    };
    end..end
}

/// `:::` of HackMD, Docusaurus and Pandoc, and `///` and `+++` of some plug-ins.
fn fenced(layout: &Layout) -> Vec<Container> {
    let mut found = Vec::new();
    for sign in [':', '/', '+'] {
        let mut open: Vec<Container> = Vec::new();
        for (text, span) in layout.lines().filter_map(|line| opening(layout, line)) {
            let rest = text.trim_start_matches(sign);
            if text.len() - rest.len() < 3 {
                continue;
            }
            let header = rest.trim_end_matches(sign).trim();
            if header.is_empty() {
                found.extend(open.pop().map(|container| Container {
                    closing: span,
                    ..container
                }));
            } else if sign == ':' || !rest.ends_with(sign) {
                open.push(fence(sign, header, span));
            }
        }
        // Editors close what is left open at the end of its parent.
        let hides = |container: &Container| sign == ':' && container.hides();
        found.extend(open.into_iter().find(hides).map(|container| Container {
            closing: end_of_parent(layout, container.opening.start),
            ..container
        }));
    }
    found
}

fn fence(sign: char, header: &str, opening: Span) -> Container {
    let (kind, title) = match header.strip_prefix('{') {
        _ if sign == '+' => ("details", header),
        Some(rest) => rest.split_once('}').unwrap_or((rest, "")),
        None => header.split_at(header.find([' ', '[', '{', '|']).unwrap_or(header.len())),
    };
    let title = title.trim_start_matches([' ', '|']);
    let mut attributes = html_tag::attributes(kind);
    if title.starts_with('{') {
        attributes.extend(html_tag::attributes(title.trim_matches(['{', '}'])));
    }
    let value = |name: &str| html_tag::value(&attributes, name);
    let title = match title.strip_prefix('[') {
        Some(rest) => rest.rsplit_once(']').map_or(rest, |(title, _)| title),
        None if title.starts_with('{') => "",
        None => title,
    };
    let names = attributes.iter().filter(|(_, value)| value.is_empty());
    let names: Vec<&str> = names.map(|(name, _)| name.as_str()).collect();
    let kind = names.join(" ");
    let folds = "details dropdown toggle collapse collapsible hidden hide notes";
    Container {
        closing: opening.clone(),
        opening,
        is_folded: value("collapse") == Some("true")
            || labels::words(&kind).any(|word| labels::is_among(&word, folds)),
        title: value("title").unwrap_or(title).into(),
        kind,
        may_indent: false,
    }
}

/// `!!! note "Title"`, `???` and `===` of MkDocs, with an indented body.
fn indented(layout: &Layout, line: Line) -> Option<Container> {
    let (text, opening) = opening(layout, line)?;
    let sign = ["???+", "???", "!!!", "==="]
        .into_iter()
        .find(|sign| text.starts_with(sign))?;
    let header = text[sign.len()..].trim();
    let (kind, title) = header
        .split_once(['"', '“', '„', '\''])
        .or_else(|| header.split_once(' '))
        .unwrap_or((header, ""));
    let is_kind = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    if !kind.chars().all(is_kind) || !header.contains(char::is_alphabetic) {
        return None;
    }
    let depth = line.depth();
    let margin = line.within(depth).indentation() + line.lead().len() - line.margin().len();
    let is_empty = |line: &Line| line.within(depth).text.trim().is_empty();
    let last = layout
        .lines_after(line.start)
        .take_while(|line| {
            line.depth() >= depth && (is_empty(line) || line.within(depth).indentation() > margin)
        })
        .filter(|line| !is_empty(line))
        .last()?;
    Some(Container {
        opening,
        closing: last.end()..last.end(),
        kind: kind.trim().into(),
        title: title.trim_end_matches(['"', '”', '“', '\'']).into(),
        is_folded: sign == "???",
        may_indent: true,
    })
}

/// `<details>`, Notion's `<aside>`, and hidden elements that have lines of their own.
fn elements(layout: &Layout) -> Vec<Container> {
    let tags = layout.tags();
    let mut found = Vec::new();
    for (index, tag) in tags.iter().enumerate() {
        let at = tag.span.start;
        let is_wanted = tag.name == "details" || tag.name == "aside" || tag.is_hidden();
        if tag.is_closing || tag.is_void() || !is_wanted || layout.is_in_table(at) {
            continue;
        }
        let line = layout.line_at(at);
        let leads = at == line.start + line.lead().len();
        let summary = tags.get(index + 1).filter(|next| next.name == "summary");
        let closing = match tag.partner {
            Some(partner) => tags[partner].span.clone(),
            None if summary.is_some() || (tag.is_hidden() && leads) => end_of_parent(layout, at),
            None => continue,
        };
        let stands_alone = leads && closing.end >= layout.line_at(closing.start).content_span().end;
        if tag.name != "details" && !stands_alone {
            continue;
        }
        let mut container = Container {
            opening: tag.span.clone(),
            kind: if tag.name == "aside" {
                "note"
            } else {
                "details"
            }
            .into(),
            title: tag.attribute("summary").unwrap_or_default().into(),
            is_folded: tag.is_hidden()
                || (tag.name == "details" && tag.attribute("open").is_none()),
            may_indent: true,
            closing,
        };
        if let Some(summary) = summary
            && let Some(end) = summary.partner.map(|partner| &tags[partner].span)
            && end.end <= container.closing.start
            && is_margin(&layout.text[tag.span.end..summary.span.start])
        {
            container.title = words_in(layout, &tags, summary.span.end..end.start);
            container.opening.end = end.end;
        }
        found.push(container);
    }
    found
}

fn is_margin(text: &str) -> bool {
    text.trim_matches([' ', '\t', '\n', '>']).is_empty()
}

/// The text of a span, on one line and without its tags.
fn words_in(layout: &Layout, tags: &[HtmlTag], span: Span) -> String {
    let first = tags.partition_point(|tag| tag.span.start < span.start);
    let (mut text, mut done) = (String::new(), span.start);
    for tag in tags[first..].iter().take_while(|t| t.span.end <= span.end) {
        text.push_str(&layout.text[done..tag.span.start]);
        done = tag.span.end;
    }
    text.push_str(&layout.text[done..span.end]);
    let lines = text.lines();
    let lines = lines.map(|line| line.trim_start_matches([' ', '\t', '>', '#']));
    lines.collect::<Vec<_>>().join(" ")
}

/// Obsidian's comments around `life` blocks. They must stay, for facts may come from them.
fn commented_blocks(layout: &Layout) -> Vec<Container> {
    let marks: Vec<usize> = layout.find("%%").collect();
    let container = |&[open, close]: &[usize; 2]| {
        let holds_block = layout.text[open..close].contains("```life");
        holds_block.then(|| Container {
            opening: open..open + 2,
            closing: close..close + 2,
            kind: "teacher".into(),
            title: String::new(),
            is_folded: true,
            may_indent: false,
        })
    };
    marks.as_chunks().0.iter().filter_map(container).collect()
}

impl Container {
    /// What its kind or its title says that it holds. The title of an open box counts only if it
    /// says nothing else: "Answer these questions" is for students.
    pub fn label(&self) -> Option<Label> {
        let title = if self.is_folded {
            Label::within(&self.title)
        } else {
            Label::leading(&self.title)
        };
        let kind = Label::within(&self.kind);
        // `:::spoiler Hint` is a hint, and `??? hint "Answer"` is an answer.
        match (kind, title) {
            (Some(Label::Answer), Some(Label::Hint)) if self.kind == "spoiler" => title,
            _ => kind.into_iter().chain(title).min(),
        }
    }

    pub fn hides(&self) -> bool {
        self.label()
            .map_or(self.is_folded, |label| label != Label::Hint)
    }
}
