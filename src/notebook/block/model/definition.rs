//! A model block as rows of states, numbers and sentences. A block with faults has them too.

use serde::Serialize;

use crate::block::Opt;
use crate::diagnostic::{Fault, Span};
use crate::life::model::{HEADINGS, Model, Reading, State};
use crate::notebook::block::source::BlockSource;

#[derive(Serialize)]
pub struct Definition {
    states: Vec<StateRow>,
    /// Each name with its value, as written.
    numbers: Vec<(String, String)>,
    sentences: Vec<Sentence>,
}

#[derive(Default, Serialize)]
pub struct StateRow {
    name: String,
    symbol: String,
    colour: String,
}

impl From<&State> for StateRow {
    fn from(state: &State) -> Self {
        Self {
            name: state.name.clone(),
            symbol: state.symbol.into(),
            colour: state.colour.name().into(),
        }
    }
}

impl StateRow {
    fn as_written(item: &str) -> Self {
        let mut words = item.split_whitespace();
        let name = words.next().unwrap_or_default().into();
        let (symbols, others): (Vec<_>, Vec<_>) = words.partition(|word| is_symbol(word));
        Self {
            name,
            symbol: symbols.concat(),
            colour: others.join(" "),
        }
    }
}

#[derive(Serialize)]
struct Sentence {
    text: String,
    problems: Vec<Problem>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Problem {
    is_error: bool,
    message: String,
    hints: Vec<String>,
}

impl Definition {
    pub fn of(source: &BlockSource) -> Self {
        let states = match states_of(source) {
            Ok(model) => model.states.iter().map(StateRow::from).collect(),
            Err(_) => Vec::from_iter(
                (items(source, Opt::States).iter()).map(|item| StateRow::as_written(item)),
            ),
        };
        let number = |item: &String| {
            let (name, value) = assignment(item);
            (name.to_owned(), value.to_owned())
        };
        let (reading, spans) = read(source);
        let errors = reading.errors.iter().map(|fault| (fault, true));
        let faults = errors.chain(reading.warnings.iter().map(|fault| (fault, false)));
        let sentence = |(text, span): (&str, Span)| {
            let is_own = |fault: &Fault| {
                let start = fault.span.as_ref().map(|it| it.start);
                start.is_some_and(|start| span.contains(&start))
            };
            let own = faults.clone().filter(|(fault, _)| is_own(fault));
            let problems = own.map(|(fault, is_error)| Problem {
                is_error,
                message: fault.message.clone(),
                hints: fault.hints.clone(),
            });
            Sentence {
                text: text.into(),
                problems: problems.collect(),
            }
        };
        Self {
            states,
            numbers: items(source, Opt::Set).iter().map(number).collect(),
            sentences: sentences(source).zip(spans).map(sentence).collect(),
        }
    }
}

pub fn is_symbol(word: &str) -> bool {
    word.chars().count() == 1
}

/// With any comments among them.
pub fn sentences(source: &BlockSource) -> impl Iterator<Item = &str> {
    let lines = source.pattern.iter().filter(|line| !line.is_blank());
    lines.map(|line| line.text.trim())
}

/// The model, and where each sentence is in the text that its faults point into.
pub fn read(source: &BlockSource) -> (Reading, Vec<Span>) {
    let (mut text, mut spans) = (String::new(), Vec::new());
    for (name, value) in source.options() {
        if HEADINGS.contains(&name.as_str()) {
            text += &format!("{name}: {value}\n");
        }
    }
    for sentence in sentences(source) {
        let start = text.len();
        text += &format!("{sentence}\n");
        spans.push(start..text.len());
    }
    (Model::read("model", &text), spans)
}

/// A model with the block's states and nothing else, which can be had while a sentence is faulty.
pub fn states_of(source: &BlockSource) -> Result<Model, Fault> {
    let list = source.values(Opt::States).into_iter().next();
    let list = list.unwrap_or_default();
    let first = list.split([' ', ',', ';', '\t']).next().unwrap_or_default();
    sound(Model::read(
        "model",
        &format!("states: {list}\n{first} stays"),
    ))
}

pub fn sound(reading: Reading) -> Result<Model, Fault> {
    let fault = reading.errors.into_iter().next();
    (reading.model).ok_or_else(|| fault.unwrap_or_else(|| Fault::new("this model cannot be read")))
}

pub fn assignment(item: &str) -> (&str, &str) {
    let mut signs = ["=", ":", " to ", " "].into_iter();
    let (name, value) = signs
        .find_map(|sign| item.split_once(sign))
        .unwrap_or((item, ""));
    (name.trim(), value.trim())
}

/// A comma between digits is a decimal mark.
fn item_spans(list: &str) -> Vec<Span> {
    let is_digit = |at: usize| list.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let marks = list.match_indices([',', ';']);
    let ends = marks
        .filter(|&(at, sign)| sign == ";" || at == 0 || !is_digit(at - 1) || !is_digit(at + 1));
    let (mut spans, mut start) = (Vec::new(), 0);
    for end in ends.map(|(at, _)| at).chain([list.len()]) {
        let item = &list[start..end];
        let first = end - item.trim_start().len();
        if first < end {
            spans.push(first..first + item.trim().len());
        }
        start = end + 1;
    }
    spans
}

/// Of all the option's lines.
pub fn items(source: &BlockSource, option: Opt) -> Vec<String> {
    let mut all = Vec::new();
    for list in source.values(option) {
        all.extend(item_spans(&list).into_iter().map(|it| list[it].to_owned()));
    }
    all
}

/// Replaces or removes an item, and leaves the others as they are. One past the last is added.
pub fn set_item(source: &mut BlockSource, option: Opt, mut index: usize, new: Option<&str>) {
    let mut lists = source.values(option);
    let mut is_done = false;
    for list in &mut lists {
        let spans = item_spans(list);
        let Some(span) = spans.get(index).cloned() else {
            index -= spans.len();
            continue;
        };
        let span = match (new, spans.get(index + 1)) {
            (Some(_), _) => span,
            (None, Some(next)) => span.start..next.start,
            (None, None) => spans[..index].last().map_or(0, |it| it.end)..list.len(),
        };
        list.replace_range(span, new.unwrap_or_default());
        is_done = true;
        break;
    }
    if let Some(new) = new.filter(|_| !is_done) {
        match lists.last_mut().filter(|list| !list.is_empty()) {
            Some(list) => *list = format!("{}, {new}", list.trim_end_matches([',', ';'])),
            None => lists.push(new.into()),
        }
    }
    lists.retain(|list| !list.is_empty());
    source.set_all(option.name(), &lists);
}

pub fn item(source: &BlockSource, option: Opt, index: usize) -> Result<String, Fault> {
    let found = items(source, option).into_iter().nth(index);
    found.ok_or_else(|| Fault::new("this row is no longer in the model"))
}
