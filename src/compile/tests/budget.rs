//! One verdict on a lesson's work, whatever is cached.

use super::support::{Made, assert_holds, block, web};
use crate::compile::{Exporter, Request};
use crate::document::Edition;
use crate::runner::Cache;

const REFUSED: &str = "more work than one lesson may take";

/// Blocks of seven lines that are quick to make, and are each charged nearly a third of the limit.
fn heavy(numbers: impl IntoIterator<Item = u32>) -> String {
    let heavy = |number| {
        block(
            "blank",
            &format!("size: 400x{}\ncopies: 48\ncell: 0.4mm", 400 - number),
        )
    };
    numbers.into_iter().map(heavy).collect()
}

fn request() -> Request {
    Request {
        editions: vec![Edition::Student],
        ..web()
    }
}

#[test]
fn a_rebuild_and_a_clean_build_blame_the_same_block() {
    let cache = Cache::default();
    for fitting in [heavy([0, 1, 2]), heavy([3, 4, 5])] {
        assert_eq!(
            Made::with_cache(&[("a.md", &fitting)], &request(), &cache).said(),
            ""
        );
    }
    let course = [("a.md", &*heavy(0..6))];
    let clean = Made::new(&course, &request());
    assert_holds(&clean.said(), &[REFUSED, "a.md:23:1"]);
    assert_eq!(
        (clean.report.diagnostics.len(), clean.report.failed),
        (1, 1)
    );
    assert_eq!(
        Made::with_cache(&course, &request(), &cache).said(),
        clean.said()
    );
}

#[test]
fn a_figure_that_a_lesson_repeats_is_paid_for_once() {
    Made::clean(&[("a.md", &heavy([0, 1, 2, 0, 1, 2]))], &request());
}

#[test]
fn so_is_one_that_another_lesson_has_however_they_are_compiled() {
    let (first, second, last) = (heavy(0..3), heavy(0..6), heavy(0..9));
    let course = [("1.md", &*first), ("2.md", &*second), ("3.md", &*last)];
    let cache = Cache::default();
    for lesson in [Some("3.md".into()), None, None] {
        let made = Made::with_cache(
            &course,
            &Request {
                lesson,
                ..request()
            },
            &cache,
        );
        assert!(
            made.said().is_empty() && made.has("3.html"),
            "{}",
            made.said()
        );
    }
    // Without the second, the last must pay for six, though all are in the cache.
    let course = [course[0], course[2]];
    let said = Made::with_cache(&course, &request(), &cache).said();
    assert_holds(&said, &[REFUSED, "3.md:44:1"]);
    assert_eq!(Made::new(&course, &request()).said(), said);
}

#[test]
fn the_order_of_the_lessons_makes_no_difference() {
    let (small, middle, large) = (heavy(0..3), heavy(0..6), heavy(3..9));
    let course = [("1.md", &*middle), ("2.md", &*large), ("3.md", &*small)];
    Made::clean(&course, &request());
}

#[test]
fn a_lesson_that_is_refused_pays_for_nothing() {
    let (other, large) = (heavy(4..7), heavy(0..4));
    let made = Made::new(
        &[("1.md", &large), ("2.md", &large), ("3.md", &other)],
        &request(),
    );
    assert_holds(&made.said(), &["1.md:23:1", "2.md:23:1"]);
    assert_eq!((made.report.failed, made.report.made), (2, 1));
}

#[test]
fn a_class_set_is_not_charged_again_for_what_its_sheets_share() {
    let exporters = vec![Exporter::Handouts, Exporter::ClassSet { sheets: 1 }];
    let (first, second) = (heavy(0..3), heavy(0..5) + &block("exercise", "random: 3x3"));
    Made::clean(
        &[("1.md", &first), ("2.md", &second)],
        &Request {
            exporters,
            ..request()
        },
    );
}

#[test]
fn a_cached_warning_points_at_where_its_block_is_now() {
    let (cache, wide) = (
        Cache::default(),
        block("exercise", "id: e\ncell: 90mm\nOOO"),
    );
    for (before, place) in [("", "a.md:4:7"), ("Words.\n\n", "a.md:6:7")] {
        let made = Made::with_cache(&[("a.md", &format!("{before}{wide}"))], &request(), &cache);
        assert_holds(&made.said(), &["do not fit the page", place]);
    }
}

#[test]
fn a_long_quiz_builds_and_a_longer_one_is_told_its_limit() {
    let quiz = |questions: usize| {
        let text = "> [!QUESTION]\n> Why?\n\n> [!ANSWER]\n> So.\n\n".repeat(questions);
        Made::new(&[("a.md", &text)], &web()).said()
    };
    assert_eq!(quiz(1000), "");
    assert!(quiz(1001).contains("up to 2000 questions, answers"));
}
