//! A bounded grid that is updated in place, in reading order.
//!
//! Each cell waits for the one before it, so nothing here is bit-parallel: a cell is a byte.

use super::bounded::{Bounded, check_size};
use super::cores::Cores;
use crate::diagnostic::Fault;
use crate::life::{Cell, Grid, Neighbourhood, Pattern, Rect, Rule, World};

/// The work of a cell inside the grid, and of one on its edge.
const COSTS: (u64, u64) = (13, 100);

#[derive(Clone)]
pub struct Sequential {
    rule: Rule,
    grid: Grid,
    area: Rect,
    /// In reading order.
    states: Vec<u8>,
}

impl Sequential {
    pub fn new(world: &World, area: Rect) -> Result<Self, Fault> {
        // Read out, a dying cell takes many times its byte here.
        check_size(area, 16 * area.width as u128 * area.height as u128)?;
        let states = vec![0; (area.width * area.height) as usize];
        let mut grid = Self {
            rule: world.rule.clone(),
            grid: world.grid,
            area,
            states,
        };
        for (cell, state) in world.pattern.states() {
            let index = grid.index(cell);
            grid.states[index] = state;
        }
        Ok(grid)
    }

    fn index(&self, cell: Cell) -> usize {
        ((cell.y - self.area.y) * self.area.width + (cell.x - self.area.x)) as usize
    }

    pub fn population(&self) -> u64 {
        self.states.iter().filter(|&&state| state != 0).count() as u64
    }

    pub fn window(&self, area: Rect) -> Pattern {
        let cells = self.area.intersection(area).unwrap_or_default().cells();
        Pattern::from_states(cells.map(|cell| (cell, self.states[self.index(cell)])))
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.window(self.area).bounds()
    }
}

impl Bounded for Sequential {
    type Part = u8;

    fn state(&self) -> &[u8] {
        &self.states
    }

    fn step(&mut self, _: Cores) {
        let around = Neighbourhood::Moore.offsets();
        let distances: [isize; 8] =
            std::array::from_fn(|i| (around[i].y * self.area.width + around[i].x) as isize);
        let inside = self.area.grown(-1);
        for (index, cell) in self.area.cells().enumerate() {
            let is_inside = inside.contains(cell);
            let alive = |side: usize| match is_inside {
                true => self.states[index.wrapping_add_signed(distances[side])] == 1,
                false => self
                    .grid
                    .wrap(cell + around[side])
                    .is_some_and(|other| self.states[self.index(other)] == 1),
            };
            let arrangement = (0..8).fold(0, |bits, side| bits | u8::from(alive(side)) << side);
            self.states[index] = self.rule.next_state(self.states[index], arrangement);
        }
    }

    fn cost(&self) -> u64 {
        let inside = ((self.area.width - 2).max(0) * (self.area.height - 2).max(0)) as u64;
        inside * COSTS.0 + (self.states.len() as u64 - inside) * COSTS.1
    }
}
