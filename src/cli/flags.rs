//! Flags that stand for a block's options. They and their help come from the table of options.

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::block::{Input, Kind, Opt};

/// The values that were given, in the table's order.
pub struct OptionFlags<const FOR_SOLVE: bool>(pub Vec<(Opt, String)>);

pub type FigureFlags = OptionFlags<false>;
pub type SolveFlags = OptionFlags<true>;

fn options(for_solve: bool) -> impl Iterator<Item = Opt> {
    let is_flag = move |option: &Opt| {
        let row = option.row();
        row.is_flag && (row.kinds == [Kind::Solve]) == for_solve
    };
    Opt::ALL.iter().copied().filter(is_flag)
}

/// An option's help, with the values that it takes.
pub fn help(help: &str, input: &Input, example: &str, repeats: bool) -> String {
    let values = match input {
        Input::Switch => String::new(),
        Input::OneOf { choices } => format!(" [one of: {}]", choices.join(", ")),
        Input::AnyOf { choices } => format!(" [any of: {}]", choices.join(", ")),
        Input::Whole { least, most } => format!(" [{least} to {most}]"),
        _ => format!(" [example: {example}]"),
    };
    format!(
        "{help}{values}{}",
        if repeats { " [repeatable]" } else { "" }
    )
}

pub fn help_for(option: Opt) -> String {
    help(
        option.help(),
        &option.input(),
        option.row().example,
        option.repeats(),
    )
}

fn flag(option: Opt) -> Arg {
    let (name, input) = (option.name(), option.input());
    let flag = Arg::new(name)
        .long(name)
        .help(help_for(option))
        .help_heading("Block options")
        .action(if option.repeats() {
            ArgAction::Append
        } else {
            ArgAction::Set
        })
        .short(matches!(option, Opt::Generation | Opt::SearchGenerations).then_some('g'));
    match input {
        Input::Switch => flag
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
        Input::Whole { .. } | Input::Generation => flag.value_name("N").allow_hyphen_values(true),
        Input::Size => flag.value_name("WxH"),
        _ => flag.value_name("VALUE").allow_hyphen_values(true),
    }
}

impl<const FOR_SOLVE: bool> clap::Args for OptionFlags<FOR_SOLVE> {
    fn augment_args(command: Command) -> Command {
        command.args(options(FOR_SOLVE).map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const FOR_SOLVE: bool> clap::FromArgMatches for OptionFlags<FOR_SOLVE> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for option in options(FOR_SOLVE) {
            let values = matches
                .get_many::<String>(option.name())
                .into_iter()
                .flatten();
            given.extend(values.map(|value| (option, value.clone())));
        }
        Ok(Self(given))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
