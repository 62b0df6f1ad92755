//! The table as data, from which a form for any block can be made.

use serde::Serialize;

use super::readers::Input;
use super::table::{Kind, Opt, Task};

#[derive(Debug, Serialize)]
pub struct KindDescription {
    /// Empty for a block that opens with `life` alone.
    pub name: &'static str,
    pub help: &'static str,
    /// Empty unless it is the exercise.
    pub tasks: Vec<TaskDescription>,
    /// The common ones first.
    pub options: Vec<OptionDescription>,
}

#[derive(Debug, Serialize)]
pub struct TaskDescription {
    pub name: &'static str,
    pub help: &'static str,
}

#[derive(Debug, Serialize)]
pub struct OptionDescription {
    pub name: &'static str,
    pub help: &'static str,
    pub example: &'static str,
    pub input: Input,
    pub repeats: bool,
    pub common: bool,
    /// Only these tasks take it. Empty if the task makes no difference.
    pub tasks: Vec<&'static str>,
}

impl Kind {
    pub fn description(self) -> KindDescription {
        let tasks = if self == Self::Exercise {
            Task::ALL
        } else {
            &[]
        };
        let describe = |option: Opt| {
            let row = option.row();
            let takers = tasks.iter().filter(|task| row.tasks.contains(task));
            OptionDescription {
                name: row.name,
                help: option.help(),
                example: row.example,
                input: option.input(),
                repeats: option.repeats(),
                common: row.is_common,
                tasks: takers.map(|task| task.name()).collect(),
            }
        };
        let mut options: Vec<_> = self.options().map(describe).collect();
        options.sort_by_key(|option| !option.common);
        KindDescription {
            name: self.name(),
            help: self.help(),
            tasks: tasks
                .iter()
                .map(|task| TaskDescription {
                    name: task.name(),
                    help: task.help(),
                })
                .collect(),
            options,
        }
    }
}
