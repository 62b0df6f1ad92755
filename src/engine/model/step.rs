//! One generation of a model, up to its moves: a vector of 256 cells goes down the clauses, and
//! each takes the cells that it applies to.

use std::sync::{Mutex, PoisonError};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16, u64x4};

use super::moves::Wishes;
use super::planes::Planes;
use super::program::{Check, Clause, Program};
use crate::engine::cells::set_bits;
use crate::engine::cores::Cores;
use crate::engine::kernel::LANES;
use crate::life::Cell;
use crate::life::model::dice::{Dice, MULTIPLIERS, Purpose, RowDice, STRIDE};
use crate::life::model::{Action, MAX_STATES};

/// Up to this many cells of a word throw their dice one by one. Without vectors, all do.
const FEW_THROWS: u32 = if cfg!(target_arch = "wasm32") { 64 } else { 4 };
/// The work of a word's dice.
const DICE_WORK: u64 = 20;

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
    let words = planes[0].len() / LANES * part / whole * LANES;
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
fn load<S: Simd>(simd: S, plane: &[u64], index: usize) -> u64x4<S> {
    u64x4::from_slice(simd, &plane[index..index + LANES])
}

#[inline(always)]
fn is_empty<S: Simd>(cells: u64x4<S>) -> bool {
    cells.simd_eq(0).all_true()
}

impl Step<'_> {
    #[inline(always)]
    fn band<S: Simd>(&self, simd: S, Band(start, mut next): Band) -> Outcome {
        let (mut outcome, planes) = (Outcome::default(), &self.cells.planes);
        let mut states = [u64x4::splat(simd, 0); MAX_STATES];
        for offset in (0..next[0].len()).step_by(LANES) {
            let index = start + offset;
            for (state, plane) in states.iter_mut().zip(planes) {
                *state = load(simd, plane, index);
            }
            // The cells that no clause has taken.
            let mut open = load(simd, &self.cells.inside, index);
            for (clause, &[chance, target, rank]) in self.program.clauses.iter().zip(&self.dice) {
                let mut taken = open & states[clause.state];
                if is_empty(taken) {
                    continue;
                }
                for &check in &clause.checks {
                    taken &= self.passing(simd, check, index);
                }
                if is_empty(taken) {
                    continue;
                }
                let stays = clause.action == Action::Becomes(clause.state as u8);
                outcome.could_change |= !stays || clause.threshold.is_some();
                if let Some(threshold) = clause.threshold {
                    let mut words = taken.to_array();
                    for (lane, word) in words.iter_mut().enumerate() {
                        if *word != 0 {
                            let first = self.cells.cell((index + lane) * 64);
                            *word = lucky(simd, *word, chance.row(first.y), first.x, threshold);
                            outcome.dice_work += DICE_WORK;
                        }
                    }
                    taken = words.simd_into(simd);
                }
                open &= !taken;
                if let Action::Becomes(state) = clause.action {
                    states[clause.state] &= !taken;
                    states[usize::from(state)] |= taken;
                } else {
                    let (movers, dice) = ((index, taken.to_array()), (target, rank));
                    let offsets = self.program.offsets;
                    outcome
                        .wishes
                        .note(self.cells, offsets, clause.action, movers, dice);
                }
            }
            for (state, plane) in states.iter().zip(&mut next) {
                state.store_slice(&mut plane[offset..offset + LANES]);
            }
        }
        outcome
    }

    /// The cells whose neighbour at `offset` is in `plane`.
    #[inline(always)]
    fn beside<S: Simd>(&self, simd: S, plane: &[u64], index: usize, offset: Cell) -> u64x4<S> {
        let index = index.wrapping_add_signed(offset.y as isize * self.cells.stride as isize);
        let row = load(simd, plane, index);
        match offset.x {
            0 => row,
            1 => row >> 1 | load(simd, plane, index + 1) << 63,
            _ => row << 1 | load(simd, plane, index - 1) >> 63,
        }
    }

    #[inline(always)]
    fn passing<S: Simd>(&self, simd: S, check: Check, index: usize) -> u64x4<S> {
        let (planes, offsets) = (&self.cells.planes, self.program.offsets);
        let mut found = u64x4::splat(simd, 0);
        let is = match check {
            Check::Look { offset, state, is } => {
                found = self.beside(simd, &planes[state], index, offset);
                is
            }
            Check::Room { state: 0 } if self.cells.is_box() => {
                for &offset in offsets {
                    found |= self.beside(simd, &planes[0], index, offset)
                        & self.beside(simd, &self.cells.inside, index, offset);
                }
                true
            }
            Check::Room { state } | Check::Any { state, .. } => {
                for &offset in offsets {
                    found |= self.beside(simd, &planes[state], index, offset);
                }
                !matches!(check, Check::Any { is: false, .. })
            }
            Check::Count { state, counts, is } => {
                // The count's binary digits, lowest first.
                let mut digits = [found; 4];
                for &offset in offsets {
                    let mut carry = self.beside(simd, &planes[state], index, offset);
                    for digit in &mut digits {
                        (*digit, carry) = (*digit ^ carry, *digit & carry);
                    }
                }
                for count in set_bits(counts.into()) {
                    let mut equal = u64x4::splat(simd, u64::MAX);
                    for (place, &digit) in digits.iter().enumerate() {
                        equal &= digit ^ (count as u64 >> place & 1).wrapping_sub(1);
                    }
                    found |= equal;
                }
                is
            }
        };
        if is { found } else { !found }
    }
}

/// Those of a word's cells whose throw is below the threshold. Bit 0 is the cell at `x`.
#[inline(always)]
fn lucky<S: Simd>(simd: S, cells: u64, dice: RowDice, x: i64, threshold: u32) -> u64 {
    let mut below = 0;
    if cells.count_ones() <= FEW_THROWS {
        for bit in set_bits(cells) {
            below |= u64::from(dice.throw(x + bit as i64) < threshold) << bit;
        }
        return below;
    }
    let steps = u32x16::from_fn(simd, |lane| STRIDE.wrapping_mul(lane as u32));
    let mut inputs = steps + dice.0.wrapping_add((x as u32).wrapping_mul(STRIDE));
    for quarter in 0..4 {
        let mut throws = (inputs ^ inputs >> 16) * MULTIPLIERS[0];
        throws = (throws ^ throws >> 15) * MULTIPLIERS[1];
        throws ^= throws >> 16;
        below |= throws.simd_lt(threshold).to_bitmask() << (16 * quarter);
        inputs += STRIDE.wrapping_mul(16);
    }
    cells & below
}
