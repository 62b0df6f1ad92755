//! Figures: a block's options and subject in, scenes and words out.

pub mod drawing;
mod kinds;
pub mod question;

pub use drawing::{Animation, Figure, FigureInput, Leaves, Remark};
pub use kinds::{Fate, folded_maker, maker, row_maker};
