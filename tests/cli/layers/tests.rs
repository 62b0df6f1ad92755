//! The checker itself, on small libraries.

use super::parse::Library;
use super::rules;

fn library(files: &[(&str, &str)]) -> Library {
    Library::parse(&|wanted| {
        let (_, text) = files.iter().find(|(name, _)| *name == wanted)?;
        Some((*text).to_owned())
    })
}

/// The faults of `low/inner.rs`, which may import from `base` but not from `high`.
fn layer_faults(source: &str) -> Vec<String> {
    let library = library(&[
        (
            "lib.rs",
            "mod base; mod low; mod high; pub use base::Base; pub fn base() {}",
        ),
        ("base.rs", "pub struct Base;"),
        ("low/mod.rs", "mod inner; pub struct Low;"),
        ("low/inner.rs", source),
        ("high.rs", "pub use crate::base::Base; pub struct High;"),
    ]);
    rules::layer_faults(&library, &["base", "low", "high"])
}

#[test]
fn every_form_of_path_to_a_later_layer_is_seen() {
    for source in [
        "use crate::high::High;",
        "use crate::high;",
        "use crate::{base, high::High};",
        "use crate::{base::{Base}, {high::{self}}};",
        "use {crate::high::High, std::fmt};",
        "use super::super::high::High;",
        "use self::super::super::high::High;",
        "use crate::high as other;",
        "use crate::high::High as _;",
        "use crate as root; use root::high::High;",
        "use crate::high::*;",
        "pub use crate::high::High;",
        "use crate::high::Base;",
        "mod inline { use super::super::super::high::High; }",
        "#[cfg(test)] mod tests { use crate::high::High; }",
        "fn f() { use crate::high::High; }",
        "fn f() { crate::high::make(); }",
        "fn f(_: Vec<Option<crate::high::High>>) {}",
        "fn f() { let crate::high::High = g(); }",
        "fn f() { <u8 as crate::high::Trait>::make(); }",
        "impl crate::high::Trait for u8 {}",
        "fn f() { crate::high::shout!(); }",
        "fn f() { vec![(1, crate::high::High)]; }",
        "fn f() { assert!(0..super::super::high::MOST); }",
        "wrap! { use crate::{base, high::High}; }",
        "macro_rules! m { () => { $crate::high::High }; }",
        "#[derive(crate::high::Trait)] struct S;",
    ] {
        let expected = ["low/inner.rs imports from high, which is below it"];
        assert_eq!(layer_faults(source), expected, "{source}");
    }
}

#[test]
fn earlier_layers_and_look_alikes_are_allowed() {
    for source in [
        "use crate::{base::Base, low::Low};",
        "use super::{super::base, Low};",
        "mod inline { use super::super::Low; }",
        "mod high { pub struct High; } use self::high::High; fn f(_: high::High) {}",
        "/// See [`crate::high`].\nconst S: &str = \"crate::high\"; // crate::high",
        "pub(crate) fn f(high: u8) { assert!(high > self.high); }",
        "wrap! { pub(crate) struct S; }",
    ] {
        assert_eq!(layer_faults(source), [""; 0], "{source}");
    }
}

#[test]
fn the_items_of_the_root_are_refused() {
    for (source, name) in [
        ("use crate::Base;", "Base"),
        ("use super::super::Base;", "Base"),
        ("use crate::*;", "*"),
        ("fn f() { crate::base(); }", "base"),
    ] {
        let expected = [format!("low/inner.rs uses {name} of the crate's root")];
        assert_eq!(layer_faults(source), expected, "{source}");
    }
}

#[test]
fn the_manual_lists_each_module_once() {
    let manual = "# A\n| `x` |\n## Layers\n| `a` | `y` |\n\nHosts:\n\n| `b` |\n| `b` |\n| `d` |\n## Tests\n| `z` |";
    let library = library(&[(
        "lib.rs",
        "mod a {} pub mod b {} mod c {} #[cfg(test)] mod t {}",
    )]);
    assert_eq!(
        rules::layer_faults(&library, &rules::layers(manual)),
        [
            "the manual lists b 2 times",
            "the manual lists c 0 times",
            "the manual lists d, but lib.rs does not"
        ]
    );
}

/// The circles when `a/one.rs` imports from `a/deep/two.rs`, which holds `two`, and `a/mod.rs`
/// holds `facade`.
fn circles(facade: &str, two: &str) -> Vec<String> {
    let facade = format!("mod one; mod other; mod deep; {facade}");
    rules::circles(&library(&[
        ("lib.rs", "mod a;"),
        ("a/mod.rs", &facade),
        (
            "a/one.rs",
            "use super::deep::Two; pub struct One; pub fn other() {}",
        ),
        ("a/other.rs", "pub struct Other;"),
        ("a/deep/mod.rs", "mod two; pub use two::Two;"),
        ("a/deep/two.rs", &format!("pub struct Two; {two}")),
    ]))
}

#[test]
fn circles_are_followed_to_the_file_that_defines_a_name() {
    for (facade, two) in [
        ("", "use crate::a::one::One;"),
        ("", "use crate::a::one::*;"),
        ("", "use crate::a::one; fn f(_: one::One) {}"),
        (
            "",
            "mod inline { fn f() { vec![crate::a::one::One::new()]; } }",
        ),
        ("", "pub use crate::a::one::One; fn f(_: One) {}"),
        ("", "#[cfg(not(test))] use crate::a::one::One;"),
        ("", "#[cfg(test)] fn f() {} use crate::a::one::One;"),
        ("pub use one::One;", "use crate::a::One;"),
        ("pub use one::One as Uno;", "use super::super::Uno;"),
        ("pub use one::*;", "use crate::a::One;"),
        ("pub use one::One;", "use crate::a::*; fn f(_: One) {}"),
        ("pub use one::other;", "fn f() { crate::a::other(); }"),
    ] {
        let found = circles(facade, two);
        assert_eq!(found.len(), 1, "{facade} {two}");
        assert!(
            found[0].starts_with("a/deep/two.rs -> a/one.rs ("),
            "{found:?}"
        );
    }
}

#[test]
fn a_circle_is_told_with_its_names() {
    assert_eq!(
        circles("pub struct Top(one::One);", "use crate::a::Top;"),
        [
            "a/deep/two.rs -> a/mod.rs (crate::a::Top) -> a/one.rs (one::One) -> a/deep/two.rs (super::deep::Two)"
        ]
    );
}

#[test]
fn declarations_re_exports_and_tests_make_no_circle() {
    for (facade, two) in [
        ("pub use one::One; pub struct Top;", "use crate::a::Top;"),
        (
            "pub use other::Other; fn f(_: one::One) {}",
            "use crate::a::{self, Other};",
        ),
        ("pub use one::other;", "use crate::a::other::Other;"),
        (
            "pub use deep::*; pub use self::*;",
            "use crate::a::Unknown;",
        ),
        ("", "pub use crate::a::one::One;"),
        ("", "#[cfg(test)] use crate::a::one::One;"),
        ("", "#[cfg(test)] mod tests { use crate::a::one::One; }"),
    ] {
        assert_eq!(circles(facade, two), [""; 0], "{facade} {two}");
    }
}

#[test]
fn a_circle_within_one_folder_is_allowed() {
    let library = library(&[
        ("lib.rs", "mod a;"),
        ("a/mod.rs", "mod one; pub struct Top(one::One);"),
        ("a/one.rs", "pub struct One(Box<super::Top>);"),
    ]);
    assert_eq!(rules::circles(&library), [""; 0]);
}

fn uses_of_the_system(source: &str) -> Vec<String> {
    rules::uses_of_the_system(&library(&[
        (
            "lib.rs",
            "mod pure; #[cfg(not(target_arch = \"wasm32\"))] mod host;",
        ),
        ("pure/mod.rs", "mod inner; #[cfg(test)] mod tests;"),
        ("pure/inner.rs", source),
        ("pure/tests.rs", "use std::fs;"),
        ("host.rs", "use std::fs;"),
    ]))
}

#[test]
fn every_way_to_name_the_system_is_seen() {
    for (source, name) in [
        ("use std::fs;", "std::fs"),
        ("use ::std::net::TcpStream;", "std::net::TcpStream"),
        (
            "use std::{fmt, time::{Instant as Clock}};",
            "std::time::Instant",
        ),
        ("use std::io; fn f() { io::stdin(); }", "std::io::stdin"),
        (
            "use std::io::{self as i, Read}; fn f(_: i::Stderr) {}",
            "std::io::Stderr",
        ),
        ("use std::io::*;", "std::io::*"),
        ("extern crate std as s; use s::env;", "std::env"),
        ("fn f(_: &std::path::Path) {}", "std::path::Path"),
        (
            "fn f() { format!(\"{}\", std::process::id()); }",
            "std::process::id",
        ),
        ("fn f() { println!(); }", "println!"),
        ("fn f() { vec![dbg!(1)]; }", "dbg!"),
        ("use std::eprint as say;", "std::eprint"),
        ("use tempfile::tempfile;", "tempfile::tempfile"),
        ("use walkdir;", "walkdir"),
        ("fn notify() { notify::watch(); }", "notify::watch"),
        ("#[tokio::main] fn f() {}", "tokio::main"),
        (
            "#[cfg(any(test, unix))] use fontdb::Database;",
            "fontdb::Database",
        ),
    ] {
        let expected = [format!("pure/inner.rs names {name}")];
        assert_eq!(uses_of_the_system(source), expected, "{source}");
    }
}

#[test]
fn tests_and_look_alikes_may_name_the_system() {
    for source in [
        "use std::io::{Read, Write};",
        "const BUILD: &str = env!(\"BUILD\");",
        "fn f(notify: u8, print: u8) { assert!(print != notify); }",
        "mod notify { pub fn all() {} } fn f() { notify::all(); }",
        "#![cfg(test)] use std::fs;",
        "#[test] fn f() { println!(); }",
        "#[cfg(all(test, unix))] use std::fs;",
        "impl S { #[cfg(test)] fn f(_: std::fs::File) {} }",
        "struct S { #[cfg(test)] file: std::fs::File }",
        "fn f() { #[cfg(test)] println!(); }",
    ] {
        assert_eq!(uses_of_the_system(source), [""; 0], "{source}");
    }
}
