//! What the tests of this layer share.

use proptest::test_runner::{Config, RngSeed};

use super::{Pattern, formats};

pub fn pattern(text: &str) -> Pattern {
    formats::read(text).unwrap().pattern
}

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}
