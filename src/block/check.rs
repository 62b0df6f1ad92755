//! Says what is wrong with a block's kind, its layout or the name of an option, and what was meant.

use super::table::{Kind, Opt, Task};
use crate::diagnostic::{Diagnostic, Fault};
use crate::lesson::{Fence, OptionLine, keyword, option_name};
use crate::life::model::is_sentence;
use crate::life::{catalogue, formats};

pub const MAX_OPTIONS: usize = 500;
const MAX_VALUE: usize = 4000;
/// What people write, and the option that they want.
const SYNONYMS: [(&str, Opt); 10] = [
    ("speed", Opt::Fps),
    ("size", Opt::View),
    ("title", Opt::Caption),
    ("steps", Opt::Generations),
    ("frames", Opt::Generations),
    ("name", Opt::Id),
    ("question", Opt::Prompt),
    ("table", Opt::From),
    ("data", Opt::DataFile),
    ("type", Opt::Style),
];

fn kind_names() -> impl Iterator<Item = &'static str> {
    Kind::ALL
        .iter()
        .map(|kind| kind.name())
        .filter(|name| !name.is_empty())
}

pub fn unknown_kind(written: &str) -> Fault {
    let fault =
        Fault::new(format!("unknown kind of block `{written}`")).suggest(written, kind_names());
    if catalogue::find(written).is_ok() {
        fault.hint(format!(
            "to show that pattern, write `pattern: {written}` on the next line"
        ))
    } else if written.contains([' ', ':', '=']) {
        fault.hint("only the kind goes after `life`; options go on the lines below")
    } else {
        fault.hint(format!(
            "the kinds are {}",
            kind_names().collect::<Vec<_>>().join(", ")
        ))
    }
}

/// Faults that keep the pattern from being read: the block is oversized, or an option has strayed
/// into the pattern, where RLE would take it for a comment.
pub fn layout(fence: &Fence, kind: Kind, is_modelled: bool) -> Vec<Fault> {
    let too_long = fence
        .options
        .iter()
        .find(|line| line.value.len() > MAX_VALUE);
    if let Some(line) = fence.options.get(MAX_OPTIONS).or(too_long) {
        let fault = Fault::new(format!(
            "a block holds up to {MAX_OPTIONS} options of up to {MAX_VALUE} characters"
        ));
        return vec![
            fault
                .at(line.name_span.clone())
                .hint("split the block, or put long text in the prose"),
        ];
    }
    let mut faults = Vec::new();
    let mut offset = 0;
    for line in fence.pattern.text.split_inclusive('\n') {
        if let Some(fault) = stray_line(line, kind, is_modelled, offset == 0) {
            faults.push(fault.at(fence.pattern.span(offset..offset + line.trim_end().len())));
        }
        offset += line.len();
    }
    faults
}

fn stray_line(line: &str, kind: Kind, is_modelled: bool, is_first: bool) -> Option<Fault> {
    // Notes on a pattern of Life may start with a word such as "set", and always could.
    let option = |name: &str| {
        kind.option(name)
            .filter(|it| is_modelled || !Opt::OF_MODELS.contains(it))
    };
    if kind == Kind::Model && is_sentence(line) {
        return None;
    }
    if let Some(name) = option_name(line)
        && option(&keyword(name)).is_some()
    {
        let fault = Fault::new(format!("`{name}` comes after the pattern's first line"));
        return Some(fault.hint("options go first, each on one line, and then the pattern"));
    }
    // A chart's first heading may be `x`.
    if !is_first || kind == Kind::Chart || formats::is_opening(line) {
        return None;
    }
    let words = keyword(line);
    if kind == Kind::Automatic && kind_names().any(|name| name == words) {
        let fault = Fault::new("the block's kind is on the wrong line");
        return Some(fault.hint(format!("it goes on the line above: ```life {words}")));
    }
    let option = option(words.split([' ', '=']).next()?.trim())?;
    Some(Fault::new("an option needs a colon").hint(format!("write it as `{}: …`", option.name())))
}

/// For a line whose name is none of this kind's options.
pub fn foreign_option(line: &OptionLine, kind: Kind) -> Diagnostic {
    let (name, opening) = (line.name.as_str(), kind.opening());
    let fault = |cause: String| Fault::new(cause).at(line.name_span.clone());
    let meant = |option: Opt| format!("did you mean `{}`?", option.name());
    let synonym = SYNONYMS
        .iter()
        .filter(|(written, _)| *written == name)
        .find_map(|(_, wanted)| kind.option(wanted.name()));
    let owners: Vec<&Kind> = Kind::ALL
        .iter()
        .filter(|other| other.option(name).is_some())
        .collect();
    if owners.is_empty() {
        let own: Vec<&str> = kind.options().map(Opt::name).collect();
        let known = own
            .iter()
            .copied()
            .chain(Opt::ALL.iter().map(|option| option.name()));
        let fault = fault(format!("unknown option `{name}`"));
        let fault = match synonym {
            Some(wanted) => fault.hint(meant(wanted)),
            None => fault.suggest(name, known),
        };
        return fault
            .hint(format!("`{opening}` takes {}", own.join(", ")))
            .into();
    }
    let pair = [Opt::Generation.name(), Opt::Generations.name()];
    if pair.contains(&name)
        && let Some(twin) = pair.iter().find_map(|other| kind.option(other))
    {
        return fault(format!("`{opening}` takes `{}`, not `{name}`", twin.name()))
            .hint(meant(twin))
            .into();
    }
    let hint = match (synonym, &owners[..]) {
        (Some(wanted), _) => meant(wanted),
        (None, [owner]) => format!(
            "open the block with `{}`, or remove this line",
            owner.opening()
        ),
        _ => "remove this line".into(),
    };
    let fault = fault(format!("`{name}` does nothing in `{opening}`")).hint(hint);
    // Shown as a figure, an exercise or a puzzle would give its answer away.
    if [Opt::Task.name(), Opt::Goal.name()].contains(&name) {
        Diagnostic::error(fault)
    } else {
        Diagnostic::warning(fault)
    }
}

/// For an option that only other tasks take.
pub fn foreign_to_task(line: &OptionLine, option: Opt, task: Task) -> Diagnostic {
    let fault = Fault::new(format!(
        "the task `{}` has no use for `{}`",
        task.name(),
        line.name
    ))
    .at(line.name_span.clone());
    if option == Opt::Patterns {
        Diagnostic::error(fault.hint("it is about one pattern: use `pattern:`"))
    } else {
        Diagnostic::warning(fault.hint("remove this line, or choose another `task`"))
    }
}
