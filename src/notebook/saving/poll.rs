//! Lets the page see whether the course's files have changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::diagnostic::Fault;
use crate::notebook::{Ask, Notebook, Stamps};

#[derive(Deserialize)]
pub struct Poll {}

#[derive(Serialize)]
pub struct Polled {
    /// Each has its own stamp, so that the page can tell its own saves from other changes.
    lessons: BTreeMap<String, String>,
    others: String,
}

impl Ask for Poll {
    type Reply = Polled;

    fn answer(self, notebook: &Notebook) -> Result<Polled, Fault> {
        let Stamps { lessons, others } = notebook.store.stamps();
        Ok(Polled {
            lessons,
            others: format!("{others:x}"),
        })
    }
}
