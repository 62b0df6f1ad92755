//! Shares a large generation between cores.
//!
//! The threads are the engine's own. A caller that is already one of rayon's workers gets no help:
//! the cores are busy with its siblings, and waiting would let it take on their jobs while it holds
//! its locks.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// The least work that is worth handing to another thread, and the least that is worth waking the
/// threads for.
const SHARE: u64 = 20_000;
const RUN: u64 = 500_000;
/// Memory cannot feed more.
const MOST_THREADS: usize = 8;

static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let threads = std::thread::available_parallelism()
        .ok()?
        .get()
        .min(MOST_THREADS);
    (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok())?
});

/// The threads that a generation may be split between.
#[derive(Clone, Copy)]
pub struct Cores(usize);

impl Cores {
    /// Calls `run` with the cores that suit `generations` of about `work` each.
    pub fn for_run<T: Send>(generations: u64, work: u64, run: impl FnOnce(Self) -> T + Send) -> T {
        let large = work >= 2 * SHARE && work.saturating_mul(generations) >= RUN;
        match (large && rayon::current_thread_index().is_none())
            .then(|| POOL.as_ref())
            .flatten()
        {
            Some(pool) => pool.install(|| {
                run(Self(
                    pool.current_num_threads().min((work / SHARE) as usize),
                ))
            }),
            None => run(Self(1)),
        }
    }

    /// Does a job in one part for each core. `split` cuts off the first `numerator / denominator`
    /// of a job.
    pub fn share<J: Send>(
        self,
        job: J,
        split: &(impl Fn(J, (usize, usize)) -> (J, J) + Sync),
        run: &(impl Fn(J) + Sync),
    ) {
        let (Self(cores), half) = (self, self.0 / 2);
        if half == 0 {
            return run(job);
        }
        let (first, second) = split(job, (half, cores));
        rayon::join(
            || Self(half).share(first, split, run),
            || Self(cores - half).share(second, split, run),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_a_job_is_done_once() {
        for cores in 1..=MOST_THREADS {
            let mut counts = [0; 5];
            Cores(cores).share(
                &mut counts[..],
                &|job, (part, whole)| job.split_at_mut(job.len() * part / whole),
                &|job| job.iter_mut().for_each(|count| *count += 1),
            );
            assert_eq!(counts, [1; 5]);
        }
    }
}
