//! Markdown as a tree of pieces. Unlike a lesson's tree it drops nothing, and every piece knows
//! where it is written, so that the page can write it back in the same way.

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag};
use serde::Serialize;

use super::formula::mathml;
use crate::diagnostic::Span;
use crate::lesson::{
    Draft, Grading, Inline, MARKDOWN, MAX_NESTING, Marker, Node, NodeKind, Opening, is_page_break,
    with_facts,
};
use crate::notebook::course::parse;
use crate::notebook::offsets::{Offsets, Range};

#[derive(Serialize)]
pub struct Piece {
    #[serde(flatten)]
    kind: Kind,
    range: Range,
    children: Vec<Piece>,
    #[serde(skip)]
    span: Span,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Kind {
    Paragraph,
    Heading {
        level: usize,
    },
    Quote,
    /// `head` is its marker, with any title, id, options and levels.
    Callout {
        name: &'static str,
        head: Range,
        grading: Grading,
    },
    List {
        first: Option<u64>,
        letters: Option<&'static str>,
    },
    Item,
    Tick {
        checked: bool,
    },
    Table,
    Row,
    Cell,
    Footnote,
    CodeBlock,
    Life,
    Rule,
    PageBreak,
    /// Indented code, or a block of HTML.
    Verbatim,
    /// As it is written.
    Text,
    /// An escape, an entity or the end of a line.
    Sign {
        text: String,
    },
    Break,
    Emphasis,
    Strong,
    Strike,
    Code {
        text: String,
    },
    Link {
        address: String,
    },
    /// A link without words of its own.
    Reference {
        address: String,
    },
    Image {
        address: String,
        title: String,
    },
    Math {
        tex: String,
        display: bool,
        html: Option<String>,
    },
    Fact,
    Citation,
    Html,
}

/// `None` if it is nested too deep, or has a call-out that does not start a quote.
pub fn read(source: &str, draft: &Draft) -> Option<Vec<Piece>> {
    let reader = Reader {
        source,
        draft,
        offsets: Offsets::new(source),
        titled_lines: titled_lines(source),
    };
    let text = with_footnotes(draft.text());
    let mut open = vec![reader.piece(Kind::Quote, 0..0)];
    let mut in_code = false;
    for (event, span) in Parser::new_ext(&text, MARKDOWN).into_offset_iter() {
        if span.start > source.len() && open.len() == 1 {
            break;
        }
        let span = span.start.min(source.len())..span.end.min(source.len());
        match event {
            Event::Start(_) if open.len() > 3 * MAX_NESTING => return None,
            Event::Start(tag) => {
                in_code = matches!(tag, Tag::CodeBlock(_) | Tag::HtmlBlock);
                open.push(reader.piece(reader.kind(tag, &span), span));
            }
            Event::End(_) => {
                in_code = false;
                let piece = reader.finish(open.pop()?)?;
                open.last_mut()?.children.push(piece);
            }
            _ if in_code => {}
            Event::Text(text) => reader.text(&text, span, &mut open.last_mut()?.children),
            event => open
                .last_mut()?
                .children
                .push(reader.piece(leaf(event), span)),
        }
    }
    let pieces = open.pop()?.children;
    (!reader.has_stray_marker(&pieces)).then_some(pieces)
}

/// Only the lesson's reader can tell a title from the start of a sentence.
fn titled_lines(source: &str) -> Vec<usize> {
    let mut ends = Vec::new();
    Node::walk(&mut parse("cell.md", source).body, &mut |node, _| {
        if matches!(&node.kind, NodeKind::Callout { heading, .. } if !heading.title.is_empty() || !heading.id.is_empty())
        {
            ends.push(line_end(source, node.span.start));
        }
    });
    ends
}

fn line_end(source: &str, at: usize) -> usize {
    source[at..].find('\n').map_or(source.len(), |end| at + end)
}

/// The parser knows a footnote's mark only if the note is there too.
fn with_footnotes(cell: &str) -> String {
    let mut text = format!("{cell}\n\n");
    for rest in cell.split("[^").skip(1) {
        if let Some((label, _)) = rest.split_once(']') {
            text += &format!("[^{label}]: note\n\n");
        }
    }
    text
}

fn leaf(event: Event) -> Kind {
    let math = |tex: &str, display| Kind::Math {
        tex: tex.into(),
        display,
        html: mathml(tex, display).ok(),
    };
    match event {
        Event::SoftBreak => Kind::Sign { text: " ".into() },
        Event::HardBreak => Kind::Break,
        Event::Code(text) => Kind::Code {
            text: text.to_string(),
        },
        Event::InlineMath(tex) => math(&tex, false),
        Event::DisplayMath(tex) => math(&tex, true),
        Event::FootnoteReference(_) => Kind::Citation,
        Event::TaskListMarker(checked) => Kind::Tick { checked },
        Event::Rule => Kind::Rule,
        _ => Kind::Html,
    }
}

struct Reader<'a> {
    source: &'a str,
    draft: &'a Draft,
    offsets: Offsets,
    /// The ends of the lines on which a call-out has a title.
    titled_lines: Vec<usize>,
}

impl Reader<'_> {
    fn piece(&self, kind: Kind, span: Span) -> Piece {
        Piece {
            kind,
            range: self.offsets.range(&span),
            children: Vec::new(),
            span,
        }
    }

    fn kind(&self, tag: Tag, span: &Span) -> Kind {
        let written = self.source[span.clone()].trim();
        match tag {
            Tag::Paragraph => Kind::Paragraph,
            Tag::Heading { level, .. } => Kind::Heading {
                level: level as usize,
            },
            Tag::BlockQuote(_) => Kind::Quote,
            Tag::List(first) => {
                let numeral = self.draft.numerals.get(&span.start);
                Kind::List {
                    first: numeral.map(|numeral| numeral.number).or(first),
                    letters: numeral.map(|numeral| numeral.marker),
                }
            }
            Tag::Item => Kind::Item,
            Tag::Table(_) => Kind::Table,
            Tag::TableHead | Tag::TableRow => Kind::Row,
            Tag::TableCell => Kind::Cell,
            Tag::FootnoteDefinition(_) => Kind::Footnote,
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => match info.split_whitespace().next() {
                Some(language) if language.eq_ignore_ascii_case("life") => Kind::Life,
                _ => Kind::CodeBlock,
            },
            Tag::HtmlBlock if is_page_break(written) => Kind::PageBreak,
            Tag::Emphasis => Kind::Emphasis,
            Tag::Strong => Kind::Strong,
            Tag::Strikethrough => Kind::Strike,
            Tag::Link {
                link_type,
                dest_url,
                ..
            } => {
                let address = dest_url.to_string();
                if link_type == LinkType::Inline && !written.starts_with("[]") {
                    Kind::Link { address }
                } else {
                    Kind::Reference { address }
                }
            }
            Tag::Image {
                dest_url, title, ..
            } => Kind::Image {
                address: dest_url.to_string(),
                title: title.to_string(),
            },
            _ => Kind::Verbatim,
        }
    }

    /// Joins the text that the parser splits at every character that might be markup.
    fn text(&self, text: &str, mut span: Span, siblings: &mut Vec<Piece>) {
        let sign = |text: &str, span| self.piece(Kind::Sign { text: text.into() }, span);
        if &self.source[span.clone()] != text {
            siblings.push(sign(text, span));
            return;
        }
        let follows = siblings
            .last()
            .is_some_and(|last| last.span.end == span.start);
        let is_punctuation = text.starts_with(|first: char| first.is_ascii_punctuation());
        if !follows && is_punctuation && self.source[..span.start].ends_with('\\') {
            siblings.push(sign(&text[..1], span.start - 1..span.start + 1));
            span.start += 1;
        }
        let goes_on =
            |last: &mut Piece| matches!(last.kind, Kind::Text) && last.span.end == span.start;
        if let Some(last) = siblings.pop_if(goes_on) {
            span.start = last.span.start;
        }
        if !span.is_empty() {
            siblings.push(self.piece(Kind::Text, span));
        }
    }

    fn finish(&self, mut piece: Piece) -> Option<Piece> {
        for child in self.with_whole_blanks(std::mem::take(&mut piece.children)) {
            match child.kind {
                Kind::Text => piece.children.extend(self.split_at_facts(child.span)),
                _ => piece.children.push(child),
            }
        }
        if matches!(piece.kind, Kind::Quote) {
            self.take_marker(&mut piece)?;
        }
        Some(piece)
    }

    /// Joins the pieces of a blank whose answer has escapes or styles, and of a calculation with `\*`.
    fn with_whole_blanks(&self, pieces: Vec<Piece>) -> Vec<Piece> {
        let mut joined: Vec<Piece> = Vec::new();
        for piece in pieces {
            match joined.last_mut() {
                Some(last) if matches!(last.kind, Kind::Text) && self.ends_in_blank(&last.span) => {
                    last.span.end = piece.span.end;
                }
                _ => joined.push(piece),
            }
        }
        joined
    }

    /// Only in one that is closed on that line.
    fn ends_in_blank(&self, span: &Span) -> bool {
        let is_open = |(_, rest): (&str, &str)| {
            let has_star = rest.contains("\\*") || self.source[span.end..].starts_with("\\*");
            (rest.trim_start().starts_with('?') || has_star) && !rest.contains("}}")
        };
        self.source[span.clone()]
            .rsplit_once("{{")
            .is_some_and(is_open)
            && self.source[span.end..line_end(self.source, span.end)].contains("}}")
    }

    fn split_at_facts(&self, span: Span) -> Vec<Piece> {
        let (mut pieces, mut done) = (Vec::new(), span.start);
        for inline in with_facts(&self.source[span.clone()], span.clone(), &mut Vec::new()) {
            if let Inline::Fact(fact) = inline {
                pieces.push(self.piece(Kind::Text, done..fact.span.start));
                done = fact.span.end;
                pieces.push(self.piece(Kind::Fact, fact.span));
            }
        }
        pieces.push(self.piece(Kind::Text, done..span.end));
        pieces.retain(|piece| !piece.span.is_empty());
        pieces
    }

    /// Makes a call-out of a quote that starts with a marker. `None` if that is faulty.
    fn take_marker(&self, quote: &mut Piece) -> Option<()> {
        let Some(first) = quote.children.first_mut() else {
            return Some(());
        };
        let marker = Marker::at(self.source, first.span.start);
        let Some(marker) = marker.filter(|_| matches!(first.kind, Kind::Paragraph)) else {
            return Some(());
        };
        let (opening, mut end) = marker.open().ok()?;
        let whole_line = line_end(self.source, end);
        if marker.names_levels() || self.titled_lines.contains(&whole_line) {
            end = whole_line;
        }
        let rest = &self.source[end..];
        let end = end + rest.len() - rest.trim_start_matches([' ', '\t']).len();
        let (name, grading) = match opening {
            Opening::Callout(kind) => (kind.name(), Grading::default()),
            Opening::Secret(kind) => (kind.name(), Grading::default()),
            Opening::Question(grading) => ("question", grading),
        };
        let head = self.offsets.range(&(marker.span.start..end));
        quote.kind = Kind::Callout {
            name,
            head,
            grading,
        };
        let is_head = |piece: &Piece| {
            let ends_its_line = piece.span.start <= end && self.source[end..].starts_with('\n');
            piece.span.end <= end || ends_its_line
        };
        first.children.retain(|piece| !is_head(piece));
        let Some(word) = first.children.first_mut() else {
            quote.children.remove(0);
            return Some(());
        };
        word.span.start = word.span.start.max(end);
        word.range = self.offsets.range(&word.span);
        first.range.start = word.range.start;
        Some(())
    }

    fn has_stray_marker(&self, pieces: &[Piece]) -> bool {
        pieces.iter().any(|piece| {
            let is_text = matches!(piece.kind, Kind::Text);
            (is_text && Marker::at(self.source, piece.span.start).is_some())
                || self.has_stray_marker(&piece.children)
        })
    }
}
