//! Reads the text within a node.

use pulldown_cmark::{Event, LinkType, Tag};

use super::events::{Located, MAX_NESTING, is_inline, is_page_break, too_deep};
use super::excerpt::Excerpt;
use super::inline::{Formula, Image, Inline, Link, Style, Target};
use super::math_blanks::Divided;
use super::reader::Reader;
use super::{attributes, bare_links, facts, leaks, levels, marker, math, slips};
use crate::diagnostic::{Diagnostic, Fault, Span};

const HTML_STYLES: [(&str, Style); 4] = [
    ("mark", Style::Strong),
    ("sub", Style::Sub),
    ("sup", Style::Sup),
    ("kbd", Style::Kbd),
];

/// What is in a tag, without its brackets: `br`, `/sub`.
fn tag_name(html: &str) -> String {
    html.trim_start_matches('<')
        .trim_end_matches(['>', '/', ' '])
        .to_ascii_lowercase()
}

impl Reader<'_> {
    /// Reads up to the end of the enclosing element, or to a line that opens a call-out.
    pub(super) fn inlines(&mut self) -> Vec<Inline> {
        let mut inlines = Vec::new();
        // HTML styles that are open: each one's closing tag, and where its content starts.
        let mut open: Vec<(String, Style, usize)> = Vec::new();
        while let Some((event, span)) = self.peek().filter(|(event, _)| is_inline(event)).cloned() {
            if matches!(event, Event::Text(_)) {
                inlines.extend(self.text());
                continue;
            }
            self.at += 1;
            match event {
                Event::SoftBreak | Event::HardBreak if self.styles == 0 && self.at_marker() => {
                    break;
                }
                Event::SoftBreak | Event::HardBreak => {
                    self.check_line();
                    inlines.push(if event == Event::HardBreak {
                        Inline::Break
                    } else {
                        Inline::Space
                    });
                }
                Event::Code(text) => inlines.push(Inline::Code {
                    text: text.to_string(),
                }),
                Event::InlineMath(source) => inlines.extend(self.math(&source, false, span)),
                Event::DisplayMath(source) => inlines.extend(self.math(&source, true, span)),
                Event::FootnoteReference(label) => {
                    inlines.push(Inline::Footnote {
                        label: label.to_lowercase(),
                        number: 0,
                        first: false,
                    });
                }
                Event::TaskListMarker(checked) => self.checked = Some(checked),
                Event::Start(tag) => inlines.push(self.element(tag, span)),
                Event::InlineHtml(html) => self.html(&html, span, &mut inlines, &mut open),
                _ => {}
            }
        }
        while !open.is_empty() {
            close(&mut inlines, &mut open);
        }
        attributes::size_images(&mut inlines, &mut self.diagnostics);
        attributes::drop_after_links(&mut inlines);
        attributes::drop_spans(&mut inlines);
        inlines
    }

    /// Adjacent text events are merged first: the parser splits text at every character that might
    /// be markup.
    fn text(&mut self) -> Vec<Inline> {
        let mut run = Excerpt::default();
        let mut literals = Vec::new();
        let mut previous_end = 0;
        while let Some((Event::Text(text), span)) = self.peek() {
            let escaped = span.start > previous_end && self.source[..span.start].ends_with('\\');
            if escaped || self.source.get(span.clone()) != Some(text) {
                literals.push(run.text.len());
            }
            // Typst would drop a tab, and join the words on either side.
            run.push(&text.replace('\t', " "), span.clone());
            previous_end = span.end;
            // An editor may wrap a line within a fact.
            let unclosed = text
                .rfind("{{")
                .map(|open| &text[open + 2..])
                .filter(|rest| !rest.contains("}}"));
            let is_open = unclosed.is_some();
            let is_blank = unclosed.is_some_and(|rest| rest.trim_start().starts_with('?'));
            self.at += 1;
            if is_blank {
                self.read_markup_as_text(&mut run, previous_end);
            }
            if let Some([(Event::SoftBreak, end), (Event::Text(rest), _)]) =
                self.events.get(self.at..self.at + 2)
                && is_open
                && rest.contains("}}")
            {
                run.push(" ", end.clone());
                self.at += 1;
            }
        }
        let is_literal = |offset| literals.binary_search(&offset).is_ok();
        self.diagnostics
            .extend(leaks::in_text(&run, is_literal).or_else(|| slips::in_text(&run, is_literal)));
        self.diagnostics
            .extend(leaks::single_braces(&run, is_literal));
        self.diagnostics
            .extend(levels::misplaced(&run, self.levels.unwrap_or_default()));
        let is_starred = |offset| {
            let at = run.span(offset..offset + 1).start;
            (self.starred.binary_search_by_key(&at, |span| span.start)).is_ok()
        };
        let is_text = |offset| is_literal(offset) || is_starred(offset);
        let inlines = facts::split(&run, is_text, &mut self.diagnostics);
        if self.in_link {
            return inlines;
        }
        bare_links::link(inlines, &run.span(0..run.text.len()))
    }

    /// Adds to `run` what lies between `start` and the text that closes a blank. Were it read as
    /// math or emphasis, the blank would stay open, and its answer would show.
    fn read_markup_as_text(&mut self, run: &mut Excerpt, start: usize) {
        let mut depth = 0_usize;
        for (passed, (event, span)) in self.events[self.at..].iter().enumerate().take(MAX_NESTING) {
            match event {
                Event::Text(text) if depth == 0 && text.contains("}}") => {
                    let is_markup = |(event, _): &Located| !matches!(event, Event::Text(_));
                    if self.events[self.at..][..passed].iter().any(is_markup) {
                        let written = &self.source[start..span.start];
                        run.push(&written.replace('`', ""), start..span.start);
                        self.at += passed;
                    }
                    return;
                }
                Event::Start(_) if is_inline(event) => depth += 1,
                Event::End(_) if depth > 0 => depth -= 1,
                Event::SoftBreak | Event::HardBreak => return,
                _ if !is_inline(event) => return,
                _ => {}
            }
        }
    }

    fn math(&mut self, source: &str, display: bool, span: Span) -> Vec<Inline> {
        let Some(divided) = Divided::new(source, &span, &mut self.diagnostics) else {
            return vec![self.formula(source, display, span)];
        };
        divided.in_line().filter(|_| !display).unwrap_or_else(|| {
            let (tex, blanks) = divided.with_boxes();
            [vec![self.formula(&tex, display, span)], blanks].concat()
        })
    }

    fn formula(&mut self, source: &str, display: bool, span: Span) -> Inline {
        // GitHub has backticks within the dollar signs.
        let unquoted = source.strip_prefix('`').and_then(|it| it.strip_suffix('`'));
        let source = unquoted.unwrap_or(source);
        let known = self.diagnostics.len();
        for warning in math::warnings(source) {
            self.diagnostics
                .push(Diagnostic::warning(warning.at(span.clone())));
        }
        let parsed = Formula::parse(source, display, span.clone());
        if self.in_caption && (parsed.is_err() || self.diagnostics.len() > known) {
            self.diagnostics
                .extend(parsed.err().map(Diagnostic::warning));
            return Inline::text(&self.source[span]);
        }
        match parsed {
            Ok(math) => Inline::Math { math },
            Err(fault) => {
                self.diagnostics.push(fault.into());
                Inline::Code {
                    text: source.into(),
                }
            }
        }
    }

    fn element(&mut self, tag: Tag, span: Span) -> Inline {
        let outer = self.in_link;
        self.in_link |= matches!(tag, Tag::Link { .. } | Tag::Image { .. });
        self.styles += 1;
        let content = self.inlines();
        self.in_link = outer;
        self.styles -= 1;
        self.at += 1;
        match tag {
            Tag::Link {
                link_type,
                dest_url,
                ..
            } => {
                let scheme = if link_type == LinkType::Email {
                    "mailto:"
                } else {
                    ""
                };
                Inline::Link(Link {
                    target: Target::Url {
                        url: format!("{scheme}{dest_url}"),
                    },
                    content,
                    span,
                })
            }
            Tag::Image {
                dest_url, title, ..
            } => {
                let image = Image {
                    source: dest_url.to_string(),
                    alt: Inline::plain(&content),
                    title: title.to_string(),
                    width: None,
                    width_pt: None,
                    height_pt: None,
                    span,
                };
                self.diagnostics
                    .extend(slips::in_image(self.source, &image));
                Inline::Image { image }
            }
            Tag::Strong => Inline::styled(Style::Strong, content),
            Tag::Strikethrough => Inline::styled(Style::Strike, content),
            _ => Inline::styled(Style::Emphasis, content),
        }
    }

    fn html(
        &mut self,
        html: &str,
        span: Span,
        inlines: &mut Vec<Inline>,
        open: &mut Vec<(String, Style, usize)>,
    ) {
        let name = tag_name(html);
        let style = HTML_STYLES.iter().find(|(tag, _)| *tag == name);
        if is_page_break(html) {
            self.misplaced_page_break(span);
        } else if html.starts_with("<!--") {
            // A comment shows nothing.
        } else if name == "br" {
            inlines.push(Inline::Break);
        } else if style.is_some() && open.len() + self.styles >= MAX_NESTING / 3 {
            // A highlight too many is only dropped.
            if name != "mark" {
                self.diagnostics.push(too_deep(span).into());
            }
        } else if let Some(&(_, style)) = style {
            open.push((format!("/{name}"), style, inlines.len()));
        } else if open.last().is_some_and(|(closing, ..)| *closing == name) {
            close(inlines, open);
        } else if name != "/mark" {
            if !name.starts_with('/') {
                let fault = Fault::new("this HTML is shown as text").at(span);
                let hint = "only <br>, <sub>, <sup>, <kbd>, <mark> and <img> work; \
                     use Markdown for the rest";
                self.diagnostics.push(Diagnostic::warning(fault.hint(hint)));
            }
            inlines.push(Inline::text(html));
        }
    }

    pub(super) fn misplaced_page_break(&mut self, span: Span) {
        let fault = Fault::new("this page break is ignored").at(span);
        self.diagnostics.push(Diagnostic::warning(
            fault.hint("put it on a line of its own, outside lists and quotes"),
        ));
    }

    /// Whether the next text starts with something like `[!NOTE]`.
    pub(super) fn at_marker(&self) -> bool {
        self.marker().is_some()
    }

    pub(super) fn marker(&self) -> Option<marker::Marker<'_>> {
        let (event, span) = self.peek().filter(|(event, _)| is_inline(event))?;
        let escaped = matches!(event, Event::Text(_)) && self.source[..span.start].ends_with('\\');
        marker::Marker::at(self.source, span.start).filter(|_| !escaped)
    }

    /// Looks at the start of a line that opens no call-out. A marker here could put an answer on
    /// the students' sheet.
    pub(super) fn check_line(&mut self) {
        if let Some(marker) = self.marker() {
            let fault = Fault::new(format!(
                "`[!{}]` does not start a call-out here",
                marker.name
            ))
            .at(marker.span);
            self.diagnostics.push(
                fault
                    .hint("leave an empty line before it, and start each of its lines with `> `")
                    .into(),
            );
        } else if let Some((_, span)) = self.peek() {
            self.diagnostics.extend(slips::in_prose(
                self.source,
                span.start,
                self.containers > 0,
            ));
        }
    }
}

fn close(inlines: &mut Vec<Inline>, open: &mut Vec<(String, Style, usize)>) {
    if let Some((closing, style, start)) = open.pop() {
        let content = inlines.split_off(start);
        let marked = closing == "/mark";
        inlines.push(Inline::Styled {
            style,
            marked,
            content,
        });
    }
}
