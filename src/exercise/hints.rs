//! A task's own hint, or another where that one would be untrue.

use crate::block::{Options, Property, Task};
use crate::life::{Grid, Topology, Update, World};
use crate::words::Words;

pub fn hint(words: &Words, options: &Options, world: &World) -> String {
    // These take the hint of the task that they have the work of.
    let task = match (options.task(), options.asked()) {
        (Task::Choice | Task::Match, Property::Name) => return words.say("task.name.hint"),
        (Task::Choice | Task::Match, Property::Next) => Task::Next,
        (Task::Choice | Task::Match, Property::Period) => Task::Period,
        (Task::Choice | Task::Match, Property::Class) => Task::Classify,
        (task, _) => task,
    };
    match task {
        Task::Next if world.rule.has_chance() => words.say("task.model.hint-dice"),
        Task::Next if world.rule.model().is_some() => words.say("task.model.hint"),
        Task::Next if world.rule.elementary().is_some() => words.say("row.hint"),
        Task::Next | Task::Mistake if world.update == Update::Sequential => {
            words.say("task.sequential.hint")
        }
        Task::Count if has_own_neighbours(world.grid) => words.say("task.count.hint-joined"),
        _ => words.say(&format!("task.{}.hint", task.name())),
    }
}

/// Whether joined edges are so close that a cell may touch itself.
fn has_own_neighbours(grid: Grid) -> bool {
    match grid {
        Grid::Bounded { topology, area } if topology != Topology::Box => {
            area.width.min(area.height) == 1
        }
        _ => false,
    }
}
