//! What a screen reader gets of a PDF. `scripts/check-pdfs` has a validator look at whole courses.

use hayro_syntax::Pdf;
use hayro_syntax::object::{Array, Dict, Name, Object};
use typst::layout::{Frame, FrameItem};

use super::assembled::string_of;
use super::paper::{IMAGE, typeset};
use super::paper_losses::handout;
use super::support::{Made, assert_holds, block};
use crate::compile::{Exporter, Request};
use crate::export::Templates;
use crate::lesson::math;

fn claims_conformance(made: &Made, path: &str) -> bool {
    made.text(path).contains("<pdfuaid:part>1<")
}

fn is_tagged(made: &Made, path: &str) -> bool {
    made.text(path).contains("/StructTreeRoot")
}

/// The tags that have a string for `key`, in reading order, such as `H2 Lists` for `/T`.
fn tags(made: &Made, path: &str, key: &str) -> Vec<String> {
    fn add(element: &Dict, key: &str, found: &mut Vec<String>) {
        if let Some(kind) = element.get::<Name>("S")
            && element.contains_key(key)
        {
            found.push(format!("{} {}", kind.as_str(), string_of(element, key)));
        }
        let kids = element.get::<Array>("K").into_iter();
        for kid in kids.flat_map(|it| it.iter()).filter_map(Object::into_dict) {
            add(&kid, key, found);
        }
    }
    let pdf = Pdf::new(made.bytes(path).to_vec()).unwrap();
    let catalog: Dict = pdf.xref().get(pdf.xref().root_id()).unwrap();
    let mut found = Vec::new();
    add(
        &catalog.get("StructTreeRoot").unwrap(),
        &key[1..],
        &mut found,
    );
    found
}

/// The students' handout, which must conform without a warning.
fn conforming(text: &str) -> Made {
    let made = Made::clean(&[("a.md", text), ("i.svg", IMAGE)], &handout());
    assert!(claims_conformance(&made, "a.pdf"));
    made
}

/// Both editions, with a class set and the book.
fn everything() -> Request {
    let mut exporters = Vec::from(Exporter::PRINT);
    exporters.push(Exporter::ClassSet { sheets: 1 });
    Request {
        exporters,
        strict: true,
        ..Request::default()
    }
}

const ALL_FILES: [&str; 4] = ["a.pdf", "a-1.pdf", "a-all.pdf", "course.pdf"];

#[test]
fn exercises_are_headings_under_their_section_in_every_kind_of_pdf() {
    let text = "# Life\n\n> [!QUESTION]\n> Why?\n\n## Rules\n\n#### Births\n\n> [!QUESTION]\n> How?\n\n## End\n";
    let made = Made::clean(&[("a.md", text)], &everything());
    let body = [
        "H2 Exercise 1",
        "H2 Rules",
        "H3 Births",
        "H4 Exercise 2",
        "H2 End",
    ];
    for edition in ["", "teacher/"] {
        for file in ALL_FILES {
            let path = format!("{edition}{file}");
            let headings = tags(&made, &path, "/T");
            let (before, own) = headings.split_at(headings.len() - body.len());
            assert_eq!(own, body, "{path}");
            assert!(before[before.len() - 1].starts_with("H1 Life"), "{path}");
            assert!(claims_conformance(&made, &path), "{path}");
        }
    }
}

#[test]
fn headings_of_any_kind_skip_no_level_and_have_words() {
    let text = "# T\n\n> [!TEACHER]\n> ### Note\n\n##\n\n## ![A row](i.svg)\n\n### Of $x^2$[^1]\n\n\
                #### D\n\n##### E\n\n###### F\n\n> [!QUESTION]\n> Why?\n\n[^1]: Long.\n";
    let request = Request {
        editions: Request::default().editions,
        ..handout()
    };
    let made = Made::clean(&[("a.md", text), ("i.svg", IMAGE)], &request);
    assert_eq!(
        tags(&made, "teacher/a.pdf", "/T").join(", "),
        "H1 T, H2 Note, H2 A row, H3 Of x to the power 2, H4 D, H5 E, H6 F, H6 Exercise 1"
    );
    assert!(claims_conformance(&made, "teacher/a.pdf"));
}

#[test]
fn ticks_and_difficulty_have_text_in_every_language() {
    for (lang, expected) in [
        ("en", ["Ticked box", "Empty box", "Difficulty 2 of 3"]),
        (
            "de",
            [
                "Kästchen mit Haken",
                "Leeres Kästchen",
                "Schwierigkeit 2 von 3",
            ],
        ),
        ("fr", ["Case cochée", "Case vide", "Difficulté 2 sur 3"]),
        (
            "es",
            ["Casilla marcada", "Casilla vacía", "Dificultad 2 de 3"],
        ),
    ] {
        let made = conforming(&format!(
            "---\nlang: {lang}\n---\n- [x] a\n- [ ] b\n\n> [!QUESTION] difficulty: 2\n> Why?\n"
        ));
        let expected = expected.map(|alt| format!("Figure {alt}"));
        assert_eq!(tags(&made, "a.pdf", "/Alt"), expected);
        assert_holds(&made.text("a.pdf"), &[&format!("/Lang({lang})")]);
    }
}

#[test]
fn the_number_of_an_exercise_does_not_run_into_its_points() {
    fn heard(frame: &Frame) -> String {
        let letters = |(_, item): &(_, FrameItem)| match item {
            FrameItem::Group(group) => heard(&group.frame),
            FrameItem::Text(text) => text.text.to_string(),
            _ => String::new(),
        };
        frame.items().map(letters).collect()
    }
    let pages = typeset("> [!QUESTION] points: 3\n> Why?\n", IMAGE);
    assert_holds(&heard(&pages[0]), &["Exercise 1 3 points"]);
}

#[test]
fn students_do_not_hear_the_answers() {
    let made = conforming(&format!(
        "> [!QUESTION]\n> Is it $\\boxed{{\\phantom{{77}}}}$?\n>\n> - [x] yes\n{}",
        block("exercise", "task: next\ndifficulty: 1\n\nOOO")
    ));
    let heard = tags(&made, "a.pdf", "/Alt");
    assert_eq!(heard[..2], ["Formula blank", "Figure Empty box"]);
    assert_holds(&heard[3], &["3 live cells", "Generation 1: An empty grid"]);
}

#[test]
fn a_figure_without_labels_has_content_so_that_readers_do_not_skip_it() {
    let pdf = conforming(&block("blank", "")).text("a.pdf");
    let (_, figure) = pdf.split_once("/S/Figure").unwrap();
    let (_, children) = figure.split_once("/K[").unwrap();
    assert!(!children.starts_with(']'), "{}", &figure[..200]);
}

#[test]
fn formulas_are_said_in_words() {
    let words = Templates::default().words("en").unwrap();
    for (tex, said) in [
        (r"2^{100}", "2 to the power 100"),
        (r"s_{t+1} = -1{,}000", "s sub (t + 1) = −1,000"),
        (
            r"\frac{\text{cells moved}}{p} \times c",
            "((cells moved) over p) × c",
        ),
        (
            r"\sqrt{2} \sqrt[3]{x}",
            "(the square root of 2) (root 3 of x)",
        ),
        (r"\sum_{i=1}^8 x", "∑ from (i = 1) to 8 x"),
        (r"90^\circ", "90°"),
        (
            r"\cancel{4} + \underline{\phantom{7}}",
            "4 crossed out + blank",
        ),
        (
            r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}",
            "(1, 2; 3, 4)",
        ),
        (r"\,", "blank"),
    ] {
        assert_eq!(
            math::spoken(&math::parse(tex, false).unwrap(), &words),
            said
        );
    }
}

#[test]
fn a_broken_or_numbered_formula_is_said_once() {
    let sum = ["100"; 40].join(" + ");
    let made = conforming(&format!("So ${sum}$.\n\n$$x \\tag{{8}}$$"));
    let expected = [format!("Formula {sum}"), "Formula x (8)".into()];
    assert_eq!(tags(&made, "a.pdf", "/Alt"), expected);
}

#[test]
fn what_needs_no_guess_is_made_to_conform() {
    let made = conforming(
        "# T\n\n![](i.svg \"A row\")\n\nPasted\u{feff}text\n\n> Said\n\n```\na\nb\n```\n",
    );
    assert_eq!(tags(&made, "a.pdf", "/Alt"), ["Figure A row"]);
    assert_holds(&made.text("a.pdf"), &["/S/BlockQuote", "/S/Code"]);
}

/// The lesson passes a strict build with this one warning, and all its files are tagged but claim
/// nothing.
#[track_caller]
fn assert_warns_once(files: &[(&str, &str)], parts: &[&str]) {
    let made = Made::new(files, &everything());
    assert_holds(&made.said(), parts);
    let report = &made.report;
    assert_eq!(
        (report.failed, report.diagnostics.len()),
        (0, 1),
        "{}",
        made.said()
    );
    for file in ALL_FILES {
        assert!(
            is_tagged(&made, file) && !claims_conformance(&made, file),
            "{file}"
        );
    }
}

#[test]
fn images_without_alt_text_give_one_warning() {
    let text = "# T\n\n![](i.svg)\n\nand ![ ](i.svg)\n\n> [!TEACHER]\n> ![](i.svg)\n";
    let files = [("a.md", text), ("i.svg", IMAGE)];
    assert_warns_once(
        &files,
        &["has no alt text", "a.md:3:", "hint: say what", "on line 5"],
    );
    let checked = Made::new(&files, &Request::check());
    assert_holds(&checked.said(), &["warning: this image has no alt text"]);
    assert_eq!(checked.report.failed, 0);
}

#[test]
fn a_letter_that_no_font_has_gives_one_warning() {
    assert_warns_once(&[("a.md", "# T\n\nᚠ\n")], &["U+16A0", "a.md:3:", "PDF/UA"]);
}

#[test]
fn a_link_in_a_repeated_table_head_gives_one_warning() {
    let text = format!(
        "---\ntext-size: 36pt\n---\nText\n\n|[a](https://example.org)|\n|-|\n{}",
        "|x|\n".repeat(14)
    );
    assert_warns_once(
        &[("a.md", &text)],
        &["repeats a link", "a.md:6:", "hint: move"],
    );
}

#[test]
fn a_struck_highlight_gives_one_warning() {
    assert_warns_once(
        &[(
            "a.md",
            "==One== ~~two~~\n\n==Three ~~four~~==\n\n~~==Five==~~\n",
        )],
        &["highlighted and struck out", "a.md:3:", "hint: keep"],
    );
}

#[test]
fn a_cause_in_a_changed_template_is_reported_there_once() {
    let built_in = Templates::default();
    let template = format!(
        "#image(\"logo.svg\")\n{}",
        built_in.get("handout.typ").unwrap()
    );
    let files = [
        ("a.md", "one"),
        ("b.md", "two"),
        ("templates/handout.typ", &template),
        ("templates/logo.svg", IMAGE),
    ];
    assert_warns_once(&files, &["missing alt text", "templates/handout.typ:1:"]);
}

#[test]
fn a_template_that_sets_no_title_is_named() {
    let built_in = Templates::default();
    let template = built_in.get("handout.typ").unwrap();
    let template = template.replace("set document(title", "// ");
    assert_warns_once(
        &[("a.md", "one"), ("templates/handout.typ", &template)],
        &["missing document title", "templates/handout.typ"],
    );
}

#[test]
fn a_cause_on_the_cover_is_reported_in_the_settings() {
    let files = [
        ("a.md", "---\nsummary: S\n---\ntext"),
        ("course.yaml", "title: T\nsummary: ᚠ\n"),
    ];
    let made = Made::new(&files, &everything());
    assert_holds(&made.said(), &["U+16A0", "course.yaml:2:"]);
    assert_eq!(made.report.diagnostics.len(), 1);
    assert!(claims_conformance(&made, "a.pdf") && !claims_conformance(&made, "course.pdf"));
}
