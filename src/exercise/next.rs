//! Draw the next generations.

use super::grids::{self, Slate};
use super::random::Dice;
use super::{Check, Input, Worksheet};
use crate::diagnostic::Fault;
use crate::figure::drawing::arrangement;
use crate::figure::options::{Options, View};
use crate::figure::{Request, fate, player_cells};
use crate::life::{Pattern, Update, World};
use crate::scene::Joint;
use crate::words::Words;

const MOST_GRIDS: u64 = 25;
const LAST_GENERATION: u64 = 200;

/// The generation that is given, then those to draw.
fn generations(options: &Options) -> Result<Vec<u64>, Fault> {
    let mut generations = options
        .generations
        .as_ref()
        .map_or(Ok(vec![1]), |given| given.list(MOST_GRIDS, "grids"))?;
    if generations[0] > 0 {
        generations.insert(0, 0);
    }
    if generations.len() < 2 || generations[generations.len() - 1] > LAST_GENERATION {
        return Err(Fault::new(format!(
            "the generations to draw must be from 1 to {LAST_GENERATION}"
        ))
        .hint("`generations: 2` asks for the next two"));
    }
    Ok(generations)
}

pub fn make(request: &Request) -> Result<Worksheet, Fault> {
    request.needs_pattern()?;
    let (world, words) = (&request.subject.world, request.context.words);
    let generations =
        generations(request.options).map_err(|fault| request.block.blame("generations", fault))?;
    let last = generations[generations.len() - 1];
    let mut run = request.context.bench.run(world)?;
    let patterns: Vec<Pattern> = generations
        .iter()
        .map(|&generation| run.at(generation)?.pattern())
        .collect::<Result<_, _>>()?;

    // The margin is what any pattern might need, the same on all sides, so the grid says nothing of this one.
    let holds_all = |margin: &i64| {
        let area = grids::area(request, world, *margin);
        patterns
            .iter()
            .filter_map(Pattern::bounds)
            .all(|bounds| area.encloses(bounds))
    };
    let usual = ((last + 4) / 3) as i64;
    let margin = (usual..=last as i64).find(holds_all);
    if margin.is_none() && matches!(request.options.view, View::Fixed(_)) {
        request.warn(
            "view",
            Fault::new("part of the answer lies outside this view")
                .hint("enlarge the view, or remove it"),
        );
    }
    let area = grids::area(request, world, margin.unwrap_or(usual));
    let (mut slates, mut explanation) = (Vec::new(), Vec::new());
    for (index, (&generation, pattern)) in generations.iter().zip(&patterns).enumerate() {
        let mut slate = Slate::generation(request, world, area, generation)?;
        slate = match index {
            0 => slate.give(pattern),
            _ => slate.answer(pattern).input(
                Input::Cells,
                Some(Check::Cells {
                    cells: player_cells(pattern),
                }),
            ),
        };
        // In a sequential update, counts taken beforehand explain nothing.
        if generations.get(index + 1) == Some(&(generation + 1))
            && world.update == Update::Simultaneous
        {
            slate = slate.counted(pattern);
            explanation.push(explain(
                words,
                world,
                pattern,
                &patterns[index + 1],
                generation + 1,
            ));
        }
        slates.push(slate);
    }
    if explanation.is_empty() {
        explanation.push(words.count(
            "task.next.result",
            patterns[patterns.len() - 1].population(),
            &[("generation", &last)],
        ));
    }
    let asked: Vec<String> = generations[1..].iter().map(u64::to_string).collect();
    let prompt = match asked.len() as u64 == last {
        true => words.count("task.next.prompt", last, &[]),
        false => words.count(
            "task.next.prompt-list",
            asked.len() as u64,
            &[("list", &words.list("list.and", &asked))],
        ),
    };
    let mut sheet = Worksheet {
        prompt,
        explanation,
        ..grids::worksheet(request, slates, Joint::Arrows)
    };
    sheet.grading.difficulty = Some(last.div_ceil(2).min(3) as u32);
    Ok(sheet)
}

/// How many cells each rule applied to.
fn explain(
    words: &Words,
    world: &World,
    before: &Pattern,
    after: &Pattern,
    generation: u64,
) -> String {
    let fates: Vec<&str> = before
        .live()
        .map(|cell| fate(&world.rule, arrangement(world, before, cell)))
        .collect();
    let born = after.live().filter(|&cell| !before.is_alive(cell)).count();
    let tallies = ["survival", "underpopulation", "overpopulation", "death"]
        .map(|name| (name, fates.iter().filter(|&&fate| fate == name).count()));
    let parts = tallies
        .into_iter()
        .chain([("birth", born)])
        .filter(|&(_, count)| count > 0);
    let parts: Vec<String> = parts
        .map(|(name, count)| words.count(&format!("tally.{name}"), count as u64, &[]))
        .collect();
    let parts = if parts.is_empty() {
        words.say("tally.nothing")
    } else {
        words.list("list.and", &parts)
    };
    words.fill(
        "task.next.step",
        &[("generation", &generation), ("tallies", &parts)],
    )
}

pub fn invent(dice: &mut Dice) -> Result<Option<Pattern>, Fault> {
    let generations = generations(&Options::read(dice.block, &mut Vec::new()))?;
    let pattern = dice.scatter();
    Ok(dice
        .stays_lively(&pattern, generations[generations.len() - 1].min(8))?
        .then_some(pattern))
}
