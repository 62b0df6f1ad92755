//! How far the preview's builds have got and what they found, for the threads that wait on them.
//!
//! Each build of the pages is a round, numbered from 1. PDFs are made later, for the latest round
//! that has finished, so they may skip rounds.

use std::path::PathBuf;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::build::Build;
use crate::diagnostic::Diagnostic;

#[derive(Default)]
struct State {
    /// Rises whenever a page or a diagnostic may have changed.
    version: u64,
    started_round: u64,
    finished_round: u64,
    /// The round that the PDFs have caught up with.
    printed_round: u64,
    page_diagnostics: Vec<Diagnostic>,
    /// Those that making the PDFs found and making the pages did not.
    handout_diagnostics: Vec<Diagnostic>,
    entrance: Option<PathBuf>,
}

impl State {
    fn is_ready_to_print(&self) -> bool {
        self.finished_round == self.started_round && self.printed_round < self.finished_round
    }
}

pub struct BuildStatus {
    state: Mutex<State>,
    changed: Condvar,
    has_handouts: bool,
}

impl BuildStatus {
    pub fn new(has_handouts: bool) -> Self {
        Self {
            state: Mutex::default(),
            changed: Condvar::new(),
            has_handouts,
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and wakes every thread that waits on it.
    fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.lock();
        let result = change(&mut state);
        state.version += 1;
        self.changed.notify_all();
        result
    }

    /// Returns whether `condition` came true in time.
    fn wait_until(&self, timeout: Duration, condition: impl Fn(&State) -> bool) -> bool {
        let (state, _) = self
            .changed
            .wait_timeout_while(self.lock(), timeout, |state| !condition(state))
            .unwrap_or_else(PoisonError::into_inner);
        condition(&state)
    }

    /// Makes waiting requests read their pages again, before the round has finished.
    pub fn notify_change(&self) {
        self.update(|_| {});
    }

    pub fn begin_pages(&self) {
        self.lock().started_round += 1;
    }

    pub fn finish_pages(&self, build: &Build) {
        self.update(|state| {
            state.finished_round = state.started_round;
            state.page_diagnostics.clone_from(&build.report.diagnostics);
            if let Some(entrance) = &build.entrance {
                state.entrance = Some(entrance.clone());
            }
        });
    }

    /// Waits until the PDFs are out of date and no round has started for `pause`. Returns the round
    /// to print.
    pub fn wait_for_pause(&self, pause: Duration) -> u64 {
        loop {
            let round = self
                .changed
                .wait_while(self.lock(), |state| !state.is_ready_to_print())
                .unwrap_or_else(PoisonError::into_inner)
                .finished_round;
            let interrupted = self.wait_until(pause, |state| state.started_round > round);
            if !interrupted {
                return round;
            }
        }
    }

    /// Records the PDFs of `round`, and returns the diagnostics that only the PDFs have.
    ///
    /// If another round has started meanwhile, `diagnostics` may be out of date, so the earlier
    /// ones stand.
    pub fn finish_handouts(&self, round: u64, mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
        self.update(|state| {
            state.printed_round = round;
            if round == state.started_round {
                diagnostics.retain(|diagnostic| !state.page_diagnostics.contains(diagnostic));
                state.handout_diagnostics = diagnostics;
            }
            state.handout_diagnostics.clone()
        })
    }

    /// Waits until the PDFs are as new as the pages are now, or the time is up.
    pub fn wait_for_handouts(&self, timeout: Duration) {
        if self.has_handouts {
            let round = self.lock().started_round;
            self.wait_until(timeout, |state| state.printed_round >= round);
        }
    }

    pub fn version(&self) -> u64 {
        self.lock().version
    }

    /// Returns whether a later version than this came in time.
    pub fn wait_for_change(&self, version: u64, timeout: Duration) -> bool {
        self.wait_until(timeout, |state| state.version != version)
    }

    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let state = self.lock();
        [&state.page_diagnostics[..], &state.handout_diagnostics].concat()
    }

    /// The page to open first, from the last round that had one.
    pub fn entrance(&self) -> Option<PathBuf> {
        self.lock().entrance.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Fault;

    fn build(status: &BuildStatus, diagnostics: Vec<Diagnostic>) {
        status.begin_pages();
        status.finish_pages(&diagnostics.into());
    }

    #[test]
    fn a_fault_is_listed_once_and_never_from_an_outdated_round() {
        let [both, print]: [Diagnostic; 2] = ["both", "print"].map(|text| Fault::new(text).into());
        let status = BuildStatus::new(true);
        build(&status, vec![both.clone()]);
        let round = status.wait_for_pause(Duration::ZERO);
        status.finish_handouts(round, vec![both.clone(), print.clone()]);
        assert_eq!(status.diagnostics(), [both.clone(), print.clone()]);

        build(&status, vec![both.clone()]);
        let outdated = status.wait_for_pause(Duration::ZERO);
        build(&status, Vec::new());
        status.finish_handouts(outdated, vec![both]);
        assert_eq!(status.diagnostics(), [print]);
        status.finish_handouts(status.wait_for_pause(Duration::ZERO), Vec::new());
        assert_eq!(status.diagnostics(), []);
    }
}
