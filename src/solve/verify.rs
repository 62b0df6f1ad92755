//! Checks a solution with the engine, which shares nothing with the clauses but the rule.

use super::plan::Plan;
use super::problem::{Goal, Outside};
use crate::diagnostic::Fault;
use crate::engine::Simulation;
use crate::life::{Pattern, Update, World};

pub fn world(plan: &Plan, pattern: &Pattern) -> World {
    World {
        pattern: pattern.clone(),
        tree: None,
        rule: plan.problem.rule.clone(),
        grid: plan.problem.grid,
        update: Update::Simultaneous,
        seed: 0,
    }
}

/// A solution's generations from 0 to the plan's last. The fault would be a bug in the model.
pub fn generations(plan: &Plan, solution: &Pattern) -> Result<Vec<Pattern>, Fault> {
    let problem = plan.problem;
    let longest_stream = problem
        .streams
        .iter()
        .map(|stream| stream.states.len())
        .max()
        .unwrap_or(0);
    let mut simulation = Simulation::new(&world(plan, solution))?;
    let mut run = vec![solution.clone()];
    while run.len() < longest_stream.max(plan.steps + 1) {
        simulation.step()?;
        run.push(simulation.pattern()?);
    }
    let as_drawn = |pattern: &Pattern| {
        let mut known = problem
            .drawn
            .cells()
            .filter(|&cell| !problem.unknown.is_alive(cell));
        known.all(|cell| pattern.is_alive(cell) == problem.live.is_alive(cell))
    };
    let last = &run[plan.steps];
    let meets_goal = if problem.goal == Goal::Parent {
        as_drawn(last) && (problem.outside == Outside::Any || last.cropped(problem.drawn) == *last)
    } else {
        let moved = |shift| {
            solution
                .live()
                .filter_map(|cell| problem.grid.wrap(cell + shift))
                .collect::<Pattern>()
        };
        as_drawn(solution)
            && !solution.is_empty()
            && plan.shifts.iter().any(|&shift| moved(shift) == *last)
            && run[..plan.steps]
                .iter()
                .all(|phase| phase.cropped(plan.area) == *phase)
    };
    let streams_hold = problem.streams.iter().all(|stream| {
        stream
            .states
            .iter()
            .zip(&run)
            .all(|(state, now)| state.is_none_or(|alive| now.is_alive(stream.cell) == alive))
    });
    let counted = problem
        .population
        .as_ref()
        .is_none_or(|range| range.contains(&solution.population()));
    if !(meets_goal && streams_hold && counted) {
        return Err(
            Fault::new("the solver's answer failed its check, so it is not shown")
                .hint("this is a bug in lifedoc; please report it with this problem"),
        );
    }
    run.truncate(plan.steps + 1);
    Ok(run)
}
