//! The generation that a model's rows show. Their starts are noise, and often all the same, so they
//! show what the columns count.

use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::facts::table::{Entry, Moment, Table};
use crate::figure::drawing::FigureInput;
use crate::life::model::Model;
use crate::life::{Pattern, Rect};
use crate::resolve::Member;
use crate::words::Words;

/// What is shown if some row has no end.
const WITHOUT_END: u64 = 100;

/// The members of the rows with the cells to show, and a note that says which those are.
pub fn shown(input: &FigureInput, table: &Table) -> Result<(Vec<Member>, String), Fault> {
    let (words, all) = (input.words, &input.subject.members);
    let mut members: Vec<Member> = table.rows.iter().map(|it| all[it.member].clone()).collect();
    if members.iter().any(|it| it.world.rule.model().is_none()) {
        return Ok((members, String::new()));
    }
    let moments = table.columns.iter().filter_map(|column| column.moment());
    let wanted = match moments.max().filter(|_| !input.is_in_question()) {
        None | Some(Moment::At(0)) => Vec::new(),
        Some(at @ Moment::At(_)) => vec![at],
        Some(end) => vec![end, Moment::At(WITHOUT_END)],
    };
    for moment in wanted {
        let Some(generations) = generations(input, table, moment)? else {
            continue;
        };
        for (member, generation) in members.iter_mut().zip(generations) {
            member.world.pattern = input.runner.pattern_at(&member.world, generation)?;
        }
        let note = match moment {
            Moment::At(at) => words.fill("table.generation", &[("generation", &words.number(at))]),
            Moment::Steady | Moment::Rest => words.say("table.ends"),
        };
        return Ok((members, note));
    }
    Ok((members, words.say("table.starts")))
}

/// By row. `None` if one does not get there: what is too much work to count is too much to draw.
fn generations(
    input: &FigureInput,
    table: &Table,
    moment: Moment,
) -> Result<Option<Vec<u64>>, Fault> {
    let fact = match moment {
        Moment::At(at) => format!("population({at})"),
        Moment::Steady => "steady_at".into(),
        Moment::Rest => "rests_at".into(),
    };
    let (_, entries) = table.entries(input.runner, input.subject, &fact)?;
    let generation = |entry: &Entry| match moment {
        Moment::At(at) => entry.value().map(|_| at),
        Moment::Steady | Moment::Rest => entry.number().map(|number| number as u64),
    };
    Ok(entries[..table.rows.len()].iter().map(generation).collect())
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
