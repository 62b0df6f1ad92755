//! Arguments, progress and printing.

mod blocks;
mod build;
mod class_set;
mod edit;
mod flags;
mod handed_files;
mod identify;
mod init;
mod input;
mod mark;
mod model_file;
mod patterns;
mod quoting;
mod render;
mod run;
mod serve;
mod solve;
mod terminal;
mod world_args;

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  lifedoc edit                     Write and print in your browser
  lifedoc init lessons --course    Start from the bundled course
  lifedoc build lessons --open     Make its pages and handouts
  lifedoc serve lessons --open     See each edit at once
  lifedoc mark quiz.md handed-in   Mark what a class has handed in
  lifedoc identify acorn           Say what a pattern does";

#[derive(Parser)]
#[command(name = "lifedoc", version, about, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Edit(edit::Args),
    Build(build::Args),
    Check(build::CheckArgs),
    Serve(serve::Args),
    Mark(mark::Args),
    Init(init::Args),
    Render(Box<render::Args>),
    Run(run::Args),
    Identify(identify::Args),
    Solve(solve::Args),
    Patterns(patterns::Args),
    Blocks(blocks::Args),
    /// Print a script that completes lifedoc's commands in a shell
    #[command(after_help = "Example:\n  lifedoc completions bash >> ~/.bashrc")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the `lifedoc` command with this process's arguments.
///
/// The status is 0 on success, 1 for a fault in the input and 2 for wrong usage.
pub fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|mut error| {
        if let Some(hint) = quoting::hint() {
            let tips = ContextValue::StyledStrs(vec![hint.into()]);
            error.insert(ContextKind::Suggested, tips);
        }
        error.exit()
    });
    let outcome = match cli.command {
        Command::Edit(args) => edit::execute(args),
        Command::Build(args) => build::execute(args),
        Command::Check(args) => build::check(args),
        Command::Serve(args) => serve::execute(args),
        Command::Mark(args) => mark::execute(args),
        Command::Init(args) => init::execute(args),
        Command::Render(args) => render::execute(*args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "lifedoc", &mut script);
            terminal::output(|out| out.write_all(&script))
        }
        Command::Run(args) => run::execute(args),
        Command::Identify(args) => identify::execute(args),
        Command::Solve(args) => solve::execute(args),
        Command::Patterns(args) => patterns::execute(args),
        Command::Blocks(args) => blocks::execute(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(mut diagnostic) => {
            quoting::correct_hints(&mut diagnostic.fault);
            terminal::report(&diagnostic);
            ExitCode::FAILURE
        }
    }
}
