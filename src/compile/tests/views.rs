//! Which cells a figure shows, and how fast.

use super::support::{Made, assert_holds, block, web};

const PARTIAL: &str = "too large for one view";
const BLANK: &str = "holds none of the pattern's cells";
/// Rules other than Life get a shorter analysis, and these parts do the same in HighLife.
const FAR_APART: &str = "rule: HighLife\nplace: block at 0,0\nplace: blinker at 1200,1200";
const PARTING: &str = "place: glider at 0,0\nplace: glider at -20,-20 rotate 180";

fn made(kind: &str, body: &str) -> Made {
    Made::new(&[("a.md", &block(kind, &format!("id: f\n{body}")))], &web())
}

/// The alt text says what each panel holds.
fn picture(made: &Made) -> String {
    made.text("figures/a/f.svg")
}

/// Whether every frame has a pixel of a live cell, above its status line.
fn is_never_blank(made: &Made) -> bool {
    made.frames("figures/a/f.gif").iter().all(|frame| {
        let mut pixels = frame.enumerate_pixels();
        pixels.any(|(_, y, pixel)| y + 26 < frame.height() && pixel.0[..3] < [60; 3][..])
    })
}

#[test]
fn parts_that_would_print_as_specks_get_the_same_warning() {
    let apart = |at: &str| format!("rule: HighLife\nplace: block at 0,0\nplace: blinker at {at}");
    for (kind, at) in [("", "500,500"), ("still", "700,0"), ("filmstrip", "300,0")] {
        let made = made(kind, &apart(at));
        assert_holds(&made.said(), &[PARTIAL]);
        assert_eq!(made.report.diagnostics.len(), 1, "{kind}");
        assert_holds(&picture(&made), &["3 live cells"]);
    }
    for body in [
        apart("100,100"),
        apart("500,500\nview: all"),
        "rule: HighLife\nsoup: 400x12".into(),
    ] {
        assert_eq!(made("still", &body).said(), "", "{body}");
    }
}

#[test]
fn parts_that_lie_far_apart_get_a_view_of_the_one_that_moves_and_a_warning() {
    for kind in ["", "still", "filmstrip", "streams"] {
        let made = made(kind, FAR_APART);
        assert_holds(&made.said(), &[PARTIAL, "1203 by 1201", "`view: 1197,119"]);
        assert_eq!(made.report.diagnostics.len(), 1, "{kind}");
        assert_holds(&picture(&made), &["3 live cells"]);
    }
    let made = made("", FAR_APART);
    assert!(is_never_blank(&made));
    assert_holds(&made.body("a.html"), &["Only a part of the pattern"]);
}

#[test]
fn a_mark_chooses_the_part() {
    let made = made("still", &format!("{FAR_APART}\nmark: 0,0 2x2"));
    assert_holds(&picture(&made), &["4 live cells"]);
    assert_eq!(made.report.diagnostics.len(), 1);
}

#[test]
fn no_frame_of_an_automatic_view_is_blank() {
    for body in [
        "pattern: glider\ngenerations: 0..8000 by 1000",
        "pattern: glider\nrule: HighLife\ngrid: torus 1100x1100\ngenerations: 0, 700\npixels: 1",
        &format!("{PARTING}\ngenerations: 0..400 by 100"),
        &format!("{PARTING}\ngenerations: 0, 4000, 8000\npixels: 1"),
        &format!("{PARTING}\ngenerations: 0, 4000\nview: follow\npixels: 1"),
    ] {
        assert!(is_never_blank(&made("animation", body)), "{body}");
    }
}

#[test]
fn a_spaceship_that_goes_far_is_followed_without_a_warning() {
    let made = made("filmstrip", "pattern: glider\ngenerations: 0, 100000");
    assert_eq!(made.said(), "");
    assert_eq!(picture(&made).matches("5 live cells").count(), 2);
    assert_holds(&made.body("a.html"), &["The view moves"]);
}

#[test]
fn a_thin_ring_is_shown_whole() {
    let made = made("still", "rule: B1234/S/C3V\ngeneration: 200\n\nO");
    assert_eq!(made.said(), "");
    assert_holds(&picture(&made), &["800 live cells"]);
    assert!(!made.body("a.html").contains("puffer"));
}

#[test]
fn an_authors_view_without_cells_is_a_warning_only_if_there_are_some_elsewhere() {
    let view = "pattern: glider\nview: 10,10 5x5";
    let said = made("still", view).said();
    assert_holds(&said, &[BLANK, "a.md:5:7", "`view: -1,-1 5x5`"]);
    for (kind, body) in [
        ("filmstrip", &*format!("{view}\ngenerations: 0, 44")),
        ("still", &format!("{view}\ngeneration: 90\nshow: trail")),
        ("still", "view: 10,10 5x5\ngeneration: 1\n\nO"),
    ] {
        assert_eq!(made(kind, body).said(), "", "{body}");
    }
}

#[test]
fn a_view_holds_the_whole_trail() {
    for view in ["auto", "all"] {
        let body = format!("pattern: glider\ngeneration: 48\nshow: trail\nview: {view}");
        assert_holds(
            &picture(&made("still", &body)),
            &["17 cells wide and 17 high"],
        );
    }
}

#[test]
fn delays_alternate_so_that_their_mean_is_right() {
    for fps in [3, 7, 12, 30, 40, 50] {
        let body = format!("fps: {fps}\ngenerations: 1..{}\npixels: 1\n\nOOO", 2 * fps);
        let made = made("animation", &body);
        let gif = gif::DecodeOptions::new().read_info(made.bytes("figures/a/f.gif"));
        let frames = gif.unwrap().into_iter();
        let delays: Vec<u16> = frames.map(|frame| frame.unwrap().delay).collect();
        assert_eq!(delays.iter().sum::<u16>(), 200, "{fps}");
        assert!(
            delays
                .iter()
                .all(|delay| (100 / fps..=100 / fps + 1).contains(delay))
        );
    }
}
