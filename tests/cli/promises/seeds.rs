//! Seeds keep giving the same sheets.

use std::collections::BTreeMap;

use super::fixture::restore;
use super::pdf::pdf_strings;
use crate::course::Course;
use crate::support::table;

/// The live cells of each grid in a figure's alt text, which the fixture's `words/en.yaml` makes
/// readable.
///
/// Cells are `x,y` from the corner of the rectangle around them, so a grid's margin may change.
fn cells_in(alt: &str) -> String {
    let grids: Vec<String> = alt.split("@grid").skip(1).map(grid_cells).collect();
    grids.join(" | ")
}

fn grid_cells(grid: &str) -> String {
    let number = |text: &str| text.trim().parse::<i64>().unwrap();
    let mut cells = Vec::new();
    for row in grid.split("@row").skip(1) {
        let (y, rest) = row.split_once(':').unwrap();
        let (columns, _) = rest.split_once(';').unwrap();
        cells.extend(columns.split(',').map(|x| (number(x), number(y))));
    }
    let left = cells.iter().map(|&(x, _)| x).min().unwrap_or(0);
    let top = cells.iter().map(|&(_, y)| y).min().unwrap_or(0);
    let cells: Vec<String> = cells
        .iter()
        .map(|(x, y)| format!("{},{}", x - left, y - top))
        .collect();
    cells.join(" ")
}

/// The rows of a table under `format-1/seeds` that were recorded with these flags.
fn recorded(name: &str, flags: &str) -> Vec<BTreeMap<String, String>> {
    let mut rows = table(&format!("format-1/seeds/{name}"));
    rows.retain(|row| row["flags"] == flags);
    assert!(!rows.is_empty(), "{name} has nothing for `{flags}`");
    rows
}

fn build_quiz(format: &str, flags: &str) -> Course {
    let course = restore("seeds");
    let command = format!("build lessons/quiz.md --edition student --format {format} {flags}");
    let outcome = course.run(&command.split_whitespace().collect::<Vec<_>>());
    // Some of its exercises have no id, and sheets 1 and 2 were released with the same mistake.
    let count = |text| outcome.stderr.matches(text).count();
    let expected = count("has no `id`") + count("neighbours share one: sheets 1–2");
    assert!(
        outcome.status == 0 && count("warning") == expected,
        "{}",
        outcome.stderr
    );
    course
}

#[test]
fn seeds_give_the_same_figures() {
    for flags in ["", "--seed 7"] {
        let course = build_quiz("html", flags);
        for row in recorded("figures.tsv", flags) {
            let svg = course.text(&format!("figures/quiz/{}.svg", row["figure"]));
            let svg = roxmltree::Document::parse(&svg).unwrap();
            let title = svg.descendants().find(|node| node.has_tag_name("title"));
            let alt = title.unwrap().text().unwrap();
            assert_eq!(cells_in(alt), row["cells"], "{} {flags}", row["figure"]);
        }
    }
}

#[test]
fn seeds_give_the_same_sweep() {
    for flags in ["", "--seed 7"] {
        let csv = build_quiz("html", flags).bytes("figures/quiz/sweep.csv");
        let rows: Vec<BTreeMap<String, f64>> = csv::Reader::from_reader(&csv[..])
            .deserialize()
            .map(Result::unwrap)
            .collect();
        let expected = recorded("sweep.tsv", flags);
        assert_eq!(rows.len(), expected.len());
        for (row, expected) in rows.iter().zip(&expected) {
            for column in ["density", "mean", "lowest", "highest"] {
                // One cell in one sample moves the mean by 0.002.
                let error = row[column] - expected[column].parse::<f64>().unwrap();
                assert!(error.abs() < 0.001, "{row:?} is not {expected:?}");
            }
        }
    }
}

fn assert_same_sheets(flags: &str) {
    let course = build_quiz("pdf", flags);
    let mut sheets: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for row in recorded("sheets.tsv", flags) {
        sheets.entry(row["file"].clone()).or_default().push(row);
    }
    for (file, expected) in sheets {
        let mut alts = pdf_strings(&course.bytes(&file), "/Alt");
        alts.retain(|alt| alt.contains("@grid"));
        assert_eq!(alts.len(), expected.len(), "{file}");
        for (alt, row) in alts.iter().zip(expected) {
            assert_eq!(cells_in(alt), row["cells"], "{} in {file}", row["figure"]);
        }
    }
}

#[test]
fn seeds_give_the_same_class_set() {
    assert_same_sheets("--variants 3");
}

#[test]
fn seeds_give_the_same_retake() {
    assert_same_sheets("--variants 1 --seed 7");
}
