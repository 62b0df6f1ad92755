//! The plain interpreter by which the tests judge the engine: every cell takes its turn, and every
//! wish is compared with every other.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::life::model::dice::{Dice, Purpose};
use crate::life::model::{Model, turn};
use crate::life::{Cell, Pattern, World};

/// The generation after the world's pattern, which is taken to be `generation`.
pub fn step(model: &Model, world: &World, generation: u64) -> Pattern {
    let around = world.pattern.bounds().unwrap_or_default().grown(1);
    let area = world.grid.area().unwrap_or(around);
    let (mut states, mut near, mut far) = (BTreeMap::new(), Vec::new(), Vec::new());
    for cell in area.cells() {
        let turn = turn::of_cell(model, world, generation, cell);
        states.insert(cell, turn.state);
        if let Some((wish, line)) = turn.wish.zip(turn.line) {
            match wish.neighbour {
                Some(other) => near.push((Reverse(wish.rank), cell, other)),
                None => far.push((Reverse(wish.rank), cell, model.lines[line].action.state())),
            }
        }
    }
    let mut swaps: Vec<[Cell; 2]> = Vec::new();
    for &wish @ (_, from, to) in &near {
        let is_rival =
            |it: &&(_, Cell, Cell)| [it.1, it.2].iter().any(|&it| it == from || it == to);
        if near.iter().filter(is_rival).min() == Some(&wish) {
            swaps.push([from, to]);
        }
    }
    far.sort();
    let dice = Dice::new(world.seed, generation, 0, Purpose::Vacancy);
    let mut swapped: BTreeSet<Cell> = swaps.iter().flatten().copied().collect();
    for (_, from, state) in far {
        let is_free = |cell: &Cell| !swapped.contains(cell) && world.pattern.state(*cell) == state;
        let free = area.cells().filter(is_free);
        let to = free.min_by_key(|&cell| Reverse(dice.throw(cell)));
        if let Some(to) = to.filter(|_| !swapped.contains(&from)) {
            swaps.push([from, to]);
            swapped.extend([from, to]);
        }
    }
    for [from, to] in swaps {
        states.extend([(from, states[&to]), (to, states[&from])]);
    }
    Pattern::from_states(states)
}
