//! From a parsed lesson to both its editions, within its budget.

use std::mem;

use super::course::{Course, CourseLesson};
use super::dependencies::Dependencies;
use super::repeats::{Metered, Repeats};
use super::selections::Selection;
use crate::block::Block;
use crate::diagnostic::{Diagnostic, Severity};
use crate::document::{Document, Edition, Picture, Pictures, RenderedBlocks, Sources, render};
use crate::document::{Level, SheetVersions, Students, Teacher, explain_mismatches};
use crate::export::pdf::{Chapter, Sheet};
use crate::figure::question;
use crate::resolve::{LessonBlocks, Variant};
use crate::runner::{Cache, Paid, Runner};
use crate::words::Words;

pub struct Editions<'a> {
    pub students: Document<'a, Students>,
    pub teacher: Document<'a, Teacher>,
}

impl Editions<'_> {
    pub fn chapter(&self, edition: Edition, sheet: Option<Sheet>) -> Chapter {
        match edition {
            Edition::Student => Chapter::new(&self.students, sheet),
            Edition::Teacher => Chapter::new(&self.teacher, sheet),
        }
    }
}

/// Holds what a lesson's sheets share.
pub(super) struct EditionMaker<'a> {
    course: &'a Course<'a>,
    named: &'a CourseLesson,
    dependencies: &'a Dependencies,
    words: &'a Words,
    blocks: Vec<Block>,
    pub pictures: Pictures,
    pub versions: SheetVersions,
}

impl<'a> EditionMaker<'a> {
    pub fn new(
        course: &'a Course<'a>,
        named: &'a CourseLesson,
        dependencies: &'a Dependencies,
        words: &'a Words,
        cache: &Cache,
        found: &mut Vec<Diagnostic>,
    ) -> Self {
        let lesson = &named.lesson;
        Self {
            course,
            named,
            dependencies,
            words,
            blocks: Block::read_all(&lesson.fences, &lesson.settings.rule, found),
            pictures: Picture::load(&dependencies.images, cache),
            versions: SheetVersions::new(course.request.class_list.is_some()),
        }
    }

    /// Does the work of one sheet. `paid` is free from the start.
    pub fn meter<T>(
        &self,
        repeats: &Repeats,
        sheet: usize,
        paid: Paid,
        work: impl Fn(&Runner, Variant) -> T,
    ) -> Metered<T> {
        let request = self.course.request;
        let attempt = |usual_runs: bool| {
            let variant = Variant {
                seed: request.seed,
                sheet,
                // A pupil's sheet does not depend on the size of the class.
                sheets: if request.class_list.is_some() {
                    0
                } else {
                    request.sheets()
                },
                usual_runs,
            };
            repeats.meter(self.named, variant, paid.clone(), |runner| {
                work(runner, variant)
            })
        };
        let first = attempt(false);
        // Runs that the author did not choose must not be what a lesson is refused for.
        if first.budget.is_exhausted() && self.blocks.iter().any(question::has_run) {
            let second = attempt(true);
            if !second.budget.is_exhausted() {
                return second;
            }
        }
        first
    }

    /// The blocks are made once, for all of `selections`.
    pub fn editions<'s>(
        &'s self,
        variant: Variant,
        selections: impl IntoIterator<Item = &'s Selection>,
        runner: &Runner,
        found: &mut Vec<Diagnostic>,
    ) -> (RenderedBlocks<'s>, Vec<Editions<'s>>) {
        let lesson = &self.named.lesson;
        let blocks = LessonBlocks {
            blocks: &self.blocks,
            settings: &lesson.settings,
            files: &self.dependencies.patterns,
            file_name: &lesson.source.name,
        };
        let rendered = render(blocks, variant, runner, self.words, found);
        let of_blocks = mem::take(found);
        let mut all: Vec<Editions> = Vec::new();
        for selection in selections {
            let mut own = of_blocks.clone();
            let editions = self.select(selection, &rendered, runner, &mut own);
            if let (Some(level), Some(first)) = (&selection.level, all.first())
                && first.teacher.level.is_none()
            {
                own = only_at(level, own, found);
            }
            found.extend(own);
            all.push(editions);
        }
        (rendered, all)
    }

    /// Both editions are always made: each has faults that the other cannot show.
    fn select<'s>(
        &'s self,
        selection: &'s Selection,
        rendered: &RenderedBlocks,
        runner: &Runner,
        found: &mut Vec<Diagnostic>,
    ) -> Editions<'s> {
        let lesson = &self.named.lesson;
        let sources = Sources {
            level: selection.level.as_ref().map(|level| level.index),
            name: &selection.name,
            course_title: &self.course.settings.title,
            lesson,
            words: self.words,
            link_targets: &self.dependencies.link_targets,
            pictures: &self.pictures,
        };
        let mut editions = Editions {
            students: Document::new(sources, rendered, runner, found),
            teacher: Document::new(sources, rendered, runner, found),
        };
        let Editions { students, teacher } = &mut editions;
        explain_mismatches(rendered, students, teacher, &lesson.source, runner, found);
        if !runner.budget.is_exhausted() {
            lesson.soften(found);
        }
        editions
    }

    /// For the exercises that are the same on several of the sheets made so far.
    pub fn repeat_warnings(&self) -> Vec<Diagnostic> {
        self.versions.warnings(&self.blocks)
    }
}

/// The faults of a level that are not `known` yet, each saying which level it is of. The lesson
/// with every part has met every claim.
fn only_at(level: &Level, mut found: Vec<Diagnostic>, known: &[Diagnostic]) -> Vec<Diagnostic> {
    found.retain(|found| found.severity != Severity::FalseClaim && !known.contains(found));
    for found in &mut found {
        let hint = format!("this is so at the level `{}`", level.name);
        found.fault.hints.push(hint);
    }
    found
}
