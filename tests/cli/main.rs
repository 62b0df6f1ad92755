//! Tests of the built program, in one binary because linking Typst is slow.

mod class_sets;
mod commands;
mod course;
mod docs;
mod edit;
mod edited;
mod formats;
mod identify;
mod incremental;
mod launcher;
mod launcher_cmd;
mod layers;
mod lessons;
mod levels;
mod marking;
mod models;
mod named_sets;
mod promises;
mod questions;
mod runs;
mod safety;
mod serve;
mod solve;
mod support;
mod systems;
