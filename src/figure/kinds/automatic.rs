//! A block without a kind: a still for what does not move or must not be seen to, else an
//! animation.

use super::{animation, still};
use crate::analysis::Class;
use crate::block::{Blame, BlockFault, Opt};
use crate::diagnostic::Fault;
use crate::figure::drawing::{Figure, FigureInput, ModelRun, timing};

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    match (input.options.generation, &input.options.generations) {
        (Some(_), Some(_)) => Err(
            Fault::new("this block has both `generation` and `generations`")
                .hint("keep `generation` for a still, or `generations` for an animation")
                .blame(Opt::Generation),
        ),
        (None, Some(_)) => animation::make(input),
        (None, None) if !input.is_in_question() && moves(input)? => animation::make(input),
        _ => still::make(input),
    }
}

/// A pattern that is too large for a short analysis to take one step counts as not moving.
fn moves(input: &FigureInput) -> Result<bool, Fault> {
    let world = &input.subject.world;
    if let Some(run) = ModelRun::of(input, world)? {
        return Ok(run.last > 0);
    }
    if world.pattern.is_empty() && world.rule.model().is_none() {
        return Ok(false);
    }
    let analysis = input.runner.analyse_briefly(world)?;
    Ok(analysis.class != Class::StillLife && timing::affordable(&analysis) > 0)
}
