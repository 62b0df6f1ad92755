//! One generation of one column of cells: the only stepping code that dense grids, tiles and
//! HashLife have.
//!
//! A *column* is 64 cells wide and 4 × `depth` rows high. A row is a word, leftmost cell in bit 0.
//! The rows are cut into four bands, one for each lane of a vector, so row `r` is lane `r / depth`
//! of vector `r % depth`. With a depth of 3:
//!
//! ```text
//!             lane 0  lane 1  lane 2  lane 3
//! vector 0    row 0   row 3   row 6   row 9
//! vector 1    row 1   row 4   row 7   row 10
//! vector 2    row 2   row 5   row 8   row 11
//! ```
//!
//! The rows above and below a vector are then simply the vectors before and after it, whose sums
//! are still in registers. Only the first and last vectors move anything between lanes.
//!
//! A column is one or more *planes* of `depth` vectors each. Plane 0 holds the live cells. Under a
//! Generations rule, the others hold the bits of each dying cell's age (its state less one), lowest
//! first.

mod column;
mod logic;
mod vector;

pub use column::{Changes, Job, Stepper, Surroundings};
pub use vector::{Instructions, LANES, Quad};

use fearless_simd::dispatch;

use crate::life::{Neighbourhood, Rule};
use column::{Specialised, planes};
use logic::{Circuit, Conway, Logic, Totalistic};

/// Beyond this many vectors, a generation is taken to wait for main memory.
const CACHED_VECTORS: usize = (4 << 20) / size_of::<Quad>();

#[derive(Clone, Debug)]
enum Compiled {
    Conway,
    Totalistic(Totalistic),
    Circuit(Circuit),
}

/// A rule, compiled for a processor.
#[derive(Clone, Debug)]
pub struct Kernel {
    logic: Compiled,
    instructions: Instructions,
    /// The age of the last dying state, or 0 if there is none.
    oldest: u8,
}

impl Kernel {
    pub fn new(rule: &Rule, instructions: Instructions) -> Self {
        let logic = match rule.totalistic() {
            _ if rule.is_life() => Compiled::Conway,
            Some((birth, survival)) if rule.neighbourhood() == Neighbourhood::Moore => {
                Compiled::Totalistic(Totalistic::new(birth, survival))
            }
            _ => Compiled::Circuit(Circuit::new(rule)),
        };
        Self {
            logic,
            instructions,
            oldest: (rule.states() - 2) as u8,
        }
    }

    pub fn planes(&self) -> usize {
        planes(self.oldest)
    }

    /// The work of stepping that many columns once.
    #[inline]
    pub fn cost(&self, columns: usize, depth: usize) -> u64 {
        let (start, vector) = match &self.logic {
            Compiled::Conway => (15, 3),
            Compiled::Totalistic(_) => (20, 7),
            Compiled::Circuit(circuit) => (100, 10 + circuit.gates()),
        };
        let fetching = if columns * depth * self.planes() > CACHED_VECTORS {
            3 * self.planes()
        } else {
            0
        };
        columns as u64 * (start + depth * (vector + 4 * (self.planes() - 1) + fetching)) as u64
    }

    /// Runs a job with a stepper for this rule and processor.
    pub fn run(&self, job: impl Job) {
        match (&self.logic, self.oldest) {
            (Compiled::Conway, _) => self.run_by::<_, false>(job, &Conway),
            (Compiled::Totalistic(logic), 0) => self.run_by::<_, false>(job, logic),
            (Compiled::Totalistic(logic), _) => self.run_by::<_, true>(job, logic),
            (Compiled::Circuit(logic), 0) => self.run_by::<_, false>(job, logic),
            (Compiled::Circuit(logic), _) => self.run_by::<_, true>(job, logic),
        }
    }

    fn run_by<L: Logic, const AGES: bool>(&self, job: impl Job, logic: &L) {
        dispatch!(self.instructions.0, simd => job.run(&mut Specialised::<_, L, AGES>::new(simd, logic, self.oldest)));
    }

    /// The cells that are not dead in a run of whole columns.
    #[inline]
    pub fn count(&self, columns: &[Quad], depth: usize) -> u64 {
        dispatch!(self.instructions.0, simd => column::count(simd, columns, self.planes(), depth))
    }
}
