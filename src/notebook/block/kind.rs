//! Turns a block into another kind or task: what still applies stays, and what is needed is added.

use super::draw::{draw, write_out};
use super::model::vary_something;
use super::options::{
    LISTS, ORIGINS, drop_chance, drop_pattern, has_pattern, keep_random_cells, kind_of, task_of,
};
use super::source::BlockSource;
use super::target::BlockAt;
use crate::block::{Kind, Opt, Task};
use crate::compile::{Inspection, OneBlock};
use crate::diagnostic::Fault;
use crate::life::Cell;
use crate::notebook::Notebook;

/// How many options may be dropped because the new kind finds fault with their values.
const MAX_DROPPED: usize = 4;

/// For a chart that has neither a table nor a file yet.
pub const SAMPLE_ROWS: &str = "Team, Generations\nA, 48\nB, 130\nC, 75";

/// Gives what was added to the coordinates of every cell.
pub fn change_kind(
    one: &OneBlock,
    source: &mut BlockSource,
    kind: Kind,
    task: Option<Task>,
) -> Result<Cell, Fault> {
    let (block, old) = (one.block(), kind_of(source));
    match (old, kind) {
        (Kind::Chart, Kind::Chart) | (Kind::Model, Kind::Model) => return Ok(Cell::default()),
        // Only its opening was wrong.
        (_, Kind::Model) if source.has(Opt::States) => {
            source.set_kind(kind);
            return Ok(Cell::default());
        }
        (Kind::Model, _) | (_, Kind::Model) => {
            let fault = Fault::new(
                "a model has sentences where a figure has cells, so neither can become the other",
            );
            return Err(fault.hint("add a new cell, and choose the model as the figure's rule"));
        }
        // Its file and its rows are no pattern.
        (Kind::Chart, _) => drop_pattern(source),
        _ => {}
    }
    let options = &block.options;
    let task = task.unwrap_or(task_of(source));
    let takes = |option: Opt| {
        option.row().kinds.contains(&kind) && (kind != Kind::Exercise || task.takes(option))
    };
    if (old, task_of(source)) != (kind, task) {
        keep_random_cells(one, source);
    }

    let mut shift = Cell::default();
    let starts_empty = kind == Kind::Exercise && task == Task::Design;
    let becomes_match = kind == Kind::Exercise && task == Task::Match && options.random.is_none();
    if becomes_match && !source.has(Opt::Patterns) {
        drop_pattern(source);
        source.set(Opt::Patterns, "blinker; toad; glider");
    } else if !takes(Opt::Pattern) || (starts_empty && task_of(source) != task) {
        drop_pattern(source);
        if takes(Opt::Patterns) && !starts_empty {
            let listed = block.line(Opt::Patterns).or(block.line(Opt::Pattern));
            source.set(
                Opt::Patterns,
                listed.map_or("block; blinker; glider", |it| &it.value),
            );
        }
    } else if let Ok(given) = one.cells() {
        let cells = &given.drawing.pattern;
        if options.random.is_some() && !takes(Opt::Random) {
            shift = write_out(one, source, &given, cells)?;
        } else if !given.drawing.unknown.is_empty() && kind != Kind::Solve {
            shift = draw(one, source, cells)?;
        }
    }

    // Two options may share a name, and then mean different things.
    let old_task = task_of(source);
    let was_meant = |option: Opt| old.option_under(old_task, option.name()) == Some(option);
    for option in old.options().filter(|&it| was_meant(it) && !takes(it)) {
        source.remove(&[option]);
    }
    source.set_kind(kind);
    if kind == Kind::Exercise && task != task_of(source) {
        source.set(Opt::Task, task.name());
    }
    if let Some(last) = options.generation.filter(|&last| last > 0)
        && !takes(Opt::Generation)
        && takes(Opt::Generations)
        && kind != Kind::Exercise
    {
        source.set(Opt::Generations, last);
    }
    if let Some(first) = options.patterns.iter().flatten().next()
        && takes(Opt::Pattern)
        && !starts_empty
        && !has_pattern(source)
    {
        source.set(Opt::Pattern, &first.value.name);
    }
    if kind == Kind::Spacetime {
        make_elementary(one, source);
    }
    drop_chance(source);
    add_what_is_needed(one, source, kind, starts_empty);
    Ok(shift)
}

/// Under any other rule, the block starts anew from one cell under Rule 30.
fn make_elementary(one: &OneBlock, source: &mut BlockSource) {
    if one.cells().is_ok_and(|it| it.rule.elementary().is_some()) {
        return;
    }
    drop_pattern(source);
    source.remove(&LISTS);
    source.remove(&[Opt::Grid, Opt::Update]);
    source.set(Opt::Rule, "Rule 30");
}

fn add_what_is_needed(one: &OneBlock, source: &mut BlockSource, kind: Kind, starts_empty: bool) {
    if kind == Kind::Chart {
        return add_chart_data(one, source);
    }
    // It starts from one cell by itself.
    if kind == Kind::Spacetime {
        return;
    }
    let rule = one.rule();
    let model = rule.model().filter(|_| kind.takes_models());
    let is_varied =
        |source: &BlockSource| LISTS.iter().chain(&[Opt::Vary]).any(|&it| source.has(it));
    if let Some(model) = model {
        // It may have come with a pattern that this kind does not take.
        if !source.has(Opt::Rule)
            && !source.has(Opt::Rules)
            && !source.has(Opt::Pattern)
            && one.lesson.settings.rule != rule
        {
            source.set(Opt::Rule, &model.name);
        }
        if matches!(kind, Kind::Compare | Kind::Table | Kind::Sweep) && !is_varied(source) {
            vary_something(source, model);
        }
        // A model's usual grid is too large to be worked by hand.
        if kind == Kind::Exercise
            && !has_pattern(source)
            && !source.has(Opt::Grid)
            && !source.has(Opt::Fill)
        {
            source.set(Opt::Random, "4x4");
        }
    }
    // A glider is nothing to a model.
    let is_given = has_pattern(source) || model.is_some();
    let varies = is_varied(source);
    let mut add = |option: Opt, value: &str| {
        if !source.has(option) {
            source.set(option, value);
        }
    };
    match kind {
        Kind::Solve => add(Opt::Goal, if is_given { "parent" } else { "still-life" }),
        Kind::Compare | Kind::Table if !varies => add(Opt::Rules, "Life; HighLife"),
        Kind::Exercise if starts_empty => add(Opt::Class, "still life"),
        Kind::Define => {
            let fences = &one.lesson.fences;
            let is_free = |id: &String| fences.iter().all(|it| it.id() != Some(id.as_str()));
            let id = (1..).map(|n| format!("pattern-{n}")).find(is_free);
            add(Opt::Id, &id.unwrap_or_default());
        }
        _ => {}
    }
    if !is_given && needs_pattern(kind) && kind != Kind::Solve && !starts_empty {
        add(Opt::Pattern, Opt::Pattern.row().example);
    }
}

/// The nearest table above that has an id, or else some rows to type over.
fn add_chart_data(one: &OneBlock, source: &mut BlockSource) {
    let above = one.lesson.fences[..one.index].iter().rev();
    let mut tables = above.filter(|fence| fence.kind == Kind::Table.name());
    match tables.find_map(|fence| fence.id()) {
        Some(id) => source.set(Opt::From, id),
        None => source.pattern = SAMPLE_ROWS.lines().map(|it| source.line(it)).collect(),
    }
}

/// The cards for a rule and for a neighbourhood take a pattern only for its rule.
pub fn needs_pattern(kind: Kind) -> bool {
    Opt::Pattern.row().kinds.contains(&kind) && !matches!(kind, Kind::Rules | Kind::Neighbourhood)
}

/// Only making the figure shows that, say, an animation's frames are too many for a filmstrip.
pub fn drop_refused_options(notebook: &Notebook, at: &BlockAt, source: &mut BlockSource) {
    let is_essential = |name: &str| {
        let others = [
            Opt::From,
            Opt::Place,
            Opt::Task,
            Opt::Goal,
            Opt::Id,
            Opt::Rule,
            Opt::Set,
            Opt::Mix,
            Opt::Fill,
            Opt::Vary,
        ];
        let words = [Opt::Caption, Opt::Prompt, Opt::Hint, Opt::Alt, Opt::Expect];
        let mut kept = ORIGINS.iter().chain(&LISTS).chain(&others).chain(&words);
        kept.any(|option| option.name() == name)
    };
    for _ in 0..MAX_DROPPED {
        let trial = at.with_source(&source.to_string());
        let span = trial.span();
        let blamed = trial.lesson.inspect(notebook, |made: &Inspection| {
            let fences = made.lesson.fences.iter();
            let own = fences.filter(|fence| span.contains(&fence.span.start));
            let mut lines = own.flat_map(|fence| &fence.options);
            let line = lines.find(|line| {
                let place = line.name_span.start..=line.value_span.end;
                let errors = made.diagnostics.iter().filter(|found| found.is_error());
                let mut spans = errors.filter_map(|found| found.fault.span.as_ref());
                !is_essential(&line.name) && spans.any(|span| place.contains(&span.start))
            });
            line.map(|line| line.name.clone())
        });
        match blamed {
            Ok(Some(name)) if kind_of(source).option(&name).is_some() => source.set_all(&name, &[]),
            _ => return,
        }
    }
}
