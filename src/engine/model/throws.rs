//! Throws the dice of a strip of cells, as [`RowDice::throw`] does for one.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::planes::Planes;
use crate::engine::cells::set_bits;
use crate::life::model::dice::{Dice, MULTIPLIERS, RowDice, STRIDE};

/// Up to this many cells of a word throw one by one. Without vectors, all do.
const FEW: u32 = if cfg!(target_arch = "wasm32") { 64 } else { 5 };
/// The work of a word's dice.
const WORD_WORK: u64 = 15;

/// Keeps the cells whose throw is below `threshold`, which is not 0, in the strip that starts at
/// the word `index`. Gives the work that it took.
#[inline(always)]
pub fn keep_lucky<S: Simd>(
    simd: S,
    cells: &Planes,
    index: usize,
    mut strip: &mut [u64],
    dice: Dice,
    threshold: u32,
) -> u64 {
    let (mut first, mut work) = (cells.cell(index * 64), 0);
    let mut in_row = cells.stride - (index - 1) % cells.stride;
    while !strip.is_empty() {
        let (row, rest) = strip.split_at_mut(in_row.min(strip.len()));
        let dice = dice.row(first.y);
        for word in row {
            if *word != 0 {
                *word = lucky(simd, *word, dice, first.x, threshold);
                work += WORD_WORK;
            }
            first.x += 64;
        }
        (strip, in_row) = (rest, cells.stride);
        (first.x, first.y) = (cells.area.x - 1, first.y + 1);
    }
    work
}

/// Bit 0 of `cells` is the cell at `x`.
#[inline(always)]
fn lucky<S: Simd>(simd: S, cells: u64, dice: RowDice, x: i64, threshold: u32) -> u64 {
    let mut below = 0;
    if cells.count_ones() <= FEW {
        for bit in set_bits(cells) {
            below |= u64::from(dice.throw(x + bit as i64) < threshold) << bit;
        }
        return below;
    }
    let steps = u32x8::from_fn(simd, |lane| STRIDE.wrapping_mul(lane as u32));
    let mut inputs = steps + dice.0.wrapping_add((x as u32).wrapping_mul(STRIDE));
    for eighth in 0..8 {
        let mut throws = (inputs ^ inputs >> 16) * MULTIPLIERS[0];
        throws = (throws ^ throws >> 15) * MULTIPLIERS[1];
        throws ^= throws >> 16;
        below |= throws.simd_le(threshold - 1).to_bitmask() << (8 * eighth);
        inputs += STRIDE.wrapping_mul(8);
    }
    cells & below
}
