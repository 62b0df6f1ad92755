//! What a pattern leaves behind: a picture, a name and a count for each object.

use super::filmstrip::captioned;
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::drawing::strip::Choice;
use crate::figure::drawing::tiles;
use crate::figure::{Figure, Request, describe, facts};
use crate::scene::{Joint, Panel};
use crate::words::capitalised;

/// Rarer objects are only counted.
const MOST_SHOWN: usize = 21;

pub fn make(request: &Request) -> Result<Figure, Fault> {
    request.needs_pattern()?;
    let (world, bench, words) = (
        &request.subject.world,
        &request.context.bench,
        request.context.words,
    );
    let analysis = bench.analyse(world)?;
    let Some(objects) = analysis.census.as_ref().or(analysis.emits.as_ref()) else {
        let fault = Fault::new(format!(
            "this pattern has no census: {}",
            facts::truth(bench, request.subject)?
        ));
        request.report(Diagnostic::untrue(
            request
                .block
                .blame("", fault.hint("a census needs a pattern that settles")),
        ));
        return Ok(Figure {
            note: words.say("census.unknown"),
            ..captioned(request, &[0], Choice::Author)?
        });
    };
    let summary = describe::census(words, objects);
    let caption = match analysis.census {
        Some(_) => words.fill(
            "caption.census",
            &[
                ("generation", &words.number(analysis.lifespan.unwrap_or(0))),
                ("census", &summary),
            ],
        ),
        None => words.count(
            "caption.emits",
            analysis.period.unwrap_or(1),
            &[("census", &summary)],
        ),
    };
    if objects.is_empty() {
        return Ok(Figure {
            caption,
            ..captioned(
                request,
                &[0, analysis.lifespan.unwrap_or(0).max(1)],
                Choice::Author,
            )?
        });
    }
    let (shown, rare) = objects.split_at(objects.len().min(MOST_SHOWN));
    let scenes = tiles::draw(
        request,
        &shown
            .iter()
            .map(|object| (&object.pattern, world.rule))
            .collect::<Vec<_>>(),
        7,
    )?;
    let panel = |(object, scene): (&crate::analysis::Object, _)| {
        let name = object.name.map_or_else(
            || describe::class(words, object.class),
            |name| describe::name(words, name),
        );
        Panel::new(scene, capitalised(&name)).heading(format!("{} ×", words.number(object.count)))
    };
    let others: u64 = rare.iter().map(|object| object.count).sum();
    Ok(Figure {
        sheets: vec![request.sheet(shown.iter().zip(scenes).map(panel).collect(), Joint::Apart)],
        note: if others > 0 {
            words.count("census.others", others, &[])
        } else {
            String::new()
        },
        alt: caption.clone(),
        caption,
        ..Figure::default()
    })
}
