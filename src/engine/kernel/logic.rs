//! A rule as bitwise logic, which decides 256 cells at once.
//!
//! Numbers are bit-sliced: a count of 0 to 3 is a pair of vectors, its ones and its twos.

use fearless_simd::prelude::*;
use rustc_hash::FxHashMap;

use super::vector::Vector;
use crate::life::Rule;

/// A row of cells with its sums, made once and used for the rows above and below as well.
/// The compiler drops whichever fields a logic does not read.
#[derive(Clone, Copy)]
pub struct Row<S: Simd> {
    west: Vector<S>,
    pub centre: Vector<S>,
    east: Vector<S>,
    /// West plus east.
    pair: (Vector<S>, Vector<S>),
    /// West plus centre plus east.
    triple: (Vector<S>, Vector<S>),
}

impl<S: Simd> Row<S> {
    #[inline(always)]
    pub fn new(left: Vector<S>, centre: Vector<S>, right: Vector<S>) -> Self {
        let (west, east) = ((centre << 1) | (left >> 63), (centre >> 1) | (right << 63));
        Self {
            west,
            centre,
            east,
            pair: (west ^ east, west & east),
            triple: add(west, east, centre),
        }
    }
}

/// Three adjacent rows, from the top.
pub type Rows<'a, S> = [&'a Row<S>; 3];

/// The ones and twos of `a + b + c`.
#[inline(always)]
fn add<S: Simd>(a: Vector<S>, b: Vector<S>, c: Vector<S>) -> (Vector<S>, Vector<S>) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

pub trait Logic {
    /// Working space that lasts for a job.
    type Scratch<S: Simd>;
    fn scratch<S: Simd>(&self, simd: S) -> Self::Scratch<S>;
    /// The next generation of the middle row.
    fn next<S: Simd>(&self, scratch: &mut Self::Scratch<S>, rows: Rows<S>) -> Vector<S>;
}

/// B3/S23.
pub struct Conway;

impl Logic for Conway {
    type Scratch<S: Simd> = ();

    #[inline(always)]
    fn scratch<S: Simd>(&self, _: S) {}

    #[inline(always)]
    fn next<S: Simd>(&self, (): &mut (), [above, row, below]: Rows<S>) -> Vector<S> {
        let (ones, carry) = add(above.triple.0, below.triple.0, row.pair.0);
        // There are two or three neighbours when exactly one of the four twos is set.
        let (a, b, c, d) = (above.triple.1, below.triple.1, row.pair.1, carry);
        (a ^ b ^ c ^ d) & ((a | b) ^ (c | d)) & (ones | row.centre)
    }
}

/// Any rule that depends only on the number of live cells among all eight neighbours.
///
/// The rule is written as an exclusive or of products of the cell and the bits of its count, which
/// takes two operations for each choice where a table would take three.
#[derive(Clone, Debug)]
pub struct Totalistic {
    /// For the product of the bits that are set in its index: all ones if it is a term, and all
    /// ones if its product with the cell is.
    terms: [[u64; 2]; 9],
}

impl Totalistic {
    /// Bit `n` of `birth` and `survival` stands for `n` neighbours.
    pub fn new(birth: u16, survival: u16) -> Self {
        let term = |counts: u16, bits: usize| {
            let subsets = (0..=bits).filter(|subset| subset & !bits == 0);
            subsets
                .fold(0, |term, count| term ^ u64::from(counts >> count & 1))
                .wrapping_neg()
        };
        Self {
            terms: std::array::from_fn(|bits| [term(birth, bits), term(birth ^ survival, bits)]),
        }
    }

    #[inline(always)]
    fn term<S: Simd>(&self, bits: usize, cell: Vector<S>) -> Vector<S> {
        (cell & self.terms[bits][1]) ^ self.terms[bits][0]
    }
}

impl Logic for Totalistic {
    type Scratch<S: Simd> = ();

    #[inline(always)]
    fn scratch<S: Simd>(&self, _: S) {}

    #[inline(always)]
    fn next<S: Simd>(&self, (): &mut (), [above, row, below]: Rows<S>) -> Vector<S> {
        let (ones, carry) = add(above.triple.0, below.triple.0, row.pair.0);
        let (pairs, quads) = add(above.triple.1, below.triple.1, row.pair.1);
        let (twos, fours, eights) = (
            pairs ^ carry,
            quads ^ (pairs & carry),
            quads & pairs & carry,
        );
        let cell = row.centre;
        let from0 = self.term(0, cell) ^ (ones & self.term(1, cell));
        let from2 = self.term(2, cell) ^ (ones & self.term(3, cell));
        let from4 = self.term(4, cell) ^ (ones & self.term(5, cell));
        let from6 = self.term(6, cell) ^ (ones & self.term(7, cell));
        from0 ^ (twos & from2) ^ (fours & (from4 ^ (twos & from6))) ^ (eights & self.term(8, cell))
    }
}

/// Any rule at all, as a reduced binary decision diagram: a list of two-way choices over numbered
/// slots.
///
/// Slots 0 and 1 hold false and true, the next nine the neighbours clockwise from north and then
/// the cell, and the rest one gate each.
/// A function of nine inputs needs at most 141 gates, so a slot's number fits a byte.
#[derive(Clone, Debug)]
pub struct Circuit {
    /// The slots of a cell, of the result if it is dead, and of the result if it is alive.
    gates: Vec<[u8; 3]>,
    output: u8,
}

const FIRST_CELL: usize = 2;
const FIRST_GATE: usize = FIRST_CELL + 9;

impl Circuit {
    pub fn new(rule: &Rule) -> Self {
        let mut gates = Vec::new();
        let mut known = FxHashMap::default();
        let mut slots: Vec<u8> = (0..512)
            .map(|block: u16| u8::from(rule.next_alive(block >= 256, block as u8)))
            .collect();
        // Each round decides one cell, which halves the table.
        for cell in FIRST_CELL..FIRST_GATE {
            let gate = |pair: &[u8]| {
                if pair[0] == pair[1] {
                    return pair[0];
                }
                *known
                    .entry([cell as u8, pair[0], pair[1]])
                    .or_insert_with_key(|&gate| {
                        gates.push(gate);
                        (FIRST_GATE + gates.len() - 1) as u8
                    })
            };
            slots = slots.chunks(2).map(gate).collect();
        }
        Self {
            gates,
            output: slots[0],
        }
    }

    pub fn gates(&self) -> usize {
        self.gates.len()
    }
}

impl Logic for Circuit {
    type Scratch<S: Simd> = [Vector<S>; 256];

    #[inline(always)]
    fn scratch<S: Simd>(&self, simd: S) -> [Vector<S>; 256] {
        let mut slots = [Vector::splat(simd, 0); 256];
        slots[1] = Vector::splat(simd, u64::MAX);
        slots
    }

    #[inline(always)]
    fn next<S: Simd>(
        &self,
        slots: &mut [Vector<S>; 256],
        [above, row, below]: Rows<S>,
    ) -> Vector<S> {
        let cells = [
            above.centre,
            above.east,
            row.east,
            below.east,
            below.centre,
            below.west,
            row.west,
            above.west,
            row.centre,
        ];
        slots[FIRST_CELL..FIRST_GATE].copy_from_slice(&cells);
        for (slot, &[cell, dead, alive]) in (FIRST_GATE..256).zip(&self.gates) {
            let (dead, alive) = (slots[usize::from(dead)], slots[usize::from(alive)]);
            slots[slot] = dead ^ (slots[usize::from(cell)] & (dead ^ alive));
        }
        slots[usize::from(self.output)]
    }
}
