//! One PDF to print. It comes from the compiler's one way in, so it is the file that a build writes.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::class_list::LIST_NAME;
use super::size::PaperSize;
use crate::compile::{ClassList, Exporter, MAX_SHEETS, MemoryFiles, Request, compile};
use crate::course_path::lesson_stem;
use crate::diagnostic::Fault;
use crate::document::Edition;
use crate::export::pdf;
use crate::notebook::findings::Findings;
use crate::notebook::lesson_text::{LessonText, first_error};
use crate::notebook::{Ask, Notebook};

#[derive(Deserialize)]
pub struct Print {
    /// The open one. A book needs none.
    lesson: Option<LessonText>,
    what: Printout,
    level: Option<String>,
    edition: Edition,
    paper: PaperSize,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Printout {
    Handout,
    ClassSet(ClassSet),
    Book,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ClassSet {
    sheets: usize,
    /// The text of a class list, which takes the place of `sheets`.
    names: Option<String>,
    duplex: bool,
    /// The teacher's edition is only the answers.
    compact_key: bool,
}

#[derive(Serialize)]
pub struct Printed {
    /// In base64. There is none if there are errors.
    pdf: Option<String>,
    #[serde(flatten)]
    findings: Findings,
}

impl Ask for Print {
    type Reply = Printed;

    fn answer(self, notebook: &Notebook) -> Result<Printed, Fault> {
        let request = self.request()?;
        let files = match &self.lesson {
            Some(lesson) => lesson.files(notebook),
            None => MemoryFiles {
                beneath: Some(notebook.store),
                ..MemoryFiles::default()
            },
        };
        let compiled = compile(&files, &request, notebook.cache);
        pdf::forget_old_layouts(1);

        let findings = Findings::new(compiled.report.diagnostics, &files);
        let mut pdf = None;
        // A book is made even if a lesson fails, but it would lack that lesson.
        if !findings.has_errors() {
            let mut outputs = compiled.outputs.iter();
            let (_, content) = outputs
                .find(|(path, _)| self.is_wanted(path))
                .ok_or_else(|| Fault::new("there is no lesson to print"))?;
            let bytes = content.to_bytes();
            pdf = Some(STANDARD.encode(bytes.map_err(|error| Fault::new(error.to_string()))?));
        }
        Ok(Printed { pdf, findings })
    }
}

impl Print {
    fn request(&self) -> Result<Request, Fault> {
        let mut request = Request {
            editions: vec![self.edition],
            exporters: Exporter::PRINT.into(),
            only_joined_sheets: true,
            paper: Some(self.paper.setting()),
            ..Request::default()
        };
        if matches!(self.what, Printout::Book) {
            return Ok(request);
        }
        let lesson = self.lesson.as_ref();
        let lesson = lesson.ok_or_else(|| Fault::new("no lesson is open"))?;
        request.lesson = Some(lesson.path.clone());
        request.level = self.level.clone();
        request.exporters = vec![Exporter::Handouts];
        if let Printout::ClassSet(set) = &self.what {
            set.add_to(&mut request)?;
            request.only_compact_key = self.wants_compact_key();
        }
        Ok(request)
    }

    fn wants_compact_key(&self) -> bool {
        self.edition == Edition::Teacher
            && matches!(&self.what, Printout::ClassSet(set) if set.compact_key)
    }

    /// A class set comes with its lesson's handout, and a book with every lesson's.
    fn is_wanted(&self, output: &str) -> bool {
        let path = self.lesson.as_ref().map_or("", |lesson| &lesson.path);
        let is = |name: &str| output == format!("{}{name}.pdf", self.edition.prefix());
        let is_handout = is(lesson_stem(path).unwrap_or(path));
        match &self.what {
            Printout::Handout => is_handout,
            Printout::ClassSet(_) if self.wants_compact_key() => {
                !is_handout && output.ends_with("-key.pdf")
            }
            Printout::ClassSet(_) => !is_handout && output.ends_with("-all.pdf"),
            Printout::Book => is("course"),
        }
    }
}

impl ClassSet {
    pub fn add_to(&self, request: &mut Request) -> Result<(), Fault> {
        request.duplex = self.duplex;
        match (&self.names, self.sheets) {
            (Some(names), _) => {
                let list = ClassList::read(LIST_NAME, names.as_bytes());
                request.class_list = Some(list.map_err(|found| first_error(vec![found]))?);
            }
            (None, sheets @ 1..=MAX_SHEETS) => {
                request.exporters.push(Exporter::ClassSet { sheets })
            }
            (None, _) => {
                let cause = format!("a class set has from 1 to {MAX_SHEETS} sheets");
                return Err(Fault::new(cause));
            }
        }
        Ok(())
    }
}
