//! Reads Markdown's events into blocks.

use std::collections::BTreeMap;

use pulldown_cmark::{Alignment, CodeBlockKind, Event, Tag, TagEnd};

use super::block::LifeBlock;
use super::code::Token;
use super::events::Located;
use super::excerpt::Excerpt;
use super::inline::is_inline;
use super::tree::{Align, Block, Exercise, Image, Inline, Item, Place};
use super::{callout, leaks, slips};
use crate::diagnostic::{Diagnostic, Fault, Span};

#[derive(Default)]
pub struct Reader<'a> {
    pub source: &'a str,
    pub events: Vec<Located<'a>>,
    pub at: usize,
    /// How many inline elements are open.
    pub styles: usize,
    /// How many lists and quotes are open.
    pub containers: usize,
    /// The box of the task-list item being read.
    pub checked: Option<bool>,
    pub life: Vec<LifeBlock>,
    pub footnotes: BTreeMap<String, (Vec<Block>, Span)>,
    /// The labels of those that are written within an answer or a teacher's note.
    pub secret_notes: Vec<String>,
    /// Whether such a call-out is open.
    pub in_secret: bool,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    pub fn peek(&self) -> Option<&Located<'a>> {
        self.events.get(self.at)
    }

    /// Takes the next event unless it ends the enclosing element, whose end is then passed.
    fn next_child(&mut self) -> Option<Located<'a>> {
        let next = self.peek().cloned();
        self.at += 1;
        next.filter(|(event, _)| !matches!(event, Event::End(_)))
    }

    /// Reads to the end of the enclosing element. Within a quote, each marker starts a new call-out.
    pub fn blocks(&mut self, in_quote: bool) -> Vec<Block> {
        let mut sections = vec![(Block::Quote { body: Vec::new() }, Vec::new())];
        while let Some((event, span)) = self.next_child() {
            let bare = is_inline(&event);
            if !bare && event != Event::Start(Tag::Paragraph) {
                let outer = self.in_secret;
                self.in_secret |= matches!(sections.last(), Some((Block::Callout { kind, .. }, _)) if kind.is_secret());
                let blocks = self.block(event, span);
                self.in_secret = outer;
                if let Some((_, body)) = sections.last_mut() {
                    body.extend(blocks);
                }
                continue;
            }
            self.at -= usize::from(bare);
            while self.peek().is_some_and(|(event, _)| is_inline(event)) {
                if in_quote && self.at_marker() {
                    sections.extend(self.open_callout().map(|callout| (callout, Vec::new())));
                } else {
                    self.check_line();
                }
                if let Some((_, body)) = sections.last_mut() {
                    body.extend(paragraphs(self.inlines()));
                }
            }
            self.at += usize::from(!bare);
        }
        if !in_quote {
            return callout::gather(sections.remove(0).1);
        }
        sections.drain(..usize::from(sections[0].1.is_empty()));
        let filled = |(mut block, body): (Block, Vec<Block>)| {
            *block.children()[0].0 = callout::gather(body);
            block
        };
        sections.into_iter().map(filled).collect()
    }

    fn open_callout(&mut self) -> Option<Block> {
        let (block, start) = self
            .marker()?
            .open()
            .map_err(|fault| self.diagnostics.push(fault.into()))
            .ok()?;
        while let Some((Event::Text(text), span)) = self
            .events
            .get_mut(self.at)
            .filter(|(_, span)| span.start < start)
        {
            if span.end > start {
                *text = text
                    .get(start - span.start..)
                    .unwrap_or_default()
                    .to_owned()
                    .into();
                span.start = start;
            } else {
                self.at += 1;
            }
        }
        Some(block)
    }

    fn contained(&mut self, in_quote: bool) -> Vec<Block> {
        self.containers += 1;
        let blocks = self.blocks(in_quote);
        self.containers -= 1;
        blocks
    }

    fn block(&mut self, event: Event<'a>, span: Span) -> Vec<Block> {
        let block = match event {
            Event::Rule => Block::Rule,
            Event::Html(_) if self.containers == 0 => Block::PageBreak,
            Event::Html(_) => {
                self.misplaced_page_break(span);
                return Vec::new();
            }
            Event::Start(Tag::BlockQuote(_)) => {
                let blocks = self.contained(true);
                self.diagnostics.extend(leaks::at_quote(
                    self.source,
                    &span,
                    &blocks,
                    self.events.get(self.at),
                ));
                return blocks;
            }
            Event::Start(Tag::Heading { level, .. }) => {
                // Misplaced settings end in a line of hyphens, which makes them a heading.
                self.diagnostics.extend(slips::in_prose(
                    self.source,
                    span.start,
                    self.containers > 0,
                ));
                Block::Heading {
                    level: level as usize,
                    id: String::new(),
                    content: self.run(),
                }
            }
            Event::Start(Tag::List(start)) => self.list(start),
            Event::Start(Tag::Table(columns)) => self.table(&columns),
            Event::Start(Tag::CodeBlock(kind)) => self.code(&kind, span),
            Event::Start(Tag::FootnoteDefinition(label)) => {
                self.footnote(&label, span);
                return Vec::new();
            }
            _ => return self.contained(false),
        };
        vec![block]
    }

    /// The text of a heading or a table's cell.
    fn run(&mut self) -> Vec<Inline> {
        self.styles += 1;
        let content = self.inlines();
        self.styles -= 1;
        self.at += 1;
        content
    }

    fn list(&mut self, start: Option<u64>) -> Block {
        let (mut items, mut tight) = (Vec::new(), true);
        let outer = self.checked.take();
        while self.next_child().is_some() {
            tight &= !matches!(self.peek(), Some((Event::Start(Tag::Paragraph), _)));
            let body = self.contained(false);
            items.push(Item {
                checked: self.checked.take(),
                body,
            });
        }
        self.checked = outer;
        Block::List {
            start,
            tight,
            items,
        }
    }

    fn table(&mut self, columns: &[Alignment]) -> Block {
        let mut rows = Vec::new();
        while let Some((_, row)) = self.next_child() {
            let (mut cells, mut last) = (Vec::new(), row.clone());
            while let Some((_, cell)) = self.next_child() {
                cells.push(self.run());
                last = cell;
            }
            self.diagnostics
                .extend(slips::in_row(self.source, row, &last));
            rows.push(cells);
        }
        let align = |column: &Alignment| match column {
            Alignment::None | Alignment::Left => Align::Start,
            Alignment::Center => Align::Center,
            Alignment::Right => Align::End,
        };
        let head = if rows.is_empty() {
            Vec::new()
        } else {
            rows.remove(0)
        };
        Block::Table {
            columns: columns.iter().map(align).collect(),
            head,
            rows,
        }
    }

    fn footnote(&mut self, label: &str, span: Span) {
        let mut body = self.contained(false);
        self.secret_notes
            .extend(self.in_secret.then(|| label.to_lowercase()));
        let mut prose = true;
        Block::walk(&mut body, Place::default(), &mut |block, _| {
            prose &= !matches!(
                block,
                Block::Figure { .. }
                    | Block::Exercise(_)
                    | Block::Callout { .. }
                    | Block::Heading { .. }
            );
        });
        let fault = match self
            .footnotes
            .insert(label.to_lowercase(), (body, span.clone()))
        {
            Some(_) => Fault::new(format!("there are two footnotes called `{label}`"))
                .hint("give each its own name"),
            None if prose => return,
            None => Fault::new("a footnote cannot hold a heading, a figure or a call-out")
                .hint("move it into the main text"),
        };
        self.diagnostics.push(fault.at(span).into());
    }

    fn code(&mut self, kind: &CodeBlockKind, span: Span) -> Block {
        let mut body = Excerpt::default();
        let mut end = span.start;
        while let Some((Event::Text(text), piece)) = self.next_child() {
            end = piece.end;
            body.push(&text, piece);
        }
        debug_assert!(matches!(
            self.events[self.at - 1].0,
            Event::End(TagEnd::CodeBlock)
        ));
        let info = if let CodeBlockKind::Fenced(info) = kind {
            info.trim()
        } else {
            ""
        };
        let (language, rest) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        let opening =
            span.start..span.start + self.source[span.clone()].lines().next().map_or(0, str::len);
        let tail = self.source[end.max(opening.end).min(span.end)..span.end].trim_end();
        let is_closed = tail.ends_with(['`', '~']) || *kind == CodeBlockKind::Indented;
        let never_closed = Fault::new("this block is never closed")
            .at(opening.clone())
            .hint("end it with a line of three backticks: ```");
        if !language.eq_ignore_ascii_case("life") {
            self.diagnostics
                .extend((!is_closed).then(|| Diagnostic::warning(never_closed)));
            self.diagnostics
                .extend(leaks::in_code(&body, language, is_closed));
            self.diagnostics.extend(slips::in_code(
                language,
                body.text.lines().next().unwrap_or_default(),
                opening,
            ));
            let text = body.text.trim_end_matches('\n').replace('\t', "    ");
            let language = language
                .split(',')
                .next()
                .unwrap_or_default()
                .to_lowercase();
            return Block::Code {
                language,
                tokens: vec![Token { text, role: None }],
            };
        }
        // An open block would take the rest of the lesson for its pattern's comments.
        if !is_closed
            || body
                .text
                .lines()
                .any(|line| line.trim_start().starts_with("```"))
        {
            self.diagnostics.push(never_closed.into());
            return Block::Rule;
        }
        let block = self.life.len();
        self.life.push(LifeBlock::parse(rest, opening, &body));
        match self.life[block].kind.as_str() {
            "exercise" => Block::Exercise(Exercise {
                block: Some(block),
                ..Exercise::default()
            }),
            _ => Block::Figure { block },
        }
    }
}

/// A paragraph, split around its display math.
fn paragraphs(inlines: Vec<Inline>) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut content = Vec::new();
    for inline in inlines {
        match inline {
            Inline::Math { math } if math.display => {
                blocks.extend(paragraph(std::mem::take(&mut content)));
                blocks.push(Block::Equation { math });
            }
            other => content.push(other),
        }
    }
    blocks.extend(paragraph(content));
    blocks
}

fn paragraph(mut content: Vec<Inline>) -> Option<Block> {
    let blank = |inline: &Inline| match inline {
        Inline::Text { text } => text.trim_ascii().is_empty(),
        other => matches!(other, Inline::Space),
    };
    content.truncate(content.iter().rposition(|inline| !blank(inline))? + 1);
    content.drain(
        ..content
            .iter()
            .position(|inline| !blank(inline) && !matches!(inline, Inline::Break))
            .unwrap_or(0),
    );
    match &mut content[..] {
        [Inline::Image { image }] => {
            return Some(Block::Picture {
                image: image.clone(),
            });
        }
        [Inline::Image { image }, Inline::Text { text }] if let Some(width) = width(text) => {
            return Some(Block::Picture {
                image: Image {
                    width: Some(width),
                    ..image.clone()
                },
            });
        }
        [Inline::Text { text }, ..] => *text = text.trim_ascii_start().into(),
        _ => {}
    }
    Some(Block::Paragraph { content })
}

/// `{width=30%}` after an image, as Pandoc and Quarto have it.
fn width(attributes: &str) -> Option<u32> {
    let value = attributes.replace([' ', '"'], "");
    value
        .strip_prefix("{width=")?
        .strip_suffix("%}")?
        .parse()
        .ok()
        .filter(|share| (1..=100).contains(share))
}
