//! What lands on which page.

use typst::layout::{Frame, FrameItem};

use super::*;
use crate::diagnostic::Source;
use crate::figure::{Bench, Chance, Context, Files, Findings, Studio};
use crate::handout::{Directory, Setting, Workshop};
use crate::lesson::Lesson;

fn words_in(frame: &Frame) -> String {
    let words = |(_, item): &(_, FrameItem)| match item {
        FrameItem::Group(group) => words_in(&group.frame),
        FrameItem::Text(text) => format!("{} ", text.text),
        _ => String::new(),
    };
    frame.items().map(words).collect()
}

/// The width and the words of each page of the teacher's edition.
fn pages(text: &str) -> Vec<(f64, String)> {
    let (templates, studio, findings) = (Templates::default(), Studio::default(), Findings::new());
    let lesson = Lesson::parse(Source::new("a.md", text), Settings::default(), "a");
    let words = templates.words("en").unwrap();
    let context = Context {
        bench: Bench::new(&studio, &findings),
        words: &words,
        text_size: lesson.settings.text_size,
    };
    let mut found = lesson.diagnostics.clone();
    let workshop = Workshop::new(
        &lesson,
        &context,
        &Files::new(),
        Chance::default(),
        &mut found,
    );
    let setting = Setting {
        name: "a",
        course: "",
        directory: &Directory::new(),
        pictures: &BTreeMap::new(),
    };
    let chapter = Chapter::new(
        &Document::new(&workshop, setting, Edition::Teacher, &mut found),
        None,
    );
    let layout = world::lay_out(&templates, files(&[&chapter], None)).unwrap();
    assert_eq!([found, layout.warnings].concat(), []);
    let page = |frame: &Frame| {
        (
            frame.width().to_mm().round(),
            words_in(frame)
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        )
    };
    layout
        .document
        .pages()
        .iter()
        .map(|laid_out| page(&laid_out.frame))
        .collect()
}

#[test]
fn headings_captions_and_questions_stay_with_what_they_belong_to() {
    let section = |n: usize| {
        format!(
            "{}## Head{n}x\n\n```life filmstrip\ngenerations: {n}01..{n}02\ncaption: Cap{n}x\n\nOOO\n```\n\n\
             ```life exercise\nprompt: Ask{n}x\nhint: Hint{n}x\ngenerations: {}\n\nOOO\n```\n\n",
            "Filler.\n\n".repeat(n * 3 % 11),
            1 + n % 4,
        )
    };
    let pages = pages(&format!(
        "# Title\n\n{}",
        (1..=9).map(section).collect::<String>()
    ));
    let page_of = |words: String| {
        pages
            .iter()
            .position(|(_, page)| page.contains(&words))
            .expect(&words)
    };
    assert!(pages.len() > 4);
    for n in 1..=9 {
        let figure = page_of(format!("Generation {n}01"));
        assert_eq!(
            [page_of(format!("Head{n}x")), page_of(format!("Cap{n}x"))],
            [figure; 2]
        );
        assert_eq!(page_of(format!("Ask{n}x")), page_of(format!("Hint{n}x")));
    }
}

#[test]
fn what_is_taller_than_a_page_is_continued_and_not_cut_off() {
    let question = format!(
        "> [!QUESTION]\n{}",
        (0..70)
            .map(|n| format!("> Line{n}x\n>\n"))
            .collect::<String>()
    );
    let pages = pages(&format!(
        "---\npaper: letter\n---\n{question}\n```life filmstrip\ngenerations: 79\ncaption: Last\n\nOOO\n```\n"
    ));
    assert!(pages.iter().all(|(width, _)| *width == 216.0));
    assert!(!pages[0].1.contains("Line69x") && pages[1].1.contains("Line69x"));
    let last = &pages[pages.len() - 1].1;
    assert!(
        last.contains("Generation 79") && last.contains("Last") && !last.contains("Generation 0"),
        "{last}"
    );
}

#[test]
fn markup_in_text_is_printed_as_it_is() {
    let text = "#panic() = @ref // /* \"q\" -- ~ <label";
    assert!(
        pages(&format!(
            "a `{text}`\n\nb {}",
            text.replace(['*', '<', '~'], "")
        ))[0]
            .1
            .contains(text)
    );
}
