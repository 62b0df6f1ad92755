//! Patterns for `random:`: seeded, alike in difficulty, never trivial, and different on every sheet.

use rustc_hash::FxHashSet;

use crate::analysis::Class;
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::options::{share, size};
use crate::figure::{Chance, Context, key};
use crate::lesson::LifeBlock;
use crate::life::formats::Drawing;
use crate::life::{Cell, Orientation, Pattern, Random, Rect, World, catalogue};

/// Attempts at one sheet's pattern; after half of them, it need no longer be like the others.
const ATTEMPTS: usize = 1200;
const MAX_SIDE: i64 = 24;

pub struct Dice<'a> {
    pub context: &'a Context<'a>,
    pub block: &'a LifeBlock,
    world: &'a World,
    area: Rect,
    /// How many cells a scattering has.
    population: usize,
    choosy: bool,
    random: Random,
}

/// The pattern for one sheet. Each sheet's pattern is the same however many sheets there are.
pub fn deal(
    context: &Context,
    chance: Chance,
    block: &LifeBlock,
    world: &World,
    seed: u64,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Drawing, Fault> {
    let area = block.read("random", size)?.unwrap_or_default();
    if block.kind != "exercise" {
        return Err(Fault::new("only an exercise takes `random`").hint("use `soup:`"));
    }
    if area.width.max(area.height) > MAX_SIDE {
        return Err(Fault::new("this is too large to work by hand")
            .hint(format!("each side may be up to {MAX_SIDE}")));
    }
    let cells = (area.width * area.height) as f64;
    let population = (cells * block.read("density", share)?.unwrap_or(0.36))
        .round()
        .max(4.0)
        .min(cells) as usize;
    let invent = super::task(block)?.1.invent;
    let mut dice = Dice {
        context,
        block,
        world,
        area,
        population,
        choosy: true,
        random: Random::new(seed),
    };
    let hand = context.bench.studio.remember(
        key(&("deal", block.wording(), world, seed, chance.sheets)),
        || {
            let (mut hand, mut shapes) = (Vec::new(), FxHashSet::default());
            let mut attempt = 0;
            while hand.len() <= chance.sheets && attempt < ATTEMPTS {
                dice.choosy = attempt < ATTEMPTS / 2;
                attempt += 1;
                // A pattern that was only moved counts as new when there is no other.
                let Some(pattern) = invent(&mut dice)? else {
                    continue;
                };
                if shapes.insert(pattern.normalised()) || (!dice.choosy && !hand.contains(&pattern))
                {
                    hand.push(pattern);
                    attempt = 0;
                }
            }
            Ok::<_, Fault>(hand)
        },
    );
    let hand = hand.as_ref().as_ref().map_err(Fault::clone)?;
    if hand.is_empty() {
        return Err(Fault::new(
            "no random pattern of this size makes a good exercise under this rule",
        )
        .hint("try another size or `density`, or draw the pattern"));
    }
    if hand.len() < chance.sheets {
        let fault = Fault::new(format!(
            "only {} different patterns were found, so some sheets share one",
            hand.len()
        ));
        diagnostics.push(Diagnostic::warning(
            block.blame("random", fault.hint("use a larger size")),
        ));
    }
    Ok(Drawing::within(
        hand[chance.sheet % hand.len()].clone(),
        area,
    ))
}

/// Cells that change and do not die out in the next step.
pub fn lively(dice: &mut Dice) -> Result<Option<Pattern>, Fault> {
    let pattern = dice.scatter();
    Ok(dice.stays_lively(&pattern, 1)?.then_some(pattern))
}

impl Dice<'_> {
    pub fn pick<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty())
            .then(|| items.swap_remove(self.random.below(items.len() as u64) as usize))
    }

    /// The block's `class:`, or else one of these.
    pub fn class(&mut self, usual: &[Class]) -> Result<Class, Fault> {
        Ok(self
            .block
            .read("class", str::parse)?
            .or_else(|| self.pick(&mut usual.to_vec()))
            .unwrap_or_default())
    }

    pub fn scatter(&mut self) -> Pattern {
        let mut free: Vec<Cell> = self.area.cells().collect();
        (0..self.population)
            .filter_map(|_| self.pick(&mut free))
            .collect()
    }

    pub fn after(&self, pattern: &Pattern, generations: u64) -> Result<Pattern, Fault> {
        self.context
            .bench
            .pattern_at(&self.world.with_pattern(pattern.clone()), generations)
    }

    /// Whether it neither dies nor stands still in that many steps, and keeps about its size.
    pub fn stays_lively(&self, pattern: &Pattern, steps: u64) -> Result<bool, Fault> {
        let (start, mut now) = (pattern.population(), pattern.clone());
        for _ in 0..steps {
            let next = self.after(&now, 1)?;
            let usual = (3 * start..=6 * start).contains(&(4 * next.population()));
            if next.is_empty() || next == now || (self.choosy && (!usual || next.population() < 4))
            {
                return Ok(false);
            }
            now = next;
        }
        Ok(true)
    }

    pub fn holds(&self, pattern: &Pattern) -> bool {
        pattern
            .bounds()
            .is_some_and(|bounds| self.area.encloses(bounds))
    }

    /// Somewhere within the area, if it fits.
    pub fn fit(&mut self, pattern: &Pattern) -> Option<Pattern> {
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
        let suits = |entry: &&catalogue::Entry| {
            entry.rule == self.world.rule
                && entry.class == class.name()
                && entry.period.is_some_and(|period| period <= 4)
                && (if self.choosy { 4 } else { 0 }..=12).contains(&entry.pattern.population())
        };
        let mut known: Vec<_> = catalogue::all().iter().filter(suits).collect();
        let candidate = match self.pick(&mut known) {
            Some(entry) => {
                let phase = self.random.below(entry.period.unwrap_or(1));
                let orientation = Orientation::ALL[self.random.below(8) as usize];
                self.context.bench.pattern_at(
                    &World {
                        rule: entry.rule,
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
        let analysis = plausible
            .then(|| {
                self.context
                    .bench
                    .glance(&self.world.with_pattern(pattern.clone()))
            })
            .transpose()?;
        Ok(analysis
            .is_some_and(|analysis| analysis.class == class && analysis.lifespan != Some(1))
            .then_some(pattern))
    }
}
