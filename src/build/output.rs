//! The output folder: what lifedoc wrote there, and how it writes without ever doing harm.
//!
//! Each edition has a ledger for its web files and one for its PDFs, so answers stay under `teacher/`
//! and a preview can rewrite pages while PDFs are being made. A file is written elsewhere and then
//! renamed into place, so it is always whole. Only what a ledger records is replaced or deleted.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::content::{Checksum, Content, checksum, intact, seal, unseal};
use crate::diagnostic::Fault;
use crate::figure::Key;
use crate::handout::web::Entry;
use crate::spool::Spool;

/// The folder, within each edition's, that holds ledgers and caches.
pub const STATE: &str = ".lifedoc";

/// Outputs that are made together.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// Of all that they depend on; `None` if they must be made again.
    pub key: Option<String>,
    pub entry: Option<Entry>,
    files: BTreeMap<String, Stamp>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp {
    /// For a file that is slow to make: the key of all that it depends on.
    key: Option<String>,
    checksum: Checksum,
}

pub struct Output {
    pub path: String,
    pub key: Option<Key>,
    pub content: Content,
}

impl Output {
    pub fn new(path: String, content: impl Into<Content>) -> Self {
        Self {
            path,
            key: None,
            content: content.into(),
        }
    }
}

pub struct Ledger {
    folder: PathBuf,
    /// The state folder joined with this ledger's name; its own files add extensions to that.
    base: PathBuf,
    records: Mutex<BTreeMap<String, Record>>,
    /// Files that an interrupted build wrote and did not get to record.
    orphans: BTreeSet<String>,
    /// The ledger was lost, so it cannot say what is ours.
    damaged: bool,
    journal: Mutex<File>,
    removed: AtomicUsize,
}

fn hex(key: Key) -> String {
    format!("{key:032x}")
}

/// A ledger is a file like any other, so the paths in it are not trusted.
fn is_inside(path: &str) -> bool {
    !path.is_empty()
        && Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
}

/// Whether lifedoc made a file, by the mark that it leaves in each format.
fn is_signed(path: &str, bytes: &[u8]) -> bool {
    let holds = |mark: &[u8], within: usize| {
        bytes[..bytes.len().min(within)]
            .windows(mark.len())
            .any(|window| window == mark)
    };
    match path.rsplit('.').next() {
        _ if path.starts_with(STATE) => true,
        Some("html") => holds(b"name=\"generator\" content=\"lifedoc\"", 1000),
        Some("svg") => holds(b"data-generator=\"lifedoc\"", 200),
        Some("gif") => holds(b"\xfe\x07lifedoc", 200),
        Some("pdf") => holds(b"<xmp:CreatorTool>lifedoc<", usize::MAX),
        _ => bytes.starts_with(b"generation,") || bytes.starts_with(b"density,mean,"),
    }
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Fault {
    Fault::new(format!("cannot write {}: {error}", path.display())).hint(match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "free some space on the disk, and build again"
        }
        _ => "close it if another program has it open, or choose another folder with -o",
    })
}

/// Writes to `draft` and renames that to `path`.
pub fn replace(path: &Path, draft: &Path, content: &Content) -> Result<(), Fault> {
    let _ = fs::remove_file(draft);
    let written = File::create_new(draft)
        .map(|file| io::BufWriter::with_capacity(1 << 16, file))
        .and_then(|mut file| content.write_to(&mut file).and_then(|()| file.flush()))
        .and_then(|()| fs::rename(draft, path));
    written.map_err(|error| {
        let _ = fs::remove_file(draft);
        cannot_write(path, &error)
    })
}

fn base(folder: &Path, name: &str) -> PathBuf {
    folder.join(STATE).join(name)
}

/// `None` if there is no ledger, and `Some(None)` if it is damaged.
fn stored(folder: &Path, name: &str) -> Option<Option<BTreeMap<String, Record>>> {
    let bytes =
        Ledger::exists(folder, name).then(|| fs::read(base(folder, name).with_extension("json")));
    Some(unseal(&bytes?.ok()?))
}

impl Ledger {
    pub fn exists(folder: &Path, name: &str) -> bool {
        base(folder, name).with_extension("json").is_file()
    }

    /// The names of its records, without waiting for a build that is using it.
    pub fn glance(folder: &Path, name: &str) -> Vec<String> {
        stored(folder, name)
            .flatten()
            .unwrap_or_default()
            .into_keys()
            .filter(|name| is_inside(name))
            .collect()
    }

    /// Waits until no other build is using it.
    pub fn open(folder: &Path, name: &str) -> Result<Self, Fault> {
        let base = base(folder, name);
        let path = base.with_extension("journal");
        let failed = |error| cannot_write(folder, &error);
        // A course from someone else may come with an output folder whose links lead anywhere.
        for planted in [folder.join(STATE), path.clone()]
            .iter()
            .filter(|path| path.is_symlink() || (**path == folder.join(STATE) && path.is_file()))
        {
            fs::remove_file(planted).map_err(failed)?;
        }
        fs::create_dir_all(folder.join(STATE)).map_err(failed)?;
        let mut journal = File::options()
            .create(true)
            .read(true)
            .write(true)
            .truncate(false)
            .open(&path)
            .map_err(failed)?;
        // Some network disks have no locks; building there beats refusing to.
        let _ = journal.lock();
        let mut unrecorded = Vec::new();
        io::Read::read_to_end(&mut journal, &mut unrecorded).map_err(failed)?;
        let orphans = String::from_utf8_lossy(&unrecorded)
            .lines()
            .filter(|path| is_inside(path))
            .map(String::from)
            .collect();
        let stored = stored(folder, name);
        let damaged = matches!(stored, Some(None));
        let mut records = stored.flatten().unwrap_or_default();
        records
            .values_mut()
            .for_each(|record| record.files.retain(|path, _| is_inside(path)));
        Ok(Self {
            folder: folder.into(),
            base,
            records: Mutex::new(records),
            orphans,
            damaged,
            journal: Mutex::new(journal),
            removed: AtomicUsize::new(0),
        })
    }

    pub fn records(&self) -> MutexGuard<'_, BTreeMap<String, Record>> {
        self.records.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether these outputs were made from the same things, and are still as they were written.
    pub fn is_fresh(&self, name: &str, key: Key) -> bool {
        let record = self
            .records()
            .get(name)
            .filter(|record| record.key == Some(hex(key)))
            .cloned();
        record.is_some_and(|record| {
            record.files.iter().all(|(path, stamp)| {
                intact::<io::Sink>(&self.folder.join(path), stamp.checksum).is_some()
            })
        })
    }

    /// An earlier output that was made from the same things.
    pub fn reuse(&self, name: &str, key: Key) -> Option<Spool> {
        self.recall(name, |_, stamp| stamp.key == Some(hex(key)))
    }

    pub fn read(&self, name: &str, path: &str) -> Option<Vec<u8>> {
        self.recall(name, |known, _| known == path)
    }

    fn recall<W: Write + Default>(
        &self,
        name: &str,
        wanted: impl Fn(&str, &Stamp) -> bool,
    ) -> Option<W> {
        let files = self.records().get(name)?.files.clone();
        files
            .iter()
            .filter(|(path, stamp)| wanted(path, stamp))
            .find_map(|(path, stamp)| intact(&self.folder.join(path), stamp.checksum))
    }

    /// Writes the outputs, and removes those that they succeed. A file that cannot be written does not stop the rest.
    pub fn commit(
        &self,
        name: &str,
        key: Option<Key>,
        entry: Option<Entry>,
        outputs: &[Output],
    ) -> Vec<Fault> {
        let before = self.records().get(name).cloned().unwrap_or_default();
        let mut record = Record {
            key: key.map(hex),
            entry,
            files: BTreeMap::new(),
        };
        let mut faults = Vec::new();
        for output in outputs {
            let stamp = match self.write(output) {
                Ok(()) => Some(Stamp {
                    key: output.key.map(hex),
                    checksum: output.content.checksum(),
                }),
                Err(fault) => {
                    faults.push(fault);
                    record.key = None;
                    before.files.get(&output.path).cloned()
                }
            };
            record
                .files
                .extend(stamp.map(|stamp| (output.path.clone(), stamp)));
        }
        self.records().insert(name.into(), record);
        self.discard(&before);
        faults
    }

    fn is_recorded(&self, path: &str) -> bool {
        self.records()
            .values()
            .any(|record| record.files.contains_key(path))
    }

    /// Whether no folder on the way to `path` is a link, which might lead out.
    fn is_direct(&self, path: &str) -> bool {
        Path::new(path)
            .ancestors()
            .skip(1)
            .all(|folder| folder.as_os_str().is_empty() || !self.folder.join(folder).is_symlink())
    }

    fn write(&self, output: &Output) -> Result<(), Fault> {
        let path = self.folder.join(&output.path);
        if output.content.is_in(&path) {
            return Ok(());
        }
        let recorded = self.is_recorded(&output.path) || self.orphans.contains(&output.path);
        let is_foreign = || {
            path.is_file() && !fs::read(&path).is_ok_and(|bytes| is_signed(&output.path, &bytes))
        };
        if !self.is_direct(&output.path) || (!recorded && !self.damaged && is_foreign()) {
            let fault = Fault::new(format!(
                "{} is in the way, and lifedoc did not write it",
                path.display()
            ));
            return Err(fault.hint("move it, or choose another folder with -o"));
        }
        // Holding the journal also keeps the one draft file to this thread.
        let mut journal = self.journal.lock().unwrap_or_else(PoisonError::into_inner);
        let noted = if recorded {
            Ok(())
        } else {
            journal.write_all(format!("{}\n", output.path).as_bytes())
        };
        noted
            .and_then(|()| fs::create_dir_all(path.parent().unwrap_or(&self.folder)))
            .map_err(|error| cannot_write(&path, &error))?;
        replace(&path, &self.base.with_extension("draft"), &output.content)
    }

    /// Deletes a record's files, unless another record has them now or someone has changed them.
    fn discard(&self, record: &Record) {
        for (path, stamp) in record
            .files
            .iter()
            .filter(|(path, _)| !self.is_recorded(path))
        {
            self.remove(path, |bytes| {
                checksum(bytes) == stamp.checksum
                    || self.orphans.contains(path) && is_signed(path, bytes)
            });
        }
    }

    fn remove(&self, path: &str, is_ours: impl Fn(&[u8]) -> bool) {
        let file = self.folder.join(path);
        if self.is_direct(path)
            && file.is_file()
            && fs::read(&file).is_ok_and(|bytes| path.starts_with(STATE) || is_ours(&bytes))
        {
            let _guard = self.journal.lock();
            let seen = fs::remove_file(&file).is_ok() && !path.starts_with(STATE);
            self.removed.fetch_add(seen.into(), Ordering::Relaxed);
            // Removing a folder fails unless it is empty.
            file.ancestors()
                .skip(1)
                .take_while(|folder| *folder != self.folder)
                .all(|folder| fs::remove_dir(folder).is_ok());
        }
    }

    pub fn removed(&self) -> usize {
        self.removed.load(Ordering::Relaxed)
    }

    /// Removes the outputs whose names are no longer wanted.
    pub fn retain(&self, wanted: impl Fn(&str) -> bool) {
        let gone: Vec<(String, Record)> = self
            .records()
            .extract_if(.., |name, _| !wanted(name))
            .collect();
        gone.iter().for_each(|(_, record)| self.discard(record));
    }

    /// Saves the ledger. After a `complete` build, what an interrupted one left and nothing claims is removed.
    pub fn close(self, complete: bool) -> Result<(), Fault> {
        let (path, draft) = (
            self.base.with_extension("json"),
            self.base.with_extension("draft"),
        );
        let _ = fs::remove_file(&draft);
        let content = Content::from(seal(&*self.records()));
        if !content.is_in(&path) {
            replace(&path, &draft, &content)?;
        }
        if complete || self.orphans.is_empty() {
            for orphan in self
                .orphans
                .iter()
                .filter(|orphan| !self.is_recorded(orphan))
            {
                self.remove(orphan, |bytes| is_signed(orphan, bytes));
            }
            let journal = self
                .journal
                .into_inner()
                .unwrap_or_else(PoisonError::into_inner);
            if journal.metadata().is_ok_and(|metadata| metadata.len() > 0) {
                journal
                    .set_len(0)
                    .map_err(|error| cannot_write(&path, &error))?;
            }
        }
        Ok(())
    }
}
