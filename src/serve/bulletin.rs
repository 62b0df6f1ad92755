//! What the latest builds found, for the threads that wait on them.

use std::path::PathBuf;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::build::Report;
use crate::diagnostic::Diagnostic;

#[derive(Default)]
struct State {
    /// Rises whenever a page or a diagnostic may have changed.
    version: u64,
    /// Builds of the pages that have begun, that have ended, and that the PDFs have caught up with.
    begun: u64,
    ended: u64,
    printed: u64,
    of_pages: Vec<Diagnostic>,
    of_handouts: Vec<Diagnostic>,
    entrance: Option<PathBuf>,
}

pub struct Bulletin {
    state: Mutex<State>,
    changed: Condvar,
    has_handouts: bool,
}

impl Bulletin {
    pub fn new(has_handouts: bool) -> Self {
        Self {
            state: Mutex::default(),
            changed: Condvar::new(),
            has_handouts,
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state();
        state.version += 1;
        self.changed.notify_all();
        change(&mut state)
    }

    /// Whether `is_so` came true in time.
    fn wait(&self, patience: Duration, is_so: impl Fn(&State) -> bool) -> bool {
        let waited = self
            .changed
            .wait_timeout_while(self.state(), patience, |state| !is_so(state));
        is_so(&waited.unwrap_or_else(PoisonError::into_inner).0)
    }

    pub fn touch(&self) {
        self.change(|_| {});
    }

    pub fn begin_pages(&self) {
        self.state().begun += 1;
    }

    pub fn post_pages(&self, report: &Report) {
        self.change(|state| {
            state.ended = state.begun;
            state.of_pages.clone_from(&report.diagnostics);
            state.entrance = report.entrance.clone().or(state.entrance.take());
        });
    }

    /// Waits until the PDFs are behind and no pages have been made for a while. Gives the round to post them under.
    pub fn await_lull(&self, lull: Duration) -> u64 {
        loop {
            if self.wait(Duration::from_secs(3600), |state| {
                state.printed < state.ended && state.ended == state.begun
            }) {
                let round = self.state().ended;
                if !self.wait(lull, |state| state.begun > round) {
                    return round;
                }
            }
        }
    }

    /// Gives back what is news. If the lessons have changed meanwhile, nothing is: another round follows.
    pub fn post_handouts(&self, round: u64, mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        self.change(|state| {
            state.printed = round;
            if round == state.begun {
                found.retain(|found| !state.of_pages.contains(found));
                state.of_handouts = found;
            }
            state.of_handouts.clone()
        })
    }

    /// Waits until the PDFs are as new as the pages are now.
    pub fn await_handouts(&self, patience: Duration) {
        let round = self.state().begun;
        self.wait(patience, |state| {
            !self.has_handouts || state.printed >= round
        });
    }

    pub fn version(&self) -> u64 {
        self.state().version
    }

    /// Whether there was a version after this one in time.
    pub fn await_change(&self, version: u64, patience: Duration) -> bool {
        self.wait(patience, |state| state.version != version)
    }

    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let state = self.state();
        [&state.of_pages[..], &state.of_handouts].concat()
    }

    pub fn entrance(&self) -> Option<PathBuf> {
        self.state().entrance.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Fault;

    fn build(bulletin: &Bulletin, diagnostics: Vec<Diagnostic>) {
        bulletin.begin_pages();
        bulletin.post_pages(&Report {
            diagnostics,
            ..Report::default()
        });
    }

    #[test]
    fn a_fault_is_listed_once_and_never_from_an_outdated_round() {
        let [both, print]: [Diagnostic; 2] = ["both", "print"].map(|text| Fault::new(text).into());
        let bulletin = Bulletin::new(true);
        build(&bulletin, vec![both.clone()]);
        let round = bulletin.await_lull(Duration::ZERO);
        bulletin.post_handouts(round, vec![both.clone(), print.clone()]);
        assert_eq!(bulletin.diagnostics(), [both.clone(), print.clone()]);

        build(&bulletin, vec![both.clone()]);
        let outdated = bulletin.await_lull(Duration::ZERO);
        build(&bulletin, Vec::new());
        bulletin.post_handouts(outdated, vec![both]);
        assert_eq!(bulletin.diagnostics(), [print]);
        bulletin.post_handouts(bulletin.await_lull(Duration::ZERO), Vec::new());
        assert_eq!(bulletin.diagnostics(), []);
    }
}
