//! A model's chance. A throw is a hash of the seed, the generation, the line, its purpose and the
//! cell, so it is the same in any order, on any number of cores and in the page.
//!
//! Worksheets are reprinted from their seeds, so nothing here may ever change its output.

use crate::life::Cell;

/// 2^32 over the golden ratio, which spreads neighbouring numbers far apart.
pub const STRIDE: u32 = 0x9e37_79b9;
/// With shifts of 16, 15 and 16, these are the constants of Chris Wellons's `lowbias32`.
pub const MULTIPLIERS: [u32; 2] = [0x7feb_352d, 0x846c_a68b];

#[derive(Clone, Copy)]
pub enum Purpose {
    /// Whether a line applies.
    Chance = 0,
    /// Which neighbour a cell moves to.
    Target = 1,
    /// Which of the cells that want to move goes first: the highest.
    Rank = 2,
    /// Which cell is taken first by those that move anywhere: the highest. It has line 0.
    Vacancy = 3,
    /// A cell's state in a mix. It has generation 0 and line 0.
    Mix = 4,
}

/// One die for each cell.
#[derive(Clone, Copy)]
pub struct Dice([u32; 2]);

#[derive(Clone, Copy)]
pub struct RowDice(pub u32);

#[inline(always)]
fn scramble(mut value: u32) -> u32 {
    value = (value ^ value >> 16).wrapping_mul(MULTIPLIERS[0]);
    value = (value ^ value >> 15).wrapping_mul(MULTIPLIERS[1]);
    value ^ value >> 16
}

impl Dice {
    /// For the step from `generation` to the next. Lines count from 0.
    pub fn new(seed: u64, generation: u64, line: usize, purpose: Purpose) -> Self {
        let halves = |number: u64| [number as u32, (number >> 32) as u32];
        let words = [
            halves(seed),
            halves(generation),
            [line as u32, purpose as u32],
        ];
        let add = |key: u32, &word: &u32| scramble(key.wrapping_add(STRIDE) ^ word);
        Self([1, 2].map(|first| words.as_flattened().iter().fold(first, add)))
    }

    pub fn for_mix(seed: u64) -> Self {
        Self::new(seed, 0, 0, Purpose::Mix)
    }

    #[inline(always)]
    pub fn row(self, y: i64) -> RowDice {
        let Self([first, second]) = self;
        RowDice(RowDice(first).throw(y) ^ second)
    }

    pub fn throw(self, cell: Cell) -> u32 {
        self.row(cell.y).throw(cell.x)
    }
}

impl RowDice {
    #[inline(always)]
    pub fn throw(self, x: i64) -> u32 {
        scramble(self.0.wrapping_add((x as u32).wrapping_mul(STRIDE)))
    }
}

/// A throw below this has that chance.
pub fn threshold(chance: f64) -> u64 {
    (chance * 4_294_967_296.0).ceil() as u64
}

/// A throw as one of that many equal faces, from 0.
pub fn face(throw: u32, faces: usize) -> usize {
    ((u64::from(throw) * faces as u64) >> 32) as usize
}
