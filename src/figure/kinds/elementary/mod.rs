//! The figures of elementary rules.

mod cards;
pub mod spacetime;

use super::{animation, filmstrip, streams};
use crate::block::{Blame, BlockFault, Generations, Kind, MAX_SIDE, Opt, View};
use crate::diagnostic::Fault;
use crate::figure::drawing::{Figure, FigureInput, Maker, history};
use crate::life::Rect;
use crate::resolve::Subject;

/// The last generation of a filmstrip, and of an animation, unless the author says.
const LAST_PANEL: u64 = 3;
const LAST_FRAME: u64 = 15;

/// `None` unless the subject's rules are elementary and the kind draws those in its own way.
pub fn maker(kind: Kind, subject: &Subject) -> Option<Maker> {
    subject.worlds()[0].rule.elementary()?;
    let maker: Maker = match kind {
        Kind::Automatic => automatic,
        Kind::Still => still,
        Kind::Compare => spacetime::make,
        Kind::Rules => cards::make,
        Kind::Animation => |input| on_one_row(input, animation::make, LAST_FRAME),
        Kind::Filmstrip => |input| on_one_row(input, filmstrip::make, LAST_PANEL),
        Kind::Streams => |input| on_one_row(input, streams::make, LAST_FRAME),
        _ => return None,
    };
    Some(maker)
}

/// In a question a bare block shows only its first row, as it shows only a still elsewhere.
fn automatic(input: &FigureInput) -> Result<Figure, BlockFault> {
    if input.is_in_question() && input.options.generations.is_none() {
        still(input)
    } else {
        spacetime::make(input)
    }
}

fn still(input: &FigureInput) -> Result<Figure, BlockFault> {
    spacetime::of_generations(input, &[input.options.generation.unwrap_or(0)])
}

/// A kind that draws grids, with a view that is one row high.
fn on_one_row(input: &FigureInput, make: Maker, usual_last: u64) -> Result<Figure, BlockFault> {
    let (world, mut options) = (&input.subject.world, input.options.clone());
    let usual = Generations::range(0..=usual_last, 1);
    let last = options.generations.get_or_insert(usual).last();
    // Streams draw only generation 0.
    let last = if options.cells.is_some() { 2 } else { last };
    let reach = history::reach(world, input.subject.drawn, last)
        .map_err(|fault| fault.blame(Opt::Generations))?;
    let columns = history::chosen_columns(input, world).unwrap_or(reach);
    if columns.width > MAX_SIDE {
        return Err(spacetime::too_wide(columns).blame(Opt::Generations));
    }
    options.view = View::Fixed(Rect::new(columns.x, reach.y, columns.width, 1));
    options.show = history::shown(input);
    if std::mem::take(&mut options.show.edges) {
        let fault = Fault::new("only a space-time diagram shows the edges of a row");
        input.warn(Opt::Show, fault.hint("use `life spacetime`"));
    }
    history::with_options(input, &options, make)
}
