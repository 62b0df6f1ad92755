//! Runs Typst, and explains what it finds.

use std::collections::BTreeSet;

use typst::WorldExt;
use typst::diag::SourceDiagnostic;
use typst::foundations::{Bytes, Smart};
use typst::layout::{Frame, FrameItem};
use typst_layout::PagedDocument;

use super::chapter::{self, Chapter, Cover};
use super::fonts::{self, FontSet};
use super::world::TypstWorld;
use crate::diagnostic::{Diagnostic, Fault};
use crate::export::templates::Templates;

pub struct Typesetter<'a> {
    pub templates: &'a Templates,
    /// Called only if the built-in fonts do not suffice: others are slow to index, and differ
    /// between computers.
    pub installed_fonts: &'a (dyn Fn() -> Option<&'static FontSet> + Sync),
}

pub struct Printed {
    pub pdf: Vec<u8>,
    /// Characters that no font has.
    pub missing: Vec<char>,
    pub warnings: Vec<Diagnostic>,
}

/// Pages, before they are written out.
pub struct Typeset<'a> {
    world: TypstWorld<'a>,
    pub pages: PagedDocument,
    missing: BTreeSet<char>,
    pub warnings: Vec<Diagnostic>,
}

impl Typesetter<'_> {
    /// One lesson, the sheets of a class set one after another, or with a cover, a book.
    pub fn pdf(
        &self,
        chapters: &[&Chapter],
        cover: Option<&Cover>,
    ) -> Result<Printed, Vec<Diagnostic>> {
        let Typeset {
            world,
            pages,
            missing,
            warnings,
        } = self.typeset(chapters, cover)?;
        let options = typst_pdf::PdfOptions {
            creator: Smart::Custom(Some("lifedoc".into())),
            ..Default::default()
        };
        let pdf = typst_pdf::pdf(&pages, &options)
            .map_err(|errors| explain(&world, &errors, Diagnostic::error))?;
        Ok(Printed {
            pdf,
            missing: missing.into_iter().collect(),
            warnings,
        })
    }

    pub fn typeset(
        &self,
        chapters: &[&Chapter],
        cover: Option<&Cover>,
    ) -> Result<Typeset<'_>, Vec<Diagnostic>> {
        let files = chapter::files(chapters, cover).into_iter();
        let first = typeset(TypstWorld {
            templates: self.templates,
            files: files
                .map(|(name, bytes)| (name, Bytes::new(bytes)))
                .collect(),
            fonts: &fonts::BUILT_IN,
        })?;
        // A warning may be about a font family that only the host has.
        let is_lacking = !first.missing.is_empty() || !first.warnings.is_empty();
        if is_lacking && let Some(fonts) = (self.installed_fonts)() {
            return typeset(TypstWorld {
                fonts,
                ..first.world
            });
        }
        Ok(first)
    }
}

fn typeset(world: TypstWorld) -> Result<Typeset, Vec<Diagnostic>> {
    let compiled = typst::compile::<PagedDocument>(&world);
    let pages = compiled
        .output
        .map_err(|errors| explain(&world, &errors, Diagnostic::error))?;
    let mut missing = BTreeSet::new();
    for page in pages.pages() {
        find_missing(&page.frame, &mut missing);
    }
    let warnings = explain(&world, &compiled.warnings, Diagnostic::warning);
    Ok(Typeset {
        world,
        pages,
        missing,
        warnings,
    })
}

/// Typst remembers all that it has laid out; this drops what the last few calls have not seen used.
pub fn forget_old_layouts(calls: usize) {
    typst::comemo::evict(calls);
}

/// A missing glyph is drawn as a box with no warning, so the pages are searched for them.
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

/// Points into the template if it is the course's own.
fn explain(
    world: &TypstWorld,
    found: &[SourceDiagnostic],
    diagnostic: fn(Fault) -> Diagnostic,
) -> Vec<Diagnostic> {
    let explain = |found: &SourceDiagnostic| {
        let fault = Fault::new(format!("in making the PDF: {}", found.message));
        let own = found
            .span
            .id()
            .and_then(|id| world.templates.own.get(id.vpath().get_without_slash()));
        if let Some(source) = own
            && let Some(span) = world.range(found.span)
        {
            let hint = "correct the template, or remove it to use the built-in one";
            diagnostic(fault.at(span).hint(hint)).in_file(source)
        } else {
            let hint =
                "simplify the lesson's tables, math or images, or build with `--format html`";
            diagnostic(fault.hint(hint))
        }
    };
    found.iter().take(5).map(explain).collect()
}
