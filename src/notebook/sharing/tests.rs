use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use zip::ZipArchive;

use crate::compile::{Exporter, Request, compile};
use crate::document::Edition;
use crate::notebook::BUNDLED_COURSE;
use crate::notebook::testing::TestCourse;
use crate::runner::Cache;

/// By their paths within the zip's folder.
fn unpacked(reply: &Value) -> BTreeMap<String, Vec<u8>> {
    let zip = reply["zip"].as_str().unwrap_or_else(|| panic!("{reply}"));
    let mut archive = ZipArchive::new(Cursor::new(STANDARD.decode(zip).unwrap())).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..archive.len() {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        files.insert(entry.name().split_once('/').unwrap().1.into(), bytes);
    }
    files
}

fn share(course: &TestCourse, path: &str) -> Value {
    json!({ "type": "share", "lesson": { "path": path, "text": course.text(path) } })
}

fn students_copy(course: &TestCourse, path: &str) -> TestCourse {
    let copy = TestCourse::default();
    for (path, bytes) in unpacked(&course.ask(share(course, path))) {
        copy.put(&path, bytes);
    }
    copy
}

/// Each cell of the students' edition, without what only leads to other lessons or stands for a
/// block's options.
fn seen(course: &TestCourse, path: &str) -> Vec<String> {
    let text = course.text(path);
    let view = json!({ "type": "view", "path": path, "text": text, "edition": "student" });
    let view = course.ask(view);
    let cells = view["cells"].as_array().unwrap().iter();
    let contents = cells
        .map(|cell| &cell["content"])
        .chain([&view["footnotes"]]);
    let without_links = |html: &str| {
        let mut parts = html.split("<a href=\"");
        let first = parts.next().unwrap_or_default().to_owned();
        let rest = parts.map(|part| part.split_once('>').unwrap().1.replacen("</a>", "", 1));
        rest.fold(first, |all, part| all + &part)
    };
    let without_digests = |html: String| {
        let parts = html.split(" data-digest=\"").enumerate();
        let kept = parts.map(|(n, part)| {
            if n == 0 {
                part
            } else {
                part.split_once('"').unwrap().1
            }
        });
        kept.collect::<String>()
    };
    let all = contents.filter_map(|content| content["html"].as_str());
    all.map(without_links).map(without_digests).collect()
}

/// Gives the copy's text, after checking that students see the same in it.
#[track_caller]
fn shared(text: &str) -> String {
    let course = TestCourse::new(&[("a.md", text)]);
    let copy = students_copy(&course, "a.md");
    let copied = copy.text("a.md");
    assert_eq!(
        seen(&copy, "a.md").concat(),
        seen(&course, "a.md").concat(),
        "{copied}"
    );
    copied
}

#[test]
fn no_form_of_answer_or_comment_comes_along() {
    let hidden = [
        "> [!ANSWER]\n> SECRET\nSECRET lazily",
        "> [!TEACHER] SECRET[^n]\n\n[^n]: SECRET[^m]\n\n[^m]: SECRET",
        "> [!QUESTION] Why?\n> [!ANSWER] SECRET\n> [!HINT] Look.",
        "> [!QUESTION] Why?\n>\n> > [!ANSWER] SECRET",
        "1. Item\n\n   > [!ANSWER] SECRET\n\n2. Item",
        "a) One\n\n   > [!ANSWER] SECRET\n\nb) Two",
        "(i) One\n\n    > [!ANSWER] SECRET\n\n(ii) Two",
        "> [!NOTE] Shown\n>\n> > [!TEACHER] SECRET",
        "> [!ANSWER]\n> ```life still\n> caption: SECRET\n> O\n> ```",
        "> [!ANSWER] [a][r]\n\n[r]: https://example.org/SECRET",
        "<details><summary>Answer</summary>\n\nSECRET\n\n</details>",
        ":::solution\nSECRET\n:::",
        "```{dropdown} Answer\nSECRET\n```",
        "> [!faq]- Why?\n> SECRET",
        "Shown %%SECRET%% and <!-- SECRET --> shown.",
        "<!-- SECRET\n\nSECRET -->",
        "> Shown\n> <!-- SECRET\n> SECRET -->",
        "[//]: # (SECRET)",
        "```life define\nid: SECRET\nOOO\n```\n\n> [!ANSWER] {{ SECRET.period }}",
        "```life exercise\ntask: period\n\n#C SECRET\n3o!\n```",
    ];
    for form in hidden {
        let text =
            format!("---\nnotes: SECRET\n# SECRET\nages: 12\n---\n# T\n\n{form}\n\nAfter.\n");
        let copy = shared(&text);
        assert!(
            !copy.contains("SECRET") && copy.contains("After."),
            "{copy}"
        );
    }
}

#[test]
fn a_question_loses_its_ticks_and_a_plain_list_keeps_them() {
    let copy = shared("- [x] Done\n\n> [!QUESTION] Which?\n> - [ ] Yes\n> - [x] No\n");
    assert_eq!(
        copy,
        "- [x] Done\n\n> [!QUESTION] Which?\n> A. [ ] Yes\n> B. [ ] No\n"
    );
}

#[test]
fn a_questions_source_does_not_name_its_pattern() {
    let blocks = [
        "```life exercise\ntask: period\npattern: pulsar\nexpect: oscillator\n```",
        "```life exercise\ntask: classify\npatterns: pulsar, xp2_7 \"Mine\", glider\n```",
        "```life exercise\ntask: design\nclass: spaceship\npatterns: glider\n```",
        "```life exercise\ntask: choice\nof: period\npattern: pulsar\n```",
        "```life exercise\ntask: match\nof: class\npatterns: pulsar; block; glider\n```",
        "```life exercise\ntask: table\npattern: glider\n```",
        "```life exercise\ntask: plot\npattern: glider\n```",
        "```life exercise\ntask: match\nof: name\npatterns: block; glider\n```",
        "```life cards\npatterns: block; glider\nbacks: name\n```",
        "> [!QUESTION] What is it?\n> ```life still\n> place: pulsar at 0,0\n> ```",
        "```life define\nid: it\npattern: pulsar\n```\n\n```life exercise\ntask: period\npattern: it\n```",
    ];
    for block in blocks {
        let copy = shared(block);
        let telling = ["pulsar", "glider", "xp2", "oscillator"];
        assert!(!telling.iter().any(|word| copy.contains(word)), "{copy}");
    }
    assert!(shared("```life\npattern: pulsar\n```").contains("pattern: pulsar"));
}

/// The grid is then fitted to the cells, so its margin may differ.
#[test]
fn a_pattern_that_was_chosen_for_its_class_is_written_out() {
    let text = "```life exercise\ntask: classify\nrandom: 5x5\nclass: oscillator\n```";
    let course = TestCourse::new(&[("a.md", text)]);
    let copy = students_copy(&course, "a.md");
    assert!(!copy.text("a.md").contains("oscillator"));
    let cells = |course: &TestCourse| {
        let html = seen(course, "a.md").concat();
        let (_, described) = html.split_once(" high with ").unwrap();
        described.split_once('"').unwrap().0.to_owned()
    };
    assert_eq!(cells(&copy), cells(&course));
}

#[test]
fn random_patterns_stay_those_of_the_printed_sheet() {
    let soup = "```life still\n> soup: 6x6\n> ```";
    shared(&format!("> [!TEACHER]\n> {soup}\n\n> {soup}\n"));
    shared("```life still\nsoup: 6x6\nexpect: rule B3/S23\n```");
    shared("```life exercise\ntask: mistake\npattern: toad\n```");
}

#[test]
fn every_bundled_lesson_looks_the_same_in_its_copy() {
    let course = TestCourse::new(BUNDLED_COURSE);
    for path in course.paths().iter().filter(|path| path.ends_with(".md")) {
        let copy = students_copy(&course, path);
        let text = copy.text(path);
        let markers = ["[!ANSWER]", "[!TEACHER]", "\nexpect:"];
        assert!(!markers.iter().any(|it| text.contains(it)), "{text}");
        let (copied, original) = (seen(&copy, path), seen(&course, path));
        assert_eq!(copied.len(), original.len(), "{path}");
        for (copied, original) in copied.iter().zip(original) {
            assert_eq!(*copied, original, "{path}");
        }
    }
}

#[test]
fn only_the_files_that_students_see_come_along() {
    let svg = |fill: &str| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' fill='{fill}'/>")
    };
    let embedded = STANDARD.encode(svg("blue"));
    let text = format!(
        "![](../my%20a.svg) ![[b.svg]] ![](data:image/svg+xml;base64,{embedded})\n\n\
         See [](../next.md).\n\n```life\nfile: p.rle\n```\n\n> [!ANSWER] ![](key.svg)\n"
    );
    let course = TestCourse::new(&[
        ("unit/a.md", &text),
        ("unit/p.rle", "3o!"),
        ("unit/key.svg", &svg("red")),
        ("my a.svg", &svg("green")),
        ("attachments/b.svg", &svg("grey")),
        ("next.md", "# What *next*\\*\n"),
        ("course.yaml", "title: Course\nlang: de\n"),
        ("templates/custom.css", ""),
    ]);
    let copy = students_copy(&course, "unit/a.md");
    let mut paths = copy.paths();
    assert!(paths.pop().unwrap().starts_with("unit/pictures/"));
    let expected = [
        "_students-copy.txt",
        "my a.svg",
        "unit/a.md",
        "unit/b.svg",
        "unit/p.rle",
    ];
    assert_eq!(paths, expected);
    assert_eq!(seen(&copy, "unit/a.md"), seen(&course, "unit/a.md"));
}

#[test]
fn a_worked_example_comes_without_the_teachers_answer() {
    let copy = shared("```life exercise\nworked: true\nOOO\n```\n\n> [!ANSWER]\n> SECRET\n");
    assert!(
        copy.contains("worked") && !copy.contains("SECRET"),
        "{copy}"
    );
}

#[test]
fn the_logo_and_the_students_attachments_come_along() {
    let text = "[Data](data.ods)\n\n> [!ANSWER] [Key](key.ods)\n";
    let logo = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
    let course = TestCourse::new(&[
        ("unit/a.md", text),
        ("unit/data.ods", "data"),
        ("unit/key.ods", "key"),
        ("crest.svg", logo),
        ("course.yaml", "logo: crest.svg"),
    ]);
    let copy = students_copy(&course, "unit/a.md");
    let mut paths = copy.paths();
    let logo = paths.pop().unwrap().replace("unit/", "logo: ");
    assert!(copy.text("unit/a.md").contains(&logo), "{logo}");
    assert_eq!(paths, ["_students-copy.txt", "unit/a.md", "unit/data.ods"]);
    assert_eq!(seen(&copy, "unit/a.md"), seen(&course, "unit/a.md"));
}

#[test]
fn one_level_is_shared_without_its_name() {
    let text = "```life exercise\nrandom: 4x4\nlevel: core\n```\n\n\
                > [!NOTE] level: stretch\n> [Harder](more.ods)\n\n\
                > [!QUESTION] points: 2, level: core, stretch\n> It has {{? \"SECRET\" }}.\n";
    let files = [
        ("a.md", text),
        ("more.ods", ""),
        ("course.yaml", "levels: core, stretch"),
    ];
    let course = TestCourse::new(&files);
    let mut message = share(&course, "a.md");
    message["level"] = json!("core");
    let copy = unpacked(&course.ask(message.clone()));
    assert_eq!(copy.len(), 2);
    let copied = str::from_utf8(&copy["a.md"]).unwrap();
    let telling = ["level", "core", "stretch", "Harder", "SECRET"];
    assert!(!telling.iter().any(|it| copied.contains(it)), "{copied}");
    let exercise = seen(&TestCourse::new(&[("a.md", copied)]), "a.md").remove(0);
    assert_eq!(exercise, seen(&course, "a.md")[0]);

    message["level"] = json!("other");
    assert!(course.refusal(message).contains("no level `other`"));
}

#[test]
fn a_copy_does_not_fill_in_a_computed_blank() {
    let copied = shared("It is a {{? it.class }}.\n\n```life\nid: it\npattern: toad\n```\n");
    assert!(!copied.contains("toad"), "{copied}");
    let copy = TestCourse::new(&[("a.md", &copied), ("_students-copy.txt", "")]);
    let (lesson, range) = (
        json!({ "path": "a.md", "text": copied }),
        json!({ "start": 0, "end": 9 }),
    );
    let asked =
        json!({ "type": "proseValues", "lesson": lesson, "range": range, "withPictures": false });
    let words = copy.ask(asked)["words"].to_string();
    assert!(
        words.contains("___") && !words.contains("oscillator"),
        "{words}"
    );
}

#[test]
fn a_copy_that_would_need_an_answer_is_refused() {
    let text = "{{ key.period }}\n\n> [!ANSWER]\n> ```life\n> id: key\n> OOO\n> ```\n";
    let course = TestCourse::new(&[("a.md", text), ("b.md", "```life\nnonsense: 1\n```")]);
    assert!(course.refusal(share(&course, "a.md")).contains("`key`"));
    let faulty = course.ask(share(&course, "b.md"));
    assert!(faulty["zip"].is_null() && faulty["errors"][0]["place"]["line"] == 2);
}

#[test]
fn in_a_copy_the_editor_does_not_say_what_an_exercise_shows() {
    let course = TestCourse::new(&[("a.md", "```life exercise\ntask: period\nOOO\n```\n")]);
    let described = |course: &TestCourse| {
        let lesson = json!({ "path": "a.md", "text": course.text("a.md") });
        course.ask(
            json!({ "type": "describeBlock", "lesson": lesson, "range": { "start": 0, "end": 9 } }),
        )
    };
    assert!(described(&course).as_str().unwrap().contains("period 2"));
    assert_eq!(described(&students_copy(&course, "a.md")), "");
}

#[test]
fn an_export_has_the_files_of_a_build() {
    let course = TestCourse::new(&[("a.md", "```life\nOOO\n```\n\n> [!TEACHER] Note\n")]);
    let export = |with_keys| json!({ "type": "export", "withKeys": with_keys, "folder": "f" });
    let request = Request {
        editions: vec![Edition::Student],
        exporters: [&Exporter::WEB[..], &Exporter::PRINT].concat(),
        ..Request::default()
    };
    let built = compile(&course.store, &request, &Cache::default())
        .outputs
        .into_iter();
    let built = built.map(|(path, content)| (path, content.to_bytes().unwrap()));
    assert!(unpacked(&course.ask(export(false))) == built.collect());
    assert!(unpacked(&course.ask(export(true))).contains_key("teacher/a.pdf"));
}

#[test]
fn choices_matches_and_cards_look_the_same_in_a_copy_that_names_no_pattern() {
    let blocks = [
        "exercise\ntask: choice\npattern: toad",
        "exercise\ntask: match\npatterns: toad, beehive, beacon",
        "exercise\ntask: match\nof: name\npatterns: toad, beehive",
        "exercise\ntask: plot\npattern: beacon",
        "cards\npatterns: toad, beehive\nbacks: name",
    ];
    let text = blocks
        .map(|block| format!("```life {block}\n```\n\n"))
        .concat();
    let course = TestCourse::default();
    course.put("a.md", text.into_bytes());
    let copy = students_copy(&course, "a.md");
    for name in ["toad", "beehive", "beacon"] {
        assert!(!copy.text("a.md").contains(name), "{name}");
    }
    assert_eq!(
        seen(&copy, "a.md")[..blocks.len()],
        seen(&course, "a.md")[..blocks.len()]
    );
}

#[test]
fn homework_is_a_page_for_each_pupil_and_only_the_list_has_names() {
    let text = "---\nlevels: [core, more]\n---\n\n```life exercise\nrandom: 4x4\n```\n\n\
        > [!ANSWER]\n> SECRET\n";
    let course = TestCourse::new(&[("sheets/quiz.md", text)]);
    let lesson = json!({ "path": "sheets/quiz.md", "text": text });
    let names = "Name,Level\nZoe Quist,more\nAna Díaz,core";
    let set = json!({ "names": names, "folder": "Quiz", "listName": "who.txt" });
    let message = json!({ "type": "homework", "lesson": lesson, "level": "core", "set": set });
    let files = unpacked(&json!({ "zip": course.ask(message)["bytes"] }));
    let paths = Vec::from_iter(files.keys());
    assert_eq!(paths, ["quiz-1.html", "quiz-2.html", "who.txt"]);
    let text_of = |name: &str| String::from_utf8(files[name].clone()).unwrap();
    assert_eq!(
        text_of("who.txt"),
        "\u{feff}quiz-1.html\tZoe Quist\r\nquiz-2.html\tAna Díaz\r\n"
    );
    let page = text_of("quiz-1.html");
    assert!(page.contains("data-sheet") && !page.contains("Quist") && !page.contains("SECRET"));

    let no_level = json!({ "type": "homework", "lesson": lesson });
    assert_eq!(course.refusal(no_level), "this lesson has levels");
}

#[test]
fn a_chart_in_a_question_takes_its_file_along() {
    let lesson = "> [!QUESTION]\n> Who won?\n>\n> ```life chart\n> file: data/r.csv\n> ```\n";
    let results = "Name;Lifespan\nAna;48\nBen;130\n";
    let course = TestCourse::new(&[("a.md", lesson), ("data/r.csv", results)]);
    let copy = students_copy(&course, "a.md");
    assert!(copy.text("a.md").contains("file: data/r.csv"));
    assert_eq!(copy.text("data/r.csv"), results);
}

#[test]
fn a_models_cells_stay_and_an_answers_model_goes() {
    let model =
        |id: &str| format!("```life model\nid: {id}\nstates: a, b, c\n\nb becomes c\n```\n");
    let still = "```life still\nrule: open\ngrid: box 6x6\nmix: b 50%\nexpect: width 6\n```\n";
    let answer = model("hidden").replace('\n', "\n> ");
    let copy = shared(&format!(
        "# T\n\n{}\n{still}\n> [!QUESTION]\n> Why?\n\n> [!ANSWER]\n> {answer}\n",
        model("open")
    ));
    assert!(
        copy.contains("id: open") && copy.contains("seed: ") && !copy.contains("hidden"),
        "{copy}"
    );
}
