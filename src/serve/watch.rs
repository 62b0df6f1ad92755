//! Waits until something that the last build read has changed.
//!
//! The system's notices only say when to look; whether anything changed is decided by `Inputs`.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::project::Inputs;

/// Network disks and some shared folders send no notices, so it also looks this often.
const INTERVAL: Duration = Duration::from_millis(250);
/// A save is over when nothing has changed for this long.
const SETTLING: Duration = Duration::from_millis(8);
/// Many editors first remove or empty a file. It is given this long to come back.
const GRACE: Duration = Duration::from_millis(300);
/// After a look that found nothing it rests this many times as long, to spare the battery.
const REST: u32 = 10;

pub struct Watcher {
    output: PathBuf,
    inputs: Option<Inputs>,
    /// `None` if the system has no notices to give.
    notifier: Option<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
    notices: Receiver<()>,
    /// Without a sender, waiting for a notice would end at once.
    _sender: SyncSender<()>,
}

impl Watcher {
    pub fn new(output: PathBuf) -> Self {
        let (sender, notices) = mpsc::sync_channel(1);
        let wake = sender.clone();
        let notifier = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Looking at a file is itself an access.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = wake.try_send(());
            }
        });
        Self {
            output,
            inputs: None,
            notifier: notifier.ok(),
            folders: BTreeSet::new(),
            notices,
            _sender: sender,
        }
    }

    pub fn watch(&mut self, inputs: Inputs) {
        self.inputs = Some(inputs);
    }

    /// Returns when an input has changed and the saving seems to be over, or the output has been
    /// deleted.
    pub fn wait(&mut self) {
        let filled = self.filled_files();
        let mut had_output = self.output.exists();
        loop {
            self.follow_folders();
            let start = Instant::now();
            let has_output = self.output.exists();
            if self.refresh() || (had_output && !has_output) {
                break;
            }
            had_output = has_output;
            thread::sleep(start.elapsed() * REST);
            let _ = self.notices.recv_timeout(INTERVAL);
        }
        let start = Instant::now();
        while start.elapsed() < GRACE {
            thread::sleep(SETTLING);
            if !self.refresh() && filled.is_subset(&self.filled_files()) {
                break;
            }
        }
    }

    fn refresh(&mut self) -> bool {
        self.inputs.as_mut().is_some_and(Inputs::refresh)
    }

    fn filled_files(&self) -> BTreeSet<PathBuf> {
        self.inputs
            .as_ref()
            .map(Inputs::filled_files)
            .unwrap_or_default()
    }

    /// A folder that cannot be followed is still looked at every `INTERVAL`.
    fn follow_folders(&mut self) {
        let (Some(notifier), Some(inputs)) = (&mut self.notifier, &self.inputs) else {
            return;
        };
        let folders = inputs.folders();
        for gone in self.folders.difference(&folders) {
            let _ = notifier.unwatch(gone);
        }
        for new in folders.difference(&self.folders) {
            let _ = notifier.watch(new, RecursiveMode::NonRecursive);
        }
        self.folders = folders;
    }
}
