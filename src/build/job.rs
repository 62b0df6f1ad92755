//! Builds one lesson. Nothing is written until all of it is made, so a fault leaves its last good outputs.

use rayon::prelude::*;

use super::content::{Content, seal, unseal};
use super::course::{Materials, Unit};
use super::output::{Output, STATE};
use super::{BUILD, Part, Session};
use crate::diagnostic::{Diagnostic, Fault, Severity};
use crate::figure::{Bench, Chance, Context, Findings, Key, key};
use crate::handout::print::{self, Chapter};
use crate::handout::web::{Entry, Gifs, Surroundings};
use crate::handout::{Document, Edition, Exhibit, Picture, Setting, Workshop};
use crate::scene::svg;
use crate::words::Words;

pub struct Job<'a> {
    pub session: &'a Session<'a>,
    pub unit: &'a Unit,
    pub words: &'a Words,
    pub materials: Materials,
    pub around: Surroundings,
}

/// The files of one part of one edition.
struct Batch {
    edition: Edition,
    part: Part,
    entry: Option<Entry>,
    outputs: Vec<Output>,
}

/// Where a lesson's cache of some kind lies within an edition's folder.
pub fn cache_path(name: &str, kind: &str) -> String {
    format!("{STATE}/{:016x}.{kind}", key(&name) as u64)
}

impl Job<'_> {
    /// Whether anything had to be made, and what was found on the way.
    pub fn run(&self) -> (bool, Vec<Diagnostic>) {
        let (session, lesson) = (self.session, &self.unit.lesson);
        let materials = &self.materials;
        let files: Vec<_> = materials
            .patterns
            .iter()
            .chain(&materials.images)
            .map(|(name, bytes)| (name, bytes.as_ref().ok()))
            .collect();
        let base = key(&(
            session.key,
            &self.unit.name,
            &lesson.source.text,
            files,
            &materials.directory,
        ));
        let key_of = |part: Part| match part {
            Part::Figures => base,
            Part::Page => key(&(base, &self.around)),
            Part::Handout => key(&(base, session.options.variants)),
        };
        let is_fresh = |&(edition, part): &(Edition, Part)| {
            session
                .cache(edition, part)
                .is_some_and(|ledger| ledger.is_fresh(&part.record(&self.unit.name), key_of(part)))
        };
        if lesson.diagnostics.is_empty() && session.options.wanted().iter().all(is_fresh) {
            return (false, Vec::new());
        }
        let mut found = lesson.diagnostics.clone();
        let batches = self.make(&mut found);
        if !session.options.fails(&found) {
            // A lesson with warnings is looked at in every build, so that they are repeated without being stored.
            let clean = found.is_empty();
            for Batch {
                edition,
                part,
                entry,
                outputs,
            } in batches
            {
                let name = part.record(&self.unit.name);
                let faults = session.ledger(edition, part).map(|ledger| {
                    ledger.commit(&name, clean.then(|| key_of(part)), entry, &outputs)
                });
                found.extend(faults.into_iter().flatten().map(Diagnostic::error));
            }
        }
        (true, self.tidy(found))
    }

    /// In the order of the text, once each, and weighed as the options ask.
    fn tidy(&self, mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let place = |found: &Diagnostic| {
            (
                found.source.as_ref().map(|source| source.name.clone()),
                found
                    .fault
                    .span
                    .as_ref()
                    .map_or(usize::MAX, |span| span.start),
            )
        };
        found.sort_by_cached_key(|found| (place(found), found.fault.message.clone()));
        found.dedup_by(|a, b| place(a) == place(b) && a.fault.message == b.fault.message);
        let weigh = |found: Diagnostic| match found.severity {
            Severity::Untrue if self.session.options.strict => Diagnostic {
                severity: Severity::Error,
                ..found
            },
            _ => found,
        };
        found
            .into_iter()
            .map(|found| weigh(found).in_file(&self.unit.lesson.source))
            .collect()
    }

    fn earlier_findings(&self) -> Findings {
        let options = self.session.options;
        let stored = |edition| {
            std::fs::read(
                options
                    .folder(edition)?
                    .join(cache_path(&self.unit.name, "found")),
            )
            .ok()
        };
        let stored = [Edition::Student, Edition::Teacher]
            .into_iter()
            .filter(|_| !options.force)
            .filter_map(stored);
        stored
            .filter_map(|bytes| unseal::<(String, Findings)>(&bytes))
            .filter(|(build, _)| build == BUILD)
            .flat_map(|(_, findings)| findings)
            .collect()
    }

    /// Calls `write` with both editions of one sheet, unless they have faults. The teacher's is always made: it has all the text.
    fn with_documents<T>(
        &self,
        sheet: usize,
        earlier: &Findings,
        found: &mut Vec<Diagnostic>,
        write: impl FnOnce(&Context, &[Document; 2], &mut Vec<Diagnostic>) -> T,
    ) -> Option<T> {
        let (session, lesson) = (self.session, &self.unit.lesson);
        let context = Context {
            bench: Bench::new(session.studio, earlier),
            words: self.words,
            text_size: lesson.settings.text_size,
        };
        let chance = Chance {
            seed: session.options.seed,
            sheet,
            sheets: session.options.variants,
        };
        let workshop = Workshop::new(lesson, &context, &self.materials.patterns, chance, found);
        let pictures = Picture::load(&self.materials.images, session.studio);
        let course = if session.course.titled {
            &session.course.settings.title
        } else {
            ""
        };
        let setting = Setting {
            name: &self.unit.name,
            course,
            directory: &self.materials.directory,
            pictures: &pictures,
        };
        let documents = [Edition::Student, Edition::Teacher]
            .map(|edition| Document::new(&workshop, setting, edition, found));
        (!found.iter().any(Diagnostic::is_error)).then(|| write(&context, &documents, found))
    }

    fn make(&self, found: &mut Vec<Diagnostic>) -> Vec<Batch> {
        let earlier = self.earlier_findings();
        let options = self.session.options;
        let write = |context: &Context, documents: &[Document; 2], found: &mut Vec<Diagnostic>| {
            let documents: Vec<&Document> = documents
                .iter()
                .filter(|document| options.editions.contains(&document.edition))
                .collect();
            let handouts = || {
                documents
                    .par_iter()
                    .filter(|_| options.handouts)
                    .map(|document| self.handout(document))
                    .collect::<Vec<_>>()
            };
            let (web, handouts) = rayon::join(|| self.web(context, &documents), handouts);
            let mut batches = web.unwrap_or_else(|fault| {
                found.extend(fault);
                Vec::new()
            });
            for (batch, warnings) in handouts {
                batches.push(batch);
                found.extend(warnings);
            }
            batches
        };
        let mut batches = self
            .with_documents(0, &earlier, found, write)
            .unwrap_or_default();
        if options.handouts && options.variants > 0 && !options.fails(found) {
            self.class_set(&earlier, &mut batches, found);
        }
        batches
    }

    fn web(
        &self,
        context: &Context,
        documents: &[&Document],
    ) -> Result<Vec<Batch>, Vec<Diagnostic>> {
        let (options, name) = (self.session.options, &self.unit.name);
        if !options.figures {
            return Ok(Vec::new());
        }
        let theme = self.unit.lesson.settings.theme;
        let gif_key = |exhibit: &Exhibit| key(&(BUILD, exhibit.key, theme));
        // The last edition has every figure of the one before it.
        let exhibits: Vec<&Exhibit> = documents
            .last()
            .into_iter()
            .flat_map(|document| document.exhibits.values())
            .collect();
        let encode = |exhibit: &&Exhibit| {
            let film = exhibit.figure().film.as_ref()?;
            let stored = options.editions.iter().find_map(|&edition| {
                self.session
                    .cache(edition, Part::Figures)?
                    .reuse(&Part::Figures.record(name), gif_key(exhibit))
            });
            let gif = stored.map_or_else(|| film.gif(&context.bench, self.words, theme), Ok);
            Some(
                gif.map(|gif| (exhibit.key, gif))
                    .map_err(|fault| Diagnostic::error(fault.at(exhibit.span.clone()))),
            )
        };
        let encoded: Vec<_> = exhibits.par_iter().filter_map(encode).collect();
        let faults: Vec<Diagnostic> = encoded.iter().filter_map(|gif| gif.clone().err()).collect();
        let gifs: Gifs = encoded
            .into_iter()
            .collect::<Result<_, _>>()
            .map_err(|_| faults)?;

        let mut batches = Vec::new();
        for document in documents {
            let edition = document.edition;
            let mut outputs = Vec::new();
            for exhibit in document.exhibits.values() {
                let (figure, path) = (exhibit.figure(), |extension| {
                    format!("figures/{name}/{}.{extension}", exhibit.id)
                });
                outputs.push(Output::new(
                    path("svg"),
                    svg::file(&figure.scene(), theme, exhibit.alt(&figure.alt)),
                ));
                outputs.extend(figure.csv.clone().map(|csv| Output::new(path("csv"), csv)));
                outputs.extend(gifs.get(&exhibit.key).map(|gif| Output {
                    path: path("gif"),
                    key: Some(gif_key(exhibit)),
                    content: gif.clone().into(),
                }));
            }
            let [mut findings, secret] = context.bench.findings();
            findings.extend(secret.into_iter().filter(|_| edition == Edition::Teacher));
            outputs.extend(
                (!findings.is_empty())
                    .then(|| Output::new(cache_path(name, "found"), seal(&(BUILD, findings)))),
            );
            batches.push(Batch {
                edition,
                part: Part::Figures,
                entry: None,
                outputs,
            });
            if options.pages {
                let page = self
                    .session
                    .site
                    .lesson(document, &gifs, &self.around)
                    .map_err(|found| vec![found])?;
                let entry = Some(Entry::new(document, self.around.has_pdf));
                batches.push(Batch {
                    edition,
                    part: Part::Page,
                    entry,
                    outputs: vec![Output::new(format!("{name}.html"), Content(page))],
                });
            }
        }
        Ok(batches)
    }

    fn handout(&self, document: &Document) -> (Batch, Vec<Diagnostic>) {
        let (name, edition) = (&self.unit.name, document.edition);
        let chapter = Chapter::new(document, None);
        let (pdf, found) = self.pdf(edition, format!("{name}.pdf"), &[&chapter]);
        let outputs = pdf
            .into_iter()
            .chain([Output::new(cache_path(name, "chapter"), seal(&chapter))])
            .collect();
        (
            Batch {
                edition,
                part: Part::Handout,
                entry: None,
                outputs,
            },
            found,
        )
    }

    fn pdf(
        &self,
        edition: Edition,
        path: String,
        chapters: &[&Chapter],
    ) -> (Option<Output>, Vec<Diagnostic>) {
        let key: Key = key(&(self.session.key, chapters));
        if let Some(stored) = self
            .session
            .cache(edition, Part::Handout)
            .and_then(|ledger| ledger.reuse(&Part::Handout.record(&self.unit.name), key))
        {
            return (
                Some(Output {
                    key: Some(key),
                    ..Output::new(path, stored)
                }),
                Vec::new(),
            );
        }
        let mut printed = match print::pdf(&self.session.course.templates, chapters, None) {
            Ok(printed) => printed,
            Err(errors) => return (None, errors),
        };
        if let Some(&first) = printed.missing.first() {
            let listed: Vec<String> = printed
                .missing
                .iter()
                .take(8)
                .map(|letter| format!("{} (U+{:04X})", letter.escape_debug(), u32::from(*letter)))
                .collect();
            let fault = Fault::new(format!(
                "no font has {}, so the PDF shows a box",
                listed.join(", ")
            ))
            .hint("install a font for this script, or use another character");
            let span = self
                .unit
                .lesson
                .source
                .text
                .find(first)
                .map(|at| at..at + first.len_utf8());
            printed
                .warnings
                .push(Diagnostic::warning(Fault { span, ..fault }));
        }
        (
            Some(Output {
                key: printed.warnings.is_empty().then_some(key),
                ..Output::new(path, printed.pdf)
            }),
            printed.warnings,
        )
    }

    /// Adds the numbered sheets, and all of them joined, to each edition's handout.
    fn class_set(&self, earlier: &Findings, batches: &mut [Batch], found: &mut Vec<Diagnostic>) {
        let name = &self.unit.name;
        let sheet = |sheet: usize| {
            let mut found = Vec::new();
            let chapters = self.with_documents(sheet, earlier, &mut found, |_, documents, _| {
                documents
                    .each_ref()
                    .map(|document| Chapter::new(document, Some(sheet)))
            });
            (chapters, found)
        };
        let (sheets, faults): (Vec<_>, Vec<_>) = (1..=self.session.options.variants)
            .into_par_iter()
            .map(sheet)
            .unzip();
        found.extend(faults.into_iter().flatten());
        let Some(sheets) = sheets.into_iter().collect::<Option<Vec<[Chapter; 2]>>>() else {
            return;
        };
        let editions = &self.session.options.editions;
        let chapters = |edition: Edition| sheets.iter().map(move |sheet| &sheet[edition as usize]);
        let single = |&edition: &Edition| {
            (1..)
                .zip(chapters(edition))
                .map(move |(number, one): (usize, _)| (edition, number.to_string(), vec![one]))
        };
        let singles: Vec<_> = editions.iter().flat_map(single).collect();
        let joined: Vec<_> = editions
            .iter()
            .map(|&edition| (edition, "all".to_owned(), chapters(edition).collect()))
            .collect();
        // Typst remembers every page that it lays out, so it works a few files at a time and then forgets them.
        for few in singles
            .chunks(8)
            .chain(joined.chunks(if sheets.len() <= 40 { 2 } else { 1 }))
        {
            let print = |(edition, suffix, chapters): &(Edition, String, Vec<&Chapter>)| {
                (
                    *edition,
                    self.pdf(*edition, format!("{name}-{suffix}.pdf"), chapters),
                )
            };
            for (edition, (pdf, warnings)) in few.par_iter().map(print).collect::<Vec<_>>() {
                let batch = batches
                    .iter_mut()
                    .find(|batch| (batch.edition, batch.part) == (edition, Part::Handout));
                batch
                    .into_iter()
                    .zip(pdf)
                    .for_each(|(batch, pdf)| batch.outputs.push(pdf));
                found.extend(warnings);
            }
            print::forget_old_layouts(usize::from(few[0].2.len() == 1));
        }
    }
}
