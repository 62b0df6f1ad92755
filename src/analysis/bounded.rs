//! Patterns on bounded grids, where every run ends in an exact cycle.

use super::census::{Tally, distinct};
use super::history::History;
use super::probe::{Orbit, Probe, cost, population};
use super::{Object, separate};
use crate::life::{Cell, Grid, Pattern, Reversed, Topology, Update, World};

/// The generations of a long cycle that are observed to tell its objects apart.
const OBSERVED: u64 = 120;

/// The shortest way in which `start` can have travelled to `now` in `time` generations, where the
/// edges are joined. Half way round counts as no travel, since it has no direction.
pub fn shift_around(world: &World, now: &Pattern, time: u64) -> Option<Cell> {
    let (start, grid) = (&world.pattern, world.grid);
    if start == now {
        return Some(Cell::default());
    }
    let Grid::Bounded {
        topology: Topology::Torus | Topology::Klein(_),
        area,
    } = grid
    else {
        return None;
    };
    let first = start
        .states()
        .next()
        .filter(|_| world.update == Update::Simultaneous)?
        .0;
    let short = |gap: i64, side: i64| (gap + side / 2).rem_euclid(side) - side / 2;
    let possible = |gap: i64, side: i64| gap.unsigned_abs() <= time && 2 * gap.abs() < side;
    // Crossing a twisted edge mirrors a cell, and wrapping once more undoes that.
    let crossings = [
        Cell::default(),
        Cell::new(area.width, 0),
        Cell::new(0, area.height),
    ];
    let crossings = &crossings[..if grid.topology() == Some(Topology::Torus) {
        1
    } else {
        3
    }];
    now.states()
        .flat_map(|(cell, _)| {
            crossings
                .iter()
                .filter_map(move |&crossing| grid.wrap(cell + crossing))
        })
        .map(|cell| {
            Cell::new(
                short(cell.x - first.x, area.width),
                short(cell.y - first.y, area.height),
            )
        })
        .filter(|shift| possible(shift.x, area.width) && possible(shift.y, area.height))
        .filter(|&shift| {
            start.states().all(|(cell, state)| {
                grid.wrap(cell + shift)
                    .is_some_and(|to| now.state(to) == state)
            })
        })
        .min_by_key(|&shift| (shift.x.abs() + shift.y.abs(), shift))
}

/// The first generation of the cycle that the run has reached, and its cells.
pub fn cycle_start(probe: &mut Probe, history: &History, period: u64) -> Option<(u64, Pattern)> {
    let counts = &history.populations;
    let unlike = counts
        .iter()
        .zip(&counts[period as usize..])
        .rposition(|(now, later)| now != later);
    let earliest = unlike.map_or(0, |generation| generation as u64 + 1);
    let mut run_to = |generation: u64| {
        let mut simulation = history.before(generation)?;
        let behind = generation - simulation.generation();
        probe.advance(&mut simulation, behind).map(|()| simulation)
    };
    let (mut behind, mut ahead) = (run_to(earliest)?, run_to(earliest + period)?);
    loop {
        let cells = probe.cells(&behind)?;
        if population(&behind) == population(&ahead) && cells == probe.cells(&ahead)? {
            return Some((behind.generation(), cells));
        }
        probe.step(&mut behind)?;
        probe.step(&mut ahead)?;
    }
}

/// A pattern laid flat on the plane, by cutting the grid where it is emptiest.
fn unrolled(pattern: &Pattern, grid: Grid) -> Pattern {
    let Grid::Bounded {
        topology: Topology::Torus | Topology::Klein(_),
        area,
    } = grid
    else {
        return pattern.clone();
    };
    let mut cells: Vec<_> = pattern.states().collect();
    let twisted_sides = grid.topology() == Some(Topology::Klein(Reversed::Sides));
    // The twisted edges come first, while the cells are still on the grid that mirrors them.
    for (sideways, first) in [(twisted_sides, true), (!twisted_sides, false)] {
        let along = |cell: Cell| if sideways { cell.x } else { cell.y };
        let side = along(Cell::new(area.width, area.height));
        let mut lines: Vec<_> = cells.iter().map(|&(cell, _)| along(cell)).collect();
        lines.sort_unstable();
        lines.extend(lines.first().map(|first| first + side));
        let Some(gap) = lines.windows(2).max_by_key(|pair| pair[1] - pair[0]) else {
            break;
        };
        for (cell, _) in cells.iter_mut().filter(|(cell, _)| along(*cell) <= gap[0]) {
            let lap = if sideways {
                Cell::new(side, 0)
            } else {
                Cell::new(0, side)
            };
            *cell = grid.wrap(*cell + lap).filter(|_| first).unwrap_or(*cell) + lap;
        }
    }
    Pattern::from_states(cells)
}

/// What a part of a bounded world does on the plane, if it repeats there too within `period`
/// generations.
pub fn orbit_on_plane(
    probe: &mut Probe,
    world: &World,
    period: u64,
) -> Option<std::sync::Arc<Orbit>> {
    let ordinary = !world.rule.has_b0() && (world.update == Update::Simultaneous || period == 1);
    Some(
        probe
            .alone(&unrolled(&world.pattern, world.grid), period)
            .filter(|_| ordinary)?
            .orbit,
    )
}

/// The census of a world that recurs after `period` generations, moved by `shift`.
pub fn census(probe: &mut Probe, world: &World, period: u64, shift: Cell) -> Option<Vec<Object>> {
    // With B0 the background is not empty, and a sequential update has other oscillators.
    if world.rule.has_b0() || world.update == Update::Sequential && period > 1 {
        return None;
    }
    let observed = period.min(OBSERVED);
    let generations = probe.phases(world, observed + 1)?;
    probe.spend(
        generations.iter().map(Pattern::population).sum(),
        cost::SURVEY,
    )?;
    let objects = separate::objects(
        &generations,
        (observed == period).then_some(shift),
        &world.rule,
        world.grid,
    )?;
    let mut tally = Tally::default();
    for (object, count) in distinct(objects, |object| unrolled(object, world.grid).normalised()) {
        let alone = world.with_pattern(object);
        match orbit_on_plane(probe, &alone, observed) {
            Some(orbit) => tally.add(probe, &orbit, count)?,
            None => {
                // It leans on a wall, or reaches all the way round.
                let orbit = probe.orbit(&alone, period)?;
                tally.add(probe, &orbit, count)?;
            }
        }
    }
    Some(tally.finish())
}
