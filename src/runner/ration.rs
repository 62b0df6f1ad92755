//! Shares a fixed amount of work among many items, so that slow ones are left unfinished and the
//! lesson still fits.
//!
//! What an item is allowed follows only from what earlier batches cost, never from the threads, the
//! cache or the rest of the lesson.

use rayon::prelude::*;

use super::meter::Runner;
use super::price;
use crate::diagnostic::Fault;

/// Items that are tried together, on all cores.
const BATCH: usize = 128;

/// What came of one try at an item.
pub struct Tried<T> {
    pub value: T,
    /// More work would add nothing.
    pub is_finished: bool,
    pub work: u64,
}

impl Runner<'_> {
    /// Tries each item with about `price::ROW_LIMIT / haste` of work, and the unfinished ones again
    /// with more while `limit` lasts. It charges at most `limit`.
    pub fn ration<I: Sync, T: Send>(
        &self,
        items: &[I],
        limit: u64,
        try_with_haste: impl Fn(&I, u64) -> Tried<T> + Sync,
    ) -> Result<Vec<T>, Fault> {
        let mut values: Vec<Option<T>> = items.iter().map(|_| None).collect();
        // Each with the haste of its last try.
        let mut open: Vec<(usize, u64)> = (0..items.len()).map(|index| (index, u64::MAX)).collect();
        let mut left = limit;
        while !open.is_empty() {
            let mut unfinished = Vec::new();
            for (number, batch) in open.chunks(BATCH).enumerate() {
                let haste = haste(left, open.len() - number * BATCH);
                let hopeful = batch.par_iter().with_max_len(1).filter(|it| haste < it.1);
                let tries: Vec<_> = hopeful
                    .map(|&(index, _)| (index, try_with_haste(&items[index], haste)))
                    .collect();
                let work = tries
                    .iter()
                    .map(|(_, tried)| tried.work)
                    .sum::<u64>()
                    .min(left);
                left -= work;
                self.charge(work)?;
                for (index, tried) in tries {
                    unfinished.extend((!tried.is_finished).then_some((index, haste)));
                    values[index] = Some(tried.value);
                }
            }
            open = unfinished;
        }
        Ok(values.into_iter().flatten().collect())
    }
}

/// Most items need far less than they are allowed, so a batch may risk half of all that is left.
/// It is a power of two, so that a slightly different table finds its tries in the cache.
fn haste(left: u64, waiting: usize) -> u64 {
    let share = left / waiting.min(2 * BATCH) as u64;
    price::ROW_LIMIT
        .div_ceil(share.max(price::LEAST_ROW))
        .next_power_of_two()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::{Budget, Cache};

    /// Whether each item of these costs was finished, and what was charged.
    fn rationed(costs: &[u64], threads: usize) -> (Vec<bool>, u64) {
        let (cache, budget) = (Cache::default(), Budget::default());
        let attempt = |&cost: &u64, haste: u64| {
            let work = cost.min(price::ROW_LIMIT / haste);
            Tried {
                value: work == cost,
                is_finished: work == cost,
                work,
            }
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        let run = || Runner::new(&cache, &budget).ration(costs, price::TABLE_LIMIT, attempt);
        (pool.build().unwrap().install(run).unwrap(), budget.spent())
    }

    #[test]
    fn slow_items_get_what_the_quick_ones_leave() {
        let mut costs = vec![1_000_000; 1000];
        (costs[3], costs[700]) = (u64::MAX, price::ROW_LIMIT / 2);
        let (finished, spent) = rationed(&costs, 1);
        assert!((0..1000).all(|index| finished[index] == (index != 3)));
        assert!(spent < price::TABLE_LIMIT);
        assert_eq!(rationed(&costs, 5), (finished, spent));
    }

    #[test]
    fn endless_items_leave_room_for_quick_ones_and_cost_no_more_than_the_limit() {
        let mut costs = vec![u64::MAX; 2000];
        costs[1999] = 10_000;
        let (finished, spent) = rationed(&costs, 3);
        assert_eq!(finished.iter().position(|&it| it), Some(1999));
        assert!(spent <= price::TABLE_LIMIT);
    }
}
