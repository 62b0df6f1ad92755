//! Tick the right option. Each wrong one is what a common mistake leads to.

use super::cell_size::SMALLEST;
use super::grids::{self, ExerciseGrid};
use super::option_layout::Layout;
use super::parts::{Brief, Exercise};
use super::ticks::{self, Offer};
use super::wrong_words::{self, Worded};
use super::{classify, next, working};
use crate::block::{Blame, BlockFault, Opt, Property};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::labels::letter;
use crate::figure::drawing::{Board, Faces, FigureInput, Tone};
use crate::life::{Pattern, Random, Update};
use crate::resolve::{WRONG_OPTIONS, wrong_steps};
use crate::scene::{Joint, Scene};

/// An option, with the key of the phrase for the mistake that leads to it, unless it is right.
type Choice<T> = (Option<&'static str>, T);

pub fn difficulty(asked: Property) -> u32 {
    match asked {
        Property::Next | Property::Name => 1,
        Property::Period | Property::Class => 2,
    }
}

pub fn make(input: &FigureInput) -> Result<Exercise, BlockFault> {
    input.needs_pattern()?;
    let mut random = Random::new(input.subject.seed);
    match input.options.asked() {
        Property::Next => of_grids(input, &mut random),
        asked => of_words(input, asked, &mut random),
    }
}

fn of_grids(input: &FigureInput, random: &mut Random) -> Result<Exercise, BlockFault> {
    let (world, words) = (&input.subject.world, input.words);
    let area = grids::area(input, world, 1);
    let mut given = ExerciseGrid::generation(input, world, area, 0)?.give(&world.pattern);
    grids::warn_of_hidden_neighbours(input, area, area.cells());
    let right = input.runner.pattern_at(world, 1)?;
    let mut why = String::new();
    // In a sequential update, counts taken beforehand explain nothing.
    if world.update == Update::Simultaneous {
        given = given.counted(&world.pattern);
        why = next::explain(words, world, &world.pattern, &right, 1);
    }

    let mut wrong = wrong_steps(input.runner, world, area)?;
    if wrong.is_empty() {
        let fault = Fault::new(
            "every common mistake leads to the right answer here, so there is nothing to choose from",
        );
        return Err(fault
            .hint("use a pattern that changes more, or `random: 4x4`")
            .into());
    }
    random.shuffle(&mut wrong);
    wrong.sort_by_key(|(slip, _)| !slip.is_common());
    wrong.truncate(WRONG_OPTIONS);
    let wrong = wrong
        .into_iter()
        .map(|(slip, step)| (slip.phrase(world.update), step));
    let choices = shuffled(right.cropped(area), wrong, random);

    let mut board = Board::new(area, 1.0, &world.rule, input.label_size());
    let layout = Layout::best(input, &given.key_board, &board, choices.len());
    board.cell = layout.cell;
    board.dark_lines = true;
    let offer = |(_, step): &Choice<Pattern>| Offer {
        scene: board.draw(&Faces::of(step, area, Tone::Alive, &world.rule)),
        alt: describe::cells(words, step, area),
    };
    let offers: Vec<Offer> = choices.iter().map(offer).collect();
    let prompt = words.say("task.choice.next");
    let mut exercise = grids::exercise(input, vec![given], Joint::Apart, prompt, vec![why]);
    if !layout.is_beside {
        exercise.start_row(input);
    }
    add_options(input, &mut exercise, &choices, &offers, layout.columns);
    Ok(exercise)
}

fn of_words(
    input: &FigureInput,
    asked: Property,
    random: &mut Random,
) -> Result<Exercise, BlockFault> {
    let (world, words) = (&input.subject.world, input.words);
    let area = grids::area(input, world, 1);
    let given = ExerciseGrid::generation(input, world, area, 0)?.give(&world.pattern);
    let analysis = input.runner.analyse(world)?;
    let Some(Worded { right, wrong }) =
        wrong_words::options(words, world, &analysis, asked, random)
    else {
        let cause = format!(
            "this pattern has no known {}, so no option would be right",
            asked.name()
        );
        return Err(Fault::new(cause)
            .hint("use another pattern, or `of: next`")
            .blame(Opt::Asked));
    };
    let choices = shuffled(right, wrong.into_iter(), random);

    let spare = match asked {
        Property::Name => 0,
        _ => {
            let smallest = Board {
                cell: input.options.cell.unwrap_or(SMALLEST * input.zoom()),
                ..given.key_board.clone()
            };
            working::spare(input, smallest.size().0)
        }
    };
    let working = working::up_to(input, area, spare)?;
    let why = describe::sentences([
        describe::subject(words, world, Some(&analysis)),
        classify::reason(input, &analysis),
        working.note,
    ]);
    let mut prompt = words.say(&format!("task.choice.{}", asked.name()));
    if spare > 0 {
        prompt = describe::sentences([prompt, words.say("task.period.spare")]);
    }
    let grids = [given].into_iter().chain(working.grids).collect();
    let mut exercise = grids::exercise(input, grids, Joint::Arrows, prompt, vec![why]);

    let lead = 2.0 * ticks::indent(input) + ticks::GAP;
    let offer = |(_, text): &Choice<String>| {
        let mut scene = Scene::of_text(text, input.text_size, false, input.line() - 2.0 * lead);
        scene.width += input.text_size;
        Offer {
            scene,
            alt: format!("{text}."),
        }
    };
    let offers: Vec<Offer> = choices.iter().map(offer).collect();
    let widest = offers
        .iter()
        .map(|offer| offer.scene.width)
        .fold(0.0, f32::max);
    let fits = |&columns: &usize| columns as f32 * (widest + lead) <= input.line();
    let columns = [offers.len(), 2].into_iter().find(fits).unwrap_or(1);
    exercise.start_row(input);
    add_options(input, &mut exercise, &choices, &offers, columns);
    Ok(exercise)
}

fn shuffled<T>(
    right: T,
    wrong: impl Iterator<Item = (&'static str, T)>,
    random: &mut Random,
) -> Vec<Choice<T>> {
    let mut choices = vec![(None, right)];
    choices.extend(wrong.map(|(mistake, option)| (Some(mistake), option)));
    random.shuffle(&mut choices);
    choices
}

/// Adds them to the figures, and has the key say which is right and how each other comes about.
fn add_options<T>(
    input: &FigureInput,
    exercise: &mut Exercise,
    choices: &[Choice<T>],
    offers: &[Offer],
    columns: usize,
) {
    let words = input.words;
    let right = choices
        .iter()
        .take_while(|(mistake, _)| mistake.is_some())
        .count();
    let mut by_mistake: Vec<(&str, Vec<String>)> = Vec::new();
    for (index, (mistake, _)) in choices.iter().enumerate() {
        let Some(mistake) = mistake else { continue };
        match by_mistake.iter_mut().find(|(other, _)| other == mistake) {
            Some((_, letters)) => letters.push(letter(index).into()),
            None => by_mistake.push((mistake, vec![letter(index).into()])),
        }
    }
    let mistakes = by_mistake.iter().map(|(mistake, letters)| {
        let letters = words.list("list.and", letters);
        words.fill(
            "task.choice.wrong",
            &[("letters", &letters), ("mistake", &words.say(mistake))],
        )
    });
    let options = ticks::draw(input, offers, columns, right);
    let key = &mut exercise.key;
    key.explanation = vec![
        describe::sentences([&options.key_alt].into_iter().chain(&key.explanation)),
        describe::sentences(mistakes),
    ];
    key.brief = Brief::of_text(letter(right).into());
    key.mistakes = choices.iter().map(|(mistake, _)| *mistake).collect();
    exercise.add(options);
}
