//! `lifedoc identify`.

use serde_json::{Value, json};

use crate::support::{json, lifedoc, table};

#[test]
fn classic_patterns_have_their_published_facts() {
    for row in table("facts.tsv") {
        let facts = json(&["identify", "-"], &row["rle"]);
        let known = row
            .iter()
            .filter(|(key, value)| !value.is_empty() && !["name", "rle"].contains(&key.as_str()));
        for (key, value) in known {
            let expected = match key.as_str() {
                "census" => {
                    let counts = value.split(' ').filter_map(|item| item.split_once(':'));
                    counts
                        .map(|(code, count)| (code, count.parse::<u64>().unwrap()))
                        .collect()
                }
                _ => value.parse::<i64>().map_or(json!(value), Value::from),
            };
            assert_eq!(facts[key], expected, "the {key} of the {}", row["name"]);
        }
    }
}

#[test]
fn facts_that_do_not_apply_are_null() {
    let facts = json(&["identify", "diehard"], "");
    for key in ["period", "dx", "dy", "speed", "apgcode"] {
        assert_eq!(facts.get(key), Some(&Value::Null), "{key}");
    }
}

#[test]
fn people_get_plain_sentences() {
    for (args, expected) in [
        (
            &["glider"][..],
            "This pattern, the glider, is a spaceship of period 4 with speed c/4 diagonal.",
        ),
        (&["xs4_33"], "the block, is a still life of 4 cells"),
        (
            &["galaxy"],
            "This pattern, Kok's galaxy, is an oscillator of period 8.",
        ),
        (&["pi"], "It leaves: 6 × block, 5 × blinker, 2 × pond."),
        (&["Gosper gun"], "In each period it adds: 1 × glider."),
        (
            &["R-pentomino", "--rule", "HighLife"],
            "This pattern dies out after 9 generations.",
        ),
        (&["glider", "--grid", "box 8x8"], "It leaves: 1 × block."),
    ] {
        let outcome = lifedoc(&[&["identify"], args].concat(), "");
        assert!(
            outcome.status == 0 && outcome.stdout.contains(expected),
            "{}{}",
            outcome.stdout,
            outcome.stderr
        );
    }
}
