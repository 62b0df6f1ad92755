//! `lifedoc edit`.

use std::path::PathBuf;

use super::build::open;
use super::terminal;
use crate::diagnostic::Diagnostic;
use crate::edit::edit;

/// Write, draw and print lessons in your browser
#[derive(clap::Args)]
pub struct Args {
    /// The course's folder, or one of its lessons
    #[arg(default_value = "lessons")]
    path: PathBuf,
    /// The port to listen on, or the next free one; 0 takes any
    #[arg(long, value_name = "N", default_value_t = 8423)]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    Ok(edit(&args.path, args.port, |url| {
        let _ = terminal::output(|out| writeln!(out, "{url}"));
        if !args.no_open {
            open(url);
        }
    })?)
}
