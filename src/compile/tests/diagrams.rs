//! `life diagram`: what it finds, and what it says.

use super::support::{Made, assert_holds, block, web};

const AND: &str = "place: glider at 0,1\nplace: eater at 15,16\nplace: glider at 10,0 flip x \"B\"";

/// The words in a diagram's picture, with a space for each line break.
fn words(body: &str) -> String {
    let made = Made::page(&block("diagram", &format!("id: d\n{body}")));
    let words = made.labels("figures/a/d.svg").join(" ");
    words.replace('\u{a0}', " ")
}

#[test]
fn a_gun_shows_its_parts_and_its_stream() {
    let expected = [
        "Gosper glider gun",
        "block",
        "queen bee",
        "glider out at generation 60",
        "Out: 1 glider every 30 generations.",
    ];
    let found = words("pattern: Gosper glider gun");
    assert_holds(&found, &expected);
    assert!(!found.contains("coming in"), "{found}");
}

#[test]
fn a_shuttle_goes_there_and_back() {
    let expected = [
        "Buckaroo",
        "eater 1",
        "queen bee",
        "there and back in 30 generations",
    ];
    assert_holds(&words("pattern: buckaroo"), &expected);
    assert!(!words("pattern: pulsar").contains("there and back"));
}

#[test]
fn a_still_life_gets_a_glider_that_it_survives() {
    assert_holds(
        &words("pattern: Snark"),
        &["glider in", "turned by 90°", "back to normal"],
    );
    assert_holds(
        &words("pattern: eater"),
        &["In: 1 glider. Out: nothing. The rest is back"],
    );
    assert!(!words("pattern: beehive").contains("glider"));
}

#[test]
fn a_collision_says_what_comes_of_it() {
    let crash = words("place: glider at 0,1\nplace: glider at 10,0 flip x");
    assert_holds(
        &crash,
        &[
            "In: 2 gliders. Out: nothing. All is gone by generation 16.",
            "crash",
        ],
    );
    let synthesis = words("\n2bobo$2b2o$3bo2$o$b2o$2o3$4b3o$6bo$5bo!");
    assert_holds(
        &synthesis,
        &["In: 3 gliders. Out: 1 lightweight spaceship."],
    );
    assert_holds(
        &words("pattern: T-tetromino"),
        &["generation 9: 4 blinkers."],
    );
}

#[test]
fn a_gate_lets_one_input_through_under_its_label() {
    assert_holds(&words(AND), &["B", "In: 2 gliders. Out: nothing."]);
    let both = words(&format!("{AND}\nplace: glider at 20,0 flip x \"A\""));
    assert_holds(
        &both,
        &["A out at generation", "In: 3 gliders. Out: 1 glider."],
    );
}

#[test]
fn a_glider_that_will_be_stopped_does_not_go_out() {
    for body in [
        "place: glider at 0,0\nplace: eater at 9,9\ngenerations: 10",
        "pattern: Gosper glider gun\nplace: eater at 40,26\ngenerations: 100",
        "pattern: Gosper glider gun\nplace: eater at 40,26",
    ] {
        let found = words(body);
        assert!(!found.to_lowercase().contains("out"), "{found}");
        assert_holds(&found, &["new at the end"]);
    }
}

#[test]
fn a_spaceship_is_never_debris() {
    assert_holds(
        &words("pattern: Schick engine"),
        &["Schick engine at generation"],
    );
    for body in ["pattern: Schick engine", "pattern: glider\ngrid: torus 8x8"] {
        assert!(!words(body).contains("new at the end"), "{body}");
    }
}

#[test]
fn every_glider_that_leaves_is_found() {
    for (name, gliders) in [("B-heptomino", 2), ("Herschel", 2), ("R-pentomino", 6)] {
        assert_holds(
            &words(&format!("pattern: {name}")),
            &[&format!("Out: {gliders} gliders.")],
        );
    }
}

#[test]
fn in_a_question_it_names_and_counts_nothing() {
    let figure = block("diagram", "id: d\npattern: buckaroo")
        .trim()
        .replace('\n', "\n> ");
    let made = Made::page(&format!(
        "> [!QUESTION]\n> What is its period?\n>\n> {figure}\n"
    ));
    let labels = made.labels("figures/a/d.svg").join(" ");
    assert!(!labels.contains(char::is_numeric), "{labels}");
    let page = made.body("a.html").to_lowercase();
    for told in [
        "buckaroo",
        "queen",
        "oscillator",
        "30 generations",
        "period 30",
    ] {
        assert!(!page.contains(told), "{told}");
    }
}

#[test]
fn other_worlds_have_diagrams_too() {
    let bodies = [
        "pattern: glider\ngrid: torus 8x8",
        "pattern: glider\ngrid: box 8x8\nupdate: sequential",
        "rule: B2/S34H\ngenerations: 6\n\nOO\n.O",
        "rule: B2/S/C3\ngenerations: 9\n\nOO",
        "rule: B03/S23\ngrid: torus 6x6\ngenerations: 4\n\nO",
        "pattern: blinker puffer\nshow: coordinates, rotor, sparks",
        "place: glider at 900000000000,0\nplace: block\ngenerations: 8",
        "\n...",
    ];
    for body in bodies {
        let made = Made::new(
            &[("a.md", &block("diagram", &format!("id: d\n{body}")))],
            &web(),
        );
        assert!(made.has("figures/a/d.svg"), "{body}: {}", made.said());
    }
}

#[test]
fn what_is_too_large_is_refused() {
    for (body, cause) in [
        ("soup: 200x200", "up to 10000 cells"),
        (
            "pattern: blinker\ngenerations: 1000000",
            "to generation 6000 at most",
        ),
        (
            "pattern: blinker\nview: 0,0 400x10",
            "up to 320 cells a side",
        ),
    ] {
        let made = Made::new(&[("a.md", &block("diagram", body))], &web());
        assert_holds(&made.said(), &[cause]);
    }
}
