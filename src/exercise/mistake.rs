//! Find the one wrong cell in a step that someone else has worked.

use super::grids::{self, Slate};
use super::{Check, Input, Worksheet};
use crate::diagnostic::Fault;
use crate::figure::drawing::arrangement;
use crate::figure::options::Mark;
use crate::figure::{Request, fate};
use crate::life::{Cell, Random, Update};
use crate::scene::Joint;

pub fn make(request: &Request) -> Result<Worksheet, Fault> {
    request.needs_pattern()?;
    let (world, words) = (&request.subject.world, request.context.words);
    let area = grids::area(request, world, 1);
    let first = Slate::generation(request, world, area, 0)?.give(&world.pattern);
    let right = request.context.bench.pattern_at(world, 1)?;
    // A believable slip is at a cell that is alive or nearly born.
    let neighbours = |cell: Cell| arrangement(world, &world.pattern, cell);
    let mut likely: Vec<Cell> = area
        .cells()
        .filter(|&cell| world.pattern.is_alive(cell) || neighbours(cell).count_ones() >= 2)
        .collect();
    likely.extend(likely.is_empty().then_some(area.corner()));
    let wrong = likely[Random::new(request.subject.seed).below(likely.len() as u64) as usize];
    let mut shown = right.clone();
    shown.toggle(wrong);

    let check = Check::Cells {
        cells: vec![wrong.x, wrong.y, 1],
    };
    let second = Slate::generation(request, world, area, 1)?
        .give(&shown)
        .input(Input::Pick, Some(check));
    let mut slates = vec![first.counted(&world.pattern), second];
    for slate in &mut slates {
        slate.key_board.marks.push(Mark::around(wrong));
    }
    let applies = match world.pattern.state(wrong) {
        0 if right.is_alive(wrong) => "birth",
        0 => "nothing",
        1 => fate(&world.rule, neighbours(wrong)),
        _ => "fading",
    };
    let place = words.fill(
        "task.mistake.place",
        &[
            ("row", &(wrong.y - area.y + 1)),
            ("column", &(wrong.x - area.x + 1)),
        ],
    );
    let why = words.count(
        &format!("why.{applies}"),
        neighbours(wrong).count_ones(),
        &[],
    );
    Ok(Worksheet {
        prompt: words.say("task.mistake.prompt"),
        explanation: vec![if world.update == Update::Simultaneous {
            format!("{place} {why}")
        } else {
            place
        }],
        ..grids::worksheet(request, slates, Joint::Arrows)
    })
}
