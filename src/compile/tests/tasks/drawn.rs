//! One block's figure without the cost of printing it, and the cells that a scene shows.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::block::{Block, role_of};
use crate::diagnostic::SourceFile;
use crate::document::{Rendered, SheetVersions, render};
use crate::lesson::{Lesson, Settings};
use crate::life::{Cell, Pattern, Rect};
use crate::resolve::{LessonBlocks, Subject, Variant};
use crate::runner::{Budget, Cache, Runner};
use crate::scene::{Ink, Outline, Scene};
use crate::words::Words;

pub struct Sheet {
    pub subject: Arc<Subject>,
    pub content: Rendered,
}

pub fn read(text: &str) -> (Lesson, Vec<Block>) {
    let lesson = Lesson::parse(
        SourceFile::new("a.md", text.to_owned()),
        Settings::default(),
        "a",
        role_of,
    );
    let blocks = Block::all_in(&lesson);
    (lesson, blocks)
}

/// The lesson's first block on one sheet of a class set. It must give no diagnostic.
#[track_caller]
pub fn sheet(text: &str, sheet: usize, sheets: usize, versions: &SheetVersions) -> Sheet {
    let (lesson, blocks) = read(text);
    let lesson = LessonBlocks {
        blocks: &blocks,
        settings: &lesson.settings,
        files: &BTreeMap::new(),
        file_name: "a.md",
    };
    let variant = Variant {
        sheet,
        sheets,
        ..Variant::default()
    };
    let (cache, budget, mut said) = (Cache::default(), Budget::default(), Vec::new());
    let english = include_str!("../../../../templates/words/en.yaml");
    let words = Words::new("en", [serde_saphyr::from_str(english).unwrap()]);
    let rendered = render(
        lesson,
        variant,
        &Runner::new(&cache, &budget),
        &words,
        &mut said,
    );
    assert_eq!(said, []);
    versions.note(sheet, &rendered);
    Sheet {
        subject: rendered.subjects.by_block[0].clone().unwrap(),
        content: rendered.by_block[0].as_ref().unwrap().content.clone(),
    }
}

/// The live cells of each square grid in a scene, if each shows `area`.
pub fn grids_in(scene: &Scene, area: Rect) -> Vec<Pattern> {
    let filled = |inks: &'static [Ink]| {
        let paths = scene
            .paths
            .iter()
            .filter(|path| path.fill.is_some_and(|ink| inks.contains(&ink)));
        paths.flat_map(|path| &path.outlines)
    };
    let grid = |ground: &Outline| {
        let Outline::Polygon(corners) = ground else {
            panic!("{ground:?}");
        };
        let ((left, top), (right, bottom)) = (corners[0], corners[2]);
        let side = (right - left) / area.width as f32;
        assert_eq!(((bottom - top) / side).round() as i64, area.height);
        let cell = |shape: &Outline| {
            let Outline::Rect { corner: (x, y), .. } = shape else {
                return None;
            };
            let [x, y] = [x - left, y - top].map(|offset| (offset / side).floor() as i64);
            Some(area.corner() + Cell { x, y }).filter(|&cell| area.contains(cell))
        };
        filled(&[Ink::Text, Ink::Given, Ink::Answer])
            .filter_map(cell)
            .collect()
    };
    filled(&[Ink::Paper]).map(grid).collect()
}
