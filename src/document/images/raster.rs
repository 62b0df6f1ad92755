//! A photo or a screenshot: upright, as large as a page needs, and without metadata.
//!
//! Every sheet of a class set holds it, so its bytes count sixty times.

use std::io::Cursor;

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageEncoder, ImageFormat, ImageReader, ImageResult};

use super::{FORMATS, Prepared, metadata};
use crate::diagnostic::Fault;

const MAX_PIXELS: u64 = 50_000_000;
/// A picture that gives no density is printed at this one.
const USUAL_DENSITY: f64 = 72.0;
/// A larger colour profile is for a press, or weighs as much as the photo.
const MAX_PROFILE_BYTES: usize = 16_000;
/// A photo gets the first JPEG quality and share of its pixels that is light enough, or the last.
const STEPS: [(u8, f64); 5] = [(88, 1.0), (78, 1.0), (68, 1.0), (64, 0.7), (56, 0.5)];

#[derive(Clone, Copy)]
pub struct Needs {
    /// For a photo. A drawing, whose edges are sharp, may have twice as much of both, and four
    /// times the pixels if that spares scaling it.
    pub pixels: u64,
    pub bytes: usize,
}

/// 200 pixels to the inch across the line, for a photo of the usual shape.
pub const PAGE: Needs = Needs {
    pixels: 1_500_000,
    bytes: 240_000,
};

/// Upright pixels, with what says how they look.
struct Decoded {
    pixels: DynamicImage,
    profile: Option<Vec<u8>>,
    density: f64,
}

pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes)
        .ok()
        .filter(ImageFormat::reading_enabled)
}

pub fn prepare(bytes: &[u8], format: ImageFormat, needs: Needs) -> Result<Prepared, Fault> {
    let damaged = |cause| Fault::new(format!("this image cannot be read: {cause}")).hint(FORMATS);
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let area = u64::from(width) * u64::from(height);
    if area > MAX_PIXELS {
        let cause = format!("this image is {width} by {height} pixels, which is too large");
        return Err(Fault::new(cause).hint("shrink it to 4000 pixels a side"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile().ok().flatten();
    let pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?;

    let is_light_drawing = format == ImageFormat::Png
        && orientation == Orientation::NoTransforms
        && area <= 4 * needs.pixels;
    let is_animated = metadata::is_animated(bytes, format);
    if (is_animated || is_light_drawing)
        && let Some(stripped) = metadata::stripped(bytes, format)
        && (is_animated || stripped.len() <= 2 * needs.bytes)
    {
        return Ok(prepared(format, stripped, height));
    }
    let decoded = Decoded {
        pixels,
        profile: profile.filter(|profile| profile.len() <= MAX_PROFILE_BYTES),
        density: metadata::density(bytes, format).unwrap_or(USUAL_DENSITY),
    };
    let share = if format == ImageFormat::Jpeg { 1 } else { 2 };
    let mut decoded = decoded.in_eight_bits().scaled(share * needs.pixels);
    decoded.pixels.apply_orientation(orientation);
    encode(decoded, format, needs).map_err(damaged)
}

/// As PNG if it is a drawing or shows what is behind it, and otherwise as JPEG.
fn encode(mut decoded: Decoded, format: ImageFormat, needs: Needs) -> ImageResult<Prepared> {
    if format != ImageFormat::Jpeg {
        let png = decoded.png()?;
        if png.bytes.len() <= 2 * needs.bytes {
            return Ok(png);
        }
        if decoded.pixels.has_alpha() {
            return decoded.scaled(needs.pixels / 3).png();
        }
    }
    let mut jpeg = None;
    for (quality, share) in STEPS {
        decoded = decoded.scaled((needs.pixels as f64 * share) as u64);
        if jpeg.insert(decoded.jpeg(quality)?).bytes.len() <= needs.bytes {
            break;
        }
    }
    Ok(jpeg.expect("there are steps"))
}

fn prepared(format: ImageFormat, bytes: Vec<u8>, height: u32) -> Prepared {
    Prepared {
        extension: format.extensions_str()[0],
        mime: format.to_mime_type(),
        bytes: bytes.into(),
        height: Some(height as f32),
        letters: String::new(),
        has_html_labels: false,
    }
}

impl Decoded {
    /// Also without an alpha channel that hides nothing, and a profile for other colours than its
    /// own.
    fn in_eight_bits(self) -> Self {
        let pixels = match self.pixels {
            pixels if pixels.has_alpha() => {
                let pixels = pixels.into_rgba8();
                let is_opaque = pixels.pixels().all(|pixel| pixel[3] == u8::MAX);
                let pixels = DynamicImage::from(pixels);
                if is_opaque {
                    pixels.into_rgb8().into()
                } else {
                    pixels
                }
            }
            pixels if pixels.color().has_color() => pixels.into_rgb8().into(),
            pixels => pixels.into_luma8().into(),
        };
        let space: &[u8] = if pixels.color().has_color() {
            b"RGB "
        } else {
            b"GRAY"
        };
        let profile = self
            .profile
            .filter(|profile| profile.get(16..20) == Some(space));
        Self {
            pixels,
            profile,
            ..self
        }
    }

    /// With at most so many pixels, and the same size on paper.
    fn scaled(self, most: u64) -> Self {
        let (width, height) = (
            f64::from(self.pixels.width()),
            f64::from(self.pixels.height()),
        );
        let scale = (most as f64 / (width * height)).sqrt();
        // JPEG has sixteen bits for a side.
        let scale = scale.min(f64::from(u16::MAX) / width.max(height));
        if scale >= 1.0 {
            return self;
        }
        let side = |length: f64| ((length * scale) as u32).max(1);
        let filter = image::imageops::FilterType::CatmullRom;
        Self {
            pixels: self.pixels.resize_exact(side(width), side(height), filter),
            density: self.density * scale,
            ..self
        }
    }

    fn write(&self, mut encoder: impl ImageEncoder) -> ImageResult<()> {
        if let Some(profile) = &self.profile {
            encoder
                .set_icc_profile(profile.clone())
                .map_err(image::ImageError::Unsupported)?;
        }
        let pixels = &self.pixels;
        encoder.write_image(
            pixels.as_bytes(),
            pixels.width(),
            pixels.height(),
            pixels.color().into(),
        )
    }

    fn png(&self) -> ImageResult<Prepared> {
        let mut png = Vec::new();
        self.write(PngEncoder::new_with_quality(
            &mut png,
            CompressionType::Default,
            FilterType::Adaptive,
        ))?;
        let png = metadata::png_with_density(png, self.density).expect("it was just encoded");
        Ok(prepared(ImageFormat::Png, png, self.pixels.height()))
    }

    fn jpeg(&self, quality: u8) -> ImageResult<Prepared> {
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, quality);
        encoder.set_pixel_density(PixelDensity::dpi((self.density.round() as u16).max(1)));
        self.write(encoder)?;
        Ok(prepared(ImageFormat::Jpeg, jpeg, self.pixels.height()))
    }
}
