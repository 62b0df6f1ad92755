//! Runs a request's exporters on one lesson's editions.

use rayon::prelude::*;

use super::book::MadeChapter;
use super::class_plan::SetPlan;
use super::class_sheets::MadeSheet;
use super::compilation::Compilation;
use super::course::CourseLesson;
use super::editions::Editions;
use super::outputs::{Bundle, BundleName, LessonPart, Output};
use super::print_outputs::PrintOutputs;
use super::request::Exporter;
use super::web_outputs::WebOutputs;
use crate::diagnostic::Diagnostic;
use crate::document::{Edition, RenderedBlocks};
use crate::export::html::Navigation;
use crate::runner::Runner;

#[derive(Default)]
pub(super) struct Exported {
    pub bundles: Vec<Bundle>,
    pub diagnostics: Vec<Diagnostic>,
    pub chapters: Vec<(Edition, MadeChapter)>,
}

pub(super) struct Exporters<'a> {
    compilation: &'a Compilation<'a>,
    pub web: WebOutputs<'a>,
    print: PrintOutputs<'a>,
}

impl<'a> Exporters<'a> {
    pub fn new(
        compilation: &'a Compilation<'a>,
        named: &'a CourseLesson,
        navigation: &'a Navigation,
    ) -> Self {
        Self {
            compilation,
            web: WebOutputs::new(compilation, named, navigation),
            print: PrintOutputs { compilation, named },
        }
    }

    /// `editions` are the lesson's main ones, and then any of its levels.
    pub fn export(
        &self,
        editions: &[Editions],
        rendered: &RenderedBlocks,
        runner: &Runner,
    ) -> Exported {
        let request = self.compilation.course.request;
        if let Err(refusal) = self.check_price(&editions[0], rendered, runner) {
            return Exported {
                diagnostics: vec![refusal],
                ..Exported::default()
            };
        }
        let printed = if request.wants(Exporter::Handouts) {
            &request.editions[..]
        } else {
            &[]
        };
        let handout = |&edition: &Edition| self.print.handouts(edition, editions);
        let (web, handouts) = rayon::join(
            || self.web(editions, rendered, runner),
            || printed.par_iter().map(handout).collect::<Vec<_>>(),
        );
        let mut exported = Exported::default();
        match web {
            Ok(bundles) => exported.bundles = bundles,
            Err(diagnostics) => exported.diagnostics = diagnostics,
        }
        for handout in handouts {
            exported
                .chapters
                .push((handout.bundle.edition, handout.chapter));
            exported.bundles.push(handout.bundle);
            exported.diagnostics.extend(handout.diagnostics);
        }
        exported
    }

    fn wants_gifs(&self) -> bool {
        let request = self.compilation.course.request;
        request.wants(Exporter::Figures) || request.wants(Exporter::Pages)
    }

    /// Comes first, so that nothing is typeset for a lesson whose GIFs will be refused.
    fn check_price(
        &self,
        editions: &Editions,
        rendered: &RenderedBlocks,
        runner: &Runner,
    ) -> Result<(), Diagnostic> {
        let request = self.compilation.course.request;
        if !self.wants_gifs() {
            Ok(())
        } else if request.editions.contains(&Edition::Teacher) {
            self.web.check_price(&editions.teacher, rendered, runner)
        } else {
            self.web.check_price(&editions.students, rendered, runner)
        }
    }

    fn web(
        &self,
        editions: &[Editions],
        rendered: &RenderedBlocks,
        runner: &Runner,
    ) -> Result<Vec<Bundle>, Vec<Diagnostic>> {
        let request = self.compilation.course.request;
        if !self.wants_gifs() {
            return Ok(Vec::new());
        }
        // The teacher's edition has every animation of the students', and of each level.
        let gifs = if request.editions.contains(&Edition::Teacher) {
            self.web.gifs(&editions[0].teacher, rendered, runner)?
        } else {
            self.web.gifs(&editions[0].students, rendered, runner)?
        };
        let make = |edition: &Edition| match edition {
            Edition::Student => {
                let documents = Vec::from_iter(editions.iter().map(|it| &it.students));
                self.web.bundles(&documents, rendered, &gifs)
            }
            Edition::Teacher => {
                let documents = Vec::from_iter(editions.iter().map(|it| &it.teacher));
                self.web.bundles(&documents, rendered, &gifs)
            }
        };
        let mut bundles = Vec::new();
        for made in request.editions.par_iter().map(make).collect::<Vec<_>>() {
            bundles.extend(made.map_err(|found| vec![found])?);
        }
        Ok(bundles)
    }

    /// `sets` has the sheets of each plan.
    pub fn add_class_sets(
        &self,
        plans: &[SetPlan],
        sets: Vec<Vec<MadeSheet>>,
        exported: &mut Exported,
    ) {
        let request = self.compilation.course.request;
        let name = |part| BundleName::Lesson(part, self.print.named.name.clone());
        if request.wants_printed_sheets() {
            let empty =
                |&edition: &Edition| Bundle::new(edition, name(LessonPart::ClassSet), Vec::new());
            let mut bundles: Vec<Bundle> = request.editions.iter().map(empty).collect();
            for (plan, sheets) in plans.iter().zip(&sets) {
                let found = self.print.add_class_set(&plan.names, sheets, &mut bundles);
                exported.diagnostics.extend(found);
            }
            exported.bundles.extend(bundles);
        }
        if request.wants_sheet_pages() {
            let mut pages = Vec::new();
            for (plan, sheets) in plans.iter().zip(sets) {
                for (number, sheet) in (1..).zip(sheets) {
                    let path = format!("{}-{number}.html", plan.names.stem);
                    pages.extend(sheet.page.map(|page| Output::new(path, page)));
                }
            }
            let bundle = Bundle::new(Edition::Student, name(LessonPart::SheetPages), pages);
            exported.bundles.push(bundle);
        }
    }
}
