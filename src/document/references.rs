//! Fills in what parsing left blank: facts, links, images, footnote numbers and highlighting.

use super::audience::Audience;
use super::builder::EditionBuilder;
use super::calculation::NoValue;
use super::edition::MissingFact;
use super::images::{Picture, is_remote, keep_own_lines};
use super::links;
use crate::block::Kind;
use crate::course_path::decode;
use crate::diagnostic::{Diagnostic, Fault, Severity, Span};
use crate::facts::{self, FactName, Missing, Value};
use crate::hash::digest;
use crate::lesson::{self, Fact, Formula, Image, Inline, Link, Node, NodeKind, Query, Target};

/// What stands in for a fact that cannot be given, or a link that leads nowhere.
const UNKNOWN: &str = "?";

impl<A: Audience> EditionBuilder<'_, '_, A> {
    pub fn fill_in(&mut self, nodes: &mut [Node<A::Secret>]) {
        Node::walk(nodes, &mut |node, _| {
            match &mut node.kind {
                NodeKind::Code { language, tokens } => {
                    let code = &tokens[0].text;
                    let highlight = || lesson::highlight(code, language);
                    let highlighted = self
                        .runner
                        .cache
                        .remember(digest(&("code", &language, code)), highlight);
                    if let Some(highlighted) = &*highlighted {
                        tokens.clone_from(highlighted);
                    }
                }
                NodeKind::Picture { image, caption } => {
                    (image.title, *caption) = self.caption(&image.title, &image.title_span());
                    if let Some(stand_in) = self.image(image) {
                        node.kind = NodeKind::Paragraph {
                            content: vec![stand_in],
                        };
                    }
                }
                NodeKind::Equation { math, .. } => self.formula(math),
                _ => {}
            }
            for run in node.inlines() {
                Inline::walk(run, &mut |inline| self.inline(inline));
                keep_own_lines(run, &self.document.pictures);
            }
            if let NodeKind::Picture { image, caption } = &mut node.kind
                && !caption.is_empty()
            {
                image.title = Inline::readable(caption);
            }
            if let Some(block) = node.block() {
                self.fill_in_caption(block);
            }
        });
    }

    /// Its words with their facts. If it is more than words, also its inlines, which wait for
    /// [`Self::fill_in`], since they may link to what has no number yet.
    pub fn caption(&mut self, written: &str, span: &Span) -> (String, Vec<Inline>) {
        let inlines = lesson::caption(written, span.clone(), self.diagnostics);
        if inlines.iter().all(Inline::is_plain) {
            return (self.plain(inlines), Vec::new());
        }
        self.captions.push(span.clone());
        (Inline::plain(&inlines), inlines)
    }

    fn fill_in_caption(&mut self, block: usize) {
        let figure = self.document.figures.get(&block);
        let mut inlines = figure.map_or(Vec::new(), |it| it.rich_caption.clone());
        Inline::walk(&mut inlines, &mut |inline| self.inline(inline));
        if let Some(figure) = self
            .document
            .figures
            .get_mut(&block)
            .filter(|_| !inlines.is_empty())
        {
            (figure.caption, figure.rich_caption) = (Inline::readable(&inlines), inlines);
        }
    }

    /// The words, with their facts filled in and without their styles.
    pub fn plain(&mut self, mut inlines: Vec<Inline>) -> String {
        Inline::walk(&mut inlines, &mut |inline| {
            if let Inline::Fact(fact) = inline {
                self.fact(fact);
            }
        });
        Inline::plain(&inlines)
    }

    pub(super) fn report(&mut self, diagnostic: Diagnostic, span: &Span) {
        let fault = diagnostic.fault.at(span.clone());
        self.diagnostics.push(Diagnostic {
            fault,
            ..diagnostic
        });
    }

    fn inline(&mut self, inline: &mut Inline) {
        match inline {
            Inline::Fact(fact) => self.fact(fact),
            Inline::Link(link) => self.link(link),
            Inline::Math { math } => self.formula(math),
            Inline::Image { image } => {
                if let Some(stand_in) = self.image(image) {
                    *inline = stand_in;
                }
            }
            Inline::Footnote {
                label,
                number,
                first,
            } => {
                let known = self.cited.iter().position(|cited| cited == label);
                *first = known.is_none();
                *number = known.unwrap_or(self.cited.len()) + 1;
                if *first {
                    self.cited.push(label.clone());
                }
            }
            _ => {}
        }
    }

    fn formula(&mut self, formula: &mut Formula) {
        self.fill_in_formula(formula);
        let words = self.document.words;
        let known = self.document.formulas.entry(formula.source.clone());
        known.or_insert_with(|| lesson::math::spoken(&formula.tree, words));
    }

    fn fact(&mut self, fact: &mut Fact) {
        if let Some(expression) = &fact.expression {
            fact.text = self
                .calculated(expression, &fact.span)
                .unwrap_or_else(|fault| {
                    self.report(fault.into(), &fact.span);
                    UNKNOWN.into()
                });
        }
        self.finish_blank(fact);
    }

    pub(super) fn fact_value(&mut self, fact: &Query, span: &Span) -> Result<Value, NoValue> {
        // In both cases, the lesson has an error that says why.
        let subject = self.rendered.subjects.named(&fact.subject)?;
        let Some(subject) = subject.filter(|_| !self.runner.budget.is_exhausted()) else {
            return Err(NoValue::StandIn(UNKNOWN.into()));
        };
        let name = FactName::parse(&fact.name)?;
        if let Some(value) = facts::value(self.runner, &subject, name, fact.argument.as_deref())? {
            return Ok(value);
        }
        let block = self.rendered.subjects.block(&fact.subject);
        let (blocks, source) = (self.rendered.blocks, &self.sources.lesson.source);
        let missing = Missing {
            name: &fact.subject,
            block_line: block.map(|index| source.line_at(blocks[index].span.start)),
            subject: &subject,
            fact: name,
        };
        let fault = missing.fault(self.runner)?;
        self.report(Diagnostic::false_claim(fault), span);
        let noted = MissingFact {
            block,
            suggests_change: !name.is_from_catalogue() || subject.catalogue_name.is_none(),
        };
        self.document.missing_facts.insert(span.start, noted);
        Err(NoValue::StandIn(
            missing.stand_in(self.runner, self.document.words)?,
        ))
    }

    fn link(&mut self, link: &mut Link) {
        let Target::Url { url } = std::mem::replace(&mut link.target, Target::Broken) else {
            return;
        };
        let found = match url.strip_prefix('#') {
            Some(id) if !id.is_empty() => self.anchor(&decode(id)).map_err(Diagnostic::error),
            _ => self.outward(&url),
        };
        let words = match found {
            Ok((target, words)) => {
                link.target = target;
                words
            }
            Err(mut diagnostic) => {
                // The first release printed a caption's links as text.
                if self.captions.iter().any(|it| it.contains(&link.span.start)) {
                    diagnostic.severity = Severity::Warning;
                }
                self.report(diagnostic, &link.span);
                UNKNOWN.into()
            }
        };
        if link.content.is_empty() {
            link.content.push(Inline::text(words));
        }
    }

    fn outward(&mut self, url: &str) -> Result<(Target, String), Diagnostic> {
        if let Some(file) = self.sources.link_targets.files.get(url) {
            let attached = file.clone().and_then(|file| self.attach(url, &file));
            return attached.map_err(Diagnostic::warning);
        }
        let from = self.sources.name;
        // A level's sheet must not lead to the one with every level.
        if let Some(level) = &self.document.level
            && let Some((_, id)) = url.split_once('#')
            && links::lesson_name(from, url)
                .is_some_and(|name| from.starts_with(&name) && from.ends_with(&level.name))
            && let Ok(place) = self.anchor(&decode(id))
        {
            return Ok(place);
        }
        links::outward(from, url.trim_start_matches('#'), self.sources.link_targets).map_err(
            |fault| {
                if links::lesson_name(from, url).is_some() {
                    Diagnostic::false_claim(fault)
                } else {
                    Diagnostic::warning(fault)
                }
            },
        )
    }

    /// A place in this lesson, and the words for a link to it that has none.
    fn anchor(&self, id: &str) -> Result<(Target, String), Fault> {
        let anchors = &self.document.anchors;
        if let Some(anchor) = anchors
            .get(&id.to_lowercase())
            .or(anchors.get(&lesson::slug(id)))
        {
            return Ok((
                Target::Anchor {
                    id: anchor.id.clone(),
                },
                anchor.name.clone(),
            ));
        }
        // The title's heading has left the body.
        let title = &self.document.settings.title;
        if id == lesson::slug(title) {
            return Ok((Target::Broken, title.clone()));
        }
        if let Some(level) = &self.document.level
            && (self.sources.lesson.mentions.anchors.iter())
                .any(|it| it.to_lowercase() == id.to_lowercase())
        {
            return Err(Fault::new(format!(
                "`{id}` is not on the sheet for the level `{}`",
                level.name
            ))
            .hint("give it that level too, or move this link into a part of its own levels"));
        }
        let Some(index) = self.rendered.subjects.block(id) else {
            return Err(
                Fault::new(format!("nothing in this lesson has the id `{id}`"))
                    .suggest(id, anchors.keys().map(String::as_str))
                    .hint(
                        "give a block an `id:`, or link to a heading by its words in \
                     lower case, joined by hyphens",
                    ),
            );
        };
        if self.rendered.blocks[index].kind == Kind::Define {
            Err(Fault::new(format!(
                "`{id}` is only defined, so it has no figure to link to"
            ))
            .hint("link to a block that shows it"))
        } else if self.rendered.by_block[index].is_some() {
            Err(
                Fault::new(format!("`{id}` is only in the teacher's edition"))
                    .hint("refer to it from an answer or a teacher's note"),
            )
        } else {
            // The block has an error of its own.
            Ok((Target::Broken, UNKNOWN.into()))
        }
    }

    /// What to show instead, if the image cannot be.
    fn image(&mut self, image: &mut Image) -> Option<Inline> {
        let diagnostic = match self.sources.pictures.get(&image.source) {
            Some(Ok(picture)) => {
                image.source.clone_from(&picture.name);
                let shown = self.document.pictures.entry(picture.name.clone());
                let first = || Picture {
                    span: image.span.clone(),
                    ..picture.clone()
                };
                shown.or_insert_with(first).uses += 1;
                if image.alt.trim().is_empty() && image.title.trim().is_empty() {
                    self.document.undescribed.push(image.span.clone());
                }
                return None;
            }
            Some(Err(fault)) => Diagnostic::error(fault.clone()),
            None => Diagnostic::warning(
                Fault::new("an image from the web is left out, so that pages work offline")
                    .hint("save it in the course's folder"),
            ),
        };
        self.report(diagnostic, &image.span);
        let content = vec![Inline::text(if image.alt.is_empty() {
            &image.source
        } else {
            &image.alt
        })];
        let target = if is_remote(&image.source) {
            Target::Url {
                url: image.source.clone(),
            }
        } else {
            Target::Broken
        };
        Some(Inline::Link(Link {
            target,
            content,
            span: image.span.clone(),
        }))
    }
}
