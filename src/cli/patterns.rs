//! `lifedoc patterns`: the catalogue as a table.

use super::terminal;
use crate::diagnostic::Diagnostic;
use crate::life::catalogue::{self, Entry};

const EXAMPLES: &str = "\
Examples:
  lifedoc patterns                 The whole catalogue
  lifedoc patterns spaceship       One class
  lifedoc patterns gosper          By name or discoverer
  lifedoc run pulsar --to cells    Draw one of them";

/// List the patterns that can be used by name
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only those with this in their name, class, rule, discoverer or year
    word: Vec<String>,
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let entries = catalogue::search(&args.word.join(" "))?;
    let heading = [
        "Name",
        "Class",
        "Period",
        "Cells",
        "Size",
        "Found",
        "Also called",
    ]
    .map(String::from);
    let rows: Vec<_> = std::iter::once(heading)
        .chain(entries.into_iter().map(row))
        .collect();
    terminal::output(|out| terminal::write_table(out, &rows))
}

fn row(entry: &Entry) -> [String; 7] {
    let bounds = entry.pattern.bounds().unwrap_or_default();
    let found = [
        entry.year.map(|year| year.to_string()),
        entry.discoverer.map(String::from),
    ];
    let rule = entry
        .rule
        .name()
        .map_or_else(|| entry.rule.to_string(), String::from);
    [
        if entry.rule.is_life() {
            entry.name.into()
        } else {
            format!("{} ({rule})", entry.name)
        },
        entry.class.into(),
        entry
            .period
            .map(|period| period.to_string())
            .unwrap_or_default(),
        entry.pattern.population().to_string(),
        format!("{}x{}", bounds.width, bounds.height),
        found.into_iter().flatten().collect::<Vec<_>>().join(", "),
        entry.aliases.join(", "),
    ]
}
