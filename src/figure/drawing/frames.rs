//! Runs a world forwards and says how each cell looks, with all that `show:` asks for.

use std::collections::VecDeque;

use super::face::{Faces, Tone};
use crate::block::Show;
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
        })
    }

    /// Generations must ascend.
    pub fn at(&mut self, generation: u64, area: Rect) -> Result<Moment, Fault> {
        self.advance(generation)?;
        let population = self.run.at(generation)?.population();
        let around = if self.show.counts {
            self.world.grid.area().unwrap_or(area.grown(1))
        } else {
            area
        };
        let cells = self.run.window(generation, around)?;
        let mut faces = Faces::of(&cells, area, Tone::Alive, self.world.rule.states());
        if self.show.trail {
            faces.paint(
                self.trail.live().filter(|&cell| cells.state(cell) == 0),
                Tone::Shade4,
            );
        }
        if self.show.age {
            for cell in cells.live() {
                match self
                    .recent
                    .iter()
                    .take_while(|earlier| earlier.is_alive(cell))
                    .count() as u64
                {
                    0 => faces.paint([cell], Tone::Shade3),
                    1..3 => faces.paint([cell], Tone::Shade2),
                    3..OLD => faces.paint([cell], Tone::Shade1),
                    _ => {}
                }
            }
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
            self.advance(generation + 1)?;
            let next = self.run.window(generation + 1, area)?;
            let changing = cells
                .live()
                .filter(|&cell| !next.is_alive(cell))
                .chain(next.live().filter(|&cell| !cells.is_alive(cell)));
            changing.for_each(|cell| faces.mark_change(cell));
        }
        Ok(Moment {
            faces,
            cells,
            population,
        })
    }

    /// Notes the generations on the way that ages and trails depend on.
    fn advance(&mut self, generation: u64) -> Result<(), Fault> {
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
            let cells = self.run.window(earlier, self.range)?;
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
