//! The folder that a class is marked into. The teacher types into its CSV files, so one that has
//! been changed is read and put aside before it is written again.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::write::{cannot_write, replace};
use crate::diagnostic::{Diagnostic, Fault, SourceFile};
use crate::life::text::decode;
use crate::marking::{Book, BookFile, Scores};

const SCORES: &str = "scores.json";
const EARLIER: &str = "earlier";
pub const REPORT: &str = "report.html";
pub const FEEDBACK: &str = "feedback.pdf";
/// Of a file that is read back.
const MAX_BYTES: u64 = 256 << 20;

pub struct MarksFolder<'a>(pub &'a Path);

impl MarksFolder<'_> {
    /// Whether marking writes this path within the folder.
    pub fn has_own(path: &Path) -> bool {
        let names = BookFile::ALL.map(BookFile::name).into_iter();
        names
            .chain([SCORES, EARLIER, REPORT, FEEDBACK])
            .any(|name| path.starts_with(name))
    }

    fn read(&self, name: &str) -> Result<Option<Arc<SourceFile>>, Fault> {
        let path = self.0.join(name);
        let read = fs::metadata(&path).and_then(|file| match file.len() {
            _ if !file.is_file() => Err(io::Error::other("it is not an ordinary file")),
            0..=MAX_BYTES => fs::read(&path),
            _ => Err(io::Error::other("it is too large")),
        });
        match read {
            Ok(bytes) => Ok(Some(SourceFile::new(
                path.display().to_string(),
                decode(&bytes),
            ))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(
                Fault::new(format!("cannot read {}: {error}", path.display())).hint(
                    "close it if another program has it open, or choose another folder with -o",
                ),
            ),
        }
    }

    /// `None` if nothing was marked here yet.
    pub fn scores(&self) -> Result<Option<Scores>, Diagnostic> {
        let Some(source) = self.read(SCORES)? else {
            return Ok(None);
        };
        let scores = Scores::parse(&source.text);
        scores
            .map(Some)
            .map_err(|fault| Diagnostic::error(fault).in_file(&source))
    }

    /// The files of the book that are not as `scores` recorded them.
    pub fn changed_books(
        &self,
        scores: &Scores,
    ) -> Result<Vec<(BookFile, Arc<SourceFile>)>, Fault> {
        let mut changed = Vec::new();
        for file in BookFile::ALL {
            let source = self.read(file.name())?;
            let is_changed =
                |it: &Arc<SourceFile>| !it.text.trim().is_empty() && !scores.wrote(&it.text);
            changed.extend(source.filter(is_changed).map(|source| (file, source)));
        }
        Ok(changed)
    }

    /// Copies it, since it may hold more than scores: a column of the teacher's own, say.
    pub fn keep_earlier(&self, file: BookFile) -> Result<PathBuf, Fault> {
        let folder = self.0.join(EARLIER);
        let mut paths = (1_u32..).map(|number| folder.join(format!("{number}-{}", file.name())));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        let copied =
            fs::create_dir_all(&folder).and_then(|()| fs::copy(self.0.join(file.name()), &path));
        copied.map_err(|error| cannot_write(&path, &error))?;
        Ok(path)
    }

    pub fn write(&self, name: &str, bytes: Vec<u8>) -> Result<(), Fault> {
        fs::create_dir_all(self.0).map_err(|error| cannot_write(self.0, &error))?;
        replace(
            &self.0.join(name),
            &self.0.join(format!(".{name}.new")),
            &bytes.into(),
        )
    }

    /// The book and its record must agree, or the difference would be taken for the teacher's. So
    /// nothing is written while a spreadsheet holds either file.
    pub fn write_book(&self, book: &Book, scores: &Scores) -> Result<(), Fault> {
        for path in BookFile::ALL.map(|file| self.0.join(file.name())) {
            if path.exists() {
                let opened = fs::File::options().write(true).open(&path);
                opened.map_err(|error| cannot_write(&path, &error))?;
            }
        }
        self.write(SCORES, scores.to_json().into_bytes())?;
        let write = |file: BookFile| self.write(file.name(), book.text(file).into());
        BookFile::ALL.into_iter().try_for_each(write)
    }
}
