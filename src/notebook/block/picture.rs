//! Changes the cells of a drawing in place, in its own symbols and spacing.

use super::source::Line;
use crate::life::formats::{Value, is_comment, symbol_value};
use crate::life::{Cell, Pattern, Rect};

/// The state that stands for a search's `?`, here and on the page.
pub const OPEN: u8 = u8::MAX;
/// What spreadsheets and programs put around cells.
const PUNCTUATION: &str = ",;|[]{}()\"'";
/// Each dead symbol with its live one, for a drawing that has only one of the two.
const PARTNERS: [(&str, &str); 9] = [
    ("0", "1"),
    ("⬜", "⬛"),
    ("□", "■"),
    ("▫", "▪"),
    ("◻", "◼"),
    ("◽", "◾"),
    ("░", "█"),
    ("○", "●"),
    ("⚪", "⚫"),
];

#[derive(Clone)]
struct Symbol {
    /// What stands between it and the one before, or the start of the line.
    gap: String,
    text: String,
    state: u8,
}

#[derive(Clone, Default)]
struct Row {
    symbols: Vec<Symbol>,
    tail: String,
}

impl Row {
    /// A blank line is a row without symbols.
    fn read(line: &Line) -> Option<Self> {
        if is_comment(&line.text) {
            return None;
        }
        let mut row = Self::default();
        for letter in line.text.chars() {
            if let Some(value) = symbol_value(letter) {
                row.symbols.push(Symbol {
                    gap: std::mem::take(&mut row.tail),
                    text: letter.into(),
                    state: match value {
                        Value::Dead => 0,
                        Value::Alive => 1,
                        Value::Unknown => OPEN,
                    },
                });
            } else if matches!(letter, '\u{fe0e}' | '\u{fe0f}') {
                row.symbols.last_mut()?.text.push(letter);
            } else if letter.is_whitespace() || PUNCTUATION.contains(letter) {
                row.tail.push(letter);
            } else {
                return None;
            }
        }
        (line.is_blank() || !row.symbols.is_empty()).then_some(row)
    }

    fn text(&self) -> String {
        let symbols = self.symbols.iter();
        let parts = symbols.flat_map(|symbol| [symbol.gap.as_str(), symbol.text.as_str()]);
        parts.chain([self.tail.as_str()]).collect()
    }
}

/// How a drawing writes its cells.
struct Style {
    dead: String,
    alive: String,
    gap: String,
}

impl Style {
    fn of(rows: &[&Row]) -> Self {
        let first = |state: u8| {
            let mut symbols = rows.iter().flat_map(|row| &row.symbols);
            let found = symbols.find(|symbol| symbol.state == state);
            found.map(|symbol| symbol.text.as_str())
        };
        let (dead, alive) = (first(0), first(1));
        let pair = PARTNERS.into_iter().find(|pair| match dead {
            Some(dead) => dead.starts_with(pair.0),
            None => alive.is_some_and(|alive| alive.starts_with(pair.1)),
        });
        let is_emoji = alive.is_some_and(|alive| alive.starts_with(|it| it > '\u{ffff}'));
        let usual = pair.unwrap_or((if is_emoji { "⬜" } else { "." }, "O"));
        let second = rows.iter().find_map(|row| row.symbols.get(1));
        Self {
            dead: dead.unwrap_or(usual.0).into(),
            alive: alive.unwrap_or(usual.1).into(),
            gap: second.map(|symbol| symbol.gap.clone()).unwrap_or_default(),
        }
    }

    fn symbol(&self, state: u8) -> &str {
        match state {
            0 => &self.dead,
            OPEN => "?",
            _ => &self.alive,
        }
    }

    fn widen(&self, row: &mut Row, left: usize, width: usize) {
        let dead = Symbol {
            gap: self.gap.clone(),
            text: self.dead.clone(),
            state: 0,
        };
        let lead = match row.symbols.first_mut() {
            Some(first) => std::mem::replace(&mut first.gap, self.gap.clone()),
            None => String::new(),
        };
        if !row.symbols.is_empty() {
            row.symbols.splice(0..0, vec![dead.clone(); left]);
        }
        row.symbols.resize(width.max(row.symbols.len()), dead);
        if let Some(first) = row.symbols.first_mut() {
            first.gap = lead;
        }
    }

    fn paint(&self, row: &mut Row, y: i64, cells: &Pattern) -> String {
        for (x, symbol) in (0..).zip(&mut row.symbols) {
            let state = cells.state(Cell::new(x, y));
            if state != symbol.state {
                (symbol.text, symbol.state) = (self.symbol(state).into(), state);
            }
        }
        row.text()
    }
}

/// The rows of a new drawing of `size`, at 0,0.
pub fn rows(cells: &Pattern, size: Rect) -> Vec<String> {
    let style = Style::of(&[]);
    let row = |y: i64| -> String {
        let states = (0..size.width).map(|x| cells.state(Cell::new(x, y)));
        states.map(|state| style.symbol(state)).collect()
    };
    (0..size.height).map(row).collect()
}

/// Grows the drawing to `area`, which holds it, and gives it `cells`, which count from the corner
/// of that area. `None` if the lines have no rows. The caller checks the result.
pub fn redraw(lines: &[Line], cells: &Pattern, area: Rect) -> Option<Vec<Line>> {
    let read: Vec<Option<Row>> = lines.iter().map(Row::read).collect();
    let is_drawn = |row: &Option<Row>| row.as_ref().is_some_and(|row| !row.symbols.is_empty());
    let first = read.iter().position(is_drawn)?;
    let last = read.iter().rposition(is_drawn)?;
    let drawn: Vec<&Row> = read.iter().filter(|row| is_drawn(row)).flatten().collect();
    let style = Style::of(&drawn);
    let widest = drawn.iter().map(|row| row.symbols.len()).max()?;
    let is_even = drawn.iter().all(|row| row.symbols.len() == widest);
    let (left, width) = (usize::try_from(-area.x).ok()?, area.width as usize);

    let added = |model: usize, y: i64| {
        let mut row = read[model].clone().unwrap_or_default();
        style.widen(&mut row, left, width);
        lines[model].with(style.paint(&mut row, y, cells))
    };
    let mut new = lines[..first].to_vec();
    let mut y = -area.y;
    new.extend((0..y).map(|y| added(first, y)));
    for index in first..=last {
        let Some(mut row) = read[index].clone() else {
            new.push(lines[index].clone());
            continue;
        };
        let used = cells.cropped(Rect::new(0, y, area.width, 1)).bounds();
        let used = used.map_or(0, |used| used.right() as usize);
        if row.symbols.is_empty() && used > 0 {
            new.push(added(first, y));
        } else {
            // Rows that leave out their last dead cells go on doing so, but one shows the width.
            let is_full = is_even || (index == first && width > left + widest);
            let is_full = is_full && !row.symbols.is_empty();
            style.widen(&mut row, left, if is_full { width } else { used });
            new.push(lines[index].with(style.paint(&mut row, y, cells)));
        }
        y += 1;
    }
    new.extend((y..area.height).map(|y| added(last, y)));
    new.extend_from_slice(&lines[last + 1..]);
    Some(new)
}
