//! Finds a glider that a still life reflects or eats, since alone it would show nothing.

use crate::analysis::shift_between;
use crate::diagnostic::Fault;
use crate::figure::drawing::view;
use crate::life::{Cell, Grid, Orientation, Pattern, World, catalogue};
use crate::runner::Runner;

/// Larger still lifes have too many lanes to try.
const MAX_SIDE: i64 = 48;
/// How many cells the glider flies before it comes near.
const RUN_UP: i64 = 7;
/// By then it must be mended.
const GENERATIONS: u64 = 160;
const GLIDER_PERIOD: u64 = 4;

/// The world with a glider that it turns, or else with one that it eats, and survives.
pub fn with_glider(runner: &Runner, world: &World) -> Result<Option<World>, Fault> {
    let (still, glider) = (&world.pattern, &catalogue::find("glider")?.pattern);
    let bounds = still.bounds().filter(|&it| view::longest(it) <= MAX_SIDE);
    let Some(bounds) = bounds.filter(|_| world.grid == Grid::Plane) else {
        return Ok(None);
    };
    let heading_of = |cells: &Pattern| -> Result<Option<Cell>, Fault> {
        let later = runner.pattern_at(&world.with_pattern(cells.clone()), GLIDER_PERIOD)?;
        Ok(shift_between(cells, &later).filter(|&shift| shift != Cell::default()))
    };
    let (reach, mut eaten) = (bounds.width + bounds.height + 8, None);
    for turns in 0..4 {
        let glider = glider.oriented(Orientation::clockwise(turns)).normalised();
        let Some(heading) = heading_of(&glider)? else {
            return Ok(None);
        };
        for lane in -reach..=reach {
            let at = |step: i64| {
                glider.translated(
                    bounds.x + lane + step * heading.x,
                    bounds.y + step * heading.y,
                )
            };
            let is_near = |&step: &i64| {
                at(step)
                    .bounds()
                    .is_some_and(|it| !still.cropped(it.grown(2)).is_empty())
            };
            let Some(contact) = (-reach..=reach).find(is_near) else {
                continue;
            };
            let trial = world.with_pattern(still.union(&at(contact - RUN_UP)));
            let after = runner.pattern_at(&trial, GENERATIONS)?;
            let rest = after.live_without(still);
            if !still.live_without(&after).is_empty() {
                continue;
            } else if rest.is_empty() {
                eaten.get_or_insert(trial);
            } else if rest.population() == glider.population()
                && heading_of(&rest)?.is_some_and(|new| new != heading)
            {
                return Ok(Some(trial));
            }
        }
    }
    Ok(eaten)
}
