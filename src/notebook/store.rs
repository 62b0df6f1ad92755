//! Where a course is kept.

use std::collections::BTreeMap;

use crate::compile::{Access, Files, ReadError};
use crate::diagnostic::Fault;
use crate::hash::{Digest, digest};

const MAX_NAMESAKES: usize = 1000;

/// Paths are those of [`Files`]. A store refuses any that leads outside the course, and makes the
/// folders that a path needs.
pub trait Store: Files {
    /// Tells this course from the others that a browser has seen.
    fn id(&self) -> String;

    /// It is asked for every second, so it must be cheap.
    fn stamps(&self) -> Stamps;

    /// Replaces the file whole, or leaves it as it was.
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Fault>;

    /// As `write`, but only while the file holds `old`. Says whether it did.
    fn replace(&self, path: &str, old: &[u8], new: &[u8]) -> Result<bool, Fault>;

    /// Fails if the file exists.
    fn create(&self, path: &str, bytes: &[u8]) -> Result<(), Fault>;

    /// Fails if another file has the new name.
    fn rename(&self, from: &str, to: &str) -> Result<(), Fault>;
}

/// Changes whenever a course's files do.
#[derive(Default)]
pub struct Stamps {
    /// The [`stamp`] of each, by its path.
    pub lessons: BTreeMap<String, String>,
    /// Of the settings, templates, pictures and pattern files together.
    pub others: Digest,
}

/// Stands for a file's bytes. It is empty if the file is.
pub fn stamp(bytes: &[u8]) -> String {
    if bytes.is_empty() {
        return String::new();
    }
    format!("{:x}", digest(&bytes))
}

/// Adds a file under the first free name, and gives that name. `path_for` gives the first,
/// second and later names. A file that has these very bytes already is used instead.
pub fn add_once(
    store: &dyn Store,
    bytes: &[u8],
    path_for: impl Fn(usize) -> String,
) -> Result<String, Fault> {
    for path in (1..=MAX_NAMESAKES).map(&path_for) {
        match store.read(&path, Access::Course, bytes.len()) {
            Ok(stored) if stored == bytes => return Ok(path),
            Ok(_) | Err(ReadError::TooLarge | ReadError::NotAFile) => {}
            Err(_) => return store.create(&path, bytes).map(|()| path),
        }
    }
    let fault = Fault::new(format!("too many files are named like `{}`", path_for(1)));
    Err(fault.hint("delete or rename some of them"))
}
