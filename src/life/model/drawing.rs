//! Cells drawn with a model's symbols.

use super::Model;
use super::tokens::Piece;
use crate::diagnostic::{Fault, listed};
use crate::life::values::MAX_SIDE;
use crate::life::{Cell, Pattern, Rect};

impl Model {
    /// A letter may be in either case, unless another state has that one.
    pub fn state_drawn_as(&self, symbol: char) -> Option<u8> {
        let find = |symbol: char| self.states.iter().position(|it| it.symbol == symbol);
        let other_case = symbol.to_uppercase().chain(symbol.to_lowercase());
        let found = [symbol].into_iter().chain(other_case).find_map(find);
        let background = matches!(symbol, '.' | '·').then_some(0);
        found.or(background).map(|state| state as u8)
    }

    /// The cells of some rows of symbols, and the rectangle that they are drawn in.
    pub fn read_drawing(&self, text: &str) -> Result<(Pattern, Rect), Fault> {
        let has_comments = self.state_drawn_as('#').is_none();
        let mut rows = Piece::whole(text).split(|letter| letter == '\n');
        rows.retain(|row| !(has_comments && row.text.starts_with('#')));
        let (mut cells, mut width) = (Vec::new(), 0);
        for (y, row) in (0..).zip(&rows) {
            let spelt = row.text.replace('…', "...");
            let is_spaced = spelt.split_whitespace().all(|it| it.chars().count() == 1);
            let mut x = 0;
            for (at, symbol) in row.text.char_indices() {
                let piece = row.slice(at..at + symbol.len_utf8());
                match (self.state_drawn_as(symbol), symbol) {
                    (Some(state), _) => {
                        cells.push((Cell::new(x, y), state));
                        x += 1;
                    }
                    (None, '…') => x += 3,
                    (None, '\u{fe0f}' | '\u{200b}') => {}
                    (None, _) if symbol.is_whitespace() && is_spaced => {}
                    (None, _) => return Err(self.unknown_symbol(piece)),
                }
                if x.max(y + 1) > MAX_SIDE {
                    let fault = piece.fault(format!("a drawing has up to {MAX_SIDE} cells a side"));
                    return Err(fault.hint("use `mix` and `fill`, or RLE"));
                }
            }
            width = width.max(x);
        }
        if rows.is_empty() {
            return Err(Fault::new("there is no pattern").hint(self.symbols()));
        }
        let drawn = Rect::new(0, 0, width, rows.len() as i64);
        Ok((Pattern::from_states(cells), drawn))
    }

    fn symbols(&self) -> String {
        let states = self.states.iter();
        let symbols = states.map(|state| format!("`{}` for {}", state.symbol, state.name));
        format!("draw with {}", listed(&Vec::from_iter(symbols)))
    }

    fn unknown_symbol(&self, symbol: Piece) -> Fault {
        let written = match symbol.text.trim() {
            "" => "a space".into(),
            _ => symbol.quoted(),
        };
        let message = format!("{written} is not a symbol of the model `{}`", self.name);
        symbol.fault(message).hint(self.symbols())
    }

    /// The rows of `area`, each ending its line.
    pub fn draw(&self, pattern: &Pattern, area: Rect) -> String {
        let mut text = String::new();
        for cell in area.cells() {
            let state = self.states.get(usize::from(pattern.state(cell)));
            text.push(state.map_or('?', |state| state.symbol));
            if cell.x + 1 == area.right() {
                text.push('\n');
            }
        }
        text
    }

    /// Another model's cells, by the names of their states. Models of two states need no names.
    pub fn adopt(&self, pattern: &Pattern, from: &Model) -> Result<Pattern, Fault> {
        if from.states.len() == 2 && self.states.len() == 2 {
            return Ok(pattern.clone());
        }
        let own = |state: &super::State| self.state(&state.name);
        let states: Vec<Result<u8, Fault>> = from.states.iter().map(own).collect();
        let cell = |(cell, state): (Cell, u8)| match states.get(usize::from(state)) {
            Some(Ok(state)) => Ok((cell, *state)),
            Some(Err(fault)) => Err(Fault {
                message: format!("{} in the model `{}`", fault.message, self.name),
                ..fault.clone()
            }
            .hint(format!("the cells were made for `{}`", from.name))),
            None => Ok((cell, state)),
        };
        let cells: Result<Vec<_>, Fault> = pattern.states().map(cell).collect();
        cells.map(Pattern::from_states)
    }
}
