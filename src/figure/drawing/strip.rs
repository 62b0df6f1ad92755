//! Generations side by side on paper, as large as they need to be and no larger.

use super::view::{self, Views};
use super::{Board, Reel};
use crate::analysis::Class;
use crate::diagnostic::Fault;
use crate::figure::options::{Mark, Show, View};
use crate::figure::{Figure, Request, describe};
use crate::life::{Grid, Rect, Topology, World};
use crate::scene::{Joint, Panel, PanelGroup, font};

pub const MAX_PANELS: u64 = 120;
/// The tallest that a picture may be, so that it shares a page with its caption or question.
pub const PAGE_HEIGHT: f32 = 560.0;

/// A board for the block's options, before its size is known.
pub fn board(request: &Request, world: &World, area: Rect, panels: usize) -> Board {
    let options = request.options;
    Board {
        coordinates: options.show.coordinates,
        edges: if options.show.edges {
            world.grid
        } else {
            Grid::Plane
        },
        marks: options.marks.clone(),
        lettered: panels > 1,
        ..Board::new(area, 1.0, &world.rule, request.text_size())
    }
}

/// The smallest cell that does a view justice: large views make do with smaller cells.
fn comfortable_cell(request: &Request, board: &Board) -> f32 {
    let show = request.options.show;
    let least = if show.counts {
        11.0
    } else if show.changes {
        7.0
    } else {
        1.2
    };
    (27.0 / board.extent().0.max(board.extent().1).sqrt()).clamp(least, 11.0) * request.zoom()
}

/// The author's cell size if it fits, with a warning if it does not.
pub fn honour(request: &Request, board: &Board, wanted: f32) -> f32 {
    let most = board.cell_to_fit(request.line(), PAGE_HEIGHT);
    if wanted > most + 0.01 {
        let millimetres = |points: f32| (points / crate::scene::MM * 10.0).floor() / 10.0;
        let Rect { width, height, .. } = board.area;
        let cause = format!(
            "{width} by {height} cells of {} mm do not fit the page, so they are {} mm",
            millimetres(wanted + 0.01),
            millimetres(most)
        );
        request.warn(
            "cell",
            Fault::new(cause).hint(format!(
                "use a smaller pattern or view, or write `cell: {}mm`",
                millimetres(most)
            )),
        );
    }
    wanted.min(most)
}

/// The cell size for `count` equal panels.
pub fn cell_size(request: &Request, board: &Board, count: usize) -> f32 {
    if let Some(wanted) = request.options.cell {
        return honour(request, board, wanted);
    }
    let (line, zoom) = (request.line(), request.zoom());
    let largest = if request.options.width.is_some() {
        f32::MAX
    } else {
        zoom * if request.options.show.counts {
            20.0
        } else {
            17.0
        }
    };
    let comfortable = comfortable_cell(request, board);
    let tallest = match (request.options.width, count) {
        (Some(_), _) => PAGE_HEIGHT,
        (None, 1) => 200.0 * zoom,
        (None, _) => 125.0 * zoom,
    };
    let counts = request.options.show.counts;
    let legible = if counts {
        comfortable * board.extent().1 + 20.0
    } else {
        0.0
    };
    let cell = |columns: usize| {
        board
            .cell_to_fit(
                PanelGroup::share(line, columns),
                tallest.max(legible).min(PAGE_HEIGHT),
            )
            .min(largest)
    };
    // One row reads best, so it may be a little cramped.
    let cramped = if counts || request.options.show.changes {
        comfortable * 0.9
    } else {
        (comfortable * 0.55).max(2.8 * zoom)
    };
    let labels_fit = PanelGroup::share(line, count) >= 6.6 * request.text_size();
    if count <= 6 && labels_fit && cell(count) >= cramped {
        return cell(count);
    }
    let roomy = |&columns: &usize| cell(columns) >= comfortable.min(cell(1)) * 0.999;
    // Two columns of small cells beat a page of one figure.
    let fewest = if cell(2) >= 1.3 && !counts { 2 } else { 1 };
    let most = (1..=count.min(8))
        .rev()
        .find(roomy)
        .unwrap_or(1)
        .max(fewest.min(count));
    let cell = cell(count.div_ceil(count.div_ceil(most)));
    if count > most && request.options.width.is_none() {
        cell.min(comfortable * 1.2)
    } else {
        cell
    }
}

/// Who chose a strip's generations.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Author,
    /// They stand for a longer run, so one may be dropped, and each may be framed closer than the author's view.
    Telling,
}

/// A figure of the given generations of a world, without its caption.
pub fn figure(
    request: &Request,
    world: &World,
    generations: &[u64],
    choice: Choice,
) -> Result<Figure, Fault> {
    let mut steady = view::steady(request, world, generations)?;
    let analysis = request.context.bench.glance(world)?;
    let longest = |area: Rect| area.width.max(area.height);
    let free = match request.options.view {
        View::Fixed(_) => choice == Choice::Telling && request.options.marks.is_empty(),
        view => view == View::Auto,
    };
    let may_zoom = free
        && request.options.cell.is_none()
        && world.grid == Grid::Plane
        && analysis.class != Class::Gun;
    let whole = steady.areas[0];
    if may_zoom && generations.len() > 1 && longest(whole) > 36 {
        let mut own = view::individual(request, world, generations)?;
        own.areas
            .iter_mut()
            .for_each(|area| *area = area.intersection(whole).unwrap_or(whole));
        if own
            .areas
            .iter()
            .any(|&area| longest(area) * 3 < longest(whole))
        {
            return zooming(request, world, generations, own);
        }
    }
    let mut board = board(request, world, whole, generations.len());
    let mut generations = generations.to_vec();
    board.cell = cell_size(request, &board, generations.len());
    // Five large panels would leave the last alone in its row.
    let steps_of_one = generations.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    if choice == Choice::Telling
        && generations.len() == 5
        && !steps_of_one
        && board.size().0 > PanelGroup::share(request.line(), 5) + 0.1
    {
        generations.remove(3);
        steady.areas.remove(3);
        board.cell = cell_size(request, &board, generations.len());
    }
    let boards: Vec<Board> = steady
        .areas
        .iter()
        .map(|&area| Board {
            area,
            ..board.clone()
        })
        .collect();
    draw(request, world, &generations, &boards, &steady)
}

/// Each panel at its own scale, in rows of equal height, for a pattern that grows a lot.
fn zooming(
    request: &Request,
    world: &World,
    generations: &[u64],
    mut views: Views,
) -> Result<Figure, Fault> {
    for area in &mut views.areas {
        let height = area.height.max(area.width * 2 / 5).max(7);
        *area = view::resized(*area, area.width.max(height), height);
    }
    let mut boards: Vec<Board> = views
        .areas
        .iter()
        .map(|&area| board(request, world, area, generations.len()))
        .collect();
    let wanted = |board: &Board| {
        (board.extent().1 * comfortable_cell(request, board) * 0.8)
            .clamp(84.0 * request.zoom(), 125.0 * request.zoom())
    };
    // The height at which these boards fill the line, and the height that they would like.
    let heights = |row: &[Board]| {
        let margins: f32 = row
            .iter()
            .map(|board| board.size().0 - board.extent().0 + PanelGroup::GAP)
            .sum();
        let aspects: f32 = row
            .iter()
            .map(|board| board.extent().0 / board.extent().1)
            .sum();
        (
            (request.line() + PanelGroup::GAP - margins) / aspects - 0.01,
            row.iter().map(wanted).fold(0.0, f32::max),
        )
    };
    // From the end, so that the large late panels get their room and the small early ones share the rest.
    let mut lengths = Vec::new();
    let mut end = boards.len();
    while end > 0 {
        let fits = |&start: &usize| {
            heights(&boards[start..end]).0 >= 0.72 * heights(&boards[start..end]).1
        };
        let start = (0..end).find(fits).unwrap_or(end - 1);
        let start = if start == 1 && end > 3 { 2 } else { start };
        let (filling, wanted) = heights(&boards[start..end]);
        boards[start..end]
            .iter_mut()
            .for_each(|board| board.cell = filling.min(wanted * 1.1) / board.extent().1);
        lengths.insert(0, end - start);
        end = start;
    }
    let mut figure = draw(request, world, generations, &boards, &views)?;
    let mut panels = figure.sheets.remove(0).panels.into_iter();
    figure.sheets = lengths
        .iter()
        .map(|&length| request.sheet(panels.by_ref().take(length).collect(), Joint::Arrows))
        .collect();
    figure
        .legend
        .insert(0, request.context.words.say("note.scales"));
    Ok(figure)
}

/// Draws each generation on its board.
pub fn draw(
    request: &Request,
    world: &World,
    generations: &[u64],
    boards: &[Board],
    views: &Views,
) -> Result<Figure, Fault> {
    let words = request.context.words;
    let show = legible(request, boards);
    let mut reel = Reel::new(&request.context.bench, world, show, views.range())?;
    let (mut panels, mut alt) = (Vec::new(), Vec::new());
    let counted = boards
        .iter()
        .any(|board| board.area.width * board.area.height > 400);
    for (index, (&generation, board)) in generations.iter().zip(boards).enumerate() {
        // The last panel leads nowhere, so nothing in it is about to change.
        reel.show.changes &= generations.len() == 1 || index + 1 < generations.len();
        request
            .context
            .bench
            .charge(40 * (board.area.width * board.area.height) as u64)?;
        let frame = reel.frame(generation, board.area)?;
        request
            .context
            .bench
            .charge(1000 * frame.faces.iter().count() as u64)?;
        let when = words.fill("label.generation", &[("n", &words.number(generation))]);
        let cells = words.count("label.cells", frame.population, &[]);
        let label = match counted {
            _ if generations == [0] => String::new(),
            false => when.clone(),
            true if font::width(&format!("{when} · {cells} "), request.text_size(), false)
                < board.size().0 =>
            {
                format!("{when} · {cells}")
            }
            true => format!("{when}\n{cells}"),
        };
        if index < 8 {
            let listed = index == 0 || frame.population <= 12;
            alt.push(format!(
                "{when}: {}",
                if listed {
                    describe::cells(words, &frame.cells, board.area)
                } else {
                    format!("{cells}.")
                }
            ));
        }
        panels.push(Panel::new(
            Board {
                generation: Some(generation),
                ..board.clone()
            }
            .draw(&frame.faces),
            label,
        ));
    }
    let (legend, note) = (
        legend(request, world, show, &boards[0], views.clipped),
        marks_note(request, &boards[0]),
    );
    let seen = |mark: &Mark| {
        boards
            .iter()
            .any(|board| mark.area.intersection(board.area).is_some())
    };
    if !boards[0].marks.iter().all(seen) {
        request.warn(
            "mark",
            Fault::new("a mark lies outside the view")
                .hint("`show: coordinates` numbers the rows and columns"),
        );
    }
    Ok(Figure {
        sheets: vec![request.sheet(panels, Joint::Arrows)],
        legend,
        note,
        alt: alt.join(" "),
        cell: Some(boards[0].cell),
        ..Figure::default()
    })
}

/// What of `show:` can be seen at this size.
pub fn legible(request: &Request, boards: &[Board]) -> Show {
    let mut show = request.options.show;
    if show.counts && boards.iter().any(|board| board.cell < board.legible_cell()) {
        let fault = Fault::new("the cells are too small for their counts, which are left out");
        request.warn(
            "show",
            fault.hint("use a smaller `view`, or a larger `cell` and `pixels`"),
        );
        show.counts = false;
    }
    show
}

/// Explains the signs in a picture.
pub fn legend(
    request: &Request,
    world: &World,
    show: Show,
    board: &Board,
    clipped: bool,
) -> Vec<String> {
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
        .map(|key| request.context.words.say(key))
        .collect()
}

/// The labels of the marks that have none on the board.
pub fn marks_note(request: &Request, board: &Board) -> String {
    let words = request.context.words;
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
