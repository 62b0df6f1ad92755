//! One generation of a model, up to its moves: a strip of cells goes down the clauses, and each
//! takes the cells that it applies to.
//!
//! The loops over a strip are plain, and the compiler turns them into vectors. It does so for each
//! set of instructions only as far as inlining reaches, hence `#[inline(always)]`.

use std::sync::{Mutex, PoisonError};

use fearless_simd::{Simd, dispatch};

use super::moves::Wishes;
use super::neighbours::{Neighbours, STRIP, combine};
use super::planes::Planes;
use super::program::{Clause, Program};
use super::throws::keep_lucky;
use crate::engine::cores::Cores;
use crate::life::model::Action;
use crate::life::model::dice::{Dice, Purpose};

#[derive(Default)]
pub struct Outcome {
    /// Whether any throw of the dice could have changed a cell.
    pub could_change: bool,
    pub dice_work: u64,
    /// In no fixed order.
    pub wishes: Wishes,
}

/// Some rows of the next generation: the index of their first word, and their words by state.
struct Band<'a>(usize, Vec<&'a mut [u64]>);

pub fn run(
    program: &Program,
    cells: &Planes,
    next: &mut [Vec<u64>],
    generation: u64,
    cores: Cores,
) -> Outcome {
    let dice = |clause: &Clause| {
        let dice = |purpose| Dice::new(program.seed, generation, clause.line, purpose);
        [Purpose::Chance, Purpose::Target, Purpose::Rank].map(dice)
    };
    let step = Step {
        program,
        cells,
        dice: program.clauses.iter().map(dice).collect(),
    };
    let whole = next.iter_mut().map(|plane| &mut plane[cells.stepped()]);
    let total = Mutex::new(Outcome::default());
    let run = |band: Band| {
        let part = dispatch!(program.instructions.level(), simd => step.band(simd, band));
        let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
        total.could_change |= part.could_change;
        total.dice_work += part.dice_work;
        total.wishes.add(part.wishes);
    };
    cores.share(Band(cells.stepped().start, whole.collect()), &split, &run);
    total.into_inner().unwrap_or_else(PoisonError::into_inner)
}

fn split(Band(start, planes): Band<'_>, (part, whole): (usize, usize)) -> (Band<'_>, Band<'_>) {
    let words = planes[0].len() * part / whole;
    let (first, second) = planes.into_iter().map(|it| it.split_at_mut(words)).unzip();
    (Band(start, first), Band(start + words, second))
}

struct Step<'a> {
    program: &'a Program,
    cells: &'a Planes,
    /// By clause: for its chance, its target and its rank.
    dice: Vec<[Dice; 3]>,
}

#[inline(always)]
fn is_empty(cells: &[u64]) -> bool {
    let mut all = 0;
    for word in cells {
        all |= word;
    }
    all == 0
}

impl Step<'_> {
    #[inline(always)]
    fn band<S: Simd>(&self, simd: S, Band(start, mut next): Band) -> Outcome {
        let (mut outcome, cells) = (Outcome::default(), self.cells);
        let mut neighbours = Neighbours::new(cells, self.program.offsets);
        // The cells that no clause has taken, and those that this one takes.
        let (mut open, mut taken) = ([0; STRIP], [0; STRIP]);
        for offset in (0..next[0].len()).step_by(STRIP) {
            let (index, length) = (start + offset, STRIP.min(next[0].len() - offset));
            let (old, new) = (index..index + length, offset..offset + length);
            for (next, plane) in next.iter_mut().zip(&cells.planes) {
                next[new.clone()].copy_from_slice(&plane[old.clone()]);
            }
            let (open, taken) = (&mut open[..length], &mut taken[..length]);
            open.copy_from_slice(&cells.inside[old.clone()]);
            for (clause, &[chance, target, rank]) in self.program.clauses.iter().zip(&self.dice) {
                taken.copy_from_slice(open);
                combine(taken, &cells.planes[clause.state][old.clone()], |a, b| {
                    a & b
                });
                for &check in &clause.checks {
                    if !is_empty(taken) {
                        neighbours.keep_passing(check, index, taken);
                    }
                }
                if is_empty(taken) {
                    continue;
                }
                let stays = clause.action == Action::Becomes(clause.state as u8);
                outcome.could_change |= !stays || clause.threshold.is_some();
                if let Some(threshold) = clause.threshold {
                    outcome.dice_work += keep_lucky(simd, cells, index, taken, chance, threshold);
                }
                combine(open, taken, |a, b| a & !b);
                if let Action::Becomes(state) = clause.action {
                    combine(&mut next[clause.state][new.clone()], taken, |a, b| a & !b);
                    combine(&mut next[usize::from(state)][new.clone()], taken, |a, b| {
                        a | b
                    });
                } else {
                    let (offsets, wishes) = (self.program.offsets, &mut outcome.wishes);
                    wishes.note(
                        cells,
                        offsets,
                        clause.action,
                        (index, taken),
                        (target, rank),
                    );
                }
            }
        }
        outcome
    }
}
