//! Macrocell files that stay in their trees, against the same cells in a list.

use proptest::prelude::*;

use super::*;
use crate::life::testing::{macrocell, pattern, seeded};
use crate::life::{Random, Rule, formats};

fn folded(text: &str) -> Result<World, Fault> {
    formats::read_folded(text, None)?.world(None, None, Rule::LIFE)
}

/// A patch of every state, somewhere in a square of 128 cells a side.
fn patch(corner: Cell, states: u16, seed: u64) -> Pattern {
    let mut random = Random::new(seed);
    let state = |cell| match random.below(4) {
        0 => (cell, random.below(states.into()) as u8),
        toss => (cell, u8::from(toss == 1)),
    };
    Pattern::from_states(Rect::new(corner.x, corner.y, 12, 9).cells().map(state))
}

fn assert_counts(simulation: &Simulation, densities: &Densities, cells: &Pattern) {
    let mut expected = densities.clone();
    expected.counts.fill(0);
    for (cell, _) in cells.states() {
        expected.add(cell + simulation.shift, 1);
    }
    assert_eq!(*densities, expected);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_tree_runs_and_is_counted_like_its_cells(
        (x, y) in (0..116i64, 0..119i64),
        rule in prop::sample::select(&["B3/S23", "B36/S23", "345/2/4", "12/34/256"][..]),
        copies in 0..2u32,
        generation in 1..7u64,
        most in prop::sample::select(&[2, 3, 9, 40, 300][..]),
        seed in any::<u64>(),
    ) {
        let states = rule.parse::<Rule>().unwrap().states();
        let text = macrocell(&patch(Cell::new(x, y), states, seed), 7, copies, rule);
        let world = folded(&text).unwrap();
        let listed = formats::read(&text).unwrap().world(None, None, Rule::LIFE).unwrap();
        prop_assert_eq!(world.population(), listed.population());
        prop_assert_eq!(world.tree.as_ref().map(|it| it.bounds()), listed.pattern.bounds());
        let expected = oracle::run(&listed, generation);
        for world in [&world, &listed] {
            let mut simulation = Simulation::new(world).unwrap();
            prop_assert_eq!(&simulation.pattern().unwrap(), &listed.pattern);
            let first = simulation.densities(most).unwrap();
            simulation.advance_to(generation).unwrap();
            prop_assert_eq!(&simulation.pattern().unwrap(), &expected);
            let mut both = [first, simulation.densities(most).unwrap()];
            assert_counts(&simulation, &both[1], &expected);
            Densities::share_grid(&mut both, most);
            prop_assert!(both[0].area.width.max(both[0].area.height) <= most);
            assert_counts(&simulation, &both[0], &listed.pattern);
            assert_counts(&simulation, &both[1], &expected);
        }
    }
}

#[test]
fn a_tree_of_more_cells_than_64_bits_count_is_run_but_not_listed() {
    let blinker = pattern("3o!").translated(2, 3);
    let world = folded(&macrocell(&blinker, 3, 47, "B3/S23")).unwrap();
    let mut simulation = Simulation::new(&world).unwrap();
    simulation.advance_to(1001).unwrap();
    assert_eq!(simulation.population(), 3 << 94);
    let upright = pattern("o$o$o!").translated(1, -1);
    assert_eq!(simulation.window(Rect::new(-2, -2, 7, 5)), upright);
    assert!(
        simulation
            .pattern()
            .unwrap_err()
            .message
            .contains("too many")
    );
}

#[test]
fn a_tree_that_hashlife_cannot_run_is_unfolded_or_refused() {
    for (rule, cause) in [("B3/S23:T900,900", "bounded grid"), ("B03/S23", "B0")] {
        let fault = folded(&macrocell(&pattern("3o!"), 3, 30, rule)).unwrap_err();
        assert!(
            fault.message.contains(cause) && fault.span.is_some(),
            "{fault}"
        );
    }
    let world = folded(&macrocell(&pattern("3o!"), 3, 4, "B3/S23:T900,900")).unwrap();
    assert_eq!((world.pattern.population(), world.tree), (3 << 8, None));
}
