//! A pattern together with everything that decides its future.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::{Grid, Pattern, Rule, Tree};
use crate::diagnostic::Fault;

/// The order in which cells change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Update {
    #[default]
    Simultaneous,
    /// In place and in reading order, so that a cell sees its earlier neighbours' new states.
    Sequential,
}

impl FromStr for Update {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match text.trim().to_lowercase().as_str() {
            "simultaneous" => Ok(Self::Simultaneous),
            "sequential" => Ok(Self::Sequential),
            word => Err(
                Fault::new(format!("unknown update `{}`", super::text::excerpt(word)))
                    .suggest(word, ["simultaneous", "sequential"])
                    .hint("an update is `simultaneous` or `sequential`"),
            ),
        }
    }
}

impl fmt::Display for Update {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Simultaneous => "simultaneous",
            Self::Sequential => "sequential",
        })
    }
}

/// Something that can be run. [`World::new`] checks that the parts suit each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct World {
    pub pattern: Pattern,
    /// The cells of a *folded* world, whose `pattern` is empty. Only a simulation can read them.
    pub tree: Option<Arc<Tree>>,
    pub rule: Rule,
    pub grid: Grid,
    pub update: Update,
    /// For the dice of a model, and 0 under any other rule.
    pub seed: u64,
}

impl World {
    pub fn new(pattern: Pattern, rule: Rule, grid: Grid, update: Update) -> Result<Self, Fault> {
        const BOUND: &str = "give it a bounded grid, such as `torus 20x20` or `box 20x20`";
        if rule.elementary().is_some() {
            let world = Self::on_row(pattern, rule, grid, update)?;
            return world.check_runs().map(|()| world);
        }
        if let Some(model) = rule.model() {
            if update == Update::Sequential {
                return Err(Fault::new("a model's cells all change at once")
                    .hint("remove `update: sequential`"));
            }
            if grid == Grid::Plane {
                model.check_plane().map_err(|fault| fault.hint(BOUND))?;
            }
        }
        if grid == Grid::Plane && rule.has_b0() {
            return Err(Fault::new(format!(
                "the rule {rule} has B0, which cannot run on the unbounded plane"
            ))
            .hint("cells with no neighbours are born, so the whole plane would fill at once")
            .hint(BOUND));
        }
        if grid == Grid::Plane && update == Update::Sequential {
            return Err(Fault::new(
                "a sequential update needs a bounded grid: the plane has no first cell",
            )
            .hint(BOUND));
        }
        for &(_, state) in pattern.dying() {
            check_state(state, &rule)?;
        }
        if grid != Grid::Plane {
            pattern
                .bounds()
                .map_or(Ok(()), |bounds| grid.check_fit(bounds))?;
        }
        Ok(Self {
            pattern,
            tree: None,
            rule,
            grid,
            update,
            seed: 0,
        })
    }

    /// A world whose cells stay in their tree, which only HashLife can run.
    pub fn folded(tree: Arc<Tree>, rule: Rule, grid: Grid) -> Result<Self, Fault> {
        let (what, hint) = if !rule.is_like_life() {
            (format!("under `{rule}`"), "use a rule like Life's")
        } else if rule.has_b0() {
            (
                format!("under {rule}, which has B0"),
                "use a rule without B0",
            )
        } else if grid != Grid::Plane {
            ("on a bounded grid".into(), "use the grid `plane`")
        } else {
            check_state(tree.highest_state(), &rule)?;
            return Ok(Self {
                tree: Some(tree),
                rule,
                ..Self::default()
            });
        };
        let cells = tree.population();
        let cause = format!("with {cells} cells, this pattern is too large to run {what}");
        Err(Fault::new(cause).hint(format!("{hint}, or a smaller pattern")))
    }

    /// How many cells are not dead.
    pub fn population(&self) -> u128 {
        match &self.tree {
            Some(tree) => tree.population(),
            None => self.pattern.population().into(),
        }
    }

    pub fn seeded(self, seed: u64) -> Self {
        let seed = if self.rule.model().is_some() { seed } else { 0 };
        Self { seed, ..self }
    }

    /// The pattern under Conway's rule on the plane.
    pub fn life(pattern: Pattern) -> Self {
        Self {
            pattern,
            ..Self::default()
        }
    }

    /// Another pattern under the same rule, grid and update. The caller sees that it fits.
    pub fn with_pattern(&self, pattern: Pattern) -> Self {
        Self {
            pattern,
            tree: None,
            rule: self.rule.clone(),
            grid: self.grid,
            update: self.update,
            seed: self.seed,
        }
    }
}

fn check_state(state: u8, rule: &Rule) -> Result<(), Fault> {
    if u16::from(state) < rule.states() {
        return Ok(());
    }
    let last = rule.states() - 1;
    Err(Fault::new(format!(
        "the pattern has a cell in state {state}, but the states of {rule} end at {last}"
    ))
    .hint("name the rule that the pattern was made for"))
}
