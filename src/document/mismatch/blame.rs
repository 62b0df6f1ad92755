//! Finds the fewest blocks whose change would explain all the mismatches.

use std::collections::{BTreeMap, BTreeSet};

use super::Mismatch;
use crate::document::render::RenderedBlocks;

/// Each mismatch once, under the block that is blamed for it.
pub(super) fn groups<'a>(
    mismatches: &'a [Mismatch],
    rendered: &RenderedBlocks,
) -> BTreeMap<usize, Vec<&'a Mismatch>> {
    let originals: Vec<usize> = mismatches
        .iter()
        .map(|mismatch| mismatch.original(rendered))
        .collect();
    let blamed = blamed(&originals.iter().copied().collect(), rendered);
    let mut groups: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for (mismatch, original) in mismatches.iter().zip(&originals) {
        groups.entry(blamed[original]).or_default().push(mismatch);
    }
    groups
}

/// For each faulty block, the one of it and its sources that the most faulty blocks depend on.
fn blamed(faulty: &BTreeSet<usize>, rendered: &RenderedBlocks) -> BTreeMap<usize, usize> {
    let (blocks, subjects) = (rendered.blocks, &rendered.subjects);
    // A pattern from the catalogue, or one whose own claims all hold, is taken to be as it was.
    let may_have_changed = |&index: &usize| {
        let subject = subjects.by_block[index].as_ref();
        let is_own = subject.is_some_and(|subject| subject.catalogue_name.is_none())
            && subjects.original(blocks, index) == index;
        faulty.contains(&index) || (is_own && blocks[index].options.claims.is_empty())
    };
    let mut suspects = BTreeMap::new();
    let mut dependants: BTreeMap<usize, usize> = BTreeMap::new();
    for &index in faulty {
        let mut sources = subjects.with_sources(blocks, index);
        sources.retain(may_have_changed);
        for &source in &sources {
            *dependants.entry(source).or_default() += 1;
        }
        suspects.insert(index, sources);
    }
    let suspicion = |source: &usize| (dependants[source], faulty.contains(source));
    let choose = |(index, sources): (usize, BTreeSet<usize>)| {
        let has_faulty_source = sources
            .iter()
            .any(|source| *source != index && faulty.contains(source));
        let likeliest = sources
            .into_iter()
            .filter(|source| !has_faulty_source || faulty.contains(source))
            .max_by_key(suspicion);
        (index, likeliest.unwrap_or(index))
    };
    let chosen: BTreeMap<usize, usize> = suspects.into_iter().map(choose).collect();
    // A faulty source may in turn be blamed on a source of its own.
    let settle =
        |(&index, source): (&usize, &usize)| (index, *chosen.get(source).unwrap_or(source));
    chosen.iter().map(settle).collect()
}
