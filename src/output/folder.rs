//! The output folder as the compiler sees it: what is saved there, and where new outputs go.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::manifest::Manifest;
use super::records::{Medium, Records, Stored, is_inside, lesson_of, read_file, record_name};
use crate::compile::{Bundle, BundleName, LessonPart, Request, Saved};
use crate::diagnostic::Fault;
use crate::document::Edition;
use crate::export::html::ContentsItem;
use crate::hash::Digest;
use crate::runner::Cache;
use crate::spool::Spool;

pub struct OutputFolder<'a> {
    path: &'a Path,
    cache: &'a Cache,
    /// Those that the request writes to.
    manifests: BTreeMap<(Edition, Medium), Manifest>,
}

pub fn edition_folder(output: &Path, edition: Edition) -> PathBuf {
    match edition.prefix().trim_end_matches('/') {
        "" => output.into(),
        folder => output.join(folder),
    }
}

pub fn has_manifest(output: &Path, edition: Edition, medium: Medium) -> bool {
    medium
        .path(&edition_folder(output, edition), "json")
        .is_file()
}

/// The lessons that these records have, if they are of a whole course.
fn course_lessons(records: &Records, medium: Medium) -> Option<Vec<String>> {
    let (whole, part) = match medium {
        Medium::Web => (BundleName::Contents, LessonPart::Page),
        Medium::Print => (BundleName::Book, LessonPart::Handout),
    };
    records.get(&record_name(&whole))?;
    let prefix = record_name(&BundleName::Lesson(part, String::new()));
    let names = records.keys().filter_map(|name| name.strip_prefix(&prefix));
    Some(
        names
            .filter(|name| is_inside(name))
            .map(String::from)
            .collect(),
    )
}

/// The lessons of a whole course that was built into the folder. It does not wait for a build
/// there.
pub fn lessons_built(output: &Path) -> Vec<String> {
    for edition in Edition::ALL {
        for medium in [Medium::Web, Medium::Print] {
            let records = Stored::read(&edition_folder(output, edition), medium).into_records();
            if let Some(lessons) = course_lessons(&records, medium) {
                return lessons;
            }
        }
    }
    Vec::new()
}

impl<'a> OutputFolder<'a> {
    /// Waits for other builds. All lock the manifests in one order, so none waits for ever.
    pub fn open(path: &'a Path, request: &Request, cache: &'a Cache) -> Result<Self, Fault> {
        let media: BTreeSet<Medium> = request
            .exporters
            .iter()
            .copied()
            .map(Medium::of_exporter)
            .collect();
        let mut manifests = BTreeMap::new();
        for &edition in &request.editions {
            for &medium in &media {
                manifests.insert(
                    (edition, medium),
                    Manifest::open(&edition_folder(path, edition), medium)?,
                );
            }
        }
        Ok(Self {
            path,
            cache,
            manifests,
        })
    }

    fn manifest(&self, edition: Edition, name: &BundleName) -> Option<&Manifest> {
        self.manifests.get(&(edition, Medium::of_bundle(name)))
    }

    /// Whether a whole course that has this lesson was built here.
    pub fn holds_course_with(&self, lesson: &str) -> bool {
        self.manifests.iter().any(|(&(_, medium), manifest)| {
            let lessons = course_lessons(&manifest.records(), medium).unwrap_or_default();
            lessons.iter().any(|name| name == lesson)
        })
    }

    /// Removes the outputs of all other lessons.
    pub fn keep_only(&self, lessons: &BTreeSet<&str>) {
        for manifest in self.manifests.values() {
            manifest.retain(|record| lesson_of(record).is_none_or(|name| lessons.contains(name)));
        }
    }

    pub fn write(&self, bundle: Bundle) -> Vec<Fault> {
        let Some(manifest) = self.manifest(bundle.edition, &bundle.name) else {
            return Vec::new();
        };
        let [contents, list] =
            [BundleName::Contents, BundleName::List].map(|name| record_name(&name));
        let name = record_name(&bundle.name);
        // Both are `index.html`, and a course's contents outrank a list of single lessons.
        if name == list && manifest.records().contains_key(&contents) {
            return Vec::new();
        }
        if bundle.outputs.is_empty() && lesson_of(&name).is_none() {
            manifest.retain(|record| record != name);
            return Vec::new();
        }
        let faults = manifest.commit(bundle);
        if name == contents {
            manifest.retain(|record| record != list);
        }
        faults
    }

    /// How many old files have been deleted.
    pub fn removed(&self) -> usize {
        self.manifests.values().map(Manifest::removed).sum()
    }

    pub fn close(self, is_complete: bool) -> Vec<Fault> {
        let closed = self
            .manifests
            .into_values()
            .map(|manifest| manifest.close(is_complete));
        closed.filter_map(Result::err).collect()
    }
}

impl Saved for OutputFolder<'_> {
    fn is_fresh(&self, edition: Edition, name: &BundleName, digest: Digest) -> bool {
        self.manifest(edition, name)
            .is_some_and(|manifest| manifest.is_fresh(&record_name(name), digest))
    }

    fn reuse(&self, edition: Edition, name: &BundleName, digest: Digest) -> Option<(Spool, u64)> {
        self.manifest(edition, name)?
            .reuse(&record_name(name), digest, || self.cache.spool())
    }

    fn state(&self, edition: Edition, path: &str) -> Option<Vec<u8>> {
        read_file(&edition_folder(self.path, edition).join(path))
    }

    fn items(&self, edition: Edition) -> Vec<ContentsItem> {
        let Some(manifest) = self.manifests.get(&(edition, Medium::Web)) else {
            return Vec::new();
        };
        manifest
            .records()
            .values()
            .filter_map(|record| record.item.clone())
            .collect()
    }
}
