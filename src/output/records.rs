//! A manifest as it is stored. Released output folders have this form, and must keep opening.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::checksum::Checksum;
use crate::compile::{BundleName, Exporter, LessonPart, STATE, unseal};
use crate::export::html::ContentsItem;
use crate::hash::Digest;

/// Which of an edition's two manifests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medium {
    Web,
    Print,
}

impl Medium {
    pub fn of_exporter(exporter: Exporter) -> Self {
        match exporter {
            Exporter::Figures | Exporter::Pages | Exporter::Contents => Self::Web,
            Exporter::Handouts | Exporter::ClassSet { .. } | Exporter::Book => Self::Print,
        }
    }

    pub(super) fn of_bundle(name: &BundleName) -> Self {
        match name {
            BundleName::Lesson(LessonPart::Handout | LessonPart::ClassSet, _)
            | BundleName::Book => Self::Print,
            _ => Self::Web,
        }
    }

    /// One of this manifest's own files, in an edition's folder.
    pub(super) fn path(self, folder: &Path, extension: &str) -> PathBuf {
        let name = match self {
            Self::Web => "web",
            Self::Print => "print",
        };
        folder.join(STATE).join(format!("{name}.{extension}"))
    }
}

/// By [`record_name`].
pub type Records = BTreeMap<String, Record>;

/// A bundle, as it was written.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    #[serde(rename = "key")]
    pub digest: Option<String>,
    #[serde(rename = "entry")]
    pub item: Option<ContentsItem>,
    /// By path.
    pub files: BTreeMap<String, FileRecord>,
    /// Of a class set, or its pages. Format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

/// What a class set was made from. Sheets and keys with equal origins belong together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The digest of its lesson's source.
    pub source: String,
    /// The value of `--seed`, or an empty text; `None` if it is not known.
    pub seed: Option<String>,
    /// The digest of its class list, if it is named. No manifest holds a name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pupils: Option<String>,
}

impl Record {
    /// Whether any still exists in this edition's folder.
    pub fn has_files_in(&self, folder: &Path) -> bool {
        self.files.keys().any(|path| folder.join(path).is_file())
    }

    /// Whether it is of a class set with pupils' names.
    pub fn is_named(&self) -> bool {
        self.origin.as_ref().is_some_and(|it| it.pupils.is_some())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FileRecord {
    /// Of its recipe, if it has one.
    #[serde(rename = "key")]
    pub digest: Option<String>,
    /// Of its recipe. Format 1 has none, and no digest of that format is ever asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<u64>,
    pub checksum: Checksum,
}

pub fn hex(digest: Digest) -> String {
    format!("{digest:032x}")
}

pub fn record_name(bundle: &BundleName) -> String {
    match bundle {
        BundleName::Lesson(LessonPart::Figures, lesson) => format!("Figures/{lesson}"),
        BundleName::Lesson(LessonPart::Page, lesson) => format!("Page/{lesson}"),
        BundleName::Lesson(LessonPart::Handout, lesson) => format!("Handout/{lesson}"),
        BundleName::Lesson(LessonPart::ClassSet, lesson) => class_set_name(lesson),
        BundleName::Lesson(LessonPart::SheetPages, lesson) => format!("SheetPages/{lesson}"),
        BundleName::Contents => "contents".into(),
        BundleName::List => "list".into(),
        BundleName::Book => "book".into(),
    }
}

pub fn class_set_name(lesson: &str) -> String {
    format!("ClassSet/{lesson}")
}

/// The lesson whose class set a record is.
pub fn class_set_of(record_name: &str) -> Option<&str> {
    record_name
        .strip_prefix("ClassSet/")
        .filter(|lesson| is_inside(lesson))
}

/// The lesson that a record is about, unless it is about the whole course.
pub fn lesson_of(record_name: &str) -> Option<&str> {
    Some(record_name.split_once('/')?.1)
}

/// A manifest is a file like any other, so the paths in it are not trusted.
pub fn is_inside(path: &str) -> bool {
    !path.is_empty()
        && Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
}

pub enum Stored {
    Missing,
    Damaged,
    Records(Records),
}

impl Stored {
    pub fn read(folder: &Path, medium: Medium) -> Self {
        let Some(bytes) = read_file(&medium.path(folder, "json")) else {
            return Self::Missing;
        };
        let Some(mut records) = unseal::<Records>(&bytes) else {
            return Self::Damaged;
        };
        for record in records.values_mut() {
            record.files.retain(|path, _| is_inside(path));
        }
        separate_class_sets(&mut records);
        Self::Records(records)
    }

    pub fn into_records(self) -> Records {
        match self {
            Self::Records(records) => records,
            Self::Missing | Self::Damaged => Records::new(),
        }
    }
}

/// Format 1 records a class set with its lesson's handout.
fn separate_class_sets(records: &mut Records) {
    let mut sets = Records::new();
    for (name, record) in records.iter_mut() {
        let Some(lesson) = name.strip_prefix("Handout/") else {
            continue;
        };
        let prefix = format!("{lesson}-");
        // A level's handout starts in the same way.
        let is_sheet = |path: &str| {
            let end = path
                .strip_prefix(&prefix)
                .and_then(|it| it.strip_suffix(".pdf"));
            end.is_some_and(|end| end == "all" || end.parse::<u32>().is_ok())
        };
        let sheets = record.files.extract_if(.., |path, _| is_sheet(path));
        for (path, file) in sheets {
            let set = sets.entry(class_set_name(lesson)).or_default();
            set.files.insert(path, file);
        }
    }
    records.extend(sets);
}

/// `None` unless it is an ordinary file: a pipe would never end.
pub fn read_file(path: &Path) -> Option<Vec<u8>> {
    if path.is_file() {
        fs::read(path).ok()
    } else {
        None
    }
}
