//! Options in any combination, sensible or not.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::support::{Made, block, web};
use crate::compile::Request;
use crate::document::Edition;

const KINDS: &str = "|still|animation|filmstrip|plot|rules|neighbourhood|census|streams|blank|exercise|\
    compare\nrules: Life; Seeds|sweep\nsoup: 4x4\nsamples: 1|exercise\ntask: count|exercise\ntask: mistake|\
    exercise\ntask: choice|exercise\ntask: choice\nof: class|exercise\ntask: plot|exercise\ntask: table";
const PATTERNS: &str = "|O|OOO|bo$2bo$3o!|...|O?O";
const OPTIONS: &str = "rule: B2/S34H|rule: 345/2/4|rule: B0/S8|grid: torus 1x1|grid: klein 5x4|grid: box 65x3|\
    update: sequential|view: follow|view: all|view: 0,0 1x1|show: counts, changes, age, trail, coordinates, edges|\
    pixels: 1|cell: 0.1mm|cell: 100mm|width: 10%|toggle: 1152921504606846976,0|\
    place: glider at -1152921504606846976,5|mark: 900,900 \"far\"|fps: 0.1|generations: 0|generations: 3..9 by 4|\
    generation: 7|soup: 1x1|density: 0|random: 2x3|print: 0|of: births|cells: 0,0";

#[test]
fn a_block_is_built_or_refused_with_its_line() {
    let choices = |list: &'static str| list.split('|').collect::<Vec<_>>();
    let blocks = (
        select(choices(KINDS)),
        subsequence(choices(OPTIONS), 0..4),
        select(choices(PATTERNS)),
    )
        .prop_map(|(kind, options, pattern)| {
            block(kind, &[options, vec![pattern]].concat().join("\n"))
        });
    let mut runner = TestRunner::deterministic();
    let request = Request {
        editions: vec![Edition::Teacher],
        ..web()
    };
    let mut built = 0;
    for _ in 0..250 {
        let text = blocks.new_tree(&mut runner).unwrap().current();
        let made = Made::new(&[("a.md", &text)], &request);
        assert!(
            made.has("teacher/a.html") || made.said().contains("a.md:"),
            "{text}"
        );
        assert!(!made.said().contains("lifedoc itself failed"), "{text}");
        built += made.report.made;
    }
    assert!(built > 80, "only {built} were built");
}

#[test]
fn a_list_of_patterns_is_built_or_refused_with_any_option() {
    for kind in [
        "cards\nbacks: next",
        "exercise\ntask: match",
        "table\ncolumns: rle",
    ] {
        for option in OPTIONS.split('|') {
            let text = block(kind, &format!("patterns: blinker, block\n{option}"));
            let made = Made::new(&[("a.md", &text)], &web());
            assert!(
                made.has("a.html") || made.said().contains("a.md:"),
                "{text}"
            );
            assert!(!made.said().contains("lifedoc itself failed"), "{text}");
        }
    }
}
