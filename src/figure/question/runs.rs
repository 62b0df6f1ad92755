//! Which generations a figure in a question shows, when its author does not say.
//!
//! Elsewhere a run lasts one period or stops at the lifespan, which would answer the question. Here
//! it has one of a few round lengths, and goes well past both.

use std::sync::Arc;

use crate::analysis::{Analysis, Class};
use crate::block::{Block, Generations, Kind, Opt, Options, View};
use crate::diagnostic::Fault;
use crate::figure::drawing::{Animation, FigureInput, timing};
use crate::life::World;

/// Even the shortest run is this long, so that most small patterns get the same.
const USUAL_RUN: u64 = 40;
/// Frames of more cells than this are dear, so their shortest run is shorter.
const LARGE_AREA: i64 = 100 * 100;
const SHORT_RUN: u64 = 10;
const MOST_FRAMES: u64 = 210;
const MOST_POINTS: u64 = 100_000;
/// Paper has room for each generation up to this one.
const LAST_PANEL: u64 = 5;
/// Paper shows a small pattern that repeats up to the first of these that is past its period. They
/// are prime, so none is a whole number of periods.
const LAST_OF_CYCLE: [u64; 4] = [LAST_PANEL, 11, 17, 31];
/// So many panels of a longer view could not be read.
const CYCLE_SIDE: i64 = 40;
const LONGEST_COMPARISON: u64 = 60;
const STREAM_LENGTH: u64 = 20;

/// The block's options, with `generations` and `print` wherever the kind would choose its own.
pub fn filled_in(kind: Kind, input: &FigureInput) -> Result<Options, Fault> {
    let mut options = input.options.clone();
    let takes = |wanted: Opt| kind.options().any(|option| option == wanted);
    if let Some(frames) = &options.generations {
        if takes(Opt::Print) && options.print.is_none() {
            options.print = printed(frames, last_of_cycle(input)?);
        }
        return Ok(options);
    }
    // A space-time diagram's length depends on nothing that its rows do.
    let is_of_rows = kind == Kind::Compare && input.subject.world.rule.elementary().is_some();
    if is_of_rows || is_runless(kind, &options) || !takes(Opt::Generations) {
        return Ok(options);
    }
    let run = Run::new(input)?;
    // A model's own run would end where it comes to rest, which no analysis need know.
    let is_model = |world: &&World| world.rule.model().is_some();
    if run.is_unknown() && !input.subject.worlds().iter().any(is_model) {
        return Ok(options);
    }
    // An odd step keeps blinkers blinking.
    let at_most = |count: u64| Generations::range(0..=run.last, run.last.div_ceil(count) | 1);
    let on_paper = match last_of_cycle(input)? {
        Some(last) => Generations::range(0..=last, 1),
        None => run.on_paper(run.last),
    };
    options.generations = Some(match kind {
        Kind::Animation => at_most(MOST_FRAMES),
        Kind::Plot => at_most(MOST_POINTS),
        Kind::Streams => Generations::range(0..=run.clear_of_answers(STREAM_LENGTH, 1), 1),
        Kind::Compare => run.on_paper(LONGEST_COMPARISON),
        _ => on_paper.clone(),
    });
    if takes(Opt::Print) && options.print.is_none() {
        options.print = Some(on_paper);
    }
    Ok(options)
}

/// Whether some of the block's generations may be chosen here.
pub fn has_run(block: &Block) -> bool {
    let (kind, options) = (block.kind, &block.options);
    let takes = |wanted: Opt| kind.options().any(|option| option == wanted);
    let is_open = match options.generations {
        Some(_) => takes(Opt::Print) && options.print.is_none(),
        None => takes(Opt::Generations) && !is_runless(kind, options),
    };
    is_open && kind != Kind::Exercise && block.place.is_in_question()
}

/// A bare block is a still here, a diagram does not say how long its run is, and a sweep's length depends on no pattern.
fn is_runless(kind: Kind, options: &Options) -> bool {
    matches!(
        kind,
        Kind::Automatic | Kind::Diagram | Kind::Sweep | Kind::Spacetime
    ) || options.generation.is_some()
}

/// For a pattern whose whole run cannot be drawn.
pub fn shortest() -> Generations {
    Generations::range(0..=LAST_PANEL, 1)
}

/// How far paper must go to show the pattern coming back, if it does and there is room.
fn last_of_cycle(input: &FigureInput) -> Result<Option<u64>, Fault> {
    let world = &input.subject.world;
    let area = match input.options.view {
        View::Fixed(area) => Some(area),
        _ => world.grid.area().or(world.pattern.bounds()),
    };
    if area.is_none_or(|area| area.width.max(area.height) > CYCLE_SIDE) {
        return Ok(None);
    }
    let analysis = input.runner.analyse_briefly(world)?;
    let period = analysis.period.filter(|_| analysis.class.is_periodic());
    Ok(period.and_then(|period| LAST_OF_CYCLE.into_iter().find(|&last| last > period)))
}

/// A few of the author's frames, unless paper has room for all or they will be refused. The second
/// is among them, because even steps could all fall on one phase and look like a still life.
/// Where they are consecutive and the pattern repeats, paper shows the first `cycle` steps.
fn printed(frames: &Generations, cycle: Option<u64>) -> Option<Generations> {
    let frames = frames.list(Animation::MAX_FRAMES, "frames").ok()?;
    let last = frames.len() - 1;
    if let Some(cycle) = cycle
        && last as u64 > LAST_PANEL
        && frames.windows(2).all(|pair| pair[0] + 1 == pair[1])
    {
        return Some(Generations::listed(&frames[..=last.min(cycle as usize)]));
    }
    let chosen = [0, 1, last / 3, last * 2 / 3, last];
    (last as u64 > LAST_PANEL).then(|| Generations::listed(&chosen.map(|index| frames[index])))
}

struct Run {
    /// Of each of the figure's worlds.
    analyses: Vec<Arc<Analysis>>,
    last: u64,
}

impl Run {
    fn new(input: &FigureInput) -> Result<Self, Fault> {
        let (mut analyses, mut needed, mut shortest) = (Vec::new(), 0, USUAL_RUN);
        for world in input.subject.worlds() {
            let analysis = input.runner.analyse_briefly(world)?;
            needed = needed.max(needed_length(&analysis));
            analyses.push(analysis);
            let area = world.grid.area().or(world.pattern.bounds());
            if area.is_some_and(|area| area.width.saturating_mul(area.height) > LARGE_AREA) {
                shortest = SHORT_RUN;
            }
        }
        let last = round_length(needed.max(shortest));
        Ok(Self { analyses, last })
    }

    /// Then the kind's own choice has nothing to tell.
    fn is_unknown(&self) -> bool {
        let mut analyses = self.analyses.iter();
        analyses.all(|analysis| analysis.class == Class::Unknown)
    }

    /// Each of the first generations, or even steps up to `most` if it takes longer to settle.
    fn on_paper(&self, most: u64) -> Generations {
        let is_brief =
            |analysis: &Arc<Analysis>| analysis.lifespan.is_some_and(|end| end <= LAST_PANEL);
        if self.analyses.iter().all(is_brief) {
            return Generations::range(0..=self.clear_of_answers(LAST_PANEL, 1), 1);
        }
        let last = self.clear_of_answers(self.last.min(most), 20);
        Generations::listed(&timing::evenly(0, last, 4))
    }

    /// `last`, moved on by steps while it is a period or a lifespan.
    fn clear_of_answers(&self, mut last: u64, step: u64) -> u64 {
        let answers = self
            .analyses
            .iter()
            .flat_map(|analysis| [analysis.period, analysis.lifespan, analysis.rests_at]);
        let answers: Vec<u64> = answers.flatten().collect();
        while answers.contains(&last) {
            last += step;
        }
        last
    }
}

/// Enough to see it repeat, or to see that it has ended.
fn needed_length(analysis: &Analysis) -> u64 {
    let (period, lifespan) = (analysis.period.unwrap_or(0), analysis.lifespan.unwrap_or(0));
    match analysis.class {
        Class::Unknown => analysis.rests_at.map_or(200, |rest| rest + rest / 10 + 2),
        _ => (2 * period).max(lifespan + lifespan / 10 + 2),
    }
}

/// The first of 10, 40, 100, 200, 300, 500, 750, 1000, 1500, 2000, 3000… that is long enough.
fn round_length(needed: u64) -> u64 {
    let long = (0..16)
        .flat_map(|power| [200, 300, 500, 750, 1000, 1500].map(|length| length * 10u64.pow(power)));
    let mut lengths = [SHORT_RUN, USUAL_RUN, 100].into_iter().chain(long);
    lengths.find(|&length| length >= needed).unwrap_or(needed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_run_ends_at_a_period_or_a_lifespan() {
        for answer in 1..3000 {
            for (period, lifespan) in [(Some(answer), 0), (None, answer)] {
                let analysis = Analysis {
                    class: period.map_or(Class::Dies, |_| Class::Oscillator),
                    period,
                    lifespan: Some(lifespan),
                    ..Analysis::default()
                };
                let run = Run {
                    last: round_length(needed_length(&analysis)),
                    analyses: vec![Arc::new(analysis)],
                };
                assert!(run.last > answer + 1, "{answer}");
                for most in [LONGEST_COMPARISON, run.last] {
                    assert_ne!(run.on_paper(most).last(), answer);
                }
            }
        }
    }
}
