//! A pattern as it was written down, before a rule and a grid are settled.

use std::sync::Arc;

use super::rule_text::Marks;
use crate::diagnostic::{Fault, Span};
use crate::life::{Cell, Grid, GridShape, Pattern, Rect, Rule, Tree, Update, World};

/// More warnings than this about one pattern would only bury the first.
const MAX_WARNINGS: usize = 5;

/// The top-left cell as drawn is 0,0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    pub pattern: Pattern,
    /// Holds the cells in place of `pattern`, until they are unfolded. Only `read_folded` gives one.
    pub tree: Option<Arc<Tree>>,
    /// The header's or the drawn grid's size. It holds every cell.
    pub drawn: Rect,
    /// The cells written as `?`, in reading order.
    pub unknown: Vec<Cell>,
    pub rule: Option<Rule>,
    pub grid: Option<GridShape>,
    pub history: History,
    pub warnings: Vec<Fault>,
    pub(super) notes: Notes,
}

/// The cells that LifeHistory's extra states point out, alive or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct History {
    /// They were alive earlier.
    pub envelope: Pattern,
    pub marked: Pattern,
}

impl History {
    /// A file with more such cells than this keeps none: no view could show them.
    pub(super) const MAX_CELLS: u64 = 1_000_000;

    pub(super) fn is_envelope(state: u8) -> bool {
        state == 2
    }

    pub(super) fn is_marked(state: u8) -> bool {
        matches!(state, 3..=5 | 7 | 8)
    }

    /// With both sets of cells changed alike.
    pub fn map(&self, change: impl Fn(&Pattern) -> Pattern) -> Self {
        Self {
            envelope: change(&self.envelope),
            marked: change(&self.marked),
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.envelope = self.envelope.union(&other.envelope);
        self.marked = self.marked.union(&other.marked);
    }
}

/// What a file says beyond its cells, rule and grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// The cell that the file's own coordinates call 0,0, where its own grid is centred.
    pub centre: Option<Cell>,
    /// The size in an RLE header, by which Golly places a pattern even when it is wrong.
    pub header: Option<Rect>,
    pub marks: Option<Marks>,
    /// An author's model, which the file may name as its rule.
    pub model: Option<Rule>,
    pub rule_at: Option<Span>,
    pub first_unknown_at: Option<Span>,
    pub highest_state_at: Option<Span>,
}

impl Drawing {
    /// What an elementary rule starts from if it is given nothing.
    pub fn one_cell() -> Self {
        Self::within(Pattern::from_iter([Cell::default()]), Rect::new(0, 0, 1, 1))
    }

    /// A pattern that came from no text, drawn from 0,0 or from its own corner if that is further
    /// out.
    pub fn of(pattern: Pattern) -> Self {
        let drawn = pattern
            .bounds()
            .map_or_else(Rect::default, |bounds| bounds.union(Rect::new(0, 0, 1, 1)));
        Self {
            pattern,
            drawn,
            ..Self::default()
        }
    }

    /// A pattern that came from no text, with the rectangle that counts as its drawing.
    pub fn within(pattern: Pattern, drawn: Rect) -> Self {
        Self {
            pattern,
            drawn,
            ..Self::default()
        }
    }

    /// Settles the rule and grid: `rule` and `grid` beat the drawing's own, and `fallback` serves
    /// if neither names a rule.
    /// A fault's span, if it has one, is in the text that was read.
    pub fn world(
        mut self,
        rule: Option<Rule>,
        grid: Option<GridShape>,
        fallback: Rule,
    ) -> Result<World, Fault> {
        if !self.unknown.is_empty() {
            let fault = Fault::new("`?` is an unknown cell, which only the solver accepts");
            return Err(Fault {
                span: self.notes.first_unknown_at,
                ..fault
            }
            .hint("make the cell dead (`.`) or alive (`O`)"));
        }
        let settled = rule.clone().or(self.rule.clone()).unwrap_or(fallback);
        let rule_at = (self.notes.rule_at.clone()).filter(|_| rule.is_none() && grid.is_none());
        if let Some(tree) = self.tree.clone() {
            let folded = World::folded(tree, settled.clone(), self.placed(grid));
            if folded.is_ok() || self.unfold().is_err() {
                let span = rule_at;
                return folded.map_err(|fault| Fault { span, ..fault });
            }
        }
        let placed = self.placed(grid);
        let span = if self
            .pattern
            .dying()
            .iter()
            .any(|&(_, state)| u16::from(state) >= settled.states())
        {
            self.notes.highest_state_at
        } else {
            rule_at
        };
        World::new(self.pattern, settled, placed, Update::Simultaneous)
            .map_err(|fault| Fault { span, ..fault })
    }

    /// Lays `grid`, or else the drawing's own, around the drawing. A file's position holds only on
    /// its own grid.
    pub fn placed(&self, grid: Option<GridShape>) -> Grid {
        let shape = grid.or(self.grid).unwrap_or_default();
        if shape == GridShape::Plane {
            return Grid::Plane;
        }
        if Some(shape) == self.grid {
            return match self.notes.centre {
                Some(centre) => shape.centred_on(centre),
                None => shape.place(self.notes.header.unwrap_or(self.drawn)),
            };
        }
        let whole = shape.place(self.drawn);
        // An empty margin need not fit.
        self.pattern
            .bounds()
            .filter(|&cells| whole.check_fit(cells).is_err())
            .map_or(whole, |cells| shape.place(cells))
    }

    pub(super) fn warn(&mut self, warning: Fault) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning);
        }
    }

    /// Takes cells that come with coordinates of their own, moving their corner to 0,0.
    pub(super) fn set_positioned(&mut self, pattern: &Pattern, drawn: Rect) {
        let drawn = drawn.union(pattern.bounds().unwrap_or_default());
        self.pattern = pattern.translated(-drawn.x, -drawn.y);
        self.history = self
            .history
            .map(|cells| cells.translated(-drawn.x, -drawn.y));
        self.drawn = Rect::new(0, 0, drawn.width, drawn.height);
        self.notes.centre = Some(Cell::new(-drawn.x, -drawn.y));
    }
}
