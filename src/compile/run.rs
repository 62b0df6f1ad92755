//! Compiles a course: its lessons, a few at a time, and then what is made from them all.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::compilation::Compilation;
use super::course::Course;
use super::lesson_job::LessonJob;
use super::outputs::Receiver;
use super::repeats::Repeats;
use super::request::Exporter;
use super::saved::Saved;
use super::whole_course::{self, Contributions};
use crate::block::Kind;
use crate::diagnostic::{Diagnostic, Fault};
use crate::export::html::Pages;
use crate::export::pdf;
use crate::lesson::Lesson;
use crate::runner::Cache;
use crate::words::Words;

#[derive(Debug, Default)]
pub struct Report {
    /// By lesson, then by line.
    pub diagnostics: Vec<Diagnostic>,
    /// Lessons that were made, that were up to date, and that have errors.
    pub made: usize,
    pub unchanged: usize,
    pub failed: usize,
    /// What the user should know about the outputs, in whole sentences. They are no faults.
    pub notices: Vec<String>,
}

impl From<Vec<Diagnostic>> for Report {
    /// Of a course that could not be started on.
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            diagnostics,
            ..Self::default()
        }
    }
}

struct Outcome {
    diagnostics: Vec<Diagnostic>,
    notices: Vec<String>,
    /// `None` if the lesson was up to date.
    made: Option<Contributions>,
}

/// Frees what was not used since the last call. A process that goes on compiling calls it now and
/// then.
pub fn forget_unused(cache: &Cache) {
    cache.forget_unused();
    pdf::forget_old_layouts(1);
}

impl Course<'_> {
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub fn compile(&self, cache: &Cache, saved: &dyn Saved, receiver: &dyn Receiver) -> Report {
        let mut report = Report::from(self.warnings.clone());
        let prepared = Pages::new(&self.templates)
            .and_then(|pages| Ok((pages, self.words(&mut report.diagnostics)?)));
        match prepared {
            Ok((pages, words)) => {
                let repeats = Repeats::new(self, cache);
                run(
                    &Compilation {
                        course: self,
                        cache,
                        saved,
                        receiver,
                        pages,
                        words,
                        repeats,
                        installed_fonts: &|| self.files.installed_fonts(),
                    },
                    &mut report,
                );
            }
            Err(found) => report.diagnostics.push(found),
        }
        report
    }

    /// For each language that the course or a lesson has.
    fn words(&self, warnings: &mut Vec<Diagnostic>) -> Result<BTreeMap<&str, Words>, Diagnostic> {
        let of_lessons = self
            .lessons
            .iter()
            .map(|named| (&named.lesson.settings.lang, Some(&named.lesson.source)));
        let mut words = BTreeMap::new();
        for (lang, source) in of_lessons.chain([(&self.settings.lang, None)]) {
            if words.contains_key(lang.as_str()) {
                continue;
            }
            words.insert(lang.as_str(), self.templates.words(lang)?);
            if let Some(fault) = self.templates.untranslated(lang) {
                warnings.push(Diagnostic {
                    source: source.cloned(),
                    ..Diagnostic::warning(fault)
                });
            }
        }
        Ok(words)
    }
}

fn run(compilation: &Compilation, report: &mut Report) {
    let (course, request) = (compilation.course, compilation.course.request);
    let is_chosen = |&index: &usize| {
        course
            .only_lesson()
            .is_none_or(|name| name == course.lessons[index].name)
    };
    let mut chosen: Vec<usize> = (0..course.lessons.len()).filter(is_chosen).collect();
    let (done, steps) = (AtomicUsize::new(0), chosen.len() + 1);
    let has_several = chosen.len() > 1;
    let mut contributions = Contributions::default();
    let compile = |&index: &usize| {
        let outcome = lesson_or_bug(compilation, index);
        if outcome.made.is_some() && request.wants(Exporter::Handouts) && has_several {
            pdf::forget_old_layouts(1);
        }
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        compilation
            .receiver
            .progress(done, steps, &course.lessons[index].name);
        (index, outcome)
    };
    let mut outcomes: Vec<(usize, Outcome)> = if request.sheets() > 0 {
        chosen.iter().map(compile).collect()
    } else {
        // A search can take as long as all other lessons together, and cannot be shared out.
        chosen.sort_by_key(|&index| !has_search(&course.lessons[index].lesson));
        // Unlike `par_iter`, this gives no second lesson to a thread that waits within one.
        chosen.iter().par_bridge().map(compile).collect()
    };
    outcomes.sort_by_key(|&(index, _)| index);
    for (_, outcome) in outcomes {
        report.notices.extend(outcome.notices);
        match outcome.made {
            None => {
                report.unchanged += 1;
                report.diagnostics.extend(outcome.diagnostics);
            }
            Some(made) => {
                record(course, outcome.diagnostics, report);
                contributions.items.extend(made.items);
                contributions.chapters.extend(made.chapters);
            }
        }
    }

    report
        .diagnostics
        .extend(whole_course::compile(compilation, &contributions));
    compilation.receiver.progress(steps, steps, "");
}

fn has_search(lesson: &Lesson) -> bool {
    let mut fences = lesson.fences.iter();
    fences.any(|fence| Kind::named(&fence.kind) == Some(Kind::Solve))
}

fn record(course: &Course, mut found: Vec<Diagnostic>, report: &mut Report) {
    if course.request.fails(&found) {
        report.failed += 1;
    } else {
        report.made += 1;
    }
    // Every lesson meets a fault in a template, and it is said once.
    let is_in_template = |found: &Diagnostic| {
        course
            .templates
            .own
            .values()
            .any(|template| found.source.as_ref() == Some(template))
    };
    found.retain(|found| !is_in_template(found) || !report.diagnostics.contains(found));
    report.diagnostics.extend(found);
}

/// A bug that one lesson runs into, here or in a library, must not stop the others.
fn lesson_or_bug(compilation: &Compilation, index: usize) -> Outcome {
    catch_unwind(AssertUnwindSafe(|| lesson(compilation, index))).unwrap_or_else(|_| {
        let fault = Fault::new("lifedoc itself failed on this lesson")
            .hint("this is a bug: please report it, with the lesson");
        let source = &compilation.course.lessons[index].lesson.source;
        Outcome {
            diagnostics: vec![Diagnostic::error(fault).in_file(source)],
            notices: Vec::new(),
            made: Some(Contributions::default()),
        }
    })
}

fn lesson(compilation: &Compilation, index: usize) -> Outcome {
    let job = LessonJob::new(compilation, index);
    if job.is_fresh() {
        return Outcome {
            diagnostics: job.class_set_warnings(),
            notices: job.notices.clone(),
            made: None,
        };
    }
    let warm_up = || {
        let request = compilation.course.request;
        if request.wants(Exporter::Handouts) {
            compilation.typesetter().warm_up();
        }
        if request.wants(Exporter::Pages) {
            compilation.pages.warm_up();
        }
    };
    let (mut exported, ()) = rayon::join(|| job.compile(), warm_up);
    let mut made = Contributions::default();
    for bundle in &exported.bundles {
        made.items
            .extend(bundle.item.clone().map(|item| (bundle.edition, item)));
    }
    if compilation.course.request.wants(Exporter::Book) {
        let name = &compilation.course.lessons[index].name;
        for (edition, chapter) in exported.chapters {
            made.chapters.insert((edition, name.clone()), chapter);
        }
    }

    let mut notices = Vec::new();
    if !exported.bundles.is_empty() {
        let receiver = compilation.receiver;
        let faults = receiver.receive_lesson(&job.version(), exported.bundles);
        exported
            .diagnostics
            .extend(faults.into_iter().map(Diagnostic::error));
        exported.diagnostics.extend(job.class_set_warnings());
        notices.clone_from(&job.notices);
    }
    Outcome {
        diagnostics: job.tidy(exported.diagnostics),
        notices,
        made: Some(made),
    }
}
