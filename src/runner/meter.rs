//! Charges work to a budget, the same whether it is done, found in the cache or done in parallel.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::budget::{Budget, Cost, Paid, too_much_work};
use super::cache::Cache;
use super::price::LESSON_LIMIT;
use crate::diagnostic::Fault;
use crate::hash::Digest;

/// Does one piece of a lesson's work, and notes what it costs.
pub struct Runner<'a> {
    pub cache: &'a Cache,
    pub budget: &'a Budget,
    /// It makes a result again that is paid for already, so its own work is noted and not spent.
    is_free: bool,
    /// The budget ran out under it, so its result is unfinished.
    was_stopped: AtomicBool,
    own: AtomicU64,
    results: Mutex<BTreeMap<Digest, u64>>,
}

struct Cached<T> {
    result: Result<T, Fault>,
    cost: Cost,
}

/// Work that was done ahead of its turn.
struct Attempt<T> {
    index: usize,
    /// `None` if it was stopped. The whole work then costs at least `cost`.
    value: Option<T>,
    cost: Cost,
}

impl<'a> Runner<'a> {
    pub fn new(cache: &'a Cache, budget: &'a Budget) -> Self {
        Self {
            cache,
            budget,
            is_free: false,
            was_stopped: AtomicBool::new(false),
            own: AtomicU64::new(0),
            results: Mutex::default(),
        }
    }

    /// Fails if the budget has run out.
    pub fn check(&self) -> Result<(), Fault> {
        if self.budget.is_exhausted() {
            self.was_stopped.store(true, Ordering::Relaxed);
            return Err(too_much_work());
        }
        Ok(())
    }

    pub fn charge(&self, work: u64) -> Result<(), Fault> {
        self.check()?;
        self.own
            .fetch_add(work.min(LESSON_LIMIT + 1), Ordering::Relaxed);
        if !self.is_free {
            self.budget.spend(work);
        }
        self.check()
    }

    fn note(&self, cost: &Cost) {
        self.own.fetch_add(cost.own, Ordering::Relaxed);
        self.results
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(&cost.results);
    }

    fn settle(&self, cost: &Cost) -> Result<(), Fault> {
        self.note(cost);
        self.budget.settle(cost);
        self.check()
    }

    fn was_stopped(&self) -> bool {
        self.was_stopped.load(Ordering::Relaxed)
    }

    fn into_cost(self) -> Cost {
        Cost {
            own: self.own.into_inner(),
            results: self
                .results
                .into_inner()
                .unwrap_or_else(PoisonError::into_inner),
        }
    }

    /// The cacheable results that its work has needed.
    pub fn used(&self) -> Paid {
        let results = self.results.lock().unwrap_or_else(PoisonError::into_inner);
        results.keys().copied().collect()
    }

    /// What `make` gives, and what it charged apart from cached results.
    pub fn measure<T>(&self, make: impl FnOnce() -> T) -> (T, u64) {
        let before = self.own.load(Ordering::Relaxed);
        let value = make();
        (value, self.own.load(Ordering::Relaxed) - before)
    }

    /// What `make` gives, from the cache if it is there, and at the same price either way.
    ///
    /// `digest` must stand for all that `make` depends on.
    pub fn cached<T: Any + Clone + Send + Sync>(
        &self,
        digest: Digest,
        make: impl FnOnce(&Runner) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.check()?;
        if let Some(found) = self.cache.find::<Cached<T>>(digest) {
            self.settle(&found.cost)?;
            return found.result.clone();
        }
        let is_free = self.budget.paid().contains(&digest);
        let inner = Runner {
            is_free,
            ..Runner::new(self.cache, self.budget)
        };
        let result = make(&inner);
        let was_stopped = inner.was_stopped();
        let Cost { own, mut results } = inner.into_cost();
        results.insert(digest, own);
        let cost = Cost { own: 0, results };
        self.note(&cost);
        if was_stopped {
            self.was_stopped.store(true, Ordering::Relaxed);
            return Err(too_much_work());
        }
        self.budget.paid().insert(digest);
        self.cache.keep(
            digest,
            Cached {
                result: result.clone(),
                cost,
            },
        );
        result
    }

    /// Calls `make` for the items in parallel, with the outcome of calling it for one after
    /// another.
    ///
    /// The values end before the item at which the budget runs out.
    pub fn in_order<I: Sync, T: Send>(
        &self,
        items: &[I],
        make: impl Fn(&Runner, &I) -> T + Sync,
    ) -> Vec<T> {
        let mut values = Vec::new();
        for Attempt { index, value, cost } in self.attempt_all(items, &make) {
            let value = if value.is_none() && self.budget.can_afford(&cost) {
                // Later items used up the copy of the budget, so this one may yet fit.
                Some(make(self, &items[index]))
            } else {
                self.settle(&cost).ok().and(value)
            };
            match value {
                Some(value) if !self.budget.is_exhausted() => values.push(value),
                _ => break,
            }
        }
        values
    }

    /// The threads race on a copy of the budget, which only keeps them from working without end.
    fn attempt_all<I: Sync, T: Send>(
        &self,
        items: &[I],
        make: &(impl Fn(&Runner, &I) -> T + Sync),
    ) -> Vec<Attempt<T>> {
        let copy = self.budget.clone();
        // Items are started from the first on, so that little is spent past the one that is blamed.
        let next = AtomicUsize::new(0);
        let attempt = |_| {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let runner = Runner::new(self.cache, &copy);
            let value = make(&runner, &items[index]);
            let value = if runner.was_stopped() {
                None
            } else {
                Some(value)
            };
            Attempt {
                index,
                value,
                cost: runner.into_cost(),
            }
        };
        let mut attempts: Vec<_> = items.par_iter().with_max_len(1).map(attempt).collect();
        attempts.sort_by_key(|attempt| attempt.index);
        attempts
    }
}
