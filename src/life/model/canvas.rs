//! Turns a [`Start`] into cells.

use super::dice::{self, Dice};
use super::start::Start;
use crate::diagnostic::Fault;
use crate::life::values::MAX_SIDE;
use crate::life::{Cell, Grid, Pattern, Rect};

/// Of those beyond the first two states, which take 24 bytes each.
const MAX_LATER_CELLS: usize = 5_000_000;

impl Start {
    /// Whether it sets any cells besides its drawing's.
    pub fn lays_out(&self) -> bool {
        !self.mix.is_empty() || !self.fills.is_empty()
    }

    /// The rectangle that the mix and the fills lie in.
    pub fn canvas(&self, grid: Grid) -> Result<Rect, Fault> {
        let mut canvas = match grid.area() {
            _ if self.mix.is_empty() => Rect::default(),
            Some(area) => area,
            None => {
                return Err(Fault::new("`mix` needs a bounded grid to fill")
                    .hint("add a line such as `grid: box 50x50` or `grid: torus 50x50`"));
            }
        };
        for fill in &self.fills {
            canvas = canvas.union(fill.area(grid.area())?);
        }
        if canvas.width.max(canvas.height) > MAX_SIDE {
            let (width, height) = (canvas.width, canvas.height);
            return Err(
                Fault::new(format!("{width} by {height} cells are too many to fill"))
                    .hint(format!("each side may be up to {MAX_SIDE}")),
            );
        }
        Ok(canvas)
    }

    /// A cell's throw does not depend on the shares, so raising the first only adds to its cells.
    pub fn pattern(&self, grid: Grid, seed: u64) -> Result<Pattern, Fault> {
        let canvas = self.canvas(grid)?;
        let mut states = self.mixed(canvas, seed);
        let index = |cell: Cell| ((cell.y - canvas.y) * canvas.width + cell.x - canvas.x) as usize;
        for (cell, state) in self.drawing.cropped(canvas).states() {
            states[index(cell)] = state;
        }
        for fill in &self.fills {
            let area = fill.area(grid.area())?;
            for y in area.y..area.bottom() {
                states[index(Cell::new(area.x, y))..][..area.width as usize].fill(fill.state);
            }
        }
        if states.iter().filter(|&&state| state > 1).count() > MAX_LATER_CELLS {
            return Err(Fault::new("the pattern has too many cells").hint("use a smaller grid"));
        }
        let outside = self.drawing.states();
        let outside = outside.filter(|&(cell, _)| !canvas.contains(cell));
        Ok(Pattern::from_rows(canvas, &states).union(&Pattern::from_states(outside)))
    }

    fn mixed(&self, canvas: Rect, seed: u64) -> Vec<u8> {
        let mut states = vec![0; (canvas.width * canvas.height) as usize];
        if self.mix.is_empty() {
            return states;
        }
        let (mut total, mut bounds) = (0.0, Vec::new());
        for &(state, share) in &self.mix {
            total += share.0;
            let highest = dice::threshold(total).checked_sub(1);
            bounds.extend(highest.map(|it| (state, it.try_into().unwrap_or(u32::MAX))));
        }
        let (dice, mut throws) = (Dice::for_mix(seed), vec![0; canvas.width as usize]);
        for (y, row) in (canvas.y..).zip(states.chunks_mut(canvas.width as usize)) {
            let dice = dice.row(y);
            for (column, throw) in throws.iter_mut().enumerate() {
                *throw = dice.throw(canvas.x + column as i64);
            }
            for &(state, highest) in bounds.iter().rev() {
                for (cell, &throw) in row.iter_mut().zip(&throws) {
                    *cell = if throw <= highest { state } else { *cell };
                }
            }
        }
        states
    }
}
