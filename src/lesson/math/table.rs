//! Gathers what a group holds into cells and rows.

use std::mem::discriminant;

use pulldown_latex::event::{ArrayColumn, ColumnAlignment, Grouping, Line};

use super::marks;
use super::tree::{Class, Look, Math, Rule, TableStyle};
use super::unnest::unnested;

#[derive(Default)]
pub struct Cells {
    rows: Vec<Vec<Math>>,
    /// The finished cells of the last row.
    cells: Vec<Math>,
    items: Vec<Math>,
    /// Each holds from that item to the end of the cell.
    looks: Vec<(usize, Look)>,
    /// With the numbers of their rows.
    tags: Vec<(usize, Math)>,
    row_rules: Vec<Rule>,
    /// The style of every cell, as in `dcases`.
    pub style: Option<Look>,
    is_aligned: bool,
}

impl Cells {
    pub fn new(grouping: &Grouping) -> Self {
        Self {
            is_aligned: layout(grouping).0 == "aligned",
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.cells.is_empty() && self.items.is_empty()
    }

    pub fn push(&mut self, mut item: Math) {
        if let Some(factor) = marks::name(&item).and_then(marks::scale) {
            return self.change(Look::Scaled { factor });
        }
        if item.is_tag() {
            return self.tags.push((self.rows.len(), item));
        }
        let mut before = self.items.iter().rev();
        let follows_value = match before.find(|item| !matches!(item, Math::Space { .. })) {
            Some(last) => matches!(last.class(), None | Some(Class::Ordinary | Class::Close)),
            // After `&`, a sum goes on from the line above.
            None => self.is_aligned && self.cells.len() % 2 == 1,
        };
        if let Math::Operator { class, .. } = &mut item
            && *class == Class::Binary
            && !follows_value
        {
            *class = Class::Sign;
        }
        self.items.extend(unnested(item));
    }

    pub fn change(&mut self, look: Look) {
        // `\fcolorbox` gives its frame and then its fill.
        if let Look::Boxed { fill: new, .. } = &look
            && let Some((_, Look::Boxed { fill, .. })) = self.looks.last_mut()
        {
            return fill.clone_from(new);
        }
        // A look ends the last of its kind, so that many of them do not nest ever deeper.
        let is_like = |(_, old): &(usize, Look)| discriminant(old) == discriminant(&look);
        if let Some(first) = self.looks.iter().position(is_like) {
            let ended = self.looks.split_off(first);
            for (start, old) in ended.iter().rev() {
                self.wrap(*start, old.clone());
            }
            let start = self.items.len();
            let others = ended.into_iter().skip(1);
            self.looks.extend(others.map(|(_, old)| (start, old)));
        }
        self.looks.push((self.items.len(), look));
    }

    fn wrap(&mut self, start: usize, look: Look) {
        let styled = with_infix(self.items.split_off(start)).with_look(look);
        self.items.push(styled);
    }

    pub fn end_cell(&mut self) {
        // Alone in its braces, as in `\textcolor{red}{+}`, it is no sign.
        if let [Math::Operator { class, .. }] = &mut self.items[..]
            && *class == Class::Sign
        {
            *class = Class::Binary;
        }
        while let Some((start, look)) = self.looks.pop() {
            self.wrap(start, look);
        }
        let mut cell = with_infix(std::mem::take(&mut self.items));
        if let Some(style) = self.style.clone() {
            cell = cell.with_look(style);
        }
        self.cells.push(cell);
    }

    /// `gap` is the extra space below the row, in ems.
    pub fn end_row(&mut self, gap: f32) {
        if gap > 0.0 {
            self.items.push(Math::Space {
                em: 0.0,
                height: 0.0,
                depth: gap + 0.25,
            });
        }
        self.end_cell();
        self.rows.push(std::mem::take(&mut self.cells));
    }

    pub fn rule(&mut self, lines: &[Line]) {
        self.row_rules.extend(lines.first().map(|&line| Rule {
            after: self.rows.len(),
            dashed: line == Line::Dashed,
        }));
    }

    pub fn finish(mut self, grouping: &Grouping, display: bool) -> Math {
        // A last `\\` starts no row.
        if self.rows.is_empty() || !self.cells.is_empty() || !self.items.is_empty() {
            self.end_row(0.0);
        }
        let (layout, mut style) = layout(grouping);
        style.display = display && style.lines;
        style.row_rules = self.row_rules;
        let mut rows = self.rows;
        let is_ruled = !style.row_rules.is_empty() || !style.column_rules.is_empty();
        let body = if rows.len() == 1 && rows[0].len() == 1 && !is_ruled {
            let tags = self.tags.into_iter().map(|(_, tag)| tag);
            Math::row(rows.remove(0).into_iter().chain(tags).collect())
        } else {
            let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
            let columns = columns.max(if is_ruled { style.sides.len() } else { 0 });
            for (index, tag) in self.tags {
                let last = rows.len() - 1;
                let row = &mut rows[index.min(last)];
                row.resize(columns.max(row.len()), Math::row(Vec::new()));
                row.push(tag);
            }
            if is_ruled {
                for row in &mut rows {
                    row.resize(columns.max(row.len()), Math::row(Vec::new()));
                }
            }
            if let Grouping::Matrix { alignment } | Grouping::SubArray { alignment } = grouping
                && *alignment != ColumnAlignment::Center
            {
                style.sides = vec![side(*alignment); columns];
            }
            let style = Box::new(style);
            Math::Table {
                rows,
                layout,
                style,
            }
        };
        match *grouping {
            Grouping::LeftRight(open, close) => fenced(open, close, body),
            Grouping::Cases { left } => fenced(left.then_some('{'), (!left).then_some('}'), body),
            _ => body,
        }
    }
}

fn fenced(open: Option<char>, close: Option<char>, body: Math) -> Math {
    let body = Box::new(body);
    Math::Fenced { open, close, body }
}

/// The items as a row, or as the fraction that `\over`, `\atop` or `\choose` makes of them.
fn with_infix(mut items: Vec<Math>) -> Math {
    let is_infix = |item: &Math| matches!(marks::name(item), Some("over" | "atop" | "choose"));
    let Some(at) = items.iter().position(is_infix) else {
        return Math::row(items);
    };
    let mut below = items.split_off(at);
    let infix = below.remove(0);
    below.retain(|item| !is_infix(item));
    let fraction = Math::Fraction {
        above: Box::new(Math::row(items)),
        below: Box::new(Math::row(below)),
        line: marks::name(&infix) == Some("over"),
    };
    if marks::name(&infix) == Some("choose") {
        fenced(Some('('), Some(')'), fraction)
    } else {
        fraction
    }
}

fn side(alignment: ColumnAlignment) -> &'static str {
    match alignment {
        ColumnAlignment::Left => "left",
        ColumnAlignment::Center => "center",
        ColumnAlignment::Right => "right",
    }
}

fn layout(grouping: &Grouping) -> (&'static str, TableStyle) {
    let mut style = TableStyle::default();
    let layout = match grouping {
        Grouping::Cases { .. } => "cases",
        Grouping::Matrix { .. } | Grouping::SubArray { .. } => "matrix",
        Grouping::Array(columns) => {
            for column in columns {
                match *column {
                    ArrayColumn::Column(alignment) => style.sides.push(side(alignment)),
                    ArrayColumn::Separator(line) => style.column_rules.push(Rule {
                        after: style.sides.len(),
                        dashed: line == Line::Dashed,
                    }),
                }
            }
            style.column_rules.dedup_by_key(|rule| rule.after);
            "matrix"
        }
        Grouping::Gather { .. }
        | Grouping::Gathered
        | Grouping::Multline
        | Grouping::Equation { .. } => {
            style.lines = true;
            "matrix"
        }
        _ => {
            style.lines = true;
            "aligned"
        }
    };
    (layout, style)
}
