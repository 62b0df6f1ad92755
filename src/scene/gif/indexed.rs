//! A [`Layout`] turned into indexed pixels, ready to paint frames from.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::Layout;
use crate::diagnostic::Fault;
use crate::scene::{Ink, Palette, Point, Scene, Text, font, raster};

/// The colour index that leaves a pixel as it was.
pub const TRANSPARENT: u8 = 0;

/// Pixels, as offsets from a corner in the whole picture, and their colours.
pub type Pixels = Vec<(u32, u8)>;

/// Every colour here is an index into `colours`, and every place an offset into `base`.
pub struct IndexedLayout {
    pub width: usize,
    pub height: usize,
    pub colours: Vec<[u8; 3]>,
    /// The picture without sprites or status.
    pub base: Vec<u8>,
    /// Pixels of the overlay, which nothing may paint over.
    pub covered: Vec<bool>,
    pub sprites: Vec<Pixels>,
    pub slots: Vec<u32>,
    /// With the last column and row at which each fits.
    labels: Vec<(Pixels, (usize, usize))>,
    /// The status line's letters and their widths.
    letters: BTreeMap<char, (Pixels, usize)>,
    status_corner: (usize, usize),
}

/// Maps smoothed edges to the few colours in use: few colours make short codes.
struct Quantiser {
    palette: Palette,
    colours: Vec<[u8; 3]>,
    known: FxHashMap<[u8; 3], u8>,
    stride: usize,
}

impl Quantiser {
    fn new(layout: &Layout, palette: Palette, stride: usize) -> Self {
        let mut inks = BTreeSet::from([Ink::Paper, Ink::Text, Ink::Muted, Ink::Frame, Ink::Line]);
        for scene in layout
            .sprites
            .iter()
            .chain(&layout.labels)
            .chain([&layout.backdrop, &layout.overlay])
        {
            inks.extend(
                scene
                    .paths
                    .iter()
                    .flat_map(|path| [path.fill, path.stroke.map(|stroke| stroke.ink)])
                    .flatten(),
            );
            inks.extend(scene.texts.iter().map(|text| text.ink));
        }
        for (ink, edge) in [(Ink::Accent, Ink::Shade3), (Ink::Warm, Ink::Answer)] {
            if inks.contains(&ink) {
                inks.insert(edge);
            }
        }
        let colours = [Ink::Paper]
            .into_iter()
            .chain(inks)
            .map(|ink| palette.rgb(ink))
            .collect();
        Self {
            palette,
            colours,
            known: FxHashMap::default(),
            stride,
        }
    }

    /// Gives `put` the offset and colour of each pixel that the scene covers by more than a trace.
    fn draw(&mut self, scene: &Scene, mut put: impl FnMut(usize, u8)) -> Result<(), Fault> {
        let pixmap = raster::draw(scene, self.palette, 1.0)?;
        let paper = self.palette.rgb(Ink::Paper);
        for (y, row) in pixmap.pixels().chunks(pixmap.width() as usize).enumerate() {
            let mut start = y * self.stride;
            for run in row.chunk_by(|a, b| a == b) {
                if run[0].alpha() > 40 {
                    let colour = self.index(raster::on_paper(run[0], paper));
                    (start..start + run.len()).for_each(|offset| put(offset, colour));
                }
                start += run.len();
            }
        }
        Ok(())
    }

    fn pixels(&mut self, scene: &Scene) -> Result<Pixels, Fault> {
        let mut pixels = Pixels::new();
        if !scene.paths.is_empty() || !scene.texts.is_empty() {
            self.draw(scene, |offset, colour| pixels.push((offset as u32, colour)))?;
        }
        Ok(pixels)
    }

    fn index(&mut self, rgb: [u8; 3]) -> u8 {
        let distance = |colour: &[u8; 3]| {
            (0..3)
                .map(|part| u32::from(colour[part].abs_diff(rgb[part])).pow(2))
                .sum::<u32>()
        };
        let nearest = || {
            self.colours
                .iter()
                .enumerate()
                .skip(1)
                .min_by_key(|(_, colour)| distance(colour))
        };
        *self
            .known
            .entry(rgb)
            .or_insert_with(|| nearest().map_or(1, |(index, _)| index as u8))
    }
}

impl IndexedLayout {
    pub fn new(layout: &Layout, palette: Palette) -> Result<Self, Fault> {
        let (width, height) = (
            layout.backdrop.width.ceil() as usize,
            layout.backdrop.height.ceil() as usize,
        );
        let mut quantiser = Quantiser::new(layout, palette, width);
        let mut base = vec![quantiser.index(palette.rgb(Ink::Paper)); width * height];
        let mut covered = vec![false; width * height];
        quantiser.draw(&layout.backdrop, |offset, colour| base[offset] = colour)?;
        for (offset, colour) in quantiser.pixels(&layout.overlay)? {
            (base[offset as usize], covered[offset as usize]) = (colour, true);
        }
        let sprites = layout
            .sprites
            .iter()
            .map(|sprite| quantiser.pixels(sprite))
            .collect::<Result<_, _>>()?;
        let mut labels = Vec::new();
        for label in &layout.labels {
            let [across, down] = raster::size(label, 1.0)?.map(|side| side as usize);
            labels.push((quantiser.pixels(label)?, (width - across, height - down)));
        }
        let size = layout.status.size;
        let mut letters = BTreeMap::new();
        for letter in layout.status.text.chars().chain('0'..='9') {
            let advance = font::width(&letter.to_string(), size, false).round();
            let mut scene = Scene::new(advance + 1.0, size * 1.3);
            scene.write(Text::new(letter, (0.0, size), size, Ink::Text));
            letters.insert(letter, (quantiser.pixels(&scene)?, advance as usize));
        }
        let slots = layout
            .slots
            .iter()
            .map(|&(x, y)| (y.round() as usize * width + x.round() as usize) as u32)
            .collect();
        let status_corner = (
            layout.status.at.0 as usize,
            (layout.status.at.1 - size) as usize,
        );
        Ok(Self {
            width,
            height,
            colours: quantiser.colours,
            base,
            covered,
            sprites,
            slots,
            labels,
            letters,
            status_corner,
        })
    }

    /// A label's pixels, and the offset of its corner, which is moved to keep them in the picture.
    pub fn label(&self, index: usize, (x, y): Point) -> (u32, &Pixels) {
        let (pixels, last) = &self.labels[index];
        let (x, y) = (
            (x.round() as usize).min(last.0),
            (y.round() as usize).min(last.1),
        );
        ((y * self.width + x) as u32, pixels)
    }

    /// Each letter of a status line that fits, with the offset of its corner.
    pub fn spell(&self, status: &str) -> Vec<(u32, &Pixels)> {
        let (mut x, y) = self.status_corner;
        let mut placed = Vec::new();
        for (pixels, advance) in status
            .chars()
            .filter_map(|letter| self.letters.get(&letter))
        {
            if x + advance < self.width {
                placed.push(((y * self.width + x) as u32, pixels));
            }
            x += advance;
        }
        placed
    }
}
