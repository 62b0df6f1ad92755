//! `lifedoc edit`.

use std::path::PathBuf;

use super::build::open;
use super::terminal;
use crate::diagnostic::Diagnostic;
use crate::edit::{Listening, edit};

const EXAMPLES: &str = "\
Examples:
  lifedoc edit                         The folder `lessons`, which is made if need be
  lifedoc edit year-9/glider.md        One lesson, in its course
  lifedoc edit --port 4000 --no-open   At another address, which you open yourself";

/// Write, draw and print lessons in your browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The course's folder, or one of its lessons; it is made if it does not exist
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
    Ok(edit(&args.path, args.port, |Listening { socket, url }| {
        if ![0, socket.port()].contains(&args.port) {
            terminal::say(&format!(
                "Port {} is busy, so the notebook is on port {}.",
                args.port,
                socket.port()
            ));
        }
        let _ = terminal::output(|out| writeln!(out, "{url}"));
        let place = std::path::absolute(&args.path).unwrap_or_else(|_| args.path.clone());
        terminal::say(&format!(
            "Your notebook is at that address, and saves to {}.\n\
             Keep this window open while you work; Ctrl+C stops lifedoc.",
            place.display()
        ));
        if !args.no_open {
            open(url);
        }
    })?)
}
