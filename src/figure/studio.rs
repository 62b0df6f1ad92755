//! Results that are worth remembering, and the limit on a lesson's work.

use std::any::Any;
use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use siphasher::sip128::{Hasher128, SipHasher13};

use crate::analysis::Analysis;
use crate::diagnostic::Fault;
use crate::engine::Simulation;
use crate::life::{Pattern, Rect, World};

/// A hash of content, long enough to stand for it.
pub type Key = u128;

pub fn key(content: &impl Hash) -> Key {
    let mut hasher = SipHasher13::new();
    content.hash(&mut hasher);
    hasher.finish128().as_u128()
}

type Shelf = FxHashMap<Key, (Arc<dyn Any + Send + Sync>, bool)>;

/// Results by the key of all that they depend on, shared by lessons, class sets and rebuilds.
#[derive(Default)]
pub struct Studio {
    /// Each result, and whether it was used since the last sweep.
    shelf: Mutex<Shelf>,
}

impl Studio {
    fn shelf(&self) -> std::sync::MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn find<T: Any + Send + Sync>(&self, key: Key) -> Option<Arc<T>> {
        let mut shelf = self.shelf();
        let (value, used) = shelf.get_mut(&key)?;
        *used = true;
        value.clone().downcast().ok()
    }

    pub fn keep<T: Any + Send + Sync>(&self, key: Key, value: T) -> Arc<T> {
        let value = Arc::new(value);
        self.shelf().insert(key, (value.clone(), true));
        value
    }

    /// The lock is not held while `make` runs, so two threads may both make a result.
    pub fn remember<T: Any + Send + Sync>(&self, key: Key, make: impl FnOnce() -> T) -> Arc<T> {
        self.find(key).unwrap_or_else(|| self.keep(key, make()))
    }

    /// Forgets what has not been used since the last sweep.
    pub fn sweep(&self) {
        self.shelf().retain(|_, (_, used)| std::mem::take(used));
    }
}

/// A second's work, roughly: the engine counts in nanoseconds.
pub const SECOND: u64 = 1_000_000_000;
/// The work of all of a lesson's blocks together.
const LESSON_WORK: u64 = 12 * SECOND;
/// A search may take all the rest of a lesson's work and more, so none starts after this much.
const LAST_SEARCH: u64 = 5 * SECOND;
/// Up to this many cells, a pattern of Life is worth a whole analysis: it is a classic, or may be one.
const CLASSIC: u64 = 64;

/// Searches by key, which last from one build to the next: each outcome as text, and the work that it took.
pub type Findings = BTreeMap<Key, (String, u64)>;

/// One lesson's use of the studio.
pub struct Bench<'a> {
    pub studio: &'a Studio,
    work: AtomicU64,
    earlier: &'a Findings,
    /// What this build used: for anyone, and for the teacher alone.
    findings: Mutex<[Findings; 2]>,
    analysed: Mutex<Vec<Key>>,
}

impl<'a> Bench<'a> {
    pub fn new(studio: &'a Studio, earlier: &'a Findings) -> Self {
        Self {
            studio,
            work: AtomicU64::new(0),
            earlier,
            findings: Mutex::default(),
            analysed: Mutex::default(),
        }
    }

    pub fn charge(&self, work: u64) -> Result<(), Fault> {
        let work = work.min(LESSON_WORK + 1);
        if self.work.fetch_add(work, Ordering::Relaxed) + work <= LESSON_WORK {
            return Ok(());
        }
        Err(
            Fault::new("this is more work than one lesson may take").hint(
                "use fewer `generations`, a smaller pattern, grid or `view`, or split the lesson",
            ),
        )
    }

    /// All that can be found out about a world.
    pub fn analyse(&self, world: &World) -> Result<Arc<Analysis>, Fault> {
        self.analysis(world, 1)
    }

    /// What can be found out without keeping a figure of chaos waiting, which is enough to choose its defaults.
    pub fn glance(&self, world: &World) -> Result<Arc<Analysis>, Fault> {
        let haste = match world.rule.is_life() {
            true if world.pattern.population() <= CLASSIC => 1,
            true => 8,
            false => 40,
        };
        self.analysis(world, haste)
    }

    /// A lesson pays for each analysis once, whether or not it was on the shelf, so that limits repeat.
    fn analysis(&self, world: &World, haste: u64) -> Result<Arc<Analysis>, Fault> {
        self.charge(0)?;
        let key = key(&("analysis", world, haste));
        let analysis = self.studio.remember(key, || Analysis::hasty(world, haste));
        let mut analysed = self.analysed.lock().unwrap_or_else(PoisonError::into_inner);
        if !analysed.contains(&key) {
            analysed.push(key);
            self.charge(analysis.work)?;
        }
        Ok(analysis)
    }

    /// The result of a slow search, from this build or an earlier one if it can be.
    pub fn search(
        &self,
        key: Key,
        secret: bool,
        search: impl FnOnce() -> Result<(String, u64), Fault>,
    ) -> Result<String, Fault> {
        if self.work.load(Ordering::Relaxed) > LAST_SEARCH {
            return Err(Fault::new(
                "the searches before this one have used up the lesson's budget",
            )
            .hint("make them smaller, or move this block to another lesson"));
        }
        let finding = match self.earlier.get(&key) {
            Some(finding) => finding.clone(),
            None => (*self.studio.remember(key, search)).clone()?,
        };
        self.charge(finding.1.min(LAST_SEARCH + 1))?;
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)[usize::from(secret)]
            .insert(key, finding.clone());
        Ok(finding.0)
    }

    pub fn findings(&self) -> [Findings; 2] {
        self.findings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub fn run(&self, world: &World) -> Result<Run<'_>, Fault> {
        self.charge(50 * world.pattern.words().len() as u64)?;
        Ok(Run {
            simulation: Simulation::new(world)?,
            bench: self,
        })
    }

    /// The whole pattern at one generation.
    pub fn pattern_at(&self, world: &World, generation: u64) -> Result<Pattern, Fault> {
        self.run(world)?.at(generation)?.pattern()
    }
}

/// A simulation that counts against its lesson's work.
pub struct Run<'a> {
    simulation: Simulation,
    bench: &'a Bench<'a>,
}

impl Run<'_> {
    pub fn generation(&self) -> u64 {
        self.simulation.generation()
    }

    pub fn at(&mut self, generation: u64) -> Result<&Simulation, Fault> {
        let before = self.simulation.work();
        // The engine's choices depend on its limit, so that must not depend on what other threads have spent.
        self.simulation.limit_work(LESSON_WORK / 2);
        self.bench.charge(0)?;
        let outcome = self.simulation.advance_to(generation);
        let charged = self.bench.charge(self.simulation.work() - before + 100);
        outcome.and(charged).map(|()| &self.simulation)
    }

    pub fn charge(&self, work: u64) -> Result<(), Fault> {
        self.bench.charge(work)
    }

    pub fn window(&mut self, generation: u64, area: Rect) -> Result<Pattern, Fault> {
        let window = self.at(generation)?.window(area);
        self.bench
            .charge(40 * (window.words().len() + window.dying().len()) as u64)?;
        Ok(window)
    }
}
