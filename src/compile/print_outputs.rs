//! A lesson's PDFs: each is typeset, unless one that was made from the same things is saved.

use std::sync::Arc;

use rayon::prelude::*;

use super::book::{Book, MadeChapter};
use super::class_list::Pupil;
use super::compilation::Compilation;
use super::course::CourseLesson;
use super::editions::Editions;
use super::outputs::{Bundle, BundleName, LessonPart, Output, Recipe};
use super::saved::{chapter_path, seal};
use crate::diagnostic::Diagnostic;
use crate::document::Edition;
use crate::export::pdf::{Chapter, CompactKey, Origins, Printed};
use crate::hash::digest;
use crate::spool::Spool;

pub(super) struct PrintOutputs<'a> {
    pub compilation: &'a Compilation<'a>,
    pub named: &'a CourseLesson,
}

pub(super) struct Handouts {
    pub bundle: Bundle,
    pub chapter: MadeChapter,
    pub diagnostics: Vec<Diagnostic>,
}

/// A file to typeset.
pub(super) struct PlannedPdf<'a> {
    pub edition: Edition,
    pub path: String,
    pub pages: Pages<'a>,
    /// Whose names it holds.
    pub pupils: &'a [Pupil],
}

#[derive(Hash)]
pub(super) enum Pages<'a> {
    Single(&'a Chapter),
    /// The sheets of a class set.
    Joined(Vec<&'a Chapter>),
    Key(CompactKey),
}

pub(super) struct MadePdf {
    pub output: Output,
    pub is_accessible: bool,
}

impl PrintOutputs<'_> {
    fn name(&self) -> BundleName {
        BundleName::Lesson(LessonPart::Handout, self.named.name.clone())
    }

    /// One for each of `editions`, the first of which goes into the book.
    pub fn handouts(&self, edition: Edition, editions: &[Editions]) -> Handouts {
        let print = |editions: &Editions| {
            let (mut chapter, mut found) = (editions.chapter(edition, None), Vec::new());
            let planned = PlannedPdf {
                edition,
                path: format!("{}.pdf", editions.teacher.name),
                pages: Pages::Single(&chapter),
                pupils: &[],
            };
            let made = self.pdf(&planned, &mut found);
            if let Some(made) = &made {
                chapter.has_barrier = !made.is_accessible;
            }
            (chapter, made, found)
        };
        let printed: Vec<_> = editions.par_iter().map(print).collect();
        let sealed = Arc::new(seal(&printed[0].0));
        let book = Book::new(self.compilation, edition);
        let piece = book.and_then(|book| book.piece(&printed[0].0));
        let (mut outputs, mut diagnostics) = (Vec::new(), Vec::new());
        for (_, made, found) in printed {
            outputs.extend(made.map(|made| made.output));
            diagnostics.extend(found);
        }
        let path = chapter_path(&self.named.name);
        outputs.push(Output::new(path, Spool::from(sealed.clone())));
        Handouts {
            bundle: Bundle::new(edition, self.name(), outputs),
            chapter: MadeChapter { sealed, piece },
            diagnostics,
        }
    }

    /// `None` if Typst found an error.
    pub fn pdf(&self, planned: &PlannedPdf, diagnostics: &mut Vec<Diagnostic>) -> Option<MadePdf> {
        let compilation = self.compilation;
        // Printing was charged when the figures were made.
        let recipe = Recipe {
            digest: digest(&(compilation.course.digest, &planned.pages)),
            cost: 0,
        };
        if let Some((saved, _)) =
            compilation
                .reusable()
                .reuse(planned.edition, &self.name(), recipe.digest)
        {
            let output = Output {
                recipe: Some(recipe),
                ..Output::new(&planned.path, saved)
            };
            // Otherwise it would have had a warning, and so no recipe.
            return Some(MadePdf {
                output,
                is_accessible: true,
            });
        }
        let printed = match self.print(planned) {
            Ok(printed) => printed,
            Err(errors) => {
                diagnostics.extend(errors);
                return None;
            }
        };
        // One with warnings is made again, to repeat them.
        let recipe = printed.warnings.is_empty().then_some(recipe);
        diagnostics.extend(printed.warnings);
        Some(MadePdf {
            output: Output {
                recipe,
                ..Output::new(&planned.path, printed.pdf)
            },
            is_accessible: printed.is_accessible,
        })
    }

    /// With all that it lacks among its warnings.
    fn print(&self, planned: &PlannedPdf) -> Result<Printed, Vec<Diagnostic>> {
        let (request, typesetter) = (
            self.compilation.course.request,
            self.compilation.typesetter(),
        );
        let names: Vec<&str> = planned.pupils.iter().map(|it| it.name.as_str()).collect();
        let (mut printed, origins) = match &planned.pages {
            Pages::Single(chapter) => (typesetter.pdf(&[chapter], None)?, &chapter.origins),
            // The sheets of a joined file come from the same lines.
            Pages::Joined(sheets) => (
                typesetter.joined(sheets, &names, request.duplex)?,
                &sheets[0].origins,
            ),
            Pages::Key(key) => (typesetter.key(key)?, &Origins::default()),
        };
        if let Pages::Single(_) = planned.pages {
            let settings = &self.named.lesson.settings;
            printed
                .warnings
                .extend(typesetter.templates.ignored_settings(settings));
        }
        if let Some(list) = &request.class_list {
            for (index, fault) in printed.take_missing_letters(&names) {
                let warning = Diagnostic::warning(fault.at(planned.pupils[index].span.clone()));
                printed.warnings.push(warning.in_file(&list.source));
            }
        }
        let losses = printed.losses(origins, &self.named.lesson.source.text);
        printed.warnings.extend(losses);
        Ok(printed)
    }
}
