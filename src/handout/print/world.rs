//! Runs Typst in a world that holds only the templates and one job's data: no disk, no network, no clock.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration, Smart};
use typst::layout::{Frame, FrameItem};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World, WorldExt};
use typst_layout::PagedDocument;

use super::Printed;
use super::fonts::{self, Fonts};
use crate::diagnostic::{Diagnostic, Fault};
use crate::handout::Templates;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

struct Press<'a> {
    templates: &'a Templates,
    files: BTreeMap<String, Bytes>,
    fonts: &'static Fonts,
}

/// Pages, before they are written out.
pub struct Layout<'a> {
    press: Press<'a>,
    pub document: PagedDocument,
    missing: BTreeSet<char>,
    pub warnings: Vec<Diagnostic>,
}

pub fn lay_out(
    templates: &Templates,
    files: BTreeMap<String, Vec<u8>>,
) -> Result<Layout<'_>, Vec<Diagnostic>> {
    let files = files
        .into_iter()
        .map(|(name, bytes)| (name, Bytes::new(bytes)))
        .collect();
    let layout = Press {
        templates,
        files,
        fonts: &fonts::BUILT_IN,
    }
    .lay_out()?;
    // The system's fonts are slow to index, and differ between machines. A warning may be of an unknown family.
    if layout.missing.is_empty() && layout.warnings.is_empty() {
        return Ok(layout);
    }
    Press {
        fonts: &fonts::WITH_SYSTEM,
        ..layout.press
    }
    .lay_out()
}

impl Layout<'_> {
    pub fn export(self) -> Result<Printed, Vec<Diagnostic>> {
        let options = typst_pdf::PdfOptions {
            creator: Smart::Custom(Some("lifedoc".into())),
            ..Default::default()
        };
        let pdf = typst_pdf::pdf(&self.document, &options)
            .map_err(|errors| self.press.explain(&errors, Diagnostic::error))?;
        Ok(Printed {
            pdf,
            missing: self.missing.into_iter().collect(),
            warnings: self.warnings,
        })
    }
}

/// Typst remembers all that it has laid out; this drops what the last few calls have not seen used.
pub fn forget_old_layouts(calls: usize) {
    typst::comemo::evict(calls);
}

/// A missing glyph is drawn as a box without a word, so the pages are searched for them.
fn find_missing(frame: &Frame, missing: &mut BTreeSet<char>) {
    for (_, item) in frame.items() {
        match item {
            FrameItem::Group(group) => find_missing(&group.frame, missing),
            FrameItem::Text(text) => {
                let absent = text.glyphs.iter().filter(|glyph| glyph.id == 0);
                missing.extend(
                    absent.filter_map(|glyph| text.text.get(glyph.range())?.chars().next()),
                );
            }
            _ => {}
        }
    }
}

impl<'a> Press<'a> {
    fn lay_out(self) -> Result<Layout<'a>, Vec<Diagnostic>> {
        let compiled = typst::compile::<PagedDocument>(&self);
        let document = compiled
            .output
            .map_err(|errors| self.explain(&errors, Diagnostic::error))?;
        let mut missing = BTreeSet::new();
        document
            .pages()
            .iter()
            .for_each(|page| find_missing(&page.frame, &mut missing));
        let warnings = self.explain(&compiled.warnings, Diagnostic::warning);
        Ok(Layout {
            press: self,
            document,
            missing,
            warnings,
        })
    }

    /// Points into the template if it is the course's own.
    fn explain(
        &self,
        found: &[SourceDiagnostic],
        weigh: fn(Fault) -> Diagnostic,
    ) -> Vec<Diagnostic> {
        let explain = |found: &SourceDiagnostic| {
            let fault = Fault::new(format!("in making the PDF: {}", found.message));
            let own = found
                .span
                .id()
                .and_then(|id| self.templates.own.get(id.vpath().get_without_slash()));
            match own.zip(self.range(found.span)) {
                Some((source, span)) => weigh(
                    fault
                        .at(span)
                        .hint("correct the template, or remove it to use the built-in one"),
                )
                .in_file(source),
                None => weigh(fault.hint(
                    "simplify the lesson's tables, math or images, or build with `--format html`",
                )),
            }
        };
        found.iter().take(5).map(explain).collect()
    }
}

impl World for Press<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.fonts.book
    }

    fn main(&self) -> FileId {
        RootedPath::new(
            VirtualRoot::Project,
            VirtualPath::new("handout.typ").expect("the name is a valid path"),
        )
        .intern()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let name = id.vpath().get_without_slash();
        let text = self
            .templates
            .get(name)
            .filter(|_| *id.root() == VirtualRoot::Project);
        text.map(|text| parse(id, text))
            .ok_or_else(|| FileError::NotFound(name.into()))
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let name = id.vpath().get_without_slash();
        let template = || {
            self.templates
                .get(name)
                .map(|text| Bytes::from_string(text.to_owned()))
        };
        self.files
            .get(name)
            .cloned()
            .or_else(template)
            .or_else(|| self.templates.pictures.get(name).cloned().map(Bytes::new))
            .ok_or_else(|| FileError::NotFound(name.into()))
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index)
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}

/// Typst asks for a template many times, and parsing it is not free.
fn parse(id: FileId, text: &str) -> Source {
    static PARSED: std::sync::Mutex<Vec<Source>> = std::sync::Mutex::new(Vec::new());
    let mut parsed = PARSED
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner);
    parsed.retain(|source| source.id() != id || source.text() == text);
    parsed
        .iter()
        .find(|source| source.id() == id)
        .cloned()
        .unwrap_or_else(|| parsed.push_mut(Source::new(id, text.into())).clone())
}
