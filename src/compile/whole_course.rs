//! What is made from all the lessons together: the contents page and the book.
//!
//! A lesson that was not made this time, being up to date or faulty, appears as it was last saved.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::book::{Book, MadeChapters};
use super::compilation::Compilation;
use super::names::natural_order;
use super::outputs::{Bundle, BundleName, Output};
use super::request::Exporter;
use crate::diagnostic::Diagnostic;
use crate::document::Edition;
use crate::export::html::ContentsItem;
use crate::lesson::Settings;
use crate::words::Words;

/// What the lessons that were made this time bring to the whole.
#[derive(Default)]
pub(super) struct Contributions {
    pub items: Vec<(Edition, ContentsItem)>,
    pub chapters: MadeChapters,
}

struct WholeCourse<'a> {
    compilation: &'a Compilation<'a>,
    made: &'a Contributions,
    settings: Settings,
    words: &'a Words,
}

pub(super) fn compile(compilation: &Compilation, made: &Contributions) -> Vec<Diagnostic> {
    let request = compilation.course.request;
    let (settings, words) = compilation.course_settings();
    let whole = WholeCourse {
        compilation,
        made,
        settings,
        words,
    };
    let edition = |&edition: &Edition| {
        let mut found = Vec::new();
        if request.wants(Exporter::Contents) {
            found.extend(whole.contents(edition));
        }
        found.extend(whole.book(edition));
        found
    };
    let mut found: Vec<Diagnostic> = request.editions.par_iter().flat_map_iter(edition).collect();
    found.dedup();
    found
}

impl WholeCourse<'_> {
    fn deliver(&self, bundle: Bundle) -> Vec<Diagnostic> {
        let faults = self.compilation.receiver.receive(bundle);
        faults.into_iter().map(Diagnostic::error).collect()
    }

    fn items(&self, edition: Edition) -> Vec<ContentsItem> {
        let course = self.compilation.course;
        let made = self
            .made
            .items
            .iter()
            .filter(|(own, _)| *own == edition)
            .map(|(_, item)| item.clone());
        let all = self
            .compilation
            .saved
            .items(edition)
            .into_iter()
            .chain(made);
        let by_name: BTreeMap<String, ContentsItem> =
            all.map(|item| (item.name.clone(), item)).collect();
        let mut items: Vec<ContentsItem> = by_name.into_values().collect();
        items.sort_by(|a, b| natural_order(&a.name, &b.name));
        if course.is_whole {
            items.sort_by_cached_key(|item| {
                course.lesson_names().position(|name| name == item.name)
            });
        }
        items
    }

    fn contents(&self, edition: Edition) -> Vec<Diagnostic> {
        let course = self.compilation.course;
        let name = if course.is_whole {
            BundleName::Contents
        } else {
            BundleName::List
        };
        let items = self.items(edition);
        if items.is_empty() {
            return self.deliver(Bundle::new(edition, name, Vec::new()));
        }
        let has_book = course.is_whole && course.request.links_to_handouts;
        match self
            .compilation
            .pages
            .contents(&self.settings, self.words, edition, &items, has_book)
        {
            Ok(page) => self.deliver(Bundle::new(
                edition,
                name,
                vec![Output::new("index.html", page)],
            )),
            Err(found) => vec![found],
        }
    }

    fn book(&self, edition: Edition) -> Vec<Diagnostic> {
        let mut found = Vec::new();
        if let Some(book) = Book::new(self.compilation, edition)
            && let Some(bundle) = book.bundle(&self.made.chapters, &mut found)
        {
            found.extend(self.deliver(bundle));
        }
        found
    }
}
