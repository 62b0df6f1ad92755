//! Paints one frame after another, and compresses only the pixels that changed.

use std::ops::Range;

use super::Frame;
use super::indexed::{IndexedLayout, Pixels, TRANSPARENT};
use super::lzw::Lzw;

/// The pixels of a large patch that are compressed on trial.
const SAMPLE: usize = 10_000;

pub struct Painter<'a> {
    indexed: &'a IndexedLayout,
    current: Frame,
    /// The picture of `current`.
    canvas: Vec<u8>,
    /// The pixels that its labels hide, in the order in which they were hidden.
    hidden: Pixels,
    /// The picture as the last frame left it.
    shown: Vec<u8>,
    /// The two are equal before this pixel.
    first_touched: usize,
    /// The rectangle that changed: whole, and with the pixels that stayed transparent.
    solid: Vec<u8>,
    patch: Vec<u8>,
    lzw: Lzw,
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
            first_touched: usize::MAX,
            solid: Vec::new(),
            patch: Vec::new(),
            lzw: Lzw::new(indexed.colours.len()),
        }
    }

    /// Gives each of some pixels the colour that `choose` picks from its own and the background's.
    fn put(&mut self, corner: u32, pixels: &Pixels, choose: impl Fn(u8, u8) -> u8) {
        if pixels.is_empty() {
            return;
        }
        self.first_touched = self.first_touched.min(corner as usize);
        let (canvas, covered) = (&mut self.canvas[..], &self.indexed.covered[..]);
        let base = &self.indexed.base[..];
        for &(offset, colour) in pixels {
            let at = (corner + offset) as usize;
            if covered.get(at) == Some(&false) {
                canvas[at] = choose(colour, base[at]);
            }
        }
    }

    /// Sets a pixel, even under the overlay, and returns what it was.
    fn replace(&mut self, at: u32, colour: u8) -> u8 {
        self.first_touched = self.first_touched.min(at as usize);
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
        self.first_touched = usize::MAX;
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

    /// The columns and rows in which the canvas differs from what is shown.
    fn changed_area(&mut self) -> (Range<usize>, Range<usize>) {
        let width = self.indexed.width;
        let (mut left, mut top, mut right, mut bottom) = (width, usize::MAX, 0, 0);
        let rows = self.canvas.chunks(width).zip(self.shown.chunks(width));
        let untouched = std::mem::replace(&mut self.first_touched, usize::MAX) / width;
        for (y, (new, old)) in rows.enumerate().skip(untouched) {
            if new == old {
                continue;
            }
            (top, bottom) = (top.min(y), y + 1);
            let differs = |&x: &usize| new[x] != old[x];
            if new[..left] != old[..left] {
                left = (0..left).find(differs).unwrap_or(left);
            }
            if new[right..] != old[right..] {
                right = (right..width).rfind(differs).map_or(right, |x| x + 1);
            }
        }
        if bottom == 0 {
            // A frame cannot be empty.
            return (0..1, 0..1);
        }
        (left..right, top..bottom)
    }

    /// Solid pixels can only win where much has changed. They are slow to try, so a large patch is
    /// judged by its middle.
    fn is_solid_smaller(&mut self) -> bool {
        let start = self.patch.len().saturating_sub(SAMPLE) / 2;
        let sample = start..self.patch.len().min(start + SAMPLE);
        let (patch, solid) = (&self.patch[sample.clone()], &self.solid[sample]);
        let changed = patch.iter().filter(|&&pixel| pixel != TRANSPARENT).count();
        changed * 12 > patch.len()
            && self.lzw.compress(solid).len() < self.lzw.compress(patch).len()
    }

    /// The rectangle that changed, with or without transparency, whichever is smaller.
    pub fn next_frame(&mut self, frame: &Frame) -> gif::Frame<'static> {
        self.paint(frame);
        let (columns, rows) = self.changed_area();
        self.solid.clear();
        self.patch.clear();
        for y in rows.clone() {
            let start = y * self.indexed.width;
            let row = start + columns.start..start + columns.end;
            let (new, old) = (&self.canvas[row.clone()], &mut self.shown[row]);
            let change = |(&new, &old): (&u8, &u8)| if new == old { TRANSPARENT } else { new };
            self.patch.extend(new.iter().zip(&*old).map(change));
            self.solid.extend_from_slice(new);
            old.copy_from_slice(new);
        }
        let (buffer, transparent) = if self.is_solid_smaller() {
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
