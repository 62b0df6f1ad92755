//! Reads a whole model: its headings, such as `states:`, and its sentences, in any order.

use super::amount::{self, Quantity, Real, Unit};
use super::reach::{self, Reach};
use super::sentence::SentenceReader;
use super::start::Start;
use super::tokens::{Cursor, Piece, spelling};
use super::{Model, states};
use crate::diagnostic::{Fault, listed};
use crate::life::Neighbourhood;

pub const HEADINGS: [&str; 6] = ["states", "neighbours", "set", "grid", "mix", "fill"];
const MAX_LINES: usize = 64;
const MAX_BYTES: usize = 32_000;

/// Spans count bytes of the text that was read.
#[derive(Default)]
pub struct Reading {
    /// `None` if there are errors.
    pub model: Option<Model>,
    pub errors: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

#[derive(Default)]
struct Parts<'a> {
    headings: Vec<(&'static str, Piece<'a>)>,
    sentences: Vec<Piece<'a>>,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Result<Self, Fault> {
        let mut parts = Self::default();
        for line in Piece::whole(text).split(|letter| matches!(letter, '\n' | '\r')) {
            if line.text.starts_with('#') || line.text.starts_with("//") {
                continue;
            }
            match line.split_once(":") {
                Some((name, value)) if name.words().len() == 1 => parts.add_heading(name, value)?,
                _ => parts.sentences.push(bare(line)),
            }
        }
        if let Some(extra) = parts.sentences.get(MAX_LINES) {
            let fault = extra.fault(format!("a model has up to {MAX_LINES} lines"));
            return Err(fault.hint("`2 to 3 alive` and `1, 3 or 5 alive` each say several in one"));
        }
        Ok(parts)
    }

    fn add_heading(&mut self, name: Piece, value: Piece<'a>) -> Result<(), Fault> {
        let written = spelling(name.text).replace("neighbor", "neighbour");
        let Some(heading) = HEADINGS.into_iter().find(|&known| known == written) else {
            let known = listed(&HEADINGS.map(String::from));
            return Err(name
                .fault(format!("unknown option {}", name.quoted()))
                .suggest(&written, HEADINGS)
                .hint(format!("a model takes {known}")));
        };
        if !["set", "fill"].contains(&heading) && self.values(heading).next().is_some() {
            let fault = name.fault(format!("`{heading}` is given twice"));
            return Err(fault.hint("keep one of them"));
        }
        self.headings.push((heading, value));
        Ok(())
    }

    fn values(&self, heading: &str) -> impl Iterator<Item = Piece<'a>> {
        let found = self.headings.iter().filter(move |it| it.0 == heading);
        found.map(|&(_, value)| value)
    }
}

/// Without a list's bullet or number, a closing comment, or a full stop.
fn bare(line: Piece<'_>) -> Piece<'_> {
    let mut line = line.split_once(" #").map_or(line, |(before, _)| before);
    if let Some(first) = line.words().first() {
        let number = first.text.strip_suffix(['.', ')']);
        if ["-", "*", "•"].contains(&first.text)
            || number.is_some_and(|it| it.parse::<u8>().is_ok())
        {
            line = line.from(first.span().end - line.start).trim();
        }
    }
    line.slice(0..line.text.trim_end_matches(['.', ';']).len())
        .trim()
}

fn neighbourhood(text: &str) -> Result<Neighbourhood, Fault> {
    match (amount::whole(text), spelling(text).as_str()) {
        (Some(4), _) | (_, "von neumann") => Ok(Neighbourhood::VonNeumann),
        (Some(6), _) | (_, "hexagonal") => Ok(Neighbourhood::Hexagonal),
        (Some(8), _) | (_, "moore") => Ok(Neighbourhood::Moore),
        _ => {
            let quoted = Piece::whole(text).quoted();
            Err(
                Fault::new(format!("a cell has 4, 6 or 8 neighbours, not {quoted}"))
                    .hint("4 share a side with it, 8 a side or a corner, and 6 make it a hexagon"),
            )
        }
    }
}

impl Model {
    pub fn read(name: &str, text: &str) -> Reading {
        let mut reading = Reading::default();
        match reading.model(name, text) {
            Ok(model) => reading.model = reading.errors.is_empty().then_some(model),
            Err(fault) => reading.errors.push(fault),
        }
        reading
    }
}

impl Reading {
    fn model(&mut self, name: &str, text: &str) -> Result<Model, Fault> {
        if text.len() > MAX_BYTES {
            return Err(
                Fault::new(format!("a model has up to {MAX_BYTES} characters"))
                    .hint("it holds only states and sentences; draw its cells in another block"),
            );
        }
        let parts = Parts::of(text)?;
        let states = parts.values("states").next().ok_or_else(states::missing)?;
        let neighbours = parts.values("neighbours").next();
        let grid = parts.values("grid").next();
        let mut model = Model {
            name: name.into(),
            states: states::read(states, &mut self.warnings)?,
            neighbourhood: neighbours
                .map_or(Ok(Neighbourhood::Moore), |it| it.read(neighbourhood))?,
            numbers: Vec::new(),
            lines: Vec::new(),
            usual_grid: grid.map(|grid| grid.read(str::parse)).transpose()?,
            usual_start: Start::default(),
        };
        for mix in parts.values("mix") {
            model.usual_start.mix = mix.read(|text| model.read_mix(text))?;
        }
        for fill in parts.values("fill") {
            let fills = fill.read(|text| model.read_fills(text))?;
            model.usual_start.fills.extend(fills);
        }
        let mut numbers = Vec::new();
        for list in parts.values("set") {
            for (name, value) in amount::assignments(list)? {
                model.declare(name)?;
                numbers.push((name, value));
            }
        }
        let units = self.read_lines(&mut model, &parts.sentences);
        for (index, &(name, value)) in numbers.iter().enumerate() {
            let looks = amount::whole(value.text).map_or(Unit::Share, |_| Unit::Neighbours);
            let unit = units[index].unwrap_or(looks);
            model.numbers[index].unit = unit;
            model.numbers[index].value = Real(value.read(|text| model.read_value(unit, text))?);
            if units[index].is_none() && self.errors.is_empty() {
                let fault = name.fault(format!("no line uses {}", name.quoted()));
                let hint = format!("use it, as in `with chance {}`, or remove it", name.text);
                self.warnings.push(fault.hint(hint));
            }
        }
        if parts.sentences.is_empty() {
            return Err(Fault::new("this model has no lines").hint(
                "below its states, write lines such as `tree becomes fire if at least 1 fire`",
            ));
        }
        if self.errors.is_empty() {
            self.check_reach(&model, &parts.sentences);
        }
        Ok(model)
    }

    /// Gives what the lines use each number for.
    fn read_lines(&mut self, model: &mut Model, sentences: &[Piece]) -> Vec<Option<Unit>> {
        let mut units = vec![None; model.numbers.len()];
        for &sentence in sentences {
            let reader = SentenceReader {
                model,
                words: Cursor::new(sentence),
                units: &mut units,
            };
            match reader.line(sentence.text) {
                Ok(line) => model.lines.push(line),
                Err(fault) => self.errors.push(fault),
            }
        }
        units
    }

    fn check_reach(&mut self, model: &Model, sentences: &[Piece]) {
        for (index, (line, sentence)) in model.lines.iter().zip(sentences).enumerate() {
            let never = |cause: &str| sentence.fault(format!("this line can never apply: {cause}"));
            let state = &model.states[line.state as usize].name;
            match reach::of_line(model, index) {
                Reach::Impossible => self.errors.push(
                    never("no cell's neighbours meet its conditions").hint(format!(
                        "a cell has {} neighbours, and all of a line's conditions must hold at once",
                        model.neighbours()
                    )),
                ),
                Reach::Overtaken => self.warnings.push(
                    never(&format!("the lines above it take every {state} cell that it would"))
                        .hint("the first line that applies wins, so move this one up, or remove it"),
                ),
                Reach::Applies if line.chance == Some(Quantity::Fixed(Real(0.0))) => self
                    .warnings
                    .push(never("its chance is 0%").hint("raise the chance, or remove the line")),
                Reach::Applies => {}
            }
        }
    }
}
