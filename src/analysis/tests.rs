//! The analysis as a whole, and helpers for other tests that need patterns.

use std::collections::HashMap;

use super::*;
use crate::engine::{Simulation, oracle};
use crate::life::{GridShape, Orientation, Random, Update, catalogue, formats};

pub fn pattern(text: &str) -> Pattern {
    formats::read(text).unwrap().pattern
}

pub fn named(name: &str) -> Pattern {
    catalogue::find(name).unwrap().pattern.clone()
}

/// Catalogue patterns, each with its corner at a cell.
fn scene(parts: &[(&str, i64, i64)]) -> Pattern {
    parts.iter().fold(Pattern::default(), |all, &(name, x, y)| {
        all.union(&named(name).translated(x, y))
    })
}

fn world(pattern: Pattern, rule: &str, grid: &str) -> World {
    let grid = grid
        .parse::<GridShape>()
        .unwrap()
        .place(pattern.bounds().unwrap());
    World::new(pattern, rule.parse().unwrap(), grid, Update::Simultaneous).unwrap()
}

fn in_life(pattern: Pattern) -> Analysis {
    Analysis::of(&World::life(pattern))
}

fn after(world: &World, generations: u64) -> World {
    let mut simulation = Simulation::new(world).unwrap();
    simulation.advance_to(generations).unwrap();
    world.with_pattern(simulation.pattern().unwrap())
}

fn counts(objects: &Option<Vec<Object>>) -> Vec<(u64, &str)> {
    objects
        .iter()
        .flatten()
        .map(|object| (object.count, object.name.unwrap_or(&object.apgcode)))
        .collect()
}

#[test]
fn every_catalogue_entry_is_what_it_says() {
    for entry in catalogue::all() {
        let analysis = Analysis::of(&World {
            pattern: entry.pattern.clone(),
            rule: entry.rule.clone(),
            ..World::default()
        });
        assert_eq!(
            (analysis.name, analysis.class.name()),
            (Some(entry.name), entry.class)
        );
        if analysis.class == Class::Unknown {
            let Analysis {
                name,
                entry,
                examined,
                work,
                generation_work,
                ..
            } = analysis;
            assert_eq!(
                analysis,
                Analysis {
                    name,
                    entry,
                    examined,
                    work,
                    generation_work,
                    ..Analysis::default()
                },
                "it claims nothing"
            );
        } else if analysis.class != Class::Puffer || entry.period.is_some() {
            assert_eq!(analysis.period, entry.period, "{}", entry.name);
        }
    }
}

#[test]
fn catalogue_patterns_are_known_in_any_phase_and_orientation() {
    let periodic = catalogue::all()
        .iter()
        .filter(|entry| entry.period.is_some());
    for (entry, orientation) in periodic.zip(Orientation::ALL.into_iter().cycle()) {
        let pattern = entry.pattern.oriented(orientation).translated(-70, 5);
        let start = World {
            pattern,
            rule: entry.rule.clone(),
            ..World::default()
        };
        let (first, later) = (Analysis::of(&start), Analysis::of(&after(&start, 77)));
        assert_eq!(
            (later.name, later.period, later.apgcode),
            (Some(entry.name), entry.period, first.apgcode)
        );
    }
    let much_later = after(&World::life(named("Gosper gun")), 500);
    assert_eq!(Analysis::of(&much_later).name, Some("Gosper glider gun"));
    assert_eq!(
        Analysis::of(&world(named("glider"), "B2/S", "plane")).name,
        None
    );
}

#[test]
fn a_lifespan_is_the_first_generation_of_the_ash_and_the_census_accounts_for_it() {
    for (seed, rule) in (0..40).zip(
        ["B3/S23", "B36/S125", "B2/S34H", "B2-a/S12", "23/3/3"]
            .into_iter()
            .cycle(),
    ) {
        let start = world(
            Pattern::soup(7, 7, 0.5, &mut Random::new(seed)),
            rule,
            "plane",
        );
        let analysis = Analysis::of(&start);
        let lifespan = analysis
            .lifespan
            .unwrap_or_else(|| panic!("seed {seed} of {rule} does not settle"));
        let ash = after(&start, lifespan);
        assert_eq!(analysis.final_population, Some(ash.pattern.population()));
        let (at, before) = (
            Analysis::of(&ash),
            Analysis::of(&after(&start, lifespan - 1)),
        );
        assert_eq!(
            (at.lifespan, before.lifespan),
            (Some(0), Some(1)),
            "seed {seed} of {rule}"
        );
        assert_eq!(at.census, analysis.census);
        // Over a whole period, phases do not matter to a sum of populations.
        let total = |pattern: &Pattern| -> u64 {
            let next = |now: &World| Some(now.with_pattern(oracle::step(now)));
            let run = std::iter::successors(Some(start.with_pattern(pattern.clone())), next);
            run.take(analysis.final_period.unwrap() as usize)
                .map(|now| now.pattern.population())
                .sum()
        };
        let objects = analysis.census.iter().flatten();
        let by_census: u64 = objects
            .map(|object| object.count * total(&object.pattern))
            .sum();
        assert_eq!(
            by_census,
            total(&after(&ash, 5000).pattern),
            "seed {seed} of {rule}"
        );
    }
}

#[test]
fn bounded_grids_agree_with_remembering_every_generation() {
    let grids = ["torus 9x8", "box 8x8", "klein 8x7", "klein 7*x8"]
        .into_iter()
        .cycle();
    let rules = ["B3/S23", "B36/S23", "23/3/3", "B2e3/S23", "B013/S0123"]
        .into_iter()
        .cycle();
    for ((seed, grid), rule) in (0..60).zip(grids).zip(rules) {
        let mut start = world(Pattern::soup(7, 7, 0.4, &mut Random::new(seed)), rule, grid);
        if seed % 7 == 0 {
            start.update = Update::Sequential;
        }
        let (mut seen, mut now) = (HashMap::new(), start.clone());
        while !seen.contains_key(&now.pattern) && seen.len() < 3000 {
            seen.insert(now.pattern.clone(), seen.len() as u64);
            now.pattern = oracle::step(&now);
        }
        let Some(&lifespan) = seen.get(&now.pattern) else {
            continue;
        };
        let analysis = Analysis::of(&start);
        let expected = (
            Some(lifespan),
            Some(seen.len() as u64 - lifespan),
            seen.keys().map(Pattern::population).max(),
        );
        assert_eq!(
            (
                analysis.lifespan,
                analysis.final_period,
                analysis.max_population
            ),
            expected,
            "seed {seed}"
        );
        let ordinary = start.update == Update::Simultaneous && !start.rule.has_b0();
        assert!(analysis.census.is_some() || !ordinary, "seed {seed}");
    }
}

#[test]
fn a_glider_is_a_spaceship_wherever_it_can_fly_for_ever() {
    for grid in ["torus 8x8", "torus 7x11", "klein 9x8", "klein 8*x9"] {
        let start = world(named("glider"), "Life", grid);
        // On the way it straddles each edge, but a twisted one leaves it no single direction.
        for generations in if grid.starts_with("torus") {
            0..50
        } else {
            0..3
        } {
            let analysis = Analysis::of(&after(&start, generations));
            assert_eq!(
                (analysis.name, analysis.period, analysis.displacement),
                (Some("glider"), Some(4), Some((1, 1)))
            );
            assert_eq!(counts(&analysis.census), [(1, "glider")]);
        }
    }
    let boxed = Analysis::of(&world(named("glider"), "Life", "box 10x10"));
    assert_eq!(
        (boxed.class, counts(&boxed.census)),
        (Class::Settles, vec![(1, "block")])
    );
}

#[test]
fn things_that_only_trade_places_on_a_torus_are_not_a_spaceship() {
    let analysis = Analysis::of(&world(pattern("3o4$6bo$6bo$6bo!"), "Life", "torus 10x10"));
    assert_eq!(
        (analysis.class, analysis.period),
        (Class::Oscillator, Some(2))
    );
    let flying = Analysis::of(&world(
        scene(&[("glider", 0, 0), ("block", 10, 0)]),
        "Life",
        "torus 40x40",
    ));
    assert_eq!(
        (flying.period, counts(&flying.census)),
        (Some(160), vec![(1, "block"), (1, "glider")])
    );
}

#[test]
fn a_distant_collision_is_waited_for() {
    let hit = in_life(scene(&[("glider", 0, 0), ("block", 1003, 1002)]));
    assert_eq!(hit.class, Class::Dies);
    let miss = in_life(scene(&[("glider", 0, 0), ("block", 1023, 1002)]));
    assert_eq!((miss.class, miss.lifespan), (Class::Settles, Some(0)));
    let blocked = in_life(scene(&[("Gosper gun", 0, 0), ("eater", 324, 310)]));
    assert_eq!(
        (blocked.class, blocked.final_period),
        (Class::Settles, Some(30))
    );
    assert_eq!(
        in_life(scene(&[("Gosper gun", 0, 0), ("eater", 344, 310)])).class,
        Class::Gun
    );
    let crash = in_life(scene(&[("blinker puffer", 0, 0), ("pond", -400, 2)]));
    assert!(crash.examined > 800, "{crash:?}");
}

#[test]
fn periods_may_be_long() {
    // A glider bounces between two pentadecathlons; each 15 cells between them add 120 generations.
    let relay = pattern("16b2o$17b2o$16bo$2bo4bo$2ob4ob2o$2bo4bo!").translated(0, 1);
    let analysis =
        in_life(relay.union(&named("pentadecathlon").translated(25 + 15 * 20, -15 * 20)));
    assert_eq!(
        (analysis.class, analysis.period),
        (Class::Oscillator, Some(60 + 120 * 20))
    );
    assert!(analysis.apgcode.unwrap().starts_with("xp2460_"));
}

#[test]
fn separate_oscillators_repeat_together_with_the_multiple_of_their_periods() {
    let names = [
        "fumarole",
        "worker bee",
        "tumbler",
        "Achim's p16",
        "twin bees shuttle",
    ];
    let parts: Vec<_> = names
        .into_iter()
        .zip(0..)
        .map(|(name, row)| (name, 0, 30 * row))
        .collect();
    let analysis = in_life(scene(&parts));
    assert_eq!(
        (analysis.class, analysis.period),
        (Class::Oscillator, Some(5 * 9 * 7 * 16 * 23))
    );
    assert_eq!(counts(&analysis.census).len(), names.len());
}

#[test]
fn guns_and_puffers_have_a_period_a_speed_and_a_product() {
    for (name, period, speed, commonest) in [
        ("new gun", 46, None, (1, "glider")),
        ("blinker puffer", 8, Some("c/2"), (1, "blinker")),
        ("space rake", 20, Some("c/2"), (1, "glider")),
        ("infinite growth", 288, Some("c/12"), (8, "block")),
        ("puffer train", 140, Some("c/2"), (44, "blinker")),
    ] {
        let analysis = in_life(named(name));
        assert_eq!(
            (analysis.period, analysis.speed().as_deref()),
            (Some(period), speed),
            "{name}"
        );
        assert_eq!(counts(&analysis.emits)[0], commonest, "{name}");
    }
    let with_bystander = in_life(scene(&[
        ("Gosper gun", 0, 0),
        ("figure eight", 0, -20),
        ("glider", -30, 30),
    ]));
    assert_eq!(
        (with_bystander.class, with_bystander.period),
        (Class::Gun, Some(30))
    );
}

#[test]
fn a_census_separates_neighbours_but_not_the_parts_of_one_object() {
    for (name, expected) in [
        ("bi-block", (2, "block")),
        ("traffic light", (4, "blinker")),
        ("bakery", (2, "bi-loaf")),
        ("pulsar", (1, "pulsar")),
        ("beacon", (1, "beacon")),
        ("HWSS", (1, "heavyweight spaceship")),
        ("queen bee shuttle", (1, "queen bee shuttle")),
    ] {
        assert_eq!(counts(&in_life(named(name)).census), [expected], "{name}");
    }
}

#[test]
fn apgcodes_follow_the_symmetries_and_states_of_the_rule() {
    let code = |text: &str, rule: &str| {
        Analysis::of(&world(pattern(text), rule, "plane"))
            .apgcode
            .unwrap()
    };
    // On the hexagonal grid, all three are two cells side by side.
    assert_eq!(
        ["2o!", "o$o!", "o$bo!"].map(|pair| code(pair, "B/S1H")),
        ["xs2_3"; 3]
    );
    assert_eq!(code("2A$2B!", "/2/3"), "xq1_03_3");
}

#[test]
fn an_empty_pattern_is_dead_already() {
    let analysis = in_life(Pattern::default());
    assert_eq!(
        (analysis.class, analysis.lifespan, analysis.census),
        (Class::Dies, Some(0), Some(Vec::new()))
    );
}

#[test]
fn a_wave_is_no_puffer_but_a_stretcher_is() {
    for (rule, cells) in [
        ("B1234/S/C4V", "o!"),
        ("B12345678/S/C3", "3o!"),
        ("B2/S/C3", "2o$2o!"),
        ("B2/S12/C5", "2o$2o!"),
    ] {
        let analysis = Analysis::of(&world(pattern(cells), rule, "plane"));
        assert!(analysis.is_wave, "{rule}");
        assert_eq!((analysis.class, analysis.period), (Class::Unknown, None));
    }
    let stretcher = world(pattern("2o!"), "B2a/S012345678", "plane");
    assert_eq!(Analysis::of(&stretcher).class, Class::Puffer);
}
