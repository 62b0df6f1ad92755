//! A cell of prose, taken apart for editing. It needs no simulation, so it is always quick.

use serde::Deserialize;

use super::pieces::{self, Piece};
use crate::diagnostic::Fault;
use crate::lesson::rewritten;
use crate::notebook::{Ask, Notebook};

#[derive(Deserialize)]
pub struct Prose {
    source: String,
}

impl Ask for Prose {
    /// `None` if its pieces would not show what the lesson makes of it.
    type Reply = Option<Vec<Piece>>;

    fn answer(self, _: &Notebook) -> Result<Self::Reply, Fault> {
        let draft = rewritten(&self.source, 0);
        // The only rewriting that is allowed puts numbers in place of a list's letters.
        let mut expected = self.source.clone().into_bytes();
        let read = draft.text().as_bytes();
        if expected.len() != read.len() {
            return Ok(None);
        }
        for &start in draft.numerals.keys() {
            let length = read[start..].iter().take_while(|it| **it != b' ').count();
            expected[start..start + length].copy_from_slice(&read[start..start + length]);
        }
        if expected != read {
            return Ok(None);
        }
        Ok(pieces::read(&self.source, &draft))
    }
}
