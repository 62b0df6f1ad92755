//! One large picture of how a pattern works, or one for each of several patterns at one scale.

mod arrows;
mod key;
mod layers;
mod mechanism;
mod parts;
mod picture;
mod plan;
mod summary;
mod trial;

use self::layers::Layers;
use self::mechanism::Mechanism;
use self::picture::Picture;
use crate::analysis::{Class, REACH, clusters};
use crate::block::{Blame, BlockFault, Opt, View};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::{
    Board, Figure, FigureInput, drawn_board, notes, sight, sizing, strip, view,
};
use crate::life::{Rect, World};
use crate::resolve::Markings;
use crate::scene::{Joint, Panel, PanelGroup};

const MOST_PATTERNS: usize = 8;
const MAX_CELLS: u64 = 10_000;
/// In points: the largest cell, the height of one picture, and of all of several.
const LARGEST_CELL: f32 = 13.0;
const TALLEST: f32 = 300.0;
const TALLEST_TOGETHER: f32 = 350.0;

/// One pattern's diagram, before it has a view and a size.
struct Diagram<'a> {
    mechanism: Mechanism,
    markings: &'a Markings,
    heading: String,
    /// A glider was added to it.
    has_trial: bool,
}

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    input.needs_pattern()?;
    let words = input.words;
    let diagrams = diagrams(input)?;
    let span = diagrams.iter().map(|it| graded_span(&it.mechanism)).max();
    let limits = picture::shade_limits(span.unwrap_or(0));
    let mut pictures = Vec::new();
    for Diagram {
        mechanism,
        markings,
        ..
    } in &diagrams
    {
        pictures.push(Picture::new(
            input,
            mechanism,
            &markings.colouring,
            &limits,
        )?);
    }
    let (area, is_cut) = area(input, &diagrams, &pictures)?;
    notes::warn_of_unseen(input, [area].into_iter());
    let mut board = strip::board(input, &input.subject.world, area, diagrams.len());
    board.generation = Some(0);
    board.cell = cell_size(input, &board, diagrams.len());

    let mut figure = draw(input, &diagrams, &pictures, &board, &limits)?;
    figure
        .legend
        .extend(is_cut.then(|| words.say("note.partial")));
    let marks = notes::marks_note(input, &board);
    let has_trial = diagrams.iter().any(|it| it.has_trial);
    let trial = has_trial.then(|| words.say("diagram.trial"));
    figure.note = describe::sentences(trial.iter().chain([&marks]));
    figure.in_question.note = marks;
    figure.caption = match diagrams.iter().map(|it| it.mechanism.last()).max() {
        Some(end @ 1..) => describe::sentences([
            words.fill("diagram.caption", &[("n", &words.number(end))]),
            describe::unusual_world(words, &input.subject.world),
        ]),
        _ => input.caption()?,
    };
    if input.is_in_question() {
        figure.in_question.caption = input.caption()?;
    }
    Ok(figure)
}

/// A panel for each diagram, with its summary, legend and alt text, and then the key.
fn draw(
    input: &FigureInput,
    diagrams: &[Diagram],
    pictures: &[Picture],
    board: &Board,
    limits: &[u64],
) -> Result<Figure, Fault> {
    let (mut figure, mut all) = (Figure::default(), Vec::new());
    for (
        Diagram {
            mechanism,
            markings,
            ..
        },
        picture,
    ) in diagrams.iter().zip(pictures)
    {
        all.push(Layers::new(
            input,
            mechanism,
            markings,
            picture,
            board,
            &mut figure.legend,
        )?);
    }
    let band = all
        .iter()
        .map(|it| it.board.needed_band())
        .fold(0.0, f32::max);
    let (mut panels, mut alt) = (Vec::new(), vec![input.words.say("diagram.alt")]);
    for ((diagram, picture), layers) in diagrams.iter().zip(pictures).zip(&mut all) {
        let summary = summary::of(input, &diagram.mechanism)?;
        if !diagram.heading.is_empty() {
            alt.push(format!("{}.", diagram.heading));
        }
        alt.push(summary.clone());
        alt.extend(layers.board.describe_labels(input.words));
        let drawn = drawn_board(input, &diagram.mechanism.world.pattern, &layers.board, 0);
        figure.in_question.alt = describe::sentences([figure.in_question.alt, drawn]);
        layers.board.band = band;
        panels.push(Panel {
            narrow: layers.for_phone(picture),
            ..Panel::new(layers.draw(picture), summary).heading(&diagram.heading)
        });
    }
    figure.in_question.headings = input.member_names();
    figure.groups.push(input.group(panels, Joint::Apart));
    if input.options.legend != Some(false) {
        let envelopes = diagrams
            .iter()
            .flat_map(|it| it.mechanism.envelope.values());
        let last = envelopes.copied().max().unwrap_or(0);
        let is_seen = |hue| all.iter().any(|layers| layers.shows(hue));
        for row in key::panels(input, pictures, is_seen, limits, last) {
            figure.groups.push(input.group(row, Joint::Key));
        }
    }
    Ok(Figure {
        alt: describe::sentences(alt),
        cell: Some(board.cell),
        ..figure
    })
}

fn diagrams<'a>(input: &'a FigureInput) -> Result<Vec<Diagram<'a>>, BlockFault> {
    let subject = input.subject;
    if input
        .options
        .generations
        .as_ref()
        .is_some_and(|it| it.first() > 0 && it.count() > 1)
    {
        let fault = Fault::new("a diagram always starts at generation 0");
        input.warn(
            Opt::Generations,
            fault.hint("write only the last generation"),
        );
    }
    if subject.members.len() > MOST_PATTERNS {
        let fault = Fault::new(format!("a diagram shows up to {MOST_PATTERNS} patterns"));
        return Err(fault.hint("use several blocks").blame(Opt::Patterns));
    }
    if subject
        .worlds()
        .iter()
        .any(|world| world.pattern.population() > MAX_CELLS)
    {
        let fault = Fault::new(format!(
            "a diagram shows a pattern of up to {MAX_CELLS} cells"
        ));
        return Err(fault.hint("use a part of it, or a `life still`").into());
    }
    let mut diagrams = Vec::new();
    for (member, name) in subject.members.iter().zip(input.member_names()) {
        let diagram = Diagram::new(input, &member.world, &member.markings)?;
        diagrams.push(Diagram {
            heading: input.heading(&name),
            ..diagram
        });
    }
    if diagrams.is_empty() {
        diagrams.push(Diagram::new(input, &subject.world, &subject.markings)?);
    }
    Ok(diagrams)
}

impl<'a> Diagram<'a> {
    fn new(input: &FigureInput, world: &World, markings: &'a Markings) -> Result<Self, BlockFault> {
        let runner = input.runner;
        let is_still = runner.analyse_briefly(world)?.class == Class::StillLife;
        let trial = if is_still && !input.is_in_question() {
            trial::with_glider(runner, world)?
        } else {
            None
        };
        let has_trial = trial.is_some();
        let mechanism = Mechanism::find(input, trial.unwrap_or_else(|| world.clone()))
            .map_err(|fault| fault.blame(Opt::Generations))?;
        // A machine of one part has its name in the picture.
        let machine = world.with_pattern(mechanism.machine.clone());
        let is_compound = clusters(&machine.pattern, REACH).len() > 1;
        let name = if is_compound {
            runner.analyse_briefly(&machine)?.name
        } else {
            None
        };
        let name = name.map(|name| input.heading(&describe::name(input.words, name)));
        Ok(Self {
            mechanism,
            markings,
            heading: name.unwrap_or_default(),
            has_trial,
        })
    }
}

/// The generations that the shades are spread over.
fn graded_span(mechanism: &Mechanism) -> u64 {
    let last = mechanism.envelope.values().copied().max().unwrap_or(0);
    match (mechanism.analysis.class, mechanism.analysis.period) {
        (Class::Gun, Some(period)) if !mechanism.ships.iter().any(|it| it.enters) => {
            last.min(period * 4 / 3)
        }
        _ => last,
    }
}

/// One view for all, and whether it leaves some of the action out.
fn area(
    input: &FigureInput,
    diagrams: &[Diagram],
    pictures: &[Picture],
) -> Result<(Rect, bool), BlockFault> {
    let envelopes = diagrams.iter().map(|it| it.mechanism.bounds());
    let all = envelopes.fold(Rect::default(), Rect::union);
    let arrows = pictures.iter().map(Picture::reach);
    let wanted = match (input.options.view, input.subject.world.grid.area()) {
        (View::Fixed(area), _) if view::longest(area) > view::LARGE => {
            let fault = Fault::new(format!(
                "a diagram shows up to {} cells a side",
                view::LARGE
            ));
            return Err(fault.hint("choose a smaller view").blame(Opt::View));
        }
        (View::Fixed(area), _) => return Ok((area, false)),
        (_, Some(grid)) => grid,
        (_, None) if all.is_empty() => view::with_margin(input, all),
        // Labels need room, most of all at the sides.
        (_, None) => {
            let roomy = Rect::new(all.x - 2, all.y - 1, all.width + 4, all.height + 2);
            view::with_margin(input, arrows.fold(roomy, Rect::union))
        }
    };
    let area = sight::part(&diagrams[0].mechanism.world.pattern, wanted, view::LARGE);
    if area != wanted {
        let fault =
            Fault::new("this pattern is too large for one diagram, so only a part of it is shown");
        input.warn(
            Opt::View,
            fault.hint("choose the part with `view`, or show fewer `generations`"),
        );
    }
    Ok((area, area != wanted))
}

fn cell_size(input: &FigureInput, board: &Board, count: usize) -> f32 {
    if let Some(wanted) = input.options.cell {
        return sizing::fit_cell(input, board, wanted);
    }
    let zoom = input.zoom();
    let fit = |columns: usize| {
        let rows = count.div_ceil(columns) as f32;
        let usual = if count == 1 {
            TALLEST
        } else {
            TALLEST_TOGETHER / rows.max(2.0)
        };
        let most = input.tallest() / rows;
        let tallest = if input.fills_width() {
            most
        } else {
            most.min(usual * zoom)
        };
        board.cell_to_fit(PanelGroup::share(input.line(), columns), tallest)
    };
    let best = (1..=count).map(fit).fold(0.0, f32::max);
    if input.fills_width() {
        best
    } else {
        best.min(LARGEST_CELL * zoom)
    }
}
