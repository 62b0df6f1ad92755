//! Getting solutions out of a model: the next, the sparsest, or all of them.

use std::collections::BTreeMap;

use batsat::Lit;

use super::model::Model;
use super::plan::Plan;
use super::problem::Goal;
use super::{subproblems, verify};
use crate::analysis::{self, Analysis, Class, REACH};
use crate::diagnostic::Fault;
use crate::life::{Cell, Grid, Pattern, Rect};

/// The conflicts allowed for finding a solution or listing them all, and then for making it sparser
/// or finding a rival, in a model of up to `SMALL` clauses. A conflict takes longer in a larger
/// model, which gets fewer.
const TO_FIND: u64 = 300_000;
pub const TO_REFINE: u64 = 15_000;
const SMALL: u64 = 20_000;
/// The conflicts allowed for each narrower problem that is tried first, and for all of them.
const PER_SUBPROBLEM: u64 = 10_000;
const ALL_SUBPROBLEMS: u64 = 60_000;
/// Asking costs as much as a conflict for every so many clauses, even if it meets none.
const CLAUSES_PER_CONFLICT: u64 = 5_000;
/// Writing so many clauses takes as long as a conflict.
const CLAUSES_PER_BUILD: u64 = 100;
/// The side of the patches that are thinned one at a time, and the conflicts allowed for each.
const PATCH: i64 = 7;
const PER_PATCH: u64 = 300;
/// The most cells times live cells for which the sparsest is sought over the whole area at once.
const MAX_COUNTING: u64 = 30_000;
/// What a conflict in a small model takes, in the engine's units of about a nanosecond.
const CONFLICT_WORK: u64 = 30_000;
/// The most solutions in a listing.
const MAX_LISTED: usize = 200;

pub enum Next {
    Found(Pattern),
    None,
    OutOfBudget,
}

pub struct Search<'a> {
    model: Model<'a>,
    /// The conflicts that are left.
    left: u64,
    /// All that was spent so far, in the engine's units.
    pub work: u64,
    /// The apgcode of the latest solution, if it has one.
    code: Option<String>,
    /// Whether generation 0 has at least 1, 2, and so on cells, once that has been asked.
    counts: Vec<Lit>,
}

impl<'a> Search<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Result<Self, Fault> {
        let mut search = Self {
            model: Model::new(plan)?,
            left: 0,
            work: 0,
            code: None,
            counts: Vec::new(),
        };
        search.work = search.model.sat.clauses() * CONFLICT_WORK / CLAUSES_PER_BUILD;
        search.grant(TO_FIND);
        Ok(search)
    }

    /// Replaces the budget.
    pub fn grant(&mut self, conflicts: u64) {
        self.left = self.scaled(conflicts);
    }

    /// How many conflicts in this model take as long as `conflicts` in a small one.
    fn scaled(&self, conflicts: u64) -> u64 {
        // The conflicts of a single step stay local, and slow down less.
        let slowness = |clauses: u64| {
            if self.model.plan.steps == 1 {
                clauses.isqrt().isqrt()
            } else {
                clauses.isqrt()
            }
        };
        conflicts * slowness(SMALL) / slowness(self.model.sat.clauses().max(SMALL))
    }

    pub fn exclude(&mut self, solution: &Pattern) {
        self.model.exclude(solution);
    }

    /// A first solution, sought in the likeliest places before the whole of the plan.
    pub fn first(&mut self) -> Result<Next, Fault> {
        if let Some(guess) = subproblems::earlier_phase(self.model.plan) {
            let cells: Vec<_> = self
                .model
                .start()
                .map(|(cell, literal)| literal ^ !guess.is_alive(cell))
                .collect();
            if let found @ Next::Found(_) = self.next_assuming(&cells, PER_PATCH)? {
                return Ok(found);
            }
        }
        let mut left = ALL_SUBPROBLEMS;
        for problem in subproblems::narrower(self.model.plan) {
            let plan = Plan::new(&problem)?;
            let mut search = Search::new(&plan)?;
            search.grant(PER_SUBPROBLEM);
            let granted = search.left.max(1);
            let next = search.next()?;
            self.work += search.work;
            if let found @ Next::Found(_) = next {
                return Ok(found);
            }
            // Building the model counts too.
            let spent = PER_SUBPROBLEM - PER_SUBPROBLEM * search.left / granted
                + search.model.sat.clauses() / CLAUSES_PER_BUILD;
            let Some(rest) = left.checked_sub(spent) else {
                break;
            };
            left = rest;
        }
        self.next()
    }

    /// A checked solution that has not been excluded.
    pub fn next(&mut self) -> Result<Next, Fault> {
        self.next_assuming(&[], u64::MAX)
    }

    /// The same, with fewer than `limit` cells.
    pub fn next_below(&mut self, limit: u64) -> Result<Next, Fault> {
        self.next_below_assuming(limit, &[])
    }

    fn next_below_assuming(&mut self, limit: u64, assumptions: &[Lit]) -> Result<Next, Fault> {
        let (cells, limit): (Vec<_>, _) = (
            self.model.start().map(|(_, literal)| literal).collect(),
            limit as usize,
        );
        if limit == 0 {
            return Ok(Next::None);
        } else if limit > cells.len() {
            return self.next_assuming(assumptions, u64::MAX);
        } else if (limit * cells.len()) as u64 > MAX_COUNTING {
            return Ok(Next::OutOfBudget);
        } else if self.counts.len() < limit {
            self.counts = self.model.sat.count(&cells, limit);
        }
        self.next_assuming(
            &[assumptions, &[!self.counts[limit - 1]]].concat(),
            u64::MAX,
        )
    }

    fn next_assuming(&mut self, assumptions: &[Lit], conflicts: u64) -> Result<Next, Fault> {
        while self.left > 0 {
            let sat = &mut self.model.sat;
            let before = sat.conflicts();
            let answer = sat.solve(assumptions, conflicts.min(self.left));
            let spent = sat.conflicts() - before + 2 + sat.clauses() / CLAUSES_PER_CONFLICT;
            self.left = self.left.saturating_sub(spent);
            self.work += spent * CONFLICT_WORK * TO_FIND / self.scaled(TO_FIND).max(1);
            match answer {
                None => break,
                Some(false) => return Ok(Next::None),
                Some(true) => {}
            }
            let solution = self.model.solution();
            let generations = verify::generations(self.model.plan, &solution)?;
            if self.accepts(&generations) {
                return Ok(Next::Found(solution));
            }
            self.exclude(&solution);
        }
        Ok(Next::OutOfBudget)
    }

    /// Judges what the clauses cannot say: whether it is one object, and that on a torus it is not
    /// an oscillator only by flying all the way round.
    fn accepts(&mut self, generations: &[Pattern]) -> bool {
        let plan = self.model.plan;
        let class = match plan.problem.goal {
            Goal::Parent => return true,
            Goal::StillLife => Class::StillLife,
            Goal::Oscillator => Class::Oscillator,
            Goal::Spaceship => Class::Spaceship,
        };
        if plan.problem.connected
            && class != Class::Spaceship
            && self.separates(&generations[..plan.steps])
        {
            return false;
        }
        let analysis = Analysis::of(&verify::world(plan, &generations[0]));
        self.left = self
            .left
            .saturating_sub(generations.iter().map(Pattern::population).sum::<u64>() / 8 + 2);
        self.code = analysis.apgcode;
        let single = matches!(analysis.census.as_deref(), Some([object]) if object.count == 1);
        analysis.class == class
            && analysis.period == Some(plan.steps as u64)
            && (single || !plan.problem.connected)
    }

    /// Whether the phases fall into parts out of each other's reach. If so, the solver learns that
    /// any of them, with its empty border, leaves room for nothing else.
    fn separates(&mut self, phases: &[Pattern]) -> bool {
        let parts = analysis::clusters(&phases.iter().flat_map(Pattern::live).collect(), REACH);
        if parts.len() < 2 || self.model.plan.problem.grid != Grid::Plane {
            return false;
        }
        for part in parts {
            let near: Pattern = part
                .live()
                .flat_map(|cell| Rect::new(cell.x, cell.y, 1, 1).grown(REACH).cells())
                .collect();
            let alone = self.model.sat.variable();
            let mut changes = vec![alone];
            for (generation, phase) in phases.iter().enumerate() {
                changes.extend(
                    near.live()
                        .map(|cell| self.model.literal(generation, cell) ^ phase.is_alive(cell)),
                );
            }
            let others: Vec<_> = self
                .model
                .start()
                .filter(|&(cell, _)| !near.is_alive(cell))
                .collect();
            self.model.sat.require(changes);
            others
                .into_iter()
                .for_each(|(_, other)| self.model.sat.require([!alone, !other]));
        }
        true
    }

    /// The sparsest solution that the budget reaches, and whether it is proved to be the sparsest
    /// of all.
    pub fn thin(&mut self, mut best: Pattern) -> Result<(Pattern, bool), Fault> {
        let area = self.model.plan.area;
        let patchwork = self.model.plan.problem.goal == Goal::Parent
            && area.width * area.height > 2 * PATCH * PATCH;
        if patchwork {
            self.grant(2 * TO_REFINE);
            best = self.thin_patches(best)?;
        } else if self.model.plan.problem.goal == Goal::Parent {
            self.grant(TO_REFINE);
            best = self.thin_near_target(best)?;
        }
        self.grant(TO_REFINE);
        loop {
            match self.next_below(best.population())? {
                Next::Found(sparser) => best = sparser,
                Next::None => return Ok((best, true)),
                Next::OutOfBudget => break,
            }
        }
        // A tight limit prunes so hard that counting up can reach what counting down did not.
        self.grant(if patchwork { 0 } else { TO_REFINE });
        for limit in 1..best.population() {
            match self.next_below(limit)? {
                Next::Found(sparsest) => return Ok((sparsest, true)),
                Next::None => {}
                Next::OutOfBudget => break,
            }
        }
        Ok((best, false))
    }

    /// The sparsest parents tend to lie close to their target, where there is less to search.
    fn thin_near_target(&mut self, mut best: Pattern) -> Result<Pattern, Fault> {
        for margin in 0..=1 {
            let near = self.model.plan.problem.drawn.grown(margin);
            let beyond = self.model.start().filter(|&(cell, _)| !near.contains(cell));
            let dead: Vec<_> = beyond.map(|(_, literal)| !literal).collect();
            while let Next::Found(sparser) = self.next_below_assuming(best.population(), &dead)? {
                best = sparser;
            }
        }
        Ok(best)
    }

    /// In a large area, holding all but a patch still finds savings far sooner than searching the
    /// whole.
    fn thin_patches(&mut self, mut best: Pattern) -> Result<Pattern, Fault> {
        let area = self.model.plan.area;
        let starts = |from: i64, length: i64| {
            let last = (length - PATCH).max(0);
            (0..last)
                .step_by(PATCH as usize / 2)
                .chain([last])
                .map(move |offset| from + offset)
        };
        let corners = starts(area.y, area.height)
            .flat_map(|y| starts(area.x, area.width).map(move |x| Cell::new(x, y)));
        let mut patches: Vec<_> = corners
            .map(|Cell { x, y }| (Rect::new(x, y, PATCH, PATCH), Vec::new()))
            .collect();
        let mut sweep_began = u64::MAX;
        while best.population() < sweep_began {
            sweep_began = best.population();
            for (patch, counts) in &mut patches {
                while let (Some(fewer), 1..) =
                    (best.cropped(*patch).population().checked_sub(1), self.left)
                {
                    let (inside, outside): (Vec<_>, Vec<_>) = self
                        .model
                        .start()
                        .partition(|&(cell, _)| patch.contains(cell));
                    if counts.len() <= fewer as usize {
                        let inside: Vec<_> =
                            inside.into_iter().map(|(_, literal)| literal).collect();
                        *counts = self.model.sat.count(&inside, fewer as usize + 1);
                    }
                    let held = outside
                        .into_iter()
                        .map(|(cell, literal)| literal ^ !best.is_alive(cell));
                    let assumptions: Vec<_> = held.chain([!counts[fewer as usize]]).collect();
                    let Next::Found(sparser) = self.next_assuming(&assumptions, PER_PATCH)? else {
                        break;
                    };
                    best = sparser;
                }
            }
        }
        Ok(best)
    }

    /// The solutions that differ by more than phase, place and orientation, fewest cells first, and
    /// whether they are proved to be all.
    pub fn list(&mut self) -> Result<(Vec<Pattern>, bool), Fault> {
        let mut distinct = BTreeMap::new();
        let complete = loop {
            let solution = match self.next()? {
                Next::Found(solution) => solution,
                last => break matches!(last, Next::None),
            };
            self.exclude(&solution);
            let key = self.code.take().ok_or_else(|| {
                let shapes = analysis::orientations(&solution, &self.model.plan.problem.rule);
                shapes.map(|shape| shape.live().collect::<Vec<_>>()).min()
            });
            if distinct.len() == MAX_LISTED && !distinct.contains_key(&key) {
                break false;
            }
            let kept = distinct.entry(key).or_insert_with(|| solution.clone());
            if solution.population() < kept.population() {
                *kept = solution;
            }
        };
        let mut solutions: Vec<_> = distinct.into_values().collect();
        solutions.sort_by_key(Pattern::population);
        Ok((solutions, complete))
    }
}
