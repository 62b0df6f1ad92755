//! Elementary rules: their figures, their exercise, and what refuses them.

use std::collections::BTreeSet;

use serde_json::Value;

use super::support::{Made, assert_holds, block, web};
use crate::block::{Kind, Task};

const SVG: &str = "figures/a/figure-1.svg";

fn said(kind: &str, body: &str) -> String {
    Made::new(&[("a.md", &block(kind, body))], &web()).said()
}

/// The answer of a self-checking exercise, row by row.
fn answer(body: &str) -> Vec<String> {
    let lesson = format!("---\nself-check: true\n---\n{}", block("exercise", body));
    let page = Made::page(&lesson).text("a.html");
    let pad = page.split("data-pad=\"").nth(1).unwrap();
    let pad = pad.split('"').next().unwrap().replace("&quot;", "\"");
    let pad: Value = serde_json::from_str(&pad).unwrap();
    let numbers = |list: &Value| serde_json::from_value::<Vec<i64>>(list.clone()).unwrap();
    let area = numbers(&pad["board"]["area"]);
    let mut rows = vec![vec!['.'; area[2] as usize]; area[3] as usize];
    for cell in numbers(&pad["check"]["cells"]).chunks(3) {
        rows[cell[1] as usize][(cell[0] - area[0]) as usize] = 'O';
    }
    rows.into_iter().map(String::from_iter).collect()
}

#[test]
fn a_bare_block_is_a_diagram_from_one_cell() {
    let lesson = block("", "id: r\nrule: Rule 30\ngenerations: 7") + "Last: {{ r.population(7) }}.";
    let made = Made::page(&lesson);
    assert_holds(
        &made.body("a.html"),
        &[
            "Generations 0 to 7 of Rule 30, from 1 live cell.",
            "from the top: 1, 3, 3, 6, 4, 9, 5, 12.",
            "Last: 12.",
        ],
    );
    assert_eq!(made.labels("figures/a/r.svg").concat(), "01234567");
}

#[test]
fn a_plot_counts_the_row() {
    let made = Made::page(&block("plot", "rule: W30\ngenerations: 3"));
    let csv = made.text("figures/a/figure-1.csv");
    assert!(
        csv.lines().skip(1).eq(["0,1", "1,3", "2,3", "3,6"]),
        "{csv}"
    );
}

#[test]
fn all_rules_stand_side_by_side() {
    let labels = Made::page(&block("spacetime", "rules: 0..255\ngenerations: 2")).labels(SVG);
    assert_eq!(
        labels,
        Vec::from_iter((0..256).map(|n| format!("Rule {n}")))
    );
}

#[test]
fn an_odd_rule_is_drawn_as_on_the_endless_row_but_not_counted() {
    assert_eq!(
        answer("rule: Rule 1\ngenerations: 2"),
        ["...O...", "OO...OO", "...O..."]
    );
    // A ring as narrow as this view would be all dead from generation 1.
    let narrow = block("spacetime", "rule: 1\nview: -1,0 3x4");
    assert_holds(&Made::page(&narrow).body("a.html"), &["top: 1, 0, 1, 0."]);
    let counted = block("", "id: r\nrule: Rule 1") + "{{ r.population(1) }}";
    let refused = Made::new(&[("a.md", &counted)], &web()).said();
    for said in [refused, said("plot", "rule: Rule 1")] {
        assert_holds(&said, &["a.md:", "endless row", "`torus 31x1`"]);
    }
}

#[test]
fn the_ends_of_a_row_are_joined_or_walled() {
    let rows = |grid| {
        answer(&format!(
            "rule: 90\ngrid: {grid} 5x1\ngenerations: 2\n\nO...."
        ))
    };
    assert_eq!(rows("torus"), ["O....", ".O..O", "..OO."]);
    assert_eq!(rows("box"), ["O....", ".O...", "O.O.."]);
}

#[test]
fn a_random_row_differs_by_seed_under_any_rule() {
    for rule in [0, 30, 255] {
        let first = |seed| answer(&format!("rule: {rule}\nrandom: 11x1\nseed: {seed}")).remove(0);
        let rows: BTreeSet<String> = (1..=3).map(first).collect();
        assert_eq!(rows.len(), 3);
        assert!(rows.iter().all(|row| row.matches('O').count() == 4));
    }
}

#[test]
fn cards_add_up_to_the_number_except_in_a_question() {
    let cards = block("rules", "rule: Rule 30");
    assert_holds(
        &Made::page(&cards).body("a.html"),
        &["1 0 0 gives 1.", "00011110", "16 + 8 + 4 + 2 = 30"],
    );
    let asked = Made::page(&format!("> [!QUESTION]{}", cards.replace('\n', "\n> ")));
    assert_eq!(asked.labels(SVG), [""; 0]);
    let page = asked.body("a.html");
    assert!(!page.contains("Rule 30") && !page.contains("00011110"));
}

#[test]
fn what_does_not_suit_a_row_gets_its_line_and_a_hint() {
    for (kind, body, line, hint) in [
        ("", "rule: Rule 256", 3, "from 0 to 255"),
        ("", "rule: W30\npattern: glider", 4, "only the first row"),
        (
            "exercise",
            "rule: W30\nrandom: 5x5",
            4,
            "only the first row",
        ),
        ("", "rule: W30\ngrid: torus 31x31", 4, "`torus 31x1`"),
        ("", "rule: W30\nupdate: sequential", 4, "remove"),
        ("", "rule: W30\ngenerations: 5000", 4, "bigger steps"),
        ("exercise", "rule: W30\ngenerations: 31", 4, "next five"),
        ("spacetime", "rule: Life\n\nOOO", 3, "`rule: Rule 30`"),
        ("compare", "rules: W30; Life\n\nOOO", 3, "`rule: Rule 30`"),
    ] {
        assert_holds(&said(kind, body), &[&format!("a.md:{line}:"), hint]);
    }
}

#[test]
fn every_kind_and_task_works_or_is_refused() {
    use Kind::*;
    for &kind in Kind::ALL.iter().filter(|it| ![Chart, Model].contains(it)) {
        let more = match kind {
            Compare | Table => "grids: torus 9x1; box 9x1",
            _ => "",
        };
        let said = said(kind.name(), &format!("id: r\nrule: Rule 90\n{more}"));
        match kind {
            Diagram | Neighbourhood | Gallery | Census | Sweep | Solve | Cards => {
                assert_holds(&said, &["a.md:4:", "`life spacetime`"]);
            }
            _ => assert_eq!(said, "", "{kind:?}"),
        }
    }
    for task in Task::ALL.iter().filter(|&&task| task != Task::Next) {
        let said = said("exercise", &format!("task: {}\nrule: W30", task.name()));
        assert_holds(&said, &["a.md:3:", "one task, `next`"]);
    }
}
