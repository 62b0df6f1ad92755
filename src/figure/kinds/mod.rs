//! The kinds of figure. A new one is a file here and a line in [`KINDS`].

mod animation;
mod blank;
mod census;
mod compare;
mod filmstrip;
mod gallery;
mod keys;
mod neighbourhood;
mod plot;
mod rules;
mod solve;
mod still;
mod streams;
mod sweep;

pub use keys::{check_keys, is_legible};
pub use rules::fate;

use super::{Figure, Request};
use crate::analysis::Class;
use crate::diagnostic::Fault;
use crate::solve::Problem;

pub struct Kind {
    pub name: &'static str,
    /// The groups of options that it takes, besides [`COMMON`].
    keys: &'static [&'static [&'static str]],
    /// `None` where there is no figure, or another layer makes it.
    pub make: Option<Maker>,
}

type Maker = fn(&Request) -> Result<Figure, Fault>;

const COMMON: &[&str] = &["id", "rule", "grid", "update", "expect"];
const SHOWN: &[&str] = &["caption", "alt", "width", "legend"];
const SOURCE: &[&str] = &[
    "pattern", "file", "soup", "density", "seed", "place", "toggle",
];
const BOARD: &[&str] = &["view", "cell", "pixels", "show", "mark"];
const LISTS: &[&str] = &["patterns", "rules", "grids", "updates"];
const EXERCISE: &[&str] = &[
    "task",
    "prompt",
    "hint",
    "difficulty",
    "points",
    "lines",
    "random",
    "class",
    "period",
    "size",
    "margin",
    "generations",
    "patterns",
];

const KINDS: [Kind; 16] = [
    Kind {
        name: "",
        keys: &[
            SHOWN,
            SOURCE,
            BOARD,
            &["generation", "generations", "print", "fps"],
        ],
        make: Some(what_suits),
    },
    Kind {
        name: "still",
        keys: &[SHOWN, SOURCE, BOARD, &["generation"]],
        make: Some(still::make),
    },
    Kind {
        name: "animation",
        keys: &[SHOWN, SOURCE, BOARD, &["generations", "print", "fps"]],
        make: Some(animation::make),
    },
    Kind {
        name: "filmstrip",
        keys: &[SHOWN, SOURCE, BOARD, &["generations"]],
        make: Some(filmstrip::make),
    },
    Kind {
        name: "plot",
        keys: &[SHOWN, SOURCE, LISTS, &["generations", "of"]],
        make: Some(plot::make),
    },
    Kind {
        name: "rules",
        keys: &[SHOWN, SOURCE, &["cell"]],
        make: Some(rules::make),
    },
    Kind {
        name: "neighbourhood",
        keys: &[SHOWN, SOURCE, &["cell", "rules", "show"]],
        make: Some(neighbourhood::make),
    },
    Kind {
        name: "gallery",
        keys: &[SHOWN, &["patterns", "cell"]],
        make: Some(gallery::make),
    },
    Kind {
        name: "compare",
        keys: &[SHOWN, SOURCE, BOARD, LISTS, &["generation", "generations"]],
        make: Some(compare::make),
    },
    Kind {
        name: "census",
        keys: &[SHOWN, SOURCE, &["cell"]],
        make: Some(census::make),
    },
    Kind {
        name: "sweep",
        keys: &[
            SHOWN,
            &[
                "soup",
                "size",
                "seed",
                "densities",
                "samples",
                "generation",
                "generations",
            ],
        ],
        make: Some(sweep::make),
    },
    Kind {
        name: "streams",
        keys: &[SHOWN, SOURCE, BOARD, &["cells", "generations"]],
        make: Some(streams::make),
    },
    Kind {
        name: "solve",
        keys: &[SHOWN, SOURCE, BOARD, &Problem::KEYS, &["fps"]],
        make: Some(solve::make),
    },
    Kind {
        name: "blank",
        keys: &[SHOWN, BOARD, &["size", "copies"]],
        make: Some(blank::make),
    },
    Kind {
        name: "define",
        keys: &[SOURCE],
        make: None,
    },
    Kind {
        name: "exercise",
        keys: &[SHOWN, SOURCE, BOARD, EXERCISE],
        make: None,
    },
];

/// A still for what does not move, or must not be seen to; otherwise an animation.
fn what_suits(request: &Request) -> Result<Figure, Fault> {
    let (options, world) = (request.options, &request.subject.world);
    let moves = || {
        Ok::<_, Fault>(
            !world.pattern.is_empty()
                && request.context.bench.glance(world)?.class != Class::StillLife,
        )
    };
    match (options.generation, &options.generations) {
        (Some(_), Some(_)) => {
            let fault = Fault::new("this block has both `generation` and `generations`");
            Err(request.block.blame(
                "generation",
                fault.hint("keep `generation` for a still, or `generations` for an animation"),
            ))
        }
        (None, Some(_)) => animation::make(request),
        (None, None) if !request.is_reticent() && moves()? => animation::make(request),
        _ => still::make(request),
    }
}
