//! Cells for `random:` under a model: every sheet gets as many of each state, so placed that
//! something happens with its own dice.
//!
//! Printed sheets depend on the order in which numbers are drawn here, so it cannot change.

use std::sync::Arc;

use super::cells::{Cells, Overrides};
use super::modelled::{self, Setup};
use super::random::{self, asked_generations};
use super::resolver::Resolver;
use super::variant::Variant;
use crate::block::{Blame, Block, Opt, Options, Task};
use crate::diagnostic::Fault;
use crate::hash::digest;
use crate::life::formats::Drawing;
use crate::life::model::Model;
use crate::life::{GridShape, Pattern, Random, Rect, Topology, World};
use crate::runner::Runner;

/// At one sheet's cells.
const ATTEMPTS: usize = 200;
/// Later steps may be dull.
const LIVELY_STEPS: u64 = 4;
/// One cell in this many should change in each step.
const CELLS_PER_CHANGE: usize = 8;
const USUAL_DENSITY_OF_TWO: f64 = 0.36;

impl Resolver<'_> {
    pub(super) fn dealt_states(
        &self,
        block: &Block,
        overrides: &Overrides,
        model: &Model,
        area: Rect,
        seed: u64,
    ) -> Result<Cells, Fault> {
        let blame = |fault: Fault| block.locate(fault.blame(Opt::Random));
        modelled::check_kind(block, model)?;
        random::check_use(block, area).map_err(blame)?;
        let (options, variant) = (&block.options, self.variant);
        let mut cells = Cells::of(Drawing::within(Pattern::default(), area));
        // A `fill` may name an edge, and the block's numbers may make the model need one.
        let needs_bounds = model.usual_grid.is_some_and(|it| it != GridShape::Plane)
            || !options.fills.is_empty()
            || self.world(block, &cells, overrides).is_err();
        if needs_bounds
            && self
                .lesson
                .settings
                .grid
                .is_none_or(|it| it == GridShape::Plane)
        {
            cells.drawing.grid = Some(GridShape::Bounded {
                topology: Topology::Box,
                width: area.width,
                height: area.height,
            });
        }
        // This gives a fault in the grid or the update its own line.
        self.world(block, &cells, overrides)?;
        let Some(setup) = self.setup(block, &cells, overrides)? else {
            return Ok(cells);
        };
        let steps = match options.task() {
            Task::Next => asked_generations(options)
                .map_err(|fault| block.locate(fault.blame(Opt::Generations)))?
                .pop(),
            _ => None,
        };
        let dealer = Dealer {
            states: deck(
                &shares(options, model)?,
                (area.width * area.height) as usize,
            ),
            steps: steps.unwrap_or(0).min(LIVELY_STEPS),
            setup,
            area,
        };
        // A pupil's own sheet does not depend on who else is in the class.
        let sheets = match variant.is_named() {
            true => variant.sheet..=variant.sheet,
            false => 0..=variant.sheets.max(variant.sheet),
        };
        let own = variant.sheet - sheets.start();
        let seed_on = |sheet| Variant { sheet, ..variant }.soup_seed(block, seed);
        let seeds: Vec<u64> = sheets.map(seed_on).collect();
        let patterns = self
            .runner
            .cached(digest(&("states", &dealer, &seeds)), |runner| {
                dealer.all(runner, &seeds).map(Arc::new)
            });
        cells.drawing.pattern = patterns.map_err(blame)?[own].clone();
        Ok(cells)
    }
}

/// By state, from state 1.
fn shares(options: &Options, model: &Model) -> Result<Vec<f64>, Fault> {
    let others = model.states.len() - 1;
    let mut shares = vec![0.0; others];
    if let Some(mix) = &options.mix {
        for (state, share) in modelled::read(mix, |text| model.read_mix(text))? {
            shares[usize::from(state) - 1] = share.0;
        }
        return Ok(shares);
    }
    let usual = match others {
        1 => USUAL_DENSITY_OF_TWO,
        _ => others as f64 / (others + 1) as f64,
    };
    shares.fill(options.density.unwrap_or(usual) / others as f64);
    // Halfway to the model's own mix, its grid looks familiar and still has every state.
    let own = &model.usual_start.mix;
    if options.density.is_none() && !own.is_empty() {
        for &(state, share) in own {
            shares[usize::from(state) - 1] += share.0;
        }
        shares.iter_mut().for_each(|share| *share /= 2.0);
    }
    Ok(shares)
}

/// A state for each of `cells`. One with any share gets at least one cell, as far as there is room.
fn deck(shares: &[f64], cells: usize) -> Vec<u8> {
    let count = |share: f64| match share > 0.0 {
        true => ((share * cells as f64).round() as usize).max(1),
        false => 0,
    };
    let mut counts: Vec<usize> = shares.iter().copied().map(count).collect();
    for _ in cells..counts.iter().sum::<usize>() {
        if let Some(most) = counts.iter_mut().max() {
            *most -= 1;
        }
    }
    let states = (1..)
        .zip(counts)
        .flat_map(|(state, count)| vec![state; count]);
    let mut deck: Vec<u8> = states.collect();
    deck.resize(cells, 0);
    deck
}

#[derive(Hash)]
struct Dealer {
    setup: Setup,
    area: Rect,
    /// One for each cell.
    states: Vec<u8>,
    /// Those in which something must happen.
    steps: u64,
}

impl Dealer {
    /// For the sheets with these dice. Each is the same however many follow it.
    fn all(&self, runner: &Runner, seeds: &[u64]) -> Result<Vec<Pattern>, Fault> {
        let mut patterns = Vec::new();
        for &seed in seeds {
            patterns.push(self.one(runner, seed, &patterns)?);
        }
        Ok(patterns)
    }

    /// The first that is lively and new, or else the best that comes up.
    fn one(&self, runner: &Runner, seed: u64, earlier: &[Pattern]) -> Result<Pattern, Fault> {
        let (mut random, mut states) = (Random::new(seed), self.states.clone());
        let (mut setup, mut best) = (self.setup.clone(), None);
        let enough = states.len().div_ceil(CELLS_PER_CHANGE);
        for _ in 0..ATTEMPTS {
            random.shuffle(&mut states);
            setup.start.drawing = Pattern::from_rows(self.area, &states);
            let changes = self.changes(runner, &setup.world(runner, seed)?)?;
            if changes.first() == Some(&0) {
                continue;
            }
            let fewest = changes.into_iter().fold(enough, usize::min);
            let merit = (!earlier.contains(&setup.start.drawing), fewest);
            if best.as_ref().is_none_or(|(other, _)| merit > *other) {
                best = Some((merit, setup.start.drawing.clone()));
            }
            if merit == (true, enough) {
                break;
            }
        }
        best.map(|(_, pattern)| pattern).ok_or_else(|| {
            Fault::new("nothing happens to random cells of this size under this model").hint(
                "give a `mix` with the states that start something, raise a chance with `set`, \
                 or draw the cells",
            )
        })
    }

    /// How many cells change in each step.
    fn changes(&self, runner: &Runner, world: &World) -> Result<Vec<usize>, Fault> {
        let (mut run, mut now) = (runner.run(world)?, world.pattern.clone());
        let mut changes = Vec::new();
        for generation in 1..=self.steps {
            let next = run.at(generation)?.pattern()?;
            let changed = now.states().filter(|&(cell, it)| next.state(cell) != it);
            let filled = next.states().filter(|&(cell, _)| now.state(cell) == 0);
            changes.push(changed.count() + filled.count());
            now = next;
        }
        Ok(changes)
    }
}
