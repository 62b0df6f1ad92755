//! Runs, analyses and searches, each charged to the lesson.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cache::Cache;
use super::meter::Runner;
use super::price;
use crate::analysis::{Analysis, equal_rule};
use crate::diagnostic::Fault;
use crate::engine::Simulation;
use crate::hash::{Digest, digest};
use crate::life::{Pattern, Rect, World};
use crate::solve::{Outcome, Problem, solve_counting};

/// A pattern of Life with up to this many cells may be a famous one, so it is analysed in full.
const SMALL_PATTERN: u64 = 64;

/// What a search came to. It is slow to find and small, so it is saved between builds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SearchResult {
    /// Of the problem.
    digest: Digest,
    pub outcome: Outcome,
    work: u64,
}

impl Cache {
    pub fn add_search(&self, result: SearchResult) {
        self.keep(result.digest, Ok::<_, Fault>(result));
    }
}

impl Runner<'_> {
    /// All that can be found out about a world.
    pub fn analyse(&self, world: &World) -> Result<Arc<Analysis>, Fault> {
        self.analysis(world, 1)
    }

    /// A short analysis, for defaults; gives up early on chaos.
    pub fn analyse_briefly(&self, world: &World) -> Result<Arc<Analysis>, Fault> {
        let haste = if !equal_rule(&world.rule).is_some_and(|rule| rule.is_life()) {
            40
        } else if world.pattern.population() > SMALL_PATTERN {
            8
        } else {
            1
        };
        self.analysis(world, haste)
    }

    fn analysis(&self, world: &World, haste: u64) -> Result<Arc<Analysis>, Fault> {
        self.cached(digest(&("analysis", world, haste)), |runner| {
            let analysis = Analysis::hasty(world, haste);
            runner.charge(analysis.work)?;
            Ok(Arc::new(analysis))
        })
    }

    /// It looks at what has been spent, so it must not be called in parallel.
    pub fn search(&self, problem: &Problem) -> Result<SearchResult, Fault> {
        if self.budget.spent() > price::LAST_SEARCH {
            return Err(Fault::new(
                "the searches before this one have used up the lesson's budget",
            )
            .hint("make them smaller, or move this block to another lesson"));
        }
        let digest = digest(&("search", problem));
        let search = || {
            solve_counting(problem).map(|(outcome, work)| SearchResult {
                digest,
                outcome,
                work,
            })
        };
        let result = Arc::unwrap_or_clone(self.cache.remember(digest, search))?;
        self.charge(result.work.min(price::LAST_SEARCH + 1))?;
        Ok(result)
    }

    pub fn run(&self, world: &World) -> Result<Run<'_>, Fault> {
        self.charge(price::LOADED_WORD * world.pattern.words().len() as u64)?;
        if let Some(tree) = &world.tree {
            self.charge(price::LOADED_NODE * tree.nodes().len() as u64)?;
        }
        Ok(Run {
            simulation: Simulation::new(world)?,
            runner: self,
        })
    }

    /// The whole pattern at one generation.
    pub fn pattern_at(&self, world: &World, generation: u64) -> Result<Pattern, Fault> {
        self.run(world)?.at(generation)?.pattern()
    }
}

/// A simulation that counts against its lesson's limit.
pub struct Run<'a> {
    simulation: Simulation,
    runner: &'a Runner<'a>,
}

impl Run<'_> {
    pub fn generation(&self) -> u64 {
        self.simulation.generation()
    }

    pub fn population(&self) -> u128 {
        self.simulation.population()
    }

    pub fn at(&mut self, generation: u64) -> Result<&Simulation, Fault> {
        self.runner.check()?;
        let before = self.simulation.work();
        self.simulation.limit_work(self.runner.budget.run_limit);
        let advanced = self.simulation.advance_to(generation);
        let charged = self.charge(self.simulation.work() - before + price::ADVANCE);
        advanced?;
        charged?;
        Ok(&self.simulation)
    }

    pub fn charge(&self, work: u64) -> Result<(), Fault> {
        self.runner.charge(work)
    }

    pub fn window(&mut self, generation: u64, area: Rect) -> Result<Pattern, Fault> {
        let window = self.at(generation)?.window(area);
        self.charge(price::WINDOW_WORD * (window.words().len() + window.dying().len()) as u64)?;
        Ok(window)
    }
}
