//! Exercises: a task and a subject in, a question and its computed key out.

mod cell_size;
mod choice;
mod classify;
mod complete;
mod count;
mod design;
mod form;
mod grids;
mod hints;
mod matching;
mod mistake;
mod model;
mod next;
mod option_layout;
mod parent;
mod parts;
mod period;
mod population;
mod records;
mod rows;
mod solver;
mod symbols;
mod ticks;
mod working;
mod wrong_words;

pub use form::{Check, Form, Overlay, Response};
pub use model::{counted_state, neighbours_in};
pub use parts::{AnswerKey, Brief, Exercise, Question};
pub use symbols::{Placing, Symbol};

use crate::block::{BlockFault, Task};
use crate::figure::FigureInput;
use crate::lesson::Grading;

pub fn make(input: &FigureInput) -> Result<Exercise, BlockFault> {
    let (options, task) = (input.options, input.options.task());
    let of_model = input.subject.world.rule.model();
    let (mut exercise, usual_difficulty) = match task {
        Task::Next if let Some(it) = of_model => {
            (model::next(input, it)?, model::difficulty(options, it)?)
        }
        Task::Count if let Some(it) = of_model => (model::count(input, it)?, 1),
        Task::Next if input.subject.world.rule.elementary().is_some() => {
            (rows::make(input)?, rows::difficulty(options))
        }
        Task::Next => (next::make(input)?, next::difficulty(options)?),
        Task::Count => (count::make(input)?, 1),
        Task::Classify => (classify::make(input)?, 2),
        Task::Period => (period::make(input)?, 2),
        Task::Mistake => (mistake::make(input)?, 2),
        Task::Complete => (complete::make(input)?, 2),
        Task::Parent => (parent::make(input)?, 3),
        Task::Design => (design::make(input)?, 3),
        Task::Choice => (choice::make(input)?, choice::difficulty(options.asked())),
        Task::Match => (matching::make(input)?, 2),
        Task::Table => (population::make(input)?, 2),
        Task::Plot => (population::make(input)?, 3),
    };
    let difficulty = options.difficulty.unwrap_or(usual_difficulty);
    exercise.question.hint = hints::hint(input.words, options, &input.subject.world);
    exercise.question.grading = Grading {
        difficulty: Some(difficulty),
        points: Some(options.points.unwrap_or(2 * difficulty)),
        lines: options.lines,
    };
    Ok(exercise)
}
