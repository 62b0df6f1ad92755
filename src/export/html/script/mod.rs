//! The script of a page that has a player or an exercise.
//!
//! Each of `choose`, `link`, `syntax` and `tokens` imports only from those after it.

mod choose;
mod link;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;

pub use choose::{is_frozen, is_old_style, model_script, page_script, unused_modules};
