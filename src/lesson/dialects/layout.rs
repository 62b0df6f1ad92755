//! A text, with what Markdown makes of each part of it and where its lines are.

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};

use crate::diagnostic::Span;
use crate::lesson::events::OPTIONS;
use crate::lesson::html_tag::HtmlTag;

/// Every list of spans is in the order of their starts.
#[derive(Default)]
pub struct Layout {
    pub text: String,
    /// Where the Markdown begins, after the settings.
    pub start: usize,
    line_starts: Vec<usize>,
    /// Code and HTML comments.
    code: Vec<Span>,
    words: Vec<Span>,
    html: Vec<Span>,
    tables: Vec<Span>,
    pub math: Vec<Span>,
    pub emphases: Vec<Span>,
    pub indented_code: Vec<Span>,
    pub links_within: Vec<Span>,
    /// Where the marker of each item of a list is.
    pub items: Vec<usize>,
}

/// A line without its line break.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Layout {
    pub fn new(text: String, start: usize) -> Self {
        let mut layout = Self {
            start,
            line_starts: vec![start],
            ..Self::default()
        };
        let breaks = text[start..].match_indices('\n');
        layout
            .line_starts
            .extend(breaks.map(|(at, _)| start + at + 1));
        let mut is_literal = false;
        for (event, span) in Parser::new_ext(&text[start..], OPTIONS).into_offset_iter() {
            let span = start + span.start..start + span.end;
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    is_literal = true;
                    if kind == CodeBlockKind::Indented {
                        layout.indented_code.push(span.clone());
                    }
                    layout.code.push(span);
                }
                Event::Start(Tag::Link {
                    link_type,
                    dest_url,
                    ..
                }) => {
                    is_literal = matches!(link_type, LinkType::Autolink | LinkType::Email);
                    if dest_url.starts_with('#') {
                        layout.links_within.push(span);
                    }
                }
                Event::End(TagEnd::CodeBlock | TagEnd::Link) => is_literal = false,
                Event::Code(_) => layout.code.push(span),
                Event::Text(_) if !is_literal => layout.words.push(span),
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => layout.add_html(&text, span),
                Event::InlineMath(_) | Event::DisplayMath(_) => layout.math.push(span),
                Event::Start(Tag::Table(_)) => layout.tables.push(span),
                Event::Start(Tag::Emphasis | Tag::Strong) => layout.emphases.push(span),
                Event::Start(Tag::Item) => {
                    let marker = text[span.clone()].trim_start_matches([' ', '\t', '\n', '>']);
                    layout.items.push(span.end - marker.len());
                }
                _ => {}
            }
        }
        Self { text, ..layout }
    }

    fn add_html(&mut self, text: &str, span: Span) {
        let mut at = span.start;
        while let Some(open) = text[at..span.end].find("<!--") {
            let open = at + open;
            let length = text[open..span.end].find("-->");
            at = length.map_or(span.end, |length| open + length + 3);
            self.code.push(open..at);
        }
        self.html.push(span);
    }

    pub fn is_code(&self, at: usize) -> bool {
        holds(&self.code, at)
    }

    /// Whether it is printed as ordinary text.
    pub fn is_text(&self, at: usize) -> bool {
        holds(&self.words, at)
    }

    pub fn is_html(&self, at: usize) -> bool {
        holds(&self.html, at) && !self.is_code(at)
    }

    pub fn is_math(&self, at: usize) -> bool {
        holds(&self.math, at)
    }

    pub fn is_in_table(&self, at: usize) -> bool {
        holds(&self.tables, at)
    }

    pub fn is_escaped(&self, at: usize) -> bool {
        let before = &self.text[..at];
        (before.len() - before.trim_end_matches('\\').len()) % 2 == 1
    }

    /// Where `mark` stands outside code, without a backslash before it.
    pub fn find<'a>(&'a self, mark: &'a str) -> impl Iterator<Item = usize> + 'a {
        let found = self.text[self.start..].match_indices(mark);
        found
            .map(|(at, _)| self.start + at)
            .filter(|&at| !self.is_code(at) && !self.is_escaped(at))
    }

    /// The tags of its HTML, each paired with the one that closes it.
    pub fn tags(&self) -> Vec<HtmlTag> {
        let starts = self.find("<").filter(|&at| self.is_html(at));
        HtmlTag::read_all(&self.text, starts)
    }

    pub fn before(&self, at: usize) -> char {
        self.text[..at].chars().next_back().unwrap_or('\n')
    }

    pub fn after(&self, at: usize) -> char {
        self.text[at..].chars().next().unwrap_or('\n')
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (0..self.line_starts.len()).map(|index| self.line(index))
    }

    pub fn line_at(&self, at: usize) -> Line<'_> {
        self.line(self.index_at(at))
    }

    /// The lines after the one that holds `at`.
    pub fn lines_after(&self, at: usize) -> impl Iterator<Item = Line<'_>> {
        (self.index_at(at) + 1..self.line_starts.len()).map(|index| self.line(index))
    }

    /// Whether no empty line lies within the span.
    pub fn is_unbroken(&self, span: Span) -> bool {
        let lines = self.lines_after(span.start);
        !lines
            .take_while(|line| line.end() < span.end)
            .any(Line::is_blank)
    }

    fn index_at(&self, at: usize) -> usize {
        let after = self.line_starts.partition_point(|&start| start <= at);
        after.saturating_sub(1)
    }

    fn line(&self, index: usize) -> Line<'_> {
        let start = self.line_starts[index];
        let next = self.line_starts.get(index + 1);
        let text = &self.text[start..next.map_or(self.text.len(), |next| next - 1)];
        Line { start, text }
    }
}

fn holds(spans: &[Span], at: usize) -> bool {
    let after = spans.partition_point(|span| span.start <= at);
    after > 0 && at < spans[after - 1].end
}

impl<'a> Line<'a> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// The indentation and the signs of quotes that it starts with.
    pub fn margin(self) -> &'a str {
        let rest = self.text.trim_start_matches([' ', '\t', '>']);
        &self.text[..self.text.len() - rest.len()]
    }

    /// What follows the margin, without the spaces at its end.
    pub fn content(self) -> &'a str {
        self.text[self.margin().len()..].trim_end()
    }

    pub fn content_span(self) -> Span {
        let start = self.start + self.margin().len();
        start..start + self.content().len()
    }

    pub fn is_blank(self) -> bool {
        self.content().is_empty()
    }

    /// How many quotes it is in.
    pub fn depth(self) -> usize {
        self.margin().matches('>').count()
    }

    /// The margin, and after it any bullet or number of a list.
    pub fn lead(self) -> &'a str {
        let content = &self.text[self.margin().len()..];
        let after_number = content.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let rest = if after_number.len() < content.len() {
            after_number.strip_prefix(['.', ')'])
        } else {
            content.strip_prefix(['-', '+', '*'])
        };
        match rest.filter(|rest| rest.starts_with([' ', '\t'])) {
            Some(rest) => &self.text[..self.text.len() - rest.trim_ascii_start().len()],
            None => self.margin(),
        }
    }

    /// The margin that keeps a further line within the same quotes and list.
    pub fn continuation(self) -> String {
        let margin = self.margin();
        format!("{margin}{}", " ".repeat(self.lead().len() - margin.len()))
    }

    /// What is left of it within `depth` quotes.
    pub fn within(self, depth: usize) -> Self {
        let mut text = self.text;
        for _ in 0..depth {
            match text.trim_ascii_start().strip_prefix('>') {
                Some(rest) => text = rest.strip_prefix(' ').unwrap_or(rest),
                None => break,
            }
        }
        let start = self.end() - text.len();
        Self { start, text }
    }

    /// In columns.
    pub fn indentation(self) -> usize {
        let spaces = self.text.chars().take_while(|&sign| " \t".contains(sign));
        spaces.map(columns).sum()
    }

    /// Where it goes on after an indentation of at most `most` columns.
    pub fn after_indentation(self, most: usize) -> usize {
        let mut used = 0;
        let spaces = self.text.chars().take_while(|&sign| {
            used += columns(sign);
            " \t".contains(sign) && used <= most
        });
        self.start + spaces.count()
    }
}

fn columns(space: char) -> usize {
    if space == '\t' { 4 } else { 1 }
}
