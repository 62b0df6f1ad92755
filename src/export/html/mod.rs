//! Web pages. Each is one file that needs nothing else.

mod figures;
mod images;
mod math_letters;
mod math_table;
mod mathml;
mod page;
mod prose;
mod script;
mod writer;

pub use page::{ContentsItem, Navigation, Pages, theme_style};
pub use script::{is_frozen, unused_modules};
