//! Exercises, editions, class sets and languages.

use std::collections::BTreeSet;

use crate::course::{Course, assert_holds, block, differences};

fn key(body: &str) -> String {
    Course::page(&block("exercise", body)).body("teacher/a.html")
}

#[test]
fn each_task_has_a_computed_key() {
    assert_holds(
        &key("task: next\ngenerations: 2\n\nOOO\n.O."),
        &["Generation 2: 3 cells survive, 4 die of overpopulation and 3 are born."],
    );
    assert_holds(
        &key("task: classify\npatterns: tub, toad, diehard"),
        &[
            ">still life<",
            ">oscillator, period 2<",
            ">dies at generation 130<",
        ],
    );
    assert_holds(&key("task: period\npattern: pulsar"), &[">period 3<"]);
    assert_holds(
        &key("task: design\nclass: spaceship"),
        &["Glider: spaceship"],
    );
    assert_holds(&key("task: complete\n\nOO\nO."), &["Add 1 cell."]);
    assert_holds(
        &key("task: parent\n\nOOO"),
        &["This parent has 3 cells. There are other solutions"],
    );
    let counts = Course::page(&block("exercise", "task: count\n\nOOO"))
        .labels("teacher/figures/a/exercise-1.svg");
    assert_eq!(counts.concat(), "123211121112321");
}

#[test]
fn an_unusual_rule_is_stated_unless_the_legend_is_off_and_a_count_key_ignores_it() {
    assert_holds(&key("rule: Seeds\n\nOO"), &["Rule: Seeds (B2/S)."]);
    assert!(!key("rule: Seeds\nlegend: no\n\nOO").contains("B2/S"));
    assert_holds(
        &key("task: count\n\nOOO"),
        &["1 cell survives and 2 are born"],
    );
    assert_holds(
        &key("task: count\nrule: B2/S34H\n\nOOO"),
        &["Each cell has 6 neighbours"],
    );
}

#[test]
fn a_mistake_is_exactly_one_cell() {
    let page = key("task: mistake\n\nOO\nOO");
    assert!(
        page.contains("with 3 live cells") && page.contains("so it survives")
            || page.contains("with 5 live cells") && page.contains("stays dead")
    );
}

/// Two lessons that differ only in their answers must give the students the same bytes.
#[test]
fn nothing_outside_the_teachers_folder_depends_on_an_answer() {
    let outputs = |word: &str, pattern: &str, goal: &str| {
        let secret = [
            block("", &format!("id: {word}\npattern: {pattern}")),
            block("solve", &format!("goal: {goal}\nsize: 3x3")),
        ]
        .concat();
        let quoted: String = secret.lines().map(|line| format!("> {line}\n")).collect();
        let text = format!(
            "> [!QUESTION]\n> Why?\n\n> [!ANSWER]\n> {word}[^{word}] ![]({word}.svg)\n>\n> ## {word}\n\n> [!TEACHER]\n{quoted}\n{}[^{word}]: {word}\n",
            block("", "pattern: toad"),
        );
        let image =
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' id='{word}'/>");
        let course = Course::new(&[("a.md", &text), (&format!("{word}.svg"), &image)]);
        course.build(&[]);
        assert_holds(
            &course.body("teacher/a.html"),
            &[word, "Figure T2", "Figure 1"],
        );
        let mut outputs = course.outputs();
        outputs.retain(|path, _| !path.starts_with("teacher/"));
        assert!(
            outputs
                .values()
                .all(|bytes| !String::from_utf8_lossy(bytes).contains(word))
        );
        outputs
    };
    let (one, other) = (
        outputs("quokka", "glider", "still-life"),
        outputs("numbat", "beacon", "oscillator"),
    );
    // The ledgers hold a hash of the whole lesson.
    assert_eq!(
        differences(&one, &other),
        [".lifedoc/print.json", ".lifedoc/web.json"]
    );
}

#[test]
fn an_exercise_tells_students_nothing_unless_it_checks_itself() {
    let text = [
        block("exercise", "task: classify\npattern: toad"),
        "> [!QUESTION]\n> ```life\n> pattern: toad\n> ```\n".into(),
    ]
    .concat();
    let page = Course::page(&text).body("a.html");
    for secret in ["oad", "period", "check", "table", "data-player"] {
        assert!(!page.replace("data-pad", "").contains(secret), "{secret}");
    }
    assert_holds(
        &Course::page(&format!("---\nself-check: true\n---\n{text}")).body("a.html"),
        &["&quot;check&quot;"],
    );
}

#[test]
fn a_grid_measures_what_it_says_and_its_size_hides_the_answer() {
    let width = |body: &str| {
        let page = Course::page(&block("exercise", body)).body("a.html");
        page.split("--width:")
            .nth(1)
            .unwrap()
            .split(';')
            .next()
            .unwrap()
            .parse::<f32>()
            .unwrap()
    };
    let millimetres = |points: f32| ((points - 1.2) * 25.4 / 72.0).round();
    assert_eq!(millimetres(width("OOO")), 5.0 * 8.0);
    assert_eq!(millimetres(width("cell: 1.2cm\n\nOOO")), 5.0 * 12.0);
    assert_eq!(width("O.O"), width("OOO"));
    let outcome = Course::new(&[("a.md", &block("exercise", "pattern: Gosper glider gun"))])
        .run(&["build", "--format", "html"]);
    assert_holds(
        &outcome.stderr,
        &["warning: 38 by 11 cells of 8 mm do not fit"],
    );
}

#[test]
fn a_class_set_has_different_sheets_and_keeps_them_when_it_grows() {
    let course = Course::new(&[("a.md", &block("exercise", "random: 4x4"))]);
    let build =
        |sheets: &str| course.build(&["lessons/a.md", "--format", "pdf", "--variants", sheets]);
    build("2");
    let second = course.bytes("a-2.pdf");
    build("4");
    assert_eq!(course.bytes("a-2.pdf"), second);
    // A figure's alt text lists its cells.
    let cells = |name: String| {
        String::from_utf8_lossy(&course.bytes(&name))
            .split("/Alt")
            .nth(1)
            .unwrap()
            .split(')')
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        (1..=4)
            .map(|sheet| cells(format!("a-{sheet}.pdf")))
            .collect::<BTreeSet<_>>()
            .len(),
        4
    );
    let first_grid = |alt: String| alt.split("Generation 1").next().unwrap().to_owned();
    assert_eq!(
        first_grid(cells("teacher/a-3.pdf".into())),
        first_grid(cells("a-3.pdf".into()))
    );
    assert_eq!(
        String::from_utf8_lossy(&course.bytes("teacher/a-all.pdf"))
            .matches("/Alt")
            .count(),
        4
    );
    build("1");
    assert!(course.has("a-1.pdf") && !course.has("a-2.pdf"));
    course.write(
        "a.md",
        block("define", "id: s\nsoup: 4x4") + &block("exercise", "pattern: s"),
    );
    build("2");
    assert_ne!(cells("a-1.pdf".into()), cells("a-2.pdf".into()));
}

#[test]
fn every_task_can_be_random() {
    let tasks = [
        "next", "count", "classify", "period", "mistake", "complete", "parent",
    ];
    let course = Course::page(
        &tasks
            .map(|task| block("exercise", &format!("task: {task}\nrandom: 4x4")))
            .concat(),
    );
    assert_eq!(
        course
            .body("teacher/a.html")
            .matches("callout answer")
            .count(),
        tasks.len()
    );
}

#[test]
fn generated_words_follow_the_language_and_a_course_can_change_them_and_the_style() {
    let lesson = [block("rules", ""), block("exercise", "OOO")].concat();
    let course = Course::new(&[("course.yaml", "lang: de\ntheme: mono"), ("a.md", &lesson)]);
    course.build(&["--format", "html"]);
    let page = course.body("teacher/a.html");
    assert_holds(&page, &["Abbildung 1", "Aufgabe 1"]);
    assert!(!page.contains("cell dies") && !page.contains("Answer"));
    let svg = course.text("figures/a/figure-1.svg");
    assert!(
        svg.split("=\"#")
            .skip(1)
            .all(|colour| colour[..2] == colour[2..4] && colour[2..4] == colour[4..6])
    );
    course.write("templates/words/de.yaml", "page.figure: 'Bild {n}'");
    course.write("templates/custom.css", "h1 { color: teal }");
    course.build(&["--format", "html"]);
    assert_holds(
        &course.text("a.html"),
        &["Bild 1", "Aufgabe 1", "color: teal"],
    );
    course.write(
        "templates/words/de.yaml",
        "pattern.acorn: Eichel\npage.figur: 'Bild {n}'",
    );
    let said = course.run(&["build", "--format", "html"]).stderr;
    assert_holds(&said, &["de.yaml:2", "did you mean `page.figure`"]);
    assert!(!said.contains("pattern.acorn`"));
}
