//! A program's text as nested brackets and strings, whatever its language.
//!
//! Comments are overwritten with spaces and never cut out, so every span holds in the original.

use crate::diagnostic::Span;
use crate::life::formats::comments;
use crate::life::formats::line::Line;
use crate::life::formats::paste::QUOTES;

const MAX_DEPTH: usize = 16;
/// Brackets and strings. More would only be a way to use up memory.
const MAX_PARTS: usize = 5_000_000;

/// What a pair of brackets holds. The whole text is a group too.
#[derive(Default)]
pub struct Group {
    pub inside: Span,
    pub groups: Vec<Group>,
    /// Without their quotes.
    pub strings: Vec<Span>,
    pub is_unclosed: bool,
}

pub struct Source {
    pub code: String,
    pub whole: Group,
}

impl Source {
    /// `lines` are parts of `text`. There is no source if they are too many or nest too deeply.
    pub fn read(text: &str, lines: &[Line]) -> Option<Self> {
        let mut code = only_lines(text, lines);
        let mut open = vec![Group::default()];
        let (mut at, mut parts) = (0, 0);
        while let Some(next) = code[at..].chars().next() {
            let (rest, depth) = (&code[at..], open.len());
            let group = open.last_mut()?;
            let mut length = next.len_utf8();
            if let Some(comment) = comment_length(rest, depth > 1) {
                length = comment;
                code.replace_range(at..at + length, &" ".repeat(length));
            } else if let Some((quote, inner)) = string_length(rest) {
                group.strings.push(at + quote..at + quote + inner);
                (length, parts) = (inner + 2 * quote, parts + 1);
            } else if matches!(next, ']' | '}' | ')') && depth > 1 {
                close(&mut open, at)?;
            } else if matches!(next, '=' | '{') {
                let start = drop_type(group, &code[..at]);
                if next == '{' {
                    code.replace_range(start..at, &" ".repeat(at - start));
                }
            }
            if matches!(next, '[' | '{' | '(') {
                open.push(Group {
                    inside: at + 1..code.len(),
                    ..Group::default()
                });
                parts += 1;
            }
            if open.len() > MAX_DEPTH || parts > MAX_PARTS {
                return None;
            }
            at += length;
        }
        while open.len() > 1 {
            open.last_mut()?.is_unclosed = true;
            close(&mut open, code.len())?;
        }
        let mut whole = open.pop()?;
        whole.inside = 0..code.len();
        Some(Self { code, whole })
    }
}

fn close(open: &mut Vec<Group>, at: usize) -> Option<()> {
    let mut group = open.pop()?;
    group.inside.end = at;
    open.last_mut()?.groups.push(group);
    Some(())
}

/// The lines in their places, with the quotes that unwrapping took off them, and spaces between.
fn only_lines(text: &str, lines: &[Line]) -> String {
    let mut code = String::new();
    for &line in lines.iter().filter(|&&line| !comments::is_comment(line)) {
        let span = line.span();
        let start = text[..span.start].trim_end_matches(QUOTES).len();
        let after = text[span.end..].trim_start_matches(QUOTES);
        let end = text.len() - after.strip_prefix(',').unwrap_or(after).len();
        if start > code.len() {
            code.push('\n');
            code.push_str(&" ".repeat(start - code.len()));
        }
        code.push_str(text.get(code.len()..end).unwrap_or_default());
    }
    code
}

fn comment_length(rest: &str, in_brackets: bool) -> Option<usize> {
    if rest.starts_with("/*") {
        return Some(rest.find("*/").map_or(rest.len(), |end| end + 2));
    }
    if !rest.starts_with(['#', '%']) && !rest.starts_with("//") && !rest.starts_with("-- ") {
        return None;
    }
    // In a row, `#` and `-` may be cells. What follows them soon tells.
    let mut following = rest.chars().skip(1).take(40).take_while(|&c| c != '\n');
    let has_words = following.any(|c| c.is_alphanumeric() && !"OoXxb".contains(c));
    let is_comment = !in_brackets || has_words || rest.starts_with(['/', '%']);
    is_comment.then(|| rest.find('\n').unwrap_or(rest.len()))
}

/// The lengths of the opening quote and of the text up to the closing one.
fn string_length(rest: &str) -> Option<(usize, usize)> {
    const PAIRS: [(&str, &str); 7] = [
        ("\"\"\"", "\"\"\""),
        ("'''", "'''"),
        ("`", "`"),
        ("\"", "\""),
        ("'", "'"),
        ("“", "”"),
        ("‘", "’"),
    ];
    const MAX_ROW_BYTES: usize = 4096;
    let kind = PAIRS.iter().position(|pair| rest.starts_with(pair.0))?;
    let (open, close) = PAIRS[kind];
    let mut after = &rest[open.len()..];
    // Only the first three kinds go on over lines, so an apostrophe starts no string.
    if kind >= 3 {
        let mut letters = after.char_indices().take(MAX_ROW_BYTES);
        let (end, last) = letters.find(|&(_, c)| c == '\n' || close.starts_with(c))?;
        after = &after[..end + last.len_utf8()];
    }
    Some((open.len(), after.find(close)?))
}

/// Forgets the brackets of a type that ends here, as in `int grid[3][3] =` or `[3][3]int{`,
/// and tells where they start.
fn drop_type(group: &mut Group, mut before: &str) -> usize {
    while let Some(last) = group.groups.last()
        && let rest = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == ' ')
        && rest.len() == last.inside.end + 1
        && rest.ends_with(']')
    {
        before = &before[..last.inside.start - 1];
        group.groups.pop();
    }
    before.len()
}
