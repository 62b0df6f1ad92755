//! Times whole `lifedoc` processes beside their peers, and checks that the results agree.
//!
//! `cargo bench --bench speed` runs every row but `compiling`, and adding `-- torus gif` only those. A peer that is
//! not installed is skipped. `LIFEDOC` names another binary to time. It fails if a result is wrong or
//! a target is missed.

mod builds;
mod clicks;
mod engine;
mod first_release;
mod marking;
mod measure;
mod models;
mod tables;

use std::path::Path;
use std::process::ExitCode;

use measure::Outcome;

/// A row is given an empty folder to work in.
type Row = fn(&Path) -> Outcome;

const ROWS: &[(&str, Row)] = &[
    ("torus", engine::torus),
    ("plane", engine::plane),
    ("jump", engine::jump),
    ("acorn", engine::acorn),
    ("hexadecimal", engine::hexadecimal),
    ("galaxy", engine::galaxy),
    ("metagun", engine::metagun),
    ("switch-engines", engine::switch_engines),
    ("breeder", engine::breeder),
    ("fire", models::fire),
    ("handout", builds::handout),
    ("gif", builds::gif),
    ("course", builds::course),
    ("lessons", builds::lessons),
    ("frames", builds::frames),
    ("variants", builds::variants),
    ("mark", marking::class),
    ("tables", tables::families),
    ("books", first_release::books),
    ("class-set", first_release::class_set),
    ("clicks", clicks::notebook),
    (SLOW_ROW, first_release::compiling),
];
/// It takes twenty minutes, so it runs only if it is named.
const SLOW_ROW: &str = "compiling";

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` also runs this, without the flag and with an unoptimised binary.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    let known: Vec<_> = ROWS.iter().map(|&(name, _)| name).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!(
            "there is no row `{name}`; the rows are {}",
            known.join(", ")
        );
        return ExitCode::from(2);
    }
    measure::line(["Work", "lifedoc", "Beside", "Ratio", "Target"]);
    let mut code = ExitCode::SUCCESS;
    let is_chosen = |name: &str| match &names[..] {
        [] => name != SLOW_ROW,
        _ => names.iter().any(|chosen| chosen == name),
    };
    for (name, row) in ROWS.iter().filter(|(name, _)| is_chosen(name)) {
        if let Err(error) = tempfile::tempdir()
            .map_err(Into::into)
            .and_then(|folder| row(folder.path()))
        {
            eprintln!("{name} failed: {error}");
            code = ExitCode::FAILURE;
        }
    }
    if measure::misses() > 0 {
        eprintln!("targets missed: {}", measure::misses());
        code = ExitCode::FAILURE;
    }
    code
}
