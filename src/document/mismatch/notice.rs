//! The line under a figure that says what its pattern does now.
//!
//! The students' edition has none under a figure in a question, and none that follows from a claim
//! in a question or from anything that only the teacher sees.

use std::collections::{BTreeMap, BTreeSet};

use super::Mismatch;
use crate::block::{Block, Kind};
use crate::document::audience::{Audience, Edition};
use crate::document::edition::Document;
use crate::document::render::RenderedBlocks;
use crate::facts::describe;
use crate::life::World;
use crate::runner::Runner;
use crate::words::Words;

/// A pattern in a figure.
struct Shown<'a> {
    figure: usize,
    /// `None` if the figure shows just this pattern.
    name: Option<String>,
    /// `None` if the figure says for itself what is the case.
    world: Option<&'a World>,
}

/// Students see it, and are not asked about it.
fn is_open(block: &Block) -> bool {
    !block.place.secret && !block.place.in_exercise && block.kind != Kind::Exercise
}

pub(super) fn add<A: Audience>(
    document: &mut Document<A>,
    mismatches: &[Mismatch],
    rendered: &RenderedBlocks,
    runner: &Runner,
) {
    let (blocks, words) = (rendered.blocks, document.words);
    let may_tell = |index: usize| A::EDITION == Edition::Teacher || is_open(&blocks[index]);
    let counts = |mismatch: &&Mismatch| {
        if !mismatch.is_fact {
            return mismatch.is_in_text && may_tell(mismatch.block);
        }
        let missing = document.missing_facts.get(&mismatch.start());
        missing.is_some_and(|missing| missing.suggests_change)
    };
    let mut figures: Vec<usize> = document.figures.keys().copied().collect();
    figures.retain(|&index| may_tell(index));
    // So that both editions choose the same figure where they can.
    figures.sort_by_key(|&index| !is_open(&blocks[index]));

    let (mut faulty, mut members) = (BTreeSet::new(), BTreeSet::new());
    for mismatch in mismatches.iter().filter(counts) {
        faulty.extend([mismatch.block, mismatch.original(rendered)]);
        if figures.contains(&mismatch.block) {
            members.extend(mismatch.members.iter().map(|&rank| (mismatch.block, rank)));
        }
    }
    let of_blocks = faulty
        .into_iter()
        .filter_map(|index| shown(index, &figures, rendered, words));
    let of_members = members.into_iter().filter_map(|(figure, rank)| {
        let member = &rendered.subjects.by_block[figure].as_ref()?.members[rank];
        Some(Shown {
            figure,
            name: Some(describe::member(words, member)),
            world: Some(&member.world),
        })
    });

    let mut notices: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for shown in of_blocks.chain(of_members) {
        let sentences = notices.entry(shown.figure).or_default();
        if let Some(world) = shown.world.filter(|world| world.tree.is_none())
            && let Ok(analysis) = runner.analyse(world)
        {
            let sentence = describe::now(words, shown.name.as_deref(), &analysis);
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
    }
    for (index, mut sentences) in notices {
        sentences.push(words.say("now.mismatch"));
        if let Some(figure) = document.figures.get_mut(&index) {
            figure.notice = describe::sentences(sentences);
        }
    }
}

/// The block's own figure, or else the first of `figures` that shows its pattern.
fn shown<'a>(
    index: usize,
    figures: &[usize],
    rendered: &'a RenderedBlocks,
    words: &Words,
) -> Option<Shown<'a>> {
    let (blocks, subjects) = (rendered.blocks, &rendered.subjects);
    let subject = subjects.by_block[index].as_ref()?;
    let has_pattern = subject.drawn.is_some() && blocks[index].kind != Kind::Solve;
    let world = has_pattern.then_some(&subject.world);
    if blocks[index].kind != Kind::Define {
        return figures.contains(&index).then_some(Shown {
            figure: index,
            name: None,
            world,
        });
    }
    let uses_it = |figure: &usize| subjects.with_sources(blocks, *figure).contains(&index);
    let figure = figures.iter().copied().find(uses_it)?;
    let of_figure = subjects.by_block[figure].as_ref()?;
    let is_listed = blocks[figure].options.patterns.is_some();
    let mut members = of_figure.members.iter();
    let name = match members.find(|member| member.world == subject.world) {
        Some(member) if is_listed => Some(describe::member(words, member)),
        _ if !is_listed && of_figure.world == subject.world => None,
        _ => blocks[index].options.id.clone(),
    };
    Some(Shown {
        figure,
        name,
        world,
    })
}
