//! Charts. Plotters lays out the axes, maps the values and draws the series.
//!
//! A [`Chart`] is a plot of what a run counted. A [`DataChart`] shows any columns of numbers.

mod axis;
mod data;
mod frame;
mod legend;
mod lines;
mod marks;
mod numbers;
mod plot;
mod sideways;
mod stroked;
#[cfg(test)]
mod tests;
mod upright;

pub use data::{Across, DataChart, Mark, Quantity, Size, Values};
pub use marks::MAX_DATA_SERIES;
pub use numbers::{Notation, power_below, round_step, tidy};
pub use plot::{Chart, MAX_SERIES, Series, Ticks};

pub type Sample = (f64, f64);
