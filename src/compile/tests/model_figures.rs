//! Pictures and rule cards of models.

use super::support::{Made, assert_holds, block, web};
use crate::scene::{Ink, Palette};

const FOREST: &str = "id: forest\nstates: ground, tree T green, fire F orange, ash grey\n\
    neighbours: 4\nset: spread = 100%\n\n\
    tree becomes fire if at least 1 fire with chance spread\nfire becomes ash";
/// It burns a cell a generation, and is ash in generation 5.
const ROW: &str = "\nFTTTT";
const SVG: &str = "figures/a/f.svg";
const GIF: &str = "figures/a/f.gif";

fn lesson(kind: &str, body: &str) -> String {
    block("model", FOREST) + &block(kind, &format!("id: f\nrule: forest\n{body}"))
}

fn clean(kind: &str, body: &str) -> Made {
    Made::page(&lesson(kind, body))
}

fn has_label(made: &Made, label: &str) -> bool {
    made.labels(SVG).iter().any(|it| it == label)
}

#[test]
fn a_fire_runs_until_it_rests_and_is_told_in_its_own_words() {
    let made = clean("", ROW);
    assert_eq!(made.frame_count(GIF), 6);
    for label in ["Generation 5", "ground", "tree", "fire", "ash"] {
        assert!(has_label(&made, label), "{label}");
    }
    let page = made.body("a.html");
    assert_holds(
        &page,
        &["Model: forest.", "tree\u{a0}4, fire\u{a0}1, ash\u{a0}0"],
    );
    for word in ["live cell", "dying", "still life", "period"] {
        assert!(!page.contains(word), "{word}");
    }
}

#[test]
fn a_caption_gives_the_numbers_that_the_block_changes() {
    let made = clean("still", &format!("set: spread = 60%\ngrid: box 5x3\n{ROW}"));
    assert_holds(
        &made.text(SVG),
        &["Model: forest, with spread 60%. Grid: 5 × 3 box."],
    );
}

#[test]
fn the_legend_can_be_dropped_from_paper_and_gif() {
    let [with, without] =
        ["", "legend: false\n"].map(|it| clean("animation", &format!("{it}{ROW}")));
    assert!(!has_label(&without, "tree"));
    let has_ash = |made: &Made| {
        let ash = Palette::Colour.rgb(Ink::Grey3);
        made.frames(GIF)[0]
            .pixels()
            .filter(|it| it.0[..3] == ash)
            .count()
            > 100
    };
    assert!(has_ash(&with) && !has_ash(&without));
}

#[test]
fn a_comparison_has_a_row_for_each_value_and_one_legend() {
    let made = clean("compare", &format!("vary: spread 20%, 100%\n{ROW}"));
    assert!(has_label(&made, "Spread 20%") && has_label(&made, "Spread 100%"));
    assert_eq!(made.labels(SVG).iter().filter(|it| *it == "ash").count(), 1);
}

#[test]
fn models_that_bring_their_own_cells_each_get_a_legend() {
    let made = Made::page(&block(
        "compare",
        "id: f\nrules: WireWorld; segregation\ngeneration: 1",
    ));
    assert!(has_label(&made, "wire") && has_label(&made, "orange"));
}

#[test]
fn counts_are_of_the_state_that_the_lines_count() {
    let made = clean("still", "show: counts\n\nFTFTT");
    assert_eq!(made.labels(SVG)[..3], ["2", "1", "0"]);
    assert_holds(
        &made.body("a.html"),
        &["count the neighbours that are fire"],
    );
}

#[test]
fn what_a_model_cannot_show_is_warned_of() {
    let said = |kind, body: &str| Made::new(&[("a.md", &lesson(kind, body))], &web()).said();
    for sign in ["age", "trail", "lanes", "rotor", "sparks"] {
        let said = said("animation", &format!("show: {sign}\n{ROW}"));
        assert_holds(&said, &["warning", &format!("`{sign}` cannot be shown")]);
    }
    let tinted = "grid: box 90x90\nmix: tree 100%\ntint: 3,3 9x9 blue";
    assert_holds(&said("still", tinted), &["which hide it"]);
    assert_holds(
        &said("still", "place: block at 0,0 red"),
        &["parts have no colours"],
    );
}

#[test]
fn a_vast_grid_is_drawn_as_a_sample_and_says_so() {
    let made = clean("still", "grid: box 420x420\nmix: tree 60%");
    assert_holds(&made.body("a.html"), &["Each dot stands for 2 × 2 cells."]);
    assert!(made.bytes(SVG).len() < 400_000);
}

#[test]
fn a_figure_in_a_question_gives_no_count_and_does_not_stop_at_the_end() {
    let figure = block(
        "animation",
        "id: f\nrule: forest\nset: spread = 99%\ngrid: box 30x15\nfill: tree at 0,0 7x1; fire at 0,0",
    );
    let quoted: String = figure.lines().map(|line| format!("> {line}\n")).collect();
    let made = Made::page(&(block("model", FOREST) + "> [!QUESTION]\n" + &quoted));
    let page = made.body("a.html");
    assert_holds(&page, &["generations 0 to 40", "These are tree."]);
    assert!(!page.contains("tree\u{a0}"));
}

#[test]
fn cards_say_each_line_in_the_language_of_the_lesson() {
    let page = clean("rules", "set: spread = 60%").body("a.html");
    let first = "tree becomes fire if at least 1 neighbour is fire, with chance 60% (spread).";
    assert_holds(
        &page,
        &[
            "Line 1",
            first,
            "Line 2",
            "fire becomes ash.",
            "tree (T)",
            "first line that applies",
        ],
    );
    let german = Made::page(&format!(
        "---\nlang: de\n---\n{}",
        block("rules", "rule: segregation")
    ));
    assert_holds(
        &german.body("a.html"),
        &["Zeile 2", "wenn weniger als", "Nachbarn orange sind"],
    );
}
