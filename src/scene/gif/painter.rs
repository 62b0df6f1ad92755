//! Turns one shot after another into GIF frames that hold only what changed.

use super::Frame;
use super::lzw::Lzw;
use super::stage::{Stage, Stamp, TRANSPARENT};

pub struct Painter<'a> {
    stage: &'a Stage,
    shot: Frame,
    /// The picture of `shot`.
    canvas: Vec<u8>,
    /// The picture as the last frame left it.
    shown: Vec<u8>,
    /// Pixels where the two may differ.
    touched: Vec<u32>,
    patch: Vec<u8>,
    lzw: Lzw,
}

impl<'a> Painter<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        Self {
            stage,
            shot: Frame {
                sprites: vec![0; stage.slots.len()],
                status: String::new(),
                centiseconds: 0,
            },
            canvas: stage.base.clone(),
            shown: stage.base.clone(),
            touched: Vec::new(),
            patch: Vec::new(),
            lzw: Lzw::new(stage.colours.len()),
        }
    }

    fn stamp(&mut self, corner: u32, stamp: &Stamp, erase: bool) {
        for &(offset, colour) in stamp {
            let at = (corner + offset) as usize;
            if self.stage.covered.get(at) == Some(&false) {
                self.canvas[at] = if erase { self.stage.base[at] } else { colour };
                self.touched.push(at as u32);
            }
        }
    }

    fn paint(&mut self, next: &Frame) {
        let stage = self.stage;
        let mut changed = Vec::new();
        for (index, (old, new)) in self
            .shot
            .sprites
            .chunks(64)
            .zip(next.sprites.chunks(64))
            .enumerate()
        {
            if old != new {
                changed.extend(
                    (0..old.len())
                        .filter(|&slot| old[slot] != new[slot])
                        .map(|slot| index * 64 + slot),
                );
            }
        }
        for &slot in &changed {
            self.stamp(
                stage.slots[slot],
                &stage.sprites[usize::from(self.shot.sprites[slot])],
                true,
            );
        }
        for &slot in &changed {
            self.stamp(
                stage.slots[slot],
                &stage.sprites[usize::from(next.sprites[slot])],
                false,
            );
        }
        for (corner, letter) in stage.spell(&self.shot.status) {
            self.stamp(corner, letter, true);
        }
        for (corner, letter) in stage.spell(&next.status) {
            self.stamp(corner, letter, false);
        }
        self.shot.clone_from(next);
    }

    /// Takes `shot` as already on the screen.
    pub fn skip_to(&mut self, shot: &Frame) {
        self.paint(shot);
        for at in self.touched.drain(..) {
            self.shown[at as usize] = self.canvas[at as usize];
        }
    }

    /// The whole picture.
    pub fn first_frame(&mut self, shot: &Frame) -> gif::Frame<'static> {
        self.skip_to(shot);
        let (width, height) = (self.stage.width as u16, self.stage.height as u16);
        let buffer = self.lzw.compress(&self.canvas).into();
        gif::Frame {
            width,
            height,
            buffer,
            delay: shot.centiseconds,
            ..Default::default()
        }
    }

    /// The rectangle that changed, with or without transparency, whichever is smaller.
    pub fn next_frame(&mut self, shot: &Frame) -> gif::Frame<'static> {
        self.paint(shot);
        let (canvas, shown, stride) = (&self.canvas, &mut self.shown, self.stage.width as u32);
        self.touched.retain(|&at| {
            std::mem::replace(&mut shown[at as usize], canvas[at as usize]) != canvas[at as usize]
        });
        // A frame cannot be empty.
        if self.touched.is_empty() {
            self.touched.push(0);
        }
        let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
        for (x, y) in self.touched.iter().map(|at| (at % stride, at / stride)) {
            (left, top, right, bottom) =
                (left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1));
        }
        let (width, height) = (right - left, bottom - top);
        self.patch.clear();
        self.patch.resize((width * height) as usize, TRANSPARENT);
        for &at in &self.touched {
            self.patch[((at / stride - top) * width + at % stride - left) as usize] =
                canvas[at as usize];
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
            delay: shot.centiseconds,
            ..Default::default()
        }
    }
}
