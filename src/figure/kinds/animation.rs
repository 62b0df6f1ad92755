//! A GIF on screen, and a filmstrip of telling generations on paper.

use super::filmstrip::captioned;
use crate::diagnostic::Fault;
use crate::figure::drawing::strip::{self, Choice};
use crate::figure::drawing::{timing, view};
use crate::figure::{Figure, Film, Request, describe};

pub fn make(request: &Request) -> Result<Figure, Fault> {
    request.needs_pattern()?;
    animate(request).map_err(|fault| request.block.blame("generations", fault))
}

fn animate(request: &Request) -> Result<Figure, Fault> {
    let world = &request.subject.world;
    let analysis = request.context.bench.glance(world)?;
    let given = request.options.generations.clone();
    let generations = given
        .clone()
        .unwrap_or_else(|| timing::for_animation(world, &analysis))
        .list(Film::MAX_FRAMES, "frames")?;
    let figure = match &request.options.print {
        Some(printed) => {
            let printed = printed
                .list(strip::MAX_PANELS, "panels")
                .map_err(|fault| request.block.blame("print", fault))?;
            captioned(request, &printed, Choice::Author)?
        }
        None => {
            let printed = timing::for_paper(world, &analysis, &generations, given.is_some());
            captioned(
                request,
                &printed,
                if printed == generations {
                    Choice::Author
                } else {
                    Choice::Telling
                },
            )?
        }
    };
    let views = view::steady(request, world, &generations)?;
    let seamless = timing::is_seamless(&analysis, world, &generations);
    let mut film = Film::new(request, generations, views, seamless);
    film.alt = describe::sentences([&figure.caption, &film.alt]);
    Ok(Figure {
        film: Some(film),
        ..figure
    })
}
