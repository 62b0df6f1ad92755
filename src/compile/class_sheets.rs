//! Makes the sheets of a lesson's class sets, as far as their chapters, short answers and pages.

use rayon::prelude::*;

use super::class_plan::SetPlan;
use super::compilation::Compilation;
use super::editions::{EditionMaker, Editions};
use super::request::Request;
use super::selections::Selection;
use super::web_outputs::WebOutputs;
use crate::diagnostic::Diagnostic;
use crate::document::Edition;
use crate::export::Content;
use crate::export::pdf::{Chapter, KeySheet, Sheet};
use crate::resolve::Variant;
use crate::runner::{Paid, Runner};

pub(super) struct MadeSheet {
    /// In the order of the request's editions, if it is to be printed.
    pub chapters: Vec<Chapter>,
    /// If the teacher's edition is among them.
    pub answers: Option<KeySheet>,
    pub page: Option<Content>,
}

pub(super) struct ClassSheets {
    /// By set, and then by sheet.
    pub sets: Vec<Vec<MadeSheet>>,
    pub diagnostics: Vec<Diagnostic>,
    /// A verdict depends on other lessons.
    pub needed_repeats: bool,
}

impl ClassSheets {
    /// Each sheet has a budget of its own, in which the lesson's results, `paid`, are free. Its
    /// exercises are made once for all the sets.
    pub fn make(
        compilation: &Compilation,
        maker: &EditionMaker,
        web: &WebOutputs,
        selections: &[Selection],
        plans: &[SetPlan],
        paid: &Paid,
    ) -> Self {
        let request = compilation.course.request;
        let make = |index: usize| {
            let pupil = request.pupils().get(index);
            let sheet = Sheet {
                number: index + 1,
                pupil: pupil.map(|pupil| pupil.name.as_str()),
                duplex: request.duplex,
            };
            let work = |runner: &Runner, variant: Variant| {
                let mut found = Vec::new();
                let chosen = plans.iter().map(|plan| &selections[plan.selections[index]]);
                let (rendered, editions) = maker.editions(variant, chosen, runner, &mut found);
                maker.versions.note(sheet.number, &rendered);
                let mut made = Vec::new();
                for editions in &editions {
                    let mut own = MadeSheet::new(request, editions, sheet);
                    if request.wants_sheet_pages() {
                        match web.sheet_page(&editions.students, &rendered, sheet.number) {
                            Ok(page) => own.page = Some(page),
                            Err(error) => found.push(error),
                        }
                    }
                    made.push(own);
                }
                (made, found)
            };
            let dealt = pupil.map_or(sheet.number, |pupil| Variant::sheet_of(&pupil.identity()));
            maker.meter(&compilation.repeats, dealt, paid.clone(), work)
        };
        let mut all = Self {
            sets: plans.iter().map(|_| Vec::new()).collect(),
            diagnostics: Vec::new(),
            needed_repeats: false,
        };
        let sheets: Vec<_> = (0..request.sheets()).into_par_iter().map(make).collect();
        for sheet in sheets {
            let (made, found) = sheet.value;
            for (set, made) in all.sets.iter_mut().zip(made) {
                set.push(made);
            }
            all.diagnostics.extend(found);
            all.needed_repeats |= sheet.needed_repeats;
        }
        all.diagnostics.extend(maker.repeat_warnings());
        all
    }
}

impl MadeSheet {
    fn new(request: &Request, editions: &Editions, sheet: Sheet) -> Self {
        let chapter = |&edition: &Edition| editions.chapter(edition, Some(sheet));
        let printed = if request.wants_printed_sheets() {
            &request.editions[..]
        } else {
            &[]
        };
        let has_key = printed.contains(&Edition::Teacher);
        Self {
            page: None,
            chapters: printed.iter().map(chapter).collect(),
            answers: has_key.then(|| KeySheet::new(&editions.teacher, sheet)),
        }
    }
}
