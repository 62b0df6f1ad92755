//! What is numbered, captioned and referred to.

use super::*;

#[test]
fn definitions_theorems_and_equations_are_numbered_and_referred_to() {
    let made = Made::page(
        "[](#still-life), [](#few), [](#eq:b), [](#own), [](#definition-2)\n\n\
         > [!TEACHER]\n> > [!DEFINITION] Hidden.\n\n\
         > [!DEFINITION] Still life\n> It never changes.\n\n\
         > [!DEFINITION] A cell is a square that is\n> alive or dead.\n\n\
         > [!THEOREM] *Few* cells {#few}\n>\n> Four at least.\n\n\
         $$a$$\n\n$$a \\label{a}$$\n\n$$c \\tag{*} \\label{own}$$\n\n$$b$$ {#eq:b}\n",
    );
    for page in ["a.html", "teacher/a.html"] {
        let body = made.body(page);
        let links = between(&body, "<a href=\"#", "</a>");
        assert_eq!(
            links,
            [
                "still-life\">Definition 1",
                "few\">Theorem 1",
                "eq-b\">Equation (2)",
                "own\">Equation (*)",
                "definition-2\">Definition 2"
            ]
        );
        assert_holds(
            &body,
            &[
                "<em>Few</em> cells</span>",
                "<p>A cell is a square that is alive or dead.</p>",
            ],
        );
    }
}

#[test]
fn a_caption_takes_markdown_but_what_was_plain_stays_so() {
    let caption = |text: &str| {
        let made = warned(&[(
            "a.md",
            &(block("still", &format!("caption: {text}\nOOO")) + &block("still", "id: b\nO")),
        )]);
        (
            between(&made.body("a.html"), "Figure 1.</b> ", "</figcaption>")[0]
                .trim()
                .to_owned(),
            made.said(),
        )
    };
    assert_holds(
        &caption("1. See [](#b), *then* $x^2$").0,
        &["1. See <a href=\"#b\">Figure 2</a>", "<em>then", "<math"],
    );
    for plain in [
        "2*3*4 cells",
        "From $5 to $6",
        "a_b and c_d",
        "# 1 * 2",
        "bo$2bo$3o!",
        "o$$bo$$o!",
    ] {
        assert_eq!(caption(plain), (plain.into(), String::new()));
    }
    assert_holds(&caption("See [it](#nothing)").1, &["warning", "a.md:3"]);
    assert_holds(&caption(r"So $\frac{1$").0, &[r"\frac{1"]);
    let (shown, said) = caption(r"*So* $\nothing$ in [](#b)");
    assert_holds(&shown, &[r"<em>So</em> $\nothing$ in <a"]);
    assert_holds(&said, &["warning", "a.md:3"]);
    for math in ["So $$x^2$$ here", r"So \(x^2\)", "$x^{{ glider.period }}$"] {
        assert_holds(&caption(math).0, &["<msup"]);
    }
}

#[test]
fn neighbours_share_a_row_as_far_as_they_fit_and_a_group_shares_a_number() {
    let still = |options: &str| block("still", &format!("{options}\nOOO"));
    let text = still("width: 50%\ngroup: g")
        + &still("width: 30%\ngroup: g")
        + &still("width: 30%")
        + "> [!QUESTION] width: 70%\n> Why?\n\n[](#g)\n"
        + &still("width: 50%");
    let body = Made::page(&text).body("a.html");
    let rows: Vec<_> = body
        .split("side-by-side")
        .skip(1)
        .map(|row| between(row, "--share:", "\""))
        .collect();
    assert_eq!(rows, [["0.500", "0.300"], ["0.300", "0.700"]]);
    assert_eq!(
        between(&body, "<figcaption><b>", ".</b>"),
        ["Figure 1(a)", "Figure 1(b)", "Figure 2", "Figure 3"]
    );
    assert_holds(&body, &["#figure-1a\">Figure 1</a>"]);
}

#[test]
fn a_worked_example_shows_its_key_and_counts_for_nothing() {
    let text = format!(
        "# Quiz\n{}> [!ANSWER] SECRET\n{}",
        block("exercise", "worked: true\nOOO"),
        block("exercise", "points: 3\nOO")
    );
    let made = Made::page(&text);
    assert_eq!(
        made.bytes("figures/a/worked-1.svg"),
        made.bytes("teacher/figures/a/worked-1.svg")
    );
    assert_holds(
        &made.body("a.html"),
        &["Worked example 1", "2 are born", "Exercise 1", "</i> / 3<"],
    );
    assert_students_lack(&made, "SECRET");
}
