//! Sets a block's options, and removes those that cannot stand beside them.

use super::source::BlockSource;
use crate::block::{Family, Kind, Opt, Options, Task};
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::lesson::{OptionLine, keyword, option_name};
use crate::life::formats::parse_rule;
use crate::life::model::Model;

/// A block takes its cells from one of these, or from its drawing.
pub const ORIGINS: [Opt; 6] = [
    Opt::Pattern,
    Opt::File,
    Opt::Soup,
    Opt::Random,
    Opt::Patterns,
    Opt::Family,
];
pub const LISTS: [Opt; 5] = [
    Opt::Patterns,
    Opt::Rules,
    Opt::Grids,
    Opt::Updates,
    Opt::Family,
];
const TIMES: [Opt; 2] = [Opt::Generation, Opt::Generations];
/// A chart takes its values from one of these, or from the rows in its block.
const CHART_DATA: [Opt; 2] = [Opt::From, Opt::DataFile];

pub fn kind_of(source: &BlockSource) -> Kind {
    Kind::named(&source.kind()).unwrap_or(Kind::Automatic)
}

pub fn task_named(name: &str) -> Option<Task> {
    let name = keyword(name);
    Task::ALL.iter().copied().find(|task| task.name() == name)
}

pub fn task_of(source: &BlockSource) -> Task {
    let names = source.values(Opt::Task);
    let task = names.first().and_then(|name| task_named(name));
    task.unwrap_or(Options::default().task())
}

pub fn has_pattern(source: &BlockSource) -> bool {
    let mut givers = ORIGINS.into_iter().chain([Opt::Place, Opt::Toggle]);
    !source.pattern.is_empty() || givers.any(|option| source.has(option))
}

pub fn drop_pattern(source: &mut BlockSource) {
    source.remove(&ORIGINS);
    source.remove(&[Opt::Place, Opt::Toggle]);
    source.pattern.clear();
}

pub fn copy_pattern(from: &BlockSource, to: &mut BlockSource) {
    drop_pattern(to);
    drop_chance(to);
    to.pattern = from.pattern.iter().map(|it| to.line(&it.text)).collect();
    for option in [Opt::Rule, Opt::Grid] {
        if from.has(option) {
            to.set_all(option.name(), &from.values(option));
        }
    }
}

/// Removes the options that only random cells have a use for, unless the cells are random.
pub fn drop_chance(source: &mut BlockSource) {
    let (kind, task) = (kind_of(source), task_of(source));
    if !source.has(Opt::Random) {
        if task != Task::Design {
            source.remove(&[Opt::Class]);
        }
        if task != Task::Mistake {
            source.remove(&[Opt::Deal]);
        }
    }
    let is_soups = |text: &str| matches!(Family::parse(text), Ok(Family::Soups { .. }));
    let has_soups = source.values(Opt::Family).iter().any(|it| is_soups(it));
    if !source.has(Opt::Random) && !source.has(Opt::Soup) && !has_soups {
        source.remove(&[Opt::Density]);
        // What is no rule by itself is the id of a model, and a model throws dice.
        let is_model = |text: &String| !parse_rule(text).is_ok_and(|it| it.0.model().is_none());
        let has_dice = source.has(Opt::Mix) || source.values(Opt::Rule).iter().any(is_model);
        if !matches!(kind, Kind::Exercise | Kind::Sweep) && !has_dice {
            source.remove(&[Opt::Seed]);
        }
    }
}

/// Without a seed or an id, random cells follow from the block's wording, and each letter of a
/// caption would change them. A soup that a question is about is left to differ by sheet.
pub fn keep_random_cells(one: &OneBlock, source: &mut BlockSource) {
    let block = one.block();
    let options = &block.options;
    let is_random = options.has_soup() || options.random.is_some() || throws_dice(one);
    let is_asked = block.kind == Kind::Define || block.place.in_exercise;
    let may_be_fixed = block.kind == Kind::Exercise || !is_asked;
    if is_random && may_be_fixed && options.seed.is_none() && options.id.is_none() {
        source.set(Opt::Seed, one.seed());
    }
}

/// Whether it runs a model with dice of its own.
pub fn throws_dice(one: &OneBlock) -> bool {
    let (block, rule) = (one.block(), one.rule());
    let has_mix = |model: &Model| block.options.mix.is_some() || !model.usual_start.mix.is_empty();
    block.kind.option(Opt::Seed.name()).is_some()
        && block.kind != Kind::Rules
        && (block.options.pattern.is_none() || block.options.rule.is_some())
        && rule
            .model()
            .is_some_and(|model| model.has_chance() || has_mix(model))
}

/// The options of a block that has only this line.
pub fn read_value(option: Opt, value: &str) -> Result<Options, Fault> {
    let line = OptionLine {
        name: option.name().into(),
        name_span: 0..0,
        value: value.into(),
        value_span: 0..value.len(),
    };
    let mut options = Options::default();
    options.read(option, &line)?;
    Ok(options)
}

/// No values remove the option. A new value that the compiler would refuse is refused here.
pub fn set_option(source: &mut BlockSource, name: &str, values: &[String]) -> Result<(), Fault> {
    set_option_among(&[], source, name, values)
}

/// The same in a lesson whose models have these ids.
pub fn set_option_among(
    models: &[String],
    source: &mut BlockSource,
    name: &str,
    values: &[String],
) -> Result<(), Fault> {
    if option_name(&format!("{name}:")) != Some(name) {
        return Err(Fault::new(format!("`{name}` is not the name of an option")));
    }
    let one_line = |value: &String| value.replace(['\n', '\r'], " ").trim().to_owned();
    let values: Vec<String> = values.iter().map(one_line).collect();
    let option = kind_of(source).option_under(task_of(source), name);
    let Some(option) = option.filter(|_| !values.is_empty()) else {
        source.set_all(name, &values);
        return Ok(());
    };
    let old = source.values(option);
    // The lesson knows more rules than one line does.
    let is_model = |name: &str| {
        models
            .iter()
            .any(|id| id.to_lowercase() == name.trim().to_lowercase())
    };
    for value in values.iter().filter(|value| !old.contains(value)) {
        let names_model =
            matches!(option, Opt::Rule | Opt::Rules) && value.split([';', ':']).any(is_model);
        if !names_model {
            read_value(option, value)?;
        }
    }
    let is_new_origin = ORIGINS.contains(&option) && old.is_empty();
    if is_new_origin {
        drop_pattern(source);
    }
    if CHART_DATA.contains(&option) {
        source.pattern.clear();
    }
    for rivals in [&LISTS[..], &TIMES[..], &CHART_DATA[..]] {
        if rivals.contains(&option) {
            for &rival in rivals.iter().filter(|&&rival| rival != option) {
                source.remove(&[rival]);
            }
        }
    }
    source.set_all(name, &values);
    if is_new_origin {
        drop_chance(source);
    }
    Ok(())
}
