//! Brings a file and the page's text together. Sending the same message twice does no harm.

use serde::{Deserialize, Serialize};

use super::file::{Memo, require_size, stored_bytes};
use super::merge::merge;
use super::rewrite::rewrite;
use crate::diagnostic::Fault;
use crate::life::text::decode;
use crate::notebook::store::add_once;
use crate::notebook::{Ask, Notebook, Store, stamp};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    path: String,
    /// The text that the page started from.
    base: String,
    /// If it is `base`, nothing is written, and the reply only brings changes from elsewhere.
    text: String,
    #[serde(default)]
    memo: Memo,
    /// The page has waited, so a missing or empty file is not just being saved by another editor.
    #[serde(default)]
    has_waited: bool,
    /// "other version" in the page's language, for a file's name.
    other_label: String,
}

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "camelCase")]
pub enum Outcome {
    Saved(Saved),
    /// Another program seems to be writing the file. Nothing was done.
    Wait,
    /// The file is gone, and the page has nothing new to keep.
    Missing,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    /// The file's text, if it is not the one that was sent.
    text: Option<String>,
    memo: Memo,
    /// Where the file was copied to, because its changes collided with the page's.
    other_version: Option<String>,
    became_utf8: bool,
    /// The file was gone, and was made again.
    was_missing: bool,
}

impl Ask for Save {
    type Reply = Outcome;

    fn answer(self, notebook: &Notebook) -> Result<Outcome, Fault> {
        let store = notebook.store;
        let stored = stored_bytes(store, &self.path)?;
        let is_wiped = match &stored {
            Some(bytes) => bytes.is_empty() && !self.base.is_empty(),
            None => true,
        };
        match stored {
            _ if is_wiped && !self.has_waited => Ok(Outcome::Wait),
            Some(stored) => self.update(store, &stored),
            None if self.text == self.base => Ok(Outcome::Missing),
            None => self.make_again(store),
        }
    }
}

impl Save {
    fn update(mut self, store: &dyn Store, stored: &[u8]) -> Result<Outcome, Fault> {
        let mut saved = Saved {
            memo: std::mem::take(&mut self.memo),
            ..Saved::default()
        };
        if saved.memo.stamp != stamp(stored) {
            saved.memo = Memo::of(stored);
        }
        let (ours, theirs) = (with_lf(&self.text), decode(stored));
        let merged = merge(&with_lf(&self.base), &ours, &theirs);
        if merged.is_none() && !theirs.trim().is_empty() {
            saved.other_version = Some(self.keep_other_version(store, stored)?);
        }
        let text = merged.unwrap_or(ours);
        if text != theirs {
            let new = rewrite(stored, saved.memo.original_bytes().as_deref(), &text);
            require_size(&self.path, &new.bytes)?;
            if !store.replace(&self.path, stored, &new.bytes)? {
                return Ok(Outcome::Wait);
            }
            saved.memo.note_save(stored, &new.bytes);
            saved.became_utf8 = new.became_utf8;
        }
        saved.text = (text != self.text).then_some(text);
        Ok(Outcome::Saved(saved))
    }

    fn make_again(self, store: &dyn Store) -> Result<Outcome, Fault> {
        let text = with_lf(&self.text);
        let new = rewrite(&self.memo.original_bytes().unwrap_or_default(), None, &text);
        require_size(&self.path, &new.bytes)?;
        store.create(&self.path, &new.bytes)?;
        Ok(Outcome::Saved(Saved {
            text: (text != self.text).then_some(text),
            memo: Memo::of(&new.bytes),
            other_version: None,
            became_utf8: new.became_utf8,
            was_missing: true,
        }))
    }

    /// Gives the copy's path. A save that fails after this and is tried again finds the same copy.
    fn keep_other_version(&self, store: &dyn Store, stored: &[u8]) -> Result<String, Fault> {
        let (stem, extension) = self.path.rsplit_once('.').unwrap_or((&self.path, "md"));
        let label = self.other_label.replace(['/', '\\', ':'], " ");
        add_once(store, stored, |number| match number {
            1 => format!("{stem} ({label}).{extension}"),
            _ => format!("{stem} ({label} {number}).{extension}"),
        })
    }
}

/// Pasted text may bring a CR, which would be read back as a line ending.
fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
