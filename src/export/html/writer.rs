//! The state of a page's body while it is written. All of an author's text passes through `escape`.

use std::collections::BTreeMap;

use crate::document::{Audience, Document};
use crate::export::content::Content;
use crate::hash::Digest;
use crate::scene::svg::escape;
use crate::spool::Spool;

/// Encoded animations, by the digest of their figure.
pub type Gifs = BTreeMap<Digest, Spool>;

/// HTML whose `data:` addresses still lack their data.
#[derive(Default)]
pub struct Body {
    pub html: String,
    /// Each image's bytes, and the offset in `html` where they belong.
    embedded: Vec<(usize, Spool)>,
    /// Whether anything in it needs the script.
    pub is_interactive: bool,
    pub has_model_player: bool,
    pub has_hints: bool,
    /// How many of each it has so far.
    pub blanks: usize,
    pub choices: usize,
}

impl Body {
    /// The whole body, between two pieces of text.
    pub fn between(&self, before: &str, after: &str) -> Content {
        let mut content = Content::default();
        content.push_text(before);
        let mut done = 0;
        for (offset, bytes) in &self.embedded {
            content.push_text(&self.html[done..*offset]);
            content.push_base64(bytes.clone());
            done = *offset;
        }
        content.push_text(&self.html[done..]);
        content.push_text(after);
        content
    }

    pub fn has_images(&self) -> bool {
        !self.embedded.is_empty()
    }
}

pub struct Writer<'a, A: Audience> {
    pub document: &'a Document<'a, A>,
    pub gifs: &'a Gifs,
    /// Of a fragment, whose figures are marked with their block's rank from this one. `None` for a
    /// whole page.
    pub first_block: Option<usize>,
    pub body: Body,
}

/// Appends formatted markup.
macro_rules! put {
    ($writer:expr, $($markup:tt)*) => {{
        let markup = format!($($markup)*);
        $writer.body.html.push_str(&markup)
    }};
}
pub(super) use put;

impl<A: Audience> Writer<'_, A> {
    pub fn is_fragment(&self) -> bool {
        self.first_block.is_some()
    }

    pub fn text(&mut self, text: &str) {
        self.body.html.push_str(&escape(text));
    }

    pub fn word(&self, name: &str) -> String {
        escape(&self.document.words.say(name))
    }

    /// The attribute that says what an answer is kept under. The notebook keeps none.
    pub fn field(&self, key: &str) -> String {
        if key.is_empty() || self.is_fragment() {
            return String::new();
        }
        format!(" data-field=\"{key}\"")
    }

    pub fn data_url(&mut self, mime: &str, bytes: Spool) {
        put!(self, "data:{mime};base64,");
        self.body.embedded.push((self.body.html.len(), bytes));
    }
}
