//! How much a simulation may do, and what it says when that is not enough.
//!
//! Work is counted by a fixed price list, never by a clock, so a run is allowed or refused alike on
//! every machine. Memory is counted from the number of things stored, for the same reason.

use crate::diagnostic::Fault;

/// The default limit on work. A unit is about a nanosecond on one core with AVX2.
pub const WORK_LIMIT: u64 = 12_000_000_000;
/// Bytes for one generation of a bounded grid. A run holds up to three.
pub const GRID_BYTES: u64 = 256 << 20;
/// Bytes for the tiles of the plane. Tidying them briefly takes as much again.
pub const TILE_BYTES: usize = 400 << 20;
/// Bytes for HashLife's squares and results.
pub const HASHLIFE_BYTES: usize = 500 << 20;
/// The most words of live cells, plus dying cells, in a pattern that is handed out. Each takes 24
/// bytes.
pub const PATTERN_PARTS: usize = 12_000_000;
/// Cells stay within 2 to this power of 0,0, so that widths fit an `i64` and populations a `u128`.
pub const REACH: u32 = 61;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub used: u64,
    pub limit: u64,
}

impl Budget {
    /// For work that is not counted.
    pub fn unlimited() -> Self {
        Self {
            used: 0,
            limit: u64::MAX,
        }
    }

    pub fn left(self) -> u64 {
        self.limit.saturating_sub(self.used)
    }

    pub fn check(self) -> Result<(), Limit> {
        if self.left() == 0 {
            Err(Limit::Work)
        } else {
            Ok(())
        }
    }
}

/// The generation that a simulation has reached, the one that it is running to, and its budget.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub generation: u64,
    pub target: u64,
    pub budget: Budget,
}

impl Progress {
    /// The generations still to go.
    pub fn ahead(self) -> u64 {
        self.target - self.generation
    }

    /// Leaves out as many whole cycles of `period` generations as fit.
    pub fn skip_cycles(&mut self, period: u64) {
        self.generation = self.target - self.ahead() % period;
    }
}

/// Why an engine stopped. It is left whole, at some generation on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Work,
    Memory,
    Reach,
}

impl Limit {
    /// Explains why a run stopped at generation `reached`, short of `wanted`.
    pub fn fault(self, reached: u64, wanted: u64) -> Fault {
        let cause = match self {
            Self::Work => "it is too much work",
            Self::Memory => "the pattern needs too much memory",
            Self::Reach => {
                "cells would travel more than 2^61 cells away, which is too far to count"
            }
        };
        let fault = Fault::new(format!("cannot run to generation {wanted}: {cause}")).hint(
            format!("ask for fewer generations; the run got as far as {reached}"),
        );
        match self {
            Self::Work => fault.hint("or use a smaller pattern or grid, such as `torus 200x200`"),
            Self::Memory => {
                fault.hint("or keep it from spreading with a bounded grid, such as `torus 200x200`")
            }
            Self::Reach => fault,
        }
    }

    /// Explains why a run cannot begin.
    pub fn at_start(self) -> Fault {
        match self {
            Self::Reach => Fault::new(
                "the pattern lies more than 2^61 cells from 0,0, which is too far to run",
            )
            .hint("move it nearer to 0,0"),
            Self::Work | Self::Memory => {
                Fault::new("the pattern is too large to run: it needs too much memory")
                    .hint("use a smaller pattern")
            }
        }
    }
}
