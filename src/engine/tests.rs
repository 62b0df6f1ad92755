//! Every engine, on every set of instructions that this processor has, against the oracle.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::hashlife::HashLife;
use super::limits::HASHLIFE_BYTES;
use super::tiles::Tiles;
use super::*;
use crate::life::{Random, Reversed, Rule, Topology};

const GLIDER: &str = ".O. ..O OOO";
const ACORN: &str = ".O..... ...O... OO..OOO";
const GOSPER_GUN: &str = "
    ........................O........... ......................O.O........... ............OO......OO............OO
    ...........O...O....OO............OO OO........O.....O...OO.............. OO........O...O.OO....O.O...........
    ..........O.....O.......O........... ...........O...O.................... ............OO......................";

/// One of each kind of logic, with and without dying states.
const RULES: &[&str] = &[
    "B3/S23",
    "B3/S23",
    "B36/S23",
    "B3678/S34678",
    "B2/S",
    "B13/S13V",
    "B2/S34H",
    "B2-a/S12",
    "B3/S2-i34q",
    "/2/3",
    "345/2/4",
    "23/3/7",
    "B2/S34/C5H",
    "12/34/256",
];
const B0_RULES: &[&str] = &["B0/S8", "B0123478/S34678", "B013/S2V", "B02a/S1e"];
const TOPOLOGIES: &[Topology] = &[
    Topology::Box,
    Topology::Torus,
    Topology::Klein(Reversed::Sides),
    Topology::Klein(Reversed::TopAndBottom),
];

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..Config::default()
    }
}

fn drawn(rows: &str) -> World {
    let rows = (0..).zip(rows.split_whitespace());
    World::life(
        rows.flat_map(|(y, row)| {
            row.match_indices('O')
                .map(move |(x, _)| Cell::new(x as i64, y))
        })
        .collect(),
    )
}

/// Cells in every state of the rule.
fn soup(area: Rect, rule: &str, seed: u64) -> World {
    let (rule, mut random) = (rule.parse::<Rule>().unwrap(), Random::new(seed));
    let mut state = || {
        if random.chance(0.8) {
            u8::from(random.chance(0.45))
        } else {
            random.below(rule.states().into()) as u8
        }
    };
    World {
        pattern: Pattern::from_states(area.cells().map(|cell| (cell, state()))),
        rule,
        ..World::default()
    }
}

fn on_the_plane() -> impl Strategy<Value = World> {
    // Long and thin, so that few cells cross many tiles.
    let size = prop_oneof![
        (1..16i64, 1..16i64),
        (64..140i64, 1..5i64),
        (1..5i64, 64..140i64)
    ];
    (
        -70..70i64,
        -70..70i64,
        size,
        prop::sample::select(RULES),
        any::<u64>(),
    )
        .prop_map(|(x, y, (width, height), rule, seed)| {
            soup(Rect::new(x, y, width, height), rule, seed)
        })
}

fn on_a_grid() -> impl Strategy<Value = World> {
    let size = prop_oneof![
        (1..8i64, 1..8i64),
        (60..68i64, 1..12i64),
        (124..131i64, 1..6i64),
        (1..6i64, 20..70i64)
    ];
    let (rules, topologies) = (
        prop::sample::select([RULES, B0_RULES].concat()),
        prop::sample::select(TOPOLOGIES),
    );
    (
        -70..70i64,
        size,
        rules,
        topologies,
        prop::bool::weighted(0.2),
        any::<u64>(),
    )
        .prop_map(
            |(start, (width, height), rule, topology, sequential, seed)| {
                let (area, update) = (
                    Rect::new(start, -start, width, height),
                    if sequential {
                        Update::Sequential
                    } else {
                        Update::Simultaneous
                    },
                );
                World {
                    grid: Grid::Bounded { topology, area },
                    update,
                    ..soup(area, rule, seed)
                }
            },
        )
}

fn at(world: &World, generation: u64) -> Simulation {
    let mut simulation = Simulation::new(world).unwrap();
    simulation.advance_to(generation).unwrap();
    simulation
}

/// Reaches a generation without any shortcut.
fn stepped(world: &World, generation: u64) -> Simulation {
    let mut simulation = Simulation::new(world).unwrap();
    (0..generation).for_each(|_| simulation.step().unwrap());
    simulation
}

fn assert_shows(simulation: &Simulation, expected: &Pattern) {
    assert_eq!(
        &simulation.pattern().unwrap(),
        expected,
        "generation {}",
        simulation.generation()
    );
    assert_eq!(
        (simulation.population(), simulation.bounds()),
        (expected.population().into(), expected.bounds())
    );
    let bounds = expected.bounds().unwrap_or_default();
    let part = Rect::new(
        bounds.x + bounds.width / 3,
        bounds.y - 2,
        bounds.width / 2,
        bounds.height / 2 + 3,
    );
    assert_eq!(simulation.window(part), expected.cropped(part));
}

fn assert_steps_like_the_oracle(world: &World, generations: u64) {
    let mut simulations: Vec<_> = Instructions::available()
        .map(|set| Simulation::with_instructions(world, set).unwrap())
        .collect();
    let mut world = world.clone();
    for _ in 0..generations {
        for simulation in &mut simulations {
            assert_shows(simulation, &world.pattern);
            simulation.step().unwrap();
        }
        world.pattern = oracle::step(&world);
    }
    assert!(
        simulations
            .iter()
            .all(|simulation| simulation.work() == simulations[0].work())
    );
}

fn unlimited() -> Budget {
    Budget {
        used: 0,
        limit: u64::MAX,
    }
}

fn tree(world: &World, instructions: Instructions, room: usize) -> HashLife {
    let kernel = Kernel::new(&world.rule, instructions);
    let mut tree = HashLife::new(kernel.clone(), room);
    tree.load(
        Tiles::new(kernel, &world.pattern, Cell::default())
            .unwrap()
            .columns(),
        &mut unlimited(),
    );
    tree
}

fn assert_holds(tree: &HashLife, expected: &Pattern) {
    let mut window = Window::new(everywhere(), usize::MAX);
    assert!(tree.visit(window.area, |tile| window.add(tile)).is_ok());
    assert_eq!(&window.into_pattern(), expected);
    assert_eq!(
        (tree.tally().cells, tree.bounds()),
        (expected.population().into(), expected.bounds())
    );
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn tiles_step_like_the_oracle(world in on_the_plane()) {
        assert_steps_like_the_oracle(&world, 10);
    }

    #[test]
    fn hashlife_jumps_like_the_oracle(world in on_the_plane(), generations in 1..20u64) {
        let expected = oracle::run(&world, generations);
        for instructions in Instructions::available() {
            let mut tree = tree(&world, instructions, HASHLIFE_BYTES);
            tree.jump(generations, &mut unlimited()).unwrap();
            assert_holds(&tree, &expected);
        }
    }

    #[test]
    fn hashlife_and_tiles_agree_on_longer_runs(world in on_the_plane(), jumps in prop::collection::vec(1..90u64, 1..4)) {
        let (mut tree, mut simulation) = (tree(&world, Instructions::best(), HASHLIFE_BYTES), at(&world, 0));
        for jump in jumps {
            tree.jump(jump, &mut unlimited()).unwrap();
            simulation.advance_to(simulation.generation() + jump).unwrap();
            assert_holds(&tree, &simulation.pattern().unwrap());
        }
    }

    #[test]
    fn skipping_cycles_changes_nothing(world in on_a_grid(), generation in 0..400u64) {
        assert_shows(&at(&world, generation), &stepped(&world, generation).pattern().unwrap());
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn bounded_grids_step_like_the_oracle(world in on_a_grid()) {
        assert_steps_like_the_oracle(&world, 6);
    }
}

#[test]
fn sleeping_and_tidying_tiles_changes_nothing() {
    for (rule, seed) in [
        ("B3/S23", 1),
        ("B3/S23", 2),
        ("B36/S23", 3),
        ("B3/S2-i34q", 4),
        ("23/3/3", 5),
    ] {
        let world = soup(Rect::new(-50, -50, 100, 100), rule, seed);
        let mut tree = tree(&world, Instructions::best(), HASHLIFE_BYTES);
        tree.jump(3001, &mut unlimited()).unwrap();
        assert_holds(&tree, &stepped(&world, 3001).pattern().unwrap());
    }
}

#[test]
fn sharing_between_cores_changes_neither_cells_nor_work() {
    let one_core = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    for rule in ["B3/S2-i34q", "345/2/4"] {
        let area = Rect::new(0, 0, 1100, 1000);
        let plane = soup(area, rule, 1);
        for world in [
            World {
                grid: Grid::Bounded {
                    topology: Topology::Torus,
                    area,
                },
                ..plane.clone()
            },
            plane,
        ] {
            let (shared, alone) = (at(&world, 20), one_core.install(|| at(&world, 20)));
            assert!(shared.pattern() == alone.pattern() && shared.work() == alone.work());
        }
    }
}

#[test]
fn cells_that_die_at_once_stay_dead() {
    let world = World::life(
        [Cell::new(0, 0), Cell::new(63, 63), Cell::new(200, 64)]
            .into_iter()
            .collect(),
    );
    assert_steps_like_the_oracle(&world, 5);
    assert_eq!(at(&world, u64::MAX).bounds(), None);
}

#[test]
fn the_choice_of_engine_changes_nothing() {
    for world in [
        drawn(GOSPER_GUN),
        drawn(ACORN),
        soup(Rect::new(0, 0, 9, 9), "/2/3", 5),
    ] {
        let (mut jumping, mut stepping) = (at(&world, 0), at(&world, 0));
        let far = if world.rule.is_life() { 20_000 } else { 700 };
        for generation in [far, far + 1, far + 2, far + 3, far + 500] {
            jumping.advance_to(generation).unwrap();
            (stepping.generation()..generation).for_each(|_| stepping.step().unwrap());
            assert_shows(&jumping, &stepping.pattern().unwrap());
        }
    }
}

#[test]
fn long_jumps_have_golly_s_populations() {
    assert_eq!(at(&drawn(ACORN), 1_000_000_000).population(), 633);
    assert_eq!(at(&drawn(GOSPER_GUN), 1_000_000).population(), 166_713);
    assert_eq!(
        at(&drawn(GOSPER_GUN), 1_000_000_000_000).population(),
        166_666_666_713
    );
}

#[test]
fn the_gun_can_be_counted_and_seen_at_generation_two_to_the_sixty() {
    let (gun, far) = (drawn(GOSPER_GUN), 1 << 60);
    let (mut late, mut early) = (at(&gun, far), at(&gun, 600 + far % 30));
    for _ in 0..3 {
        let gliders = (late.generation() - early.generation()) / 30;
        assert_eq!(
            late.population(),
            early.population() + 5 * u128::from(gliders)
        );
        assert_eq!(
            late.window(Rect::new(-5, -5, 90, 90)),
            early.window(Rect::new(-5, -5, 90, 90))
        );
        late.step().and(early.step()).unwrap();
    }
    assert!(
        late.pattern()
            .unwrap_err()
            .message
            .contains("too many to list")
    );
}

#[test]
fn a_glider_goes_exactly_as_far_as_can_be_counted() {
    let glider = drawn(GLIDER);
    let mut simulation = at(&glider, 1 << 62);
    assert_shows(&simulation, &glider.pattern.translated(1 << 60, 1 << 60));
    assert!(
        simulation
            .advance_to(u64::MAX)
            .unwrap_err()
            .message
            .contains("too far")
    );
    assert_eq!(simulation.population(), 5);
    assert!(Simulation::new(&World::life(glider.pattern.translated(1 << 62, 0))).is_err());
}

#[test]
fn a_grid_that_recurs_reaches_the_last_generation() {
    let area = Rect::new(0, 0, 9, 7);
    let world = World {
        grid: Grid::Bounded {
            topology: Topology::Torus,
            area,
        },
        ..drawn(GLIDER)
    };
    let mut simulation = at(&world, u64::MAX);
    assert_shows(&simulation, &oracle::run(&world, u64::MAX % (4 * 9 * 7)));
    assert!(simulation.step().is_err() && simulation.advance_to(5).is_err());
}

#[test]
fn a_run_stops_whole_at_its_work_limit_and_can_go_on() {
    let world = soup(Rect::new(0, 0, 20, 20), "B2/S", 1);
    let mut simulation = at(&world, 0);
    simulation.limit_work(20_000);
    let fault = simulation.advance_to(1 << 40).unwrap_err();
    assert!(
        fault.message.contains("too much work")
            && fault.hints[0].ends_with(&simulation.generation().to_string())
    );
    assert!((20_000..25_000).contains(&simulation.work()));
    simulation.limit_work(u64::MAX);
    simulation.advance_to(200).unwrap();
    assert_shows(&simulation, &stepped(&world, 200).pattern().unwrap());
}

#[test]
fn a_huge_grid_is_refused() {
    for update in [Update::Simultaneous, Update::Sequential] {
        let area = Rect::new(0, 0, 2_000_000_000, 2_000_000_000);
        let world = World {
            grid: Grid::Bounded {
                topology: Topology::Torus,
                area,
            },
            update,
            ..drawn(GLIDER)
        };
        assert!(
            Simulation::new(&world)
                .err()
                .unwrap()
                .message
                .contains("too large to run")
        );
    }
}

#[test]
fn hashlife_forgets_to_stay_within_its_room() {
    let (world, mut budget) = (drawn(ACORN), unlimited());
    let mut tree = tree(&world, Instructions::best(), 200_000);
    assert_eq!(tree.jump(3000, &mut budget), Err(Limit::Memory));
    for _ in 0..100 {
        tree.forget(&mut budget)
            .and_then(|()| tree.jump(30, &mut budget))
            .unwrap();
    }
    assert_holds(&tree, &stepped(&world, 3000).pattern().unwrap());
}
