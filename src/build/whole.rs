//! What is made from all the lessons together: the contents page and the book.
//!
//! Both come from what the ledgers record, so a lesson with a fault appears as it last was.

use rayon::prelude::*;

use super::content::unseal;
use super::course::Unit;
use super::job::cache_path;
use super::output::{Ledger, Output};
use super::reading::natural;
use super::{Options, Part, Session};
use crate::diagnostic::Diagnostic;
use crate::figure::key;
use crate::handout::Edition;
use crate::handout::print::{self, Chapter, Cover};
use crate::handout::web::Entry;
use crate::lesson::Settings;
use crate::words::Words;

/// Records of contents pages: that of a whole course, and that of lessons built one by one.
const COURSE_CONTENTS: &str = "contents";
const LOOSE_CONTENTS: &str = "list";
const BOOK: &str = "book";

/// The lessons of a whole course that was built into the output folder.
pub fn lessons_built(options: &Options) -> Vec<String> {
    let lessons = |(edition, part): (Edition, Part)| {
        let records = Ledger::glance(&options.folder(edition)?, part.ledger());
        let names = records
            .iter()
            .filter_map(|record| record.strip_prefix(&part.record("")).map(String::from));
        records
            .iter()
            .any(|record| [COURSE_CONTENTS, BOOK].contains(&record.as_str()))
            .then(|| names.collect())
    };
    let editions = [Edition::Student, Edition::Teacher].into_iter();
    editions
        .flat_map(|edition| [(edition, Part::Page), (edition, Part::Handout)])
        .find_map(lessons)
        .unwrap_or_default()
}

impl Session<'_> {
    /// Whether a whole course that has this lesson was built into the output folder.
    pub(super) fn holds_course(&self, lesson: &str) -> bool {
        self.ledgers
            .values()
            .map(|ledger| ledger.records())
            .any(|records| {
                let has = |name: &str| records.contains_key(name);
                (has(COURSE_CONTENTS) && has(&Part::Page.record(lesson)))
                    || (has(BOOK) && has(&Part::Handout.record(lesson)))
            })
    }

    pub(super) fn whole(&self, units: &[Unit], words: &Words) -> Vec<Diagnostic> {
        let mut settings = self.course.settings.clone();
        if !self.course.titled {
            settings.title = words.say("page.course");
        }
        let edition = |&edition: &Edition| {
            let contents = if self.options.pages {
                self.contents(edition, units, &settings, words)
            } else {
                Vec::new()
            };
            let wants_book = self.options.handouts && self.course.only.is_none();
            [
                contents,
                if wants_book {
                    self.book(edition, units, &settings, words)
                } else {
                    Vec::new()
                },
            ]
            .concat()
        };
        let mut found: Vec<Diagnostic> = self
            .options
            .editions
            .par_iter()
            .flat_map_iter(edition)
            .collect();
        found.dedup();
        found
    }

    fn contents(
        &self,
        edition: Edition,
        units: &[Unit],
        settings: &Settings,
        words: &Words,
    ) -> Vec<Diagnostic> {
        let Some(ledger) = self.ledger(edition, Part::Page) else {
            return Vec::new();
        };
        let is_course = self
            .course
            .only
            .as_ref()
            .is_none_or(|(name, _)| self.holds_course(name));
        if !is_course && ledger.records().contains_key(COURSE_CONTENTS) {
            return Vec::new();
        }
        let mut entries: Vec<Entry> = ledger
            .records()
            .values()
            .filter_map(|record| record.entry.clone())
            .collect();
        let place = |entry: &Entry| {
            units
                .iter()
                .position(|unit| is_course && unit.name == entry.name)
        };
        entries.sort_by(|a, b| {
            place(a)
                .cmp(&place(b))
                .then_with(|| natural(&a.name, &b.name))
        });
        let (record, other) = if is_course {
            (COURSE_CONTENTS, LOOSE_CONTENTS)
        } else {
            (LOOSE_CONTENTS, COURSE_CONTENTS)
        };
        if entries.is_empty() {
            ledger.retain(|name| name != record);
            return Vec::new();
        }
        let found = match self.site.contents(
            settings,
            words,
            edition,
            &entries,
            is_course && self.options.links_to_handouts,
        ) {
            Ok(page) => ledger
                .commit(
                    record,
                    None,
                    None,
                    &[Output::new("index.html".into(), page)],
                )
                .into_iter()
                .map(Diagnostic::error)
                .collect(),
            Err(found) => vec![found],
        };
        ledger.retain(|name| name != other);
        found
    }

    fn book(
        &self,
        edition: Edition,
        units: &[Unit],
        settings: &Settings,
        words: &Words,
    ) -> Vec<Diagnostic> {
        let Some(ledger) = self.ledger(edition, Part::Handout) else {
            return Vec::new();
        };
        let stored: Vec<Vec<u8>> = units
            .iter()
            .filter_map(|unit| {
                ledger.read(
                    &Part::Handout.record(&unit.name),
                    &cache_path(&unit.name, "chapter"),
                )
            })
            .collect();
        if stored.is_empty() {
            ledger.retain(|name| name != BOOK);
            return Vec::new();
        }
        let cover = Cover::new(settings, words, edition);
        let key = key(&(self.key, &cover, &stored));
        if self
            .cache(edition, Part::Handout)
            .is_some_and(|ledger| ledger.is_fresh(BOOK, key))
        {
            return Vec::new();
        }
        let chapters: Vec<Chapter> = stored.iter().filter_map(|bytes| unseal(bytes)).collect();
        match print::pdf(
            &self.course.templates,
            &chapters.iter().collect::<Vec<_>>(),
            Some(&cover),
        ) {
            Ok(printed) => {
                let faults = ledger.commit(
                    BOOK,
                    printed.warnings.is_empty().then_some(key),
                    None,
                    &[Output::new("course.pdf".into(), printed.pdf)],
                );
                printed
                    .warnings
                    .into_iter()
                    .chain(faults.into_iter().map(Diagnostic::error))
                    .collect()
            }
            Err(errors) => errors,
        }
    }
}
