//! Narrower problems and guesses that are tried before the whole search. They only save time: their
//! failure proves nothing.

use super::plan::Plan;
use super::problem::{Goal, Problem, Symmetry};
use super::verify;
use crate::analysis;
use crate::engine::Simulation;
use crate::life::{Cell, Grid, Pattern};

/// The sides of the smaller searches. They are odd and even, as a symmetry's centre may be a cell
/// or a corner.
const SIDES: [i64; 7] = [5, 7, 8, 9, 10, 15, 16];
/// The longest period of a target that is run backwards.
const MAX_PERIOD: u64 = 100;

/// Narrower problems whose solutions solve this one too, easiest first. A small or symmetric
/// pattern is found far sooner by looking for just that.
pub fn narrower(plan: &Plan) -> Vec<Problem> {
    let mut problems = with_smaller_margins(plan);
    if plan.floats() {
        problems.extend(smaller_or_symmetric(plan));
    }
    problems
}

fn with_smaller_margins(plan: &Plan) -> Vec<Problem> {
    let problem = plan.problem;
    if problem.goal != Goal::Parent || plan.steps <= 1 || problem.symmetry != Symmetry::None {
        return Vec::new();
    }
    (0..=1)
        .filter(|margin| plan.area.encloses(problem.drawn.grown(margin + 1)))
        .map(|margin| Problem {
            margin: Some(margin),
            size: None,
            ..problem.clone()
        })
        .collect()
}

fn smaller_or_symmetric(plan: &Plan) -> Vec<Problem> {
    use Symmetry::{Both, Diagonal, Full, LeftRight, QuarterTurn, TopBottom};
    let (problem, area) = (plan.problem, plan.area);
    let mut problems = Vec::new();
    for side in SIDES {
        let (width, height) = (area.width.min(side), area.height.min(side));
        let symmetries: &[_] = match problem.goal {
            _ if side == SIDES[0] => &[Symmetry::None],
            Goal::Spaceship => &[LeftRight, TopBottom, Diagonal, Symmetry::None],
            _ => &[Full, Both, QuarterTurn, Diagonal, LeftRight],
        };
        for &symmetry in symmetries {
            let size = if symmetry.needs_square() {
                (width.min(height), width.min(height))
            } else {
                (width, height)
            };
            let is_narrower = symmetry != Symmetry::None || size != (area.width, area.height);
            let subproblem = Problem {
                size: Some(size),
                symmetry,
                ..problem.clone()
            };
            if is_narrower && !problems.contains(&subproblem) {
                problems.push(subproblem);
            }
        }
    }
    problems
}

/// If the target is periodic, the phase that becomes it. A search seldom finds that over many
/// generations.
pub fn earlier_phase(plan: &Plan) -> Option<Pattern> {
    let problem = plan.problem;
    if problem.goal != Goal::Parent || problem.grid != Grid::Plane || plan.steps == 1 {
        return None;
    }
    let mut simulation = Simulation::new(&verify::world(plan, &problem.live)).ok()?;
    let mut phases = vec![problem.live.clone()];
    let Cell { x, y } = (0..MAX_PERIOD).find_map(|_| {
        simulation.step().ok()?;
        phases.push(simulation.pattern().ok()?);
        analysis::shift_between(&problem.live, phases.last()?)
    })?;
    let period = phases.len() - 1;
    let laps = plan.steps.div_ceil(period);
    Some(phases[laps * period - plan.steps].translated(-x * laps as i64, -y * laps as i64))
}
