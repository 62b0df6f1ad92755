//! Write each cell's number of live neighbours.

use super::grids::{self, Slate};
use super::{Check, Input, Worksheet};
use crate::diagnostic::Fault;
use crate::figure::drawing::arrangement;
use crate::figure::{Request, describe};
use crate::life::{Neighbourhood, World};
use crate::scene::Joint;

pub fn make(request: &Request) -> Result<Worksheet, Fault> {
    request.needs_pattern()?;
    let (world, marks, words) = (
        &request.subject.world,
        &request.options.marks,
        request.context.words,
    );
    let area = grids::area(request, world, 1);
    let mut slate = Slate::new(request, world, area, String::new())?.give(&world.pattern);
    let (mut cells, mut births, mut survivors) = (Vec::new(), 0u64, 0u64);
    for cell in area
        .cells()
        .filter(|&cell| marks.is_empty() || marks.iter().any(|mark| mark.area.contains(cell)))
    {
        let (neighbours, state) = (
            arrangement(world, &world.pattern, cell),
            world.pattern.state(cell),
        );
        slate.key.write_count(cell, neighbours.count_ones() as u8);
        cells.extend([cell.x, cell.y, neighbours.count_ones().into()]);
        let lives = u64::from(world.rule.next_state(state, neighbours) == 1);
        *(if state == 1 {
            &mut survivors
        } else {
            &mut births
        }) += lives;
    }
    let tallies = [("tally.survival", survivors), ("tally.birth", births)]
        .map(|(key, count)| words.count(key, count, &[]));
    // Of the rule, only the neighbourhood matters for counting.
    let unusual = Some(world.rule.neighbourhood())
        .filter(|&neighbourhood| neighbourhood != Neighbourhood::Moore);
    let neighbourhood =
        unusual.map(|neighbourhood| format!("{}.", describe::neighbourhood(words, neighbourhood)));
    slate.setting = describe::sentences([
        neighbourhood.unwrap_or_default(),
        describe::setting(
            words,
            &World {
                grid: world.grid,
                ..World::default()
            },
        ),
    ]);
    // The question names no rule, so the key applies only the one that goes without saying.
    let explanation = match world.rule.is_life() {
        true => words.fill(
            "task.count.answer",
            &[("tallies", &words.list("list.and", &tallies))],
        ),
        false => words.count(
            "task.count.meaning",
            world.rule.neighbourhood().mask().count_ones(),
            &[],
        ),
    };
    Ok(Worksheet {
        prompt: words.say(if marks.is_empty() {
            "task.count.prompt"
        } else {
            "task.count.prompt-marked"
        }),
        explanation: vec![explanation],
        ..grids::worksheet(
            request,
            vec![slate.input(Input::Counts, Some(Check::Cells { cells }))],
            Joint::Apart,
        )
    })
}
