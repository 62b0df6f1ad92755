//! The feedback sheets, as the data that `feedback.typ` reads. Courses may have copies of that
//! template, so this JSON only gains names.
//!
//! A sheet is made from one pupil's marks alone, so it can show nothing of another's.

use serde_json::{Value, json};

use super::grids::{described, places, pupils_grid, right_grid, wrong_cells};
use super::paper::{line, passage, picture};
use super::verdict::{Verdict, out_of};
use super::written::table;
use crate::diagnostic::Diagnostic;
use crate::export::pdf::{Printed, Typesetter};
use crate::life::Pattern;
use crate::marking::{Attempt, ClassMarks, GridAttempt, Outcome, PartMark, PupilMarks, TableCell};
use crate::scene::{Palette, Scene};
use crate::words::Words;

const NAME_LETTERS: usize = 100;
const SHORT_LETTERS: usize = 160;
const PROMPT_LETTERS: usize = 320;
const COMMENT_LETTERS: usize = 4000;
/// The longer side of a key's grid that has none of the pupil's to match.
const KEY_SIDE: f32 = 96.0;

pub fn feedback(marks: &ClassMarks, typesetter: &Typesetter) -> Result<Printed, Vec<Diagnostic>> {
    typesetter.feedback(feedback_data(marks), &marks.settings, &marks.words)
}

pub fn feedback_data(marks: &ClassMarks) -> Value {
    let sheets = Sheets {
        words: &marks.words,
        palette: marks.settings.theme,
    };
    json!({
        "title": line(&marks.title, SHORT_LETTERS),
        "course": marks.course_title,
        "words": marks.words.group("feedback."),
        "pupils": marks.pupils.iter().map(|it| sheets.pupil(it)).collect::<Vec<_>>(),
    })
}

struct Sheets<'a> {
    words: &'a Words,
    palette: Palette,
}

/// The right cells, if they are what was asked for: counts and a circled cell are not.
fn drawn_key(grid: &GridAttempt) -> Option<&Pattern> {
    let key = &grid.comparison.as_ref()?.key;
    let adds_cells = grid.given.is_empty() || !key.live_without(&grid.given).is_empty();
    (grid.signs.is_empty() && adds_cells).then_some(key)
}

impl Sheets<'_> {
    fn pupil(&self, pupil: &PupilMarks) -> Value {
        let words = self.words;
        let is_shown = |it: &&PartMark| {
            let is_empty = matches!(it.outcome, Outcome::Unanswered | Outcome::OtherVersion);
            it.points > 0 || !is_empty || !it.comment.is_empty()
        };
        let parts = pupil.parts.iter().filter(is_shown);
        let (most, unscored) = (pupil.out_of(), pupil.unscored() as u64);
        let sheet = || words.fill("page.sheet", &[("n", &line(&pupil.sheet, NAME_LETTERS))]);
        json!({
            "name": line(&pupil.name, NAME_LETTERS),
            "sheet": (!pupil.sheet.is_empty()).then(sheet),
            "total": (most > 0).then(|| out_of(words, pupil.total(), most)),
            "unscored": (unscored > 0).then(|| words.count("feedback.unscored", unscored, &[])),
            "parts": parts.map(|part| self.part(part)).collect::<Vec<_>>(),
        })
    }

    fn part(&self, part: &PartMark) -> Value {
        let (words, verdict) = (self.words, Verdict::of(part));
        let score = match part.score() {
            _ if part.points == 0 => String::new(),
            Some(score) => out_of(words, score, part.points),
            None => format!("? / {}", words.number(part.points)),
        };
        let mistake = |kind: &String| words.fill("feedback.mistake", &[("mistake", kind)]);
        let mut advice: Vec<String> = part.mistakes.iter().map(mistake).collect();
        if part.outcome == Outcome::OtherVersion && part.given.is_none() {
            advice.push(words.say("feedback.other-version"));
        }
        let (mut shorts, mut passages, mut tables) = (Vec::new(), Vec::new(), Vec::new());
        let (mut grids, mut is_shortened) = (Vec::new(), false);
        let is_long = |text: &str| text.chars().count() > SHORT_LETTERS;
        for attempt in &part.attempts {
            match attempt {
                Attempt::Text(text) if text.trim().is_empty() => {}
                Attempt::Text(text) => {
                    let (text, is_cut) = passage(text);
                    is_shortened |= is_cut;
                    passages.push(text);
                }
                Attempt::Short {
                    label,
                    answer,
                    key,
                    is_right,
                } => {
                    is_shortened |= is_long(answer);
                    let key = if *is_right == Some(false) { key } else { "" };
                    shorts.push(json!({
                        "label": line(label, SHORT_LETTERS),
                        "answer": line(answer, SHORT_LETTERS),
                        "key": line(key, PROMPT_LETTERS),
                        "right": is_right,
                    }));
                }
                Attempt::Table { head, rows } => {
                    let mut cells = rows.iter().flatten();
                    is_shortened |=
                        cells.any(|it| matches!(it, TableCell::Written(text) if is_long(text)));
                    tables.push(table(head, rows, |text| line(text, SHORT_LETTERS)));
                }
                // The one right answer would only take paper.
                Attempt::Grid(grid)
                    if part.outcome == Outcome::Right && grid.comparison.is_some() => {}
                Attempt::Grid(grid) => grids.push(&**grid),
            }
        }
        // Such as the place of the cell that was to be circled.
        let is_key_in_words = part.key.grids.is_empty()
            && part.outcome != Outcome::Right
            && grids
                .iter()
                .any(|it| it.is_right == Some(false) && drawn_key(it).is_none());
        let key = if is_key_in_words { &part.key.text } else { "" };
        json!({
            "label": line(&part.label, SHORT_LETTERS),
            "prompt": line(&part.prompt, PROMPT_LETTERS),
            "verdict": verdict,
            "score": score,
            "grids": self.grids(part, &grids),
            "crossed": grids.iter().any(|it| !wrong_cells(it).is_empty()),
            "shorts": shorts,
            "tables": tables,
            "passages": passages,
            "shortened": is_shortened,
            "key": line(key, PROMPT_LETTERS),
            "advice": advice.join(" "),
            "comment": line(&part.comment, COMMENT_LETTERS),
        })
    }

    /// Groups of pictures that belong side by side.
    fn grids(&self, part: &PartMark, grids: &[&GridAttempt]) -> Vec<Vec<Value>> {
        let words = self.words;
        let mut groups = Vec::new();
        // The first grid whose right answer only the key's own pictures can show.
        let mut unexplained = None;
        for &grid in grids {
            let caption = |key: &str| match grid.label.as_str() {
                label if label.is_empty() || grids.len() == 1 => words.say(key),
                label => words.fill(&format!("{key}-of"), &[("label", &label)]),
            };
            let mut group = Vec::new();
            let is_empty = grid.drawn.is_empty() && grid.signs.is_empty();
            let is_tried = grid.comparison.as_ref().is_some_and(|it| it.is_tried);
            let scene = pupils_grid(grid);
            if is_tried || !is_empty {
                let (caption, alt) = (caption("feedback.yours"), self.alt(grid));
                group.push(picture(&scene, 1.0, &caption, &alt, self.palette));
            }
            match drawn_key(grid) {
                // Of several designs, one that works is enough.
                _ if grid.is_right != Some(false) || part.outcome == Outcome::Right => {}
                Some(key) => {
                    let (caption, alt) = (caption("feedback.key"), described(words, grid, key));
                    let scene = right_grid(grid, key);
                    group.push(picture(&scene, 1.0, &caption, &alt, self.palette));
                }
                None => unexplained = unexplained.or(Some((grid, scene))),
            }
            groups.push(group);
        }
        if let Some((grid, scene)) = unexplained {
            let keys = self.key_pictures(part, grid, &scene);
            match &mut groups[..] {
                [only] if keys.len() == 1 => only.extend(keys),
                _ => groups.extend(keys.into_iter().map(|key| vec![key])),
            }
        }
        groups.retain(|group| !group.is_empty());
        // A mistake can be followed up only from the start.
        if let Some(start) = &part.start
            && part.outcome != Outcome::Right
            && !groups.is_empty()
        {
            let alt = described(words, start, &start.given);
            groups.insert(
                0,
                vec![picture(
                    &pupils_grid(start),
                    1.0,
                    &start.label,
                    &alt,
                    self.palette,
                )],
            );
        }
        groups
    }

    /// About as large as `scene`, the picture of the pupil's `grid`.
    fn key_pictures(&self, part: &PartMark, grid: &GridAttempt, scene: &Scene) -> Vec<Value> {
        let caption = self.words.say(match (&grid.comparison, &grid.signs[..]) {
            (None, []) => "feedback.example",
            _ => "feedback.key",
        });
        let alt = match part.key.alt.as_str() {
            "" => &caption,
            alt => alt,
        };
        let one = |key: &Scene| {
            let scale = if part.key.grids.len() == 1 {
                (scene.width / key.width.max(1.0)).min(scene.height / key.height.max(1.0))
            } else {
                KEY_SIDE / key.width.max(key.height).max(1.0)
            };
            picture(key, scale, &caption, alt, self.palette)
        };
        part.key.grids.iter().map(one).collect()
    }

    fn alt(&self, grid: &GridAttempt) -> String {
        let described = described(self.words, grid, &grid.drawn);
        match wrong_cells(grid) {
            [] => described,
            wrong => {
                let cells = places(self.words, grid.area, wrong);
                let wrong = self
                    .words
                    .fill("feedback.wrong-cells", &[("cells", &cells)]);
                format!("{described} {wrong}")
            }
        }
    }
}
