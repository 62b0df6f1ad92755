//! Lessons' names: their order, and those that cannot be used.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::course_path::lesson_stem;

/// Folder by folder: `2-x` before `10-x`, and `a.md` before `a-b.md`, whatever their case.
pub(super) fn natural_order(a: &str, b: &str) -> Ordering {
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
pub(super) fn is_reserved(name: &str) -> bool {
    let lower = name.to_lowercase();
    let is_taken = match lower.split_once('/') {
        Some((folder, _)) => ["teacher", "figures"].contains(&folder),
        None => ["index", "course"].contains(&lower.as_str()),
    };
    is_taken || name.is_empty() || name.ends_with(['/', '.'])
}

/// For each lesson, the other one whose files it would overwrite.
pub(super) fn collisions(names: &[&str], sheets: usize) -> Vec<Option<usize>> {
    // Many disks take names that differ only in case or in how accents are composed for one name.
    let folded: Vec<String> = names
        .iter()
        .map(|name| name.to_lowercase().nfc().collect())
        .collect();
    let mut owners = BTreeMap::new();
    for (index, name) in folded.iter().enumerate() {
        owners.entry(name.as_str()).or_insert(index);
    }
    let is_sheet = |suffix: &str| {
        sheets > 0 && (suffix == "all" || (1..=sheets).any(|sheet| sheet.to_string() == suffix))
    };
    let collision = |(index, name): (usize, &String)| {
        if let Some((base, suffix)) = name.rsplit_once('-')
            && is_sheet(suffix)
            && let Some(&owner) = owners.get(base)
        {
            return Some(owner);
        }
        Some(owners[name.as_str()]).filter(|&owner| owner != index)
    };
    folded.iter().enumerate().map(collision).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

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
