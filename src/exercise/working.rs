//! Empty grids to work out generations in, which the key fills.

use super::form::{Check, Response};
use super::grids::{self, ExerciseGrid};
use crate::diagnostic::Fault;
use crate::figure::drawing::{FigureInput, player};
use crate::life::{Pattern, Rect};
use crate::scene::PanelGroup;

pub struct Working<'a> {
    /// From generation 1.
    pub grids: Vec<ExerciseGrid<'a>>,
    /// Says so, if cells leave the grids.
    pub note: String,
}

pub fn up_to<'a>(input: &FigureInput<'a>, area: Rect, last: u64) -> Result<Working<'a>, Fault> {
    let world = &input.subject.world;
    let mut run = input.runner.run(world)?;
    let (mut grids, mut note) = (Vec::new(), String::new());
    for generation in 1..=last {
        let pattern = run.window(generation, area)?;
        if run.population() > pattern.population().into() {
            note = input.words.say("note.clipped");
        }
        let check = Check::Cells {
            cells: player::cells(&pattern),
        };
        grids.push(
            ExerciseGrid::generation(input, world, area, generation)?
                .answer(&pattern)
                .answered_by(Response::Cells, Some(check))
                .for_working(),
        );
    }
    Ok(Working { grids, note })
}

/// How many grids this wide, up to three, fit a row after the first. They fill the row, however
/// many the answer needs.
pub fn spare(input: &FigureInput, width: f32) -> u64 {
    let fits = |&spare: &usize| PanelGroup::share(input.line(), spare + 1) >= width;
    (1..4).take_while(fits).count() as u64
}

/// The narrowest of the `margins` with which the grid holds all the patterns.
pub fn margin_for(
    input: &FigureInput,
    patterns: &[Pattern],
    mut margins: impl Iterator<Item = i64>,
) -> Option<i64> {
    margins.find(|&margin| {
        let area = grids::area(input, &input.subject.world, margin);
        let mut bounds = patterns.iter().filter_map(Pattern::bounds);
        bounds.all(|bounds| area.encloses(bounds))
    })
}
