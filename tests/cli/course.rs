//! A course in a temporary folder, and ways to look at what it builds.

use std::collections::BTreeMap;
use std::fs;

use std::path::{Path, PathBuf};

use crate::support::{Outcome, lifedoc_in};

pub struct Course(tempfile::TempDir);

pub fn block(kind: &str, body: &str) -> String {
    format!("\n```life {kind}\n{body}\n```\n\n")
}

/// Every file below a folder, by its path from there.
pub fn tree(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(Result::unwrap)
    {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            files.extend(
                tree(&entry.path())
                    .into_iter()
                    .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

/// The paths at which two trees differ.
pub fn differences(a: &BTreeMap<String, Vec<u8>>, b: &BTreeMap<String, Vec<u8>>) -> Vec<String> {
    let paths = a
        .keys()
        .chain(b.keys().filter(|path| !a.contains_key(*path)));
    paths
        .filter(|path| a.get(*path) != b.get(*path))
        .cloned()
        .collect()
}

impl Course {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let course = Self(tempfile::tempdir().unwrap());
        files
            .iter()
            .for_each(|(name, text)| course.write(name, text));
        course
    }

    /// One lesson, `a.md`, built as a web page without a warning.
    pub fn page(text: &str) -> Self {
        let course = Self::new(&[("a.md", text)]);
        course.build(&["--format", "html"]);
        course
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path("lessons").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn run(&self, args: &[&str]) -> Outcome {
        lifedoc_in(self.0.path(), args, "")
    }

    /// A build that must succeed without a warning.
    pub fn build(&self, args: &[&str]) -> Outcome {
        let outcome = self.run(&[&["build"], args].concat());
        assert!(
            outcome.status == 0 && !outcome.stderr.contains("warning"),
            "{}",
            outcome.stderr
        );
        outcome
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path("output").join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// A page without its style and script.
    pub fn body(&self, name: &str) -> String {
        let page = self.text(name);
        let end = page.find("<script type").unwrap_or(page.len());
        page[page.find("<body").unwrap()..end].into()
    }

    pub fn has(&self, name: &str) -> bool {
        self.path("output").join(name).exists()
    }

    pub fn outputs(&self) -> BTreeMap<String, Vec<u8>> {
        tree(&self.path("output"))
    }
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(
            text.contains(part),
            "no `{part}` in:\n{}",
            text.chars().take(6000).collect::<String>()
        );
    }
}
