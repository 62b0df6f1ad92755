//! A lesson with one large table, as pages and PDFs in both editions.

use std::fs;
use std::path::Path;

use crate::measure::{Outcome, best, lifedoc, line, time, verdict};

const MOST_SECONDS: f64 = 1.0;
const FAMILIES: [(&str, usize); 2] = [("polyominoes 8", 369), ("soups 1000 8x8", 1000)];

pub fn families(folder: &Path) -> Outcome {
    for (family, rows) in FAMILIES {
        let lesson = format!("```life table\nid: t\nfamily: {family}\nsort: lifespan\n```\n");
        fs::write(folder.join("a.md"), lesson)?;
        let output = folder.join("output");
        let run = best(&mut lifedoc(folder, "build a.md"), |_| {
            if output.exists() {
                fs::remove_dir_all(&output)?;
            }
            Ok(())
        })?;
        let csv = fs::read_to_string(output.join("figures/a/t.csv"))?;
        if csv.lines().count() != rows + 1 || csv.contains("unknown") {
            return Err(format!("the table of {family} is not whole").into());
        }
        let target = verdict(
            &format!("under {MOST_SECONDS} s"),
            run.seconds < MOST_SECONDS,
        );
        line([
            &format!("A table of {family}"),
            &time(run.seconds),
            "",
            "",
            &target,
        ]);
    }
    Ok(())
}
