//! Puts a picture into the course. It never replaces a file.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;

use crate::compile::MAX_FILE_BYTES;
use crate::course_path::{join, split};
use crate::diagnostic::Fault;
use crate::document::{ImageFiles, Picture};
use crate::lesson::slug;
use crate::notebook::store::add_once;
use crate::notebook::{Ask, Notebook};

const MAX_NAME_LETTERS: usize = 40;

#[derive(Deserialize)]
pub struct AddPicture {
    /// The path of the lesson that will show it.
    lesson: String,
    name: String,
    bytes: String,
}

impl Ask for AddPicture {
    /// Its path from the lesson.
    type Reply = String;

    fn answer(self, notebook: &Notebook) -> Result<String, Fault> {
        let bytes = BASE64_STANDARD.decode(&self.bytes);
        let bytes = Arc::new(bytes.map_err(|_| Fault::new("the picture cannot be read"))?);
        let extension = true_extension(&bytes, notebook)?;
        let stem = safe_stem(&self.name);
        let folder = split(&self.lesson).0;
        let path = add_once(notebook.store, &bytes, |number| match number {
            1 => join(folder, &format!("pictures/{stem}.{extension}")),
            _ => join(folder, &format!("pictures/{stem}-{number}.{extension}")),
        })?;
        Ok(format!("pictures/{}", split(&path).1))
    }
}

/// Fails if a lesson could not show it.
fn true_extension(bytes: &Arc<Vec<u8>>, notebook: &Notebook) -> Result<String, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        let cause = format!("this picture is larger than {} MB", MAX_FILE_BYTES >> 20);
        return Err(Fault::new(cause).hint("use a smaller file"));
    }
    let files = ImageFiles::from([(String::new(), Ok(bytes.clone()))]);
    for picture in Picture::load(&files, notebook.cache).into_values() {
        picture?;
    }
    // What is no raster image has just been read as an SVG.
    let format = image::guess_format(bytes);
    Ok(format
        .map_or("svg", |format| format.extensions_str()[0])
        .into())
}

/// A name that every system allows, and that needs no escapes in Markdown.
fn safe_stem(name: &str) -> String {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let stem: String = slug(stem).chars().take(MAX_NAME_LETTERS).collect();
    let stem = stem.trim_matches(['-', '_']);
    let letters = stem.trim_end_matches(|last: char| last.is_numeric());
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&letters);
    if stem.is_empty() || is_device {
        format!("picture{stem}")
    } else {
        stem.into()
    }
}
