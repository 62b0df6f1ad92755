//! Where a class went wrong in an exercise's grids: by cell, and by what decided the cell.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::exercise::{Answer, grouped};
use super::grids::{CellLayout, places};
use super::verdict::percent_text;
use crate::exercise::{Placing, Symbol};
use crate::life::{Cell, Pattern, Rect};
use crate::marking::{Attempt, Comparison, GridAttempt};
use crate::scene::{Ink, Scene, Stroke, Text, svg};
use crate::words::Words;

/// With more versions of a grid than this, one map counts them all by position.
const MOST_VERSIONS: usize = 4;
/// Shades are measured against at least this share, so a class that is mostly right gets pale ones.
const SERIOUS_SHARE: f64 = 0.4;
const CELL_SIDE: f32 = 20.0;

/// One pupil's go at a grid that has one right answer.
#[derive(Clone, Copy)]
struct Tried<'a> {
    answer: Answer<'a>,
    grid: &'a GridAttempt,
    comparison: &'a Comparison,
}

pub struct HeatMap {
    heading: String,
    /// Its corner is at 0, 0.
    layout: CellLayout,
    /// The right answer, if all had the same.
    pub key: Option<Pattern>,
    /// By state, under a model. They stand for the key's cells in place of rings.
    pub symbols: Vec<Symbol>,
    pub pupils: usize,
    /// How many pupils had each cell wrong.
    pub wrong: BTreeMap<Cell, usize>,
}

fn tried<'a>(answers: &[Answer<'a>]) -> Vec<Tried<'a>> {
    let mut found = Vec::new();
    for &answer in answers {
        for attempt in &answer.part.attempts {
            if let Attempt::Grid(grid) = attempt
                && let Some(comparison) = grid.comparison.as_ref().filter(|it| it.is_tried)
            {
                found.push(Tried {
                    answer,
                    grid,
                    comparison,
                });
            }
        }
    }
    found
}

/// Those that have a wrong cell.
pub fn heat_maps(words: &Words, answers: &[Answer]) -> Vec<HeatMap> {
    let mut maps = Vec::new();
    for field in grouped(tried(answers), |it| it.grid.field.as_str()) {
        let versions = grouped(field.iter().copied(), |it| it.answer.part.question.as_str());
        let label = &field[0].grid.label;
        if versions.len() == 1 {
            maps.push(HeatMap::new(label.clone(), &field, true));
        } else if versions.len() <= MOST_VERSIONS && field.len() >= 2 * versions.len() {
            for version in &versions {
                let mut names = vec![label.clone(), sheets_of(words, version)];
                names.retain(|name| !name.is_empty());
                maps.push(HeatMap::new(names.join(" · "), version, true));
            }
        } else {
            maps.push(HeatMap::new(label.clone(), &field, false));
        }
    }
    maps.retain(|map| !map.wrong.is_empty());
    maps
}

/// What those who had one version share: a sheet's number, or else a level.
fn sheets_of(words: &Words, version: &[Tried]) -> String {
    let first = version[0].answer.pupil;
    let mut pupils = version.iter().map(|it| it.answer.pupil);
    if !first.sheet.is_empty() && pupils.clone().all(|it| it.sheet == first.sheet) {
        words.fill("page.sheet", &[("n", &first.sheet)])
    } else if pupils.all(|it| it.level == first.level) {
        first.level.clone()
    } else {
        String::new()
    }
}

/// From 1 to 4, by quarters of `most`; 0 for none.
fn strength(count: f64, most: f64) -> usize {
    if count > 0.0 {
        ((4.0 * count / most).ceil() as usize).clamp(1, 4)
    } else {
        0
    }
}

impl HeatMap {
    fn new(heading: String, tries: &[Tried], is_shared: bool) -> Self {
        let (mut area, mut wrong) = (Rect::default(), BTreeMap::new());
        for it in tries {
            let own = it.grid.area;
            (area.width, area.height) = (area.width.max(own.width), area.height.max(own.height));
            for cell in &it.comparison.wrong {
                let place = Cell::new(cell.x - own.x, cell.y - own.y);
                *wrong.entry(place).or_default() += 1;
            }
        }
        let (grid, key) = (tries[0].grid, &tries[0].comparison.key);
        Self {
            heading,
            layout: CellLayout {
                area,
                hexagonal: grid.hexagonal,
                side: CELL_SIDE,
            },
            key: is_shared.then(|| {
                key.cropped(grid.area)
                    .translated(-grid.area.x, -grid.area.y)
            }),
            symbols: grid.symbols.clone(),
            pupils: tries.len(),
            wrong,
        }
    }

    fn scene(&self, worst: usize) -> Scene {
        let layout = self.layout;
        // One pupil's slip is not to look like a trend in a small class.
        let most = (worst as f64)
            .max(SERIOUS_SHARE * self.pupils as f64)
            .max(4.0);
        let shade = |cell: Cell| {
            let count = *self.wrong.get(&cell)?;
            Some(Ink::SHADES[4 - strength(count as f64, most)])
        };
        let ink = |cell: Cell| match shade(cell) {
            Some(shade) if shade.is_dark() => Ink::Paper,
            _ => Ink::Text,
        };
        let mut scene = layout.empty_grid();
        for fill in Ink::SHADES {
            let cells = self.wrong.keys().filter(|&&it| shade(it) == Some(fill));
            scene.fill(cells.map(|&cell| layout.shape(cell, 0.97)), fill);
        }
        for (cell, state) in self.key.iter().flat_map(Pattern::states) {
            if let Some(symbol) = self.symbols.get(usize::from(state)) {
                let text = symbol.text(
                    layout.centre(cell),
                    layout.side,
                    Placing::Aside,
                    layout.hexagonal,
                );
                scene.write(Text {
                    ink: ink(cell),
                    ..text
                });
            }
        }
        for rim in [Ink::Text, Ink::Paper] {
            let ringed = self.key.iter().filter(|_| self.symbols.is_empty());
            let alive = ringed.flat_map(Pattern::live);
            let rings = alive.filter(|&it| ink(it) == rim);
            scene.stroke(rings.map(|it| layout.ring(it, 0.84)), Stroke::new(rim, 1.1));
        }
        for (&cell, &count) in &self.wrong {
            let size = if count < 100 { 9.5 } else { 7.5 };
            let number = Text::centred(count.to_string(), layout.centre(cell), size, ink(cell));
            scene.write(number.bold());
        }
        scene
    }

    pub fn to_json(&self, words: &Words) -> Value {
        let worst = self.wrong.values().max().copied().unwrap_or_default();
        let scene = self.scene(worst).padded(1.0);
        let cells = self.wrong.iter().filter(|&(_, &count)| count == worst);
        let cells: Vec<Cell> = cells.map(|(&cell, _)| cell).collect();
        let cells = places(words, self.layout.area, &cells);
        json!({
            "heading": self.heading,
            "pupils": words.count("report.pupils", self.pupils as u64, &[]),
            "width": scene.width.round(),
            "svg": svg::inline(&scene),
            "alt": words.count("report.heat-alt", worst as u64, &[("cells", &cells)]),
        })
    }
}

/// By whether a cell was alive and its number of live neighbours: how many were wrong, of how many.
pub fn decisions(answers: &[Answer]) -> BTreeMap<(bool, u8), (u64, u64)> {
    let mut counts = BTreeMap::<_, (u64, u64)>::new();
    for it in tried(answers)
        .iter()
        .flat_map(|it| &it.comparison.decisions)
    {
        let (wrong, all) = counts.entry((it.was_alive, it.neighbours)).or_default();
        *wrong += u64::from(it.is_wrong);
        *all += 1;
    }
    counts
}

/// `None` if no cell was decided wrongly.
pub fn decision_table(words: &Words, answers: &[Answer]) -> Option<Value> {
    let counts = decisions(answers);
    let share = |&(wrong, all): &(u64, u64)| wrong as f64 / all as f64;
    let most = counts.values().map(share).fold(0.0, f64::max);
    let neighbours: BTreeSet<u8> = counts.keys().map(|&(_, count)| count).collect();
    let cell = |key: (bool, u8)| {
        let found = counts.get(&key)?;
        Some(json!({
            "share": percent_text(words, share(found)),
            "count": format!("{}/{}", found.0, found.1),
            "strength": strength(share(found), most.max(SERIOUS_SHARE)),
        }))
    };
    let row = |(was_alive, key): (bool, &str)| {
        let cells: Vec<_> = neighbours.iter().map(|&it| cell((was_alive, it))).collect();
        json!({ "label": words.say(key), "cells": cells })
    };
    let rows = [(true, "report.alive"), (false, "report.dead")].map(row);
    (most > 0.0).then(|| json!({ "neighbours": neighbours, "rows": rows }))
}
