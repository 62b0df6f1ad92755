//! What a lesson has spent of its limit.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::price::{LESSON_LIMIT, RUN_LIMIT};
use crate::diagnostic::Fault;
use crate::hash::Digest;

/// The results that are paid for. A result is paid for once, however often it is used.
pub type Paid = BTreeSet<Digest>;

/// What some work cost, whether or not any of it was cached or paid for.
#[derive(Clone, Debug, Default)]
pub(super) struct Cost {
    pub own: u64,
    /// The cacheable results that it used, each with its own cost.
    pub results: BTreeMap<Digest, u64>,
}

pub struct Budget {
    spent: AtomicU64,
    /// The limit on one simulation.
    pub(super) run_limit: u64,
    paid: Mutex<Paid>,
}

pub fn too_much_work() -> Fault {
    Fault::new("this is more work than one lesson may take").hint(
        "use fewer `generations` or `samples`, a smaller pattern, grid or \
             `view`, or split the lesson",
    )
}

impl Budget {
    /// A whole budget, for which these results are free.
    pub fn with_paid(paid: Paid) -> Self {
        Self {
            spent: AtomicU64::new(0),
            run_limit: RUN_LIMIT,
            paid: Mutex::new(paid),
        }
    }

    /// A small budget of its own, for work that a lesson is not charged for and can do without.
    pub fn spare(work: u64) -> Self {
        Self {
            spent: AtomicU64::new(LESSON_LIMIT - work),
            run_limit: work,
            paid: Mutex::default(),
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent() > LESSON_LIMIT
    }

    pub fn paid(&self) -> MutexGuard<'_, Paid> {
        self.paid.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn spend(&self, work: u64) {
        self.spent
            .fetch_add(work.min(LESSON_LIMIT + 1), Ordering::Relaxed);
    }

    /// What it would take to settle `cost` now.
    pub(super) fn due(&self, cost: &Cost) -> u64 {
        let paid = self.paid();
        let unpaid = cost
            .results
            .iter()
            .filter(|(digest, _)| !paid.contains(*digest));
        unpaid.fold(cost.own, |due, (_, work)| due.saturating_add(*work))
    }

    pub(super) fn can_afford(&self, cost: &Cost) -> bool {
        self.spent().saturating_add(self.due(cost)) <= LESSON_LIMIT
    }

    pub(super) fn settle(&self, cost: &Cost) {
        self.spend(self.due(cost));
        self.paid().extend(cost.results.keys());
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::with_paid(Paid::new())
    }
}

impl Clone for Budget {
    fn clone(&self) -> Self {
        Self {
            spent: AtomicU64::new(self.spent()),
            run_limit: self.run_limit,
            paid: Mutex::new(self.paid().clone()),
        }
    }
}
