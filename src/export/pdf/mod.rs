//! PDFs. A document becomes JSON, which the Typst template walks: what an author wrote is never
//! run.

mod annotate;
mod chapter;
mod fonts;
mod losses;
mod misprints;
mod svg_pages;
mod typeset;
mod world;

pub use chapter::{Chapter, Cover};
pub use fonts::{FontSet, InstalledFont};
pub use losses::losses;
pub use typeset::{Printed, Typesetter, forget_old_layouts};
