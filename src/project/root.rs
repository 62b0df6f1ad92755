//! Which course a path belongs to, and how far that course may read.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::paths::with_slashes;
use crate::compile::FileSet;
use crate::course_path::lesson_stem;
use crate::diagnostic::Fault;

/// How many folders, from its own upwards, may be a lone lesson's course.
const LEVELS: usize = 4;
/// Files and folders that are looked at in one course.
pub(super) const MAX_ENTRIES: usize = 50_000;

#[derive(Clone, Debug)]
pub struct CourseRoot {
    /// In canonical form.
    pub folder: PathBuf,
    /// As the user would write it.
    pub shown: PathBuf,
    /// The folder that lessons may read from, in canonical form.
    pub(super) readable: PathBuf,
    /// From `folder`, if the path was a lesson's.
    pub(super) lesson: Option<PathBuf>,
}

impl CourseRoot {
    /// `wider` is a folder that lessons may read from as well. `built` gives the lessons of the
    /// course that the output folder holds.
    pub fn find(
        path: &Path,
        wider: Option<&Path>,
        built: impl FnOnce() -> Vec<String>,
    ) -> Result<Self, Fault> {
        let missing = |_| {
            Fault::new(format!("there is no file or folder `{}`", path.display())).hint(
                "name the folder that has your lessons, or start one with `lifedoc init lessons`",
            )
        };
        let mut root = if fs::metadata(path).map_err(missing)?.is_dir() {
            let folder = fs::canonicalize(path).map_err(missing)?;
            Self {
                readable: folder.clone(),
                folder,
                shown: path.into(),
                lesson: None,
            }
        } else if lesson_stem(&path.to_string_lossy()).is_some() {
            let shown = path.parent().unwrap_or(Path::new(""));
            let parent = fs::canonicalize(shown.join(".")).map_err(missing)?;
            Self::of_lesson(
                &parent.join(path.file_name().unwrap_or_default()),
                shown,
                &built(),
            )
        } else {
            return Err(
                Fault::new(format!("`{}` is not a lesson", path.display())).hint(
                    "lessons are Markdown files that end in .md; for a pattern, \
                     use `lifedoc render`",
                ),
            );
        };
        if let Some(wider) = wider {
            let wider = fs::canonicalize(wider)
                .ok()
                .filter(|wider| root.folder.starts_with(wider));
            root.readable = wider.ok_or_else(|| {
                Fault::new("the --root folder does not hold the course")
                    .hint("name a folder above the lessons")
            })?;
        }
        Ok(root)
    }

    /// A lesson belongs to the course that was built into the output folder, or else to the
    /// nearest one whose settings lie above it.
    fn of_lesson(file: &Path, shown_parent: &Path, built: &[String]) -> Self {
        let parent = file.parent().unwrap_or(file);
        let likeness = |&(up, folder): &(usize, &Path)| {
            let is_here = |name: &&String| folder.join(format!("{name}.md")).is_file();
            (
                built.iter().filter(is_here).count(),
                has_settings(folder),
                Reverse(up),
            )
        };
        let candidates = parent.ancestors().take(LEVELS).enumerate();
        let (up, folder) = candidates.max_by_key(likeness).unwrap_or((0, parent));
        // An output folder may come from a stranger, so it never widens what can be read.
        let readable = if up > 0 && has_settings(folder) {
            folder
        } else {
            parent
        };
        Self {
            folder: folder.into(),
            shown: shown_parent.ancestors().nth(up).unwrap_or(folder).into(),
            readable: readable.into(),
            lesson: Some(file.strip_prefix(folder).unwrap_or(file).into()),
        }
    }

    /// The one lesson that was asked for, as the compiler names its file.
    pub fn lesson(&self) -> Option<String> {
        self.lesson.as_deref().map(with_slashes)
    }
}

fn has_settings(folder: &Path) -> bool {
    settings_in(folder).is_some()
}

pub(super) fn settings_in(folder: &Path) -> Option<PathBuf> {
    let entries = fs::read_dir(folder).ok()?.flatten().take(MAX_ENTRIES);
    entries
        .filter(|entry| FileSet::Settings.includes(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .min()
}
