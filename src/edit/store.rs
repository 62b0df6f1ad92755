//! A course's folder as the notebook's store.

use std::fs;
use std::path::PathBuf;

use crate::compile::{Access, FileSet, Files, ReadError};
use crate::diagnostic::Fault;
use crate::export::pdf::FontSet;
use crate::notebook::Store;
use crate::project::{CourseRoot, Project};

pub struct DiskStore {
    folder: PathBuf,
    project: Project,
}

impl DiskStore {
    pub fn new(root: CourseRoot) -> Self {
        Self {
            folder: root.folder.clone(),
            project: Project::new(root, None, false),
        }
    }

    fn target(&self, path: &str) -> PathBuf {
        let path = self.folder.join(path);
        let _ = fs::create_dir_all(path.parent().unwrap_or(&self.folder));
        path
    }
}

impl Files for DiskStore {
    fn list(&self, set: &FileSet) -> Result<Vec<String>, Fault> {
        self.project.list(set)
    }

    fn read(&self, path: &str, access: Access, limit: usize) -> Result<Vec<u8>, ReadError> {
        self.project.read(path, access, limit)
    }

    fn installed_fonts(&self) -> Option<&'static FontSet> {
        self.project.installed_fonts()
    }
}

impl Store for DiskStore {
    fn id(&self) -> String {
        self.folder.display().to_string()
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Fault> {
        fs::write(self.target(path), bytes).map_err(|error| Fault::new(error.to_string()))
    }

    fn create(&self, path: &str, bytes: &[u8]) -> Result<(), Fault> {
        if self.target(path).exists() {
            return Err(Fault::new("it exists"));
        }
        self.write(path, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), Fault> {
        if self.target(to).exists() {
            return Err(Fault::new("it exists"));
        }
        fs::rename(self.target(from), self.target(to))
            .map_err(|error| Fault::new(error.to_string()))
    }
}
