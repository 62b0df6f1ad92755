//! The one warning for all the mismatches that are blamed on a block.

use super::Mismatch;
use crate::block::Kind;
use crate::diagnostic::{Fault, SourceFile, listed};
use crate::document::render::RenderedBlocks;
use crate::facts;
use crate::runner::Runner;

pub(super) fn joined(
    block: usize,
    group: &[&Mismatch],
    rendered: &RenderedBlocks,
    source: &SourceFile,
    runner: &Runner,
) -> Fault {
    let blocks = rendered.blocks;
    let mut origins = rendered.subjects.with_sources(blocks, block);
    let name = match &blocks[block].options.id {
        Some(id) => format!("`{id}`"),
        None => "this block".into(),
    };
    let mut fault = if let [only] = group {
        // A single slip is as likely to be in the text, so the warning stays there.
        only.fault.clone()
    } else {
        let truth = truth(block, rendered, runner);
        let mut message = format!("{name} does not fit the text in {} places", group.len());
        if let Some(truth) = &truth {
            message = format!("{message}: {truth}");
        }
        Fault {
            message,
            hints: details(block, group, truth.as_deref(), rendered, source),
            span: Some(blocks[block].span.clone()),
        }
        .hint("if the pattern was changed by mistake, undo that; if not, correct those lines")
    };
    let start = fault.span.as_ref().map_or(0, |span| span.start);
    origins.retain(|&origin| !blocks[origin].span.contains(&start));
    let origins: Vec<String> = origins
        .into_iter()
        .filter_map(|origin| {
            let line = source.line_at(blocks[origin].span.start);
            Some(format!(
                "`{}` on line {line}",
                blocks[origin].options.id.as_ref()?
            ))
        })
        .collect();
    if !origins.is_empty() {
        fault = fault.hint(format!("the cells come from {}", listed(&origins)));
    }
    fault
}

/// What the block's pattern does, if the block is about one pattern that it was given.
fn truth(block: usize, rendered: &RenderedBlocks, runner: &Runner) -> Option<String> {
    let subject = rendered.subjects.by_block[block].as_ref()?;
    if subject.drawn.is_none() || rendered.blocks[block].kind == Kind::Solve {
        return None;
    }
    facts::truth(runner, subject).ok()
}

/// Each different message once, with its lines, and without the `truth` that heads them all.
fn details(
    block: usize,
    group: &[&Mismatch],
    truth: Option<&str>,
    rendered: &RenderedBlocks,
    source: &SourceFile,
) -> Vec<String> {
    let mut details: Vec<(&str, Vec<String>)> = Vec::new();
    for mismatch in group {
        let mut message = mismatch.fault.message.as_str();
        if mismatch.members.is_empty()
            && mismatch.original(rendered) == block
            && let Some(rest) = truth.and_then(|truth| message.strip_suffix(truth))
        {
            message = rest.trim_end_matches([' ', ':', ';']);
        }
        let line = source.line_at(mismatch.start()).to_string();
        match details.iter_mut().find(|(other, _)| *other == message) {
            Some((_, lines)) if lines.last() == Some(&line) => {}
            Some((_, lines)) => lines.push(line),
            None => details.push((message, vec![line])),
        }
    }
    let detail = |(message, lines): (&str, Vec<String>)| {
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        format!("{noun} {}: {message}", listed(&lines))
    };
    details.into_iter().map(detail).collect()
}
