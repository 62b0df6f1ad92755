//! Which placed part each live cell belongs to, and how cells pass that on.
//!
//! A cell keeps its part while it lives. A newborn cell takes the colour of most of its parents,
//! and the part of most of the parents in that colour. In a tie, a part beats no part, and the
//! one placed first beats the others.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::diagnostic::Fault;
use crate::life::{Cell, Pattern, Rect, Update, World};
use crate::runner::{Run, Runner, price};
use crate::scene::Hue;

/// Parts with a colour or a label in one pattern.
const MAX_PARTS: usize = 250;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Part {
    pub hue: Option<Hue>,
    pub label: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colouring {
    pub parts: Vec<Part>,
    /// The place in `parts` of each live cell that has one.
    pub owners: BTreeMap<Cell, usize>,
}

impl Colouring {
    pub fn part_at(&self, cell: Cell) -> Option<&Part> {
        self.owners.get(&cell).map(|&index| &self.parts[index])
    }

    /// The part of the first of these cells that has one.
    pub fn part_among(&self, cells: &Pattern) -> Option<&Part> {
        cells.live().find_map(|cell| self.part_at(cell))
    }

    /// The live cells of each part.
    pub fn cells(&self) -> Vec<Pattern> {
        let mut cells = vec![Vec::new(); self.parts.len()];
        for (&cell, &index) in &self.owners {
            cells[index].push(cell);
        }
        cells.into_iter().map(Pattern::from_iter).collect()
    }

    /// Gives a pattern's own parts the colour, or with a label makes it all one part.
    pub fn paint(&mut self, pattern: &Pattern, part: Part) {
        if part == Part::default() {
            return;
        }
        if part.label.is_empty() {
            self.parts.iter_mut().for_each(|own| own.hue = part.hue);
        } else {
            let hues: BTreeSet<_> = self.parts.iter().map(|own| own.hue).collect();
            let is_one_colour = hues.len() == 1 && self.owners.len() as u64 == pattern.population();
            let own = hues.first().copied().flatten().filter(|_| is_one_colour);
            *self = Self::default();
            return self.claim(
                pattern,
                Part {
                    hue: part.hue.or(own),
                    ..part
                },
            );
        }
        self.claim(pattern, part);
    }

    /// Makes a part of those of the cells that have none.
    fn claim(&mut self, pattern: &Pattern, part: Part) {
        for cell in pattern.live() {
            self.owners.entry(cell).or_insert(self.parts.len());
        }
        self.parts.push(part);
    }

    /// Adds another pattern's parts, with its cells moved by `to`.
    pub fn add(&mut self, other: Self, to: impl Fn(Cell) -> Cell) -> Result<(), Fault> {
        let before = self.parts.len();
        let moved = |(cell, index)| (to(cell), before + index);
        self.owners.extend(other.owners.into_iter().map(moved));
        self.parts.extend(other.parts);
        if self.parts.len() > MAX_PARTS {
            let fault = Fault::new(format!(
                "more than {MAX_PARTS} parts have a colour or a label"
            ));
            return Err(fault.hint("put several in a `life define` block, and label that"));
        }
        Ok(())
    }

    /// The part of a newborn cell with these parents.
    fn inherited(&self, parents: &[Option<usize>]) -> Option<usize> {
        let hue = |owner: Option<usize>| owner.and_then(|index| self.parts[index].hue);
        let rank = |&owner: &Option<usize>| {
            let in_hue = parents.iter().filter(|&&other| hue(other) == hue(owner));
            let in_part = parents.iter().filter(|&&other| other == owner);
            let first = owner.map(Reverse);
            (in_hue.count(), hue(owner).is_some(), in_part.count(), first)
        };
        parents.iter().copied().max_by_key(rank).flatten()
    }

    /// Moves on by a generation. Both patterns hold all cells within two of those with a part.
    fn step(&mut self, world: &World, before: &Pattern, after: &Pattern) {
        let offsets = world.rule.neighbourhood().offsets();
        let around = |cell: Cell| {
            offsets
                .iter()
                .filter_map(move |&it| world.grid.wrap(cell + it))
        };
        let in_place = world.update == Update::Sequential;
        let mut next = self.owners.clone();
        next.retain(|&cell, _| after.is_alive(cell));
        // In place, a birth can lead to another at once, however far from the old cells.
        let newborn: BTreeSet<Cell> = if in_place {
            after.live_without(before).live().collect()
        } else {
            let near = self.owners.keys().flat_map(|&cell| around(cell));
            near.filter(|&it| after.is_alive(it) && !before.is_alive(it))
                .collect()
        };
        for cell in newborn {
            let parent = |other: Cell| {
                let (cells, owners) = if in_place && other < cell {
                    (after, &next)
                } else {
                    (before, &self.owners)
                };
                cells.is_alive(other).then(|| owners.get(&other).copied())
            };
            let parents: Vec<_> = around(cell).filter_map(parent).collect();
            if let Some(owner) = self.inherited(&parents) {
                next.insert(cell, owner);
            }
        }
        self.owners = next;
    }
}

/// Follows a colouring through a world's generations.
pub struct ColouredRun<'a> {
    world: &'a World,
    run: Run<'a>,
    colouring: Colouring,
}

impl<'a> ColouredRun<'a> {
    pub fn new(runner: &'a Runner, world: &'a World, colouring: Colouring) -> Result<Self, Fault> {
        Ok(Self {
            world,
            run: runner.run(world)?,
            colouring,
        })
    }

    /// Generations must ascend.
    pub fn at(&mut self, generation: u64) -> Result<&Colouring, Fault> {
        let steps = generation.saturating_sub(self.run.generation());
        if !self.colouring.owners.is_empty() && steps > price::LESSON_LIMIT / price::COLOURED_STEP {
            let fault = Fault::new(format!(
                "colours cannot be followed to generation {generation}"
            ));
            return Err(fault.hint("show an earlier one, or give the parts no colour and no label"));
        }
        while self.run.generation() < generation && !self.colouring.owners.is_empty() {
            let (now, owners) = (self.run.generation(), &self.colouring.owners);
            self.run
                .charge(price::COLOURED_STEP + price::COLOURED_CELL * owners.len() as u64)?;
            let cells = owners.keys().map(|cell| Rect::new(cell.x, cell.y, 1, 1));
            let near = cells.fold(Rect::default(), Rect::union).grown(2);
            let area = self.world.grid.area().unwrap_or(near);
            let (before, after) = (self.run.window(now, area)?, self.run.window(now + 1, area)?);
            self.colouring.step(self.world, &before, &after);
        }
        Ok(&self.colouring)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::life::testing::seeded;
    use crate::life::{Random, Rule};
    use crate::runner::{Budget, Cache};

    proptest! {
        #![proptest_config(seeded(12))]

        /// With two colours and three parents there is no tie: it is the Immigration game.
        #[test]
        fn two_colours_follow_the_majority(seed: u64, on_torus: bool) {
            let soup = Pattern::soup(10, 10, 0.4, &mut Random::new(seed));
            let shape: crate::life::GridShape =
                if on_torus { "torus 10x10" } else { "plane" }.parse().unwrap();
            let grid = shape.place(Rect::new(0, 0, 10, 10));
            let world = World::new(soup.clone(), Rule::LIFE, grid, Update::Simultaneous).unwrap();
            let mut green: BTreeSet<Cell> = soup.live().filter(|cell| cell.x < 5).collect();
            let mut colouring = Colouring::default();
            let part = Part { hue: Some(Hue::Green), label: String::new() };
            colouring.paint(&green.iter().copied().collect(), part);
            let (cache, budget) = (Cache::default(), Budget::default());
            let runner = Runner::new(&cache, &budget);
            let mut run = ColouredRun::new(&runner, &world, colouring).unwrap();
            let mut before = soup;
            for generation in 1..25 {
                let now = runner.pattern_at(&world, generation).unwrap();
                let is_green = |&cell: &Cell| {
                    let near = Rect::new(cell.x, cell.y, 1, 1).grown(1).cells();
                    let parents = near.filter(|&it| green.contains(&grid.wrap(it).unwrap()));
                    if before.is_alive(cell) { green.contains(&cell) } else { parents.count() >= 2 }
                };
                green = now.live().filter(is_green).collect();
                let found: BTreeSet<Cell> = run.at(generation).unwrap().owners.keys().copied().collect();
                prop_assert_eq!(&found, &green);
                before = now;
            }
        }
    }
}
