//! `next` and `count` under a model.

use std::collections::BTreeSet;

use super::Computed;
use super::in_grids::{add_grid, key_values};
use crate::diagnostic::Fault;
use crate::exercise::{counted_state, neighbours_in};
use crate::life::model::{Action, Model, turn};
use crate::life::{Cell, Neighbourhood, Pattern, Rect, World};
use crate::marking::grids::{Values, difference};
use crate::marking::marks::Comparison;
use crate::marking::verdict::{Verdict, share};

impl Computed<'_> {
    /// Part marks go by the cells that change or are wrong, so copying the grid earns nothing.
    pub(super) fn states(&self, model: &Model, verdict: &mut Verdict) -> Result<(), Fault> {
        let (mut before, mut generation) = (self.world.clone(), 0);
        let mut earlier_key = self.world.pattern.clone();
        for mut grid in self.filled(self.highest_state())? {
            let (area, is_tried) = (grid.attempt.area, grid.answer.is_tried());
            let key = Pattern::from_states(key_values(grid.check)).cropped(area);
            let wrong = difference(&grid.answer.cells, &key.states().collect()).wrong;
            let changed = area
                .cells()
                .filter(|&it| key.state(it) != earlier_key.state(it));
            let judged: BTreeSet<Cell> = changed.chain(wrong.iter().copied()).collect();
            let earned = share(judged.len() - wrong.len(), judged.len());
            if is_tried {
                let drawn = &grid.attempt.drawn;
                if !wrong.is_empty() && grid.generation == generation + 1 {
                    let mistake = mistake_in_step(model, &before, generation, area, &key, drawn);
                    verdict.add_mistake(mistake);
                }
                (before, generation) = (before.with_pattern(drawn.clone()), grid.generation);
            }
            earlier_key = key.clone();
            grid.attempt.comparison = Some(Comparison {
                key,
                wrong: if is_tried { wrong } else { Vec::new() },
                is_tried,
                decisions: Vec::new(),
            });
            add_grid(verdict, grid, earned);
        }
        Ok(())
    }

    /// The phrase for what leads to these wrong counts, if anything does exactly.
    pub(super) fn mistake_in_state_counts(
        &self,
        model: &Model,
        key: &Values,
        counts: &Values,
    ) -> Option<&'static str> {
        let state = counted_state(self.options, model).ok()?;
        let leads_there = |offsets: &[Cell]| {
            let count = |&cell: &Cell| (cell, neighbours_in(self.world, offsets, state, cell));
            difference(counts, &key.keys().map(count).collect())
                .wrong
                .is_empty()
        };
        let other = match model.neighbourhood {
            Neighbourhood::Moore => Some((Neighbourhood::VonNeumann, "slip.diagonals")),
            Neighbourhood::VonNeumann => Some((Neighbourhood::Moore, "slip.model.corners")),
            Neighbourhood::Hexagonal => None,
        };
        if let Some((_, phrase)) = other.filter(|it| leads_there(it.0.offsets())) {
            return Some(phrase);
        }
        let with_itself = [model.neighbourhood.offsets(), &[Cell::new(0, 0)]].concat();
        leads_there(&with_itself).then_some("slip.model.itself")
    }
}

/// The phrase for what leads from `before`, which the pupil may have got wrong too, to `drawn`.
fn mistake_in_step(
    model: &Model,
    before: &World,
    generation: u64,
    area: Rect,
    key: &Pattern,
    drawn: &Pattern,
) -> Option<&'static str> {
    let is_drawn = |state: &dyn Fn(Cell) -> u8| area.cells().all(|it| drawn.state(it) == state(it));
    let old = |cell| before.pattern.state(cell);
    let turn = |cell| turn::of_cell(model, before, generation, cell);
    let if_changed = |cell| match key.state(cell) {
        state if state == old(cell) => 0,
        state => state,
    };
    let without_dice = |cell| match turn(cell).tried.first().map(|it| model.lines[it.0].action) {
        Some(Action::Becomes(state)) => state,
        _ => old(cell),
    };
    if area.cells().all(|it| turn(it).wish.is_none()) && is_drawn(&|it| turn(it).state) {
        Some("slip.carried")
    } else if is_drawn(&old) {
        Some("slip.copied")
    } else if is_drawn(&if_changed) {
        Some("slip.model.unchanged")
    } else if is_drawn(&|it| turn(it).state) {
        Some("slip.model.moves")
    } else if is_drawn(&without_dice) {
        Some("slip.model.dice")
    } else {
        None
    }
}
