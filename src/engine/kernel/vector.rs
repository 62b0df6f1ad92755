//! Four words at a time, on whatever the processor has: NEON, SSE2, SSE4.2, AVX2, AVX-512 or plain
//! words.
//!
//! The instructions are chosen at run time by `fearless_simd`, which compiles generic code once for
//! each set. That reaches only as far as inlining does, so all that handles a [`Vector`] is
//! `#[inline(always)]`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u64x4};

/// Words in a vector.
pub const LANES: usize = 4;

/// Four rows of 64 cells, with the leftmost cell of each in bit 0. `S` is the proof that its
/// instructions can run.
pub type Vector<S> = u64x4<S>;

/// A vector in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Quad(pub [u64; LANES]);

impl Quad {
    pub const EMPTY: Self = Self([0; LANES]);

    /// The cells of either.
    #[inline(always)]
    pub fn or(self, other: &Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]])
    }

    /// The four rows laid over each other.
    #[inline(always)]
    pub fn any_row(self) -> u64 {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        self.0.simd_into(simd)
    }

    #[inline(always)]
    pub(super) fn of<S: Simd>(vector: Vector<S>) -> Self {
        Self(vector.into())
    }

    /// `[first, self[0], self[1], self[2]]`.
    #[inline(always)]
    pub(super) fn after<S: Simd>(&self, simd: S, first: u64) -> Vector<S> {
        Vector::splat(simd, first).slide::<3>(self.load(simd))
    }

    /// `[self[1], self[2], self[3], last]`.
    #[inline(always)]
    pub(super) fn before<S: Simd>(&self, simd: S, last: u64) -> Vector<S> {
        self.load(simd).slide::<1>(Vector::splat(simd, last))
    }
}

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub struct Instructions(pub(super) Level);

impl Instructions {
    pub fn best() -> Self {
        Self(Level::new())
    }

    pub fn level(self) -> Level {
        self.0
    }

    /// Every set that can run here. The best may come twice.
    #[cfg(test)]
    pub fn available() -> impl Iterator<Item = Self> {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let between = [
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let between = [None];
        between
            .into_iter()
            .flatten()
            .chain([Level::baseline(), best])
            .map(Self)
    }
}
