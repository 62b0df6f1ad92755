//! Find the one wrong cell in a step that someone else has worked.

use super::form::{Check, Response};
use super::grids::{self, ExerciseGrid};
use super::parts::Exercise;
use crate::block::{BlockFault, Mark};
use crate::figure::Fate;
use crate::figure::drawing::{FigureInput, arrangement};
use crate::life::{Cell, Random, Update};
use crate::scene::Joint;

pub fn make(input: &FigureInput) -> Result<Exercise, BlockFault> {
    input.needs_pattern()?;
    let (world, words) = (&input.subject.world, input.words);
    let area = grids::area(input, world, 1);
    let first = ExerciseGrid::generation(input, world, area, 0)?.give(&world.pattern);
    let right = input.runner.pattern_at(world, 1)?;
    // A believable slip is at a cell that is alive or nearly born.
    let neighbours = |cell: Cell| arrangement(world, &world.pattern, cell);
    let mut likely: Vec<Cell> = area
        .cells()
        .filter(|&cell| world.pattern.is_alive(cell) || neighbours(cell).count_ones() >= 2)
        .collect();
    if likely.is_empty() {
        likely.push(area.corner());
    }
    let wrong = likely[Random::new(input.subject.seed).below(likely.len() as u64) as usize];
    let mut shown = right.clone();
    shown.toggle(wrong);

    let check = Check::Cells {
        cells: vec![wrong.x, wrong.y, 1],
    };
    let second = ExerciseGrid::generation(input, world, area, 1)?
        .give(&shown)
        .answered_by(Response::Pick, Some(check));
    let mut grids = vec![first.counted(&world.pattern), second];
    for grid in &mut grids {
        grid.key_board.marks.push(Mark::around(wrong));
    }
    let applies = match world.pattern.state(wrong) {
        0 if right.is_alive(wrong) => Fate::Birth.name(),
        0 => "nothing",
        1 => Fate::of_live_cell(&world.rule, neighbours(wrong)).name(),
        _ => Fate::Fading.name(),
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
    let explanation = if world.update == Update::Simultaneous {
        format!("{place} {why}")
    } else {
        place
    };
    let prompt = words.say("task.mistake.prompt");
    Ok(grids::exercise(
        input,
        &grids,
        Joint::Arrows,
        prompt,
        vec![explanation],
    ))
}
