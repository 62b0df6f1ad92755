//! How worlds become pictures: which generations, which cells, how large, and in what ink.

mod animation;
mod backdrop;
mod board;
mod bounds;
mod face;
mod figure;
mod frames;
mod framing;
pub mod ground;
pub mod guides;
pub mod highlights;
mod input;
pub mod labels;
mod leaders;
mod paint;
pub mod player;
pub mod properties;
mod question_words;
pub mod sight;
pub mod sizing;
mod sparks;
mod sprites;
pub mod strip;
pub mod survey;
pub mod tags;
pub mod tiles;
pub mod timing;
pub mod view;

pub use animation::Animation;
pub use board::{Board, LEAST_WITH_LINES};
pub use face::{Face, Faces, Look, Tone};
pub use figure::{Figure, Leaves};
pub use frames::{Frames, arrangement};
pub use input::{FigureInput, Remark};
pub use question_words::{QuestionWords, drawn_board, drawn_cells, letters, or_letters};
