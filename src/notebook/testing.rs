//! A course in memory, for the tests of messages.

use std::sync::{Mutex, MutexGuard};

use serde_json::Value;

use super::{Notebook, Stamps, Store, stamp};
use crate::compile::{Access, FileSet, Files, MemoryFiles, ReadError};
use crate::course_path::lesson_stem;
use crate::diagnostic::Fault;
use crate::hash::digest;
use crate::runner::Cache;

#[derive(Default)]
pub struct TestCourse {
    files: Mutex<MemoryFiles<'static>>,
    cache: Cache,
}

impl TestCourse {
    /// Each file is a path and a text.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let course = Self::default();
        for (path, text) in files {
            course.put(path, text);
        }
        course
    }

    pub fn notebook(&self) -> Notebook<'_> {
        Notebook {
            store: self,
            cache: &self.cache,
        }
    }

    /// The reply's `ok` part.
    #[track_caller]
    pub fn ask(&self, message: Value) -> Value {
        let reply = self.reply(&message);
        assert!(reply.get("ok").is_some(), "{message} gave {reply}");
        reply["ok"].clone()
    }

    /// The message of the reply's fault.
    #[track_caller]
    pub fn refusal(&self, message: Value) -> String {
        let reply = self.reply(&message);
        let fault = reply["fault"]["message"].as_str();
        assert!(fault.is_some(), "{message} gave {reply}");
        fault.unwrap().into()
    }

    /// Writes a file as another program would.
    pub fn put(&self, path: &str, bytes: impl AsRef<[u8]>) {
        self.lock().files.insert(path.into(), bytes.as_ref().into());
    }

    /// The file as it is stored, with its own line endings.
    #[track_caller]
    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.bytes(path)).unwrap()
    }

    #[track_caller]
    pub fn bytes(&self, path: &str) -> Vec<u8> {
        let bytes = self.lock().files.get(path).cloned();
        assert!(bytes.is_some(), "no {path} among {:?}", self.paths());
        bytes.unwrap()
    }

    /// In order, and with the hidden ones.
    pub fn paths(&self) -> Vec<String> {
        self.lock().files.keys().cloned().collect()
    }

    fn reply(&self, message: &Value) -> Value {
        let reply = self.notebook().answer(message.to_string().as_bytes());
        serde_json::from_str(&reply).unwrap()
    }

    fn lock(&self) -> MutexGuard<'_, MemoryFiles<'static>> {
        self.files.lock().unwrap()
    }

    fn require_free(&self, path: &str) -> Result<(), Fault> {
        if self.lock().files.contains_key(path) {
            return Err(Fault::new(format!("`{path}` exists already")));
        }
        Ok(())
    }
}

impl Files for TestCourse {
    fn list(&self, set: &FileSet) -> Result<Vec<String>, Fault> {
        self.lock().list(set)
    }

    fn read(&self, path: &str, access: Access, limit: usize) -> Result<Vec<u8>, ReadError> {
        self.lock().read(path, access, limit)
    }
}

impl Store for TestCourse {
    fn id(&self) -> String {
        "test".into()
    }

    fn stamps(&self) -> Stamps {
        let mut stamps = Stamps::default();
        for (path, bytes) in &self.lock().files {
            if lesson_stem(path).is_some() {
                stamps.lessons.insert(path.clone(), stamp(bytes));
            } else {
                stamps.others = digest(&(stamps.others, path, bytes));
            }
        }
        stamps
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Fault> {
        self.put(path, bytes);
        Ok(())
    }

    fn replace(&self, path: &str, old: &[u8], new: &[u8]) -> Result<bool, Fault> {
        let is_unchanged = self.bytes(path) == old;
        if is_unchanged {
            self.put(path, new);
        }
        Ok(is_unchanged)
    }

    fn create(&self, path: &str, bytes: &[u8]) -> Result<(), Fault> {
        self.require_free(path)?;
        self.write(path, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), Fault> {
        self.require_free(to)?;
        let bytes = self.lock().files.remove(from);
        let bytes = bytes.ok_or_else(|| Fault::new(format!("there is no file `{from}`")))?;
        self.write(to, &bytes)
    }
}
