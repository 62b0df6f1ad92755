//! Changes several files, all or none, and says how to undo that. It never removes a file, and
//! never writes over what somebody else has changed.

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::listing::{exists, read_text};
use crate::diagnostic::Fault;
use crate::notebook::saving::write_text;
use crate::notebook::{Ask, Notebook, Store};

/// Builds pass over a name that starts with `_`.
const DELETED: &str = "_deleted";
const MAX_NAMESAKES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Change {
    Create {
        path: String,
        text: String,
    },
    Edit {
        path: String,
        before: String,
        after: String,
    },
    Move {
        path: String,
        to: String,
    },
    /// Moves it to the folder of deleted files.
    Discard {
        path: String,
    },
}

#[derive(Deserialize)]
pub struct ChangeFiles {
    changes: Vec<Change>,
}

#[derive(Serialize)]
pub struct Changed {
    undo: Vec<Change>,
}

impl Ask for ChangeFiles {
    type Reply = Changed;

    fn answer(self, notebook: &Notebook) -> Result<Changed, Fault> {
        let mut undo = Vec::new();
        for change in self.changes {
            match change.make(notebook.store) {
                Ok(opposite) => undo.insert(0, opposite),
                Err(fault) => return Err(roll_back(undo, fault, notebook.store)),
            }
        }
        Ok(Changed { undo })
    }
}

fn roll_back(undo: Vec<Change>, fault: Fault, store: &dyn Store) -> Fault {
    // After a move has failed, the later steps would meet other files under their paths.
    let mut steps = undo.into_iter();
    match steps.find_map(|change| change.make(store).err()) {
        Some(second) => fault.hint(format!("some files could not be put back: {second}")),
        None => fault,
    }
}

impl Change {
    /// Gives its opposite.
    fn make(self, store: &dyn Store) -> Result<Self, Fault> {
        match self {
            Self::Create { path, text } => {
                store.create(&path, text.as_bytes())?;
                Ok(Self::Discard { path })
            }
            Self::Edit {
                path,
                before,
                after,
            } => {
                let stored = read_text(store, &path)?;
                let text = patched(&stored, &before, &after);
                write_text(store, &path, &text)?;
                Ok(Self::Edit {
                    path,
                    before: text,
                    after: stored,
                })
            }
            Self::Move { path, to } => {
                store.rename(&path, &to)?;
                Ok(Self::Move { path: to, to: path })
            }
            Self::Discard { path } => {
                let to = deleted_path(store, &path)?;
                Self::Move { path, to }.make(store)
            }
        }
    }
}

fn deleted_path(store: &dyn Store, path: &str) -> Result<String, Fault> {
    let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
    let numbered = (2..MAX_NAMESAKES).map(|n| format!("{DELETED}/{stem} ({n}).{extension}"));
    let mut paths = [format!("{DELETED}/{path}")].into_iter().chain(numbered);
    paths
        .find(|path| !exists(store, path))
        .ok_or_else(|| Fault::new(format!("cannot move `{path}` into `{DELETED}`")))
}

/// Makes the change from `before` to `after` in those lines that `text` still has.
fn patched(text: &str, before: &str, after: &str) -> String {
    if text == before {
        return after.into();
    }
    let [mut lines, old, new] =
        [text, before, after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let kept = capture_diff_slices(Algorithm::Myers, &old, &lines);
    let place_of = |line: usize| {
        let mut same = kept.iter().filter(|op| op.tag() == DiffTag::Equal);
        let op = same.find(|op| op.old_range().contains(&line))?;
        Some(op.new_range().start + line - op.old_range().start)
    };
    let changes = capture_diff_slices(Algorithm::Myers, &old, &new);
    for op in changes.iter().rev().filter(|op| op.tag() != DiffTag::Equal) {
        let removed = &old[op.old_range()];
        let start = match op.old_range().start {
            0 if removed.is_empty() => Some(0),
            line if removed.is_empty() => place_of(line - 1).map(|above| above + 1),
            line => place_of(line),
        };
        if let Some(start) = start
            && lines.get(start..start + removed.len()) == Some(removed)
        {
            let added = new[op.new_range()].iter().copied();
            lines.splice(start..start + removed.len(), added);
        }
    }
    lines.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_work_stays_through_an_edit() {
        let (before, after) = ("a\nb\nc\nd\n", "a\nB\nc\nd\ne\n");
        assert_eq!(
            patched("new\na\nb\nc!\nd\n", before, after),
            "new\na\nB\nc!\nd\ne\n"
        );
        assert_eq!(
            patched("a\nmine\nc\nd\n", before, after),
            "a\nmine\nc\nd\ne\n"
        );
    }
}
