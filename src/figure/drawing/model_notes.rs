//! What a picture of a model says of its states, and which of Life's signs it cannot show.

use super::board::Board;
use super::input::FigureInput;
use crate::block::{Opt, Show};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::life::model::{Action, Condition, Line, Model};
use crate::life::{Rule, Topology, World};
use crate::words::Words;

fn counted_by(line: &Line) -> impl Iterator<Item = u8> {
    line.conditions
        .iter()
        .filter_map(|condition| match *condition {
            Condition::Count { state, .. } => Some(state),
            Condition::Look { .. } => None,
        })
}

/// The state that `show: counts` counts: the only one that any line does.
pub fn counted_state(model: &Model) -> Option<u8> {
    let mut counted = model.lines.iter().flat_map(counted_by);
    let first = counted.next()?;
    counted.all(|other| other == first).then_some(first)
}

/// Whether any line about this state counts its neighbours.
pub fn counts_matter(model: &Model, state: u8) -> bool {
    let mut lines = model.lines.iter();
    lines.any(|line| line.state == state && counted_by(line).next().is_some())
}

/// What of `show` has a meaning under the rule. It warns of the rest.
pub fn meaningful(input: &FigureInput, rule: &Rule, mut show: Show) -> Show {
    let Some(model) = rule.model() else {
        return show;
    };
    let shading = "its shades could not be told from the colours of the states";
    let of_life = "it needs the oscillators and spaceships of a rule like Life";
    let mut lacking = vec![
        ("age", &mut show.age, shading),
        ("trail", &mut show.trail, shading),
        ("lanes", &mut show.lanes, of_life),
        ("rotor", &mut show.rotor, of_life),
        ("sparks", &mut show.sparks, of_life),
    ];
    if counted_state(model).is_none() {
        let reason =
            "a cell has room for one count, so the model's lines must count exactly one state";
        lacking.push(("counts", &mut show.counts, reason));
    }
    for (name, is_shown, reason) in lacking {
        if std::mem::take(is_shown) {
            let cause = format!("`{name}` cannot be shown for the model `{}`", model.name);
            input.warn(Opt::Show, Fault::new(cause).hint(reason));
        }
    }
    show
}

/// Tints lie under the cells, and show only between them.
pub fn warn_of_hidden_tints(input: &FigureInput, world: &World, board: &Board) {
    let is_hidden = |area| {
        let covered = world.pattern.cropped(area).population() as i64;
        covered * 2 > area.width * area.height
    };
    if board.paints_runs() && board.shown_tints().any(|(area, ..)| is_hidden(area)) {
        let fault = Fault::new("a tint lies under the model's cells, which hide it");
        input.warn(
            Opt::Tint,
            fault.hint("use `mark`, whose outline lies on top"),
        );
    }
}

/// Explains the signs in a picture, as `notes::legend` does for Life.
pub fn legend(words: &Words, model: &Model, show: Show, board: &Board) -> Vec<String> {
    let about =
        |key, state: u8| words.fill(key, &[("state", &model.states[usize::from(state)].name)]);
    let counted = counted_state(model).filter(|_| show.counts);
    let edges = board.edges.topology().map(|topology| match topology {
        Topology::Box => about("note.model-walls", 0),
        _ => words.say("note.edges"),
    });
    let side = board.dot_side();
    let sentences = [
        counted.map(|state| about("note.model-counts", state)),
        show.changes.then(|| words.say("note.model-changes")),
        edges,
        (side > 1).then(|| words.fill("note.model-dots", &[("n", &side)])),
    ];
    sentences.into_iter().flatten().collect()
}

/// Such as "tree 40", for each state but the background whose count can change.
pub fn changing_counts(words: &Words, model: &Model, counts: &[u64]) -> Vec<String> {
    let changes = |state: u8, line: &Line| match line.action {
        Action::Becomes(next) => next != line.state && [next, line.state].contains(&state),
        Action::MovesTo(_) | Action::MovesAnywhereTo(_) => false,
    };
    (1..model.states.len() as u8)
        .filter(|&state| model.lines.iter().any(|line| changes(state, line)))
        .map(|state| describe::state_count(words, model, state, counts[usize::from(state)]))
        .collect()
}
