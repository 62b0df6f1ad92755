//! Finds lessons, decides what must be made again, and writes the output folder.
//!
//! Whatever is reused is known by a key of its content, never by a file's time, so an incremental
//! build gives the bytes of a clean one.

mod content;
mod course;
mod home;
mod job;
mod options;
mod output;
mod reading;
mod whole;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use course::is_lesson;
pub use home::{Home, settings_file};
pub use options::Options;
pub use output::{cannot_write, replace};
pub use reading::{MAX_ENTRIES, MAX_FILE_BYTES, MAX_LESSON_BYTES, spellings};

use self::course::{Course, Unit};
use self::job::Job;
use self::options::Part;
use self::output::Ledger;
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::{Key, Studio, key};
use crate::handout::web::{Site, Surroundings};
use crate::handout::{Edition, print};
use crate::words::Words;

/// A hash of the program's source: another build of it may draw differently.
const BUILD: &str = env!("LIFEDOC_BUILD");

#[derive(Debug, Default)]
pub struct Report {
    /// By lesson, then by line.
    pub diagnostics: Vec<Diagnostic>,
    /// Lessons that were made, that were up to date, and that have errors.
    pub made: usize,
    pub unchanged: usize,
    pub failed: usize,
    /// Files of earlier builds that this one has no place for.
    pub removed: usize,
    /// What an earlier build made and this one, though it made something, was not asked to make again.
    pub passed_over: Vec<&'static str>,
    /// The file to look at first.
    pub entrance: Option<PathBuf>,
}

/// Told how many steps are done, how many there are, and the name of the last.
pub type Progress<'a> = &'a (dyn Fn(usize, usize, &str) + Sync);

/// One build, and what its lessons share.
struct Session<'a> {
    options: &'a Options,
    studio: &'a Studio,
    course: &'a Course,
    site: Site<'a>,
    ledgers: BTreeMap<(Edition, &'static str), Ledger>,
    /// Of all that every output depends on.
    key: Key,
}

/// `studio` carries results over to the next build in this process.
pub fn build(options: &Options, studio: &Studio, progress: Progress) -> Report {
    let built = Course::open(options)
        .and_then(|course| run(options, studio, &course, progress).map_err(|found| vec![found]));
    built.unwrap_or_else(|diagnostics| Report {
        diagnostics,
        ..Report::default()
    })
}

/// Frees what the builds since the last call did not use. A process that goes on building calls it now and then.
pub fn forget_unused(studio: &Studio) {
    studio.sweep();
    print::forget_old_layouts(1);
}

fn run(
    options: &Options,
    studio: &Studio,
    course: &Course,
    progress: Progress,
) -> Result<Report, Diagnostic> {
    let output = options
        .output
        .as_deref()
        .map(reading::resolve)
        .unwrap_or_default();
    if options.output.is_some() && course.folder.starts_with(&output) {
        let fault = Fault::new(format!(
            "the output folder {} holds the lessons themselves",
            output.display()
        ));
        return Err(fault
            .hint("choose a folder of its own, as in `-o output`")
            .into());
    }
    let mut warnings = course.warnings.clone();
    let mut units = match &course.only {
        Some((name, path)) => vec![course.unit(name, path)],
        None => course.units(&output, options.variants, &mut warnings)?,
    };
    // It is more likely the wrong folder than an emptied course, so nothing is removed.
    if units.is_empty() {
        warnings.push(no_lessons(options).into());
        return Ok(Report {
            diagnostics: warnings,
            ..Report::default()
        });
    }
    let templates: Vec<_> = course
        .templates
        .own
        .iter()
        .map(|(name, source)| (name, &source.text))
        .collect();
    let key = key(&(
        BUILD,
        &course.settings_text,
        templates,
        &course.templates.pictures,
        options.seed,
    ));
    let mut session = Session {
        options,
        studio,
        course,
        site: Site::new(&course.templates)?,
        ledgers: BTreeMap::new(),
        key,
    };
    for (edition, part) in options.wanted() {
        if let Some(folder) = options
            .folder(edition)
            .filter(|_| session.ledger(edition, part).is_none())
        {
            session.ledgers.insert(
                (edition, part.ledger()),
                Ledger::open(&folder, part.ledger())?,
            );
        }
    }
    // One lesson of a course that was built here keeps its place among the others.
    if course.only.is_some() && session.holds_course(&units[0].name) {
        units = Some(course.units(&output, options.variants, &mut Vec::new())?)
            .filter(|all| all.iter().any(|unit| unit.name == units[0].name))
            .unwrap_or(units);
    }
    let mut report = session.lessons(&units, progress);
    if report.made > 0 {
        report.passed_over = passed_over(options, course);
    }
    report.diagnostics.splice(..0, warnings);
    for ledger in session.ledgers.into_values() {
        report.removed += ledger.removed();
        report.diagnostics.extend(
            ledger
                .close(course.only.is_none() && report.failed == 0)
                .err()
                .map(Diagnostic::error),
        );
    }
    Ok(report)
}

fn passed_over(options: &Options, course: &Course) -> Vec<&'static str> {
    let has = |edition, part: Part| {
        options
            .folder(edition)
            .is_some_and(|folder| Ledger::exists(&folder, part.ledger()))
    };
    let holds = |file| {
        options
            .editions
            .iter()
            .filter_map(|&edition| options.folder(edition))
            .any(|folder| folder.join(file).exists())
    };
    let is_left = |edition| !options.editions.contains(&edition) && has(edition, Part::Figures);
    [
        ("the pages", !options.pages && holds("index.html")),
        (
            "the PDFs",
            !options.handouts
                && options
                    .editions
                    .iter()
                    .any(|&edition| has(edition, Part::Handout)),
        ),
        (
            "course.pdf",
            options.handouts && course.only.is_some() && holds("course.pdf"),
        ),
        ("the students' edition", is_left(Edition::Student)),
        ("the teacher's edition", is_left(Edition::Teacher)),
    ]
    .into_iter()
    .filter_map(|(name, is_so)| is_so.then_some(name))
    .collect()
}

fn no_lessons(options: &Options) -> Fault {
    Fault::new(format!(
        "there are no lessons in `{}`",
        options.path.display()
    ))
    .hint("lessons are files that end in .md; `lifedoc init FOLDER` writes one to start from")
}

impl Session<'_> {
    fn ledger(&self, edition: Edition, part: Part) -> Option<&Ledger> {
        self.ledgers.get(&(edition, part.ledger()))
    }

    /// The ledger, if what it records may be reused.
    fn cache(&self, edition: Edition, part: Part) -> Option<&Ledger> {
        self.ledger(edition, part).filter(|_| !self.options.force)
    }

    fn lessons(&self, units: &[Unit], progress: Progress) -> Report {
        let (course, options) = (self.course, self.options);
        let mut report = Report::default();
        let mut languages: BTreeMap<&str, Words> = BTreeMap::new();
        for (lang, source) in units
            .iter()
            .map(|unit| (&unit.lesson.settings.lang, Some(&unit.lesson.source)))
            .chain([(&course.settings.lang, None)])
        {
            if !languages.contains_key(lang.as_str()) {
                match course.templates.words(lang) {
                    Ok(words) => languages.insert(lang, words),
                    Err(found) => {
                        return Report {
                            diagnostics: vec![found],
                            ..report
                        };
                    }
                };
                report
                    .diagnostics
                    .extend(course.templates.untranslated(lang).map(|fault| Diagnostic {
                        source: source.cloned(),
                        ..Diagnostic::warning(fault)
                    }));
            }
        }
        if course.only.is_none() {
            let is_wanted = |record: &str| {
                record
                    .split_once('/')
                    .is_none_or(|(_, name)| units.iter().any(|unit| unit.name == name))
            };
            self.ledgers
                .values()
                .for_each(|ledger| ledger.retain(is_wanted));
        }
        let chosen: Vec<usize> = (0..units.len())
            .filter(|&index| {
                course
                    .only
                    .as_ref()
                    .is_none_or(|(name, _)| *name == units[index].name)
            })
            .collect();
        let (done, steps) = (AtomicUsize::new(0), chosen.len() + 1);
        let run = |&index: &usize| {
            let unit = &units[index];
            let neighbour = |index: Option<usize>| units.get(index?).map(Unit::listing);
            let around = Surroundings {
                previous: neighbour(index.checked_sub(1)),
                next: neighbour(Some(index + 1)),
                has_pdf: options.links_to_handouts,
            };
            let words = &languages[unit.lesson.settings.lang.as_str()];
            let job = Job {
                session: self,
                unit,
                words,
                materials: course.materials(unit, units),
                around,
            };
            // A bug that one lesson runs into, here or in a library, must not cost a teacher the other twenty-nine.
            let outcome = catch_unwind(AssertUnwindSafe(|| job.run())).unwrap_or_else(|_| {
                let fault = Fault::new("lifedoc itself failed on this lesson")
                    .hint("this is a bug: please report it, with the lesson");
                (
                    true,
                    vec![Diagnostic::error(fault).in_file(&unit.lesson.source)],
                )
            });
            if outcome.0 && options.handouts && chosen.len() > 1 {
                print::forget_old_layouts(1);
            }
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, steps, &unit.name);
            outcome
        };
        // A few at a time: a thread that waits within one lesson would otherwise start on another, and hold both.
        for (made, found) in chosen
            .chunks(if options.variants > 0 {
                1
            } else {
                2 * rayon::current_num_threads()
            })
            .flat_map(|few| few.par_iter().map(run).collect::<Vec<_>>())
        {
            match (options.fails(&found), made) {
                (true, _) => report.failed += 1,
                (false, true) => report.made += 1,
                (false, false) => report.unchanged += 1,
            }
            // A fault in a template is met by every lesson.
            let is_new = |found: &Diagnostic| {
                let in_template = course
                    .templates
                    .own
                    .values()
                    .any(|template| found.source.as_ref() == Some(template));
                !in_template || !report.diagnostics.contains(found)
            };
            report
                .diagnostics
                .extend(found.into_iter().filter(is_new).collect::<Vec<_>>());
        }
        report
            .diagnostics
            .extend(self.whole(units, &languages[course.settings.lang.as_str()]));
        progress(steps, steps, "");
        report.entrance = self
            .entrance()
            .filter(|file| report.made + report.unchanged > 0 && file.exists());
        report
    }

    fn entrance(&self) -> Option<PathBuf> {
        let file = match (&self.course.only, self.options.pages) {
            (Some((name, _)), true) => format!("{name}.html"),
            (Some((name, _)), false) => format!("{name}.pdf"),
            (None, true) => "index.html".into(),
            (None, false) => "course.pdf".into(),
        };
        Some(
            self.options
                .folder(*self.options.editions.first()?)?
                .join(file),
        )
    }
}
