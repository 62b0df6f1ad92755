//! The values of the options that several kinds share.

use std::ops::RangeInclusive;

use crate::diagnostic::Fault;
use crate::lesson::{LifeBlock, QUOTES, choice, keyword, whole};
use crate::life::{Cell, Rect};
use crate::scene::MM;

/// The farthest that a cell may be placed, marked or viewed.
const MAX_COORDINATE: i64 = 1 << 60;
/// The longest side of a soup or a view.
pub const MAX_SIDE: i64 = 4096;
const MAX_MARKS: usize = 26;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub generations: Option<Generations>,
    pub generation: Option<u64>,
    /// The generations of an animation that go on paper.
    pub print: Option<Generations>,
    pub view: View,
    /// On paper, in points.
    pub cell: Option<f32>,
    pub pixels: Option<u32>,
    /// The share of the line.
    pub width: Option<f32>,
    pub fps: Option<f32>,
    pub show: Show,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Auto,
    All,
    Follow,
    Fixed(Rect),
}

#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Show {
    pub counts: bool,
    pub changes: bool,
    pub age: bool,
    pub trail: bool,
    pub coordinates: bool,
    pub edges: bool,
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

/// Ascending and never empty. It is kept as ranges, because it may stand for billions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generations(Vec<(RangeInclusive<u64>, u64)>);

impl Options {
    /// Reads every option that it can, and adds a fault for each of the others.
    pub fn read(block: &LifeBlock, faults: &mut Vec<Fault>) -> Self {
        let mut options = Self::default();
        for entry in &block.options {
            let read = match entry.key.as_str() {
                "generations" if block.kind != "solve" => entry
                    .read(Generations::parse)
                    .map(|value| options.generations = Some(value)),
                "print" => entry
                    .read(Generations::parse)
                    .map(|value| options.print = Some(value)),
                "generation" => entry
                    .read(generation)
                    .map(|value| options.generation = Some(value)),
                "view" => entry.read(view).map(|value| options.view = value),
                "cell" => entry.read(length).map(|value| options.cell = Some(value)),
                "pixels" => entry
                    .read(|text| whole(text.trim_end_matches("px"), 1..=200))
                    .map(|value| options.pixels = Some(value)),
                "width" => entry.read(width).map(|value| options.width = Some(value)),
                "fps" => entry.read(fps).map(|value| options.fps = Some(value)),
                "show" => entry
                    .read_each(',', |words| {
                        words
                            .split_whitespace()
                            .try_for_each(|word| options.show.add(word))
                    })
                    .map(drop),
                "mark" if options.marks.len() == MAX_MARKS => {
                    Err(Fault::new(format!("more than {MAX_MARKS} marks")).at(entry.span.clone()))
                }
                "mark" => entry.read(mark).map(|mark| options.marks.push(mark)),
                _ => Ok(()),
            };
            faults.extend(read.err());
        }
        options
    }
}

impl Show {
    fn add(&mut self, word: &str) -> Result<(), Fault> {
        let flags = [
            &mut self.counts,
            &mut self.changes,
            &mut self.age,
            &mut self.trail,
            &mut self.coordinates,
            &mut self.edges,
        ];
        let names = [
            ("counts", 0),
            ("changes", 1),
            ("age", 2),
            ("trail", 3),
            ("coordinates", 4),
            ("edges", 5),
        ];
        *flags[choice("thing to show", word, &names)?] = true;
        Ok(())
    }
}

impl Generations {
    pub fn range(range: RangeInclusive<u64>, step: u64) -> Self {
        let (first, last) = range.into_inner();
        let landing = last - (last - first) % step;
        // Both ends count, even when the last is not a whole step from the one before.
        Self(
            [(first..=landing, step)]
                .into_iter()
                .chain((landing < last).then_some((last..=last, 1)))
                .collect(),
        )
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        let text = keyword(text)
            .replace(['…', '–'], "..")
            .replace("...", "..")
            .replace(" to ", "..");
        let digits: Vec<&str> = text.split(',').collect();
        let grouped = |pair: &[&str]| {
            pair[0].ends_with(|last: char| last.is_ascii_digit())
                && pair[1].bytes().take_while(u8::is_ascii_digit).count() == 3
        };
        let thousands = |fault: Fault| match digits.windows(2).any(grouped) {
            true => {
                fault.hint("a comma separates generations; write thousands without one, as in 1000")
            }
            false => fault,
        };
        if digits
            .windows(2)
            .any(|pair| grouped(pair) && (digits.len() == 2 || pair[1].starts_with('0')))
            && !text.starts_with("0,")
        {
            return Err(thousands(Fault::new(format!(
                "`{text}` could be one number or a list"
            )))
            .hint("in a list, put a space after each comma"));
        }
        let mut parts: Vec<(RangeInclusive<u64>, u64)> = Vec::new();
        for part in &digits {
            let (range, step) = part.split_once("by").unwrap_or((part, "1"));
            let (first, last) = match range.split_once("..") {
                Some((first, last)) => (generation(first)?, generation(last)?),
                None => (
                    if digits.len() == 1 {
                        0
                    } else {
                        generation(range)?
                    },
                    generation(range)?,
                ),
            };
            let step = Some(generation(step)?).filter(|&step| step > 0);
            let step = step.ok_or_else(|| {
                Fault::new("`by 0` never gets anywhere").hint("the step must be 1 or more")
            })?;
            if first > last
                || parts
                    .last()
                    .is_some_and(|(before, _)| *before.end() >= first)
            {
                return Err(thousands(Fault::new("generations must ascend"))
                    .hint("write them from the earliest to the latest"));
            }
            parts.extend(Self::range(first..=last, step).0);
        }
        Ok(Self(parts))
    }

    pub fn first(&self) -> u64 {
        *self.0[0].0.start()
    }

    pub fn last(&self) -> u64 {
        *self.0[self.0.len() - 1].0.end()
    }

    pub fn count(&self) -> u64 {
        self.0
            .iter()
            .map(|(range, step)| (range.end() - range.start()) / step)
            .fold(self.0.len() as u64, u64::saturating_add)
    }

    /// All of them, if there are at most `most`; `things` says what each one becomes.
    pub fn list(&self, most: u64, things: &str) -> Result<Vec<u64>, Fault> {
        if self.count() > most {
            let step = (self.last() - self.first()).div_ceil(most - 1);
            let round = 10u64.pow(step.ilog10());
            let advice = format!(
                "generations: {}..{} by {}",
                self.first(),
                self.last(),
                step.div_ceil(round).saturating_mul(round)
            );
            return Err(Fault::new(format!(
                "{} {things} are too many; the most is {most}",
                self.count()
            ))
            .hint(format!("take bigger steps, as in `{advice}`")));
        }
        let each = |(range, step): &(RangeInclusive<u64>, u64)| {
            let (first, step) = (*range.start(), *step);
            (0..=(range.end() - first) / step).map(move |index| first + index * step)
        };
        Ok(self.0.iter().flat_map(each).collect())
    }
}

/// A number, or a power such as `2^60` or `1e6`.
pub fn generation(text: &str) -> Result<u64, Fault> {
    let text = text.trim();
    let number = match text.split_once('^') {
        Some((base, power)) => base
            .trim()
            .parse::<u64>()
            .ok()
            .zip(power.trim().parse().ok())
            .and_then(|(base, power)| base.checked_pow(power)),
        None => match text.split_once('e') {
            Some((digits, power)) => digits
                .parse::<u64>()
                .ok()
                .and_then(|digits| digits.checked_mul(10u64.checked_pow(power.parse().ok()?)?)),
            None => text.parse().ok(),
        },
    };
    number.filter(|&number| number < u64::MAX).ok_or_else(|| {
        Fault::new(format!("`{text}` is not a generation"))
            .hint("generations are whole numbers from 0 up, written without commas: 40, 1000, 2^30")
    })
}

pub fn point(text: &str) -> Result<Cell, Fault> {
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
pub fn tokens(text: &str) -> Vec<String> {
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

fn view(text: &str) -> Result<View, Fault> {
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

fn mark(text: &str) -> Result<Mark, Fault> {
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

fn decimal(text: &str) -> Option<f32> {
    text.trim().replace(',', ".").parse().ok()
}

fn length(text: &str) -> Result<f32, Fault> {
    let units = [("mm", MM), ("cm", 10.0 * MM), ("in", 72.0), ("pt", 1.0)];
    let lower = keyword(text);
    let points = units
        .iter()
        .find_map(|(unit, points)| Some(decimal(lower.strip_suffix(unit)?)? * points));
    points
        .filter(|points| (0.1 * MM..=100.0 * MM).contains(points))
        .ok_or_else(|| {
            Fault::new(format!("`{text}` is not a cell size"))
                .hint("write a length from 0.1mm to 100mm with its unit: 8mm, 1cm or 0.25in")
        })
}

/// `30%` or `0.3`.
pub fn share(text: &str) -> Result<f64, Fault> {
    let (number, whole) = text
        .trim()
        .strip_suffix('%')
        .map_or((text, 1.0), |number| (number, 100.0));
    let share = number
        .trim()
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .map(|number| number / whole);
    share
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or_else(|| {
            Fault::new(format!("`{}` is not a share", text.trim()))
                .hint("write it from 0% to 100%, as in 50%, or from 0 to 1, as in 0.5")
        })
}

fn width(text: &str) -> Result<f32, Fault> {
    let share = Some(share(text)? as f32).filter(|&share| share >= 0.1);
    share.ok_or_else(|| Fault::new("this is too narrow to see").hint("use 10% of the line or more"))
}

fn fps(text: &str) -> Result<f32, Fault> {
    decimal(text)
        .filter(|fps| (0.1..=50.0).contains(fps))
        .ok_or_else(|| {
            Fault::new(format!("`{text}` is not a speed that a GIF can play"))
                .hint("use 0.1 to 50 frames a second; to go faster, skip generations with `by`")
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generations_count_both_ends() {
        let list = |text| Generations::parse(text).unwrap().list(99, "").unwrap();
        assert_eq!(list("3"), [0, 1, 2, 3]);
        assert_eq!(list("10..25 by 10"), [10, 20, 25]);
        assert_eq!(list("0,50,300"), [0, 50, 300]);
        assert_eq!(list("0..2, 2^10"), [0, 1, 2, 1024]);
    }

    #[test]
    fn grouped_thousands_are_never_taken_for_a_list() {
        for text in ["1,000", "1,200", "0..1,200", "1,000,000", "0, 1,000"] {
            assert!(
                Generations::parse(text).unwrap_err().hints[0].contains("thousands"),
                "{text}"
            );
        }
        for text in ["0..9 by 0", "5..1", "3, 3", "", "-1", "2^64"] {
            assert!(Generations::parse(text).is_err(), "{text}");
        }
    }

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
