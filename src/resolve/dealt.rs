//! What `random:` gives one sheet.

use super::cells::{Cells, Overrides};
use super::resolver::{Failure, Resolver};
use super::subject::{Label, Member};
use super::{even, matched, random};
use crate::block::{Blame, Block, Deal, Opt, Options, Task};
use crate::diagnostic::Fault;
use crate::life::formats::Drawing;
use crate::life::{Pattern, Rect};

/// Whether a sheet gets a pattern for each answer.
fn is_mixed(options: &Options) -> bool {
    match options.task() {
        Task::Classify | Task::Period => options.deal == Some(Deal::Even),
        task => task == Task::Match,
    }
}

impl Resolver<'_> {
    /// At least one pattern.
    pub(super) fn dealt(
        &self,
        block: &Block,
        overrides: &Overrides,
        area: Rect,
        seed: u64,
    ) -> Result<Vec<Cells>, Fault> {
        let cells = |pattern: Pattern| Cells::of(Drawing::within(pattern, area));
        let rule = overrides.rule.as_ref();
        if let Some(model) = rule.unwrap_or(&self.lesson.settings.rule).model() {
            return Ok(vec![
                self.dealt_states(block, overrides, model, area, seed)?,
            ]);
        }
        let world = self.world(block, &cells(Pattern::default()), overrides)?;
        let (sheet, sheets) = (self.variant.sheet, self.variant.sheets);
        let patterns = if block.options.task() == Task::Match {
            matched::patterns(
                self.runner,
                block,
                &world,
                area,
                self.variant.on_sheet(seed),
            )
        } else if is_mixed(&block.options) {
            even::patterns(self.runner, block, &world, area, seed, sheet)
        } else if self.variant.is_named() {
            let seed = self.variant.on_sheet(seed);
            random::patterns(self.runner, block, &world, area, seed, 0).map(|own| own.to_vec())
        } else {
            random::patterns(self.runner, block, &world, area, seed, sheets)
                .map(|patterns| vec![patterns[sheet % patterns.len()].clone()])
        };
        let patterns = patterns.map_err(|fault| block.locate(fault.blame(Opt::Random)))?;
        Ok(patterns.into_iter().map(cells).collect())
    }

    /// The patterns of an even deal or a random `match`; none for any other block.
    pub(super) fn dealt_members(
        &mut self,
        block: &Block,
        overrides: &Overrides,
        seed: u64,
    ) -> Result<Vec<Member>, Failure> {
        let Some(area) = block.options.random.filter(|_| is_mixed(&block.options)) else {
            return Ok(Vec::new());
        };
        let mut members = Vec::new();
        for cells in self.dealt(block, overrides, area, seed)? {
            let cells = self.edited(block, cells, overrides)?;
            members.push(Member {
                label: Label::Written(String::new()),
                world: self.world(block, &cells, overrides)?,
                markings: cells.markings(),
            });
        }
        Ok(members)
    }
}
