//! A pattern found from constraints, or a statement that none was.

use super::automatic;
use super::filmstrip::captioned;
use crate::block::{BlockFault, Opt};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::strip::Chooser;
use crate::figure::drawing::{
    Faces, Figure, FigureInput, QuestionWords, Tone, drawn_cells, letters, sizing, strip, tiles,
    timing,
};
use crate::life::Rect;
use crate::resolve::Search;
use crate::scene::{Ink, Joint, Panel, Text};
use crate::solve::{Found, Goal, Outcome, Problem};
use crate::words::capitalised;

const MOST_SHOWN: usize = 60;

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    let words = input.words;
    let Search { problem, result } = input
        .subject
        .search
        .as_ref()
        .expect("a `solve` block is resolved by its search");
    let within = |key: &str, area: Rect| {
        words.fill(key, &[("width", &area.width), ("height", &area.height)])
    };
    let (verdict, area) = match &result.outcome {
        Outcome::Found(found) if problem.all => return listing(input, found),
        Outcome::Found(found) if problem.goal == Goal::Parent => {
            let steps = problem.generations.unwrap_or(1);
            let figure = captioned(
                input,
                &timing::evenly(0, steps, steps.min(5)),
                Chooser::Author,
            )?;
            let cells = words.count("label.cells", found.solutions[0].population(), &[]);
            let caption = words.count("solve.parent", steps, &[("cells", &cells)]);
            let sparsest = if found.sparsest {
                within("solve.sparsest", found.area)
            } else {
                String::new()
            };
            return Ok(Figure {
                caption: describe::sentences([caption, sparsest]),
                ..figure
            });
        }
        Outcome::Found(_) => return automatic::make(input),
        Outcome::NoneWithin { area } => (within("solve.none", *area), *area),
        Outcome::GardenOfEden => (words.say("solve.eden"), problem.drawn),
        Outcome::OutOfBudget { area } => {
            input.warn(
                Opt::Goal,
                Fault::new("the search ran out of budget, which proves nothing")
                    .hint("try a smaller `size`, or add a `symmetry`"),
            );
            (words.say("solve.budget"), *area)
        }
    };
    Ok(question(input, problem, area, verdict))
}

/// What was asked for, since there is no answer to show.
fn question(input: &FigureInput, problem: &Problem, searched: Rect, verdict: String) -> Figure {
    let words = input.words;
    let area = if problem.goal == Goal::Parent {
        problem.drawn
    } else {
        searched
    }
    .union(Rect::new(0, 0, 1, 1));
    let mut board = strip::board(input, &input.subject.world, area, 2);
    board.cell = sizing::cell_size(input, &board, 1);
    let mut scene = board.draw(&Faces::of(&problem.live, area, Tone::Alive, &problem.rule));
    let open = area
        .cells()
        .filter(|&cell| problem.unknown.is_alive(cell) || !problem.drawn.contains(cell));
    for cell in open.take(2000) {
        scene.write(Text::centred(
            "?",
            board.locator()(cell, 0.5, 0.5),
            board.cell * 0.6,
            Ink::Frame,
        ));
    }
    Figure {
        groups: vec![input.group(vec![Panel::new(scene, "")], Joint::Apart)],
        alt: describe::sentences([&verdict, &describe::cells(words, &problem.live, area)]),
        note: verdict,
        in_question: QuestionWords {
            alt: drawn_cells(input, &problem.live, area),
            ..QuestionWords::default()
        },
        ..Figure::default()
    }
}

fn listing(input: &FigureInput, found: &Found) -> Result<Figure, BlockFault> {
    let (world, words) = (&input.subject.world, input.words);
    let shown = &found.solutions[..found.solutions.len().min(MOST_SHOWN)];
    let tiles::Tiles { scenes, areas } = tiles::draw(
        input,
        &shown
            .iter()
            .map(|solution| (solution, world.rule.clone()))
            .collect::<Vec<_>>(),
        7,
    )?;
    let mut panels = Vec::new();
    for (solution, scene) in shown.iter().zip(scenes) {
        let name = input
            .runner
            .analyse_briefly(&world.with_pattern(solution.clone()))?
            .name;
        let name = name
            .map(|name| format!("\n{}", capitalised(&describe::name(words, name))))
            .unwrap_or_default();
        panels.push(Panel::new(
            scene,
            words.count("label.cells", solution.population(), &[]) + &name,
        ));
    }
    let key = if found.complete {
        "solve.all"
    } else {
        "solve.some"
    };
    let count = words.count(
        key,
        found.solutions.len() as u64,
        &[("width", &found.area.width), ("height", &found.area.height)],
    );
    let cut = if shown.len() < found.solutions.len() {
        words.count("solve.first", shown.len() as u64, &[])
    } else {
        String::new()
    };
    let alt = describe::sentences(
        [count.clone()].into_iter().chain(
            panels
                .iter()
                .map(|panel| format!("{}.", panel.label.replace('\n', ", "))),
        ),
    );
    let is_partial = !found.complete || !cut.is_empty();
    Ok(Figure {
        groups: vec![input.group(panels, Joint::Apart)],
        in_question: QuestionWords {
            note: describe::sentences(is_partial.then(|| words.say("note.more"))),
            ..QuestionWords::of_tiles(input, shown, &areas, letters())
        },
        // That a list is unfinished must be said under any caption.
        note: describe::sentences([if found.complete { "" } else { &count }, &cut]),
        caption: if found.complete { count } else { String::new() },
        alt,
        ..Figure::default()
    })
}
