//! The tasks that are answered in a grid.

use super::Computed;
use crate::block::Task;
use crate::diagnostic::Fault;
use crate::exercise::Check;
use crate::figure::drawing::player;
use crate::life::{Pattern, Update};
use crate::marking::answers::GridAnswer;
use crate::marking::drawings::{self, Judgement};
use crate::marking::grids::{self, Values, difference};
use crate::marking::marks::{Attempt, Comparison, GridAttempt};
use crate::marking::verdict::Verdict;

/// A grid that counts, as it was filled in.
pub(super) struct Filled<'a> {
    pub generation: u64,
    pub check: Option<&'a Check>,
    pub answer: GridAnswer,
    pub attempt: GridAttempt,
}

impl<'a> Computed<'a> {
    /// `highest` is the most that a cell may hold.
    pub(super) fn filled(&self, highest: u8) -> Result<Vec<Filled<'a>>, Fault> {
        let mut filled = Vec::new();
        for asked in self.asked() {
            let paper = self.question.figure.papers.get(asked.index);
            let (Some(grid), Some(Some(paper))) = (&asked.form.grid, paper) else {
                continue;
            };
            let answer = self
                .answers
                .grid(&asked.field, grid.board.area(), highest)?;
            filled.push(Filled {
                generation: grid.generation.unwrap_or(0),
                check: asked.check,
                attempt: self.attempt(asked.field, asked.panel, paper, &answer),
                answer,
            });
        }
        Ok(filled)
    }

    pub(super) fn highest_state(&self) -> u8 {
        (self.world.rule.states() - 1) as u8
    }

    /// A grid that is left empty beside one that was tried says that no cell is alive.
    pub(super) fn generations(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        let (mut before, mut generation, mut was_right) = (self.world.clone(), 0, true);
        for mut grid in self.filled(self.highest_state())? {
            let (area, is_tried) = (grid.attempt.area, grid.answer.is_tried());
            let key = Pattern::from_states(key_values(grid.check)).cropped(area);
            let found = difference(&grid.answer.cells, &key.states().collect());
            let (steps, is_right) = (grid.generation - generation, found.wrong.is_empty());
            let mut comparison = Comparison {
                key,
                is_tried,
                ..Comparison::default()
            };
            if is_tried {
                if was_right && steps == 1 && before.update == Update::Simultaneous {
                    comparison.decisions = grids::decisions(&before, area.cells(), &found.wrong);
                }
                if !is_right {
                    let drawn = &grid.attempt.drawn;
                    verdict.add_mistake(grids::mistake_in_steps(
                        self.runner,
                        &before,
                        steps,
                        area,
                        drawn,
                    ));
                }
                comparison.wrong = found.wrong;
                before = before.with_pattern(grid.attempt.drawn.clone());
                (generation, was_right) = (grid.generation, is_right);
            }
            grid.attempt.comparison = Some(comparison);
            add_grid(verdict, grid, found.share);
        }
        Ok(())
    }

    /// The rows of an elementary rule. The given one earns nothing.
    pub(super) fn rows(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        for mut grid in self.filled(1)? {
            let given = &grid.attempt.given;
            let key = Pattern::from_states(key_values(grid.check));
            let [drawn, asked] =
                [&grid.attempt.drawn, &key].map(|it| it.live_without(given).states().collect());
            let (found, is_tried) = (difference(&drawn, &asked), grid.answer.is_tried());
            grid.attempt.comparison = Some(Comparison {
                key,
                wrong: if is_tried { found.wrong } else { Vec::new() },
                is_tried,
                decisions: Vec::new(),
            });
            add_grid(verdict, grid, found.share);
        }
        Ok(())
    }

    pub(super) fn counts(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        for mut grid in self.filled(8)? {
            let (key, is_tried) = (key_values(grid.check), grid.answer.is_tried());
            grid.attempt.drawn = Pattern::default();
            let signs = grid
                .answer
                .cells
                .iter()
                .map(|(&cell, count)| (cell, count.to_string()));
            grid.attempt.signs = signs.collect();
            // Counts in cells that were not asked for are rough work.
            let mut counts = grid.answer.cells.clone();
            counts.retain(|cell, _| key.contains_key(cell));
            let found = difference(&counts, &key);
            let mut comparison = Comparison {
                key: grid.attempt.given.clone(),
                is_tried,
                ..Comparison::default()
            };
            if is_tried {
                let model = self.world.rule.model();
                if !found.wrong.is_empty() {
                    verdict.add_mistake(match model {
                        Some(model) => self.mistake_in_state_counts(model, &key, &counts),
                        None => grids::mistake_in_counts(self.world, &key, &counts),
                    });
                }
                if model.is_none() {
                    comparison.decisions =
                        grids::decisions(self.world, key.keys().copied(), &found.wrong);
                }
                comparison.wrong = found.wrong;
            }
            grid.attempt.comparison = Some(comparison);
            add_grid(verdict, grid, found.share);
        }
        Ok(())
    }

    pub(super) fn pick(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        for mut grid in self.filled(1)? {
            if grid.answer.cells.len() > 1 {
                return Err(self.answers.misfit());
            }
            grid.attempt.drawn = Pattern::default();
            grid.attempt.signs = grid
                .answer
                .cells
                .keys()
                .map(|&it| (it, "o".into()))
                .collect();
            let is_right = grid.answer.cells == key_values(grid.check);
            let missed = grid.answer.cells.keys().copied().filter(|_| !is_right);
            grid.attempt.comparison = Some(Comparison {
                key: grid.attempt.given.clone(),
                wrong: missed.collect(),
                is_tried: grid.answer.is_tried(),
                decisions: Vec::new(),
            });
            add_grid(verdict, grid, is_right.into());
        }
        Ok(())
    }

    /// Of several grids to design in, the best counts.
    pub(super) fn drawings(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        let (mut best, mut has_undecided) = (None::<Judgement>, false);
        for mut grid in self.filled(self.highest_state())? {
            if !grid.answer.is_tried() {
                continue;
            }
            let given = &grid.attempt.given;
            let added = grid
                .attempt
                .drawn
                .states()
                .filter(|&(cell, _)| given.state(cell) == 0);
            let drawn = self
                .world
                .with_pattern(Pattern::from_states(given.states().chain(added)));
            let judgement = match (self.options.task(), grid.check, self.options.class) {
                (Task::Design, _, Some(class)) => drawings::design(
                    self.runner,
                    &drawn,
                    class,
                    self.options.period.map(u64::from),
                ),
                (_, Some(Check::Parent { cells }), _) => {
                    drawings::parent(self.runner, &drawn, &player::pattern(cells))
                }
                (_, Some(&Check::Class { most, .. }), _) => {
                    drawings::still_life(self.runner, &drawn, most)
                }
                _ => None,
            };
            has_undecided |= judgement.is_none();
            if judgement.map(|it| it.share) > best.map(|it| it.share) {
                best = judgement;
            }
            verdict.is_tried = true;
            grid.attempt.is_right = judgement.map(|it| it.share == 1.0);
            verdict.attempts.push(Attempt::Grid(Box::new(grid.attempt)));
        }
        verdict.needs_teacher |= has_undecided && best.is_none_or(|it| it.share < 1.0);
        if let Some(best) = best {
            verdict.shares.push(best.share);
            verdict.add_mistake(best.mistake);
        }
        Ok(())
    }
}

pub(super) fn add_grid(verdict: &mut Verdict, mut grid: Filled, share: f64) {
    verdict.is_tried |= grid.answer.is_tried();
    verdict.shares.push(share);
    grid.attempt.is_right = Some(share == 1.0);
    verdict.attempts.push(Attempt::Grid(Box::new(grid.attempt)));
}

pub(super) fn key_values(check: Option<&Check>) -> Values {
    match check {
        Some(Check::Cells { cells }) => grids::values(cells),
        _ => Values::new(),
    }
}
