//! Models on the command line.

use std::fs;

use crate::support::{json, lifedoc, lifedoc_in};

const FOREST: &str = "states: ground, tree T green, fire F orange, ash grey
neighbours: 4
set: spread = 100%

tree becomes fire if at least 1 fire with chance spread
fire becomes ash
";

#[test]
fn a_model_runs_from_its_own_file_or_from_a_lesson_and_its_rle_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let lesson = format!(
        "# Fire\n\n```life model\nid: forest\n{FOREST}```\n\n```life model\nid: b\nstates: a, b\na becomes c\n```\n"
    );
    fs::write(folder.path().join("forest.txt"), FOREST).unwrap();
    fs::write(folder.path().join("a.md"), lesson).unwrap();
    let run = |rule: &str, more: &[&str], stdin: &str| {
        lifedoc_in(
            folder.path(),
            &[&["run", "-", "--rule", rule], more].concat(),
            stdin,
        )
    };
    for rule in ["forest.txt", "a.md#forest"] {
        assert_eq!(
            run(rule, &["-g", "2", "--to", "cells"], "FTT.T\n.T..T").stdout,
            "AAF.T\n.F..T\n"
        );
        let rle = run(rule, &["-g", "1", "--grid", "box 5x1"], "FTTT.").stdout;
        assert_eq!(
            run(rule, &["-g", "1", "--to", "cells"], &rle).stdout,
            "AAFT.\n"
        );
    }
    let damp = run(
        "forest.txt",
        &["-g", "2", "--set", "spread=0%", "--to", "csv"],
        "FT",
    );
    assert_eq!(
        damp.stdout,
        "generation,population,tree,fire,ash\n0,2,1,1,0\n1,2,1,0,1\n2,2,1,0,1\n"
    );
    for (rule, more, said) in [
        ("a.md", &[][..], "`a.md#forest` and `a.md#b`"),
        ("a.md#b", &[], "a.md:16:11"),
        ("gone.txt", &[], "cannot read gone.txt"),
        ("forest.txt", &["--mix", "tree 5%"], "needs a bounded grid"),
        (
            "forest.txt",
            &["--set", "sprad = 5%"],
            "did you mean `spread`?",
        ),
    ] {
        let refused = run(rule, more, ".");
        assert!(
            refused.status == 1 && refused.stderr.contains(said),
            "{}",
            refused.stderr
        );
    }
}

#[test]
fn a_named_model_needs_no_pattern_and_its_seed_decides_the_run() {
    let run = |seed| {
        json(
            &["run", "--rule", "segregation", "-g", "20", "--seed", seed],
            "",
        )
    };
    let start = json(&["run", "--rule", "Segregation", "--seed", "1"], "");
    assert_eq!(run("1"), run("1"));
    assert_ne!(run("1")["rle"], run("2")["rle"]);
    assert_eq!(run("1")["cells"], start["cells"]);
    let again = json(
        &["run", "-"],
        &lifedoc(&["run", "--rule", "segregation", "--seed", "1"], "").stdout,
    );
    assert_eq!(again, start);
    let said = lifedoc(&["identify", "--rule", "forest fire"], "").stdout;
    assert!(said.contains("has chance") && said.contains("comes to rest"));
    let identified = json(&["identify", "--rule", "forest fire"], "");
    assert!(identified["period"].is_null() && identified["lifespan"].is_null());
}

#[test]
fn gollys_wireworld_files_run() {
    let outcome = lifedoc(
        &["run", "-", "-g", "2"],
        "x = 5, y = 1, rule = WireWorld\nBA3C!",
    );
    assert_eq!(outcome.stdout, "x = 5, y = 1, rule = WireWorld\n2CBAC!\n");
}

#[test]
fn render_draws_a_model_and_solve_refuses_one() {
    let folder = tempfile::tempdir().unwrap();
    let args = [
        "render",
        "--rule",
        "forest fire",
        "--grid",
        "box 20x10",
        "-g",
        "5",
        "-o",
        "a.gif",
    ];
    assert_eq!(lifedoc_in(folder.path(), &args, "").status, 0);
    assert!(
        fs::read(folder.path().join("a.gif"))
            .unwrap()
            .starts_with(b"GIF89a")
    );
    let refused = lifedoc(&["solve", "still-life", "--rule", "WireWorld"], "");
    assert!(refused.stderr.contains("cannot search under"));
}
