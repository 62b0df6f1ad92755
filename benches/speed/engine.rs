//! `lifedoc run` beside bgolly, each reading the same file.

use std::fs;
use std::path::{Path, PathBuf};

use crate::measure::{Outcome, best, lifedoc, peer, race};

const FILE: &str = "pattern.rle";
/// Where Debian keeps Golly's patterns. `GOLLY_PATTERNS` names another folder.
const GOLLY_PATTERNS: &str = "/usr/share/golly/Patterns";

pub fn torus(folder: &Path) -> Outcome {
    let run = Run {
        generations: 1000,
        every: false,
        algorithm: "QuickLife",
        target: 40.0,
    };
    run.compare(
        "1024x1024 torus, 50% soup, 1,000 generations",
        folder,
        &soup(1024, "B3/S23:T1024,1024"),
    )
}

pub fn plane(folder: &Path) -> Outcome {
    let run = Run {
        generations: 1000,
        every: false,
        algorithm: "QuickLife",
        target: 5.0,
    };
    run.compare(
        "2048x2048 soup on the plane, 1,000 generations",
        folder,
        &soup(2048, "B3/S23"),
    )
}

pub fn jump(folder: &Path) -> Outcome {
    let run = Run {
        generations: 1 << 30,
        every: false,
        algorithm: "HashLife",
        target: 3.0,
    };
    run.compare(
        "256x256 soup to generation 2^30",
        folder,
        &soup(256, "B3/S23"),
    )
}

pub fn acorn(folder: &Path) -> Outcome {
    let run = Run {
        generations: 5206,
        every: true,
        algorithm: "QuickLife",
        target: 2.0,
    };
    run.compare(
        "Acorn, population at each of 5,206 generations",
        folder,
        "x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!\n",
    )
}

pub fn hexadecimal(folder: &Path) -> Outcome {
    from_golly(folder, "HashLife/hexadecimal.mc.gz", 0, 1.0)
}

pub fn galaxy(folder: &Path) -> Outcome {
    from_golly(folder, "HashLife/metapixel-galaxy.mc.gz", 20, 3.0)
}

pub fn metagun(folder: &Path) -> Outcome {
    from_golly(folder, "HashLife/metapixel-p216-gun.mc.gz", 16, 2.0)
}

pub fn switch_engines(folder: &Path) -> Outcome {
    from_golly(folder, "Life/Breeders/switch-engine-breeder.rle", 20, 1.5)
}

pub fn breeder(folder: &Path) -> Outcome {
    from_golly(folder, "Life/Breeders/breeder.lif", 24, 1.0)
}

/// One of Golly's own patterns, to generation 2^`power`.
fn from_golly(folder: &Path, pattern: &str, power: u32, target: f64) -> Outcome {
    let patterns = std::env::var_os("GOLLY_PATTERNS").unwrap_or(GOLLY_PATTERNS.into());
    let path = PathBuf::from(patterns).join(pattern);
    let name = pattern.rsplit('/').next().unwrap_or(pattern);
    if !path.is_file() {
        println!("{name} is skipped: set GOLLY_PATTERNS to Golly's Patterns folder");
        return Ok(());
    }
    fs::copy(path, folder.join(name))?;
    let run = Run {
        generations: 1 << power,
        every: false,
        algorithm: "HashLife",
        target,
    };
    let work = match power {
        0 => format!("{name}, generation 1"),
        _ => format!("{name} to generation 2^{power}"),
    };
    run.compare_file(&work, folder, name)
}

struct Run {
    generations: u64,
    /// Whether each generation's population is printed, or only the last.
    every: bool,
    algorithm: &'static str,
    target: f64,
}

impl Run {
    fn compare(self, work: &str, folder: &Path, rle: &str) -> Outcome {
        fs::write(folder.join(FILE), rle)?;
        self.compare_file(work, folder, FILE)
    }

    fn compare_file(self, work: &str, folder: &Path, file: &str) -> Outcome {
        let Self {
            generations,
            every,
            algorithm,
            target,
        } = self;
        let (format, step) = if every {
            ("csv", 1)
        } else {
            ("population", generations)
        };
        let ours = best(
            &mut lifedoc(
                folder,
                &format!("run {file} -g {generations} --to {format}"),
            ),
            |_| Ok(()),
        )?;
        let bgolly = peer(
            "bgolly",
            folder,
            &format!("-a {algorithm} -m {generations} -i {step} {file}"),
        );
        let theirs = bgolly
            .map(|mut bgolly| best(&mut bgolly, |_| Ok(())))
            .transpose()?;
        if let Some(theirs) = &theirs {
            // Ours are `5,12` or `12`, and bgolly's are `1,005: 1,012`.
            let found = numbers(
                ours.output
                    .lines()
                    .filter_map(|line| line.rsplit(',').next()),
            );
            let expected = numbers(
                theirs
                    .output
                    .lines()
                    .filter_map(|line| Some(line.split_once(": ")?.1)),
            );
            let count = if every { generations as usize + 1 } else { 1 };
            if found.len() != count || !expected.ends_with(&found) {
                return Err(format!(
                    "the populations differ: ours end in {:?}, bgolly's in {:?}",
                    found.last(),
                    expected.last()
                )
                .into());
            }
        }
        race(
            work,
            ours.seconds,
            theirs.map(|run| (algorithm, run.seconds)),
            target,
        );
        Ok(())
    }
}

fn numbers<'a>(fields: impl Iterator<Item = &'a str>) -> Vec<u64> {
    fields
        .filter_map(|field| field.trim().replace(',', "").parse().ok())
        .collect()
}

/// A square in which each cell is alive by the toss of a seeded coin, in lines of RLE as Golly
/// writes them.
fn soup(side: usize, rule: &str) -> String {
    let mut state = 1970u64;
    // The top bit of Knuth's MMIX generator.
    let mut coin = || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        if state >> 63 == 1 { 'o' } else { 'b' }
    };
    let mut lines = vec![
        format!("x = {side}, y = {side}, rule = {rule}"),
        String::new(),
    ];
    for y in 1..=side {
        let row: Vec<char> = (0..side).map(|_| coin()).collect();
        let runs = row.chunk_by(char::eq).map(|run| {
            if run.len() == 1 {
                run[0].into()
            } else {
                format!("{}{}", run.len(), run[0])
            }
        });
        for item in runs.chain([String::from(if y == side { "!" } else { "$" })]) {
            match lines
                .last_mut()
                .filter(|line| line.len() + item.len() <= 70)
            {
                Some(line) => line.push_str(&item),
                None => lines.push(item),
            }
        }
    }
    lines.join("\n") + "\n"
}
