//! Writes states' symbols and colours.

use super::definition::{is_symbol, item, set_item, states_of};
use crate::block::Opt;
use crate::diagnostic::Fault;
use crate::life::model::Model;
use crate::notebook::block::source::BlockSource;

pub fn style(source: &mut BlockSource, index: usize, word: &str) -> Result<(), Fault> {
    let old = item(source, Opt::States, index)?;
    let mut words: Vec<&str> = old.split_whitespace().collect();
    let name = words.remove(0);
    words.retain(|it| is_symbol(it) != is_symbol(word));
    words.insert(if is_symbol(word) { 0 } else { words.len() }, word);
    set_item(
        source,
        Opt::States,
        index,
        Some(&format!("{name} {}", words.join(" "))),
    );
    Ok(())
}

/// Spells out the symbols and colours that were left open, where the edit would have changed them.
/// `place` gives each old state's new index, and `changed` a state with whether its symbol, or else
/// its colour, is meant to change.
pub fn keep_styles(
    source: &mut BlockSource,
    old: &Model,
    place: impl Fn(usize) -> Option<usize>,
    changed: Option<(usize, bool)>,
) -> Result<Model, Fault> {
    // Spelling one out may free or take another's, so it takes up to a round for each state.
    for _ in &old.states {
        let new = states_of(source)?;
        for (index, state) in old.states.iter().enumerate() {
            let Some((at, now)) = place(index).and_then(|at| Some((at, new.states.get(at)?)))
            else {
                continue;
            };
            if now.symbol != state.symbol && changed != Some((index, true)) {
                style(source, at, &state.symbol.to_string())?;
            }
            if now.colour != state.colour && changed != Some((index, false)) {
                style(source, at, state.colour.name())?;
            }
        }
    }
    states_of(source)
}
