//! Two forest fires with chance on 1024×1024 cells, beside the same in NumPy.

use std::path::Path;

use crate::measure::{Outcome, best, lifedoc, line, once, peak_memory, peer, race, verdict};

const GENERATIONS: u32 = 1000;
const TARGET: f64 = 10.0;
/// The two throw different dice, so their trees agree only this nearly.
const TOLERANCE: f64 = 0.1;
const MOST_BYTES: f64 = 4.0;

pub fn fire(_: &Path) -> Outcome {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/fire");
    let has_numpy =
        peer("python3", &folder, "-m numpy.version").is_some_and(|mut it| once(&mut it).is_ok());
    if !has_numpy {
        eprintln!("NumPy is not installed, so nothing is compared with it");
    }
    for name in ["front", "regrowth"] {
        let run = format!("run --rule {name}.txt -g {GENERATIONS}");
        let ours = best(
            &mut lifedoc(&folder, &format!("{run} --to population")),
            |_| Ok(()),
        )?;
        let mut theirs = None;
        if has_numpy
            && let Some(mut numpy) =
                peer("python3", &folder, &format!("fire.py {name} {GENERATIONS}"))
        {
            let numpy = best(&mut numpy, |_| Ok(()))?;
            let json = once(&mut lifedoc(&folder, &format!("{run} --json")))?.output;
            let trees = serde_json::from_str::<serde_json::Value>(&json)?["cells"]["tree"].as_f64();
            let (trees, peers) = (
                trees.ok_or("no trees were counted")?,
                numpy.output.trim().parse::<f64>()?,
            );
            if (trees / peers - 1.0).abs() > TOLERANCE {
                return Err(format!("{trees} trees are left, but {peers} in NumPy").into());
            }
            theirs = Some(("NumPy", numpy.seconds));
        }
        race(
            &format!("1024x1024 fire, {name}, 1,000 generations"),
            ours.seconds,
            theirs,
            TARGET,
        );
    }
    memory(&folder)
}

/// What a process takes beyond one that runs a tiny grid.
fn memory(folder: &Path) -> Outcome {
    let peak = |side: u32, generations: u32| {
        let run = format!(
            "run --rule regrowth.txt --grid box{side}x{side} -g {generations} --to population"
        );
        peak_memory(&mut lifedoc(folder, &run))
    };
    if let Some((large, small)) = peak(1024, GENERATIONS)?.zip(peak(16, 100 * GENERATIONS)?) {
        let bytes = (large - small) * 1e6 / (1024.0 * 1024.0);
        let target = verdict(&format!("under {MOST_BYTES} B"), bytes < MOST_BYTES);
        line([
            "Its peak memory for each cell",
            &format!("{bytes:.1} B"),
            "",
            "",
            &target,
        ]);
    }
    Ok(())
}
