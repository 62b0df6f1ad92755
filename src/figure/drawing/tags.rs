//! Labels that stand on a board, beside a part or a line, clear of cells and of each other.

use super::board::Board;
use super::bounds::Bounds;
use super::tag_search::{Obstacles, Placed};
use crate::analysis::{REACH, clusters};
use crate::life::{Cell, Pattern, Rect};
use crate::resolve::Colouring;
use crate::scene::{Hue, Ink, Outline, Scene, Stroke, Text, font};
use crate::words::Words;

// In text sizes.
const LEADING: f32 = 1.2;
const PADDING: f32 = 0.25;
const WIDEST: f32 = 19.0;
/// The places along a line that its label may stand beside, best first.
const ALONG: [f32; 5] = [0.5, 0.3, 0.7, 0.1, 0.9];
/// The remains of a part keep its label while they have this many cells together.
const LEAST_CELLS: u64 = 3;

#[derive(Clone, Debug)]
pub struct Tag {
    pub text: String,
    pub ink: Ink,
    /// The cells that it names.
    pub target: Rect,
}

/// Where the label of a part that began with `at_first` cells points now.
fn target(cells: &Pattern, at_first: u64) -> Option<Rect> {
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

    /// Where its tags and labelled guides are, for alt text, which counts rows and columns from 1.
    pub fn describe_labels(&self, words: &Words) -> Vec<String> {
        let middle = |area: Rect| Cell::new(area.x + area.width / 2, area.y + area.height / 2);
        let mut places: Vec<_> = self
            .tags
            .iter()
            .map(|tag| (&tag.text, middle(tag.target)))
            .collect();
        for guide in self.guides.iter().filter(|guide| !guide.label.is_empty()) {
            if let Some([from, to]) = self.guide_ends(guide) {
                places.push((
                    &guide.label,
                    middle(self.cells_under(Bounds::between(from, to))),
                ));
            }
        }
        let describe = |(label, cell): (&String, Cell)| {
            let Cell { x, y } = cell - self.area.corner() + Cell::new(1, 1);
            let label = label.replace('\n', " ");
            words.fill(
                "alt.part",
                &[("label", &label), ("row", &y), ("column", &x)],
            )
        };
        places.into_iter().map(describe).collect()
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
