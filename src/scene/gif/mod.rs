//! Animated GIFs: sprites that come and go in fixed slots, above a status line.
//!
//! Frames are taken a batch at a time, and the cores share each batch, so the memory in use is one
//! batch, however long the animation is.

mod indexed;
mod lzw;
mod painter;

use std::io::Write;

use rayon::prelude::*;

use self::indexed::IndexedLayout;
use self::painter::Painter;
use super::{Palette, Point, Scene, Text, raster};
use crate::diagnostic::Fault;
use crate::spool::Spool;

const MAX_BYTES: usize = 50 << 20;
/// The most pixels in all frames together.
const MAX_PIXELS: u64 = 6_000_000_000;
const BATCH_BYTES: usize = 4 << 20;

/// What stays the same throughout an animation, measured in pixels.
pub struct Layout {
    pub backdrop: Scene,
    /// Drawn over the sprites; as large as the backdrop.
    pub overlay: Scene,
    /// The first is empty. Sprites in different slots do not overlap.
    pub sprites: Vec<Scene>,
    /// The top-left corner of each place for a sprite.
    pub slots: Vec<Point>,
    /// Opaque pictures that move freely, over everything. None is larger than the backdrop.
    pub labels: Vec<Scene>,
    /// Where the status line goes, and every letter that it uses apart from digits.
    pub status: Text,
}

/// What changes from one picture to the next.
#[derive(Clone)]
pub struct Frame {
    /// The sprite in each slot.
    pub sprites: Vec<u8>,
    /// The labels that show, each with its top-left corner.
    pub labels: Vec<(usize, Point)>,
    pub status: String,
    pub centiseconds: u16,
}

fn too_large(cause: String) -> Fault {
    Fault::new(format!("the animation is too large: {cause}")).hint(
        "show fewer frames, as in `generations: 0..1000 by 10`, or use \
         fewer `pixels` or a smaller `view`",
    )
}

/// Refuses so many frames on this backdrop if they have too many pixels.
pub fn check_size(backdrop: &Scene, frames: usize) -> Result<(), Fault> {
    let [width, height] = raster::size(backdrop, 1.0)?.map(u64::from);
    if (width * height).saturating_mul(frames as u64) > MAX_PIXELS {
        return Err(too_large(format!(
            "{frames} frames of {width} by {height} pixels"
        )));
    }
    Ok(())
}

/// A GIF that loops for ever. Its size has passed [`check_size`].
pub fn encode(
    layout: &Layout,
    palette: Palette,
    mut frames: impl ExactSizeIterator<Item = Result<Frame, Fault>>,
    spool: Spool,
) -> Result<Spool, Fault> {
    let failed = |error: gif::EncodingError| {
        Fault::new(format!("cannot make the GIF: {error}"))
            .hint("free some space on the disk that holds temporary files")
    };
    let indexed = IndexedLayout::new(layout, palette)?;
    let (width, height) = (indexed.width as u16, indexed.height as u16);
    let mut encoder =
        gif::Encoder::new(spool, width, height, indexed.colours.as_flattened()).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
    encoder
        .write_raw_extension(gif::Extension::Comment.into(), &[b"lifedoc"])
        .map_err(failed)?;

    let mut painters: Vec<Painter> = (0..rayon::current_num_threads().min(4))
        .map(|_| Painter::new(&indexed))
        .collect();
    let batch_size = (BATCH_BYTES / indexed.slots.len().max(1)).clamp(4, 256);
    // Each batch starts with the frame before it, which is on the screen already.
    let mut batch: Vec<Frame> = frames.next().into_iter().collect::<Result<_, _>>()?;
    if let Some(first) = batch.first() {
        encoder
            .write_lzw_pre_encoded_frame(&painters[0].first_frame(first))
            .map_err(failed)?;
    }
    while frames.len() > 0 {
        batch.drain(..batch.len() - 1);
        for frame in frames.by_ref().take(batch_size) {
            batch.push(frame?);
        }
        for patch in paint_batch(&mut painters, &batch) {
            encoder
                .write_lzw_pre_encoded_frame(&patch)
                .map_err(failed)?;
        }
        if encoder.get_ref().length() > MAX_BYTES {
            return Err(too_large(format!("its GIF passes {} MB", MAX_BYTES >> 20)));
        }
    }
    let mut file = encoder.into_inner().map_err(failed)?;
    file.flush().map_err(|error| failed(error.into()))?;
    Ok(file)
}

/// The compressed changes from each frame of a batch to the next. Each painter takes one stretch of
/// them.
fn paint_batch(painters: &mut [Painter], batch: &[Frame]) -> Vec<gif::Frame<'static>> {
    let share = (batch.len() - 1).div_ceil(painters.len());
    painters
        .par_iter_mut()
        .zip(batch[1..].par_chunks(share))
        .enumerate()
        .flat_map_iter(|(index, (painter, stretch))| {
            painter.skip_to(&batch[index * share]);
            stretch.iter().map(move |frame| painter.next_frame(frame))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use image::AnimationDecoder;

    use super::*;
    use crate::scene::{Ink, Outline};

    fn decoded(layout: &Layout, frames: &[Frame]) -> Vec<image::RgbaImage> {
        let file = encode(
            layout,
            Palette::Colour,
            frames.iter().cloned().map(Ok),
            Spool::default(),
        )
        .unwrap();
        let decoder =
            image::codecs::gif::GifDecoder::new(std::io::Cursor::new(file.head())).unwrap();
        decoder
            .into_frames()
            .map(|frame| frame.unwrap().into_buffer())
            .collect()
    }

    #[test]
    fn frames_of_changes_add_up_to_whole_pictures() {
        let sprite = |ink| {
            let mut scene = Scene::new(4.0, 4.0);
            scene.fill(
                [Outline::Circle {
                    centre: (2.0, 2.0),
                    radius: 2.0,
                }],
                ink,
            );
            scene
        };
        let layout = Layout {
            backdrop: Scene::new(24.0, 20.0),
            overlay: Scene::new(24.0, 20.0),
            sprites: vec![Scene::new(4.0, 4.0), sprite(Ink::Text), sprite(Ink::Warm)],
            slots: (0..12)
                .map(|slot| ((slot % 6 * 4) as f32, (slot / 6 * 4) as f32))
                .collect(),
            labels: vec![sprite(Ink::Accent)],
            status: Text::new("", (0.0, 17.0), 8.0, Ink::Text),
        };
        let frame = |time: usize| Frame {
            sprites: (0..12)
                .map(|slot| ((time / 2 * (slot + 1) * 7919) % 11 % 3) as u8)
                .collect(),
            labels: (0..time % 3)
                .map(|n| (0, ((time * 5 % 30) as f32, (n * 3) as f32)))
                .collect(),
            status: (time / 2).to_string(),
            centiseconds: 5,
        };
        let frames: Vec<Frame> = (0..300).map(frame).collect();
        let pictures = decoded(&layout, &frames);
        assert_eq!(pictures.len(), frames.len());
        for time in (0..300).step_by(7).chain(255..259) {
            assert_eq!(
                pictures[time],
                decoded(&layout, &frames[time..=time])[0],
                "frame {time}"
            );
        }
    }
}
