//! Finds the lists in a program that are written out in full, and their rows.

use super::source::Group;
use crate::diagnostic::Span;
use crate::life::formats::line::{Line, is_space};
use crate::life::formats::paste::QUOTES;
use crate::life::formats::{sheet, symbols};

pub struct List<'a> {
    pub span: Span,
    pub rows: Vec<Line<'a>>,
    /// Roughly how many cells or numbers it holds.
    pub weight: usize,
    /// It stands in something that a program would work out, such as `[[0] * 5]`.
    pub is_operand: bool,
    pub is_unclosed: bool,
}

/// How many cells or numbers a text seems to hold.
pub fn weight(text: &str) -> usize {
    let words = text.split(|c: char| is_space(c) || ",;|:\"'“”‘’[](){}".contains(c));
    let weigh = |word: &str| {
        let is_drawn = |c: char| symbols::value(c).is_some() || c == '…';
        if !word.is_empty() && sheet::program_value(word).is_some() {
            1
        } else if word.chars().all(is_drawn) {
            word.chars().count()
        } else {
            usize::from(word.parse::<i64>().is_ok())
        }
    };
    let blanks = text.matches("' '").count() + text.matches("\" \"").count();
    words.map(weigh).sum::<usize>() + blanks
}

/// The lists of the whole text, in order.
pub fn find<'a>(code: Line<'a>, whole: &Group) -> Vec<List<'a>> {
    let mut lists = Vec::new();
    // Rows may stand one under another with no brackets around them all.
    let mut groups: Vec<&Group> = filled(code, whole).collect();
    groups.retain(|group| weight(&code.text[group.inside.clone()]) > 0);
    if let [first, .., last] = groups[..]
        && let span = (first.inside.start - 1..last.inside.end)
        && let Some(rows) = rows_of_groups(code, &span, &groups)
    {
        lists.push(list(span, rows, last));
    } else {
        collect(code, whole, false, &mut lists);
    }
    // So may strings that are joined or that go over lines.
    if let Some((first, last)) = whole.strings.first().zip(whole.strings.last())
        && code.text[..first.start].contains('=')
        && let rows = string_rows(code, whole)
        && rows.len() > 1
    {
        lists.push(list(first.start..last.end, rows, whole));
    }
    lists.retain(|list| list.weight > 0);
    lists
}

fn list<'a>(span: Span, rows: Vec<Line<'a>>, group: &Group) -> List<'a> {
    List {
        span,
        weight: rows.iter().map(|row| weight(row.text)).sum(),
        rows,
        is_operand: false,
        is_unclosed: group.is_unclosed,
    }
}

fn collect<'a>(code: Line<'a>, parent: &Group, is_operand: bool, lists: &mut Vec<List<'a>>) {
    for group in filled(code, parent) {
        let after = code.text.get(group.inside.end + 1..).unwrap_or_default();
        match rows(code, group) {
            Some(rows) => lists.push(List {
                is_operand: is_operand || after.trim_start().starts_with(['*', '+']),
                ..list(group.inside.clone(), rows, group)
            }),
            None => collect(code, group, true, lists),
        }
    }
}

/// The groups in a group, apart from the empty ones of `int[]` and `f()`.
fn filled<'a>(code: Line, group: &'a Group) -> impl Iterator<Item = &'a Group> {
    let is_filled = move |inner: &&Group| !code.text[inner.inside.clone()].trim().is_empty();
    group.groups.iter().filter(is_filled)
}

fn rows<'a>(code: Line<'a>, group: &Group) -> Option<Vec<Line<'a>>> {
    let inner: Vec<&Group> = filled(code, group).collect();
    match inner[..] {
        [] => Some(flat_rows(code, group)),
        _ if !group.strings.is_empty() => None,
        [only] if is_punctuation(code, &group.inside, &inner) => rows(code, only),
        _ => rows_of_groups(code, &group.inside, &inner),
    }
}

/// One row from each of `groups`, which lie in `span`.
fn rows_of_groups<'a>(code: Line<'a>, span: &Span, groups: &[&Group]) -> Option<Vec<Line<'a>>> {
    if !is_punctuation(code, span, groups) {
        return None;
    }
    groups.iter().map(|group| row(code, group)).collect()
}

fn row<'a>(code: Line<'a>, group: &Group) -> Option<Line<'a>> {
    let inner: Vec<&Group> = filled(code, group).collect();
    match (&inner[..], &group.strings[..]) {
        ([], [only]) if !code.text[group.inside.clone()].contains(',') => {
            Some(code.part(&code.text[only.clone()]))
        }
        ([], _) => Some(unterminated(code.part(&code.text[group.inside.clone()]))),
        ([only], []) if is_punctuation(code, &group.inside, &inner) => row(code, only),
        _ => None,
    }
}

/// Whether only commas and names such as `new int[]` or `vec!` stand between the groups.
fn is_punctuation(code: Line, span: &Span, groups: &[&Group]) -> bool {
    let starts = groups.iter().map(|group| group.inside.end);
    let ends = groups.iter().map(|group| group.inside.start);
    let mut gaps = std::iter::once(span.start)
        .chain(starts)
        .zip(ends.chain([span.end]));
    let is_computed = |word: &str| word == "for" || word.starts_with(|c: char| c.is_ascii_digit());
    gaps.all(|(start, end)| {
        let gap = &code.text[start..end];
        !gap.contains(['*', '+', '=', '…'])
            && !gap.contains("...")
            && !gap.split(|c: char| !c.is_alphanumeric()).any(is_computed)
    })
}

/// The rows of a list that has no brackets in it: its strings, or else its lines.
fn flat_rows<'a>(code: Line<'a>, group: &Group) -> Vec<Line<'a>> {
    let is_cell = |string: &Span| {
        let text = &code.text[string.clone()];
        text.chars().count() < 2 || sheet::value(text).is_some()
    };
    let inside = code.part(&code.text[group.inside.clone()]);
    let lines = || inside.text.trim_end().split('\n');
    // Several strings to a line, on several lines, are the fields of a table.
    let filled = lines().filter(|line| !line.trim().is_empty()).count();
    let is_string = |line: &str| {
        let line = line.trim().trim_end_matches(',');
        line.is_empty() || line.starts_with(QUOTES) && line.ends_with(QUOTES)
    };
    let is_column = group.strings.len() == filled && lines().all(is_string);
    let is_table = filled > 1 && group.strings.iter().any(is_cell);
    if is_column || !group.strings.iter().all(is_cell) && !is_table {
        return string_rows(code, group);
    }
    // MATLAB ends a row with a semicolon, and a spreadsheet a cell.
    let ends_rows = inside.text.split([';', '\n']).any(|piece| {
        let piece = piece.trim();
        piece.contains(' ') || piece.contains(',')
    });
    let is_end = |c: char| c == ';' && ends_rows && group.strings.is_empty();
    lines()
        .map(|line| line.trim_end_matches(|c| is_end(c) || is_space(c)))
        .flat_map(|line| line.split(is_end))
        .map(|piece| unterminated(inside.part(piece)))
        .skip_while(|row| row.is_blank())
        .collect()
}

fn string_rows<'a>(code: Line<'a>, group: &Group) -> Vec<Line<'a>> {
    let mut rows = Vec::new();
    for string in &group.strings {
        let text = &code.text[string.clone()];
        let pieces = text.split('\n').flat_map(|line| line.split("\\n"));
        let mut pieces: Vec<Line> = pieces.map(|piece| code.part(piece)).collect();
        if pieces.len() > 1 {
            pieces.pop_if(|last| last.is_blank());
            if matches!(pieces[0].trim().text, "" | "\\") {
                pieces.remove(0);
            }
        }
        rows.extend(pieces);
    }
    rows
}

/// Without the comma that may follow the last cell.
fn unterminated(row: Line) -> Line {
    let bare = row.text.trim_end().strip_suffix(',');
    bare.map_or(row, |bare| row.part(bare))
}
