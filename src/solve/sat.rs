//! The SAT solver, with a budget of conflicts and a way to count.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

/// Stops a search after so many conflicts, each of which ends in one learnt clause.
#[derive(Default)]
struct Meter {
    conflicts: u64,
    limit: u64,
}

impl Callbacks for Meter {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.conflicts += u64::from(matches!(kind, ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.conflicts >= self.limit
    }
}

pub struct Sat {
    solver: Solver<Meter>,
    truth: Lit,
    clause: Vec<Lit>,
}

impl Sat {
    pub fn new() -> Self {
        let mut solver = Solver::new(SolverOpts::default(), Meter::default());
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        Self {
            solver,
            truth,
            clause: Vec::new(),
        }
    }

    pub fn constant(&self, value: bool) -> Lit {
        if value { self.truth } else { !self.truth }
    }

    /// A new variable, which is tried false first.
    pub fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// Requires one of the literals at least.
    pub fn require(&mut self, any: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        for literal in any {
            if literal == self.truth {
                return;
            }
            self.clause.push(literal);
        }
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// Requires `a` and `b` to agree whenever `condition` holds.
    pub fn equate(&mut self, condition: Lit, a: Lit, b: Lit) {
        self.require([!condition, !a, b]);
        self.require([!condition, a, !b]);
    }

    /// Literals that tell whether at least 1, 2, and so on up to `cap` of the inputs hold (a
    /// totaliser).
    pub fn count(&mut self, inputs: &[Lit], cap: usize) -> Vec<Lit> {
        if inputs.len() <= 1 {
            return inputs[..inputs.len().min(cap)].to_vec();
        }
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let (left, right) = (self.count(left, cap), self.count(right, cap));
        let sums: Vec<_> = (0..inputs.len().min(cap))
            .map(|_| self.variable())
            .collect();
        let truth = self.truth;
        let at_least = |counts: &[Lit], n: usize| {
            if n == 0 {
                truth
            } else {
                *counts.get(n - 1).unwrap_or(&!truth)
            }
        };
        for i in 0..=left.len() {
            for j in 0..=right.len().min(sums.len() - i) {
                self.require([
                    !at_least(&left, i),
                    !at_least(&right, j),
                    at_least(&sums, i + j),
                ]);
                self.require([
                    at_least(&left, i + 1),
                    at_least(&right, j + 1),
                    !at_least(&sums, i + j + 1),
                ]);
            }
        }
        sums
    }

    pub fn clauses(&self) -> u64 {
        self.solver.num_clauses()
    }

    /// The conflicts of all searches so far.
    pub fn conflicts(&self) -> u64 {
        self.solver.cb().conflicts
    }

    /// Whether the clauses and assumptions can all hold; `None` if that takes more than
    /// `conflicts`.
    pub fn solve(&mut self, assumptions: &[Lit], conflicts: u64) -> Option<bool> {
        self.solver.cb_mut().limit = self.conflicts() + conflicts;
        let answer = self.solver.solve_limited(assumptions);
        (answer != lbool::UNDEF).then_some(answer == lbool::TRUE)
    }

    /// A literal's value in the solution just found.
    pub fn holds(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_exact_up_to_their_cap() {
        for cap in [1, 3, 9] {
            let mut sat = Sat::new();
            let inputs: Vec<_> = (0..7).map(|_| sat.variable()).collect();
            let counts = sat.count(&inputs, cap);
            for bits in 0..128u32 {
                let mut assumed: Vec<_> =
                    (0..7).map(|i| inputs[i] ^ (bits >> i & 1 == 0)).collect();
                assert_eq!(sat.solve(&assumed, 100), Some(true));
                for (below, &count) in counts.iter().enumerate() {
                    assumed.push(count ^ (bits.count_ones() as usize > below));
                    assert_eq!(
                        sat.solve(&assumed, 100),
                        Some(false),
                        "{bits:b} against {below}"
                    );
                    assumed.pop();
                }
            }
        }
    }
}
