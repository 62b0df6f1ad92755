//! Patterns that are too large to unfold.

use super::support::{Made, assert_holds, block, web};
use crate::life::testing::{macrocell, pattern};

/// A lesson beside `huge.mc`, which holds 2^40 blinkers, 8 cells apart.
fn made(lesson: &str) -> Made {
    let file = macrocell(&pattern("3o!").translated(2, 3), 3, 20, "B3/S23");
    Made::new(&[("a.md", lesson), ("huge.mc", &file)], &web())
}

#[test]
fn it_has_a_size_a_picture_and_a_plot() {
    let lesson = [
        block(
            "",
            "id: huge\nfile: huge.mc\nexpect: population 3298534883328 at 7",
        ),
        block("plot", "pattern: huge\nof: width\ngenerations: 3"),
        "It is {{ huge.width }} wide, and then {{ huge.width(1) }}.".into(),
    ];
    let made = made(&lesson.concat());
    assert_eq!(made.said(), "");
    let parts = [
        "A pattern of 3,298,534,883,328 cells.",
        "Each dot stands for 32,768 × 32,768 cells.",
        "50,331,648",
        "It is 8,388,603 wide, and then 8,388,601.",
    ];
    assert_holds(&made.body("a.html"), &parts);
}

#[test]
fn a_window_shows_its_cells_and_has_no_player() {
    let made = made(&block("", "file: huge.mc\nview: -2,-2 7x5\ngenerations: 1"));
    assert_eq!(made.said(), "");
    let body = made.body("a.html");
    assert_holds(&body, &["image/gif", "Row 3: columns 3, 4"]);
    assert!(!body.contains("data-player"));
}

#[test]
fn what_needs_every_cell_is_refused_at_its_line() {
    for (kind, line, cause, place) in [
        ("census", "", "`life census`", "a.md:3:"),
        ("", "toggle: 0,0", "`toggle`", "a.md:4:"),
        ("", "mark: 0,0", "`mark` without a window", "a.md:4:"),
        ("", "grid: torus 9x9", "on a bounded grid", "a.md:4:"),
        ("", "rule: B03/S23", "has B0", "a.md:4:"),
        ("plot", "of: births", "births or deaths", "a.md:4:"),
        ("define", "expect: dies", "`class`", "a.md:4:"),
    ] {
        let said = made(&block(kind, &format!("file: huge.mc\n{line}"))).said();
        assert_holds(&said, &["too large", cause, place, "hint"]);
    }
    let lesson = block("define", "id: huge\nfile: huge.mc") + &block("", "place: huge at 0,0");
    assert_holds(&made(&lesson).said(), &["too large for a part"]);
}
