//! What every later release owes to the first: scripts keep working, and what users stored still
//! opens.
//!
//! The first release made `tests/data/format-1`. If a test here fails, change the program and not
//! those files.
//! Figures may be restyled and text reworded, so nothing here depends on their look or wording.

mod fixture;
mod interfaces;
mod output_folders;
mod pdf;
mod seeds;
mod templates;
