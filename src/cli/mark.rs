//! `lifedoc mark`.

use std::path::{Path, PathBuf};

use super::terminal::{self, counted};
use super::{class_set, handed_files};
use crate::build::new_cache;
use crate::compile::{MarkRequest, Marking, mark};
use crate::diagnostic::{Diagnostic, Fault};
use crate::marking::{BookFile, ClassMarks, Notice, PupilMarks, Scores};
use crate::output::{FEEDBACK, MarksFolder, REPORT};
use crate::project::{CourseRoot, Project};

const EXAMPLES: &str = "\
Examples:
  lifedoc mark quiz.md handed-in                    Every file in that folder, into `marks`
  lifedoc mark quiz.md handed-in --names 7b.csv     In the list's order, and who is missing
  lifedoc mark quiz.md ana.json ben.json -o 7b      Two files, into `7b`";

/// Mark the answers that pupils have handed in
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lesson that they did
    lesson: PathBuf,
    /// Their files, or folders of them
    #[arg(required = true)]
    answers: Vec<PathBuf>,
    /// The folder to write to, which also keeps your scores
    #[arg(short, long, value_name = "DIR", default_value = "marks")]
    output: PathBuf,
    /// The class list, for its order and its spelling of names
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Let the lesson read files anywhere below this folder [default: the course's folder]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// Open the report
    #[arg(long)]
    open: bool,
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let root = CourseRoot::find(&args.lesson, args.root.as_deref(), Default::default)?;
    let lesson = root.lesson().ok_or_else(|| {
        Fault::new(format!(
            "`{}` is a folder, and a class is marked for one lesson",
            args.lesson.display()
        ))
        .hint("name the lesson first, as in `lifedoc mark lessons/quiz.md handed-in`")
    })?;
    let project = Project::new(root, None, false);
    let class_list = args
        .names
        .as_deref()
        .map(class_set::read_list)
        .transpose()?;
    let request = MarkRequest {
        lesson: &lesson,
        handed_in: &handed_files::read(&args.answers, &args.output)?,
        class_list: class_list.as_ref(),
    };
    let mut marking = mark(&project, &request, &new_cache()).map_err(last_error)?;
    if marking.class.pupils.is_empty() {
        marking.class.notices.iter().for_each(report);
        return Err(
            Fault::new("there are no answers to this lesson, so nothing was written")
                .hint("pupils get their file from \"Hand in\", at the end of the lesson's page")
                .into(),
        );
    }

    let folder = MarksFolder(&args.output);
    add_scores_and_write_book(&mut marking, &folder)?;
    marking.class.notices.iter().for_each(report);
    let (page, feedback) = rayon::join(|| marking.report(), || marking.feedback(&project));
    folder.write(REPORT, page?.into_bytes())?;
    let (pdf, warnings) = feedback.map_err(last_error)?;
    warnings.iter().for_each(terminal::report);
    folder.write(FEEDBACK, pdf)?;
    summarise(&marking.class, &args.output);
    if args.open {
        super::build::open(args.output.join(REPORT));
    }
    Ok(())
}

/// Reports the others.
fn last_error(mut errors: Vec<Diagnostic>) -> Diagnostic {
    let last = errors.pop();
    errors.iter().for_each(terminal::report);
    last.unwrap_or_else(|| Fault::new("the class cannot be marked").into())
}

fn add_scores_and_write_book(
    marking: &mut Marking,
    folder: &MarksFolder,
) -> Result<(), Diagnostic> {
    let lesson = &marking.class.lesson;
    let mut scores = folder.scores()?.unwrap_or_else(|| Scores::new(lesson));
    if !scores.are_for(&marking.class) {
        let cause = format!(
            "the folder {} holds the marks of `{}`",
            folder.0.display(),
            scores.lesson
        );
        return Err(Fault::new(cause)
            .hint("give each lesson and class its own, as in `-o marks/quiz-7b`")
            .into());
    }
    let changed = folder.changed_books(&scores)?;
    let taken = scores.take_from(&changed, &marking.class)?;
    taken.warnings.iter().for_each(terminal::report);
    scores.apply(&mut marking.class);
    let book = marking.book();
    scores.record_book(&marking.class, &book);
    let mut copies = Vec::new();
    for &(file, _) in &changed {
        copies.push(folder.keep_earlier(file)?.display().to_string());
    }
    folder.write_book(&book, &scores)?;
    if !copies.is_empty() {
        let taken = counted(taken.count, "change");
        terminal::say(&format!(
            "Took {taken} of yours. What you saved is kept as {}.",
            copies.join(" and ")
        ));
    }
    Ok(())
}

fn report(notice: &Notice) {
    let verdict = if notice.is_marked {
        "needs a look"
    } else {
        "is not marked"
    };
    let fault = Fault::new(format!("{} {verdict}: {}", notice.file, notice.cause));
    terminal::report(&Diagnostic::warning(fault.hint(&notice.hint)));
}

fn summarise(class: &ClassMarks, folder: &Path) {
    let mut summary = format!("Marked {}", counted(class.pupils.len(), "pupil"));
    let refused = class.notices.iter().filter(|it| !it.is_marked).count();
    if refused > 0 {
        summary += &format!(", and left out {}", counted(refused, "file"));
    }
    terminal::say(&format!("{summary}."));
    if !class.absent.is_empty() {
        terminal::say(&format!("Nothing from: {}.", class.absent.join("; ")));
    }
    let unscored: usize = class.pupils.iter().map(PupilMarks::unscored).sum();
    if unscored > 0 {
        terminal::say(&format!(
            "Left for you: {}. Type the scores into {}, and mark again.",
            counted(unscored, "answer"),
            folder.join(BookFile::Written.name()).display()
        ));
    }
    let [book, sheets, report] =
        [BookFile::Marks.name(), FEEDBACK, REPORT].map(|it| folder.join(it));
    terminal::say(&format!(
        "The mark book is {}, and {} has a sheet for each pupil.",
        book.display(),
        sheets.display()
    ));
    terminal::say(&format!("Open {}", report.display()));
}
