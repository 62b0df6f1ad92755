//! Makes an edition of a lesson.
//!
//! The students' edition loses its answers first. Figures, footnotes and images are then gathered
//! from what is left, so nothing that only an answer used can reach it.

use std::collections::{BTreeMap, BTreeSet};

use super::document::{Document, Edition, Exhibit, Setting};
use super::images::is_remote;
use super::links;
use super::workshop::{Work, Workshop};
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::describe::sentences;
use crate::figure::{Figure, RuleTable, facts};
use crate::lesson::{self, Block, Exercise, Fact, Image, Inline, LifeBlock, Link, Place, Target};

struct Editor<'a, 'b> {
    workshop: &'a Workshop<'a>,
    document: Document<'a>,
    /// Footnotes by label, in the order of their first mention.
    cited: Vec<String>,
    /// What the last few figures that students see have explained: of their sheets, and of their animations.
    explained: Vec<[Vec<String>; 2]>,
    diagnostics: &'b mut Vec<Diagnostic>,
}

impl<'a> Document<'a> {
    pub fn new(
        workshop: &'a Workshop<'a>,
        setting: Setting<'a>,
        edition: Edition,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let lesson = workshop.lesson;
        let mut body = lesson.body.clone();
        prune(&mut body, workshop, edition);
        let (title, footnotes, exhibits, pictures, anchors) = Default::default();
        let (settings, words) = (&lesson.settings, workshop.context.words);
        let document = Self {
            setting,
            settings,
            words,
            edition,
            title,
            body: Vec::new(),
            footnotes,
            exhibits,
            pictures,
            anchors,
            exercises: 0,
            emblem: workshop.emblem(),
        };
        let mut editor = Editor {
            workshop,
            document,
            cited: Vec::new(),
            explained: Vec::new(),
            diagnostics,
        };
        editor.number(&mut body);
        editor.resolve(&mut body);
        editor.document.title = editor.plain(
            lesson
                .title
                .iter()
                .filter(|inline| !matches!(inline, Inline::Footnote { .. }))
                .cloned()
                .collect(),
        );
        // A footnote may cite another, so the list grows while it is read.
        while let Some(label) = editor.cited.get(editor.document.footnotes.len()) {
            let mut note = lesson.footnotes.get(label).cloned().unwrap_or_default();
            editor.resolve(&mut note);
            editor.document.footnotes.push(note);
        }
        Self {
            body,
            ..editor.document
        }
    }
}

/// Removes what this edition does not show.
fn prune(blocks: &mut Vec<Block>, workshop: &Workshop, edition: Edition) {
    blocks.retain(|block| match block {
        Block::Callout { kind, .. } => edition == Edition::Teacher || !kind.is_secret(),
        Block::Figure { block }
        | Block::Exercise(Exercise {
            block: Some(block), ..
        }) => workshop.works[*block].is_some(),
        _ => true,
    });
    for (children, secret) in blocks.iter_mut().flat_map(Block::children) {
        if secret && edition == Edition::Student {
            children.clear();
        }
        prune(children, workshop, edition);
    }
}

impl Editor<'_, '_> {
    /// Numbers figures and exercises, those for the teacher apart, so that both editions agree.
    fn number(&mut self, body: &mut [Block]) {
        let (lesson, words) = (self.workshop.lesson, self.document.words);
        let mut taken: BTreeSet<String> = lesson
            .blocks
            .iter()
            .filter_map(LifeBlock::id)
            .map(str::to_lowercase)
            .collect();
        taken.extend(lesson.mentions.anchors.iter().cloned());
        let mut counts: BTreeMap<(&str, bool), u32> = BTreeMap::new();
        let mut next = |kind: &'static str, place: Place, block: Option<&LifeBlock>| {
            let count = *counts
                .entry((kind, place.secret))
                .and_modify(|count| *count += 1)
                .or_insert(1);
            let (mark, prefix) = if place.secret {
                (words.say("page.teacher-mark"), "t")
            } else {
                (String::new(), "")
            };
            let mut id = format!("{kind}-{prefix}{count}");
            while taken.contains(&id) {
                id.push('_');
            }
            let label = words.fill(&format!("page.{kind}"), &[("n", &format!("{mark}{count}"))]);
            (
                block.and_then(LifeBlock::id).map_or(id, String::from),
                label,
            )
        };
        Block::walk(body, Place::default(), &mut |node, place| {
            let (id, name) = match node {
                Block::Heading { id, content, .. } => (id.clone(), Inline::plain(content)),
                Block::Figure { block: index } => {
                    let block = &lesson.blocks[*index];
                    // Grid paper is no figure, unless it has a caption.
                    let plain = block.kind == "blank" && block.get("caption").is_none();
                    let (id, label) =
                        next(if plain { "grid" } else { "figure" }, place, Some(block));
                    self.exhibit(*index, &id, if plain { "" } else { &label });
                    (id, label)
                }
                Block::Exercise(exercise) => {
                    (exercise.id, exercise.label) = next(
                        "exercise",
                        place,
                        exercise.block.map(|index| &lesson.blocks[index]),
                    );
                    self.document.exercises += 1;
                    self.fill(exercise);
                    (exercise.id.clone(), exercise.label.clone())
                }
                _ => return,
            };
            self.document.anchors.insert(id.to_lowercase(), (id, name));
        });
    }

    fn option(&mut self, block: &LifeBlock, key: &str) -> Option<String> {
        let inlines = block
            .get(key)
            .map(|entry| lesson::with_facts(&entry.value, entry.span.clone(), self.diagnostics))?;
        Some(self.plain(inlines))
    }

    fn plain(&mut self, mut inlines: Vec<Inline>) -> String {
        Inline::walk(&mut inlines, &mut |inline| {
            if let Inline::Fact(fact) = inline {
                self.fact(fact);
            }
        });
        Inline::plain(&inlines)
    }

    fn exhibit(&mut self, index: usize, id: &str, label: &str) {
        let block = &self.workshop.lesson.blocks[index];
        let Some((key, work)) = self.workshop.works[index].clone() else {
            return;
        };
        let (caption, alt) = (
            self.option(block, "caption"),
            self.option(block, "alt").filter(|alt| !alt.is_empty()),
        );
        let self_check = self.document.settings.self_check;
        let rule = self.workshop.cast.subjects[index]
            .as_ref()
            .filter(|_| self_check)
            .map(|subject| RuleTable::new(&subject.world));
        let caption = match &*work {
            Work::Figure(figure) => caption.unwrap_or_else(|| figure.caption.clone()),
            Work::Worksheet(_) => caption.unwrap_or_default(),
        };
        let (span, edition) = (block.span.clone(), self.document.edition);
        let playable = self_check || !block.place.asking || block.place.secret;
        let (id, label, note, film_note) = (id.into(), label.into(), String::new(), String::new());
        let mut exhibit = Exhibit {
            id,
            label,
            caption,
            note,
            film_note,
            alt,
            key,
            span,
            rule,
            playable,
            work,
            edition,
        };
        [exhibit.note, exhibit.film_note] = self.notes(block, exhibit.figure());
        self.document.exhibits.insert(index, exhibit);
    }

    /// For the sheets and for the animation. A sign is explained again only after a few figures without that.
    fn notes(&mut self, block: &LifeBlock, figure: &Figure) -> [String; 2] {
        let wanted = block
            .read("legend", lesson::switch)
            .unwrap_or_else(|fault| {
                self.diagnostics.push(fault.into());
                None
            });
        let legends = [
            &figure.legend,
            figure
                .film
                .as_ref()
                .map_or(&figure.legend, |film| &film.legend),
        ];
        let said = [0, 1].map(|medium| {
            let is_new = |sentence: &String| {
                self.explained
                    .iter()
                    .rev()
                    .take(2)
                    .all(|earlier| !earlier[medium].contains(sentence))
            };
            legends[medium]
                .iter()
                .filter(|sentence| wanted.unwrap_or_else(|| is_new(sentence)))
                .cloned()
                .collect::<Vec<_>>()
        });
        let notes = [
            sentences(said[0].iter().chain([&figure.note])),
            sentences(&said[1]),
        ];
        self.explained.extend((!block.place.secret).then_some(said));
        notes
    }

    /// Gives an exercise the words and the answer of its worksheet.
    fn fill(&mut self, exercise: &mut Exercise) {
        let Some((index, (_, work))) = exercise
            .block
            .and_then(|index| Some((index, self.workshop.works[index].as_ref()?)))
        else {
            exercise.grading.lines.get_or_insert(3);
            return;
        };
        let Work::Worksheet(sheet) = &**work else {
            return;
        };
        let block = &self.workshop.lesson.blocks[index];
        self.exhibit(index, &exercise.id, "");
        exercise.grading = sheet.grading;
        exercise.prompt = vec![Block::paragraph(
            self.option(block, "prompt")
                .unwrap_or_else(|| sheet.prompt.clone()),
        )];
        let hint = self
            .option(block, "hint")
            .or_else(|| exercise.hints.is_empty().then(|| sheet.hint.clone()));
        exercise.hints.splice(
            ..0,
            hint.filter(|hint| !hint.is_empty() && !hint.eq_ignore_ascii_case("none"))
                .map(Block::paragraph),
        );
        if self.document.edition == Edition::Teacher {
            exercise
                .answer
                .splice(..0, sheet.explanation.iter().map(Block::paragraph));
        }
    }

    fn resolve(&mut self, blocks: &mut [Block]) {
        Block::walk(blocks, Place::default(), &mut |block, _| {
            match block {
                Block::Code { language, tokens } => {
                    let studio = self.workshop.context.bench.studio;
                    let key = crate::figure::key(&("code", &language, &tokens[0].text));
                    if let Some(highlighted) =
                        &*studio.remember(key, || lesson::highlight(&tokens[0].text, language))
                    {
                        tokens.clone_from(highlighted);
                    }
                }
                Block::Picture { image } => {
                    let place =
                        image.span.end.saturating_sub(image.title.len() + 2)..image.span.end;
                    let caption = lesson::with_facts(&image.title, place, self.diagnostics);
                    image.title = self.plain(caption);
                    if let Some(stand_in) = self.image(image) {
                        *block = Block::Paragraph {
                            content: vec![stand_in],
                        };
                    }
                }
                _ => {}
            }
            block
                .inlines()
                .into_iter()
                .for_each(|run| Inline::walk(run, &mut |inline| self.inline(inline)));
        });
    }

    fn inline(&mut self, inline: &mut Inline) {
        match inline {
            Inline::Fact(fact) => self.fact(fact),
            Inline::Link(link) => self.link(link),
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
                self.cited.extend(first.then(|| label.clone()));
                *number = known.map_or(self.cited.len(), |index| index + 1);
            }
            _ => {}
        }
    }

    fn fact(&mut self, fact: &mut Fact) {
        let bench = &self.workshop.context.bench;
        let compute = || {
            let Some(subject) = self.workshop.cast.subject(&fact.subject)? else {
                return Ok(Err(None));
            };
            Ok(
                match facts::value(bench, &subject, &fact.name, fact.argument.as_deref())? {
                    Some(value) => Ok(value),
                    None if ["name", "discoverer", "year"].contains(&fact.name.as_str()) => {
                        Err(Some("the catalogue gives none".into()))
                    }
                    None => Err(Some(facts::truth(bench, &subject)?)),
                },
            )
        };
        let outcome: Result<_, Fault> = compute();
        fact.text = "?".into();
        match outcome {
            Ok(Ok(value)) => fact.text = value.say(self.document.words),
            Ok(Err(None)) => {}
            Ok(Err(Some(truth))) => {
                let fault = Fault::new(format!(
                    "`{}` has no {}: {truth}",
                    fact.subject,
                    fact.name.replace('_', " ")
                ))
                .at(fact.span.clone());
                self.diagnostics.push(Diagnostic::untrue(
                    fault.hint("it prints as `?`; change the sentence or the pattern"),
                ));
            }
            Err(fault) => self.diagnostics.push(fault.at(fact.span.clone()).into()),
        }
    }

    fn link(&mut self, link: &mut Link) {
        let Target::Url { url } = std::mem::replace(&mut link.target, Target::Broken) else {
            return;
        };
        let setting = self.document.setting;
        let found = match url.strip_prefix('#').filter(|id| !id.is_empty()) {
            Some(id) => self.anchor(&links::decode(id)),
            None => links::outward(setting.name, url.trim_start_matches('#'), setting.directory)
                .map_err(|fault| {
                    Some(if links::lesson_name(setting.name, &url).is_some() {
                        Diagnostic::untrue(fault)
                    } else {
                        Diagnostic::warning(fault)
                    })
                }),
        };
        let (target, words) = found.unwrap_or_else(|found| {
            self.diagnostics.extend(found.map(|found| Diagnostic {
                fault: found.fault.at(link.span.clone()),
                ..found
            }));
            (Target::Broken, "?".into())
        });
        link.target = target;
        if link.content.is_empty() {
            link.content.push(Inline::text(words));
        }
    }

    fn anchor(&self, id: &str) -> Result<(Target, String), Option<Diagnostic>> {
        let anchors = &self.document.anchors;
        if let Some((id, name)) = anchors
            .get(&id.to_lowercase())
            .or(anchors.get(&lesson::slug(id)))
        {
            return Ok((Target::Anchor { id: id.clone() }, name.clone()));
        }
        // The title's heading has left the body.
        if id == lesson::slug(&self.document.settings.title) {
            return Ok((Target::Broken, self.document.settings.title.clone()));
        }
        let Workshop {
            cast,
            lesson,
            works,
            ..
        } = self.workshop;
        let fault = match cast.block(id) {
            Some(index) if lesson.blocks[index].kind == "define" => {
                Fault::new(format!("`{id}` is only defined, so it has no figure to link to"))
                    .hint("link to a block that shows it")
            }
            Some(index) if works[index].is_none() => return Err(None),
            Some(_) => Fault::new(format!("`{id}` is only in the teacher's edition"))
                .hint("refer to it from an answer or a teacher's note"),
            None => Fault::new(format!("nothing in this lesson has the id `{id}`"))
                .suggest(id, anchors.keys().map(String::as_str))
                .hint("give a block an `id:`, or link to a heading by its words in lower case, joined by hyphens"),
        };
        Err(Some(fault.into()))
    }

    /// What to show instead, if the image cannot be.
    fn image(&mut self, image: &mut Image) -> Option<Inline> {
        let found = match self.document.setting.pictures.get(&image.source) {
            Some(Ok(picture)) => {
                image.source.clone_from(&picture.name);
                self.document.pictures.insert(picture.name.clone(), picture);
                return None;
            }
            Some(Err(fault)) => Diagnostic::error(fault.clone()),
            None => Diagnostic::warning(
                Fault::new("an image from the web is left out, so that pages work offline")
                    .hint("save it in the course's folder"),
            ),
        };
        self.diagnostics.push(Diagnostic {
            fault: found.fault.at(image.span.clone()),
            ..found
        });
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
