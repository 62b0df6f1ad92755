//! Invent a pattern of a given class. The key shows examples.

use super::grids::{self, Slate};
use super::random::Dice;
use super::{Check, Input, Worksheet};
use crate::analysis::Class;
use crate::diagnostic::Fault;
use crate::figure::drawing::view::resized;
use crate::figure::options::size;
use crate::figure::{Request, describe};
use crate::lesson::whole;
use crate::life::{Pattern, Random, Rect, World, catalogue};
use crate::scene::{Joint, PanelGroup};
use crate::words::capitalised;

/// Soups that are tried when the catalogue has too few examples.
const SOUPS: u64 = 300;

pub fn make(request: &Request) -> Result<Worksheet, Fault> {
    let (block, world, words) = (request.block, &request.subject.world, request.context.words);
    let class = block
        .read("class", str::parse::<Class>)?
        .filter(|&class| class != Class::Unknown);
    let class = class.ok_or_else(|| {
        Fault::new("this exercise does not say what to design")
            .hint("add `class: still life`, or oscillator, spaceship or dies")
    })?;
    let period = block
        .read("period", |text| whole(text, 1..=1000))?
        .map(u64::from);
    let usual = if matches!(class, Class::Gun | Class::Puffer) {
        Rect::new(0, 0, 22, 14)
    } else {
        Rect::new(0, 0, 7, 7)
    };
    let area = world
        .grid
        .area()
        .or(block.read("size", size)?)
        .unwrap_or(usual);
    let width = Slate::new(request, world, area, String::new())?
        .key_board
        .size()
        .0;
    let count = (1..=3)
        .take_while(|&count| PanelGroup::share(request.line(), count) >= width)
        .count()
        .max(1);

    let examples = examples(request, class, period, area, count)?;
    if examples.is_empty() {
        request.warn(
            "class",
            Fault::new("no example was found that fits the grid, so the key has none")
                .hint("try a larger `size`"),
        );
    }
    let checkable = class.is_periodic() || class == Class::Dies;
    let (mut slates, mut explanation) = (
        Vec::new(),
        vec![words.say(if examples.is_empty() {
            "task.design.none"
        } else {
            "task.design.answer"
        })],
    );
    for index in 0..count {
        let slate = Slate::new(request, world, area, String::new())?.input(
            Input::Cells,
            checkable.then_some(Check::Class {
                class: class.name(),
                period,
                most: None,
            }),
        );
        slates.push(match examples.get(index) {
            Some(example) => {
                let analysis = request.context.bench.glance(example)?;
                explanation[0] = describe::sentences([
                    &explanation[0],
                    &describe::subject(words, example, Some(&analysis)),
                ]);
                slate.answer(&example.pattern)
            }
            None => slate,
        });
    }
    let goal = words.say(&format!("task.design.{}", class.name().replace(' ', "-")));
    let period = period
        .map(|period| words.fill("task.design.period", &[("period", &period)]))
        .unwrap_or_default();
    Ok(Worksheet {
        prompt: describe::sentences([capitalised(&goal), period]),
        explanation,
        ..grids::worksheet(request, slates, Joint::Apart)
    })
}

/// The author's `patterns`, then the catalogue's, then the ash of soups: each checked under the block's rule.
fn examples(
    request: &Request,
    class: Class,
    period: Option<u64>,
    area: Rect,
    count: usize,
) -> Result<Vec<World>, Fault> {
    let (world, bench) = (&request.subject.world, &request.context.bench);
    let mut known: Vec<Pattern> = request
        .subject
        .members
        .iter()
        .map(|member| member.world.pattern.clone())
        .collect();
    known.extend(request.subject.drawn.map(|_| world.pattern.clone()));
    known.extend(
        catalogue::all()
            .iter()
            .filter(|entry| entry.class == class.name())
            .map(|entry| entry.pattern.clone()),
    );
    let mut random = Random::new(0);
    let soups = (0..SOUPS).map(|_| {
        let soup = world.with_pattern(
            Pattern::soup(area.width.min(4), area.height.min(4), 0.4, &mut random)
                .translated(area.x, area.y),
        );
        bench.pattern_at(&soup, if class.is_periodic() { 24 } else { 0 })
    });
    let mut found: Vec<(World, Option<String>)> = Vec::new();
    let mut unknown = 0;
    for pattern in known.into_iter().map(Ok).chain(soups) {
        let pattern = pattern?;
        let Some(bounds) = pattern
            .bounds()
            .filter(|bounds| bounds.width <= area.width && bounds.height <= area.height)
        else {
            continue;
        };
        let place = resized(area, bounds.width, bounds.height);
        let example = world.with_pattern(pattern.normalised().translated(place.x, place.y));
        let analysis = bench.glance(&example)?;
        let new = found.iter().all(|(other, code)| {
            *other != example && (code.is_none() || *code != analysis.apgcode)
        });
        if analysis.class == class && period.is_none_or(|_| period == analysis.period) && new {
            found.push((example, analysis.apgcode.clone()));
        }
        unknown += usize::from(analysis.class == Class::Unknown);
        // Under an exploding rule, each try is slow and hopeless.
        if found.len() == count || unknown > 8 {
            break;
        }
    }
    Ok(found.into_iter().map(|(example, _)| example).collect())
}

pub fn invent(_: &mut Dice) -> Result<Option<Pattern>, Fault> {
    Err(Fault::new("a `design` exercise starts from an empty grid")
        .hint("use `size:` instead of `random:`"))
}
