//! Write each cell's number of live neighbours.

use super::form::{Check, Response};
use super::grids::{self, ExerciseGrid};
use super::parts::Exercise;
use crate::block::BlockFault;
use crate::facts::describe;
use crate::figure::drawing::{FigureInput, arrangement};
use crate::life::{Neighbourhood, World};
use crate::scene::Joint;

pub fn make(input: &FigureInput) -> Result<Exercise, BlockFault> {
    input.needs_pattern()?;
    let (world, marks, words) = (&input.subject.world, &input.options.marks, input.words);
    let area = grids::area(input, world, 1);
    let mut grid = ExerciseGrid::new(input, world, area, String::new())?.give(&world.pattern);
    let (mut cells, mut births, mut survivors) = (Vec::new(), 0u64, 0u64);
    for cell in area
        .cells()
        .filter(|&cell| marks.is_empty() || marks.iter().any(|mark| mark.area.contains(cell)))
    {
        let (neighbours, state) = (
            arrangement(world, &world.pattern, cell),
            world.pattern.state(cell),
        );
        grid.key.write_count(cell, neighbours.count_ones() as u8);
        cells.extend([cell.x, cell.y, neighbours.count_ones().into()]);
        match (state, world.rule.next_state(state, neighbours)) {
            (1, 1) => survivors += 1,
            (_, 1) => births += 1,
            _ => {}
        }
    }
    let tallies = [("tally.survival", survivors), ("tally.birth", births)]
        .map(|(key, count)| words.count(key, count, &[]));
    // Of the rule, only the neighbourhood matters for counting.
    let neighbourhood = match world.rule.neighbourhood() {
        Neighbourhood::Moore => String::new(),
        unusual => format!("{}.", describe::neighbourhood(words, unusual)),
    };
    grid.unusual_world = describe::sentences([
        neighbourhood,
        describe::unusual_world(
            words,
            &World {
                grid: world.grid,
                ..World::default()
            },
        ),
    ]);
    // The question names no rule, so the key applies only the one that goes without saying.
    let explanation = if world.rule.is_life() {
        words.fill(
            "task.count.answer",
            &[("tallies", &words.list("list.and", &tallies))],
        )
    } else {
        words.count(
            "task.count.meaning",
            world.rule.neighbourhood().mask().count_ones(),
            &[],
        )
    };
    let prompt = words.say(if marks.is_empty() {
        "task.count.prompt"
    } else {
        "task.count.prompt-marked"
    });
    let grid = grid.answered_by(Response::Counts, Some(Check::Cells { cells }));
    Ok(grids::exercise(
        input,
        &[grid],
        Joint::Apart,
        prompt,
        vec![explanation],
    ))
}
