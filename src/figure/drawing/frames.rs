//! Runs a world forwards and says how each cell looks, with all that `show:` asks for.

use std::collections::VecDeque;

use super::face::{Faces, Tone};
use crate::block::{MAX_SIDE, Show};
use crate::diagnostic::Fault;
use crate::life::{Cell, Neighbourhood, Pattern, Rect, World};
use crate::runner::{Run, Runner, price};

/// A cell that has lived this long is as dark as it gets.
const OLD: u64 = 10;

pub struct Frames<'a> {
    world: &'a World,
    run: Run<'a>,
    pub show: Show,
    /// Holds every view that will be asked for.
    range: Rect,
    /// The generations just before the run's, latest first.
    recent: VecDeque<Pattern>,
    /// Every cell that has been alive before the run's generation.
    trail: Pattern,
    /// Of the generation that was last asked for.
    population: u128,
}

/// One generation, as it is to be drawn.
pub struct Moment {
    pub faces: Faces,
    pub cells: Pattern,
    pub population: u128,
}

/// Which of a cell's neighbours are alive: bit `i` is the `i`th clockwise from north.
pub fn arrangement(world: &World, pattern: &Pattern, cell: Cell) -> u8 {
    let alive = |&offset: &Cell| {
        world
            .grid
            .wrap(cell + offset)
            .is_some_and(|neighbour| pattern.is_alive(neighbour))
    };
    let all = Neighbourhood::Moore
        .offsets()
        .iter()
        .enumerate()
        .fold(0, |bits, (bit, offset)| {
            bits | u8::from(alive(offset)) << bit
        });
    all & world.rule.neighbourhood().mask()
}

impl<'a> Frames<'a> {
    pub fn new(
        runner: &'a Runner,
        world: &'a World,
        show: Show,
        range: Rect,
    ) -> Result<Self, Fault> {
        Ok(Self {
            world,
            run: runner.run(world)?,
            show,
            range,
            recent: VecDeque::new(),
            trail: Pattern::default(),
            population: 0,
        })
    }

    /// The cells that the picture of `area` depends on.
    fn cells(&mut self, generation: u64, area: Rect) -> Result<Pattern, Fault> {
        self.advance(generation, area)?;
        self.population = self.run.at(generation)?.population();
        let around = if self.show.counts {
            self.world.grid.area().unwrap_or(area.grown(1))
        } else {
            area
        };
        self.run.window(generation, around)
    }

    fn next_cells(&mut self, generation: u64, area: Rect) -> Result<Pattern, Fault> {
        self.advance(generation + 1, area)?;
        self.run.window(generation + 1, area)
    }

    /// Runs and charges as `at` does, but gives only the population of the moment's cells.
    pub fn pass(&mut self, generation: u64, area: Rect) -> Result<u64, Fault> {
        let population = self.cells(generation, area)?.population();
        if self.show.changes {
            self.next_cells(generation, area)?;
        }
        Ok(population)
    }

    /// Generations must ascend.
    pub fn at(&mut self, generation: u64, area: Rect) -> Result<Moment, Fault> {
        let cells = self.cells(generation, area)?;
        let mut faces = Faces::of(&cells, area, Tone::Alive, self.world.rule.states());
        if self.show.trail {
            let vacant = |&cell: &Cell| cells.dying().is_empty() || cells.state(cell) == 0;
            let trail = self.trail.cropped(area).live_without(&cells);
            faces.paint(trail.live().filter(vacant), Tone::Shade4);
        }
        if self.show.age {
            self.shade_by_age(&cells, &mut faces);
        }
        if self.show.counts {
            for cell in area.cells().filter(|&cell| {
                self.world
                    .grid
                    .area()
                    .is_none_or(|grid| grid.contains(cell))
            }) {
                let count = arrangement(self.world, &cells, cell).count_ones() as u8;
                if count > 0 || cells.is_alive(cell) {
                    faces.write_count(cell, count);
                }
            }
        }
        if self.show.changes {
            let next = self.next_cells(generation, area)?;
            for changing in [cells.live_without(&next), next.live_without(&cells)] {
                changing.live().for_each(|cell| faces.mark_change(cell));
            }
        }
        Ok(Moment {
            faces,
            cells,
            population: self.population,
        })
    }

    fn shade_by_age(&self, cells: &Pattern, faces: &mut Faces) {
        let (mut older, nothing) = (cells.clone(), Pattern::default());
        for age in 0..OLD as usize {
            let of_this_age = older.live_without(self.recent.get(age).unwrap_or(&nothing));
            let tone = match age {
                0 => Tone::Shade3,
                1..3 => Tone::Shade2,
                _ => Tone::Shade1,
            };
            faces.paint(of_this_age.live(), tone);
            older = older.live_without(&of_this_age);
        }
    }

    /// Notes the generations on the way that ages and trails depend on.
    fn advance(&mut self, generation: u64, area: Rect) -> Result<(), Fault> {
        // Between views that lie far apart there may be any number of cells.
        let range = if self.range.width.max(self.range.height) > MAX_SIDE {
            area.grown(OLD as i64)
        } else {
            self.range
        };
        let remembered = match self.show {
            Show { trail: true, .. } => generation,
            Show { age: true, .. } => OLD,
            _ => 0,
        };
        for earlier in self
            .run
            .generation()
            .max(generation.saturating_sub(remembered))..generation
        {
            let cells = self.run.window(earlier, range)?;
            if self.show.trail {
                self.trail = self
                    .trail
                    .union(&Pattern::from_words(cells.words().to_vec()));
                self.run.charge(
                    price::TRAIL_STEP + price::TRAIL_WORD * self.trail.words().len() as u64,
                )?;
            }
            self.recent.truncate(OLD as usize - 1);
            self.recent.push_front(cells);
        }
        self.run.at(generation).map(drop)
    }
}
