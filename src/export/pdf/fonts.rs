//! The fonts that Typst may use: the built-in ones, and a host's only for what those lack.

use std::sync::{LazyLock, OnceLock};

use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontInfo};
use typst::utils::LazyHash;

use crate::scene::font;

/// The template uses no other family, and each font costs time to index.
const FAMILIES: [&str; 4] = [
    font::FAMILY,
    "DejaVu Sans Mono",
    "Libertinus Serif",
    "New Computer Modern Math",
];

static FACES: LazyLock<Vec<Font>> = LazyLock::new(|| {
    let faces = font::built_in().filter_map(|data| Font::new(Bytes::new(data), 0));
    faces
        .filter(|face| FAMILIES.contains(&face.info().family.as_str()))
        .collect()
});

pub(super) static BUILT_IN: LazyLock<FontSet> = LazyLock::new(|| FontSet::with(Vec::new()));

/// A face that the host has, and reads only if a page needs it.
pub struct InstalledFont {
    pub info: FontInfo,
    /// Within its file.
    pub index: u32,
    pub read: Box<dyn Fn() -> Option<Vec<u8>> + Send + Sync>,
}

pub struct FontSet {
    pub(super) book: LazyHash<FontBook>,
    /// They follow the built-in ones in the book.
    installed: Vec<(InstalledFont, OnceLock<Option<Font>>)>,
}

impl FontSet {
    /// The built-in fonts, and then these.
    pub fn with(mut installed: Vec<InstalledFont>) -> Self {
        for font in &mut installed {
            // Another copy of a built-in family would change the rest of the page.
            if FAMILIES.contains(&font.info.family.as_str()) {
                font.info.family.push_str(" Fallback");
            }
        }
        let infos = FACES
            .iter()
            .map(Font::info)
            .chain(installed.iter().map(|font| &font.info));
        Self {
            book: LazyHash::new(FontBook::from_infos(infos.cloned())),
            installed: installed
                .into_iter()
                .map(|font| (font, OnceLock::new()))
                .collect(),
        }
    }

    pub(super) fn get(&self, index: usize) -> Option<Font> {
        if let Some(face) = FACES.get(index) {
            return Some(face.clone());
        }
        let (font, loaded) = self.installed.get(index - FACES.len())?;
        loaded
            .get_or_init(|| Font::new(Bytes::new((font.read)()?), font.index))
            .clone()
    }
}
