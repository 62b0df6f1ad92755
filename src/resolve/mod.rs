//! Finds the pattern that each block is about: drawn, named, read from a file, placed or random.

mod cells;
mod chart_data;
mod colouring;
mod dealt;
mod even;
mod family;
mod folded;
mod matched;
mod members;
mod modelled;
mod names;
mod placing;
mod random;
mod random_states;
mod resolver;
mod rows;
mod search;
mod slips;
mod sources;
mod subject;
mod variant;

pub use cells::{PatternFile, PatternFiles};
pub use chart_data::ChartData;
pub use colouring::{ColouredRun, Colouring, Part};
pub use modelled::Setup;
pub use names::Subjects;
pub use random::{asked_generations, counted_generations};
pub use resolver::{LessonBlocks, given_cells, resolve};
pub use slips::{SIDES, Slip, WRONG_OPTIONS, wrong_steps};
pub use subject::{GivenCells, Kin, Label, Markings, Member, Search, Subject};
pub use variant::Variant;
