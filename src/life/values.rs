//! Cells and sizes, as authors write them.

use super::{Cell, Rect};
use crate::diagnostic::Fault;

/// The farthest that a cell may be placed, marked or viewed.
const MAX_COORDINATE: i64 = 1 << 60;
/// The longest side of a soup or a view.
pub const MAX_SIDE: i64 = 4096;

pub fn point(text: &str) -> Result<Cell, Fault> {
    let coordinate = |text: &str| {
        text.trim()
            .replace('−', "-")
            .parse::<i64>()
            .ok()
            .filter(|n| n.unsigned_abs() <= MAX_COORDINATE as u64)
    };
    let bare = text.trim().trim_start_matches('(').trim_end_matches(')');
    let cell = bare
        .split_once(',')
        .and_then(|(x, y)| Some(Cell::new(coordinate(x)?, coordinate(y)?)));
    cell.ok_or_else(|| {
        Fault::new(format!("`{}` is not a cell", text.trim()))
            .hint("write its column and row, counted from 0, as in 3,4")
    })
}

/// `WxH`, as a rectangle at 0,0.
pub fn size(text: &str) -> Result<Rect, Fault> {
    let side = |text: &str| text.trim().parse::<u64>().ok().filter(|&side| side > 0);
    let (width, height) = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| {
            Fault::new(format!("`{}` is not a size", text.trim()))
                .hint("write the width and the height in cells, as in 20x12")
        })?;
    if width.max(height) > MAX_SIDE as u64 {
        return Err(
            Fault::new(format!("{width} by {height} cells is too large"))
                .hint(format!("each side may be up to {MAX_SIDE}")),
        );
    }
    Ok(Rect::new(0, 0, width as i64, height as i64))
}
