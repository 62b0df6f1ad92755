//! `lifedoc build` and `lifedoc check`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use super::terminal::{self, counted};
use crate::build::{Options, Report, build};
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::Studio;
use crate::handout::Edition;

/// More would only scroll the first ones away.
const MOST_SHOWN: usize = 200;

const EXAMPLES: &str = "\
Examples:
  lifedoc build                                The folder `lessons`, into `output`
  lifedoc build glider.md --open               One lesson, and open it
  lifedoc build --format pdf --variants 30     A class set of thirty sheets, with keys
  lifedoc build --edition student -o site      Only what may be published";

#[derive(clap::Args)]
struct CourseArgs {
    /// A folder of lessons, or one lesson
    #[arg(default_value = "lessons")]
    path: PathBuf,
    /// Let lessons read files anywhere below this folder [default: the course's folder]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// Vary everything that is left to chance, for a retake
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl CourseArgs {
    fn options(self, output: Option<PathBuf>) -> Options {
        Options {
            root: self.root,
            seed: self.seed,
            ..Options::new(self.path, output)
        }
    }
}

#[derive(clap::Args)]
pub struct FolderArgs {
    #[command(flatten)]
    course: CourseArgs,
    /// The folder to write to
    #[arg(short, long, value_name = "DIR", default_value = "output")]
    output: PathBuf,
}

impl FolderArgs {
    pub fn options(self) -> Options {
        self.course.options(Some(self.output))
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Html,
    Pdf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum EditionArg {
    Student,
    Teacher,
}

/// Turn lessons into web pages, PDF handouts and figures
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    folders: FolderArgs,
    /// What to make
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "html,pdf",
        ignore_case = true
    )]
    format: Vec<Format>,
    /// Whose edition; the teacher's has the answers, and goes into DIR/teacher
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "student,teacher",
        ignore_case = true
    )]
    edition: Vec<EditionArg>,
    /// Also make N numbered sheets of each lesson, each with its own random exercises
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=500))]
    variants: Option<u16>,
    /// Fail on a false claim or a missing fact
    #[arg(long)]
    strict: bool,
    /// Make everything again, even what is up to date
    #[arg(long)]
    force: bool,
    /// Open the result
    #[arg(long)]
    open: bool,
}

/// Find every error and false claim, and write nothing
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  lifedoc check              The folder `lessons`\n  lifedoc check glider.md    One lesson"
)]
pub struct CheckArgs {
    #[command(flatten)]
    course: CourseArgs,
    /// A check is always strict
    #[arg(long, hide = true)]
    strict: bool,
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let editions = [
        (EditionArg::Student, Edition::Student),
        (EditionArg::Teacher, Edition::Teacher),
    ];
    let handouts = args.format.contains(&Format::Pdf);
    if args.variants.is_some() && !handouts {
        return Err(
            Fault::new("class sets are PDFs, and `--format` leaves those out")
                .hint("use `--format pdf`")
                .into(),
        );
    }
    let answers = args.folders.output.join("teacher");
    let options = Options {
        editions: editions
            .into_iter()
            .filter(|(arg, _)| args.edition.contains(arg))
            .map(|(_, edition)| edition)
            .collect(),
        pages: args.format.contains(&Format::Html),
        handouts,
        links_to_handouts: handouts,
        variants: args.variants.unwrap_or(0).into(),
        strict: args.strict,
        force: args.force,
        ..args.folders.options()
    };
    let start = Instant::now();
    let (report, outcome) = run(&options);
    if let Some(entrance) = &report.entrance {
        let unchanged = if report.unchanged > 0 {
            format!(", {} up to date,", report.unchanged)
        } else {
            String::new()
        };
        terminal::say(&match report.made {
            0 => format!(
                "{} up to date.",
                if report.unchanged == 1 {
                    "The lesson is".into()
                } else {
                    format!("{} lessons are", report.unchanged)
                }
            ),
            made => format!(
                "Built {}{unchanged} in {:.2} s.",
                counted(made, "lesson"),
                start.elapsed().as_secs_f32()
            ),
        });
        report_removal(report.removed);
        if !report.passed_over.is_empty() {
            terminal::say(&format!(
                "Left from an earlier build, and perhaps out of date: {}.",
                report.passed_over.join(", ")
            ));
        }
        if let Some(variants) = args.variants {
            terminal::say(&format!(
                "Each lesson's {variants} sheets are joined in a file that ends in -all.pdf."
            ));
        }
        if options.editions.len() > 1 {
            terminal::say(&format!("The answers are in {}", answers.display()));
        }
        terminal::say(&format!("Open {}", entrance.display()));
        if args.open {
            open(entrance);
        }
    }
    outcome
}

pub fn check(args: CheckArgs) -> Result<(), Diagnostic> {
    let (report, outcome) = run(&args.course.options(None).for_check());
    outcome?;
    let warnings = if report.diagnostics.is_empty() {
        "no faults".into()
    } else {
        counted(report.diagnostics.len(), "warning")
    };
    terminal::say(&format!(
        "Checked {}: {warnings}.",
        counted(report.made, "lesson")
    ));
    Ok(())
}

pub fn report_removal(count: usize) {
    if count > 0 {
        let files = counted(count, "old file");
        terminal::say(&format!(
            "Removed {files} of lessons, figures or class sets that this build does not have."
        ));
    }
}

pub fn open(target: impl AsRef<Path>) {
    if let Err(error) = open::that_detached(target.as_ref()) {
        terminal::report(&Diagnostic::warning(Fault::new(format!(
            "cannot open it for you: {error}"
        ))));
    }
}

/// Builds, and prints all but the last word on failure.
fn run(options: &Options) -> (Report, Result<(), Diagnostic>) {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(1).with_style(style);
    let studio = Studio::default();
    let report = build(options, &studio, &|done, steps, name| {
        bar.set_length(steps as u64);
        bar.set_message(name.replace(char::is_control, " "));
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    // The process is about to end, and freeing many small things takes time.
    std::mem::forget(studio);
    let mut shown: Vec<&Diagnostic> = report.diagnostics.iter().collect();
    let errors = shown.iter().filter(|found| found.is_error()).count();
    let last_word = match report.failed {
        0 => shown
            .iter()
            .rposition(|found| found.is_error())
            .map(|last| shown.remove(last).clone()),
        failed => Some(
            Fault::new(format!(
                "{} in {}",
                counted(errors, "error"),
                counted(failed, "lesson")
            ))
            .into(),
        ),
    };
    if shown.len() > MOST_SHOWN {
        shown.sort_by_key(|found| !found.is_error());
    }
    terminal::report_first(MOST_SHOWN, &shown);
    (report, last_word.map_or(Ok(()), Err))
}
