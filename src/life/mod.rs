//! Patterns, rules and grids, the formats they are written in, and the catalogue.

pub mod catalogue;
mod catalogue_rows;
pub mod formats;
mod geometry;
mod grid;
pub mod model;
mod neighbourhood;
mod pattern;
mod polyominoes;
mod random;
mod row;
mod rule;
#[cfg(test)]
pub mod testing;
pub mod text;
pub mod tree;
pub mod values;
mod world;

pub use geometry::{Cell, Orientation, Rect};
pub use grid::{Grid, GridShape, Reversed, Topology};
pub use neighbourhood::Neighbourhood;
pub use pattern::{Pattern, Word};
pub use polyominoes::polyominoes;
pub use random::Random;
pub use rule::Rule;
pub use tree::Tree;
pub use world::{Update, World};
