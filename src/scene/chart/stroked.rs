//! A series with a stroke of its own, which plotters' pens cannot carry.

use super::Sample;
use super::frame::{Frame, Plot};
use super::lines::{MOST_DOTS, pieces};
use super::plot::Series;
use crate::scene::plotting::coarse;
use crate::scene::{Outline, Scene, Stroke};

/// Half the width of the ends of a bar.
const CAP: f32 = 2.4;

/// Its spread is a bar at each sample, since a copier would lose a pale band.
pub fn draw(scene: &mut Scene, plot: &Plot, frame: &Frame, series: &Series, stroke: Stroke) {
    let place = |sample: Sample| coarse(plot.backend_coord(&sample));
    let has_dots = series.samples.len() <= MOST_DOTS;
    let mut bars = Vec::new();
    for (&(x, _), &(low, high)) in series.samples.iter().zip(&series.spread) {
        let ends = [place((x, low)), place((x, high))];
        bars.push(Outline::Line(ends.into()));
        let cap = |(x, y): (f32, f32)| Outline::Line(vec![(x - CAP, y), (x + CAP, y)]);
        bars.extend(ends.map(cap).into_iter().filter(|_| has_dots));
    }
    scene.stroke(
        bars,
        Stroke::new(stroke.ink, if has_dots { 0.7 } else { 0.4 }),
    );

    let (mut lines, mut dots) = (Vec::new(), Vec::new());
    for piece in pieces(&series.samples, frame.x.is_log, |sample| {
        frame.takes(sample)
    }) {
        let points: Vec<_> = piece.into_iter().map(place).collect();
        // A line of one point could not be seen. Other dots would hide the dashes, unless few.
        if points.len() == 1 || has_dots && (stroke.dashes.is_empty() || points.len() <= 21) {
            let radius = 1.05 + stroke.width / 2.0;
            dots.extend(
                points
                    .iter()
                    .map(|&centre| Outline::Circle { centre, radius }),
            );
        }
        lines.extend((points.len() > 1).then_some(Outline::Line(points)));
    }
    scene.stroke(lines, stroke);
    scene.fill(dots, stroke.ink);
}
