//! The generation that a model's rows show. Their starts are noise, and often all the same, so they
//! show what the columns count.

use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::facts::table::{Moment, Table};
use crate::figure::drawing::FigureInput;
use crate::life::model::Model;
use crate::life::{Pattern, Rect};
use crate::resolve::Member;
use crate::words::Words;

/// The members of the rows with the cells to show, and a note that says which those are.
pub fn shown(input: &FigureInput, table: &Table) -> Result<(Vec<Member>, String), Fault> {
    let (words, all) = (input.words, &input.subject.members);
    let mut members: Vec<Member> = table.rows.iter().map(|it| all[it.member].clone()).collect();
    if members.iter().any(|it| it.world.rule.model().is_none()) {
        return Ok((members, String::new()));
    }
    let moments = table.columns.iter().filter_map(|column| column.moment());
    let moment = moments.max().filter(|_| !input.is_in_question());
    let (name, note) = match moment {
        None | Some(Moment::At(0)) => return Ok((members, words.say("table.starts"))),
        Some(Moment::At(at)) => (
            format!("population({at})"),
            words.fill("table.generation", &[("generation", &words.number(at))]),
        ),
        Some(Moment::Steady) => ("steady_at".into(), words.say("table.ends")),
        Some(Moment::Rest) => ("rests_at".into(), words.say("table.ends")),
    };
    // A row that was too much work to count is too much to draw.
    let (_, entries) = table.entries(input.runner, input.subject, &name)?;
    let known = entries[..members.len()].iter().map(|entry| entry.number());
    let Some(known) = known.collect::<Option<Vec<f64>>>() else {
        return Ok((members, words.say("table.starts")));
    };
    for (member, number) in members.iter_mut().zip(known) {
        let generation = match moment {
            Some(Moment::At(at)) => at,
            _ => number as u64,
        };
        member.world.pattern = input.runner.pattern_at(&member.world, generation)?;
    }
    Ok((members, note))
}

/// How many cells of each state a picture has.
pub fn alt(words: &Words, model: &Model, pattern: &Pattern, area: Rect) -> String {
    let mut counts = vec![0u64; model.states.len()];
    for (_, state) in pattern.cropped(area).states() {
        counts[usize::from(state)] += 1;
    }
    let states = model.states.iter().zip(counts).skip(1);
    describe::sentences(
        states.map(|(state, count)| words.count("table.state", count, &[("state", &state.name)])),
    )
}
