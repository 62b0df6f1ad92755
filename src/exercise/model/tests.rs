//! A pupil who has only the printed pictures and the sentences must get the engine's generations.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::dice::Die;
use super::sheet::centre;
use crate::block::{Generations, Options};
use crate::exercise::{self, Exercise};
use crate::figure::FigureInput;
use crate::figure::drawing::Board;
use crate::lesson::{NORMAL_TEXT_SIZE, Place};
use crate::life::model::testing::{model, random_model};
use crate::life::model::{Action, Model, dice};
use crate::life::{Cell, Grid, GridShape, Pattern, Random, Rect, Topology, Update, World};
use crate::resolve::Subject;
use crate::runner::{Budget, Cache, Runner};
use crate::scene::{Ink, Outline, Panel, Point, Stroke};
use crate::words::Words;

const DRAWN: Rect = Rect::new(0, 0, 5, 4);
const GENERATIONS: u64 = 2;

fn exercise_of(runner: &Runner, words: &Words, world: &World) -> Exercise {
    let input = FigureInput {
        runner,
        words,
        text_size: NORMAL_TEXT_SIZE,
        full_line: FigureInput::LINE,
        landscape: false,
        place: Place::default(),
        options: &Options {
            generations: Some(Generations::range(0..=GENERATIONS, 1)),
            ..Options::default()
        },
        subject: &Subject {
            world: world.clone(),
            drawn: Some(DRAWN),
            ..Subject::default()
        },
        remarks: RefCell::default(),
    };
    exercise::make(&input).unwrap()
}

/// One printed grid, read by where things lie in its picture.
struct Printed<'a> {
    panel: &'a Panel,
    board: Board,
}

impl<'a> Printed<'a> {
    fn new(panel: &'a Panel, mut board: Board) -> Self {
        board.cell = board.cell_to_fit(panel.scene.width, panel.scene.height);
        Self { panel, board }
    }

    fn cell_at(&self, cells: impl Iterator<Item = Cell>, (x, y): Point) -> Cell {
        let distance = |&cell: &Cell| {
            let (own_x, own_y) = centre(&self.board, cell);
            ((own_x - x).hypot(own_y - y) * 100.0) as u32
        };
        cells.min_by_key(distance).unwrap()
    }

    fn texts(&self) -> BTreeMap<Cell, &'a str> {
        let texts = self.panel.scene.texts.iter();
        let cell_at = |at| self.cell_at(self.board.area.cells(), at);
        texts.map(|it| (cell_at(it.at), it.text.as_str())).collect()
    }

    fn numbers(&self) -> BTreeMap<Cell, u32> {
        let texts = self.texts().into_iter();
        texts
            .map(|(cell, it)| (cell, it.parse().unwrap()))
            .collect()
    }

    /// The offset that each arrow's shaft points along.
    fn arrows(&self) -> BTreeMap<Cell, Cell> {
        let mut arrows = BTreeMap::new();
        for path in &self.panel.scene.paths {
            if let Some(Stroke { ink: Ink::Text, .. }) = path.stroke
                && let [Outline::Line(points)] = &path.outlines[..]
                && let [tail, tip] = points[..]
            {
                let along = |share: f32| {
                    let (across, down) = (tip.0 - tail.0, tip.1 - tail.1);
                    (tail.0 + share * across, tail.1 + share * down)
                };
                let around = || self.board.area.grown(1).cells();
                let [from, to] = [0.5, 2.5].map(|it| self.cell_at(around(), along(it)));
                arrows.insert(from, to - from);
            }
        }
        arrows
    }
}

/// Follows the sheet's instructions for one generation, and throws no dice.
fn by_hand(model: &Model, grid: Grid, area: Rect, before: &Pattern, dice: &[Printed]) -> Pattern {
    let find = |start: &str| dice.iter().find(|it| it.panel.label.starts_with(start));
    let offsets = model.neighbourhood.offsets();
    let (mut after, mut near, mut far) = (BTreeMap::new(), Vec::new(), Vec::new());
    for cell in area.cells() {
        after.insert(cell, before.state(cell));
        let neighbour = |offset: &Cell| grid.wrap(cell + *offset);
        let around = offsets.iter().map(neighbour);
        let around = Vec::from_iter(around.map(|it| it.map_or(0, |it| before.state(it))));
        for (number, line) in (1..).zip(&model.lines) {
            if line.state != before.state(cell) || !model.holds(line, &around) {
                continue;
            }
            if let Some(die) = find(&format!("Line {number} ")) {
                let (_, rest) = die.panel.label.split_once("a throw of ").unwrap();
                let highest: u32 = rest.split([' ', ',']).next().unwrap().parse().unwrap();
                if die.numbers()[&cell] > highest {
                    continue;
                }
            }
            let turn = || find("Turns").unwrap().numbers()[&cell];
            match line.action {
                Action::Becomes(state) => drop(after.insert(cell, state)),
                Action::MovesAnywhereTo(state) => far.push((turn(), cell, state)),
                Action::MovesTo(state) => {
                    let arrow = find("Arrows").unwrap().arrows()[&cell];
                    let clockwise = offsets.iter().cycle().skip_while(|&&it| it != arrow);
                    let mut tried = clockwise.take(offsets.len()).filter_map(neighbour);
                    match tried.find(|&it| before.state(it) == state) {
                        Some(to) => near.push((turn(), cell, to)),
                        None => continue,
                    }
                }
            }
            break;
        }
    }

    let mut swaps = Vec::new();
    for &(turn, from, to) in &near {
        let mut earlier = near
            .iter()
            .filter(|it| it.0 < turn)
            .flat_map(|it| [it.1, it.2]);
        if !earlier.any(|it| it == from || it == to) {
            swaps.push([from, to]);
        }
    }
    far.sort();
    let places = find("Places").map(Printed::numbers).unwrap_or_default();
    for (_, from, state) in far {
        let has_swapped = |cell: Cell| swaps.as_flattened().contains(&cell);
        let free = area
            .cells()
            .filter(|&it| before.state(it) == state && !has_swapped(it));
        if let Some(to) = free
            .min_by_key(|it| places[it])
            .filter(|_| !has_swapped(from))
        {
            swaps.push([from, to]);
        }
    }
    for [from, to] in swaps {
        after.extend([(from, after[&to]), (to, after[&from])]);
    }
    Pattern::from_states(after)
}

fn random_world(random: &mut Random) -> World {
    let model = random_model(random);
    let mut state = |cell| (cell, random.below(model.states.len() as u64) as u8);
    let pattern = Pattern::from_states(DRAWN.cells().map(&mut state));
    let shapes = ["box 5x4", "torus 5x4", "klein 5x4", "plane"];
    let kinds = shapes.len() - usize::from(model.unbounded_line().is_some());
    let shape: GridShape = shapes[random.below(kinds as u64) as usize].parse().unwrap();
    let world = World::new(
        pattern,
        model.into(),
        shape.place(DRAWN),
        Update::Simultaneous,
    );
    world.unwrap().seeded(random.next_u64())
}

#[test]
fn what_is_printed_leads_to_the_engines_generations() {
    let english = include_str!("../../../templates/words/en.yaml");
    let words = Words::new("en", [serde_saphyr::from_str(english).unwrap()]);
    let (mut random, mut seen) = (Random::new(1), BTreeSet::new());
    for _ in 0..150 {
        let (cache, budget) = (Cache::default(), Budget::default());
        let (runner, world) = (Runner::new(&cache, &budget), random_world(&mut random));
        let Exercise { question, .. } = exercise_of(&runner, &words, &world);
        let (model, groups) = (world.rule.model().unwrap(), &question.figure.groups);
        let area = question.figure.papers[0].as_ref().unwrap().board.area();
        let board = Board::new(area, 1.0, &world.rule, 0.0);
        let is_joined = world.grid.topology().is_some_and(|it| it != Topology::Box);
        let edges = if is_joined { world.grid } else { Grid::Plane };
        let given = Printed::new(
            &groups[0].panels[0],
            Board {
                edges,
                ..board.clone()
            },
        );
        let state = |sign: &str| model.state_drawn_as(sign.parse().unwrap()).unwrap();
        let given = given
            .texts()
            .into_iter()
            .map(|(cell, it)| (cell, state(it)));
        let mut pattern = Pattern::from_states(given);
        for generation in 1..=GENERATIONS {
            let is_own = |it: &&Panel| it.heading.ends_with(&format!("generation {generation}"));
            let own = groups.iter().flat_map(|it| &it.panels).filter(is_own);
            let dice = Vec::from_iter(own.map(|it| Printed::new(it, board.clone())));
            for printed in &dice {
                let name = printed.panel.label.split([' ', ':']).next().unwrap();
                seen.insert(name.to_owned());
                // Which cells have a throw would tell their states.
                let count = printed.texts().len().max(printed.arrows().len());
                assert!(generation == 1 || count == area.cells().count());
                if ["Turns", "Places"].contains(&name) {
                    assert_eq!(BTreeSet::from_iter(printed.numbers().values()).len(), count);
                }
            }
            pattern = by_hand(model, world.grid, area, &pattern, &dice);
            assert_eq!(
                pattern,
                runner.pattern_at(&world, generation).unwrap(),
                "{world:?}"
            );
        }
    }
    assert!(seen.iter().eq(["Arrows", "Line", "Places", "Turns"]));
}

#[test]
fn a_chance_gets_the_smallest_usual_die_that_has_it() {
    let die = |chance: &str| {
        let model = model(&format!("states: a, b\nb becomes a with chance {chance}"));
        Die::of(&model, &model.lines[0]).map(|die| (die, model.chance(&model.lines[0])))
    };
    for (chance, highest, sides) in [
        ("50%", 3, 6),
        ("1 in 3", 2, 6),
        ("60%", 6, 10),
        ("55%", 55, 100),
        ("1/8", 125, 1000),
        ("0.01%", 1, 10_000),
        ("2 in 7", 2, 7),
    ] {
        let (die, share) = die(chance).unwrap();
        let (die, threshold) = (die.unwrap(), dice::threshold(share) as u32);
        assert_eq!((die.highest, die.sides), (highest, sides), "{chance}");
        let faces = [0, threshold - 1, threshold, u32::MAX].map(|throw| die.face(throw));
        assert_eq!(faces, [1, highest, highest + 1, sides], "{chance}");
    }
    assert_eq!(die("100%").unwrap().0, None);
    assert!(die("33.333337%").is_err());
}
