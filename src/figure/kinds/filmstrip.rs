//! Labelled generations side by side.

use crate::diagnostic::Fault;
use crate::figure::drawing::strip::{self, Choice};
use crate::figure::drawing::timing;
use crate::figure::{Figure, Request, describe};

pub fn make(request: &Request) -> Result<Figure, Fault> {
    request.needs_pattern()?;
    let world = &request.subject.world;
    let figure = match &request.options.generations {
        Some(generations) => generations
            .list(strip::MAX_PANELS, "panels")
            .and_then(|generations| captioned(request, &generations, Choice::Author)),
        None => {
            let analysis = request.context.bench.glance(world)?;
            captioned(
                request,
                &timing::telling(world, &analysis, 0, timing::horizon(world, &analysis)),
                Choice::Telling,
            )
        }
    };
    figure.map_err(|fault| request.block.blame("generations", fault))
}

/// The subject at these generations.
pub fn captioned(request: &Request, generations: &[u64], choice: Choice) -> Result<Figure, Fault> {
    let figure = strip::figure(request, &request.subject.world, generations, choice)?;
    let caption = request.caption()?;
    Ok(Figure {
        alt: describe::sentences([&caption, &figure.alt]),
        caption,
        ..figure
    })
}
