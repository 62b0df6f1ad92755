//! The loops over one column of cells. The layout is described in the parent module.

use fearless_simd::prelude::*;

use super::logic::{Logic, Row, Rows};
use super::vector::{LANES, Quad, Vector};

/// A column and the live cells that touch it.
pub struct Surroundings<'a> {
    /// Every plane of the column itself.
    pub centre: &'a [Quad],
    /// The live plane of the columns on either side.
    pub west: &'a [Quad],
    pub east: &'a [Quad],
    /// The rows just above and just below the three columns, from west to east.
    pub above: [u64; 3],
    pub below: [u64; 3],
}

impl<'a> Surroundings<'a> {
    /// With dead cells above and below.
    #[inline(always)]
    pub fn between(west: &'a [Quad], centre: &'a [Quad], east: &'a [Quad]) -> Self {
        Self {
            centre,
            west,
            east,
            above: [0; 3],
            below: [0; 3],
        }
    }
}

/// The cells in which a column differs from what it overwrote.
pub struct Changes {
    /// All rows, joined by or.
    pub anywhere: u64,
    pub top: u64,
    pub bottom: u64,
}

/// A loop over columns. It is compiled anew for each rule's logic and each processor, with the
/// stepper inside it, so `run` must be `#[inline(always)]`.
pub trait Job {
    fn run(self, stepper: &mut impl Stepper);
}

pub trait Stepper {
    fn planes(&self) -> usize;
    /// Overwrites `next` with the generation after `around.centre`.
    fn step(&mut self, around: &Surroundings, next: &mut [Quad]) -> Changes;
}

/// The planes of a column, if `oldest` is the age at which a dying cell is dead next.
#[inline(always)]
pub fn planes(oldest: u8) -> usize {
    1 + (u8::BITS - oldest.leading_zeros()) as usize
}

/// A stepper for one logic and one set of instructions. `AGES` says whether there are dying cells.
pub struct Specialised<'a, S: Simd, L: Logic, const AGES: bool> {
    simd: S,
    logic: &'a L,
    scratch: L::Scratch<S>,
    oldest: u8,
}

impl<'a, S: Simd, L: Logic, const AGES: bool> Specialised<'a, S, L, AGES> {
    #[inline(always)]
    pub fn new(simd: S, logic: &'a L, oldest: u8) -> Self {
        Self {
            simd,
            logic,
            scratch: logic.scratch(simd),
            oldest,
        }
    }

    /// Writes the next generation of the middle row, in each plane, and returns the bits that this
    /// changed.
    /// `now` and `next` start at that row's vector, and their planes lie `depth` apart.
    #[inline(always)]
    fn decide(
        &mut self,
        rows: Rows<S>,
        now: &[Quad],
        next: &mut [Quad],
        depth: usize,
    ) -> Vector<S> {
        let alive = self.logic.next(&mut self.scratch, rows);
        let (mut dying, mut changed) = (Vector::splat(self.simd, 0), Vector::splat(self.simd, 0));
        let mut ending = !dying;
        for plane in 1..self.planes() {
            let bit = now[plane * depth].load(self.simd);
            dying |= bit;
            ending &= if self.oldest >> (plane - 1) & 1 == 1 {
                bit
            } else {
                !bit
            };
        }
        // Cells that are dying, or begin to, grow one older.
        let mut carry = dying | (rows[1].centre & !alive);
        for plane in 1..self.planes() {
            let bit = now[plane * depth].load(self.simd);
            changed |= overwrite(&mut next[plane * depth], (bit ^ carry) & !ending);
            carry &= bit;
        }
        changed | overwrite(&mut next[0], alive & !dying)
    }
}

impl<S: Simd, L: Logic, const AGES: bool> Stepper for Specialised<'_, S, L, AGES> {
    #[inline(always)]
    fn planes(&self) -> usize {
        if AGES { planes(self.oldest) } else { 1 }
    }

    #[inline(always)]
    fn step(&mut self, around: &Surroundings, next: &mut [Quad]) -> Changes {
        let Surroundings {
            centre,
            west,
            east,
            above,
            below,
        } = *around;
        let (simd, depth, last) = (self.simd, west.len(), west.len() - 1);
        // With the lengths known, the loop needs no bounds checks.
        let (centre, east, next) = (
            &centre[..self.planes() * depth],
            &east[..depth],
            &mut next[..self.planes() * depth],
        );
        let (old_top, old_bottom) = (next[0].0[0], next[last].0[LANES - 1]);

        let mut upper = Row::new(
            west[last].after(simd, above[0]),
            centre[last].after(simd, above[1]),
            east[last].after(simd, above[2]),
        );
        let mut middle = Row::new(west[0].load(simd), centre[0].load(simd), east[0].load(simd));
        let mut changed = Vector::splat(simd, 0);
        for i in 0..last {
            let lower = Row::new(
                west[i + 1].load(simd),
                centre[i + 1].load(simd),
                east[i + 1].load(simd),
            );
            changed |= self.decide(
                [&upper, &middle, &lower],
                &centre[i..],
                &mut next[i..],
                depth,
            );
            (upper, middle) = (middle, lower);
        }
        let lower = Row::new(
            west[0].before(simd, below[0]),
            centre[0].before(simd, below[1]),
            east[0].before(simd, below[2]),
        );
        changed |= self.decide(
            [&upper, &middle, &lower],
            &centre[last..],
            &mut next[last..],
            depth,
        );

        let (top, bottom) = (old_top ^ next[0].0[0], old_bottom ^ next[last].0[LANES - 1]);
        Changes {
            anywhere: Quad::of(changed).any_row(),
            top,
            bottom,
        }
    }
}

/// Stores `cells` and returns the bits that this changed.
#[inline(always)]
fn overwrite<S: Simd>(place: &mut Quad, cells: Vector<S>) -> Vector<S> {
    std::mem::replace(place, Quad::of(cells)).load(cells.simd) ^ cells
}

/// Counts the cells that are not dead in columns of `planes` planes, each `depth` vectors long.
#[inline(always)]
pub fn count<S: Simd>(simd: S, columns: &[Quad], planes: usize, depth: usize) -> u64 {
    let mut totals = Vector::splat(simd, 0);
    if planes == 1 {
        for quad in columns {
            totals += quad.load(simd).count_ones();
        }
    } else {
        for column in columns.chunks_exact(planes * depth) {
            for index in 0..depth {
                let mut cells = Vector::splat(simd, 0);
                for plane in 0..planes {
                    cells |= column[plane * depth + index].load(simd);
                }
                totals += cells.count_ones();
            }
        }
    }
    totals.reduce_sum()
}
