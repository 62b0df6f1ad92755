//! Fill in the next rows under an elementary rule: one grid, with the rule's cards beside it.

use super::cell_size::SMALLEST;
use super::form::{Check, Response};
use super::grids::{self, ExerciseGrid};
use super::parts::{Exercise, Extra};
use crate::block::{Blame, BlockFault, Generations, Opt, Options};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::history::{self, History, RowNumbers};
use crate::figure::drawing::{FigureInput, player, row_cards, strip};
use crate::life::{Grid, Rect, Topology, World};
use crate::scene::{Joint, MM, PanelGroup};

const USUAL_ROWS: u64 = 5;
const MOST_ROWS: u64 = 30;
const USUAL_CELL: f32 = 7.0 * MM;

/// Each row needs the one above it, so all are asked for up to the last.
fn last_row(options: &Options) -> u64 {
    let generations = options.generations.as_ref();
    generations.map_or(USUAL_ROWS, Generations::last)
}

pub fn difficulty(options: &Options) -> u32 {
    last_row(options).div_ceil(3).min(3) as u32
}

pub fn make(input: &FigureInput) -> Result<Exercise, BlockFault> {
    let (world, last) = (&input.subject.world, last_row(input.options));
    if !(1..=MOST_ROWS).contains(&last) {
        return Err(
            Fault::new(format!("the rows to fill in must be from 1 to {MOST_ROWS}"))
                .hint("`generations: 5` asks for the next five")
                .blame(Opt::Generations),
        );
    }
    let generations = Vec::from_iter(0..=last);
    // The margin is what any rule might need, so the grid says nothing of the answer.
    let margin = last + u64::from(world.fills_endless_row());
    let reach = history::reach(world, input.subject.drawn, margin)?;
    let columns = history::chosen_columns(input, world).unwrap_or(reach);
    let area = history::area(columns, &generations);

    let mut options = input.options.clone();
    options.show = history::shown(input);
    let room = input.line() - RowNumbers::new(input, &generations).width;
    let fitting = strip::board(input, world, area, 2).cell_to_fit(room, input.tallest());
    let usual = fitting.clamp(SMALLEST, USUAL_CELL * input.zoom().max(1.0));
    options.cell.get_or_insert(usual);
    let make = |input: &FigureInput| exercise(input, &generations, area, fitting);
    Ok(history::with_options(input, &options, make)?)
}

fn exercise(
    input: &FigureInput,
    generations: &[u64],
    area: Rect,
    largest_cell: f32,
) -> Result<Exercise, Fault> {
    let (world, words) = (&input.subject.world, input.words);
    let with_ends = World {
        grid: history::ends(world.grid, area),
        ..world.clone()
    };
    let grid = ExerciseGrid::new(input, &with_ends, area, String::new())?;
    let history = History::of(input, world, generations, area)?;
    if history.is_clipped {
        let fault = Fault::new("the answer depends on cells outside this view");
        input.warn(Opt::View, fault.hint("widen the view, or remove it"));
    }
    let given = history.cells.cropped(Rect { height: 1, ..area });
    let cells = player::cells(&history.cells);
    let mut grid = grid
        .give(&given)
        .answer(&history.cells)
        .answered_by(Response::Cells, Some(Check::Cells { cells }));
    grid.unusual_world = beyond_the_ends(input, world);
    for board in [&mut grid.board, &mut grid.key_board] {
        (board.cell, board.dark_lines) = (board.cell.min(largest_cell), true);
    }
    let board = grid.board.clone();
    let prompt = words.count("row.prompt", generations.len() as u64 - 1, &[]);
    let counts = words.fill("row.counts", &[("counts", &history.counts(area))]);
    let mut exercise = grids::exercise(input, vec![grid], Joint::Apart, prompt, vec![counts]);

    let numbers = RowNumbers::new(input, generations);
    let Exercise { question, key } = &mut exercise;
    for figure in [&mut question.figure, &mut key.figure] {
        let picture = &mut figure.groups[0].panels[0].scene;
        *picture = numbers.beside(&board, picture);
    }
    let shift = (numbers.width, numbers.overhang(&board));
    for form in question.forms.iter_mut().flatten() {
        form.grid.iter_mut().for_each(|it| it.board.shift(shift));
    }
    for paper in question.figure.papers.iter_mut().flatten() {
        paper.board.shift(shift);
    }
    // An author who turns the legend off gives the rule in another way.
    if input.options.legend != Some(false) {
        add_cards(input, &mut exercise);
    }
    Ok(exercise)
}

/// What a cell at either end of the grid has for its other neighbour.
fn beyond_the_ends(input: &FigureInput, world: &World) -> String {
    let ends = input.words.say(match world.grid {
        Grid::Plane if world.fills_endless_row() => "row.ends-alike",
        Grid::Bounded { topology, .. } if topology != Topology::Box => "row.ends-joined",
        _ => "row.ends-dead",
    });
    let rule = describe::rule(input.words, &world.rule);
    format!("{rule}. {ends}")
}

/// Beside the grid if they fit there, and else below it.
fn add_cards(input: &FigureInput, exercise: &mut Exercise) {
    let number = input.subject.world.rule.elementary().unwrap_or_default();
    let grid = &exercise.question.figure.groups[0].panels[0].scene;
    let room = input.line() - grid.width - PanelGroup::GAP;
    let mut cards = row_cards::together(input, number, room);
    if cards.width > room {
        cards = row_cards::together(input, number, input.line());
        exercise.start_row(input);
    }
    exercise.add(Extra {
        student: cards.clone(),
        key: cards,
        heading: String::new(),
        alt: row_cards::described(input.words, number),
        key_alt: String::new(),
        answered_by: None,
    });
}
