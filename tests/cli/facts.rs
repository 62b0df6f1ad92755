//! Facts in prose, and claims.

use crate::course::{Course, assert_holds, block};

#[test]
fn facts_come_from_the_pattern() {
    let facts = "{{ r.name }}|{{ r.class }}|{{ r.lifespan }}|{{ r.population }}|{{ r.population(1103) }}|{{ r.max_population }}|\
                 {{ r.max_generation }}|{{ r.count(glider) }}|{{ r.width }}|{{ r.rule }}|{{ LWSS.speed }}|{{ lwss.direction }}|{{ block.apgcode }}|\
                 {{ Gosper glider gun.year }}|{{ Gosper glider gun.population(60000) }}";
    let page = Course::page(&format!(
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
    assert_holds(&Course::page(&text).body("a.html"), &["2 dies"]);
}

#[test]
fn a_false_claim_gives_the_truth_and_still_gets_its_picture() {
    let course = Course::new(&[(
        "a.md",
        &block("", "id: ship\nexpect: spaceship, period 5\npattern: glider"),
    )]);
    let outcome = course.run(&["build", "--format", "html"]);
    assert_eq!(outcome.status, 0);
    assert_holds(
        &outcome.stderr,
        &[
            "warning: `period 5` is not true: it is a spaceship of period 4",
            "a.md:4:20",
        ],
    );
    assert!(course.has("figures/a/ship.gif"));
    assert_holds(
        &course.run(&["build", "--format", "html"]).stderr,
        &["period 5"],
    );
    assert_eq!(
        course
            .run(&["build", "--format", "html", "--strict"])
            .status,
        1
    );
    assert_eq!(course.run(&["check"]).status, 1);
}

#[test]
fn a_missing_fact_prints_a_question_mark() {
    let course = Course::new(&[("a.md", "It moves at {{ block.speed }}.")]);
    assert_holds(
        &course.run(&["build", "--format", "html"]).stderr,
        &["warning: `block` has no speed: it is a still life"],
    );
    assert_holds(&course.body("a.html"), &["It moves at ?."]);
    assert_eq!(course.run(&["check"]).status, 1);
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
    Course::page(&claims.concat());
    let outcome = Course::new(&[(
        "a.md",
        &block(
            "define",
            "pattern: toad\nexpect: perod 2, population 7 at 1",
        ),
    )])
    .run(&["check"]);
    assert_holds(
        &outcome.stderr,
        &["did you mean `period`?", "its population(1) is 6"],
    );
}

#[test]
fn a_pictures_caption_may_hold_a_fact() {
    let picture = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>";
    let course = Course::new(&[
        (
            "a.md",
            "![a](i.svg \"Period {{ glider.period }}\"){width=20%}",
        ),
        ("i.svg", picture),
    ]);
    course.build(&["--edition", "student"]);
    assert_holds(&course.body("a.html"), &["Period 4", "width:20%"]);
}

#[test]
fn a_pattern_from_a_search_that_found_none_gets_a_warning() {
    let text = block("solve", "id: s\ngoal: still-life\nsize: 1x1") + &block("", "pattern: s");
    assert_holds(
        &Course::new(&[("a.md", &text)]).run(&["check"]).stderr,
        &["`s` gave no pattern", "a.md:10:"],
    );
}
