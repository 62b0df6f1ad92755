//! From a click on a cell of the notebook to the new figure, in a browser.

use std::env;
use std::path::Path;

use crate::measure::{Outcome, line, once, peer, program, verdict};

const SCRIPT: &str = "--test-reporter=tap tests/browser/measure-notebook.mjs";

pub fn notebook(_: &Path) -> Outcome {
    measure("Click", None, 50.0)?;
    match env::var("SITE") {
        Ok(site) => measure("Click in WebAssembly", Some(&site), 150.0),
        Err(_) => {
            eprintln!("`SITE` names no static site, so WebAssembly is not timed");
            Ok(())
        }
    }
}

/// `most` is for the median, in milliseconds.
fn measure(work: &str, site: Option<&str>, most: f64) -> Outcome {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    if !project.join(".ci/node_modules").exists() {
        eprintln!("`npm --prefix .ci ci` has not been run, so no browser is timed");
        return Ok(());
    }
    let Some(mut node) = peer("node", project, SCRIPT) else {
        return Ok(());
    };
    node.env("LIFEDOC", program())
        .env("SITE", site.unwrap_or_default());
    let output = once(&mut node)?.output;
    // The script says `# a filmstrip: 31 35 52 ms`, from the quickest click to the slowest.
    let cases = output.lines().filter_map(|line| {
        let line = line.trim().strip_prefix("# ")?.strip_suffix(" ms")?;
        line.split_once(": ")
    });
    let cases: Vec<_> = cases.collect();
    if cases.is_empty() {
        return Err(format!("no clicks were timed:\n{output}").into());
    }
    for (name, times) in cases {
        let times = times.split(' ').map(str::parse);
        let times: Vec<f64> = times.collect::<Result<_, _>>()?;
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        line([
            &format!("{work}: {name}"),
            &format!("{median} ms"),
            &format!("slowest {slowest} ms"),
            "",
            &verdict(&format!("{most} ms"), median <= most),
        ]);
    }
    Ok(())
}
