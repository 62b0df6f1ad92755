//! Empty grid paper.

use crate::diagnostic::Fault;
use crate::figure::drawing::{Faces, strip};
use crate::figure::options::{View, size};
use crate::figure::{Figure, Request};
use crate::lesson::whole;
use crate::life::Rect;
use crate::scene::{Joint, MM, Panel};

const MAX_SIDE: i64 = 400;

pub fn make(request: &Request) -> Result<Figure, Fault> {
    let (block, world, words) = (request.block, &request.subject.world, request.context.words);
    let cell = request.options.cell.unwrap_or(8.0 * MM);
    let view = if let View::Fixed(area) = request.options.view {
        Some(area)
    } else {
        None
    };
    let mut board = strip::board(request, world, Rect::new(0, 0, 1, 1), 1);
    let rows = ((270.0 / cell) as i64).clamp(1, MAX_SIDE);
    let slant = if board.hexagonal { rows / 2 } else { 0 };
    let filling = Rect::new(
        0,
        0,
        ((board.cell_to_fit(request.line() - 6.0, f32::MAX) / cell) as i64 - slant)
            .clamp(1, MAX_SIDE),
        rows,
    );
    board.area = block
        .read("size", size)?
        .or(view)
        .or(world.grid.area())
        .unwrap_or(filling);
    if board.area.width.max(board.area.height) > MAX_SIDE {
        return Err(block.blame(
            "size",
            Fault::new("these cells would be too small to draw in")
                .hint(format!("use up to {MAX_SIDE} a side")),
        ));
    }
    board.cell = strip::honour(request, &board, cell);
    let copies = block
        .read("copies", |text| whole(text, 1..=48))?
        .unwrap_or(1);
    request
        .context
        .bench
        .charge(u64::from(copies) * 500 * (board.area.width * board.area.height) as u64)?;
    let panels = vec![Panel::new(board.draw(&Faces::blank(board.area)), ""); copies as usize];
    let alt = words.fill(
        "alt.blank",
        &[("width", &board.area.width), ("height", &board.area.height)],
    );
    Ok(Figure {
        sheets: vec![request.sheet(panels, Joint::Apart)],
        alt,
        ..Figure::default()
    })
}
