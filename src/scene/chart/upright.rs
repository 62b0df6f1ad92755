//! A chart of data whose values go up.

use super::axis::{Axis, extent};
use super::data::{Across, DataChart, Mark, Size, Slot};
use super::frame::Frame;
use super::numbers::round_step;
use crate::diagnostic::Fault;
use crate::scene::plotting::LEADING;
use crate::scene::{Scene, font};

const VALUE_STEPS: usize = 6;
/// Of a name's room, for its bars.
const BAR_SHARE: f32 = 0.72;
const WIDEST_BAR: f32 = 46.0;
const NAME_GAP: f32 = 5.0;

impl DataChart {
    /// Whether every name can be read under its bars, with no word broken.
    pub(super) fn fits_upright(&self, size: Size) -> bool {
        let Across::Names(names) = &self.across else {
            return true;
        };
        let room = self.length(size) / names.len() as f32 - NAME_GAP;
        let fits = |name: &String| {
            let is_whole = |word| font::width(word, size.text_size, false) <= room;
            name.split(' ').all(is_whole)
                && font::wrap(name, size.text_size, false, room).len() <= 2
        };
        // A line runs from left to right, so it leaves names out instead.
        self.mark == Mark::Line
            || (room >= 4.0 * self.series.len() as f32 && names.iter().all(fits))
    }

    fn left(&self, size: Size) -> f32 {
        self.value_axis(VALUE_STEPS).widest_label(size.text_size) + 8.0
    }

    /// Of the axis across, roughly.
    fn length(&self, size: Size) -> f32 {
        (size.width - self.left(size) - size.text_size).max(size.text_size)
    }

    pub(super) fn draw_upright(&self, size: Size) -> Result<Scene, Fault> {
        let (length, text_size) = (self.length(size), size.text_size);
        let (x, slots) = match &self.across {
            Across::Numbers(numbers) => self.along_numbers(numbers, size),
            Across::Bins(edges) => self.along_bins(edges, size),
            Across::Names(names) | Across::Steps(names) => self.along_names(names, size),
        };
        let lines = x.ticks.iter().map(|(_, label)| label.lines().count()).max();
        let bottom = 5.0 + text_size * (1.0 + LEADING * (lines.unwrap_or(1).max(1) - 1) as f32);
        // How far a label may reach past an end of the axis.
        let overhang = match &self.across {
            Across::Names(_) if self.mark != Mark::Line => text_size,
            _ => x.widest_label(text_size) / 2.0 + 2.0,
        };
        let frame = Frame {
            y: self.value_axis(VALUE_STEPS),
            is_sideways: false,
            rules_x: self.x.is_log && self.mark != Mark::Bars,
            rules_y: true,
            text_size,
            top: 1.3 * text_size,
            right: overhang,
            bottom,
            left: self.left(size).max(overhang),
            x,
        };
        let mut room = length / (self.rows() * self.series.len()) as f32;
        if self.series.len() > 1 {
            room = (room * BAR_SHARE).min(WIDEST_BAR);
        }
        let with_values = self.shows_values && self.widest_bar_label(text_size) + 1.5 <= room;
        let scene = Scene::new(size.width, size.height + bottom);
        self.draw_in(&frame, scene, &slots, with_values)
    }

    fn label(&self, value: f64) -> String {
        self.notation.write(value) + self.x.unit()
    }

    fn along_numbers(&self, numbers: &[f64], size: Size) -> (Axis, Vec<Slot>) {
        let drawn = numbers.iter().copied().filter(|&x| self.x.takes(x));
        let (low, high) = extent(drawn).unwrap_or((1.0, 1.0));
        let is_whole = numbers.iter().all(|x| x.fract() == 0.0);
        let label = |value: f64| self.label(value);
        let axis = Axis::fitted(self.length(size), size.text_size, |steps| {
            if self.x.is_log {
                Axis::log_around(low, high, steps, &label)
            } else if low > 0.0 && low <= high / 4.0 {
                Axis::rounded(0.0, high, steps, is_whole, &label)
            } else {
                Axis::rounded(low, high, steps, is_whole, &label)
            }
        });
        let slot = |(row, &x): (usize, &f64)| Slot {
            row,
            from: x,
            to: x,
        };
        (axis, numbers.iter().enumerate().map(slot).collect())
    }

    fn along_bins(&self, edges: &[f64], size: Size) -> (Axis, Vec<Slot>) {
        let (range, bin) = (edges[0]..edges[edges.len() - 1], edges[1] - edges[0]);
        let label = |value: f64| self.label(value);
        let axis = Axis::fitted(self.length(size), size.text_size, |steps| {
            if self.x.is_log {
                let ticks = edges.iter().step_by(edges.len().div_ceil(2 * steps));
                let ticks = ticks.map(|&edge| (edge, label(edge))).collect();
                return Axis {
                    is_log: true,
                    ..Axis::linear(range.clone(), ticks)
                };
            }
            let mut step = round_step(((range.end - range.start) / (2 * steps) as f64).max(bin));
            // Ticks belong on edges, and 5 is no multiple of 2.
            if (2.4..2.6).contains(&(step / bin)) {
                step *= 2.0;
            }
            Axis::stepped(range.clone(), step, &label)
        });
        // A gap keeps solid bars apart.
        let inset = if self.series.len() > 1 { 0.1 } else { 0.05 };
        let slot = |(row, edges): (usize, &[f64])| {
            let (from, to) = (edges[0], edges[1]);
            let whole = Slot { row, from, to };
            let (from, to) = (whole.at(inset, &axis), whole.at(1.0 - inset, &axis));
            Slot { row, from, to }
        };
        let slots = edges.windows(2).enumerate().map(slot).collect();
        (axis, slots)
    }

    fn along_names(&self, names: &[String], size: Size) -> (Axis, Vec<Slot>) {
        let room = self.length(size) / names.len() as f32;
        let width = |text: &str| font::width(text, size.text_size, false);
        // A name may take two lines, or three if it is very long.
        let needed = |name: &String| {
            let words = name.split(' ').map(width).fold(0.0, f32::max);
            words.max(width(name) / 2.5).min(size.width / 3.0) + NAME_GAP
        };
        let every = (names.iter().map(needed).fold(0.0, f32::max) / room).ceil();
        let every = round_step(f64::from(every.max(1.0))) as usize;
        let tick = |(row, name): (usize, &String)| {
            let limit = room * every as f32 - NAME_GAP;
            let lines = font::wrap(name, size.text_size, false, limit);
            (row as f64 + 0.5, lines.join("\n"))
        };
        // Of 1 to 20, every fifth is 5, 10, 15 and 20.
        let first = if names[0] == "1" { every - 1 } else { 0 };
        let ticks = names.iter().enumerate().skip(first).step_by(every);
        let share = BAR_SHARE.min(WIDEST_BAR * self.series.len() as f32 / room);
        let slot = |row: usize| Slot {
            row,
            from: row as f64 + 0.5 - f64::from(share) / 2.0,
            to: row as f64 + 0.5 + f64::from(share) / 2.0,
        };
        let axis = Axis::linear(0.0..names.len() as f64, ticks.map(tick).collect());
        (axis, (0..names.len()).map(slot).collect())
    }
}
