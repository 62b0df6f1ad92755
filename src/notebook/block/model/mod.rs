//! Edits a `life model` block, and the cells and options of the blocks that run a model.

mod definition;
mod edit;
mod paint;
mod renaming;
mod running;
mod styles;
mod users;

pub use definition::Definition;
pub use edit::ModelEdit;
pub use paint::{paint, shown_cells};
pub use running::{Running, follow_rule, has_faulty_model, model_ids, vary_something};
pub use users::Surroundings;
