//! Hashes that stand for content, in caches and in the output folder's manifest.

use std::hash::Hash;

use siphasher::sip128::{Hasher128, SipHasher13};

/// Long enough that equal digests mean equal content.
pub type Digest = u128;

pub fn digest(content: &impl Hash) -> Digest {
    let mut hasher = SipHasher13::new();
    content.hash(&mut hasher);
    hasher.finish128().as_u128()
}
