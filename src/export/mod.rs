//! A document in, bytes out: web pages, PDFs and each figure's own files.

mod content;
pub mod figure_files;
pub mod html;
pub mod marks;
pub mod pdf;
mod templates;

pub use content::Content;
pub use templates::{BUILT_IN, Templates};
