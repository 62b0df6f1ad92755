//! Builds that are interrupted, and edits, in any order.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use walkdir::WalkDir;

use super::manifest::Manifest;
use super::records::Medium;
use crate::compile::{Bundle, BundleName, Output};
use crate::document::Edition;

const PATHS: [&str; 2] = ["a.html", "figures/a/b.csv"];

/// Writes the first `count` paths, and returns the notices.
fn build(folder: &Path, count: usize, version: usize, is_interrupted: bool) -> Vec<String> {
    let output = |path: &&str| Output {
        path: (*path).into(),
        content: format!("version {version}").into(),
        recipe: None,
    };
    let bundle = Bundle {
        edition: Edition::Student,
        name: BundleName::Contents,
        digest: None,
        item: None,
        outputs: PATHS[..count].iter().map(output).collect(),
    };
    let manifest = Manifest::open(folder, Medium::Web).unwrap();
    assert_eq!(manifest.commit(bundle, None), []);
    if !is_interrupted {
        manifest.close(true).unwrap();
    }
    manifest.take_notices()
}

fn texts(folder: &Path) -> BTreeSet<String> {
    let files = WalkDir::new(folder).into_iter().flatten();
    files
        .filter_map(|file| fs::read_to_string(file.path()).ok())
        .collect()
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn every_edit_is_kept_and_nothing_else(
        steps in prop::collection::vec((0_usize..3, any::<bool>(), 0_usize..5), 1..12),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let (mut edits, mut notices) = (BTreeSet::new(), 0);
        for (version, (count, is_interrupted, edited)) in steps.into_iter().enumerate() {
            notices += build(folder, count, version, is_interrupted).len();
            if let Some(path) = PATHS[..count].get(edited) {
                let edit = format!("edit {version}");
                fs::write(folder.join(path), &edit).unwrap();
                edits.insert(edit);
            }
        }
        notices += build(folder, 0, 0, false).len();
        prop_assert_eq!(notices, edits.len());
        prop_assert_eq!(texts(&folder.join("_edited")), edits);
        prop_assert!(PATHS.iter().all(|path| !folder.join(path).exists()));
    }
}

#[test]
fn a_journal_of_the_first_release_does_not_vouch_for_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join(".lifedoc")).unwrap();
    fs::write(folder.join(".lifedoc/web.journal"), "a.html\nfigu").unwrap();
    fs::write(folder.join("a.html"), "mine").unwrap();
    assert_eq!(build(folder, 2, 1, true).len(), 1);
    assert_eq!(build(folder, 2, 2, false).len(), 0);
    assert_eq!(texts(&folder.join("_edited")), ["mine".into()].into());
}
