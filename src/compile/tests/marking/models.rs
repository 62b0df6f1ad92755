//! What answers under a model earn. A digit in a picture is a state, or a count.

use serde_json::json;

use super::tasks::assert_marks;
use super::{Work, drawn, marked};
use crate::compile::tests::model_exercises::forest;
use crate::compile::tests::support::assert_holds;
use crate::export::Templates;
use crate::export::marks::{feedback_data, report};

#[test]
fn states_earn_by_the_cells_that_change() {
    let next = |picture| json!({ "1.2": drawn((0, 0), picture) });
    assert_marks(
        &forest("points: 6\n\nTT.\nFTT"),
        &[
            (next("21. 321"), 6.0, ""),
            (next("21. 311"), 4.0, ""),
            (next("11. 211"), 0.0, "copied"),
            (next("2.. 32."), 3.5, "stay the same"),
        ],
    );
    let carried = json!({ "1.2": drawn((0, 0), "11. 321"), "1.3": drawn((0, 0), "12. 332") });
    let lesson = forest("points: 6\ngenerations: 2\n\nTT.\nFTT");
    assert_marks(&lesson, &[(carried, 4.0, "carried")]);
    let unlikely = forest("points: 6\nset: spread = 0.01%\n\nTT.\nFTT");
    let cases = [(next("11. 311"), 6.0, ""), (next("21. 321"), 2.0, "dice")];
    assert_marks(&unlikely, &cases);
}

#[test]
fn counts_of_a_state_are_marked_and_their_mistakes_named() {
    let counts = |picture| json!({ "1.1": drawn((0, 0), picture) });
    assert_marks(
        &forest("points: 6\ntask: count\n\nTT.\nFTT"),
        &[
            (counts("100 .1."), 6.0, ""),
            (counts("11. .1."), 4.0, "diagonal"),
            (counts("1.. 11."), 4.0, "its own"),
        ],
    );
}

#[test]
fn the_report_and_the_feedback_show_states() {
    let lesson = forest("\nTT.\nFTT");
    let work = Work::of(&lesson).with(1, json!({ "1.2": drawn((0, 0), "21. 311") }));
    let class = marked(&lesson, &[work.file("ana.json")]);
    let page = report(&class, &Templates::default()).unwrap();
    assert_holds(&page, &["Small letters are states", ">F</text>"]);
    assert!(!page.contains("Live cell") && !page.contains("Rings are"));
    let rows = ["fire, tree, tree", "ash, tree, tree", "ash, fire, tree"];
    assert_holds(&feedback_data(&class).to_string(), &rows);
}
