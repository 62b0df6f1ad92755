//! `init`, `render`, `completions`, and wrong usage.

use std::fs;

use crate::course::{Course, assert_holds, differences, tree};
use crate::support::{json, lifedoc, project};

#[test]
fn the_starter_builds_and_init_never_overwrites() {
    let course = Course::new(&[]);
    assert_eq!(course.run(&["init", "lessons"]).status, 0);
    course.build(&["--format", "html", "--strict"]);
    let built_in = course.text("index.html");
    course.write("01-my-first-lesson.md", "mine");
    assert_eq!(course.run(&["init", "lessons"]).status, 1);
    assert_eq!(course.run(&["init", "lessons", "--templates"]).status, 0);
    assert_eq!(
        fs::read_to_string(course.path("lessons/01-my-first-lesson.md")).unwrap(),
        "mine"
    );
    course.build(&["--edition", "student"]);
    assert_eq!(
        course
            .text("index.html")
            .split("</style>")
            .next()
            .map(|head| head.split("<style>").last()),
        built_in
            .split("</style>")
            .next()
            .map(|head| head.split("<style>").last())
    );
}

#[test]
fn init_writes_the_whole_bundled_course() {
    let course = Course::new(&[]);
    assert_eq!(course.run(&["init", "mine", "--course"]).status, 0);
    assert_eq!(
        differences(
            &tree(&course.path("mine")),
            &tree(&project().join("lessons"))
        ),
        [""; 0]
    );
}

#[test]
fn a_broken_template_is_an_error_at_its_line() {
    let course = Course::new(&[
        ("a.md", "one"),
        ("templates/math.typ", "\n#let formula = nosuch"),
    ]);
    assert_holds(&course.run(&["check"]).stderr, &["nosuch", "math.typ:2:"]);
    course.write("templates/lesson.html", "{% if %}");
    assert_holds(
        &course.run(&["check"]).stderr,
        &["web template is broken", "lesson.html"],
    );
}

#[test]
fn render_makes_each_format() {
    let course = Course::new(&[]);
    let render = |args: &[&str]| course.run(&[&["render"], args].concat());
    assert_eq!(
        render(&["glider", "-o", "output/a.gif", "--generations", "7"]).status,
        0
    );
    let gif = course.bytes("a.gif");
    assert_eq!(gif::Decoder::new(&gif[..]).unwrap().into_iter().count(), 8);
    assert_eq!(
        render(&[
            "xp2_7",
            "-o",
            "output/a.svg",
            "--generations",
            "1",
            "--lang",
            "de",
            "--rule",
            "B36/S23"
        ])
        .status,
        0
    );
    assert_holds(&course.text("a.svg"), &["Generation 1", "HighLife"]);
    assert_eq!(
        render(&[
            "block",
            "-o",
            "output/a.png",
            "--pixels",
            "40",
            "--view",
            "-4,-4 10x10"
        ])
        .status,
        0
    );
    let png = image::load_from_memory(&course.bytes("a.png"))
        .unwrap()
        .into_rgb8();
    assert!(
        (400..420).contains(&png.width())
            && png.get_pixel(185, 185)[0] < 50
            && png.get_pixel(25, 25)[0] == 255
    );
    let outcome = render(&["glider", "-o", "output/b.gif", "--show", "cuonts"]);
    assert!(
        outcome.status == 1
            && outcome.stderr.contains("did you mean `counts`?")
            && !course.has("b.gif")
    );
}

#[test]
fn wrong_usage_is_status_two_and_every_command_has_examples() {
    for args in [
        &["build", "--format", "docx"][..],
        &["render", "glider", "-o", "a.bmp"],
        &["build", "--variants", "0"],
        &[],
    ] {
        assert_eq!(lifedoc(args, "").status, 2, "{args:?}");
    }
    for command in [
        "build",
        "check",
        "serve",
        "init",
        "render",
        "run",
        "identify",
        "solve",
        "patterns",
        "completions",
    ] {
        assert_holds(&lifedoc(&[command, "--help"], "").stdout, &["Example"]);
        assert_holds(&lifedoc(&["completions", "bash"], "").stdout, &[command]);
    }
}

#[test]
fn blocks_describes_every_kind_for_people_and_for_forms() {
    let said = |args: &[&str]| lifedoc(args, "").stdout;
    assert_holds(
        &said(&["blocks"]),
        &["life filmstrip", "Generations side by side"],
    );
    assert_holds(
        &said(&["blocks", "Exercise"]),
        &["[for: complete, parent]", "task: design"],
    );
    assert_holds(
        &said(&["render", "--help"]),
        &["--fps <VALUE>", "Frames a second"],
    );
    assert_holds(
        &lifedoc(&["blocks", "plott"], "").stderr,
        &["did you mean `plot`?"],
    );
    let blank = &json(&["blocks", "blank"], "")["kinds"][0];
    let copies = blank["options"]
        .as_array()
        .unwrap()
        .iter()
        .find(|option| option["name"] == "copies");
    assert_eq!(
        copies.unwrap()["input"],
        serde_json::json!({ "type": "whole", "least": 1, "most": 48 })
    );
}
