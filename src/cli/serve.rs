//! `lifedoc serve`.

use std::sync::{Mutex, Once, PoisonError};

use super::build::{FolderArgs, open, report_removal};
use super::terminal;
use crate::compile::{Exporter, Request};
use crate::diagnostic::Diagnostic;
use crate::serve::{Event, serve};

/// More would only scroll the first ones away.
const MOST_SHOWN: usize = 20;

const EXAMPLES: &str = "\
Examples:
  lifedoc serve --open                 The folder `lessons`, in your browser
  lifedoc serve glider.md --open       One lesson
  lifedoc serve --port 4000 --no-pdf   Pages only, at another address";

/// Show lessons in a browser, and update them each time you save
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    folders: FolderArgs,
    /// The port to listen on, or the next free one; 0 takes any
    #[arg(long, value_name = "N", default_value_t = 8323)]
    port: u16,
    /// Make no PDFs
    #[arg(long)]
    no_pdf: bool,
    /// Open the preview in a browser
    #[arg(long)]
    open: bool,
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let mut request = Request::default();
    if args.no_pdf {
        request.exporters = Exporter::WEB.into();
        request.links_to_handouts = false;
    }
    let options = args.folders.options(request);
    let said_of_print = Mutex::new(Vec::new());
    let reminded = Once::new();
    serve(&options, args.port, &|event| match event {
        Event::Listening(address) => {
            if ![0, address.port()].contains(&args.port) {
                terminal::say(&format!(
                    "Port {} is busy, so the preview is on port {}.",
                    args.port,
                    address.port()
                ));
            }
            let url = format!("http://{address}/");
            let _ = terminal::output(|out| writeln!(out, "{url}"));
            terminal::say(
                "Open that address. Its pages change when you save a lesson; Ctrl+C \
                 stops the preview.",
            );
            if args.open {
                open(url);
            }
        }
        Event::Pages(build, time) => {
            let report = &build.report;
            list(&report.diagnostics);
            reminded.call_once(|| terminal::notify(&build.reminders));
            terminal::notify(&report.notices);
            terminal::say(&if report.diagnostics.iter().any(Diagnostic::is_error) {
                "Correct the error and save; until then, pages stay as they last were.".into()
            } else {
                format!("Pages are up to date ({} ms).", time.as_millis())
            });
        }
        Event::Handouts(found, build) => {
            report_removal(build.removed);
            terminal::notify(&build.report.notices);
            // A fault in print alone is said once, not after every save.
            let mut said = said_of_print.lock().unwrap_or_else(PoisonError::into_inner);
            let faults: Vec<_> = found
                .iter()
                .map(|found| found.fault.message.clone())
                .collect();
            if *said != faults {
                list(found);
                *said = faults;
            }
        }
    })
}

fn list(found: &[Diagnostic]) {
    let (errors, warnings): (Vec<_>, Vec<_>) = found.iter().partition(|found| found.is_error());
    terminal::report_first(MOST_SHOWN, &[errors, warnings].concat());
}
