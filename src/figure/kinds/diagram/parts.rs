//! Names the parts of a machine, and shows those that go back and forth.

use super::mechanism::Mechanism;
use super::picture::Picture;
use crate::analysis::{Class, REACH, clusters, name_of_part};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::guides::{Guide, Heads, Layer};
use crate::figure::drawing::{FigureInput, survey};
use crate::life::{Cell, Pattern, Rect, World};
use crate::resolve::Colouring;
use crate::runner::price;

/// A machine of more parts than this, or a part of more cells, is not labelled.
const MAX_PARTS: usize = 12;
const MAX_CELLS: u64 = 100;
/// Of parts with one name, only so many are labelled.
const MOST_ALIKE: usize = 2;
/// A shuttle is one moving part with at most this period, which goes at least so many cells.
const LONGEST_SHUTTLE: u64 = 200;
const LEAST_STROKE: f64 = 4.0;

pub fn add(
    picture: &mut Picture,
    input: &FigureInput,
    mechanism: &Mechanism,
    colouring: &Colouring,
) -> Result<(), Fault> {
    let (words, rule) = (input.words, &mechanism.world.rule);
    let parts = clusters(&mechanism.machine, REACH);
    if parts.len() > MAX_PARTS || parts.len() == 1 && mechanism.pace.is_some() {
        return Ok(());
    }
    let is_labelled = |cells: &Pattern| {
        let marked = input.options.marks.iter().chain(&input.options.tints);
        let mut marked = marked.filter(|mark| !mark.label.is_empty());
        cells.live().any(|cell| {
            colouring
                .part_at(cell)
                .is_some_and(|part| !part.label.is_empty())
        }) || marked.any(|mark| mark.area.encloses(cells.bounds().unwrap_or_default()))
    };
    let mut named = Vec::new();
    for cells in parts
        .iter()
        .filter(|it| it.population() <= MAX_CELLS && !is_labelled(it))
    {
        input.runner.charge(price::NAMED_PART)?;
        if let Some(name) = name_of_part(cells, rule) {
            named.push(name);
            if named.iter().filter(|&&other| other == name).count() > MOST_ALIKE {
                continue;
            }
            let name = describe::name(words, name);
            let is_lost =
                mechanism.has_settled && !cells.live_without(&mechanism.remains).is_empty();
            let text = if is_lost && mechanism.ships.iter().any(|ship| ship.enters) {
                words.fill("diagram.destroyed", &[("name", &name)])
            } else {
                name
            };
            picture.label(input, text, None, cells);
        }
    }
    let machine = mechanism.world.with_pattern(mechanism.machine.clone());
    picture.guides.extend(shuttle(input, &machine, &parts)?);
    Ok(())
}

/// An arrow both ways beside the path of a machine's moving cells, if they go back and forth.
fn shuttle(
    input: &FigureInput,
    machine: &World,
    parts: &[Pattern],
) -> Result<Option<Guide>, Fault> {
    let analysis = input.runner.analyse_briefly(machine)?;
    let period = analysis.period.filter(|&period| period <= LONGEST_SHUTTLE);
    let Some(period) = period.filter(|_| analysis.class == Class::Oscillator) else {
        return Ok(None);
    };
    let mut still = Pattern::default();
    for part in parts {
        if input
            .runner
            .pattern_at(&machine.with_pattern(part.clone()), 1)?
            == *part
        {
            still = still.union(part);
        }
    }
    let (mut path, mut middles) = (Rect::default(), Vec::new());
    for phase in survey::record(input.runner, machine, period)? {
        let moving = phase.live_without(&still);
        let Some(bounds) = moving.bounds() else {
            continue;
        };
        path = path.union(bounds);
        let mean = |of: fn(Cell) -> i64| {
            moving.live().map(|cell| of(cell) as f64 + 0.5).sum::<f64>()
                / moving.population() as f64
        };
        middles.push([mean(|cell| cell.x), mean(|cell| cell.y)]);
    }
    let stroke = |axis: usize| {
        let along = || middles.iter().map(move |middle| middle[axis]);
        along().fold(f64::MIN, f64::max) - along().fold(f64::MAX, f64::min)
    };
    let ends = if stroke(0) >= LEAST_STROKE && stroke(1) < LEAST_STROKE / 2.0 {
        [path.x + 1, path.right() - 1].map(|x| (x as f64, path.y as f64 - 1.0))
    } else if stroke(1) >= LEAST_STROKE && stroke(0) < LEAST_STROKE / 2.0 {
        [path.y + 1, path.bottom() - 1].map(|y| (path.x as f64 - 1.0, y as f64))
    } else {
        return Ok(None);
    };
    let told = (!input.is_in_question()).then(|| input.words.count("diagram.shuttle", period, &[]));
    Ok(Some(Guide {
        heads: Heads::Both,
        label: told.unwrap_or_default(),
        ..Guide::arrow(ends, None, Layer::Over)
    }))
}
