//! Forms that look alike, of which one is ordinary text.

use super::tests::{for_students, warned_lines};
use crate::lesson::tests::parse;

#[track_caller]
fn assert_reads_as(written: &str, meant: &str) {
    assert_eq!(for_students(written), for_students(meant), "{written}");
    assert_eq!(parse(written).diagnostics, [], "{written}");
}

/// The source of each formula.
fn formulas(text: &str) -> Vec<String> {
    let json = for_students(text).replace("\\\\", "\\");
    let parts = json.split("\"source\":\"").skip(1);
    parts
        .map(|it| it.split('"').next().unwrap().into())
        .collect()
}

#[test]
fn math_may_touch_a_letter_or_a_digit() {
    for (text, expected) in [
        (r"About 37$\%$ live.", &[r"\%"][..]),
        ("With n$=$3 the area is 4 cm$^2$.", &["=", "^2"]),
        ("a$+$b and 2$<$3", &["+", "<"]),
        ("US$50 buys 4 cm$^2$.", &["^2"]),
        ("It is $5 for each cm$^2$.", &["^2"]),
        ("It is $5 ($2^n$).", &["2^n"]),
        ("US$50, worth US$400, or $5-$10, or US$5/CA$6", &[]),
        ("bo$2bo$3o! and o$o$o and .A$B$A.B!", &[]),
    ] {
        assert_eq!(formulas(text), expected, "{text}");
        assert_eq!(parse(text).diagnostics, [], "{text}");
    }
    for text in ["4$n$ steps", "2$N$.", "$n$2", "f$(x)$3 is 4 cm$^2$"] {
        assert_eq!(warned_lines(text, "`$4n$`"), [1], "{text}");
    }
    assert_eq!(formulas("f$(x)$3 is 4 cm$^2$"), ["^2"]);
}

#[test]
fn the_lesson_says_whether_a_bracketed_letter_is_math() {
    for (written, meant) in [
        ("\\(a\\) Draw.\n\nSee \\(a\\).", "(a) Draw.\n\nSee (a)."),
        (r"See \(ii\) for cell\(s\).", "See (ii) for cell(s)."),
        (r"Take \(n\) and \(x\).", "Take $n$ and $x$."),
        (r"\(a\) is \(3\) in \(a^2\).", "$a$ is $3$ in $a^2$."),
        ("Which?\n\na\\) one\nb\\) two", "Which?\n\na) one\nb) two"),
        ("\\(a\\) one\n\n\\(b\\) two", "(a) one\n\n(b) two"),
    ] {
        assert_reads_as(written, meant);
    }
    assert_eq!(warned_lines(r"See \(a\).", "`$a$`"), [1]);
    assert_eq!(for_students(r"See \(a\)."), for_students("See (a)."));
}

#[test]
fn comparisons_and_tallies_keep_their_signs() {
    for text in [
        "x ==1 or y== 2",
        "x ==y or z== w",
        "Tally marks: || is two and ||| is three.",
        "Tally marks: || is two and |||| is four.",
        "Two (||) and three (|||).",
    ] {
        assert!(for_students(text).contains(text), "{text}");
        assert_eq!(parse(text).diagnostics, []);
    }
    assert_reads_as("With ==2 or 3== a cell", "With <mark>2 or 3</mark> a cell");
}

#[test]
fn other_spellings_read_as_ours() {
    for (written, meant) in [
        ("$$\nx\n> 3\n$$\nSo.", "$$x > 3$$\nSo."),
        ("\\[\nx\n> 3\ny^2\n\\]", "$$x > 3 y^2$$"),
        ("> $$\n> x\n> > 3\n> $$", "> $$x > 3$$"),
        ("> [!ANSWER]\n> $$\n> x\n> > 3\n> $$\na) y\nb) z", ""),
        ("> [!info|wide]\n> Text.", "> [!NOTE]\n> Text."),
        ("a\n\n\\newpage\n\nb", "a\n\n<!-- pagebreak -->\n\nb"),
        ("[x](#a){target=_blank} y", "[x](#a) y"),
    ] {
        assert_reads_as(written, meant);
    }
}

#[test]
fn comments_and_folded_blocks_are_kept_from_students() {
    for text in [
        "A [a [b] \\[\nquokka]{.comment-start id=\"0\"\nauthor=\"T\"}b[]{.comment-end id=\"0\"}",
        "A [quokka]{style=\"color: white\"}",
        "A [quokka]{#a .answer}",
        "```ad-success\ntitle: Answer\nquokka\n```",
        "```ad-note\ncollapse: closed\nquokka\n```",
    ] {
        let seen = for_students(text);
        assert!(!seen.contains("quokka") && !seen.contains("{."), "{seen}");
        assert_eq!(warned_lines(text, "[!ANSWER]"), [1], "{text}");
    }
}

#[test]
fn the_title_of_a_key_gets_a_warning() {
    let lesson = |title| format!("# A\n\n## {title}\n\n1. Two");
    for title in [
        "Part 5: Solutions",
        "Part 5 - Answer Key",
        "Worksheet Answer Key",
        "Answers to the exercises",
        "Glider quiz answers",
        "Gliders (answers)",
        "Exercise 3: Solution",
        "Teacher’s Guide",
        "Mark scheme",
        "Lösungen zu den Aufgaben",
        "Guide du professeur",
    ] {
        assert_eq!(warned_lines(&lesson(title), "[!ANSWER]"), [3], "{title}");
    }
    for title in [
        "Counting solutions",
        "Part 2: Answer the questions",
        "Step 3: Answer",
        "Your answers",
        "Answer sheet",
        "Questions and answers",
        "Make your own answer key",
        "Solutions to the equation",
    ] {
        assert_eq!(parse(&lesson(title)).diagnostics, [], "{title}");
    }
}

#[test]
fn a_form_that_is_not_read_gets_a_warning() {
    for (text, advice, line) in [
        ("**Q:** What?\n**A:** Two", "[!ANSWER]", 2),
        ("Q1: What?\n\nA1: Two", "[!ANSWER]", 3),
        ("**Quiz answers**\n\n1. Two", "[!ANSWER]", 1),
        ("> [!solution|wide]\n> Two", "[!ANSWER]", 1),
        ("> [!QUESTION] Pick.\n\n- [x] a\n- [ ] b", "ticks", 3),
        ("1. Which?\n   - [ ] a\n   - [x] b", "ticks", 2),
        ("So\n\n[\n\\rho = \\frac{n}{N}\n]", "dollar signs", 3),
        ("[\nn = 2^k\n]", "dollar signs", 1),
        (r"where ( \rho ) is", "dollar signs", 1),
        (r"So $ \frac{a}{b} $.", "dollar signs", 1),
        ("So $ n^2 + 1 $.", "dollar signs", 1),
        (r"So \\(n\\).", "dollar signs", 1),
        ("H~2~O", "<sub>2</sub>", 1),
        ("2^10^ cells", "<sup>10</sup>", 1),
        ("Gun\n:   Emits gliders", "**Term:**", 2),
        ("|a|\n|-|\n|1|\n\n: Periods", "caption", 5),
        ("1\\. one\n2\\. two", "backslash", 2),
        ("![Figure 1: A glider](a.png)", "The caption", 1),
    ] {
        assert_eq!(warned_lines(text, advice), [line], "{text}");
    }
}

#[test]
fn what_only_looks_like_such_a_form_gets_none() {
    for text in [
        "Q: Which?\nA: blinker\nB: block",
        "Q: What?\nA: ______",
        "A: the first board",
        "Bring:\n\n- [x] a pencil\n- [ ] paper",
        "> [!QUESTION] Which?\n> - [x] a\n> - [ ] b",
        r"Open C:\text\pi.md, `\frac` or \n, and write \\times.",
        "It is 5 $ + 3 $ = 8 $. A $ ends a row, and $ another.",
        "x^2y^2, a^2+b^2, 2^3^4, ~5 or ~6, 5~10~15 and a~~b~~c",
        "![A glider](a.png) ![Figure 1](a.png) ![Figure 2: Guns](a.png \"Guns\")",
        "![Figure 1: A glider](a.png)\n\nFigure 1: A glider",
        "```ad-note\ntitle: Answer these questions\nWhy?\n```",
    ] {
        assert_eq!(parse(text).diagnostics, [], "{text}");
    }
}
