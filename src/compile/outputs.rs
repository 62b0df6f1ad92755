//! What the compiler hands to its host.

use crate::diagnostic::Fault;
use crate::document::Edition;
use crate::export::Content;
use crate::export::html::ContentsItem;
use crate::hash::Digest;

pub struct Output {
    /// Within its edition's folder.
    pub path: String,
    pub content: Content,
    /// For a file that is slow to make, and so worth asking `Saved` for.
    pub recipe: Option<Recipe>,
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// Stands for all that the file depends on.
    pub digest: Digest,
    /// What making it was charged, which reusing it is charged too.
    pub cost: u64,
}

impl Output {
    pub(super) fn new(path: impl Into<String>, content: impl Into<Content>) -> Self {
        Self {
            path: path.into(),
            content: content.into(),
            recipe: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPart {
    /// These three have the files of its levels too.
    Figures,
    Page,
    Handout,
    /// The sheets, all of them joined and the compact key, of each of its sets.
    ClassSet,
    /// A web page for each of those sheets, in the students' edition.
    SheetPages,
}

/// A lesson as it was read.
pub struct LessonVersion<'a> {
    pub name: &'a str,
    /// Its own file, those that it names and the course's settings, as messages name them.
    pub files: Vec<&'a str>,
    /// Stands for its text, the files that it names and the course's settings. Unlike a bundle's
    /// digest, it depends neither on the request nor on lifedoc's own source.
    pub source: Digest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BundleName {
    Lesson(LessonPart, String),
    /// The contents page of a whole course.
    Contents,
    /// The contents page of lessons that were compiled one by one.
    List,
    Book,
}

/// Outputs that are made together. They take the place of an earlier bundle of the same name.
pub struct Bundle {
    pub edition: Edition,
    pub name: BundleName,
    /// Stands for all that they depend on; `None` if they must be made again next time.
    pub digest: Option<Digest>,
    /// Of a lesson's page.
    pub item: Option<ContentsItem>,
    pub outputs: Vec<Output>,
}

impl Bundle {
    pub(super) fn new(edition: Edition, name: BundleName, outputs: Vec<Output>) -> Self {
        Self {
            edition,
            name,
            digest: None,
            item: None,
            outputs,
        }
    }
}

/// Takes outputs as they are finished, on any thread. A lesson with an error gives none.
pub trait Receiver: Sync {
    /// Its faults count as the lesson's.
    fn receive(&self, bundle: Bundle) -> Vec<Fault>;

    /// Takes all of one lesson's bundles, in every edition.
    fn receive_lesson(&self, _lesson: &LessonVersion, bundles: Vec<Bundle>) -> Vec<Fault> {
        let faults = bundles.into_iter().map(|bundle| self.receive(bundle));
        faults.flatten().collect()
    }

    /// `lesson` is the one that was just finished, or empty at the end.
    fn progress(&self, _done: usize, _steps: usize, _lesson: &str) {}
}
