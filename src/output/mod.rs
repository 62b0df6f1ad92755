//! The output folder: what lifedoc wrote there, and how it writes without ever doing harm.
//!
//! Each edition has a manifest for its web files and one for its PDFs, so answers stay under
//! `teacher/` and a preview can rewrite pages while PDFs are being made. A file is written
//! elsewhere and then renamed into place, so it is always whole. Only what a manifest records, or
//! what bears lifedoc's mark, is replaced or deleted.

mod checksum;
mod folder;
mod manifest;
mod records;
mod write;

pub use folder::{OutputFolder, edition_folder, has_manifest, lessons_built};
pub use records::Medium;
pub use write::{cannot_write, replace};
