//! About how wide a formula is, and where a long one may be broken.
//!
//! Widths are in ems. They only choose which formulas a writer must fit to its line, so that the
//! many short ones cost nothing.

use serde::Serialize;

use super::tree::{Class, Look, Math};

/// What fits any line, even at a large size beside a figure.
pub const SHORT: f32 = 10.0;

#[derive(Clone, Debug, Serialize)]
pub struct Fit {
    /// The items that a new line may start with.
    pub breaks: Vec<usize>,
    /// The widest run of items between two breaks.
    pub widest: f32,
}

impl Fit {
    pub(super) fn of(items: &[Math]) -> Option<Self> {
        let widths: Vec<f32> = items.iter().map(|item| width(item, false)).collect();
        if widths.iter().sum::<f32>() <= SHORT {
            return None;
        }
        let (mut breaks, mut widest, mut run) = (Vec::new(), 0.0f32, 0.0);
        let mut bracket_end = 0;
        for (index, item) in items.iter().enumerate() {
            // The `x` of `x = …` is not left alone on the first line.
            let has_start = !breaks.is_empty() || run > 2.5;
            let is_wanted = has_start && index > bracket_end && is_break(&items[index - 1], item);
            let is_full = run > SHORT / 2.0 && run + widths[index] > SHORT;
            let is_needed = is_full && item.class().is_none() && items[index - 1].class().is_none();
            if (is_wanted || is_needed) && !item.is_tag() {
                breaks.push(index);
                run = 0.0;
            }
            if index >= bracket_end && item.class() == Some(Class::Open) {
                bracket_end = index + short_bracket(&items[index..], &widths[index..]);
            }
            run += widths[index];
            widest = widest.max(run);
        }
        Some(Self { breaks, widest })
    }
}

fn is_break(before: &Math, item: &Math) -> bool {
    match (before.class(), item.class()) {
        (Some(Class::Relation | Class::Binary | Class::Sign | Class::Open), _) => false,
        (_, Some(Class::Relation | Class::Binary)) => true,
        (_, Some(Class::Close | Class::Punctuation)) => false,
        _ if matches!(item, Math::Space { .. }) => false,
        (Some(Class::Punctuation), _) => true,
        _ => match before {
            Math::Space { em, .. } => *em > 0.25,
            Math::Text { text, .. } => text.ends_with(' '),
            _ => false,
        },
    }
}

/// How far away the bracket at the start of `items` closes, if it is short enough to keep whole.
fn short_bracket(items: &[Math], widths: &[f32]) -> usize {
    let (mut depth, mut run) = (0, 0.0);
    for (index, item) in items.iter().enumerate() {
        run += widths[index];
        match item.class() {
            _ if run > SHORT - 2.0 => break,
            Some(Class::Open) => depth += 1,
            Some(Class::Close) if depth == 1 => return index,
            Some(Class::Close) => depth -= 1,
            _ => {}
        }
    }
    0
}

/// The width on one line, or with every long row `broken` as far as it can be.
pub fn width(math: &Math, broken: bool) -> f32 {
    let of = |part: &Math| width(part, broken);
    let of_any = |part: &Option<Box<Math>>| part.as_deref().map_or(0.0, of);
    let letters = |text: &str| -> f32 {
        let letter = |c: char| match c {
            'm' | 'w' | 'A'..='Z' => 0.8,
            '\u{2000}'.. => 1.0,
            _ => 0.52,
        };
        text.chars().map(letter).sum()
    };
    match math {
        Math::Row { items, look, fit } => {
            let inside = match fit {
                Some(_) if broken => items.iter().map(of).fold(SHORT / 2.0, f32::max),
                _ => items.iter().map(of).sum(),
            };
            match look {
                Some(Look::Boxed { .. }) => inside + 0.7,
                Some(Look::Scaled { factor }) => inside * factor,
                Some(Look::Phantom { body, wide, .. }) if *wide => of(body),
                _ => inside,
            }
        }
        Math::Letter { text, .. } | Math::Number { text, .. } | Math::Text { text, .. } => {
            letters(text)
        }
        Math::Function { text } => letters(text) + 0.3,
        Math::Operator { class, .. } => match class {
            Class::Binary | Class::Relation | Class::Large => 1.3,
            Class::Ordinary | Class::Sign => 0.8,
            _ => 0.42,
        },
        Math::Space { em, .. } => *em,
        Math::Fraction { above, below, .. } => of(above).max(of(below)) + 0.25,
        Math::Root { body, index } => of(body) + of_any(index) / 2.0 + 1.0,
        Math::Scripts {
            base,
            below,
            above,
            stacked,
        } => {
            let scripts = 0.7 * of_any(below).max(of_any(above));
            if *stacked {
                of(base).max(scripts)
            } else {
                of(base) + scripts
            }
        }
        Math::Accent { base, .. } => of(base),
        Math::Fenced { body, .. } => of(body) + 1.4,
        Math::Table { rows, .. } => {
            let mut columns: Vec<f32> = Vec::new();
            for row in rows {
                columns.resize(columns.len().max(row.len()), 0.0);
                for (column, cell) in columns.iter_mut().zip(row) {
                    *column = column.max(of(cell) + 1.0);
                }
            }
            columns.iter().sum()
        }
    }
}
