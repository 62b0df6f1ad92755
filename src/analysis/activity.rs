//! How much of an oscillator or a spaceship changes in its period.

use rustc_hash::FxHashSet;

use super::probe::{Probe, cost};
use crate::life::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Activity {
    /// The cells that change state in a generation, on average.
    pub heat: f64,
    /// Of the cells that are ever not dead, the share that change.
    pub volatility: f64,
}

impl Activity {
    /// Of a world that recurs after `period`, if the budget reaches that; and the work that it took.
    pub fn of(world: &World, period: u64, budget: u64) -> (Option<Self>, u64) {
        let mut probe = Probe::new(world.rule.clone(), budget);
        (Self::measure(&mut probe, world, period), probe.spent)
    }

    fn measure(probe: &mut Probe, world: &World, period: u64) -> Option<Self> {
        let mut simulation = probe.start(world)?;
        let mut before = world.pattern.clone();
        let (mut changes, mut rotor) = (0u64, FxHashSet::default());
        for _ in 0..period {
            probe.step(&mut simulation)?;
            let now = probe.cells(&simulation)?;
            probe.spend(before.population() + now.population(), cost::CLUSTER)?;
            let altered = now
                .states()
                .filter(|&(at, state)| before.state(at) != state);
            let gone = before.states().filter(|&(at, _)| now.state(at) == 0);
            for (cell, _) in altered.chain(gone) {
                changes += 1;
                rotor.insert(cell);
            }
            before = now;
        }
        let stator = before.states().filter(|(cell, _)| !rotor.contains(cell));
        let active = rotor.len() + stator.count();
        Some(Self {
            heat: changes as f64 / period as f64,
            volatility: rotor.len() as f64 / active.max(1) as f64,
        })
    }
}
