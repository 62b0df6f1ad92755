//! A marked class as two documents: the teacher's report, and a feedback sheet for each pupil.
//!
//! Pupils' text reaches the templates only as data: Tera escapes it, and Typst reads it from JSON.

mod exercise;
mod feedback;
mod grids;
mod heat;
mod paper;
mod report;
#[cfg(test)]
mod tests;
mod verdict;
mod written;

pub use feedback::feedback;
#[cfg(test)]
pub use feedback::feedback_data;
pub use report::report;
