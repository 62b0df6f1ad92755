//! Lines, freed of what forums, mail programs and documents wrap around a pattern.
//!
//! Wrapping is only ever sliced off, so each line still knows its place in the original text.

use super::line::Line;
use super::{rle, sheet, symbols};
use crate::diagnostic::Fault;

const MAX_LINES: usize = 5_000_000;
pub const QUOTES: [char; 10] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '«', '»'];
const OPENING_TAGS: [&str; 5] = ["[code]", "[pre]", "<pre>", "<code>", "<nowiki>"];
const CLOSING_TAGS: [&str; 5] = ["[/code]", "[/pre]", "</pre>", "</code>", "</nowiki>"];

/// What stands before and after the first of `tags`.
fn split_at_tag<'a>(line: Line<'a>, tags: &[&str]) -> Option<(Line<'a>, Line<'a>)> {
    line.text.match_indices(['[', '<']).find_map(|(index, _)| {
        let rest = line.part(&line.text[index..]);
        let after = tags.iter().find_map(|tag| rest.strip_label(tag))?;
        Some((line.part(&line.text[..index]), after))
    })
}

/// The lines of the pattern, from the first that is not blank. In a post with a code box, they are
/// that box's.
pub fn unwrap(text: &str) -> Result<Vec<Line<'_>>, Fault> {
    let whole = Line::new(text);
    // One pass without an early exit, which the compiler vectorises.
    let has = |test: fn(u8) -> bool| text.bytes().fold(false, |found, byte| found | test(byte));
    let tagged = has(|byte| (byte == b'[') | (byte == b'<'));
    let odd_breaks = has(|byte| (byte == b'\x0b') | (byte == b'\r') | (byte > 127));
    let pieces: Box<dyn Iterator<Item = &str>> = if odd_breaks {
        Box::new(
            text.lines()
                .flat_map(|line| line.split(['\r', '\x0b', '\u{85}', '\u{2028}', '\u{2029}'])),
        )
    } else {
        Box::new(text.lines())
    };
    let (mut lines, mut before_fence, mut found) = (Vec::new(), None, false);
    let is_macrocell = text.starts_with("[M2]");
    for (number, piece) in pieces.enumerate() {
        let mut line = unquoted(whole.part(piece));
        if number >= MAX_LINES {
            return Err(
                Fault::new(format!("the pattern has more than {MAX_LINES} lines")).at(line.span()),
            );
        }
        // Nearly every line of a large file is plain RLE data.
        if found
            && !tagged
            && piece.starts_with(|c: char| c.is_ascii_digit() || c == 'b' || c == 'o')
            && piece.ends_with(['b', 'o', '$'])
        {
            lines.push(line);
            continue;
        }
        if is_macrocell && is_node(piece) {
            lines.push(line);
            continue;
        }
        let is_fence = ["```", "~~~"].iter().any(|fence| {
            line.strip_label(fence)
                .is_some_and(|rest| !rest.text.trim_start_matches(['`', '~']).contains(fence))
        });
        if is_fence && (before_fence.is_some() || found) {
            break;
        } else if is_fence {
            before_fence = Some(std::mem::take(&mut lines));
            continue;
        }
        if tagged && !line.text.starts_with(['#', '!']) {
            while let Some((_, inside)) = split_at_tag(line, &OPENING_TAGS).filter(|_| !found) {
                (lines, line) = (Vec::new(), inside);
            }
        }
        let closed = if tagged {
            split_at_tag(line, &CLOSING_TAGS)
        } else {
            None
        };
        line = undecorated(closed.map_or(line, |(inside, _)| inside));
        found = found || rle::find_header(line).is_some();
        if !lines.is_empty() || !line.is_blank() || line.text.contains('\t') {
            lines.push(line);
        }
        if closed.is_some() && !line.text.starts_with(['#', '!']) {
            break;
        }
    }
    // A fence with nothing after it was a closing one.
    let has_text = |lines: &Vec<Line>| !lines.iter().all(|line| line.is_blank());
    Ok([Some(lines), before_fence]
        .into_iter()
        .flatten()
        .find(has_text)
        .unwrap_or_default())
}

/// Whether a line can only be a macrocell's leaf or node.
fn is_node(line: &str) -> bool {
    let is_plain = |byte| matches!(byte, b'0'..=b'9' | b' ' | b'.' | b'*' | b'$');
    line.ends_with(|c: char| c == '$' || c.is_ascii_digit()) && line.bytes().all(is_plain)
}

/// Without the `>` of a quoted mail.
fn unquoted(mut line: Line) -> Line {
    while let Some(rest) = line
        .text
        .trim_start_matches([' ', '\u{feff}'])
        .strip_prefix('>')
    {
        line = line.part(rest.strip_prefix([' ', '\u{a0}']).unwrap_or(rest));
    }
    line
}

/// Without a forum's label, an HTML line break, or the quotation marks around the line or the whole
/// pattern.
fn undecorated(line: Line) -> Line {
    let line = line.strip_label("Code:").unwrap_or(line);
    let line = line.strip_label("Select all").unwrap_or(line);
    let trimmed = line.trim().text;
    let unbroken = ["<br>", "<br/>", "<br />"]
        .iter()
        .find_map(|tag| trimmed.strip_suffix(tag));
    let listed = trimmed
        .strip_suffix(',')
        .filter(|rest| rest.ends_with(QUOTES));
    let bare = unbroken.or(listed).unwrap_or(trimmed).trim_matches(QUOTES);
    if bare.len() < trimmed.len() && !bare.contains(QUOTES) {
        line.part(bare)
    } else {
        line
    }
}

/// Whether a line is words, such as a title, and cannot be a row of cells with a slip in it.
pub fn is_prose(line: Line) -> bool {
    let is_word = |word: &str| {
        let mut foreign = word.chars().filter(|&c| symbols::value(c).is_none());
        foreign
            .next()
            .is_some_and(|first| foreign.any(|other| other != first))
            && sheet::value(word).is_none()
    };
    let has_word = |text: &str| text.split(|c: char| !c.is_alphabetic()).any(is_word);
    let mut fields = line
        .text
        .split([',', ';', '\t', '|'])
        .map(|field| field.trim().trim_matches(QUOTES));
    let is_cell =
        |field: &str| !field.is_empty() && sheet::value(field).is_some() || field.starts_with('#');
    let drawn = || {
        line.text
            .chars()
            .filter(|&c| !c.is_alphanumeric() && symbols::value(c).is_some())
            .count()
    };
    !line.text.contains(['[', '{'])
        && has_word(line.text)
        && line.strip_label("sep=").is_none()
        && drawn() < line.text.chars().filter(|c| c.is_alphabetic()).count()
        && !sheet::is_heading(line)
        && !fields.any(is_cell)
}

pub fn skipped(line: Line) -> Fault {
    Fault::new("this line is not part of the pattern, so it was skipped").at(line.span())
}

/// Without the blank lines below, the rules of a table, or the box around a picture.
pub fn without_frame(mut rows: Vec<Line>) -> Vec<Line> {
    const BARS: [char; 3] = ['|', '│', '║'];
    let is_rule = |index: usize, row: &Line| {
        let is_line = |c: char| matches!(c, '-' | '=' | '─' | '═');
        let is_joint = |c: char| matches!(c, '+' | '┌'..='╋' | '╒'..='╰');
        let is_plain = row
            .text
            .chars()
            .all(|c| is_line(c) || is_joint(c) || BARS.contains(&c) || matches!(c, ':' | ' '));
        // In Markdown the second line is the rule. Elsewhere, dashes between bars are dead cells.
        let is_markdown = index == 1
            && row.text.matches('|').count() > usize::from(row.text.trim().starts_with('|')) * 2;
        is_plain
            && row.text.contains(is_line)
            && (is_markdown || row.trim().text.starts_with(is_joint))
    };
    if rows.iter().any(|row| row.text.contains(BARS)) {
        let has_empty_heading = rows.get(1).is_some_and(|row| is_rule(1, row))
            && rows[0].text.chars().all(|c| matches!(c, '|' | ' '));
        let kept = rows
            .iter()
            .enumerate()
            .filter(|(index, row)| !is_rule(*index, row) && !row.is_blank());
        rows = kept
            .skip(has_empty_heading.into())
            .map(|(_, &row)| row)
            .collect();
        if rows.iter().all(|row| row.trim().text.starts_with(BARS)) {
            for row in &mut rows {
                let inside = row.trim().text.strip_prefix(BARS).unwrap_or(row.text);
                *row = row.part(inside.strip_suffix(BARS).unwrap_or(inside));
            }
        }
    }
    while rows
        .pop_if(|row| row.is_blank() && !row.text.contains('\t'))
        .is_some()
    {}
    rows
}
