//! Other editors' Markdown, as far as it needs files, other lessons or a whole page.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::support::{Made, assert_holds, web};

const IMAGE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";

#[test]
fn a_large_embedded_image_is_shown_and_counts_as_no_text() {
    let image = format!("{IMAGE}{}", " ".repeat(1_200_000));
    let url = format!("data:image/svg+xml;base64,{}", STANDARD.encode(image));
    let text = format!("![][a] ![][a] ![]({url}) <img src=\"{url}\">\n\n[a]: <{url}>\n");
    assert!(text.len() > 4 << 20);
    assert_eq!(Made::page(&text).body("a.html").matches("<img").count(), 4);

    let said = Made::new(
        &[("a.md", "![][a]\n\n[a]: data:image/png;base64,@@@")],
        &web(),
    )
    .said();
    assert_holds(
        &said,
        &["error: this embedded image is damaged", "a.md:1:1"],
    );
    assert!(!said.contains("@@@"));
}

#[test]
fn links_and_images_are_found_as_their_editors_write_them() {
    let text = "# Title {#top}\n\n[a](#top) [b](#1.-why?) [[#Why]] [[b note]] [[B Note#The End|c]] \
         [d](<../B Note.md?plain=1#the-end>) See www.example.org/a_(b), (https://example.org).\n\n\
         ![[i.svg]] ![](../attachments/i.svg?raw=true) ==lit==\n\n## Why {#1.-why?}\n";
    let course = [
        ("unit/a.md", text),
        ("B Note.md", "# B\n\n## The End\n"),
        ("attachments/i.svg", IMAGE),
    ];
    let page = Made::clean(&course, &web()).body("unit/a.html");
    assert_eq!(page.matches("<img").count(), 2);
    assert_holds(
        &page,
        &[
            "<h2 id=\"1.-why?\">Why</h2>",
            "<a href=\"#1.-why?\">b</a> <a href=\"#1.-why?\">Why</a>",
            "<a href=\"../B%20Note.html\">b note</a>",
            "<a href=\"../B%20Note.html#the-end\">c</a>",
            "<a href=\"../B%20Note.html#the-end\">d</a>",
            "<a href=\"https://www.example.org/a_(b)\">www.example.org/a_(b)</a>,",
            "(<a href=\"https://example.org\">https://example.org</a>).",
            "<mark>lit</mark>",
        ],
    );
}

#[test]
fn a_fault_in_what_was_once_plain_text_stops_no_lesson() {
    for text in [
        "<img src=\"gone.png\">",
        "![[gone.png]]",
        "![](gone.png =20x)",
        "[[gone]] [[#gone]]",
        "```math\n\\nonesuch\n```",
        "!!! note\n    ```life still\n    pattern: nonesuch\n    ```",
        "!!! note\n    ```life nonesuch\n    what: 3\n    ```",
        "a) x\n\n    ```life\n    O?\n    ```\nb) y",
        "[a](#a)\n\n:::spoiler\n## A\n:::",
    ] {
        let made = Made::new(&[("a.md", &format!("# T\n\n{text}"))], &web());
        let said = made.said();
        assert!(
            made.has("a.html") && said.starts_with("warning"),
            "{text}\n{said}"
        );
    }
}

#[test]
fn a_choice_is_ticked_only_in_the_key() {
    let made =
        Made::page("> [!QUESTION]\n> Which?\n>\n> - [x] block\n> - [ ] toad\n\n- [x] done\n");
    let ticks = |path| made.body(path).matches(" checked").count();
    assert_eq!((ticks("a.html"), ticks("teacher/a.html")), (1, 2));
    assert_holds(&made.body("a.html"), &["checked><p>done"]);
}
