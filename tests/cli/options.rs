//! Options in any combination, sensible or not.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::course::{Course, block};

const KINDS: &str = "|still|animation|filmstrip|plot|rules|neighbourhood|census|streams|blank|exercise|\
    compare\nrules: Life; Seeds|sweep\nsoup: 4x4\nsamples: 1|exercise\ntask: count|exercise\ntask: mistake";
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
    let (course, mut runner) = (Course::new(&[]), TestRunner::deterministic());
    let texts: Vec<String> = (0..250)
        .map(|_| blocks.new_tree(&mut runner).unwrap().current())
        .collect();
    texts
        .iter()
        .enumerate()
        .for_each(|(number, text)| course.write(&format!("{number}.md"), text));

    let said = course
        .run(&["build", "--format", "html", "--edition", "teacher"])
        .stderr;
    assert!(!said.contains("panicked"), "{said}");
    let mut built = 0;
    for (number, text) in texts.iter().enumerate() {
        let has_page = course.has(&format!("teacher/{number}.html"));
        let place = std::path::Path::new("lessons").join(format!("{number}.md:"));
        assert!(
            has_page || said.contains(&place.display().to_string()),
            "{text}"
        );
        built += usize::from(has_page);
    }
    assert!(built > 80, "only {built} were built");
}
