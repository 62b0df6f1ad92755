//! Several patterns, at one scale and in tiles of one size as far as they allow.

use super::board::Board;
use super::face::{Faces, Tone};
use super::input::FigureInput;
use super::view::resized;
use super::{sight, sizing};
use crate::diagnostic::Fault;
use crate::life::{Pattern, Rect, Rule, World};
use crate::runner::price;
use crate::scene::{PanelGroup, Scene};

const MAX_SIDE: i64 = 400;
/// In points: cells that can be counted on a photocopy. A pattern gets a larger tile of its own
/// rather than smaller cells.
const COUNTABLE_CELL: f32 = 6.5;

pub struct Tiles {
    pub scenes: Vec<Scene>,
    /// The cells that each of them shows.
    pub areas: Vec<Rect>,
}

/// At most `columns` of the small ones fill a line.
pub fn draw(
    input: &FigureInput,
    patterns: &[(&Pattern, Rule)],
    columns: usize,
) -> Result<Tiles, Fault> {
    let bounds = |pattern: &Pattern| {
        let bounds = pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1)).grown(1);
        sight::part(pattern, bounds, MAX_SIDE)
    };
    let (largest_cell, smallest_cell) = (
        input.options.cell.unwrap_or(13.0 * input.zoom()),
        COUNTABLE_CELL * input.zoom(),
    );
    let columns = ((columns as f32 * input.line() / FigureInput::LINE / input.zoom()).round()
        as usize)
        .max(1);
    let room = PanelGroup::share(input.line(), columns) - 1.3;
    let fitting = patterns
        .iter()
        .map(|(pattern, _)| bounds(pattern))
        .filter(|area| area.width.max(area.height) as f32 * smallest_cell <= room);
    let fitting_count = fitting.clone().count();
    let span = fitting.fold((0, 0), |(width, height), area| {
        (area.width.max(width), area.height.max(height))
    });
    let longest = span.0.max(span.1);
    let are_all_alike = fitting_count == patterns.len();
    let shared_cell = if are_all_alike {
        (room / longest as f32).min(largest_cell)
    } else {
        smallest_cell
    };

    let mut areas = Vec::new();
    let draw = |&(pattern, ref rule): &(&Pattern, Rule)| {
        let mut board = Board::new(bounds(pattern), 1.0, rule, input.label_size());
        let own = board.area;
        board.cell = match input.options.cell {
            Some(wanted) => sizing::fit_cell(input, &board, wanted),
            None if own.width.max(own.height) > longest => {
                shared_cell.min(board.cell_to_fit(input.line(), 220.0))
            }
            None if board.hexagonal => shared_cell.min(room / board.extent().0),
            None => {
                board.area = resized(own, longest, span.1);
                shared_cell
            }
        };
        input
            .runner
            .charge(price::TILE_CELL * (board.area.width * board.area.height) as u64)?;
        areas.push(board.area);
        Ok(board.draw(&Faces::of(pattern, board.area, Tone::Alive, rule)))
    };
    let scenes: Vec<Scene> = patterns.iter().map(draw).collect::<Result<_, Fault>>()?;
    if input.options.cell.is_some() {
        return Ok(Tiles { scenes, areas });
    }
    // A page sets each label right under its picture, so the pictures must be equally high.
    let heights = scenes.iter().map(|scene| scene.height);
    let height = heights
        .filter(|&height| height <= room + 2.0)
        .fold(0.0, f32::max);
    let scenes = scenes
        .into_iter()
        .map(|scene| heightened(scene, height))
        .collect();
    Ok(Tiles { scenes, areas })
}

fn heightened(scene: Scene, height: f32) -> Scene {
    if scene.height >= height {
        return scene;
    }
    let mut higher = Scene::new(scene.width, height);
    higher.place(&scene, (0.0, (height - scene.height) / 2.0));
    higher
}

/// A small square picture of a pattern, unless it is empty or too large to make out.
pub fn emblem(world: &World) -> Option<Scene> {
    let bounds = world
        .pattern
        .bounds()
        .filter(|bounds| bounds.width.max(bounds.height) <= 40)?;
    let longest = bounds.width.max(bounds.height);
    let side = longest + if longest < 3 { 4 } else { 2 };
    let mut board = Board::new(resized(bounds, side, side), 1.0, &world.rule, 0.0);
    board.cell = board.cell_to_fit(48.0, 48.0);
    Some(board.draw(&Faces::of(
        &world.pattern,
        board.area,
        Tone::Alive,
        &world.rule,
    )))
}
