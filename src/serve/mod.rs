//! Watches a course, rebuilds what an edit affects, and serves the pages to this computer alone.
//!
//! Pages are rebuilt on the calling thread. PDFs follow on threads of their own and have their own
//! ledger, so they never hold a page up. The files on disk are those of `lifedoc build`: what makes a
//! page reload is added as it is served.

mod bulletin;
mod http;
mod site;
mod watch;

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use self::bulletin::Bulletin;
use self::site::Site;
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
    let (listener, address) = http::listen(port)?;
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(rayon::current_num_threads().div_ceil(2))
        .build()
        .map_err(|error| Fault::new(format!("cannot start the preview: {error}")))?;
    let (studio, bulletin) = (Studio::default(), Arc::new(Bulletin::new(options.handouts)));
    let pages = Options {
        handouts: false,
        ..options.clone()
    };
    let make_pages = || {
        let start = Instant::now();
        bulletin.begin_pages();
        // An open page need not wait for the other lessons.
        let report = build(&pages, &studio, &|_, _, _| bulletin.touch());
        bulletin.post_pages(&report);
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
        bulletin: bulletin.clone(),
    };
    thread::spawn(move || http::answer(&listener, move |target| site.respond(target)));
    tell(Event::Listening(address));

    thread::scope(|scope| {
        if options.handouts {
            scope.spawn(|| pool.install(|| make_handouts(options, &studio, &bulletin, tell)));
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

fn make_handouts(options: &Options, studio: &Studio, bulletin: &Bulletin, tell: Listener) {
    let options = Options {
        figures: false,
        pages: false,
        ..options.clone()
    };
    loop {
        let round = bulletin.await_lull(LULL);
        let report = build(&options, studio, &|_, _, _| {});
        tell(Event::Handouts(
            &bulletin.post_handouts(round, report.diagnostics),
            report.removed,
        ));
        print::forget_old_layouts(1);
    }
}
