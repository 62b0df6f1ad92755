use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn parse(text: &str) -> Lesson {
    Lesson::parse(Source::new("a.md", text), Settings::default(), "a")
}

fn errors(text: &str) -> Vec<String> {
    parse(text)
        .diagnostics
        .into_iter()
        .filter(Diagnostic::is_error)
        .map(|found| found.fault.message)
        .collect()
}

fn words(blocks: &[Block]) -> String {
    let mut words = String::new();
    Block::walk(&mut blocks.to_vec(), Place::default(), &mut |block, _| {
        words.extend(block.inlines().into_iter().map(|run| Inline::plain(run)));
    });
    words
}

#[test]
fn the_title_comes_from_the_settings_a_heading_or_the_name() {
    assert_eq!(parse("---\ntitle: A\n---\n# B\n").settings.title, "A");
    let lesson = parse("# B\n\ntext\n");
    assert_eq!(
        (lesson.settings.title.as_str(), lesson.body.len()),
        ("B", 1)
    );
    assert_eq!(parse("text").settings.title, "a");
}

#[test]
fn a_question_gathers_its_hint_and_answer_however_they_are_spaced() {
    for text in [
        "> [!QUESTION] lines: 5\n> Why?\n\n> [!HINT]\n> Look.\n\n> [!ANSWER]\n> So.\n",
        "> [!question] lines: 5\n> Why?\n> [!Hint]- Look.\n>\n> [!ANSWER] So.\n",
        "> [!QUESTION] lines: 5\n> Why?\n>\n> > [!HINT]\n> > Look.\n>\n> > [!ANSWER]\n> > So.\n",
    ] {
        let lesson = parse(text);
        let [Block::Exercise(exercise)] = &lesson.body[..] else {
            panic!("{:?}", lesson.body)
        };
        assert_eq!(
            [&exercise.prompt, &exercise.hints, &exercise.answer].map(|part| words(part)),
            ["Why?", "Look.", "So."]
        );
        assert_eq!(exercise.grading.lines, Some(5));
    }
}

#[test]
fn an_answer_that_would_stay_visible_is_an_error() {
    for text in [
        "> [!ANSWERS]\n> 4\n",
        "> [ANSWER]\n> 4\n",
        "> ![Answer] 4\n",
        "[!ANSWER]\n4\n",
        "> - a\n> [!ANSWER]\n> 4\n",
        "a\n[!TEACHER] b\n",
        "> **[!ANSWER]**\n> 4\n",
        "> [!ANSWER]\n> 4\n> ---\n",
        "> [!ANSWER]: 4\n",
        "<details>\n> [!ANSWER]\n> 4\n",
        "Why?[^a]\n\n> [!ANSWER]\n> So.\n>\n> [^a]: 4\n",
    ] {
        assert_eq!(errors(text).len(), 1, "{text}");
    }
}

/// Each message with the text that it points at.
fn messages(text: &str) -> Vec<String> {
    let message = |found: Diagnostic| {
        format!(
            "{}: {}",
            found.fault.message,
            &text[found.fault.span.unwrap()]
        )
    };
    parse(text).diagnostics.into_iter().map(message).collect()
}

#[test]
fn what_may_have_slipped_out_of_an_answer_gets_a_word() {
    for text in [
        "> [!ANSWER]\n\n> So.",
        "> [!ANSWER]\n\nSo.",
        "> [!ANSWER]\n> First.\n\n> So.",
        "> [!TEACHER]\n> Reasons:\n- So.",
        "> [!ANSWER]\n> Like this:\n```life\nOO\n```",
        "> [!QUESTION] Why? [!ANSWER] So.",
        "> [\u{a0}!ANSWER]\n> So.",
        "> (!ANSWER) So.",
        "> \\[!ANSWER\\]\n> So.",
        "> **Answer:** So.",
        "Why?\n\n\t> [!ANSWER]\n\t> So.",
        "OOO\n```\n\n> [!ANSWER]\n> So.",
        "```python\n\n> [!ANSWER]\n> So.",
        "<!— So. —>",
    ] {
        assert!(
            messages(text)
                .iter()
                .any(|message| message.contains("students w")),
            "{text}"
        );
    }
}

#[test]
fn markup_that_would_print_as_it_is_gets_a_word() {
    for (text, message) in [
        (
            "# A\n\n---\npaper: letter\n---\n",
            "setting is shown as plain text: paper: letter",
        ),
        ("Title: A\n", "setting is shown as plain text: Title: A"),
        (
            "> [!QUESTION]\n> lines: 6\n> Why?",
            "option is shown as plain text: lines: 6",
        ),
        (
            "> [!QUESTION] point: 3\n> Why?",
            "unknown option `point`:  point: 3",
        ),
        ("##Practice", "heading is shown as plain text: ##Practice"),
        ("•\tOne", "bullet is shown as plain text: •\tOne"),
        ("| a | b |", "row is shown as plain text: | a | b |"),
        (
            "See ![x](a b.jpg).",
            "image is shown as plain text: ![x](a b.jpg)",
        ),
        ("|a|\n|-|\n|b|c|", "left out: |c|"),
    ] {
        assert!(
            matches!(&messages(text)[..], [only] if only.ends_with(message)),
            "{:?}",
            messages(text)
        );
    }
}

#[test]
fn what_is_plainly_meant_gets_none() {
    for text in [
        "> [!ANSWER]\n> So.\n\n- a list\n\n> [!TEACHER] A\n\n> [!NOTE] B\n\n> A quote.",
        "> [!ANSWER]\n> So.[^a]\n>\n> [^a]: A {{ Gosper glider\n> gun.period }}.",
        "> \\[!ANSWER] is a marker.",
        "> [!ANSWER]\n> So.\n```life exercise\nOOO\n```",
        "```markdown\n> [!ANSWER]\n```\n\nWrite `[!ANSWER]` or \\[!ANSWER].",
        "|a|b|\n|-|-|\n|c|\n|`d`|e\\|f| \n\n> |a|b\n> |-|-\n> |c|d\n> |e|f",
        "> [!QUESTION] Point: is it so?\n\nPaper: one sheet each.\n\n#life",
    ] {
        assert_eq!(messages(text), [""; 0]);
    }
}

#[test]
fn a_picture_may_have_a_width_and_a_tab_is_a_space() {
    let body = parse("![a](b.png){ width=30% }\n\nc\td").body;
    assert!(matches!(&body[0], Block::Picture { image } if image.width == Some(30)));
    assert_eq!(words(&body), "c d");
}

#[test]
fn blocks_know_their_place_and_their_lines() {
    let text =
        "> [!TEACHER]\n> 1. a\n>\n>    ```life still\n>    id: x\n>    OO\n>    O?\n>    ```\n";
    let block = &parse(text).blocks[0];
    assert_eq!(
        block.place,
        Place {
            secret: true,
            asking: false,
            depth: 2
        }
    );
    assert_eq!(&text[block.pattern.span(4..5)], "?");
}

#[test]
fn open_blocks_and_comments_are_errors() {
    for text in [
        "```life\n3o!\n\ntext\n",
        "```life\n3o!\n\n```life\n2o!\n```\n",
        "<!-- a\n\nb\n",
    ] {
        assert!(errors(text)[0].contains("never closed"), "{text}");
    }
}

#[test]
fn html_is_text_unless_it_is_known() {
    let lesson =
        parse("H<sub>2</sub>O<!-- x --> <b>b</b>\n\n<div>\nc</div>\n\n<!-- pagebreak -->\n");
    assert_eq!(words(&lesson.body), "H2O <b>b</b><div> c</div>");
    assert_eq!(lesson.diagnostics.len(), 2);
    assert!(matches!(lesson.body[2], Block::PageBreak));
}

#[test]
fn facts_are_not_looked_for_in_code_or_after_a_backslash() {
    assert_eq!(
        words(&parse(r"`{{ a.b }}` \{{ a.b }} {{ a.final_population }}.").body),
        "{{ a.b }} {{ a.b }} …."
    );
}

#[test]
fn a_mistyped_fence_gets_a_word() {
    for text in [
        "'''life\nOOO\n'''",
        "´´´life",
        "```lfe\nOOO\n```",
        "```{life}\n```",
        "```life-still\n```",
        "```\nlife\n```",
        "```exercise\nOOO\n```",
    ] {
        assert!(
            parse(text).diagnostics[0]
                .fault
                .message
                .contains("no figure"),
            "{text}"
        );
    }
    assert_eq!(
        parse("``life`` is code.\n\n“Life” is a game.\n\n```lisp\n```").diagnostics,
        []
    );
}

#[test]
fn deep_nesting_is_refused() {
    assert!(errors(&format!("{} a", ">".repeat(5000)))[0].contains("nested"));
    assert!(errors(&"<sub>".repeat(5000))[0].contains("nested"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_fault_in_any_text_points_into_it(parts in prop::collection::vec(prop::sample::select(vec![
        "\n", "\n\n", "> ", "- ", "1. ", "    ", "\t", "# ", "---\n", "```life", "```", "é", "a: b", "[!ANSWER]", "[!QUESTION] lines: 2",
        "{{", "}}", "a.b", "\\", "$", "$$", "^", "*", "**", "[", "](", ")", "![", "[^a]", ": ", "<sub>", "</sub>", "<!--", "-->", "<p>",
        "|a|b|\n|-|-|\n", "|", "[ ] ", "&amp;",
    ]), 0..30)) {
        let text = parts.concat();
        for found in parse(&text).diagnostics {
            prop_assert!(found.fault.span.is_some_and(|span| span.start <= span.end && span.end <= text.len()));
        }
    }
}
