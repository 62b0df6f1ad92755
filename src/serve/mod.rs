//! Watches a course, rebuilds what an edit affects, and serves the pages to this computer alone.
//!
//! Pages are rebuilt on the calling thread. PDFs follow on threads of their own and have their own
//! manifest, so they never hold a page up. The files on disk are those of `lifedoc build`: what
//! makes a page reload is added as it is served.

mod additions;
mod http;
mod news;
mod site;
mod status;
mod watch;

use std::net::SocketAddr;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

pub use self::http::{Connections, Server, status_response};

use self::site::Site;
use self::status::BuildStatus;
use self::watch::Watcher;
use crate::build::{Build, BuildOptions, build, new_cache};
use crate::compile::forget_unused;
use crate::diagnostic::{Diagnostic, Fault};
use crate::export::pdf;
use crate::output::Medium;
use crate::runner::Cache;

/// PDFs wait for a pause this long in the saving, so that they leave the processor to the pages.
const PAUSE_BEFORE_PDFS: Duration = Duration::from_millis(400);
/// What no rebuild has used for this many is forgotten. Fewer would slow a return to another
/// lesson.
const REMEMBERED_BUILDS: usize = 8;

pub enum Event<'a> {
    /// The first pages are ready at this address.
    Listening(SocketAddr),
    Pages(&'a Build, Duration),
    /// What making the PDFs found that making the pages did not, and that build.
    Handouts(&'a [Diagnostic], &'a Build),
}

type Listener<'a> = &'a (dyn Fn(Event) + Sync);

/// Returns only if the preview cannot start.
pub fn serve(options: &BuildOptions, port: u16, tell: Listener) -> Result<(), Diagnostic> {
    let root = options.course_root()?;
    // Serving a folder that holds the lessons would publish their answers.
    options.output_apart_from(&root)?;
    let output = options.output.clone().unwrap_or_default();
    let server = Server::bind(port)?;
    let address = server.address();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(rayon::current_num_threads().div_ceil(2))
        .build()
        .map_err(|error| Fault::new(format!("cannot start the preview: {error}")))?;
    let pages = BuildOptions {
        notes_inputs: true,
        ..only(Medium::Web, options)
    };
    let handouts = only(Medium::Print, options);
    let has_handouts = !handouts.request.exporters.is_empty();
    let (cache, status) = (new_cache(), Arc::new(BuildStatus::new(has_handouts)));
    let mut watcher = Watcher::new(output.clone());
    let make_pages = |watcher: &mut Watcher| {
        let start = Instant::now();
        status.begin_pages();
        // An open page need not wait for the other lessons.
        let build = build(&pages, &cache, &|_, _, _| status.notify_change());
        status.finish_pages(&build);
        tell(Event::Pages(&build, start.elapsed()));
        // While the course is missing, what it last had is watched.
        if let Some(inputs) = build.inputs {
            watcher.watch(inputs);
        }
    };

    make_pages(&mut watcher);
    let site = Site {
        output,
        course: root,
        status: status.clone(),
    };
    thread::spawn(move || server.run(site.into_router(), Connections::Brief));
    tell(Event::Listening(address));

    thread::scope(|scope| {
        if has_handouts {
            scope.spawn(|| pool.install(|| make_handouts(&handouts, &cache, &status, tell)));
        }
        loop {
            for _ in 0..REMEMBERED_BUILDS {
                watcher.wait();
                make_pages(&mut watcher);
            }
            forget_unused(&cache);
        }
    })
}

/// The same options, with the exporters of one medium.
fn only(medium: Medium, options: &BuildOptions) -> BuildOptions {
    let mut options = options.clone();
    options
        .request
        .exporters
        .retain(|&exporter| Medium::of_exporter(exporter) == medium);
    options
}

fn make_handouts(options: &BuildOptions, cache: &Cache, status: &BuildStatus, tell: Listener) {
    loop {
        let round = status.wait_for_pause(PAUSE_BEFORE_PDFS);
        let build = build(options, cache, &|_, _, _| {});
        let found = status.finish_handouts(round, build.report.diagnostics.clone());
        tell(Event::Handouts(&found, &build));
        pdf::forget_old_layouts(1);
    }
}
