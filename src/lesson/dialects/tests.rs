use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::lesson::tests::{assert_nested, parse};
use crate::lesson::{NoSecret, Node, Settings};

pub fn for_students(text: &str) -> String {
    without_spans(Node::copy_of(&parse(text).body))
}

/// As JSON. Two spellings of the same text differ in their spans.
fn without_spans(mut body: Vec<Node<NoSecret>>) -> String {
    Node::walk(&mut body, &mut |node, _| node.span = 0..0);
    let json = serde_json::to_string(&body).unwrap();
    json.replace("\"span\":{\"start\":0,\"end\":0},", "")
}

/// The line of each message, from 1. All must be warnings, with `advice` in them or their hints.
#[track_caller]
pub fn warned_lines(text: &str, advice: &str) -> Vec<usize> {
    let mut lines = Vec::new();
    for found in parse(text).diagnostics {
        let said = found.render(false);
        assert!(!found.is_error() && said.contains(advice), "{text}\n{said}");
        lines.push(
            text[..found.fault.span.unwrap().start]
                .matches('\n')
                .count()
                + 1,
        );
    }
    lines.sort_unstable();
    lines
}

#[test]
fn what_another_editor_hides_is_kept_from_students() {
    for hidden in [
        ":::spoiler Answer\nquokka\n:::",
        ":::spoiler\n\n- quokka\n\n:::",
        ":::details Réponse\nquokka\n:::",
        "::: {.callout-tip collapse=\"true\"}\n## Solution\nquokka\n:::",
        "::: solution\nquokka\n:::",
        "/// details | More\nquokka\n///",
        "??? success \"Answer\"\n    quokka\n\n    quokka",
        "??? note\n\n\tquokka",
        "!!! note \"Lösung\"\n    quokka",
        "=== \"Solución\"\n    quokka",
        "%%quokka%%",
        "%%\nquokka\n\nquokka\n%%",
        "Why? %% quokka %%",
        "<details><summary>Answer</summary>\n\nquokka\n\n</details>",
        "<DETAILS>\n  <summary><b>Answer: quokka</b></summary>\n    quokka\n</DETAILS>",
        "1. Why? <details><summary>Show</summary>quokka</details>",
        "Why? ||quokka||",
        "Why? || a quokka ||",
        "Why? >!quokka!<",
        ">! quokka\n>! quokka",
        "<div hidden>\n\nquokka\n\n</div>",
        "Why? <span style=\"color: red; display: none\">quokka</span>",
        "Why? <font color=white>quokka</font>",
        "Why? [quokka]{.spoiler}",
        "Why? <!-- quokka\n\nquokka -->",
        "{/* quokka */}",
        "> [!success]- Answer\n> quokka",
        "> [!note]- Click for the solution\n> quokka",
        "> [!question]- Why?\n> quokka",
        "> [!faq]- Why?\n>\n> quokka",
        "\\> \\[\\!ANSWER\\]  \n\\> quokka\n\n\\> quokka",
        "> \\[!TEACHER\\] quokka",
        "**\\[\\!ANSWER\\]** quokka",
        "```spoiler\nquokka\n```",
    ] {
        let text = format!("Before.\n\n{hidden}\n\nAfter.\n");
        let seen = for_students(&text);
        assert!(!seen.contains("quokka"), "{hidden}\n{seen}");
        assert!(
            seen.contains("Before.") && seen.contains("After."),
            "{seen}"
        );
        assert_eq!(warned_lines(&text, "[!ANSWER]"), [3], "{hidden}");
    }
}

#[test]
fn an_answer_that_is_only_labelled_gets_a_warning() {
    for text in [
        "> **Answer**\n> It dies.",
        "> **Réponse :** elle meurt.",
        "> *Lösung*\n>\n> Sie stirbt.",
        "**Respuesta correcta:** 5",
        "How many? (Answer: 5)",
        "- Answer\n\n    It dies.",
        "> [!NOTE] Solution\n> It dies.",
        "> [!info]- More\n> It dies.",
        "??? success \"Answer\"\nIt dies.",
        "Teacher's note: be quick.",
        "It dies. %% or not",
    ] {
        assert_eq!(warned_lines(text, "[!ANSWER]"), [1], "{text}");
    }
    assert_eq!(warned_lines("# A\n\n## Answer key", "[!ANSWER]"), [3]);
}

#[test]
fn a_lazy_line_stays_in_its_answer() {
    let text = "> [!ANSWER]\n> These:\na) quokka\nb) quokka\n";
    assert_eq!(for_students(text), "[]");
    assert_eq!(parse(text).diagnostics, []);
}

#[test]
fn a_fold_may_be_indented_under_its_question() {
    let text = "Why?\n\t<details><summary>Answer</summary>quokka</details>\n";
    assert_eq!(for_students(text), for_students("Why?"));
    assert_eq!(warned_lines(text, "[!ANSWER]"), [2]);
}

#[test]
fn rewriting_makes_no_error_of_its_own() {
    let text = "<!-- a --><img src=\"a.png\"> b\n    > [!ANSWER] c\n";
    assert_eq!(warned_lines(text, "students"), [2]);
}

#[test]
fn near_misses_of_markers_stay_errors() {
    for text in [
        "> [!SOLUTION]\n> 4",
        "> [!Lösung]- x\n> 4",
        "> [!anwser]\n> 4",
        "> [!teachers]\n> 4",
        ">!ANSWER\n> 4",
        "\\> [!ANSWER]\n\\> 4",
        ":::note\n> [ANSWER]\n> 4\n:::",
    ] {
        assert!(
            parse(text).diagnostics.iter().any(|it| it.is_error()),
            "{text}"
        );
    }
}

#[test]
fn ordinary_text_is_left_as_it_is() {
    for text in [
        "Answer: ________",
        "Answer the question:",
        "Teacher: Ms Lee",
        "Solution: count the neighbours first.",
        "a || b || c, ||v|| = 1 and x==1 or y==2",
        "It is 100%% sure!!!",
        "Use [[1, 2]] or [[0,1],[1,0]] as a[[i]].",
        "A. Smith agrees.",
        "The glider is bo$2bo$3o! or 2o$$2o$$o!",
        "US$50 is US$400 now. It costs $5-$10, or $5 or 10$.",
        "Costs $5 and $6. Pay $3, then 4$. A$B and C$D, or $6. See bo$obo$o!",
        "Write x=\"data:a,b\".",
    ] {
        let expected = without_spans(vec![Node::paragraph(text)]);
        assert_eq!(for_students(text), expected);
        assert_eq!(parse(text).diagnostics, [], "{text}");
    }
    let exported = for_students(r"\[1\] \[ \] \[a \= b\] \[x\_1\] \(see page 3\)");
    assert!(exported.contains("[1] [ ] [a = b] [x_1] (see page 3)"));
}

#[test]
fn math_is_read_in_each_of_its_spellings() {
    for (written, meant) in [
        (r"A \( n \times n \) or \(x\).", r"A $n \times n$ or $x$."),
        ("\\[\nN = c_k\n+ 1\n\\]", "$$N = c_k + 1$$"),
        (r"\[ a = b \]", "$$a = b$$"),
        ("```math\na^2\n```", "$$a^2$$"),
        ("\\(\u{a0}a\u{a0}+ b\u{a0}\\)", "$a + b$"),
        ("A $`a^2`$", "A $a^2$"),
        (
            "$$\na\n+ b\n- c\n* d\n=\n> e\n1. f\n$$",
            "$$a + b - c * d = > e 1. f$$",
        ),
        ("> $$ a % one\n> - b $$", "> $$a - b$$"),
        ("$$\na\n\n+ b\n$$", "$$a  + b$$"),
    ] {
        assert_eq!(for_students(written), for_students(meant));
        assert_eq!(parse(written).diagnostics, []);
    }
    assert_eq!(
        for_students(r"H$_2$O, 3$\times$3")
            .matches("\"tree\"")
            .count(),
        2
    );
}

#[test]
fn boxes_are_call_outs() {
    for written in [
        "> [!info]\n> Text.",
        "> [!TLDR]+\n> Text.",
        ":::note\nText.\n:::",
        "::: {.callout-note}\nText.\n:::",
        "!!! info\n    Text.",
        "<aside>\nText.\n\n</aside>",
    ] {
        assert_eq!(for_students(written), for_students("> [!NOTE]\n> Text."));
        assert_eq!(parse(written).diagnostics, []);
    }
    assert_eq!(
        for_students("<details><summary>Hint</summary>Look.</details>"),
        for_students("> [!HINT] Look.")
    );
}

#[test]
fn an_image_has_the_size_that_was_written() {
    let (wide, both) = (
        "\"width_pt\":150.0}",
        "\"width_pt\":144.0,\"height_pt\":72.0}",
    );
    for (text, size) in [
        ("![](a.png){width=200px}", wide),
        ("![](a.png){: width=\"200\" .left}", wide),
        ("![](a.png =200x)", wide),
        ("![[a.png|200]]", wide),
        ("![b|200](a.png)", wide),
        ("<img src=a.png width=200>", wide),
        (
            "<p align=\"center\">\n    <img src='a.png'\n  width=\"200\" />\n</p>",
            wide,
        ),
        ("<center><img src=a.png width=200>", wide),
        ("<!-- a --><img src=a.png width=200>", wide),
        (
            "<div>\n  <p>\n    <picture>\n    <img src=a.png width=200></picture></p>\n</div>",
            wide,
        ),
        ("<center>![](a.png =200x)</center>", wide),
        ("![](a.png){width=\"2in\"\nheight=\"1in\"}", both),
        ("<img src=\"a.png\" style=\"width: 50%\">", "\"width\":50}"),
        ("![](a.png){width = 50 %}", "\"width\":50}"),
    ] {
        let json = for_students(text);
        assert!(
            json.starts_with("[{\"type\":\"picture\",\"image\":{\"source\":\"a.png\""),
            "{json}"
        );
        assert!(json.ends_with(&format!("{size}}}]")), "{text}: {json}");
        assert_eq!(parse(text).diagnostics, []);
    }
}

#[test]
fn every_answer_among_lettered_items_stays_hidden() {
    let text = "> a) x\n    > [!note]- Why?\n> [!ANSWER]\n> Secret\n> b) y";
    assert!(!for_students(text).contains("Secret"));
}

#[test]
fn lettered_lists_keep_their_marker_and_their_start() {
    for (text, list) in [
        (
            "1. Which?\n   a) x\n   b) y",
            "\"start\":1,\"marker\":\"a)\"",
        ),
        ("(C) x\n\n(D) y", "\"start\":3,\"marker\":\"(A)\""),
        ("i.\u{a0}x\nii.\u{a0}y", "\"start\":1,\"marker\":\"i.\""),
        ("h) x\ni) y", "\"start\":8,\"marker\":\"a)\""),
        (
            "Which?\n**A.** x\n**B.** y",
            "\"start\":1,\"marker\":\"A.\"",
        ),
        ("1) Which?\na) x\nb) y\n2) Next", "\"start\":2,\"tight\""),
        (
            "> [!QUESTION]\n> a) x\n> b) y\n> [!ANSWER] b",
            "\"marker\":\"a)\"",
        ),
    ] {
        let json = for_students(text);
        assert!(
            json.contains(list) && json.contains("\"text\":\"y\""),
            "{json}"
        );
        assert_eq!(parse(text).diagnostics, []);
    }
}

#[test]
fn what_would_be_garbled_gets_a_warning_with_its_line() {
    for (text, advice, line) in [
        ("A 3*3 and a 4*4 board.", "\\*", 1),
        ("A\n\n.*.\n..*\n***", "```life", 3),
        (
            "  Pattern Period\n  ------- ------\n  Toad    2",
            "|---|",
            2,
        ),
        ("+---+---+\n| a | b\n+---+---+", "|---|", 1),
        ("Pattern\tPeriod\nToad\t2", "|---|", 1),
        (
            "- A\n\n        ```life\n        O\n        ```",
            "indent",
            3,
        ),
        ("- A\n        ```life\n        O\n        ```", "indent", 2),
        ("A\n\n\\`\\`\\`life  \nO  \n\\`\\`\\`", "backslash", 3),
        ("> [!QUESTION] Which?\n- [x] a\n- [ ] b", "ticks", 2),
        ("\\> \\[!QUESTION\\]\n\\> \\- \\[x\\] a", "backslashes", 1),
        ("A\n\n[TOC]", "links", 3),
        (":::note\nA\n:::\n\n\\(\\nonesuch\\)", "math", 5),
        ("!!! note\n    A\n\n    {{ b }}", "fact", 4),
        ("---\ntitle: Lesson #3\n---", "title: \"Lesson #3\"", 2),
    ] {
        assert_eq!(warned_lines(text, advice), [line], "{text}");
    }
    assert!(for_students("A 3*3 and a 4*4 board.").contains("A 3*3 and a 4*4 board."));
}

#[test]
fn settings_are_read_as_they_were_meant() {
    let read = |yaml: &str| {
        let mut settings = Settings::default();
        assert_eq!(settings.read(yaml, 0..yaml.len()), [], "{yaml}");
        settings
    };
    let curly = read("title: “Life: a game”\npaper: “letter”\nminutes: „45“\nlang: ‘de’");
    assert_eq!(
        (&*curly.title, curly.paper, curly.minutes, &*curly.lang),
        ("Life: a game", "us-letter", Some(45), "de")
    );
    assert_eq!(read("title: “A” and “B”  # two").title, "“A” and “B”");
    assert_eq!(read("title: [Draft] C#").title, "[Draft] C#");
    assert_eq!(read("ages: [11, 14]\nauthor: [A, B]").ages, "11–14");
    assert_eq!(
        read("ages:\n  - 11\n  - 12\n  - 13\nlang: no").ages,
        "11, 12, 13"
    );
    assert_eq!(
        parse("---\ntitle: Lesson #3\n---").settings.title,
        "Lesson #3"
    );
}

#[test]
fn a_block_in_a_box_keeps_its_wording_and_its_lines() {
    let block = "```life exercise\ntask: next\n\n .O.\n\nOO?\n```";
    let wording = parse(block).fences[0].wording();
    for text in [
        format!("%%a%% \\(b\\)\n\n:::note\n{block}\n:::"),
        format!("<details><summary>Hint</summary>\n\n{block}\n\n</details>"),
        format!("!!! note\n    {}", block.replace('\n', "\n    ")),
    ] {
        let fence = &parse(&text).fences[0];
        assert_eq!(fence.wording(), wording);
        assert_eq!(&text[fence.options[0].value_span.clone()], "next");
        let at = fence.pattern.text.find('?').unwrap();
        assert_eq!(&text[fence.pattern.span(at..at + 1)], "?");
    }
}

#[rustfmt::skip]
const PARTS: &[&str] = &[
    "\n", "\n", "\n\n", "> ", "- ", "1. ", "    ", "\t", " ", "# ", "é", "x", "3", "```", "$",
    "$$", "*", "\\", "\\(", "\\)", "\\[", "\\]", ":::", ":::spoiler é", "??? note\n    ", "%%",
    "||", ">!", "!<", "==", "[[", "]]", "![", "](", ")", " =2x)", "{width=2}", "{#é}", "[", "]",
    "<details>", "</details>", "<summary>", "</summary>", "<p hidden>", "<p>", "</p>",
    "<img src=\"é\">", "data:,é", "<!--", "-->", "\na) ", "\nb) ", "[!ANSWER]", "[!faq]- é?",
    "\\> \\[!ANSWER\\]", "Answer:", "www.é.org", "@", "|a|b|\n|-|-|\n", "[^a]", ": ",
    "]{.hidden}", "[!info|é]", "\\newpage", "\\pi", "~", "^", "\na\\) ", "\\(a\\)", "Q:",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_span_in_any_rewritten_text_points_into_the_file(
        parts in prop::collection::vec(prop::sample::select(PARTS), 0..24)
    ) {
        let text = parts.concat();
        let mut lesson = parse(&text);
        assert_nested(&text, &mut lesson.body, 0..text.len());
        for found in lesson.diagnostics {
            let span = found.fault.span.unwrap();
            prop_assert!(span.start <= span.end && span.end <= text.len());
        }
    }
}
