//! The students' web page of a lesson, or a page for each sheet of a class set, to be sent out.

use std::sync::{Mutex, PoisonError};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::archive::Archive;
use crate::compile::{
    Bundle, BundleName, Course, Exporter, Inspection, LessonPart, NothingSaved, Output, Receiver,
    Request,
};
use crate::course_path::split;
use crate::diagnostic::Fault;
use crate::document::Edition;
use crate::notebook::findings::Findings;
use crate::notebook::lesson_text::LessonText;
use crate::notebook::paper::ClassSet;
use crate::notebook::{Ask, Notebook};

#[derive(Deserialize)]
pub struct Homework {
    lesson: LessonText,
    /// A class list with levels overrides it.
    level: Option<String>,
    set: Option<PageSet>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PageSet {
    #[serde(flatten)]
    sheets: ClassSet,
    /// The name of the zip's one folder.
    folder: String,
    /// That of the file that says who gets which page, if the set has names.
    list_name: String,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MadeHomework {
    /// The page, or a set's zip, in base64. There are none if there are errors.
    bytes: Option<String>,
    /// The files that the page links to, and does not hold.
    attachments: Vec<String>,
    /// Its source then holds the answers.
    checks_itself: bool,
    #[serde(flatten)]
    findings: Findings,
}

/// Keeps one part of the lesson's outputs.
struct Pages(LessonPart, Mutex<Vec<Output>>);

impl Receiver for Pages {
    fn receive(&self, bundle: Bundle) -> Vec<Fault> {
        if matches!(bundle.name, BundleName::Lesson(part, _) if part == self.0) {
            let mut pages = self.1.lock().unwrap_or_else(PoisonError::into_inner);
            pages.extend(bundle.outputs);
        }
        Vec::new()
    }
}

impl Ask for Homework {
    type Reply = MadeHomework;

    fn answer(self, notebook: &Notebook) -> Result<MadeHomework, Fault> {
        let (request, files) = (self.request()?, self.lesson.files(notebook));
        let part = match self.set {
            Some(_) => LessonPart::SheetPages,
            None => LessonPart::Page,
        };
        let pages = Pages(part, Mutex::default());
        let report = match Course::read(&files, &request) {
            Ok(course) => course.compile(notebook.cache, &NothingSaved, &pages),
            Err(found) => found.into(),
        };
        let findings = Findings::new(report.diagnostics, &files);
        if findings.has_errors() {
            return Ok(MadeHomework {
                findings,
                ..MadeHomework::default()
            });
        }
        let pages = pages.1.into_inner().unwrap_or_else(PoisonError::into_inner);
        if pages.len() != request.sheets().max(1) {
            return Err(Fault::new("this lesson has levels").hint("choose one of them"));
        }
        let bytes = match &self.set {
            Some(set) => set.zip(&pages, &request)?,
            None => bytes_of(&pages[0])?,
        };
        let look = |seen: &Inspection| {
            let students = &seen.editions.students;
            let attached = students.attachments.values().map(|it| it.path.clone());
            (attached.collect(), students.settings.self_check)
        };
        let level = request.level.as_deref();
        let (attachments, checks_itself) = self.lesson.inspect_level(notebook, level, look)?;
        Ok(MadeHomework {
            bytes: Some(STANDARD.encode(bytes)),
            attachments,
            checks_itself,
            findings,
        })
    }
}

impl Homework {
    fn request(&self) -> Result<Request, Fault> {
        let mut request = Request {
            lesson: Some(self.lesson.path.clone()),
            editions: vec![Edition::Student],
            exporters: vec![Exporter::Pages],
            links_to_handouts: false,
            pages_stand_alone: true,
            level: self.level.clone(),
            ..Request::default()
        };
        if let Some(set) = &self.set {
            set.sheets.add_to(&mut request)?;
        }
        if request.class_list.iter().any(|list| list.has_levels()) {
            request.level = None;
        }
        Ok(request)
    }
}

impl PageSet {
    fn zip(&self, pages: &[Output], request: &Request) -> Result<Vec<u8>, Fault> {
        let mut archive = Archive::new(&self.folder);
        for page in pages {
            archive.add(split(&page.path).1, &bytes_of(page)?)?;
        }
        if request.class_list.is_some() {
            // The mark and the line endings are for Windows's editor.
            let mut list = String::from('\u{feff}');
            for (page, pupil) in pages.iter().zip(request.pupils()) {
                list += &format!("{}\t{}\r\n", split(&page.path).1, pupil.name);
            }
            archive.add(&self.list_name, list.as_bytes())?;
        }
        archive.finish()
    }
}

fn bytes_of(page: &Output) -> Result<Vec<u8>, Fault> {
    let bytes = page.content.to_bytes();
    bytes.map_err(|error| Fault::new(error.to_string()))
}
