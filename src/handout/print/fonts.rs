//! The fonts that Typst may use: the built-in ones, and the system's only for what those lack.

use std::sync::{LazyLock, OnceLock};

use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontInfo};
use typst::utils::LazyHash;

use crate::scene::font;

pub struct Fonts {
    pub book: LazyHash<FontBook>,
    /// Those of the system, which follow the built-in ones in the book and are read on first use.
    system: Vec<(std::path::PathBuf, u32, OnceLock<Option<Font>>)>,
}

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

pub static BUILT_IN: LazyLock<Fonts> = LazyLock::new(|| Fonts {
    book: LazyHash::new(FontBook::from_fonts(&*FACES)),
    system: Vec::new(),
});

pub static WITH_SYSTEM: LazyLock<Fonts> = LazyLock::new(|| {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let mut found: Vec<_> = database
        .faces()
        .filter_map(|face| {
            let fontdb::Source::File(path) = &face.source else {
                return None;
            };
            let info = database.with_face_data(face.id, FontInfo::new)??;
            // A system copy of a built-in family would change the rest of the page.
            let family = if FAMILIES.contains(&info.family.as_str()) {
                format!("{} Fallback", info.family)
            } else {
                info.family.clone()
            };
            Some((path.clone(), face.index, FontInfo { family, ..info }))
        })
        .collect();
    found.sort_by(|a, b| (&a.0, a.1).cmp(&(&b.0, b.1)));
    let infos = FACES
        .iter()
        .map(Font::info)
        .chain(found.iter().map(|(.., info)| info))
        .cloned();
    let book = LazyHash::new(FontBook::from_infos(infos));
    Fonts {
        book,
        system: found
            .into_iter()
            .map(|(path, index, _)| (path, index, OnceLock::new()))
            .collect(),
    }
});

impl Fonts {
    pub fn get(&self, index: usize) -> Option<Font> {
        FACES.get(index).cloned().or_else(|| {
            let (path, face, font) = self.system.get(index - FACES.len())?;
            font.get_or_init(|| Font::new(Bytes::new(std::fs::read(path).ok()?), *face))
                .clone()
        })
    }
}
