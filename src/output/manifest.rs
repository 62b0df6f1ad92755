//! One manifest, locked for one build, and the files that it records.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::checksum::{self, has_mark};
use super::records::{
    FileRecord, Medium, Record, Records, Stored, hex, is_inside, read_file, record_name,
};
use super::write::{cannot_write, replace};
use crate::compile::{Bundle, Output, STATE, seal};
use crate::diagnostic::Fault;
use crate::export::Content;
use crate::hash::Digest;
use crate::spool::Spool;

pub struct Manifest {
    /// The edition's.
    folder: PathBuf,
    medium: Medium,
    records: Mutex<Records>,
    /// Files that an interrupted build wrote and did not get to record.
    orphans: BTreeSet<String>,
    /// The stored manifest was unreadable, so it cannot say what is ours.
    was_damaged: bool,
    /// Lists each new file before it is written. It is also the lock.
    journal: Mutex<File>,
    removed: AtomicUsize,
}

impl Manifest {
    /// Waits until no other build is using it.
    pub fn open(folder: &Path, medium: Medium) -> Result<Self, Fault> {
        let failed = |error| cannot_write(folder, &error);
        let mut journal = open_journal(folder, medium).map_err(failed)?;
        let mut unrecorded = Vec::new();
        journal.read_to_end(&mut unrecorded).map_err(failed)?;
        let unrecorded = String::from_utf8_lossy(&unrecorded);
        let stored = Stored::read(folder, medium);
        Ok(Self {
            folder: folder.into(),
            medium,
            orphans: unrecorded
                .lines()
                .filter(|path| is_inside(path))
                .map(String::from)
                .collect(),
            was_damaged: matches!(stored, Stored::Damaged),
            records: Mutex::new(stored.into_records()),
            journal: Mutex::new(journal),
            removed: AtomicUsize::new(0),
        })
    }

    pub fn records(&self) -> MutexGuard<'_, Records> {
        self.records.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn journal(&self) -> MutexGuard<'_, File> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn record(&self, name: &str) -> Record {
        self.records().get(name).cloned().unwrap_or_default()
    }

    /// Whether these outputs were made from the same things, and are still as they were written.
    pub fn is_fresh(&self, name: &str, digest: Digest) -> bool {
        let record = self.record(name);
        let is_intact = |(path, file): (&String, &FileRecord)| {
            checksum::copy_intact(&self.folder.join(path), file.checksum, io::sink())
        };
        record.digest == Some(hex(digest)) && record.files.iter().all(is_intact)
    }

    /// An earlier output that was made from the same things, and its cost.
    pub fn reuse(
        &self,
        name: &str,
        digest: Digest,
        empty: impl Fn() -> Spool,
    ) -> Option<(Spool, u64)> {
        let wanted = Some(hex(digest));
        for (path, file) in self
            .record(name)
            .files
            .iter()
            .filter(|(_, file)| file.digest == wanted)
        {
            let mut bytes = empty();
            if checksum::copy_intact(&self.folder.join(path), file.checksum, &mut bytes) {
                return Some((bytes, file.cost?));
            }
        }
        None
    }

    /// Writes a bundle, and removes what it succeeds. A file that cannot be written stops no other.
    pub fn commit(&self, bundle: Bundle) -> Vec<Fault> {
        let name = record_name(&bundle.name);
        let before = self.record(&name);
        let mut record = Record {
            digest: bundle.digest.map(hex),
            item: bundle.item,
            files: BTreeMap::new(),
        };
        let mut faults = Vec::new();
        for output in bundle.outputs {
            if let Err(fault) = self.write(&output) {
                faults.push(fault);
                record.digest = None;
                if let Some(old) = before.files.get(&output.path) {
                    record.files.insert(output.path, old.clone());
                }
                continue;
            }
            let file = FileRecord {
                digest: output.recipe.map(|recipe| hex(recipe.digest)),
                cost: output.recipe.map(|recipe| recipe.cost),
                checksum: checksum::of_content(&output.content),
            };
            record.files.insert(output.path, file);
        }
        self.records().insert(name, record);
        self.discard(&before);
        faults
    }

    fn is_recorded(&self, path: &str) -> bool {
        self.records()
            .values()
            .any(|record| record.files.contains_key(path))
    }

    /// Whether a folder on the way to `path` is a link, which might lead out.
    fn is_behind_link(&self, path: &str) -> bool {
        let mut folders = Path::new(path).ancestors().skip(1);
        folders.any(|folder| folder != Path::new("") && self.folder.join(folder).is_symlink())
    }

    fn write(&self, output: &Output) -> Result<(), Fault> {
        let path = self.folder.join(&output.path);
        if checksum::holds(&path, &output.content) {
            return Ok(());
        }
        let is_known = self.is_recorded(&output.path) || self.orphans.contains(&output.path);
        let is_foreign = !is_known
            && !self.was_damaged
            && path.is_file()
            && !read_file(&path).is_some_and(|bytes| has_mark(&output.path, &bytes));
        if is_foreign || self.is_behind_link(&output.path) {
            let fault = Fault::new(format!(
                "{} is in the way, and lifedoc did not write it",
                path.display()
            ));
            return Err(fault.hint("move it, or choose another folder with -o"));
        }
        let failed = |error| cannot_write(&path, &error);
        // Holding the journal also keeps the one draft file to this thread.
        let mut journal = self.journal();
        if !is_known {
            journal
                .write_all(format!("{}\n", output.path).as_bytes())
                .map_err(failed)?;
        }
        fs::create_dir_all(path.parent().unwrap_or(&self.folder)).map_err(failed)?;
        replace(
            &path,
            &self.medium.path(&self.folder, "draft"),
            &output.content,
        )
    }

    /// Deletes a record's files, unless another record has them now or someone has changed them.
    fn discard(&self, record: &Record) {
        for (path, file) in record
            .files
            .iter()
            .filter(|(path, _)| !self.is_recorded(path))
        {
            self.remove(path, |bytes| {
                checksum::of_bytes(bytes) == file.checksum
                    || (self.orphans.contains(path) && has_mark(path, bytes))
            });
        }
    }

    fn remove(&self, path: &str, is_ours: impl Fn(&[u8]) -> bool) {
        let (file, is_state) = (self.folder.join(path), path.starts_with(STATE));
        if self.is_behind_link(path)
            || !read_file(&file).is_some_and(|bytes| is_state || is_ours(&bytes))
        {
            return;
        }
        // Another thread must not write into a folder while it is being removed.
        let _journal = self.journal();
        if fs::remove_file(&file).is_ok() && !is_state {
            self.removed.fetch_add(1, Ordering::Relaxed);
        }
        for folder in file.ancestors().skip(1) {
            // Removing a folder fails unless it is empty.
            if folder == self.folder || fs::remove_dir(folder).is_err() {
                break;
            }
        }
    }

    /// How many files have been deleted, apart from lifedoc's own state.
    pub fn removed(&self) -> usize {
        self.removed.load(Ordering::Relaxed)
    }

    /// Removes the records whose names are no longer wanted, with their files.
    pub fn retain(&self, is_wanted: impl Fn(&str) -> bool) {
        let gone: Vec<(String, Record)> = self
            .records()
            .extract_if(.., |name, _| !is_wanted(name))
            .collect();
        for (_, record) in gone {
            self.discard(&record);
        }
    }

    /// Saves it. After a complete build, what an interrupted one left and nothing claims is
    /// removed.
    pub fn close(self, is_complete: bool) -> Result<(), Fault> {
        let [path, draft] =
            ["json", "draft"].map(|extension| self.medium.path(&self.folder, extension));
        let _ = fs::remove_file(&draft);
        let content = Content::from(seal(&*self.records()));
        if !checksum::holds(&path, &content) {
            replace(&path, &draft, &content)?;
        }
        if !is_complete && !self.orphans.is_empty() {
            return Ok(());
        }
        for orphan in self
            .orphans
            .iter()
            .filter(|orphan| !self.is_recorded(orphan))
        {
            self.remove(orphan, |bytes| has_mark(orphan, bytes));
        }
        let journal = self.journal();
        if journal.metadata().is_ok_and(|metadata| metadata.len() > 0) {
            journal
                .set_len(0)
                .map_err(|error| cannot_write(&path, &error))?;
        }
        Ok(())
    }
}

fn open_journal(folder: &Path, medium: Medium) -> io::Result<File> {
    let (state, path) = (folder.join(STATE), medium.path(folder, "journal"));
    // A course from someone else may come with an output folder whose links lead anywhere.
    if state.is_symlink() || state.is_file() {
        fs::remove_file(&state)?;
    }
    if path.is_symlink() {
        fs::remove_file(&path)?;
    }
    fs::create_dir_all(state)?;
    let journal = File::options()
        .create(true)
        .read(true)
        .write(true)
        .truncate(false)
        .open(path)?;
    // Some network disks have no locks, and a build must work there too.
    let _ = journal.lock();
    Ok(journal)
}
