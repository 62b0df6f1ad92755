//! PDFs. A document becomes JSON, which the Typst template walks: what an author wrote is never run.

mod fonts;
#[cfg(test)]
mod tests;
mod world;

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use world::forget_old_layouts;

use super::{Document, Edition, Exhibit, Templates};
use crate::diagnostic::Diagnostic;
use crate::figure::describe::sentences;
use crate::lesson::{Block, Callout, Place, Settings};
use crate::scene::{Ink, Palette, Scene, svg};
use crate::words::Words;

/// All that it takes to print one edition of a lesson. It is kept between builds, for the book.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Chapter {
    json: String,
    /// In base64, by name.
    pictures: BTreeMap<String, String>,
}

impl Chapter {
    /// `sheet` is its number in a class set.
    pub fn new(document: &Document, sheet: Option<usize>) -> Self {
        let (settings, words) = (document.settings, document.words);
        let exhibit = |exhibit: &Exhibit| {
            let figure = exhibit.figure();
            json!({
                "id": exhibit.id,
                "label": exhibit.label,
                "caption": sentences([&exhibit.caption, &exhibit.note]),
                "alt": exhibit.alt(&figure.alt),
                "rows": figure.rows().iter().map(|row| picture(row, settings.theme)).collect::<Vec<_>>(),
            })
        };
        let mut points = BTreeMap::new();
        Block::walk(
            &mut document.body.clone(),
            Place::default(),
            &mut |block, _| {
                if let Block::Exercise(exercise) = block {
                    points.extend(
                        exercise
                            .grading
                            .points
                            .map(|count| (count, words.count("page.points", count, &[]))),
                    );
                }
            },
        );
        let mut chapter = frontispiece(settings, words, document.edition, document.emblem.as_ref());
        let own = json!({
            "name": document.setting.name,
            "title": document.title,
            "course": document.setting.course,
            "rank": document.rank(),
            "number": Document::number(document.setting.name),
            "sheet": sheet.map(|sheet| words.fill("page.sheet", &[("n", &sheet)])),
            "name_line": document.has_name_line(),
            "anchors": document.anchors.values().map(|(id, _)| id).collect::<Vec<_>>(),
            "callouts": Callout::ALL.iter().map(|(name, _)| (name, words.say(&format!("callout.{name}")))).collect::<BTreeMap<_, _>>(),
            "points": points,
            "body": document.body,
            "footnotes": document.footnotes,
            "figures": document.exhibits.iter().map(|(block, shown)| (block, exhibit(shown))).collect::<BTreeMap<_, _>>(),
        });
        chapter
            .as_object_mut()
            .into_iter()
            .zip(own.as_object().cloned())
            .for_each(|(chapter, own)| chapter.extend(own));
        let pictures = document
            .pictures
            .iter()
            .map(|(name, picture)| (name.clone(), STANDARD.encode(&*picture.bytes)))
            .collect();
        Self {
            json: chapter.to_string(),
            pictures,
        }
    }
}

/// An SVG is clipped to its size, and on a screen that can take a whole outer line. So it is larger than its place.
fn picture(scene: &Scene, palette: Palette) -> Value {
    const BLEED: f32 = 2.0;
    let svg = svg::without_text(&scene.padded(BLEED), palette);
    json!({ "width": scene.width, "height": scene.height, "bleed": BLEED, "svg": svg, "texts": scene.texts })
}

/// What a lesson's first page and a book's cover both need.
fn frontispiece(
    settings: &Settings,
    words: &Words,
    edition: Edition,
    emblem: Option<&Scene>,
) -> Value {
    let mut tag = settings.lang.split('-');
    json!({
        "title": settings.title,
        "summary": settings.summary,
        "author": settings.author,
        "particulars": Document::particulars(settings, words),
        "lang": tag.next(),
        "region": tag.find(|part| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic())),
        "paper": settings.paper,
        "text_size": settings.text_size,
        "teacher": edition == Edition::Teacher,
        "inks": Ink::all().map(|ink| (ink.name(), settings.theme.hex(ink))).collect::<BTreeMap<_, _>>(),
        "words": words.group("page."),
        "emblem": emblem.map(|scene| picture(scene, settings.theme)),
    })
}

/// The cover of a course's book.
#[derive(Hash)]
pub struct Cover(String);

impl Cover {
    pub fn new(settings: &Settings, words: &Words, edition: Edition) -> Self {
        Self(frontispiece(settings, words, edition, None).to_string())
    }
}

pub struct Printed {
    pub pdf: Vec<u8>,
    /// Characters that no font has.
    pub missing: Vec<char>,
    pub warnings: Vec<Diagnostic>,
}

/// One lesson, the sheets of a class set one after another, or with a cover, a book.
pub fn pdf(
    templates: &Templates,
    chapters: &[&Chapter],
    cover: Option<&Cover>,
) -> Result<Printed, Vec<Diagnostic>> {
    world::lay_out(templates, files(chapters, cover))?.export()
}

/// The data that the template reads.
fn files(chapters: &[&Chapter], cover: Option<&Cover>) -> BTreeMap<String, Vec<u8>> {
    let job = format!(
        "{{\"lessons\":{},\"cover\":{}}}",
        chapters.len(),
        cover.map_or("null", |cover| &cover.0)
    );
    let mut files = BTreeMap::from([("job.json".to_owned(), job.into_bytes())]);
    for (index, chapter) in chapters.iter().enumerate() {
        files.insert(
            format!("lesson-{index}.json"),
            chapter.json.clone().into_bytes(),
        );
        for (name, picture) in &chapter.pictures {
            files
                .entry(name.clone())
                .or_insert_with(|| STANDARD.decode(picture).unwrap_or_default());
        }
    }
    files
}
