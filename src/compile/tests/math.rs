//! Formulas on the page and on paper.

use typst::layout::{Frame, FrameItem, Point, Transform};

use super::paper::{pages, typeset};
use super::support::{Made, web};

const DRAWN: &str = r"$\cancel{4} \textcolor{red}{x} \boxed{y} \phantom{777} \underbrace{a}_b$

$$\begin{array}{|r|} \hline 1 \\ \hline \end{array} \tag{8}$$";

/// The right edge in points, the size as printed, and the text of each run of letters.
fn runs(frame: &Frame, outer: Transform, found: &mut Vec<(f64, f64, String)>) {
    for (at, item) in frame.items() {
        let here = outer.pre_concat(Transform::translate(at.x, at.y));
        match item {
            FrameItem::Group(group) => runs(&group.frame, here.pre_concat(group.transform), found),
            FrameItem::Text(text) => found.push((
                Point::with_x(text.width()).transform(here).x.to_pt(),
                text.size.to_pt() * here.sx.get(),
                text.text.to_string(),
            )),
            _ => {}
        }
    }
}

#[test]
fn both_writers_draw_strokes_boxes_and_tags() {
    let page = Made::clean(&[("a.md", DRAWN)], &web()).body("a.html");
    for part in ["struck up", "--ink:#ff0000", "framed", "to-right", "(8)"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("777"));
    let paper = &pages(DRAWN)[0].1;
    assert!(paper.contains("(8)") && !paper.contains('¬'), "{paper}");
    assert!(!paper.contains("777"), "{paper}");
}

#[test]
fn a_long_formula_is_whole_and_readable_on_paper() {
    let terms: Vec<String> = (700..730).map(|number| number.to_string()).collect();
    let (sum, list, row) = (terms.join(" + "), terms.join(", "), terms.join(" & "));
    for body in [
        format!("$$N = {sum} \\tag{{1}}$$"),
        format!("- So $\\left({list}\\right)^2$."),
        format!("> [!NOTE]\n> $$\\begin{{aligned}} a &= {sum} \\\\ &= b \\end{{aligned}}$$"),
        format!("| a | b |\n|-|-|\n| $\\frac{{{sum}}}{{2}}$ | c |"),
        format!("---\ntext-size: 28pt\n---\n$$\\boxed{{\\sqrt{{{sum}}}}}$$"),
        format!("$$\\begin{{matrix}} {row} \\end{{matrix}}$$"),
    ] {
        let mut found = Vec::new();
        for frame in typeset(&body, "") {
            runs(&frame, Transform::identity(), &mut found);
        }
        let all: String = found.iter().map(|run| run.2.as_str()).collect();
        assert!(terms.iter().all(|term| all.contains(term)), "{body}");
        for (right, size, _) in found.iter().filter(|run| run.2.contains('7')) {
            assert!(*right < 554.0 && *size > 6.0, "{right}, {size}: {body}");
        }
    }
}
