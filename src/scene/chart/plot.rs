//! Lines of what a run counted, with its peak and its end pointed out.

use plotters::prelude::*;

use super::Sample;
use super::axis::{Axis, extent};
use super::frame::{Drawn, Frame, Plot};
use super::legend::{SAMPLE_WIDTH, legend, line_sample};
use super::lines::{self, MOST_DOTS};
use super::numbers::{Notation, power_below, round_step};
use super::stroked;
use crate::diagnostic::Fault;
use crate::scene::plotting::{PENS, coarse, colour, fine};
use crate::scene::{Anchor, Ink, Outline, Point, Scene, Stroke, Text, font};

#[derive(Default)]
pub struct Chart {
    pub series: Vec<Series>,
    pub x_title: String,
    pub y_title: String,
    pub x_ticks: Ticks,
    pub y_ticks: Ticks,
    /// A logarithmic axis leaves out zeros.
    pub is_log_x: bool,
    pub is_log_y: bool,
    /// For the ticks of such an axis.
    pub notation: Notation,
    /// A labelled dot.
    pub peak: Option<(Sample, String)>,
    /// A labelled upright line.
    pub event: Option<(f64, String)>,
}

#[derive(Default)]
pub struct Series {
    pub name: String,
    /// In order of x.
    pub samples: Vec<Sample>,
    /// The least and the greatest value at each sample, if known.
    pub spread: Vec<Sample>,
    /// In place of the pen whose turn it is.
    pub stroke: Option<Stroke>,
}

/// What an axis measures.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Ticks {
    #[default]
    Counts,
    /// Whole per cents.
    Percent,
    /// Per cents, however small.
    Shares,
}

impl Ticks {
    pub fn unit(self) -> &'static str {
        if self == Self::Counts { "" } else { "%" }
    }
}

pub const MAX_SERIES: usize = PENS.len();

impl Chart {
    pub fn draw(&self, width: f32, height: f32, text_size: f32) -> Result<Scene, Fault> {
        let mut scene = Scene::new(width, height);
        let names = self
            .series
            .iter()
            .take(MAX_SERIES)
            .map(|it| it.name.as_str());
        let legend = legend(names, width, text_size, |scene, index, (x, y)| {
            match self.series[index].stroke {
                Some(stroke) => scene.line((x, y), (x + SAMPLE_WIDTH, y), stroke),
                None => line_sample(scene, index, (x, y)),
            }
        });
        let (frame, mut own_lines) = (self.frame(width, text_size), Scene::default());
        let (peak, event) = frame.draw(&mut scene, |plot| {
            self.draw_series(plot, &frame, &mut own_lines)?;
            let place = |at: Sample| frame.takes(at).then(|| coarse(plot.backend_coord(&at)));
            let foot = self.event.as_ref().map(|event| (event.0, frame.y.base()));
            Ok((
                self.peak.as_ref().and_then(|peak| place(peak.0)),
                foot.and_then(place),
            ))
        })?;
        scene.place(&own_lines, (0.0, 0.0));
        scene.write(Text::new(
            &self.y_title,
            (0.0, text_size),
            text_size,
            Ink::Muted,
        ));
        let foot = (width / 2.0, height - 0.3 * text_size);
        scene.write(Text::new(&self.x_title, foot, text_size, Ink::Muted).anchor(Anchor::Middle));

        // The two labels have a line each above the data, so they cannot collide with it or each
        // other.
        let label = |text: &str, x: f32, y: f32| {
            let text = Text::new(text, (x + 5.0, y), text_size, Ink::Text);
            let flip = x + 5.0 + text.width() > width;
            if flip {
                Text {
                    at: (x - 5.0, y),
                    ..text.anchor(Anchor::End)
                }
            } else {
                text
            }
        };
        if let (Some((x, y)), Some((_, text))) = (event, &self.event) {
            let clear = x > font::width(&self.y_title, text_size, false) + 4.0;
            let top = if clear { 0.0 } else { 1.3 * text_size };
            let stroke = Stroke {
                dashes: &[2.0, 2.6],
                ..Stroke::new(Ink::Text, 0.7)
            };
            scene.line((x, y), (x, top + 0.2 * text_size), stroke);
            scene.write(label(text, x, top + text_size));
        }
        if let (Some(centre), Some((_, text))) = (peak, &self.peak) {
            scene.paint(
                [Outline::Circle {
                    centre,
                    radius: 2.6,
                }],
                Some(Ink::Warm),
                Some(Stroke::new(Ink::Paper, 0.7)),
            );
            let mut text = label(text, centre.0, centre.1 - 0.45 * text_size);
            let crosses = |&(x, _): &Point| x > centre.0 && x < centre.0 + text.width() + 8.0;
            if event.as_ref().is_some_and(crosses) && centre.0 - text.width() > 4.0 * text_size {
                text = Text {
                    at: (centre.0 - 5.0, text.at.1),
                    ..text.anchor(Anchor::End)
                };
            }
            scene.write(text);
        }
        Ok(if self.series.len() > 1 {
            Scene::stacked(&[scene, legend], 2.0)
        } else {
            scene
        })
    }

    fn frame(&self, width: f32, text_size: f32) -> Frame {
        let xs = || {
            self.series
                .iter()
                .flat_map(|series| &series.samples)
                .map(|sample| sample.0)
        };
        let first = xs().fold(f64::INFINITY, f64::min);
        let last = xs().fold(first + 1.0, f64::max);
        let values = self
            .series
            .iter()
            .flat_map(|series| series.samples.iter().chain(&series.spread));
        let ys = values.map(|sample| sample.1);
        let highest = ys.clone().fold(1.0, f64::max);
        let whole = |ticks: Ticks| {
            move |value: f64| format!("{}{}", (value * 100.0).round() / 100.0, ticks.unit())
        };
        let (x_tick, y_tick) = (whole(self.x_ticks), whole(self.y_ticks));
        let x_width = font::width(&x_tick(last.round()), text_size, false);
        let y_width = font::width(&y_tick(highest.round()), text_size, false);
        let share = |value: f64| self.notation.write(value) + "%";
        // No more ticks than there are whole numbers, so that counts never get fractions.
        let ticks =
            |span: f64, most: f32| (span as usize).saturating_add(1).min(most as usize).max(2);
        let (x_ticks, y_ticks) = (
            ticks(last - first, (width / (x_width + 20.0)).min(13.0)),
            ticks(highest, 6.0),
        );

        let written = |value: f64| self.notation.write(value);
        let positive = |values: &mut dyn Iterator<Item = f64>| {
            extent(values.filter(|&value| value > 0.0)).unwrap_or((1.0, 1.0))
        };
        let (y, left) = if self.is_log_y {
            let (low, high) = positive(&mut ys.clone());
            // It ends at the peak, so that no ruled line crosses the label above that.
            let start = power_below(low);
            let axis = Axis::log(start..(high * 1.05).max(2.0 * start), 7, &written);
            let widest = axis.widest_label(text_size);
            (axis, widest)
        } else if self.y_ticks == Ticks::Shares {
            let axis = Axis::rounded(0.0, ys.clone().fold(0.0, f64::max), 5, false, &share);
            let widest = axis.widest_label(text_size);
            (axis, widest)
        } else {
            (
                Axis::counted(0.0..highest * 1.02, y_ticks, &y_tick),
                y_width,
            )
        };
        let (x, overhang) = if self.is_log_x {
            let (low, high) = positive(&mut xs());
            let with_ticks = |most| Axis::log_around(low, high, most, &written);
            let axis = Axis::fitted(0.9 * (width - left), text_size, with_ticks);
            let widest = axis.widest_label(text_size);
            (axis, widest)
        } else if self.x_ticks == Ticks::Shares {
            let last = xs().filter(|&x| x > first).reduce(f64::max).unwrap_or(last);
            // The bars at the ends stay clear of the frame.
            let (span, margin) = (last - first, (last - first) / 50.0);
            let with_ticks = |most: usize| {
                let step = round_step(span / most as f64);
                Axis::stepped(first - margin..last + margin, step, &share)
            };
            let axis = Axis::fitted(0.9 * (width - left), text_size, with_ticks);
            let widest = axis.widest_label(text_size);
            (axis, widest)
        } else {
            (Axis::counted(first..last, x_ticks, &x_tick), x_width)
        };
        Frame {
            x,
            y,
            is_sideways: false,
            rules_x: self.is_log_x,
            rules_y: true,
            text_size,
            top: 2.7 * text_size,
            right: overhang / 2.0 + 2.0,
            bottom: 3.0 * text_size,
            left: left + 8.0,
        }
    }

    /// Those with a stroke of their own go into `own_lines`, since plotters holds the scene.
    fn draw_series(&self, plot: &mut Plot, frame: &Frame, own_lines: &mut Scene) -> Drawn {
        for (pen, series) in self.series.iter().enumerate().take(MAX_SERIES) {
            if let Some(stroke) = series.stroke {
                stroked::draw(own_lines, plot, frame, series, stroke);
                continue;
            }
            let along = || series.samples.iter().zip(&series.spread);
            let band = along()
                .map(|(at, range)| (at.0, range.0))
                .chain(along().rev().map(|(at, range)| (at.0, range.1)));
            if !series.spread.is_empty() {
                plot.draw_series([Polygon::new(
                    band.collect::<Vec<_>>(),
                    colour(Ink::Shade4, 0).filled(),
                )])?;
            }
            lines::draw(plot, frame, &series.samples, pen)?;
            if series.samples.len() <= MOST_DOTS {
                let dot = |&sample| Circle::new(sample, fine(1.7), colour(PENS[pen].0, 0).filled());
                let drawn = series.samples.iter().filter(|&&sample| frame.takes(sample));
                plot.draw_series(drawn.map(dot))?;
            }
        }
        Ok(())
    }
}
