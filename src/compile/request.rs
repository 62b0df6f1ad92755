//! What the compiler is asked to make.

use super::class_list::{ClassList, Pupil};
use crate::diagnostic::{Diagnostic, Severity};
use crate::document::Edition;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exporter {
    /// Each figure's SVG, GIF and CSV.
    Figures,
    /// Each lesson's web page.
    Pages,
    /// `index.html`.
    Contents,
    /// Each lesson's PDF.
    Handouts,
    /// Numbered sheets, all of them joined, and their compact key. They come with the handouts, and a
    /// page for each sheet comes with the pages.
    ClassSet { sheets: usize },
    /// `course.pdf`, from the handouts.
    Book,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// The file of the one lesson to compile; `None` for the whole course.
    pub lesson: Option<String>,
    /// The students' first.
    pub editions: Vec<Edition>,
    pub exporters: Vec<Exporter>,
    /// Pages link to PDFs, whether this request makes them or another does.
    pub links_to_handouts: bool,
    /// A class set with a named sheet for each pupil comes with the handouts, in place of any
    /// numbered one.
    pub class_list: Option<ClassList>,
    /// Each sheet of a joined file starts on a new leaf.
    pub duplex: bool,
    /// No sheet of a class set, and no level's handout, comes as a file of its own.
    pub only_joined_sheets: bool,
    /// Nor does the joined file.
    pub only_compact_key: bool,
    /// A lesson that has this level is made only at that level, under the lesson's own name.
    pub level: Option<String>,
    /// In place of the `paper` of the course and of every lesson.
    pub paper: Option<&'static str>,
    pub seed: Option<u64>,
    /// A false claim is an error.
    pub strict: bool,
    /// Nothing that was saved is reused.
    pub force: bool,
}

impl Exporter {
    pub const WEB: [Self; 3] = [Self::Figures, Self::Pages, Self::Contents];
    pub const PRINT: [Self; 2] = [Self::Handouts, Self::Book];
}

impl Default for Request {
    /// The whole course, in both editions, for the web and for print.
    fn default() -> Self {
        Self {
            lesson: None,
            editions: Edition::ALL.into(),
            exporters: [&Exporter::WEB[..], &Exporter::PRINT].concat(),
            links_to_handouts: true,
            class_list: None,
            duplex: false,
            only_joined_sheets: false,
            only_compact_key: false,
            level: None,
            paper: None,
            seed: None,
            strict: false,
            force: false,
        }
    }
}

impl Request {
    /// What finds every fault. The teacher's edition has all the text.
    pub fn check() -> Self {
        Self {
            editions: vec![Edition::Teacher],
            exporters: vec![Exporter::Figures, Exporter::Pages, Exporter::Handouts],
            strict: true,
            ..Self::default()
        }
    }

    pub fn wants(&self, exporter: Exporter) -> bool {
        self.exporters.contains(&exporter)
    }

    /// Of the class set; 0 if there is none.
    pub fn sheets(&self) -> usize {
        if let Some(list) = &self.class_list {
            return list.pupils.len();
        }
        let sheets = |exporter: &Exporter| match exporter {
            Exporter::ClassSet { sheets } => Some(*sheets),
            _ => None,
        };
        self.exporters.iter().find_map(sheets).unwrap_or(0)
    }

    /// Whether each sheet of a class set gets a web page.
    pub fn wants_sheet_pages(&self) -> bool {
        self.sheets() > 0
            && self.wants(Exporter::Pages)
            && self.editions.contains(&Edition::Student)
    }

    /// Whether it gets its PDFs.
    pub fn wants_printed_sheets(&self) -> bool {
        self.sheets() > 0 && self.wants(Exporter::Handouts)
    }

    /// None unless the class set is named.
    pub fn pupils(&self) -> &[Pupil] {
        self.class_list.as_ref().map_or(&[], |list| &list.pupils)
    }

    pub(super) fn is_error(&self, found: &Diagnostic) -> bool {
        found.is_error() || (self.strict && found.severity == Severity::FalseClaim)
    }

    pub(super) fn fails(&self, found: &[Diagnostic]) -> bool {
        found.iter().any(|found| self.is_error(found))
    }
}
