//! Lessons through the compiler, in memory.

mod budget;
mod exercises;
mod facts;
mod figures;
mod nodes;
mod one_figure;
mod options;
mod paper;
mod paper_losses;
mod photos;
mod questions;
mod support;
mod templates;
