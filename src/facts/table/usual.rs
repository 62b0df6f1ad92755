//! The columns of a table of models that names none. They follow from the sentences, not from a run.

use crate::analysis::Flow;
use crate::resolve::Member;

const MOST_STATES: usize = 4;
/// For a model that need never end.
const GENERATION: u64 = 100;

/// `None` where a pattern's usual columns serve.
pub(super) fn columns(members: &[Member]) -> Option<String> {
    let has_chance = members.iter().any(|it| it.world.rule.has_chance());
    let first = members.first()?.world.rule.model();
    let is_shared = |member: &Member| {
        let models = member.world.rule.model().zip(first);
        models.is_some_and(|(own, first)| own.states == first.states)
    };
    let Some(model) = first.filter(|_| members.iter().all(is_shared)) else {
        return has_chance.then(|| format!("population, population({GENERATION})"));
    };
    // A chance of 0 in one row must not hide what the other rows do.
    let models = members.iter().filter_map(|it| it.world.rule.model());
    let flows: Vec<Flow> = models.map(Flow::of).collect();
    if flows.iter().all(Flow::is_empty) {
        return Some("rests_at".into());
    }
    let has_circle = flows.iter().any(Flow::has_circle);
    if has_circle && !has_chance {
        return None;
    }
    let mut columns = Vec::new();
    for (state, name) in (0..).zip(model.states.iter().map(|it| &it.name)).skip(1) {
        let enters = flows.iter().any(|flow| flow.enters(state));
        let leaves = flows.iter().any(|flow| flow.leaves(state));
        match (enters, leaves) {
            (false, false) => {}
            _ if has_circle => columns.push(format!("cells({name}, {GENERATION})")),
            (true, true) => columns.push(format!("peak({name})")),
            _ => columns.push(format!("cells({name}, end)")),
        }
    }
    columns.truncate(MOST_STATES);
    columns.extend((!has_circle).then(|| "steady_at".into()));
    Some(columns.join(", "))
}
