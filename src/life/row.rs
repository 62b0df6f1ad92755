//! What an elementary rule asks of its world: one row of cells, which all change at once.

use super::{Grid, Pattern, Rule, Update, World};
use crate::diagnostic::Fault;

impl World {
    /// A world under an elementary rule. It can be drawn, but may still fail [`Self::check_runs`].
    pub fn on_row(pattern: Pattern, rule: Rule, grid: Grid, update: Update) -> Result<Self, Fault> {
        if update == Update::Sequential {
            return Err(
                Fault::new("under an elementary rule, all cells change at once")
                    .hint("remove `update: sequential`"),
            );
        }
        let world = Self {
            pattern,
            rule,
            grid,
            ..Self::default()
        };
        world.check_row()?;
        Ok(world)
    }

    /// Whether its rule brings every empty stretch of an endless row to life.
    pub fn fills_endless_row(&self) -> bool {
        self.grid == Grid::Plane && self.rule.elementary().is_some_and(|number| number % 2 == 1)
    }

    pub fn check_row(&self) -> Result<(), Fault> {
        let number = self.rule.elementary().unwrap_or_default();
        if let Grid::Bounded { area, .. } = self.grid
            && area.height > 1
        {
            let (width, height) = (area.width, area.height);
            return Err(Fault::new(format!(
                "Rule {number} runs on one row, but this grid has {height}"
            ))
            .hint(format!(
                "use a ring, `torus {width}x1`, or a row between walls, `box {width}x1`"
            )));
        }
        if !self.pattern.dying().is_empty() {
            return Err(
                Fault::new(format!("Rule {number} has only dead and live cells"))
                    .hint("draw the row with `.` and `O`"),
            );
        }
        match self.pattern.bounds() {
            Some(bounds) if bounds.height > 1 => Err(Fault::new(format!(
                "Rule {number} runs on one row, but this pattern has {}",
                bounds.height
            ))
            .hint("give only the first row, such as `O..OO` or `soup: 80x1`; the rule makes the others")),
            Some(bounds) => self.grid.check_fit(bounds),
            None => Ok(()),
        }
    }

    /// Refuses a row whose live cells could not be counted.
    pub fn check_runs(&self) -> Result<(), Fault> {
        match self.rule.elementary() {
            Some(number) if self.fills_endless_row() => Err(Fault::new(format!(
                "Rule {number} cannot run on the endless row"
            ))
            .hint("three dead cells give a live one, so there would be no end to the live cells")
            .hint("give it a bounded grid, such as `torus 31x1` or `box 31x1`")),
            _ => Ok(()),
        }
    }
}
