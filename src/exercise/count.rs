//! Write each cell's number of live neighbours.

use std::collections::BTreeSet;

use super::form::{Check, Response};
use super::grids::{self, ExerciseGrid};
use super::parts::Exercise;
use crate::block::{BlockFault, Mark, Opt};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::{FigureInput, arrangement};
use crate::life::{Cell, Neighbourhood, Rect, Topology, World};
use crate::scene::Joint;
use crate::words::Words;

pub fn make(input: &FigureInput) -> Result<Exercise, BlockFault> {
    input.needs_pattern()?;
    let (world, marks, words) = (&input.subject.world, &input.options.marks, input.words);
    let area = grids::area(input, world, 1);
    let mut grid = ExerciseGrid::new(input, world, area, String::new())?.give(&world.pattern);
    let asked = asked_cells(input, area);
    grids::warn_of_hidden_neighbours(input, area, asked.iter().copied());
    if input.options.counted.is_some() {
        let fault = Fault::new("the task `count` has no use for `of` unless its rule is a model")
            .hint("remove this line: live neighbours are counted");
        input.warn(Opt::Counted, fault);
    }
    let mut cells = Vec::new();
    for &cell in &asked {
        grid.key.write_count(cell, count(world, cell));
        cells.extend([cell.x, cell.y, count(world, cell).into()]);
    }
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
    let (prompt, explanation) = if marks.is_empty() {
        ("task.count.prompt", vec![meaning(words, world, area)])
    } else {
        let counts = marked_counts(words, world, marks, asked);
        ("task.count.prompt-marked", counts.into_iter().collect())
    };
    let grid = grid.answered_by(Response::Counts, Some(Check::Cells { cells }));
    Ok(grids::exercise(
        input,
        vec![grid],
        Joint::Apart,
        words.say(prompt),
        explanation,
    ))
}

/// The marked cells, or all if none is marked.
pub fn asked_cells(input: &FigureInput, area: Rect) -> Vec<Cell> {
    let marks = &input.options.marks;
    if marks
        .iter()
        .any(|mark| mark.area.intersection(area).is_none())
    {
        let fault = Fault::new("a mark lies outside the grid, so its cells are not asked for")
            .hint("count its column and row from 0,0 at the top left of the pattern");
        input.warn(Opt::Mark, fault);
    }
    area.cells()
        .filter(|&cell| marks.is_empty() || marks.iter().any(|mark| mark.area.contains(cell)))
        .collect()
}

fn count(world: &World, cell: Cell) -> u8 {
    arrangement(world, &world.pattern, cell).count_ones() as u8
}

/// The counts of the cells that are `asked`: by label if each has one, and else in order.
fn marked_counts(
    words: &Words,
    world: &World,
    marks: &[Mark],
    mut asked: Vec<Cell>,
) -> Option<String> {
    let is_labelled_cell = |mark: &Mark| {
        !mark.label.is_empty()
            && mark.area.width * mark.area.height == 1
            && asked.contains(&mark.area.corner())
    };
    if marks.iter().all(is_labelled_cell) {
        return Some(describe::sentences(marks.iter().map(|mark| {
            let count = count(world, mark.area.corner());
            words.count("task.count.labelled", count, &[("label", &mark.label)])
        })));
    }
    if let [only] = asked[..] {
        return Some(words.count("task.count.cell", count(world, only), &[]));
    }
    let columns: BTreeSet<i64> = asked.iter().map(|cell| cell.x).collect();
    let key = if columns.len() == asked.len() {
        asked.sort_by_key(|cell| cell.x);
        "task.count.across"
    } else {
        "task.count.rows"
    };
    let counts: Vec<String> = asked
        .iter()
        .map(|&cell| count(world, cell).to_string())
        .collect();
    (!counts.is_empty()).then(|| words.fill(key, &[("counts", &words.list("list.and", &counts))]))
}

/// What the counts of a whole grid come to.
fn meaning(words: &Words, world: &World, area: Rect) -> String {
    let reach = world.grid.area();
    let reach = reach.or(world.pattern.bounds().map(|bounds| bounds.grown(1)));
    // The question names no rule, so the key applies only the one that goes without saying, and
    // only to a pattern that is shown whole.
    if !world.rule.is_life() || reach.is_some_and(|reach| !area.encloses(reach)) {
        let key = match world.grid.topology() {
            Some(Topology::Box) => "task.count.meaning-box",
            _ => "task.count.meaning",
        };
        return words.count(key, world.rule.neighbourhood().mask().count_ones(), &[]);
    }
    let (mut survivors, mut births) = (0u64, 0u64);
    for cell in reach.into_iter().flat_map(Rect::cells) {
        let neighbours = arrangement(world, &world.pattern, cell);
        let state = world.pattern.state(cell);
        match (state, world.rule.next_state(state, neighbours)) {
            (1, 1) => survivors += 1,
            (_, 1) => births += 1,
            _ => {}
        }
    }
    let tallies = [("tally.survival", survivors), ("tally.birth", births)]
        .map(|(key, count)| words.count(key, count, &[]));
    words.fill(
        "task.count.answer",
        &[("tallies", &words.list("list.and", &tallies))],
    )
}
