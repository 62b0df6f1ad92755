//! Marks handed-in answers against the sheets that they were given to.

mod marks;

pub use marks::*;
