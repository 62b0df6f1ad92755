//! Straight lines and arrows on a board, cut off at its edge.

use super::board::Board;
use super::bounds::clipped;
use crate::block::Line;
use crate::life::Rect;
use crate::scene::{Hue, Ink, Outline, Point, Scene, Stroke};

/// A place among the cells, where a cell's own coordinates are those of its corner.
pub type Spot = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heads {
    None,
    End,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// A thin line under the cells, which lifedoc has found.
    Under,
    Over,
}

#[derive(Clone, Debug)]
pub struct Guide {
    pub ends: [Spot; 2],
    pub heads: Heads,
    pub hue: Option<Hue>,
    pub layer: Layer,
    pub label: String,
    pub only_at: Option<u64>,
}

pub fn middle(area: Rect) -> Spot {
    (
        area.x as f64 + area.width as f64 / 2.0,
        area.y as f64 + area.height as f64 / 2.0,
    )
}

impl Guide {
    pub fn arrow(ends: [Spot; 2], hue: Option<Hue>, layer: Layer) -> Self {
        Self {
            ends,
            heads: Heads::End,
            hue,
            layer,
            label: String::new(),
            only_at: None,
        }
    }

    pub fn written(line: &Line, heads: Heads) -> Self {
        Self {
            heads,
            label: line.label.clone(),
            only_at: line.only_at,
            ..Self::arrow(
                line.ends
                    .map(|cell| middle(Rect::new(cell.x, cell.y, 1, 1))),
                line.hue.or(Some(Hue::Orange)),
                Layer::Over,
            )
        }
    }
}

impl Board {
    pub fn point(&self, (x, y): Spot) -> Point {
        let corner = self.area.corner();
        let (x, y) = (x - corner.x as f64, y - corner.y as f64);
        self.nudged(self.locator()(corner, x as f32, y as f32))
    }

    /// The ends of the part of a guide that is on the board, if it belongs to this generation.
    pub fn guide_ends(&self, guide: &Guide) -> Option<[Point; 2]> {
        let area = self.area;
        let corners = [(area.x, area.y), (area.right(), area.bottom())];
        let ends = clipped(guide.ends, corners.map(|(x, y)| (x as f64, y as f64)))?;
        let [from, to] = ends.map(|end| self.point(end));
        (from != to && self.shows(guide.only_at)).then_some([from, to])
    }

    pub(super) fn draw_guides(&self, scene: &mut Scene, layer: Layer) {
        let weight = if layer == Layer::Over { 2.1 } else { 1.3 };
        let width = self.snap(weight * self.hair());
        let head = 2.2 * width + 5.0 * self.hair();
        for guide in self.guides.iter().filter(|guide| guide.layer == layer) {
            let Some([mut from, mut to]) = self.guide_ends(guide) else {
                continue;
            };
            let length = distance(from, to);
            let head = head.min(0.45 * length);
            let along = (
                (to.0 - from.0) / length * head,
                (to.1 - from.1) / length * head,
            );
            let mut heads = Vec::new();
            if guide.heads != Heads::None {
                heads.push(arrowhead(&mut to, along));
            }
            if guide.heads == Heads::Both {
                heads.push(arrowhead(&mut from, (-along.0, -along.1)));
            }
            if layer == Layer::Over {
                // A rim of paper keeps it visible where it crosses live cells.
                let rim = 1.6 * self.hair();
                scene.line(from, to, Stroke::new(Ink::Paper, width + rim));
                scene.stroke(heads.clone(), Stroke::new(Ink::Paper, rim));
            }
            let stroke = guide
                .hue
                .map_or(Stroke::new(Ink::Muted, width), |hue| hue.stroke(width));
            scene.line(from, to, stroke);
            scene.fill(heads, stroke.ink);
        }
    }
}

/// By a square root alone, which is the same on every platform.
pub fn distance(a: Point, b: Point) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

/// A head as long as `along`, with its tip at the line's `end`, which moves back into it.
fn arrowhead(end: &mut Point, (dx, dy): Point) -> Outline {
    let (x, y) = *end;
    *end = (x - 0.8 * dx, y - 0.8 * dy);
    let barb = |side: f32| (x - dx + side * dy, y - dy - side * dx);
    Outline::Polygon(vec![(x, y), barb(0.42), barb(-0.42)])
}
