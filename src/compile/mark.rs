//! Marks a class: makes each sheet that was handed in again, and marks its files against its key.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::class_list::{ClassList, MAX_SHEETS};
use super::course::Course;
use super::dependencies::Dependencies;
use super::editions::EditionMaker;
use super::files::Files;
use super::repeats::Repeats;
use super::request::{Exporter, Request};
use super::selections::Selection;
use crate::diagnostic::{Diagnostic, Fault};
use crate::document::{Document, Level, RenderedBlocks, Teacher};
use crate::export::pdf::Typesetter;
use crate::export::{Templates, marks};
use crate::marking::{
    Book, ClassMarks, HandIn, HandedFile, MAX_HAND_INS, MarkedFile, Notice, SheetKey, assemble,
};
use crate::resolve::Variant;
use crate::runner::{Cache, Paid};

/// Each seed and size of set is a build of its own, and a file may claim any.
const MOST_SETS: usize = 8;

pub struct MarkRequest<'a> {
    /// The lesson's file.
    pub lesson: &'a str,
    pub handed_in: &'a [HandedFile],
    pub class_list: Option<&'a ClassList>,
}

/// A class as the engine has marked it, ready for the teacher's scores and then to be written.
pub struct Marking {
    pub class: ClassMarks,
    /// The names on the class list.
    roll: Vec<String>,
    templates: Templates,
}

/// What a class set was built with.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Set {
    seed: Option<u64>,
    sheets: usize,
}

/// Fails if the lesson has an error. A file that cannot be marked only gets a notice.
pub fn mark(
    files: &dyn Files,
    request: &MarkRequest,
    cache: &Cache,
) -> Result<Marking, Vec<Diagnostic>> {
    let (mut hand_ins, mut notices) = (Vec::new(), Vec::new());
    for read in request.handed_in.iter().flat_map(HandedFile::read) {
        match read {
            Ok(hand_in) => hand_ins.push(hand_in),
            Err(notice) => notices.push(notice),
        }
        if hand_ins.len() > MAX_HAND_INS {
            return Err(vec![too_many_files().into()]);
        }
    }
    let plain = Set::default().request(request.lesson);
    let course = Course::read(files, &plain)?;
    let look = |document: &Document<Teacher>, rendered: &RenderedBlocks| {
        (
            document.title.clone(),
            SheetKey::new(document, rendered).columns(),
        )
    };
    let (title, columns) = Sheets::with(&course, cache, |sheets| sheets.make(0, None, look))??;
    if columns.is_empty() {
        let fault = Fault::new("this lesson has no exercise or blank to mark")
            .hint("name the lesson that the pupils did");
        return Err(vec![
            Diagnostic::error(fault).in_file(&course.lessons[0].lesson.source),
        ]);
    }
    let (named, settings) = (&course.lessons[0], &course.lessons[0].lesson.settings);
    let mut class = ClassMarks {
        lesson: named.name.clone(),
        title,
        course_title: course.settings.title.clone(),
        words: course
            .templates
            .words(&settings.lang)
            .map_err(|it| vec![it])?,
        settings: settings.clone(),
        columns: Vec::new(),
        pupils: Vec::new(),
        absent: Vec::new(),
        notices,
    };
    let mut marked = Vec::new();
    for (set, hand_ins) in by_set(hand_ins, &mut class) {
        let request = set.request(request.lesson);
        let course = Course::read(files, &request)?;
        for result in Sheets::with(&course, cache, |sheets| sheets.mark(hand_ins))? {
            match result {
                Ok(file) => marked.push(file),
                Err(notice) => class.notices.push(notice),
            }
        }
    }
    let pupils = request.class_list.iter().flat_map(|list| &list.pupils);
    let roll: Vec<String> = pupils.map(|pupil| pupil.name.clone()).collect();
    assemble(&mut class, columns, marked, &roll);
    Ok(Marking {
        class,
        roll,
        templates: course.templates,
    })
}

pub fn too_many_files() -> Fault {
    Fault::new(format!("there are more than {MAX_HAND_INS} files to mark"))
        .hint("mark one class at a time")
}

impl Marking {
    pub fn book(&self) -> Book {
        Book::new(&self.class, &self.roll)
    }

    pub fn report(&self) -> Result<String, Diagnostic> {
        marks::report(&self.class, &self.templates)
    }

    /// The PDF, and its warnings.
    pub fn feedback(
        &self,
        files: &dyn Files,
    ) -> Result<(Vec<u8>, Vec<Diagnostic>), Vec<Diagnostic>> {
        let typesetter = Typesetter {
            templates: &self.templates,
            installed_fonts: &|| files.installed_fonts(),
        };
        let printed = marks::feedback(&self.class, &typesetter)?;
        Ok((printed.pdf, printed.warnings))
    }
}

impl Set {
    /// `None` if no build could have made the sheet.
    fn of(hand_in: &HandIn, levels: usize) -> Option<Self> {
        let sheet = &hand_in.sheet;
        let seed = sheet
            .seed
            .as_ref()
            .map(|seed| seed.parse())
            .transpose()
            .ok()?;
        let variant = Variant {
            sheet: sheet.number,
            sheets: sheet.of,
            ..Variant::default()
        };
        let has_level = sheet
            .level
            .is_none_or(|level| (1..=levels).contains(&level));
        // The lesson's own page is the same, whatever set was built with it.
        let sheets = if sheet.number == 0 { 0 } else { sheet.of };
        (variant.exists() && sheets <= MAX_SHEETS && has_level).then_some(Self { seed, sheets })
    }

    fn request(self, lesson: &str) -> Request {
        Request {
            lesson: Some(lesson.into()),
            seed: self.seed,
            exporters: vec![Exporter::ClassSet {
                sheets: self.sheets,
            }],
            ..Request::default()
        }
    }
}

/// Leaves out, with a notice, the files that are of no sheet of this lesson.
fn by_set(hand_ins: Vec<HandIn>, class: &mut ClassMarks) -> Vec<(Set, Vec<HandIn>)> {
    let mut sets: BTreeMap<Set, Vec<HandIn>> = BTreeMap::new();
    let mut refuse =
        |hand_in: &HandIn, fault| class.notices.push(Notice::refusal(&hand_in.file, fault));
    for hand_in in hand_ins {
        if !hand_in.has_file_name_of(&class.lesson) && hand_in.title != class.title {
            refuse(&hand_in, hand_in.other_lesson());
        } else if let Some(set) = Set::of(&hand_in, class.settings.levels.len()) {
            sets.entry(set).or_default().push(hand_in);
        } else {
            let fault = Fault::new("it names a sheet or a level that this lesson does not have");
            refuse(
                &hand_in,
                fault.hint("it is damaged, or from another version of the lesson"),
            );
        }
    }
    let mut sets = Vec::from_iter(sets);
    sets.sort_by_key(|(_, hand_ins)| std::cmp::Reverse(hand_ins.len()));
    for hand_in in sets
        .iter()
        .skip(MOST_SETS)
        .flat_map(|(_, hand_ins)| hand_ins)
    {
        let cause = format!(
            "the files are from more than {MOST_SETS} class sets, and this is from one of the rarest"
        );
        refuse(hand_in, Fault::new(cause).hint("mark it by itself"));
    }
    sets.truncate(MOST_SETS);
    sets
}

/// Makes the sheets of one set, as a build does.
struct Sheets<'a> {
    course: &'a Course<'a>,
    cache: &'a Cache,
    maker: EditionMaker<'a>,
    repeats: Repeats<'a>,
    /// The results of the lesson itself, which are free on each sheet.
    paid: Paid,
}

impl Sheets<'_> {
    fn with<T>(
        course: &Course,
        cache: &Cache,
        work: impl FnOnce(&Sheets) -> T,
    ) -> Result<T, Vec<Diagnostic>> {
        let named = &course.lessons[0];
        let words = course.templates.words(&named.lesson.settings.lang);
        let words = words.map_err(|found| vec![found])?;
        let dependencies = Dependencies::read(course, named);
        let mut found = named.lesson.diagnostics.clone();
        let maker = EditionMaker::new(course, named, &dependencies, &words, cache, &mut found);
        let (repeats, whole) = (Repeats::new(course, cache), Selection::main(course, named));
        let first = maker.meter(&repeats, 0, Paid::default(), |runner, variant| {
            let mut found = found.clone();
            maker.editions(variant, [&whole], runner, &mut found);
            found
        });
        refuse_errors(course, first.value)?;
        let paid = first.budget.paid().clone();
        Ok(work(&Sheets {
            course,
            cache,
            maker,
            repeats,
            paid,
        }))
    }

    /// `level` counts from 1.
    fn make<T>(
        &self,
        sheet: usize,
        level: Option<usize>,
        look: impl Fn(&Document<Teacher>, &RenderedBlocks) -> T,
    ) -> Result<T, Vec<Diagnostic>> {
        let named = &self.course.lessons[0];
        let level = level.map(|number| Level {
            name: named.lesson.settings.levels[number - 1].clone(),
            index: number - 1,
        });
        let name = named.name.clone();
        let selection = Selection { name, level };
        let made = self.maker.meter(
            &self.repeats,
            sheet,
            self.paid.clone(),
            |runner, variant| {
                let mut found = Vec::new();
                let (rendered, editions) =
                    self.maker
                        .editions(variant, [&selection], runner, &mut found);
                refuse_errors(self.course, found)?;
                Ok(look(&editions[0].teacher, &rendered))
            },
        );
        made.value
    }

    fn mark(&self, hand_ins: Vec<HandIn>) -> Vec<Result<MarkedFile, Notice>> {
        let mut by_sheet: BTreeMap<_, Vec<HandIn>> = BTreeMap::new();
        for hand_in in hand_ins {
            by_sheet
                .entry((hand_in.sheet.number, hand_in.sheet.level))
                .or_default()
                .push(hand_in);
        }
        let mark_sheet = |((number, level), hand_ins): (_, Vec<HandIn>)| {
            let sheets = self.make(number, level, |document, rendered| {
                let key = SheetKey::new(document, rendered);
                hand_ins
                    .par_iter()
                    .map(|it| key.mark(it, self.cache))
                    .collect::<Vec<_>>()
            });
            let sheets = sheets.unwrap_or_else(|found| {
                let fault = Fault::new(format!(
                    "its sheet cannot be made: {}",
                    found[0].fault.message
                ));
                let fault = fault.hint("build the class set again to see where the fault is");
                hand_ins.iter().map(|_| Err(fault.clone())).collect()
            });
            let result = |(hand_in, sheet): (HandIn, Result<_, Fault>)| match sheet {
                Ok(sheet) => Ok(MarkedFile { hand_in, sheet }),
                Err(fault) => Err(Notice::refusal(&hand_in.file, fault)),
            };
            hand_ins
                .into_iter()
                .zip(sheets)
                .map(result)
                .collect::<Vec<_>>()
        };
        by_sheet.into_par_iter().flat_map_iter(mark_sheet).collect()
    }
}

/// Warnings are for whoever builds the lesson.
fn refuse_errors(course: &Course, mut found: Vec<Diagnostic>) -> Result<(), Vec<Diagnostic>> {
    found.retain(Diagnostic::is_error);
    // Each edition finds them.
    found.sort_by_key(|it| it.fault.span.as_ref().map(|span| span.start));
    found.dedup();
    for error in &mut found {
        error
            .source
            .get_or_insert_with(|| course.lessons[0].lesson.source.clone());
    }
    if found.is_empty() { Ok(()) } else { Err(found) }
}
