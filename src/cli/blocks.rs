//! `lifedoc blocks`: the kinds of block and their options.

use std::io::{self, Write};

use super::{flags, terminal};
use crate::block::{Kind, KindDescription, unknown_kind};
use crate::diagnostic::Diagnostic;
use crate::lesson::keyword;

const EXAMPLES: &str = "\
Examples:
  lifedoc blocks             Every kind
  lifedoc blocks plot        The options of one
  lifedoc blocks life        Those of a block that names no kind
  lifedoc blocks --json      All of it, for a program that makes forms";

/// List the kinds of block, or the options of one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The word after `life`
    kind: Option<String>,
    /// Print one JSON object instead, with each kind's tasks and options
    #[arg(long)]
    json: bool,
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let chosen = match args.kind.as_deref().map(keyword) {
        Some(written) => {
            let name = written
                .strip_prefix("life")
                .unwrap_or(&written)
                .trim_start();
            Some(Kind::named(name).ok_or_else(|| unknown_kind(&written))?)
        }
        None => None,
    };
    if args.json {
        let kinds = Kind::ALL
            .iter()
            .filter(|&&kind| chosen.is_none_or(|chosen| chosen == kind));
        let kinds: Vec<_> = kinds.map(|kind| kind.description()).collect();
        return terminal::output(|out| writeln!(out, "{}", serde_json::json!({ "kinds": kinds })));
    }
    terminal::output(|out| match chosen {
        Some(kind) => write_options(out, &kind.opening(), &kind.description()),
        None => {
            let rows: Vec<_> = Kind::ALL
                .iter()
                .map(|kind| [kind.opening(), kind.help().into()])
                .collect();
            terminal::write_table(out, &rows)
        }
    })
}

fn write_options(out: &mut dyn Write, opening: &str, kind: &KindDescription) -> io::Result<()> {
    writeln!(out, "{opening}: {}\n", kind.help)?;
    let mut rows = Vec::new();
    for option in &kind.options {
        let mut help = flags::help(option.help, &option.input, option.example, option.repeats);
        if !option.tasks.is_empty() {
            help += &format!(" [for: {}]", option.tasks.join(", "));
        }
        rows.push([format!("{}:", option.name), help]);
    }
    terminal::write_table(out, &rows)?;
    if !kind.tasks.is_empty() {
        writeln!(out)?;
        let rows: Vec<_> = kind
            .tasks
            .iter()
            .map(|task| [format!("task: {}", task.name), task.help.into()])
            .collect();
        terminal::write_table(out, &rows)?;
    }
    Ok(())
}
