//! Lines that are valid Markdown, and almost surely not what their author meant.

use super::excerpt::Excerpt;
use super::inline::Image;
use super::labels::is_among;
use super::leaks;
use super::tree::Grading;
use super::values::option_name;
use crate::diagnostic::{Diagnostic, Fault, Span, nearest};

/// Settings whose names no sentence would start with.
const SETTINGS: [&str; 7] = [
    "title",
    "lang",
    "paper",
    "theme",
    "text-size",
    "name-line",
    "self-check",
];
/// Kinds of block that no programming language is named after.
const KINDS: [&str; 7] = [
    "exercise",
    "still",
    "animation",
    "filmstrip",
    "gallery",
    "census",
    "neighbourhood",
];

/// Looks at a line of prose that starts at `start`.
pub fn in_prose(source: &str, start: usize, in_quote: bool) -> Option<Diagnostic> {
    let line = source[start..].lines().next()?;
    let is_escaped = source[..start].ends_with('\\');
    let span = start..start + line.len();
    if in_quote && let Some(leak) = leaks::in_line(line, span.clone()) {
        return Some(leak).filter(|leak| !(is_escaped && leak.is_error()));
    } else if is_escaped {
        return None;
    }
    let marks = ['\'', '´', '‘', '’', '"', '“', '”', '`'];
    let lower = line.chars().take(40).collect::<String>().to_lowercase();
    let after_marks = lower.trim_start_matches(marks);
    if lower.chars().count() - after_marks.chars().count() >= 2
        && after_marks.starts_with("life")
        && !after_marks.contains(marks)
    {
        let mut found = mistyped_fence(span);
        if line.starts_with("```") && source[..start].ends_with([' ', '\t']) {
            let hint = "indent its lines only as far as the text above them";
            found.fault.hints.insert(0, hint.into());
        }
        return Some(found);
    }
    let key = option_name(if start == 0 { &lower } else { line }).unwrap_or_default();
    let (what, hint) = if SETTINGS.contains(&key) && !in_quote {
        (
            "setting",
            "settings go at the very top, with a line of three hyphens above and below them: ---",
        )
    } else if Grading::NAMES.contains(&key) && in_quote {
        (
            "option",
            "a question's options go on its first line: `> [!QUESTION] points: 3, lines: 6`",
        )
    } else if line.starts_with("##")
        && line
            .trim_start_matches('#')
            .starts_with(char::is_alphabetic)
    {
        ("heading", "put a space after the last #")
    } else if line.starts_with(['•', '◦', '▪', '\u{f0b7}']) {
        (
            "bullet",
            "start each item of a list with a hyphen and a space",
        )
    } else if line.starts_with('|')
        && line.trim_end().ends_with('|')
        && line.matches('|').count() > 2
    {
        (
            "row",
            "a table's second line has hyphens for each of its columns, as in |---|---|",
        )
    } else {
        return None;
    };
    Some(Diagnostic::warning(
        Fault::new(format!("this {what} is shown as plain text"))
            .at(span)
            .hint(hint),
    ))
}

/// Looks at a run of text for an image that Markdown did not take for one.
pub fn in_text(run: &Excerpt, is_escaped: impl Fn(usize) -> bool) -> Option<Diagnostic> {
    let start = run
        .text
        .find("![")
        .filter(|&at| !is_escaped(at) && !is_escaped(at + 1))?;
    let (_, target) = run.text[start..].split_once("](")?;
    let (name, rest) = target
        .split_once(')')
        .filter(|(name, _)| name.contains(' '))?;
    let fault = Fault::new("this image is shown as plain text")
        .at(run.span(start..run.text.len() - rest.len()));
    Some(Diagnostic::warning(fault.hint(format!(
        "a name with spaces goes in angle brackets: (<{name}>)"
    ))))
}

/// Looks for a numbered caption in an image's description, where Pandoc has its captions.
pub fn in_image(source: &str, image: &Image) -> Option<Diagnostic> {
    let (name, rest) = image
        .alt
        .split_at(image.alt.find(|it: char| it.is_ascii_digit())?);
    let name = name.trim_end().trim_end_matches('.').to_lowercase();
    let caption = rest.trim_start_matches(|sign: char| !sign.is_alphabetic());
    let below = &source[image.span.end..];
    let is_repeated = below[..below.floor_char_boundary(500)].contains(caption);
    let names = "figure fig table diagram abbildung abb tabelle tableau figura tabla";
    let fault = Fault::new("this caption only describes the image, so it is not printed")
        .at(image.span.clone())
        .hint("put it after the file's name: `![What it shows](a.png \"The caption\")`");
    (is_among(&name, names) && image.title.is_empty() && !is_repeated)
        .then(|| Diagnostic::warning(fault))
}

/// Looks at a table's row. Markdown drops the cells that have no heading.
pub fn in_row(source: &str, row: Span, last_cell: &Span) -> Option<Diagnostic> {
    let rest = source.get(last_cell.end..row.end)?;
    let extra = rest.trim_matches(|letter: char| letter == '|' || letter.is_whitespace());
    let fault =
        Fault::new("this row has more cells than the table has columns, so they are left out");
    let hint = "add a heading for them, or write \\| for a bar within a cell";
    (!extra.is_empty()).then(|| Diagnostic::warning(fault.at(last_cell.end..row.end).hint(hint)))
}

/// Looks at a block of code that is no `life` block.
pub fn in_code(language: &str, first_line: &str, opening: Span) -> Option<Diagnostic> {
    let language = language.trim_matches(['{', '}', '.']).to_lowercase();
    let near = language.starts_with("life")
        || KINDS.contains(&language.as_str())
        || (nearest(&language, ["life"]).is_some()
            && !["file", "line", "lite"].contains(&language.as_str()));
    (near || (language.is_empty() && first_line.trim().eq_ignore_ascii_case("life")))
        .then(|| mistyped_fence(opening))
}

fn mistyped_fence(span: Span) -> Diagnostic {
    let hint = "a block opens with three backticks, the word life and perhaps a \
         kind, all on one line: ```life still";
    Diagnostic::warning(
        Fault::new("this does not open a `life` block, so there is no figure")
            .at(span)
            .hint(hint),
    )
}
