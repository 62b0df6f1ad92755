//! A pattern that no longer fits its text.

use super::support::{Made, assert_holds, block, web};
use crate::compile::{Exporter, Request};

/// A glider with one cell taken away, which dies at generation 3.
const BROKEN: &str = "\n\n.O.\n..O\nOO.";
const NOTICE: &str = "This pattern now dies out at generation 3. Parts of the text no longer fit.";

fn build(text: &str) -> Made {
    Made::new(&[("a.md", text)], &web())
}

fn quoted(marker: &str, text: &str) -> String {
    let lines: String = text.lines().map(|line| format!("> {line}\n")).collect();
    format!("\n> [!{marker}]\n{lines}\n")
}

/// The anchor of each figure or exercise that has a notice, and the notice.
fn notices(made: &Made, path: &str) -> Vec<(String, String)> {
    let page = made.body(path);
    let notice = |(at, mark): (usize, &str)| {
        let figure = &page[page[..at].rfind("<figure").unwrap()..];
        let id = figure.split('"').nth(1).unwrap();
        let text = page[at + mark.len()..].split('<').next().unwrap();
        (id.to_owned(), text.to_owned())
    };
    page.match_indices("class=\"notice\">")
        .map(notice)
        .collect()
}

#[test]
fn one_changed_cell_is_one_warning_with_every_line() {
    let text = "In {{ ship.year }}, after {{ ship.period }}.\nAgain {{ ship.period }}.\n"
        .to_owned()
        + &block(
            "still",
            &format!("id: ship\nexpect: spaceship, population 5{BROKEN}"),
        );
    let made = build(&text);
    assert_eq!(made.report.diagnostics.len(), 1);
    assert_holds(
        &made.said(),
        &[
            "warning: `ship` does not fit the text in 5 places: it dies at generation 3",
            "a.md:4:1",
            "line 1: `ship` has no year: its pattern is not in the catalogue",
            "lines 1 and 2: `ship` has no period\n",
            "line 6: `spaceship` is not true\n",
            "line 6: `population 5` is not true: its population is 4",
        ],
    );
    for page in ["a.html", "teacher/a.html"] {
        assert_eq!(notices(&made, page), [("ship".into(), NOTICE.into())]);
        assert_holds(
            &made.body(page),
            &["In ? (year unknown), after ? (no period)."],
        );
    }
    let checked = Made::new(&[("a.md", &text)], &Request::check());
    assert_eq!(checked.report.failed, 1);
    assert_holds(&checked.said(), &["error: `ship` does not fit"]);
}

#[test]
fn blocks_that_take_its_cells_join_its_warning() {
    let text = [
        block("define", &format!("id: ship{BROKEN}")),
        block(
            "still",
            "id: pair\nplace: ship\nplace: ship at 9,0\nexpect: spaceship",
        ),
        block("still", "id: copy\npattern: ship\nexpect: period 4"),
        block(
            "gallery",
            "id: list\npatterns: lwss, ship\nexpect: spaceship",
        ),
        block("exercise", "task: period\npattern: copy"),
        block("still", "id: other\npattern: toad\nexpect: period 3"),
    ];
    let made = build(&text.concat());
    assert_eq!(made.report.diagnostics.len(), 2, "{}", made.said());
    assert_holds(
        &made.said(),
        &[
            "`ship` does not fit the text in 4 places",
            "`period 3` is not true",
        ],
    );
    let notices = notices(&made, "a.html");
    let figures: Vec<&str> = notices.iter().map(|(id, _)| id.as_str()).collect();
    assert_eq!(figures, ["pair", "copy", "list", "other"]);
    assert_holds(&notices[2].1, &["The pattern “ship” now dies out"]);
}

#[test]
fn a_toggle_is_blamed_on_the_block_that_has_it() {
    let text = block("still", "id: ship\npattern: glider\nexpect: spaceship")
        + &block(
            "still",
            "id: mine\npattern: ship\ntoggle: 2,2\nexpect: spaceship, period 4",
        );
    let made = build(&text);
    assert_holds(
        &made.said(),
        &["`mine` does not fit", "come from `ship` on line 2"],
    );
    assert_eq!(notices(&made, "a.html"), [("mine".into(), NOTICE.into())]);
}

#[test]
fn a_shared_part_is_blamed_unless_its_own_claims_hold() {
    let user = |x| block("still", &format!("place: part at {x},0\nexpect: gun"));
    let warnings = |claim: &str| {
        let part = block("define", &format!("id: part{claim}{BROKEN}"));
        build(&[part, user(1), user(2)].concat()).said()
    };
    assert_holds(&warnings(""), &["`part` does not fit the text in 2 places"]);
    assert_eq!(warnings("\nexpect: dies").matches("warning:").count(), 2);
}

#[test]
fn a_definition_gets_its_notice_under_the_first_figure_that_shows_it() {
    let text = [
        block("define", &format!("id: ship\nexpect: spaceship{BROKEN}")),
        block("still", "pattern: block"),
        quoted("QUESTION", &block("still", "pattern: ship")),
        block("still", "id: first\npattern: ship"),
        block("still", "id: second\npattern: ship"),
    ];
    let made = build(&text.concat());
    for page in ["a.html", "teacher/a.html"] {
        assert_eq!(notices(&made, page), [("first".into(), NOTICE.into())]);
    }
}

#[test]
fn students_learn_nothing_from_questions_or_answers() {
    let claimed = format!("expect: spaceship{BROKEN}");
    let shown = block("still", &format!("id: ship{BROKEN}"));
    for text in [
        quoted("QUESTION", &block("still", &claimed)),
        block("exercise", &format!("task: classify\n{claimed}")),
        block("define", &format!("id: ship\n{claimed}")) + &block("exercise", "pattern: ship"),
        shown.clone() + &block("exercise", "task: period\npattern: ship\nexpect: period 4"),
        shown.clone() + &quoted("TEACHER", "Its period is {{ ship.period }}."),
        shown + &quoted("TEACHER", &block("define", "pattern: ship\nexpect: gun")),
    ] {
        let made = build(&text);
        assert_eq!(notices(&made, "a.html"), [], "{text}");
        assert_holds(&made.body("teacher/a.html"), &[NOTICE]);
    }
}

#[test]
fn the_notice_is_in_the_lessons_language() {
    let text = "{{ ship.speed }}".to_owned() + &block("still", &format!("id: ship{BROKEN}"));
    for (lang, fact, notice) in [
        (
            "de",
            "? (keine Geschwindigkeit)",
            "stirbt jetzt in Generation 3",
        ),
        (
            "fr",
            "? (pas de vitesse)",
            "s’éteint maintenant à la génération 3",
        ),
        (
            "es",
            "? (sin velocidad)",
            "se extingue ahora en la generación 3",
        ),
    ] {
        let made = build(&format!("---\nlang: {lang}\n---\n{text}"));
        assert_holds(&made.body("a.html"), &[fact, notice]);
    }
}

#[test]
fn a_block_that_hides_a_catalogue_entry_is_named() {
    let said = |id: &str, cells: &str| {
        let text = block("still", &format!("id: {id}\n{cells}"));
        build(&format!("{text}Found in {{{{ {id}.year }}}}.")).said()
    };
    assert_holds(
        &said("glider", BROKEN),
        &["the block with `id: glider` on line 2 hides the catalogue's glider"],
    );
    assert_holds(&said("LWSS", "pattern: tub"), &["lightweight spaceship"]);
    assert_holds(
        &said("tub", "pattern: tub"),
        &["the catalogue gives none for the tub"],
    );
}

#[test]
fn a_class_set_repeats_no_warning() {
    let text = block("exercise", "random: 4x4\nexpect: gun, population 1 at 1");
    let request = Request {
        exporters: vec![Exporter::Handouts, Exporter::ClassSet { sheets: 3 }],
        ..Request::default()
    };
    let made = Made::new(&[("a.md", &text)], &request);
    assert_eq!(made.report.diagnostics.len(), 1, "{}", made.said());
    assert!(made.has("a-3.pdf"));
}

#[test]
fn a_task_that_cannot_be_made_says_nothing_of_the_text() {
    let task = block("exercise", "task: period\npattern: p");
    let text = block("define", &format!("id: p{BROKEN}")) + &task + &task;
    let made = build(&text);
    assert_eq!(made.said().matches("has no period").count(), 2);
    assert!(!made.said().contains("does not fit"));
    for page in ["a.html", "teacher/a.html"] {
        assert_eq!(notices(&made, page), []);
    }
}
