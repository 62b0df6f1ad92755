//! The meter against a plain sum, on work that is only charged and never done.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::price::{LESSON_LIMIT, SECOND};
use super::*;
use crate::diagnostic::Fault;

/// Seconds of its own, and the cacheable results that it uses.
type Item = (u64, Vec<u8>);

/// Result `n` costs `n % 3` seconds, and uses result `n / 2`.
fn use_result(runner: &Runner, number: u8) -> Result<(), Fault> {
    runner.cached(number.into(), |runner| {
        for _ in 0..number % 3 {
            runner.charge(SECOND)?;
        }
        if number > 0 {
            use_result(runner, number / 2)
        } else {
            Ok(())
        }
    })
}

fn work(runner: &Runner, (own, results): &Item) -> Result<(), Fault> {
    runner.charge(own * SECOND)?;
    results
        .iter()
        .try_for_each(|&number| use_result(runner, number))
}

/// How many items fit, and what they cost.
fn oracle(items: &[Item]) -> (usize, u64) {
    let (mut paid, mut spent) = (BTreeSet::new(), 0);
    for (index, (own, results)) in items.iter().enumerate() {
        let mut due = own * SECOND;
        for mut number in results.iter().copied() {
            while paid.insert(number) {
                due += u64::from(number % 3) * SECOND;
                number /= 2;
            }
        }
        if spent + due > LESSON_LIMIT {
            return (index, spent);
        }
        spent += due;
    }
    (items.len(), spent)
}

fn items() -> impl Strategy<Value = Vec<Item>> {
    prop::collection::vec((0..3u64, prop::collection::vec(0..16u8, 0..3)), 0..10)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_verdict_is_that_of_a_plain_sum_whatever_is_cached(earlier in items(), items in items()) {
        let cache = Cache::default();
        Runner::new(&cache, &Budget::default()).in_order(&earlier, work);
        let (fitting, spent) = oracle(&items);
        for _ in 0..2 {
            let budget = Budget::default();
            let values = Runner::new(&cache, &budget).in_order(&items, work);
            prop_assert_eq!(values, vec![Ok(()); fitting]);
            prop_assert_eq!(budget.is_exhausted(), fitting < items.len());
            prop_assert!(budget.is_exhausted() || budget.spent() == spent);
        }
    }
}

#[test]
fn a_result_that_is_paid_for_is_free_even_if_it_must_be_made_again() {
    let first = Budget::default();
    use_result(&Runner::new(&Cache::default(), &first), 5).unwrap();
    assert_eq!(first.spent(), 5 * SECOND);
    let (cache, second) = (Cache::default(), Budget::with_paid(first.paid().clone()));
    use_result(&Runner::new(&cache, &second), 5).unwrap();
    assert_eq!(second.spent(), 0);
    let third = Budget::default();
    use_result(&Runner::new(&cache, &third), 5).unwrap();
    assert_eq!(third.spent(), 5 * SECOND);
}
