//! How closely an automatic view on the plane frames what a pattern does.

use std::collections::BTreeSet;

use super::input::FigureInput;
use super::sight;
use super::survey::{self, Extent};
use super::view::{LARGE, LARGEST, SMALL, Views, follow, longest, resized, with_margin};
use crate::analysis::Class;
use crate::diagnostic::Fault;
use crate::life::{Cell, Rect, World};

/// The most cells, over all its generations, in a view that is widened beyond `LARGE`.
const WIDENED_CELLS: i64 = 160_000_000;
/// So few cells in so few panels are shown whole rather than in part.
const FEW_CELLS: u128 = 6000;
const FEW_PANELS: usize = 6;
/// On paper the cells of a wider or a higher view than this are specks.
const SPECKS: (i64, i64) = (256, 160);
/// A start is nearly empty if only a few of the squares in a grid of this many a side hold cells.
const SQUARES: i64 = 16;
const FEW_SQUARES: usize = 8;
/// The view of one part of such a start.
const PART: i64 = 64;

/// Views of one size for all the generations.
pub fn automatic(input: &FigureInput, world: &World, generations: &[u64]) -> Result<Views, Fault> {
    let extents = survey::extents(input.runner, world, generations)?;
    let whole = Extent::union(&extents).with(survey::trail(input, world, generations));
    let framing = Framing::new(input, world)?;
    let Frame { area, is_cut } = framing.frame(whole);
    if !is_cut && framing.shows_specks(world, area, whole) {
        let part = resized(area, area.width.min(PART), area.height.min(PART));
        let views = Views::fixed(part, generations.len(), true);
        let views = sight::keep_cells_in(views, input, world, generations, true);
        if views.is_partial() {
            return Ok(views);
        }
    }
    if is_cut && framing.is_lone_ship && !input.options.show.trail {
        // Following is one more run, so it is left out if the ship is too slow to run unpaid.
        let followed = survey::unpaid(input, |runner| follow(input, runner, world, generations));
        if let Some(views) = followed {
            let moved = views.range() != views.areas[0];
            return Ok(Views { moved, ..views });
        }
    }
    let views = Views::fixed(area, generations.len(), !area.encloses(whole.all));
    let holds_action = |extent: &Extent| extent.is_exact && area.encloses(extent.action);
    if !views.clipped || extents.iter().all(holds_action) {
        return Ok(views);
    }
    let mended = sight::keep_cells_in(views, input, world, generations, is_cut);
    // One wider view is easier to read than one that moves, if its cells can still be seen.
    let side = longest(whole.all);
    let is_visible = side <= LARGE
        || side <= LARGEST
            && whole.population >= side as u128
            && whole.all.width * whole.all.height * generations.len() as i64 <= WIDENED_CELLS;
    let is_cheap = whole.population <= FEW_CELLS && generations.len() <= FEW_PANELS;
    if is_visible && (mended.range() != area || is_cut && is_cheap) {
        let all = with_margin(input, whole.all);
        return Ok(Views::fixed(all, generations.len(), false));
    }
    Ok(mended)
}

/// A view of the action in each generation alone.
pub fn individual(input: &FigureInput, world: &World, generations: &[u64]) -> Result<Views, Fault> {
    let framing = Framing::new(input, world)?;
    let mut views = Views::default();
    for &extent in survey::extents(input.runner, world, generations)?.iter() {
        let area = framing.frame(extent).area;
        views.areas.push(area);
        views.clipped |= !area.encloses(extent.all);
    }
    Ok(views)
}

/// What decides how closely a world is framed.
struct Framing<'a> {
    input: &'a FigureInput<'a>,
    class: Class,
    /// It is a spaceship that a view can hold whole.
    is_lone_ship: bool,
    longest_side: i64,
}

struct Frame {
    area: Rect,
    /// The action is too large for it.
    is_cut: bool,
}

impl<'a> Framing<'a> {
    fn new(input: &'a FigureInput<'a>, world: &World) -> Result<Self, Fault> {
        let class = input.runner.analyse_briefly(world)?.class;
        let start = world.pattern.bounds().map_or(0, longest);
        let is_lone_ship = class == Class::Spaceship && start < LARGE;
        Ok(Self {
            input,
            class,
            is_lone_ship,
            longest_side: if is_lone_ship && input.options.show.trail {
                LARGEST
            } else {
                start.clamp(LARGE, LARGEST)
            },
        })
    }

    /// Whether the pattern is a few small parts far apart, which `area` would show as specks.
    fn shows_specks(&self, world: &World, area: Rect, whole: Extent) -> bool {
        let start = world.pattern.bounds().unwrap_or_default();
        // Parts that may meet are worth seeing together for as long as a screen can show them.
        let (width, height) = if self.class.is_periodic() {
            SPECKS
        } else {
            (LARGE, LARGE)
        };
        let is_large = |area: Rect| area.width > width || area.height > height;
        let options = self.input.options;
        if !is_large(start) || !is_large(area) || options.cell.is_some() || options.show.trail {
            return false;
        }
        // It may grow to fill the view.
        let population = u128::from(world.pattern.population());
        if population > FEW_CELLS || whole.population > 2 * population + longest(area) as u128 / 4 {
            return false;
        }
        let side = longest(start) / SQUARES + 1;
        let square = |(cell, _): (Cell, _)| ((cell.x - start.x) / side, (cell.y - start.y) / side);
        let squares: BTreeSet<_> = world.pattern.states().map(square).collect();
        squares.len() <= FEW_SQUARES
    }

    fn frame(&self, Extent { all, action, .. }: Extent) -> Frame {
        let side = longest(action);
        let wanted = match self.class {
            _ if action.is_empty() || longest(all) <= SMALL => all,
            _ if self.input.options.show.trail && longest(all) <= LARGE => all,
            Class::Spaceship => all,
            // Spaceships that leave chaos are seldom far ahead of it.
            Class::Unknown if longest(all) <= 2 * side => all,
            // A gun's stream is part of its action, and so is the flight of ships that never meet.
            Class::Gun | Class::Puffer => action.grown((side / 2).clamp(16, 40)),
            Class::Settles if side <= SMALL => action.grown(16),
            _ => action.grown(3),
        };
        let wanted = wanted.intersection(all).unwrap_or(all);
        let most = self.longest_side;
        let middle = resized(wanted, wanted.width.min(most), wanted.height.min(most));
        Frame {
            area: with_margin(self.input, middle),
            is_cut: middle != wanted,
        }
    }
}
