//! A board's cells, and the rings, crosses and counts on them.

use super::board::Board;
use super::face::{Face, Tone};
use crate::scene::{Ink, Outline, Point, Scene, Stroke, Text};

/// The few cells of a large view are drawn at least this wide, in points, or they would not print.
const LEAST_SPECK: f32 = 0.9;

impl Board {
    /// Paints faces at their centres, which come in reading order.
    pub(super) fn paint(&self, scene: &mut Scene, faces: &[(Point, Face)]) {
        let cell = self.cell;
        let is_sparse = faces.len() as i64 * 200 < self.area.width * self.area.height;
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
            } else if is_sparse && cell < LEAST_SPECK {
                LEAST_SPECK - cell
            } else {
                2.0 * radius
            };
            scene.paint(
                shapes,
                Some(ink),
                (width > 0.0).then(|| Stroke::new(ink, width)),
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
