//! Reads a pattern that was pasted or dropped, and stores it if it is too large for a block.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::cells::{is_editable, list_states};
use super::pattern_text::{self, area_for, keep_world, rule_name, with_open_cells};
use super::source::BlockSource;
use crate::block::{Kind, Opt};
use crate::compile::MAX_FILE_BYTES;
use crate::diagnostic::Fault;
use crate::lesson::Settings;
use crate::life::{Tree, formats};
use crate::notebook::store::add_once;
use crate::notebook::{Ask, Notebook, Store};

const MAX_CELLS_IN_BLOCK: u64 = 2000;
const MAX_NAME: usize = 60;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ImportPattern {
    lesson_path: String,
    /// Of the file; empty for pasted text.
    name: String,
    bytes: String,
}

#[derive(Serialize)]
pub struct Imported {
    /// Empty if it was stored.
    cells: Vec<i64>,
    rule: Option<String>,
    grid: Option<String>,
    /// Where it was stored, from the lesson's folder.
    file: Option<String>,
    /// A whole block that shows it.
    source: String,
}

impl Ask for ImportPattern {
    type Reply = Imported;

    fn answer(self, notebook: &Notebook) -> Result<Imported, Fault> {
        let bytes = STANDARD.decode(&self.bytes);
        let bytes = bytes.map_err(|_| Fault::new("the file did not arrive whole"))?;
        let mut drawing = formats::read_folded(&formats::unpack(&bytes[..])?, None)?;
        let is_large = |tree: &Tree| tree.population() > MAX_CELLS_IN_BLOCK.into();
        let is_listed = !drawing.tree.as_deref().is_some_and(is_large) && drawing.unfold().is_ok();
        let cells = with_open_cells(&drawing);
        let mut source = BlockSource::new("```life\n```");
        let mut imported = Imported {
            cells: Vec::new(),
            rule: drawing.rule.clone().map(rule_name),
            grid: drawing.grid.map(|grid| grid.to_string()),
            file: None,
            source: String::new(),
        };
        if is_listed && cells.population() <= MAX_CELLS_IN_BLOCK && is_editable(&cells) {
            let grid = drawing.placed(None);
            let area = area_for(drawing.drawn, &cells, grid);
            let written = pattern_text::write(&mut source, &cells, area, grid)?;
            let settings = Settings::default();
            let world = (drawing.rule.unwrap_or(settings.rule.clone()), grid.shape());
            keep_world(&mut source, &written, world, &settings);
            // The lesson's own rule may be another, so a rule that the file names is always kept.
            if let Some(rule) = &imported.rule {
                source.set(Opt::Rule, rule);
            }
            if !drawing.unknown.is_empty() {
                source.set_kind(Kind::Solve);
                source.set(Opt::Goal, "still-life");
            }
            imported.cells = list_states(&cells);
        } else {
            let up = "../".repeat(self.lesson_path.matches('/').count());
            let file = up + &store(notebook.store, &self.name, &bytes)?;
            source.set(Opt::File, &file);
            imported.file = Some(file);
        }
        imported.source = source.to_string();
        Ok(imported)
    }
}

/// Gives its path. The same file is stored only once, and no other is replaced.
fn store(store: &dyn Store, name: &str, bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        let cause = format!("this file is larger than {} MB", MAX_FILE_BYTES >> 20);
        return Err(Fault::new(cause).hint("compress it with gzip"));
    }
    let (stem, written_ending) = name.split_once('.').unwrap_or((name, ""));
    let words = stem.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let mut stem: String = words.join("-").chars().take(MAX_NAME).collect();
    if stem.is_empty() {
        stem = "pattern".into();
    }
    // Other endings could make it a lesson or a page. The format is told by the content anyway.
    let known = ["rle", "mc", "cells", "lif", "csv", "rle.gz", "mc.gz", "gz"];
    let lower = written_ending.to_lowercase();
    let ending = known.into_iter().find(|it| *it == lower).unwrap_or("txt");
    add_once(store, bytes, |number| match number {
        1 => format!("patterns/{stem}.{ending}"),
        _ => format!("patterns/{stem}-{number}.{ending}"),
    })
}
