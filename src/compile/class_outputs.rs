//! A class set's files: its sheets, all of them joined, and its compact key.

use rayon::prelude::*;

use super::class_sheets::MadeSheet;
use super::names::SetNames;
use super::outputs::{Bundle, Output};
use super::print_outputs::{MadePdf, Pages, PlannedPdf, PrintOutputs};
use crate::diagnostic::Diagnostic;
use crate::document::Edition;
use crate::export::pdf::{self, Chapter, CompactKey, KeySheet};

/// Typst remembers every page that it lays out, so a class set is made a few files at a time.
const SHEETS_AT_ONCE: usize = 8;
/// Up to this many sheets, both editions are typeset whole at once.
const SMALL_CLASS: usize = 40;

/// A class set in one edition.
struct Set<'a> {
    edition: Edition,
    chapters: Vec<&'a Chapter>,
    /// Those that could be made, if any were needed.
    sheets: Vec<MadePdf>,
}

impl PrintOutputs<'_> {
    /// `bundles` has one for each of the request's editions.
    pub fn add_class_set(
        &self,
        names: &SetNames,
        sheets: &[MadeSheet],
        bundles: &mut [Bundle],
    ) -> Vec<Diagnostic> {
        let request = self.compilation.course.request;
        let (stem, pupils) = (&names.stem, request.pupils());
        let editions = if request.only_compact_key {
            &[]
        } else {
            &request.editions[..]
        };
        let needs_sheets =
            !request.only_joined_sheets || self.compilation.typesetter().makes_pieces();
        let (mut sets, mut diagnostics) = (Vec::new(), Vec::new());
        for (place, &edition) in editions.iter().enumerate() {
            let mut set = Set {
                edition,
                chapters: sheets.iter().map(|it| &it.chapters[place]).collect(),
                sheets: Vec::new(),
            };
            if needs_sheets {
                self.print_sheets(&mut set, stem, &mut diagnostics);
            }
            sets.push(set);
        }

        let mut rest = Vec::new();
        let path = format!("{stem}-all.pdf");
        let joined: Vec<_> = sets.par_iter().map(|set| self.join(set)).collect();
        for ((set, joined), bundle) in sets.into_iter().zip(joined).zip(&mut *bundles) {
            if !request.only_joined_sheets {
                bundle
                    .outputs
                    .extend(set.sheets.into_iter().map(|it| it.output));
            }
            match joined {
                Some(pdf) => bundle.outputs.push(Output::new(&path, pdf)),
                None => rest.push(PlannedPdf {
                    edition: set.edition,
                    path: path.clone(),
                    pages: Pages::Joined(set.chapters),
                    pupils,
                }),
            }
        }
        let answers: Vec<&KeySheet> = sheets.iter().flat_map(|it| &it.answers).collect();
        rest.extend(CompactKey::new(&answers).map(|key| PlannedPdf {
            edition: Edition::Teacher,
            path: format!("{}.pdf", names.key),
            pages: Pages::Key(key),
            pupils,
        }));
        for few in rest.chunks(if sheets.len() <= SMALL_CLASS { 3 } else { 1 }) {
            for (planned, made) in few.iter().zip(self.pdfs(few, &mut diagnostics)) {
                if let Some(bundle) = bundles.iter_mut().find(|it| it.edition == planned.edition) {
                    bundle.outputs.extend(made.map(|made| made.output));
                }
            }
            pdf::forget_old_layouts(0);
        }
        diagnostics
    }

    fn print_sheets(&self, set: &mut Set, stem: &str, diagnostics: &mut Vec<Diagnostic>) {
        let pupils = self.compilation.course.request.pupils();
        let plan = |(index, &chapter)| PlannedPdf {
            edition: set.edition,
            path: format!("{stem}-{}.pdf", index + 1),
            pages: Pages::Single(chapter),
            pupils: pupils.get(index..=index).unwrap_or_default(),
        };
        let planned: Vec<_> = set.chapters.iter().enumerate().map(plan).collect();
        for few in planned.chunks(SHEETS_AT_ONCE) {
            set.sheets
                .extend(self.pdfs(few, diagnostics).into_iter().flatten());
            // The next sheets have most of their pages in common with these.
            pdf::forget_old_layouts(1);
        }
    }

    /// From the sheets' own PDFs. `None` if the set must be typeset whole.
    fn join(&self, set: &Set) -> Option<Vec<u8>> {
        let typesetter = self.compilation.typesetter();
        if !typesetter.makes_pieces() || set.sheets.len() < set.chapters.len() {
            return None;
        }
        let pdfs = set
            .sheets
            .iter()
            .map(|it| it.output.content.to_bytes().ok());
        let has_barrier = set.sheets.iter().any(|it| !it.is_accessible);
        typesetter.join_sheets(&set.chapters, pdfs.collect::<Option<_>>()?, has_barrier)
    }

    fn pdfs(&self, planned: &[PlannedPdf], found: &mut Vec<Diagnostic>) -> Vec<Option<MadePdf>> {
        let print = |planned: &PlannedPdf| {
            let mut found = Vec::new();
            (self.pdf(planned, &mut found), found)
        };
        let (made, each): (_, Vec<_>) = planned.par_iter().map(print).unzip();
        found.extend(each.into_iter().flatten());
        made
    }
}
