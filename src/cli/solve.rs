//! `lifedoc solve`: a pattern found from constraints.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::flags::SolveFlags;
use super::input;
use super::terminal::{self, counted};
use super::world_args::WorldArgs;
use crate::block::Options;
use crate::diagnostic::Diagnostic;
use crate::lesson::OptionLine;
use crate::life::formats::{self, Drawing};
use crate::life::{Pattern, Rect, Update, World};
use crate::solve::{self, Found, Goal, Outcome, Problem};

const EXAMPLES: &str = "\
Examples:
  lifedoc solve parent glider                              What came just before it?
  lifedoc solve parent word.txt --generations 2            A grandparent of a drawing
  lifedoc solve parent orphan.txt --outside any            Is it a Garden of Eden?
  lifedoc solve spaceship --size 5x5 --period 4 --move 1,1 Rediscover the glider
  lifedoc solve oscillator --period 3 --size 13x13 --symmetry full
  lifedoc solve still-life --population 7 --connected --all
  lifedoc solve oscillator --size 5x5 --stream \"2,1 = 1 0\"

Solutions go to standard output as RLE, and what was proved to standard error.";

/// Find a parent, still life, oscillator or spaceship, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// parent, still-life, oscillator or spaceship
    #[arg(value_parser = goal)]
    goal: Goal,
    /// The target of a parent, or cells that generation 0 must have; `?` is an unknown cell.
    /// A file, `-` for standard input, a catalogue name or an apgcode
    #[arg(required_if_eq("goal", "parent"))]
    pattern: Option<PathBuf>,
    #[command(flatten)]
    world: WorldArgs,
    #[command(flatten)]
    flags: SolveFlags,
    /// Print one JSON object instead: result (found, none or unknown), rle, x, y and more
    #[arg(long)]
    json: bool,
}

fn goal(text: &str) -> Result<Goal, String> {
    text.parse::<Goal>().map_err(|fault| fault.hints.join("; "))
}

impl Args {
    fn problem(&self) -> Result<Problem, Diagnostic> {
        let (rule, grid) = self.world.parse()?;
        let drawing = match &self.pattern {
            Some(path) => {
                let (drawing, source) = input::load(path, None)?;
                drawing.unfolded().map_err(|fault| Diagnostic {
                    source,
                    ..fault.into()
                })?
            }
            None => Drawing::default(),
        };
        let mut options = Options::default();
        for (option, value) in &self.flags.0 {
            let name = option.name();
            let line = OptionLine {
                name: name.into(),
                name_span: 0..0,
                value: value.clone(),
                value_span: 0..value.len(),
            };
            options.read(*option, &line).map_err(|mut fault| {
                fault.message = format!("in --{name}: {}", fault.message);
                fault
            })?;
        }
        Ok(Problem {
            goal: self.goal,
            rule: rule.or(drawing.rule.clone()).unwrap_or_default(),
            grid: drawing.placed(grid),
            drawn: drawing.drawn,
            unknown: drawing.unknown.into_iter().collect(),
            live: drawing.pattern,
            ..options.problem()
        })
    }
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let problem = args.problem()?;
    let outcome = solve::solve(&problem)?;
    if args.json {
        return terminal::output(|out| writeln!(out, "{}", to_json(&outcome)));
    }
    let Outcome::Found(found) = &outcome else {
        return terminal::output(|out| writeln!(out, "{}", verdict(&problem, &outcome)));
    };
    terminal::say(&verdict(&problem, &outcome));
    let file = |solution: &Pattern| {
        let (pattern, rule, grid) = (solution.clone(), problem.rule.clone(), problem.grid);
        formats::rle_file(&World {
            pattern,
            tree: None,
            rule,
            grid,
            update: Update::Simultaneous,
            seed: 0,
        })
    };
    let files: Vec<_> = found.solutions.iter().map(file).collect();
    terminal::output(|out| out.write_all(files.join("\n").as_bytes()))
}

fn to_json(outcome: &Outcome) -> Value {
    let (result, found) = match outcome {
        Outcome::Found(found) => ("found", Some(found)),
        Outcome::NoneWithin { .. } | Outcome::GardenOfEden => ("none", None),
        Outcome::OutOfBudget { .. } => ("unknown", None),
    };
    let placed = |solution: &Pattern| {
        let Rect { x, y, .. } = solution.bounds().unwrap_or_default();
        json!({ "rle": formats::rle(solution), "x": x, "y": y, "population": solution.population() })
    };
    let solutions: Value = found
        .iter()
        .flat_map(|found| &found.solutions)
        .map(placed)
        .collect();
    let first = &solutions[0];
    json!({
        "result": result,
        "rle": first["rle"],
        "x": first["x"],
        "y": first["y"],
        "population": first["population"],
        "sparsest": found.map(|found| found.sparsest),
        "complete": found.map(|found| found.complete),
        "garden_of_eden": *outcome == Outcome::GardenOfEden,
        "count": found.map_or(0, |found| found.solutions.len()),
        "solutions": solutions,
    })
}

fn verdict(problem: &Problem, outcome: &Outcome) -> String {
    let thing = problem.goal.to_string().replace('-', " ");
    let size = |area: &Rect| format!("{}x{}", area.width, area.height);
    match outcome {
        Outcome::Found(Found {
            solutions,
            area,
            complete,
            ..
        }) if problem.all => {
            let rest = if *complete {
                "there are no others"
            } else {
                "the search stopped early, so there may be more"
            };
            format!(
                "Found {} within {}, up to symmetry; {rest}.",
                counted(solutions.len(), &thing),
                size(area)
            )
        }
        Outcome::Found(Found {
            solutions,
            area,
            sparsest,
            ..
        }) => {
            let article = if problem.goal == Goal::Oscillator {
                "an"
            } else {
                "a"
            };
            let cells = counted(solutions.first().map_or(0, Pattern::population), "cell");
            let proved = if *sparsest {
                format!(", the fewest possible within {}", size(area))
            } else {
                String::new()
            };
            format!("Found {article} {thing} of {cells}{proved}.")
        }
        Outcome::NoneWithin { area } => {
            format!(
                "There is no such {thing} within {}. A larger one may exist.",
                size(area)
            )
        }
        Outcome::GardenOfEden => {
            "This is a Garden of Eden: no pattern of any size becomes it.".into()
        }
        Outcome::OutOfBudget { area } => {
            format!(
                "The budget ran out before the search within {} was finished, so \
                 there may or may not be one.",
                size(area)
            )
        }
    }
}
