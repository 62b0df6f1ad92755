//! Lengths, shares, names and the other small values of options.

use crate::diagnostic::Fault;
use crate::lesson::{QUOTES, choice, keyword, whole};
use crate::life::Random;
use crate::scene::MM;

/// The signs that a picture adds to its cells.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Show {
    pub counts: bool,
    pub changes: bool,
    pub age: bool,
    pub trail: bool,
    pub coordinates: bool,
    pub edges: bool,
    pub lanes: bool,
    pub rotor: bool,
    pub sparks: bool,
}

#[derive(Clone, Copy)]
pub enum Sign {
    Counts,
    Changes,
    Age,
    Trail,
    Coordinates,
    Edges,
    Lanes,
    Rotor,
    Sparks,
}

pub const SIGNS: [(&str, Sign); 9] = [
    ("counts", Sign::Counts),
    ("changes", Sign::Changes),
    ("age", Sign::Age),
    ("trail", Sign::Trail),
    ("coordinates", Sign::Coordinates),
    ("edges", Sign::Edges),
    ("lanes", Sign::Lanes),
    ("rotor", Sign::Rotor),
    ("sparks", Sign::Sparks),
];

impl Show {
    pub(super) fn add(&mut self, sign: Sign) {
        match sign {
            Sign::Counts => self.counts = true,
            Sign::Changes => self.changes = true,
            Sign::Age => self.age = true,
            Sign::Trail => self.trail = true,
            Sign::Coordinates => self.coordinates = true,
            Sign::Edges => self.edges = true,
            Sign::Lanes => self.lanes = true,
            Sign::Rotor => self.rotor = true,
            Sign::Sparks => self.sparks = true,
        }
    }
}

/// What a plot counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Population,
    Births,
    Deaths,
    Width,
    Height,
}

pub const MEASURES: [(&str, Measure); 5] = [
    ("population", Measure::Population),
    ("births", Measure::Births),
    ("deaths", Measure::Deaths),
    ("width", Measure::Width),
    ("height", Measure::Height),
];

impl Measure {
    pub fn name(self) -> &'static str {
        MEASURES[self as usize].0
    }
}

/// How an exercise is shared out among the sheets of a class set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Chance,
    Even,
}

pub const DEALS: [(&str, Deal); 2] = [("chance", Deal::Chance), ("even", Deal::Even)];

pub fn deal(text: &str) -> Result<Deal, Fault> {
    choice("deal", text, &DEALS)
}

/// What an exercise asks about a pattern, or the back of a card tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Next,
    Period,
    Class,
    Name,
}

pub const PROPERTIES: [(&str, Property); 4] = [
    ("next", Property::Next),
    ("period", Property::Period),
    ("class", Property::Class),
    ("name", Property::Name),
];

impl Property {
    pub fn name(self) -> &'static str {
        PROPERTIES[self as usize].0
    }
}

pub fn property(text: &str) -> Result<Property, Fault> {
    choice("thing to ask", text, &PROPERTIES)
}

/// An item of `patterns`.
#[derive(Clone, Debug)]
pub struct ListedPattern {
    pub name: String,
    /// What follows the name in quotes; it may be empty.
    pub label: String,
}

pub fn listed_pattern(text: &str) -> Result<ListedPattern, Fault> {
    let (name, label) = text.split_once(QUOTES).unwrap_or((text, ""));
    Ok(ListedPattern {
        name: name.trim().into(),
        label: label.trim_end_matches(QUOTES).into(),
    })
}

pub fn text(text: &str) -> Result<String, Fault> {
    Ok(text.into())
}

/// Ids become file names, so they must be safe on every system.
pub fn id(id: &str) -> Result<String, Fault> {
    let lower = id.to_lowercase();
    let is_port = |prefix: &str| {
        matches!(
            lower.strip_prefix(prefix).map(str::as_bytes),
            Some([b'0'..=b'9'])
        )
    };
    if ["con", "prn", "aux", "nul"].contains(&lower.as_str()) || is_port("com") || is_port("lpt") {
        return Err(
            Fault::new(format!("Windows allows no file called `{id}`")).hint("choose another id")
        );
    }
    let is_allowed = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    if id.is_empty() || id.len() > 80 || !id.chars().all(is_allowed) {
        return Err(Fault::new(format!("`{id}` cannot be an id"))
            .hint("use up to 80 letters, digits, hyphens and underscores, as in `my-glider`"));
    }
    Ok(id.into())
}

/// A number, or any words.
pub fn seed(text: &str) -> Result<u64, Fault> {
    Ok(text
        .parse()
        .unwrap_or_else(|_| Random::from_text(text).next_u64()))
}

pub const PIXELS: std::ops::RangeInclusive<u32> = 1..=200;

pub fn pixels(text: &str) -> Result<u32, Fault> {
    whole(text.trim_end_matches("px"), PIXELS)
}

fn decimal(text: &str) -> Option<f32> {
    text.trim().replace(',', ".").parse().ok()
}

/// In points.
pub fn length(text: &str) -> Result<f32, Fault> {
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

pub fn width(text: &str) -> Result<f32, Fault> {
    let share = Some(share(text)? as f32).filter(|&share| share >= 0.1);
    share.ok_or_else(|| Fault::new("this is too narrow to see").hint("use 10% of the line or more"))
}

pub fn fps(text: &str) -> Result<f32, Fault> {
    decimal(text)
        .filter(|fps| (0.1..=50.0).contains(fps))
        .ok_or_else(|| {
            Fault::new(format!("`{text}` is not a speed that a GIF can play"))
                .hint("use 0.1 to 50 frames a second; to go faster, skip generations with `by`")
        })
}
