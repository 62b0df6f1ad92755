//! Which blocks a block takes its cells from.

use std::collections::BTreeSet;

use super::names::Subjects;
use crate::block::Block;

impl Subjects {
    /// The block itself, those that it names, those that they name, and so on.
    pub fn with_sources(&self, blocks: &[Block], index: usize) -> BTreeSet<usize> {
        let mut found = BTreeSet::new();
        let mut waiting = vec![index];
        while let Some(index) = waiting.pop() {
            if !found.insert(index) {
                continue;
            }
            let options = &blocks[index].options;
            let names = options.named_patterns().chain(options.from.as_deref());
            waiting.extend(names.filter_map(|name| self.block(name)));
        }
        found
    }

    /// Follows `pattern:` back for as long as it copies a block unchanged.
    pub fn original(&self, blocks: &[Block], mut index: usize) -> usize {
        // Blocks in a circle have no subjects, so this ends.
        while let Some(name) = &blocks[index].options.pattern
            && let Some(source) = self.block(name).filter(|&source| source != index)
            && let (Some(copy), Some(copied)) = (&self.by_block[index], &self.by_block[source])
            && copy.world == copied.world
        {
            index = source;
        }
        index
    }
}
