//! What a lesson depends on besides its own text: pattern files, images and the lessons it links
//! to.

use std::collections::BTreeMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::course::{Course, CourseLesson};
use super::files::{Access, FileSet, Files, ReadError};
use super::names::natural_order;
use crate::block::named_files;
use crate::course_path::{decode, join, lesson_stem, split};
use crate::diagnostic::{Fault, nearest};
use crate::document::{ImageFiles, LinkTargets, Listing, is_remote, lesson_name};
use crate::hash::{Digest, digest};
use crate::resolve::{PatternFile, PatternFiles};

pub const MAX_FILE_BYTES: usize = 32 << 20;
/// Of all the files that one lesson names.
const MAX_TOTAL_BYTES: usize = 64 << 20;
const ATTACHMENT_FOLDERS: [&str; 5] = ["", "attachments", "Attachments", "assets", "images"];

pub(super) struct Dependencies {
    pub patterns: PatternFiles,
    pub images: ImageFiles,
    pub link_targets: LinkTargets,
    pub digest: Digest,
    /// Of the pattern files and images alone.
    pub files_digest: Digest,
    /// Where those were found, as messages name them.
    pub paths: Vec<String>,
}

struct NamedFile {
    path: String,
    bytes: Vec<u8>,
}

impl Dependencies {
    pub fn read(course: &Course, named: &CourseLesson) -> Self {
        let (lesson, folder) = (&named.lesson, split(&named.name).0);
        let (mut total, mut paths) = (0, Vec::new());
        let mut read = |written: &str| {
            if total > MAX_TOTAL_BYTES {
                let cause = format!(
                    "this lesson's files add up to more than {} MB",
                    MAX_TOTAL_BYTES >> 20
                );
                return (
                    written.to_owned(),
                    Err(Fault::new(cause).hint("use fewer or smaller ones")),
                );
            }
            let note = |file: NamedFile| {
                paths.push(course.files.shown(&file.path));
                file.bytes
            };
            let bytes = match lesson.embedded.get(written) {
                Some(image) => image.decode(&lesson.source.text),
                None if lesson.short_names.contains(written) => {
                    read_attachment(course.files, folder, written).map(note)
                }
                None => read_named(course.files, folder, written).map(note),
            };
            total += bytes.as_ref().map_or(0, Vec::len);
            (written.to_owned(), bytes.map(Arc::new))
        };
        let patterns: BTreeMap<_, _> = lesson
            .fences
            .iter()
            .flat_map(named_files)
            .map(&mut read)
            .collect();
        let local_images = lesson
            .mentions
            .images
            .iter()
            .filter(|source| !is_remote(source));
        let images: ImageFiles = local_images.map(|source| read(source)).collect();
        let linked = lesson
            .mentions
            .links
            .iter()
            .filter_map(|url| Some((url, lesson_name(&named.name, url)?)));
        let link_targets = linked
            .filter_map(|(url, name)| {
                let found = match listing(course, &name) {
                    None if lesson.short_names.contains(url) => listing_anywhere(course, url),
                    found => found,
                };
                Some((name, found?))
            })
            .collect();
        let contents: Vec<_> = patterns
            .iter()
            .chain(&images)
            .map(|(name, bytes)| (name, bytes.as_ref().ok()))
            .collect();
        let files_digest = digest(&contents);
        Self {
            digest: digest(&(files_digest, &link_targets)),
            files_digest,
            paths,
            patterns: patterns
                .into_iter()
                .map(|(name, bytes)| (name, bytes.map(PatternFile::Bytes)))
                .collect(),
            images,
            link_targets,
        }
    }
}

fn listing(course: &Course, name: &str) -> Option<Listing> {
    if let Some(known) = course
        .lessons
        .iter()
        .find(|other| other.name.nfc().eq(name.chars()))
    {
        Some(known.listing())
    } else if course.only_lesson().is_some() && !name.starts_with("..") {
        Some(course.other_lesson(name)?.listing())
    } else {
        None
    }
}

/// Obsidian finds a note in any folder and any letter case.
fn listing_anywhere(course: &Course, url: &str) -> Option<Listing> {
    let name = lesson_name("", url)?;
    let ending = format!("/{}", name.to_lowercase());
    let is_meant = |other: &str| {
        let other: String = other.nfc().collect();
        format!("/{}", other.to_lowercase()).ends_with(&ending)
    };
    if course.only_lesson().is_none() {
        let mut lessons = course.lessons.iter();
        return Some(lessons.find(|other| is_meant(&other.name))?.listing());
    }
    let mut paths = course.files.list(&FileSet::Lessons).ok()?;
    paths.sort_by(|a, b| natural_order(a, b));
    let mut names = paths.iter().filter_map(|path| lesson_stem(path));
    listing(course, names.find(|other| is_meant(other))?)
}

/// Obsidian keeps images beside the note, at the top of its vault, or in a folder for them.
fn read_attachment(files: &dyn Files, folder: &str, written: &str) -> Result<NamedFile, Fault> {
    read_named(files, folder, written).or_else(|fault| {
        let mut places = [folder, ""]
            .into_iter()
            .flat_map(|base| ATTACHMENT_FOLDERS.map(|name| join(base, name)));
        let found = places.find_map(|place| read_named(files, &place, written).ok());
        found.ok_or(fault)
    })
}

/// A file that a lesson in `folder` names, however its editor spelt the name.
fn read_named(files: &dyn Files, folder: &str, written: &str) -> Result<NamedFile, Fault> {
    let plain = written.trim_matches(['"', '\'']).replace('\\', "/");
    let decoded = decode(&plain);
    // As it was written, then as editors escape names and as disks store accents.
    let mut spellings = vec![
        plain.clone(),
        decoded.clone(),
        decoded.nfc().collect(),
        decoded.nfd().collect(),
    ];
    // An address from the web may go on after the name, as in `a.png?raw=true`.
    if let Some((name, _)) = plain
        .split_once(['?', '#'])
        .filter(|(it, _)| !it.is_empty())
    {
        let name = decode(name);
        spellings.extend([name.clone(), name.nfc().collect(), name.nfd().collect()]);
    }
    spellings.dedup();
    for spelling in &spellings {
        let path = path_of(folder, spelling);
        match files.read(&path, Access::Named, MAX_FILE_BYTES) {
            Ok(bytes) => return Ok(NamedFile { path, bytes }),
            Err(ReadError::Missing) => {}
            // Windows refuses to look for a name with a question mark.
            Err(ReadError::Failed(_)) if spelling.contains('?') => {}
            Err(error) => return Err(error.fault(written, MAX_FILE_BYTES)),
        }
    }
    let path = path_of(folder, &decoded);
    let (folder, name) = split(&path);
    let mut siblings = files
        .list(&FileSet::Folder(folder.into()))
        .unwrap_or_default();
    siblings.sort();
    let hint = match nearest(name, siblings.iter().map(String::as_str)) {
        Some(name) => format!("did you mean `{name}`?"),
        None => "write its path from this lesson's folder".into(),
    };
    Err(Fault::new(format!("there is no file `{written}`")).hint(hint))
}

/// An absolute path stays as it is, for the host to judge.
fn path_of(folder: &str, written: &str) -> String {
    let has_drive =
        matches!(written.as_bytes(), [letter, b':', b'/', ..] if letter.is_ascii_alphabetic());
    if written.starts_with('/') || has_drive {
        written.into()
    } else {
        join(folder, written)
    }
}
