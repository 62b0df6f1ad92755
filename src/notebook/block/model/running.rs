//! The model that a block runs, as its form needs it, and what a change of rule does to its cells.

use serde::Serialize;

use super::definition::{StateRow, states_of};
use crate::block::{Kind, Opt, Task};
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::life::model::{Model, Real, Start, Unit, named};
use crate::life::{Grid, Pattern, Rule};
use crate::notebook::Notebook;
use crate::notebook::block::options::{drop_pattern, has_pattern};
use crate::notebook::block::pattern_text;
use crate::notebook::block::source::BlockSource;
use crate::notebook::block::symbol_text::write_cells;
use crate::notebook::block::target::BlockAt;

/// What holds unless the block's own options say otherwise.
#[derive(Serialize)]
pub struct Running {
    name: String,
    states: Vec<StateRow>,
    neighbours: u8,
    /// Each name with its value, which ends in `%` if it is a chance.
    numbers: Vec<(String, String)>,
    mix: Vec<(String, String)>,
    fills: Vec<String>,
    /// Those that can show it.
    kinds: Vec<&'static str>,
    tasks: Vec<&'static str>,
}

fn amount(unit: Unit, value: f64) -> String {
    match unit {
        Unit::Share => format!("{}%", (value * 1e12).round() / 1e10),
        Unit::Neighbours => value.to_string(),
    }
}

fn numbers(model: &Model) -> impl Iterator<Item = (String, String)> {
    (model.numbers.iter()).map(|it| (it.name.clone(), amount(it.unit, it.value.0)))
}

/// As a value of `set`.
pub fn written_numbers(model: &Model) -> String {
    Vec::from_iter(numbers(model).map(|(name, value)| format!("{name} = {value}"))).join(", ")
}

impl Running {
    pub fn of(one: &OneBlock, source: &BlockSource) -> Option<Self> {
        let model = match one.block().kind {
            Kind::Model => states_of(source).ok()?,
            _ => one.rule().model()?.clone(),
        };
        let (mut mix, mut fills) = (Vec::new(), Vec::new());
        for (state, share) in mix_beneath(one, source, &model) {
            let name = model.states[usize::from(state)].name.clone();
            mix.push((name, amount(Unit::Share, share.0)));
        }
        if !has_pattern(source) {
            fills = usual_fills(one, &model);
        }
        let kinds = Kind::ALL
            .iter()
            .filter(|&&it| it.takes_models() && it != Kind::Chart);
        let tasks = Task::ALL.iter().filter(|it| it.takes_models());
        Some(Self {
            states: model.states.iter().map(StateRow::from).collect(),
            neighbours: model.neighbours(),
            numbers: numbers(&model).collect(),
            mix,
            fills,
            kinds: kinds.map(|it| it.name()).collect(),
            tasks: tasks.map(|it| it.name()).collect(),
            name: model.name,
        })
    }
}

/// What the block's own `mix` would replace: that of a block that it names, or the model's.
fn mix_beneath(one: &OneBlock, source: &BlockSource, model: &Model) -> Vec<(u8, Real)> {
    let (fences, mut source) = (&one.lesson.fences, source.clone());
    for _ in fences {
        if !has_pattern(&source) {
            return model.usual_start.mix.clone();
        }
        let name = source.values(Opt::Pattern).concat().to_lowercase();
        let Some(named) = fences
            .iter()
            .find(|it| it.id().is_some_and(|id| id.to_lowercase() == name))
        else {
            break;
        };
        if let Some(line) = named.option(Opt::Mix.name()) {
            return model.read_mix(&line.value).unwrap_or_default();
        }
        source = BlockSource::new(&one.lesson.source.text[named.span.clone()]);
    }
    Vec::new()
}

pub fn model_ids(one: &OneBlock) -> Vec<String> {
    let models = one
        .lesson
        .fences
        .iter()
        .filter(|it| it.kind == Kind::Model.name());
    models.filter_map(|it| it.id().map(String::from)).collect()
}

/// Then nobody knows what its cells are, or how to write them.
pub fn has_faulty_model(one: &OneBlock) -> bool {
    let block = one.block();
    let name = block.line(Opt::Rule).map(|line| line.value.to_lowercase());
    block.options.rule.is_none()
        && model_ids(one)
            .iter()
            .any(|id| Some(id.to_lowercase()) == name)
}

/// The model's own lines of `fill`, as they are written.
pub fn usual_fills(one: &OneBlock, model: &Model) -> Vec<String> {
    if model.usual_start.fills.is_empty() {
        return Vec::new();
    }
    let mut fences = one.lesson.fences.iter();
    let text = match fences
        .find(|it| it.kind == Kind::Model.name() && it.id() == Some(model.name.as_str()))
    {
        Some(fence) => one.lesson.source.text[fence.span.clone()].to_owned(),
        None => format!(
            "```\n{}\n```",
            named::source(&model.name).unwrap_or_default().1
        ),
    };
    BlockSource::new(&text).values(Opt::Fill)
}

/// For a kind that sets several runs side by side.
pub fn vary_something(source: &mut BlockSource, model: &Model) {
    let has_mix =
        source.has(Opt::Mix) || (!has_pattern(source) && !model.usual_start.mix.is_empty());
    match model.numbers.first() {
        Some(number) if number.unit == Unit::Share => {
            source.set(Opt::Vary, format!("{} 20%..80% by 20%", number.name));
        }
        Some(number) => source.set(Opt::Vary, format!("{} 1..4", number.name)),
        None if has_mix || source.kind() == Kind::Sweep.name() => {
            source.set(
                Opt::Vary,
                format!("{} 10%..40% by 10%", model.states[1].name),
            );
        }
        None => source.set(Opt::Grids, "torus 30x30; box 30x30"),
    }
}

/// After `source` was given another rule than it has `at`: makes its cells and options suit that.
/// Gives whether any of them were given up.
pub fn follow_rule(
    notebook: &Notebook,
    at: &BlockAt,
    source: &mut BlockSource,
) -> Result<bool, Fault> {
    let (old, drawing) = at.read(notebook, |one| {
        Ok((one.rule(), one.block().drawing.clone()))
    })?;
    let new = at.with_source(&source.to_string()).read(notebook, |one| {
        Ok((!has_faulty_model(one)).then(|| one.rule()))
    })?;
    let states = |rule: &Rule| rule.model().map(|it| it.states.clone());
    let Some(new) = new.filter(|new| *new != old) else {
        return Ok(false);
    };
    let before = source.to_string();
    if new.elementary().is_some() {
        // An elementary rule runs on one row.
        if has_pattern(source)
            && (old.model().is_some() || drawing.as_ref().is_none_or(|it| it.drawn.height > 1))
        {
            drop_pattern(source);
        }
        source.remove(&[Opt::Set, Opt::Mix, Opt::Fill, Opt::Vary]);
        let is_lossy = source.to_string() != before;
        if !has_pattern(source) {
            source.pattern = vec![source.line("O")];
        }
        return Ok(is_lossy);
    }
    if old.model().is_some() {
        drop_foreign_options(source, new.model());
    }
    let mut is_lossy = source.to_string() != before;
    if states(&old) == states(&new) {
        return Ok(is_lossy);
    }
    let adopted = match (new.model(), old.model(), &drawing) {
        (Some(new), Some(old), Some(drawing)) => new.adopt(&drawing.pattern, old).ok(),
        _ => None,
    };
    // Life's cells mean something only under two states.
    let starts_itself = |it: &Model| it.states.len() > 2 && it.usual_start != Start::default();
    if adopted.is_none() && new.model().is_some_and(starts_itself) {
        is_lossy |= has_pattern(source);
        drop_pattern(source);
    } else if let Some(drawing) = drawing {
        is_lossy |= adopted.is_none() && !drawing.pattern.dying().is_empty();
        let plain = || Pattern::from_states(drawing.pattern.states().map(|(cell, _)| (cell, 1)));
        let cells = adopted.unwrap_or_else(plain);
        source.pattern.clear();
        match new.model() {
            Some(model) => write_cells(source, model, &cells, drawing.drawn)?,
            None => pattern_text::write(source, &cells, drawing.drawn, Grid::Plane)?,
        };
    }
    Ok(is_lossy)
}

/// Those that name states or numbers which the new rule lacks.
fn drop_foreign_options(source: &mut BlockSource, model: Option<&Model>) {
    for option in [Opt::Set, Opt::Mix, Opt::Fill, Opt::Vary] {
        let suits = |model: &Model, value: &str| match option {
            Opt::Set => model.clone().set(value).is_ok(),
            Opt::Mix => model.read_mix(value).is_ok(),
            Opt::Fill => model.read_fills(value).is_ok(),
            _ => model.read_variation(value).is_ok(),
        };
        let mut values = source.values(option);
        values.retain(|value| model.is_some_and(|model| suits(model, value)));
        source.set_all(option.name(), &values);
    }
}
