//! The mark book, the report and the feedback, with the teacher's scores in them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::class::Mark;
use crate::compile::{Files, Marking};
use crate::diagnostic::{Diagnostic, Fault};
use crate::export::pdf;
use crate::marking::BookFile;
use crate::notebook::findings::Findings;
use crate::notebook::{Ask, Notebook};

#[derive(Deserialize)]
pub struct MarksFile {
    class: Mark,
    what: TextFile,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum TextFile {
    Book,
    Report,
}

/// A message of its own, since only this one needs the typesetter.
#[derive(Deserialize)]
pub struct Feedback {
    class: Mark,
}

#[derive(Serialize)]
pub struct Made {
    /// In base64. There are none if there are errors.
    bytes: Option<String>,
    #[serde(flatten)]
    findings: Findings,
}

/// A file and its warnings, or errors.
type Written = Result<(Vec<u8>, Vec<Diagnostic>), Vec<Diagnostic>>;

impl Ask for MarksFile {
    type Reply = Made;

    fn answer(self, notebook: &Notebook) -> Result<Made, Fault> {
        make(&self.class, notebook, |marking, _| {
            let text = match self.what {
                TextFile::Book => marking.book().text(BookFile::Marks).into(),
                TextFile::Report => marking.report().map_err(|error| vec![error])?,
            };
            Ok((text.into_bytes(), Vec::new()))
        })
    }
}

impl Ask for Feedback {
    type Reply = Made;

    fn answer(self, notebook: &Notebook) -> Result<Made, Fault> {
        let made = make(&self.class, notebook, Marking::feedback);
        pdf::forget_old_layouts(1);
        made
    }
}

fn make(
    class: &Mark,
    notebook: &Notebook,
    write: impl FnOnce(&Marking, &dyn Files) -> Written,
) -> Result<Made, Fault> {
    let files = class.lesson.files(notebook);
    let marking = class.mark(notebook)?.marking;
    let (bytes, found) = match marking.and_then(|marking| write(&marking, &files)) {
        Ok((bytes, warnings)) => (Some(STANDARD.encode(bytes)), warnings),
        Err(errors) => (None, errors),
    };
    let findings = Findings::new(found, &files);
    Ok(Made { bytes, findings })
}
