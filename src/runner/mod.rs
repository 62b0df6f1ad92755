//! Simulation that is counted against a lesson's limit, and the cache of its results.
//!
//! Whether a lesson fits, and which block is blamed if it does not, depends on neither the cache
//! nor the threads: a cached result is charged what it cost, and work that was done in parallel is
//! added up in the lesson's order.

mod budget;
mod cache;
mod meter;
pub mod price;
mod ration;
mod simulate;
#[cfg(test)]
mod tests;

pub use budget::{Budget, Paid, too_much_work};
pub use cache::Cache;
pub use meter::Runner;
pub use ration::Tried;
pub use simulate::{Run, SearchResult};
