//! Figures of a pattern that stays in its tree: zoomed out, or through a window onto its cells.

use std::sync::Arc;

use super::{animation, automatic, filmstrip, plot, still};
use crate::block::{Blame, BlockFault, Generations, Kind, Opt, Options, View};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::view::{LARGE, longest};
use crate::figure::drawing::{
    Animation, Board, Figure, FigureInput, LEAST_WITH_LINES, Maker, Overview, QuestionWords,
    history, strip,
};
use crate::resolve::Subject;
use crate::scene::{Joint, Panel, PanelGroup};

/// The most dots a side: in a few panels or a GIF, and in many panels. A still has [`LARGE`].
const DOTS: (i64, i64) = (256, 160);
const FEW_PANELS: usize = 4;
/// Unless the author says, so many steps are shown, and none is longer than this.
const FRAMES: u64 = 24;
const POINTS: u64 = 50;
const LONGEST_STEP: u64 = 1024;

/// `None` unless the subject's world is folded.
pub fn maker(kind: Kind, subject: &Subject) -> Option<Maker> {
    subject.world.tree.as_ref()?;
    let maker: Maker = match kind {
        Kind::Automatic => automatic,
        Kind::Still => still,
        Kind::Filmstrip => filmstrip,
        Kind::Animation => animation,
        Kind::Plot => |input| history::with_options(input, &with_run(input, POINTS, 1), plot::make),
        _ => return None,
    };
    Some(maker)
}

fn automatic(input: &FigureInput) -> Result<Figure, BlockFault> {
    match (input.options.generation, &input.options.generations) {
        (_, None) => still(input),
        (None, Some(_)) => animation(input),
        (Some(_), Some(_)) => automatic::make(input),
    }
}

fn still(input: &FigureInput) -> Result<Figure, BlockFault> {
    if has_window(input) {
        return still::make(input);
    }
    let generation = input.options.generation.unwrap_or(0);
    zoomed_out(input, input.options, &[generation], &[], still::make)
        .map_err(|fault| fault.blame(Opt::Generation))
}

fn filmstrip(input: &FigureInput) -> Result<Figure, BlockFault> {
    let options = with_run(input, FEW_PANELS as u64 - 1, usual_step(input, 8));
    if has_window(input) {
        return history::with_options(input, &options, filmstrip::make);
    }
    let panels = listed(options.generations.as_ref(), "panels", Opt::Generations)?;
    zoomed_out(input, &options, &panels, &[], filmstrip::make)
        .map_err(|fault| fault.blame(Opt::Generations))
}

fn animation(input: &FigureInput) -> Result<Figure, BlockFault> {
    let options = with_run(input, FRAMES, usual_step(input, 1));
    if has_window(input) {
        return history::with_options(input, &options, animation::make);
    }
    let frames = listed(options.generations.as_ref(), "frames", Opt::Generations)?;
    let mut panels = listed(options.print.as_ref(), "panels", Opt::Print)?;
    if panels.is_empty() {
        let spread = |panel: usize| frames[panel * (frames.len() - 1) / (FEW_PANELS - 1)];
        panels = (0..FEW_PANELS).map(spread).collect();
        panels.dedup();
    }
    zoomed_out(input, &options, &panels, &frames, animation::make)
        .map_err(|fault| fault.blame(Opt::Generations))
}

fn has_window(input: &FigureInput) -> bool {
    matches!(input.options.view, View::Fixed(_))
}

/// Generations in which something could cross so many dots. A window shows every one.
fn usual_step(input: &FigureInput, dots: u64) -> u64 {
    if has_window(input) {
        return 1;
    }
    let dot_side = longest(input.subject.drawn.unwrap_or_default()) / DOTS.0;
    dots * (dot_side as u64).next_power_of_two().min(LONGEST_STEP)
}

/// No analysis can say how long a run should be, so without `generations` it has so many steps.
fn with_run(input: &FigureInput, steps: u64, step: u64) -> Options {
    let mut options = input.options.clone();
    let usual = Generations::range(0..=steps * step, step);
    options.generations.get_or_insert(usual);
    options
}

fn listed(list: Option<&Generations>, things: &str, option: Opt) -> Result<Vec<u64>, BlockFault> {
    let listed = list.map_or(Ok(Vec::new()), |it| it.list(strip::MAX_PANELS, things));
    listed.map_err(|fault| fault.blame(option))
}

/// Panels, and an animation if there are frames. `at_cell_scale` draws what needs no zooming out.
fn zoomed_out(
    input: &FigureInput,
    options: &Options,
    panels: &[u64],
    frames: &[u64],
    at_cell_scale: Maker,
) -> Result<Figure, BlockFault> {
    let mut generations = [panels, frames].concat();
    generations.sort_unstable();
    generations.dedup();
    let most = match panels.len() {
        _ if generations.len() == 1 => LARGE,
        ..=FEW_PANELS => DOTS.0,
        _ => DOTS.1,
    };
    let overview = Overview::new(input.runner, &input.subject.world, &generations, most)?;
    if overview.dot_side == 1 {
        let mut options = options.clone();
        options.view = View::Fixed(overview.bounds.grown(1));
        return history::with_options(input, &options, at_cell_scale);
    }
    let mut figure = on_paper(input, &overview, panels)?;
    if !frames.is_empty() {
        let alt = &figure.alt;
        figure.animation = Some(Animation::zoomed_out(
            input,
            Arc::new(overview),
            frames,
            alt,
        ));
    }
    Ok(figure)
}

fn on_paper(
    input: &FigureInput,
    overview: &Overview,
    generations: &[u64],
) -> Result<Figure, Fault> {
    let words = input.words;
    let columns = match generations.len() {
        1 => 1,
        2 | FEW_PANELS => 2,
        _ => 3,
    };
    let mut board = Board {
        area: overview.area,
        text_size: input.label_size(),
        ..Board::default()
    };
    let width = PanelGroup::share_apart(input.line(), columns, PanelGroup::GAP);
    let rows = generations.len().div_ceil(columns).min(2) as f32;
    let fitting = board.cell_to_fit(width, 0.8 * input.tallest() / rows);
    // Lines between the dots would make them look like cells.
    let wanted = input.options.cell.unwrap_or(0.99 * LEAST_WITH_LINES);
    board.cell = fitting.min(wanted);

    let [width, height] =
        [overview.bounds.width, overview.bounds.height].map(|it| words.number(it as u64));
    let size = words.fill("alt.zoomed-out", &[("width", &width), ("height", &height)]);
    let side = words.number(overview.dot_side);
    let scale = words.fill("note.model-dots", &[("n", &side)]);
    let caption = input.caption()?;
    let mut alt = vec![caption.clone(), size, scale];
    let (mut panels, mut labels) = (Vec::new(), Vec::new());
    for &generation in generations {
        let when = words.fill("label.generation", &[("n", &words.number(generation))]);
        let cells = words.count("label.cells", overview.at(generation).1, &[]);
        let mut panel = Panel::new(overview.draw(&board, generation), "");
        if generations != [0] {
            panel.label = format!("{when}\n{cells}");
            alt.push(format!("{when}: {cells}."));
            labels.push(when);
        }
        panels.push(panel);
    }
    let mut groups = vec![input.group(panels, Joint::Arrows)];
    if input.options.legend != Some(false) {
        let key = overview.key(words, &board).into_iter();
        groups.push(input.group(key.map(|it| Panel::new(it, "")).collect(), Joint::Key));
    }
    Ok(Figure {
        groups,
        in_question: QuestionWords {
            caption: caption.clone(),
            labels,
            ..QuestionWords::default()
        },
        caption,
        alt: describe::sentences(alt),
        cell: Some(board.cell),
        ..Figure::default()
    })
}
