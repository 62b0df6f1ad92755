//! A GIF on screen, and a filmstrip of a few generations on paper.

use super::filmstrip::captioned;
use crate::block::{Blame, BlockFault, Opt};
use crate::facts::describe;
use crate::figure::drawing::strip::{self, Chooser};
use crate::figure::drawing::{Animation, Figure, FigureInput, timing, view};

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    input.needs_pattern()?;
    animate(input).map_err(|fault| fault.blame(Opt::Generations))
}

fn animate(input: &FigureInput) -> Result<Figure, BlockFault> {
    let world = &input.subject.world;
    let analysis = input.runner.analyse_briefly(world)?;
    let given = input.options.generations.clone();
    let generations = given
        .clone()
        .unwrap_or_else(|| timing::for_animation(world, &analysis))
        .list(Animation::MAX_FRAMES, "frames")?;
    let figure = match &input.options.print {
        Some(printed) => {
            let printed = printed
                .list(strip::MAX_PANELS, "panels")
                .map_err(|fault| fault.blame(Opt::Print))?;
            captioned(input, &printed, Chooser::Author)?
        }
        None => {
            let printed = timing::for_paper(world, &analysis, &generations, given.is_some());
            captioned(
                input,
                &printed,
                if printed == generations {
                    Chooser::Author
                } else {
                    Chooser::Lifedoc
                },
            )?
        }
    };
    let views = view::steady(input, world, &generations)?;
    let seamless = timing::is_seamless(&analysis, world, &generations);
    let mut animation = Animation::new(input, generations, views, seamless);
    animation.alt = describe::sentences([&figure.caption, &animation.alt]);
    Ok(Figure {
        animation: Some(animation),
        ..figure
    })
}
