//! What a build is asked to make.

use std::path::PathBuf;

use crate::diagnostic::{Diagnostic, Severity};
use crate::handout::Edition;

#[derive(Clone, Debug)]
pub struct Options {
    /// A course's folder, or one lesson.
    pub path: PathBuf,
    /// `None` makes everything and writes nothing.
    pub output: Option<PathBuf>,
    /// A wider folder that lessons may read from.
    pub root: Option<PathBuf>,
    /// The students' first.
    pub editions: Vec<Edition>,
    /// Each figure's own files. Pages need them.
    pub figures: bool,
    pub pages: bool,
    pub handouts: bool,
    /// Pages link to PDFs, whether this build makes them or another does.
    pub links_to_handouts: bool,
    pub variants: usize,
    pub seed: Option<u64>,
    pub strict: bool,
    /// Reuse nothing.
    pub force: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Figures,
    Page,
    Handout,
}

impl Part {
    /// The name in a ledger of this part of a lesson.
    pub(super) fn record(self, lesson: &str) -> String {
        format!("{self:?}/{lesson}")
    }

    pub(super) fn ledger(self) -> &'static str {
        if self == Self::Handout {
            "print"
        } else {
            "web"
        }
    }
}

impl Options {
    /// Both formats and both editions.
    pub fn new(path: PathBuf, output: Option<PathBuf>) -> Self {
        let editions = vec![Edition::Student, Edition::Teacher];
        Self {
            path,
            output,
            root: None,
            editions,
            figures: true,
            pages: true,
            handouts: true,
            links_to_handouts: true,
            variants: 0,
            seed: None,
            strict: false,
            force: false,
        }
    }

    /// The teacher's edition has all the text, so making that finds every fault.
    pub fn for_check(self) -> Self {
        Self {
            strict: true,
            editions: vec![Edition::Teacher],
            ..self
        }
    }

    pub(super) fn wanted(&self) -> Vec<(Edition, Part)> {
        let parts = [
            (Part::Figures, self.figures),
            (Part::Page, self.pages),
            (Part::Handout, self.handouts),
        ];
        let parts = parts
            .into_iter()
            .filter(|&(_, wanted)| wanted)
            .map(|(part, _)| part);
        self.editions
            .iter()
            .flat_map(|&edition| parts.clone().map(move |part| (edition, part)))
            .collect()
    }

    pub(super) fn folder(&self, edition: Edition) -> Option<PathBuf> {
        self.output.as_ref().map(|output| {
            if edition == Edition::Teacher {
                output.join("teacher")
            } else {
                output.clone()
            }
        })
    }

    pub(super) fn fails(&self, found: &[Diagnostic]) -> bool {
        found
            .iter()
            .any(|found| found.is_error() || (self.strict && found.severity == Severity::Untrue))
    }
}
