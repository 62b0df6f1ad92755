//! The solver as a whole: against brute force, and against what is known.

use std::collections::BTreeSet;

use super::*;
use crate::analysis::tests::{named, pattern};
use crate::analysis::{Analysis, orientations};
use crate::engine::oracle;
use crate::life::{Cell, GridShape, Random, Update, World, formats};

/// Settings are `key: value`, separated by `;`; `rule` and `grid` are among them.
fn problem(written: &str, drawing: &str) -> Problem {
    let drawing = formats::read(drawing).unwrap_or_default();
    let unknown = drawing.unknown.iter().copied().collect();
    let mut problem = Problem {
        drawn: drawing.drawn,
        live: drawing.pattern,
        unknown,
        ..Problem::default()
    };
    for (key, value) in written
        .split(';')
        .filter_map(|setting| setting.trim().split_once(": "))
    {
        match key {
            "rule" => problem.rule = value.parse().unwrap(),
            "grid" => problem.grid = value.parse::<GridShape>().unwrap().place(problem.drawn),
            "goal" => problem.goal = value.parse().unwrap(),
            "size" => problem.size = Some(settings::size(value).unwrap()),
            "period" => problem.period = Some(value.parse().unwrap()),
            "move" => problem.displacement = Some(settings::displacement(value).unwrap()),
            "generations" => problem.generations = Some(value.parse().unwrap()),
            "margin" => problem.margin = Some(value.parse().unwrap()),
            "outside" => problem.outside = value.parse().unwrap(),
            "symmetry" => problem.symmetry = value.parse().unwrap(),
            "population" => problem.population = Some(settings::population(value).unwrap()),
            "stream" => problem.streams.push(value.parse().unwrap()),
            "connected" => problem.connected = value.parse().unwrap(),
            "all" => problem.all = value.parse().unwrap(),
            _ => panic!("no setting is called {key}"),
        }
    }
    problem
}

fn found(settings: &str, drawing: &str) -> Found {
    match solve(&problem(settings, drawing)) {
        Ok(Outcome::Found(found)) => found,
        other => panic!("{settings}: {other:?}"),
    }
}

fn world(problem: &Problem, pattern: Pattern) -> World {
    World {
        pattern,
        tree: None,
        rule: problem.rule.clone(),
        grid: problem.grid,
        update: Update::Simultaneous,
        seed: 0,
    }
}

fn every_pattern(area: Rect) -> impl Iterator<Item = Pattern> {
    let cells = move |bits: u32| {
        area.cells()
            .zip(0..)
            .filter(move |(_, bit)| bits >> bit & 1 == 1)
    };
    (0..1 << (area.width * area.height))
        .map(move |bits| cells(bits).map(|(cell, _)| cell).collect())
}

/// One form for all the places and orientations of some phases.
fn shape(phases: &[Pattern], rule: &Rule) -> Option<Vec<Cell>> {
    phases
        .iter()
        .flat_map(|phase| orientations(phase, rule))
        .map(|shape| shape.live().collect())
        .min()
}

#[test]
fn parents_agree_with_brute_force() {
    for (seed, settings) in (0..).zip([
        "margin: 0",
        "margin: 0; generations: 2",
        "margin: 0; outside: any",
        "margin: 0; outside: any; generations: 2; rule: B36/S125",
        "margin: 0; rule: B2-a3j/S12k",
        "margin: 0; rule: B2/S34H",
        "grid: torus 4x3; rule: B0235/S146",
        "grid: klein 4x3; rule: B2e3/S23-a",
        "grid: box 4x3; generations: 2; rule: B13/S012V",
    ]) {
        let mut problem = problem(settings, "x = 4, y = 3\n!");
        let (area, steps) = (problem.drawn, problem.generations.unwrap_or(1));
        let child = |parent: &Pattern| {
            let child = oracle::run(&world(&problem, parent.clone()), steps);
            if problem.outside == Outside::Any {
                child.cropped(area)
            } else {
                child
            }
        };
        let families: Vec<_> = every_pattern(area)
            .map(|parent| (child(&parent), parent))
            .collect();
        let children: Vec<_> = families
            .iter()
            .map(|(child, _)| child)
            .filter(|&c| c.cropped(area) == *c)
            .collect();
        let soups = (0..3).map(|more| Pattern::soup(4, 3, 0.4, &mut Random::new(3 * seed + more)));
        for target in soups.chain((1..4).map(|part| children[children.len() * part / 4].clone())) {
            let parents: Vec<_> = families
                .iter()
                .filter(|(child, _)| *child == target)
                .map(|(_, parent)| parent)
                .collect();
            problem.live = target;
            let fewest = match solve(&problem).unwrap() {
                Outcome::Found(found) => {
                    assert!(
                        found.sparsest && parents.contains(&&found.solutions[0]),
                        "{problem:?}"
                    );
                    Some(found.solutions[0].population())
                }
                outcome => {
                    assert_eq!(outcome, Outcome::NoneWithin { area }, "{problem:?}");
                    None
                }
            };
            assert_eq!(
                fewest,
                parents.iter().map(|parent| parent.population()).min(),
                "{problem:?}"
            );
        }
    }
}

#[test]
fn listings_agree_with_brute_force() {
    let mut sizes = Vec::new();
    for settings in [
        "goal: still-life; size: 4x3",
        "goal: still-life; size: 4x3; rule: B4/S23H; population: 3..6",
        "goal: oscillator; size: 4x3",
        "goal: oscillator; size: 4x3; period: 3",
        "goal: oscillator; size: 4x3; period: 4; rule: B2/S34H",
        "goal: oscillator; size: 4x3; rule: B2i3/S01; symmetry: rotate-180",
        "goal: spaceship; size: 4x3; move: 1,1",
        "goal: spaceship; size: 3x4; period: 1; move: 1,0; rule: Seeds",
    ] {
        let problem = problem(&format!("{settings}; all: true"), "");
        let Plan {
            area,
            steps,
            shifts,
            ..
        } = Plan::new(&problem).unwrap();
        let phases = |start: &Pattern| -> Vec<_> {
            let next = |now: &Pattern| Some(oracle::step(&world(&problem, now.clone())));
            std::iter::successors(Some(start.clone()), next)
                .take(steps + 1)
                .collect()
        };
        let solves = |run: &Vec<Pattern>| {
            let turned = |cell: Cell| Cell::new(area.width - 1 - cell.x, area.height - 1 - cell.y);
            !run[0].is_empty()
                && run[steps] == run[0].translated(shifts[0].x, shifts[0].y)
                && run[1..steps]
                    .iter()
                    .all(|phase| phase.normalised() != run[0].normalised())
                && run[..steps]
                    .iter()
                    .all(|phase| phase.cropped(area) == *phase)
                && problem
                    .population
                    .as_ref()
                    .is_none_or(|range| range.contains(&run[0].population()))
                && (!settings.contains("symmetry")
                    || run[0].live().all(|cell| run[0].is_alive(turned(cell))))
        };
        let runs = every_pattern(area)
            .map(|start| phases(&start))
            .filter(solves);
        let expected: BTreeSet<_> = runs.map(|run| shape(&run, &problem.rule)).collect();
        let solutions = match solve(&problem).unwrap() {
            Outcome::Found(Found {
                solutions,
                complete: true,
                ..
            }) => solutions,
            Outcome::NoneWithin { .. } => Vec::new(),
            other => panic!("{settings}: {other:?}"),
        };
        sizes.push(solutions.len());
        let listed: BTreeSet<_> = solutions
            .iter()
            .map(|start| shape(&phases(start), &problem.rule))
            .collect();
        assert_eq!(
            (solutions.len(), listed),
            (expected.len(), expected),
            "{settings}"
        );
    }
    assert!(
        sizes.iter().filter(|&&size| size > 0).count() >= 6,
        "too few cases have solutions: {sizes:?}"
    );
}

#[test]
fn strict_still_lifes_are_as_many_as_published() {
    for (cells, count) in (4..).zip([2, 1, 5, 4, 9]) {
        let found = found(
            &format!("goal: still-life; population: {cells}; connected: true; all: true"),
            "",
        );
        assert_eq!(
            (found.solutions.len(), found.complete),
            (count, true),
            "{cells} cells"
        );
    }
}

#[test]
fn classic_patterns_are_rediscovered() {
    for (settings, name) in [
        ("goal: spaceship; size: 4x4", "glider"),
        (
            "goal: spaceship; size: 6x5; move: -2,0",
            "lightweight spaceship",
        ),
        (
            "goal: spaceship; grid: torus 6x6; size: 4x4; move: 1,-1",
            "glider",
        ),
        ("goal: oscillator; size: 6x6", "blinker"),
        (
            "goal: still-life; size: 4x4; symmetry: diagonal; population: 7",
            "loaf",
        ),
    ] {
        let solution = found(settings, "").solutions.remove(0);
        assert_eq!(
            Analysis::of(&world(&problem(settings, ""), solution)).name,
            Some(name)
        );
    }
    let solution = found(
        "goal: oscillator; period: 3; size: 10x10; symmetry: full",
        "",
    )
    .solutions
    .remove(0);
    let world = World::life(solution);
    assert!(oracle::run(&world, 3) == world.pattern && oracle::step(&world) != world.pattern);
}

#[test]
fn a_word_emerges_from_its_parent() {
    let word = "O..O.OOO\nO..O..O.\nOOOO..O.\nO..O..O.\nO..O.OOO";
    let Found {
        solutions, area, ..
    } = found("goal: parent", word);
    assert_eq!(
        oracle::step(&World::life(solutions[0].clone())),
        pattern(word)
    );
    assert_eq!(
        (area, solutions[0].cropped(area)),
        (Rect::new(-2, -2, 12, 9), solutions[0].clone())
    );
}

#[test]
fn a_spaceship_has_its_own_past_as_a_distant_parent() {
    let problem = problem("generations: 7", "bo$2bo$3o!");
    let plan = Plan::new(&problem).unwrap();
    let Ok(Next::Found(parent)) = Search::new(&plan).unwrap().first() else {
        panic!("no parent")
    };
    assert_eq!(oracle::run(&World::life(parent), 7), problem.live);
}

#[test]
fn under_b0_a_later_phase_may_be_empty() {
    let flashing = found(
        "goal: oscillator; rule: B0/S; grid: torus 3x3; population: 9",
        "",
    );
    assert_eq!(flashing.solutions, [pattern("3o$3o$3o!")]);
}

#[test]
fn drawn_cells_and_streams_are_obeyed() {
    assert_eq!(
        found("goal: still-life", "OO?\nO.?\n???").solutions,
        [named("boat")]
    );
    let blinker = found("goal: oscillator; size: 3x3; stream: 1,0 = 0 1 ? 1 0", "");
    assert_eq!(blinker.solutions, [pattern("$3o!")]);
    // The glider's tip is at 1,0 now, so it is at 3,2 two periods later.
    let glider = "goal: spaceship; size: 4x4; stream: 3,2 = ? ? ? ? ? ? ? ?";
    assert_eq!(
        found(&format!("{glider} 1"), ".O.\n..O\nOOO").solutions,
        [named("glider")]
    );
    assert!(matches!(
        solve(&problem(&format!("{glider} 0"), ".O.\n..O\nOOO")),
        Ok(Outcome::NoneWithin { .. })
    ));
    let parent = found("stream: 0,0 = 0 1; stream: -1,-1 = 1", "OO\nOO")
        .solutions
        .remove(0);
    assert!(parent.is_alive(Cell::new(-1, -1)) && !parent.is_alive(Cell::new(0, 0)));
}

#[test]
fn only_an_unrestricted_search_proves_a_garden_of_eden() {
    // Under this rule nothing is ever alive in generation 1.
    let outcome = |settings: &str| solve(&problem(&format!("rule: B/S; {settings}"), "O")).unwrap();
    assert_eq!(outcome("outside: any"), Outcome::GardenOfEden);
    for narrower in [
        "margin: 0",
        "generations: 2",
        "population: 3",
        "symmetry: both",
        "stream: 0,0 = 1",
    ] {
        assert!(
            matches!(
                outcome(&format!("outside: any; {narrower}")),
                Outcome::NoneWithin { .. }
            ),
            "{narrower}"
        );
    }
    assert!(matches!(
        outcome("outside: dead"),
        Outcome::NoneWithin { .. }
    ));
}

#[test]
fn a_spent_budget_is_not_a_proof() {
    let problem = problem("goal: oscillator; period: 3; size: 5x5", "");
    let plan = Plan::new(&problem).unwrap();
    let mut search = Search::new(&plan).unwrap();
    search.grant(20);
    assert!(matches!(search.next(), Ok(Next::OutOfBudget)));
    assert_eq!(search.list(), Ok((Vec::new(), false)));
}

#[test]
fn exercises_know_whether_their_answer_is_the_only_one() {
    let verdict =
        |answer: Result<Answer, Fault>| answer.map(|a| (a.solution, a.unique, a.only_sparsest));
    let (life, block) = (Rule::LIFE, named("block"));
    let upright = parents_within(&pattern("$3o!"), Rect::new(1, 0, 1, 3), &life);
    assert_eq!(
        verdict(upright),
        Ok((pattern("bo$bo$bo!"), Some(true), Some(true)))
    );
    let corner = verdict(parents_within(&block, Rect::new(0, 0, 2, 2), &life)).unwrap();
    assert_eq!(
        (corner.0.population(), corner.1, corner.2),
        (3, Some(false), Some(false))
    );
    let completed = completions(&pattern("2o$o!"), Rect::new(0, 0, 3, 3), &life);
    assert_eq!(verdict(completed), Ok((block, Some(false), Some(true))));
    assert!(
        completions(&pattern("3o$3o!"), Rect::new(0, 0, 4, 4), &life)
            .unwrap_err()
            .message
            .contains("no still life")
    );
}

#[test]
fn settings_that_cannot_work_are_refused_with_their_cause() {
    for (settings, drawing, cause) in [
        ("goal: parent", "", "needs a pattern"),
        (
            "goal: still-life; period: 3",
            "",
            "`period` does not go with",
        ),
        ("goal: oscillator; period: 1", "", "at least 2"),
        (
            "goal: spaceship; grid: box 9x9",
            "",
            "a box has no spaceships",
        ),
        (
            "goal: oscillator; size: 1000x1000; period: 100",
            "",
            "too large",
        ),
        ("goal: parent; margin: 1000", "O", "too large"),
        ("goal: parent; rule: /2/3", "O", "two states"),
        ("goal: still-life; rule: B0/S", "", "B0"),
        (
            "goal: parent; grid: torus 2x2",
            "O..",
            "does not fit the grid",
        ),
        ("goal: still-life; size: 2x2", "???", "does not fit"),
        ("goal: still-life; size: 5x4; symmetry: full", "", "square"),
        ("goal: parent; stream: 0,0 = 1 0 1", "O", "runs past"),
        (
            "goal: parent; outside: any; stream: 9,9 = 1",
            "O",
            "too far",
        ),
    ] {
        let fault = solve(&problem(settings, drawing)).unwrap_err();
        assert!(fault.message.contains(cause), "{settings}: {fault}");
    }
}
