//! Results by the digest of all that they depend on, shared by lessons, class sets and rebuilds.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::hash::Digest;
use crate::spool::{Overflow, Spool};

#[derive(Default)]
pub struct Cache {
    entries: Mutex<FxHashMap<Digest, CacheEntry>>,
    overflow: Option<Overflow>,
}

struct CacheEntry {
    value: Arc<dyn Any + Send + Sync>,
    /// Since the last call of `forget_unused`.
    was_used: bool,
}

impl Cache {
    /// One whose long GIFs wait in storage that the host lends.
    pub fn with_overflow(overflow: Overflow) -> Self {
        Self {
            overflow: Some(overflow),
            ..Self::default()
        }
    }

    pub fn spool(&self) -> Spool {
        Spool::new(self.overflow)
    }

    fn entries(&self) -> MutexGuard<'_, FxHashMap<Digest, CacheEntry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn find<T: Any + Send + Sync>(&self, digest: Digest) -> Option<Arc<T>> {
        let mut entries = self.entries();
        let entry = entries.get_mut(&digest)?;
        entry.was_used = true;
        entry.value.clone().downcast().ok()
    }

    pub(super) fn keep<T: Any + Send + Sync>(&self, digest: Digest, value: T) -> Arc<T> {
        let value = Arc::new(value);
        let entry = CacheEntry {
            value: value.clone(),
            was_used: true,
        };
        self.entries().insert(digest, entry);
        value
    }

    /// For results that charge nothing while they are made; others go through `Runner::cached`.
    ///
    /// The lock is not held while `make` runs, so two threads may both make a result.
    pub fn remember<T: Any + Send + Sync>(
        &self,
        digest: Digest,
        make: impl FnOnce() -> T,
    ) -> Arc<T> {
        self.find(digest)
            .unwrap_or_else(|| self.keep(digest, make()))
    }

    /// Forgets what has not been used since the last call.
    pub fn forget_unused(&self) {
        self.entries()
            .retain(|_, entry| std::mem::take(&mut entry.was_used));
    }
}
