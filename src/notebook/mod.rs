//! What the notebook's page can ask for: one function from a JSON message to a JSON reply.
//!
//! Like the compiler, it touches no disk, socket or clock: a host lends it a [`Store`]. It keeps no
//! text. A message about a lesson carries the page's text, which hides the stored file.

mod ask;
mod block;
mod course;
mod findings;
mod forgetting;
mod lesson_text;
mod marking;
#[cfg(any(target_arch = "wasm32", test))]
mod memory_store;
mod message;
mod new_blocks;
mod offsets;
mod outline;
mod paper;
mod paths;
mod problems;
mod saving;
mod sharing;
mod start;
mod store;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod view;

use ask::Ask;
pub use ask::Notebook;
pub use course::{BUNDLED_COURSE, is_starter};
pub use forgetting::Forgetting;
pub use paths::{check_inside, check_writable, is_watched};
pub use store::{Stamps, Store, stamp};
#[cfg(any(target_arch = "wasm32", test))]
pub use {memory_store::MemoryStore, sharing::Archive};
