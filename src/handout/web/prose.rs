//! The tree as HTML. All of an author's text passes through `escape`.

use super::{Gifs, mathml};
use crate::handout::Document;
use crate::lesson::{Align, Block, Callout, Exercise, Image, Inline, Item, Link, Style, Target};
use crate::scene::svg::escape;
use crate::spool::Spool;

pub struct Writer<'a> {
    pub document: &'a Document<'a>,
    pub gifs: &'a Gifs,
    pub html: String,
    /// Images and GIFs. `html` has each one's number between two NULs, which escaped text never holds.
    pub embedded: Vec<Spool>,
    /// Whether anything in the page needs the script.
    pub interactive: bool,
}

/// Appends formatted markup.
macro_rules! put {
    ($writer:expr, $($markup:tt)*) => {{
        let markup = format!($($markup)*);
        $writer.html.push_str(&markup)
    }};
}
pub(super) use put;

impl<'a> Writer<'a> {
    pub fn new(document: &'a Document<'a>, gifs: &'a Gifs) -> Self {
        Self {
            document,
            gifs,
            html: String::new(),
            embedded: Vec::new(),
            interactive: false,
        }
    }

    pub fn lesson(&mut self) {
        let document = self.document;
        self.blocks(&document.body);
        if document.footnotes.is_empty() {
            return;
        }
        put!(self, "<ol class=\"footnotes\">");
        for (number, note) in (1..).zip(&document.footnotes) {
            put!(self, "<li id=\"note:{number}\">");
            self.blocks(note);
            put!(
                self,
                "<a class=\"back\" href=\"#cite:{number}\" aria-label=\"{}\">↩\u{fe0e}</a></li>",
                self.word("page.back")
            );
        }
        put!(self, "</ol>\n");
    }

    pub fn word(&self, key: &str) -> String {
        escape(&self.document.words.say(key))
    }

    pub fn data_url(&mut self, mime: &str, bytes: Spool) {
        put!(self, "data:{mime};base64,\0{}\0", self.embedded.len());
        self.embedded.push(bytes);
    }

    fn blocks(&mut self, blocks: &[Block]) {
        for block in blocks {
            self.block(block);
            self.html.push('\n');
        }
    }

    fn wrapped(&mut self, open: &str, blocks: &[Block], close: &str) {
        self.html.push_str(open);
        self.blocks(blocks);
        self.html.push_str(close);
    }

    fn element(&mut self, tag: &str, attributes: &str, content: &[Inline]) {
        put!(self, "<{tag}{attributes}>");
        self.inlines(content);
        put!(self, "</{tag}>");
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Heading { level, id, content } => self.element(
                &format!("h{}", (level + 1).min(6)),
                &format!(" id=\"{}\"", escape(id)),
                content,
            ),
            Block::Paragraph { content } => self.element("p", "", content),
            Block::Picture { image } => {
                put!(self, "<figure class=\"picture\">");
                self.image(image);
                if !image.title.is_empty() {
                    put!(self, "<figcaption>{}</figcaption>", escape(&image.title));
                }
                put!(self, "</figure>");
            }
            Block::Equation { math } => {
                put!(
                    self,
                    "<div class=\"scroll\">{}</div>",
                    mathml::write(math, true)
                )
            }
            Block::List {
                start,
                tight,
                items,
            } => self.list(*start, *tight, items),
            Block::Quote { body } => self.wrapped("<blockquote>", body, "</blockquote>"),
            Block::Callout { kind, body } => self.callout(*kind, body),
            Block::Code { tokens, .. } => {
                put!(self, "<pre tabindex=\"0\"><code>");
                for token in tokens {
                    match token.role {
                        Some(role) => put!(
                            self,
                            "<span class=\"{role}\">{}</span>",
                            escape(&token.text)
                        ),
                        None => self.html.push_str(&escape(&token.text)),
                    }
                }
                put!(self, "</code></pre>");
            }
            Block::Table {
                columns,
                head,
                rows,
            } => {
                put!(self, "<div class=\"scroll\"><table><thead>");
                self.row("th", columns, head);
                put!(self, "</thead><tbody>");
                rows.iter().for_each(|row| self.row("td", columns, row));
                put!(self, "</tbody></table></div>");
            }
            Block::Rule => put!(self, "<hr>"),
            Block::PageBreak => put!(self, "<div class=\"page-break\"></div>"),
            Block::Figure { block } => self.figure(*block, true),
            Block::Exercise(exercise) => self.exercise(exercise),
        }
    }

    fn list(&mut self, start: Option<u64>, tight: bool, items: &[Item]) {
        let (tag, start) = start.map_or(("ul", String::new()), |start| {
            ("ol", format!(" start=\"{start}\""))
        });
        put!(
            self,
            "<{tag}{start}{}>",
            if tight { " class=\"tight\"" } else { "" }
        );
        for item in items {
            let open = match item.checked {
                None => "<li>",
                Some(true) => "<li class=\"task\"><input type=\"checkbox\" checked>",
                Some(false) => "<li class=\"task\"><input type=\"checkbox\">",
            };
            self.wrapped(open, &item.body, "</li>");
        }
        put!(self, "</{tag}>");
    }

    fn row(&mut self, tag: &str, columns: &[Align], cells: &[Vec<Inline>]) {
        put!(self, "<tr>");
        for (align, cell) in columns.iter().zip(cells) {
            let class = match align {
                Align::Start => "",
                Align::Center => " class=\"centre\"",
                Align::End => " class=\"end\"",
            };
            self.element(tag, class, cell);
        }
        put!(self, "</tr>\n");
    }

    fn callout(&mut self, kind: Callout, body: &[Block]) {
        let title = self.word(&format!("callout.{}", kind.name()));
        match kind {
            Callout::Hint => self.wrapped(
                &format!("<details class=\"hint\"><summary>{title}</summary>"),
                body,
                "</details>",
            ),
            _ => self.wrapped(
                &format!(
                    "<aside class=\"callout {}\"><p class=\"title\">{title}</p>",
                    kind.name()
                ),
                body,
                "</aside>",
            ),
        }
    }

    fn exercise(&mut self, exercise: &Exercise) {
        let (words, grading) = (self.document.words, exercise.grading);
        put!(
            self,
            "<section class=\"exercise\" id=\"{}\"><p class=\"title\"><b>{}</b>",
            escape(&exercise.id),
            escape(&exercise.label)
        );
        if let Some(level) = grading.difficulty {
            let dots: String = (1..=3)
                .map(|dot| {
                    if dot <= level {
                        "<i class=\"on\"></i>"
                    } else {
                        "<i></i>"
                    }
                })
                .collect();
            put!(
                self,
                " <span class=\"dots\" role=\"img\" aria-label=\"{}\">{dots}</span>",
                escape(&words.fill("page.difficulty", &[("n", &level)]))
            );
        }
        if let Some(points) = grading.points.filter(|&points| points > 0) {
            put!(
                self,
                " <span class=\"points\">{}</span>",
                escape(&words.count("page.points", points, &[]))
            );
        }
        self.wrapped("</p>", &exercise.prompt, "");
        exercise
            .block
            .into_iter()
            .for_each(|block| self.figure(block, false));
        if !exercise.hints.is_empty() {
            self.callout(Callout::Hint, &exercise.hints);
        }
        if !exercise.answer.is_empty() {
            self.callout(Callout::Answer, &exercise.answer);
        } else if let Some(lines) = grading.lines.filter(|&lines| lines > 0) {
            put!(
                self,
                "<textarea class=\"lines\" rows=\"{lines}\" aria-label=\"{}\"></textarea>",
                escape(&exercise.label)
            );
        }
        put!(self, "</section>");
    }

    fn inlines(&mut self, inlines: &[Inline]) {
        for inline in inlines {
            match inline {
                Inline::Text { text } => self.html.push_str(&escape(text)),
                Inline::Fact(fact) => self.html.push_str(&escape(&fact.text)),
                Inline::Code { text } => put!(self, "<code>{}</code>", escape(text)),
                Inline::Styled { style, content } => {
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
                Inline::Space => self.html.push(' '),
                Inline::Break => put!(self, "<br>"),
                Inline::Link(link) => self.link(link),
                Inline::Image { image } => self.image(image),
                Inline::Math { math } => self.html.push_str(&mathml::write(math, false)),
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

    fn image(&mut self, image: &Image) {
        if let Some(picture) = self.document.pictures.get(&image.source) {
            let style = image
                .width
                .map(|width| format!(" style=\"width:{width}%\""))
                .unwrap_or_default();
            put!(self, "<img{style} alt=\"{}\" src=\"", escape(&image.alt));
            self.data_url(picture.mime, picture.bytes.clone().into());
            put!(self, "\">");
        }
    }
}
