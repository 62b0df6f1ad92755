//! Write the states of the next generations.

use super::dice::{self, Die, Meaning, Throws};
use super::sheet::{self, Sheet, Shown, centre};
use super::step::Step;
use super::working::Working;
use super::{dice_panels, rules};
use crate::block::{Blame, BlockFault, Opt, Options};
use crate::diagnostic::Fault;
use crate::exercise::form::{Check, Response};
use crate::exercise::parts::Exercise;
use crate::exercise::symbols::Placing;
use crate::exercise::{grids, next, working};
use crate::facts::describe::{sentences, state_count};
use crate::figure::drawing::{FigureInput, player};
use crate::life::model::Model;
use crate::life::{Pattern, Rect};
use crate::resolve::asked_generations;
use crate::scene::{Ink, Joint, Scene, Text};

/// More would not fit two pages.
const MOST_DICE_GRIDS: usize = 24;

pub fn make(input: &FigureInput, model: &Model) -> Result<Exercise, BlockFault> {
    input.needs_pattern()?;
    let (world, words) = (&input.subject.world, input.words);
    let blame = |fault: Fault| fault.blame(Opt::Generations);
    let asked = asked_generations(input.options).map_err(blame)?;
    let last = asked[asked.len() - 1];
    sheet::check_size(grids::area(input, world, 0)).map_err(|it| it.blame(Opt::Grid))?;
    let dice = model.lines.iter().map(|line| Die::of(model, line));
    let dice: Result<Vec<_>, Fault> = dice.collect();
    let dice = dice.map_err(|fault| fault.blame(Opt::Rule))?;
    if model.has_chance() && last > MOST_DICE_GRIDS as u64 {
        return Err(blame(too_many_dice()));
    }

    let mut run = input.runner.run(world)?;
    let patterns = (0..=last).map(|generation| run.at(generation)?.pattern());
    let patterns: Vec<Pattern> = patterns.collect::<Result<_, Fault>>()?;
    let sheet = Sheet::new(input, model, area(input, model, &patterns), asked.len());
    let sheet = sheet.map_err(blame)?;
    sheet.warn_of_hidden(&patterns);

    // A generation that is skipped still needs its dice.
    let is_shown = |from: &u64| asked.contains(from) && asked.contains(&(from + 1));
    let (mut steps, mut throws) = (Vec::new(), Vec::new());
    for from in (0..last).filter(|from| model.has_chance() || is_shown(from)) {
        let before = world.with_pattern(patterns[from as usize].clone());
        let step = Step::new(model, before, from, sheet.board.area);
        let own = dice::throws(model, &dice, &step);
        throws.extend(own.into_iter().map(|it| (steps.len(), it)));
        steps.push(step);
        if throws.len() > MOST_DICE_GRIDS {
            return Err(blame(too_many_dice()));
        }
    }
    sheet.charge(throws.len())?;

    let meanings: Vec<Meaning> = throws.iter().map(|it| it.1.meaning).collect();
    let note = sentences([
        rules::surroundings(&sheet, true),
        rules::moving(words, &meanings),
    ]);
    let legend = vec![words.say("note.lines")];
    let mut exercise = sheet.exercise(Joint::Arrows, prompt(&sheet, &asked), legend, note);
    for &generation in &asked {
        let step = steps.iter().find(|step| step.generation + 1 == generation);
        let pattern = &patterns[generation as usize];
        add_generation(&sheet, &mut exercise, generation, pattern, step);
    }
    add_help(&sheet, &mut exercise, &steps, &throws);

    let working = |step| Working {
        sheet: &sheet,
        dice: &dice,
        step,
    };
    let explanation = &mut exercise.key.explanation;
    explanation.extend(steps.iter().flat_map(|step| working(step).paragraphs()));
    if steps.is_empty() {
        explanation.push(census(&sheet, last, &patterns[last as usize]));
    } else {
        let dice_marks = (!throws.is_empty()).then(|| words.say("task.model.key-dice"));
        let signs = [words.say("task.model.key-lines")].into_iter();
        explanation.push(sentences(signs.chain(dice_marks)));
    }
    Ok(exercise)
}

/// Moves make it one step harder.
pub fn difficulty(options: &Options, model: &Model) -> Result<u32, Fault> {
    let has_moves = model.lines.iter().any(|line| line.action.is_move());
    Ok((next::difficulty(options)? + u32::from(has_moves)).min(3))
}

fn too_many_dice() -> Fault {
    Fault::new(format!(
        "this exercise would print more than {MOST_DICE_GRIDS} grids of dice"
    ))
    .hint("ask for fewer `generations`: each needs a grid for every line with a chance")
}

/// On the plane the margin is the same on all sides, so the grid says nothing of the answer.
fn area(input: &FigureInput, model: &Model, patterns: &[Pattern]) -> Rect {
    let last = patterns.len() as i64 - 1;
    let margin = if !sheet::spreads(model) {
        0
    } else if model.has_chance() {
        // Any cell that could be reached needs its throws.
        last
    } else {
        working::margin_for(input, patterns, (last + 4) / 3..=last).unwrap_or(1)
    };
    grids::area(input, &input.subject.world, margin)
}

fn prompt(sheet: &Sheet, asked: &[u64]) -> String {
    let (words, last) = (sheet.input.words, asked[asked.len() - 1]);
    let numbers: Vec<String> = asked[1..].iter().map(u64::to_string).collect();
    let count = numbers.len() as u64;
    let task = if count == last {
        words.count("task.model.next", last, &[])
    } else {
        let list = words.list("list.and", &numbers);
        words.count("task.model.next-list", count, &[("list", &list)])
    };
    let background = &sheet.model.states[0].name;
    sentences([
        task,
        words.fill("task.model.write", &[("state", background)]),
    ])
}

/// `step` is the one that leads to it.
fn add_generation(
    sheet: &Sheet,
    exercise: &mut Exercise,
    generation: u64,
    pattern: &Pattern,
    step: Option<&Step>,
) {
    let (words, empty) = (sheet.input.words, Pattern::default());
    let label = words.fill("label.generation", &[("n", &words.number(generation))]);
    let mut scene = sheet.draw(&sheet.board, pattern, Placing::Middle);
    if let Some(step) = step {
        write_lines(sheet, &mut scene, step);
    }
    let key = sheet.shown(scene, &label, pattern);
    if generation == 0 {
        return sheet.add_grid(exercise, [key.clone(), key], pattern, None);
    }
    let brief = &mut exercise.key.brief;
    let small = sheet.draw(&sheet.brief_board(), pattern, Placing::Middle);
    brief.grids.push(small);
    brief.alt = sentences([&brief.alt, &key.alt]);
    let student = sheet.shown(sheet.board.backdrop(), &label, &empty);
    let form = sheet.form(Response::Cells, &empty, Some(generation));
    let cells = player::cells(pattern);
    let answered_by = Some((form, Check::Cells { cells }));
    sheet.add_grid(exercise, [student, key], &empty, answered_by);
}

/// The number of the line that applied, in a corner of each cell.
fn write_lines(sheet: &Sheet, scene: &mut Scene, step: &Step) {
    let board = &sheet.board;
    let (across, down) = if board.hexagonal {
        (0.3, 0.14)
    } else {
        (0.29, 0.26)
    };
    for (&cell, turn) in &step.turns {
        if let Some(line) = turn.line {
            let (x, y) = centre(board, cell);
            let at = (x + across * board.cell, y + down * board.cell);
            let number = (line + 1).to_string();
            scene.write(Text::centred(number, at, 0.3 * board.cell, Ink::Warm).bold());
        }
    }
}

/// The legend, the sentences and the dice. Each of `throws` has its place in `steps`.
fn add_help(sheet: &Sheet, exercise: &mut Exercise, steps: &[Step], throws: &[(usize, Throws)]) {
    let draw = |(step, throws): &(usize, Throws)| dice_panels::panels(sheet, &steps[*step], throws);
    let dice: Vec<[Shown; 2]> = throws.iter().map(draw).collect();
    // Taller sentences would push the dice apart from their words.
    let room = dice
        .first()
        .map_or(0.0, |it| 1.3 * it[0].panel.scene.height);
    let beside = rules::panel(sheet, true, rules::BESIDE_DICE);
    let twice = |shown: Shown| [shown.clone(), shown];
    let rows = match beside.filter(|it| it.panel.scene.height <= room) {
        Some(rules) => vec![[vec![twice(rules)], dice].concat()],
        None => vec![
            Vec::from_iter(rules::panel(sheet, true, rules::ALONE).map(twice)),
            dice,
        ],
    };
    for row in rows.into_iter().filter(|row| !row.is_empty()) {
        exercise.start_row(sheet.input);
        for panel in row {
            sheet::add(exercise, panel, None);
        }
    }
}

/// How many cells each state has.
fn census(sheet: &Sheet, generation: u64, pattern: &Pattern) -> String {
    let words = sheet.input.words;
    let tally = |state: u8| {
        let count = pattern.states().filter(|it| it.1 == state).count();
        state_count(words, sheet.model, state, count as u64)
    };
    let tallies: Vec<String> = (1..sheet.symbols.len() as u8).map(tally).collect();
    let tallies = words.list("list.and", &tallies);
    words.fill(
        "task.next.step",
        &[("generation", &generation), ("tallies", &tallies)],
    )
}
