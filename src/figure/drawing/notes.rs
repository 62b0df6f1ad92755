//! What a picture of cells must explain to its reader, or cannot show its author.

use super::board::Board;
use super::input::FigureInput;
use super::{model_notes, view};
use crate::block::{Opt, Show, View};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::life::{Rect, Topology, World};

/// Warns of an annotation that lies in none of the areas.
pub fn warn_of_unseen(input: &FigureInput, areas: impl Iterator<Item = Rect> + Clone) {
    for (option, covered) in view::annotated(input) {
        if areas
            .clone()
            .all(|area| covered.intersection(area).is_none())
        {
            let article = if option == Opt::Arrow { "an" } else { "a" };
            let fault = Fault::new(format!("{article} {} lies outside the view", option.name()));
            input.warn(
                option,
                fault.hint("`show: coordinates` numbers the rows and columns"),
            );
        }
    }
    let is_seen = |cell| areas.clone().any(|area| area.contains(cell));
    let mut arrows = input.options.arrows.iter();
    if input.options.view == View::Auto
        && arrows.any(|it| is_seen(it.ends[0]) && !is_seen(it.ends[1]))
    {
        let fault = Fault::new("an arrow ends far from the pattern, so it is cut short");
        input.warn(Opt::Arrow, fault.hint("write a `view` that holds its end"));
    }
}

/// What of `show:` can be seen at this size.
pub fn legible(input: &FigureInput, boards: &[Board]) -> Show {
    legible_of(input, input.options.show, boards)
}

pub(super) fn legible_of(input: &FigureInput, mut show: Show, boards: &[Board]) -> Show {
    if show.counts && boards.iter().any(|board| board.cell < board.legible_cell()) {
        let fault = Fault::new("the cells are too small for their counts, which are left out");
        input.warn(
            Opt::Show,
            fault.hint("use a smaller `view`, or a larger `cell` and `pixels`"),
        );
        show.counts = false;
    }
    show
}

/// Explains the signs in a picture.
pub fn legend(
    input: &FigureInput,
    world: &World,
    show: Show,
    board: &Board,
    clipped: bool,
) -> Vec<String> {
    if let Some(model) = world.rule.model() {
        let mut legend = model_notes::legend(input.words, model, show, board);
        legend.extend(clipped.then(|| input.words.say("note.clipped")));
        return legend;
    }
    let edges = board.edges.topology().map(|topology| {
        if topology == Topology::Box {
            "note.walls"
        } else {
            "note.edges"
        }
    });
    let keys = [
        show.counts.then_some("note.counts"),
        show.changes.then_some("note.changes"),
        show.age.then_some("note.age"),
        show.trail.then_some("note.trail"),
        (world.rule.states() > 2).then_some("note.dying"),
        edges,
        clipped.then_some("note.clipped"),
    ];
    keys.into_iter()
        .flatten()
        .map(|key| input.words.say(key))
        .collect()
}

/// The labels of the marks that have none on the board.
pub fn marks_note(input: &FigureInput, board: &Board) -> String {
    let words = input.words;
    describe::sentences(
        board
            .lettering()
            .into_iter()
            .map(|(letter, label)| match letter {
                Some(letter) => {
                    words.fill("note.lettered", &[("letter", &letter), ("label", &label)])
                }
                None => words.fill("note.outlined", &[("label", &label)]),
            }),
    )
}
