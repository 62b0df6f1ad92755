//! Patterns for `random:`: seeded, alike in difficulty, never trivial, and different on every
//! sheet.
//!
//! Released lessons must keep their sheets, so the order in which numbers are drawn cannot change.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::slips::{WRONG_OPTIONS, wrong_steps};
use crate::analysis::Class;
use crate::block::{Block, Kind, Options, Property, Task};
use crate::diagnostic::Fault;
use crate::hash::digest;
use crate::life::{Cell, Orientation, Pattern, Random, Rect, World, catalogue};
use crate::runner::Runner;

/// Attempts at one sheet's pattern; after half of them, it need no longer be like the others.
const ATTEMPTS: usize = 1200;
const MAX_SIDE: i64 = 24;
const USUAL_DENSITY: f64 = 0.36;
/// Of a `next` exercise.
const MOST_GRIDS: u64 = 25;
const LAST_GENERATION: u64 = 200;
/// Of a `table` or a `plot`.
const MOST_COLUMNS: u64 = 41;
const USUAL_LAST_COLUMN: u64 = 4;

pub(super) struct Inventor<'a> {
    runner: &'a Runner<'a>,
    options: &'a Options,
    world: &'a World,
    area: Rect,
    /// How many cells a scattering has.
    population: usize,
    /// Whether a pattern must be about as hard as the others.
    pub is_strict: bool,
    random: Random,
}

/// Up to one pattern for the lesson and one for each sheet, and at least one in all.
/// Each sheet's pattern is the same however many sheets there are.
pub(super) fn patterns(
    runner: &Runner,
    block: &Block,
    world: &World,
    area: Rect,
    seed: u64,
    sheets: usize,
) -> Result<Arc<Vec<Pattern>>, Fault> {
    runner.cached(
        digest(&("random", block.picture_digest(), world, seed, sheets)),
        |runner| {
            let mut inventor = Inventor::new(runner, block, world, area, seed)?;
            inventor.distinct(sheets + 1).map(Arc::new)
        },
    )
}

pub(super) fn check_use(block: &Block, area: Rect) -> Result<(), Fault> {
    if block.kind != Kind::Exercise {
        return Err(Fault::new("only an exercise takes `random`").hint("use `soup:`"));
    }
    if area.width.max(area.height) > MAX_SIDE {
        return Err(Fault::new("this is too large to work by hand")
            .hint(format!("each side may be up to {MAX_SIDE}")));
    }
    Ok(())
}

pub(super) fn nothing_suits() -> Fault {
    Fault::new("no random pattern of this size makes a good exercise under this rule")
        .hint("try another size or `density`, or draw the pattern")
}

/// The generation that a `next` exercise gives, then those to draw.
pub fn asked_generations(options: &Options) -> Result<Vec<u64>, Fault> {
    let mut generations = match &options.generations {
        Some(given) => given.list(MOST_GRIDS, "grids")?,
        None => vec![1],
    };
    if generations[0] > 0 {
        generations.insert(0, 0);
    }
    if generations.len() < 2 || generations[generations.len() - 1] > LAST_GENERATION {
        return Err(Fault::new(format!(
            "the generations to draw must be from 1 to {LAST_GENERATION}"
        ))
        .hint("`generations: 2` asks for the next two"));
    }
    Ok(generations)
}

/// The generations whose populations a `table` or a `plot` asks for.
pub fn counted_generations(options: &Options) -> Result<Vec<u64>, Fault> {
    let generations = match &options.generations {
        Some(given) => given.list(MOST_COLUMNS, "columns")?,
        None => (0..=USUAL_LAST_COLUMN).collect(),
    };
    if generations.len() < 2 {
        return Err(Fault::new("this exercise needs at least two generations")
            .hint("`generations: 4` asks for generations 0 to 4"));
    }
    Ok(generations)
}

impl<'a> Inventor<'a> {
    pub fn new(
        runner: &'a Runner<'a>,
        block: &'a Block,
        world: &'a World,
        area: Rect,
        seed: u64,
    ) -> Result<Self, Fault> {
        check_use(block, area)?;
        let options = &block.options;
        let cells = (area.width * area.height) as f64;
        let population = (cells * options.density.unwrap_or(USUAL_DENSITY))
            .round()
            .max(4.0)
            .min(cells) as usize;
        Ok(Self {
            runner,
            options,
            world,
            area,
            population,
            is_strict: true,
            random: Random::new(seed),
        })
    }

    fn distinct(&mut self, wanted: usize) -> Result<Vec<Pattern>, Fault> {
        let (mut patterns, mut shapes) = (Vec::new(), FxHashSet::default());
        let mut attempt = 0;
        while patterns.len() < wanted && attempt < ATTEMPTS {
            self.is_strict = attempt < ATTEMPTS / 2;
            attempt += 1;
            let Some(pattern) = self.attempt()? else {
                continue;
            };
            // A pattern that was only moved counts as new when there is no other.
            if shapes.insert(pattern.normalised())
                || (!self.is_strict && !patterns.contains(&pattern))
            {
                patterns.push(pattern);
                attempt = 0;
            }
        }
        if patterns.is_empty() {
            return Err(nothing_suits());
        }
        Ok(patterns)
    }

    /// `None` if the pattern that came up does not suit the task.
    pub fn attempt(&mut self) -> Result<Option<Pattern>, Fault> {
        // Any row takes the same work, and some rules would leave none lively.
        if self.world.rule.elementary().is_some() {
            return Ok(Some(self.scatter()));
        }
        match self.options.task() {
            Task::Next => {
                let last = asked_generations(self.options)?.pop().unwrap_or(1);
                self.lively(last.min(8))
            }
            Task::Count | Task::Mistake => self.lively(1),
            Task::Classify => {
                self.of_any_class(&[Class::Oscillator, Class::Spaceship, Class::Dies])
            }
            Task::Period => {
                self.of_any_class(&[Class::Oscillator, Class::Oscillator, Class::Spaceship])
            }
            Task::Choice | Task::Match => self.with_property(),
            Task::Table | Task::Plot => {
                let last = counted_generations(self.options)?.pop().unwrap_or(1);
                self.lively(last.min(8))
            }
            Task::Complete => self.broken_still_life(),
            Task::Parent => self.child(),
            Task::Design => Err(Fault::new("a `design` exercise starts from an empty grid")
                .hint("use `size:` instead of `random:`")),
        }
    }

    /// A pattern that has what `of:` asks about.
    fn with_property(&mut self) -> Result<Option<Pattern>, Fault> {
        use Class::{Dies, Oscillator, Spaceship, StillLife};
        let asked = self.options.asked();
        let pattern = match asked {
            Property::Next => self.lively(1),
            Property::Class => self.of_any_class(&[StillLife, Oscillator, Spaceship, Dies]),
            Property::Period if self.options.task() == Task::Choice => {
                self.of_any_class(&[Oscillator, Oscillator, Spaceship])
            }
            Property::Period | Property::Name => {
                self.of_any_class(&[StillLife, Oscillator, Spaceship])
            }
        }?;
        let Some(world) = pattern.map(|pattern| self.world.with_pattern(pattern)) else {
            return Ok(None);
        };
        let suits = match asked {
            Property::Next if self.options.task() == Task::Choice => {
                let shown = world.grid.area().unwrap_or(self.area.grown(1));
                wrong_steps(self.runner, &world, shown)?.len() >= WRONG_OPTIONS
            }
            Property::Next | Property::Class => true,
            Property::Period => self.runner.analyse_briefly(&world)?.period.is_some(),
            Property::Name => self.runner.analyse_briefly(&world)?.name.is_some(),
        };
        Ok(suits.then_some(world.pattern))
    }

    /// Cells that change and do not die out in so many steps.
    fn lively(&mut self, steps: u64) -> Result<Option<Pattern>, Fault> {
        let pattern = self.scatter();
        Ok(self.stays_lively(&pattern, steps)?.then_some(pattern))
    }

    /// A pattern of the block's `class:`, or else of one of these.
    fn of_any_class(&mut self, usual: &[Class]) -> Result<Option<Pattern>, Fault> {
        let class = self
            .options
            .class
            .or_else(|| self.pick(&mut usual.to_vec()));
        self.of_class(class.unwrap_or_default())
    }

    /// A still life with two of its cells taken away.
    fn broken_still_life(&mut self) -> Result<Option<Pattern>, Fault> {
        let Some(whole) = self
            .of_class(Class::StillLife)?
            .filter(|whole| whole.population() >= 6)
        else {
            return Ok(None);
        };
        let mut cells: Vec<_> = whole.live().collect();
        for _ in 0..2 {
            self.pick(&mut cells);
        }
        let part: Pattern = cells.into_iter().collect();
        Ok((self.after(&part, 1)? != part).then_some(part))
    }

    /// The child of a scattering, so that a parent lies within the grid.
    fn child(&mut self) -> Result<Option<Pattern>, Fault> {
        let parent = self.scatter();
        let child = self.after(&parent, 1)?;
        Ok((self.stays_lively(&parent, 2)? && self.holds(&child)).then_some(child))
    }

    fn pick<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty())
            .then(|| items.swap_remove(self.random.below(items.len() as u64) as usize))
    }

    fn scatter(&mut self) -> Pattern {
        let mut free: Vec<Cell> = self.area.cells().collect();
        (0..self.population)
            .filter_map(|_| self.pick(&mut free))
            .collect()
    }

    fn after(&self, pattern: &Pattern, generations: u64) -> Result<Pattern, Fault> {
        self.runner
            .pattern_at(&self.world.with_pattern(pattern.clone()), generations)
    }

    /// Whether it neither dies nor stands still in that many steps, and keeps about its size.
    fn stays_lively(&self, pattern: &Pattern, steps: u64) -> Result<bool, Fault> {
        let (start, mut now) = (pattern.population(), pattern.clone());
        for _ in 0..steps {
            let next = self.after(&now, 1)?;
            let usual = (3 * start..=6 * start).contains(&(4 * next.population()));
            if next.is_empty()
                || next == now
                || (self.is_strict && (!usual || next.population() < 4))
            {
                return Ok(false);
            }
            now = next;
        }
        Ok(true)
    }

    fn holds(&self, pattern: &Pattern) -> bool {
        pattern
            .bounds()
            .is_some_and(|bounds| self.area.encloses(bounds))
    }

    /// Somewhere within the area, if it fits.
    fn fit(&mut self, pattern: &Pattern) -> Option<Pattern> {
        let bounds = pattern.bounds()?;
        let room = |outer: i64, inner: i64| {
            u64::try_from(outer - inner + 1)
                .ok()
                .filter(|&room| room > 0)
        };
        let (across, down) = (
            room(self.area.width, bounds.width)?,
            room(self.area.height, bounds.height)?,
        );
        Some(pattern.normalised().translated(
            self.random.below(across) as i64,
            self.random.below(down) as i64,
        ))
    }

    /// A small pattern of this class that can be followed by hand, in some phase and orientation.
    pub fn of_class(&mut self, class: Class) -> Result<Option<Pattern>, Fault> {
        let fewest = if self.is_strict { 4 } else { 0 };
        let suits = |entry: &&catalogue::Entry| {
            entry.rule == self.world.rule
                && entry.class == class.name()
                && entry.period.is_some_and(|period| period <= 4)
                && (fewest..=12).contains(&entry.pattern.population())
        };
        let mut known: Vec<_> = catalogue::all().iter().filter(suits).collect();
        let candidate = match self.pick(&mut known) {
            Some(entry) => {
                let phase = self.random.below(entry.period.unwrap_or(1));
                let orientation = Orientation::ALL[self.random.below(8) as usize];
                self.runner.pattern_at(
                    &World {
                        rule: entry.rule.clone(),
                        ..World::life(entry.pattern.oriented(orientation))
                    },
                    phase,
                )?
            }
            None => {
                let soup = self.scatter();
                self.after(&soup, if class == Class::Dies { 0 } else { 12 })?
            }
        };
        let Some(pattern) = self.fit(&candidate) else {
            return Ok(None);
        };
        // A cheap test first: an analysis of chaos is slow.
        let later = self.after(&pattern, if class == Class::Dies { 4 } else { 12 })?;
        let plausible = if class == Class::Dies {
            later.is_empty()
        } else {
            later.population() == pattern.population()
        };
        if !plausible {
            return Ok(None);
        }
        let analysis = self
            .runner
            .analyse_briefly(&self.world.with_pattern(pattern.clone()))?;
        Ok((analysis.class == class && analysis.lifespan != Some(1)).then_some(pattern))
    }
}
