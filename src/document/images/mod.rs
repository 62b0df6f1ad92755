//! Authors' images, checked and prepared before they are put into a page or a PDF.

mod metadata;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use crate::diagnostic::{Fault, Span};
use crate::hash::digest;
use crate::lesson::Inline;
use crate::runner::Cache;

/// A decoded photo may take 200 MB.
const DECODED_AT_ONCE: usize = 2;
/// In pixels. An image up to this high may stand within a sentence.
const ICON_HEIGHT: f32 = 64.0;
const FORMATS: &str = "save it as PNG, JPEG, GIF, WebP or SVG";

#[derive(Clone, Debug)]
pub struct Picture {
    /// From its content, with the extension of its true format.
    pub name: String,
    pub prepared: Prepared,
    /// Where an edition first shows it.
    pub span: Span,
    /// How often that edition shows it.
    pub uses: usize,
}

/// An image as the outputs hold it: no larger than a page needs, and without metadata.
#[derive(Clone, Debug)]
pub struct Prepared {
    extension: &'static str,
    pub mime: &'static str,
    pub bytes: Arc<Vec<u8>>,
    /// In pixels, if it says.
    pub height: Option<f32>,
    /// Those of an SVG's labels that are not ASCII.
    pub letters: String,
    /// Whether an SVG has labels that a PDF leaves out.
    pub has_html_labels: bool,
}

/// The images that a lesson names, as written, or why each could not be read.
pub type ImageFiles = BTreeMap<String, Result<Arc<Vec<u8>>, Fault>>;

/// By their source as written.
pub type Pictures = BTreeMap<String, Result<Picture, Fault>>;

pub fn is_remote(source: &str) -> bool {
    source.starts_with("//")
        || super::links::scheme(source).is_some_and(|scheme| scheme.starts_with("http"))
}

/// A large image on a line of its own in the source has one in the outputs, so that words written
/// under it stand under it. Images on neighbouring lines stay side by side.
pub fn keep_own_lines(run: &mut [Inline], pictures: &BTreeMap<String, Picture>) {
    let is_large = |inline: &Inline| match inline {
        Inline::Image { image } => {
            let height = pictures
                .get(&image.source)
                .and_then(|it| it.prepared.height);
            height.is_none_or(|height| height > ICON_HEIGHT)
        }
        _ => false,
    };
    let ends_line =
        |inline: Option<&Inline>| matches!(inline, None | Some(Inline::Space | Inline::Break));
    for at in 0..run.len() {
        let before = at.checked_sub(1);
        if !is_large(&run[at])
            || !ends_line(before.map(|at| &run[at]))
            || !ends_line(run.get(at + 1))
        {
            continue;
        }
        for (end, beyond) in [(before, at.checked_sub(2)), (Some(at + 1), Some(at + 2))] {
            let neighbour = beyond.and_then(|at| run.get(at));
            if let Some(end) = end
                && neighbour.is_some_and(|inline| !matches!(inline, Inline::Image { .. }))
            {
                run[end] = Inline::Break;
            }
        }
    }
}

impl Picture {
    pub fn load(files: &ImageFiles, cache: &Cache) -> Pictures {
        let load = |bytes: &Arc<Vec<u8>>| {
            (*cache.remember(digest(&("picture", bytes)), || Self::new(bytes))).clone()
        };
        let mut pictures = Pictures::new();
        for few in Vec::from_iter(files).chunks(DECODED_AT_ONCE) {
            pictures.par_extend(few.par_iter().map(|&(source, bytes)| {
                let bytes = bytes.as_ref().map_err(Fault::clone);
                (source.clone(), bytes.and_then(load))
            }));
        }
        pictures
    }

    fn new(bytes: &[u8]) -> Result<Self, Fault> {
        let prepared = match (raster::format_of(bytes), std::str::from_utf8(bytes)) {
            (Some(format), _) => raster::prepare(bytes, format, raster::PAGE)?,
            (None, Ok(text)) if text.contains("<svg") => svg::prepare(text)?,
            _ => {
                let fault = Fault::new("this file is not an image that lifedoc can use");
                return Err(fault.hint(FORMATS));
            }
        };
        let name = format!("{:032x}.{}", digest(&prepared.bytes), prepared.extension);
        Ok(Self {
            name,
            prepared,
            span: 0..0,
            uses: 0,
        })
    }
}
