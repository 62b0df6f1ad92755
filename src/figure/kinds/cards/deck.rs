//! The size that all cards have, and their two sides.

use crate::block::{Blame, BlockFault, Opt, Property};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::{Board, Faces, FigureInput, Tone, properties};
use crate::life::{Pattern, Rect, World};
use crate::resolve::Member;
use crate::runner::price;
use crate::scene::{MM, Point, Scene, font};

/// Four go across an upright page.
pub const SMALLEST_CARD: f32 = 127.5;
/// Around a card's contents, for scissors and printers that stray.
const PADDING: f32 = 4.0 * MM;
const LARGEST_CELL: f32 = 8.0 * MM;
/// Cards grow rather than have smaller cells.
const SMALL_CELL: f32 = 2.5 * MM;
const MAX_SIDE: i64 = 120;

pub struct Deck<'a> {
    input: &'a FigureInput<'a>,
    pub card: Point,
    pub cell: f32,
    /// Of the widest and the highest grid, in cells.
    extent: Point,
    /// The room above and below a grid, for words.
    head: f32,
    foot: f32,
}

impl<'a> Deck<'a> {
    /// The smallest that holds its grids.
    pub fn new(
        input: &'a FigureInput<'a>,
        areas: &[Rect],
        room: Point,
        backs: &[Property],
    ) -> Result<Self, BlockFault> {
        let worlds = input.subject.worlds();
        let mut extent: Point = (1.0, 1.0);
        for (world, &area) in worlds.iter().zip(areas) {
            if area.width.max(area.height) > MAX_SIDE {
                let cause = format!(
                    "a grid of {} by {} cells is too large for a card",
                    area.width, area.height
                );
                return Err(Fault::new(cause)
                    .hint("use smaller patterns")
                    .blame(Opt::Patterns));
            }
            let (width, height) = Board::new(area, 1.0, &world.rule, 0.0).extent();
            extent = (extent.0.max(width), extent.1.max(height));
        }
        let line = 1.3 * input.text_size;
        let is_unusual = |world: &&World| !describe::unusual_world(input.words, world).is_empty();
        let under_front = if worlds.iter().any(is_unusual) { 2 } else { 0 };
        let under_back = if backs.contains(&Property::Next) {
            backs.len() - 1
        } else {
            0
        };
        let (head, foot) = (line + 2.0, 1.3 * line * under_front.max(under_back) as f32);
        let side = (SMALLEST_CARD * input.zoom().max(1.0)).min(room.0);
        // They may be a little smaller, if one more then goes across.
        let side = side.min(room.0 / (room.0 / side + 0.1).floor());
        let without_size = Self {
            input,
            card: (0.0, 0.0),
            cell: 0.0,
            extent,
            head,
            foot,
        };
        let deck = without_size.with_side(side, room);
        if input.options.cell.is_some_and(|wanted| wanted > deck.cell) {
            let cause = format!(
                "cards with cells of this size do not fit the page, so the cells are {:.1} mm",
                deck.cell / MM
            );
            input.warn(
                Opt::Cell,
                Fault::new(cause).hint("use a smaller `cell`, or remove it"),
            );
        }
        Ok(deck)
    }

    /// With square cards of this side, unless their contents need more.
    pub fn with_side(&self, side: f32, room: Point) -> Self {
        let (side, extent) = (side.min(room.0), self.extent);
        let around = (2.0 * PADDING, 2.0 * PADDING + self.head + self.foot);
        let fitting = |(width, height): Point| {
            ((width - around.0) / extent.0).min((height - around.1) / extent.1)
        };
        let usual = fitting((side, side + self.foot)).clamp(SMALL_CELL, LARGEST_CELL);
        let cell = self.input.options.cell.unwrap_or(usual).min(fitting(room));
        let card = (
            (extent.0 * cell + around.0).max(side),
            (extent.1 * cell + around.1).max(side),
        );
        Self {
            card,
            cell,
            ..*self
        }
    }

    pub fn grid(&self, world: &World, pattern: &Pattern, area: Rect) -> Result<Scene, Fault> {
        self.input
            .runner
            .charge(price::TILE_CELL * (area.width * area.height) as u64)?;
        let faces = Faces::of(pattern, area, Tone::Alive, &world.rule);
        let board = Board {
            dark_lines: true,
            ..Board::new(area, self.cell, &world.rule, 0.0)
        };
        Ok(board.draw(&faces))
    }

    /// With what it shows in words.
    pub fn back(
        &self,
        label: &str,
        member: &Member,
        area: Rect,
        backs: &[Property],
    ) -> Result<(Scene, String), Fault> {
        let (input, words) = (self.input, self.input.words);
        let (mut grid, mut lines, mut said) = (None, Vec::new(), Vec::new());
        for &property in backs {
            if property == Property::Next {
                let next = input.runner.run(&member.world)?.window(1, area)?;
                grid = Some(self.grid(&member.world, &next, area)?);
                said.push(describe::cells(words, &next, area));
                continue;
            }
            let missing = if property == Property::Period {
                "missing.period"
            } else {
                "behaviour.unknown"
            };
            let told =
                properties::told(input, member, property)?.unwrap_or_else(|| words.say(missing));
            said.push(format!("{told}."));
            lines.push(told);
        }
        let label = match grid {
            Some(_) => format!("{label}: {}", words.fill("label.generation", &[("n", &1)])),
            None => label.into(),
        };
        Ok((
            self.side(&label, grid, &lines.join("\n")),
            describe::sentences(said),
        ))
    }

    /// Without a grid, the text takes its place. Its first line is the largest.
    pub fn side(&self, label: &str, grid: Option<Scene>, text: &str) -> Scene {
        let ((width, height), size) = (self.card, self.input.text_size);
        let (top, bottom) = (PADDING + self.head, height - PADDING);
        let mut side = Scene::new(width, height);
        let mut write = |text: &str, mut size: f32, bold: bool, from: f32, to: f32| {
            let set = |size: f32| {
                let line = |(index, line)| {
                    let size = if index == 0 { size } else { 0.8 * size };
                    Scene::of_text(line, size, bold, width - 2.0 * PADDING)
                };
                let lines: Vec<Scene> = text.lines().enumerate().map(line).collect();
                Scene::stacked(&lines, 0.5 * size)
            };
            // Long words get smaller rather than leave their card.
            let is_too_wide = |size| {
                text.split([' ', '\n'])
                    .any(|word| font::width(word, size, bold) > width - 2.0 * PADDING)
            };
            while size > 2.0 && (is_too_wide(size) || set(size).height > to - from) {
                size *= 0.9;
            }
            side.place_centred(&set(size), (width / 2.0, (from + to) / 2.0));
        };
        write(label, size, true, PADDING / 2.0, top);
        match grid {
            Some(grid) => {
                let under = bottom - self.foot;
                write(text, size, false, under, bottom + PADDING / 2.0);
                side.place_centred(&grid, (width / 2.0, (top + under) / 2.0));
            }
            None => write(text, 1.45 * size, false, top, bottom - self.head),
        }
        side
    }
}
