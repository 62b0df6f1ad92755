//! Small pictures of a pupil's grid and of the right one. No mark relies on colour.

use std::collections::BTreeSet;

use crate::exercise::{Placing, Symbol};
use crate::life::{Cell, Pattern, Rect};
use crate::marking::GridAttempt;
use crate::scene::{Ink, Outline, Point, Scene, Stroke, Text};
use crate::words::Words;

/// The distance between rows of hexagons that are 1 wide, and from a centre to a corner.
const HEX_ROW: f32 = 0.866;
const HEX_RADIUS: f32 = 0.577;
const USUAL_SIDE: f32 = 96.0;
/// Two such pictures fit side by side on a page.
const LONGEST_SIDE: f32 = 235.0;
const LISTED_CELLS: usize = 12;

/// Where the cells of an area lie in its picture.
#[derive(Clone, Copy)]
pub struct CellLayout {
    pub area: Rect,
    pub hexagonal: bool,
    /// The width of a cell.
    pub side: f32,
}

impl CellLayout {
    fn of(grid: &GridAttempt) -> Self {
        let unit = Self {
            area: grid.area,
            hexagonal: grid.hexagonal,
            side: 1.0,
        };
        let (width, height) = unit.size();
        let cells = width.max(height).max(1.0);
        let (least, most) = match (grid.symbols.is_empty(), grid.signs.is_empty()) {
            (true, true) => (8.0, 15.0),
            (false, false) => (20.0, 20.0),
            _ => (14.0, 15.0),
        };
        let side = (USUAL_SIDE / cells).clamp(least, most);
        Self {
            side: side.min(LONGEST_SIDE / cells),
            ..unit
        }
    }

    fn size(self) -> Point {
        let (width, height) = (self.area.width as f32, self.area.height as f32);
        let (width, height) = if self.hexagonal {
            let between = height - 1.0;
            (width + between / 2.0, between * HEX_ROW + 2.0 * HEX_RADIUS)
        } else {
            (width, height)
        };
        (width * self.side, height * self.side)
    }

    pub fn centre(self, cell: Cell) -> Point {
        let (x, y) = ((cell.x - self.area.x) as f32, (cell.y - self.area.y) as f32);
        let (x, y) = if self.hexagonal {
            let slant = (self.area.height as f32 - 1.0 - y) / 2.0;
            (x + 0.5 + slant, y * HEX_ROW + HEX_RADIUS)
        } else {
            (x + 0.5, y + 0.5)
        };
        (x * self.side, y * self.side)
    }

    /// A cell's shape, at `share` of its size.
    pub fn shape(self, cell: Cell, share: f32) -> Outline {
        let ((x, y), side) = (self.centre(cell), self.side * share);
        if !self.hexagonal {
            return Outline::Rect {
                corner: (x - side / 2.0, y - side / 2.0),
                size: (side, side),
            };
        }
        let corners = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
        let corner = |(dx, dy): (i8, i8)| {
            let (dx, dy) = (f32::from(dx), f32::from(dy) * HEX_RADIUS);
            (x + dx * side / 2.0, y + dy * side / 2.0)
        };
        Outline::Polygon(corners.map(corner).into())
    }

    pub fn ring(self, cell: Cell, share: f32) -> Outline {
        Outline::Circle {
            centre: self.centre(cell),
            radius: self.side * share / 2.0,
        }
    }

    /// A diagonal that rises to the right, or with `slope` -1 falls.
    fn diagonal(self, cell: Cell, share: f32, slope: f32) -> Outline {
        let ((x, y), reach) = (self.centre(cell), self.side * share / 2.0);
        let rise = reach * slope;
        Outline::Line(vec![(x - reach, y + rise), (x + reach, y - rise)])
    }

    pub fn empty_grid(self) -> Scene {
        let (width, height) = self.size();
        let mut scene = Scene::new(width, height);
        let stroke = Stroke::new(Ink::Frame, 0.4);
        if self.hexagonal {
            scene.stroke(self.area.cells().map(|it| self.shape(it, 1.0)), stroke);
            return scene;
        }
        let steps = |count: i64| (0..=count).map(move |step| step as f32 * self.side);
        let down = steps(self.area.width).map(|x| vec![(x, 0.0), (x, height)]);
        let across = steps(self.area.height).map(|y| vec![(0.0, y), (width, y)]);
        scene.stroke(down.chain(across).map(Outline::Line), stroke);
        scene
    }

    /// The cells that were given and `cells`, each with its state's symbol.
    fn grid_of_states(self, grid: &GridAttempt, cells: &Pattern) -> Scene {
        let (mut scene, shown) = (
            self.empty_grid(),
            cells.union(&grid.given).cropped(self.area),
        );
        let placing = if grid.signs.is_empty() {
            Placing::Middle
        } else {
            Placing::Aside
        };
        for (state, symbol) in (0..).zip(&grid.symbols) {
            let own = || shown.states().filter(|it| it.1 == state).map(|it| it.0);
            symbol.paint(
                &mut scene,
                own().map(|it| self.shape(it, Symbol::SHARE)),
                self.side,
            );
            for cell in own() {
                scene.write(symbol.text(self.centre(cell), self.side, placing, self.hexagonal));
            }
        }
        scene
    }

    /// The live cells that were given are grey, and the others in `ink`. A copier keeps their rims.
    fn filled_grid(self, given: &Pattern, cells: &Pattern, ink: Ink) -> Scene {
        let mut scene = self.empty_grid();
        let shapes = |pattern: &Pattern, is_given: bool, is_alive: bool| -> Vec<Outline> {
            let chosen = pattern.states().filter(|&(cell, state)| {
                self.area.contains(cell)
                    && (given.state(cell) != 0) == is_given
                    && (state == 1) == is_alive
            });
            chosen.map(|(cell, _)| self.shape(cell, 0.8)).collect()
        };
        let rim = |ink| Some(Stroke::new(ink, self.side / 22.0));
        scene.paint(shapes(given, true, true), Some(Ink::Given), rim(Ink::Frame));
        scene.paint(shapes(cells, false, true), Some(ink), rim(Ink::Text));
        let dying = [shapes(given, true, false), shapes(cells, false, false)];
        scene.fill(dying.concat(), Ink::Shade4);
        scene
    }
}

/// What the pupil drew and wrote. A wrong cell is crossed, or struck through if it holds a sign.
pub fn pupils_grid(grid: &GridAttempt) -> Scene {
    let layout = CellLayout::of(grid);
    // Signs could not be read on black cells.
    let has_states = !grid.symbols.is_empty();
    let is_black = grid.signs.is_empty() && !has_states;
    let ink = if is_black { Ink::Text } else { Ink::Answer };
    let mut scene = if has_states {
        layout.grid_of_states(grid, &grid.drawn)
    } else {
        layout.filled_grid(&grid.given, &grid.drawn, ink)
    };
    let mut signs = Vec::new();
    for (cell, sign) in grid.signs.iter().filter(|it| grid.area.contains(it.0)) {
        match sign.as_str() {
            "o" => signs.push(layout.ring(*cell, 0.86)),
            "x" => signs.extend([1.0, -1.0].map(|slope| layout.diagonal(*cell, 0.45, slope))),
            digit => {
                let size = if has_states { 0.5 } else { 0.66 } * layout.side;
                scene.write(Text::centred(digit, layout.centre(*cell), size, Ink::Text));
            }
        }
    }
    scene.stroke(signs, Stroke::new(Ink::Text, layout.side / 12.0));
    let lettered = grid
        .drawn
        .states()
        .chain(grid.given.states())
        .filter(|_| has_states);
    let signed = grid.signs.iter().map(|it| it.0);
    let signed: BTreeSet<Cell> = signed.chain(lettered.map(|it| it.0)).collect();
    let (struck, crossed): (Vec<Cell>, Vec<Cell>) =
        wrong_cells(grid).iter().partition(|it| signed.contains(it));
    let cross = |&cell: &Cell| [1.0, -1.0].map(|slope| layout.diagonal(cell, 0.48, slope));
    let frames = struck.iter().map(|&cell| layout.shape(cell, 0.96));
    let heavy = |ink| Stroke::new(ink, layout.side / 8.0);
    let is_on_black =
        |&cell: &Cell| is_black && grid.drawn.is_alive(cell) && grid.given.state(cell) == 0;
    let (light, dark): (Vec<Cell>, Vec<Cell>) = crossed.into_iter().partition(is_on_black);
    scene.stroke(light.iter().flat_map(cross), heavy(Ink::Paper));
    scene.stroke(dark.iter().flat_map(cross).chain(frames), heavy(Ink::Text));
    let strikes = struck.iter().map(|&cell| layout.diagonal(cell, 0.9, 1.0));
    scene.stroke(strikes, Stroke::new(Ink::Warm, layout.side / 24.0));
    scene
}

pub fn right_grid(grid: &GridAttempt, key: &Pattern) -> Scene {
    let layout = CellLayout::of(grid);
    if grid.symbols.is_empty() {
        layout.filled_grid(&grid.given, key, Ink::Text)
    } else {
        layout.grid_of_states(grid, key)
    }
}

pub fn wrong_cells(grid: &GridAttempt) -> &[Cell] {
    grid.comparison.as_ref().map_or(&[], |it| &it.wrong)
}

/// The size of a grid, and how many of `cells` and the given ones are alive, or their states.
pub fn described(words: &Words, grid: &GridAttempt, cells: &Pattern) -> String {
    if !grid.symbols.is_empty() {
        return Symbol::described(&grid.symbols, words, &cells.union(&grid.given), grid.area);
    }
    let (width, height) = (grid.area.width, grid.area.height);
    let alive = cells.union(&grid.given).population();
    words.count("alt.grid", alive, &[("width", &width), ("height", &height)])
}

/// The first few, such as "row 1, column 2; row 3, column 1".
pub fn places(words: &Words, area: Rect, cells: &[Cell]) -> String {
    let place = |cell: &Cell| {
        let (row, column) = (cell.y - area.y + 1, cell.x - area.x + 1);
        words.fill("task.mistake.brief", &[("row", &row), ("column", &column)])
    };
    let mut places: Vec<String> = cells.iter().take(LISTED_CELLS).map(place).collect();
    places.extend((cells.len() > LISTED_CELLS).then(|| "…".into()));
    places.join("; ")
}
