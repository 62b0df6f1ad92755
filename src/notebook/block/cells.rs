//! A block's cells for the drawing tool, and a line that says what they are.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::annotations::{self, Annotation, hue_name};
use super::model::{has_faulty_model, shown_cells};
use super::pattern_text::{rule_name, with_open_cells};
use super::picture::OPEN;
use super::source::BlockSource;
use super::target::BlockAt;
use crate::analysis::Class;
use crate::block::{Kind, Soundness};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::life::{Cell, Neighbourhood, Pattern, Rect};
use crate::notebook::sharing::is_students_copy;
use crate::notebook::{Ask, Notebook};
use crate::resolve::Colouring;
use crate::solve::Goal;

/// Every click sends all the cells.
const MAX_CELLS: u64 = 50_000;
/// Well within what the page's cells can hold.
pub const REACH: Rect = Rect::new(0, 0, 0, 0).grown(1 << 20);
/// Only a pattern this small is followed to its end while it is drawn.
const FULLY_ANALYSED: u64 = 30;
/// The longest side of a search that is shown as open cells.
const OPEN_SIDE: i64 = 64;
/// On either side of a row that has no ends.
const ROW_ROOM: i64 = 8;

pub fn is_editable(pattern: &Pattern) -> bool {
    pattern.population() <= MAX_CELLS && pattern.bounds().is_none_or(|it| REACH.encloses(it))
}

/// As x, y and state, one cell after another.
pub fn list_states(pattern: &Pattern) -> Vec<i64> {
    let states = pattern.states();
    (states.flat_map(|(cell, state)| [cell.x, cell.y, state.into()])).collect()
}

pub fn read_states(list: &[i64]) -> Result<Pattern, Fault> {
    let state = |numbers: &[i64]| match *numbers {
        [x, y, state] if REACH.contains(Cell::new(x, y)) => {
            Some((Cell::new(x, y), u8::try_from(state).ok()?))
        }
        _ => None,
    };
    let states: Option<Vec<_>> = list.chunks(3).map(state).collect();
    (states.map(Pattern::from_states))
        .ok_or_else(|| Fault::new("these cells are too far out to be drawn here"))
}

type Area = [i64; 4];

fn area(rect: Rect) -> Area {
    [rect.x, rect.y, rect.width, rect.height]
}

/// Cells that have a colour or a label, from this block's `place` or from a block that it names.
#[derive(Serialize)]
pub struct Part {
    hue: &'static str,
    label: String,
    cells: Vec<i64>,
}

fn parts(colouring: &Colouring) -> Vec<Part> {
    let all = colouring.parts.iter().zip(colouring.cells());
    all.map(|(part, cells)| Part {
        hue: hue_name(part.hue),
        label: part.label.clone(),
        cells: list_states(&cells),
    })
    .collect()
}

#[derive(Deserialize)]
pub struct BlockCells(BlockAt);

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Cells {
    Editable {
        cells: Vec<i64>,
        drawn: Option<Area>,
        grid: Option<Area>,
        annotations: Vec<Annotation>,
        parts: Vec<Part>,
        hexagonal: bool,
        rule: String,
        states: u16,
    },
    TooLarge {
        population: Number,
    },
    /// The block's own text has a fault, and drawing over it would lose that text.
    Unreadable,
    /// What the block names does not exist.
    Missing,
    /// The model that it runs has an error.
    FaultyModel,
}

impl Cells {
    /// A population beyond 64 bits is rounded, as the page would round it.
    fn too_large(population: u128) -> Self {
        let number = Number::from_u128(population).or(Number::from_f64(population as f64));
        Self::TooLarge {
            population: number.unwrap_or(u64::MAX.into()),
        }
    }
}

impl Ask for BlockCells {
    type Reply = Cells;

    fn answer(self, notebook: &Notebook) -> Result<Cells, Fault> {
        let source = BlockSource::new(self.0.source());
        let is_drawn = !source.pattern.is_empty();
        self.0.read(notebook, |one| {
            let (block, options) = (one.block(), &one.block().options);
            let given = match one.cells_or_tree() {
                _ if has_faulty_model(one) => return Ok(Cells::FaultyModel),
                _ if is_drawn && block.drawing.is_none() => return Ok(Cells::Unreadable),
                Err(_) if is_drawn => return Ok(Cells::Unreadable),
                Err(_) => return Ok(Cells::Missing),
                Ok(given) => given,
            };
            if let Some(tree) = &given.drawing.tree {
                return Ok(Cells::too_large(tree.population()));
            }
            let mut drawn = given.drawing.drawn;
            let mut cells = with_open_cells(&given.drawing);
            let mut grid = given.grid.area();
            if given.rule.model().is_some() {
                cells = shown_cells(&given).clone();
                drawn = drawn.union(cells.bounds().unwrap_or_default());
            } else if given.rule.elementary().is_some() && drawn.height <= 1 {
                // It runs on one row, and without a drawing from one cell.
                if drawn.is_empty() {
                    cells = shown_cells(&given).clone();
                    drawn = cells.bounds().unwrap_or_default();
                }
                let row = grid.unwrap_or(drawn.grown(ROW_ROOM));
                grid = Some(Rect::new(row.x, drawn.y, row.width, 1));
            }
            if !is_editable(&cells) {
                return Ok(Cells::too_large(cells.population().into()));
            }
            // A search without a drawing leaves every cell open.
            let is_free = options.goal.is_some_and(|goal| goal != Goal::Parent);
            if block.kind == Kind::Solve && is_free && drawn.is_empty() {
                let (width, height) = options.search_size.unwrap_or((8, 8));
                let searched = Rect::new(0, 0, width, height);
                drawn = given
                    .grid
                    .area()
                    .filter(|_| options.search_size.is_none())
                    .unwrap_or(searched);
                if drawn.width.max(drawn.height) <= OPEN_SIDE {
                    cells = Pattern::from_states(drawn.cells().map(|cell| (cell, OPEN)));
                }
            }
            let within_reach = |rect: Rect| rect.intersection(REACH).map(area);
            Ok(Cells::Editable {
                cells: list_states(&cells),
                drawn: within_reach(drawn),
                grid: grid.and_then(within_reach),
                annotations: annotations::list(one, &source, &given),
                parts: parts(&given.colouring),
                hexagonal: given.rule.neighbourhood() == Neighbourhood::Hexagonal,
                rule: rule_name(given.rule.clone()),
                states: given.rule.states(),
            })
        })
    }
}

#[derive(Deserialize)]
pub struct DescribeBlock(BlockAt);

impl Ask for DescribeBlock {
    /// Empty if there is nothing that can be run, or if it would be an answer.
    type Reply = String;

    fn answer(self, notebook: &Notebook) -> Result<String, Fault> {
        self.0.read(notebook, |one| {
            if one.block().is_question() && is_students_copy(notebook.store) {
                return Ok(String::new());
            }
            let world = one.cells_or_tree().ok().and_then(|given| given.world);
            let is_sound = one.block().soundness != Soundness::NoPattern;
            let Some(world) = world.filter(|world| is_sound && world.population() > 0) else {
                return Ok(String::new());
            };
            if !world.rule.is_like_life() {
                return Ok(describe::subject(&one.words()?, &world, None));
            }
            let mut analysis = one.runner.analyse_briefly(&world).ok();
            let is_unknown = analysis
                .as_ref()
                .is_some_and(|it| it.class == Class::Unknown);
            if is_unknown && world.rule.is_life() && world.pattern.population() <= FULLY_ANALYSED {
                analysis = one.runner.analyse(&world).ok();
            }
            Ok(describe::subject(
                &one.words()?,
                &world,
                analysis.as_deref(),
            ))
        })
    }
}
