//! Runs a world forwards and says how each cell looks, with all that `show:` asks for.

use std::collections::VecDeque;

use super::face::{Faces, Tone};
use super::highlights::{self, Highlights};
use super::model_notes;
use super::overview::Overview;
use super::sparks::{self, SparkFinder};
use super::tags::{self, Tag};
use crate::block::{MAX_SIDE, Show};
use crate::diagnostic::Fault;
use crate::life::model::Model;
use crate::life::{Cell, Neighbourhood, Pattern, Rect, World};
use crate::resolve::ColouredRun;
use crate::runner::{Run, Runner, price};
use crate::scene::Hue;

/// A cell that has lived this long is as dark as it gets.
const OLD: u64 = 10;

pub struct Frames<'a> {
    world: &'a World,
    runner: &'a Runner<'a>,
    run: Run<'a>,
    highlights: &'a Highlights,
    /// If the pattern has parts.
    parts: Option<ColouredRun<'a>>,
    sparks: SparkFinder,
    pub show: Show,
    /// Its pictures are given in place of cells.
    pub overview: Option<&'a Overview>,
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
    /// Of the whole grid, by a model's states.
    pub counts: Vec<u64>,
    /// Each with its part's place in the list.
    pub tags: Vec<(usize, Tag)>,
}

impl Moment {
    /// The cells that a label must not hide: those that live or have a sign.
    pub fn occupied(&self) -> Pattern {
        let signed = self.faces.iter().filter(|(_, face)| face.has_sign());
        self.cells.union(&signed.map(|(cell, _)| cell).collect())
    }
}

#[derive(Default)]
struct Colours {
    /// Later ones lie on top.
    cells: Vec<(Cell, Hue)>,
    tags: Vec<(usize, Tag)>,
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
        highlights: &'a Highlights,
        show: Show,
        range: Rect,
    ) -> Result<Self, Fault> {
        let colouring = &highlights.colouring;
        let parts = (!colouring.parts.is_empty())
            .then(|| ColouredRun::new(runner, world, colouring.clone()))
            .transpose()?;
        Ok(Self {
            world,
            runner,
            highlights,
            parts,
            sparks: SparkFinder::default(),
            run: runner.run(world)?,
            show,
            overview: None,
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
        if self.overview.is_some() {
            return Ok(0);
        }
        let cells = self.cells(generation, area)?;
        self.colours(generation, area, &cells)?;
        if self.show.changes {
            self.next_cells(generation, area)?;
        }
        Ok(cells.population())
    }

    fn colours(&mut self, generation: u64, area: Rect, cells: &Pattern) -> Result<Colours, Fault> {
        let mut colours = Colours::default();
        for zone in &self.highlights.zones {
            let within = cells.live().filter(|&cell| zone.cells.is_alive(cell));
            colours.cells.extend(within.map(|cell| (cell, zone.hue)));
        }
        if let Some(parts) = &mut self.parts {
            let now = parts.at(generation)?;
            let hued = |&cell: &Cell| Some((cell, now.part_at(cell)?.hue?));
            colours.cells.extend(now.owners.keys().filter_map(hued));
            colours.tags = tags::of_parts(&self.highlights.colouring, now, area);
            self.run
                .charge(price::PLACED_TAG * colours.tags.len() as u64)?;
        }
        if self.show.sparks {
            let around = self
                .world
                .grid
                .area()
                .unwrap_or(area.grown(2 * sparks::REACH));
            let near = self.run.window(generation, around)?;
            let sparks = self.sparks.find(self.runner, self.world, &near, area)?;
            colours
                .cells
                .extend(sparks.into_iter().map(|cell| (cell, highlights::SPARKS)));
        }
        Ok(colours)
    }

    /// Generations must ascend.
    pub fn at(&mut self, generation: u64, area: Rect) -> Result<Moment, Fault> {
        if let Some(overview) = self.overview {
            let (faces, population) = overview.at(generation).clone();
            return Ok(Moment {
                faces,
                population,
                cells: Pattern::default(),
                counts: Vec::new(),
                tags: Vec::new(),
            });
        }
        let cells = self.cells(generation, area)?;
        let world = self.world;
        let mut faces = Faces::of(&cells, area, Tone::Alive, &world.rule);
        if let Some(model) = world.rule.model() {
            return self.of_model(model, generation, cells, faces);
        }
        if self.show.trail {
            let vacant = |&cell: &Cell| cells.dying().is_empty() || cells.state(cell) == 0;
            let trail = self.trail.cropped(area).live_without(&cells);
            faces.paint(trail.live().filter(vacant), Tone::Shade4);
        }
        if self.show.age {
            self.shade_by_age(&cells, &mut faces);
        }
        let colours = self.colours(generation, area, &cells)?;
        for (cell, hue) in colours.cells {
            faces.colour([cell], hue);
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
            counts: Vec::new(),
            tags: colours.tags,
        })
    }

    fn of_model(
        &mut self,
        model: &Model,
        generation: u64,
        cells: Pattern,
        mut faces: Faces,
    ) -> Result<Moment, Fault> {
        let (grid, area, now) = (self.world.grid, faces.area, self.run.at(generation)?);
        let states = 0..model.states.len() as u8;
        let counts = states.map(|state| now.count(state).unwrap_or(0)).collect();
        if let Some(counted) = model_notes::counted_state(model).filter(|_| self.show.counts) {
            let on_grid = grid.area().map_or(Some(area), |it| it.intersection(area));
            for cell in on_grid.into_iter().flat_map(Rect::cells) {
                let state =
                    |&offset: &Cell| grid.wrap(cell + offset).map_or(0, |it| cells.state(it));
                let around = model.neighbourhood.offsets().iter().map(state);
                let count = around.filter(|&state| state == counted).count() as u8;
                let own = cells.state(cell);
                if model_notes::counts_matter(model, own) && (count > 0 || own > 0) {
                    faces.write_count(cell, count);
                }
            }
        }
        if self.show.changes {
            let next = self.next_cells(generation, area)?;
            for (cell, _) in cells.states().chain(next.states()) {
                if cells.state(cell) != next.state(cell) {
                    faces.mark_change(cell);
                }
            }
        }
        Ok(Moment {
            faces,
            cells,
            population: self.population,
            counts,
            tags: Vec::new(),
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
