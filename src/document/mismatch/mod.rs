//! A pattern that no longer fits its text, as when a student has changed one cell.
//!
//! Its false claims and missing facts become one warning, and a notice under its figure says what
//! it does now.

mod blame;
mod notice;
mod warning;

use std::collections::BTreeMap;

use super::audience::{Students, Teacher};
use super::edition::{Document, MissingFact};
use super::render::RenderedBlocks;
use crate::diagnostic::{Diagnostic, Fault, Severity, SourceFile};
use crate::facts::claims;
use crate::runner::Runner;

/// A false claim or a missing fact.
struct Mismatch {
    fault: Fault,
    /// The block that makes the claim, or that the fact is about.
    block: usize,
    is_fact: bool,
    /// The author said something, as against asking for a census or a task that cannot be made.
    is_in_text: bool,
    /// Of a claim about `patterns`: which of them fail one of the block's claims.
    members: Vec<usize>,
}

/// Joins the false claims and missing facts in `diagnostics`, and gives the editions their notices.
pub fn explain_mismatches(
    rendered: &RenderedBlocks,
    students: &mut Document<Students>,
    teacher: &mut Document<Teacher>,
    source: &SourceFile,
    runner: &Runner,
    diagnostics: &mut Vec<Diagnostic>,
) {
    // Explaining is paid for from a copy of the budget, so it never makes a lesson too much work.
    let budget = runner.budget.clone();
    let runner = &Runner::new(runner.cache, &budget);
    let mut mismatches = Vec::new();
    diagnostics.retain(|found| {
        let mismatch = Mismatch::of(found, rendered, &teacher.missing_facts);
        let is_other = mismatch.is_none();
        mismatches.extend(mismatch);
        is_other
    });
    // Each edition reports the facts that it shows.
    mismatches.sort_by(|a, b| a.identity().cmp(&b.identity()));
    mismatches.dedup_by(|a, b| a.identity() == b.identity());
    let mut failing = BTreeMap::new();
    for claim in mismatches.iter_mut().filter(|mismatch| !mismatch.is_fact) {
        if let Some(subject) = &rendered.subjects.by_block[claim.block] {
            let options = &rendered.blocks[claim.block].options;
            let find = || claims::failing_members(runner, options, subject);
            claim.members = failing.entry(claim.block).or_insert_with(find).clone();
        }
    }

    notice::add(students, &mismatches, rendered, runner);
    notice::add(teacher, &mismatches, rendered, runner);
    for (block, group) in blame::groups(&mismatches, rendered) {
        // Unless the text is at fault too, nothing suggests that they have one cause.
        let is_joined = group.iter().any(|mismatch| mismatch.is_in_text);
        for part in group.chunks(if is_joined { group.len() } else { 1 }) {
            let fault = warning::joined(block, part, rendered, source, runner);
            diagnostics.push(Diagnostic::false_claim(fault));
        }
    }
}

impl Mismatch {
    fn of(
        found: &Diagnostic,
        rendered: &RenderedBlocks,
        missing_facts: &BTreeMap<usize, MissingFact>,
    ) -> Option<Self> {
        if found.severity != Severity::FalseClaim || found.source.is_some() {
            return None;
        }
        let start = found.fault.span.as_ref()?.start;
        let missing = missing_facts.get(&start);
        let mut blocks = rendered.blocks.iter();
        let block = match missing {
            Some(missing) => missing.block?,
            None => blocks.position(|block| block.span.contains(&start))?,
        };
        let mut claims = rendered.blocks[block].options.claims.iter();
        Some(Self {
            fault: found.fault.clone(),
            block,
            is_fact: missing.is_some(),
            is_in_text: missing.is_some() || claims.any(|line| line.span.contains(&start)),
            members: Vec::new(),
        })
    }

    fn start(&self) -> usize {
        self.fault.span.as_ref().map_or(0, |span| span.start)
    }

    fn identity(&self) -> (usize, &str) {
        (self.start(), &self.fault.message)
    }

    /// The block in which the pattern at fault is first written.
    fn original(&self, rendered: &RenderedBlocks) -> usize {
        let (blocks, subjects) = (rendered.blocks, &rendered.subjects);
        let member = match (&self.members[..], &blocks[self.block].options.patterns) {
            (&[member], Some(listed)) => subjects.block(&listed[member].value.name),
            _ => None,
        };
        subjects.original(blocks, member.unwrap_or(self.block))
    }
}
