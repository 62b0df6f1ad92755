//! The engine against the plain interpreter, and against what is known of famous models.

use proptest::prelude::*;

use super::super::{Simulation, oracle as life_oracle};
use super::*;
use crate::life::model::testing::{FIRE, LIFE, model, random_model};
use crate::life::model::{Real, Start};
use crate::life::testing::{pattern, seeded};
use crate::life::{Cell, GridShape, Random, Rule, Update, formats};

fn grid(text: &str) -> Grid {
    text.parse::<GridShape>().unwrap().place(Rect::default())
}

fn world(model: &Model, pattern: Pattern, grid: Grid, seed: u64) -> World {
    let world = World::new(pattern, model.clone().into(), grid, Update::Simultaneous);
    world.unwrap().seeded(seed)
}

fn mixed(model: &Model, shape: &str, (mix, fill): (&str, &str), seed: u64) -> World {
    let start = Start {
        mix: model.read_mix(mix).unwrap(),
        fills: model.read_fills(fill).unwrap_or_default(),
        ..Start::default()
    };
    let pattern = start.pattern(grid(shape), seed).unwrap();
    world(model, pattern, grid(shape), seed)
}

fn at(world: &World, generation: u64) -> Simulation {
    let mut simulation = Simulation::new(world).unwrap();
    simulation.advance_to(generation).unwrap();
    simulation
}

fn random_world(seed: u64) -> World {
    let mut random = Random::new(seed);
    let model = random_model(&mut random);
    let mut pick = |sides: &[i64]| sides[random.below(sides.len() as u64) as usize];
    let (width, height) = (pick(&[1, 2, 3, 9, 62, 63, 64, 130]), pick(&[1, 2, 3, 5]));
    let area = Rect::new(pick(&[0, -70, 5]), pick(&[0, -3]), width, height);
    let shape = match pick(&[0, 1, 2, 3, 4]) {
        0 if model.unbounded_line().is_none() => "plane".into(),
        0 | 1 => format!("box {width}x{height}"),
        2 => format!("torus {width}x{height}"),
        3 => format!("klein {width}*x{height}"),
        _ => format!("klein {width}x{height}*"),
    };
    let grid = shape.parse::<GridShape>().unwrap().place(area);
    let states = model.states.len() as u64;
    let cells = area.cells().map(|cell| (cell, random.below(states) as u8));
    world(&model, Pattern::from_states(cells), grid, seed)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn any_model_agrees_with_the_plain_interpreter(seed: u64) {
        let world = random_world(seed);
        let expected = life_oracle::run(&world, 4);
        for instructions in Instructions::available() {
            let mut simulation = Simulation::with_instructions(&world, instructions).unwrap();
            simulation.advance_to(4).unwrap();
            prop_assert_eq!(&simulation.pattern().unwrap(), &expected, "{:?}", world.rule.model());
            prop_assert_eq!(simulation.bounds(), expected.bounds());
            prop_assert_eq!(simulation.population(), expected.population().into());
            prop_assert_eq!(simulation.count(1), Some(expected.live().count() as u64));
            let view = Rect::new(1, 1, 64, 2);
            prop_assert_eq!(simulation.window(view), expected.cropped(view));
        }
    }

    #[test]
    fn a_long_run_equals_its_single_steps(seed: u64) {
        let world = random_world(seed);
        let mut stepped = Simulation::new(&world).unwrap();
        (0..75).for_each(|_| stepped.step().unwrap());
        prop_assert_eq!(at(&world, 75).pattern(), stepped.pattern());
    }
}

#[test]
fn a_grid_of_several_strips_agrees_with_the_plain_interpreter() {
    let lines =
        "states: a, b, c\nb becomes c if 2 to 4 c with chance 60%\nc moves to a with chance 2%";
    let world = mixed(&model(lines), "torus 130x200", ("b 40%, c 20%", ""), 4);
    assert!(at(&world, 2).pattern().unwrap() == life_oracle::run(&world, 2));
}

#[test]
fn life_written_as_a_model_is_life() {
    let soup = Pattern::soup(70, 40, 0.4, &mut Random::new(1));
    let cases = [
        (pattern("b2o$2o$bo!"), Grid::Plane, 1103),
        (pattern("bo$2bo$3o!"), Grid::Plane, 4000),
        (soup.clone(), grid("torus 70x40"), 1 << 40),
        (soup.clone(), grid("box 70x40"), 300),
        (soup, grid("klein 70x40"), 300),
    ];
    for (cells, grid, generation) in cases {
        let life = World::new(cells.clone(), Rule::LIFE, grid, Update::Simultaneous).unwrap();
        let written = world(&model(LIFE), cells, grid, 0);
        assert_eq!(
            at(&written, generation).pattern(),
            at(&life, generation).pattern(),
            "{grid}"
        );
    }
}

#[test]
fn a_fire_starts_to_cross_the_forest_near_the_threshold_of_site_percolation() {
    let fire = model(FIRE);
    let crossings = |percent: u32| {
        let crosses = |&seed: &u64| {
            let start = (&*format!("tree {percent}%"), "fire at left");
            let burnt = at(&mixed(&fire, "box 126x126", start, seed), u64::MAX);
            let far_edge = burnt.window(Rect::new(125, 0, 1, 126));
            !far_edge.dying().is_empty()
        };
        (0..100).filter(crosses).count()
    };
    let found = [56, 59, 62].map(crossings);
    assert!(
        found[0] <= 5 && (30..=60).contains(&found[1]) && found[2] >= 90,
        "{found:?}"
    );
}

#[test]
fn a_wireworld_diode_passes_one_way_only() {
    let rule: Rule = "WireWorld".parse().unwrap();
    let arrives = |middle: &str, end: i64| {
        let text = format!(".....WW.....\n{middle}\n.....WW.....");
        let cells = formats::read_under(&text, Some(&rule)).unwrap().pattern;
        let world = world(rule.model().unwrap(), cells, Grid::Plane, 0);
        (0..30).any(|it| {
            at(&world, it)
                .pattern()
                .unwrap()
                .is_alive(Cell::new(end, 1))
        })
    };
    assert!(arrives("THWWWW.WWWWW", 11));
    assert!(!arrives("WWWWWW.WWWHT", 0));
}

#[test]
fn a_line_applies_as_often_as_its_chance_and_then_passes_on() {
    let lines = "states: a, b, c\na becomes b with chance 30%\na becomes c with chance 1 in 2";
    let after = at(
        &world(&model(lines), Pattern::default(), grid("box 500x500"), 3),
        1,
    );
    for (state, share) in [(1, 0.3), (2, 0.35)] {
        let found = after.count(state).unwrap() as f64 / 250_000.0;
        assert!((found - share).abs() < 0.004, "{found}");
    }
}

#[test]
fn moves_keep_every_cell_and_favour_no_direction() {
    // Two cells want the one between them, or have a choice of all around.
    let walk = model("states: empty, red, blue, wall\nred moves to empty\nblue moves to empty");
    let jump = model(
        "states: empty, red, blue, wall\nred moves anywhere to empty\nblue moves anywhere to empty",
    );
    for model in [&walk, &jump] {
        let ends = |drawing: &str, shape: &str, state: u8| {
            let (cells, area) = model.read_drawing(drawing).unwrap();
            let mut counts = vec![0; area.cells().count()];
            for seed in 0..2400 {
                let after = at(&world(model, cells.clone(), grid(shape), seed), 1)
                    .pattern()
                    .unwrap();
                assert_eq!(after.population(), cells.population());
                counts[area
                    .cells()
                    .position(|it| after.state(it) == state)
                    .unwrap()] += 1;
            }
            counts
        };
        let around = ends("...\n.R.\n...", "box 3x3", 1);
        assert!(
            (0..9).all(|it| it == 4 || (240..360).contains(&around[it])),
            "{around:?}"
        );
        for (drawing, shape) in [("R.B", "box 3x1"), ("R\n.\nB", "box 1x3")] {
            let won = ends(drawing, shape, 1)[1];
            assert!((1110..1290).contains(&won), "{won}");
        }
    }
}

#[test]
fn cores_change_neither_cells_nor_work() {
    let mut epidemic = crate::life::model::named::find("epidemic").unwrap();
    epidemic.numbers[2].value = Real(0.1);
    let world = mixed(&epidemic, "torus 700x600", ("healthy 50%, sick 1%", ""), 9);
    let run = || {
        let simulation = at(&world, 12);
        (simulation.pattern().unwrap(), simulation.work())
    };
    // One of rayon's workers gets no help from the engine's threads.
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    assert!(run() == pool.install(run));
}

#[test]
fn a_run_rests_only_when_no_throw_could_change_it() {
    let slow = model("states: a, b\nb becomes a with chance 0.5%");
    let world = world(&slow, pattern("o!"), Grid::Plane, 2);
    let rest = at(&world, u64::MAX).rests_since().unwrap();
    assert!(rest > 1);
    assert_eq!(
        [rest - 1, rest].map(|it| at(&world, it).population()),
        [1, 0]
    );
}

#[test]
fn a_grid_past_the_limit_is_refused() {
    for shape in ["box 9000x9000", "torus 2000000000x2000000000"] {
        let world = world(&model(LIFE), pattern("o!"), grid(shape), 0);
        assert!(Simulation::new(&world).is_err_and(|it| it.hints[0].contains("8192")));
    }
}
