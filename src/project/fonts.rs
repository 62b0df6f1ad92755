//! The fonts that are installed on this computer.

use std::sync::LazyLock;

use typst::text::FontInfo;

use crate::export::pdf::{FontSet, InstalledFont};

pub static INSTALLED: LazyLock<FontSet> = LazyLock::new(|| {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let mut faces = Vec::new();
    for face in database.faces() {
        if let fontdb::Source::File(path) = &face.source
            && let Some(Some(info)) = database.with_face_data(face.id, FontInfo::new)
        {
            faces.push((path.clone(), face.index, info));
        }
    }
    // The system lists them in no fixed order, and Typst takes the first that fits.
    faces.sort_by(|a, b| (&a.0, a.1).cmp(&(&b.0, b.1)));
    let font = |(path, index, info)| InstalledFont {
        info,
        index,
        read: Box::new(move || std::fs::read(&path).ok()),
    };
    FontSet::with(faces.into_iter().map(font).collect())
});
