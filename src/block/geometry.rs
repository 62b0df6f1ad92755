//! Values that name cells: points, sizes, views, marks and placed parts.

use super::generations::generation;
use crate::diagnostic::Fault;
use crate::lesson::{QUOTES, choice, keyword};
use crate::life::{Cell, Orientation, Rect};

/// The farthest that a cell may be placed, marked or viewed.
const MAX_COORDINATE: i64 = 1 << 60;
/// The longest side of a soup or a view.
pub const MAX_SIDE: i64 = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Auto,
    All,
    Follow,
    Fixed(Rect),
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub area: Rect,
    pub label: String,
    /// The one panel of a strip that has it.
    pub only_at: Option<u64>,
}

impl Mark {
    /// An outline around one cell.
    pub fn around(cell: Cell) -> Self {
        Self {
            area: Rect::new(cell.x, cell.y, 1, 1),
            label: String::new(),
            only_at: None,
        }
    }
}

fn point(text: &str) -> Result<Cell, Fault> {
    let coordinate = |text: &str| {
        text.trim()
            .replace('−', "-")
            .parse::<i64>()
            .ok()
            .filter(|n| n.unsigned_abs() <= MAX_COORDINATE as u64)
    };
    let bare = text.trim().trim_start_matches('(').trim_end_matches(')');
    let cell = bare
        .split_once(',')
        .and_then(|(x, y)| Some(Cell::new(coordinate(x)?, coordinate(y)?)));
    cell.ok_or_else(|| {
        Fault::new(format!("`{}` is not a cell", text.trim()))
            .hint("write its column and row, counted from 0, as in 3,4")
    })
}

/// `WxH`, as a rectangle at 0,0.
pub fn size(text: &str) -> Result<Rect, Fault> {
    let side = |text: &str| text.trim().parse::<u64>().ok().filter(|&side| side > 0);
    let (width, height) = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| {
            Fault::new(format!("`{}` is not a size", text.trim()))
                .hint("write the width and the height in cells, as in 20x12")
        })?;
    if width.max(height) > MAX_SIDE as u64 {
        return Err(
            Fault::new(format!("{width} by {height} cells is too large"))
                .hint(format!("each side may be up to {MAX_SIDE}")),
        );
    }
    Ok(Rect::new(0, 0, width as i64, height as i64))
}

/// Words, without the spaces that people put within a cell or a size: `3, 4` and `5 x 5`.
fn tokens(text: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let digit = |letter: char| letter.is_ascii_digit();
        let times = |text: &str| {
            text.strip_suffix(['x', 'X', '×'])
                .is_some_and(|rest| rest.ends_with(digit))
        };
        match tokens.last_mut() {
            Some(last)
                if last.ends_with(',')
                    || word.starts_with(',')
                    || times(last)
                    || times(&format!("{last}{word}")) && word.chars().count() == 1 =>
            {
                last.push_str(word);
            }
            _ => tokens.push(word.into()),
        }
    }
    tokens
}

/// `x,y`, or `x,y WxH`.
fn area(text: &str) -> Result<Rect, Fault> {
    match &tokens(text)[..] {
        [corner, extent] => {
            point(corner).and_then(|corner| Ok(size(extent)?.translated(corner.x, corner.y)))
        }
        _ => point(text).map(|cell| Rect::new(cell.x, cell.y, 1, 1)),
    }
}

pub fn view(text: &str) -> Result<View, Fault> {
    let example = "for a window, write its corner and size, as in -2,-2 56x40";
    if text.starts_with(char::is_alphabetic) {
        return choice(
            "view",
            text,
            &[
                ("auto", View::Auto),
                ("all", View::All),
                ("follow", View::Follow),
            ],
        )
        .map_err(|fault| fault.hint(example));
    }
    match tokens(text).len() {
        2 => area(text).map(View::Fixed),
        _ if !text.contains(',') => size(text).map(View::Fixed),
        _ => Err(Fault::new(format!("`{text}` is not a view")).hint(example)),
    }
}

pub fn mark(text: &str) -> Result<Mark, Fault> {
    let timed = text
        .rsplit_once(" at ")
        .filter(|(_, when)| !when.contains(QUOTES));
    let only_at = timed.map(|(_, when)| generation(when)).transpose()?;
    let text = timed.map_or(text, |(mark, _)| mark.trim_end());
    let (place, label) = text.split_once(QUOTES).unwrap_or((text, ""));
    let area = area(place)
        .map_err(|fault| fault.hint("a label goes in quotes: `mark: 2,3 \"this cell\"`"))?;
    let label = label.strip_suffix(QUOTES).unwrap_or(label).trim();
    if label.chars().count() > 80 {
        return Err(Fault::new("this label is longer than 80 characters")
            .hint("say the rest in the caption"));
    }
    Ok(Mark {
        area,
        label: label.into(),
        only_at,
    })
}

/// Cells with spaces between them.
pub fn points(text: &str) -> Result<Vec<Cell>, Fault> {
    tokens(text).iter().map(|token| point(token)).collect()
}

/// A part that is run, flipped, turned and put at a point, in that order.
#[derive(Clone, Debug, Default)]
pub struct Placement {
    pub name: String,
    pub after: u64,
    pub flip: Orientation,
    pub turn: Orientation,
    pub at: Cell,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    At,
    Rotate,
    Flip,
    After,
}

const STEPS: [(&str, Step); 4] = [
    ("at", Step::At),
    ("rotate", Step::Rotate),
    ("flip", Step::Flip),
    ("after", Step::After),
];
const QUARTER_TURNS: [(&str, u8); 5] = [("0", 0), ("90", 1), ("180", 2), ("270", 3), ("-90", 3)];
const FLIPS: [(&str, Orientation); 2] = [("x", Orientation::FLIP_X), ("y", Orientation::FLIP_Y)];

pub fn placement(text: &str) -> Result<Placement, Fault> {
    let example = "write it as `place: glider at 10,4 rotate 90 flip x after 2`; \
         all but the name may be left out";
    read_placement(text).map_err(|fault| fault.hint(example))
}

fn read_placement(text: &str) -> Result<Placement, Fault> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_step = |word: &str| STEPS.iter().any(|(name, _)| *name == keyword(word));
    let name_ends = (1..words.len())
        .find(|&at| is_step(words[at]))
        .unwrap_or(words.len());
    let mut placement = Placement {
        name: words[..name_ends].join(" "),
        ..Placement::default()
    };
    let rest = words[name_ends..]
        .join(" ")
        .replace(", ", ",")
        .replace(" ,", ",");
    let mut rest = rest.split_whitespace();
    let mut seen = Vec::new();
    while let Some(word) = rest.next() {
        let (step, name) = (choice("step", word, &STEPS)?, keyword(word));
        let value = rest
            .next()
            .ok_or_else(|| Fault::new(format!("`{name}` needs a value")))?;
        if seen.contains(&step) && step != Step::Flip {
            return Err(Fault::new(format!("`{name}` is given twice")));
        }
        seen.push(step);
        match step {
            Step::At => placement.at = point(value)?,
            Step::Rotate => {
                let turns = choice("angle", value.trim_end_matches('°'), &QUARTER_TURNS)?;
                placement.turn = Orientation::clockwise(turns);
            }
            Step::Flip => placement.flip = placement.flip.then(choice("flip", value, &FLIPS)?),
            Step::After => placement.after = generation(value)?,
        }
    }
    Ok(placement)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn areas_may_be_spaced_as_people_type_them() {
        assert_eq!(
            view("-2, -2  56 x 40"),
            Ok(View::Fixed(Rect::new(-2, -2, 56, 40)))
        );
        let mark = mark("10,4 4×4 “the \"eater\"”").unwrap();
        assert_eq!(
            (mark.area, mark.label.as_str()),
            (Rect::new(10, 4, 4, 4), "the \"eater\"")
        );
    }
}
