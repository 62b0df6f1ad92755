//! Say what each pattern does.

use super::grids::{self, Slate};
use super::random::Dice;
use super::{Check, Input, Worksheet};
use crate::analysis::{Analysis, Class};
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::drawing::labels::letter;
use crate::figure::drawing::view::resized;
use crate::figure::{Request, describe};
use crate::life::{Grid, Pattern, Rect, World};
use crate::scene::Joint;

const MOST_PATTERNS: usize = 26;

pub fn make(request: &Request) -> Result<Worksheet, Fault> {
    let words = request.context.words;
    // Every class is on offer on screen, so the list gives nothing away.
    let choices: Vec<String> = Class::ALL
        .into_iter()
        .filter(|&class| class != Class::Unknown)
        .map(|class| describe::class(words, class))
        .collect();
    let answer = |analysis: &Analysis| {
        (
            describe::behaviour(words, analysis),
            describe::class(words, analysis.class),
        )
    };
    let sheet = lettered(request, Input::Choice { choices }, answer)?;
    Ok(Worksheet {
        prompt: words.count("task.classify.prompt", sheet.pads.len() as u64, &[]),
        ..sheet
    })
}

/// A grid for each pattern, over a line to write on. `answer` gives what the key writes, and what a check expects.
pub fn lettered(
    request: &Request,
    input: Input,
    answer: impl Fn(&Analysis) -> (String, String),
) -> Result<Worksheet, Fault> {
    request.needs_pattern()?;
    let (subject, words) = (request.subject, request.context.words);
    let worlds: Vec<&World> = match &subject.members[..] {
        [] => vec![&subject.world],
        members => members.iter().map(|member| &member.world).collect(),
    };
    if worlds.len() > MOST_PATTERNS {
        return Err(request.block.blame(
            "patterns",
            Fault::new("there are more patterns than letters").hint("split the exercise"),
        ));
    }
    let areas: Vec<Rect> = worlds
        .iter()
        .map(|world| grids::area(request, world, 1))
        .collect();
    let height = areas
        .iter()
        .map(|area| area.height)
        .filter(|&height| height <= 8)
        .max()
        .unwrap_or(0);
    let (mut slates, mut explanation) = (Vec::new(), Vec::new());
    for (index, (world, area)) in worlds.iter().zip(areas).enumerate() {
        let analysis = request.context.bench.analyse(world)?;
        if analysis.class == Class::Unknown {
            let fault = Fault::new("this pattern's class is unknown, so the key has no answer")
                .hint("use a pattern that repeats or settles");
            request.report(Diagnostic::untrue(request.block.blame("patterns", fault)));
        }
        let area = if world.grid == Grid::Plane && worlds.len() > 1 {
            resized(area, area.width.max(5), area.height.max(height))
        } else {
            area
        };
        let (written, expected) = answer(&analysis);
        let mut slate = Slate::new(request, world, area, String::new())?.give(&world.pattern);
        slate.written = Some(written);
        slate.heading = if worlds.len() > 1 {
            letter(index).into()
        } else {
            String::new()
        };
        let name = if slate.heading.is_empty() {
            String::new()
        } else {
            format!("({})", slate.heading)
        };
        explanation.push(describe::sentences([
            name,
            describe::subject(words, world, Some(&analysis)),
            reason(request, &analysis),
        ]));
        slates.push(slate.input(input.clone(), Some(Check::Text { text: expected })));
    }
    Ok(Worksheet {
        explanation,
        ..grids::worksheet(request, slates, Joint::Apart)
    })
}

/// What shows that the pattern is of its class.
pub fn reason(request: &Request, analysis: &Analysis) -> String {
    let key = match analysis.class {
        Class::StillLife => "reason.still-life",
        Class::Oscillator => "reason.oscillator",
        Class::Spaceship => "reason.spaceship",
        _ => return String::new(),
    };
    request
        .context
        .words
        .fill(key, &[("period", &analysis.period.unwrap_or(1))])
}

pub fn invent(dice: &mut Dice) -> Result<Option<Pattern>, Fault> {
    let class = dice.class(&[Class::Oscillator, Class::Spaceship, Class::Dies])?;
    dice.of_class(class)
}
