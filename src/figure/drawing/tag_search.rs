//! Where a tag stands: in the cheapest of some places round its target, given those before it.
//!
//! The player has the same search, in `templates/modules/`.

use serde::Serialize;

use super::board::Board;
use super::bounds::Bounds;
use super::guides::distance;
use crate::life::{Pattern, Rect};
use crate::scene::{Ink, Point, Scene};

/// In text sizes.
const GAPS: [f32; 6] = [0.25, 0.9, 1.7, 2.8, 4.2, 6.0];
/// From this far, a line leads to the target.
const FAR: f32 = 0.8;

/// From the target, best first.
const DIRECTIONS: [Point; 8] = [
    (0.0, -1.0),
    (1.0, 0.0),
    (0.0, 1.0),
    (-1.0, 0.0),
    (1.0, -1.0),
    (-1.0, -1.0),
    (1.0, 1.0),
    (-1.0, 1.0),
];

// Costs. A distance of one text size costs 1.
const NEXT_CHOICE: f32 = 0.04;
const ON_SHUNNED: f32 = 0.9;
const BESIDE_OTHERS: f32 = 1.5;
const LEADER_ON_CELL: f32 = 1.5;
const ON_LINE: f32 = 12.0;
const ON_CELL: f32 = 100.0;
const ON_WORDS: f32 = 1000.0;

/// What tags must keep off, besides cells.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Obstacles {
    pub words: Vec<Bounds>,
    pub lines: Vec<[Point; 2]>,
}

pub struct Placed {
    pub picture: Scene,
    pub corner: Point,
    pub ink: Ink,
    pub leader: Option<[Point; 2]>,
    /// It hides no cell and no other label.
    pub is_clear: bool,
}

impl Board {
    /// Puts a picture beside one of the targets, and adds it to the obstacles.
    pub(super) fn place_tag(
        &self,
        picture: Scene,
        ink: Ink,
        targets: &[Bounds],
        cells: &Pattern,
        obstacles: &mut Obstacles,
    ) -> Placed {
        let size = (picture.width, picture.height);
        let (mut best, mut least) = ((targets[0], None), f32::MAX);
        for (rank, &target) in targets.iter().enumerate() {
            for (choice, centre) in self.centres_round(target, size) {
                let words = Bounds::around(centre, size);
                let foot = target.nearest(centre);
                let leader = [words.nearest(foot), foot];
                let far = distance(leader[0], foot) / self.text_size;
                let mut cost = far + NEXT_CHOICE * (choice + 2 * rank) as f32;
                if cost >= least {
                    continue;
                }
                let leader = Some(leader).filter(|_| far > FAR);
                cost += self.cost_of_covering(words, cells, obstacles);
                if self.is_beside_others(words, target, cells) {
                    cost += BESIDE_OTHERS;
                }
                cost += leader.map_or(0.0, |it| self.cost_of_leader(it, target, cells, obstacles));
                if cost < least {
                    (best, least) = ((words, leader), cost);
                }
            }
        }
        let (words, leader) = best;
        obstacles.words.push(words);
        obstacles.lines.extend(leader);
        Placed {
            picture,
            corner: (words.left, words.top),
            ink,
            leader,
            is_clear: least < ON_CELL,
        }
    }

    /// Places within the picture, each with its rank among those that are equally near.
    fn centres_round(&self, target: Bounds, (width, height): Point) -> Vec<(usize, Point)> {
        let (all, (x, y)) = (self.size(), target.centre());
        let within = |(x, y): Point| {
            let along = |at: f32, side: f32, all: f32| {
                at.max(side / 2.0).min((all - side / 2.0).max(all / 2.0))
            };
            (along(x, width, all.0), along(y, height, all.1))
        };
        let mut centres = Vec::new();
        for gap in GAPS {
            for (choice, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
                let gap = gap * self.text_size * if dx * dy == 0.0 { 1.0 } else { 0.75 };
                let across = (target.right - target.left + width) / 2.0 + gap;
                let down = (target.bottom - target.top + height) / 2.0 + gap;
                centres.push((choice, within((x + dx * across, y + dy * down))));
            }
        }
        if self.band > 0.0 {
            for shift in [0.0, 0.5, -0.5, 1.1, -1.1, 2.2, -2.2] {
                let x = x + shift * width.max(2.0 * self.text_size);
                centres.extend([0.0, all.1].map(|y| (DIRECTIONS.len(), within((x, y)))));
            }
        }
        centres
    }

    /// Whether the words could be taken to name cells outside their target.
    fn is_beside_others(&self, words: Bounds, target: Bounds, cells: &Pattern) -> bool {
        let reach = 2.0 * self.text_size;
        let size = (
            words.right - words.left + reach,
            words.bottom - words.top + reach,
        );
        let near = Bounds::around(words.centre(), size);
        !self.others_under(near, target, cells).is_empty()
    }

    /// The boxes of the live cells under `bounds` that lie outside the target.
    fn others_under(&self, bounds: Bounds, target: Bounds, cells: &Pattern) -> Vec<Bounds> {
        let near = cells.cropped(self.cells_under(bounds));
        let boxes = near
            .live()
            .map(|cell| self.bounds(Rect::new(cell.x, cell.y, 1, 1)));
        let inside = (-0.1 * self.cell, -0.1 * self.cell);
        boxes.filter(|cell| !cell.is_near(target, inside)).collect()
    }

    fn cost_of_covering(&self, words: Bounds, cells: &Pattern, obstacles: &Obstacles) -> f32 {
        let under = self.cells_under(words);
        let shown = under.intersection(self.area).unwrap_or_default();
        let hidden = cells.cropped(shown).states().count() as f32;
        let shunned = self.shunned.cropped(shown).population() as f32;
        let gap = (0.2 * self.text_size, 0.0);
        let on_words = obstacles
            .words
            .iter()
            .filter(|other| words.is_near(**other, gap));
        let on_lines = obstacles
            .lines
            .iter()
            .filter(|&&line| words.is_crossed_by(line));
        ON_CELL * hidden.min(1.0)
            + hidden
            + ON_SHUNNED * shunned / (under.width * under.height).max(1) as f32
            + ON_WORDS * on_words.count() as f32
            + ON_LINE * on_lines.count() as f32
    }

    fn cost_of_leader(
        &self,
        leader: [Point; 2],
        target: Bounds,
        cells: &Pattern,
        obstacles: &Obstacles,
    ) -> f32 {
        let others = self.others_under(Bounds::between(leader[0], leader[1]), target, cells);
        let crossed = others.iter().filter(|cell| cell.is_crossed_by(leader));
        let struck = obstacles
            .words
            .iter()
            .filter(|words| words.is_crossed_by(leader));
        (LEADER_ON_CELL * crossed.count() as f32).min(ON_LINE) + ON_LINE * struck.count() as f32
    }
}
