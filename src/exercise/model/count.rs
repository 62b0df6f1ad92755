//! Write how many of each cell's neighbours are in one state.

use super::rules;
use super::sheet::{self, Sheet, centre};
use crate::block::{Blame, BlockFault, Opt, Options};
use crate::diagnostic::Fault;
use crate::exercise::form::{Check, Response};
use crate::exercise::parts::{Brief, Exercise};
use crate::exercise::symbols::Placing;
use crate::exercise::{count, grids};
use crate::facts::describe::sentences;
use crate::figure::drawing::{Board, FigureInput};
use crate::life::model::{Condition, Model};
use crate::life::{Cell, World};
use crate::scene::{Ink, Joint, Scene, Text};

/// The state that `of:` names, or else the first that the model's conditions count or look for.
pub fn counted_state(options: &Options, model: &Model) -> Result<u8, Fault> {
    if let Some(name) = &options.counted {
        return model.state(name);
    }
    let conditions = model.lines.iter().flat_map(|line| &line.conditions);
    let first = conditions.min_by_key(|it| matches!(it, Condition::Look { .. }));
    Ok(first.map_or(
        1,
        |&(Condition::Count { state, .. } | Condition::Look { state, .. })| state,
    ))
}

/// Of the cells at these offsets. Beyond a wall they are background, as they are for the engine.
pub fn neighbours_in(world: &World, offsets: &[Cell], state: u8, cell: Cell) -> u8 {
    let neighbours = offsets.iter().map(|&it| world.grid.wrap(cell + it));
    let states = neighbours.map(|it| it.map_or(0, |it| world.pattern.state(it)));
    states.filter(|&other| other == state).count() as u8
}

pub fn make(input: &FigureInput, model: &Model) -> Result<Exercise, BlockFault> {
    input.needs_pattern()?;
    let (world, words) = (&input.subject.world, input.words);
    let state = counted_state(input.options, model).map_err(|it| it.blame(Opt::Counted))?;
    let area = grids::area(input, world, sheet::spreads(model).into());
    let sheet = Sheet::new(input, model, area, 1).map_err(|it| it.blame(Opt::Grid))?;
    sheet.warn_of_hidden([&world.pattern]);
    let offsets = model.neighbourhood.offsets();
    let asked = count::asked_cells(input, area).into_iter();
    let counts = Vec::from_iter(asked.map(|it| (it, neighbours_in(world, offsets, state, it))));

    let symbol = &sheet.symbols[usize::from(state)];
    let name = match state {
        0 => words.fill("task.model.background", &[("state", &symbol.name)]),
        _ => words.fill(
            "task.model.state",
            &[("state", &symbol.name), ("symbol", &symbol.sign)],
        ),
    };
    let prompt = match input.options.marks[..] {
        [] => "task.model.count",
        _ => "task.model.count-marked",
    };
    let prompt = words.fill(prompt, &[("state", &name)]);
    let note = rules::surroundings(&sheet, false);
    let mut exercise = sheet.exercise(Joint::Apart, prompt, Vec::new(), note);

    let given = sheet.draw(&sheet.board, &world.pattern, Placing::Aside);
    let filled = with_counts(given.clone(), &sheet.board, &counts);
    let [student, mut key] = [given, filled].map(|it| sheet.shown(it, "", &world.pattern));
    let numbers = Vec::from_iter(counts.iter().map(|it| it.1.to_string()));
    let listed = words.fill("alt.counts", &[("counts", &numbers.join(", "))]);
    key.alt = sentences([&key.alt, &listed]);
    let cells = counts
        .iter()
        .flat_map(|&(it, count)| [it.x, it.y, count.into()]);
    let check = Check::Cells {
        cells: cells.collect(),
    };
    let form = sheet.form(Response::Counts, &world.pattern, None);
    sheet.add_grid(
        &mut exercise,
        [student, key],
        &world.pattern,
        Some((form, check)),
    );
    if let Some(legend) = rules::panel(&sheet, false, rules::ALONE) {
        exercise.start_row(input);
        sheet::add(&mut exercise, [legend.clone(), legend], None);
    }

    exercise.key.explanation = vec![match input.options.marks[..] {
        [] => words.fill("task.model.count-meaning", &[("state", &name)]),
        _ => listed.clone(),
    }];
    let small = sheet.brief_board();
    exercise.key.brief = Brief {
        text: String::new(),
        grids: vec![with_counts(
            sheet.grounds(&small, &world.pattern),
            &small,
            &counts,
        )],
        alt: listed,
    };
    Ok(exercise)
}

fn with_counts(mut scene: Scene, board: &Board, counts: &[(Cell, u8)]) -> Scene {
    for &(cell, count) in counts {
        let ((x, y), nudge) = (centre(board, cell), 0.06 * board.cell);
        let at = (x + nudge, y + nudge);
        scene.write(Text::centred(count.to_string(), at, 0.56 * board.cell, Ink::Warm).bold());
    }
    scene
}
