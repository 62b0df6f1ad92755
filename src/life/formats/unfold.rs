//! Turns a drawing's tree into a list of cells, if they are few enough.

use super::canvas::{Canvas, MAX_CELLS, too_many_cells};
use super::{Drawing, History};
use crate::diagnostic::Fault;
use crate::life::{Cell, Pattern, Tree, Word};

impl Drawing {
    /// Moves the cells of its tree, if it has one, into its pattern. If that fails, nothing changes.
    pub fn unfold(&mut self) -> Result<(), Fault> {
        let Some(tree) = &self.tree else {
            return Ok(());
        };
        if tree.visits() > MAX_CELLS || tree.population() > MAX_CELLS.into() {
            return Err(too_many_cells());
        }
        self.pattern = cells(tree, &|state| tree.state(state))?;
        if self.notes.marks.is_some() && tree.visits() <= History::MAX_CELLS {
            let those = |test: fn(u8) -> bool| cells(tree, &|state| test(state).into());
            self.history = History {
                envelope: those(History::is_envelope).unwrap_or_default(),
                marked: those(History::is_marked).unwrap_or_default(),
            };
        }
        self.tree = None;
        Ok(())
    }

    /// The same, for what cannot do without every cell.
    pub fn unfolded(mut self) -> Result<Self, Fault> {
        self.unfold().map(|()| self)
    }
}

/// `read` gives the state to draw for each that is written.
fn cells(tree: &Tree, read: &dyn Fn(u8) -> u8) -> Result<Pattern, Fault> {
    let (mut canvas, mut outcome) = (Canvas::default(), Ok(()));
    let half = 1 << (tree.root().level - 1);
    let corner = Cell::new(-half, -half);
    tree.walk(tree.root(), corner, &mut |start, bits, written| {
        if outcome.is_ok() {
            outcome = draw(&mut canvas, start, bits, read(written));
        }
    });
    let shift = match tree.population() {
        0 => Cell::default(),
        _ => tree.centre(),
    };
    outcome.map(|()| canvas.finish().translated(shift.x, shift.y))
}

/// Only live cells come more than one at a time.
fn draw(canvas: &mut Canvas, start: Cell, bits: u8, state: u8) -> Result<(), Fault> {
    if state != 1 {
        return canvas.run(start, 1, state);
    }
    // A lone leaf is centred on 0,0, so it straddles two words.
    let wide = u128::from(bits) << (start.x & 63);
    for (column, bits) in (start.x >> 6..).zip([wide as u64, (wide >> 64) as u64]) {
        let y = start.y;
        canvas.word(Word { y, column, bits })?;
    }
    Ok(())
}
