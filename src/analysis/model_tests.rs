//! Models' analyses and counts, judged by keeping every generation of a plain run.

use super::tests::named;
use super::*;
use crate::engine::Simulation;
use crate::life::model::Model;
use crate::life::model::testing::{FIRE, LIFE, model, random_model};
use crate::life::{Cell, Grid, Random, Rect, Topology, Update};

fn on(grid: Grid, model: Model, pattern: Pattern) -> World {
    World::new(pattern, model.into(), grid, Update::Simultaneous).unwrap()
}

fn random_world(random: &mut Random) -> World {
    let (model, area) = (random_model(random), Rect::new(0, 0, 4, 3));
    let states = 2 + random.below(model.states.len() as u64 - 1);
    let cells = area.cells().map(|cell| (cell, random.below(states) as u8));
    let pattern = Pattern::from_states(cells.filter(|it| it.1 > 0).collect::<Vec<_>>());
    let topology = Topology::Box;
    on(Grid::Bounded { topology, area }, model, pattern).seeded(random.next_u64())
}

fn generations(world: &World, last: u64) -> Vec<Pattern> {
    let mut simulation = Simulation::new(world).unwrap();
    let mut at = |generation| {
        simulation.advance_to(generation).unwrap();
        simulation.pattern().unwrap()
    };
    (0..=last).map(&mut at).collect()
}

#[test]
fn a_cycle_is_the_first_generation_that_returns_and_chance_has_none() {
    let (mut random, mut cycles) = (Random::new(1), 0);
    for _ in 0..300 {
        let world = random_world(&mut random);
        let analysis = Analysis::hasty(&world, 1000);
        if world.rule.has_chance() {
            let claimed = (analysis.class, analysis.period, analysis.lifespan);
            assert_eq!(claimed, (Class::Unknown, None, None));
            continue;
        }
        let all = generations(&world, 60);
        let earlier = |at: usize| Some((all[..at].iter().position(|it| *it == all[at])?, at));
        let Some((start, again)) = (0..all.len()).find_map(earlier) else {
            continue;
        };
        let (start, period) = (start as u64, (again - start) as u64);
        let found = (analysis.lifespan, analysis.final_period, analysis.rests_at);
        let expected = (Some(start), Some(period), (period == 1).then_some(start));
        assert_eq!(found, expected, "{world:?}");
        assert_eq!(
            analysis.max_population,
            all.iter().map(Pattern::population).max()
        );
        cycles += 1;
    }
    assert!(cycles > 20, "{cycles}");
}

#[test]
fn steady_counts_never_change_again() {
    let (mut random, mut steady) = (Random::new(2), 0);
    for _ in 0..150 {
        let world = random_world(&mut random);
        let counts = Counts::of(&world, 20, u64::MAX).unwrap();
        let Some(end) = counts.steady_at else {
            continue;
        };
        let all = generations(&world, 50);
        for (state, peak) in (0u8..).zip(&counts.peaks).skip(1) {
            let count = |cells: &Pattern| cells.states().filter(|it| it.1 == state).count() as u64;
            let line: Vec<u64> = all.iter().map(count).collect();
            let last = counts.latest[usize::from(state)];
            assert!(
                line[end as usize..].iter().all(|&it| it == last),
                "{world:?}"
            );
            assert_eq!(line.iter().max(), Some(&peak.count));
            let first = line.iter().position(|&it| it == peak.count);
            assert_eq!(first, Some(peak.generation as usize));
        }
        steady += 1;
    }
    assert!(steady > 30, "{steady}");
}

#[test]
fn life_as_a_model_has_the_facts_of_life() {
    let glider = Analysis::of(&on(Grid::Plane, model(LIFE), named("glider")));
    assert_eq!((glider.name, glider.rests_at), (Some("glider"), None));
    assert_eq!(glider.speed().as_deref(), Some("c/4"));
    let diehard = Analysis::of(&on(Grid::Plane, model(LIFE), named("diehard")));
    assert_eq!((diehard.class, diehard.rests_at), (Class::Dies, Some(130)));
}

#[test]
fn a_model_that_looks_one_way_can_be_a_spaceship_without_a_census() {
    let text = "states: road, car\nroad becomes car if west is car\ncar becomes road";
    let car = Pattern::from_states([(Cell::default(), 1)]);
    let analysis = Analysis::of(&on(Grid::Plane, model(text), car));
    assert_eq!(
        (analysis.class, analysis.displacement),
        (Class::Spaceship, Some((1, 0)))
    );
    assert_eq!((analysis.census, analysis.apgcode), (None, None));
}

#[test]
fn a_fire_flows_one_way_and_life_in_a_circle() {
    let (fire, life) = (Flow::of(&model(FIRE)), Flow::of(&model(LIFE)));
    assert_eq!((fire.outcome(), fire.has_circle()), (3, false));
    assert_eq!((life.outcome(), life.has_circle()), (1, true));
}
