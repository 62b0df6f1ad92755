//! Watches a course, rebuilds what an edit affects, and serves the pages to this computer alone.
//!
//! Pages are rebuilt on the calling thread. PDFs follow on threads of their own and have their own
//! ledger, so they never hold a page up. The files on disk are those of `lifedoc build`: what makes a
//! page reload is added as it is served.

mod http;
mod site;
mod status;
mod watch;

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use self::http::Server;
use self::site::Site;
use self::status::BuildStatus;
use self::watch::Watcher;
use crate::build::{Home, Options, Report, build, forget_unused};
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::Studio;
use crate::handout::print;

/// PDFs wait for a pause this long in the saving, so that they leave the processor to the pages.
const LULL: Duration = Duration::from_millis(400);
/// What no rebuild has used for this many is forgotten. Fewer would slow a return to another lesson.
const REMEMBERED_BUILDS: usize = 8;

pub enum Event<'a> {
    /// The first pages are ready at this address.
    Listening(SocketAddr),
    Pages(&'a Report, Duration),
    /// What making the PDFs found that making the pages did not, and how many old PDFs were removed.
    Handouts(&'a [Diagnostic], usize),
}

type Listener<'a> = &'a (dyn Fn(Event) + Sync);

/// Returns only if the preview cannot start.
pub fn serve(options: &Options, port: u16, tell: Listener) -> Result<(), Diagnostic> {
    let Home { folder, shown, .. } = Home::of(options)?;
    let output = options.output.clone().unwrap_or_default();
    let server = Server::bind(port)?;
    let address = server.address();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(rayon::current_num_threads().div_ceil(2))
        .build()
        .map_err(|error| Fault::new(format!("cannot start the preview: {error}")))?;
    let (studio, status) = (
        Studio::default(),
        Arc::new(BuildStatus::new(options.handouts)),
    );
    let pages = Options {
        handouts: false,
        ..options.clone()
    };
    let make_pages = || {
        let start = Instant::now();
        status.begin_pages();
        // An open page need not wait for the other lessons.
        let report = build(&pages, &studio, &|_, _, _| status.notify_change());
        status.finish_pages(&report);
        (report, start.elapsed())
    };

    // It looks before the first build does, so that no edit falls between them.
    let mut watcher = Watcher::new(options, &folder);
    let (first, time) = make_pages();
    if holds(&output, &folder) {
        // The build has refused this; serving the folder would publish the sources.
        return first.diagnostics.into_iter().next().map_or(Ok(()), Err);
    }
    tell(Event::Pages(&first, time));
    let site = Site {
        output,
        course: shown,
        status: status.clone(),
    };
    thread::spawn(move || server.run(site.into_router()));
    tell(Event::Listening(address));

    thread::scope(|scope| {
        if options.handouts {
            scope.spawn(|| pool.install(|| make_handouts(options, &studio, &status, tell)));
        }
        loop {
            for _ in 0..REMEMBERED_BUILDS {
                watcher.wait();
                let (report, time) = make_pages();
                tell(Event::Pages(&report, time));
            }
            forget_unused(&studio);
        }
    })
}

fn holds(output: &Path, course: &Path) -> bool {
    fs::canonicalize(output).is_ok_and(|output| course.starts_with(output))
}

fn make_handouts(options: &Options, studio: &Studio, status: &BuildStatus, tell: Listener) {
    let options = Options {
        figures: false,
        pages: false,
        ..options.clone()
    };
    loop {
        let round = status.wait_for_pause(LULL);
        let report = build(&options, studio, &|_, _, _| {});
        tell(Event::Handouts(
            &status.finish_handouts(round, report.diagnostics),
            report.removed,
        ));
        print::forget_old_layouts(1);
    }
}
