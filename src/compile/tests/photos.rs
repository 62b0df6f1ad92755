//! Authors' images in pages and PDFs.

use super::paper::{image_sizes, typeset};
use super::support::{Made, web};

const LARGE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='100'/>";

#[test]
fn an_image_has_its_size_on_paper_up_to_the_width_there_is() {
    let widths = |text: &str| -> Vec<f64> {
        let pages = typeset(text, LARGE);
        image_sizes(&pages[0])
            .into_iter()
            .map(|size| size.x.to_pt().round())
            .collect()
    };
    let alone = widths("![](i.svg)")[0];
    assert_eq!(
        widths("Look: ![](i.svg) here\n\n|a|b|\n|-|-|\n|![](i.svg)|![](i.svg)|"),
        [alone; 3]
    );
    let narrow = widths(&format!(
        "|a|b|c|d|e|\n|-|-|-|-|-|\n{}|",
        "|![](i.svg)".repeat(5)
    ));
    assert!(
        narrow.len() == 5 && narrow.iter().all(|width| (80.0..102.0).contains(width)),
        "{narrow:?}"
    );
}

#[test]
fn words_written_under_a_large_image_stand_under_it() {
    let breaks = |text: &str, image: &str| {
        let made = Made::clean(&[("a.md", text), ("i.svg", image)], &web());
        made.body("a.html").matches("<br").count()
    };
    assert_eq!(breaks("Look:\n![](i.svg)\n*A row*", LARGE), 2);
    assert_eq!(breaks("![](i.svg)\n![](i.svg)", LARGE), 0);
    assert_eq!(breaks("Press\n![](i.svg)\nto run.", super::paper::IMAGE), 0);
}

#[test]
fn a_page_holds_a_large_image_once() {
    let image = LARGE.replace("/>", &format!("><desc>{}</desc></svg>", "a".repeat(60_000)));
    let text = "![one](i.svg)\n\n![two](copy.svg) and ![three](i.svg)";
    let course = [("a.md", text), ("i.svg", &image), ("copy.svg", &image)];
    let page = Made::clean(&course, &web()).body("a.html");
    assert_eq!(page.matches(";base64,").count(), 1);
    assert_eq!(page.matches("data-image=").count(), 4);
}
