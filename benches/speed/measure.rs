//! Runs programs, and prints what they took.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// A command is repeated until it has had this long or run this often, and its best time counts.
const ENOUGH: (Duration, usize) = (Duration::from_secs(3), 20);

static MISSES: AtomicUsize = AtomicUsize::new(0);

/// The program that is timed.
pub fn program() -> PathBuf {
    let chosen = env::var_os("LIFEDOC").and_then(|path| fs::canonicalize(path).ok());
    chosen.unwrap_or(env!("CARGO_BIN_EXE_lifedoc").into())
}

pub fn lifedoc(folder: &Path, arguments: &str) -> Command {
    command(&program(), folder, arguments)
}

/// Another program, if it is installed.
pub fn peer(program: &str, folder: &Path, arguments: &str) -> Option<Command> {
    if command(Path::new(program), folder, "--version")
        .output()
        .is_err()
    {
        eprintln!("`{program}` is not installed, so nothing is compared with it");
        return None;
    }
    Some(command(Path::new(program), folder, arguments))
}

pub fn command(program: &Path, folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .args(arguments.split_whitespace());
    command
}

pub struct Run {
    pub seconds: f64,
    pub output: String,
}

pub fn once(command: &mut Command) -> Outcome<Run> {
    let start = Instant::now();
    let output = command.output()?;
    let seconds = start.elapsed().as_secs_f64();
    if !output.status.success() {
        return Err(format!(
            "{command:?} failed:\n{}",
            String::from_utf8_lossy(&output.stderr)
        )
        .into());
    }
    Ok(Run {
        seconds,
        output: String::from_utf8_lossy(&output.stdout).into_owned(),
    })
}

/// The quickest of several runs. Before each, `prepare` is called with its number and is not timed.
pub fn best(command: &mut Command, mut prepare: impl FnMut(usize) -> Outcome) -> Outcome<Run> {
    let (start, mut runs) = (Instant::now(), Vec::new());
    while runs.len() < ENOUGH.1 && start.elapsed() < ENOUGH.0 {
        prepare(runs.len())?;
        runs.push(once(command)?);
    }
    Ok(runs
        .into_iter()
        .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
        .ok_or("nothing was run")?)
}

/// The most memory that a run had, in MB, where the system tells it as Linux does.
pub fn peak_memory(command: &mut Command) -> Outcome<Option<f64>> {
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kibibytes = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?
                .split_whitespace()
                .next()?
                .parse::<f64>()
                .ok()
        });
        peak = kibibytes.map(|kibibytes| kibibytes * 1024.0 / 1e6).or(peak);
        thread::sleep(Duration::from_millis(1));
    }
    Ok(peak)
}

pub fn line([work, ours, beside, ratio, target]: [&str; 5]) {
    println!("{work:<52} {ours:>10} {beside:>22} {ratio:>8}  {target}");
}

pub fn time(seconds: f64) -> String {
    if seconds < 1.0 {
        format!("{:.1} ms", seconds * 1e3)
    } else {
        format!("{seconds:.2} s")
    }
}

/// How many verdicts so far were misses.
pub fn misses() -> usize {
    MISSES.load(Ordering::Relaxed)
}

pub fn verdict(target: &str, met: bool) -> String {
    MISSES.fetch_add(usize::from(!met), Ordering::Relaxed);
    format!("{target}: {}", if met { "met" } else { "MISSED" })
}

/// Prints a peak of memory in MB, if the system tells it.
pub fn within_memory(work: &str, peak: Option<f64>, most: f64) {
    if let Some(peak) = peak {
        let target = verdict(&format!("{most} MB"), peak <= most);
        line([work, &format!("{peak:.0} MB"), "", "", &target]);
    }
}

/// Prints a time that should be `target` times shorter than a peer's.
pub fn race(work: &str, seconds: f64, peer: Option<(&str, f64)>, target: f64) {
    let Some((name, theirs)) = peer else {
        return line([work, &time(seconds), "", "", ""]);
    };
    let (beside, ratio) = (format!("{name} {}", time(theirs)), theirs / seconds);
    line([
        work,
        &time(seconds),
        &beside,
        &format!("{ratio:.1}x"),
        &verdict(&format!("{target}x"), ratio >= target),
    ]);
}
