//! What lands on which page.

use typst::layout::{Frame, FrameItem, Size};

use crate::block::{Block, role_of};
use crate::diagnostic::SourceFile;
use crate::document::{Audience, Document, LinkTargets, Logo, Picture, Sources, Teacher, render};
use crate::export::Templates;
use crate::export::pdf::{Chapter, Cover, Sheet, Typesetter};
use crate::lesson::{Lesson, Settings};
use crate::resolve::{LessonBlocks, PatternFiles, Variant};
use crate::runner::{Budget, Cache, Runner};

/// What `i.svg` holds.
pub const IMAGE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";

pub fn words_in(frame: &Frame) -> String {
    let words = |(_, item): &(_, FrameItem)| match item {
        FrameItem::Group(group) => words_in(&group.frame),
        FrameItem::Text(text) => format!("{} ", text.text),
        _ => String::new(),
    };
    frame.items().map(words).collect()
}

pub fn image_sizes(frame: &Frame) -> Vec<Size> {
    let sizes = |(_, item): &(_, FrameItem)| match item {
        FrameItem::Group(group) => image_sizes(&group.frame),
        FrameItem::Image(_, size, _) => vec![*size],
        _ => Vec::new(),
    };
    frame.items().flat_map(sizes).collect()
}

/// The width and the words of each page of the teacher's edition.
pub fn pages(text: &str) -> Vec<(f64, String)> {
    let page = |frame: &Frame| {
        let words = words_in(frame);
        let words: Vec<&str> = words.split_whitespace().collect();
        (frame.width().to_mm().round(), words.join(" "))
    };
    typeset(text, IMAGE).iter().map(page).collect()
}

/// The teacher's edition, which must have no warning and no misprint. `image` is `i.svg`.
pub fn typeset(text: &str, image: &str) -> Vec<Frame> {
    let chapter = chapter::<Teacher>(text, image, Version::default());
    print(&[&chapter], None, &Templates::default())
}

/// Which of a course's sheets a text is.
#[derive(Clone, Copy, Default)]
pub struct Version<'a> {
    /// The book needs one for each lesson.
    pub name: Option<&'a str>,
    /// An index into the lesson's levels.
    pub level: Option<usize>,
    pub sheet: Option<Sheet<'a>>,
}

/// It must have no warning. Any `logo` is `image`.
pub fn chapter<A: Audience>(text: &str, image: &str, version: Version) -> Chapter {
    let (templates, cache, budget) = (Templates::default(), Cache::default(), Budget::default());
    let lesson = Lesson::parse(
        SourceFile::new("a.md", text),
        Settings::default(),
        "a",
        role_of,
    );
    let (words, runner) = (templates.words("en").unwrap(), Runner::new(&cache, &budget));
    let mut found = lesson.diagnostics.clone();
    let blocks = Block::read_all(&lesson.fences, &lesson.settings.rule, &mut found);
    let blocks = LessonBlocks {
        blocks: &blocks,
        settings: &lesson.settings,
        files: &PatternFiles::new(),
        file_name: "a.md",
    };
    let rendered = render(blocks, Variant::default(), &runner, &words, &mut found);
    let images = [("i.svg".into(), Ok(Vec::from(image).into()))].into();
    let logo = (!lesson.settings.logo.is_empty()).then(|| Logo {
        key: "i.svg".into(),
        source: None,
    });
    let sources = Sources {
        level: version.level,
        name: version.name.unwrap_or("a"),
        course_title: "",
        lesson: &lesson,
        words: &words,
        link_targets: &LinkTargets {
            logo,
            ..LinkTargets::default()
        },
        pictures: &Picture::load(&images, &cache),
    };
    let document = Document::<A>::new(sources, &rendered, &runner, &mut found);
    assert_eq!(found, []);
    Chapter::new(&document, version.sheet)
}

/// They must have no warning and no misprint.
pub fn print(chapters: &[&Chapter], cover: Option<&Cover>, templates: &Templates) -> Vec<Frame> {
    let typesetter = Typesetter {
        templates,
        installed_fonts: &|| None,
    };
    let typeset = typesetter.typeset(chapters, cover).unwrap();
    assert_eq!(typeset.warnings, []);
    assert_eq!(typeset.misprints, []);
    let pages = typeset.pages.pages().iter();
    pages.map(|page| page.frame.clone()).collect()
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
