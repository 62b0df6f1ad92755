//! `lifedoc run`: a pattern at some generation.

use std::fmt::{Display, Write};

use super::terminal;
use super::world_args::{ModelArgs, PatternArgs};
use crate::diagnostic::{Diagnostic, Fault};
use crate::engine::Simulation;
use crate::life::model::State;
use crate::life::{Tree, Update, World, formats};

/// Above this population, JSON has no `rle`.
const MAX_JSON_CELLS: u128 = 1_000_000;
/// The last generation that a CSV may list.
const MAX_CSV_GENERATION: u64 = 10_000_000;
/// Less than a plain run may do, because counting the cells of every generation is work that the
/// engine does not charge for.
const CSV_WORK: u64 = 8_000_000_000;

const EXAMPLES: &str = "\
Examples:
  lifedoc run glider -g 4 --to cells              Draw the glider at generation 4
  lifedoc run acorn -g 5206 --to csv > acorn.csv  Its population, for a spreadsheet
  lifedoc run gun.rle -g 1e12 --to population     Jump a long way
  lifedoc run sheet.csv > sheet.rle               Convert a pattern for Golly
  lifedoc run acorn -g 100 --rule HighLife --grid \"torus 40x30\"
  lifedoc run --rule epidemic -g 200 --to csv     Each state of a model, by generation
  lifedoc run --rule lesson.md --grid \"box 9x9\" --mix \"tree 60%\" --to cells";

/// Run a pattern and print its cells or its population
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: PatternArgs,
    /// The generation to run to, such as 100, 1e6 or "2^30" with its quotes
    #[arg(short, long, alias = "generations", value_name = "N", default_value = "0", value_parser = generation)]
    generation: u64,
    /// simultaneous, or sequential: in place and in reading order, on a bounded grid
    #[arg(long, default_value = "simultaneous")]
    update: String,
    /// What to print
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Rle)]
    to: Format,
    /// Print one JSON object instead: rule, generation, population, x, y, width, height, rle, and a
    /// model's cells by state
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    model: ModelArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// An RLE file that Golly reads
    Rle,
    /// Rows of `.` and `O`, or of a model's symbols
    #[value(alias = "plaintext")]
    Cells,
    /// The number of cells that are not dead
    Population,
    /// The population of every generation from 0, and the count of each of a model's states
    Csv,
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let update: Update = args.update.parse()?;
    let is_csv = matches!((args.json, args.to), (false, Format::Csv));
    // Tiles can be cheaper than a tree when every generation is counted.
    let keeps: fn(&Tree) -> bool = if is_csv {
        |_| false
    } else {
        Tree::is_repetitive
    };
    let mut world = args.input.world(args.model, keeps)?;
    // A folded world is on the plane, where this refuses any other update.
    if world.tree.is_none() || update != world.update {
        world = World::new(world.pattern, world.rule, world.grid, update)?.seeded(world.seed);
    }
    let mut simulation = Simulation::new(&world)?;
    simulation.try_hashlife_early();
    if !is_csv {
        simulation.advance_to(args.generation)?;
    }
    let text = match args.to {
        _ if args.json => json(&world, &simulation)?,
        Format::Rle => formats::rle_file(&world.with_pattern(simulation.pattern()?)),
        Format::Cells => cells(&world, &simulation)?,
        Format::Population => format!("{}\n", simulation.population()),
        Format::Csv => csv(&world, simulation, args.generation)?,
    };
    terminal::output(|out| out.write_all(text.as_bytes()))
}

/// A model's whole grid is drawn, so that its cells keep their places.
fn cells(world: &World, simulation: &Simulation) -> Result<String, Fault> {
    let pattern = simulation.pattern()?;
    let area = world.grid.area().or(pattern.bounds());
    match world.rule.model().zip(area) {
        Some((model, area)) => Ok(model.draw(&pattern, area)),
        None => formats::plaintext(&pattern),
    }
}

/// The states of a model that can be counted, by name. A name is only letters, digits and dashes.
fn counts<'a>(world: &'a World, simulation: &Simulation) -> Vec<(&'a str, u64)> {
    let states = world
        .rule
        .model()
        .into_iter()
        .flat_map(|model| &model.states);
    let count = |(number, state): (u8, &'a State)| Some((&*state.name, simulation.count(number)?));
    (0..).zip(states).filter_map(count).collect()
}

/// Written by hand because a population can exceed 64 bits. No value needs escaping.
fn json(world: &World, simulation: &Simulation) -> Result<String, Fault> {
    let (population, bounds) = (
        simulation.population(),
        simulation.bounds().unwrap_or_default(),
    );
    let rle = match population {
        0..=MAX_JSON_CELLS => format!("\"{}\"", formats::rle(&simulation.pattern()?)),
        _ => "null".into(),
    };
    let mut fields = vec![
        ("rule", format!("\"{}{}\"", world.rule, world.grid)),
        ("generation", simulation.generation().to_string()),
        ("population", population.to_string()),
        ("x", bounds.x.to_string()),
        ("y", bounds.y.to_string()),
        ("width", bounds.width.to_string()),
        ("height", bounds.height.to_string()),
        ("rle", rle),
    ];
    if world.rule.model().is_some() {
        fields.push(("cells", object(counts(world, simulation))));
    }
    Ok(object(fields) + "\n")
}

fn object(fields: Vec<(&str, impl Display)>) -> String {
    let fields = fields
        .iter()
        .map(|(key, value)| format!("\"{key}\":{value}"));
    format!("{{{}}}", Vec::from_iter(fields).join(","))
}

/// The whole table is made before any of it is printed, so that a refusal leaves no half of one.
fn csv(world: &World, mut simulation: Simulation, last: u64) -> Result<String, Fault> {
    if last > MAX_CSV_GENERATION {
        return Err(Fault::new(format!(
            "a CSV can list generations only up to {MAX_CSV_GENERATION}"
        ))
        .hint("ask for fewer, or use `--to population` for the last one alone"));
    }
    simulation.limit_work(CSV_WORK);
    let mut table = String::from("generation,population");
    table.extend(
        counts(world, &simulation)
            .iter()
            .flat_map(|(name, _)| [",", name]),
    );
    for generation in 0..=last {
        simulation.advance_to(generation)?;
        write!(table, "\n{generation},{}", simulation.population())
            .expect("a string takes any text");
        for (_, count) in counts(world, &simulation) {
            write!(table, ",{count}").expect("a string takes any text");
        }
    }
    Ok(table + "\n")
}

/// Reads `1000`, `1,000`, `1_000`, `1e3` or `10^3`.
fn generation(text: &str) -> Result<u64, String> {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let text = text.replace(|c| c == '_' || c == ',' && is_grouped, "");
    let value = || match (text.split_once(['e', 'E']), text.split_once('^')) {
        (Some((digits, power)), _) => 10u64
            .checked_pow(power.parse().ok()?)?
            .checked_mul(digits.parse().ok()?),
        (_, Some((base, power))) => base.parse::<u64>().ok()?.checked_pow(power.parse().ok()?),
        _ => text.parse().ok(),
    };
    value().ok_or_else(|| format!("a generation is a whole number from 0 to {}", u64::MAX))
}
