//! Which cells to show.

pub use super::framing::individual;
use super::input::FigureInput;
use super::survey::{self, Extent};
use super::{framing, sight};
use crate::analysis::Class;
use crate::block::{Blame, BlockFault, Line, MAX_SIDE, Opt, View};
use crate::diagnostic::Fault;
use crate::life::{Pattern, Rect, World};
use crate::resolve::Markings;
use crate::runner::Runner;
use crate::words::Words;

/// Up to this size everything is shown, escaping or not.
pub(super) const SMALL: i64 = 32;
/// An automatic view shows a part of anything larger, unless it starts out larger.
pub const LARGE: i64 = 320;
/// No automatic view is longer than this, apart from its margin.
pub(super) const LARGEST: i64 = MAX_SIDE / 4;
const MAX_CELLS: i64 = 2048 * 2048;

/// A view for each of some generations.
#[derive(Clone, Debug, Default)]
pub struct Views {
    pub areas: Vec<Rect>,
    /// Some cells lie outside a view that the author did not choose.
    pub clipped: bool,
    /// They are not all in one place, although the author did not ask to follow.
    pub moved: bool,
    /// What the author should be told of them.
    pub warning: Option<Fault>,
}

impl Views {
    pub(super) fn fixed(area: Rect, count: usize, clipped: bool) -> Self {
        Self {
            areas: vec![area; count],
            clipped,
            ..Self::default()
        }
    }

    /// The pattern is too large for them, so more than escaping cells are left out.
    pub fn is_partial(&self) -> bool {
        self.clipped && self.warning.is_some()
    }

    pub fn has_escapes(&self) -> bool {
        self.clipped && !self.is_partial()
    }

    /// For the legend.
    pub fn notes(&self, words: &Words) -> Vec<String> {
        let keys = [
            self.is_partial().then_some("note.partial"),
            self.moved.then_some("note.moved"),
        ];
        keys.into_iter()
            .flatten()
            .map(|key| words.say(key))
            .collect()
    }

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

pub fn longest(area: Rect) -> i64 {
    area.width.max(area.height)
}

/// Views of one size. They are in one place, unless the author asks to follow or some would be
/// blank.
pub fn steady(
    input: &FigureInput,
    world: &World,
    generations: &[u64],
) -> Result<Views, BlockFault> {
    let fixed = |area, clipped| Views::fixed(area, generations.len(), clipped);
    let mut views = match (input.options.view, world.grid.area()) {
        (View::Fixed(area), _) => fixed(area, false),
        (View::Auto, Some(grid)) if longest(grid) > LARGEST => {
            let start = world.pattern.bounds().unwrap_or(grid);
            let middle = resized(start, LARGE, LARGE).intersection(grid);
            let views = fixed(middle.unwrap_or(grid), true);
            sight::keep_cells_in(views, input, world, generations, true)
        }
        (_, Some(grid)) => fixed(grid, false),
        (View::Follow, None) => follow(input, input.runner, world, generations)?,
        (View::All, None) => {
            let all = Extent::union(&survey::extents(input.runner, world, generations)?).all;
            let trail = survey::trail(input, world, generations).all;
            let with_trail = with_margin(input, all.union(trail));
            if is_drawable(with_trail) {
                fixed(with_trail, false)
            } else {
                fixed(with_margin(input, all), true)
            }
        }
        (View::Auto, None) => framing::automatic(input, world, generations)?,
    };
    let Rect { width, height, .. } = views.areas[0];
    if !is_drawable(views.areas[0]) {
        let fault = Fault::new(format!(
            "a view of {width} by {height} cells is too large to draw"
        ));
        return Err(fault
            .hint("choose a window, as in `view: 0,0 200x150`")
            .blame(Opt::View));
    }
    if let View::Fixed(area) = input.options.view {
        views.warning = sight::blank_view_warning(input, world, generations, area);
    }
    Ok(views)
}

fn is_drawable(area: Rect) -> bool {
    longest(area) <= MAX_SIDE && area.width * area.height <= MAX_CELLS
}

/// Passes on the views' warning, if they have one.
pub fn warn(input: &FigureInput, views: &Views) {
    if let Some(warning) = &views.warning {
        input.warn(Opt::View, warning.clone());
    }
}

/// The cells that each of the author's marks, tints, arrows and lines spans.
pub fn annotated(input: &FigureInput) -> Vec<(Opt, Rect)> {
    let options = input.options;
    let span = |line: &Line| {
        let [from, to] = line.ends.map(|cell| Rect::new(cell.x, cell.y, 1, 1));
        from.union(to)
    };
    let marks = options.marks.iter().map(|mark| (Opt::Mark, mark.area));
    let tints = options.tints.iter().map(|tint| (Opt::Tint, tint.area));
    let arrows = options.arrows.iter().map(|line| (Opt::Arrow, span(line)));
    let lines = options
        .lines_drawn
        .iter()
        .map(|line| (Opt::Line, span(line)));
    marks.chain(tints).chain(arrows).chain(lines).collect()
}

/// With a border of dead cells, the marks, and the dead cells that were drawn around a small
/// pattern.
pub fn with_margin(input: &FigureInput, area: Rect) -> Rect {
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
    let Markings { colouring, history } = &input.subject.markings;
    let pointed_out = [&history.envelope, &history.marked].map(Pattern::bounds);
    let annotated = annotated(input).into_iter().map(|(_, area)| area);
    let marked = annotated
        .chain(pointed_out.into_iter().flatten())
        .filter(near)
        .fold(area, Rect::union);
    // The labels of parts stand on the grid.
    let has_labels = colouring.parts.iter().any(|part| !part.label.is_empty());
    let area = marked
        .grown(1 + i64::from(has_labels) + marked.width.max(marked.height).min(MAX_SIDE) / 50);
    let drawn = input
        .subject
        .drawn
        .filter(|drawn| near(drawn) && drawn.encloses(marked));
    drawn.map_or(area, |drawn| drawn.union(area))
}

/// A window that keeps pace with the pattern.
pub(super) fn follow(
    input: &FigureInput,
    runner: &Runner,
    world: &World,
    generations: &[u64],
) -> Result<Views, Fault> {
    let analysis = input.runner.analyse_briefly(world)?;
    let pace = analysis
        .displacement
        .zip(analysis.period)
        .filter(|_| analysis.class == Class::Spaceship);
    let mut run = runner.run(world)?;
    let mut bounds: Vec<Rect> = Vec::new();
    let stride = generations.len().div_ceil(survey::SAMPLES);
    for (index, &generation) in generations.iter().enumerate() {
        let (now, before) = (run.at(generation)?, bounds.last().copied());
        bounds.push(match before {
            Some(before) if survey::is_vast(before) && index % stride != 0 => before,
            _ => now.bounds().or(before).unwrap_or(Rect::new(0, 0, 1, 1)),
        });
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
    let views = Views {
        areas: shifts
            .iter()
            .map(|&(x, y)| cut.grown(2).translated(x, y))
            .collect(),
        clipped: cut != window,
        ..Views::default()
    };
    Ok(if views.clipped {
        sight::keep_cells_in(views, input, world, generations, true)
    } else {
        views
    })
}
