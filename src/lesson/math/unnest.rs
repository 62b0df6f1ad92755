//! Lifts the items of long groups into the row around them, so that a line can end among them.

use super::tree::{Class, Math};
use super::width::{SHORT, width};

/// Brackets around anything shorter stay a pair, and grow to just the height of it.
const LONGEST_FENCED: f32 = 1.6 * SHORT;

/// The items that stand for `item` in a row.
pub fn unnested(item: Math) -> Vec<Math> {
    match item {
        Math::Row {
            items,
            look: None,
            fit: Some(_),
        } => items,
        Math::Fenced { open, close, body } if is_long_line(&body) => {
            let height = is_tall(&body).then_some(2.4);
            let fence = |symbol: Option<char>, class| {
                let text = symbol?.into();
                Some(Math::Operator {
                    text,
                    class,
                    height,
                })
            };
            let items = fence(open, Class::Open).into_iter().chain(unnested(*body));
            items.chain(fence(close, Class::Close)).collect()
        }
        // An exponent stays with the end of its base.
        Math::Scripts {
            base,
            below,
            above,
            stacked: false,
        } => {
            let mut items = unnested(*base);
            let base = Box::new(items.pop().unwrap_or(Math::row(Vec::new())));
            items.push(Math::Scripts {
                base,
                below,
                above,
                stacked: false,
            });
            items
        }
        other => vec![other],
    }
}

fn is_long_line(body: &Math) -> bool {
    let Math::Row { items, .. } = body else {
        return false;
    };
    let needs_pair = |item: &Math| {
        let is_table = |part: &Math| matches!(part, Math::Table { .. });
        let is_matrix = matches!(item, Math::Fenced { body, .. } if is_table(body));
        is_table(item) || is_matrix || item.class() == Some(Class::Middle)
    };
    width(body, false) > LONGEST_FENCED && !items.iter().any(needs_pair)
}

fn is_tall(math: &Math) -> bool {
    match math {
        Math::Row { items, .. } => items.iter().any(is_tall),
        Math::Fenced { body, .. } | Math::Root { body, .. } => is_tall(body),
        Math::Scripts { base, .. } => is_tall(base),
        Math::Fraction { .. } | Math::Table { .. } => true,
        _ => math.class() == Some(Class::Large),
    }
}
