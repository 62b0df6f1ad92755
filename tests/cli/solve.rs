//! `lifedoc solve`.

use crate::support::{json, lifedoc, table};

/// The three Gardens of Eden that are quickest to prove.
const ORPHANS_PROVED: usize = 3;

#[test]
fn published_orphans_are_gardens_of_eden() {
    for row in table("orphans.tsv").iter().take(ORPHANS_PROVED) {
        let outcome = json(
            &["solve", "parent", "-", "--outside", "any"],
            &row["grid"].replace('/', "\n"),
        );
        assert!(
            outcome["result"] == "none" && outcome["garden_of_eden"] == true,
            "{}",
            row["name"]
        );
        assert!(outcome["rle"].is_null() && outcome["x"].is_null());
    }
}

#[test]
fn a_solution_is_placed_by_the_corner_of_the_drawing() {
    let outcome = json(&["solve", "parent", "-"], "...\n...\nOOO\n");
    assert!(
        outcome["result"] == "found" && outcome["sparsest"] == true,
        "{outcome}"
    );
    assert!(
        outcome["rle"] == "o$o$o!" && outcome["x"] == 1 && outcome["y"] == 1,
        "{outcome}"
    );
}

#[test]
fn a_solution_can_be_piped_to_another_command() {
    let outcome = lifedoc(
        &[
            "solve",
            "spaceship",
            "--size",
            "4x4",
            "--period",
            "4",
            "--move",
            "-1,1",
        ],
        "",
    );
    assert!(
        outcome.stderr.contains("Found a spaceship of 5 cells"),
        "{}",
        outcome.stderr
    );
    let facts = json(&["identify", "-"], &outcome.stdout);
    assert!(
        facts["name"] == "glider" && facts["dx"] == -1 && facts["dy"] == 1,
        "{facts}"
    );
}

#[test]
fn a_listing_says_that_it_is_complete() {
    let outcome = json(
        &[
            "solve",
            "still-life",
            "--population",
            "4..6",
            "--connected",
            "--all",
        ],
        "",
    );
    assert!(
        outcome["count"] == 8 && outcome["complete"] == true,
        "{outcome}"
    );
    assert_eq!(outcome["solutions"].as_array().unwrap().len(), 8);
}

#[test]
fn none_within_a_size_is_an_answer_and_not_a_garden_of_eden() {
    let outcome = lifedoc(&["solve", "parent", "dot", "--margin", "0"], "");
    assert_eq!(
        (outcome.status, &*outcome.stdout),
        (
            0,
            "There is no such parent within 1x1. A larger one may exist.\n"
        )
    );
}

#[test]
fn mistakes_get_a_hint_and_the_right_status() {
    for (args, status, hint) in [
        (&["solve", "oscilator"][..], 2, "did you mean `oscillator`?"),
        (&["solve", "parent"], 2, "PATTERN"),
        (&["solve", "still-life", "--size", "big"], 1, "6x6"),
        (
            &["solve", "still-life", "--move", "1,1"],
            1,
            "make the goal `spaceship`",
        ),
    ] {
        let outcome = lifedoc(args, "");
        assert!(
            outcome.status == status && outcome.stderr.contains(hint),
            "{args:?}: {}",
            outcome.stderr
        );
    }
}
