//! Pattern files, standard input and names, through `run` and `patterns`.

use crate::support::{data, json, lifedoc, lifedoc_in, table};

#[test]
fn sample_files_are_read() {
    for row in table("formats.tsv")
        .iter()
        .filter(|row| row["outcome"] == "ok")
    {
        let result = json(
            &["run", data("formats").join(&row["file"]).to_str().unwrap()],
            "",
        );
        assert_eq!(
            [&result["rle"], &result["rule"]],
            [&row["cells"], &row["rule"]],
            "{}",
            row["file"]
        );
        for key in ["population", "width", "height"] {
            assert_eq!(result[key].to_string(), row[key], "{}", row["file"]);
        }
    }
}

#[test]
fn bad_files_are_refused_with_their_place_and_cause() {
    for (file, place, cause) in [
        ("error-empty-file.rle", "", "the file is empty"),
        (
            "error-cut-off-after-count.rle",
            ":2:",
            "stops after the count 12",
        ),
        (
            "error-rule-name-misspelt.rle",
            ":1:",
            "did you mean `HighLife`?",
        ),
        (
            "error-pattern-wider-than-torus.rle",
            ":1:",
            "at 7x3 it is wider than the 5x5 torus",
        ),
        ("error-web-page-saved-as.rle", ":1:", "HTML"),
        (
            "error-sheet-formula-error.csv",
            ":2:",
            "row 2, column 3: `#REF!`",
        ),
    ] {
        let outcome = lifedoc_in(&data("formats"), &["run", file], "");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (1, ""), "{file}");
        assert!(
            outcome.stderr.contains(&format!("{file}{place}")) && outcome.stderr.contains(cause),
            "{}",
            outcome.stderr
        );
    }
}

#[test]
fn a_pattern_is_a_name_an_apgcode_or_standard_input() {
    for (pattern, stdin) in [
        ("Light-weight Spaceship", ""),
        ("bo2bo$o$o3bo$4o!", ""),
        ("-", ".O..O\nO\nO...O\nOOOO"),
    ] {
        assert_eq!(json(&["run", pattern], stdin)["rle"], "bo2bo$o$o3bo$4o!");
    }
    assert_eq!(json(&["run", "xs4_33"], "")["rle"], "2o$2o!");
    assert_eq!(json(&["run", "25P3H1V0.1"], "")["population"], 25);
    assert_eq!(json(&["run", "replicator"], "")["rule"], "B36/S23");
}

#[test]
fn a_missing_pattern_gets_a_suggestion() {
    for (pattern, advice) in [
        ("glidre", "did you mean `glider`?"),
        ("glider.rle", "write only `glider`"),
        ("src", "is a folder"),
    ] {
        let outcome = lifedoc(&["run", pattern], "");
        assert_eq!(outcome.status, 1);
        assert!(outcome.stderr.contains(advice), "{}", outcome.stderr);
    }
}

#[test]
fn warnings_go_to_standard_error() {
    let outcome = lifedoc(
        &["run", "-", "--to", "population"],
        "x = 3, y = 1, rule = LifeHistory\nAFA!",
    );
    assert_eq!((outcome.status, outcome.stdout.as_str()), (0, "2\n"));
    assert!(
        outcome.stderr.contains("warning") && outcome.stderr.contains("standard input:2:2"),
        "{}",
        outcome.stderr
    );
}

#[test]
fn the_catalogue_is_listed_and_searched() {
    assert!(lifedoc(&["patterns"], "").stdout.lines().count() > 100);
    let guns = lifedoc(&["patterns", "GUNS"], "").stdout;
    assert!(
        guns.contains("Gosper glider gun")
            && guns.contains("1970, Bill Gosper")
            && !guns.contains("beehive"),
        "{guns}"
    );
    let outcome = lifedoc(&["patterns", "pulsra"], "");
    assert!(
        outcome.status == 1 && outcome.stderr.contains("did you mean `pulsar`?"),
        "{}",
        outcome.stderr
    );
}
