//! Paths within a course, as text with `/` between their parts. Links and named files both use them.

use percent_encoding::percent_decode_str;

/// A lesson's file without its extension; `None` for any other file.
pub fn lesson_stem(file: &str) -> Option<&str> {
    let (stem, extension) = file.rsplit_once('.')?;
    ["md", "markdown"]
        .contains(&extension.to_lowercase().as_str())
        .then_some(stem)
}

/// The folder and the file name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// `path` from `folder`, with `..` left only at its start.
pub fn join(folder: &str, path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => {
                parts.pop();
            }
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Undoes the `%20` and the like that editors write.
pub fn decode(address: &str) -> String {
    percent_decode_str(address).decode_utf8_lossy().into_owned()
}
