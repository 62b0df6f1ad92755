//! One large picture of how a pattern works, or one for each of several patterns at one scale.

mod key;
mod layers;
mod mechanism;
mod parts;
mod picture;
mod summary;
mod trial;

use self::layers::Layers;
use self::mechanism::Mechanism;
use self::picture::Picture;
use crate::analysis::{Class, REACH, clusters};
use crate::block::{Blame, BlockFault, Opt, View};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::{Board, Figure, FigureInput, drawn_board, sight, sizing, strip, view};
use crate::life::{Rect, World};
use crate::resolve::Markings;
use crate::scene::{Joint, Panel, PanelGroup};

const MOST_PATTERNS: usize = 8;
const MAX_CELLS: u64 = 10_000;
/// In points: the largest cell, the height of one picture, and of all of several.
const LARGEST_CELL: f32 = 13.0;
const TALLEST: f32 = 300.0;
const TALLEST_TOGETHER: f32 = 420.0;

/// One pattern's diagram, before it has a view and a size.
struct Diagram<'a> {
    mechanism: Mechanism,
    markings: &'a Markings,
    heading: String,
}

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    input.needs_pattern()?;
    let words = input.words;
    let (diagrams, has_trial) = diagrams(input)?;
    let span = diagrams.iter().map(|it| graded_span(&it.mechanism)).max();
    let limits = picture::shade_limits(span.unwrap_or(0));
    let mut pictures = Vec::new();
    for it in &diagrams {
        pictures.push(Picture::new(
            input,
            &it.mechanism,
            &it.markings.colouring,
            &limits,
        )?);
    }
    let (area, is_cut) = area(input, &diagrams, &pictures)?;
    strip::warn_of_unseen(input, [area].into_iter());

    let (mut figure, mut panels, mut alt) = (Figure::default(), Vec::new(), Vec::new());
    let mut board = strip::board(input, &input.subject.world, area, diagrams.len());
    board.generation = Some(0);
    board.cell = cell_size(input, &board, diagrams.len());
    let mut layers = Vec::new();
    for (diagram, picture) in diagrams.iter().zip(&pictures) {
        layers.push(Layers::new(
            input,
            &diagram.mechanism,
            diagram.markings,
            picture,
            &board,
            &mut figure.legend,
        )?);
    }
    let band = layers
        .iter()
        .map(|it| it.board.needed_band())
        .fold(0.0, f32::max);
    for ((diagram, picture), layers) in diagrams.iter().zip(&pictures).zip(&mut layers) {
        let (world, summary) = (
            &diagram.mechanism.world,
            summary::of(input, &diagram.mechanism)?,
        );
        let places = layers
            .board
            .tags
            .iter()
            .map(|tag| board.describe_place(words, &tag.text, tag.target));
        alt.extend(
            [diagram.heading.clone(), summary.clone()]
                .into_iter()
                .chain(places),
        );
        let drawn = drawn_board(input, &world.pattern, &layers.board, 0);
        figure.in_question.alt = describe::sentences([figure.in_question.alt, drawn]);
        layers.board.band = band;
        panels.push(Panel {
            narrow: layers.for_phone(picture),
            ..Panel::new(layers.draw(picture), summary).heading(&diagram.heading)
        });
    }
    if diagrams.len() > 1 {
        figure.in_question.headings = input.member_names();
    }
    figure.groups.push(input.group(panels, Joint::Apart));
    let last = diagrams
        .iter()
        .flat_map(|it| it.mechanism.envelope.values().copied())
        .max()
        .unwrap_or(0);
    if input.options.legend != Some(false) {
        let has_machine = diagrams.iter().zip(&pictures).any(|(diagram, picture)| {
            let coloured: u64 = picture
                .start
                .iter()
                .map(|(cells, _)| cells.population())
                .sum();
            diagram.mechanism.world.pattern.population() > coloured
        });
        let rows = key::panels(input, &pictures, has_machine, &limits, last);
        let rows = rows.into_iter().filter(|row| !row.is_empty());
        figure
            .groups
            .extend(rows.map(|row| input.group(row, Joint::Key)));
    }
    figure
        .legend
        .extend(is_cut.then(|| words.say("note.partial")));
    let marks = strip::marks_note(input, &board);
    figure.note = describe::sentences(
        has_trial
            .then(|| words.say("diagram.trial"))
            .iter()
            .chain([&marks]),
    );
    figure.in_question.note = marks;
    let world = describe::unusual_world(words, &input.subject.world);
    let what = match diagrams.iter().map(|it| it.mechanism.last()).max() {
        None | Some(0) => input.caption()?,
        Some(end) => describe::sentences([
            words.fill("diagram.caption", &[("n", &words.number(end))]),
            world.clone(),
        ]),
    };
    figure.in_question.caption = if input.withholds_rules() {
        String::new()
    } else {
        world
    };
    Ok(Figure {
        alt: describe::sentences([words.say("diagram.alt")].into_iter().chain(alt)),
        caption: what,
        cell: Some(board.cell),
        ..figure
    })
}

/// Also says whether a glider was added.
fn diagrams<'a>(input: &'a FigureInput) -> Result<(Vec<Diagram<'a>>, bool), BlockFault> {
    let (subject, words) = (input.subject, input.words);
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
    let find =
        |world: World| Mechanism::find(input, world).map_err(|fault| fault.blame(Opt::Generations));
    if !subject.members.is_empty() {
        let mut diagrams = Vec::new();
        for (member, name) in subject.members.iter().zip(input.member_names()) {
            diagrams.push(Diagram {
                mechanism: find(member.world.clone())?,
                markings: &member.markings,
                heading: input.heading(&name),
            });
        }
        return Ok((diagrams, false));
    }
    let world = &subject.world;
    let is_still = input.runner.analyse_briefly(world)?.class == Class::StillLife;
    let trial = match is_still && !input.is_in_question() {
        true => trial::with_glider(input.runner, world)?,
        false => None,
    };
    let has_trial = trial.is_some();
    let mechanism = find(trial.unwrap_or_else(|| world.clone()))?;
    // A machine of one part has its name in the picture.
    let machine = world.with_pattern(mechanism.machine.clone());
    let is_compound = clusters(&machine.pattern, REACH).len() > 1;
    let name = if is_compound {
        input.runner.analyse_briefly(&machine)?.name
    } else {
        None
    };
    let diagram = Diagram {
        mechanism,
        markings: &subject.markings,
        heading: name.map_or(String::new(), |name| {
            input.heading(&describe::name(words, name))
        }),
    };
    Ok((vec![diagram], has_trial))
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
    let all = envelopes
        .chain(pictures.iter().map(Picture::reach))
        .fold(Rect::default(), Rect::union);
    let wanted = match (input.options.view, input.subject.world.grid.area()) {
        (View::Fixed(area), _) if area.width.max(area.height) > view::LARGE => {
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
        (_, None) => view::with_margin(
            input,
            Rect::new(all.x - 2, all.y - 1, all.width + 4, all.height + 2),
        ),
    };
    let area = sight::part(&diagrams[0].mechanism.world.pattern, wanted, view::LARGE);
    Ok((area, area != wanted))
}

fn cell_size(input: &FigureInput, board: &Board, count: usize) -> f32 {
    if let Some(wanted) = input.options.cell {
        return sizing::fit_cell(input, board, wanted);
    }
    let zoom = input.zoom();
    let fit = |columns: usize| {
        let rows = count.div_ceil(columns) as f32;
        let tallest = match input.fills_width() {
            true => input.tallest() / rows,
            false => (TALLEST.min(TALLEST_TOGETHER / rows) * zoom).min(input.tallest() / rows),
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
