//! Find how many generations a pattern takes to come back.

use super::grids::{self, Slate};
use super::random::Dice;
use super::{Check, Input, Worksheet, classify};
use crate::analysis::{Analysis, Class};
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::{Request, describe, player_cells};
use crate::life::Pattern;
use crate::scene::{Joint, PanelGroup};

pub fn make(request: &Request) -> Result<Worksheet, Fault> {
    request.needs_pattern()?;
    let (world, words) = (&request.subject.world, request.context.words);
    let answer = |analysis: &Analysis| match analysis.period {
        Some(period) => (
            words.fill("task.period.is", &[("period", &period)]),
            period.to_string(),
        ),
        None => {
            let fault = Fault::new("a pattern in this exercise has no period")
                .hint("use an oscillator or a spaceship, or `task: classify`");
            request.report(Diagnostic::untrue(request.block.blame("task", fault)));
            (words.say("task.period.none"), "0".into())
        }
    };
    let prompt = words.count(
        "task.period.prompt",
        request.subject.members.len().max(1) as u64,
        &[],
    );
    if request.subject.members.len() > 1 {
        return Ok(Worksheet {
            prompt,
            ..classify::lettered(request, Input::Number, answer)?
        });
    }
    let analysis = request.context.bench.analyse(world)?;
    let (written, expected) = answer(&analysis);
    let area = grids::area(request, world, 1);
    let mut first = Slate::generation(request, world, area, 0)?
        .give(&world.pattern)
        .counted(&world.pattern);
    first.written = Some(written);
    // Grids to work in fill the row, however many the answer needs.
    let width = first.key_board.size().0.max(11.0 * request.text_size());
    let fitting = (1..4)
        .take_while(|&spare| PanelGroup::share(request.line(), spare + 1) >= width)
        .count() as u64;
    let spare = request
        .options
        .generations
        .as_ref()
        .map_or(fitting, |generations| generations.last().min(24));
    let mut slates = vec![first.input(Input::Number, Some(Check::Text { text: expected }))];
    let mut run = request.context.bench.run(world)?;
    for generation in 1..=spare {
        let pattern = run.window(generation, area)?;
        let check = Check::Cells {
            cells: player_cells(&pattern),
        };
        slates.push(
            Slate::generation(request, world, area, generation)?
                .answer(&pattern)
                .input(Input::Cells, Some(check)),
        );
    }
    let explanation = vec![describe::sentences([
        describe::subject(words, world, Some(&analysis)),
        classify::reason(request, &analysis),
    ])];
    let prompt = describe::sentences([
        prompt,
        if spare > 0 {
            words.say("task.period.spare")
        } else {
            String::new()
        },
    ]);
    Ok(Worksheet {
        prompt,
        explanation,
        ..grids::worksheet(request, slates, Joint::Arrows)
    })
}

pub fn invent(dice: &mut Dice) -> Result<Option<Pattern>, Fault> {
    let class = dice.class(&[Class::Oscillator, Class::Oscillator, Class::Spaceship])?;
    dice.of_class(class)
}
