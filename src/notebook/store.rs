//! Where a course is kept.

use crate::compile::Files;
use crate::diagnostic::Fault;

/// Paths are those of [`Files`]. A store refuses any that leads outside the course, and makes the
/// folders that a path needs.
pub trait Store: Files {
    /// Tells this course from the others that a browser has seen.
    fn id(&self) -> String;

    /// Replaces the file whole, or leaves it as it was.
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Fault>;

    /// Fails if the file exists.
    fn create(&self, path: &str, bytes: &[u8]) -> Result<(), Fault>;

    /// Fails if another file has the new name.
    fn rename(&self, from: &str, to: &str) -> Result<(), Fault>;
}
