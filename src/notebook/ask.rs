//! What every message has in common.

use serde::Serialize;

use super::store::Store;
use crate::diagnostic::Fault;
use crate::runner::Cache;

/// What a host lends for the time of one message.
pub struct Notebook<'a> {
    pub store: &'a dyn Store,
    pub cache: &'a Cache,
}

/// A message's fields, and what answers it.
pub trait Ask {
    type Reply: Serialize;

    fn answer(self, notebook: &Notebook) -> Result<Self::Reply, Fault>;
}
