//! The generations of one row, each below the one before.
//!
//! A cell keeps its x. Its y is its generation, as long as none is left out.

use std::cell::RefCell;

use super::board::Board;
use super::input::FigureInput;
use crate::block::{Opt, Options, Show, View};
use crate::diagnostic::Fault;
use crate::life::{Grid, Pattern, Rect, Topology, Word, World};
use crate::runner::price;
use crate::scene::{Anchor, Ink, Scene, Text, font};

/// Of a picture of the endless row, which may widen by two cells in every generation.
const LAST_GENERATION: u64 = 100_000;
const NUMBER_GAP: f32 = 3.0;

pub struct History {
    pub cells: Pattern,
    /// Whether the columns leave out cells that differ from the empty row's.
    pub is_clipped: bool,
}

/// The columns that the world's cells may have an effect on up to generation `last`.
pub fn reach(world: &World, drawn: Option<Rect>, last: u64) -> Result<Rect, Fault> {
    if let Some(area) = world.grid.area() {
        return Ok(area);
    }
    if last > LAST_GENERATION {
        return Err(Fault::new(format!(
            "the endless row can be drawn only up to generation {LAST_GENERATION}"
        ))
        .hint("ask for fewer generations, or use a ring, such as `grid: torus 200x1`"));
    }
    let bounds = world.pattern.bounds().unwrap_or_default();
    let start = bounds.union(drawn.unwrap_or_default());
    let last = last as i64;
    let width = start.width.max(1) + 2 * last;
    Ok(Rect::new(start.x - last, bounds.y, width, 1))
}

/// These columns, with a row for each generation.
pub fn area(columns: Rect, generations: &[u64]) -> Rect {
    let top = generations[0].min(1 << 60) as i64;
    Rect::new(columns.x, top, columns.width, generations.len() as i64)
}

impl History {
    pub fn of(
        input: &FigureInput,
        world: &World,
        generations: &[u64],
        area: Rect,
    ) -> Result<Self, Fault> {
        let runner = input.runner;
        runner.charge(price::PANEL_CELL * (area.width * area.height) as u64)?;
        let reach = reach(world, None, generations[generations.len() - 1])?;
        let columns = Rect::new(area.x, reach.y, area.width, 1);
        let mut world = world.clone();
        let mut is_clipped = world.grid != Grid::Plane && !columns.encloses(reach);
        let is_filled = world.fills_endless_row();
        if is_filled {
            // Nothing reaches the join of so wide a ring, so its cells are the endless row's.
            let (topology, area) = (Topology::Torus, reach.union(columns));
            world.grid = Grid::Bounded { topology, area };
            is_clipped = !columns.encloses(reach);
        }
        let (mut run, mut words) = (runner.run(&world)?, Vec::new());
        for (y, &generation) in (area.y..).zip(generations) {
            let row = run.window(generation, columns)?;
            is_clipped |= !is_filled && run.population() > row.population().into();
            words.extend(row.words().iter().map(|&word| Word { y, ..word }));
        }
        let cells = Pattern::from_words(words);
        runner.charge(price::RECORDED_CELL * cells.population())?;
        Ok(Self { cells, is_clipped })
    }

    /// The live cells of each row, such as "1, 3, 3".
    pub fn counts(&self, area: Rect) -> String {
        let row = |y| self.cells.cropped(Rect::new(area.x, y, area.width, 1));
        let counts = (area.y..area.bottom()).map(|y| row(y).population().to_string());
        Vec::from_iter(counts).join(", ")
    }
}

/// The columns of the author's `view`, as far as the grid has them.
pub fn chosen_columns(input: &FigureInput, world: &World) -> Option<Rect> {
    let View::Fixed(view) = input.options.view else {
        return None;
    };
    let Some(grid) = world.grid.area() else {
        return Some(view);
    };
    let shown = Rect::new(view.x, grid.y, view.width, 1).intersection(grid);
    if shown.is_none() {
        let hint = format!("its columns are {} to {}", grid.x, grid.right() - 1);
        let fault = Fault::new("this view lies outside the grid, which is shown instead");
        input.warn(Opt::View, fault.hint(hint));
    }
    shown
}

/// The grid drawn out past the top and bottom of `area`, so that only its two ends get edges.
pub fn ends(grid: Grid, area: Rect) -> Grid {
    match grid {
        Grid::Plane => grid,
        Grid::Bounded {
            topology,
            area: row,
        } => Grid::Bounded {
            topology: match topology {
                Topology::Box => topology,
                _ => Topology::Torus,
            },
            area: Rect::new(row.x, area.y - 1, row.width, area.height + 2),
        },
    }
}

/// What of `show` has a meaning on a row. It warns of the rest.
pub fn shown(input: &FigureInput) -> Show {
    let show = input.options.show;
    let of_grids = [show.counts, show.changes, show.age, show.trail];
    if of_grids.contains(&true) || show.lanes || show.rotor || show.sparks {
        let fault = Fault::new("an elementary rule shows only `coordinates` and `edges`");
        input.warn(Opt::Show, fault.hint("remove the others"));
    }
    Show {
        coordinates: show.coordinates,
        edges: show.edges,
        ..Show::default()
    }
}

/// Makes something as if the block had these options.
pub fn with_options<T>(
    input: &FigureInput,
    options: &Options,
    make: impl FnOnce(&FigureInput) -> T,
) -> T {
    let inner = FigureInput {
        options,
        remarks: RefCell::new(input.remarks.take()),
        ..*input
    };
    let made = make(&inner);
    input.remarks.replace(inner.remarks.take());
    made
}

/// The generations' numbers, to the left of a board.
pub struct RowNumbers<'a> {
    generations: &'a [u64],
    size: f32,
    /// By how much the board moves right.
    pub width: f32,
}

impl<'a> RowNumbers<'a> {
    /// With `show: coordinates`, the board numbers its own rows.
    pub fn new(input: &FigureInput, generations: &'a [u64]) -> Self {
        let (size, is_needed) = (0.85 * input.label_size(), !input.options.show.coordinates);
        let generations = if is_needed { generations } else { &[] };
        let width = |last: &u64| font::width(&last.to_string(), size, false) + NUMBER_GAP;
        Self {
            generations,
            size,
            width: generations.last().map_or(0.0, width),
        }
    }

    /// `picture` is the board's. Where rows are thin, only round numbers are written.
    pub fn beside(&self, board: &Board, picture: &Scene) -> Scene {
        let (width, height) = board.size();
        let (_, shift) = board.with_marks(Scene::new(width, height), None);
        let mut steps = (0..6).flat_map(|power| [1, 2, 5].map(|it| it * 10usize.pow(power)));
        let step = steps.find(|&step| {
            let room = if step == 1 { 1.1 } else { 2.2 };
            step as f32 * board.cell >= room * self.size
        });
        // The first and last numbers stand out beyond thin rows.
        let overhang = self.overhang(board);
        let mut scene = Scene::new(self.width + picture.width, picture.height + 2.0 * overhang);
        scene.place(picture, (self.width, overhang));
        let (at, rows) = (board.locator(), self.generations.iter().enumerate());
        for (row, generation) in rows.step_by(step.unwrap_or(usize::MAX)) {
            let middle = at(board.area.corner(), 0.0, row as f32 + 0.5).1;
            let end = (
                self.width + shift.0 - NUMBER_GAP,
                overhang + shift.1 + middle,
            );
            let number = Text::centred(generation.to_string(), end, self.size, Ink::Muted);
            scene.write(number.anchor(Anchor::End));
        }
        scene
    }

    /// By how much the board moves down.
    pub fn overhang(&self, board: &Board) -> f32 {
        ((self.size - board.cell) / 2.0).max(0.0)
    }
}
