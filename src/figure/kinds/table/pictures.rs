//! The pictures in a table's rows.

use super::outcomes;
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::{Board, Faces, FigureInput, Tone, drawn_cells, sight};
use crate::life::Rect;
use crate::resolve::{Kin, Label, Member};
use crate::runner::price;
use crate::scene::table::PictureTable;
use crate::scene::{Ink, Outline, Scene, Stroke};

/// Of the cells that are shown of a pattern.
const MAX_SIDE: i64 = 400;
/// In points. A pattern that would need smaller cells does not decide the scale of the others.
const SMALLEST_CELL: f32 = 1.5;

pub struct Pictures {
    /// Each with its alt text.
    pub described: Vec<(Scene, String)>,
    pub note: String,
}

impl Pictures {
    /// At one scale, but for a pattern that is too large for it.
    pub fn draw(input: &FigureInput, members: &[&Member]) -> Result<Self, Fault> {
        let (words, is_long) = (input.words, PictureTable::is_long(members.len()));
        let (largest, height) = if is_long { (4.4, 26.0) } else { (6.0, 64.0) };
        let (width, height) = match input.options.cell {
            Some(_) => (0.5 * input.line(), 0.4 * input.tallest()),
            None => (0.3 * input.line(), height * input.zoom()),
        };
        let board = |member: &&Member| {
            let area = sight::part(&member.world.pattern, area(member, is_long), MAX_SIDE);
            Board::new(area, 1.0, &member.world.rule, 0.0)
        };
        let boards: Vec<Board> = members.iter().map(board).collect();
        let fits = boards.iter().map(|board| board.cell_to_fit(width, height));
        let wanted = input.options.cell.unwrap_or(largest * input.zoom());
        let scale = fits
            .clone()
            .filter(|&fit| fit >= SMALLEST_CELL)
            .fold(wanted, f32::min);
        // Rows of cells all grow alike, so even the longest shares the others' scale.
        let scale = match input.options.family {
            Some(_) => fits.fold(wanted, f32::min),
            None => scale,
        };
        let (mut described, mut is_shrunk, mut is_cut) = (Vec::new(), false, false);
        for (member, mut board) in members.iter().zip(boards) {
            let (world, area) = (&member.world, board.area);
            input
                .runner
                .charge(price::TILE_CELL * (area.width * area.height) as u64)?;
            board.cell = scale.min(board.cell_to_fit(width, height));
            is_shrunk |= board.cell < scale;
            is_cut |= world
                .pattern
                .bounds()
                .is_some_and(|bounds| !area.encloses(bounds));
            let mut scene = board.draw(&Faces::of(&world.pattern, area, Tone::Alive, &world.rule));
            if let Label::Kin(Kin::Toggled(cell, _)) = member.label {
                let centre = board.locator()(cell, 0.5, 0.5);
                let ring = Outline::Circle {
                    centre,
                    radius: (0.85 * board.cell).max(2.5),
                };
                scene.stroke([ring], Stroke::new(Ink::Warm, 0.8));
            }
            let alt = match (world.rule.model(), input.is_in_question()) {
                (Some(_), true) => words.say("alt.question"),
                (Some(model), false) => outcomes::alt(words, model, &world.pattern, area),
                (None, true) => drawn_cells(input, &world.pattern, area),
                (None, false) => describe::cells(words, &world.pattern, area),
            };
            described.push((scene, alt));
        }
        let notes = [(is_shrunk, "table.scales"), (is_cut, "note.partial")];
        let notes = notes.iter().filter(|(applies, _)| *applies);
        Ok(Self {
            described,
            note: describe::sentences(notes.map(|(_, key)| words.say(key))),
        })
    }
}

/// A long table has no room for dead cells around its patterns.
fn area(member: &Member, is_long: bool) -> Rect {
    match member.label {
        Label::Kin(Kin::Soup(_, area) | Kin::Toggled(_, area)) => area,
        _ if let (Some(_), Some(area)) = (member.world.rule.model(), member.world.grid.area()) => {
            area
        }
        _ => {
            let bounds = member
                .world
                .pattern
                .bounds()
                .unwrap_or(Rect::new(0, 0, 1, 1));
            bounds.grown(i64::from(!is_long))
        }
    }
}
