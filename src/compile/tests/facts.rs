//! Facts in prose, and claims.

use super::support::{Made, assert_holds, block, web};
use crate::compile::Request;

fn check(text: &str) -> Made {
    Made::new(
        &[("a.md", text)],
        &Request {
            strict: true,
            ..web()
        },
    )
}

#[test]
fn facts_come_from_the_pattern() {
    let facts = "{{ r.name }}|{{ r.class }}|{{ r.lifespan }}|{{ r.population }}|\
                 {{ r.population(1103) }}|{{ r.max_population }}|\
                 {{ r.max_generation }}|{{ r.count(glider) }}|{{ r.width }}|{{ r.rule }}|\
                 {{ LWSS.speed }}|{{ lwss.direction }}|{{ block.apgcode }}|\
                 {{ Gosper glider gun.year }}|{{ Gosper glider gun.population(60000) }}";
    let page = Made::page(&format!(
        "{facts}\n{}",
        block("define", "id: r\n\n.OO\nOO.\n.O.")
    ))
    .body("a.html");
    assert_holds(
        &page,
        &["R-pentomino|methuselah|1103|5|116|319|821|6|3|B3/S23|c/2|orthogonal|xs4_33|1970|10,036"],
    );
}

#[test]
fn an_id_shadows_the_catalogue_and_the_catalogue_takes_the_lessons_rule() {
    let text = format!(
        "---\nrule: B3/S\n---\n{{{{ glider.population }}}} {{{{ block.class }}}}\n{}",
        block("define", "id: glider\n\nOO")
    );
    assert_holds(&Made::page(&text).body("a.html"), &["2 dies"]);
}

#[test]
fn a_false_claim_gives_the_truth_and_still_gets_its_picture() {
    let text = block("", "id: ship\nexpect: spaceship, period 5\npattern: glider");
    let made = Made::new(&[("a.md", &text)], &web());
    assert_holds(
        &made.said(),
        &[
            "warning: `period 5` is not true: it is a spaceship of period 4",
            "a.md:4:20",
        ],
    );
    assert!(made.has("figures/a/ship.gif"));
    let strict = check(&text);
    assert!(strict.report.failed == 1 && !strict.has("a.html"));
    assert_holds(&strict.said(), &["error: `period 5`"]);
}

#[test]
fn a_missing_fact_prints_a_question_mark() {
    let text = "It moves at {{ block.speed }}.";
    let made = Made::new(&[("a.md", text)], &web());
    assert_holds(
        &made.said(),
        &["warning: `block` has no speed: it is a still life"],
    );
    assert_holds(&made.body("a.html"), &["It moves at ? (no speed)."]);
    assert_eq!(check(text).report.failed, 1);
}

#[test]
fn claims_may_be_written_as_people_say_them() {
    let claims = [
        block(
            "define",
            "pattern: lwss\nexpect: Spaceship; speed 2c/4 orthogonal, period = 4, name LWSS",
        ),
        block(
            "define",
            "pattern: acorn\nexpect: lifespan 5,206, population 633 at 5206, final population 633, count(glider) 13",
        ),
        block("define", "pattern: diehard\nexpect: dies at 130"),
    ];
    Made::page(&claims.concat());
    let made = check(&block(
        "define",
        "pattern: toad\nexpect: perod 2, population 7 at 1",
    ));
    assert_holds(
        &made.said(),
        &["did you mean `period`?", "its population(1) is 6"],
    );
}

#[test]
fn a_pictures_caption_may_hold_a_fact() {
    let picture = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>";
    let text = "![a](i.svg \"Period {{ glider.period }}\"){width=20%}";
    let made = Made::clean(&[("a.md", text), ("i.svg", picture)], &web());
    assert_holds(&made.body("a.html"), &["Period 4", "width:20%"]);
}

#[test]
fn a_pattern_from_a_search_that_found_none_gets_a_warning() {
    let text = block("solve", "id: s\ngoal: still-life\nsize: 1x1") + &block("", "pattern: s");
    assert_holds(&check(&text).said(), &["`s` gave no pattern", "a.md:10:"]);
}
