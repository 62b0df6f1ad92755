//! The unbounded plane as tiles of 64×64 cells, each one column of the kernel.
//!
//! Every tile keeps two generations, and a step overwrites the older. If a tile and the cells that
//! touch it are as they were two generations ago, the older one is already right, so the tile
//! sleeps: still lifes and blinkers cost nothing. A tile that does not exist is empty in both
//! generations.

mod step;

use rustc_hash::FxHashMap;

use super::cells::{Column, Overflow, Window, planes_of, set_bits};
use super::cores::Cores;
use super::kernel::{Changes, Kernel, LANES, Quad};
use super::limits::{Budget, Limit, Progress, REACH, TILE_BYTES};
use crate::life::{Cell, Neighbourhood, Pattern, Rect};
use step::{Batch, ITSELF, WakeMask, wake_mask};

/// Vectors in one plane of a tile.
pub const DEPTH: usize = 64 / LANES;
/// The number of a tile that is always empty, and stands for all that do not exist.
const VOID: u32 = 0;
/// Work besides the kernel's: for a step, for each tile stepped, and for each tile made.
const STEP_COST: u64 = 30;
const TILE_COST: u64 = 15;
const MAKE_COST: u64 = 400;

#[derive(Clone, Default)]
struct Tile {
    /// In tiles, not cells.
    position: Cell,
    /// Clockwise from north.
    neighbours: [u32; 8],
    /// The neighbours that are [`VOID`].
    missing: u8,
    /// In each generation; the count is out of date while the tile is `stale`.
    population: [u16; 2],
    stale: [bool; 2],
}

/// One of the two generations.
#[derive(Clone, Default)]
struct Phase {
    /// The planes of each tile in turn.
    cells: Vec<Quad>,
    /// The sum of the tiles' counts.
    population: u64,
    stale: Vec<u32>,
}

#[derive(Clone)]
pub struct Tiles {
    kernel: Kernel,
    /// Vectors in a tile, over all its planes.
    stride: usize,
    tiles: Vec<Tile>,
    numbers: FxHashMap<Cell, u32>,
    phases: [Phase; 2],
    /// Which phase is the present.
    now: usize,
    /// The tiles that were last stepped, ascending, and what each must wake.
    stepped: Vec<(u32, WakeMask)>,
    /// A byte for each tile, set only while a step is prepared, and padded to whole words.
    awake: Vec<u8>,
    /// The tiles below this number were given rather than computed, so their first past proves
    /// nothing.
    given: usize,
    /// Empty tiles are thrown away when there are this many tiles.
    tidy_at: usize,
}

impl Tiles {
    /// An empty plane. Fill it by [`Self::cells_mut`], and then [`Self::start`] it.
    pub fn empty(kernel: Kernel) -> Self {
        let stride = DEPTH * kernel.planes();
        let phase = || Phase {
            cells: vec![Quad::EMPTY; stride],
            ..Phase::default()
        };
        let (tiles, numbers, phases) = (
            vec![Tile::default()],
            FxHashMap::default(),
            [phase(), phase()],
        );
        Self {
            kernel,
            stride,
            tiles,
            numbers,
            phases,
            now: 0,
            stepped: Vec::new(),
            awake: vec![0; 8],
            given: 0,
            tidy_at: 0,
        }
    }

    pub fn new(kernel: Kernel, pattern: &Pattern, shift: Cell) -> Result<Self, Limit> {
        let mut tiles = Self::empty(kernel);
        for (plane, word) in planes_of(pattern, shift) {
            let (row, cells) = (
                (word.y & 63) as usize,
                tiles.cells_mut(Cell::new(word.column, word.y >> 6))?,
            );
            cells[plane * DEPTH + row % DEPTH].0[row / DEPTH] |= word.bits;
        }
        Ok(tiles.start())
    }

    pub fn cells_mut(&mut self, position: Cell) -> Result<&mut [Quad], Limit> {
        let number = match self.numbers.get(&position) {
            Some(&number) => number,
            None => self.make(position)?,
        };
        Ok(&mut self.phases[self.now].cells[number as usize * self.stride..][..self.stride])
    }

    /// Treats the cells as having just appeared on an empty plane.
    pub fn start(mut self) -> Self {
        for number in 1..self.tiles.len() as u32 {
            let cells = self.planes(self.now, number);
            let anywhere = cells.iter().fold(Quad::EMPTY, Quad::or).any_row();
            let changes = Changes {
                anywhere,
                top: cells[0].0[0],
                bottom: cells[DEPTH - 1].0[LANES - 1],
            };
            self.stepped.push((number, wake_mask(changes)));
            self.phases[self.now].stale.push(number);
        }
        self.recount(self.now);
        (self.given, self.tidy_at) = (self.tiles.len(), 2 * self.tiles.len() + 32);
        self
    }

    /// The most tiles that fit in memory.
    pub fn room(kernel: &Kernel) -> usize {
        TILE_BYTES / Self::tile_bytes(kernel)
    }

    fn tile_bytes(kernel: &Kernel) -> usize {
        2 * DEPTH * kernel.planes() * size_of::<Quad>() + 128
    }

    pub fn bytes(&self) -> usize {
        self.tiles.len() * Self::tile_bytes(&self.kernel)
    }

    pub fn population(&self) -> u64 {
        self.phases[self.now].population
    }

    /// The tiles that are not empty.
    pub fn columns(&self) -> impl Iterator<Item = Column<'_>> {
        (0..)
            .zip(&self.tiles)
            .filter(|(_, tile)| tile.population[self.now] != 0)
            .map(|(number, _)| self.column(number))
    }

    fn column(&self, number: u32) -> Column<'_> {
        let position = self.tiles[number as usize].position;
        Column {
            column: position.x,
            top: position.y * 64,
            depth: DEPTH,
            planes: self.planes(self.now, number),
        }
    }

    /// A small window on a large pattern looks its tiles up, so that it costs what it shows.
    pub fn show(&self, window: &mut Window) -> Result<(), Overflow> {
        let area = window.area;
        let places = Rect::new(
            area.x >> 6,
            area.y >> 6,
            area.width / 64 + 2,
            area.height / 64 + 2,
        );
        if places.width.saturating_mul(places.height) > self.tiles.len() as i64 {
            return self.columns().try_for_each(|tile| window.add(tile));
        }
        places
            .cells()
            .filter_map(|place| self.numbers.get(&place))
            .try_for_each(|&number| window.add(self.column(number)))
    }

    /// The work of the last step. If it is none, every generation from now on is one of the last
    /// two.
    pub fn step_cost(&self) -> u64 {
        Self::cost_of(&self.kernel, self.stepped.len())
    }

    /// The work of stepping so many tiles.
    pub fn cost_of(kernel: &Kernel, tiles: usize) -> u64 {
        tiles as u64 * TILE_COST + kernel.cost(tiles, DEPTH)
    }

    pub fn advance(&mut self, progress: &mut Progress) -> Result<(), Limit> {
        let outcome = Cores::for_run(progress.ahead(), self.step_cost(), |cores| {
            while progress.ahead() > 0 {
                if self.stepped.is_empty() && progress.ahead() > 1 {
                    progress.skip_cycles(2);
                } else {
                    self.step(cores, &mut progress.budget)?;
                    progress.generation += 1;
                }
            }
            Ok(())
        });
        progress.budget.used += self.recount(self.now);
        outcome
    }

    fn planes(&self, phase: usize, number: u32) -> &[Quad] {
        &self.phases[phase].cells[number as usize * self.stride..][..self.stride]
    }

    fn step(&mut self, cores: Cores, budget: &mut Budget) -> Result<(), Limit> {
        budget.check()?;
        self.wake(budget)?;
        if self.tiles.len() >= self.tidy_at && self.given == 0 {
            budget.used += self.tidy()?;
        }
        self.stepped.clear();
        for (word, flags) in self.awake.as_chunks_mut().0.iter_mut().enumerate() {
            for bit in set_bits(u64::from_le_bytes(std::mem::take(flags))) {
                self.stepped.push(((8 * word + bit / 8) as u32, 0));
            }
        }

        let [present, future] = self
            .phases
            .get_disjoint_mut([self.now, 1 - self.now])
            .expect("there are two phases");
        let batch = Batch {
            tiles: &self.tiles,
            planes: self.kernel.planes(),
            present: present.cells.as_chunks().0,
            list: &mut self.stepped,
            future: future.cells.as_chunks_mut().0,
            first: 0,
        };
        cores.share(batch, &Batch::split, &|batch| self.kernel.run(batch));
        self.now = 1 - self.now;
        for (number, wakes) in &mut self.stepped {
            if *wakes != 0
                && !std::mem::replace(&mut self.tiles[*number as usize].stale[self.now], true)
            {
                future.stale.push(*number);
            }
            if (*number as usize) < self.given {
                *wakes |= ITSELF;
            }
        }
        self.given = 0;
        budget.used += STEP_COST + self.tiles.len() as u64 / 16 + self.step_cost();
        Ok(())
    }

    /// Sets `awake` from the last step's wake masks, making tiles where they are needed. It may be
    /// repeated if it fails.
    fn wake(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        for index in 0..self.stepped.len() {
            let (number, wakes) = self.stepped[index];
            self.awake[number as usize] |= u8::from(wakes != 0);
            if wakes & !ITSELF == 0 {
                continue;
            }
            let Tile {
                position, missing, ..
            } = self.tiles[number as usize];
            for side in set_bits(u64::from(wakes as u8 & missing)) {
                self.make(position + Neighbourhood::Moore.offsets()[side])?;
                budget.used += MAKE_COST;
            }
            // Without branches, since the sides are as good as random.
            let awake = &mut self.awake[..];
            for (side, &neighbour) in self.tiles[number as usize].neighbours.iter().enumerate() {
                awake[neighbour as usize] |= (wakes >> side & 1) as u8;
            }
        }
        Ok(())
    }

    fn make(&mut self, position: Cell) -> Result<u32, Limit> {
        let reach = -(1 << (REACH - 6))..1 << (REACH - 6);
        if !reach.contains(&position.x) || !reach.contains(&position.y) {
            return Err(Limit::Reach);
        }
        if self.tiles.len() > Self::room(&self.kernel) {
            return Err(Limit::Memory);
        }
        let number = self.tiles.len() as u32;
        let mut tile = Tile {
            position,
            missing: u8::MAX,
            ..Tile::default()
        };
        for (side, &offset) in Neighbourhood::Moore.offsets().iter().enumerate() {
            let Some(&other) = self.numbers.get(&(position + offset)) else {
                continue;
            };
            tile.link(side, other);
            self.tiles[other as usize].link((side + 4) % 8, number);
        }
        self.tiles.push(tile);
        self.numbers.insert(position, number);
        self.awake.resize(self.tiles.len().next_multiple_of(8), 0);
        for phase in &mut self.phases {
            phase
                .cells
                .resize(self.tiles.len() * self.stride, Quad::EMPTY);
        }
        Ok(number)
    }

    /// Brings a phase's population up to date, and returns the work.
    fn recount(&mut self, phase: usize) -> u64 {
        let Phase {
            cells,
            population,
            stale,
        } = &mut self.phases[phase];
        let work = (stale.len() * self.stride) as u64;
        for number in stale.drain(..).map(|number| number as usize) {
            let count = self
                .kernel
                .count(&cells[number * self.stride..][..self.stride], DEPTH);
            let tile = &mut self.tiles[number];
            *population = *population + count - u64::from(tile.population[phase]);
            (tile.population[phase], tile.stale[phase]) = (count as u16, false);
        }
        work
    }

    /// Drops the empty tiles that spaceships leave behind, puts the rest in reading order for the
    /// sake of the processor's caches, and returns the work.
    fn tidy(&mut self) -> Result<u64, Limit> {
        let work = self.recount(0) + self.recount(1);
        let needed =
            |&number: &usize| self.awake[number] != 0 || self.tiles[number].population != [0, 0];
        let mut kept: Vec<usize> = (1..self.tiles.len()).filter(needed).collect();
        kept.sort_unstable_by_key(|&number| self.tiles[number].position);
        let mut tidy = Self {
            now: self.now,
            tidy_at: 2 * kept.len() + 32,
            ..Self::empty(self.kernel.clone())
        };
        for &old in &kept {
            let new = tidy.make(self.tiles[old].position)? as usize;
            (tidy.tiles[new].population, tidy.awake[new]) =
                (self.tiles[old].population, self.awake[old]);
            for (index, phase) in tidy.phases.iter_mut().enumerate() {
                phase.cells[new * self.stride..].copy_from_slice(self.planes(index, old as u32));
                phase.population = self.phases[index].population;
            }
        }
        *self = tidy;
        Ok(work + kept.len() as u64 * MAKE_COST)
    }
}

impl Tile {
    fn link(&mut self, side: usize, neighbour: u32) {
        debug_assert_ne!(neighbour, VOID);
        self.neighbours[side] = neighbour;
        self.missing &= !(1 << side);
    }
}
