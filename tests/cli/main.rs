//! Tests of the built program, in one binary because linking Typst is slow.

mod classroom;
mod commands;
mod course;
mod docs;
mod facts;
mod figures;
mod formats;
mod identify;
mod incremental;
mod layers;
mod lessons;
mod options;
mod promises;
mod runs;
mod safety;
mod serve;
mod solve;
mod support;
