//! Works out the changes to files that make, copy, rename or reorder lessons.

use serde::{Deserialize, Serialize};

use super::changes::Change;
use super::file_names::{Numbering, stem, unique, with_stem};
use super::links::relinked;
use super::listing::{lessons, parse, read_text};
use super::order::{Renames, close_gaps, moves, reorder};
use super::starters::{Locale, bundled, has_starter_name, starter, with_own_ids};
use super::title::retitled;
use crate::compile::folded;
use crate::course_path::{join, split};
use crate::diagnostic::Fault;
use crate::lesson::Lesson;
use crate::notebook::{Ask, Notebook, Store};

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "camelCase")]
pub enum PlanChange {
    Make {
        starter: String,
        folder: String,
        locale: Locale,
    },
    Bundled {
        locale: Locale,
    },
    Copy {
        path: String,
        title: String,
    },
    Rename {
        path: String,
        title: String,
    },
    /// Names the file after the title, if it is still there under a starter's name.
    FitName {
        path: String,
    },
    /// To an index among the lessons of its folder.
    Reorder {
        path: String,
        to: usize,
    },
    CloseGaps {
        folder: String,
    },
}

#[derive(Serialize)]
pub struct Plan {
    changes: Vec<Change>,
}

impl Ask for PlanChange {
    type Reply = Plan;

    fn answer(self, notebook: &Notebook) -> Result<Plan, Fault> {
        let store = notebook.store;
        let planner = Planner {
            store,
            lessons: lessons(store)?,
        };
        let changes = match self {
            Self::Make {
                starter: kind,
                folder,
                locale,
            } => {
                let (text, settings) = starter(store, &kind, &locale, planner.lessons.is_empty())?;
                let lesson = planner.add(&folder, with_own_ids(&text, &planner.lessons));
                [lesson].into_iter().chain(settings).collect()
            }
            Self::Bundled { locale } => bundled(store, &locale, &planner.paths())?,
            Self::Copy { path, title } => {
                vec![planner.add(split(&path).0, planner.with_title(&path, &title)?)]
            }
            Self::Rename { path, title } => planner.rename(&path, &title)?,
            Self::FitName { path } => match planner.lesson(&path) {
                Ok(lesson) if has_starter_name(stem(&path)) => {
                    planner.move_files(&planner.named_after(&path, &lesson.settings.title))
                }
                _ => Vec::new(),
            },
            Self::CloseGaps { folder } => {
                planner.move_files(&close_gaps(&planner.paths_in(&folder)))
            }
            Self::Reorder { path, to } => {
                let paths = planner.paths_in(split(&path).0);
                let from = paths.iter().position(|other| *other == path);
                let from = from.ok_or_else(|| missing(&path))?;
                planner.move_files(&reorder(&paths, from, to.min(paths.len() - 1)))
            }
        };
        Ok(Plan { changes })
    }
}

fn missing(path: &str) -> Fault {
    Fault::new(format!("there is no lesson `{path}`"))
}

struct Planner<'a> {
    store: &'a dyn Store,
    lessons: Vec<Lesson>,
}

impl Planner<'_> {
    fn lesson(&self, path: &str) -> Result<&Lesson, Fault> {
        let found = self.lessons.iter().find(|it| it.source.name == path);
        found.ok_or_else(|| missing(path))
    }

    fn paths(&self) -> Vec<&str> {
        let lessons = self.lessons.iter();
        lessons.map(|lesson| lesson.source.name.as_str()).collect()
    }

    fn paths_in(&self, folder: &str) -> Vec<&str> {
        let mut paths = self.paths();
        paths.retain(|path| split(path).0 == folder);
        paths
    }

    fn stems_in(&self, folder: &str) -> Vec<&str> {
        self.paths_in(folder).into_iter().map(stem).collect()
    }

    /// After the folder's other lessons, so that none of them is renamed.
    fn add(&self, folder: &str, text: String) -> Change {
        let stems = self.stems_in(folder);
        let name = Numbering::of(&stems).next(&stems, &parse("", &text).settings.title);
        let path = join(folder, &format!("{}.md", unique(name, &stems)));
        Change::Create { path, text }
    }

    /// It reads the file again, because the list has an empty text for one that cannot be read.
    fn with_title(&self, path: &str, title: &str) -> Result<String, Fault> {
        let lesson = parse(path, &read_text(self.store, path)?);
        retitled(&lesson, &lesson.settings.title, title)
    }

    fn rename(&self, path: &str, title: &str) -> Result<Vec<Change>, Fault> {
        let before = &self.lesson(path)?.source.text;
        let mut changes = Vec::from_iter(edit(path, before, self.with_title(path, title)?));
        changes.extend(self.move_files(&self.named_after(path, title)));
        Ok(changes)
    }

    fn named_after(&self, path: &str, title: &str) -> Renames {
        let mut stems = self.stems_in(split(path).0);
        let name = Numbering::of(&stems).retitled(stem(path), title);
        stems.retain(|other| *other != stem(path));
        let name = unique(name, &stems);
        if folded(&name) == folded(stem(path)) {
            return Renames::new();
        }
        Renames::from([(path.into(), with_stem(path, &name))])
    }

    /// With the links that lead to them.
    fn move_files(&self, renames: &Renames) -> Vec<Change> {
        let paths = self.paths();
        let edits = self.lessons.iter().filter_map(|lesson| {
            let after = relinked(lesson, &paths, renames);
            edit(&lesson.source.name, &lesson.source.text, after)
        });
        edits.chain(moves(renames)).collect()
    }
}

fn edit(path: &str, before: &str, after: String) -> Option<Change> {
    (before != after).then(|| Change::Edit {
        path: path.into(),
        before: before.into(),
        after,
    })
}
