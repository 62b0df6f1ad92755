//! What a block is about, once its names are followed and its dice are thrown.

use std::hash::{Hash, Hasher};

use super::chart_data::ChartData;
use super::colouring::Colouring;
use super::modelled::Setup;
use crate::life::formats::{Drawing, History};
use crate::life::model::{Real, Start, Unit};
use crate::life::{Cell, Grid, GridShape, Rect, Rule, Update, World};
use crate::runner::SearchResult;
use crate::solve::Problem;

#[derive(Clone, Debug, Default)]
pub struct Subject {
    pub world: World,
    /// Under a model, what `world` was made from.
    pub setup: Option<Setup>,
    pub markings: Markings,
    /// The drawing, with its dead margins; `None` if the block gives no pattern.
    pub drawn: Option<Rect>,
    /// The worlds that a list of patterns, rules, grids or updates gives, or that are dealt.
    pub members: Vec<Member>,
    /// For whatever else the block leaves to chance.
    pub seed: u64,
    /// What an exercise's `seed` is made from, so `seed` stands for it in digests.
    pub turn: Turn,
    /// The catalogue's name, if it was taken from there unchanged.
    pub catalogue_name: Option<&'static str>,
    /// Of a `solve` block.
    pub search: Option<Search>,
    /// Of a chart.
    pub data: Option<ChartData>,
}

/// What a pattern brings to its pictures besides its cells.
#[derive(Clone, Debug, Default, Hash)]
pub struct Markings {
    pub colouring: Colouring,
    pub history: History,
}

/// A block's cells as an editor needs them: even if they do not suit their rule or grid.
pub struct GivenCells {
    /// It has a tree only if that is too large to unfold, or is shown zoomed out.
    pub drawing: Drawing,
    pub colouring: Colouring,
    pub rule: Rule,
    pub grid: Grid,
    /// If they can be run.
    pub world: Option<World>,
    /// Under a model, what the world's cells are made from.
    pub start: Option<Start>,
}

/// For an exercise that deals its versions to the sheets in turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Turn {
    /// The same on every sheet.
    pub seed: u64,
    pub sheet: usize,
}

impl Subject {
    /// The members' worlds, or else its own.
    pub fn worlds(&self) -> Vec<&World> {
        if self.members.is_empty() {
            vec![&self.world]
        } else {
            self.members.iter().map(|member| &member.world).collect()
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Member {
    pub label: Label,
    pub world: World,
    pub markings: Markings,
}

/// What sets a member apart from the others.
#[derive(Clone, Debug, Hash)]
pub enum Label {
    /// In quotes, for readers to see.
    Written(String),
    /// The id or the apgcode by which it was listed.
    Id(String),
    Catalogue(&'static str),
    Rule(Rule),
    Grid(GridShape),
    Update(Update),
    Kin(Kin),
    /// What `vary` names, and its value.
    Value(String, Unit, Real),
}

/// Which of a family a member is. A rectangle holds every member of that family.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Kin {
    /// Of this length.
    Row(u64),
    Tetromino(char),
    Pentomino(char),
    /// Any other polyomino, counted from 1.
    Shape(usize),
    /// Counted from 1.
    Soup(usize, Rect),
    Toggled(Cell, Rect),
}

#[derive(Clone, Debug)]
pub struct Search {
    pub problem: Problem,
    pub result: SearchResult,
}

/// The result follows from the problem.
impl Hash for Search {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.problem.hash(state);
    }
}
