//! Pupils' files are untrusted.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::{Work, drawn, marked, marking, notices, points, raw};
use crate::compile::tests::support::{Made, assert_holds};
use crate::life::Random;
use crate::marking::{BookFile, MAX_HAND_IN_BYTES, Outcome};

const LESSON: &str = "# Quiz\n\n```life exercise\n\nOOO\n```\n\n> [!QUESTION] points: 3\n> Why?\n";

fn done() -> Work {
    let work = Work::of(LESSON).with(1, json!({ "1.2": drawn((1, -1), "O O O") }));
    work.with(2, json!({ "text": "Because." }))
}

fn changed(pointer: &str, value: Value) -> Vec<u8> {
    let mut work = done().by("Ben");
    *work.0.pointer_mut(pointer).unwrap() = value;
    work.0.to_string().into()
}

#[test]
fn a_faulty_file_is_named_and_the_rest_are_marked() {
    let cell = "/parts/0/answers/1.2/cells/0";
    let cases: [(Vec<u8>, &str); 17] = [
        (
            Made::page("Text").bytes("a.html").into(),
            "the lesson's page",
        ),
        (vec![], "it is empty"),
        (
            done().0.to_string().as_bytes()[..60].into(),
            "its end is missing",
        ),
        (vec![b' '; MAX_HAND_IN_BYTES + 1], "larger than 1 MB"),
        (b"PK\x03\x04".into(), "zip"),
        (b"{\"name\": 1}".into(), "no answers"),
        (format!("{{\"a\":{}", "[".repeat(100_000)).into(), "damaged"),
        (changed("/version", json!(2)), "version 2"),
        (changed("/name", json!(" \u{202e}")), "no name"),
        (changed("/name", json!("x".repeat(101))), "100 characters"),
        (changed("/sheet/number", json!(7)), "does not have"),
        (changed("/sheet/level", json!(0)), "does not have"),
        (changed("/sheet/seed", json!("-1")), "does not have"),
        (
            changed(cell, json!([i64::MIN, i64::MAX, 1])),
            "does not fit Exercise 1",
        ),
        (changed(cell, json!([1, -1, 2])), "does not fit Exercise 1"),
        (
            changed("/parts/1/answers/text", json!("x".repeat(20_001))),
            "20000 characters",
        ),
        (changed("/parts/1", done().0["parts"][0].clone()), "twice"),
    ];
    for (bytes, cause) in cases {
        let class = marked(LESSON, &[raw("ben.json", bytes), done().file("ana.json")]);
        assert_holds(&notices(&class), &["ben.json: ", cause]);
        assert_eq!(class.pupils.len(), 1, "{cause}");
        assert_eq!(points(&class.pupils[0].parts[0]), Some(2.0));
    }
}

#[test]
fn changed_bytes_never_panic_or_earn_more() {
    let wrong = done()
        .with(1, json!({ "1.2": drawn((0, 0), "OOO") }))
        .0
        .to_string();
    let mut random = Random::new(18);
    let spoilt = |index: usize| {
        let mut bytes = wrong.replace("Ana", &format!("Ana {index}")).into_bytes();
        let at = random.below(bytes.len() as u64) as usize;
        bytes[at] = b"0129-\"[]{},:\\\xff"[random.below(14) as usize];
        raw(&format!("{index}.json"), bytes)
    };
    let files: Vec<_> = (0..400).map(spoilt).collect();
    let class = marked(LESSON, &files);
    let refused = class.notices.iter().filter(|it| !it.is_marked).count();
    assert_eq!(class.pupils.len() + refused, files.len());
    assert!(
        class
            .pupils
            .iter()
            .all(|it| it.parts[0].outcome != Outcome::Right)
    );
}

#[test]
fn claimed_scores_are_ignored() {
    let mut work = Work::of(LESSON);
    work.0["score"] = json!(5);
    work.0["parts"][0] =
        json!({ "question": work.questions()[0], "points": 9, "score": 9, "right": true });
    let class = marked(LESSON, &[work.file("ana.json")]);
    assert_eq!(
        (class.pupils[0].total().as_f64(), class.pupils[0].out_of()),
        (0.0, 5)
    );
}

#[test]
fn a_copy_counts_once_and_a_second_attempt_gets_its_own_row() {
    let second = done().by("ANA").with(2, json!({ "text": "No idea." }));
    let files = [
        done().file("ana (1).json"),
        second.file("ana-again.json"),
        done().file("ana.json"),
    ];
    let class = marked(LESSON, &files);
    let rows: Vec<_> = class.pupils.iter().map(|it| [&it.name, &it.file]).collect();
    assert_eq!(rows, [["Ana", "ana.json"], ["ANA (2)", "ana-again.json"]]);
    assert_holds(
        &notices(&class),
        &[
            "ana (1).json: it is a copy of ana.json",
            "ana-again.json: ana.json has the same name",
        ],
    );
}

#[test]
fn only_questions_that_are_unchanged_are_marked() {
    let file = || [done().file("ana.json")];
    let class = marked(&LESSON.replace("# Quiz", "# Quiz\n\nGood luck."), &file());
    assert_eq!(notices(&class), "");

    let class = marked(&LESSON.replace("OOO", "OOO\n..O"), &file());
    assert_holds(
        &notices(&class),
        &["another version", "only you can score Exercise 1"],
    );
    let outcomes: Vec<_> = class.pupils[0]
        .parts
        .iter()
        .map(|it| (it.outcome, points(it)))
        .collect();
    assert_eq!(
        outcomes,
        [(Outcome::OtherVersion, None), (Outcome::ForTeacher, None)]
    );

    let class = marked(&LESSON.replace("OOO", "OO").replace("Why", "How"), &file());
    assert!(class.pupils.is_empty());
    assert_holds(&notices(&class), &["ana.json: it is from another version"]);

    let mut other = done();
    (other.0["lesson"], other.0["title"]) = (json!("b"), json!("Retake"));
    let class = marked(LESSON, &[other.file("ana.json")]);
    assert!(class.pupils.is_empty());
    assert_holds(&notices(&class), &["another lesson, `b`"]);
}

#[test]
fn copied_text_survives_mail_and_forms() {
    let copied = |name: &str, start: &str, end: &str| {
        let digits = STANDARD.encode(done().by(name).0.to_string());
        let lines = digits.as_bytes().chunks(64).map(String::from_utf8_lossy);
        let body: String = lines.map(|line| format!("{start}{line}{end}")).collect();
        format!(
            "{name}\n—–BEGIN LIFEDOC ANSWERS—–{end}{body}{start}-----END LIFEDOC ANSWERS-----\n"
        )
    };
    let cut = copied("Dee", "", "\n").replace("-----END", "-----");
    let text = [
        copied("Ana", "", "\r\n"),
        cut,
        copied("Bén", "> ", "\n"),
        copied("Cy", "<p>", "</p>"),
    ];
    let utf16 = format!("\u{feff}{}", text.concat());
    let bytes: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let class = marked(LESSON, &[raw("mail.txt", bytes)]);
    let names: Vec<&str> = class.pupils.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["Ana", "Bén", "Cy"]);
    assert_holds(
        &notices(&class),
        &["mail.txt:", "the end of the copied text"],
    );
}

#[test]
fn names_and_answers_stay_text_in_the_book() {
    let hostile = "=HYPERLINK(\"x\"),\n@b";
    let work = done()
        .by(hostile)
        .with(2, json!({ "text": format!("\t{hostile}\u{1b}") }));
    let book = marking(LESSON, &[work.file("+a.json")], None).book();
    let row = |file| {
        let mut reader = csv::Reader::from_reader(book.text(file).as_bytes());
        let rows: Vec<Vec<String>> = reader.deserialize().map(Result::unwrap).collect();
        assert_eq!(rows.len(), 1);
        rows.concat()
    };
    let name = "'=HYPERLINK(\"x\"), @b";
    assert_eq!(
        row(BookFile::Marks),
        [name, "2", "", "2", "5", "", "1", "'+a.json", ""]
    );
    assert_eq!(
        row(BookFile::Written),
        ["Exercise 2", name, &format!("'{hostile}"), "3", "", ""]
    );
}

#[test]
fn an_answer_follows_its_reworded_question_and_not_its_number() {
    let edited = LESSON.replace("> Why?", "> Name a ship.\n\n> [!QUESTION]\n> Why so?");
    let class = marked(&edited, &[done().file("ana.json")]);
    let shown: Vec<String> = class.pupils[0]
        .parts
        .iter()
        .map(|it| it.in_words(&class.words))
        .collect();
    assert!(
        !shown[1].contains("Because.") && shown[2].contains("Because."),
        "{shown:?}"
    );
}
