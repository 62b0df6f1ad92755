//! Marks on a board, and their labels, which stand outside it so that they hide no cell.

use super::board::Board;
use super::face::Faces;
use crate::block::Mark;
use crate::life::Rect;
use crate::scene::{Anchor, Ink, Outline, Point, Scene, Stroke, Text, font};

/// The width that labels may spread to, if the board is narrower, in text sizes.
const SPREAD: f32 = 30.0;

struct Label<'a> {
    text: &'a str,
    /// Where its line leaves the mark.
    foot: Point,
    below: bool,
    /// Rows away from the board.
    tier: usize,
    left: f32,
    right: f32,
}

pub fn letter(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}

/// A label of one or two characters fits on the board itself.
fn is_long(label: &str) -> bool {
    label.chars().count() > 2
}

impl Board {
    /// The part of each mark that is on the board, with its place among those that have long
    /// labels.
    fn shown_marks(&self) -> impl Iterator<Item = (Rect, &str, usize)> {
        let now = |mark: &Mark| {
            mark.only_at
                .zip(self.generation)
                .is_none_or(|(then, now)| then == now)
        };
        self.marks
            .iter()
            .enumerate()
            .filter(move |(_, mark)| now(mark))
            .filter_map(|(index, mark)| {
                let rank = self.marks[..index]
                    .iter()
                    .filter(|mark| is_long(&mark.label))
                    .count();
                Some((
                    mark.area.intersection(self.area)?,
                    mark.label.as_str(),
                    rank,
                ))
            })
    }

    /// The letter that stands for the long label of this rank: one that no short label uses. The
    /// only mark needs none.
    fn stand_in(&self, rank: usize) -> Option<char> {
        let mut free = ('A'..='Z').filter(|letter| {
            self.marks
                .iter()
                .all(|mark| mark.label != letter.to_string())
        });
        if self.marks.len() > 1 {
            free.nth(rank)
        } else {
            None
        }
    }

    /// Each long label that is not on the board, with its letter.
    pub fn lettering(&self) -> Vec<(Option<char>, &str)> {
        let labelled = self
            .marks
            .iter()
            .filter(|mark| self.lettered && is_long(&mark.label));
        labelled
            .enumerate()
            .map(|(rank, mark)| (self.stand_in(rank), mark.label.as_str()))
            .collect()
    }

    /// Writes a letter or two in a marked cell, or else on a disc at the mark's corner.
    fn badge(&self, scene: &mut Scene, area: Rect, text: &str, faces: Option<&Faces>) {
        let (at, corner) = (self.locator(), area.corner());
        let face = faces
            .map(|faces| faces.get(corner))
            .filter(|face| face.count().is_none() && !face.changes());
        if let Some(face) = face.filter(|_| area.width * area.height == 1 && self.cell >= 9.0) {
            let ink = if face.tone().ink().is_some_and(Ink::is_dark) {
                Ink::Paper
            } else {
                Ink::Warm
            };
            let size = (self.cell * 0.62).min(self.cell * 0.75 / font::width(text, 1.0, true));
            return scene.write(Text::centred(text, at(corner, 0.5, 0.5), size, ink).bold());
        }
        let (x, y) = at(corner, 0.0, 0.0);
        let size = self.text_size * 0.78;
        let radius = (size * 0.67).max(font::width(text, size, true) * 0.62);
        let centre = (
            (x - radius / 2.0).max(radius),
            (y - radius / 2.0).max(radius),
        );
        scene.paint(
            [Outline::Circle { centre, radius }],
            Some(Ink::Warm),
            Some(Stroke::new(Ink::Paper, 0.5)),
        );
        scene.write(Text::centred(text, centre, size, Ink::Paper).bold());
    }

    /// The picture with the marks on it, and how far it moved to make room for their labels.
    /// A GIF's marks lie over faces that change, so it has none to give.
    pub fn with_marks(&self, mut board: Scene, faces: Option<&Faces>) -> (Scene, Point) {
        let (at, size) = (self.locator(), self.text_size);
        let stroke = Stroke::new(
            Ink::Warm,
            if self.in_pixels {
                2.0
            } else {
                (self.cell / 10.0).clamp(0.9, 1.6)
            },
        );
        let mut labels: Vec<Label> = Vec::new();
        for (area, text, rank) in self.shown_marks() {
            let single = self.hexagonal && area.width * area.height == 1;
            let outline = if single {
                self.hexagon(at(area.corner(), 0.5, 0.5), self.cell)
            } else {
                self.outline(area)
            };
            board.stroke([outline], stroke);
            if !is_long(text) || self.lettered {
                let short = if is_long(text) {
                    self.stand_in(rank).map(String::from).unwrap_or_default()
                } else {
                    text.into()
                };
                if !short.is_empty() {
                    self.badge(&mut board, area, &short, faces);
                }
                continue;
            }
            let below = 2 * (area.y - self.area.y) + area.height > self.area.height;
            let foot = at(
                area.corner(),
                area.width as f32 / 2.0,
                if below { area.height as f32 } else { 0.0 },
            );
            let width = font::width(text, size, true);
            let overhang = ((SPREAD * size).max(width) - board.width).max(0.0) / 2.0;
            let left = (foot.0 - width / 2.0)
                .min(board.width + overhang - width)
                .max(-overhang);
            labels.push(Label {
                text,
                foot,
                below,
                tier: 0,
                left,
                right: left + width,
            });
        }
        if labels.is_empty() {
            return (board, (0.0, 0.0));
        }
        separate(&mut labels, size);
        let depth = |below| {
            labels
                .iter()
                .filter(|label| label.below == below)
                .map(|label| size * 1.35 * (label.tier as f32 + 1.4))
                .fold(0.0, f32::max)
        };
        let overhang = labels
            .iter()
            .map(|label| (-label.left).max(label.right - board.width))
            .fold(0.0, f32::max);
        let shift = (self.snap(overhang), self.snap(depth(false)));
        let mut scene = Scene::new(
            board.width + 2.0 * shift.0,
            shift.1 + board.height + depth(true),
        );
        scene.place(&board, shift);
        for label in labels {
            let reach = size * (0.5 + 1.35 * label.tier as f32);
            let end = if label.below {
                shift.1 + board.height + reach
            } else {
                shift.1 - reach
            };
            let x = self.snap(label.foot.0 + shift.0) - if self.in_pixels { 0.5 } else { 0.0 };
            scene.line(
                (x, label.foot.1 + shift.1),
                (x, end),
                Stroke::new(Ink::Warm, self.hair()),
            );
            let baseline = if label.below {
                end + size
            } else {
                end - size * 0.35
            };
            let centre = shift.0 + (label.left + label.right) / 2.0;
            scene.write(
                Text::new(label.text, (centre, baseline), size, Ink::Warm)
                    .anchor(Anchor::Middle)
                    .bold(),
            );
        }
        (scene, shift)
    }
}

/// Moves a label that would collide to the other side of the board, or else further out.
fn separate(labels: &mut [Label], size: f32) {
    for index in 0..labels.len() {
        let (placed, [label, ..]) = labels.split_at_mut(index) else {
            continue;
        };
        let free = |&(tier, below): &(usize, bool)| {
            let clear =
                |other: &Label| other.left > label.right + size || label.left > other.right + size;
            placed
                .iter()
                .filter(|other| (other.tier, other.below) == (tier, below))
                .all(clear)
        };
        let (tier, below) = (0..)
            .flat_map(|tier| [(tier, label.below), (tier, !label.below)])
            .find(free)
            .unwrap_or_default();
        (label.tier, label.below) = (tier, below);
    }
}
