//! Exercises: a task and a pattern in, a question and its computed key out.
//!
//! A new task is a file here and a line in [`TASKS`]. Nothing in a worksheet's `question`, `prompt`
//! or `hint` may depend on the answer.

mod classify;
mod complete;
mod count;
mod design;
mod grids;
mod mistake;
mod next;
mod parent;
mod period;
mod random;

use serde::Serialize;

pub use random::deal;

use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::{Figure, Geometry, Request};
use crate::lesson::{Grading, LifeBlock, choice};
use crate::life::Pattern;

#[derive(Clone, Debug, Default)]
pub struct Worksheet {
    pub prompt: String,
    pub hint: String,
    pub grading: Grading,
    pub question: Figure,
    /// The question's panels, filled in.
    pub key: Figure,
    /// Paragraphs that say why.
    pub explanation: Vec<String>,
    /// By panel: how each is filled in on screen.
    pub pads: Vec<Option<Pad>>,
}

#[derive(Clone, Debug)]
pub struct Pad {
    pub form: Form,
    /// Goes into a page only if its lesson asks for `self-check`.
    pub check: Option<Check>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Form {
    pub input: Input,
    pub board: Geometry,
    /// The cells that are printed on it, as x, y and state.
    pub given: Vec<i64>,
    pub states: u16,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Input {
    /// Draw cells.
    Cells,
    /// Write a number in cells.
    Counts,
    /// Point at one cell.
    Pick,
    /// Choose one of these.
    Choice {
        choices: Vec<String>,
    },
    Number,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Check {
    /// Exactly these, as x, y and state or count.
    Cells {
        cells: Vec<i64>,
    },
    Text {
        text: String,
    },
    /// Any pattern whose next generation is these cells.
    Parent {
        cells: Vec<i64>,
    },
    /// Any pattern of this class, with the given cells, and of this period if there is one.
    Class {
        class: &'static str,
        period: Option<u64>,
        /// The most cells that it may have.
        most: Option<u64>,
    },
}

#[derive(Clone, Copy)]
struct Task {
    make: fn(&Request) -> Result<Worksheet, Fault>,
    /// One attempt at a pattern for `random:`.
    invent: fn(&mut random::Dice) -> Result<Option<Pattern>, Fault>,
    difficulty: u32,
    /// The options that it takes and some other tasks do not.
    keys: &'static [&'static str],
}

const TASKS: [(&str, Task); 8] = [
    (
        "next",
        Task {
            make: next::make,
            invent: next::invent,
            difficulty: 1,
            keys: &["generations"],
        },
    ),
    (
        "count",
        Task {
            make: count::make,
            invent: random::lively,
            difficulty: 1,
            keys: &[],
        },
    ),
    (
        "classify",
        Task {
            make: classify::make,
            invent: classify::invent,
            difficulty: 2,
            keys: &["patterns", "class"],
        },
    ),
    (
        "period",
        Task {
            make: period::make,
            invent: period::invent,
            difficulty: 2,
            keys: &["patterns", "generations", "class"],
        },
    ),
    (
        "mistake",
        Task {
            make: mistake::make,
            invent: random::lively,
            difficulty: 2,
            keys: &[],
        },
    ),
    (
        "complete",
        Task {
            make: complete::make,
            invent: complete::invent,
            difficulty: 2,
            keys: &["margin"],
        },
    ),
    (
        "parent",
        Task {
            make: parent::make,
            invent: parent::invent,
            difficulty: 3,
            keys: &["margin"],
        },
    ),
    (
        "design",
        Task {
            make: design::make,
            invent: design::invent,
            difficulty: 3,
            keys: &["patterns", "class", "period", "size"],
        },
    ),
];

/// `next`, unless the block says otherwise.
fn task(block: &LifeBlock) -> Result<(&'static str, Task), Fault> {
    let choices = TASKS.map(|(name, task)| (name, (name, task)));
    Ok(block
        .read("task", |text| choice("task", text, &choices))?
        .unwrap_or(TASKS[0]))
}

pub fn make(request: &Request) -> Result<Worksheet, Fault> {
    let (block, words) = (request.block, request.context.words);
    let (name, task) = task(block)?;
    let of_others = |key: &str| {
        TASKS.iter().any(|(_, other)| other.keys.contains(&key)) && !task.keys.contains(&key)
    };
    for entry in block.options.iter().filter(|entry| of_others(&entry.key)) {
        let fault = Fault::new(format!("the task `{name}` has no use for `{}`", entry.key))
            .at(entry.key_span.clone());
        if entry.key == "patterns" {
            return Err(fault.hint("it is about one pattern: use `pattern:`"));
        }
        request.report(Diagnostic::warning(
            fault.hint("remove this line, or choose another `task`"),
        ));
    }
    let mut sheet = (task.make)(request)?;
    sheet.hint = words.say(&format!("task.{name}.hint"));
    for entry in block
        .options
        .iter()
        .filter(|entry| Grading::KEYS.contains(&entry.key.as_str()))
    {
        entry.read(|value| sheet.grading.set(&entry.key, value))?;
    }
    let difficulty = *sheet.grading.difficulty.get_or_insert(task.difficulty);
    sheet.grading.points.get_or_insert(2 * difficulty);
    Ok(sheet)
}
