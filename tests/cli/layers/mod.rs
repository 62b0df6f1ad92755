//! The direction of imports, and what the compiler's modules may touch.
//!
//! `parse` lists the paths that each module names, `resolve` finds what they stand for, and `rules`
//! judges them.
//! A method call names no path, so it is not seen, and nor is a path written in a string.

mod parse;
mod resolve;
mod rules;
mod tests;

use std::fs;

use crate::support::project;
use parse::Library;

fn library() -> Library {
    Library::parse(&|file| fs::read_to_string(project().join("src").join(file)).ok())
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn each_module_imports_only_from_those_above_it_in_the_manual() {
    let manual = fs::read_to_string(project().join("docs/architecture.md")).unwrap();
    assert_none(&rules::layer_faults(&library(), &rules::layers(&manual)));
}

#[test]
fn no_circle_of_imports_crosses_folders() {
    assert_none(&rules::circles(&library()));
}

#[test]
fn the_compiler_touches_no_files_sockets_clocks_or_terminal() {
    assert_none(&rules::uses_of_the_system(&library()));
}
