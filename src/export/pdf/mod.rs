//! PDFs. A document becomes JSON, which the Typst template walks: what an author wrote is never
//! run.

mod annotate;
mod barriers;
mod chapter;
mod feedback;
mod first_release;
mod fonts;
mod joined;
mod key;
mod letters;
mod losses;
mod misprints;
mod outline;
mod svg_pages;
mod table;
mod typeset;
mod world;
mod write;

pub use chapter::{Chapter, Cover, Origins, Sheet};
pub use fonts::{FontSet, InstalledFont};
pub use key::{CompactKey, KeySheet};
pub use typeset::{Printed, Typesetter, forget_old_layouts};
