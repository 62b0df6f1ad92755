//! What leaves the notebook for others: homework, the students' copy of a lesson, and all that a build makes.

mod archive;
mod export;
mod homework;
mod share;
#[cfg(test)]
mod tests;
mod unused_definitions;

#[cfg(any(target_arch = "wasm32", test))]
pub use archive::Archive;
pub use export::Export;
pub use homework::Homework;
pub use share::{Share, is_students_copy};
