//! Beside the first release: building its own lessons, and building the program itself.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::builds::{BUILD, cold_memory, copy, remove_output};
use crate::measure::{Outcome, command, line, once, program, race, verdict, within_memory};

const COMMIT: &str = "a993f46";
/// The two programs take turns so often, since the machine's speed drifts.
const TURNS: usize = 7;
const LESSON: &str = "lessons/03-the-four-rules.md";
const SENTENCE: &str = "A cell cannot move.";

/// Both programs, each with a folder that has the first release's lessons.
struct Pair([(PathBuf, PathBuf); 2]);

impl Pair {
    fn new(folder: &Path) -> Outcome<Self> {
        let first = source_of(COMMIT)?;
        let chosen = env::var_os("FIRST_RELEASE").map(fs::canonicalize);
        let theirs = chosen.transpose()?.unwrap_or(built_in(&first));
        if !theirs.exists() {
            eprintln!("building the first release, once");
            once(&mut cargo_build(&first))?;
        }
        let pair = [
            (program(), folder.join("ours")),
            (theirs, folder.join("theirs")),
        ];
        for (_, folder) in &pair {
            copy(&first.join("lessons"), &folder.join("lessons"))?;
        }
        Ok(Self(pair))
    }

    /// Before each run, `prepare` is called with the folder and the turn, and is not timed.
    fn race(
        &self,
        work: &str,
        arguments: &str,
        target: f64,
        prepare: impl Fn(&Path, usize) -> Outcome,
    ) -> Outcome {
        let mut best = [f64::INFINITY; 2];
        for turn in 0..TURNS {
            for ((program, folder), best) in self.0.iter().zip(&mut best) {
                prepare(folder, turn)?;
                *best = best.min(once(&mut command(program, folder, arguments))?.seconds);
            }
        }
        race(work, best[0], Some((COMMIT, best[1])), target);
        Ok(())
    }

    /// Fails unless both have made this file, with about as many pages.
    fn check_pages(&self, file: &str) -> Outcome {
        let pages = |(_, folder): &(_, PathBuf)| -> Outcome<usize> {
            let pdf = fs::read(folder.join("output").join(file))?;
            Ok(String::from_utf8_lossy(&pdf).matches("/MediaBox").count())
        };
        let (ours, theirs) = (pages(&self.0[0])?, pages(&self.0[1])?);
        // The layout has changed a little since.
        if ours * 10 < theirs * 9 {
            return Err(format!("{file} has {ours} pages, and had {theirs}").into());
        }
        Ok(())
    }
}

pub fn books(folder: &Path) -> Outcome {
    let pair = Pair::new(folder)?;
    pair.race("First course, cold", BUILD, 2.0, |folder, _| {
        remove_output(folder)
    })?;
    let text = fs::read_to_string(folder.join("ours").join(LESSON))?;
    if !text.contains(SENTENCE) {
        return Err(format!("{LESSON} does not say `{SENTENCE}`").into());
    }
    let work = "First course, after one sentence changes";
    pair.race(work, BUILD, 3.0, |folder, turn| {
        let changed = text.replace(SENTENCE, &format!("Cell {turn} cannot move."));
        Ok(fs::write(folder.join(LESSON), changed)?)
    })?;
    pair.check_pages("course.pdf")
}

pub fn class_set(folder: &Path) -> Outcome {
    let pair = Pair::new(folder)?;
    let (work, build) = (
        "Lesson 3, 30 variants",
        format!("build {LESSON} -o output --variants 30"),
    );
    pair.race(work, &build, 3.0, |folder, _| remove_output(folder))?;
    pair.check_pages("03-the-four-rules-all.pdf")?;
    let peak = cold_memory(&folder.join("ours"), &build)?;
    within_memory(&format!("{work}, peak memory"), peak, 250.0);
    Ok(())
}

/// Clean release builds of the first release and of the last commit.
pub fn compiling(_: &Path) -> Outcome {
    let measure = |commit| -> Outcome<[f64; 2]> {
        let folder = scratch(commit);
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        source_of(commit)?;
        let before = children_seconds()?;
        once(&mut cargo_build(&folder))?;
        let size = fs::metadata(built_in(&folder))?.len();
        Ok([(children_seconds()? - before) / 60.0, size as f64 / 1e6])
    };
    let (ours, theirs) = (measure("HEAD")?, measure(COMMIT)?);
    let rows = [
        ("Release build, processor time", "min"),
        ("Release build, size", "MB"),
    ];
    for (((work, unit), ours), theirs) in rows.into_iter().zip(ours).zip(theirs) {
        line([
            work,
            &format!("{ours:.1} {unit}"),
            &format!("{COMMIT} {theirs:.1} {unit}"),
            &format!("{:.2}x", ours / theirs),
            &verdict("at most 2/3", 3.0 * ours <= 2.0 * theirs),
        ]);
    }
    Ok(())
}

fn scratch(commit: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(commit)
}

/// A folder with the files of a commit, which is kept for the next benchmark.
fn source_of(commit: &str) -> Outcome<PathBuf> {
    let folder = scratch(commit);
    if !folder.join("Cargo.toml").exists() {
        fs::create_dir_all(&folder)?;
        let project = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut archive = command(Path::new("git"), project, &format!("archive {commit} -o"));
        once(archive.arg(folder.join("source.tar")))?;
        once(&mut command(Path::new("tar"), &folder, "-xf source.tar"))?;
    }
    Ok(folder)
}

fn cargo_build(source: &Path) -> Command {
    let arguments = "build --release --locked --timings --target-dir target";
    command(Path::new(env!("CARGO")), source, arguments)
}

fn built_in(source: &Path) -> PathBuf {
    source.join(format!("target/release/lifedoc{}", env::consts::EXE_SUFFIX))
}

/// The processor time of all programs that this one has run, as Linux tells it.
fn children_seconds() -> Outcome<f64> {
    let status = fs::read_to_string("/proc/self/stat")?;
    let (_, fields) = status
        .rsplit_once(')')
        .ok_or("/proc/self/stat has no name")?;
    let hundredths = fields
        .split_whitespace()
        .skip(13)
        .take(2)
        .map(str::parse::<f64>);
    Ok(hundredths.sum::<Result<f64, _>>()? / 100.0)
}
