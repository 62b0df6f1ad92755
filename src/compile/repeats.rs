//! Lets a lesson pass its limit by the figures that other lessons of its course have paid for.
//!
//! Such a figure is made once, so it is paid for once. Which figures those are follows from the
//! course's text alone, never from the cache or from which lesson was quicker. Finding them is
//! slow, so it is done only for a lesson that does not fit otherwise.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::course::{Course, CourseLesson};
use super::dependencies::Dependencies;
use crate::block::Block;
use crate::document::render;
use crate::hash::{Digest, digest};
use crate::resolve::{LessonBlocks, Variant};
use crate::runner::{Budget, Cache, Paid, Runner};

pub(super) struct Repeats<'a> {
    course: &'a Course<'a>,
    cache: &'a Cache,
    /// Of a course from which only one lesson was read.
    all_lessons: OnceLock<Vec<CourseLesson>>,
    /// By the digest of the lesson's name, the sheet and what was free.
    trials: Mutex<BTreeMap<Digest, Trial>>,
}

pub(super) struct Metered<T> {
    pub value: T,
    pub budget: Budget,
    /// Its verdict depends on other lessons.
    pub needed_repeats: bool,
}

/// What came of making another lesson's figures.
#[derive(Clone, Default)]
struct Trial {
    fits: bool,
    /// The results that it needed, as far as it got.
    used: Paid,
}

impl<'a> Repeats<'a> {
    pub fn new(course: &'a Course<'a>, cache: &'a Cache) -> Self {
        Self {
            course,
            cache,
            all_lessons: OnceLock::new(),
            trials: Mutex::default(),
        }
    }

    /// Does a lesson's work on one sheet within its limit. `paid` is free from the start.
    pub fn meter<T>(
        &self,
        named: &CourseLesson,
        variant: Variant,
        mut paid: Paid,
        work: impl Fn(&Runner) -> T,
    ) -> Metered<T> {
        let budget = Budget::with_paid(paid.clone());
        let runner = Runner::new(self.cache, &budget);
        let value = work(&runner);
        if budget.is_exhausted() {
            let by_others = self.paid_by(&self.related(named), variant);
            if !runner.used().is_disjoint(&by_others) {
                paid.extend(by_others);
                let budget = Budget::with_paid(paid);
                let value = work(&Runner::new(self.cache, &budget));
                return Metered {
                    value,
                    budget,
                    needed_repeats: true,
                };
            }
        }
        Metered {
            value,
            budget,
            needed_repeats: false,
        }
    }

    /// The other lessons that may share a figure with this one, or with one of those, and so on.
    fn related(&self, named: &CourseLesson) -> Vec<&CourseLesson> {
        let pictures_of = |named: &CourseLesson| -> BTreeSet<Digest> {
            Block::all_in(&named.lesson)
                .iter()
                .map(Block::picture_digest)
                .collect()
        };
        let others = self
            .lessons()
            .iter()
            .filter(|other| other.name != named.name);
        let mut unrelated: Vec<_> = others.map(|other| (other, pictures_of(other))).collect();
        let mut pictures = pictures_of(named);
        let mut related = Vec::new();
        while let Some(at) = unrelated
            .iter()
            .position(|(_, own)| !own.is_disjoint(&pictures))
        {
            let (other, own) = unrelated.remove(at);
            pictures.extend(own);
            related.push(other);
        }
        related
    }

    fn lessons(&self) -> &[CourseLesson] {
        if self.course.is_whole {
            return &self.course.lessons;
        }
        // Reading is parallel, so it stays outside the lock: a waiting thread takes on other work.
        if self.all_lessons.get().is_none() {
            let all = self.course.all_lessons(&mut Vec::new());
            let _ = self.all_lessons.set(all.unwrap_or_default());
        }
        self.all_lessons.get().map_or(&[], Vec::as_slice)
    }

    /// First the lessons that fit alone pay, then those that fit with their help, and so on. One
    /// that never fits pays for nothing.
    fn paid_by(&self, lessons: &[&CourseLesson], variant: Variant) -> Paid {
        let mut paid = match variant.sheet {
            0 => Paid::new(),
            _ => self.paid_by(
                lessons,
                Variant {
                    sheet: 0,
                    ..variant
                },
            ),
        };
        let mut waiting: Vec<_> = lessons
            .iter()
            .map(|&named| (named, self.trial(named, variant, &paid)))
            .collect();
        loop {
            let fitting = waiting.extract_if(.., |(_, trial)| trial.fits);
            let newly_paid: Paid = fitting.flat_map(|(_, trial)| trial.used).collect();
            if newly_paid.is_subset(&paid) {
                return paid;
            }
            paid.extend(newly_paid);
            for (named, trial) in &mut waiting {
                if !trial.used.is_disjoint(&paid) {
                    *trial = self.trial(named, variant, &paid);
                }
            }
        }
    }

    fn trial(&self, named: &CourseLesson, variant: Variant, paid: &Paid) -> Trial {
        let digest = digest(&(&named.name, variant.sheet, variant.usual_runs, paid));
        if let Some(trial) = self.trials().get(&digest) {
            return trial.clone();
        }
        let lesson = &named.lesson;
        let Ok(words) = self.course.templates.words(&lesson.settings.lang) else {
            return Trial::default();
        };
        let blocks = LessonBlocks {
            blocks: &Block::all_in(lesson),
            settings: &lesson.settings,
            files: &Dependencies::read(self.course, named).patterns,
            file_name: &lesson.source.name,
        };
        let budget = Budget::with_paid(paid.clone());
        let runner = Runner::new(self.cache, &budget);
        render(blocks, variant, &runner, &words, &mut Vec::new());
        let trial = Trial {
            fits: !budget.is_exhausted(),
            used: runner.used(),
        };
        self.trials().insert(digest, trial.clone());
        trial
    }

    fn trials(&self) -> MutexGuard<'_, BTreeMap<Digest, Trial>> {
        self.trials.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
