//! A text, with what Markdown makes of each part of it and where its lines are.

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};

use super::line::Line;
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
    /// Each line break within a quoted paragraph, and the `>` that opened the innermost quote.
    pub quoted_breaks: Vec<(usize, usize)>,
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
        let (mut is_literal, mut quotes) = (false, Vec::new());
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
                Event::Start(Tag::BlockQuote(_)) => {
                    quotes.push(span.start + text[span].find('>').unwrap_or(0));
                }
                Event::End(TagEnd::BlockQuote(_)) => drop(quotes.pop()),
                Event::SoftBreak | Event::HardBreak if let Some(&quote) = quotes.last() => {
                    layout.quoted_breaks.push((span.start, quote));
                }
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

    /// The block of HTML or the inline tag that holds `at`, from its first bracket.
    pub fn html_at(&self, at: usize) -> Span {
        let after = self.html.partition_point(|span| span.start <= at);
        let span = self.html[..after].last().cloned().unwrap_or(at..at);
        span.end - self.text[span.clone()].trim_start().len()..span.end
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

pub fn holds(spans: &[Span], at: usize) -> bool {
    let after = spans.partition_point(|span| span.start <= at);
    after > 0 && at < spans[after - 1].end
}
