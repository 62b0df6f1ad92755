//! Reads and saves a file's text, and takes in what was changed elsewhere.
//!
//! A save changes only the bytes that differ, and never overwrites words that the page has not
//! seen: they are merged, or kept in a file of their own.

mod charset;
mod file;
mod matching;
mod merge;
mod poll;
mod rewrite;
mod save;
mod spelling;
#[cfg(test)]
mod tests;

pub use file::{Read, write_text};
pub use poll::Poll;
pub use save::Save;
