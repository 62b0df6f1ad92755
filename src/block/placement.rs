//! The value of `place`.

use super::annotation::{checked_label, hue, hue_names};
use super::generations::generation;
use super::geometry::point;
use crate::diagnostic::Fault;
use crate::lesson::{QUOTES, choice, keyword};
use crate::life::{Cell, Orientation};
use crate::scene::Hue;

/// A part that is run, flipped, turned and put at a point, in that order.
#[derive(Clone, Debug, Default)]
pub struct Placement {
    pub name: String,
    pub after: u64,
    pub flip: Orientation,
    pub turn: Orientation,
    pub at: Cell,
    pub hue: Option<Hue>,
    /// It may be empty.
    pub label: String,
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
    let example = "write it as `place: glider at 10,4 rotate 90 flip x after 2 green \"A\"`; \
         all but the name may be left out";
    read_placement(text).map_err(|fault| fault.hint(example))
}

fn read_placement(text: &str) -> Result<Placement, Fault> {
    let (text, label) = without_label(text)?;
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let hue = take_hue(&mut words)?;
    let is_step = |word: &str| STEPS.iter().any(|(name, _)| *name == keyword(word));
    let name_ends = (1..words.len())
        .find(|&at| is_step(words[at]))
        .unwrap_or(words.len());
    let mut placement = Placement {
        name: words[..name_ends].join(" "),
        hue,
        label,
        ..Placement::default()
    };
    let rest = words[name_ends..]
        .join(" ")
        .replace(", ", ",")
        .replace(" ,", ",");
    let mut rest = rest.split_whitespace();
    let mut seen = Vec::new();
    while let Some(word) = rest.next() {
        let step = choice("step", word, &STEPS).map_err(|_| unknown_word(word))?;
        let name = keyword(word);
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

/// The text without its last words in quotes, and those. Quotes at the start hold the name.
fn without_label(text: &str) -> Result<(String, String), Fault> {
    let (name, rest) = match text
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.split_once(QUOTES))
    {
        Some((_, rest)) => text.split_at(text.len() - rest.len()),
        None => ("", text),
    };
    let Some((before, quoted)) = rest.split_once(QUOTES) else {
        return Ok((text.into(), String::new()));
    };
    let (label, after) = quoted.rsplit_once(QUOTES).unwrap_or((quoted, ""));
    if name.is_empty() && before.trim().is_empty() {
        return Ok((text.into(), String::new()));
    }
    Ok((format!("{name}{before} {after}"), checked_label(label)?))
}

/// Takes the colour out of the words. A first word is the name, unless a name follows it.
fn take_hue(words: &mut Vec<&str>) -> Result<Option<Hue>, Fault> {
    let is_name = |word: &&str| hue(word).is_err() && choice("", word, &STEPS).is_err();
    let skipped = usize::from(!words.get(1).is_some_and(is_name));
    let mut found = None;
    for index in (skipped..words.len()).rev() {
        if let Ok(hue) = hue(words[index]) {
            if found.replace(hue).is_some() {
                return Err(Fault::new("this part has two colours"));
            }
            words.remove(index);
        }
    }
    Ok(found)
}

fn unknown_word(word: &str) -> Fault {
    let fault = Fault::new(format!("unknown step `{word}`"));
    let known = STEPS.iter().map(|(name, _)| *name).chain(hue_names());
    let fault = if word.chars().count() > 1 {
        fault.suggest(&keyword(word), known)
    } else {
        fault
    };
    let colours: Vec<&str> = hue_names().collect();
    fault.hint(format!(
        "a label goes in quotes, and the colours are {}",
        colours.join(", ")
    ))
}
