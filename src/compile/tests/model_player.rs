//! Which pages get the player of models, and what it is told.

use serde_json::{Value, json};

use super::support::{Made, block};

const FIRE: &str = "rule: forest fire\ngrid: box 12x9\ngenerations: 2\nseed: 7";

fn data(made: &Made) -> Option<Value> {
    let body = made.body("a.html");
    let text = body.split("data-model=\"").nth(1)?.split('"').next()?;
    serde_json::from_str(&text.replace("&quot;", "\"")).ok()
}

#[test]
fn a_mix_is_told_by_its_shares_and_never_to_the_player_of_life() {
    let fire = format!("{FIRE}\nmix: tree 60%\nfill: fire at left");
    let made = Made::page(&block("animation", &fire));
    let start = data(&made).unwrap()["start"].take();
    assert_eq!(start["mix"], json!([{ "state": 1, "share": 0.6 }]));
    assert_eq!(
        start["fills"],
        json!([{ "state": 2, "area": [0, 0, 1, 9] }])
    );
    assert_eq!(start["drawing"]["digits"], "");
    assert!(!made.body("a.html").contains("data-player"));
    assert!(made.text("a.html").contains("class ModelPlayer"));
}

#[test]
fn a_page_without_a_model_has_none_of_its_script() {
    let made = Made::page(&block("animation", "pattern: blinker"));
    assert!(made.body("a.html").contains("data-player"));
    assert!(!made.text("a.html").contains("// \"model-"));
}

#[test]
fn a_grid_past_the_limit_keeps_its_gif() {
    for (grid, has_player) in [("500x500", true), ("501x500", false)] {
        let body = format!(
            "rule: wireworld\ngrid: box {grid}\nview: 0,0 4x4\ngenerations: 1\nfill: wire at 1,1"
        );
        let made = Made::page(&block("animation", &body));
        assert_eq!(data(&made).is_some(), has_player);
        assert!(made.text("a.html").contains("data:image/gif"));
    }
}
