//! `lifedoc identify`: what a pattern is.

use serde_json::{Value, json};

use super::terminal::{self, counted};
use super::world_args::{ModelArgs, PatternArgs};
use crate::analysis::{Analysis, Class, Object};
use crate::diagnostic::Diagnostic;
use crate::life::World;

/// The kinds of object that a sentence lists before it says how many more there are.
const MAX_LISTED: usize = 20;

const EXAMPLES: &str = "\
Examples:
  lifedoc identify glider                       A spaceship of period 4
  lifedoc identify acorn                        Its lifespan, and what it leaves
  lifedoc identify found.rle --json             Every fact, for a program
  lifedoc identify R-pentomino --rule HighLife  Under another rule
  lifedoc identify acorn --grid \"torus 30x30\"   On another grid";

/// Say what a pattern is: its class, period, speed, lifespan and what it leaves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: PatternArgs,
    /// Print one JSON object instead, with null for the facts that do not apply
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let world = args.input.world(args.model, |_| false)?;
    let analysis = Analysis::of(&world);
    let text = if args.json {
        // A JSON value cannot hold a population beyond 64 bits, but its text can.
        let population = format!("\"population\":{}", world.population());
        let text = to_json(&world, &analysis).to_string();
        text.replacen("\"population\":null", &population, 1)
    } else {
        sentences(&world, &analysis).join("\n")
    };
    terminal::output(|out| writeln!(out, "{text}"))
}

fn to_json(world: &World, analysis: &Analysis) -> Value {
    let counts = |objects: &Option<Vec<Object>>| -> Option<Value> {
        Some(
            objects
                .as_ref()?
                .iter()
                .map(|object| (object.apgcode.clone(), object.count))
                .collect(),
        )
    };
    let (dx, dy) = analysis.displacement.unzip();
    json!({
        "class": analysis.class.name(),
        "name": analysis.name,
        "rule": format!("{}{}", world.rule, world.grid),
        "population": null,
        "period": analysis.period,
        "dx": dx,
        "dy": dy,
        "speed": analysis.speed(),
        "direction": analysis.direction().map(|direction| direction.name()),
        "apgcode": analysis.apgcode,
        "lifespan": analysis.lifespan,
        "final_period": analysis.final_period,
        "final_population": analysis.final_population,
        "max_population": analysis.max_population,
        "max_generation": analysis.max_generation,
        "census": counts(&analysis.census),
        "emits": counts(&analysis.emits),
        "discoverer": analysis.entry.and_then(|entry| entry.discoverer),
        "year": analysis.entry.and_then(|entry| entry.year),
    })
}

fn sentences(world: &World, analysis: &Analysis) -> Vec<String> {
    if let Some(tree) = &world.tree {
        let (cells, size) = (tree.population(), tree.bounds());
        return vec![
            format!(
                "This pattern has {cells} cells, and is {} wide and {} high.",
                size.width, size.height
            ),
            "It is too large to analyse, so its class is unknown.".into(),
        ];
    }
    if world.rule.has_chance() {
        let ending = match analysis.rests_at {
            Some(generation) => format!("comes to rest in generation {generation}"),
            None => format!("was still going after {} generations", analysis.examined),
        };
        return vec![format!(
            "This model has chance, so it has no class or period. This throw {ending}."
        )];
    }
    let subject = analysis.name.map_or("This pattern".into(), |name| {
        format!("This pattern, {},", with_article(name))
    });
    let mut lines = vec![format!("{subject} {}.", behaviour(world, analysis))];
    if let (Some(1..), Some(peak), Some(generation)) = (
        analysis.lifespan,
        analysis.max_population,
        analysis.max_generation,
    ) {
        lines.push(format!(
            "It is largest in generation {generation}, with {}.",
            counted(peak, "cell")
        ));
    }
    match (analysis.census.as_deref(), analysis.class.is_periodic()) {
        (None | Some([]), _) | (Some([Object { count: 1, .. }]), true) => {}
        (Some(objects), true) => lines.push(format!(
            "It is made of separate objects: {}.",
            list(objects)
        )),
        (Some(objects), false) => lines.push(format!("It leaves: {}.", list(objects))),
    }
    lines.extend(
        analysis
            .emits
            .iter()
            .map(|objects| format!("In each period it adds: {}.", list(objects))),
    );
    lines.extend(
        analysis
            .apgcode
            .iter()
            .map(|code| format!("Its apgcode is {code}.")),
    );
    lines
}

fn behaviour(world: &World, analysis: &Analysis) -> String {
    let period = analysis.period.unwrap_or_default();
    let lifespan = counted(analysis.lifespan.unwrap_or_default(), "generation");
    let left = counted(analysis.final_population.unwrap_or_default(), "cell");
    let motion = analysis.speed().zip(analysis.direction());
    let motion = motion.map_or(String::new(), |(speed, direction)| {
        format!(" with speed {speed} {direction}")
    });
    match analysis.class {
        Class::StillLife => format!("is a still life of {left}"),
        Class::Oscillator => format!("is an oscillator of period {period}"),
        Class::Spaceship | Class::Gun | Class::Puffer => {
            format!("is a {} of period {period}{motion}", analysis.class)
        }
        Class::Dies if world.pattern.is_empty() => "has no live cells".into(),
        Class::Dies => format!("dies out after {lifespan}"),
        Class::Methuselah => format!("is a methuselah: it settles after {lifespan}, with {left}"),
        Class::Settles if analysis.lifespan == Some(0) => {
            format!("has already settled, with {left}")
        }
        Class::Settles => format!("settles after {lifespan}, with {left}"),
        Class::Unknown if analysis.is_wave => {
            "spreads for ever as a wave does, so it has none of the classes".into()
        }
        Class::Unknown => format!(
            "is of unknown class: it was still changing after {}, when the budget ran out",
            counted(analysis.examined, "generation")
        ),
    }
}

/// A name that starts with its owner's, such as "Kok's galaxy", takes no article.
fn with_article(name: &str) -> String {
    if name.contains("'s ") {
        name.into()
    } else {
        format!("the {name}")
    }
}

fn list(objects: &[Object]) -> String {
    let item = |object: &Object| {
        format!(
            "{} × {}",
            object.count,
            object.name.unwrap_or(&object.apgcode)
        )
    };
    let mut items: Vec<_> = objects.iter().take(MAX_LISTED).map(item).collect();
    if objects.len() > MAX_LISTED {
        items.push(format!(
            "and {}",
            counted(objects.len() - MAX_LISTED, "other kind")
        ));
    }
    items.join(", ")
}
