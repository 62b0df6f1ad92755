//! Where a course is kept.

use std::collections::BTreeMap;

use crate::compile::Files;
use crate::diagnostic::Fault;
use crate::hash::{Digest, digest};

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
