//! The messages of the text editor.

pub mod facts;
pub mod formula;
pub mod picture;
mod pieces;
pub mod prose;
pub mod targets;
#[cfg(test)]
mod tests;
pub mod values;
