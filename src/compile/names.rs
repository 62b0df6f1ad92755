//! Lessons' names: their order, and those that cannot be used.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use crate::course_path::lesson_stem;

/// Folder by folder: `2-x` before `10-x`, and `a.md` before `a-b.md`, whatever their case.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    let folded = |part: &str| -> String {
        lesson_stem(part)
            .unwrap_or(part)
            .to_lowercase()
            .nfd()
            .collect()
    };
    for (a, b) in a.split('/').zip(b.split('/')) {
        if a != b {
            return alphanumeric_sort::compare_str(folded(a), folded(b)).then(a.cmp(b));
        }
    }
    a.len().cmp(&b.len())
}

/// Whether a lesson's outputs would collide with what every build writes.
pub fn is_reserved(name: &str) -> bool {
    let lower = name.to_lowercase();
    let is_taken = match lower.split_once('/') {
        Some((folder, _)) => ["teacher", "figures"].contains(&folder),
        None => ["index", "course"].contains(&lower.as_str()),
    };
    is_taken || name.is_empty() || name.ends_with(['/', '.'])
}

/// Many disks take names that differ only in case or in how accents are composed for one name.
pub fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// For each lesson, the other one whose files it would overwrite.
pub(super) fn collisions(names: &[&str]) -> Vec<Option<usize>> {
    let mut owners = BTreeMap::new();
    let collision = |(index, name): (usize, &&str)| {
        Some(*owners.entry(folded(name)).or_insert(index)).filter(|&owner| owner != index)
    };
    names.iter().enumerate().map(collision).collect()
}

/// What the names of a class set's files start with, before `-1.pdf` or `-all.pdf`. It is the
/// lesson's name, unless a file would then be another lesson's handout.
pub(super) fn class_set_stem(name: &str, sheets: usize, lessons: &[String]) -> String {
    let lessons: BTreeSet<String> = lessons.iter().map(|lesson| folded(lesson)).collect();
    let is_lesson = |name: &str| lessons.contains(&folded(name));
    let is_taken = |stem: &str| {
        is_lesson(&format!("{stem}-all"))
            || (1..=sheets).any(|sheet| is_lesson(&format!("{stem}-{sheet}")))
            // That lesson's own class set has these names.
            || (stem != name && is_lesson(stem))
    };
    let numbered = (2_u32..).map(|number| format!("{name}-sheet{number}"));
    let mut stems = [name.into(), format!("{name}-sheet")]
        .into_iter()
        .chain(numbered);
    stems.find(|stem| !is_taken(stem)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn no_two_pdfs_share_a_name(
            names in proptest::collection::btree_set("a(-(1|2|3|all|sheet|sheet2)){0,3}", 1..40),
            sheets in 1_usize..4,
        ) {
            let names = Vec::from_iter(names);
            let mut taken = BTreeSet::from_iter(names.clone());
            for name in &names {
                let stem = class_set_stem(name, sheets, &names);
                for end in (1..=sheets).map(|sheet| sheet.to_string()).chain(["all".into()]) {
                    assert!(taken.insert(format!("{stem}-{end}")), "{stem}-{end}");
                }
            }
        }
    }

    #[test]
    fn names_sort_as_people_count() {
        for expected in [
            &[
                "2-x.md", "02-y.md", "10-x.md", "A.md", "a-b.md", "b.md", "é.md", "f.md",
            ][..],
            &[
                "1.2-y/2.md",
                "1.2-y/10.md",
                "1.10-x/1.md",
                "1.11.md",
                "2/1.md",
            ],
            &["unit/z.md", "unit.md", "unit 2/a.md", "Unit 10/a.md"],
        ] {
            let mut names = expected.to_vec();
            names.reverse();
            names.sort_by(|a, b| natural_order(a, b));
            assert_eq!(names, expected);
        }
    }
}
