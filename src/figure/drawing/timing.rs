//! Which generations to show, when the author does not say or paper has no room for all.

use crate::analysis::{Analysis, Class};
use crate::block::Generations;
use crate::life::{Grid, Reversed, Topology, World};
use crate::runner::price;

/// A default animation skips generations rather than have more frames than this.
const FRAMES: u64 = 420;
/// Up to this many generations all go on paper.
const PANELS: usize = 6;

/// The last generation that a run of lifedoc's own choosing can afford: 0 for the very largest
/// patterns.
pub fn affordable(analysis: &Analysis) -> u64 {
    let work = analysis.generation_work;
    work.map_or(0, |work| price::DEFAULT_RUN / work.max(1))
        .max(analysis.examined)
}

/// The last generation that is worth watching, and can be afforded.
pub fn horizon(world: &World, analysis: &Analysis) -> u64 {
    last_of_interest(world, analysis).min(affordable(analysis).max(1))
}

fn last_of_interest(world: &World, analysis: &Analysis) -> u64 {
    if let (Class::Unknown, Some(rest)) = (analysis.class, analysis.rests_at) {
        return rest.max(1);
    }
    let period = analysis.period.unwrap_or(1);
    let lifespan = analysis.lifespan.unwrap_or(0);
    match analysis.class {
        Class::StillLife => 3,
        Class::Oscillator => period - 1,
        Class::Spaceship => {
            let (dx, dy) = analysis.displacement.unwrap_or_default();
            let stride = dx.unsigned_abs().max(dy.unsigned_abs()).max(1);
            let bounds = world.pattern.bounds().unwrap_or_default();
            let distance = (if dx == 0 || dy == 0 { 16 } else { 8 })
                .max(bounds.width.min(bounds.height) as u64);
            // On a torus it comes home, and the animation loops without a seam.
            match (1..=FRAMES / period).find(|&periods| is_home(world, analysis, periods)) {
                Some(periods) => periods * period - 1,
                None => period * distance.div_ceil(stride).min(FRAMES / period).max(1),
            }
        }
        Class::Dies => lifespan.max(1),
        Class::Methuselah | Class::Settles => {
            lifespan + (lifespan / 16).max(2 * analysis.final_period.unwrap_or(1).min(8))
        }
        Class::Gun | Class::Puffer => (4 * period).max(120),
        Class::Unknown if world.grid.area().is_some() => 200,
        Class::Unknown if world.rule.is_life() => 300,
        Class::Unknown => 60,
    }
}

pub fn for_animation(world: &World, analysis: &Analysis) -> Generations {
    let last = horizon(world, analysis);
    // An odd step keeps blinkers blinking.
    Generations::range(0..=last, last.div_ceil(FRAMES) | 1)
}

/// How long a frame of a GIF lasts. A GIF counts in whole hundredths of a second, so each frame
/// ends at the one that is nearest to its true end, and the mean is right.
pub fn centiseconds(fps: f32, frame: usize) -> u16 {
    let start = |frame: usize| (frame as f64 * 100.0 / f64::from(fps)).round();
    (start(frame + 1) - start(frame)) as u16
}

/// Whether the frame after the last would look like the first.
pub fn is_seamless(analysis: &Analysis, world: &World, generations: &[u64]) -> bool {
    let span = generations[generations.len() - 1] - generations[0] + 1;
    analysis.class.is_periodic()
        && analysis.period.is_some_and(|period| {
            span.is_multiple_of(period) && is_home(world, analysis, span / period)
        })
}

/// Whether a periodic pattern is on its first cells again after so many periods.
fn is_home(world: &World, analysis: &Analysis, periods: u64) -> bool {
    let (dx, dy) = analysis.displacement.unwrap_or_default();
    let Grid::Bounded { topology, area } = world.grid else {
        return (dx, dy) == (0, 0);
    };
    // Once across a twisted join, it is its own mirror image.
    let lap = |side: i64, edges| {
        i128::from(side)
            * if topology == Topology::Klein(edges) {
                2
            } else {
                1
            }
    };
    [
        (dx, lap(area.width, Reversed::Sides)),
        (dy, lap(area.height, Reversed::TopAndBottom)),
    ]
    .into_iter()
    .all(|(stride, lap)| i128::from(stride) * i128::from(periods) % lap == 0)
}

/// The few generations from `first` to `last` that show what happens. A periodic pattern is shown
/// coming back.
pub fn representative(world: &World, analysis: &Analysis, first: u64, last: u64) -> Vec<u64> {
    let period = analysis.period.unwrap_or(1);
    let bounded = world.grid.area().is_some();
    let mut chosen = match (analysis.class, analysis.lifespan) {
        (Class::StillLife, _) => vec![first, first + 1],
        (Class::Oscillator | Class::Spaceship, _)
            if analysis.class == Class::Oscillator || !bounded =>
        {
            let steps = if period < PANELS as u64 {
                period
            } else {
                [5, 4, 3]
                    .into_iter()
                    .find(|&steps| period.is_multiple_of(steps))
                    .unwrap_or(4)
            };
            evenly(first, first.saturating_add(period), steps)
        }
        _ if world.rule.model().is_some() => evenly(first, last, PANELS as u64 - 1),
        (Class::Dies | Class::Methuselah | Class::Settles, Some(end)) if end > first => {
            let end = end.min(last);
            let span = end - first;
            if span < PANELS as u64 {
                (first..=(end + u64::from(analysis.class != Class::Dies && span < 5)).min(last))
                    .collect()
            } else if span < 40 {
                evenly(first, end, 4)
            } else {
                let peak = analysis
                    .max_generation
                    .filter(|&peak| peak > first + span / 3 && peak < end - span / 12);
                vec![
                    first,
                    round(first + span / 20),
                    round(first + span / 4),
                    peak.unwrap_or(round(first + span / 5 * 3)),
                    end,
                ]
            }
        }
        _ if last - first < PANELS as u64 => (first..=last).collect(),
        (Class::Gun, _) if last - first > 2 * period => {
            vec![
                first,
                first + period / 2,
                first + period,
                first + 2 * period,
            ]
        }
        _ => evenly(
            first,
            last,
            if analysis.class == Class::Spaceship {
                4
            } else {
                3
            },
        ),
    };
    chosen.retain(|&generation| generation >= first);
    chosen.sort_unstable();
    chosen.dedup();
    chosen
}

/// Those of an animation's generations that go on paper.
pub fn for_paper(
    world: &World,
    analysis: &Analysis,
    generations: &[u64],
    chosen_by_author: bool,
) -> Vec<u64> {
    let (first, last) = (generations[0], generations[generations.len() - 1]);
    if chosen_by_author && generations.len() <= PANELS {
        return generations.to_vec();
    }
    let mut chosen = representative(world, analysis, first, last);
    // One more than the animation shows closes an oscillator's loop.
    if chosen.last().is_some_and(|&end| end > last + 1) {
        chosen = evenly(first, last, 4);
    }
    // The author's last frame may be what the prose is about.
    let moves_on = !matches!(analysis.class, Class::Oscillator | Class::StillLife)
        && analysis.lifespan.is_none_or(|end| end == 0);
    if let Some(end) = chosen
        .last_mut()
        .filter(|_| chosen_by_author && moves_on && analysis.class != Class::Spaceship)
    {
        *end = last;
    }
    chosen
}

/// Both ends and `steps - 1` between them.
pub fn evenly(first: u64, last: u64, steps: u64) -> Vec<u64> {
    let between = |step: u64| {
        first + (u128::from(last - first) * u128::from(step) / u128::from(steps)) as u64
    };
    let tidy = |step: u64| {
        if step == 0 || step == steps || last - first < 50 {
            between(step)
        } else {
            first + round(between(step) - first)
        }
    };
    let mut chosen: Vec<u64> = (0..=steps).map(tidy).collect();
    chosen.dedup();
    chosen
}

/// To a number that looks chosen: 53 to 55, 276 to 280.
pub(super) fn round(number: u64) -> u64 {
    let unit = match number {
        0..20 => 1,
        20..100 => 5,
        _ => 10u64.pow(number.ilog10() - 1),
    };
    number.saturating_add(unit / 2) / unit * unit
}
