//! Web pages. Each is one file that needs nothing else.

mod figures;
mod mathml;
mod page;
mod prose;
mod writer;

pub use page::{ContentsItem, Navigation, Pages};
