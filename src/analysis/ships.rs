//! Telling the spaceships that have left from the action that a figure should show.

use super::cluster::{REACH, clusters};
use super::probe::Probe;
use crate::life::{Cell, Pattern, Rule};

/// The most cells in a small spaceship, its longest side and its longest period.
const MAX_CELLS: u64 = 32;
const MAX_SIDE: i64 = 12;
const MAX_PERIOD: u64 = 8;
/// The work that one generation may take; shapes met after that are kept.
const BUDGET: u64 = 50_000_000;

/// Finds the small spaceships that fly alone, and remembers each shape that it has tried.
pub struct ShipFinder(Probe);

impl ShipFinder {
    pub fn new(rule: &Rule) -> Self {
        Self(Probe::new(rule.clone(), 0))
    }

    /// One generation without its small isolated spaceships.
    pub fn without_ships(&mut self, pattern: &Pattern) -> Pattern {
        if self.0.rule.has_b0() {
            return pattern.clone();
        }
        self.0.grant(BUDGET);
        let mut parts = clusters(pattern, REACH);
        parts.retain(|part| !self.is_ship(part));
        Pattern::from_states(parts.iter().flat_map(Pattern::states))
    }

    fn is_ship(&mut self, part: &Pattern) -> bool {
        part.population() <= MAX_CELLS
            && part
                .bounds()
                .is_some_and(|bounds| bounds.width.max(bounds.height) <= MAX_SIDE)
            && self
                .0
                .alone(part, MAX_PERIOD)
                .is_some_and(|placed| placed.orbit.shift != Cell::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::tests::named;
    use crate::engine::oracle;
    use crate::life::World;

    #[test]
    fn common_spaceships_are_dropped_in_every_phase_and_the_rest_is_kept() {
        let mut finder = ShipFinder::new(&Rule::LIFE);
        let rest = named("R-pentomino").union(&named("blinker").translated(10, 0));
        for name in ["glider", "LWSS", "MWSS", "HWSS"] {
            for phase in 0..4 {
                let ship = oracle::run(&World::life(named(name)), phase).translated(-40, 3);
                assert_eq!(
                    finder.without_ships(&rest.union(&ship)),
                    rest,
                    "{name} in phase {phase}"
                );
            }
        }
    }
}
