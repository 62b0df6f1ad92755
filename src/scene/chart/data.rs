//! Columns of numbers as lines, dots or bars, and what the upright and the sideways layout share.

use plotters::prelude::PathElement;

use super::Sample;
use super::axis::{Axis, extent};
use super::frame::{Drawn, Frame, Plot};
use super::legend::{SAMPLE_WIDTH, legend, line_sample};
use super::lines::{self, MOST_DOTS};
use super::marks::{Bar, Dot, paint_bar, paint_dot};
use super::numbers::Notation;
use crate::diagnostic::Fault;
use crate::scene::plotting::{Recorder, coarse, fine, line};
use crate::scene::{Anchor, Ink, Outline, Path, Point, Scene, Text, font};

const DOT_RADIUS: f32 = 2.3;

pub struct DataChart {
    pub across: Across,
    pub x: Quantity,
    pub y: Quantity,
    pub series: Vec<Values>,
    pub mark: Mark,
    /// Bars have their values written at their ends, if there is room.
    pub shows_values: bool,
    pub notation: Notation,
}

/// Where the rows stand.
pub enum Across {
    /// For a line, in rising order.
    Numbers(Vec<f64>),
    Names(Vec<String>),
    /// Names that count up evenly, so that some may go unwritten.
    Steps(Vec<String>),
    /// The edges of a histogram's bars.
    Bins(Vec<f64>),
}

#[derive(Clone, Default)]
pub struct Quantity {
    pub title: String,
    pub is_log: bool,
    pub is_percent: bool,
}

pub struct Values {
    pub name: String,
    /// For each row.
    pub values: Vec<Option<f64>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Line,
    Points,
    Bars,
}

#[derive(Clone, Copy)]
pub struct Size {
    pub width: f32,
    /// Of an upright chart. A sideways one is as tall as its rows need.
    pub height: f32,
    pub text_size: f32,
}

/// A row, and the stretch of its axis that its marks share.
pub(super) struct Slot {
    pub row: usize,
    pub from: f64,
    pub to: f64,
}

impl Quantity {
    pub fn takes(&self, value: f64) -> bool {
        value > 0.0 || !self.is_log
    }

    pub fn unit(&self) -> &'static str {
        if self.is_percent { "%" } else { "" }
    }
}

impl DataChart {
    pub fn rows(&self) -> usize {
        self.series.first().map_or(0, |series| series.values.len())
    }

    /// The axis of the values, which is the same for all parts of the chart.
    pub(super) fn value_axis(&self, steps: usize) -> Axis {
        let all = self.series.iter().flat_map(|series| &series.values);
        let values = all.flatten().copied().filter(|&value| self.y.takes(value));
        let (low, high) = extent(values.clone()).unwrap_or((1.0, 1.0));
        let label = |value: f64| self.notation.write(value) + self.y.unit();
        if self.y.is_log {
            let mut axis = Axis::log_around(low, high, steps + 1, &label);
            if self.mark == Mark::Bars {
                // The shortest bar needs some length.
                if low < 1.5 * axis.range.start {
                    axis.range.start *= 0.6;
                }
                axis.between.clear();
            }
            return axis;
        }
        // Zero is left out only where it would flatten the line.
        let is_far = high - low < 0.2 * low.abs().max(high.abs()) && low < high;
        let (low, high) = match self.mark {
            Mark::Line | Mark::Points if is_far => (low, high),
            _ => (low.min(0.0), high.max(0.0)),
        };
        let is_whole = values.clone().all(|value| value.fract() == 0.0);
        Axis::rounded(low, high, steps, is_whole, &label)
    }

    /// What is written at the end of a bar. One that is missing must not pass for zero.
    pub(super) fn bar_label(&self, value: Option<f64>, with_values: bool) -> Option<String> {
        let is_empty_bin = matches!(self.across, Across::Bins(_)) && value == Some(0.0);
        match value {
            _ if self.mark != Mark::Bars || is_empty_bin => None,
            None => Some("?".into()),
            Some(value) if with_values => Some(self.notation.write_briefly(value) + self.y.unit()),
            Some(_) => None,
        }
    }

    pub(super) fn widest_bar_label(&self, text_size: f32) -> f32 {
        let values = self.series.iter().flat_map(|series| &series.values);
        let labels = values.filter_map(|&value| self.bar_label(value, self.shows_values));
        let widths = labels.map(|label| font::width(&label, text_size, false));
        widths.fold(0.0, f32::max)
    }

    /// Draws the frame, the marks of these rows, and the titles.
    pub(super) fn draw_in(
        &self,
        frame: &Frame,
        mut scene: Scene,
        slots: &[Slot],
        with_values: bool,
    ) -> Result<Scene, Fault> {
        let size = frame.text_size;
        let labels = frame.draw(&mut scene, |plot| match self.mark {
            Mark::Bars => self.draw_bars(plot, frame, slots, with_values),
            _ => self.draw_samples(plot, frame, slots).map(|()| Vec::new()),
        })?;
        for ((x, y), label) in labels {
            let text = if frame.is_sideways {
                Text::centred(label, (x + 3.0, y), size, Ink::Text).anchor(Anchor::Start)
            } else {
                Text::new(label, (x, y - 3.0), size, Ink::Text).anchor(Anchor::Middle)
            };
            // No ruled line may strike it out.
            let (width, height) = (text.width(), font::CAP_HEIGHT * size);
            let ground = Outline::Rect {
                corner: (
                    text.at.0 - width * text.anchor.share() - 0.5,
                    text.at.1 - height - 0.5,
                ),
                size: (width + 1.0, height + 1.0),
            };
            scene.fill([ground], Ink::Paper);
            scene.write(text);
        }
        join_paths(&mut scene);

        let (above, below) = if frame.is_sideways {
            (&self.x.title, &self.y.title)
        } else {
            (&self.y.title, &self.x.title)
        };
        let width = scene.width;
        let mut parts = vec![
            title(above, width, size, Anchor::Start),
            scene,
            title(below, width, size, Anchor::Middle),
        ];
        if self.series.len() > 1 {
            let names = self.series.iter().map(|series| series.name.as_str());
            let sample = |scene: &mut Scene, series, at| self.draw_sample(scene, series, at);
            parts.push(legend(names, width, size, sample));
        }
        Ok(Scene::stacked(&parts, 2.0))
    }

    /// Gives the labels, each with the end of its bar.
    fn draw_bars(
        &self,
        plot: &mut Plot,
        frame: &Frame,
        slots: &[Slot],
        with_values: bool,
    ) -> Drawn<Vec<(Point, String)>> {
        let (rows, values) = if frame.is_sideways {
            (&frame.y, &frame.x)
        } else {
            (&frame.x, &frame.y)
        };
        let (base, count) = (values.base(), self.series.len() as f64);
        let mut labels = Vec::new();
        for (series, column) in self.series.iter().enumerate() {
            for slot in slots {
                let along = |share: f64| slot.at((series as f64 + share) / count, rows);
                let value = column.values[slot.row];
                let end = value.filter(|&value| values.takes(value)).unwrap_or(base);
                if end != base {
                    let corners = [(along(0.0), base), (along(1.0), end)];
                    let corners = corners.map(|corner| turned(frame, corner));
                    plot.draw_series([Bar { corners, series }])?;
                }
                if let Some(label) = self.bar_label(value, with_values) {
                    let tip = turned(frame, (along(0.5), end.max(base)));
                    labels.push((coarse(plot.backend_coord(&tip)), label));
                }
            }
        }
        if values.range.start < 0.0 {
            let ends = [rows.range.start, rows.range.end].map(|end| turned(frame, (end, 0.0)));
            plot.draw_series([PathElement::new(ends, line(Ink::Frame, 0, 0.6))])?;
        }
        Ok(labels)
    }

    fn draw_samples(&self, plot: &mut Plot, frame: &Frame, slots: &[Slot]) -> Drawn {
        for (series, column) in self.series.iter().enumerate() {
            let sample = |slot: &Slot| {
                let value = column.values[slot.row].unwrap_or(f64::NAN);
                turned(frame, (slot.from.midpoint(slot.to), value))
            };
            let mut samples: Vec<Sample> = slots.iter().map(sample).collect();
            if self.mark == Mark::Line {
                lines::draw(plot, frame, &samples, series)?;
            }
            if self.has_dots() {
                samples.retain(|&sample| frame.takes(sample));
                samples.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
                samples.dedup();
                let radius = if slots.len() > 200 { 1.3 } else { DOT_RADIUS };
                plot.draw_series(samples.into_iter().map(|centre| Dot {
                    centre,
                    series,
                    radius,
                }))?;
            }
        }
        Ok(())
    }

    fn has_dots(&self) -> bool {
        self.mark == Mark::Points || (self.mark == Mark::Line && self.rows() <= MOST_DOTS)
    }

    fn draw_sample(&self, scene: &mut Scene, series: usize, (x, y): Point) {
        if self.mark == Mark::Line {
            line_sample(scene, series, (x, y));
        }
        let at = |right: f32, down: f32| (fine(x + right) as i32, fine(y + down) as i32);
        // A scene takes all that is drawn into it.
        if self.mark == Mark::Bars {
            let corners = [at(6.0, -4.0), at(SAMPLE_WIDTH, 4.0)];
            let _ = paint_bar(&mut Recorder(scene), corners, series);
        } else if self.has_dots() {
            let centre = at(SAMPLE_WIDTH / 2.0, 0.0);
            let _ = paint_dot(&mut Recorder(scene), centre, series, DOT_RADIUS);
        }
    }
}

impl Slot {
    /// The place that looks this share of the way along it.
    pub fn at(&self, share: f64, axis: &Axis) -> f64 {
        if axis.is_log {
            self.from * (self.to / self.from).powf(share)
        } else {
            self.from + (self.to - self.from) * share
        }
    }
}

/// A row's place and its value, as x and y.
fn turned(frame: &Frame, (along, value): Sample) -> Sample {
    if frame.is_sideways {
        (value, along)
    } else {
        (along, value)
    }
}

fn title(text: &str, width: f32, text_size: f32, anchor: Anchor) -> Scene {
    let mut scene = Scene::new(width, 0.0);
    for line in font::wrap(text, text_size, false, width) {
        let at = (width * anchor.share(), scene.height + text_size);
        scene.write(Text::new(line, at, text_size, Ink::Muted).anchor(anchor));
        scene.height += 1.3 * text_size;
    }
    scene
}

/// Thousands of dots or strokes in one ink become one path, which is a third of the size.
fn join_paths(scene: &mut Scene) {
    scene.paths.dedup_by(|next, path| {
        let pen = |it: &Path| it.stroke.map(|pen| (pen.ink, pen.width, pen.dashes));
        let is_alike = path.fill == next.fill && pen(path) == pen(next);
        if is_alike {
            path.outlines.append(&mut next.outlines);
        }
        is_alike
    });
}
