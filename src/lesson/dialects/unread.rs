//! Warns of forms that lifedoc does not read, and that Markdown would garble without a word.

use super::line::Line;
use super::{Changes, Layout, raw_math};
use crate::lesson::labels::{HOW_TO_HIDE, Label};

/// Keeps the stars of `3*3 and 4*4`, which Markdown takes for emphasis.
pub fn stars(layout: &Layout, changes: &mut Changes) {
    for span in &layout.emphases {
        let written = &layout.text[span.clone()];
        let inner = written.trim_matches('*');
        let (before, after) = (layout.before(span.start), layout.after(span.end));
        let is_between_factors = (before.is_ascii_alphanumeric() || before == ')')
            && (after.is_ascii_alphanumeric() || after == '(');
        // `un*believ*able` is emphasis.
        let is_syllable = inner.len() > 1 && inner.chars().all(char::is_alphabetic);
        if !written.starts_with('*') || !is_between_factors || is_syllable {
            continue;
        }
        for (at, _) in written.match_indices('*') {
            let offset = span.start + at;
            if !(layout.is_text(offset) || layout.is_code(offset) || layout.is_math(offset)) {
                changes.insert(span.start + at, "\\");
            }
        }
        let cause = "these stars are kept, though Markdown would take them for emphasis";
        changes.warn(
            span.clone(),
            cause,
            "write `\\*` for a star, or × for times",
        );
    }
}

/// Leaves out a request for a table of contents.
pub fn contents(layout: &Layout, changes: &mut Changes) {
    let requests = ["[toc]", "[[toc]]", "[[_toc_]]", "{:toc}", "\\[toc\\]"];
    for line in layout.lines() {
        let span = line.content_span();
        let is_request = |request: &&str| request.eq_ignore_ascii_case(line.content());
        if requests.iter().any(is_request) && layout.is_text(span.end - 1) {
            let cause = "a lesson has no table of contents, so this is left out";
            let hint = "remove it, or list links to the headings: `- [Rules](#rules)`";
            changes.warn(span.clone(), cause, hint);
            changes.replace(span, "");
        }
    }
}

pub fn warn(layout: &Layout, changes: &mut Changes) {
    let is_prose = |line: &Line| !line.is_blank() && !layout.is_code(line.content_span().start);
    let lines: Vec<Line> = layout.lines().collect();
    for paragraph in lines.split(|line| !is_prose(line)) {
        drawing(paragraph, changes);
        raw_math::warn(layout, paragraph, changes);
        table(layout, paragraph, changes);
        for &line in paragraph {
            single_line(line, changes);
        }
    }
    for block in &layout.indented_code {
        let first = layout.line_at(block.start);
        let lines = [first].into_iter().chain(layout.lines_after(block.start));
        let mut lines = lines.take_while(|line| line.start < block.end);
        if let Some(line) = lines.find(|line| opens_life(line.content(), "")) {
            let cause =
                "this block is indented too far, so it is shown as code and not as a figure";
            let hint = "indent its lines only as far as the text above them";
            changes.warn(line.content_span(), cause, hint);
        }
    }
    for at in layout.find("^[").filter(|&at| layout.is_text(at)) {
        if layout.text[at + 2..].starts_with(char::is_alphabetic) && layout.is_text(at + 1) {
            let hint = "write `[^note]` here, and on a line of its own `[^note]: Its text.`";
            changes.warn(at..at + 2, "this footnote is shown as plain text", hint);
        }
    }
}

/// `escape` is what stands before each backtick.
fn opens_life(content: &str, escape: &str) -> bool {
    let fences = ["`", "~"].map(|sign| format!("{escape}{sign}").repeat(3));
    let rest = fences.iter().find_map(|fence| content.strip_prefix(fence));
    let word = rest.and_then(|rest| rest.trim_start_matches(['\\', '`', '~', ' ']).get(..4));
    word.is_some_and(|word| word.eq_ignore_ascii_case("life"))
}

fn single_line(line: Line, changes: &mut Changes) {
    let (content, span) = (line.content(), line.content_span());
    let text = line.text[line.lead().len()..].trim_start_matches("\\> ");
    let plain = content.replace('\\', "");
    let is_box = ["???", "!!!", ":::"].iter().any(|it| plain.starts_with(it));
    let is_escaped_fold =
        content.starts_with('\\') && ["<details", "%%"].iter().any(|it| plain.starts_with(it));
    if text.starts_with('\\') && opens_life(text, "\\") {
        let cause = "an export has put backslashes into this block, so there is no figure";
        let hint = "remove every backslash from it, so that it opens with ```life; \
             in Google Docs or Word, make it a code block before you export";
        changes.warn(span, cause, hint);
    } else if is_escaped_fold
        || (is_box && Label::within(content).is_some_and(|label| label != Label::Hint))
    {
        let cause = "this hides nothing, so students would see what follows";
        changes.warn(span, cause, HOW_TO_HIDE);
    } else if content.starts_with(":::") && content.contains(char::is_alphabetic) {
        let hint = "end it with a line of `:::`, or write `> [!NOTE]`";
        changes.warn(span, "this box is never closed, so it is plain text", hint);
    }
}

/// Rows of cells outside a block run into one line, and lose their stars.
fn drawing(paragraph: &[Line], changes: &mut Changes) {
    let is_row = |line: &Line| {
        let row = line.content();
        row.len() > 1 && row.chars().all(|sign| ".*Oo \\".contains(sign))
    };
    for rows in paragraph.split(|line| !is_row(line)) {
        let has = |signs: &[char]| rows.iter().any(|row| row.content().contains(signs));
        if rows.len() > 1 && has(&['.']) && has(&['*', 'O', 'o']) {
            let cause = "these rows of cells are read as prose, so they lose their shape";
            let hint = "put a line of ```life still above them, and a line of ``` below";
            changes.warn(rows[0].content_span(), cause, hint);
        }
    }
}

/// Pandoc's tables of hyphens, and rows with tabs as a word processor pastes them.
fn table(layout: &Layout, paragraph: &[Line], changes: &mut Changes) {
    let is_ruler = |line: &&Line| {
        let ruler = line.content();
        let is_simple = ruler.split_whitespace().count() > 1
            && ruler.split_whitespace().any(|part| part.len() > 2)
            && ruler.chars().all(|sign| "- ".contains(sign));
        let is_grid = ruler.starts_with("+-")
            && ruler.ends_with("-+")
            && ruler.chars().all(|sign| "+-:".contains(sign));
        (is_simple || is_grid) && paragraph.len() > 1
    };
    let has_tabs = |line: &Line| {
        let text = line.text[line.lead().len()..].trim_end();
        // A tab after a letter or a bullet belongs to a list.
        let is_item = text.matches('\t').count() == 1
            && (text.split('\t').next())
                .is_some_and(|first| first.ends_with(['.', ')', '•', '◦', '▪', '\u{f0b7}']));
        text.contains('\t') && !is_item && !layout.is_in_table(line.content_span().start)
    };
    let mut pairs = paragraph.array_windows();
    let tabbed = pairs.find(|[first, second]| has_tabs(first) && has_tabs(second));
    if let Some(line) = paragraph.iter().find(is_ruler).or(tabbed.map(|[a, _]| a)) {
        let hint = "write each row as `| Toad | 2 |`, with `|---|---|` under the first; \
             Pandoc does so with `-t gfm`";
        changes.warn(line.content_span(), "this table loses its columns", hint);
    }
}
