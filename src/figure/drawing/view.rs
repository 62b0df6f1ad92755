//! Which cells to show.

use super::input::FigureInput;
use crate::analysis::{Class, ShipFinder};
use crate::block::{Blame, BlockFault, MAX_SIDE, Opt, View};
use crate::diagnostic::Fault;
use crate::life::{Rect, World};
use crate::runner::price;

/// Up to this size everything is shown, escaping or not.
const SMALL: i64 = 32;
/// An automatic view shows the middle of anything larger.
const LARGE: i64 = 320;
const MAX_CELLS: i64 = 2048 * 2048;
/// Generations that are looked at to find the action.
const SAMPLES: usize = 48;
/// Larger patterns are not searched for spaceships.
const MAX_SEARCHED_CELLS: u128 = 30_000;

/// A view for each of some generations.
#[derive(Clone, Debug)]
pub struct Views {
    pub areas: Vec<Rect>,
    /// Some cells lie outside a view that the author did not choose.
    pub clipped: bool,
}

impl Views {
    pub fn range(&self) -> Rect {
        self.areas
            .iter()
            .copied()
            .reduce(Rect::union)
            .unwrap_or_default()
    }
}

/// `area` enlarged or cut to a size, about its centre.
pub fn resized(area: Rect, width: i64, height: i64) -> Rect {
    Rect::new(
        area.x + (area.width - width).div_euclid(2),
        area.y + (area.height - height).div_euclid(2),
        width,
        height,
    )
}

/// Views of one size: the same one, unless the author asks to follow.
pub fn steady(
    input: &FigureInput,
    world: &World,
    generations: &[u64],
) -> Result<Views, BlockFault> {
    let fixed = |area, clipped| Views {
        areas: vec![area; generations.len()],
        clipped,
    };
    let views = match (input.options.view, world.grid.area()) {
        (View::Fixed(area), _) => fixed(area, false),
        (View::Auto, Some(grid)) if grid.width.max(grid.height) > MAX_SIDE / 4 => {
            let start = world.pattern.bounds().unwrap_or(grid);
            fixed(
                resized(start, LARGE, LARGE)
                    .intersection(grid)
                    .unwrap_or(grid),
                true,
            )
        }
        (_, Some(grid)) => fixed(grid, false),
        (View::Follow, None) => follow(input, world, generations)?,
        (view, None) => {
            let (all, action) = survey(input, world, generations)?
                .into_iter()
                .reduce(|a, b| (a.0.union(b.0), a.1.union(b.1)))
                .unwrap_or_default();
            let (area, clipped) = if view == View::All {
                (with_margin(input, all), false)
            } else {
                frame(input, world, all, action)?
            };
            fixed(area, clipped)
        }
    };
    let Rect { width, height, .. } = views.areas[0];
    if width.max(height) > MAX_SIDE || width * height > MAX_CELLS {
        let fault = Fault::new(format!(
            "a view of {width} by {height} cells is too large to draw"
        ));
        return Err(fault
            .hint("choose a window, as in `view: 0,0 200x150`")
            .blame(Opt::View));
    }
    Ok(views)
}

/// A view of the action in each generation alone.
pub fn individual(input: &FigureInput, world: &World, generations: &[u64]) -> Result<Views, Fault> {
    let mut views = Views {
        areas: Vec::new(),
        clipped: false,
    };
    for (all, action) in survey(input, world, generations)? {
        let (area, clipped) = frame(input, world, all, action)?;
        views.areas.push(area);
        views.clipped |= clipped;
    }
    Ok(views)
}

/// For some of the generations: the bounds of everything, and of all but the spaceships.
fn survey(
    input: &FigureInput,
    world: &World,
    generations: &[u64],
) -> Result<Vec<(Rect, Rect)>, Fault> {
    let mut run = input.runner.run(world)?;
    let mut finder = ShipFinder::new(&world.rule);
    let start = world.pattern.bounds().unwrap_or_default();
    let stride = generations.len().div_ceil(SAMPLES) | 1;
    let mut found = Vec::new();
    let mut passed = Rect::default();
    for (index, &generation) in generations.iter().enumerate() {
        let now = run.at(generation)?;
        let bounds = now.bounds().unwrap_or_default();
        passed = passed.union(bounds);
        if index % stride != 0 && index + 1 < generations.len() && generations.len() > SAMPLES {
            continue;
        }
        let action = match now.population() {
            _ if generation == 0
                || bounds.width.max(bounds.height) < 8 && generations.len() == 1 =>
            {
                bounds
            }
            population @ ..MAX_SEARCHED_CELLS => {
                input
                    .runner
                    .charge(price::SHIP_SEARCH_CELL * population as u64)?;
                finder
                    .without_ships(&now.pattern()?)
                    .bounds()
                    .unwrap_or_default()
            }
            // So thin a pattern is streams of spaceships from where it began.
            population if population * 200 < bounds.width as u128 * bounds.height as u128 => start,
            _ => bounds,
        };
        found.push((std::mem::take(&mut passed), action));
    }
    Ok(found)
}

/// The view, and whether it leaves cells out.
fn frame(
    input: &FigureInput,
    world: &World,
    all: Rect,
    action: Rect,
) -> Result<(Rect, bool), Fault> {
    let class = input.runner.analyse_briefly(world)?.class;
    let longest = action.width.max(action.height);
    let area = match class {
        _ if action.is_empty() || all.width.max(all.height) <= SMALL => all,
        Class::Spaceship => all,
        // Spaceships that leave chaos are seldom far ahead of it.
        Class::Unknown if all.width.max(all.height) <= 2 * longest => all,
        // A gun's stream is part of its action, and so is the flight of ships that never meet.
        Class::Gun | Class::Puffer => action.grown((longest / 2).clamp(16, 40)),
        Class::Settles if longest <= SMALL => action.grown(16),
        _ => action.grown(3),
    };
    let area = area.intersection(all).unwrap_or(all);
    let most = world
        .pattern
        .bounds()
        .map_or(0, |start| start.width.max(start.height))
        .clamp(LARGE, MAX_SIDE / 4);
    let area = resized(area, area.width.min(most), area.height.min(most));
    Ok((
        with_margin(input, area),
        !area.encloses(all) && !all.is_empty(),
    ))
}

/// With a border of dead cells, the marks, and the dead cells that were drawn around a small
/// pattern.
fn with_margin(input: &FigureInput, area: Rect) -> Rect {
    let area = if area.is_empty() {
        input
            .subject
            .world
            .pattern
            .bounds()
            .unwrap_or(Rect::new(0, 0, 3, 3))
    } else {
        area
    };
    let near = |other: &Rect| area.grown(SMALL).encloses(*other);
    let marked = input
        .options
        .marks
        .iter()
        .map(|mark| mark.area)
        .filter(near)
        .fold(area, Rect::union);
    let area = marked.grown(1 + marked.width.max(marked.height).min(MAX_SIDE) / 50);
    let drawn = input
        .subject
        .drawn
        .filter(|drawn| near(drawn) && drawn.encloses(marked));
    drawn.map_or(area, |drawn| drawn.union(area))
}

/// A window that keeps pace with the pattern.
fn follow(input: &FigureInput, world: &World, generations: &[u64]) -> Result<Views, Fault> {
    let analysis = input.runner.analyse_briefly(world)?;
    let pace = analysis
        .displacement
        .zip(analysis.period)
        .filter(|_| analysis.class == Class::Spaceship);
    let mut run = input.runner.run(world)?;
    let mut bounds = Vec::new();
    for &generation in generations {
        bounds.push(
            run.at(generation)?
                .bounds()
                .or(bounds.last().copied())
                .unwrap_or(Rect::new(0, 0, 1, 1)),
        );
    }
    // A spaceship's bounds wobble, so its window moves at its speed instead.
    let shift = |index: usize| match pace {
        Some(((dx, dy), period)) => {
            let travelled = |stride: i64| {
                (i128::from(stride) * i128::from(generations[index]) / i128::from(period)) as i64
            };
            (travelled(dx), travelled(dy))
        }
        None => (
            bounds[index].x + bounds[index].width / 2,
            bounds[index].y + bounds[index].height / 2,
        ),
    };
    let shifts: Vec<(i64, i64)> = (0..generations.len()).map(shift).collect();
    let window = bounds
        .iter()
        .zip(&shifts)
        .map(|(bounds, (x, y))| bounds.translated(-x, -y))
        .fold(Rect::default(), Rect::union);
    let cut = resized(window, window.width.min(LARGE), window.height.min(LARGE));
    Ok(Views {
        areas: shifts
            .iter()
            .map(|&(x, y)| cut.grown(2).translated(x, y))
            .collect(),
        clipped: cut != window,
    })
}
