//! A course in memory. A copy of it shares the files' bytes, so a host can let a message change a
//! copy, and then see what differs.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::paths::{SCORES, check_writable};
use super::store::{Stamps, Store, stamp};
use crate::compile::{Access, FileSet, Files, ReadError};
use crate::course_path::lesson_stem;
use crate::diagnostic::Fault;
use crate::hash::digest;

struct StoredFile {
    bytes: Vec<u8>,
    stamp: String,
}

#[derive(Default)]
pub struct MemoryStore {
    pub id: String,
    /// Templates are code, so those of a course from elsewhere stay unread.
    pub uses_templates: bool,
    files: Mutex<BTreeMap<String, Arc<StoredFile>>>,
}

impl MemoryStore {
    /// Any file, unlike [`Store::write`].
    pub fn put(&self, path: &str, bytes: Vec<u8>) {
        let stamp = stamp(&bytes);
        self.lock()
            .insert(path.into(), Arc::new(StoredFile { bytes, stamp }));
    }

    pub fn remove(&self, path: &str) {
        self.lock().remove(path);
    }

    pub fn copy(&self) -> Self {
        Self {
            id: self.id.clone(),
            uses_templates: self.uses_templates,
            files: Mutex::new(self.lock().clone()),
        }
    }

    /// The files that were written since it was copied from `original`, and as `None` those that
    /// are gone.
    pub fn changes_from(&self, original: &Self) -> BTreeMap<String, Option<Vec<u8>>> {
        let (new, old) = (self.lock(), original.lock());
        let mut changes = BTreeMap::new();
        for (path, file) in new.iter() {
            if !old.get(path).is_some_and(|old| Arc::ptr_eq(old, file)) {
                changes.insert(path.clone(), Some(file.bytes.clone()));
            }
        }
        for path in old.keys().filter(|path| !new.contains_key(*path)) {
            changes.insert(path.clone(), None);
        }
        changes
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<String, Arc<StoredFile>>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, path: &str) -> Option<Arc<StoredFile>> {
        self.lock().get(path).cloned()
    }
}

fn refusal(path: &str, cause: &str) -> Fault {
    Fault::new(format!("cannot save `{path}`: {cause}"))
}

impl Files for MemoryStore {
    fn list(&self, set: &FileSet) -> Result<Vec<String>, Fault> {
        if *set == FileSet::Templates && !self.uses_templates {
            return Ok(Vec::new());
        }
        Ok(set.among(self.lock().keys()))
    }

    fn read(&self, path: &str, _: Access, limit: usize) -> Result<Vec<u8>, ReadError> {
        let file = self.find(path).ok_or_else(|| ReadError::absent(path))?;
        if file.bytes.len() > limit {
            return Err(ReadError::TooLarge);
        }
        Ok(file.bytes.clone())
    }
}

impl Store for MemoryStore {
    fn id(&self) -> String {
        self.id.clone()
    }

    fn stamps(&self) -> Stamps {
        let mut stamps = Stamps {
            others: self.uses_templates.into(),
            ..Stamps::default()
        };
        for (path, file) in self.lock().iter() {
            if lesson_stem(path).is_some() {
                stamps.lessons.insert(path.clone(), file.stamp.clone());
            } else if path != SCORES {
                stamps.others = digest(&(stamps.others, path, &file.stamp));
            }
        }
        stamps
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Fault> {
        check_writable(path).map_err(|cause| refusal(path, cause))?;
        self.put(path, bytes.into());
        Ok(())
    }

    fn replace(&self, path: &str, old: &[u8], new: &[u8]) -> Result<bool, Fault> {
        let is_unchanged = self.find(path).is_some_and(|file| file.bytes == old);
        if is_unchanged {
            self.write(path, new)?;
        }
        Ok(is_unchanged)
    }

    fn create(&self, path: &str, bytes: &[u8]) -> Result<(), Fault> {
        if self.find(path).is_some() {
            return Err(refusal(path, "another file has that name"));
        }
        self.write(path, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), Fault> {
        check_writable(from).map_err(|cause| refusal(from, cause))?;
        let file = self.find(from);
        let file = file.ok_or_else(|| Fault::new(format!("there is no file `{from}`")))?;
        self.create(to, &file.bytes)?;
        self.remove(from);
        Ok(())
    }
}
