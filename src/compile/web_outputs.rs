//! A lesson's pages and the files of its figures.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::compilation::Compilation;
use super::course::{BUILD, CourseLesson};
use super::outputs::{Bundle, BundleName, LessonPart, Output, Recipe};
use super::request::Exporter;
use super::saved::{seal, searches_path};
use crate::block::Block;
use crate::diagnostic::{Diagnostic, Fault};
use crate::document::{Attachment, Audience, Document, Edition, RenderedBlocks, Students};
use crate::export::html::{ContentsItem, Navigation};
use crate::export::{Content, figure_files};
use crate::figure::Animation;
use crate::hash::{Digest, digest};
use crate::runner::{Budget, Runner, SearchResult, price, too_much_work};
use crate::spool::Spool;

#[derive(Clone)]
pub(super) struct Gif {
    bytes: Spool,
    recipe: Recipe,
}

/// By the digest of their figure.
pub(super) type Gifs = BTreeMap<Digest, Gif>;

pub(super) struct WebOutputs<'a> {
    compilation: &'a Compilation<'a>,
    named: &'a CourseLesson,
    navigation: &'a Navigation,
    /// A lesson that passes its limit may be tried again, and need not encode these twice.
    encoded: Mutex<Gifs>,
}

impl<'a> WebOutputs<'a> {
    pub fn new(
        compilation: &'a Compilation<'a>,
        named: &'a CourseLesson,
        navigation: &'a Navigation,
    ) -> Self {
        Self {
            compilation,
            named,
            navigation,
            encoded: Mutex::default(),
        }
    }

    fn name(&self, part: LessonPart) -> BundleName {
        BundleName::Lesson(part, self.named.name.clone())
    }

    fn encoded(&self) -> MutexGuard<'_, Gifs> {
        self.encoded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Refuses GIFs that will not fit before any is painted, and blames the block that `gifs`
    /// would. Where that cannot be told quickly, it leaves the verdict to `gifs`.
    pub fn check_price<A: Audience>(
        &self,
        document: &Document<A>,
        rendered: &RenderedBlocks,
        runner: &Runner,
    ) -> Result<(), Diagnostic> {
        let animations = animations(document, rendered);
        let highest = animations
            .iter()
            .map(|(_, _, animation)| animation.highest_painting_price())
            .fold(runner.budget.spent(), u64::saturating_add);
        if highest <= price::LESSON_LIMIT {
            return Ok(());
        }
        let copy = runner.budget.clone();
        let trial = Runner::new(runner.cache, &copy);
        let exact = trial.in_order(&animations, |runner, &(_, figure, animation)| {
            match self.finished_gif(document, figure) {
                Some(gif) => runner.charge(gif.recipe.cost).is_ok(),
                None => animation.charge_for_gif(runner, document.words) == Ok(true),
            }
        });
        match animations.get(exact.len()) {
            Some((block, ..)) if !exact.contains(&false) => runner
                .charge(copy.spent() - runner.budget.spent())
                .map_err(|fault| fault.at(block.span.clone()).into()),
            _ => Ok(()),
        }
    }

    /// One for each different animation, charged in the lesson's order.
    pub fn gifs<A: Audience>(
        &self,
        document: &Document<A>,
        rendered: &RenderedBlocks,
        runner: &Runner,
    ) -> Result<Gifs, Vec<Diagnostic>> {
        let animations = animations(document, rendered);
        let mut results = runner.in_order(&animations, |runner, &(_, figure, animation)| {
            self.gif(runner, document, figure, animation)
        });
        if results.len() < animations.len() {
            results.push(Err(too_much_work()));
        }
        let (mut gifs, mut faults) = (Gifs::new(), Vec::new());
        for ((block, figure, _), result) in animations.into_iter().zip(results) {
            match result {
                Ok(gif) => {
                    gifs.insert(figure, gif);
                }
                Err(fault) => faults.push(fault.at(block.span.clone()).into()),
            }
        }
        if faults.is_empty() {
            Ok(gifs)
        } else {
            Err(faults)
        }
    }

    fn gif<A: Audience>(
        &self,
        runner: &Runner,
        document: &Document<A>,
        figure: Digest,
        animation: &Animation,
    ) -> Result<Gif, Fault> {
        let theme = document.settings.theme;
        if let Some(gif) = self.finished_gif(document, figure) {
            runner.charge(gif.recipe.cost)?;
            return Ok(gif);
        }
        let (bytes, cost) = runner.measure(|| animation.gif(runner, document.words, theme));
        let gif = Gif {
            bytes: bytes?,
            recipe: Recipe {
                digest: gif_digest(document, figure),
                cost,
            },
        };
        self.encoded().insert(figure, gif.clone());
        Ok(gif)
    }

    fn finished_gif<A: Audience>(&self, document: &Document<A>, figure: Digest) -> Option<Gif> {
        let earlier = self.encoded().get(&figure).cloned();
        earlier.or_else(|| {
            let saved = self.saved_gif(gif_digest(document, figure))?;
            // Each page of a class set asks for it again.
            self.encoded().insert(figure, saved.clone());
            Some(saved)
        })
    }

    fn saved_gif(&self, digest: Digest) -> Option<Gif> {
        let (saved, name) = (self.compilation.reusable(), self.name(LessonPart::Figures));
        let mut editions = self.compilation.course.request.editions.iter();
        let (bytes, cost) = editions.find_map(|&edition| saved.reuse(edition, &name, digest))?;
        Some(Gif {
            bytes,
            recipe: Recipe { digest, cost },
        })
    }

    /// A pupil's own page. It is handed out by itself, so it links to no other, and has no name.
    pub fn sheet_page(
        &self,
        document: &Document<Students>,
        rendered: &RenderedBlocks,
        number: usize,
    ) -> Result<Content, Diagnostic> {
        // A sheet that fitted without its GIFs must still fit. Without one, the panels are shown.
        let budget = Budget::default();
        let runner = Runner::new(self.compilation.cache, &budget);
        let gifs = self.gifs(document, rendered, &runner).unwrap_or_default();
        let navigation = Navigation {
            lesson: self.named.name.clone(),
            sheet: Some(number),
            ..Navigation::default()
        };
        self.compilation
            .pages
            .lesson(document, &bytes_of(&gifs), &navigation)
    }

    /// `documents` are the lesson's main one, and then any of its levels.
    pub fn bundles<A: Audience>(
        &self,
        documents: &[&Document<A>],
        rendered: &RenderedBlocks,
        gifs: &Gifs,
    ) -> Result<Vec<Bundle>, Diagnostic> {
        let request = self.compilation.course.request;
        let mut bundles = Vec::new();
        if request.wants(Exporter::Figures) {
            let files = documents.iter().flat_map(|it| figure_outputs(it, gifs));
            let mut outputs: Vec<Output> = files.collect();
            let searches = searches(rendered, A::EDITION);
            if !searches.is_empty() {
                outputs.push(Output::new(
                    searches_path(&self.named.name),
                    seal(&(BUILD, searches)),
                ));
            }
            bundles.push(Bundle::new(
                A::EDITION,
                self.name(LessonPart::Figures),
                outputs,
            ));
        }
        if request.wants(Exporter::Pages) {
            let gifs = bytes_of(gifs);
            let mut outputs = Vec::new();
            for document in documents {
                let pages = &self.compilation.pages;
                let page = pages.lesson(document, &gifs, self.navigation)?;
                outputs.push(Output::new(format!("{}.html", document.name), page));
            }
            bundles.push(Bundle {
                item: Some(ContentsItem::new(documents[0], self.navigation.has_pdf)),
                ..Bundle::new(A::EDITION, self.name(LessonPart::Page), outputs)
            });
        }
        Ok(bundles)
    }
}

fn bytes_of(gifs: &Gifs) -> BTreeMap<Digest, Spool> {
    let bytes = gifs
        .iter()
        .map(|(figure, gif)| (*figure, gif.bytes.clone()));
    bytes.collect()
}

fn gif_digest<A: Audience>(document: &Document<A>, figure: Digest) -> Digest {
    digest(&(BUILD, figure, document.settings.theme))
}

/// Each different animation, with its first block and its figure's digest.
fn animations<'a, A: Audience>(
    document: &'a Document<A>,
    rendered: &'a RenderedBlocks,
) -> Vec<(&'a Block, Digest, &'a Animation)> {
    let mut seen = BTreeSet::new();
    let mut animations = Vec::new();
    for (&index, numbered) in &document.figures {
        if let Some(animation) = &numbered.figure().animation
            && seen.insert(numbered.digest)
        {
            animations.push((&rendered.blocks[index], numbered.digest, animation));
        }
    }
    animations
}

fn figure_outputs<A: Audience>(document: &Document<A>, gifs: &Gifs) -> Vec<Output> {
    let attached =
        |(path, file): (&String, &Attachment)| Output::new(path, Spool::from(file.bytes.clone()));
    let mut outputs: Vec<Output> = Vec::new();
    // A level's are among those of the whole lesson.
    if document.level.is_none() {
        outputs.extend(document.attachments.iter().map(attached));
    }
    for numbered in document.figures.values() {
        for (path, content) in figure_files::still_files(document, numbered) {
            outputs.push(Output::new(path, content));
        }
        if let Some(gif) = gifs.get(&numbered.digest) {
            let path = figure_files::path(document, numbered, "gif");
            outputs.push(Output {
                recipe: Some(gif.recipe),
                ..Output::new(path, gif.bytes.clone())
            });
        }
    }
    outputs
}

/// A search within an answer or a question is saved only with the teacher's edition.
fn searches<'a>(rendered: &'a RenderedBlocks, edition: Edition) -> Vec<&'a SearchResult> {
    let subjects = rendered.blocks.iter().zip(&rendered.subjects.by_block);
    subjects
        .filter(|(block, _)| edition == Edition::Teacher || !block.place.secret)
        .filter(|(block, _)| edition == Edition::Teacher || !block.place.is_in_question())
        .filter_map(|(_, subject)| Some(&subject.as_ref()?.search.as_ref()?.result))
        .collect()
}
