//! `run`, against results from Golly 3.3.

use crate::support::{json, lifedoc, table};

fn printed(args: &[&str], stdin: &str) -> String {
    let outcome = lifedoc(&[&["run"], args].concat(), stdin);
    assert_eq!(outcome.status, 0, "{args:?}: {}", outcome.stderr);
    outcome.stdout
}

#[test]
fn every_rule_and_grid_agrees_with_golly() {
    // A Generations pattern without dying cells may be written with either set of letters.
    let lettered = |rle: &str| rle.replace('b', ".").replace('o', "A");
    for row in table("runs.tsv") {
        let text = format!(
            "x = {}, y = {}, rule = {}\n{}\n",
            row["width"], row["height"], row["rule"], row["rle"]
        );
        let result = json(&["run", "-", "-g", &row["generation"]], &text);
        assert_eq!(
            result["population"].to_string(),
            row["population"],
            "{}",
            row["name"]
        );
        assert_eq!(result["rule"], row["rule"]);
        if !row["final_rle"].is_empty() {
            assert_eq!(
                lettered(result["rle"].as_str().unwrap()),
                lettered(&row["final_rle"]),
                "{}",
                row["name"]
            );
        }
    }
}

#[test]
fn each_output_has_its_form() {
    assert_eq!(
        printed(&["blinker", "-g", "1"], ""),
        "x = 1, y = 3, rule = B3/S23\no$o$o!\n"
    );
    assert_eq!(printed(&["glider", "--to", "cells"], ""), ".O.\n..O\nOOO\n");
    assert_eq!(
        printed(&["acorn", "-g", "5,206", "--to", "population"], ""),
        "633\n"
    );
    assert_eq!(
        printed(&["beacon", "-g", "2", "--to", "csv"], ""),
        "generation,population\n0,8\n1,6\n2,8\n"
    );
    assert_eq!(
        printed(&["domino", "-g", "2^3"], ""),
        "x = 0, y = 0, rule = B3/S23\n!\n"
    );
}

#[test]
fn a_run_on_a_bounded_grid_can_be_continued_from_its_output() {
    let start = ["R-pentomino", "--grid", "klein 13x10", "-g"];
    let halfway = printed(&[&start[..], &["15"]].concat(), "");
    assert_eq!(
        printed(&["-", "-g", "25"], &halfway),
        printed(&[&start[..], &["40"]].concat(), "")
    );
}

#[test]
fn flags_beat_the_file() {
    let rule = |flags: &[&str]| {
        json(
            &[&["run", "-"], flags].concat(),
            "x = 3, y = 1, rule = B2/S:T8,8\n3o!",
        )["rule"]
            .clone()
    };
    assert_eq!(rule(&["--rule", "highlife"]), "B36/S23:T8,8");
    assert_eq!(rule(&["--rule", "23/3:P5,4"]), "B3/S23:P5,4");
    assert_eq!(rule(&["--rule", "23/3:P5,4", "--grid", "plane"]), "B3/S23");
}

#[test]
fn b0_and_sequential_updates_need_a_bounded_grid() {
    for (flags, cause, population) in [
        (["--rule", "B0/S"], "B0", "10\n"),
        (["--update", "sequential"], "sequential", "4\n"),
    ] {
        let args = [&["blinker", "-g", "1", "--to", "population"], &flags[..]].concat();
        let outcome = lifedoc(&[&["run"], &args[..]].concat(), "");
        assert!(
            outcome.status == 1 && outcome.stderr.contains(cause),
            "{}",
            outcome.stderr
        );
        assert_eq!(
            printed(&[&args[..], &["--grid", "box 5x5"]].concat(), ""),
            population
        );
    }
}

#[test]
fn a_huge_result_has_its_exact_population_but_no_rle() {
    let result = json(&["run", "gosper gun", "-g", "1e12"], "");
    assert_eq!(
        (result["population"].as_u64(), result["rle"].is_null()),
        (Some(166_666_666_713), true)
    );
    // Under this rule, each isolated 1 in the generation's binary digits multiplies the population
    // by 8.
    let generation = (0..25)
        .map(|digit| 1u64 << (2 * digit))
        .sum::<u64>()
        .to_string();
    let population = printed(
        &[
            "dot",
            "--rule",
            "Replicator",
            "-g",
            &generation,
            "--to",
            "population",
        ],
        "",
    );
    assert_eq!(population.trim().parse(), Ok(8u128.pow(25)));
}

#[test]
fn a_bad_generation_is_wrong_usage() {
    for generation in ["-1", "1.5", "1,5", "2^64", "ten"] {
        assert_eq!(
            lifedoc(&["run", "glider", "-g", generation], "").status,
            2,
            "{generation}"
        );
    }
}
