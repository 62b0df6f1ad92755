//! A series as a line, which breaks where a value is missing or has no place on an axis.

use plotters::prelude::*;

use super::Sample;
use super::frame::{Drawn, Frame, Plot};
use crate::scene::plotting::{PENS, colour, fine, line};

/// A line of more points than this has no dots on them.
pub const MOST_DOTS: usize = 41;
const STRETCHES: usize = 1000;

/// `samples` are in order of x.
pub fn draw(plot: &mut Plot, frame: &Frame, samples: &[Sample], pen: usize) -> Drawn {
    let weight = if samples.len() > 400 { 0.9 } else { 1.3 };
    let ink = PENS[pen].0;
    for piece in pieces(samples, frame.x.is_log, |sample| frame.takes(sample)) {
        match piece[..] {
            // A line of one point could not be seen.
            [only] if samples.len() > MOST_DOTS => {
                plot.draw_series([Circle::new(only, fine(weight), colour(ink, 0).filled())])?
            }
            _ => plot.draw_series(LineSeries::new(piece, line(ink, pen, weight)))?,
        };
    }
    Ok(())
}

/// The unbroken pieces, as at most a few thousand samples that trace the same picture: each
/// stretch keeps its extremes.
pub fn pieces(
    samples: &[Sample],
    is_log_x: bool,
    is_drawn: impl Fn(Sample) -> bool,
) -> Vec<Vec<Sample>> {
    let mut pieces = Vec::new();
    let mut piece = Vec::new();
    let (mut start, longest) = (0, samples.len().div_ceil(STRETCHES));
    while start < samples.len() {
        // A logarithmic axis gives the first samples the most room.
        let length = if is_log_x {
            longest.min(1 + start / 100)
        } else {
            longest
        };
        let stretch = &samples[start..samples.len().min(start + length)];
        start += length;
        let drawn = || stretch.iter().copied().filter(|&sample| is_drawn(sample));
        let by_value = |a: &Sample, b: &Sample| a.1.total_cmp(&b.1);
        match drawn().min_by(by_value).zip(drawn().max_by(by_value)) {
            Some((low, high)) if low.0 <= high.0 => piece.extend([low, high]),
            Some((low, high)) => piece.extend([high, low]),
            None => pieces.push(std::mem::take(&mut piece)),
        }
    }
    pieces.push(piece);
    pieces.retain(|piece| !piece.is_empty());
    pieces.iter_mut().for_each(Vec::dedup);
    pieces
}
