use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::notebook::paths::SCORES;
use crate::notebook::testing::TestCourse;
use crate::notebook::{Archive, Store};

const QUIZ: &str = "# Quiz\n\n> [!QUESTION]\n> A birth takes {{? 3 }} neighbours.\n\n\
    > [!QUESTION] points: 2, lines: 2\n> Why does a block stay?\n\n> [!ANSWER]\n> Each has three.\n";
const OTHER: &str = "# Other\n\n> [!QUESTION]\n> A block has {{? 4 }} cells.\n";

fn course() -> TestCourse {
    TestCourse::new(&[("quiz.md", QUIZ), ("other.md", OTHER)])
}

fn lesson(course: &TestCourse, path: &str) -> Value {
    json!({ "path": path, "text": course.text(path) })
}

fn text_of(reply: &Value) -> String {
    let bytes = reply["bytes"].as_str().unwrap_or_else(|| panic!("{reply}"));
    String::from_utf8(STANDARD.decode(bytes).unwrap()).unwrap()
}

/// What the lesson's page would save, with one answer to each of its fields.
fn hand_in(course: &TestCourse, path: &str, name: &str, answers: &[&str]) -> String {
    let page = text_of(&course.ask(json!({ "type": "homework", "lesson": lesson(course, path) })));
    let body = page.split_once("<main").unwrap().1;
    let fields = body.split(" data-field=\"").skip(1);
    let parts = fields.zip(answers).map(|(rest, answer)| {
        let (question, field) = rest.split_once('"').unwrap().0.split_once('/').unwrap();
        json!({ "question": question, "answers": { field: answer } })
    });
    let file = json!({
        "format": "lifedoc-answers",
        "version": 1,
        "lesson": path.trim_end_matches(".md"),
        "title": course.text(path).lines().next().unwrap()[2..],
        "sheet": { "number": 0, "of": 0 },
        "name": name,
        "parts": Vec::from_iter(parts),
    });
    file.to_string()
}

fn sent(name: &str, text: &str) -> Value {
    json!({ "name": name, "bytes": STANDARD.encode(text) })
}

fn message(course: &TestCourse, open: &str, files: &[Value]) -> Value {
    json!({ "type": "mark", "lesson": lesson(course, open), "files": files })
}

fn ana(course: &TestCourse) -> Value {
    let text = hand_in(course, "quiz.md", "Ana Díaz", &["3", "It is stable."]);
    sent("ana.json", &text)
}

/// For Ana's written answer.
fn typed(course: &TestCourse, score: &str) -> Value {
    let marked = course.ask(message(course, "quiz.md", &[ana(course)]));
    let pupil = &marked["class"]["pupils"][0];
    let part = &pupil["parts"][1];
    json!([{
        "pupil": pupil["identity"],
        "question": part["question"],
        "answer": part["answer"],
        "points": 2,
        "score": score,
        "comment": "Say why.",
    }])
}

#[test]
fn files_that_are_not_marked_are_named_and_the_rest_are_marked() {
    let course = course();
    let huge = json!({ "name": "film.mp4", "unread": "tooLarge" });
    let files = [huge, sent("ben.json", "{"), ana(&course)];
    let mut message = message(&course, "quiz.md", &files);
    message["names"] = "Ana Díaz\nBen Ode".into();
    let class = &course.ask(message)["class"];
    let notices = class["notices"].as_array().unwrap();
    let named = Vec::from_iter(notices.iter().map(|it| &it["source"]));
    assert_eq!(named, ["film.mp4", "ben.json"]);
    assert_eq!(class["absent"], json!(["Ben Ode"]));
    let parts = &class["pupils"][0]["parts"];
    assert_eq!(parts[0]["computed"], 100);
    assert_eq!(parts[1]["computed"], Value::Null);
    assert_eq!(parts[1]["attempts"][0]["text"], "It is stable.");
    assert_eq!(parts[1]["key"], "Each has three.");
}

#[test]
fn the_lesson_is_the_one_that_most_files_name_unless_one_is_chosen() {
    let course = course();
    let other = |name| sent(name, &hand_in(&course, "other.md", name, &["4"]));
    let files = [ana(&course), other("Ben"), other("Cem")];
    let mut message = message(&course, "quiz.md", &files);
    let marked = course.ask(message.clone());
    assert_eq!(marked["lessons"][0]["path"], "other.md");
    assert_eq!(marked["lessons"][1]["files"], 1);
    assert_eq!(marked["class"]["notices"][0]["file"], "ana.json");

    message["against"] = "quiz.md".into();
    let marked = course.ask(message);
    assert_eq!(marked["class"]["pupils"][0]["name"], "Ana Díaz");
}

#[test]
fn scores_outlast_renaming_their_lesson_until_they_are_forgotten() {
    let course = course();
    let files = [ana(&course)];
    let before = course.store.stamps().others;
    course.ask(json!({ "type": "saveScores", "scores": typed(&course, "1.5") }));
    assert_eq!(course.store.stamps().others, before);
    let too_many = json!({ "type": "saveScores", "scores": typed(&course, "3") });
    assert!(course.refusal(too_many).contains("from 0 to 2"));

    course.store.rename("quiz.md", "02-quiz.md").unwrap();
    let class = message(&course, "other.md", &files);
    let given = || course.ask(class.clone())["class"]["pupils"][0]["parts"][1]["given"].clone();
    assert_eq!(given(), 150);
    let book = course.ask(json!({ "type": "marksFile", "what": "book", "class": class }));
    assert!(text_of(&book).contains("\"Ana Díaz\",1,1.5,2.5,3,83"));

    course.ask(json!({ "type": "forgetScores" }));
    assert_eq!(given(), Value::Null);
    assert!(!course.text(SCORES).to_lowercase().contains("ana"));
}

#[test]
fn damaged_scores_are_not_overwritten_and_typed_ones_still_count() {
    let course = course();
    course.put(SCORES, "{ half");
    let scores = typed(&course, "2");
    let refusal = course.refusal(json!({ "type": "saveScores", "scores": scores }));
    assert!(refusal.contains("is damaged"));
    assert_eq!(course.text(SCORES), "{ half");

    let mut message = message(&course, "quiz.md", &[ana(&course)]);
    message["unsaved"] = scores;
    let marked = course.ask(message);
    assert_eq!(marked["scoresFault"], refusal);
    assert_eq!(marked["class"]["pupils"][0]["parts"][1]["given"], 200);
}

#[test]
fn a_lesson_cannot_hand_out_the_scores() {
    let course = course();
    course.ask(json!({ "type": "saveScores", "scores": typed(&course, "1") }));
    course.put("quiz.md", format!("{QUIZ}\n[All scores]({SCORES})\n"));
    let shared = course.ask(json!({ "type": "share", "lesson": lesson(&course, "quiz.md") }));
    let zip = STANDARD.decode(shared["zip"].as_str().unwrap()).unwrap();
    assert!(String::from_utf8_lossy(&zip).contains("quiz.md"));
    let names = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    assert!(names.file_names().all(|name| !name.contains("scores")));
}

fn unpacked(course: &TestCourse, files: &[(&str, &[u8])]) -> Value {
    let mut archive = Archive::new("7b");
    for (name, bytes) in files {
        archive.add(name, bytes).unwrap();
    }
    let zip = STANDARD.encode(archive.finish().unwrap());
    course.ask(json!({ "type": "unpackAnswers", "zip": zip }))
}

#[test]
fn a_zip_gives_its_files_but_not_the_huge_ones() {
    let course = course();
    let text = hand_in(&course, "quiz.md", "Ana", &["3", ""]);
    let answers = ("Ana_17/answers.json", text.as_bytes());
    let huge = vec![0; (1 << 20) + 1];
    let reply = unpacked(&course, &[answers, (".DS_Store", b"x"), ("big", &huge)]);
    let big = json!({ "name": "7b/big", "unread": "tooLarge" });
    let files = json!([sent("7b/Ana_17/answers.json", &text), big]);
    assert_eq!(reply, json!({ "files": files, "isClass": true }));

    let lesson = ("quiz.md", QUIZ.as_bytes());
    assert_eq!(unpacked(&course, &[answers, lesson])["isClass"], false);
    assert_eq!(unpacked(&course, &[("a.json", b"{}")])["isClass"], false);
}
