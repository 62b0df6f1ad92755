//! Compiles one lesson. The host gets nothing until all of it is made, so a fault leaves the
//! lesson's last good outputs in place.

use super::class_list::ClassList;
use super::class_plan::{self, SetPlan};
use super::class_sheets::ClassSheets;
use super::compilation::Compilation;
use super::course::{BUILD, CourseLesson};
use super::dependencies::Dependencies;
use super::editions::EditionMaker;
use super::exporters::{Exported, Exporters};
use super::names::OutputNames;
use super::outputs::{BundleName, LessonPart, LessonVersion};
use super::request::Exporter;
use super::saved::{searches_path, unseal};
use super::selections::Selection;
use super::unfixed_seeds;
use crate::diagnostic::{Diagnostic, Severity};
use crate::document::Edition;
use crate::export::html::Navigation;
use crate::hash::{Digest, digest};
use crate::runner::{Paid, SearchResult};

/// The exporters that make something of each lesson, and what they make.
const PARTS: [(Exporter, LessonPart); 3] = [
    (Exporter::Figures, LessonPart::Figures),
    (Exporter::Pages, LessonPart::Page),
    (Exporter::Handouts, LessonPart::Handout),
];

pub(super) struct LessonJob<'a> {
    compilation: &'a Compilation<'a>,
    named: &'a CourseLesson,
    navigation: Navigation,
    dependencies: Dependencies,
    /// Stands for all that its figures depend on.
    digest: Digest,
    selections: Vec<Selection>,
    /// Its class sets, or the faults of a class list that does not fit its levels.
    plans: Result<Vec<SetPlan>, Vec<Diagnostic>>,
    /// Of the outputs that do not have their usual names.
    pub notices: Vec<String>,
}

impl<'a> LessonJob<'a> {
    pub fn new(compilation: &'a Compilation<'a>, index: usize) -> Self {
        let course = compilation.course;
        let named = &course.lessons[index];
        let mut names = output_names(compilation, named);
        let selections = Selection::all(course, named, &mut names);
        let plans = class_plan::plan(course.request, &selections, &mut names);
        let link = |it: &Selection| Some((it.level.clone()?, it.name.clone()));
        let navigation = Navigation {
            lesson: named.name.clone(),
            sheet: None,
            previous: course.lessons[..index].last().map(CourseLesson::listing),
            next: course.lessons.get(index + 1).map(CourseLesson::listing),
            levels: selections[1..].iter().filter_map(link).collect(),
            has_pdf: course.request.links_to_handouts,
        };
        let dependencies = Dependencies::read(course, named);
        let digest = digest(&(
            course.digest,
            &selections,
            &named.lesson.source.text,
            dependencies.digest,
        ));
        Self {
            compilation,
            named,
            navigation,
            dependencies,
            digest,
            selections,
            plans,
            notices: names.notices,
        }
    }

    pub fn version(&self) -> LessonVersion<'_> {
        let source = &self.named.lesson.source;
        let settings = &self.compilation.course.settings_text;
        let files = std::iter::once(&source.name)
            .chain(&self.dependencies.paths)
            .chain(&self.compilation.course.settings_file);
        LessonVersion {
            name: &self.named.name,
            files: files.map(String::as_str).collect(),
            source: digest(&(settings, &source.text, self.dependencies.files_digest)),
        }
    }

    /// They depend on what the host has, so they do not keep a lesson from being fresh.
    pub fn class_set_warnings(&self) -> Vec<Diagnostic> {
        if self.compilation.saved.has_class_set(&self.named.name) {
            unfixed_seeds::warnings(&self.named.lesson, self.makes_class_set())
        } else {
            Vec::new()
        }
    }

    fn makes_class_set(&self) -> bool {
        self.compilation.course.request.sheets() > 0
    }

    fn digest_of(&self, part: LessonPart) -> Digest {
        match part {
            LessonPart::Figures | LessonPart::Handout => self.digest,
            LessonPart::Page => digest(&(self.digest, &self.navigation)),
            LessonPart::ClassSet | LessonPart::SheetPages => {
                let request = self.compilation.course.request;
                let pupils = request.class_list.as_ref().map(ClassList::digest);
                let plans = self.plans.as_ref().ok();
                digest(&(self.digest, plans, pupils, request.duplex))
            }
        }
    }

    /// Whether the host has all that is asked for already.
    pub fn is_fresh(&self) -> bool {
        let (request, saved) = (self.compilation.course.request, self.compilation.reusable());
        let is_saved = |part: LessonPart| {
            let name = BundleName::Lesson(part, self.named.name.clone());
            let editions = match part {
                LessonPart::SheetPages => &[Edition::Student],
                _ => &request.editions[..],
            };
            editions
                .iter()
                .all(|&edition| saved.is_fresh(edition, &name, self.digest_of(part)))
        };
        self.named.lesson.diagnostics.is_empty()
            && PARTS
                .iter()
                .filter(|(exporter, _)| request.wants(*exporter))
                .all(|&(_, part)| is_saved(part))
            && (!request.wants_printed_sheets() || is_saved(LessonPart::ClassSet))
            && (!request.wants_sheet_pages() || is_saved(LessonPart::SheetPages))
    }

    /// Has no bundles if it has an error.
    pub fn compile(&self) -> Exported {
        let (compilation, lesson) = (self.compilation, &self.named.lesson);
        let request = compilation.course.request;
        self.load_searches();
        let mut found = lesson.diagnostics.clone();
        found.extend(self.plans.as_ref().err().into_iter().flatten().cloned());
        let words = &compilation.words[lesson.settings.lang.as_str()];
        let maker = EditionMaker::new(
            compilation.course,
            self.named,
            &self.dependencies,
            words,
            compilation.cache,
            &mut found,
        );
        let exporters = Exporters::new(compilation, self.named, &self.navigation);
        let with_files = if request.only_joined_sheets {
            &self.selections[..1]
        } else {
            &self.selections
        };
        let first = maker.meter(
            &compilation.repeats,
            0,
            Paid::default(),
            |runner, variant| {
                let mut found = found.clone();
                let (rendered, editions) = maker.editions(variant, with_files, runner, &mut found);
                let mut exported = Exported::default();
                if !found.iter().any(Diagnostic::is_error) {
                    exported = exporters.export(&editions, &rendered, runner);
                }
                exported.diagnostics.extend(found);
                exported
            },
        );
        let (mut exported, mut needed_repeats) = (first.value, first.needed_repeats);
        if (request.wants_printed_sheets() || request.wants_sheet_pages())
            && let Ok(plans) = &self.plans
            && !request.fails(&exported.diagnostics)
        {
            let paid = first.budget.paid().clone();
            let sheets = ClassSheets::make(
                compilation,
                &maker,
                &exporters.web,
                &self.selections,
                plans,
                &paid,
            );
            needed_repeats |= sheets.needed_repeats;
            exported.diagnostics.extend(sheets.diagnostics);
            if !request.fails(&exported.diagnostics) {
                exporters.add_class_sets(plans, sheets.sets, &mut exported);
            }
        }

        if request.fails(&exported.diagnostics) {
            exported.bundles.clear();
            exported.chapters.clear();
        }
        // Warnings are not stored, so a lesson that has any is compiled each time, to repeat them.
        if exported.diagnostics.is_empty() && !needed_repeats {
            for bundle in &mut exported.bundles {
                if let BundleName::Lesson(part, _) = bundle.name {
                    bundle.digest = Some(self.digest_of(part));
                }
            }
        }
        exported
    }

    fn load_searches(&self) {
        let path = searches_path(&self.named.name);
        for edition in Edition::ALL {
            let saved = self.compilation.reusable().state(edition, &path);
            if let Some((build, results)) =
                saved.and_then(|bytes| unseal::<(String, Vec<SearchResult>)>(&bytes))
                && build == BUILD
            {
                for result in results {
                    self.compilation.cache.add_search(result);
                }
            }
        }
    }

    /// In the order of the text, once each, and as severe as the request takes them.
    pub fn tidy(&self, mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let identity = |found: &Diagnostic| {
            let file = found.source.as_ref().map(|source| source.name.clone());
            let start = found
                .fault
                .span
                .as_ref()
                .map_or(usize::MAX, |span| span.start);
            // Each sheet of a class set may find a claim false in its own way.
            let is_claim = found.severity == Severity::FalseClaim;
            (
                file,
                start,
                (!is_claim).then(|| found.fault.message.clone()),
            )
        };
        found.sort_by_cached_key(identity);
        found.dedup_by_key(|found| identity(found));
        for found in &mut found {
            if self.compilation.course.request.is_error(found) {
                found.severity = Severity::Error;
            }
            found
                .source
                .get_or_insert_with(|| self.named.lesson.source.clone());
        }
        found
    }
}

fn output_names<'a>(compilation: &Compilation, named: &'a CourseLesson) -> OutputNames<'a> {
    let course = compilation.course;
    let mut lessons = Vec::new();
    // Otherwise no name is asked for, and a folder need not be listed.
    if course.request.sheets() > 0 || !named.lesson.settings.levels.is_empty() {
        lessons = course.lessons_around(&named.name);
        // A whole course takes the place of all other lessons.
        if course.only_lesson().is_some() {
            lessons.extend(compilation.saved.lessons());
        }
    }
    OutputNames::new(&named.name, &lessons)
}
