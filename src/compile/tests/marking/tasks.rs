//! What each kind of answer earns. The expected grids were worked out from the rules.

use serde_json::{Value, json};

use super::{drawn, first_mark, points};
use crate::compile::tests::support::block;
use crate::marking::{Attempt, Outcome};

/// Each answer with its points, and a part of the mistake's name if it has one.
#[track_caller]
pub fn assert_marks(lesson: &str, cases: &[(Value, f64, &str)]) {
    for (answers, expected, mistake) in cases {
        let mark = first_mark(lesson, answers.clone());
        let named = mark.mistakes.join("; ");
        assert_eq!(points(&mark), Some(*expected), "{answers}");
        assert!(
            named.contains(mistake) && named.is_empty() == mistake.is_empty(),
            "{answers}: {named}"
        );
    }
}

fn exercise(body: &str) -> String {
    block("exercise", &format!("points: 6\n{body}"))
}

#[test]
fn a_generation_earns_part_marks_and_its_mistake_is_named() {
    let next = |picture| json!({ "1.2": drawn((-1, -1), picture) });
    // The T becomes a 3 by 2 block with one cell on top.
    assert_marks(
        &exercise("\nOOO\n.O."),
        &[
            (next("..O.. .OOO. .OOO."), 6.0, ""),
            (next("..O.. .OOO. .OO.."), 5.0, ""),
            (next("..... .OOO. ..O.."), 3.0, "births were missed"),
            (next("..... ..O.. ....."), 0.5, "diagonal"),
            (next("OOOOO OOOOO OOOOO OOOOO"), 2.0, ""),
            (json!({}), 0.0, ""),
        ],
    );
    // In reading order, the cell above the middle is born, and then the one above the right end.
    let in_turn = next("..OO. .O.O.");
    assert_marks(&exercise("\nOOO"), &[(in_turn, 1.0, "in turn")]);
}

#[test]
fn rows_earn_marks_for_all_but_the_given_one() {
    let rows = |picture| json!({ "1.1": drawn((-2, 1), picture) });
    assert_marks(
        &exercise("rule: Rule 30\ngenerations: 2"),
        &[
            (rows(".OOO. OO..O"), 6.0, ""),
            (rows(".OOO."), 3.0, ""),
            (json!({}), 0.0, ""),
        ],
    );
}

#[test]
fn a_wrong_grid_lists_its_wrong_cells() {
    let mark = first_mark(
        &exercise("\nOOO"),
        json!({ "1.2": drawn((1, -1), "OO O. ..") }),
    );
    let [Attempt::Grid(grid)] = &mark.attempts[..] else {
        panic!("{mark:?}");
    };
    let comparison = grid.comparison.as_ref().unwrap();
    let wrong: Vec<_> = comparison.wrong.iter().map(|it| (it.x, it.y)).collect();
    assert_eq!(wrong, [(2, -1), (1, 1)]);
    let slips = comparison.decisions.iter().filter(|it| it.is_wrong);
    let slips: Vec<_> = slips.map(|it| (it.was_alive, it.neighbours)).collect();
    assert_eq!(slips, [(false, 2), (false, 3)]);
}

#[test]
fn an_empty_grid_is_an_answer_only_if_the_pupil_has_tried() {
    let empty = json!({ "1.2": { "empty": true } });
    assert_marks(&exercise("\nOO"), &[(empty, 6.0, ""), (json!({}), 0.0, "")]);
    let first = json!({ "1.2": drawn((1, 1), "O") });
    let carried = json!({ "1.2": drawn((0, 1), "OOO"), "1.3": drawn((1, 0), "O O O") });
    assert_marks(
        &exercise("generations: 2\n\nO..\n.O.\n..O"),
        &[(first, 6.0, ""), (carried, 1.0, "carried on")],
    );
}

#[test]
fn counts_are_marked_where_they_are_asked_for() {
    let counts = |picture| json!({ "1.1": drawn((-1, -1), picture) });
    assert_marks(
        &exercise("task: count\n\nOO"),
        &[
            (counts("1221 1111 1221"), 6.0, ""),
            (counts("1221 1221 1221"), 5.0, "its own neighbour"),
            (counts("0110 1111 0110"), 2.0, "diagonal"),
            (counts(".... .11."), 1.0, "only the live"),
        ],
    );
    let marked = exercise("task: count\nmark: 0,1\n\nOO");
    assert_marks(&marked, &[(counts("888. .... .2.."), 6.0, "")]);
}

#[test]
fn rough_work_never_spoils_an_answer() {
    let period = |text| json!({ "1.1": { "text": text, "notes": [[0, 0, "8"]] }, "1.2": drawn((0, 0), "O") });
    assert_marks(
        &exercise("task: period\npattern: blinker"),
        &[
            (period("period 2"), 6.0, ""),
            (period("2 generations"), 6.0, ""),
            (period("3"), 0.0, "generation 0 was counted"),
            (period("2 or 3"), 0.0, ""),
        ],
    );
}

#[test]
fn any_parent_completion_or_design_counts() {
    let first = |corner, picture| json!({ "1.1": drawn(corner, picture) });
    assert_marks(
        &exercise("task: parent\n\nOO\nOO"),
        &[
            (first((0, 0), "OO OO"), 6.0, ""),
            (first((0, 0), "OO O."), 6.0, ""),
            (first((0, 0), ".O OO"), 6.0, ""),
            (first((0, 0), "OO"), 0.0, ""),
            (first((-1, 0), "OOO .O."), 1.5, "more cells besides"),
        ],
    );
    assert_marks(
        &exercise("task: complete\nmargin: 2\n\nOO"),
        &[
            (first((0, 1), "OO"), 6.0, ""),
            (first((0, -1), "OO"), 6.0, ""),
            (first((-1, 1), "O..O .OO."), 3.0, "fewer cells"),
            (first((0, 1), "O"), 0.0, "still changes"),
        ],
    );
    let spare = json!({ "1.1": drawn((0, 0), "O"), "1.2": drawn((1, 1), ".OOO OOO.") });
    assert_marks(
        &exercise("task: design\nclass: oscillator"),
        &[
            (spare, 6.0, ""),
            (first((0, 0), "OO OO"), 0.0, "another class"),
        ],
    );
    let slow = exercise("task: design\nclass: oscillator\nperiod: 15\nsize: 12x5");
    assert_marks(
        &slow,
        &[
            (first((0, 0), "..O....O.. OO.OOOO.OO ..O....O.."), 6.0, ""),
            (first((0, 0), "OOO"), 3.0, "not the period"),
        ],
    );
    let long_lived = exercise("task: design\nclass: methuselah");
    assert_marks(&long_lived, &[(first((0, 0), ".OO OO. .O."), 6.0, "")]);
}

#[test]
fn lists_tables_and_plots_earn_their_share() {
    let classes = json!({ "1.1": { "text": "still life" }, "1.2": { "text": "spaceship" } });
    assert_marks(
        &exercise("task: classify\npatterns: block, toad, glider"),
        &[(classes, 2.0, "")],
    );
    let (right, wrong) = (json!(["4", "7", "6"]), json!(["4", "", "5"]));
    assert_marks(
        &exercise("task: plot\ngenerations: 2\n\nOOO\n.O."),
        &[
            (json!({ "1.4": right, "1.5": right }), 6.0, ""),
            (json!({ "1.5": right }), 6.0, ""),
            (json!({ "1.4": right }), 3.0, ""),
            (json!({ "1.4": wrong, "1.5": right }), 4.0, ""),
        ],
    );
}

#[test]
fn exactly_one_option_and_one_cell_are_right() {
    let lesson = exercise("task: choice\n\nOOO\nO.O\n.OO");
    let marks = ["A", "B", "C", "D"].map(|it| first_mark(&lesson, json!({ "1.2": it })));
    let right = marks.iter().filter(|it| it.outcome == Outcome::Right);
    assert_eq!(right.count(), 1);
    assert_eq!(marks.iter().filter(|it| it.mistakes.len() == 1).count(), 3);

    let lesson = exercise("task: mistake\n\nOO");
    let picks = [(0, 0), (1, 0), (0, 1), (1, 1), (0, -1), (1, -1)];
    let score = |at| points(&first_mark(&lesson, json!({ "1.2": drawn(at, "O") }))).unwrap();
    assert_eq!(picks.map(score).iter().sum::<f64>(), 6.0);
}

#[test]
fn blanks_and_choices_are_marked_and_words_are_left_to_the_teacher() {
    let blanks =
        "> [!QUESTION] points: 2\n> A {{? \"birth\" }} and period {{? blinker.period }}.\n";
    assert_marks(
        blanks,
        &[
            (json!({ "1": " Birth.", "2": "p2" }), 2.0, ""),
            (json!({ "2": "2" }), 1.0, ""),
        ],
    );
    assert!(first_mark(blanks, json!({ "2": "two" })).is_written());
    assert!(!first_mark(blanks, json!({ "2": "3" })).is_written());
    let choices =
        "> [!QUESTION] points: 2\n> Which?\n>\n> A. [x] One\n> B. [x] Two\n> C. [ ] Three\n";
    assert_marks(
        choices,
        &[
            (json!({ "1": ["A", "B"] }), 2.0, ""),
            (json!({ "1": ["A"] }), 1.0, ""),
            (json!({ "1": ["C"] }), 0.0, ""),
        ],
    );
    let table = "> [!QUESTION] lines: 0\n> | a | b |\n> |---|---|\n> | 1 | |\n";
    let paper = "> [!QUESTION]\n> Draw.\n>\n> ```life blank\n> size: 3x3\n> ```\n";
    for (lesson, answers) in [
        (table, json!({ "1.1.2": "two" })),
        (paper, json!({ "1.1": drawn((0, 0), "O") })),
        (paper, json!({ "text": "Because." })),
    ] {
        let mark = first_mark(lesson, answers);
        assert_eq!(
            (mark.outcome, points(&mark), mark.points),
            (Outcome::ForTeacher, None, 1)
        );
        assert_eq!(mark.attempts.len(), 1);
        assert_eq!(points(&first_mark(lesson, json!({}))), Some(0.0));
    }
}
