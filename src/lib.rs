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

// The site uses only a part of what the compiler offers to hosts.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod analysis;
mod block;
mod compile;
mod course_path;
mod diagnostic;
mod document;
mod engine;
mod exercise;
mod export;
mod facts;
mod figure;
mod hash;
mod lesson;
mod life;
mod light;
mod marking;
mod notebook;
mod pupil_name;
mod resolve;
mod runner;
mod scene;
mod solve;
mod spool;
mod spreadsheet;
mod words;

#[cfg(not(target_arch = "wasm32"))]
mod api;
#[cfg(not(target_arch = "wasm32"))]
mod build;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod edit;
#[cfg(not(target_arch = "wasm32"))]
mod output;
#[cfg(not(target_arch = "wasm32"))]
mod project;
#[cfg(not(target_arch = "wasm32"))]
mod serve;
#[cfg(any(target_arch = "wasm32", test))]
mod site;

#[cfg(not(target_arch = "wasm32"))]
pub use api::{Error, Report, build, check};
#[cfg(not(target_arch = "wasm32"))]
pub use cli::main;
