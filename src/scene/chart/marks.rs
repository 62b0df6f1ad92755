//! Bars and dots, as elements for plotters. Each series has a hatching and a shape of its own, so
//! that they can be told apart without colour.

use plotters::element::{Drawable, PointCollection};
use plotters::prelude::*;
use plotters_backend::{BackendCoord, DrawingErrorKind};

use super::Sample;
use crate::scene::Ink;
use crate::scene::plotting::{PENS, colour, fine, line};

pub const MAX_DATA_SERIES: usize = 6;

/// Each series' ground, the ink of its outline and hatching, and which ways the hatching leans.
const FILLS: [(Ink, Ink, &[i32]); MAX_DATA_SERIES] = [
    (Ink::Shade1, Ink::Shade1, &[]),
    (Ink::Blush, Ink::Warm, &[1]),
    (Ink::Paper, Ink::Green, &[]),
    (Ink::Paper, Ink::Purple, &[1, -1]),
    (Ink::Given, Ink::Text, &[]),
    (Ink::Paper, Ink::Text, &[-1]),
];
const HATCH_GAP: f32 = 3.6;

/// Corners on a circle of about one.
type Shape = &'static [(f32, f32)];
const CIRCLE: Shape = &[];
const SQUARE: Shape = &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)];
const TRIANGLE: Shape = &[(0.0, -1.3), (1.2, 0.9), (-1.2, 0.9)];
const DIAMOND: Shape = &[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)];
/// Each series' shape, and whether it is filled.
const SHAPES: [(Shape, bool); MAX_DATA_SERIES] = [
    (CIRCLE, true),
    (SQUARE, false),
    (TRIANGLE, true),
    (DIAMOND, false),
    (SQUARE, true),
    (TRIANGLE, false),
];

type Painted<DB> = Result<(), DrawingErrorKind<<DB as DrawingBackend>::ErrorType>>;

pub struct Bar {
    /// Opposite ones.
    pub corners: [Sample; 2],
    pub series: usize,
}

pub struct Dot {
    pub centre: Sample,
    pub series: usize,
    pub radius: f32,
}

pub fn paint_bar<DB: DrawingBackend>(
    backend: &mut DB,
    [a, b]: [BackendCoord; 2],
    series: usize,
) -> Painted<DB> {
    let (ground, ink, leanings) = FILLS[series];
    let (left, right, top, bottom) = (a.0.min(b.0), a.0.max(b.0), a.1.min(b.1), a.1.max(b.1));
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    backend.fill_polygon(corners, &colour(ground, 0))?;
    let (width, height, gap) = (right - left, bottom - top, fine(HATCH_GAP) as usize);
    for &leaning in leanings {
        // A stroke holds the points whose distances from two sides add up to `sum`.
        for sum in (gap as i32 / 2..width + height).step_by(gap) {
            let ends = [(sum - height).max(0), sum.min(width)].map(|across| {
                let x = if leaning > 0 {
                    left + across
                } else {
                    right - across
                };
                (x, top + sum - across)
            });
            backend.draw_path(ends, &line(ink, 0, 0.6))?;
        }
    }
    backend.draw_path(corners.into_iter().chain([corners[0]]), &line(ink, 0, 0.6))
}

pub fn paint_dot<DB: DrawingBackend>(
    backend: &mut DB,
    (x, y): BackendCoord,
    series: usize,
    radius: f32,
) -> Painted<DB> {
    let ((shape, is_filled), ink) = (SHAPES[series], PENS[series].0);
    let radius = fine(radius);
    let reach = |share: f32| (share * radius as f32) as i32;
    let corners = shape.iter().map(|&(dx, dy)| (x + reach(dx), y + reach(dy)));
    if shape.is_empty() {
        backend.draw_circle((x, y), radius, &colour(ink, 0), true)
    } else if is_filled {
        backend.fill_polygon(corners, &colour(ink, 0))
    } else {
        backend.draw_path(corners.cycle().take(shape.len() + 1), &line(ink, 0, 0.8))
    }
}

impl<'a> PointCollection<'a, Sample> for &'a Bar {
    type Point = &'a Sample;
    type IntoIter = &'a [Sample];

    fn point_iter(self) -> &'a [Sample] {
        &self.corners
    }
}

impl<DB: DrawingBackend> Drawable<DB> for Bar {
    fn draw<I: Iterator<Item = BackendCoord>>(
        &self,
        mut corners: I,
        backend: &mut DB,
        _: (u32, u32),
    ) -> Painted<DB> {
        match (corners.next(), corners.next()) {
            (Some(a), Some(b)) => paint_bar(backend, [a, b], self.series),
            _ => Ok(()),
        }
    }
}

impl<'a> PointCollection<'a, Sample> for &'a Dot {
    type Point = &'a Sample;
    type IntoIter = Option<&'a Sample>;

    fn point_iter(self) -> Option<&'a Sample> {
        Some(&self.centre)
    }
}

impl<DB: DrawingBackend> Drawable<DB> for Dot {
    fn draw<I: Iterator<Item = BackendCoord>>(
        &self,
        mut centres: I,
        backend: &mut DB,
        _: (u32, u32),
    ) -> Painted<DB> {
        centres.try_for_each(|centre| paint_dot(backend, centre, self.series, self.radius))
    }
}
