//! Work that is too large is refused before it is done, or is not chosen.

use super::support::{Made, assert_holds, block, web};
use crate::analysis::Analysis;
use crate::block::{Block, role_of};
use crate::diagnostic::SourceFile;
use crate::document::{Rendered, render};
use crate::export::Templates;
use crate::figure::drawing::timing;
use crate::lesson::{Lesson, Settings};
use crate::life::{Pattern, World};
use crate::resolve::{LessonBlocks, PatternFiles, Variant};
use crate::runner::{Budget, Cache, Runner};

#[test]
fn gifs_that_will_not_fit_are_refused_unpainted() {
    // Each is charged two fifths of the limit, and would take minutes to paint in a test.
    let heavy = |fps: u32| {
        let body = format!("fps: {fps}\npixels: 200\ngenerations: 0..3700\n\nOOO");
        block("animation", &body)
    };
    let lesson: String = (1..=4).map(heavy).collect();
    let made = Made::new(&[("a.md", &lesson)], &web());
    assert_holds(&made.said(), &["more work than one lesson", "a.md:20:1"]);
    assert_eq!(made.report.diagnostics.len(), 1);
}

#[test]
fn the_price_of_a_gif_is_known_exactly_before_it_is_painted() {
    let shows = [
        "edges",
        "counts",
        "changes",
        "age",
        "trail",
        "age, trail, changes",
    ];
    let animation = |show| {
        let body = format!("pattern: glider\ngenerations: 2..14 by 3\nshow: {show}");
        block("animation", &body)
    };
    let text = shows.map(animation).concat();
    let source = SourceFile::new("a.md", text);
    let lesson = Lesson::parse(source, Settings::default(), "a", role_of);
    let blocks = Block::all_in(&lesson);
    let words = Templates::default().words("en").unwrap();
    let (cache, budget) = (Cache::default(), Budget::default());
    let runner = Runner::new(&cache, &budget);
    let all = LessonBlocks {
        blocks: &blocks,
        settings: &lesson.settings,
        files: &PatternFiles::default(),
        file_name: "",
    };
    let rendered = render(all, Variant::default(), &runner, &words, &mut Vec::new());
    for (block, show) in rendered.by_block.iter().zip(shows) {
        let Rendered::Figure(figure) = &block.as_ref().unwrap().content else {
            panic!("an animation is a figure");
        };
        let animation = figure.animation.as_ref().unwrap();
        let (gif, cost) = runner.measure(|| animation.gif(&runner, &words, lesson.settings.theme));
        let priced = runner.measure(|| animation.charge_for_gif(&runner, &words));
        assert!(gif.is_ok());
        assert_eq!(priced, (Ok(true), cost), "{show}");
    }
}

#[test]
fn a_default_run_is_as_long_as_can_be_afforded() {
    let world = World::life(Pattern::default());
    let horizon = |generation_work| {
        let analysis = Analysis {
            generation_work,
            ..Analysis::default()
        };
        timing::horizon(&world, &analysis)
    };
    let works = [Some(1000), Some(25_000_000), Some(u64::MAX), None];
    assert_eq!(works.map(horizon), [300, 10, 1, 1]);
}
