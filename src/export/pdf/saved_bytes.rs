//! Bytes that are shared in memory, and saved within JSON as base64.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SavedBytes(pub Arc<Vec<u8>>);

impl From<SavedBytes> for String {
    fn from(bytes: SavedBytes) -> Self {
        STANDARD.encode(&*bytes.0)
    }
}

impl TryFrom<String> for SavedBytes {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(STANDARD.decode(text)?.into()))
    }
}
