//! STUB. Reads and saves a file's text.

use serde::Deserialize;

use super::{Ask, Notebook};
use crate::compile::Access;
use crate::diagnostic::Fault;

#[derive(Deserialize)]
pub struct Read {
    path: String,
}

impl Ask for Read {
    type Reply = serde_json::Value;

    fn answer(self, notebook: &Notebook) -> Result<Self::Reply, Fault> {
        let bytes = notebook.store.read(&self.path, Access::Course, 32 << 20);
        let bytes = bytes.map_err(|_| Fault::new("cannot read"))?;
        Ok(serde_json::json!({ "text": crate::life::text::decode(&bytes) }))
    }
}

/// Changes a stored file's text, and keeps its other bytes.
pub fn write_text(store: &dyn super::Store, path: &str, text: &str) -> Result<(), Fault> {
    store.write(path, text.as_bytes())
}
