//! What a picture's file says besides its pixels. Only what changes its look is kept.

use std::io::Cursor;

use image::ImageFormat;
use img_parts::png::{Png, PngChunk};
use img_parts::webp::{CHUNK_VP8X, WebP};
use img_parts::{Bytes, jpeg};

const INCH_IN_METRES: f64 = 0.0254;

/// Pixels, colours, density and animation.
const PNG_CHUNKS: [&[u8; 4]; 16] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
    b"sBIT", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT",
];
const WEBP_CHUNKS: [&[u8; 4]; 7] = [
    b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF",
];

/// The same pixels and frames in a file without metadata. `None` if they must be encoded again.
pub fn stripped(bytes: &[u8], format: ImageFormat) -> Option<Vec<u8>> {
    match format {
        ImageFormat::Png => {
            let mut png = Png::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
            png.chunks_mut()
                .retain(|chunk| PNG_CHUNKS.contains(&&chunk.kind()));
            Some(png.encoder().bytes().into())
        }
        ImageFormat::WebP => stripped_webp(bytes),
        ImageFormat::Gif => stripped_gif(bytes),
        _ => None,
    }
}

fn stripped_webp(bytes: &[u8]) -> Option<Vec<u8>> {
    /// The bits by which the first chunk announces EXIF and XMP.
    const ANNOUNCED: u8 = 0b1100;
    let mut webp = WebP::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
    webp.chunks_mut()
        .retain(|chunk| WEBP_CHUNKS.contains(&&chunk.id()));
    let is_extended = webp.chunks().first()?.id() == CHUNK_VP8X;
    let mut bytes = Vec::from(webp.encoder().bytes());
    if is_extended {
        *bytes.get_mut(20)? &= !ANNOUNCED;
    }
    Some(bytes)
}

fn stripped_gif(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(bytes).ok()?;
    let palette = decoder.global_palette().unwrap_or_default();
    let mut encoder =
        gif::Encoder::new(Vec::new(), decoder.width(), decoder.height(), palette).ok()?;
    encoder.set_repeat(decoder.repeat()).ok()?;
    // A browser too shows a damaged GIF as far as it goes.
    while let Ok(Some(frame)) = decoder.read_next_frame() {
        encoder.write_lzw_pre_encoded_frame(frame).ok()?;
    }
    encoder.into_inner().ok()
}

pub fn is_animated(bytes: &[u8], format: ImageFormat) -> bool {
    let bytes = || Bytes::copy_from_slice(bytes);
    match format {
        ImageFormat::Png => {
            Png::from_bytes(bytes()).is_ok_and(|png| png.chunk_by_type(*b"acTL").is_some())
        }
        ImageFormat::WebP => WebP::from_bytes(bytes()).is_ok_and(|webp| webp.has_chunk(*b"ANIM")),
        _ => format == ImageFormat::Gif,
    }
}

/// Pixels to the inch, which give a picture its size on paper.
pub fn density(bytes: &[u8], format: ImageFormat) -> Option<f64> {
    let own = || match format {
        ImageFormat::Jpeg => jpeg_density(bytes),
        ImageFormat::Png => png_density(bytes),
        _ => None,
    };
    exif_density(bytes)
        .or_else(own)
        .filter(|density| density.is_normal() && *density > 0.0)
}

fn exif_density(bytes: &[u8]) -> Option<f64> {
    let exif = exif::Reader::new()
        .read_from_container(&mut Cursor::new(bytes))
        .ok()?;
    match &exif
        .get_field(exif::Tag::XResolution, exif::In::PRIMARY)?
        .value
    {
        exif::Value::Rational(values) => Some(values.first()?.to_f64()),
        _ => None,
    }
}

fn jpeg_density(bytes: &[u8]) -> Option<f64> {
    let jpeg = jpeg::Jpeg::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
    let header = jpeg.segment_by_marker(jpeg::markers::APP0)?.contents();
    let &[_, _, unit, high, low, ..] = header.strip_prefix(b"JFIF\0")? else {
        return None;
    };
    let density = f64::from(u16::from_be_bytes([high, low]));
    match unit {
        1 => Some(density),
        2 => Some(density * 2.54),
        _ => None,
    }
}

fn png_density(bytes: &[u8]) -> Option<f64> {
    let png = Png::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
    let (per_metre, rest) = png
        .chunk_by_type(*b"pHYs")?
        .contents()
        .split_first_chunk()?;
    (rest.last() == Some(&1)).then(|| f64::from(u32::from_be_bytes(*per_metre)) * INCH_IN_METRES)
}

pub fn png_with_density(png: Vec<u8>, density: f64) -> Option<Vec<u8>> {
    let mut png = Png::from_bytes(png.into()).ok()?;
    let per_metre = ((density / INCH_IN_METRES).round() as u32).to_be_bytes();
    let contents = [&per_metre[..], &per_metre, &[1]].concat();
    png.chunks_mut()
        .insert(1, PngChunk::new(*b"pHYs", contents.into()));
    Some(png.encoder().bytes().into())
}
