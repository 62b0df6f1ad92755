//! Rewrites what other editors write into the Markdown that the reader knows.
//!
//! Each pass looks at the text that the one before it left, and lists its changes. A [`Draft`]
//! keeps the way back from its text to the author's file. Invariants:
//!
//! - No pass changes the words of a `life` block, because seeds are made from them.
//! - The first release printed these forms as text and built the lesson. So a pass marks what it
//!   makes readable as lenient, and a fault there is only a warning.

mod brackets;
mod containers;
mod dollars;
mod draft;
mod embedded;
mod find_containers;
mod formulas;
mod hidden_text;
mod images;
mod layout;
mod lazy_lines;
mod lettered;
mod line;
mod markers;
mod obsidian;
mod pandoc;
mod raw_math;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_lookalikes;
mod unread;

pub use draft::Draft;
pub use embedded::EmbeddedImage;

use draft::Changes;
use layout::Layout;

/// Containers within containers are rewritten one depth at a time, and a dollar sign that becomes
/// text lets its partner pair anew.
const ROUNDS: usize = 6;

type Pass = fn(&Layout, &mut Changes);

impl Draft {
    /// The order matters: what is hidden goes first, and each pass sees no code or math.
    pub fn rewrite(&mut self) {
        self.run(lazy_lines::quote);
        self.run(markers::unescape);
        self.run(markers::drop_metadata);
        self.run(containers::align);
        self.repeat(containers::rewrite);
        self.run(hidden_text::remove);
        self.run(markers::unfold);
        self.run(images::flatten_html);
        self.run(images::remove_wrappers);
        self.run(images::from_html);
        self.run(formulas::join_lines);
        self.repeat(dollars::escape);
        self.run(brackets::rewrite);
        // Again, for the lines below a formula that had a `>`.
        self.run(lazy_lines::quote);
        self.run(obsidian::links);
        self.run(obsidian::highlights);
        self.run(obsidian::block_ids);
        self.run(images::from_suffix);
        self.run(unread::stars);
        self.run(unread::contents);
        self.run(pandoc::page_breaks);
        self.run(pandoc::warn);
        self.run(unread::warn);
        // Last, because it notes places in the finished text.
        lettered::rewrite(self);
    }

    fn repeat(&mut self, pass: Pass) {
        for _ in 0..ROUNDS {
            if !self.run(pass) {
                break;
            }
        }
    }
}
