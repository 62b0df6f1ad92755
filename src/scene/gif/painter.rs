//! Paints one frame after another, and compresses only the pixels that changed.

use super::Frame;
use super::indexed::{IndexedLayout, Pixels, TRANSPARENT};
use super::lzw::Lzw;

pub struct Painter<'a> {
    indexed: &'a IndexedLayout,
    current: Frame,
    /// The picture of `current`.
    canvas: Vec<u8>,
    /// The picture as the last frame left it.
    shown: Vec<u8>,
    /// Pixels where the two may differ.
    touched: Vec<u32>,
    patch: Vec<u8>,
    lzw: Lzw,
}

impl<'a> Painter<'a> {
    pub fn new(indexed: &'a IndexedLayout) -> Self {
        Self {
            indexed,
            current: Frame {
                sprites: vec![0; indexed.slots.len()],
                status: String::new(),
                centiseconds: 0,
            },
            canvas: indexed.base.clone(),
            shown: indexed.base.clone(),
            touched: Vec::new(),
            patch: Vec::new(),
            lzw: Lzw::new(indexed.colours.len()),
        }
    }

    /// Gives each of some pixels the colour that `choose` picks from its own and the background's.
    fn put(&mut self, corner: u32, pixels: &Pixels, choose: impl Fn(u8, u8) -> u8) {
        for &(offset, colour) in pixels {
            let at = (corner + offset) as usize;
            if self.indexed.covered.get(at) == Some(&false) {
                self.canvas[at] = choose(colour, self.indexed.base[at]);
                self.touched.push(at as u32);
            }
        }
    }

    fn draw(&mut self, corner: u32, pixels: &Pixels) {
        self.put(corner, pixels, |own, _| own);
    }

    fn erase(&mut self, corner: u32, pixels: &Pixels) {
        self.put(corner, pixels, |_, background| background);
    }

    fn paint(&mut self, next: &Frame) {
        let indexed = self.indexed;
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
        self.current.clone_from(next);
    }

    /// Takes `frame` as already on the screen.
    pub fn skip_to(&mut self, frame: &Frame) {
        self.paint(frame);
        for at in self.touched.drain(..) {
            self.shown[at as usize] = self.canvas[at as usize];
        }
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

    /// The rectangle that changed, with or without transparency, whichever is smaller.
    pub fn next_frame(&mut self, frame: &Frame) -> gif::Frame<'static> {
        self.paint(frame);
        let (canvas, shown, stride) = (&self.canvas, &mut self.shown, self.indexed.width as u32);
        self.touched.retain(|&at| {
            let (old, new) = (shown[at as usize], canvas[at as usize]);
            shown[at as usize] = new;
            old != new
        });
        // A frame cannot be empty.
        if self.touched.is_empty() {
            self.touched.push(0);
        }
        let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
        for (x, y) in self.touched.iter().map(|at| (at % stride, at / stride)) {
            (left, right) = (left.min(x), right.max(x + 1));
            (top, bottom) = (top.min(y), bottom.max(y + 1));
        }
        let (width, height) = (right - left, bottom - top);
        self.patch.clear();
        self.patch.resize((width * height) as usize, TRANSPARENT);
        for &at in &self.touched {
            let (x, y) = (at % stride - left, at / stride - top);
            self.patch[(y * width + x) as usize] = canvas[at as usize];
        }
        let (mut buffer, mut transparent) = (self.lzw.compress(&self.patch), Some(TRANSPARENT));
        // Solid pixels can only win where much has changed, and they are slow to try.
        if self.touched.len() * 12 > self.patch.len() {
            self.patch.clear();
            for y in top..bottom {
                self.patch
                    .extend(&canvas[(y * stride + left) as usize..][..width as usize]);
            }
            let solid = self.lzw.compress(&self.patch);
            if solid.len() < buffer.len() {
                (buffer, transparent) = (solid, None);
            }
        }
        self.touched.clear();
        let [left, top, width, height] = [left, top, width, height].map(|side| side as u16);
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
            let differing = (0..old.len()).filter(|&slot| old[slot] != new[slot]);
            changed.extend(differing.map(|slot| index * STRETCH + slot));
        }
    }
    changed
}
