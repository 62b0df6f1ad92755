//! One generation as a pupil works it out: each cell's turn, and then the moves.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::life::model::Model;
use crate::life::model::dice::{Dice, Purpose};
use crate::life::model::turn::{self, Turn};
use crate::life::{Cell, Rect, World};

pub struct Step {
    /// The one that it starts from, whose cells `world` has.
    pub generation: u64,
    pub world: World,
    pub area: Rect,
    pub turns: BTreeMap<Cell, Turn>,
    /// For each cell that wants to move, the cell that it swaps with, if it can.
    pub moves: BTreeMap<Cell, Option<Cell>>,
}

impl Step {
    pub fn new(model: &Model, world: World, generation: u64, area: Rect) -> Self {
        let turn = |cell| (cell, turn::of_cell(model, &world, generation, cell));
        let turns = area.cells().map(turn).collect();
        let mut step = Self {
            generation,
            world,
            area,
            turns,
            moves: BTreeMap::new(),
        };
        step.moves = step.settled(model);
        step
    }

    pub fn throw(&self, line: usize, purpose: Purpose, cell: Cell) -> u32 {
        Dice::new(self.world.seed, self.generation, line, purpose).throw(cell)
    }

    /// The cells in the order in which they move. One that does not move has a place by chance.
    pub fn by_rank(&self) -> Vec<Cell> {
        self.highest_first(|cell| match self.turns[&cell].wish {
            Some(wish) => wish.rank,
            None => self.throw(0, Purpose::Rank, cell),
        })
    }

    /// The cells in the order in which those that move anywhere take them.
    pub fn by_vacancy(&self) -> Vec<Cell> {
        self.highest_first(|cell| self.throw(0, Purpose::Vacancy, cell))
    }

    fn highest_first(&self, throw: impl Fn(Cell) -> u32) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.area.cells().collect();
        cells.sort_by_cached_key(|&cell| Reverse(throw(cell)));
        cells
    }

    fn settled(&self, model: &Model) -> BTreeMap<Cell, Option<Cell>> {
        let (mut moves, mut far) = (BTreeMap::new(), Vec::new());
        let (mut wanted, mut swapped) = (BTreeSet::new(), BTreeSet::new());
        for from in self.by_rank() {
            let turn = &self.turns[&from];
            let Some((wish, line)) = turn.wish.zip(turn.line) else {
                continue;
            };
            let Some(to) = wish.neighbour else {
                far.push((from, model.lines[line].action.state()));
                continue;
            };
            let is_first = !wanted.contains(&from) && !wanted.contains(&to);
            wanted.extend([from, to]);
            if is_first {
                swapped.extend([from, to]);
            }
            moves.insert(from, is_first.then_some(to));
        }
        let places = self.by_vacancy();
        for (from, state) in far {
            let is_free =
                |it: &Cell| !swapped.contains(it) && self.world.pattern.state(*it) == state;
            let to = places.iter().copied().find(is_free);
            let to = to.filter(|_| !swapped.contains(&from));
            if let Some(to) = to {
                swapped.extend([from, to]);
            }
            moves.insert(from, to);
        }
        moves
    }
}
