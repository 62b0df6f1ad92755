//! Add cells to make a still life.

use super::grids::{self, Slate};
use super::random::Dice;
use super::{Check, Input, Worksheet, parent};
use crate::analysis::Class;
use crate::diagnostic::Fault;
use crate::figure::Request;
use crate::life::Pattern;
use crate::scene::Joint;
use crate::solve::completions;

pub fn make(request: &Request) -> Result<Worksheet, Fault> {
    let world = &request.subject.world;
    let (area, solution, verdict) = parent::search(request, "complete", completions)?;
    let check = Check::Class {
        class: Class::StillLife.name(),
        period: None,
        most: Some(solution.population()).filter(|&cells| cells > 0),
    };
    let slate = Slate::new(request, world, area, String::new())?
        .give(&world.pattern)
        .answer(&solution)
        .counted(&solution);
    Ok(Worksheet {
        prompt: request.context.words.say("task.complete.prompt"),
        explanation: vec![verdict],
        ..grids::worksheet(
            request,
            vec![slate.input(Input::Cells, Some(check))],
            Joint::Apart,
        )
    })
}

/// A still life with two of its cells taken away.
pub fn invent(dice: &mut Dice) -> Result<Option<Pattern>, Fault> {
    let Some(whole) = dice
        .of_class(Class::StillLife)?
        .filter(|whole| whole.population() >= 6)
    else {
        return Ok(None);
    };
    let mut cells: Vec<_> = whole.live().collect();
    for _ in 0..2 {
        dice.pick(&mut cells);
    }
    let part: Pattern = cells.into_iter().collect();
    Ok((dice.after(&part, 1)? != part).then_some(part))
}
