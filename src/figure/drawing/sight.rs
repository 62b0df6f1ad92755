//! Keeps cells in sight: moves an automatic view that would be blank, and says when a view shows
//! nothing or leaves much out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::input::FigureInput;
use super::survey::unpaid;
use super::view::{self, LARGE, Views, longest, resized};
use crate::diagnostic::Fault;
use crate::engine::Simulation;
use crate::life::{Cell, Grid, Pattern, Rect, World};
use crate::runner::{Runner, price};

/// How much of a large pattern is looked at to find a place for its view.
const SAMPLED_WORDS: usize = 5000;

/// Generations that share a place.
#[derive(Default)]
struct Stay {
    count: usize,
    /// Where the view went, if it left its planned place.
    area: Option<Rect>,
    /// Holds the cells that were in view.
    seen: Rect,
}

#[derive(Default)]
struct Watched {
    stays: Vec<Stay>,
    /// The bounds of the first generation whose view leaves much out.
    cramped: Option<Rect>,
}

/// The same views, but where one would be blank while cells live, it and those after it go to
/// where cells are. `is_cut` says that they are too small for the action.
pub fn keep_cells_in(
    mut views: Views,
    input: &FigureInput,
    world: &World,
    generations: &[u64],
    is_cut: bool,
) -> Views {
    let mut watched = Watched::default();
    let is_complete = unpaid(input, |runner| {
        watched.watch(runner, input, world, generations, &views.areas)
    })
    .is_some();
    let Watched { mut stays, cramped } = watched;
    stays.retain(|stay| stay.count > 0);
    if stays.iter().any(|stay| stay.area.is_some()) {
        let options = input.options;
        let may_shrink = is_complete && !options.show.trail && view::annotated(input).is_empty();
        if may_shrink && stays[0].area.is_some() {
            shrink(&mut stays, views.areas[0], world.grid);
        }
        let mut rest = &mut views.areas[..];
        for stay in stays {
            if let Some(area) = stay.area {
                rest.fill(area);
            }
            rest = &mut rest[stay.count..];
        }
        views.moved = views.range() != views.areas[0];
        views.clipped = true;
    }
    if is_cut && let Some(bounds) = cramped {
        views.warning = Some(cramped_warning(bounds, views.areas[0]));
    }
    views
}

impl Watched {
    fn watch(
        &mut self,
        runner: &Runner,
        input: &FigureInput,
        world: &World,
        generations: &[u64],
        planned: &[Rect],
    ) -> Result<(), Fault> {
        let mut run = runner.run(world)?;
        self.stays.push(Stay::default());
        for (&generation, &planned) in generations.iter().zip(planned) {
            let moved = self.stays.last().and_then(|stay| stay.area);
            let mut shown = run.window(generation, moved.unwrap_or(planned))?;
            let now = run.at(generation)?;
            let population = now.population();
            if shown.is_empty() && population > 0 {
                let cells = now.some_cells(SAMPLED_WORDS);
                runner.charge(price::SHIP_SEARCH_CELL * cells.population())?;
                let area = over(&of_most_interest(input, world, cells), planned);
                let area = within(area, world.grid);
                shown = now.window(area);
                self.stays.push(Stay {
                    area: Some(area),
                    ..Stay::default()
                });
            }
            // All of what the author gave counts, and later a third of the cells.
            let missing = population - u128::from(shown.population());
            let allowed = if generation == 0 { 0 } else { population / 3 };
            if self.cramped.is_none() && missing > allowed {
                self.cramped = now.bounds();
            }
            if let Some(stay) = self.stays.last_mut() {
                stay.count += 1;
                stay.seen = stay.seen.union(shown.bounds().unwrap_or_default());
            }
        }
        Ok(())
    }
}

/// The cells that are marked, else those that are about to change, else all.
fn of_most_interest(input: &FigureInput, world: &World, cells: Pattern) -> Pattern {
    let marks = input.options.marks.iter();
    let mut marked = marks.map(|mark| cells.cropped(mark.area));
    if let Some(marked) = marked.find(|marked| !marked.is_empty()) {
        return marked;
    }
    if world.grid == Grid::Plane
        && let Ok(mut simulation) = Simulation::new(&world.with_pattern(cells.clone()))
        && simulation.step().is_ok()
        && let Ok(next) = simulation.pattern()
    {
        let dying = cells.live_without(&next);
        if !dying.is_empty() {
            return dying;
        }
    }
    cells
}

/// A part of `bounds` that is at most `side` cells long: the middle, unless that would be blank.
pub fn part(pattern: &Pattern, bounds: Rect, side: i64) -> Rect {
    let middle = resized(bounds, bounds.width.min(side), bounds.height.min(side));
    if middle == bounds || !pattern.cropped(middle).is_empty() {
        return middle;
    }
    let sample = pattern.states().take(SAMPLED_WORDS);
    let area = over(&Pattern::from_states(sample), middle);
    let seen = pattern.cropped(area).bounds();
    seen.and_then(|seen| seen.grown(1).intersection(area))
        .unwrap_or(area)
}

/// `area`, moved to where many of the cells are. It holds at least one of them, if there are any.
fn over(cells: &Pattern, area: Rect) -> Rect {
    let (width, height) = ((area.width / 2).max(1), (area.height / 2).max(1));
    let mut districts: BTreeMap<Cell, (u64, Rect)> = BTreeMap::new();
    for (Cell { x, y }, _) in cells.states() {
        let district = Cell::new(x.div_euclid(width), y.div_euclid(height));
        let (count, bounds) = districts.entry(district).or_default();
        (*count, *bounds) = (*count + 1, bounds.union(Rect::new(x, y, 1, 1)));
    }
    let busiest = districts.values().min_by_key(|(count, _)| Reverse(count));
    busiest.map_or(area, |&(_, bounds)| {
        resized(bounds, area.width, area.height)
    })
}

/// Pushed back onto a bounded grid.
fn within(area: Rect, grid: Grid) -> Rect {
    let Some(grid) = grid.area() else {
        return area;
    };
    Rect {
        x: area.x.min(grid.right() - area.width).max(grid.x),
        y: area.y.min(grid.bottom() - area.height).max(grid.y),
        ..area
    }
}

/// A view that went to a small part of a pattern needs no more room than that part.
fn shrink(stays: &mut [Stay], Rect { width, height, .. }: Rect, grid: Grid) {
    let needed = |side: fn(Rect) -> i64| stays.iter().map(|stay| side(stay.seen) + 6).max();
    let width = needed(|seen| seen.width).map_or(width, |needed| needed.min(width));
    let height = needed(|seen| seen.height).map_or(height, |needed| needed.min(height));
    for stay in stays {
        stay.area = Some(within(resized(stay.seen, width, height), grid));
    }
}

fn written(area: Rect) -> String {
    format!(
        "`view: {},{} {}x{}`",
        area.x, area.y, area.width, area.height
    )
}

fn cramped_warning(bounds: Rect, shown: Rect) -> Fault {
    let Rect { width, height, .. } = bounds;
    Fault::new("this pattern is too large for one view, so only a part of it is shown")
        .hint(format!(
            "it spans {width} by {height} cells from {},{}",
            bounds.x, bounds.y
        ))
        .hint(format!("say which part to show, as in {}", written(shown)))
}

/// A warning if the author's view holds no cell in any of the generations, although there are some.
pub fn blank_view_warning(
    input: &FigureInput,
    world: &World,
    generations: &[u64],
    area: Rect,
) -> Option<Fault> {
    let last = generations[generations.len() - 1];
    let trail = 0..if input.options.show.trail { last } else { 0 };
    let elsewhere = unpaid(input, |runner| {
        let mut run = runner.run(world)?;
        let mut elsewhere = None;
        for generation in trail.chain(generations.iter().copied()) {
            if generation < run.generation() {
                continue;
            } else if !run.window(generation, area)?.is_empty() {
                return Ok(None);
            }
            let now = run.at(generation)?;
            if elsewhere.is_none() && generation >= generations[0] && now.population() > 0 {
                elsewhere = Some((generation, now.some_cells(SAMPLED_WORDS)));
            }
        }
        Ok(elsewhere)
    });
    let (generation, cells) = elsewhere??;
    let mut better = cells.bounds()?.grown(1);
    if longest(better) > LARGE {
        better = over(&cells, area);
    }
    Some(
        Fault::new("this view holds none of the pattern's cells").hint(format!(
            "in generation {generation} there are some in {}; or leave `view` out",
            written(within(better, world.grid))
        )),
    )
}
