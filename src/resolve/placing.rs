//! Adds the parts that `place` names to a block's cells.

use super::cells::Cells;
use super::colouring::{ColouredRun, Part};
use super::resolver::{Failure, Resolver};
use crate::block::Placement;
use crate::life::{Cell, Grid, Rule, Update, World};
use crate::runner::price;

impl Resolver<'_> {
    /// Adds a part. It brings its rule, unless the block or the cells so far have one.
    pub(super) fn place(
        &mut self,
        cells: &mut Cells,
        placement: &Placement,
        rule: Option<&Rule>,
    ) -> Result<(), Failure> {
        let Cells {
            drawing: part,
            mut colouring,
            ..
        } = self.named(&placement.name)?;
        let drawing = &mut cells.drawing;
        drawing.rule = drawing.rule.take().or(part.rule);
        let rule = rule
            .or(drawing.rule.as_ref())
            .unwrap_or(&self.lesson.settings.rule);
        // A model's part may be one that cannot run on the plane, and need not until it is placed.
        let (world, pattern) = if !rule.is_like_life() && placement.after == 0 {
            (World::life(part.pattern.clone()), part.pattern)
        } else {
            let world = World::new(
                part.pattern,
                rule.clone(),
                Grid::Plane,
                Update::Simultaneous,
            )?;
            let pattern = self.runner.pattern_at(&world, placement.after)?;
            (world, pattern)
        };
        self.runner
            .charge(price::PLACED_CELL * pattern.population())?;
        if !colouring.parts.is_empty() {
            let mut run = ColouredRun::new(self.runner, &world, colouring)?;
            colouring = run.at(placement.after)?.clone();
        }
        if placement.hue.is_some() || !placement.label.is_empty() {
            self.runner
                .charge(price::COLOURED_CELL * pattern.population())?;
            let (hue, label) = (placement.hue, placement.label.clone());
            colouring.paint(&pattern, Part { hue, label });
        }
        let orientation = placement.flip.then(placement.turn);
        let pattern = pattern.oriented(orientation);
        let corner = pattern.bounds().unwrap_or_default().corner();
        let Cell { x, y } = placement.at - corner;
        drawing.pattern = drawing.pattern.union(&pattern.translated(x, y));
        let history = part
            .history
            .map(|cells| cells.oriented(orientation).translated(x, y));
        drawing.history.add(&history);
        let moved = |cell| orientation.apply(cell) + Cell::new(x, y);
        cells.colouring.add(colouring, moved)?;
        Ok(self.note_edit(cells)?)
    }
}
