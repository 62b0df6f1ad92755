//! Which paths the notebook may open and change, by their words alone.

use crate::compile::FileSet;
use crate::course_path::{lesson_stem, split};

/// The name of the folders in which the notebook may write files of any kind.
pub const ATTACHMENTS: &str = "attachments";
/// The teacher's scores, which name pupils. No build, copy or link takes a hidden file along.
/// `site/courses/this-course.js` has the same name.
pub const SCORES: &str = ".lifedoc-scores.json";
const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
const PATTERNS: [&str; 8] = ["rle", "cells", "lif", "life", "mc", "csv", "txt", "gz"];

/// Gives the cause if the path is not a plain one that leads down from the course's folder.
pub fn check_inside(path: &str) -> Result<(), &'static str> {
    let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    // Elsewhere a colon is an ordinary letter, and lessons have it in their names.
    let has_stream = cfg!(windows) && path.contains(':');
    let is_odd = |part| ["", ".", ".."].contains(&part);
    if has_drive || has_stream || path.contains(['\\', '\0']) || path.split('/').any(is_odd) {
        return Err("it is not a path within the course's folder");
    }
    if split(path).0.split('/').any(|part| part.starts_with('.')) {
        return Err("it is in a hidden folder");
    }
    Ok(())
}

/// Gives the cause if the notebook must not change this file. Templates are code.
pub fn check_writable(path: &str) -> Result<(), &'static str> {
    check_inside(path)?;
    if path == SCORES {
        return Ok(());
    }
    if is_template(path) {
        return Err("the notebook does not change templates");
    }
    if lesson_stem(path).is_none() && !is_settings(path) && !may_be_named(path) {
        return Err(
            "the notebook writes only lessons, settings, pictures, patterns and attachments",
        );
    }
    Ok(())
}

/// Whether a change to this file, which is no lesson, may show in one.
pub fn is_watched(path: &str) -> bool {
    may_be_named(path)
        || FileSet::Settings.includes(path)
        || (is_template(path) && FileSet::Templates.includes(path))
}

fn is_template(path: &str) -> bool {
    let folder = path.split_once('/').map(|(folder, _)| folder);
    folder.is_some_and(|folder| folder.eq_ignore_ascii_case(FileSet::Templates.folder()))
}

/// With their other versions, such as `course (other version).yaml`.
fn is_settings(path: &str) -> bool {
    let is_copy = path.to_lowercase().starts_with("course (") && !path.contains('/');
    FileSet::Settings.includes(path) || (is_copy && has_extension(path, &["yaml", "yml"]))
}

/// A picture, a pattern or an attachment.
fn may_be_named(path: &str) -> bool {
    let (folder, name) = split(path);
    let is_attachment =
        split(folder).1 == ATTACHMENTS && !name.starts_with('.') && lesson_stem(name).is_none();
    is_attachment || has_extension(path, &PICTURES) || has_extension(path, &PATTERNS)
}

fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let extension = path.rsplit_once('.').map(|(_, end)| end.to_lowercase());
    extension.is_some_and(|extension| extensions.contains(&extension.as_str()))
}
