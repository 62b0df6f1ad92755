//! What an author draws on a grid: marks, tints, lines and arrows.

use super::generations::generation;
use super::geometry::{area, points};
use crate::diagnostic::Fault;
use crate::lesson::{QUOTES, choice, keyword};
use crate::life::{Cell, Rect};
use crate::scene::Hue;

const MAX_LABEL: usize = 80;

/// An outline, or a tint, which always has a hue.
#[derive(Clone, Debug)]
pub struct Mark {
    pub area: Rect,
    pub hue: Option<Hue>,
    pub label: String,
    /// The one panel of a strip that has it.
    pub only_at: Option<u64>,
}

impl Mark {
    /// An outline around one cell.
    pub fn around(cell: Cell) -> Self {
        Self {
            area: Rect::new(cell.x, cell.y, 1, 1),
            hue: None,
            label: String::new(),
            only_at: None,
        }
    }
}

/// From the middle of one cell to the middle of another.
#[derive(Clone, Debug)]
pub struct Line {
    pub ends: [Cell; 2],
    pub hue: Option<Hue>,
    pub label: String,
    pub only_at: Option<u64>,
}

pub fn hue_names() -> impl Iterator<Item = &'static str> {
    Hue::ALL.into_iter().map(|hue| hue.style().name)
}

pub fn hue(word: &str) -> Result<Hue, Fault> {
    let word = keyword(word).replace("gray", "grey");
    choice(
        "colour",
        &word,
        &Hue::ALL.map(|hue| (hue.style().name, hue)),
    )
}

pub fn checked_label(label: &str) -> Result<String, Fault> {
    let label = label.trim();
    if label.chars().count() > MAX_LABEL {
        return Err(
            Fault::new(format!("this label is longer than {MAX_LABEL} characters"))
                .hint("say the rest in the caption"),
        );
    }
    Ok(label.into())
}

/// `PLACE [colour] ["label"] [at GENERATION]`, with the place still as text.
struct Written<'a> {
    place: &'a str,
    hue: Option<Hue>,
    label: String,
    only_at: Option<u64>,
}

impl<'a> Written<'a> {
    fn read(text: &'a str) -> Result<Self, Fault> {
        let timed = text
            .rsplit_once(" at ")
            .filter(|(_, when)| !when.contains(QUOTES));
        let only_at = timed.map(|(_, when)| generation(when)).transpose()?;
        let text = timed.map_or(text, |(before, _)| before.trim_end());
        let (mut place, mut label) = text.split_once(QUOTES).unwrap_or((text, ""));
        let mut colour = None;
        match label.rsplit_once(QUOTES) {
            Some((within, "")) => label = within,
            Some((within, after)) if hue(after).is_ok() => (label, colour) = (within, Some(after)),
            _ => {}
        }
        if let Some((before, word)) = place.trim().rsplit_once(char::is_whitespace)
            && word.chars().all(char::is_alphabetic)
        {
            (place, colour) = (before.trim_end().trim_end_matches(','), Some(word));
        }
        Ok(Self {
            place,
            hue: colour.map(hue).transpose()?,
            label: checked_label(label)?,
            only_at,
        })
    }
}

fn read_mark(text: &str) -> Result<Mark, Fault> {
    let written = Written::read(text)?;
    Ok(Mark {
        area: area(written.place)?,
        hue: written.hue,
        label: written.label,
        only_at: written.only_at,
    })
}

pub fn mark(text: &str) -> Result<Mark, Fault> {
    read_mark(text).map_err(|fault| fault.hint("a label goes in quotes: `mark: 2,3 \"this cell\"`"))
}

pub fn tint(text: &str) -> Result<Mark, Fault> {
    let example = "write a corner, a size, a colour and a label: `tint: 2,3 4x4 green \"eater\"`";
    let mark = read_mark(text).map_err(|fault| fault.hint(example))?;
    Ok(Mark {
        hue: mark.hue.or(Some(Hue::Yellow)),
        ..mark
    })
}

pub fn line(text: &str) -> Result<Line, Fault> {
    let example = "write two cells, and perhaps a colour and a label: `0,0 10,10 green \"A\"`";
    read_line(text).map_err(|fault| fault.hint(example))
}

fn read_line(text: &str) -> Result<Line, Fault> {
    let written = Written::read(text)?;
    let joiners = ["from", "to", "->", "→"];
    let words = written.place.split_whitespace();
    let words: Vec<&str> = words.filter(|word| !joiners.contains(word)).collect();
    match points(&words.join(" "))?[..] {
        [from, to] if from == to => Err(Fault::new("this line starts and ends in the same cell")),
        [from, to] => Ok(Line {
            ends: [from, to],
            hue: written.hue,
            label: written.label,
            only_at: written.only_at,
        }),
        _ => Err(Fault::new("a line needs two cells: its start and its end")),
    }
}
