//! A plan as clauses: one literal for each cell in each generation.

use std::collections::BTreeMap;

use batsat::Lit;

use super::clauses::{self, INPUTS, Implicant};
use super::plan::Plan;
use super::problem::Goal;
use super::sat::Sat;
use crate::diagnostic::Fault;
use crate::life::{Cell, Neighbourhood, Pattern, Rect};

/// Enough for the largest plan under Life's rule.
const MAX_CLAUSES: i64 = 7_000_000;
/// The most cells times the population to which they are counted, which is about the clauses that
/// takes.
const MAX_COUNTING: usize = 2_000_000;
/// The most cells times the ways in which a spaceship might move.
const MAX_MOVES: usize = 500_000;

/// One generation. A cell that it lacks is dead.
type Layer = BTreeMap<Cell, Lit>;

pub struct Model<'a> {
    pub plan: &'a Plan<'a>,
    pub sat: Sat,
    layers: Vec<Layer>,
    /// Each shift of the plan, and whether it is the one taken.
    moves: Vec<(Cell, Lit)>,
}

impl<'a> Model<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Result<Self, Fault> {
        let mut model = Self {
            plan,
            sat: Sat::new(),
            layers: Vec::new(),
            moves: Vec::new(),
        };
        let implicants = clauses::implicants(&plan.problem.rule);
        if plan.cells().saturating_mul(implicants.len() as i64) > MAX_CLAUSES {
            return Err(Fault::new(format!(
                "the search is too large for a rule as intricate as {}",
                plan.problem.rule
            ))
            .hint("use a smaller drawing, size or margin, or fewer generations"));
        }
        for generation in 0..=plan.steps {
            let layer = model.layer(generation);
            model.layers.push(layer);
            if generation > 0 {
                model.apply(&implicants, generation);
            }
        }
        if plan.problem.goal != Goal::Parent {
            model.repeat()?;
        }
        model.mirror();
        model.follow_streams();
        model.bound_population()?;
        Ok(model)
    }

    /// The literals of generation 0, in reading order.
    pub fn start(&self) -> impl Iterator<Item = (Cell, Lit)> + Clone {
        self.layers[0]
            .iter()
            .map(|(&cell, &literal)| (cell, literal))
    }

    /// Generation 0 of the solution just found.
    pub fn solution(&self) -> Pattern {
        self.start()
            .filter(|&(_, literal)| self.sat.holds(literal))
            .map(|(cell, _)| cell)
            .collect()
    }

    pub fn literal(&self, generation: usize, cell: Cell) -> Lit {
        let literal = self
            .plan
            .problem
            .grid
            .wrap(cell)
            .and_then(|cell| self.layers[generation].get(&cell));
        literal.copied().unwrap_or(self.sat.constant(false))
    }

    /// Rules out one generation 0.
    pub fn exclude(&mut self, pattern: &Pattern) {
        let differences: Vec<_> = self
            .start()
            .map(|(cell, literal)| literal ^ pattern.is_alive(cell))
            .collect();
        self.sat.require(differences);
    }

    fn layer(&mut self, generation: usize) -> Layer {
        let plan = self.plan;
        let (problem, last) = (plan.problem, generation == plan.steps);
        let parent = problem.goal == Goal::Parent;
        if let (true, &[shift]) = (last, &plan.shifts[..]) {
            return self.moved(shift);
        }
        let region = match generation {
            1.. if parent && last => problem.drawn,
            1.. if parent || last => plan.sites(generation),
            _ => plan.area,
        };
        let drawn = if parent && last || !parent && generation == 0 {
            problem.drawn
        } else {
            Rect::default()
        };
        let mut layer = Layer::new();
        for cell in region.cells().filter_map(|cell| problem.grid.wrap(cell)) {
            let literal = match layer.get(&plan.twin(cell)) {
                _ if drawn.contains(cell) && !problem.unknown.is_alive(cell) => {
                    self.sat.constant(problem.live.is_alive(cell))
                }
                Some(&shared) => shared,
                None => self.sat.variable(),
            };
            layer.insert(cell, literal);
        }
        layer
    }

    /// Generation 0, moved.
    fn moved(&self, shift: Cell) -> Layer {
        let grid = self.plan.problem.grid;
        self.start()
            .filter_map(|(cell, literal)| Some((grid.wrap(cell + shift)?, literal)))
            .collect()
    }

    /// Ties a generation to the one before it.
    fn apply(&mut self, implicants: &[Implicant], generation: usize) {
        let on_grid = self
            .plan
            .sites(generation)
            .cells()
            .filter_map(|cell| self.plan.problem.grid.wrap(cell));
        let mut sites: Vec<_> = on_grid
            .chain(self.layers[generation].keys().copied())
            .collect();
        sites.sort_unstable();
        sites.dedup();
        if generation < self.plan.steps || self.plan.shifts == [Cell::default()] {
            sites.retain(|&site| self.plan.twin(site) == site);
        }
        let offsets = [Neighbourhood::Moore.offsets(), &[Cell::default()]].concat();
        for site in sites {
            let inputs: [Lit; INPUTS] =
                std::array::from_fn(|input| self.literal(generation - 1, site + offsets[input]));
            let output = self.literal(generation, site);
            for &Implicant { known, alive, next } in implicants {
                let known = (0..INPUTS).filter(|input| known >> input & 1 == 1);
                let otherwise = known.map(|input| inputs[input] ^ (alive >> input & 1 == 1));
                self.sat
                    .require([output ^ !next].into_iter().chain(otherwise));
            }
        }
    }

    /// Makes the last generation the first again, moved, and no earlier one.
    fn repeat(&mut self) -> Result<(), Fault> {
        let Plan {
            steps,
            area,
            ref shifts,
            ..
        } = *self.plan;
        if shifts.len() * self.layers[0].len() > MAX_MOVES {
            return Err(
                Fault::new("the search is too large to try every way of moving")
                    .hint("choose one with `move`"),
            );
        }
        for &shift in shifts {
            let taken = self.sat.variable();
            self.moves.push((shift, taken));
            for (ending, start) in self.aligned(steps, shift) {
                self.sat.equate(taken, ending, start);
            }
            let primes = (2..=steps as i64).filter(|&n| (2..n).all(|factor| n % factor != 0));
            for prime in primes.filter(|prime| {
                [steps as i64, shift.x, shift.y]
                    .iter()
                    .all(|n| n % prime == 0)
            }) {
                let mut differences = vec![!taken];
                for (early, start) in self.aligned(
                    steps / prime as usize,
                    Cell::new(shift.x / prime, shift.y / prime),
                ) {
                    let differs = self.sat.variable();
                    self.sat.equate(differs, early, !start);
                    differences.push(differs);
                }
                self.sat.require(differences);
            }
        }
        self.sat.require(self.moves.iter().map(|&(_, taken)| taken));
        self.sat.require(self.layers[0].values().copied());
        if self.plan.floats() {
            // Of all the places for one pattern, keep that in the top-left corner.
            for edge in [Rect { height: 1, ..area }, Rect { width: 1, ..area }] {
                let cells = (0..steps)
                    .flat_map(|generation| edge.cells().map(move |cell| (generation, cell)));
                let touches: Vec<_> = cells
                    .map(|(generation, cell)| self.literal(generation, cell))
                    .collect();
                self.sat.require(touches);
            }
        }
        Ok(())
    }

    /// Each cell's literal in a generation, with its literal in generation 0 moved.
    fn aligned(&self, generation: usize, shift: Cell) -> Vec<(Lit, Lit)> {
        let (layer, mut moved, dead) = (
            &self.layers[generation],
            self.moved(shift),
            self.sat.constant(false),
        );
        let mut pairs: Vec<_> = layer
            .iter()
            .map(|(cell, &own)| (own, moved.remove(cell).unwrap_or(dead)))
            .collect();
        pairs.extend(moved.into_values().map(|start| (dead, start)));
        pairs
    }

    fn mirror(&mut self) {
        for cell in self.plan.area.cells() {
            for image in self.plan.images(cell) {
                self.sat.equate(
                    self.sat.constant(true),
                    self.literal(0, cell),
                    self.literal(0, image),
                );
            }
        }
    }

    fn follow_streams(&mut self) {
        let steps = self.plan.steps;
        for stream in &self.plan.problem.streams {
            for (time, alive) in stream
                .states
                .iter()
                .enumerate()
                .filter_map(|(time, state)| Some((time, (*state)?)))
            {
                if time <= steps {
                    self.sat.require([self.literal(time, stream.cell) ^ !alive]);
                    continue;
                }
                let laps = (time / steps) as i64;
                for &(shift, taken) in &self.moves {
                    let cell = stream.cell - Cell::new(laps * shift.x, laps * shift.y);
                    self.sat
                        .require([!taken, self.literal(time % steps, cell) ^ !alive]);
                }
            }
        }
    }

    fn bound_population(&mut self) -> Result<(), Fault> {
        let Some(range) = &self.plan.problem.population else {
            return Ok(());
        };
        let cells: Vec<_> = self.layers[0].values().copied().collect();
        let (least, most) = (*range.start() as usize, *range.end() as usize);
        let cap = if most < cells.len() {
            most + 1
        } else {
            least.min(cells.len())
        };
        if cap * cells.len() > MAX_COUNTING {
            return Err(
                Fault::new("the search is too large to count its population")
                    .hint("remove `population`"),
            );
        }
        let counts = self.sat.count(&cells, cap);
        if least > 0 {
            self.sat.require(counts.get(least - 1).copied());
        }
        if let Some(&too_many) = counts.get(most) {
            self.sat.require([!too_many]);
        }
        Ok(())
    }
}
