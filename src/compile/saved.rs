//! The part of the cache that outlives a process: what earlier compilations handed to the host.

use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::outputs::BundleName;
use crate::document::Edition;
use crate::export::html::ContentsItem;
use crate::hash::{Digest, digest};
use crate::spool::Spool;

/// The folder, within each edition's, for outputs that only a later compilation reads.
pub const STATE: &str = ".lifedoc";

/// Any answer may be "no": that only costs time, or leaves a faulty lesson out of the contents.
pub trait Saved: Sync {
    /// Whether the host still has this bundle, made from the same things.
    fn is_fresh(&self, edition: Edition, name: &BundleName, digest: Digest) -> bool;

    /// A file of that bundle whose recipe has this digest, and its cost. A handout stands for its
    /// class set too.
    fn reuse(&self, edition: Edition, name: &BundleName, digest: Digest) -> Option<(Spool, u64)>;

    /// A file in [`STATE`]. It is sealed, so the host need not check it.
    fn state(&self, edition: Edition, path: &str) -> Option<Vec<u8>>;

    /// The lessons that have a page.
    fn items(&self, edition: Edition) -> Vec<ContentsItem>;

    /// Whether the host has a class set of this lesson, or is about to store one.
    fn has_class_set(&self, _lesson: &str) -> bool {
        false
    }

    /// The lessons that have any output.
    fn lessons(&self) -> BTreeSet<String> {
        BTreeSet::new()
    }
}

pub struct NothingSaved;

impl Saved for NothingSaved {
    fn is_fresh(&self, _: Edition, _: &BundleName, _: Digest) -> bool {
        false
    }

    fn reuse(&self, _: Edition, _: &BundleName, _: Digest) -> Option<(Spool, u64)> {
        None
    }

    fn state(&self, _: Edition, _: &str) -> Option<Vec<u8>> {
        None
    }

    fn items(&self, _: Edition) -> Vec<ContentsItem> {
        Vec::new()
    }
}

/// What a lesson is printed from in the book.
pub(super) fn chapter_path(lesson: &str) -> String {
    state_path(lesson, "chapter")
}

/// A lesson's pages in the book.
pub(super) fn piece_path(lesson: &str) -> String {
    state_path(lesson, "piece")
}

/// The rest of the book.
pub(super) fn frame_path() -> String {
    format!("{STATE}/frame.piece")
}

/// The results of a lesson's searches.
pub(super) fn searches_path(lesson: &str) -> String {
    state_path(lesson, "found")
}

fn state_path(lesson: &str, extension: &str) -> String {
    format!("{STATE}/{:016x}.{extension}", digest(&lesson) as u64)
}

fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// JSON with its checksum, so that damage which leaves it well-formed is still noticed.
pub fn seal(value: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(value).unwrap_or_default();
    format!("[\"{:08x}\",{json}]", crc32(json.as_bytes())).into_bytes()
}

pub fn unseal<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (head, json) = bytes.strip_suffix(b"]")?.split_at_checked(12)?;
    if head != format!("[\"{:08x}\",", crc32(json)).as_bytes() {
        return None;
    }
    serde_json::from_slice(json).ok()
}
