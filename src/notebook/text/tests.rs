//! The text editor's messages. The browser tests write the pieces back as Markdown.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::notebook::testing::TestCourse;

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#;

fn pieces(source: &str) -> Value {
    TestCourse::default().ask(json!({"type": "prose", "source": source}))
}

fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item[key].as_str().unwrap()).collect()
}

fn lesson(text: &str) -> Value {
    json!({"path": "a.md", "text": text})
}

#[test]
fn facts_escapes_and_footnotes_are_pieces_of_their_own() {
    let read = pieces("😀 {{ r.max_population }}\\{{ a.b }}[^n]");
    let inlines = &read[0]["children"];
    assert_eq!(each(&read, "kind"), ["paragraph"]);
    assert_eq!(
        each(inlines, "kind"),
        ["text", "fact", "sign", "text", "citation"]
    );
    assert_eq!(inlines[1]["range"], json!({"start": 3, "end": 25}));
}

#[test]
fn a_calculation_is_one_piece() {
    let read = pieces(r"{{ a.b * 2 }} by {{ (a.b - 1) \* 3 }}");
    assert_eq!(each(&read[0]["children"], "kind"), ["fact", "text", "fact"]);
}

#[test]
fn a_marker_is_no_part_of_the_text() {
    let question = &pieces("> [!QUESTION] points: 3\n> Why?")[0];
    assert_eq!(question["grading"]["points"], 3);
    assert_eq!(each(&question["children"][0]["children"], "kind"), ["text"]);
    assert_eq!(question["children"][0]["range"]["start"], 26);
}

#[test]
fn what_the_lesson_reads_otherwise_has_no_pieces() {
    for source in [
        ":::tip\nHi\n:::",
        "a %%hidden%% b",
        "> Why?\n> [!ANSWER]\n> So.",
    ] {
        assert_eq!(pieces(source), Value::Null, "{source}");
    }
    assert_eq!(pieces("a) one\nb) two")[0]["letters"], "a)");
}

#[test]
fn a_block_without_an_id_is_named_within_its_quote() {
    let text = "# A\n\n> [!NOTE]\n> ```life\n> OOO\n> ```\n";
    let course = TestCourse::new(&[("a.md", text)]);
    let block =
        &course.ask(json!({"type": "targets", "among": "blocks", "lesson": lesson(text)}))[0];
    assert_eq!(block["label"], "Figure 1");
    let mut named = text.to_owned();
    let naming = &block["naming"];
    named.insert_str(
        naming["at"].as_u64().unwrap() as usize,
        naming["text"].as_str().unwrap(),
    );
    assert!(named.contains("> ```life\n> id: pattern1\n> OOO"));

    let facts = course.ask(json!({
        "type": "facts", "lesson": lesson(&named), "subject": block["name"], "generation": 1
    }));
    let found: Vec<_> = each(&facts, "source")
        .into_iter()
        .zip(each(&facts, "value"))
        .collect();
    assert!(found.contains(&("{{ pattern1.period }}", "2")));
    assert!(found.contains(&("{{ pattern1.height(1) }}", "3")));
    assert!(!each(&facts, "name").contains(&"direction"));
}

#[test]
fn an_id_does_not_hide_a_pattern_that_is_picked_from_the_catalogue() {
    let text = "# A\n\n```life\nid: glider\nOOO\n```\n";
    let course = TestCourse::new(&[("a.md", text)]);
    let found = course.ask(json!({
        "type": "targets", "among": "catalogue", "search": "glider", "lesson": lesson(text)
    }));
    let facts = course.ask(json!({
        "type": "facts", "lesson": lesson(text), "subject": found[0]["name"], "generation": 0
    }));
    assert!(each(&facts, "value").contains(&"c/4"));
}

#[test]
fn pictures_get_safe_names_and_replace_nothing() {
    let course = TestCourse::default();
    let message = |name: &str, content: &str| {
        let bytes = BASE64_STANDARD.encode(content);
        json!({"type": "addPicture", "lesson": "unit/a.md", "name": name, "bytes": bytes})
    };
    let add = |name, content| course.ask(message(name, content));
    let other = SVG.replace('9', "8");
    assert_eq!(add("../My (1).png", SVG), "pictures/my-1.svg");
    assert_eq!(add("my 1.svg", SVG), "pictures/my-1.svg");
    assert_eq!(add("my 1.svg", &other), "pictures/my-1-2.svg");
    assert_eq!(add("CON.svg", SVG), "pictures/picturecon.svg");
    assert!(
        course
            .refusal(message("a.png", "words"))
            .contains("not an image")
    );
    assert_eq!(course.text("unit/pictures/my-1.svg"), SVG);
    assert_eq!(course.paths().len(), 3);
}

#[test]
fn a_title_belongs_to_the_marker_and_a_sentence_to_the_text() {
    let head_end = |source: &str| pieces(source)[0]["head"]["end"].as_u64().unwrap();
    assert_eq!(head_end("> [!PROOF] By cases\n> So."), 19);
    assert_eq!(head_end("> [!PROOF] It is so."), 11);
    assert_eq!(head_end("> [!NOTE] level: core\n> So."), 21);
}

#[test]
fn a_statement_gets_its_id_before_its_levels() {
    let text = "---\nlevels: a\n---\n> [!THEOREM] Big, level: a\n> So.\n\n$$x$$ {#sum}\n\n$$y$$\n";
    let asked = json!({"type": "targets", "among": "statements", "lesson": lesson(text)});
    let targets = TestCourse::default().ask(asked);
    assert_eq!(each(&targets, "name"), ["theorem1", "sum"]);
    let at = text.find(", level").unwrap();
    assert_eq!(
        targets[0]["naming"],
        json!({"at": at, "text": " {#theorem1}"})
    );
}

#[test]
fn an_attachment_gets_a_harmless_name_and_is_never_a_lesson() {
    let course = TestCourse::default();
    let add = |name: &str, content: &str| {
        let bytes = BASE64_STANDARD.encode(content);
        json!({"type": "addAttachment", "lesson": "unit/a.md", "name": name, "bytes": bytes})
    };
    for (name, content, path) in [
        ("My Data.XLSX", "1", "attachments/my-data.xlsx"),
        ("My Data.XLSX", "2", "attachments/my-data-2.xlsx"),
        ("../.profile", "3", "attachments/file.profile"),
        ("Makefile", "4", "attachments/makefile.bin"),
    ] {
        assert_eq!(course.ask(add(name, content)), path);
        assert_eq!(course.text(&format!("unit/{path}")), content);
    }
    for name in ["notes.MD", "notes.m d"] {
        assert!(
            course
                .refusal(add(name, ""))
                .contains("would become a lesson")
        );
    }
}
