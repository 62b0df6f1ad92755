//! Lets a lesson pass its limit by the figures that it repeats from earlier lessons.
//!
//! Such a figure is made once, so it is paid for once. Which figures those are follows from the
//! course's text alone, never from the cache. Finding them is slow, so it is done only for a lesson
//! that does not fit otherwise.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::course::{Course, CourseLesson};
use super::dependencies::Dependencies;
use crate::block::Block;
use crate::document::render;
use crate::hash::Digest;
use crate::lesson::Lesson;
use crate::resolve::{LessonBlocks, Variant};
use crate::runner::{Budget, Cache, Paid, Runner};

pub(super) struct Repeats<'a> {
    course: &'a Course<'a>,
    cache: &'a Cache,
    /// Of a course from which only one lesson was read.
    all_lessons: OnceLock<Vec<CourseLesson>>,
    /// What each lesson's blocks pay for, by its name and the sheet.
    paid: Mutex<BTreeMap<(String, usize), Paid>>,
}

pub(super) struct Metered<T> {
    pub value: T,
    pub budget: Budget,
    /// Its verdict depends on other lessons.
    pub needed_repeats: bool,
}

impl<'a> Repeats<'a> {
    pub fn new(course: &'a Course<'a>, cache: &'a Cache) -> Self {
        Self {
            course,
            cache,
            all_lessons: OnceLock::new(),
            paid: Mutex::default(),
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
            let earlier = self.paid_before(named, variant);
            if runner.has_used_any(&earlier) {
                paid.extend(earlier);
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

    /// What is paid for by the earlier lessons that may have a figure in common with this one.
    fn paid_before(&self, named: &CourseLesson, variant: Variant) -> Paid {
        let lessons = self.lessons();
        let place = lessons.iter().position(|other| other.name == named.name);
        let own: BTreeSet<Digest> = blocks_of(&named.lesson)
            .iter()
            .map(Block::picture_digest)
            .collect();
        let mut paid = Paid::default();
        for earlier in &lessons[..place.unwrap_or(0)] {
            let blocks = blocks_of(&earlier.lesson);
            if blocks
                .iter()
                .any(|block| own.contains(&block.picture_digest()))
            {
                paid.extend(self.paid_by(earlier, &blocks, variant));
            }
        }
        paid
    }

    fn lessons(&self) -> &[CourseLesson] {
        if self.course.is_whole {
            return &self.course.lessons;
        }
        // Reading is parallel, so it stays outside the lock: a waiting thread takes on other work.
        if self.all_lessons.get().is_none() {
            let _ = self
                .all_lessons
                .set(self.course.all_lessons(&mut Vec::new()).unwrap_or_default());
        }
        self.all_lessons.get().map_or(&[], Vec::as_slice)
    }

    /// A lesson that is past the limit itself pays for nothing.
    fn paid_by(&self, named: &CourseLesson, blocks: &[Block], variant: Variant) -> Paid {
        let place = (named.name.clone(), variant.sheet);
        if let Some(paid) = self.known().get(&place) {
            return paid.clone();
        }
        let lesson = &named.lesson;
        let Ok(words) = self.course.templates.words(&lesson.settings.lang) else {
            return Paid::default();
        };
        let files = &Dependencies::read(self.course, named).patterns;
        let input = LessonBlocks {
            blocks,
            settings: &lesson.settings,
            files,
            file_name: &lesson.source.name,
        };
        let first_sheet = match variant.sheet {
            0 => Paid::default(),
            _ => self.paid_by(
                named,
                blocks,
                Variant {
                    sheet: 0,
                    ..variant
                },
            ),
        };
        let Metered { budget, .. } = self.meter(named, variant, first_sheet, |runner| {
            render(input, variant, runner, &words, &mut Vec::new());
        });
        let paid = if budget.is_exhausted() {
            Paid::default()
        } else {
            budget.paid().clone()
        };
        self.known().insert(place, paid.clone());
        paid
    }

    fn known(&self) -> MutexGuard<'_, BTreeMap<(String, usize), Paid>> {
        self.paid.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Their faults are reported when that lesson is compiled.
fn blocks_of(lesson: &Lesson) -> Vec<Block> {
    lesson
        .fences
        .iter()
        .map(|fence| Block::read(fence, &mut Vec::new()))
        .collect()
}
