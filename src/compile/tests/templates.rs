//! A course's own web templates.

use super::paper::IMAGE;
use super::support::{Made, web};

#[test]
fn a_template_that_changes_or_repeats_the_body_keeps_its_images() {
    let page = |template: &str| {
        let course = [
            ("a.md", "old ![](i.svg)"),
            ("i.svg", IMAGE),
            ("templates/lesson.html", template),
        ];
        Made::clean(&course, &web()).text("a.html")
    };
    let plain = page("{{ body | safe }}");
    assert!(
        plain.contains("old <img alt=\"\" src=\"data:image/svg+xml;base64,PHN2Z"),
        "{plain}"
    );
    assert_eq!(page("{{ body | safe }}{{ body | safe }}"), plain.repeat(2));
    assert_eq!(
        page("{{ body | replace(from='old', to='new') | safe }}"),
        plain.replace("old", "new")
    );
}

#[test]
fn a_broken_module_is_named_once_for_all_the_pages_that_it_stops() {
    let moving = "```life\nOOO\n```\n";
    let broken = (
        "templates/modules/custom.js",
        "import { x } from './nowhere.js';",
    );
    let made = Made::new(
        &[("a.md", moving), ("b.md", moving), ("c.md", "text"), broken],
        &web(),
    );
    assert_eq!((made.report.failed, made.report.diagnostics.len()), (3, 1));
    assert!(made.said().contains("custom.js:1:"));
}
