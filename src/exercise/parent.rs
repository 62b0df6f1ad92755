//! Run one step backwards.

use super::grids::{self, Slate};
use super::random::Dice;
use super::{Check, Input, Worksheet};
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::{Request, SECOND, describe, key, player_cells};
use crate::lesson::whole;
use crate::life::{Grid, Pattern, Rect, Rule, Update};
use crate::scene::Joint;
use crate::solve::{Answer, parents_within};

pub fn make(request: &Request) -> Result<Worksheet, Fault> {
    let (world, words) = (&request.subject.world, request.context.words);
    let (area, solution, verdict) = search(request, "parent", parents_within)?;
    let check = Check::Parent {
        cells: player_cells(&world.pattern),
    };
    let slates = vec![
        Slate::generation(request, world, area, 0)?
            .answer(&solution)
            .counted(&solution)
            .input(Input::Cells, Some(check)),
        Slate::generation(request, world, area, 1)?.give(&world.pattern),
    ];
    Ok(Worksheet {
        prompt: words.say("task.parent.prompt"),
        explanation: vec![verdict],
        ..grids::worksheet(request, slates, Joint::Arrows)
    })
}

/// The grid to print, a solution within it, and what the key says of that.
pub fn search(
    request: &Request,
    task: &str,
    solver: fn(&Pattern, Rect, &Rule) -> Result<Answer, Fault>,
) -> Result<(Rect, Pattern, String), Fault> {
    request.needs_pattern()?;
    let (block, world, words, bench) = (
        request.block,
        &request.subject.world,
        request.context.words,
        &request.context.bench,
    );
    if world.grid != Grid::Plane || world.update != Update::Simultaneous {
        return Err(block.blame(
            "grid",
            Fault::new(format!("a `{task}` exercise is worked on the plane"))
                .hint("remove `grid` and `update`"),
        ));
    }
    let area = grids::area(
        request,
        world,
        block
            .read("margin", |text| whole(text, 0..=8))?
            .unwrap_or(1)
            .into(),
    );
    // Drawn first, which refuses an area that is too large.
    Slate::new(request, world, area, String::new())?;
    bench.charge(0)?;
    let answer = bench.studio.remember(key(&(task, world, area)), || {
        solver(&world.pattern, area, &world.rule)
    });
    bench.charge(
        answer
            .as_ref()
            .as_ref()
            .map_or(SECOND / 2, |answer| answer.work),
    )?;
    let answer = match &*answer {
        Ok(answer) => answer,
        Err(fault) => {
            request.report(Diagnostic::untrue(block.blame(
                "task",
                fault.clone().hint("a larger `margin:` gives more room"),
            )));
            return Ok((area, Pattern::default(), words.say("task.solver.none")));
        }
    };
    let uniqueness = match (answer.unique, answer.only_sparsest) {
        (Some(true), _) => "task.solver.unique",
        (Some(false), Some(true)) => "task.solver.only-sparsest",
        (Some(false), _) => "task.solver.many",
        (None, _) => "task.solver.undecided",
    };
    let cells = answer.solution.population()
        - if task == "parent" {
            0
        } else {
            world.pattern.population()
        };
    Ok((
        area,
        answer.solution.clone(),
        describe::sentences([
            words.count(&format!("task.{task}.answer"), cells, &[]),
            words.say(uniqueness),
        ]),
    ))
}

/// The child of a scattering, so that a parent lies within the grid.
pub fn invent(dice: &mut Dice) -> Result<Option<Pattern>, Fault> {
    let parent = dice.scatter();
    let child = dice.after(&parent, 1)?;
    Ok((dice.stays_lively(&parent, 2)? && dice.holds(&child)).then_some(child))
}
