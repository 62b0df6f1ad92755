//! The plain stepper by which the tests judge everything else: a map of cells, and the rule as it
//! is stated.

use std::collections::{BTreeMap, BTreeSet};

use crate::life::{Cell, Neighbourhood, Pattern, Update, World};

type States = BTreeMap<Cell, u8>;

/// The generation after the world's pattern.
pub fn step(world: &World) -> Pattern {
    let around = Neighbourhood::Moore.offsets();
    let next_state = |states: &States, cell: Cell| {
        let alive = |offset: Cell| {
            world
                .grid
                .wrap(cell + offset)
                .is_some_and(|other| states.get(&other) == Some(&1))
        };
        let neighbours = (0..8)
            .filter(|&side| alive(around[side]))
            .map(|side| 1 << side)
            .sum();
        world
            .rule
            .next_state(states.get(&cell).copied().unwrap_or(0), neighbours)
    };
    let mut states: States = world.pattern.states().collect();
    let candidates: BTreeSet<Cell> = match world.grid.area() {
        Some(area) => area.cells().collect(),
        None => states
            .keys()
            .flat_map(|&cell| {
                around
                    .iter()
                    .map(move |&offset| cell + offset)
                    .chain([cell])
            })
            .collect(),
    };
    match world.update {
        Update::Simultaneous => Pattern::from_states(
            candidates
                .into_iter()
                .map(|cell| (cell, next_state(&states, cell))),
        ),
        Update::Sequential => {
            for cell in candidates {
                states.insert(cell, next_state(&states, cell));
            }
            Pattern::from_states(states)
        }
    }
}

/// The world's pattern after that many generations.
pub fn run(world: &World, generations: u64) -> Pattern {
    (0..generations).fold(world.pattern.clone(), |pattern, generation| {
        let now = world.with_pattern(pattern);
        match world.rule.model() {
            Some(model) => super::model::oracle::step(model, &now, generation),
            None => step(&now),
        }
    })
}
