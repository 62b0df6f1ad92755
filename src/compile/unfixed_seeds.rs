//! Warns of blocks whose sheets in a class set would change with any edit to the block.

use crate::block::{Block, Kind};
use crate::diagnostic::{Diagnostic, Fault};
use crate::lesson::Lesson;
use crate::resolve::Variant;

/// A soup in a question cannot be fixed without changing its sheets, so it is named only when a set
/// `is_being_made`, before that is printed.
pub(super) fn warnings(lesson: &Lesson, is_being_made: bool) -> Vec<Diagnostic> {
    let blocks = Block::all_in(lesson);
    (0..blocks.len())
        .filter(|&index| is_dealt_by_its_text(&blocks[index]))
        .filter(|&index| is_being_made || blocks[index].kind == Kind::Exercise)
        .map(|index| Diagnostic::warning(fault(&blocks, index)).in_file(&lesson.source))
        .collect()
}

fn is_dealt_by_its_text(block: &Block) -> bool {
    let options = &block.options;
    let is_random = if block.kind == Kind::Exercise {
        options.is_dealt()
    } else {
        block.place.in_exercise && options.has_soup()
    };
    is_random && options.id.is_none() && options.seed.is_none()
}

fn fault(blocks: &[Block], index: usize) -> Fault {
    let block = &blocks[index];
    let fault = Fault::new(
        "this random exercise has no `id`, so its sheets in the class set change whenever its \
         options do",
    )
    .at(block.span.clone());
    // Outside an exercise block, a seed would give every sheet the same soup.
    if block.kind != Kind::Exercise {
        return fault.hint(
            "add a line such as `id: my-soup` before you print; that itself changes the sheets \
             once, so mark any that are already printed with their own keys",
        );
    }
    let seed = Variant::default().seed_of(block, &blocks[..index]);
    let fault = fault
        .hint(format!(
            "add the line `seed: {seed}`, which keeps the sheets that it gives now"
        ))
        .hint(
            "a line such as `id: my-exercise` also works, but changes the sheets once, so they \
             would differ from any that are already printed",
        );
    let alike = blocks.iter().filter(|other| other.wording == block.wording);
    if alike.count() > 1 {
        fault.hint("other blocks have the same text: give each its own line before you save")
    } else {
        fault
    }
}
