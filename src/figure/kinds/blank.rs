//! Empty grid paper.

use crate::block::{Blame, BlockFault, Opt, View};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::player::Paper;
use crate::figure::drawing::state_legend::{self, Naming};
use crate::figure::drawing::{Faces, Figure, FigureInput, QuestionWords, sizing, strip};
use crate::life::model::Model;
use crate::life::{Pattern, Rect};
use crate::runner::price;
use crate::scene::{Joint, MM, Panel};

const MAX_SIDE: i64 = 400;

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    let (world, words) = (&input.subject.world, input.words);
    let cell = input.options.cell.unwrap_or(8.0 * MM);
    let view = if let View::Fixed(area) = input.options.view {
        Some(area)
    } else {
        None
    };
    let mut board = strip::board(input, world, Rect::new(0, 0, 1, 1), 1);
    let rows = ((270.0 / cell) as i64).clamp(1, MAX_SIDE);
    let slant = if board.hexagonal { rows / 2 } else { 0 };
    let filling = Rect::new(
        0,
        0,
        ((board.cell_to_fit(input.line() - 6.0, f32::MAX) / cell) as i64 - slant)
            .clamp(1, MAX_SIDE),
        rows,
    );
    // A model brings a grid of its own, which is made for running it and not for drawing in.
    let model = world.rule.model();
    let brings_grid =
        |model: &Model| model.usual_grid.is_some() || model.unbounded_line().is_some();
    let has_own_grid = input.options.grid.is_some() || !model.is_some_and(brings_grid);
    board.area = input
        .options
        .size
        .or(view)
        .or(world.grid.area().filter(|_| has_own_grid))
        .unwrap_or(filling);
    if board.area.width.max(board.area.height) > MAX_SIDE {
        return Err(Fault::new("these cells would be too small to draw in")
            .hint(format!("use up to {MAX_SIDE} a side"))
            .blame(Opt::Size));
    }
    board.cell = sizing::fit_cell(input, &board, cell);
    let copies = input.options.copies.unwrap_or(1);
    input.runner.charge(
        u64::from(copies) * price::BLANK_CELL * (board.area.width * board.area.height) as u64,
    )?;
    let panels = vec![Panel::new(board.draw(&Faces::blank(board.area)), ""); copies as usize];
    let alt = describe::sized(words, "alt.blank", board.area);
    let paper = Paper {
        draws: true,
        ..Paper::new(&board, &Pattern::default())
    };
    let papers = vec![Some(paper); panels.len()];
    let mut groups = vec![input.group(panels, Joint::Apart)];
    groups.extend(
        model.and_then(|model| state_legend::group(input, model, &board, Naming::WithSymbols)),
    );
    Ok(Figure {
        papers,
        groups,
        in_question: QuestionWords {
            alt: alt.clone(),
            ..QuestionWords::default()
        },
        alt,
        ..Figure::default()
    })
}
