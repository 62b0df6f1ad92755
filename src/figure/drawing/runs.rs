//! Paints a model's full grid of small cells as runs, and a vast one as a sample.

use std::cmp::Reverse;

use super::board::Board;
use super::face::{Face, Faces};
use crate::life::Cell;
use crate::scene::{Ink, Outline, Palette, Scene};

/// No printer or screen shows smaller dots than this, in points.
const LEAST_DOT: f32 = 0.75;
/// So few cells are cheap enough to draw one by one, however small.
const ALWAYS_WHOLE: i64 = 200 * 200;

/// Dots in reading order. Each is 0 for the background, or else its place in `inks` plus one.
struct Dots {
    width: usize,
    values: Vec<u8>,
    inks: Vec<Ink>,
}

impl Dots {
    fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.inks.len() + 1];
        for &value in &self.values {
            counts[usize::from(value)] += 1;
        }
        counts
    }

    /// A dot for each square of `side` by `side`. Its corner stands for it, which keeps the shares
    /// true, unless it holds something so rare that it would be lost, such as the front of a fire.
    fn sampled(self, side: usize) -> Self {
        let counts = self.counts();
        let is_rare = |count: &usize| count * side * side * 8 < self.values.len();
        let is_rare = Vec::from_iter(counts.iter().map(is_rare));
        let mut values = Vec::new();
        for band in self.values.chunks(self.width * side) {
            let start = values.len();
            values.extend(band[..self.width].iter().step_by(side));
            for row in band.chunks(self.width) {
                for (x, &value) in row.iter().enumerate() {
                    let own = usize::from(value);
                    if is_rare[own] && counts[own] < counts[usize::from(values[start + x / side])] {
                        values[start + x / side] = value;
                    }
                }
            }
        }
        Self {
            width: self.width.div_ceil(side),
            values,
            inks: self.inks,
        }
    }
}

impl Board {
    pub(super) fn paints_runs(&self) -> bool {
        self.states.is_some() && !self.has_gaps() && !self.has_motifs()
    }

    /// How many cells wide one dot is.
    pub(super) fn dot_side(&self) -> usize {
        let is_small = self.area.width * self.area.height <= ALWAYS_WHOLE;
        if self.shows_every_cell || is_small || !self.paints_runs() {
            return 1;
        }
        (LEAST_DOT / self.cell).ceil().max(1.0) as usize
    }

    fn dots(&self, faces: &Faces) -> Dots {
        let mut inks = Vec::new();
        let mut number = |ink: Ink| {
            let place = inks.iter().position(|&other| other == ink);
            if place.is_none() {
                inks.push(ink);
            }
            place.map_or(inks.len(), |place| place + 1) as u8
        };
        let value = |(index, &byte): (usize, &u8)| match faces.hues.get(index) {
            Some(&Some(hue)) => number(self.style(hue).cell),
            _ => Face(byte).tone().ink().map_or(0, &mut number),
        };
        Dots {
            width: faces.area.width as usize,
            values: faces.bytes.iter().enumerate().map(value).collect(),
            inks,
        }
    }

    /// A common ink also lies under all that are darker, so no paper shows in the seams between
    /// them. It shows at their edges, where a rare one would mislead: every tree would seem alight.
    pub(super) fn paint_runs(&self, scene: &mut Scene, faces: &Faces) {
        let (side, area, at) = (self.dot_side(), faces.area, self.locator());
        let mut dots = self.dots(faces);
        if side > 1 {
            dots = dots.sampled(side);
        }
        let mut order = Vec::from_iter(1..=dots.inks.len());
        order.sort_by_key(|&value| Reverse(Palette::Colour.grey(dots.inks[value - 1])));
        let mut is_covered = vec![true; dots.inks.len() + 1];
        is_covered[0] = false;
        let counts = dots.counts();
        for value in order {
            let is_common = 4 * counts[value] >= dots.values.len() - counts[0];
            let covers = |&other: &u8| {
                usize::from(other) == value || is_common && is_covered[usize::from(other)]
            };
            let mut runs = Vec::new();
            for (row, y) in dots.values.chunks(dots.width).zip((0..).step_by(side)) {
                let height = (area.height - y).min(side as i64) as f32;
                let mut x = 0;
                for run in row.chunk_by(|a, b| covers(a) == covers(b)) {
                    let width = (area.width - x).min((run.len() * side) as i64);
                    if covers(&run[0]) {
                        let (left, middle) =
                            at(Cell::new(area.x + x, area.y + y), 0.0, height / 2.0);
                        let size = (width as f32 * self.cell, height * self.row_height());
                        let corner = (left, middle - size.1 / 2.0);
                        runs.push(Outline::Rect { corner, size });
                    }
                    x += width;
                }
            }
            scene.fill(runs, dots.inks[value - 1]);
            is_covered[value] = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::drawing::Tone;
    use crate::life::model::named;
    use crate::life::{Pattern, Rect, Rule};

    /// The ink of the last run that holds a cell's centre.
    fn ink_at(board: &Board, scene: &Scene, cell: Cell) -> Ink {
        let (x, y) = board.locator()(cell, 0.5, 0.5);
        let holds = |outline: &Outline| match *outline {
            Outline::Rect { corner, size } => {
                (corner.0..corner.0 + size.0).contains(&x)
                    && (corner.1..corner.1 + size.1).contains(&y)
            }
            _ => false,
        };
        let top = scene.paths.iter().rfind(|it| it.outlines.iter().any(holds));
        top.and_then(|path| path.fill).unwrap_or(board.paper())
    }

    fn painted(area: Rect, cell: f32, pattern: &Pattern) -> (Rule, Board, Scene) {
        let rule = Rule::from(named::find("forest fire").unwrap());
        let (board, mut scene) = (Board::new(area, cell, &rule, 9.0), Scene::default());
        board.paint_faces(&mut scene, &Faces::of(pattern, area, Tone::Alive, &rule));
        (rule, board, scene)
    }

    fn noise(cell: Cell, states: i64) -> u8 {
        ((cell.x * cell.x * 31 + cell.y * cell.y * 17 + cell.x * cell.y) % 101 % states)
            .unsigned_abs() as u8
    }

    #[test]
    fn runs_give_each_cell_the_ink_of_its_state() {
        let area = Rect::new(-7, 3, 23, 17);
        let pattern = Pattern::from_states(area.cells().map(|cell| (cell, noise(cell, 4))));
        let (rule, board, scene) = painted(area, 2.0, &pattern);
        for cell in area.cells() {
            let wanted = board
                .states
                .unwrap()
                .ink(rule.model().unwrap(), pattern.state(cell));
            assert_eq!(ink_at(&board, &scene, cell), wanted, "{cell:?}");
        }
    }

    #[test]
    fn a_sample_is_small_and_keeps_a_rare_cell() {
        let (area, spark) = (Rect::new(0, 0, 301, 301), Cell::new(150, 299));
        let state = |cell| (cell, if cell == spark { 2 } else { noise(cell, 2) });
        let (rule, board, scene) =
            painted(area, 0.2, &Pattern::from_states(area.cells().map(state)));
        assert!(
            scene
                .paths
                .iter()
                .map(|it| it.outlines.len())
                .sum::<usize>()
                < 3000
        );
        let fire = board.states.unwrap().ink(rule.model().unwrap(), 2);
        assert_eq!(ink_at(&board, &scene, spark), fire);
    }
}
