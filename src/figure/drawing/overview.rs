//! A pattern zoomed out: each dot stands for a square of cells, and its shade for how many live.

use std::sync::Arc;

use super::animation::{Animation, TEXT_PIXELS};
use super::board::Board;
use super::face::{Faces, Tone};
use super::highlights::Highlights;
use super::input::FigureInput;
use super::view::Views;
use crate::block::Show;
use crate::diagnostic::Fault;
use crate::engine::Densities;
use crate::life::{Rect, World};
use crate::runner::{Runner, price};
use crate::scene::{Ink, Outline, Scene, Stroke, Text, font};
use crate::words::Words;

/// From the strongest. The palest shade is left out, since a copier may lose it.
const TONES: [Tone; 4] = [Tone::Alive, Tone::Shade1, Tone::Shade2, Tone::Shade3];
/// Empty dots around the pattern.
const MARGIN: i64 = 2;
/// Rows overlap by so many points, or rounding would leave pale seams between them.
const OVERLAP: f32 = 0.03;
/// In a GIF, larger dots would get lines between them, as cells do.
const LARGEST_DOT_PIXELS: f32 = 3.0;

/// Some generations, all with the same dots and the same shades.
#[derive(Debug)]
pub struct Overview {
    /// How many cells wide a dot is.
    pub dot_side: u64,
    /// Around the cells of every generation.
    pub bounds: Rect,
    /// In dots.
    pub area: Rect,
    /// From the strongest.
    shades: Vec<Shade>,
    generations: Vec<u64>,
    pictures: Vec<(Faces, u128)>,
}

/// The tone of the dots that hold from `least` to `most` cells.
#[derive(Debug, PartialEq, Eq)]
struct Shade {
    least: u128,
    most: u128,
    tone: Tone,
}

impl Overview {
    /// With at most `most` dots a side. The generations ascend.
    pub fn new(
        runner: &Runner,
        world: &World,
        generations: &[u64],
        most: i64,
    ) -> Result<Self, Fault> {
        let mut run = runner.run(world)?;
        let (mut all, mut bounds) = (Vec::new(), Rect::default());
        for &generation in generations {
            let now = run.at(generation)?;
            bounds = bounds.union(now.bounds().unwrap_or_default());
            let off_plane = || Fault::new("only a pattern on the plane can be zoomed out");
            all.push(now.densities(most).ok_or_else(off_plane)?);
            let loading = now.tile_bytes() as u64 / 2;
            runner.charge(loading + price::DOT * (most * most) as u64)?;
        }
        Densities::share_grid(&mut all, most);
        let peak = all.iter().flat_map(|it| &it.counts).max();
        let shades = shades(peak.copied().unwrap_or(0));
        let area = all[0].area.grown(MARGIN);
        let picture = |densities: &Densities| {
            let mut faces = Faces::blank(area);
            for (dot, &count) in densities.area.cells().zip(&densities.counts) {
                if let Some(shade) = shades.iter().find(|shade| count >= shade.least) {
                    faces.paint([dot], shade.tone);
                }
            }
            (faces, densities.counts.iter().sum())
        };
        Ok(Self {
            dot_side: 1 << all[0].level,
            pictures: all.iter().map(picture).collect(),
            generations: generations.to_vec(),
            bounds,
            area,
            shades,
        })
    }

    /// The dots and the population of one of its generations.
    pub fn at(&self, generation: u64) -> &(Faces, u128) {
        &self.pictures[self.generations.partition_point(|&it| it < generation)]
    }

    pub fn draw(&self, board: &Board, generation: u64) -> Scene {
        let mut scene = board.backdrop();
        let under = scene.paths.len();
        board.paint_runs(&mut scene, &self.at(generation).0);
        for outline in scene.paths[under..]
            .iter_mut()
            .flat_map(|it| &mut it.outlines)
        {
            if let Outline::Rect { size, .. } = outline {
                size.1 += OVERLAP;
            }
        }
        scene
    }

    /// What a dot stands for, and then a swatch and its counts for each shade from the faintest.
    pub fn key(&self, words: &Words, board: &Board) -> Vec<Scene> {
        let size = board.text_size;
        let (side, gap) = (board.snap(1.25 * size), board.snap(0.5 * size));
        let baseline = board.snap(1.5 + (side + size * font::CAP_HEIGHT) / 2.0);
        let written = |text: String, left: f32| {
            let mut scene = Scene::new(left + 1.04 * font::width(&text, size, false), side + 3.0);
            scene.write(Text::new(text, (left, baseline), size, Ink::Text));
            scene
        };
        let entry = |shade: &Shade| {
            let mut text = words.number(shade.least);
            if shade.most > shade.least {
                text = format!("{text}–{}", words.number(shade.most));
            }
            let mut scene = written(text, side + gap);
            let swatch = Outline::Rect {
                corner: (0.5, 1.5),
                size: (side, side),
            };
            let edge = Stroke::new(Ink::Frame, board.hair());
            scene.paint([swatch], shade.tone.ink(), Some(edge));
            scene
        };
        let scale = words.fill("label.density", &[("n", &words.number(self.dot_side))]);
        let mut key = vec![written(scale, 0.0)];
        if board.in_pixels {
            // A GIF is narrow, so this takes a line of its own.
            key[0].width = key[0].width.max(board.size().0 - 4.0);
        }
        key.extend(self.shades.iter().rev().map(entry));
        key
    }
}

impl Animation {
    /// `alt` describes the same run's panels.
    pub fn zoomed_out(
        input: &FigureInput,
        overview: Arc<Overview>,
        frames: &[u64],
        alt: &str,
    ) -> Self {
        let (options, words) = (input.options, input.words);
        let mut board = Board {
            area: overview.area,
            in_pixels: true,
            text_size: TEXT_PIXELS,
            ..Board::default()
        };
        let fitting = board.cell_to_fit(800.0 * options.width.unwrap_or(1.0), 600.0);
        let usual = fitting.floor().clamp(1.0, LARGEST_DOT_PIXELS);
        board.cell = options.pixels.map_or(usual, |pixels| pixels as f32);
        let [first, last] = [frames[0], frames[frames.len() - 1]].map(|it| words.number(it));
        let run = words.fill("alt.run", &[("first", &first), ("last", &last)]);
        Self {
            world: input.subject.world.clone(),
            start: None,
            generations: frames.to_vec(),
            views: Views::fixed(overview.area, frames.len(), false),
            overview: Some(overview),
            board,
            highlights: Highlights::default(),
            show: Show::default(),
            fps: options.fps.unwrap_or((frames.len() as f32 / 6.0).max(2.5)),
            seamless: false,
            shows_population: true,
            shows_states: options.legend != Some(false),
            legend: Vec::new(),
            alt: format!("{run} {alt}"),
        }
    }
}

/// Most of any pattern is dead, so the shades are fitted to its fullest dot, in equal, round steps.
fn shades(peak: u128) -> Vec<Shade> {
    let exact = peak.div_ceil(TONES.len() as u128).max(1);
    let unit = 10u128.pow(exact.ilog10());
    let step = (exact + unit / 2) / unit * unit;
    let starts = (0..TONES.len() as u128).rev().map(|index| index * step + 1);
    let (mut shades, mut most) = (Vec::new(), peak);
    for (least, tone) in starts.filter(|&least| least <= peak).zip(TONES) {
        shades.push(Shade { least, most, tone });
        most = least - 1;
    }
    shades
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_count_has_one_shade() {
        for peak in (0..300).chain([1 << 86]) {
            let shades = shades(peak);
            let mut next = 1;
            for shade in shades.iter().rev() {
                assert!(shade.least == next && shade.most >= next, "{shades:?}");
                next = shade.most + 1;
            }
            assert_eq!(next, peak + 1);
        }
    }
}
