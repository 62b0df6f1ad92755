use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::{AnimationDecoder, DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use img_parts::{DynImage, ImageEXIF};

use super::raster::{self, Needs};
use super::{Picture, Prepared, metadata};
use crate::life::Random;

const SECRET: &str = "51.5N 0.12W";
const SMALL: Needs = Needs {
    pixels: 4800,
    bytes: 4000,
};

fn holds(bytes: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(bytes).contains(text)
}

fn encoded(pixels: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    pixels.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// With EXIF that gives an orientation, followed by the secret.
fn tagged(bytes: Vec<u8>, orientation: u8) -> Vec<u8> {
    let mut exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".to_vec();
    exif.extend([orientation, 0, 0, 0, 0, 0, 0, 0]);
    exif.extend(SECRET.as_bytes());
    let mut image = DynImage::from_bytes(bytes.into()).unwrap().unwrap();
    image.set_exif(Some(exif.into()));
    // Phones append a second picture or a film.
    [&image.encoder().bytes()[..], SECRET.as_bytes()].concat()
}

/// Dark on the left and light on the right.
fn halves(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| {
        Rgb([if x < width / 2 { 0 } else { 255 }; 3])
    })
}

fn noise(width: u32, height: u32, alpha: u8) -> RgbaImage {
    let mut random = Random::new(7);
    RgbaImage::from_fn(width, height, |_, _| {
        let [red, green, blue, ..] = random.next_u64().to_le_bytes();
        Rgba([red, green, blue, alpha])
    })
}

fn prepared(bytes: &[u8]) -> (Prepared, DynamicImage) {
    let prepared = raster::prepare(bytes, raster::format_of(bytes).unwrap(), SMALL).unwrap();
    let pixels = image::load_from_memory(&prepared.bytes).unwrap();
    (prepared, pixels)
}

fn svg(inside: &str) -> Result<Prepared, String> {
    let text = format!("<svg xmlns='http://www.w3.org/2000/svg'>{inside}</svg>");
    Picture::new(text.as_bytes())
        .map(|it| it.prepared)
        .map_err(|fault| fault.message)
}

#[test]
fn no_format_keeps_its_metadata_and_a_turned_photo_stays_upright() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        for (orientation, size, light) in [(1, (40, 20), (38, 1)), (6, (20, 40), (1, 38))] {
            let file = tagged(encoded(halves(40, 20), format), orientation);
            assert!(holds(&file, SECRET));
            let (prepared, pixels) = prepared(&file);
            assert!(!holds(&prepared.bytes, SECRET), "{format:?}");
            let pixels = pixels.into_luma8();
            assert_eq!(pixels.dimensions(), size, "{format:?}");
            assert!(pixels[(1, 1)][0] < 20 && pixels[light][0] > 235);
        }
    }
}

#[test]
fn a_large_photo_is_scaled_and_keeps_its_shape_and_its_size_on_paper() {
    let photo = DynamicImage::from(noise(320, 240, 255)).into_rgb8();
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let (prepared, pixels) = prepared(&encoded(photo.clone(), format));
        assert_eq!(prepared.mime, "image/jpeg");
        assert!(prepared.bytes.len() <= SMALL.bytes && pixels.width() <= 80);
        assert!((pixels.width() * 3).abs_diff(pixels.height() * 4) <= 4);
        let density = metadata::density(&prepared.bytes, ImageFormat::Jpeg).unwrap();
        let inches = f64::from(pixels.width()) / density;
        assert!((inches / (320.0 / 72.0) - 1.0).abs() < 0.06, "{inches}");
    }
}

#[test]
fn a_drawing_keeps_its_pixels_and_what_is_transparent_stays_so() {
    let drawing = encoded(halves(120, 120), ImageFormat::Png);
    assert_eq!(*prepared(&drawing).0.bytes, drawing);

    let large = metadata::png_with_density(encoded(halves(400, 400), ImageFormat::Png), 400.0);
    let (scaled, pixels) = prepared(&large.unwrap());
    let density = metadata::density(&scaled.bytes, ImageFormat::Png).unwrap();
    assert!(pixels.width() < 100 && (f64::from(pixels.width()) - density).abs() < 1.5);

    let (_, pixels) = prepared(&encoded(noise(200, 200, 100), ImageFormat::Png));
    assert!(pixels.width() < 80 && pixels.into_rgba8()[(5, 5)][3] == 100);
}

#[test]
fn a_gif_keeps_its_frames_and_loses_its_comment() {
    let mut encoder = gif::Encoder::new(Vec::new(), 2, 1, &[0, 0, 0, 255, 0, 0]).unwrap();
    encoder.set_repeat(gif::Repeat::Infinite).unwrap();
    let comment = gif::Extension::Comment.into();
    encoder
        .write_raw_extension(comment, &[SECRET.as_bytes()])
        .unwrap();
    for (pixels, delay) in [([0, 1], 10), ([1, 0], 30)] {
        let frame = gif::Frame::from_indexed_pixels(2, 1, pixels, None);
        encoder.write_frame(&gif::Frame { delay, ..frame }).unwrap();
    }
    let file = encoder.into_inner().unwrap();
    let frames = |bytes: &[u8]| -> Vec<_> {
        let decoder = image::codecs::gif::GifDecoder::new(Cursor::new(bytes)).unwrap();
        let frames = decoder.into_frames().map(Result::unwrap);
        frames
            .map(|frame| (frame.delay(), frame.into_buffer()))
            .collect()
    };
    let (prepared, _) = prepared(&file);
    assert!(!holds(&prepared.bytes, SECRET) && holds(&prepared.bytes, "NETSCAPE"));
    assert_eq!(frames(&prepared.bytes), frames(&file));
}

#[test]
fn an_svg_may_refer_only_to_itself() {
    assert!(svg("<g id='a'/><use href='#a'/><a href='https://example.org'/>").is_ok());
    for inside in [
        "<image href='../secret.png'/>",
        "<g id='a'><use href='#a'/></g>",
        &"<g>".repeat(5000),
    ] {
        assert!(svg(inside).is_err());
    }
}

#[test]
fn an_svg_loses_its_editors_notes_and_those_of_a_photo_in_it() {
    let photo = STANDARD.encode(tagged(encoded(halves(8, 8), ImageFormat::Jpeg), 1));
    let inside = format!(
        "<!--{SECRET}--><metadata><!--a--><b>{SECRET}</b></metadata><g docname='{SECRET}' id='kept'/>\
         <image href='data:image/jpeg;base64,{photo}'/>"
    );
    let cleared = String::from_utf8(svg(&inside).unwrap().bytes.to_vec()).unwrap();
    assert!(
        !cleared.contains(SECRET) && cleared.contains("id='kept'"),
        "{cleared}"
    );
    let photo = cleared
        .split([',', '\''])
        .find(|part| part.starts_with("/9j/"));
    assert!(!holds(&STANDARD.decode(photo.unwrap()).unwrap(), SECRET));
}

#[test]
fn only_a_label_in_html_without_a_plain_one_is_lost_on_paper() {
    let is_lost = |inside: &str| svg(inside).unwrap().has_html_labels;
    assert!(is_lost("<foreignObject><div>Alive</div></foreignObject>"));
    assert!(!is_lost("<foreignObject><div/></foreignObject>"));
    assert!(!is_lost(
        "<switch><foreignObject requiredFeatures='x'>A</foreignObject><text>A</text></switch>"
    ));
}
