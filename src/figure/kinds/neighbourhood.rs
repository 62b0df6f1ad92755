//! The cells that count as a cell's neighbours.

use crate::diagnostic::Fault;
use crate::figure::drawing::{Faces, Tone, strip};
use crate::figure::{Figure, Request, describe};
use crate::life::{Cell, Rect, World};
use crate::scene::{Joint, Panel};

pub fn make(request: &Request) -> Result<Figure, Fault> {
    let (subject, words) = (request.subject, request.context.words);
    let worlds: Vec<&World> = match &subject.members[..] {
        [] => vec![&subject.world],
        members => members.iter().map(|member| &member.world).collect(),
    };
    let (mut panels, mut captions) = (Vec::new(), Vec::new());
    for world in &worlds {
        let neighbourhood = world.rule.neighbourhood();
        let name = describe::neighbourhood(words, neighbourhood);
        let mut board = strip::board(request, world, Rect::new(-2, -2, 5, 5), 1);
        let usual =
            (19.0 * request.zoom()).min(board.cell_to_fit(request.line(), strip::PAGE_HEIGHT));
        board.cell = strip::honour(request, &board, request.options.cell.unwrap_or(usual));
        let mut faces = Faces::of(
            &[Cell::new(0, 0)].into_iter().collect(),
            board.area,
            Tone::Alive,
            2,
        );
        let mut neighbours = neighbourhood.offsets().to_vec();
        neighbours.sort();
        for (number, &cell) in (1..).zip(&neighbours) {
            faces.paint([cell], Tone::Shade4);
            faces.write_count(cell, number);
        }
        let count = words.count("neighbourhood.size", neighbours.len() as u64, &[]);
        captions.push(words.fill("caption.subject", &[("name", &name), ("behaviour", &count)]));
        panels.push(if worlds.len() > 1 {
            Panel::new(board.draw(&faces), count).heading(name)
        } else {
            Panel::new(board.draw(&faces), "")
        });
    }
    let caption = describe::sentences(captions);
    let alt = describe::sentences([&caption, &words.say("alt.neighbourhood")]);
    Ok(Figure {
        sheets: vec![request.sheet(panels, Joint::Apart)],
        caption,
        alt,
        ..Figure::default()
    })
}
