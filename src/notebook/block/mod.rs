//! Reads and rewrites one `life` block for its editor.
//!
//! An edit changes only the bytes that it must, and new cells are read back before they are kept.

mod annotations;
mod cells;
mod choices;
mod colour;
mod coordinates;
mod draw;
mod draw_parts;
mod edit;
mod import;
mod kind;
mod model;
mod options;
mod parts;
mod pattern_text;
mod picture;
mod rle;
mod save;
mod source;
mod students_version;
mod symbol_text;
mod target;
#[cfg(test)]
mod tests;

pub use cells::{BlockCells, DescribeBlock};
pub use choices::BlockChoices;
pub use edit::EditBlock;
pub use import::ImportPattern;
pub use kind::SAMPLE_ROWS;
pub use save::SaveFigure;
pub use students_version::{Unnamed, students_version};
