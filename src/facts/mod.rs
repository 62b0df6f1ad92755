//! What is true of a pattern: facts for the prose, claims to check, and descriptions in words.

pub mod claims;
pub mod describe;
mod missing;
mod name;
pub mod table;
mod values;

pub use missing::Missing;
pub use name::FactName;
pub use values::{truth, value};
