//! Finding and reading lessons, their prose, and what is said about their faults.

use crate::course::{Course, assert_holds, block, differences, tree};
use crate::support::{data, lifedoc};

#[test]
fn the_sampler_builds_in_both_formats_without_a_warning() {
    let course = Course::new(&[]);
    tree(&data("sampler"))
        .iter()
        .for_each(|(name, bytes)| course.write(name, bytes));
    assert_holds(
        &course.build(&[]).stderr,
        &["Built 3 lessons", "index.html"],
    );
    for name in [
        "course.pdf",
        "1-prose.pdf",
        "teacher/course.pdf",
        "teacher/3-exercises.pdf",
    ] {
        assert_holds(
            &String::from_utf8_lossy(&course.bytes(name)),
            &["%PDF", "/StructTreeRoot", "/FontFile2"],
        );
    }
    assert_holds(
        &course.body("1-prose.html"),
        &[
            "<em>emphasised</em>",
            "H<sub>2</sub>O",
            "The glider has period 4.",
            "<a href=\"#tables\">Tables</a>",
            "<a href=\"2-figures.html#ship\">Figures of every kind</a>",
            "<td class=\"centre\">c/4</td>",
            "<span class=\"keyword\">def</span>",
            "<mfrac><mi>a</mi><mi>b</mi></mfrac>",
            "alt=\"Three squares\" src=\"data:image/svg+xml;base64,",
            "<li id=\"note:1\">",
            "<details class=\"hint\">",
            "rel=\"next\" href=\"2-figures.html\"",
        ],
    );
    let page = course.text("2-figures.html");
    assert!(
        page.split(" src=\"")
            .skip(1)
            .all(|rest| rest.starts_with("data:")),
        "a page needs no other file"
    );
    assert!(!page.contains("alt=\"\"") && !page.contains("aria-label=\"\""));
}

#[test]
fn the_bundled_course_has_no_fault_and_no_false_claim() {
    let outcome = lifedoc(&["check", "lessons"], "");
    assert!(
        outcome.status == 0 && outcome.stderr.contains("no faults"),
        "{}",
        outcome.stderr
    );
}

#[test]
fn lessons_come_in_natural_order_and_other_files_are_passed_over() {
    let names = [
        "10-x.md",
        "2-x.md",
        "unit é/a b.md",
        "README.md",
        "_draft.md",
        ".hidden/a.md",
        "notes.txt",
    ];
    let course = Course::new(&names.map(|name| (name, "text")));
    course.build(&["--format", "html", "--edition", "student"]);
    let index = course.body("index.html");
    let links: Vec<&str> = index
        .split("<h2><a href=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert_eq!(links, ["2-x.html", "10-x.html", "unit%20%C3%A9/a%20b.html"]);
    assert_holds(
        &course.body("unit é/a b.html"),
        &[
            "href=\"../index.html\"",
            "rel=\"prev\" href=\"../10-x.html\"",
        ],
    );
    assert!(!course.has("teacher"));
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let text = "---\ntitle: Café à côté\n---\nDéjà vu, très élégant.\n\n1. Voilà\n\n   ```life\n   OO\n   OO\n   ```\n";
    let expected = Course::page(text).outputs();
    let utf16 = |bom: bool| {
        bom.then_some(0xfeff)
            .into_iter()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let saved: [Vec<u8>; 6] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16(true),
        utf16(false),
        text.chars().map(|letter| letter as u8).collect(),
    ];
    for bytes in saved {
        let course = Course::new(&[]);
        course.write("a.md", bytes);
        course.build(&["--format", "html"]);
        assert_eq!(differences(&course.outputs(), &expected), [""; 0]);
    }
}

#[test]
fn every_fault_is_reported_in_one_run_and_the_last_good_output_stays() {
    let course = Course::new(&[("a.md", "good"), ("b.md", "first")]);
    course.build(&["--format", "html"]);
    let faults = [
        block("filmstirp", "OO"),
        block("", "genrations: 4\n\nOOO"),
        block("", "pattern: glidre"),
        "[](#nowhere)".into(),
    ];
    course.write("a.md", faults.concat());
    course.write("b.md", "second");
    let outcome = course.run(&["build", "--format", "html"]);
    assert_eq!(outcome.status, 1);
    assert_holds(
        &outcome.stderr,
        &[
            "a.md:2:1",
            "did you mean `filmstrip`?",
            "a.md:8:1",
            "^^^^^^^^^^",
            "did you mean `generations`?",
            "`glider`",
            "`nowhere`",
            "4 errors in 1 lesson",
        ],
    );
    assert_holds(&course.body("a.html"), &["good"]);
    assert_holds(&course.body("b.html"), &["second"]);
}

#[test]
fn a_fault_in_a_pattern_file_points_into_that_file() {
    let course = Course::new(&[
        ("a.md", &block("", "file: p.rle")),
        ("p.rle", "x = 3, y = 1, rule = HihgLife\n3o!"),
    ]);
    assert_holds(
        &course.run(&["check"]).stderr,
        &["p.rle:1:", "HihgLife", "a.md uses this file"],
    );
    assert!(!course.path("output").exists());
}

#[test]
fn a_character_that_no_font_has_is_a_warning() {
    let outcome = Course::new(&[("a.md", "one\n\ntwo \u{10fffd}")]).run(&[
        "build",
        "lessons/a.md",
        "--edition",
        "student",
    ]);
    assert_eq!(outcome.status, 0);
    assert_holds(
        &outcome.stderr,
        &["warning: no font has", "U+10FFFD", "a.md:3:5"],
    );
}

#[test]
fn awkward_prose_still_prints() {
    let nested: String = (0..11)
        .map(|depth| format!("{}- item\n", "  ".repeat(depth)))
        .collect();
    let text = format!(
        "### Deep first\n\n# Up\n\n##### Skipped\n\n##\n\n{nested}\n- \n\n|a|\n|-|\n\n> \n\n> [!NOTE]\n\n> [!QUESTION]\n\n```\n```\n\n\
         x[^a] $ $ ${{}}^{{}}$ $\\sqrt[3]{{x}}\\not= \\vec{{v}}$ $${}x{}$$\n\n[^a]: loop[^b]\n[^b]: back[^a]\n\n## Noted[^b] [](#up)\n\n{}end",
        "\\frac{1}{".repeat(10),
        "}".repeat(10),
        "> ".repeat(11),
    );
    Course::new(&[("a.md", &text)]).build(&["--format", "pdf", "--edition", "student"]);
}
