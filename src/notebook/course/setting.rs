//! Works out the change for one setting, of a lesson or of the course.

use serde::{Deserialize, Serialize};

use super::changes::Change;
use super::listing::{parse, settings_file};
use super::title::{retitled, shared_ends};
use super::yaml::{with_front_setting, with_front_yaml, with_setting};
use crate::diagnostic::Fault;
use crate::lesson::SETTING_NAMES;
use crate::notebook::lesson_text::LessonText;
use crate::notebook::offsets::{Offsets, Range};
use crate::notebook::{Ask, Notebook, Store};

pub const SETTINGS_FILE: &str = "course.yaml";

#[derive(Deserialize)]
pub struct SetSetting {
    /// Without it, the setting is the course's.
    lesson: Option<LessonText>,
    /// Without it, the value is the whole YAML.
    name: Option<String>,
    value: String,
    /// A lesson's old title, with the values of its facts.
    shown: Option<String>,
}

#[derive(Default, Serialize)]
pub struct SettingChange {
    splice: Option<Splice>,
    changes: Vec<Change>,
}

#[derive(Serialize)]
struct Splice {
    #[serde(flatten)]
    range: Range,
    text: String,
}

impl Ask for SetSetting {
    type Reply = SettingChange;

    fn answer(self, notebook: &Notebook) -> Result<SettingChange, Fault> {
        if let Some(name) = &self.name
            && !SETTING_NAMES.contains(&name.as_str())
        {
            return Err(Fault::new(format!("unknown setting `{name}`")));
        }
        let mut reply = SettingChange::default();
        match &self.lesson {
            Some(lesson) => reply.splice = splice(&lesson.text, &self.in_lesson(lesson)?),
            None => reply.changes.extend(self.in_course(notebook.store)?),
        }
        Ok(reply)
    }
}

impl SetSetting {
    fn in_lesson(&self, LessonText { path, text }: &LessonText) -> Result<String, Fault> {
        match self.name.as_deref() {
            Some("title") => {
                let lesson = parse(path, text);
                let shown = self.shown.as_ref().unwrap_or(&lesson.settings.title);
                retitled(&lesson, shown, &self.value)
            }
            Some(name) => with_front_setting(text, name, &self.value),
            None => Ok(with_front_yaml(text, &self.whole_yaml())),
        }
    }

    fn in_course(&self, store: &dyn Store) -> Result<Option<Change>, Fault> {
        let file = settings_file(store)?;
        let before = file.as_ref().map_or("", |file| &file.text);
        let after = match &self.name {
            Some(name) => with_setting(before, name, &self.value)?,
            None => self.whole_yaml(),
        };
        if after == before {
            return Ok(None);
        }
        Ok(Some(match file {
            Some(file) => Change::Edit {
                path: file.path,
                before: file.text,
                after,
            },
            None => Change::Create {
                path: SETTINGS_FILE.into(),
                text: after,
            },
        }))
    }

    fn whole_yaml(&self) -> String {
        let mut yaml = self.value.clone();
        if !yaml.is_empty() && !yaml.ends_with('\n') {
            yaml.push('\n');
        }
        yaml
    }
}

fn splice(before: &str, after: &str) -> Option<Splice> {
    let (head, tail) = shared_ends(before, after);
    (before != after).then(|| Splice {
        range: Offsets::new(before).range(&(head..before.len() - tail)),
        text: after[head..after.len() - tail].into(),
    })
}
