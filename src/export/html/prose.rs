//! The tree as HTML.

use super::mathml;
use super::writer::{Writer, put};
use crate::document::{Audience, place_in};
use crate::lesson::{
    Align, Callout, Fact, Image, Inline, Item, Link, Node, NodeKind, Secrecy, Style, Target,
};
use crate::scene::svg::escape;

impl<A: Audience> Writer<'_, A> {
    pub fn lesson(&mut self) {
        self.nodes(&self.document.body);
        self.footnotes();
    }

    pub fn footnotes(&mut self) {
        let document = self.document;
        if document.footnotes.is_empty() {
            return;
        }
        put!(self, "<ol class=\"footnotes\">");
        for (number, note) in (1..).zip(&document.footnotes) {
            put!(self, "<li id=\"note:{number}\">");
            self.nodes(note);
            put!(
                self,
                "<a class=\"back\" href=\"#cite:{number}\" aria-label=\"{}\">↩\u{fe0e}</a></li>",
                self.word("page.back")
            );
        }
        put!(self, "</ol>\n");
    }

    pub fn nodes(&mut self, nodes: &[Node<A::Secret>]) {
        let mut rest = nodes;
        while let Some(first) = rest.first() {
            // The notebook asks for a row's parts one by one.
            let row = first.row.filter(|row| {
                row.index == 0 && row.count <= rest.len() && (row.count > 1 || nodes.len() > 1)
            });
            let taken;
            (taken, rest) = rest.split_at(row.map_or(1, |row| row.count));
            if row.is_some() {
                self.side_by_side(taken);
            } else {
                self.tagged(first);
            }
            self.body.html.push('\n');
        }
    }

    fn side_by_side(&mut self, parts: &[Node<A::Secret>]) {
        put!(self, "<div class=\"side-by-side\">");
        for part in parts {
            let share = part.row.map_or(1.0, |row| row.share);
            put!(self, "<div class=\"part\" style=\"--share:{share:.3}\">");
            self.tagged(part);
            put!(self, "</div>");
        }
        put!(self, "</div>");
    }

    /// With its levels, which only the teacher's edition has. An exercise has them in its title.
    fn tagged(&mut self, node: &Node<A::Secret>) {
        if !node.levels.is_empty() && !matches!(node.kind, NodeKind::Exercise(_)) {
            put!(
                self,
                "<p class=\"of-levels\">{}</p>",
                self.level_tag(&node.levels)
            );
        }
        self.node(node);
    }

    pub(super) fn level_tag(&self, levels: &[String]) -> String {
        let (title, names) = (self.word("page.level"), escape(&levels.join(", ")));
        format!("<span class=\"levels\" title=\"{title}\">{names}</span>")
    }

    pub(super) fn wrapped(&mut self, open: &str, nodes: &[Node<A::Secret>], close: &str) {
        self.body.html.push_str(open);
        self.nodes(nodes);
        self.body.html.push_str(close);
    }

    pub(super) fn element(&mut self, tag: &str, attributes: &str, content: &[Inline]) {
        put!(self, "<{tag}{attributes}>");
        self.inlines(content);
        put!(self, "</{tag}>");
    }

    fn node(&mut self, node: &Node<A::Secret>) {
        match &node.kind {
            NodeKind::Heading { level, id, content } => self.element(
                &format!("h{}", (level + 1).min(6)),
                &format!(" id=\"{}\"", escape(id)),
                content,
            ),
            NodeKind::Paragraph { content } => self.element("p", "", content),
            NodeKind::Picture { image, caption } => {
                put!(self, "<figure class=\"picture\">");
                // In a row, its width is that of its place.
                let width = image.width.map(|own| node.row.map_or(own, |_| 100));
                self.image(&Image {
                    width,
                    ..image.clone()
                });
                if !caption.is_empty() {
                    put!(self, "<figcaption>");
                    self.element("span", "", caption);
                    put!(self, "</figcaption>");
                } else if !image.title.is_empty() {
                    put!(self, "<figcaption>{}</figcaption>", escape(&image.title));
                }
                put!(self, "</figure>");
            }
            NodeKind::Equation { math, id, number } => {
                let formula = format!("<div class=\"scroll\">{}</div>", mathml::write(math, true));
                if id.is_empty() {
                    return put!(self, "{formula}");
                }
                let (id, number) = (escape(id), escape(number));
                put!(
                    self,
                    "<div class=\"equation\" id=\"{id}\">{formula}<span>{number}</span></div>"
                );
            }
            NodeKind::List {
                start,
                marker,
                items,
                choices: Some(choices),
                ..
            } => self.choices(
                (start.unwrap_or(1), marker.unwrap_or("A.")),
                items,
                choices,
                &node.field,
            ),
            NodeKind::List {
                start,
                marker,
                tight,
                items,
                ..
            } => self.list(*start, *marker, *tight, items, &node.field),
            NodeKind::Quote { body } => self.wrapped("<blockquote>", body, "</blockquote>"),
            NodeKind::Callout {
                kind: Callout::Hint,
                body,
                ..
            } => self.hint(body),
            NodeKind::Callout {
                kind,
                heading,
                body,
            } => self.headed_callout(kind.name(), heading, body),
            NodeKind::Secret(secret) => self.callout(secret.kind().name(), secret.body()),
            NodeKind::Code { tokens, .. } => {
                put!(self, "<pre tabindex=\"0\"><code>");
                for token in tokens {
                    match token.role {
                        Some(role) => put!(
                            self,
                            "<span class=\"{role}\">{}</span>",
                            escape(&token.text)
                        ),
                        None => self.text(&token.text),
                    }
                }
                put!(self, "</code></pre>");
            }
            NodeKind::Table {
                columns,
                head,
                rows,
            } => {
                put!(self, "<div class=\"scroll\"><table><thead>");
                self.row("th", columns, head, "");
                put!(self, "</thead><tbody>");
                for (index, row) in rows.iter().enumerate() {
                    self.row("td", columns, row, &place_in(&node.field, &[index]));
                }
                put!(self, "</tbody></table></div>");
            }
            NodeKind::Rule => put!(self, "<hr>"),
            NodeKind::PageBreak => put!(self, "<div class=\"page-break\"></div>"),
            NodeKind::Figure { block } => self.figure(*block, true, &node.field),
            NodeKind::Exercise(exercise) => self.exercise(exercise, node),
        }
    }

    fn list(
        &mut self,
        start: Option<u64>,
        marker: Option<&str>,
        tight: bool,
        items: &[Item<A::Secret>],
        field: &str,
    ) {
        let (tag, start) = start.map_or(("ul", String::new()), |start| {
            ("ol", format!(" start=\"{start}\""))
        });
        let marker = marker.map_or(String::new(), |marker| {
            let letter = marker.trim_matches(['(', ')', '.']);
            format!(" type=\"{letter}\" data-marker=\"{marker}\"")
        });
        put!(
            self,
            "<{tag}{start}{marker}{}>",
            if tight { " class=\"tight\"" } else { "" }
        );
        for (index, item) in items.iter().enumerate() {
            let open = match item.checked {
                None => "<li>".into(),
                Some(is_ticked) => {
                    let field = self.field(&place_in(field, &[index]));
                    let tick = if is_ticked { " checked" } else { "" };
                    format!("<li class=\"task\"><input type=\"checkbox\"{field}{tick}>")
                }
            };
            self.wrapped(&open, &item.body, "</li>");
        }
        put!(self, "</{tag}>");
    }

    fn row(&mut self, tag: &str, columns: &[Align], cells: &[Vec<Inline>], field: &str) {
        put!(self, "<tr>");
        for (index, (align, cell)) in columns.iter().zip(cells).enumerate() {
            let class = match align {
                Align::Start => "",
                Align::Center => " class=\"centre\"",
                Align::End => " class=\"end\"",
            };
            let field = self.field(&place_in(
                if cell.is_empty() { field } else { "" },
                &[index],
            ));
            self.element(tag, &format!("{class}{field}"), cell);
        }
        put!(self, "</tr>\n");
    }

    pub(super) fn inlines(&mut self, inlines: &[Inline]) {
        for inline in inlines {
            match inline {
                Inline::Text { text } => self.text(text),
                Inline::Fact(Fact {
                    text,
                    blank: Some(blank),
                    ..
                }) => self.blank(text, blank),
                Inline::Fact(fact) if self.is_fragment() => {
                    put!(self, "<span class=\"fact\">{}</span>", escape(&fact.text))
                }
                Inline::Fact(fact) => self.text(&fact.text),
                Inline::Code { text } => put!(self, "<code>{}</code>", escape(text)),
                Inline::Styled {
                    marked: true,
                    content,
                    ..
                } => self.element("mark", "", content),
                Inline::Styled { style, content, .. } => {
                    let tag = match style {
                        Style::Emphasis => "em",
                        Style::Strong => "strong",
                        Style::Strike => "del",
                        Style::Sub => "sub",
                        Style::Sup => "sup",
                        Style::Kbd => "kbd",
                    };
                    self.element(tag, "", content);
                }
                Inline::Space => self.body.html.push(' '),
                Inline::Break => put!(self, "<br>"),
                Inline::Link(link) => self.link(link),
                Inline::Image { image } => self.image(image),
                Inline::Math { math } => self.body.html.push_str(&mathml::write(math, false)),
                Inline::Footnote { number, first, .. } => {
                    let id = if *first {
                        format!(" id=\"cite:{number}\"")
                    } else {
                        String::new()
                    };
                    put!(
                        self,
                        "<sup><a{id} href=\"#note:{number}\">{number}</a></sup>"
                    );
                }
            }
        }
    }

    fn link(&mut self, link: &Link) {
        let address = match &link.target {
            Target::Url { url } => url.clone(),
            Target::Attachment { url, .. } => {
                // As a download, a page or a drawing cannot run its scripts as part of the course.
                return self.element(
                    "a",
                    &format!(" href=\"{}\" download", escape(url)),
                    &link.content,
                );
            }
            Target::Anchor { id } => format!("#{id}"),
            Target::Lesson { path, id: None, .. } => format!("{path}.html"),
            Target::Lesson {
                path, id: Some(id), ..
            } => format!("{path}.html#{id}"),
            Target::Broken => return self.inlines(&link.content),
        };
        self.element(
            "a",
            &format!(" href=\"{}\"", escape(&address)),
            &link.content,
        );
    }
}
