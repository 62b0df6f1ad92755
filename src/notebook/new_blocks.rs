//! A block to start from for each kind and task, with pictures of what it makes.

use serde::{Deserialize, Serialize};

use super::block::SAMPLE_ROWS;
use super::{Ask, Notebook};
use crate::block::{Kind, Task};
use crate::compile::{Inspection, MemoryFiles, inspect};
use crate::diagnostic::Fault;
use crate::scene::svg;

const GLIDER: &str = "\n.O.\n..O\nOOO";
const TEE: &str = "\nOOO\n.O.";
/// Of a figure's panels, in its picture.
const MOST_PANELS: usize = 2;

#[derive(Deserialize)]
pub struct NewBlocks {}

#[derive(Serialize)]
pub struct NewBlock {
    kind: &'static str,
    /// Of an exercise.
    task: Option<&'static str>,
    source: String,
    /// Inline SVGs.
    pictures: Vec<String>,
}

/// Its options and its cells. `None` for a kind that the menu does not offer by itself.
fn start_of_kind(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Automatic | Kind::Exercise => return None,
        Kind::Still => "\n.OO.\nO..O\n.OO.",
        Kind::Animation | Kind::Filmstrip => GLIDER,
        Kind::Spacetime => "rule: Rule 30\ngenerations: 15\n\n...O...",
        Kind::Diagram => {
            "\n.O.......\n..O......\nOOO......\n.........\n.........\n.....OO..\n.....O.O.\n.......O.\n.......OO"
        }
        Kind::Plot => "\n.O.\nOOO\nO.O",
        Kind::Chart => SAMPLE_ROWS,
        Kind::Rules | Kind::Neighbourhood => "",
        Kind::Gallery => "patterns: block; toad; glider",
        Kind::Compare => "rules: Life; Seeds\n\nOOO\n.O.",
        Kind::Census => "\n.OO\nOO.\n.O.",
        Kind::Table => "family: polyominoes 4\ncolumns: class, lifespan\nsort: lifespan descending",
        Kind::Sweep => "soup: 16x16\ngeneration: 50",
        Kind::Streams => "cells: 1,0; 0,0\n\nOOO",
        Kind::Solve => "goal: still-life\nsize: 4x4\npopulation: 6",
        Kind::Blank => "size: 8x6\ncopies: 2",
        Kind::Cards => "patterns: block; toad; glider; beehive",
        Kind::Model => {
            "id: forest\nstates: ground, tree T green, fire F orange, ash A grey\nneighbours: 4\nset: spread = 90%\n\
             grid: box 30x20\nmix: tree 75%\nfill: fire at left\n\n\
             tree becomes fire if at least 1 fire with chance spread\nfire becomes ash"
        }
        Kind::Define => TEE,
    })
}

fn start_of_task(task: Task) -> &'static str {
    match task {
        Task::Next | Task::Count | Task::Table | Task::Plot => TEE,
        Task::Classify => "patterns: beehive; toad; glider",
        Task::Period => "\n.OOO\nOOO.",
        Task::Mistake | Task::Choice => GLIDER,
        Task::Match => "patterns: blinker; toad; glider",
        Task::Complete => "\n.OO\nO..\n.O.",
        Task::Parent => "\nOOO",
        Task::Design => "class: oscillator",
    }
}

fn new_block(kind: Kind, task: Option<Task>, start: &str) -> NewBlock {
    let mut source = format!("```life {}\n", kind.name());
    let mut start = start;
    match task {
        Some(task) => source += &format!("task: {}\n", task.name()),
        // The blank line parts cells from options.
        None => start = start.trim_start(),
    }
    source.extend(start.lines().flat_map(|line| [line, "\n"]));
    NewBlock {
        kind: kind.name(),
        task: task.map(Task::name),
        source: source + "```",
        pictures: Vec::new(),
    }
}

impl Ask for NewBlocks {
    type Reply = Vec<NewBlock>;

    fn answer(self, notebook: &Notebook) -> Result<Vec<NewBlock>, Fault> {
        let kinds = Kind::ALL
            .iter()
            .filter_map(|&kind| Some(new_block(kind, None, start_of_kind(kind)?)));
        let tasks = Task::ALL
            .iter()
            .map(|&task| new_block(Kind::Exercise, Some(task), start_of_task(task)));
        let mut blocks: Vec<NewBlock> = kinds.chain(tasks).collect();
        let sources: Vec<&str> = blocks.iter().map(|block| &*block.source).collect();
        let files = MemoryFiles {
            files: [("new.md".into(), sources.join("\n\n").into_bytes())].into(),
            beneath: None,
        };
        let count = blocks.len();
        let all = |seen: &Inspection| Vec::from_iter((0..count).map(|at| pictures(seen, at)));
        let all = inspect(&files, "new.md", notebook.cache, all);
        for (block, pictures) in blocks.iter_mut().zip(all.unwrap_or_default()) {
            block.pictures = pictures;
        }
        Ok(blocks)
    }
}

fn pictures(seen: &Inspection, block: usize) -> Vec<String> {
    let Some(numbered) = seen.editions.students.figures.get(&block) else {
        return Vec::new();
    };
    let figure = numbered.figure();
    let most = if figure.animation.is_some() {
        1
    } else {
        MOST_PANELS
    };
    let panels = figure.groups.iter().flat_map(|group| &group.panels);
    let rows = figure.table.iter().flat_map(|table| &table.rows);
    let scenes = panels.map(|it| &it.scene).chain(rows.map(|it| &it.picture));
    scenes.take(most).map(svg::inline).collect()
}
