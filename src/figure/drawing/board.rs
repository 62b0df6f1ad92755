//! A rectangle of cells as a picture: squares, or hexagons in slanted rows.
//!
//! The same code draws paper, in points, and the backdrop and sprites of a GIF, in whole pixels.

use super::face::{Face, Faces, Tone};
use crate::block::Mark;
use crate::life::{Cell, Grid, Neighbourhood, Rect, Reversed, Rule, Topology};
use crate::scene::{Anchor, Ink, MM, Outline, Point, Scene, Stroke, Text, font};

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub area: Rect,
    /// The width of a cell.
    pub cell: f32,
    pub hexagonal: bool,
    pub in_pixels: bool,
    pub text_size: f32,
    pub coordinates: bool,
    /// The grid whose edges are drawn, if any.
    pub edges: Grid,
    pub marks: Vec<Mark>,
    /// Marks get letters for a legend, and not their labels beside the board.
    pub lettered: bool,
    /// Leaves out the marks that belong to other generations.
    pub generation: Option<u64>,
    /// Counts are in the ink of answers.
    pub key: bool,
}

/// The height of a row of hexagons, and of the point that stands above it, for a width of 1.
const HEX_ROW: f32 = 0.866;
const HEX_POINT: f32 = 0.144;
/// Cells this large are written in, so their lines must be dark enough for any copier.
const PENCIL_CELL: f32 = 7.2 * MM;

impl Board {
    pub fn new(area: Rect, cell: f32, rule: &Rule, text_size: f32) -> Self {
        Self {
            area,
            cell,
            hexagonal: rule.neighbourhood() == Neighbourhood::Hexagonal,
            text_size,
            ..Self::default()
        }
    }

    /// The smallest cell that a digit can be read in.
    pub fn legible_cell(&self) -> f32 {
        if self.in_pixels { 12.0 } else { 7.0 }
    }

    pub(super) fn snap(&self, length: f32) -> f32 {
        if self.in_pixels {
            length.round()
        } else {
            length
        }
    }

    /// A thin line's width; other lines are multiples of it.
    pub(super) fn hair(&self) -> f32 {
        if self.in_pixels { 1.0 } else { 0.6 }
    }

    pub fn row_height(&self) -> f32 {
        if self.hexagonal {
            self.snap(self.cell * HEX_ROW)
        } else {
            self.cell
        }
    }

    /// The size of the cells together, for cells 1 wide.
    pub fn extent(&self) -> Point {
        let (width, height) = (self.area.width as f32, self.area.height as f32);
        if self.hexagonal {
            (
                width + (height - 1.0) / 2.0,
                height * HEX_ROW + 2.0 * HEX_POINT,
            )
        } else {
            (width, height)
        }
    }

    /// The room around the cells: before them, and after.
    fn margins(&self) -> (Point, Point) {
        let edge = if self.edges == Grid::Plane {
            self.hair()
        } else {
            14.0 * self.hair()
        };
        let digits = |number: i64| font::width(&number.to_string(), self.text_size * 0.85, false);
        let numbers = if self.coordinates {
            let widest = digits(self.area.y).max(digits(self.area.bottom() - 1));
            (widest + 5.0 * self.hair(), self.text_size * 1.2)
        } else {
            (0.0, 0.0)
        };
        (
            (self.snap(edge + numbers.0), self.snap(edge + numbers.1)),
            (edge, edge),
        )
    }

    pub fn size(&self) -> Point {
        let (before, after) = self.margins();
        let point = if self.hexagonal {
            2.0 * HEX_POINT * self.cell
        } else {
            0.0
        };
        let cells = (
            self.extent().0 * self.cell,
            self.area.height as f32 * self.row_height() + point,
        );
        (before.0 + cells.0 + after.0, before.1 + cells.1 + after.1)
    }

    /// The largest cell with which the board fits a box.
    pub fn cell_to_fit(&self, width: f32, height: f32) -> f32 {
        let ((before, after), extent) = (self.margins(), self.extent());
        ((width - before.0 - after.0) / extent.0)
            .min((height - before.1 - after.1) / extent.1)
            .max(0.01)
    }

    /// Where a point falls that is `x` and `y` cells from the corner of `cell`.
    pub fn locator(&self) -> impl Fn(Cell, f32, f32) -> Point + use<'_> {
        let (origin, _) = self.margins();
        let top = origin.1
            + if self.hexagonal {
                self.snap(HEX_POINT * self.cell)
            } else {
                0.0
            };
        move |cell, x, y| {
            let (x, y) = (
                (cell.x - self.area.x) as f32 + x,
                (cell.y - self.area.y) as f32 + y,
            );
            let slant = if self.hexagonal {
                (self.area.height as f32 - 0.5 - y) / 2.0
            } else {
                0.0
            };
            (
                origin.0 + (x + slant) * self.cell,
                top + y * self.row_height(),
            )
        }
    }

    pub fn draw(&self, faces: &Faces) -> Scene {
        let mut scene = self.backdrop();
        let at = self.locator();
        self.paint(
            &mut scene,
            &faces
                .iter()
                .map(|(cell, face)| (at(cell, 0.5, 0.5), face))
                .collect::<Vec<_>>(),
        );
        self.with_marks(scene, Some(faces)).0
    }

    fn has_lines(&self) -> bool {
        self.cell >= if self.in_pixels { 7.0 } else { 4.3 }
    }

    pub(super) fn hexagon(&self, (x, y): Point, width: f32) -> Outline {
        let (half, row) = (width / 2.0, self.row_height() * width / self.cell / 3.0);
        Outline::Polygon(vec![
            (x, y - 2.0 * row),
            (x + half, y - row),
            (x + half, y + row),
            (x, y + 2.0 * row),
            (x - half, y + row),
            (x - half, y - row),
        ])
    }

    pub(super) fn outline(&self, area: Rect) -> Outline {
        let (at, corner, width, height) = (
            self.locator(),
            area.corner(),
            area.width as f32,
            area.height as f32,
        );
        // A line of pixels lies just before the cell that it belongs to.
        let nudge = if self.in_pixels { 0.5 } else { 0.0 };
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]
            .map(|(x, y)| at(corner, x, y));
        Outline::Polygon(
            corners
                .iter()
                .map(|(x, y)| (x - nudge, y - nudge))
                .collect(),
        )
    }

    /// Everything under the cells.
    pub(super) fn backdrop(&self) -> Scene {
        let (width, height) = self.size();
        let mut scene = Scene::new(width, height);
        let (at, area) = (self.locator(), self.area);
        let (lines, frame) = if self.in_pixels {
            (Stroke::new(Ink::Line, 1.0), Ink::Frame)
        } else if self.cell >= PENCIL_CELL {
            (Stroke::new(Ink::Frame, 0.4), Ink::Muted)
        } else {
            (
                Stroke::new(Ink::Line, (self.cell / 28.0).min(0.6)),
                Ink::Frame,
            )
        };
        if self.hexagonal && self.has_lines() {
            let hexagons = area
                .cells()
                .map(|cell| self.hexagon(at(cell, 0.5, 0.5), self.cell));
            scene.paint(hexagons, Some(Ink::Paper), Some(lines));
        } else {
            // White on a call-out's tint too, as the dead cells of every other figure are.
            scene.fill([self.outline(area)], Ink::Paper);
            if self.has_lines() {
                let columns =
                    (1..area.width).map(|x| Rect::new(area.x + x, area.y, 0, area.height));
                let rows = (1..area.height).map(|y| Rect::new(area.x, area.y + y, area.width, 0));
                let line = |line: Rect| match self.outline(line) {
                    Outline::Polygon(corners) => Outline::Line(vec![corners[0], corners[2]]),
                    other => other,
                };
                scene.stroke(columns.chain(rows).map(line), lines);
            }
            scene.stroke([self.outline(area)], Stroke::new(frame, self.hair()));
        }
        if self.coordinates {
            self.number(&mut scene);
        }
        if let Grid::Bounded { topology, area } = self.edges {
            self.join_edges(&mut scene, topology, area);
        }
        scene
    }

    fn number(&self, scene: &mut Scene) {
        let (at, area, size) = (self.locator(), self.area, self.text_size * 0.85);
        let gap = self.margins().1.0 + 2.0 * self.hair();
        let widest = [area.x, area.right() - 1]
            .map(|x| font::width(&x.to_string(), size, false))
            .into_iter()
            .fold(size, f32::max);
        let steps = (0..5).flat_map(|power| [1, 2, 5].map(|step| step * 10i64.pow(power)));
        let step = steps
            .into_iter()
            .find(|&step| step as f32 * self.cell >= widest * 1.25)
            .unwrap_or(i64::MAX);
        for x in (area.x..area.right()).filter(|x| x % step == 0) {
            let centre = at(Cell::new(x, area.y), 0.5, 0.5).0;
            scene.write(
                Text::new(
                    x.to_string(),
                    (centre, self.margins().0.1 - gap),
                    size,
                    Ink::Muted,
                )
                .anchor(Anchor::Middle),
            );
        }
        for y in (area.y..area.bottom()).filter(|y| y % step == 0) {
            let (left, centre) = at(Cell::new(area.x, y), 0.0, 0.5);
            scene.write(
                Text::centred(y.to_string(), (left - gap, centre), size, Ink::Muted)
                    .anchor(Anchor::End),
            );
        }
    }

    /// Edges with the same arrowheads are joined, so that the arrows point the same way.
    fn join_edges(&self, scene: &mut Scene, topology: Topology, area: Rect) {
        let Some(shown) = area.intersection(self.area) else {
            return;
        };
        let Outline::Polygon(corners) = self.outline(shown) else {
            return;
        };
        let twisted = |pair| topology == Topology::Klein(pair);
        let edges = [
            (shown.y == area.y, [0, 1], (0.0, -1.0)),
            (
                shown.bottom() == area.bottom(),
                if twisted(Reversed::TopAndBottom) {
                    [2, 3]
                } else {
                    [3, 2]
                },
                (0.0, 1.0),
            ),
            (shown.x == area.x, [0, 3], (-1.0, 0.0)),
            (
                shown.right() == area.right(),
                if twisted(Reversed::Sides) {
                    [2, 1]
                } else {
                    [1, 2]
                },
                (1.0, 0.0),
            ),
        ];
        for (_, ends, outward) in edges.into_iter().filter(|edge| edge.0) {
            let hair = self.hair();
            let offset = if topology == Topology::Box {
                2.0 * hair
            } else {
                7.5 * hair
            };
            let [from, to] = ends.map(|end: usize| {
                (
                    corners[end].0 + outward.0 * offset,
                    corners[end].1 + outward.1 * offset,
                )
            });
            if topology == Topology::Box {
                scene.line(from, to, Stroke::new(Ink::Muted, 4.0 * hair));
                continue;
            }
            let (heads, ink): (&[f32], _) = if outward.0 == 0.0 {
                (&[3.5], Ink::Accent)
            } else {
                (&[-1.0, 8.0], Ink::Warm)
            };
            let stroke = Stroke::new(ink, 1.8 * hair);
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let along = ((to.0 - from.0) / length, (to.1 - from.1) / length);
            scene.line(from, to, stroke);
            for head in heads {
                // Off centre, where an arrow to the next panel would run into it.
                let reach = length * 0.72 + head * hair;
                scene.chevron(
                    (from.0 + along.0 * reach, from.1 + along.1 * reach),
                    along,
                    7.0 * hair,
                    Stroke::new(ink, 2.4 * hair),
                );
            }
        }
    }

    /// Paints faces at their centres, which come in reading order.
    pub(super) fn paint(&self, scene: &mut Scene, faces: &[(Point, Face)]) {
        let cell = self.cell;
        // A GIF's cell gives up its last row and column of pixels to the grid's lines.
        let nudge = if self.in_pixels && self.has_lines() && !self.hexagonal {
            0.5
        } else {
            0.0
        };
        let faces = || {
            faces
                .iter()
                .map(|&((x, y), face)| ((x - nudge, y - nudge), face))
        };
        let (inset, radius) = match (self.in_pixels, self.has_lines()) {
            (_, false) => (0.0, 0.0),
            (true, _) if cell < 14.0 => (0.5, 0.0),
            (true, _) => (1.5, (cell * 0.13).round()),
            (false, _) => (cell * 0.075, if cell < 6.0 { 0.0 } else { cell * 0.13 }),
        };
        for tone in Tone::ALL {
            let Some(ink) = tone.ink() else { continue };
            let centres = faces()
                .filter(|(_, face)| face.tone() == tone)
                .map(|(centre, _)| centre);
            let side = cell - 2.0 * (inset + radius);
            let mut shapes: Vec<Outline> = Vec::new();
            for (x, y) in centres {
                let corner = (x - side / 2.0, y - side / 2.0);
                match shapes.last_mut() {
                    _ if self.hexagonal => {
                        shapes.push(self.hexagon((x, y), side - 2.0 * inset.min(0.5)))
                    }
                    Some(Outline::Rect { corner: run, size })
                        if run.1 == corner.1 && (run.0 + size.0 - corner.0).abs() < cell / 50.0 =>
                    {
                        size.0 += side;
                    }
                    _ => shapes.push(Outline::Rect {
                        corner,
                        size: (side, side),
                    }),
                }
            }
            // A rim is what shows of a wider stroke underneath.
            let rim = tone.rim().filter(|_| radius > 0.0);
            if let Some(rim) = rim {
                scene.stroke(shapes.clone(), Stroke::new(rim, 2.0 * radius));
            }
            let width = if rim.is_some() {
                1.5 * radius
            } else {
                2.0 * radius
            };
            scene.paint(
                shapes,
                Some(ink),
                (radius > 0.0).then(|| Stroke::new(ink, width)),
            );
        }
        self.sign(
            scene,
            faces().filter(|(_, face)| face.changes() || face.count().is_some()),
        );
    }

    /// Rings, crosses and counts. Births and deaths differ by shape, for the copier.
    fn sign(&self, scene: &mut Scene, faces: impl Iterator<Item = (Point, Face)>) {
        let cell = self.cell;
        let (mut rings, mut crosses) = (Vec::new(), [Vec::new(), Vec::new()]);
        for ((x, y), face) in faces {
            let dark = face.tone().ink().is_some_and(Ink::is_dark);
            let crowded = face.changes() && face.count().is_some();
            let crossed = face.changes() && !face.is_vacant();
            if crossed {
                let (x, y, arm) = if crowded {
                    (x + cell * 0.19, y - cell * 0.19, cell * 0.125)
                } else {
                    (x, y, cell * 0.19)
                };
                crosses[usize::from(dark)].extend(
                    [arm, -arm]
                        .map(|rise| Outline::Line(vec![(x - arm, y - rise), (x + arm, y + rise)])),
                );
            } else if face.changes() {
                rings.push(Outline::Circle {
                    centre: (x, y),
                    radius: cell * if crowded { 0.38 } else { 0.23 },
                });
            }
            if let Some(count) = face.count() {
                let (ink, bold) = match face.tone() {
                    _ if dark => (Ink::Paper, true),
                    Tone::Dead if self.key => (Ink::Warm, true),
                    Tone::Dead => (
                        if face.changes() {
                            Ink::Text
                        } else {
                            Ink::Muted
                        },
                        face.changes(),
                    ),
                    _ => (Ink::Text, true),
                };
                let centre = if crossed {
                    (x - cell * 0.17, y + cell * 0.12)
                } else {
                    (x, y)
                };
                scene.write(Text {
                    bold,
                    ..Text::centred(
                        count.to_string(),
                        centre,
                        cell * if cell > 20.0 { 0.5 } else { 0.58 },
                        ink,
                    )
                });
            }
        }
        scene.stroke(rings, Stroke::new(Ink::Accent, cell * 0.085));
        for (crosses, ink) in crosses.into_iter().zip([Ink::Text, Ink::Paper]) {
            scene.stroke(crosses, Stroke::new(ink, cell * 0.09));
        }
    }
}
