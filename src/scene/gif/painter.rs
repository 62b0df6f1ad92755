//! Paints one frame after another, and compresses only the pixels that changed.

use std::ops::Range;

use super::Frame;
use super::indexed::{IndexedLayout, Pixels, TRANSPARENT};
use super::lzw::{Lzw, end_of_zeros};

/// The pixels of a large patch that are compressed on trial.
const SAMPLE: usize = 10_000;
/// So many pixels in reading order share one note that they were painted on.
const BLOCK: usize = 64;

pub struct Painter<'a> {
    indexed: &'a IndexedLayout,
    current: Frame,
    /// The picture of `current`.
    canvas: Vec<u8>,
    /// The pixels that its labels hide, in the order in which they were hidden.
    hidden: Pixels,
    /// The picture as the last frame left it.
    shown: Vec<u8>,
    /// For each block, 1 if the two may differ in it.
    touched: Vec<u8>,
    /// The rectangle that changed: whole, and with the pixels that stayed transparent.
    solid: Vec<u8>,
    patch: Vec<u8>,
    lzw: Lzw,
}

/// Pixels of one row, some of which have changed.
struct Stretch {
    row: usize,
    columns: Range<usize>,
}

impl<'a> Painter<'a> {
    pub fn new(indexed: &'a IndexedLayout) -> Self {
        Self {
            indexed,
            current: Frame {
                sprites: vec![0; indexed.slots.len()],
                labels: Vec::new(),
                status: String::new(),
                centiseconds: 0,
            },
            canvas: indexed.base.clone(),
            hidden: Pixels::new(),
            shown: indexed.base.clone(),
            touched: vec![0; indexed.base.len().div_ceil(BLOCK)],
            solid: Vec::new(),
            patch: Vec::new(),
            lzw: Lzw::new(indexed.colours.len()),
        }
    }

    /// Gives each of some pixels the colour that `choose` picks from its own and the background's.
    fn put(&mut self, corner: u32, pixels: &Pixels, choose: impl Fn(u8, u8) -> u8) {
        let (canvas, covered) = (&mut self.canvas[..], &self.indexed.covered[..]);
        let (base, touched) = (&self.indexed.base[..], &mut self.touched[..]);
        for &(offset, colour) in pixels {
            let at = (corner + offset) as usize;
            if covered.get(at) == Some(&false) {
                canvas[at] = choose(colour, base[at]);
                touched[at / BLOCK] = 1;
            }
        }
    }

    /// Sets a pixel, even under the overlay, and returns what it was.
    fn replace(&mut self, at: u32, colour: u8) -> u8 {
        self.touched[at as usize / BLOCK] = 1;
        std::mem::replace(&mut self.canvas[at as usize], colour)
    }

    fn draw(&mut self, corner: u32, pixels: &Pixels) {
        self.put(corner, pixels, |own, _| own);
    }

    fn erase(&mut self, corner: u32, pixels: &Pixels) {
        self.put(corner, pixels, |_, background| background);
    }

    fn paint(&mut self, next: &Frame) {
        let indexed = self.indexed;
        while let Some((at, colour)) = self.hidden.pop() {
            self.replace(at, colour);
        }
        let sprite =
            |frame: &Frame, slot: usize| &indexed.sprites[usize::from(frame.sprites[slot])];
        let changed = changed_slots(&self.current.sprites, &next.sprites);
        for &slot in &changed {
            self.erase(indexed.slots[slot], sprite(&self.current, slot));
        }
        for &slot in &changed {
            self.draw(indexed.slots[slot], sprite(next, slot));
        }
        for (corner, letter) in indexed.spell(&self.current.status) {
            self.erase(corner, letter);
        }
        for (corner, letter) in indexed.spell(&next.status) {
            self.draw(corner, letter);
        }
        for &(index, corner) in &next.labels {
            let (corner, pixels) = indexed.label(index, corner);
            for &(offset, colour) in pixels {
                let before = self.replace(corner + offset, colour);
                self.hidden.push((corner + offset, before));
            }
        }
        self.current.clone_from(next);
    }

    /// Takes `frame` as already on the screen.
    pub fn skip_to(&mut self, frame: &Frame) {
        self.paint(frame);
        self.shown.copy_from_slice(&self.canvas);
        self.touched.fill(0);
    }

    /// The whole picture.
    pub fn first_frame(&mut self, frame: &Frame) -> gif::Frame<'static> {
        self.skip_to(frame);
        let (width, height) = (self.indexed.width as u16, self.indexed.height as u16);
        let buffer = self.lzw.compress(&self.canvas).into();
        gif::Frame {
            width,
            height,
            buffer,
            delay: frame.centiseconds,
            ..Default::default()
        }
    }

    /// Where the canvas differs from what is shown, from the top.
    fn changed_stretches(&mut self) -> Vec<Stretch> {
        let (width, mut stretches) = (self.indexed.width, Vec::new());
        let mut block = end_of_zeros(&self.touched, 0);
        while block < self.touched.len() {
            let blocks = self.touched[block..]
                .iter()
                .take_while(|&&it| it > 0)
                .count();
            let (mut at, end) = (
                block * BLOCK,
                self.canvas.len().min((block + blocks) * BLOCK),
            );
            while at < end {
                let (row, column) = (at / width, at % width);
                let pixels = at..end.min(at + width - column);
                at = pixels.end;
                if self.canvas[pixels.clone()] != self.shown[pixels.clone()] {
                    let columns = column..column + pixels.len();
                    stretches.push(Stretch { row, columns });
                }
            }
            block = end_of_zeros(&self.touched, block + blocks);
        }
        self.touched.fill(0);
        stretches
    }

    /// The columns and rows that hold all changed pixels.
    fn changed_area(&self, stretches: &[Stretch]) -> (Range<usize>, Range<usize>) {
        let (Some(first), Some(last)) = (stretches.first(), stretches.last()) else {
            // A frame cannot be empty.
            return (0..1, 0..1);
        };
        let width = self.indexed.width;
        let (mut left, mut right) = (width, 0);
        for Stretch { row, columns } in stretches {
            let (new, old) = (&self.canvas[row * width..], &self.shown[row * width..]);
            let differs = |&x: &usize| new[x] != old[x];
            let mut before = columns.start..left.clamp(columns.start, columns.end);
            if !before.is_empty() && new[before.clone()] != old[before.clone()] {
                left = before.find(differs).unwrap_or(left);
            }
            let mut after = right.clamp(columns.start, columns.end)..columns.end;
            if !after.is_empty() && new[after.clone()] != old[after.clone()] {
                right = after.rfind(differs).map_or(right, |x| x + 1);
            }
        }
        (left..right, first.row..last.row + 1)
    }

    /// Solid pixels can only win where much has changed. They are slow to try, so a large patch is
    /// judged by its middle.
    fn is_solid_smaller(&mut self, columns: &Range<usize>, rows: &Range<usize>) -> bool {
        let start = self.patch.len().saturating_sub(SAMPLE) / 2;
        let sample = start..self.patch.len().min(start + SAMPLE);
        let patch = &self.patch[sample.clone()];
        if opaque_pixels(patch) * 12 <= patch.len() {
            return false;
        }
        self.solid.clear();
        for row in self
            .canvas
            .chunks(self.indexed.width)
            .take(rows.end)
            .skip(rows.start)
        {
            self.solid.extend_from_slice(&row[columns.clone()]);
        }
        self.lzw.compress(&self.solid[sample]).len() < self.lzw.compress(patch).len()
    }

    /// The rectangle that changed, with or without transparency, whichever is smaller.
    pub fn next_frame(&mut self, frame: &Frame) -> gif::Frame<'static> {
        self.paint(frame);
        let stretches = self.changed_stretches();
        let (columns, rows) = self.changed_area(&stretches);
        self.patch.clear();
        self.patch.resize(columns.len() * rows.len(), TRANSPARENT);
        for stretch in stretches {
            let left = stretch.columns.start.max(columns.start);
            let length = stretch.columns.end.min(columns.end) - left;
            let from = stretch.row * self.indexed.width + left;
            let to = (stretch.row - rows.start) * columns.len() + left - columns.start;
            let (new, old) = (
                &self.canvas[from..][..length],
                &mut self.shown[from..][..length],
            );
            for ((patch, &new), old) in self.patch[to..].iter_mut().zip(new).zip(old) {
                *patch = if new == *old { TRANSPARENT } else { new };
                *old = new;
            }
        }
        let (buffer, transparent) = if self.is_solid_smaller(&columns, &rows) {
            (self.lzw.compress(&self.solid), None)
        } else {
            (self.lzw.compress(&self.patch), Some(TRANSPARENT))
        };
        let [left, top, width, height] =
            [columns.start, rows.start, columns.len(), rows.len()].map(|side| side as u16);
        gif::Frame {
            left,
            top,
            width,
            height,
            transparent,
            buffer: buffer.into(),
            delay: frame.centiseconds,
            ..Default::default()
        }
    }
}

fn opaque_pixels(patch: &[u8]) -> usize {
    // Sums that fit a byte are made many at once.
    let few = |pixels: &[u8]| {
        pixels
            .iter()
            .map(|&it| u8::from(it != TRANSPARENT))
            .sum::<u8>()
    };
    patch
        .chunks(128)
        .map(|pixels| usize::from(few(pixels)))
        .sum()
}

/// Few slots change from one frame to the next, so equal stretches are passed over whole.
fn changed_slots(old: &[u8], new: &[u8]) -> Vec<usize> {
    const STRETCH: usize = 64;
    let mut changed = Vec::new();
    for (index, (old, new)) in old.chunks(STRETCH).zip(new.chunks(STRETCH)).enumerate() {
        if old != new {
            // As bits, since a branch for each slot of a soup would be as good as random.
            let pairs = old.iter().zip(new).enumerate();
            let mut bits = pairs.fold(0u64, |bits, (at, (a, b))| bits | u64::from(a != b) << at);
            while bits != 0 {
                changed.push(index * STRETCH + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
    changed
}
