//! The library's public functions.

use std::fmt;
use std::path::Path;

use crate::build::{BuildOptions, new_cache};
use crate::compile::{Request, forget_unused};
use crate::diagnostic::Diagnostic;

/// What a build or a check that succeeded has to say.
#[derive(Debug)]
pub struct Report {
    warnings: Vec<String>,
    notices: Vec<String>,
}

impl Report {
    /// Each warning as the command line prints it, without colours. The wording may change.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What is no fault but should be known, such as where an edited output or an earlier class set
    /// was moved. The wording may change.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }
}

/// The faults of a build or a check. It displays them all, with their lines and hints, and then
/// any notices.
#[derive(Debug)]
pub struct Error {
    messages: Vec<String>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.messages.join("\n\n"))
    }
}

impl std::error::Error for Error {}

/// Builds a folder of lessons, or one lesson, into `output`: both formats and both editions.
///
/// # Errors
///
/// If any lesson has an error. The others are built all the same.
pub fn build(lessons: impl AsRef<Path>, output: impl AsRef<Path>) -> Result<Report, Error> {
    run(&BuildOptions::new(
        lessons.as_ref().into(),
        Some(output.as_ref().into()),
        Request::default(),
    ))
}

/// Looks for every error and false claim in a folder of lessons, or one lesson, and writes nothing.
///
/// # Errors
///
/// If it finds any.
pub fn check(lessons: impl AsRef<Path>) -> Result<Report, Error> {
    run(&BuildOptions::new(
        lessons.as_ref().into(),
        None,
        Request::check(),
    ))
}

fn run(options: &BuildOptions) -> Result<Report, Error> {
    let cache = new_cache();
    let build = crate::build::build(options, &cache, &|_, _, _| {});
    let diagnostics = build.report.diagnostics;
    let notices = [build.reminders, build.report.notices].concat();
    forget_unused(&cache);
    let messages: Vec<String> = diagnostics
        .iter()
        .map(|found| found.render(false))
        .collect();
    if diagnostics.iter().any(Diagnostic::is_error) {
        Err(Error {
            messages: [messages, notices].concat(),
        })
    } else {
        Ok(Report {
            warnings: messages,
            notices,
        })
    }
}
