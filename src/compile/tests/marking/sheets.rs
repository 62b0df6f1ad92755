//! Class sets' pages, and telling which sheet and which question an answer is for.

use serde_json::json;

use super::{Work, marked, marking, notices};
use crate::compile::tests::support::{Made, assert_holds, block, web};
use crate::compile::{ClassList, Exporter, Request};
use crate::marking::BookFile;

const RANDOM: &str = "```life exercise\nid: step\nrandom: 4x4\n```\n";

fn numbered(sheets: usize, seed: Option<u64>) -> Request {
    let mut request = Request { seed, ..web() };
    request.exporters.push(Exporter::ClassSet { sheets });
    request
}

#[test]
fn each_sheet_has_a_page_and_is_marked_against_its_own_key() {
    let made = Made::clean(&[("a.md", RANDOM)], &numbered(4, Some(u64::MAX)));
    assert!(!made.has("a-1.pdf") && !made.has("teacher/a-1.html"));
    let work = |page: &str, name| Work::of_page(&made.text(page), name);
    let (ana, ben) = (work("a-1.html", "Ana"), work("a-3.html", "Ben"));
    assert_ne!(ana.questions(), ben.questions());
    let mut cy = work("a-2.html", "Cy");
    cy.0["sheet"]["number"] = json!(3);
    let files = [
        ana.file("ana"),
        ben.file("ben"),
        cy.file("cy"),
        work("a.html", "Dee").file("dee"),
        ana.by("Eve").file("eve"),
    ];
    let class = marked(RANDOM, &files);
    let rows: Vec<_> = class
        .pupils
        .iter()
        .map(|it| [&it.name, &it.sheet])
        .collect();
    assert_eq!(
        rows,
        [["Ana", "1"], ["Ben", "3"], ["Dee", ""], ["Eve", "1"]]
    );
    let expected = [
        "cy: it is from another version",
        "dee: it is from the lesson's own page",
        "eve: it has the same sheet as ana",
    ];
    assert_holds(&notices(&class), &expected);
    assert_eq!(class.notices.len(), 3);
}

#[test]
fn a_named_set_has_pages_without_names_and_a_book_in_the_order_of_its_list() {
    let list = "Name,Level\nZoë Ward,easy\nYan Li,hard\nXavier Li,hard\nWanda Cox,easy\n";
    let list = ClassList::read("class.csv", list.as_bytes()).unwrap();
    let lesson =
        format!("---\nlevels: easy, hard\n---\n> [!QUESTION] level: hard\n> Why?\n\n{RANDOM}");
    let request = Request {
        class_list: Some(list.clone()),
        ..web()
    };
    let made = Made::new(&[("a.md", &lesson)], &request);
    assert!(!made.text("a-1.html").contains("Ward") && !made.body("a-1.html").contains("easy"));
    let file = |page: &str, name| Work::of_page(&made.text(page), name).file(name);
    let files = [
        file("a-3.html", "li"),
        file("a-1.html", "ward zoe"),
        file("a-2.html", "Wanda"),
    ];
    let marking = marking(&lesson, &files, Some(&list));
    assert_eq!(
        notices(&marking.class),
        "Wanda: `Wanda` has done the sheet of `Yan Li`\n"
    );
    let book = marking.book();
    let lines: Vec<String> = book
        .text(BookFile::Marks)
        .lines()
        .map(|it| it.replace('"', ""))
        .collect();
    assert_eq!(
        lines[1..4],
        [
            "Zoë Ward,,0,0,2,0,0,easy,1,ward zoe,",
            "Yan Li,,,,,,,,,,nothing handed in",
            "Xavier Li,0,0,0,3,0,0,hard,3,li,"
        ]
    );
}

#[test]
fn a_fingerprint_changes_with_the_question_and_not_with_the_answer() {
    let question = |lesson: &str| Work::of(lesson).questions().last().unwrap().to_string();
    let ask = |rest: &str| format!("> [!QUESTION]\n> {rest}\n");
    let exercise = |body| block("exercise", body);
    let same = [
        (
            ask("A {{? \"birth\" }}"),
            ask("A {{? \"slow, sad death\" }}"),
        ),
        (ask("- [x] One\n> - [ ] Two"), ask("- [ ] One\n> - [x] Two")),
        (
            ask("Why?"),
            ask("Why?\n\n> [!HINT]\n> Count.\n\n> [!ANSWER]\n> So."),
        ),
        (ask("Why not?"), ask("How?") + "\n" + &ask("Why\n> not?")),
        (
            exercise("\nOOO"),
            exercise("points: 9\nprompt: Go on.\n\nOOO"),
        ),
        (
            exercise("\nOOO"),
            format!("---\nlang: de\n---\n{}", exercise("\nOOO")),
        ),
    ];
    for (before, after) in same {
        assert_eq!(question(&before), question(&after), "{after}");
    }
    let defined =
        |cells| block("define", &format!("id: a\n\n{cells}")) + "It has {{? a.population }}.";
    let shown = |cells| block("still", &format!("id: a\n\n{cells}"));
    let twice = |first: &str, second: &str| {
        format!("{first}\n\n{0}\n{second}\n\n{0}", ask("{{? 4 }} cells"))
    };
    let different = [
        (
            shown("OO") + &ask("{{? 2 }}"),
            shown("OOO") + &ask("{{? 3 }}"),
        ),
        (
            shown("OO") + "## B\n" + &ask("See [](#a)."),
            shown("OOO") + "## B\n" + &ask("See [](#a)."),
        ),
        (twice("A block.", "A boat."), twice("A boat.", "A block.")),
        (ask("Why?"), ask("Why not?")),
        (ask("Why?"), ask("Why?") + "\n" + &ask("Why?")),
        (exercise("\nOOO"), exercise("rule: B36/S23\n\nOOO")),
        (
            exercise("generations: 2\n\nOOO"),
            exercise("generations: 1, 3\n\nOOO"),
        ),
        (
            exercise("task: count\nmark: 0,0\n\nOO"),
            exercise("task: count\nmark: 1,0\n\nOO"),
        ),
        (
            exercise("task: design\nclass: dies"),
            exercise("task: design\nclass: oscillator"),
        ),
        (defined("OO"), defined("OOO")),
    ];
    for (before, after) in different {
        assert_ne!(question(&before), question(&after), "{after}");
    }
}
