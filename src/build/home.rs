//! Which course a path belongs to.

use std::fs;
use std::path::{Path, PathBuf};

use super::reading::names_in;
use super::{Options, whole};
use crate::diagnostic::Fault;

/// How many folders, from its own upwards, may be a lone lesson's course.
const LEVELS: usize = 4;

pub struct Home {
    /// The course's folder in canonical form, and as the user would write it.
    pub folder: PathBuf,
    pub shown: PathBuf,
    /// The folder that lessons may read from, unless `--root` names a wider one.
    pub readable: PathBuf,
}

/// By name and path, in any letter case, as on the disks that ignore it.
pub fn settings_file(folder: &Path) -> Option<(String, PathBuf)> {
    names_in(folder)
        .into_iter()
        .find(|(name, _)| ["course.yaml", "course.yml"].contains(&name.to_lowercase().as_str()))
}

impl Home {
    /// A lesson belongs to the course that was built into the output folder, or else to the one whose settings lie above it.
    pub fn of(options: &Options) -> Result<Self, Fault> {
        let path = &options.path;
        let missing = |_| {
            Fault::new(format!("there is no file or folder `{}`", path.display())).hint(
                "name the folder that has your lessons, or start one with `lifedoc init lessons`",
            )
        };
        if fs::metadata(path).map_err(missing)?.is_dir() {
            let folder = fs::canonicalize(path).map_err(missing)?;
            return Ok(Self {
                readable: folder.clone(),
                folder,
                shown: path.clone(),
            });
        }
        let shown = path.parent().unwrap_or(Path::new(""));
        let parent = fs::canonicalize(shown.join(".")).map_err(missing)?;
        let built = whole::lessons_built(options);
        let candidates = parent
            .ancestors()
            .take(LEVELS)
            .enumerate()
            .map(|(up, folder)| {
                let found = built
                    .iter()
                    .filter(|name| folder.join(format!("{name}.md")).is_file())
                    .count();
                (
                    found,
                    settings_file(folder).is_some(),
                    std::cmp::Reverse(up),
                    folder,
                )
            });
        let (_, has_settings, up, folder) =
            candidates
                .max()
                .unwrap_or((0, false, std::cmp::Reverse(0), &parent));
        Ok(Self {
            folder: folder.into(),
            shown: shown
                .ancestors()
                .nth(up.0)
                .map_or(folder.into(), Path::to_path_buf),
            // An output folder may come from a stranger, so it never widens what can be read.
            readable: if has_settings { folder } else { &parent }.into(),
        })
    }
}
