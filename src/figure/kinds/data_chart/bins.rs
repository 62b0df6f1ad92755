//! Sorts values into the bars of a histogram. A bar holds its lower edge and not its upper one.

use crate::scene::chart::{power_below, round_step, tidy};

/// A logarithmic axis of more doublings than this gets a bar for each power of ten.
const MOST_DOUBLINGS: usize = 40;
/// Whole numbers that span no more than this get a bar each.
const MOST_WHOLE_NUMBERS: f64 = 12.0;

/// Round edges around the values, of which there is at least one. With `is_log` all are above
/// zero, and the bars are equally wide on such an axis.
pub fn edges(values: &[f64], is_log: bool) -> Vec<f64> {
    let low = values.iter().copied().fold(f64::INFINITY, f64::min);
    let high = values.iter().copied().fold(low, f64::max);
    if is_log {
        let mut first = 1.0;
        while first > low {
            first /= 2.0;
        }
        while 2.0 * first <= low {
            first *= 2.0;
        }
        let doublings = until_past(high, first, |edge| 2.0 * edge);
        if doublings.len() <= MOST_DOUBLINGS + 1 {
            return doublings;
        }
        return until_past(high, power_below(low), |edge| tidy(10.0 * edge));
    }
    let (span, size) = (high - low, low.abs().max(high.abs()));
    let bars = (1.5 * (values.len() as f64).sqrt()).clamp(8.0, 45.0);
    // Edges must differ in their first twelve digits.
    let step = round_step((span / bars).max(size * 1e-9));
    let step = match values.iter().all(|value| value.fract() == 0.0) {
        true if span <= MOST_WHOLE_NUMBERS && size < 1e9 => 1.0,
        true => step.max(1.0),
        false if span == 0.0 => power_below(size) / 10.0,
        false => step,
    };
    let mut first = tidy(tidy(low / step).floor() * step);
    if first > low {
        first = tidy(first - step);
    }
    until_past(high, first, |edge| tidy((edge / step + 1.0).round() * step))
}

fn until_past(high: f64, first: f64, next: impl Fn(f64) -> f64) -> Vec<f64> {
    std::iter::successors(Some(first), |&edge| (edge <= high).then(|| next(edge))).collect()
}

pub fn counts(values: impl Iterator<Item = f64>, edges: &[f64]) -> Vec<usize> {
    let mut counts = vec![0; edges.len() - 1];
    for value in values {
        counts[edges[1..].partition_point(|&edge| edge <= value)] += 1;
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Random;

    #[test]
    fn edges_are_round_and_hold_their_lower_end() {
        assert_eq!(edges(&[3.0, 5.0], false), [3.0, 4.0, 5.0, 6.0]);
        assert_eq!(edges(&[3.0, 16.0], true), [2.0, 4.0, 8.0, 16.0, 32.0]);
        let tenths = edges(&[0.1, 0.3, 0.7], false);
        assert_eq!(counts([0.3].into_iter(), &tenths), [0, 0, 1, 0, 0, 0, 0]);
    }

    #[test]
    fn every_value_is_counted_once_in_its_own_bar() {
        let mut random = Random::new(1);
        for round in 0..400 {
            let unit = [1.0, 0.1, 1e-90, 7e15, 1e90][round % 5];
            let offset = [0.0, -500.0, 1e13][round % 3];
            let most = 1 + random.next_u64() % 3000;
            let mut value = |_| ((random.next_u64() % most) as f64 + offset) * unit;
            let values: Vec<f64> = (0..1 + round % 70).map(&mut value).collect();
            let is_log = round % 2 == 0 && values.iter().all(|&value| value > 0.0);
            let edges = edges(&values, is_log);
            let inside = |bar: &[f64]| {
                values
                    .iter()
                    .filter(|it| (bar[0]..bar[1]).contains(it))
                    .count()
            };
            let plain: Vec<usize> = edges.windows(2).map(inside).collect();
            assert_eq!(counts(values.iter().copied(), &edges), plain);
            assert!(
                plain.iter().sum::<usize>() == values.len() && plain.len() <= 50,
                "{values:?}"
            );
        }
    }
}
