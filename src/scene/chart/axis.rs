//! An axis with its ticks. Plotters maps values along it, evenly or by their logarithms.

use std::ops::Range;

use plotters::coord::combinators::{IntoLogRange, LogCoord};
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;

use super::numbers::{exponent, power_below, round_step, ten_to, tidy};
use crate::scene::font;

/// A logarithmic axis of more powers of ten has no room for lines between them.
const MOST_RULED_POWERS: i32 = 5;

#[derive(Clone)]
pub struct Axis {
    pub range: Range<f64>,
    pub is_log: bool,
    /// With their labels, in which `\n` starts a new line.
    pub ticks: Vec<(f64, String)>,
    /// Where fainter lines cross it.
    pub between: Vec<f64>,
}

pub type Label<'a> = &'a dyn Fn(f64) -> String;

impl Axis {
    pub fn linear(range: Range<f64>, ticks: Vec<(f64, String)>) -> Self {
        Self {
            range,
            is_log: false,
            ticks,
            between: Vec::new(),
        }
    }

    /// With at most `most` ticks, which plotters chooses.
    pub fn counted(range: Range<f64>, most: usize, label: Label) -> Self {
        let ticks = RangedCoordf64::from(range.clone()).key_points(most);
        let labelled = ticks.into_iter().map(|tick| (tick, label(tick)));
        Self::linear(range, labelled.collect())
    }

    /// With ticks at the multiples of `step`.
    pub fn stepped(range: Range<f64>, step: f64, label: Label) -> Self {
        let first = tidy(range.start / step).ceil() as i64;
        let last = tidy(range.end / step).floor() as i64;
        let ticks = (first..=last).map(|index| tidy(index as f64 * step));
        Self::linear(range, ticks.map(|tick| (tick, label(tick))).collect())
    }

    /// From a tick to a tick, around `low` to `high`, in about `steps` steps.
    pub fn rounded(low: f64, high: f64, steps: usize, is_whole: bool, label: Label) -> Self {
        let size = low.abs().max(high.abs());
        let (low, high) = match high - low {
            _ if size == 0.0 => (0.0, 1.0),
            span if span < size * 1e-9 => (low - size / 10.0, high + size / 10.0),
            _ => (low, high),
        };
        let step = round_step((high - low) / steps.max(1) as f64);
        let step = if is_whole { step.max(1.0) } else { step };
        let start = tidy(tidy(low / step).floor() * step);
        let end = tidy(tidy(high / step).ceil() * step);
        Self::stepped(start..end, step, label)
    }

    /// Around `low` to `high`, which are above zero.
    pub fn log_around(low: f64, high: f64, most: usize, label: Label) -> Self {
        let start = power_below(low);
        Self::log(start..round_step(high).max(tidy(10.0 * start)), most, label)
    }

    /// With up to about `most` ticks: at powers of ten, and at 2 and 5 times those if they are few.
    pub fn log(range: Range<f64>, most: usize, label: Label) -> Self {
        let powers = exponent(range.start)..=exponent(range.end);
        let count = powers.end() - powers.start() + 1;
        let multiples = |factors: &[f64], every: i32| -> Vec<f64> {
            let powers = powers.clone().filter(|power| power % every == 0);
            let all =
                powers.flat_map(|power| factors.iter().map(move |it| tidy(it * ten_to(power))));
            all.filter(|value| (range.start..=range.end).contains(value))
                .collect()
        };
        let mut ticks = multiples(&[1.0], (count as usize).div_ceil(most.max(2)) as i32);
        let finer = multiples(&[1.0, 2.0, 5.0], 1);
        if ticks.len() < 3 && finer.len() <= most.max(3) {
            ticks = finer;
        }
        let mut between = Vec::new();
        if count <= MOST_RULED_POWERS {
            between = multiples(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0], 1);
            between.retain(|value| !ticks.contains(value));
        }
        Self {
            range,
            is_log: true,
            ticks: ticks.into_iter().map(|tick| (tick, label(tick))).collect(),
            between,
        }
    }

    /// Whether a value has a place on an axis of this sort.
    pub fn takes(&self, value: f64) -> bool {
        value.is_finite() && (value > 0.0 || !self.is_log)
    }

    /// Where bars start.
    pub fn base(&self) -> f64 {
        self.range.start.max(0.0)
    }

    pub fn widest_label(&self, text_size: f32) -> f32 {
        let lines = self.ticks.iter().flat_map(|(_, label)| label.lines());
        let widths = lines.map(|line| font::width(line, text_size, false));
        widths.fold(0.0, f32::max)
    }

    /// The axis with the most ticks, up to ten, whose labels fit side by side in `length`.
    pub fn fitted(length: f32, text_size: f32, with_ticks: impl Fn(usize) -> Self) -> Self {
        let fits = |axis: &Self| {
            let room = (axis.widest_label(text_size) + 1.2 * text_size) as i32;
            let place = |tick: &(f64, String)| axis.map(&tick.0, (0, length as i32));
            let mut pairs = axis.ticks.windows(2);
            pairs.all(|pair| place(&pair[1]) - place(&pair[0]) >= room)
        };
        let found = (2..=10).rev().map(&with_ticks).find(fits);
        found.unwrap_or_else(|| with_ticks(1))
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, limit: (i32, i32)) -> i32 {
        if self.is_log {
            LogCoord::from(self.range().log_scale()).map(value, limit)
        } else {
            RangedCoordf64::from(self.range()).map(value, limit)
        }
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() {
            self.between.clone()
        } else {
            self.ticks.iter().map(|tick| tick.0).collect()
        }
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        let tick = self.ticks.iter().find(|tick| tick.0 == *value);
        tick.map(|tick| tick.1.clone()).unwrap_or_default()
    }
}

/// The least and the greatest.
pub fn extent(values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    let pairs = values.map(|value| (value, value));
    pairs.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}
