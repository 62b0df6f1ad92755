//! Takes out the `define` blocks that only answers and notes had a use for.

use crate::block::{Block, Kind};
use crate::lesson::{Lesson, edited};
use crate::notebook::course::parse;

pub fn without_unused_definitions(mut text: String) -> String {
    // One may be named only by another that nothing names.
    loop {
        let lesson = parse("lesson.md", &text);
        let blocks = Block::all_in(&lesson);
        let definitions = blocks.iter().filter(|block| block.kind == Kind::Define);
        let unused: Vec<_> = definitions
            .filter(|block| !is_used(block, &blocks, &lesson))
            .map(|block| (block.span.clone(), String::new()))
            .collect();
        if unused.is_empty() {
            return text.trim_end().to_owned() + "\n";
        }
        text = edited(&text, unused);
    }
}

fn is_used(definition: &Block, blocks: &[Block], lesson: &Lesson) -> bool {
    let Some(id) = &definition.options.id else {
        return false;
    };
    let in_facts = lesson.source.text.split("{{").skip(1);
    let in_facts = in_facts.filter_map(|rest| rest.split_once("}}"));
    let in_facts = in_facts
        .flat_map(|(fact, _)| fact.split(|it: char| !it.is_alphanumeric() && !"-_".contains(it)));
    // A hyphen before an id may be a minus sign.
    let in_facts = in_facts.flat_map(|name| [name, name.trim_start_matches('-')]);
    let in_blocks = blocks
        .iter()
        .flat_map(|block| block.options.named_patterns());
    let mut names = in_facts.chain(in_blocks);
    names.any(|name| name.to_lowercase() == id.to_lowercase())
}
