//! Reads a course's files, and nothing outside it.

use std::cmp::Ordering;
use std::fs;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Fault, nearest};

pub const MAX_LESSON_BYTES: u64 = 4 << 20;
pub const MAX_FILE_BYTES: u64 = 32 << 20;
/// Files and folders that are looked at in one course.
pub const MAX_ENTRIES: usize = 50_000;

/// The folder that lessons may read from, in canonical form.
pub struct Bounds(pub PathBuf);

impl Bounds {
    /// The bytes of a file that is really inside, wherever links lead.
    pub fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let unreadable = |error: std::io::Error| {
            Fault::new(format!("cannot read `{name}`: {error}"))
                .hint("check that it exists and that you may open it")
        };
        let real = fs::canonicalize(path).map_err(unreadable)?;
        if !real.starts_with(&self.0) {
            return Err(outside(&name));
        }
        // A pipe or a device would never end.
        if !real.is_file() {
            return Err(Fault::new(format!("`{name}` is not an ordinary file"))
                .hint("name a file, not a folder"));
        }
        let mut bytes = Vec::new();
        fs::File::open(&real)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        if bytes.len() as u64 > limit {
            return Err(
                Fault::new(format!("`{name}` is larger than {} MB", limit >> 20))
                    .hint("use a smaller file"),
            );
        }
        Ok(bytes)
    }

    /// A file that a lesson in `folder` names, however its editor spelt the name.
    pub fn read_named(&self, folder: &Path, written: &str) -> Result<Vec<u8>, Fault> {
        // Judged by its words first, so that a message never tells what exists outside.
        let paths: Vec<PathBuf> = spellings(written)
            .iter()
            .map(|spelling| tidy(&folder.join(spelling)))
            .collect();
        if paths.iter().any(|path| !path.starts_with(&self.0)) {
            return Err(outside(written));
        }
        match paths.iter().find(|path| path.symlink_metadata().is_ok()) {
            Some(path) => self.read(path, MAX_FILE_BYTES),
            None => {
                let inside = paths[1]
                    .parent()
                    .and_then(|folder| fs::canonicalize(folder).ok())
                    .filter(|folder| folder.starts_with(&self.0));
                let siblings: Vec<String> = inside
                    .map(|folder| names_in(&folder))
                    .unwrap_or_default()
                    .into_iter()
                    .map(|(name, _)| name)
                    .collect();
                let fault = Fault::new(format!("there is no file `{written}`"));
                Err(
                    match nearest(
                        &paths[1].file_name().unwrap_or_default().to_string_lossy(),
                        siblings.iter().map(String::as_str),
                    ) {
                        Some(name) => fault.hint(format!("did you mean `{name}`?")),
                        None => fault.hint("write its path from this lesson's folder"),
                    },
                )
            }
        }
    }
}

/// As it was written, then as editors escape names and as disks store accents.
pub fn spellings(written: &str) -> [String; 4] {
    let plain = written.trim_matches(['"', '\'']).replace('\\', "/");
    let decoded = percent_decode_str(&plain).decode_utf8_lossy().into_owned();
    [
        plain,
        decoded.clone(),
        decoded.nfc().collect(),
        decoded.nfd().collect(),
    ]
}

fn outside(name: &str) -> Fault {
    Fault::new(format!("`{name}` is outside the course's folder"))
        .hint("copy it into the course, or allow a wider folder with --root")
}

/// Without `.` and `..`, whether or not it exists.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = tidied.pop(),
            other => tidied.push(other),
        }
    }
    tidied
}

/// The canonical form of a path whose end may not exist yet.
pub fn resolve(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let existing = |ancestor: &Path| {
        Some(
            fs::canonicalize(ancestor)
                .ok()?
                .join(absolute.strip_prefix(ancestor).ok()?),
        )
    };
    tidy(
        &absolute
            .ancestors()
            .find_map(existing)
            .unwrap_or_else(|| absolute.clone()),
    )
}

/// In natural order.
pub fn names_in(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .take(MAX_ENTRIES);
    let mut names: Vec<_> = entries
        .map(|entry| {
            (
                entry.file_name().to_string_lossy().into_owned(),
                entry.path(),
            )
        })
        .collect();
    names.sort_by(|a, b| natural(&a.0, &b.0));
    names
}

/// The files below `folder`, in natural order, each with its path from there.
///
/// Hidden names, links to folders, output folders and `skip` are passed over.
pub fn files_below(folder: &Path, skip: &Path) -> Result<Vec<(String, PathBuf)>, Fault> {
    let mut files = Vec::new();
    let mut waiting: Vec<(String, PathBuf)> = names_in(folder).into_iter().rev().collect();
    for _ in 0..MAX_ENTRIES {
        let Some((name, path)) = waiting.pop() else {
            return Ok(files);
        };
        if name
            .rsplit('/')
            .next()
            .is_some_and(|last| last.starts_with(['.', '_']) || last.starts_with("~$"))
        {
            continue;
        }
        if !path
            .symlink_metadata()
            .is_ok_and(|metadata| metadata.is_dir())
        {
            files.push((name, path));
        } else if path != skip && !path.join(super::output::STATE).exists() {
            waiting.extend(
                names_in(&path)
                    .into_iter()
                    .rev()
                    .map(|(inner, path)| (format!("{name}/{inner}"), path)),
            );
        }
    }
    Err(Fault::new(format!(
        "{} holds more than {MAX_ENTRIES} files",
        folder.display()
    ))
    .hint("name the folder that has the lessons"))
}

/// `2-x` before `10-x`, and `a.md` before `a-b.md`, whatever their case.
pub fn natural(a: &str, b: &str) -> Ordering {
    let key = |name: &str| {
        let lower: Vec<char> = name
            .rsplit_once('.')
            .map_or(name, |(stem, _)| stem)
            .to_lowercase()
            .nfd()
            .collect();
        let chunk = |chunk: &[char]| {
            let significant: String = chunk.iter().skip_while(|&&letter| letter == '0').collect();
            let is_number = chunk[0].is_ascii_digit();
            (
                !is_number,
                if is_number { significant.len() } else { 0 },
                significant,
            )
        };
        lower
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
            .map(chunk)
            .collect::<Vec<_>>()
    };
    key(a).cmp(&key(b)).then(a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_as_people_count() {
        let mut names = [
            "b.md", "10-x.md", "a-b.md", "02-y.md", "A.md", "2-x.md", "é.md", "f.md",
        ];
        names.sort_by(|a, b| natural(a, b));
        assert_eq!(
            names,
            [
                "2-x.md", "02-y.md", "10-x.md", "A.md", "a-b.md", "b.md", "é.md", "f.md"
            ]
        );
    }
}
