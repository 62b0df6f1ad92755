//! What the notebook's page can ask for: one function from a JSON message to a JSON reply.
//!
//! Like the compiler, it touches no disk, socket or clock: a host lends it a [`Store`]. It keeps no
//! text. A message about a lesson carries the page's text, which hides the stored file.

mod lesson_text;
mod message;
mod new_blocks;
mod offsets;
mod outline;
mod problems;
mod start;
mod store;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod view;

// Course
mod course;
pub use course::{BUNDLED_COURSE, is_starter};

// Saving
mod saving;

// Text
mod text;

// Blocks
mod block;

// Paper
mod paper;

use serde::Serialize;
use serde_json::json;

pub use store::{Stamps, Store, stamp};

use self::message::Message;
use crate::diagnostic::Fault;
use crate::runner::Cache;

pub struct Notebook<'a> {
    pub store: &'a dyn Store,
    pub cache: &'a Cache,
}

impl Notebook<'_> {
    /// Gives `{"ok": …}`, or `{"fault": {"message": …, "hints": […]}}`.
    pub fn answer(&self, message: &[u8]) -> String {
        let message = serde_json::from_slice::<Message>(message)
            .map_err(|error| Fault::new(format!("the message cannot be read: {error}")));
        match message.and_then(|message| message.answer(self)) {
            Ok(reply) => reply,
            Err(Fault { message, hints, .. }) => {
                json!({ "fault": { "message": message, "hints": hints } }).to_string()
            }
        }
    }
}

/// A message's fields, and what answers it.
trait Ask {
    type Reply: Serialize;

    fn answer(self, notebook: &Notebook) -> Result<Self::Reply, Fault>;
}
