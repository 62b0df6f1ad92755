//! What is true of a pattern: facts for the prose, claims to check, and descriptions in words.

pub mod claims;
pub mod describe;
mod fraction;
mod lookup;
mod meaning;
mod missing;
mod model_words;
mod name;
mod natural;
mod of_model;
pub mod rows;
pub mod table;
mod values;

pub use fraction::Fraction;
pub use lookup::value;
pub use missing::Missing;
pub use name::FactName;
pub use of_model::{countable_state, share_of_grid};
pub use values::{Value, truth};
