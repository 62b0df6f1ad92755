//! Divides a lesson's text into cells, the pieces that are edited, moved and deleted whole.
//!
//! Cells are whole lines, in order, and never overlap. Between them lie only blank lines, the
//! front matter and the title.

use serde::{Deserialize, Serialize};

use super::lesson_text::LessonText;
use super::offsets::{Offsets, Range};
use super::{Ask, Notebook};
use crate::diagnostic::{Fault, Span};
use crate::lesson::{Fence, Lesson, Node, NodeKind, Role, front_matter};

/// It waits for no figure.
#[derive(Deserialize)]
pub struct Outline(LessonText);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum CellKind {
    Text,
    /// A question in the author's words.
    Question,
    /// An answer or a note that students do not get.
    Secret,
    PageBreak,
    Figure,
    Exercise,
    Definition,
    /// What shows elsewhere or nowhere, such as a footnote's text or a comment.
    Aside,
}

#[derive(Serialize)]
pub struct Cell {
    #[serde(skip)]
    pub span: Span,
    #[serde(flatten)]
    range: Range,
    kind: CellKind,
    blocks: Vec<BlockPlace>,
}

#[derive(Serialize)]
struct BlockPlace {
    #[serde(flatten)]
    range: Range,
    /// The value of its `id`.
    id: Option<Range>,
}

impl Ask for Outline {
    type Reply = Vec<Cell>;

    fn answer(self, notebook: &Notebook) -> Result<Vec<Cell>, Fault> {
        let lesson = self.0.parse(notebook)?;
        cells(&lesson, &self.0.text)
    }
}

/// Fails if the lesson was not read from `text`, as when that is too long.
pub fn cells(lesson: &Lesson, text: &str) -> Result<Vec<Cell>, Fault> {
    if lesson.source.text != text {
        return Err(super::lesson_text::first_error(lesson.diagnostics.clone()));
    }
    let offsets = Offsets::new(text);
    let mut fences = lesson.fences.iter().peekable();
    let mut cells = Vec::new();
    for (span, kind) in pieces(lesson) {
        let mut blocks = Vec::new();
        while let Some(fence) = fences.next_if(|fence| fence.span.start < span.end) {
            blocks.push(block_place(fence, text, &offsets));
        }
        cells.push(Cell {
            range: offsets.range(&span),
            span,
            kind,
            blocks,
        });
    }
    Ok(cells)
}

fn block_place(fence: &Fence, text: &str, offsets: &Offsets) -> BlockPlace {
    let length = text[fence.span.clone()].trim_end().len();
    let id = fence.options.iter().find(|line| line.name == "id");
    BlockPlace {
        range: offsets.range(&(fence.span.start..fence.span.start + length)),
        id: id.map(|line| offsets.range(&line.value_span)),
    }
}

fn pieces(lesson: &Lesson) -> Vec<(Span, CellKind)> {
    let text = lesson.source.text.as_str();
    let mut known: Vec<(Span, Option<CellKind>)> = lesson
        .body
        .iter()
        .map(|node| (whole_lines(text, &node.span), Some(kind_of(node, lesson))))
        .collect();
    let title = lesson.title_span();
    if !title.is_empty() && lesson.body.iter().all(|node| node.span != title) {
        known.push((whole_lines(text, &title), None));
    }
    known.sort_by_key(|(span, _)| span.start);

    let mut pieces = Vec::new();
    let mut done = front_matter(text).map_or(0, |(_, end)| end);
    let mut follows_title = false;
    for (span, kind) in known {
        add_asides(text, done..span.start.max(done), follows_title, &mut pieces);
        done = done.max(span.end);
        follows_title = kind.is_none();
        let Some(kind) = kind else { continue };
        match pieces.last_mut() {
            // A line such as `:::` belongs to what it touches.
            Some(last @ (_, CellKind::Aside)) if touches(text, &last.0, &span) => {
                *last = (last.0.start..span.end, kind);
            }
            Some((last, _)) if span.start < last.end => last.end = done,
            _ => pieces.push((span, kind)),
        }
    }
    add_asides(text, done..text.len(), follows_title, &mut pieces);
    pieces
}

/// Adds the text that no node came from.
fn add_asides(text: &str, gap: Span, follows_title: bool, pieces: &mut Vec<(Span, CellKind)>) {
    if text[gap.clone()].trim().is_empty() {
        return;
    }
    let span = whole_lines(text, &gap);
    let first_line = text[span.clone()].lines().next().unwrap_or_default();
    match pieces.last_mut() {
        Some((last, _)) if !follows_title && touches(text, last, &span) => {
            // Blank lines may lie within a comment, so only a line of its own is taken.
            if first_line.contains("<!--") || first_line.contains("%%") {
                pieces.push((span, CellKind::Aside));
            } else {
                last.end = span.start + first_line.len();
                let rest = last.end..span.end;
                add_asides(text, rest, true, pieces);
            }
        }
        _ => pieces.push((span, CellKind::Aside)),
    }
}

/// Whether no blank line lies between them.
fn touches(text: &str, above: &Span, below: &Span) -> bool {
    below.start <= above.end || text[above.end..below.start].matches('\n').count() < 2
}

/// From the start of its first line with ink to the end of its last, without the line break.
fn whole_lines(text: &str, span: &Span) -> Span {
    let part = &text[span.clone()];
    let first = span.end - part.trim_start().len();
    let last = (span.start + part.trim_end().len()).max(first);
    let start = text[..first].rfind('\n').map_or(0, |newline| newline + 1);
    start..text[last..].find('\n').map_or(text.len(), |end| last + end)
}

fn kind_of(node: &Node, lesson: &Lesson) -> CellKind {
    match (node.block().map(|at| lesson.fences[at].role), &node.kind) {
        (Some(Role::Figure), _) => CellKind::Figure,
        (Some(Role::Exercise), _) => CellKind::Exercise,
        (Some(Role::Definition), _) => CellKind::Definition,
        (None, NodeKind::Exercise(_)) => CellKind::Question,
        (None, NodeKind::Secret(_)) => CellKind::Secret,
        (None, NodeKind::PageBreak) => CellKind::PageBreak,
        (None, _) => CellKind::Text,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::block::role_of;
    use crate::diagnostic::SourceFile;
    use crate::lesson::Settings;

    fn parse(text: &str) -> Lesson {
        let source = SourceFile::new("a.md", text);
        Lesson::parse(source, Settings::default(), "a", role_of)
    }

    fn sources(text: &str) -> Vec<(&str, CellKind)> {
        let pieces = pieces(&parse(text)).into_iter();
        pieces.map(|(span, kind)| (&text[span], kind)).collect()
    }

    #[test]
    fn an_exercise_is_one_cell_with_its_answer() {
        let exercise = "```life exercise\nOOO\n```\n\n> [!ANSWER]\n> Yes.";
        let text =
            format!("---\nlang: de\n---\n# Title\n\nOne\ntwo.\n\n<!-- é -->\n\n{exercise}\n");
        assert_eq!(
            sources(&text),
            [
                ("One\ntwo.", CellKind::Text),
                ("<!-- é -->", CellKind::Aside),
                (exercise, CellKind::Exercise)
            ]
        );
    }

    #[test]
    fn another_editors_container_is_one_cell() {
        let note = ":::note\nOne.\n\nTwo.\n:::";
        let text = format!("Before.\n\n{note}\n\n[^a]: A note.\n\nAfter.[^a]");
        let cells: Vec<&str> = sources(&text).into_iter().map(|cell| cell.0).collect();
        assert_eq!(cells, ["Before.", note, "[^a]: A note.", "After.[^a]"]);
    }

    const LINES: [&str; 22] = [
        "",
        "",
        "",
        "Words é.",
        "## Heading",
        "- item",
        "  more",
        "> [!QUESTION]",
        "> [!ANSWER]",
        "> quoted",
        "```life",
        "```",
        "OOO",
        "<!--",
        "-->",
        "<!-- pagebreak -->",
        ":::tip",
        ":::",
        "a $$x$$ b",
        "[^a]: note",
        "| a |",
        "|---|",
    ];

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(15), ..Config::default() })]

        #[test]
        fn cells_are_whole_lines_that_cover_the_text(
            lines in prop::collection::vec(prop::sample::select(&LINES[..]), 0..14),
        ) {
            let front = "---\ntitle: T\n---\n";
            let text = format!("{front}{}", lines.join("\n"));
            let mut done = front.len();
            for (span, _) in pieces(&parse(&text)) {
                prop_assert!(span.start >= done && text[..span.start].ends_with('\n'));
                prop_assert!(span.end == text.len() || text[span.end..].starts_with('\n'));
                prop_assert_eq!(text[done..span.start].trim(), "");
                done = span.end;
            }
            prop_assert_eq!(text[done..].trim(), "");
        }
    }
}
