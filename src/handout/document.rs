//! One edition of a lesson: its tree with everything numbered, computed and linked.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::images::{Picture, Pictures};
use super::links::Directory;
use super::workshop::Work;
use crate::diagnostic::Span;
use crate::exercise::Pad;
use crate::figure::{Figure, Key, RuleTable};
use crate::lesson::{Block, Settings};
use crate::scene::Scene;
use crate::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    Student,
    Teacher,
}

/// Where a lesson stands in its course.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// Its path without the extension.
    pub name: &'a str,
    pub course: &'a str,
    pub directory: &'a Directory,
    pub pictures: &'a Pictures,
}

pub struct Document<'a> {
    pub setting: Setting<'a>,
    pub settings: &'a Settings,
    pub words: &'a Words,
    pub edition: Edition,
    pub title: String,
    pub body: Vec<Block>,
    /// In the order of their numbers.
    pub footnotes: Vec<Vec<Block>>,
    /// By block.
    pub exhibits: BTreeMap<usize, Exhibit>,
    pub pictures: BTreeMap<String, &'a Picture>,
    /// The id of everything that can be linked to, in lower case, with its true id and its name.
    pub anchors: BTreeMap<String, (String, String)>,
    pub exercises: usize,
    /// A small picture of its first pattern, for lists of lessons.
    pub emblem: Option<Scene>,
}

/// A block as this edition shows it.
pub struct Exhibit {
    /// Its anchor, and the name of its files.
    pub id: String,
    /// Such as "Figure 2"; empty where there is no caption.
    pub label: String,
    pub caption: String,
    /// What follows the caption on paper, and under an animation.
    pub note: String,
    pub film_note: String,
    /// The author's, if there is one.
    pub(super) alt: Option<String>,
    pub key: Key,
    /// The opening line of its block.
    pub span: Span,
    /// For checking attempts, in a lesson that asks for that.
    pub rule: Option<RuleTable>,
    /// Whether students may run it.
    pub playable: bool,
    pub(super) work: Arc<Work>,
    pub(super) edition: Edition,
}

impl Exhibit {
    pub fn figure(&self) -> &Figure {
        match (&*self.work, self.edition) {
            (Work::Figure(figure), _) => figure,
            (Work::Worksheet(sheet), Edition::Student) => &sheet.question,
            (Work::Worksheet(sheet), Edition::Teacher) => &sheet.key,
        }
    }

    pub fn alt<'a>(&'a self, computed: &'a str) -> &'a str {
        self.alt.as_deref().unwrap_or(computed)
    }

    /// By panel; a key is filled in already.
    pub fn pads(&self) -> &[Option<Pad>] {
        match (&*self.work, self.edition) {
            (Work::Worksheet(sheet), Edition::Student) => &sheet.pads,
            _ => &[],
        }
    }
}

impl Document<'_> {
    /// The number that its file's name starts with.
    pub fn number(name: &str) -> Option<u32> {
        name.rsplit('/')
            .next()?
            .split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
            .filter(|&number| number < 1000)
    }

    /// Such as "Lesson 3", or nothing.
    pub fn rank(&self) -> String {
        Self::number(self.setting.name)
            .map(|number| self.words.fill("page.lesson", &[("n", &number)]))
            .unwrap_or_default()
    }

    /// Ages, length and author, as far as they are given.
    pub fn particulars(settings: &Settings, words: &Words) -> Vec<String> {
        let ages = (!settings.ages.is_empty())
            .then(|| words.fill("page.ages", &[("ages", &settings.ages)]));
        let minutes = settings
            .minutes
            .map(|minutes| words.count("page.minutes", minutes, &[]));
        [
            ages,
            minutes,
            Some(settings.author.clone()).filter(|author| !author.is_empty()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub fn has_name_line(&self) -> bool {
        self.settings.name_line.unwrap_or(self.exercises > 0)
    }
}
