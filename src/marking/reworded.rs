//! Finds the question that an answer was given to before the teacher edited it. The engine never
//! marks such an answer; this only lets the teacher see it, and keep its score.
//!
//! `changed-questions.js` does the same for the work in a browser.

use std::collections::{BTreeMap, BTreeSet};

use super::hand_in::HandedPart;
use super::verdict::share;
use crate::document::{PROMPT_LETTERS, Part};

/// Of their words, two prompts must share this much.
const LEAST_LIKENESS: f64 = 0.5;
/// A file may list any number.
const MOST_EARLIER: usize = 300;

/// By the positions of the parts, the likest first.
pub fn earlier_versions<'a>(
    parts: &[&Part],
    earlier: &[&'a HandedPart],
) -> BTreeMap<usize, &'a HandedPart> {
    let mut pairs = Vec::new();
    for &handed in earlier.iter().take(MOST_EARLIER) {
        let old = words(&handed.prompt);
        for part in parts {
            let new = words(&part.prompt);
            let likeness = share(2 * old.intersection(&new).count(), old.len() + new.len());
            if likeness >= LEAST_LIKENESS {
                pairs.push((
                    (likeness, handed.label == part.label),
                    part.position,
                    handed,
                ));
            }
        }
    }
    pairs.sort_by(|(a, ..), (b, ..)| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
    let (mut found, mut used) = (BTreeMap::new(), BTreeSet::new());
    for (_, position, handed) in pairs {
        if !found.contains_key(&position) && used.insert(&handed.question) {
            found.insert(position, handed);
        }
    }
    found
}

fn words(prompt: &str) -> BTreeSet<String> {
    let start: String = prompt.chars().take(PROMPT_LETTERS).collect();
    let words = start.split(|it: char| !it.is_alphanumeric());
    words
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
        .collect()
}
