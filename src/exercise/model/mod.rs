//! `next` and `count` under a model. A pupil writes each state's symbol, and the sheet prints all
//! that this takes: the legend, the sentences and the dice.

mod count;
mod dice;
mod dice_panels;
mod next;
mod rules;
mod sheet;
mod step;
#[cfg(test)]
mod tests;
mod working;

pub use count::{counted_state, make as count, neighbours_in};
pub use next::{difficulty, make as next};
