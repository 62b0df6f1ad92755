//! Chosen cells as streams of 0 and 1 over time, beside the grid.

use crate::block::{Blame, BlockFault, Generations, Mark, Opt};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::{
    Faces, Figure, FigureInput, QuestionWords, Tone, drawn_board, labels, sizing, strip, view,
};
use crate::life::{Cell, Pattern, Rect};
use crate::scene::{Anchor, Ink, Joint, Outline, Panel, PanelGroup, Scene, Stroke, Text, font};

const MOST_CELLS: usize = 12;
const MOST_GENERATIONS: u64 = 64;

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    input.needs_pattern()?;
    let (world, words) = (&input.subject.world, input.words);
    let period = input.runner.analyse_briefly(world)?.period.unwrap_or(1);
    let generations = input
        .options
        .generations
        .clone()
        .unwrap_or(Generations::range(0..=(2 * period).clamp(8, 30), 1));
    let generations = generations
        .list(MOST_GENERATIONS, "generations")
        .map_err(|fault| fault.blame(Opt::Generations))?;
    let chosen = input.options.cells.as_ref().map(|lists| lists.concat());
    let views = view::steady(input, world, &generations[..1])?;
    let start = match chosen.iter().flatten().next() {
        // Of a pattern that no view holds, the part to show is where the chosen cells are.
        Some(cell) if views.is_partial() => Rect::new(cell.x, cell.y, 1, 1).grown(8),
        _ => views.areas[0],
    };
    if views.is_partial() && chosen.is_none() {
        view::warn(input, &views);
    }
    let area = chosen.iter().flatten().fold(start, |area, cell| {
        area.union(Rect::new(cell.x, cell.y, 1, 1))
    });
    if chosen
        .as_ref()
        .is_some_and(|cells| cells.len() > MOST_CELLS)
        || area.width.max(area.height) > 400
    {
        let hint = format!("choose up to {MOST_CELLS} cells on or near the pattern");
        return Err(Fault::new("these cells do not fit in one figure")
            .hint(hint)
            .blame(Opt::Cells));
    }
    let mut run = input.runner.run(world)?;
    let history: Vec<Pattern> = generations
        .iter()
        .map(|&generation| run.window(generation, area))
        .collect::<Result<_, _>>()?;
    let stream = |cell: Cell| {
        history
            .iter()
            .map(|pattern| pattern.is_alive(cell))
            .collect::<Vec<bool>>()
    };
    let cells = chosen.unwrap_or_else(|| distinct(area, &history, stream));
    let streams: Vec<Vec<bool>> = cells.iter().map(|&cell| stream(cell)).collect();

    let mut board = strip::board(input, world, area, 2);
    board.marks = cells
        .iter()
        .enumerate()
        .map(|(index, &cell)| Mark {
            label: labels::letter(index).into(),
            ..Mark::around(cell)
        })
        .collect();
    let fitting = board
        .cell_to_fit(input.line() * 0.36, 170.0 * input.zoom())
        .min(19.0 * input.zoom());
    board.cell = input
        .options
        .cell
        .map_or(fitting, |wanted| sizing::fit_cell(input, &board, wanted));
    let grid = board.draw(&Faces::of(&history[0], area, Tone::Alive, &world.rule));
    let beside = input.line() - grid.width.max(8.0 * input.label_size()) - PanelGroup::GAP;
    let width = if beside / generations.len() as f32 >= input.label_size() {
        beside
    } else {
        input.line()
    };
    let panels = vec![
        Panel::new(
            grid,
            words.fill("label.generation", &[("n", &words.number(generations[0]))]),
        ),
        Panel::new(
            diagram(
                &streams,
                &generations,
                &words.say("plot.generation"),
                width,
                input.label_size(),
            ),
            "",
        ),
    ];
    let spelt = streams.iter().enumerate().map(|(index, stream)| {
        format!(
            "{}: {}.",
            labels::letter(index),
            stream
                .iter()
                .map(|&alive| if alive { "1" } else { "0" })
                .collect::<Vec<_>>()
                .join(" ")
        )
    });
    let caption = words.count("caption.streams", cells.len() as u64, &[]);
    let start = drawn_board(input, &history[0], &board, generations[0]);
    let in_question = QuestionWords {
        caption: caption.clone(),
        alt: describe::sentences([start].into_iter().chain(spelt.clone())),
        labels: vec![panels[0].label.clone()],
        ..QuestionWords::default()
    };
    let alt = describe::sentences(
        [caption.clone(), describe::cells(words, &history[0], area)]
            .into_iter()
            .chain(spelt),
    );
    Ok(Figure {
        groups: vec![input.group(panels, Joint::Apart)],
        caption,
        alt,
        in_question,
        ..Figure::default()
    })
}

/// A few cells that each do something different.
fn distinct(area: Rect, history: &[Pattern], stream: impl Fn(Cell) -> Vec<bool>) -> Vec<Cell> {
    let ever_alive =
        Pattern::from_words(history.iter().flat_map(Pattern::words).copied().collect());
    let mut chosen: Vec<(Cell, Vec<bool>)> = Vec::new();
    for (cell, stream) in ever_alive.live().map(|cell| (cell, stream(cell))) {
        if chosen.len() == 4 {
            break;
        } else if chosen.iter().all(|(_, other)| *other != stream) {
            chosen.push((cell, stream));
        }
    }
    if chosen.is_empty() {
        vec![area.corner()]
    } else {
        chosen.into_iter().map(|(cell, _)| cell).collect()
    }
}

/// A timing diagram: each stream is a line that is high while its cell is alive.
fn diagram(
    streams: &[Vec<bool>],
    generations: &[u64],
    title: &str,
    width: f32,
    size: f32,
) -> Scene {
    let (left, row) = (1.6 * size, 2.5 * size);
    let step = ((width - left - 1.0) / generations.len() as f32).min(2.8 * size);
    let foot = row * streams.len() as f32;
    let mut scene = Scene::new(
        left + step * generations.len() as f32 + 1.0,
        foot + 2.6 * size,
    );
    scene.write(
        Text::new(
            title,
            ((scene.width + left) / 2.0, foot + 2.3 * size),
            size,
            Ink::Muted,
        )
        .anchor(Anchor::Middle),
    );
    let x = |index: usize| left + step * index as f32;
    scene.stroke(
        (0..=generations.len()).map(|index| Outline::Line(vec![(x(index), 0.5), (x(index), foot)])),
        Stroke::new(Ink::Line, 0.3),
    );
    for (index, stream) in streams.iter().enumerate() {
        let (high, low) = (
            row * index as f32 + 0.4 * size,
            row * (index + 1) as f32 - 0.5 * size,
        );
        let alive = stream.iter().enumerate().filter(|(_, alive)| **alive);
        scene.fill(
            alive.map(|(at, _)| Outline::Rect {
                corner: (x(at), high),
                size: (step, low - high),
            }),
            Ink::Shade4,
        );
        let levels = stream.iter().enumerate().flat_map(|(at, &alive)| {
            [x(at), x(at + 1)].map(|x| (x, if alive { high } else { low }))
        });
        scene.stroke(
            [Outline::Line(levels.collect())],
            Stroke::new(Ink::Accent, 1.1),
        );
        let middle = (high + low) / 2.0;
        scene.write(
            Text::centred(
                labels::letter(index),
                (0.5 * size, middle),
                size * 1.15,
                Ink::Warm,
            )
            .bold(),
        );
        for (at, &alive) in stream.iter().enumerate() {
            let (digit, ink) = if alive {
                ("1", Ink::Text)
            } else {
                ("0", Ink::Muted)
            };
            scene.write(Text {
                bold: alive,
                ..Text::centred(
                    digit,
                    (x(at) + step / 2.0, middle),
                    size.min(step * 1.1),
                    ink,
                )
            });
        }
    }
    let widest = font::width(
        &generations[generations.len() - 1].to_string(),
        size * 0.9,
        false,
    ) + 3.0;
    for (at, generation) in generations
        .iter()
        .enumerate()
        .step_by((widest / step).ceil() as usize)
    {
        scene.write(
            Text::new(
                generation.to_string(),
                (x(at) + step / 2.0, foot + size),
                size * 0.9,
                Ink::Muted,
            )
            .anchor(Anchor::Middle),
        );
    }
    scene
}
