//! Lays a chart of data on its side if its names are too long or too many to stand under it.

use std::ops::Range;

use super::axis::Axis;
use super::data::{Across, DataChart, Mark, Size, Slot};
use super::frame::Frame;
use crate::diagnostic::Fault;
use crate::scene::plotting::LEADING;
use crate::scene::{Scene, font};

/// Of the width, for the names.
const NAME_SHARE: f32 = 0.4;
/// The lines of text that the titles, the ticks and the legend take.
const SURROUNDING_LINES: f32 = 9.0;

impl DataChart {
    /// The rows of each part, so that none is taller than `tallest`. All parts have one scale.
    pub fn parts(&self, size: Size, tallest: f32) -> Vec<Range<usize>> {
        let mut starts = vec![0];
        if !self.fits_upright(size) {
            let heights: Vec<f32> = (0..self.rows()).map(|row| self.row(row, size).1).collect();
            let (total, room) = (
                heights.iter().sum::<f32>(),
                tallest - SURROUNDING_LINES * size.text_size,
            );
            let even = total / (total / room).ceil().max(1.0);
            let mut used = 0.0;
            for (row, height) in heights.into_iter().enumerate() {
                if used > 0.0 && (used >= even || used + height > room + 0.01) {
                    starts.push(row);
                    used = 0.0;
                }
                used += height;
            }
        }
        starts.push(self.rows());
        starts.windows(2).map(|ends| ends[0]..ends[1]).collect()
    }

    /// Draws one of its parts.
    pub fn draw(&self, rows: Range<usize>, size: Size) -> Result<Scene, Fault> {
        if rows.len() == self.rows() && self.fits_upright(size) {
            self.draw_upright(size)
        } else {
            self.draw_sideways(rows, size)
        }
    }

    fn name(&self, row: usize) -> &str {
        match &self.across {
            Across::Names(names) => &names[row],
            _ => "",
        }
    }

    /// The lines of its name, and its height.
    fn row(&self, row: usize, size: Size) -> (Vec<String>, f32) {
        let lines = font::wrap(
            self.name(row),
            size.text_size,
            false,
            NAME_SHARE * size.width,
        );
        let of_name = LEADING * size.text_size * lines.len() as f32;
        let gap = if self.series.len() > 1 { 0.7 } else { 0.35 } * size.text_size;
        (lines, of_name.max(self.thickness(size)) + gap)
    }

    /// Of a row's bars together.
    fn thickness(&self, size: Size) -> f32 {
        let bars = if self.mark == Mark::Bars {
            self.series.len()
        } else {
            1
        };
        1.05 * size.text_size * bars as f32
    }

    fn draw_sideways(&self, rows: Range<usize>, size: Size) -> Result<Scene, Fault> {
        let text_size = size.text_size;
        let half = f64::from(self.thickness(size)) / 2.0;
        // The axis is in points, and goes up from the last row.
        let (mut ticks, mut slots, mut height) = (Vec::new(), Vec::new(), 0.0);
        for row in rows.rev() {
            let (lines, own) = self.row(row, size);
            let middle = f64::from(height + own / 2.0);
            ticks.push((middle, lines.join("\n")));
            slots.push(Slot {
                row,
                from: middle + half,
                to: middle - half,
            });
            height += own;
        }
        ticks.reverse();
        slots.reverse();
        let widths = (0..self.rows()).map(|row| font::width(self.name(row), text_size, false));
        let left = widths.fold(0.0, f32::max).min(NAME_SHARE * size.width) + 8.0;
        let overhang = self.value_axis(2).widest_label(text_size) / 2.0;
        let right = self.widest_bar_label(text_size).max(overhang) + 4.0;
        let length = size.width - left - right;
        let frame = Frame {
            x: Axis::fitted(length, text_size, |steps| self.value_axis(steps)),
            y: Axis::linear(0.0..f64::from(height), ticks),
            is_sideways: true,
            rules_x: true,
            // They lead the eye from a name to its dots.
            rules_y: self.mark != Mark::Bars,
            text_size,
            top: 1.0,
            right,
            bottom: 5.0 + text_size,
            left,
        };
        let scene = Scene::new(size.width, frame.top + height + frame.bottom);
        self.draw_in(&frame, scene, &slots, self.shows_values)
    }
}
