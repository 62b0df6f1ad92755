//! Fits a span to its text.

use crate::diagnostic::Span;

/// `span` without the white space and the lines of bare `>` at its ends.
pub fn trimmed(source: &str, span: Span) -> Span {
    let is_margin = |letter: char| letter == '>' || letter.is_ascii_whitespace();
    let end = source.floor_char_boundary(span.end);
    let mut text = &source[source.floor_char_boundary(span.start.min(end))..end];
    text = text.trim_start_matches([' ', '\t']);
    if text.starts_with('\n') {
        text = text.trim_start_matches(is_margin);
    }
    let start = end - text.len();
    while let Some((before, last_line)) = text.rsplit_once('\n')
        && last_line.chars().all(is_margin)
    {
        text = before;
    }
    start..start + text.trim_ascii_end().len()
}

/// Where the `>` before a call-out's marker is, if the marker's line has one.
pub fn quote_sign_before(source: &str, marker: usize) -> usize {
    let before = source[..marker].trim_end_matches([' ', '\t']);
    before.strip_suffix('>').map_or(marker, str::len)
}
