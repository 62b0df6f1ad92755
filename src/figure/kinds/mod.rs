//! The kinds of figure, one to a file.

mod animation;
mod automatic;
mod blank;
mod cards;
mod census;
mod chart;
mod compare;
mod counted;
mod data_chart;
mod diagram;
mod elementary;
mod fate;
mod filmstrip;
mod folded;
mod gallery;
mod model_cards;
mod model_sweep;
mod neighbourhood;
mod plot;
mod rules;
mod solve;
mod still;
mod streams;
mod sweep;
mod table;

pub use elementary::maker as row_maker;
pub use fate::Fate;
pub use folded::maker as folded_maker;

use super::drawing::Maker;
use crate::block::Kind;

/// `None` for the kinds that are no figure.
pub fn maker(kind: Kind) -> Option<Maker> {
    Some(match kind {
        Kind::Automatic => automatic::make,
        Kind::Still => still::make,
        Kind::Animation => animation::make,
        Kind::Filmstrip => filmstrip::make,
        Kind::Spacetime => elementary::spacetime::make,
        Kind::Diagram => diagram::make,
        Kind::Plot => plot::make,
        Kind::Chart => data_chart::make,
        Kind::Rules | Kind::Model => rules::make,
        Kind::Neighbourhood => neighbourhood::make,
        Kind::Gallery => gallery::make,
        Kind::Compare => compare::make,
        Kind::Census => census::make,
        Kind::Table => table::make,
        Kind::Sweep => sweep::make,
        Kind::Streams => streams::make,
        Kind::Solve => solve::make,
        Kind::Blank => blank::make,
        Kind::Cards => cards::make,
        Kind::Define | Kind::Exercise => return None,
    })
}
