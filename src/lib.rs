//! Turns Markdown lessons about Conway's Game of Life into teaching material: animated GIFs,
//! population plots, web pages and PDF handouts.
//!
//! This library is the `lifedoc` program's two main commands, [`build()`] and [`check`].
//!
//! ```
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let folder = tempfile::tempdir()?;
//! let lesson = folder.path().join("blinker.md");
//! std::fs::write(&lesson, "~~~life\nid: row\nexpect: period 3\n\nOOO\n~~~\n")?;
//!
//! // A false claim does not stop a build...
//! let output = folder.path().join("output");
//! let report = lifedoc::build(&lesson, &output)?;
//! assert!(report.warnings()[0].contains("it is an oscillator of period 2"));
//! assert!(output.join("blinker.pdf").exists() && output.join("figures/blinker/row.gif").exists());
//!
//! // ...but it fails a check.
//! assert!(lifedoc::check(&lesson).is_err());
//! # Ok(())
//! # }
//! ```

mod analysis;
mod build;
mod cli;
mod diagnostic;
mod engine;
mod exercise;
mod figure;
mod handout;
mod lesson;
mod life;
mod scene;
mod serve;
mod solve;
mod spool;
mod words;

use std::fmt;
use std::path::Path;

pub use cli::main;

/// What a build or a check that succeeded has to say.
#[derive(Debug)]
pub struct Report {
    warnings: Vec<String>,
}

impl Report {
    /// Each warning as the command line prints it, without colours. The wording may change.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// The faults of a build or a check. It displays them all, with their lines and hints.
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
    run(&build::Options::new(
        lessons.as_ref().into(),
        Some(output.as_ref().into()),
    ))
}

/// Looks for every error and false claim in a folder of lessons, or one lesson, and writes nothing.
///
/// # Errors
///
/// If it finds any.
pub fn check(lessons: impl AsRef<Path>) -> Result<Report, Error> {
    run(&build::Options::new(lessons.as_ref().into(), None).for_check())
}

fn run(options: &build::Options) -> Result<Report, Error> {
    let studio = figure::Studio::default();
    let diagnostics = build::build(options, &studio, &|_, _, _| {}).diagnostics;
    build::forget_unused(&studio);
    let messages = diagnostics
        .iter()
        .map(|found| found.render(false))
        .collect();
    if diagnostics.iter().any(diagnostic::Diagnostic::is_error) {
        Err(Error { messages })
    } else {
        Ok(Report { warnings: messages })
    }
}
