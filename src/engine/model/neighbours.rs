//! Tests the neighbours of a whole strip of cells, 64 to a word.

use super::planes::Planes;
use super::program::Check;
use crate::engine::cells::set_bits;
use crate::life::Cell;

/// The most words in a strip. All that is known of them fits the fastest cache.
pub const STRIP: usize = 256;

pub struct Neighbours<'a> {
    cells: &'a Planes,
    offsets: &'a [Cell],
    found: [u64; STRIP],
    /// The binary digits of each cell's count, lowest first.
    digits: [[u64; STRIP]; 4],
    /// The state and the strip that the digits are of.
    counted: Option<(usize, usize)>,
}

#[inline(always)]
pub fn combine(words: &mut [u64], others: &[u64], join: impl Fn(u64, u64) -> u64) {
    let others = &others[..words.len()];
    for at in 0..words.len() {
        words[at] = join(words[at], others[at]);
    }
}

/// A plane, moved so that each cell of a strip shows one of its neighbours.
struct Beside<'a> {
    low: &'a [u64],
    high: &'a [u64],
    shift: u32,
}

impl<'a> Beside<'a> {
    #[inline(always)]
    fn new(cells: &Planes, plane: &'a [u64], index: usize, length: usize, offset: Cell) -> Self {
        let first = ((index as i64 + offset.y * cells.stride as i64) * 64 + offset.x) as usize;
        Self {
            low: &plane[first / 64..][..length],
            high: &plane[first / 64 + 1..][..length],
            shift: first as u32 % 64,
        }
    }

    #[inline(always)]
    fn word(&self, at: usize) -> u64 {
        self.low[at] >> self.shift | self.high[at] << 1 << (63 - self.shift)
    }
}

#[expect(
    clippy::needless_range_loop,
    reason = "zipped iterators are not always inlined"
)]
impl<'a> Neighbours<'a> {
    #[inline(always)]
    pub fn new(cells: &'a Planes, offsets: &'a [Cell]) -> Self {
        Self {
            cells,
            offsets,
            found: [0; STRIP],
            digits: [[0; STRIP]; 4],
            counted: None,
        }
    }

    /// Removes the cells that fail the check from the strip that starts at the word `index`.
    #[inline(always)]
    pub fn keep_passing(&mut self, check: Check, index: usize, strip: &mut [u64]) {
        let (cells, length) = (self.cells, strip.len());
        self.found[..length].fill(0);
        let is = match check {
            Check::Look { offset, state, is } => {
                self.find(&[offset], state, index, length);
                is
            }
            Check::Any { state, is } => {
                self.find(self.offsets, state, index, length);
                is
            }
            Check::Room { state: 0 } if cells.is_box() => {
                let found = &mut self.found[..length];
                for &offset in self.offsets {
                    let empty = Beside::new(cells, &cells.planes[0], index, length, offset);
                    let inside = Beside::new(cells, &cells.inside, index, length, offset);
                    for at in 0..length {
                        found[at] |= empty.word(at) & inside.word(at);
                    }
                }
                true
            }
            Check::Room { state } => {
                self.find(self.offsets, state, index, length);
                true
            }
            Check::Count { state, counts, is } => {
                self.count(state, index, length);
                self.find_counts(counts, length);
                is
            }
        };
        let flip = if is { 0 } else { u64::MAX };
        combine(strip, &self.found, |cells, found| cells & (found ^ flip));
    }

    #[inline(always)]
    fn find(&mut self, offsets: &[Cell], state: usize, index: usize, length: usize) {
        let found = &mut self.found[..length];
        for &offset in offsets {
            let beside = Beside::new(self.cells, &self.cells.planes[state], index, length, offset);
            for at in 0..length {
                found[at] |= beside.word(at);
            }
        }
    }

    /// Every neighbourhood has an even size, so neighbours are added in pairs.
    #[inline(always)]
    fn count(&mut self, state: usize, index: usize, length: usize) {
        if self.counted.replace((state, index)) == Some((state, index)) {
            return;
        }
        self.digits.as_flattened_mut().fill(0);
        let [ones, twos, fours, eights] = &mut self.digits;
        let plane = &self.cells.planes[state];
        for &[first, second] in self.offsets.as_chunks().0 {
            let first = Beside::new(self.cells, plane, index, length, first);
            let second = Beside::new(self.cells, plane, index, length, second);
            for at in 0..length.min(STRIP) {
                let (a, b) = (first.word(at), second.word(at));
                let two = a & b | ones[at] & (a ^ b);
                let four = twos[at] & two;
                eights[at] |= fours[at] & four;
                fours[at] ^= four;
                twos[at] ^= two;
                ones[at] ^= a ^ b;
            }
        }
    }

    #[inline(always)]
    fn find_counts(&mut self, counts: u16, length: usize) {
        let [ones, twos, fours, eights] = &self.digits;
        for count in set_bits(counts.into()) {
            // All ones where the count's digit is 0.
            let flip = |digit: usize| ((count >> digit & 1) as u64).wrapping_sub(1);
            let flips = [flip(0), flip(1), flip(2), flip(3)];
            for at in 0..length.min(STRIP) {
                self.found[at] |= (ones[at] ^ flips[0])
                    & (twos[at] ^ flips[1])
                    & (fours[at] ^ flips[2])
                    & (eights[at] ^ flips[3]);
            }
        }
    }
}
