//! Labels that stand on a board, beside a part or a line, clear of cells and of each other.
//!
//! Each in turn takes the cheapest of some places round its target, so the same picture always gets
//! the same places. `templates/modules/` has the same search for the player.

use serde::Serialize;

use super::board::Board;
use super::bounds::Bounds;
use super::guides::distance;
use crate::analysis::{REACH, clusters};
use crate::life::{Cell, Pattern, Rect};
use crate::resolve::Colouring;
use crate::scene::{Hue, Ink, Outline, Point, Scene, Stroke, Text, font};
use crate::words::Words;

// In text sizes.
const LEADING: f32 = 1.2;
const PADDING: f32 = 0.25;
const WIDEST: f32 = 19.0;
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
/// The places along a line that its label may stand beside, best first.
const ALONG: [f32; 5] = [0.5, 0.3, 0.7, 0.1, 0.9];
/// The remains of a part keep its label while they have this many cells together.
const LEAST_CELLS: u64 = 3;

// Costs. A distance of one text size costs 1.
const NEXT_CHOICE: f32 = 0.04;
const ON_SHUNNED: f32 = 0.9;
const LEADER_ON_CELL: f32 = 1.5;
const ON_LINE: f32 = 12.0;
const ON_CELL: f32 = 100.0;
const ON_WORDS: f32 = 1000.0;

#[derive(Clone, Debug)]
pub struct Tag {
    pub text: String,
    pub ink: Ink,
    /// The cells that it names.
    pub target: Rect,
}

/// What tags must keep off, besides cells.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Obstacles {
    pub words: Vec<Bounds>,
    pub lines: Vec<[Point; 2]>,
}

pub struct Placed {
    pub picture: Scene,
    pub corner: Point,
    ink: Ink,
    leader: Option<[Point; 2]>,
    /// It hides no cell and no other label.
    pub is_clear: bool,
}

/// Where the label of a part that began with `at_first` cells points now.
pub fn target(cells: &Pattern, at_first: u64) -> Option<Rect> {
    // Of equals, the first.
    let largest = clusters(cells, REACH)
        .into_iter()
        .rev()
        .max_by_key(Pattern::population)?;
    largest
        .bounds()
        .filter(|_| largest.population() >= at_first.min(LEAST_CELLS))
}

/// A tag for each labelled part that is in view, with the part's place in the list.
pub fn of_parts(first: &Colouring, now: &Colouring, area: Rect) -> Vec<(usize, Tag)> {
    if first.parts.iter().all(|part| part.label.is_empty()) {
        return Vec::new();
    }
    let parts = first.parts.iter().zip(first.cells()).zip(now.cells());
    let mut tags = Vec::new();
    for (index, ((part, at_first), cells)) in parts.enumerate() {
        if !part.label.is_empty()
            && let Some(target) = target(&cells.cropped(area), at_first.population())
        {
            let (text, ink) = (part.label.clone(), ink_of(part.hue));
            tags.push((index, Tag { text, ink, target }));
        }
    }
    tags
}

pub fn ink_of(hue: Option<Hue>) -> Ink {
    hue.map_or(Ink::Text, |hue| hue.style().line)
}

impl Board {
    /// The words on a ground of paper. `\n` starts a new line.
    pub(super) fn tag_picture(&self, text: &str, ink: Ink) -> Scene {
        let size = self.text_size;
        let limit = (WIDEST * size).min(self.size().0 - 2.0 * PADDING * size);
        let lines = font::wrap(text, size, true, limit);
        let widths = lines.iter().map(|line| font::width(line, size, true));
        let width = widths.fold(0.0, f32::max) + 2.0 * PADDING * size;
        let mut scene = Scene::new(
            self.snap(width),
            self.snap(LEADING * size * lines.len() as f32),
        );
        let radius = self.snap(0.25 * size);
        let ground = Outline::Rect {
            corner: (radius, radius),
            size: (scene.width - 2.0 * radius, scene.height - 2.0 * radius),
        };
        scene.paint(
            [ground],
            Some(Ink::Paper),
            Some(Stroke::new(Ink::Paper, 2.0 * radius)),
        );
        for (index, line) in lines.iter().enumerate() {
            let centre = (scene.width / 2.0, LEADING * size * (index as f32 + 0.47));
            scene.write(Text::centred(line, centre, size, ink).bold());
        }
        scene
    }

    /// For alt text, which counts rows and columns from 1.
    pub fn describe_place(&self, words: &Words, label: &str, place: Rect) -> String {
        let middle = Cell::new(place.x + place.width / 2, place.y + place.height / 2);
        let Cell { x, y } = middle - self.area.corner() + Cell::new(1, 1);
        let label = label.replace('\n', ", ");
        words.fill(
            "alt.part",
            &[("label", &label), ("row", &y), ("column", &x)],
        )
    }

    /// The board's own tags, and then the labels of its tints and guides.
    pub(super) fn placed_tags(&self, obstacles: &mut Obstacles) -> Vec<Placed> {
        let mut placed = Vec::new();
        let tints = self.shown_tints().filter(|(.., label)| !label.is_empty());
        let tints = tints.map(|(target, hue, label)| Tag {
            text: label.into(),
            ink: hue.style().line,
            target,
        });
        for tag in self.tags.iter().cloned().chain(tints) {
            if let Some(target) = tag.target.intersection(self.area) {
                let picture = self.tag_picture(&tag.text, tag.ink);
                let targets = [self.bounds(target)];
                placed.push(self.place_tag(picture, tag.ink, &targets, &self.avoided, obstacles));
            }
        }
        for guide in self.guides.iter().filter(|guide| !guide.label.is_empty()) {
            if let Some([from, to]) = self.guide_ends(guide) {
                let at = |share: f32| {
                    (
                        from.0 + (to.0 - from.0) * share,
                        from.1 + (to.1 - from.1) * share,
                    )
                };
                let targets = ALONG.map(|share| Bounds::around(at(share), (0.0, 0.0)));
                let ink = ink_of(guide.hue);
                let picture = self.tag_picture(&guide.label, ink);
                placed.push(self.place_tag(picture, ink, &targets, &self.avoided, obstacles));
            }
        }
        placed
    }

    /// The band that it needs, if a tag finds no clear place without one.
    pub fn needed_band(&self) -> f32 {
        if !self.has_tags() {
            return 0.0;
        }
        let placed = self.placed_tags(&mut self.obstacles());
        let crowded = placed.iter().filter(|tag| !tag.is_clear);
        crowded
            .map(|tag| self.band_for(&tag.picture))
            .fold(0.0, f32::max)
    }

    pub(super) fn band_for(&self, picture: &Scene) -> f32 {
        picture.height + 0.2 * self.text_size
    }

    pub(super) fn has_tags(&self) -> bool {
        !self.tags.is_empty()
            || self.tints.iter().any(|tint| !tint.label.is_empty())
            || self.guides.iter().any(|guide| !guide.label.is_empty())
    }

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
        let near = cells.cropped(self.cells_under(Bounds::between(leader[0], leader[1])));
        let boxes = near
            .live()
            .map(|cell| self.bounds(Rect::new(cell.x, cell.y, 1, 1)));
        let inside = (-0.1 * self.cell, -0.1 * self.cell);
        let crossed =
            boxes.filter(|cell| !cell.is_near(target, inside) && cell.is_crossed_by(leader));
        let struck = obstacles
            .words
            .iter()
            .filter(|words| words.is_crossed_by(leader));
        (LEADER_ON_CELL * crossed.count() as f32).min(ON_LINE) + ON_LINE * struck.count() as f32
    }

    pub(super) fn draw_tags(&self, scene: &mut Scene) {
        if !self.has_tags() {
            return;
        }
        let placed = self.placed_tags(&mut self.obstacles());
        for tag in &placed {
            if let Some([from, to]) = tag.leader {
                scene.line(from, to, Stroke::new(tag.ink, self.hair()));
            }
        }
        for tag in &placed {
            scene.place(
                &tag.picture,
                (self.snap(tag.corner.0), self.snap(tag.corner.1)),
            );
        }
    }
}
