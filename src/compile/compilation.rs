//! What the lessons of one compilation share.

use std::collections::BTreeMap;

use super::course::Course;
use super::outputs::Receiver;
use super::repeats::Repeats;
use super::saved::{NothingSaved, Saved};
use crate::export::html::Pages;
use crate::export::pdf::{FontSet, Typesetter};
use crate::lesson::Settings;
use crate::runner::Cache;
use crate::words::Words;

pub(super) struct Compilation<'a> {
    pub course: &'a Course<'a>,
    pub cache: &'a Cache,
    pub saved: &'a dyn Saved,
    pub receiver: &'a dyn Receiver,
    pub pages: Pages<'a>,
    /// For the course's language and each lesson's.
    pub words: BTreeMap<&'a str, Words>,
    pub repeats: Repeats<'a>,
    pub installed_fonts: &'a (dyn Fn() -> Option<&'static FontSet> + Sync),
}

impl Compilation<'_> {
    /// What is saved, unless the request forbids using it in place of work.
    pub fn reusable(&self) -> &dyn Saved {
        if self.course.request.force {
            &NothingSaved
        } else {
            self.saved
        }
    }

    /// With a title, even if the course has none.
    pub fn course_settings(&self) -> (Settings, &Words) {
        let mut settings = self.course.settings.clone();
        let words = &self.words[settings.lang.as_str()];
        if settings.title.is_empty() {
            settings.title = words.say("page.course");
        }
        (settings, words)
    }

    pub fn typesetter(&self) -> Typesetter<'_> {
        Typesetter {
            templates: &self.course.templates,
            installed_fonts: self.installed_fonts,
        }
    }
}
