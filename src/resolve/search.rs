//! The subject of a `solve` block: the first pattern that its search finds.

use super::cells::{Cells, Overrides};
use super::resolver::Resolver;
use super::subject::{Search, Subject};
use crate::block::{Blame, Block, Opt};
use crate::diagnostic::Fault;
use crate::life::{Update, World};
use crate::solve::{Outcome, Problem};

impl Resolver<'_> {
    pub(super) fn solved(
        &self,
        block: &Block,
        cells: &Cells,
        overrides: &Overrides,
    ) -> Result<Subject, Fault> {
        if block.options.goal.is_none() {
            return Err(Fault::new("this block has no goal")
                .hint("add `goal: parent`, or still-life, oscillator or spaceship"));
        }
        if overrides.update == Some(Update::Sequential) {
            let fault = Fault::new("the solver knows only the simultaneous update")
                .hint("remove this line");
            return Err(block.locate(fault.blame(Opt::Update)));
        }
        let (drawing, settings) = (&cells.drawing, self.lesson.settings);
        let problem = Problem {
            rule: overrides
                .rule
                .clone()
                .or(drawing.rule.clone())
                .unwrap_or(settings.rule.clone()),
            grid: cells.grid(overrides.grid, settings.grid),
            drawn: drawing.drawn,
            live: drawing.pattern.clone(),
            unknown: drawing.unknown.iter().copied().collect(),
            ..block.options.problem()
        };
        let result = self.runner.search(&problem)?;
        let first = match &result.outcome {
            Outcome::Found(found) => found.solutions.first(),
            _ => None,
        };
        Ok(Subject {
            drawn: first.map(|pattern| pattern.bounds().unwrap_or_default()),
            world: World {
                pattern: first.cloned().unwrap_or_default(),
                tree: None,
                rule: problem.rule.clone(),
                grid: problem.grid,
                update: Update::Simultaneous,
                seed: 0,
            },
            search: Some(Search { problem, result }),
            ..Subject::default()
        })
    }
}
