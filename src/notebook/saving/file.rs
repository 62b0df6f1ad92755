//! A lesson or the settings, as bytes in the store and as text in the page.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::rewrite::{is_plain, rewrite};
use crate::compile::{Access, FileSet, ReadError};
use crate::course_path::lesson_stem;
use crate::diagnostic::Fault;
use crate::life::text::decode;
use crate::notebook::{Ask, Notebook, Store, stamp};

/// The compiler reads no larger lesson.
const MAX_BYTES: usize = 32 << 20;

#[derive(Deserialize)]
pub struct Read {
    path: String,
}

#[derive(Serialize)]
pub struct Opened {
    text: String,
    memo: Memo,
}

/// What the page keeps of a file for its next save, since nothing is kept here.
#[derive(Default, Serialize, Deserialize)]
pub struct Memo {
    /// Of the file as it was last read or saved.
    pub stamp: String,
    /// The bytes that the page's changes started from, as base64, unless they are just its text.
    pub original: Option<String>,
}

impl Memo {
    pub fn of(bytes: &[u8]) -> Self {
        Self {
            stamp: stamp(bytes),
            original: (!is_plain(bytes)).then(|| BASE64_STANDARD.encode(bytes)),
        }
    }

    pub fn note_save(&mut self, old: &[u8], new: &[u8]) {
        self.stamp = stamp(new);
        // A plain file has needed a mark, which an undo must take away again.
        if self.original.is_none() && !is_plain(new) {
            self.original = Some(BASE64_STANDARD.encode(old));
        }
    }

    pub fn original_bytes(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.original.as_ref()?).ok()
    }
}

impl Ask for Read {
    type Reply = Opened;

    fn answer(self, notebook: &Notebook) -> Result<Opened, Fault> {
        let bytes = stored_bytes(notebook.store, &self.path)?;
        let bytes = bytes.ok_or_else(|| ReadError::Missing.fault(&self.path, MAX_BYTES))?;
        Ok(Opened {
            text: decode(&bytes),
            memo: Memo::of(&bytes),
        })
    }
}

/// Changes a stored file's text, and keeps its other bytes. A missing file is made.
pub fn write_text(store: &dyn Store, path: &str, text: &str) -> Result<(), Fault> {
    match stored_bytes(store, path)? {
        Some(stored) if decode(&stored) == text => Ok(()),
        stored => {
            let bytes = rewrite(&stored.unwrap_or_default(), None, text).bytes;
            require_size(path, &bytes)?;
            store.write(path, &bytes)
        }
    }
}

/// `None` if there is no such file.
pub fn stored_bytes(store: &dyn Store, path: &str) -> Result<Option<Vec<u8>>, Fault> {
    if lesson_stem(path).is_none() && !FileSet::Settings.includes(path) {
        return Err(Fault::new(format!(
            "`{path}` is neither a lesson nor the course's settings"
        )));
    }
    match store.read(path, Access::Course, MAX_BYTES) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(ReadError::Missing) => Ok(None),
        Err(error) => Err(error.fault(path, MAX_BYTES)),
    }
}

/// A larger file could not be opened again.
pub fn require_size(path: &str, bytes: &[u8]) -> Result<(), Fault> {
    if bytes.len() > MAX_BYTES {
        let fault = Fault::new(format!(
            "`{path}` would be larger than {} MB",
            MAX_BYTES >> 20
        ));
        return Err(fault.hint("undo the last change, or share the text between two lessons"));
    }
    Ok(())
}
