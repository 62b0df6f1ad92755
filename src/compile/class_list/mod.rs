//! A class list, from a plain list of names or a spreadsheet's export.
//!
//! It reads only what it is sure of. Anything that could be read in two ways is refused, at its
//! line.

mod columns;
mod table;
#[cfg(test)]
mod tests;
mod unheaded;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::columns::Columns;
use crate::diagnostic::{Diagnostic, Fault, SourceFile, Span};
use crate::hash::{Digest, digest};
use crate::life::text::decode;
use crate::pupil_name;
use crate::spreadsheet::{Row, headings, is_plain_text, is_workbook};

/// Of a class set, numbered or named.
pub const MAX_SHEETS: usize = 500;
pub const MAX_CLASS_LIST_BYTES: usize = 1 << 20;

const SAVE_AS_CSV: &str =
    "save it as CSV, or copy the names into a plain text file, one on each line";

#[derive(Clone, Debug)]
pub struct ClassList {
    pub(super) source: Arc<SourceFile>,
    /// In the file's order: at least one, and no two of one name.
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Debug)]
pub struct Pupil {
    /// As it is printed.
    pub name: String,
    /// As it is written; empty if the list gives none.
    pub level: String,
    /// Of the pupil's row.
    pub(super) span: Span,
}

impl ClassList {
    /// `file` is what messages call it.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = text(bytes)
            .map_err(|fault| Diagnostic::error(fault).in_file(&SourceFile::new(file, "")))?;
        let source = SourceFile::new(file, text);
        match pupils(&source) {
            Ok(pupils) => Ok(Self { source, pupils }),
            Err(fault) => Err(Diagnostic::error(fault).in_file(&source)),
        }
    }

    pub fn has_levels(&self) -> bool {
        self.pupils.iter().any(|pupil| !pupil.level.is_empty())
    }

    /// Stands for the names and levels in their order, however the file was saved.
    pub fn digest(&self) -> Digest {
        let pupils = self.pupils.iter().map(|pupil| (&pupil.name, &pupil.level));
        digest(&pupils.collect::<Vec<_>>())
    }
}

impl Pupil {
    /// What the pupil's sheet is drawn from.
    pub(super) fn identity(&self) -> String {
        pupil_name::identity(&self.name)
    }
}

fn text(bytes: &[u8]) -> Result<String, Fault> {
    if is_workbook(bytes) {
        return Err(Fault::new(
            "this class list is a spreadsheet or a document, which lifedoc cannot read",
        )
        .hint(SAVE_AS_CSV));
    }
    if bytes.len() > MAX_CLASS_LIST_BYTES {
        let limit = MAX_CLASS_LIST_BYTES >> 20;
        return Err(
            Fault::new(format!("this class list is larger than {limit} MB"))
                .hint("check that it is the right file, and keep only one class in it"),
        );
    }
    let text = decode(bytes);
    if !is_plain_text(&text) {
        return Err(Fault::new("this class list is not plain text or CSV").hint(SAVE_AS_CSV));
    }
    Ok(text)
}

fn pupils(source: &SourceFile) -> Result<Vec<Pupil>, Fault> {
    let table = table::read(&source.text)?;
    let (columns, rows) = Columns::find(&table)?;
    let mut pupils = Vec::new();
    let mut seen = BTreeMap::new();
    for row in rows {
        let Some(pupil) = pupil(&columns, row).map_err(|fault| fault.at(row.span.clone()))? else {
            continue;
        };
        if let Some(first) = seen.insert(pupil_name::words(&pupil.name), row.span.start) {
            let line = source.line_at(first);
            return Err(Fault::new(format!(
                "`{}` is on line {line} too, so two sheets could not be told apart",
                pupil.name
            ))
            .at(pupil.span)
            .hint("add an initial or a number to one of them, or remove the repeated line"));
        }
        if pupils.len() == MAX_SHEETS {
            return Err(
                Fault::new(format!("this class list has more than {MAX_SHEETS} pupils"))
                    .at(pupil.span)
                    .hint("make a list for each class, and build each into its own folder with -o"),
            );
        }
        pupils.push(pupil);
    }
    if pupils.is_empty() {
        let fault = Fault::new("this class list has no names")
            .hint("write each pupil's name on a line of its own");
        let span = table.rows.first().map(|row| row.span.clone());
        return Err(fault.at(span.unwrap_or_default()));
    }
    Ok(pupils)
}

/// `None` for a row that is nobody's, such as one that is only numbered, or holds averages.
fn pupil(columns: &Columns, row: &Row) -> Result<Option<Pupil>, Fault> {
    if !row.cells.iter().any(|cell| pupil_name::has_letters(cell)) {
        return Ok(None);
    }
    let written = columns.name(row)?;
    if headings::is_summary(&written) {
        return Ok(None);
    }
    Ok(Some(Pupil {
        name: pupil_name::checked(&written)?,
        level: pupil_name::tidy(columns.level(row)),
        span: row.span.clone(),
    }))
}
