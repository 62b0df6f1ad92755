//! Kinds, tasks and options as types, from the one table in `table.rs`.

mod annotation;
mod chart;
mod check;
mod description;
mod family;
mod fault;
mod generations;
mod geometry;
mod lookup;
mod models;
mod placement;
mod read;
mod readers;
mod row;
mod table;
#[cfg(test)]
mod tests;
mod values;

pub use annotation::{Line, Mark};
pub use chart::Style;
pub use check::unknown_kind;
pub use description::KindDescription;
pub use family::Family;
pub use fault::{Blame, BlockFault};
pub use generations::{Generations, generation};
pub use geometry::{MAX_SIDE, View};
pub use lookup::{named_files, role_of};
pub use placement::Placement;
pub use read::{Block, Soundness};
pub use readers::{Input, Located};
pub use table::{Kind, Opt, Options, Task};
pub use values::{Deal, ListedPattern, MEASURES, Measure, Property, Show};
