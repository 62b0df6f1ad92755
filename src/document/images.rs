//! Authors' images, checked before they are put into a page or a PDF.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use image::{ImageDecoder, ImageFormat, ImageReader};

use crate::diagnostic::Fault;
use crate::hash::digest;
use crate::runner::Cache;

const MAX_PIXELS: u64 = 50_000_000;
/// Elements in an SVG, counting each as often as `<use>` repeats it.
const MAX_ELEMENTS: usize = 200_000;

#[derive(Clone, Debug)]
pub struct Picture {
    /// From its content, with the extension of its true format.
    pub name: String,
    pub mime: &'static str,
    pub bytes: Arc<Vec<u8>>,
}

/// The images that a lesson names, as written, or why each could not be read.
pub type ImageFiles = BTreeMap<String, Result<Arc<Vec<u8>>, Fault>>;

/// By their source as written.
pub type Pictures = BTreeMap<String, Result<Picture, Fault>>;

pub fn is_remote(source: &str) -> bool {
    source.starts_with("//")
        || super::links::scheme(source).is_some_and(|scheme| scheme.starts_with("http"))
}

impl Picture {
    pub fn load(files: &ImageFiles, cache: &Cache) -> Pictures {
        let load = |bytes: &Arc<Vec<u8>>| {
            let digest = digest(&("picture", bytes));
            let (extension, mime) = (*cache.remember(digest, || check(bytes))).clone()?;
            Ok(Self {
                name: format!("{digest:032x}.{extension}"),
                mime,
                bytes: bytes.clone(),
            })
        };
        files
            .iter()
            .map(|(source, bytes)| {
                (
                    source.clone(),
                    bytes.as_ref().map_err(Fault::clone).and_then(load),
                )
            })
            .collect()
    }
}

/// The extension and the media type.
fn check(bytes: &[u8]) -> Result<(&'static str, &'static str), Fault> {
    let formats = "save it as PNG, JPEG, GIF, WebP or SVG";
    let damaged = |cause: &dyn std::fmt::Display| {
        Fault::new(format!("this image cannot be read: {cause}")).hint(formats)
    };
    let Some(format) = image::guess_format(bytes)
        .ok()
        .filter(ImageFormat::reading_enabled)
    else {
        let text = std::str::from_utf8(bytes)
            .ok()
            .filter(|text| text.contains("<svg"));
        return check_svg(text.ok_or_else(|| {
            Fault::new("this file is not an image that lifedoc can use").hint(formats)
        })?)
        .map(|()| ("svg", "image/svg+xml"));
    };
    let decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(|error| damaged(&error))?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(Fault::new(format!(
            "this image is {width} by {height} pixels, which is too large"
        ))
        .hint("shrink it to 4000 pixels a side"));
    }
    image::DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))?;
    Ok((format.extensions_str()[0], format.to_mime_type()))
}

/// An SVG must hold all that it shows, and must not multiply without end.
fn check_svg(text: &str) -> Result<(), Fault> {
    let refuse = |cause: String| {
        Fault::new(format!("this SVG {cause}"))
            .hint("save it as a plain SVG with its images embedded, or as a PNG")
    };
    // The XML parser recurses, so depth is bounded before it runs.
    let mut depth = 0usize;
    for tag in text
        .split('<')
        .skip(1)
        .filter(|tag| !tag.starts_with(['!', '?']))
    {
        let closed = tag
            .rsplit_once('>')
            .is_some_and(|(inside, _)| inside.ends_with('/'));
        depth = if tag.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + usize::from(!closed)
        };
        if depth > 100 {
            return Err(refuse("is nested too deeply".into()));
        }
    }
    if text.split("<!ENTITY").skip(1).any(|entity| {
        entity
            .split('>')
            .next()
            .is_some_and(|entity| entity.contains(['&', '<']) || entity.contains("SYSTEM"))
    }) {
        return Err(refuse("defines entities that are not plain text".into()));
    }
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: MAX_ELEMENTS as u32,
        ..Default::default()
    };
    let document =
        roxmltree::Document::parse_with_options(text.trim_start_matches('\u{feff}'), options)
            .map_err(|error| refuse(format!("cannot be read: {error}")))?;
    let ids: BTreeMap<&str, roxmltree::Node> = document
        .descendants()
        .filter_map(|node| Some((node.attribute("id")?, node)))
        .collect();
    let mut waiting = vec![document.root()];
    for _ in 0..MAX_ELEMENTS {
        let Some(node) = waiting.pop() else {
            return Ok(());
        };
        waiting.extend(node.children().filter(roxmltree::Node::is_element));
        for target in node
            .attributes()
            .filter(|attribute| attribute.name() == "href" && node.tag_name().name() != "a")
        {
            let embedded = ["png", "jpeg", "jpg", "gif", "webp"]
                .iter()
                .any(|format| target.value().starts_with(&format!("data:image/{format}")));
            match target.value().strip_prefix('#') {
                Some(id) => waiting.extend(ids.get(id)),
                None if embedded => {}
                None => {
                    return Err(refuse(format!(
                        "refers to another file, `{}`",
                        target.value().chars().take(60).collect::<String>()
                    )));
                }
            }
        }
        if waiting.len() > MAX_ELEMENTS {
            break;
        }
    }
    Err(refuse("has too many parts".into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_svg_may_refer_only_to_itself() {
        let svg = |inside: &str| {
            check(format!("<svg xmlns='http://www.w3.org/2000/svg'>{inside}</svg>").as_bytes())
        };
        assert!(svg("<g id='a'/><use href='#a'/><a href='https://example.org'/>").is_ok());
        for inside in [
            "<image href='../secret.png'/>",
            "<g id='a'><use href='#a'/></g>",
            &"<g>".repeat(5000),
        ] {
            assert!(svg(inside).is_err());
        }
    }
}
