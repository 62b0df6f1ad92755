//! The rows and columns that a program gives its array: `int g[3][4]` or `.reshape(3, 4)`.

use super::lists::List;
use crate::diagnostic::{Fault, Span};
use crate::life::Rect;
use crate::life::formats::line::Line;
use crate::life::formats::sheet;

pub struct Shape {
    pub span: Span,
    /// `None` where it is left open, or is a name with no plain value.
    rows: Option<usize>,
    columns: Option<usize>,
    /// A declared array may be larger than the rows that are written out for it.
    may_be_larger: bool,
}

impl Shape {
    /// NumPy's `.reshape(3, 4)`. Other forms, and other languages' functions, may fill by columns.
    pub fn of_call(code: &str) -> Option<Self> {
        let (before, rest) = code.split_once(".reshape(")?;
        let inside = &rest[..rest.find(')')?];
        let mut after = &rest[inside.len() + 1..];
        if inside.trim_start().starts_with('(') {
            after = after.trim_start().strip_prefix(')')?;
        }
        let sizes = inside.trim().trim_matches(['(', '[', ']']);
        let (rows, columns) = sizes.split_once(',')?;
        let (rows, columns) = (size(code, rows), size(code, columns));
        let is_plain = !before.ends_with("np") && !before.ends_with("numpy");
        (is_plain && sizes.matches(',').count() == 1).then_some(Self {
            span: before.len()..code.len() - after.len(),
            rows,
            columns,
            may_be_larger: false,
        })
    }

    /// The `[3][4]` or `[3, 4]` in the declaration of `list`.
    pub fn declared(text: &str, list: &List) -> Option<Self> {
        let head = text[..list.span.start].strip_suffix('{')?.trim_end();
        let head = head.trim_end_matches(|c: char| c == '=' || c.is_alphanumeric());
        let (before, last) = head.trim_end().strip_suffix(']')?.rsplit_once('[')?;
        let (start, (rows, columns)) = match before.trim_end().strip_suffix(']') {
            Some(before) => {
                let (before, first) = before.rsplit_once('[')?;
                (before.len(), (first, last))
            }
            None => (before.len(), last.split_once(',')?),
        };
        Some(Self {
            span: start..head.trim_end().len(),
            rows: size(text, rows),
            columns: size(text, columns),
            may_be_larger: true,
        })
    }

    /// The rows of a flat list of cells, if it has just this many.
    pub fn rows<'a>(&self, code: Line<'a>, list: &List) -> Option<Vec<Line<'a>>> {
        let before = code.text[..list.span.start].trim_end_matches(is_wrapping);
        let after = code.text[list.span.end..].trim_start_matches(is_wrapping);
        if before.ends_with(['*', '+']) || after.starts_with(['*', '+']) {
            return None;
        }
        let inside = code.text[list.span.clone()].trim_matches(is_wrapping);
        let is_cell = |field: &str| {
            let value = sheet::program_value(field.trim_matches(['"', '\'']).trim());
            !field.is_empty() && value.is_some()
        };
        let fields = || inside.split(',').map(str::trim);
        let count = fields().count();
        let columns = self.columns.or_else(|| Some(count / self.rows?))?;
        let rows = self.rows.or(count.checked_div(columns))?;
        if rows.checked_mul(columns) != Some(count) || !fields().all(is_cell) {
            return None;
        }
        let firsts = fields().step_by(columns);
        let lasts = fields().skip(columns - 1).step_by(columns);
        let row = |(first, last)| {
            code.part(&code.text[code.part(first).span().start..code.part(last).span().end])
        };
        Some(firsts.zip(lasts).map(row).collect())
    }

    /// A warning if the `grid` that was read from the list has another shape.
    pub fn doubt(&self, code: Line, list: &List, grid: Rect) -> Option<Fault> {
        let inside = code.text[list.span.clone()].trim();
        let has_rows = inside.contains(['{', '[', '"']);
        if has_rows && self.may_be_larger && self.rows.is_none_or(|rows| rows >= list.rows.len()) {
            return None;
        }
        let fits = |size: Option<usize>, read: i64| size.is_none_or(|size| size as i64 == read);
        let is_unsplit = !has_rows && grid.height == 1 && self.rows != Some(1);
        if fits(self.rows, grid.height) && fits(self.columns, grid.width) && !is_unsplit {
            return None;
        }
        let fault = Fault::new(format!(
            "the array is read as {} by {}, which may not be the shape that is given here",
            grid.height, grid.width
        ));
        Some(fault.at(self.span.clone()))
    }
}

fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || "[](),".contains(c)
}

/// A number, or a name that `text` gives one, as in `#define ROWS 3` or `rows = 3;`.
fn size(text: &str, written: &str) -> Option<usize> {
    let written = written.trim();
    let defined = |statement: &str| {
        let words = statement.split(|c: char| c.is_whitespace() || c == '=');
        let mut words = words.filter(|word| !word.is_empty()).rev();
        let value = words.next()?.parse().ok();
        value.filter(|_| words.next() == Some(written))
    };
    let named = || text.split(['\n', ';', ',']).find_map(defined);
    written.parse().ok().or_else(named).filter(|&size| size > 0)
}
