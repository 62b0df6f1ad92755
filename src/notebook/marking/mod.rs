//! Marking a class. The page holds the pupils' files, and only the teacher's scores are stored.

mod class;
mod lesson_choice;
mod outputs;
mod scores;
mod shown;
#[cfg(test)]
mod tests;
mod unpack;

pub use class::Mark;
pub use outputs::{Feedback, MarksFile};
pub use scores::{ForgetScores, SaveScores};
pub use unpack::UnpackAnswers;
